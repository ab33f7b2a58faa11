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
  // The build's own imports come from the whole library, and must not count as the page's.
  pyodide.FS.writeFile("/whole.zip", readFileSync(join(indexURL, "python_stdlib.zip")));
  pyodide.runPython("import sys; started_with = {*sys.modules}; sys.path.append('/whole.zip')");
  pyodide.runPython(readFileSync(join(__dirname, "in_pyodide.py"), "utf8"));
  pyodide.runPython(`sys.path.remove('/whole.zip'); ${task}(started_with)`);
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
