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

/** And it is drawn, or has had time to be: a page that is out of sight gets no frames. */
export const painted = whole.then(
  () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, 250);
    }),
);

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
