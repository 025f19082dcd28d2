// Double-taps every control of one screen or dialog. It runs inside the page, since thousands of
// taps from outside would take minutes; what lies under the finger is still the browser's word.
async ({ address, game, way, stored, pause }) => {
  const topmost = () => [...document.querySelectorAll("main:not([hidden]), dialog[open]")].at(-1);
  const controls = () =>
    [...topmost().querySelectorAll("button, a[href^='#'], summary, label:has(input)")].filter(
      (control) => control.checkVisibility({ visibilityProperty: true }) && !control.ariaDisabled,
    );
  const layout = () => location.hash + controls().map((control) => control.outerHTML);
  const everything = () =>
    JSON.stringify([
      location.hash,
      { ...localStorage },
      document.body.innerHTML,
      [...document.querySelectorAll("input, select")].map(({ checked, value }) => [checked, value]),
    ]);

  async function settle() {
    do await new Promise((resolve) => setTimeout(resolve, 4));
    while (!document.documentElement.hasAttribute("data-ready"));
    // What appears unasked takes no taps for a moment. The guard must hold without that.
    for (const animation of document.getAnimations()) animation.cancel();
  }

  // Some controls wait for work in the background, such as the judging of a board.
  async function awaited(name, find) {
    for (let turn = 0; turn < 1000; turn++) {
      if (find()) return find();
      await settle();
    }
    throw new Error(`${address} ${way.join(" ")}: no ${name} beside “${topmost().innerText}”`);
  }

  function tap([clientX, clientY], after) {
    window.pauseBetweenTaps = after;
    const target = document.elementFromPoint(clientX, clientY);
    const init = { clientX, clientY, isPrimary: true, bubbles: true, cancelable: true };
    for (const type of ["pointerdown", "pointerup", "click"]) target.dispatchEvent(new PointerEvent(type, init));
  }

  function aimAt(control) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  function show(address, game) {
    history.replaceState(game, "", address);
    dispatchEvent(new Event("popstate"));
  }

  async function reach() {
    show("#/oyuncular", ""); // any light screen, so that the last one has saved all that it will
    localStorage.clear();
    Object.assign(localStorage, stored);
    dispatchEvent(new StorageEvent("storage"));
    show(address, game);
    await settle();
    for (const action of way) {
      const selector = `[data-action=${action.replace("?", "")}]:not([aria-disabled])`;
      const button = await awaited(action, () => topmost().querySelector(selector));
      if (!action.endsWith("?")) tap(aimAt(button), 5000);
      await settle();
    }
    return layout();
  }

  const found = { replaced: 0, acted: [] };
  let reached = await reach();
  for (const index of controls().keys()) {
    if (layout() !== reached) reached = await reach();
    const control = await awaited(`control ${index}`, () => controls()[index]);
    const [place, { icon }, name] = [aimAt(control), control.dataset, control.ariaLabel ?? control.innerText];
    tap(place, 5000);
    await settle();
    // Tapping one and the same button twice is the player's own doing.
    if (control.contains(document.elementFromPoint(...place)) && control.dataset.icon === icon) continue;
    found.replaced += 1;
    const before = everything();
    tap(place, pause);
    if (everything() !== before) found.acted.push(`${address} ${way.join(" ")}: ${name}`);
  }
  return found;
}
