// Every patch to PyScript and Pyodide. Each leans on something that they do not promise, so after
// changing a version in py/chasebox/site/pins.py, do what its "Check" says and drop what has become
// needless. Check two things outside this file too: py/chasebox/site/library.py, which edits
// the standard library as it is compiled, and the notices in static/licences/.

// PyScript opens a package cache in IndexedDB before all else, and hangs where that is blocked.
// The page has no packages for it to cache, so until it has started it sees an empty database.
// Check: test_it_starts_with_all_storage_blocked, with and without this.
function hideIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const value = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
  return () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
}

// PyScript starts each script with the source of its own package, to be written out and compiled.
// The page does not import that package.
// Check: that scripts still begin with `stdlib`, and the start's time in `bench beside`.
function skipPreamble(interpreter, preamble) {
  const { runPythonAsync } = interpreter;
  interpreter.runPythonAsync = (code, options) => {
    interpreter.runPythonAsync = runPythonAsync;
    return runPythonAsync(code.replace(preamble.trim(), ""), options);
  };
}

// `load` imports PyScript, which then starts by itself.
export async function startPyScript(load, { onReady, onError, onFatal }) {
  const restoreIndexedDB = hideIndexedDB();
  const { hooks, stdlib } = await load();
  // This hook serves PyScript's own workers and needs eval(), which the page's policy forbids.
  // Check: any browser test, since a breach of the policy fails it.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ interpreter, io }) => {
    restoreIndexedDB();
    skipPreamble(interpreter, stdlib);
    // PyScript passes the script's exception here.
    // Check: test_a_python_error_is_reported_and_retry_keeps_the_link.
    io.stderr = onError;
    // Pyodide has no public way to say that it has died.
    // Check: test_a_fatal_error_in_python_is_reported_and_retry_returns_to_the_game.
    interpreter._api.on_fatal = onFatal;
    onReady();
  });
}

// Pyodide fetches its two large files itself, reports no progress, and waits for ever if either
// fails. It has no option to be handed them, so for the length of its start these two do that.
// Check: test_a_first_visit_fetches_each_file_once_and_within_budget.
export function withDownloads({ urls, wasm, library }, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    globalThis.fetch = (url, options) =>
      urls.includes(String(url))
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

// Pyodide avoids garbage-collected WebAssembly on iOS, where it has crashed the tab. It tells an
// iPad from a Mac by `navigator.maxTouchPoints`, which a worker lacks. Call this before importing it.
// Check: test_the_worker_keeps_pyodides_guard_for_ipads, and that Pyodide still has the guard.
export function lendTouchPoints(value) {
  Object.defineProperty(navigator, "maxTouchPoints", { value });
}
