// What must happen before Python can run: dressing the page, and watching for a failed start.
import { dressPage, languages } from "./appearance.js";
import { clearFailure, showFailure } from "./failure.js";
import { install } from "./install.js";
import { painted, parsed, pyscriptAtWork, ready } from "./moments.js";
import { obstacle } from "./needs.js";
import { hideStackSwitching, standInForDatabases } from "./quirks.js";
import { diagnose } from "./requests.js";
import { showSky, showStoredSky, unpackSky } from "./sky.js";

const failure = obstacle();
export const canStart = !failure;

window.kuleyildiz = { install, languages, showSky, unpackSky };
// First, because dressing the page may itself be too much for an old browser.
if (failure) showFailure(failure);
dressPage();

/** The runtime would hold up the first paint, which on home is what the player has come for. */
export const timeToLoad = document.documentElement.dataset.opening ? Promise.resolve() : painted;

if (canStart) {
  showStoredSky();
  reportErrorsUntilReady();
  hideStackSwitching();
  standInForDatabases();
  reportPythonErrors();
  timeToLoad.then(loadRuntime);
}

/** Its tags wait in a template, or a browser that cannot play would download it all the same. */
async function loadRuntime() {
  const tags = document.importNode(document.getElementById("runtime").content, true);
  document.head.append(...tags.querySelectorAll("link"));
  await parsed; // PyScript looks for its config in the body as soon as it runs.
  document.head.append(tags);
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
