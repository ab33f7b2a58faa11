// What PyScript takes for Pyodide: the same interpreter, but started without waiting for PyScript.
import { startPython } from "./python.js";

export { pyodideVersion as version } from "./assets.js";

const DOWNLOAD_SHARE = 0.85;
const root = document.documentElement;

export const python = startPython({
  language: root.lang,
  onProgress: (share) =>
    chasebox.progress(share * DOWNLOAD_SHARE, share < 1 ? "fetching" : "starting"),
  startPlain: async (load) => ({ python: await load({}) }),
}).then((started) => {
  root.dataset.start = started.fromSnapshot ? "snapshot" : "plain";
  return started.python;
});

export const loadPyodide = () => python;
