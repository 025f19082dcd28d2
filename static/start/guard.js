// What must happen before Python can run: dressing the page, and watching for a failed start.
import { dressPage, languages } from "./appearance.js";
import { clearFailure, showFailure } from "./failure.js";
import { pyscriptAtWork, ready } from "./moments.js";
import { hideStackSwitching, standInForDatabases } from "./quirks.js";
import { diagnose } from "./requests.js";
import { showSky, showStoredSky } from "./sky.js";

const isFile = location.protocol === "file:";
export const canStart = !isFile && "WebAssembly" in window;

window.kuleyildiz = { languages, showSky };
dressPage();
showStoredSky();

if (canStart) {
  reportErrorsUntilReady();
  hideStackSwitching();
  standInForDatabases();
  reportPythonErrors();
} else {
  showFailure({ reason: isFile ? "file" : "browser" });
}

/** PyScript catches an exception of main.py, and only hands it to the standard error stream. */
async function reportPythonErrors() {
  // WebKit would hand over the module half made, if it were imported before PyScript is at work.
  await pyscriptAtWork;
  const { hooks } = await import(document.getElementById("pyscript").src);
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (output) => {
      console.error(output);
      if (output instanceof Error) reportError(output);
    };
  });
}

function reportErrorsUntilReady() {
  const events = ["error", "unhandledrejection"];
  const report = ({ target, error, reason }) => {
    const file = target.rel === "modulepreload" ? target.href : target.src;
    if (file) diagnose(file).then(showFailure);
    else if (error || reason) reportError(error || reason);
  };
  for (const type of events) addEventListener(type, report, true);
  ready.then(() => {
    for (const type of events) removeEventListener(type, report, true);
    clearFailure();
  });
}

function reportError(error) {
  showFailure({ reason: "error", detail: String(error) });
}
