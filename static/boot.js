// Starts PyScript, which runs the page's Python script, and reports whatever stops it.
import * as dom from "./dom.js";
import { DownloadError, download, inflate } from "./download.js";
import { python } from "./interpreter.js";
import { startPyScript } from "./patches.js";
import { importRuntime, urls } from "./python.js";
import { forgetSnapshot } from "./snapshot.js";

Object.assign(chasebox, {
  dom,
  urls,
  fetchPart: (name) => download(urls[name], inflate),
  loadScanner: () => import(urls.scanner).then(({ start }) => start()),
});

// Whatever has stopped Python, Retry must not meet it again in the snapshot.
function fail(reason, error) {
  if (document.documentElement.dataset.start === "snapshot") forgetSnapshot();
  chasebox.fail(reason, error);
}

function report(error) {
  console.error(error);
  if (!window.WebAssembly) return; // early.js has said so
  if (error instanceof WebAssembly.CompileError) fail("browser", error);
  else fail(error instanceof DownloadError ? "download" : "error", error);
}

const pyScript = startPyScript(() => importRuntime("core.js"), {
  onReady: () => chasebox.progress(0.95, "nearly"),
  onError: report,
  onFatal: (error) => fail("fatal", error),
});

Promise.all([python, pyScript]).catch(report);
