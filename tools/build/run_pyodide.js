// Calls a function of inside_pyodide.py with the JSON on standard input, and writes the bytes
// that it returns. Usage: node run_pyodide.js FUNCTION [STDLIB_ZIP]
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";
import pyscriptSources from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [name, stdLibURL] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" }, stdout: console.error });
pyodide.runPython("import sys; STARTED_WITH = list(sys.modules)");
pyodide.globals.set("PYSCRIPT_SOURCES", pyodide.toPy(pyscriptSources.pyscript));
pyodide.globals.set("request", await text(process.stdin));
try {
  pyodide.runPython(readFileSync(new URL("inside_pyodide.py", import.meta.url), "utf8"));
  process.stdout.write(pyodide.runPython(`${name}(**json.loads(request))`).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
