// Pyodide and PyScript fetch their files one after another, and report neither progress nor
// failure. So the guard fetches them all at once, watches them arrive, and hands them over.
import { ready } from "./moments.js";
import { fetch, request } from "./requests.js";

const DOWNLOAD_SHARE = 0.9; // of the bar; the rest is Python starting

// The service worker has checked its files, and reading them a second time would only cost time.
const isOfflineCopy = performance.getEntriesByType("navigation")[0]?.workerStart > 0;
const totalBytes = Object.values(DOWNLOADS).reduce((sum, size) => sum + size);
let receivedBytes = 0;

/** Returns a promise for each thing that can go wrong, which rejects with the failure. */
export function download() {
  const responses = new Map();
  const arrivals = Object.entries(DOWNLOADS).map(async ([path, size]) => {
    const file = new URL(path, location).href;
    const response = request(file);
    responses.set(file, response);
    if (isOfflineCopy && TRUSTS_OFFLINE_COPY) await response.then(() => countBytes(size));
    else await receive(file, (await response).clone(), size);
  });

  window.fetch = (resource, options) => {
    const file = new URL(resource, location).href;
    const response = responses.get(file) ?? fetch(resource, options);
    responses.delete(file);
    return response;
  };
  ready.then(() => (window.fetch = fetch));
  addEventListener("py:ready", () => showProgress(1), { once: true });
  return [...arrivals, watchInstantiation()];
}

async function receive(file, response, size) {
  const reader = response.body.getReader();
  let bytes = 0;
  for (;;) {
    const { value: chunk } = await reader.read().catch(() => ({}));
    if (!chunk) break;
    bytes += chunk.length;
    countBytes(chunk.length);
  }
  if (bytes !== size) throw { reason: "download", file };
}

/** Pyodide would only log a warning if its WebAssembly were refused, and then wait for ever. */
function watchInstantiation() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    const refused = (error) => reject({ reason: "engine", detail: String(error) });
    WebAssembly.instantiateStreaming = (response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      return instantiateStreaming(response, imports).catch(refused);
    };
  });
}

function countBytes(bytes) {
  receivedBytes += bytes;
  showProgress((DOWNLOAD_SHARE * receivedBytes) / totalBytes);
}

function showProgress(share) {
  const bar = document.getElementById("loading-bar");
  if (bar && share - bar.value >= 0.01) bar.value = share;
}
