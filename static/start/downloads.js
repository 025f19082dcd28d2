// Pyodide and PyScript fetch their files one after another, and report neither progress nor
// failure. So the guard fetches them all at once, watches them arrive, and hands them over.
import { ready } from "./moments.js";

const DOWNLOAD_SHARE = 0.9; // of the bar; the rest is Python starting
const CONTENT_TYPES = [
  [/\.wasm$/, /^application\/wasm$/],
  [/\.m?js$/, /javascript/],
];

const { fetch } = window;
// The service worker has checked its files, and reading them a second time would only cost time.
const isOfflineCopy = performance.getEntriesByType("navigation")[0]?.workerStart > 0;
const totalBytes = Object.values(DOWNLOADS).reduce((sum, size) => sum + size);
let receivedBytes = 0;

/** Resolves when every file has come whole; rejects with the first failure. */
export function download() {
  const responses = new Map();
  const arrivals = Object.entries(DOWNLOADS).map(async ([path, size]) => {
    const file = new URL(path, location).href;
    const response = request(file);
    responses.set(file, response);
    if (isOfflineCopy) await response.then(() => countBytes(size));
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
  return Promise.all([...arrivals, instantiation()]);
}

/** Why a module did not load, which the browser does not tell. */
export function diagnose(file) {
  return request(file).then(
    () => ({ reason: "download", file }),
    (failure) => failure,
  );
}

async function request(file) {
  const response = await fetch(file).catch(() => null);
  if (!response || response.status >= 500) throw { reason: "download", file };
  if (!response.ok) throw { reason: "missing", file };
  const type = response.headers.get("Content-Type");
  if (CONTENT_TYPES.some(([name, expected]) => name.test(file) && !expected.test(type))) {
    throw { reason: "type", file, detail: `Content-Type: ${type}` };
  }
  return response;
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

/** Pyodide only logs a warning when its WebAssembly is refused, and then waits for ever. */
function instantiation() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = instantiateStreaming(response, imports);
      instance.then(resolve, (error) => reject({ reason: "engine", detail: String(error) }));
      return instance;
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
