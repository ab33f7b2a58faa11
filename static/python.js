// Starts Pyodide with the compiled library and app, for the page and for the worker alike.
import { downloadSize, lockFile, paths } from "./assets.js";
import { DownloadError, compile, download, inflate } from "./download.js";

const APP_ZIP = "/lib/chasebox.zip";

export const urls = Object.fromEntries(
  Object.entries({ ...paths, app: "app.bin", worker: "worker.js" }).map(([name, path]) => [
    name,
    new URL(path, import.meta.url).href,
  ]),
);

export function importRuntime(name) {
  return import(urls.runtime + name).catch((error) => {
    throw new DownloadError(error.message);
  });
}

// `onProgress` gets the share of the download that has arrived, from 0 to 1.
export async function startPython(onProgress) {
  const received = new Map();
  const counted = (url, read) =>
    download(url, read, (bytes) => {
      received.set(url, bytes);
      onProgress([...received.values()].reduce((sum, each) => sum + each) / downloadSize);
    });
  const [wasm, library, app, { loadPyodide }] = await Promise.all([
    counted(`${urls.runtime}pyodide.asm.wasm`, compile),
    counted(urls.library, inflate),
    counted(urls.app, inflate),
    importRuntime("pyodide.mjs"),
    importRuntime("pyodide.asm.js"),
  ]);
  onProgress(1);
  return withDownloads(wasm, library, () =>
    loadPyodide({
      indexURL: urls.runtime,
      stdLibURL: urls.library,
      packageBaseUrl: urls.runtime,
      lockFileContents: lockFile,
      env: { PYTHONPATH: APP_ZIP, PYTHONDONTWRITEBYTECODE: "1" },
      fsInit(files) {
        files.writeFile(APP_ZIP, app, { canOwn: true });
      },
    }),
  );
}

// The library starts with garbage collection off. What exists by now lives for ever, so no
// collection need look at it again.
export function collectGarbageFromNowOn(python) {
  const gc = python.pyimport("gc");
  gc.freeze();
  gc.enable();
  gc.destroy();
}

// Pyodide fetches its two large files itself, reports no progress, and waits for ever if either
// fails. It has no option to be handed them, so for the length of its start these two do that.
function withDownloads(wasm, library, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    globalThis.fetch = (url, options) =>
      [urls.library, `${urls.runtime}pyodide.asm.wasm`].includes(String(url))
        ? Promise.resolve({ ok: true, arrayBuffer: async () => library.buffer })
        : fetch(url, options);
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(wasm, imports).then(
        (instance) => ({ instance, module: wasm }),
        reject,
      );
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
