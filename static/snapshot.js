// A copy of Python's memory with the app imported, made on this device, which later starts load.
// Pyodide's snapshots are private API, and only this module uses them. On an upgrade, check that
// `_makeSnapshot`, `makeMemorySnapshot` and `_loadSnapshot` are still there, that the file system
// is still left out, and that e2e/test_snapshot.py and `dev.py test --browsers` pass.

// This folder is named after the build, and the site may share its origin with another copy.
const ADDRESS = new URL("snapshot", import.meta.url).href;
const CACHE = `chasebox snapshot ${new URL("../..", import.meta.url)}`;
const BUILD = ADDRESS.split("/").at(-2);

// What a browser can do decides how Pyodide lays itself out, so the seal names the browser too.
async function sealOf(bytes) {
  const digest = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes));
  return encodeURI(`${digest} ${BUILD} ${navigator.userAgent}`);
}

// The snapshot of this build, or null if there is no whole one.
export async function keptSnapshot() {
  try {
    const response = await caches.match(ADDRESS, { cacheName: CACHE });
    const bytes = new Uint8Array(await response.arrayBuffer());
    return response.headers.get("Seal") === (await sealOf(bytes)) ? bytes : null;
  } catch {
    return null;
  }
}

export async function forgetSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {
    // Storage is blocked, so there is none.
  }
}

// Below, `load` takes options for loadPyodide, and starts Python.

export async function startFromSnapshot(load, snapshot) {
  const python = await load({ _loadSnapshot: snapshot });
  python._api.config._loadSnapshot = null; // or the copy would stay in memory
  python.pyimport("chasebox.browser.snapshot").restored();
  return python;
}

// The copy is taken before Python has heard anything of a user. `kept` never fails.
export async function startAndKeepSnapshot(load) {
  if (!globalThis.caches) return { python: await load({}), kept: null };
  const python = await load({ _makeSnapshot: true });
  return { python, kept: keep(python).catch((error) => console.warn(`No snapshot: ${error}`)) };
}

async function keep(python) {
  python.runPython("import chasebox.browser.snapshot as snapshot; snapshot.prepare(); del snapshot");
  const bytes = python.makeMemorySnapshot();
  await forgetSnapshot(); // an older build's too, whose room this one may need
  const response = new Response(bytes, { headers: { Seal: await sealOf(bytes) } });
  await (await caches.open(CACHE)).put(ADDRESS, response);
}
