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

/** Returns a promise for each thing that can go wrong, which rejects with the failure. */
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
  const [, wasm] = [...responses].find(([file]) => file.endsWith(".wasm"));
  return [...arrivals, instantiateEarly(wasm)];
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

/**
 * Compiles the WebAssembly while the scripts that will ask for it are still loading. Pyodide would
 * only log a warning if it were refused, and then wait for ever.
 */
async function instantiateEarly(response) {
  const { instantiateStreaming } = WebAssembly;
  let instantiated;
  const imports = new Promise((resolve) => {
    WebAssembly.instantiateStreaming = (_, wanted) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      resolve(wanted);
      return instantiated;
    };
  });
  instantiated = Promise.all([WebAssembly.compileStreaming(response), imports]).then(
    async ([module, wanted]) => {
      const instance = await WebAssembly.instantiate(module, wanted);
      return { module, instance };
    },
  );
  await instantiated.catch((error) => {
    throw { reason: "engine", detail: String(error) };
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
