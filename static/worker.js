// A lab worker. It runs the page's own wasm module, so that the core is downloaded only once.

/** @type {Promise<{ play(request: string): Promise<string> }> | undefined} */
let app;

/** @param {{ glue: string, module: WebAssembly.Module }} parts */
async function start({ glue, module }) {
  const loaded = await import(glue);
  await loaded.default({ module_or_path: module });
  return loaded;
}

// The first message brings the module, and each later one a batch of fights.
self.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (app) self.postMessage(await (await app).play(data));
    else await (app = start(data));
  } catch (error) {
    // A rejected promise would not reach the page.
    self.reportError(error);
  }
};
