// Runs one function of in_pyodide.py in the pinned Pyodide, with a work folder mounted at /mounted.
// Usage: node run_in_pyodide.cjs PYODIDE_FOLDER LIBRARY_ZIP WORK_FOLDER FUNCTION
const { readFileSync } = require("node:fs");
const { join } = require("node:path");

const [indexURL, stdLibURL, work, task] = process.argv.slice(2);

async function main() {
  const { loadPyodide } = require(join(indexURL, "pyodide.js"));
  // Bytecode without column numbers is much smaller, and tracebacks still have their lines.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
  pyodide.mountNodeFS("/mounted", work);
  pyodide.runPython(readFileSync(join(__dirname, "in_pyodide.py"), "utf8"));
  pyodide.runPython(`${task}()`);
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
