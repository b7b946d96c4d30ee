/**
 * A file's bytes, unless it has to be fetched. Node cannot fetch from disk, and an import of its
 * module would stop a browser or a bundler.
 * @param {URL} url
 */
export const readFromDisk = (url) =>
  url.protocol === "file:" ? process.getBuiltinModule("node:fs").readFileSync(url) : undefined;
