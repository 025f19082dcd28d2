// Two ways in which the runtime fails to start unless the browser is adjusted first.

/** With an iPhone user agent, this Pyodide crashes where it finds stack switching (JSPI). */
export function hideStackSwitching() {
  delete WebAssembly.Suspending;
  delete WebAssembly.promising;
}

/**
 * PyScript opens an IndexedDB package cache before all else, and never starts where site data is
 * blocked. The game installs no packages, so an empty stand-in serves everywhere, and sooner.
 */
export function standInForPackageCache() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };

  const original = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const open = () => {
    if (original) Object.defineProperty(window, "indexedDB", original);
    return answer(database);
  };
  Object.defineProperty(window, "indexedDB", { value: { open }, configurable: true });
}
