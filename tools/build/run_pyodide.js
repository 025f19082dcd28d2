// Calls a function of inside_pyodide.py with the JSON on standard input, and writes the bytes
// that it returns. Usage: node run_pyodide.js FUNCTION [STDLIB_ZIP]
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";
import packages from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [name, stdLibURL] = process.argv.slice(2);
const request = { ...(await json(process.stdin)), pyscript: packages.pyscript };
const env = { PYTHONHASHSEED: "0" }; // the same bytes on every build
// A traceback names lines; without the source, columns are no use.
if (request.packing.drops_docstrings) env.PYTHONNODEBUGRANGES = "1";
const pyodide = await loadPyodide({ stdLibURL, env, stdout: console.error });
try {
  pyodide.globals.set("request", pyodide.toPy(request));
  pyodide.runPython(readFileSync(new URL("inside_pyodide.py", import.meta.url), "utf8"));
  pyodide.runPython('request["packing"] = Packing(**request["packing"])');
  process.stdout.write(pyodide.runPython(`${name}(**request)`).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
