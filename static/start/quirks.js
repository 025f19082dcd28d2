// Two ways in which the runtime fails to start unless the browser is adjusted first.
import { ready } from "./moments.js";

/** With an iPhone user agent, this Pyodide crashes where it finds stack switching (JSPI). */
export function hideStackSwitching() {
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
}

/**
 * PyScript opens its IndexedDB caches before all else, and never starts where site data is blocked.
 * The game keeps nothing in them, so an empty stand-in serves everywhere, and sooner.
 */
export function standInForDatabases() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };

  const original = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const standIn = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { value: standIn, configurable: true });
  if (original) ready.then(() => Object.defineProperty(window, "indexedDB", original));
}
