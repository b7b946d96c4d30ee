// A lab worker. It runs the page's own wasm module, so that the core is downloaded only once.

/** @type {Promise<{ brief(scenario: string): Promise<void>, play(batch: string): string }> | undefined} */
let app;

/** @param {{ glue: string, module: WebAssembly.Module }} parts */
async function start({ glue, module }) {
  const loaded = await import(glue);
  await loaded.default({ module_or_path: module });
  return loaded;
}

// The first message brings the module. Each later one is a batch of fights, with its scenario if
// that is new.
self.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (!app) return await (app = start(data));
    const [batch, scenario] = data;
    if (scenario) {
      await (await app).brief(scenario);
      self.postMessage(null);
    }
    self.postMessage((await app).play(batch));
  } catch (error) {
    // A rejected promise would not reach the page.
    self.reportError(error);
  }
};
