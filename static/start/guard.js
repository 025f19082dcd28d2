// What must happen before Python can run. The build puts this script inside index.html, and
// defines TEXTS (by language, then key) and DOWNLOADS (sizes by path).
import { dressPage } from "./appearance.js";
import { diagnose, download } from "./downloads.js";
import { clearFailure, showFailure } from "./failure.js";
import { pyscriptAtWork, ready } from "./moments.js";
import { hideStackSwitching, standInForDatabases } from "./quirks.js";

window.kuleyildiz = { languages: Object.keys(TEXTS) };
dressPage();

if (location.protocol === "file:") showFailure({ reason: "file" });
else if (!window.WebAssembly) showFailure({ reason: "browser" });
else start().catch(reportError);

async function start() {
  reportErrorsUntilReady();
  hideStackSwitching();
  standInForDatabases();
  for (const outcome of download()) outcome.catch(showFailure);

  // WebKit would hand over the module half made, if it were imported before PyScript is at work.
  await pyscriptAtWork;
  const { hooks } = await import(document.getElementById("pyscript").src);
  hooks.main.onReady.add((runner) => {
    const { interpreter } = runner;
    interpreter.pyimport("sitecustomize").mount("/game.zip");
    // PyScript's own runner would first write out and compile its package, which game.zip holds
    // as bytecode, and would carry on after an exception as if all were well.
    runner.runAsync = (main) =>
      interpreter.runPythonAsync(main, { filename: "main.py" }).catch((error) => {
        console.error(error);
        reportError(error);
      });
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
