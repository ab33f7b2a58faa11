// Starts Pyodide with the compiled library and app, for the page and for the worker alike.
import { downloadSize, lockFile, paths } from "./assets.js";
import { DownloadError, compile, download, inflate } from "./download.js";
import { withDownloads } from "./patches.js";
import { forgetSnapshot, keptSnapshot, startFromSnapshot } from "./snapshot.js";

const APP_ZIP = "/lib/chasebox.zip";
const CATALOGUE = "/lib/chasebox.mo"; // browser/language.py reads it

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
async function fetchPython(onProgress, language) {
  const wasmUrl = `${urls.runtime}pyodide.asm.wasm`;
  const received = new Map();
  const counted = (url, read) =>
    download(url, read, (bytes) => {
      received.set(url, bytes);
      const all = [...received.values()].reduce((sum, each) => sum + each);
      onProgress(Math.min(1, all / downloadSize)); // more arrives from a host that inflates
    });
  const catalogueUrl = new URL(`locales/${language}.bin`, import.meta.url).href;
  const [wasm, library, app, catalogue, { loadPyodide }] = await Promise.all([
    counted(wasmUrl, compile),
    counted(urls.library, inflate),
    counted(urls.app, inflate),
    language === "en" ? null : download(catalogueUrl, inflate),
    importRuntime("pyodide.mjs"),
    importRuntime("pyodide.asm.js"),
  ]);
  onProgress(1);
  return (options) =>
    withDownloads({ urls: [wasmUrl, urls.library], wasm, library }, () =>
      loadPyodide({
        indexURL: urls.runtime,
        stdLibURL: urls.library,
        packageBaseUrl: urls.runtime,
        lockFileContents: lockFile,
        // Left alone, LANG would bring the browser's language into a snapshot.
        env: { PYTHONPATH: APP_ZIP, PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" },
        fsInit(files) {
          files.writeFile(APP_ZIP, app, { canOwn: true });
          if (catalogue) files.writeFile(CATALOGUE, catalogue, { canOwn: true });
        },
        ...options,
      }),
    );
}

// Gives `python` and `fromSnapshot`, or else what `startPlain` makes of the function that loads it.
export async function startPython({ onProgress, startPlain, language = "en" }) {
  const [load, snapshot] = await Promise.all([fetchPython(onProgress, language), keptSnapshot()]);
  if (snapshot) {
    try {
      return { python: await startFromSnapshot(load, snapshot), fromSnapshot: true };
    } catch (error) {
      console.warn(`The snapshot would not start: ${error}`);
      await forgetSnapshot();
    }
  }
  return startPlain(load);
}
