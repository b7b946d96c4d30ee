// Loads a release's lazy modules, in the page and in its workers. It takes the place of
// wasm-split's own loader, and scripts/pack.mjs adds an export for each module.

// @ts-expect-error: wasm-bindgen writes it.
import { initSync } from "./hitsplat.js";
// @ts-expect-error: scripts/split.sh bundles it.
import xz from "./xz.js";
import { MODULES, download, keep, once } from "./release.js";

/** A packed file, typed as wasm so that it can be compiled while it arrives. @param {string} file */
export async function unpack(file) {
  const wasm = new xz.XzReadableStream((await download(file)).body);
  return new Response(wasm, { headers: { "content-type": "application/wasm" } });
}

/** What wasm_split_helpers calls for a module. It is told the outcome through a function pointer. */
const loader = (/** @type {string} */ name) => async (/** @type {number} */ callback, /** @type {number} */ data) => {
  const shell = initSync();
  const load = (/** @type {string} */ file) => once(file, () => WebAssembly.instantiateStreaming(unpack(file), { shell }));
  const outcomes = await Promise.allSettled(MODULES[name].map(load));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) console.warn(failure.reason);
  else keep(name).catch(console.warn);
  shell.__indirect_function_table.get(callback)(data, !failure);
};
