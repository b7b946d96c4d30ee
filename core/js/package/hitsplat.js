import { readFromDisk } from "./disk.js";
import instantiate from "./hitsplat_bindings.js";

export * from "./hitsplat_bindings.js";

const WASM = new URL("./hitsplat_bg.wasm", import.meta.url);

/** @type {ReturnType<typeof instantiate> | undefined} */
let loading;

/** Callers share one instance, as a second would take the place of the first. @type {typeof instantiate} */
export default function init(source) {
  loading ??= load(source).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @type {typeof instantiate} */
const load = async (source) => instantiate(source ?? { module_or_path: readFromDisk(WASM) ?? WASM });
