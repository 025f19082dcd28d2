// Tells the player why the game did not start, and what to do.
import { text } from "./appearance.js";
import { parsed } from "./moments.js";
import { fetch } from "./requests.js";

// One fault sets off several errors. The reason that comes first here explains the most.
const REASONS = ["file", "browser", "old", "missing", "type", "download", "engine", "error"];
const PAST_RETRYING = ["file", "browser", "old"];

let shown = null;

export async function showFailure(failure) {
  await parsed;
  const { reason, file, detail } = failure;
  if (shown && REASONS.indexOf(shown.reason) <= REASONS.indexOf(reason)) return;
  shown = failure;

  const template = document.getElementById("failure-template");
  const panel = document.importNode(template.content.firstElementChild, true);
  panel.dataset.reason = reason;
  panel.querySelector("h2").textContent = text("start.title");
  panel.querySelector("p").textContent = text(`start.${reason}`);
  panel.querySelector("samp").textContent = [file, detail].filter(Boolean).join("\n");
  const button = panel.querySelector("button");
  button.textContent = text("start.retry");
  button.onclick = () => {
    button.disabled = true;
    retry(file);
  };
  if (PAST_RETRYING.includes(reason)) button.remove();
  for (const links of panel.querySelectorAll(".ways-to-read")) {
    if (!PAST_RETRYING.includes(reason) || links.lang !== document.documentElement.lang) links.remove();
  }

  document.getElementById("failure")?.remove();
  document.body.prepend(panel);
}

/** The game started after all, so the error was not ours. */
export function clearFailure() {
  document.getElementById("failure")?.remove();
  shown = null;
}

/** A plain reload could meet the same bad files, or the same bad build, in a cache. */
async function retry(namedFile) {
  // Only one file is named, but an upload that was under way may have spoilt others too.
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  const refreshed = [...new Set([...files, namedFile ?? location.href])].map(async (file) => {
    const response = await fetch(file, { cache: file === namedFile ? "reload" : "no-cache" });
    await response.arrayBuffer();
  });
  await Promise.allSettled([...refreshed, adoptWaitingBuild()]);
  location.reload();
}

async function adoptWaitingBuild() {
  const { waiting } = await navigator.serviceWorker.getRegistration();
  await new Promise((resolve) => {
    waiting.addEventListener("statechange", resolve);
    waiting.postMessage("take-over");
  });
}
