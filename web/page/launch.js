// Starts the app, or says why it cannot.

/** `(module (func (param v128)))`, which only a browser with SIMD accepts. */
const NEEDS_SIMD = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0, 3, 2, 1, 0, 10, 4, 1, 2, 0, 11);

/** Whether the site's page now starts another release, so that this copy of it is stale. @param {string} glue */
async function isSuperseded(glue) {
  const page = await (await fetch("./", { cache: "reload" })).text();
  return page.includes('id="splash"') && !page.includes(glue);
}

/** Shows one of the pieces of advice in index.html. @param {"no-wasm" | "no-simd" | "no-download"} cause */
function advise(cause) {
  const advice = /** @type {HTMLTemplateElement} */ (document.getElementById(cause));
  document.getElementById("splash")?.replaceChildren(advice.content);
  // Its starts would lead nowhere.
  document.getElementById("door")?.remove();
}

/**
 * Trunk.toml calls this with the names of the files that Trunk has built.
 * @param {string} glue
 * @param {() => string | Promise<Response>} wasm In a release it gives the contents.
 */
async function launch(glue, wasm) {
  if (!globalThis.WebAssembly) return advise("no-wasm");
  if (!WebAssembly.validate(NEEDS_SIMD)) return advise("no-simd");
  try {
    const [app, module_or_path] = await Promise.all([import(glue), wasm()]);
    await app.default({ module_or_path });
    await app.open_page();
  } catch (error) {
    if (await isSuperseded(glue).catch(() => false)) return location.reload();
    advise("no-download");
    throw error;
  }
}
