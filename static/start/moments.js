// The moments of start-up that the guard waits for.

/** The page's elements exist. */
export const parsed = new Promise((resolve) => {
  document.addEventListener("readystatechange", resolve, { once: true });
});

/** And its typeface is read. */
export const whole = Promise.all([
  parsed,
  ...[...document.fonts].map((face) => face.load().catch(() => null)),
]);

/** PyScript has read its config, and begins to load Pyodide. */
export const pyscriptAtWork = new Promise((resolve) => {
  addEventListener("py:progress", resolve, { once: true });
});

/** Python has taken the page over. */
export const ready = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    resolve();
  });
  observer.observe(document.documentElement, { attributeFilter: ["data-ready"] });
});
