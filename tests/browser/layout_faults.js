// What is clipped, overlapping, too small or scrolling in the topmost dialog, or else on the screen.
({ zoomed, notch }) => {
  const SLACK = 1;
  const LEAST_PANE = 80;
  const root = document.documentElement;
  const mayScrollDown = zoomed || !!document.querySelector("main.page:not([hidden])");
  const leastControl = zoomed ? 24 : 44;
  const faults = new Set();
  const views = [...document.querySelectorAll("main:not([hidden]), .notice, dialog[open]")];
  const view = views.at(-1);

  const box = (element) => element.getBoundingClientRect();
  const name = (element) =>
    `${element.className || element.localName} “${(element.ariaLabel ?? element.textContent).slice(0, 30)}”`;
  const all = (selector) =>
    [...view.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const fitsAcross = (inner, outer) =>
    inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  const fitsDown = (inner, outer) =>
    inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const piece = (element) => ({ element, rect: box(element) });

  // Each line of text, as tall as its letters and not as its font.
  function lines(element) {
    const range = document.createRange();
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    return texts.flatMap((text) => {
      range.selectNode(text);
      return [...range.getClientRects()].map(({ x, y, width, height }) => ({
        element,
        rect: new DOMRect(x, y + height * 0.2, width, height * 0.6),
      }));
    });
  }

  function checkWhole({ element, rect }) {
    let [across, down] = [true, true];
    for (let outer = element; outer !== document.body; outer = outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      const frames = outer.matches(".button, .choices label, .disk, .sheet, .notice, .panel, td, th");
      across &&= overflowX !== "auto";
      down &&= overflowY !== "auto";
      if (across && (frames || overflowX === "hidden") && !fitsAcross(rect, box(outer)))
        faults.add(`${name(element)} is too wide for ${outer.className || outer.localName}`);
      if (down && (frames || overflowY === "hidden") && !fitsDown(rect, box(outer)))
        faults.add(`${name(element)} is too tall for ${outer.className || outer.localName}`);
    }
    const screen = new DOMRect(0, 0, root.clientWidth, innerHeight);
    const pinned = view.matches("dialog, .notice") || !mayScrollDown;
    if ((across && !fitsAcross(rect, screen)) || (down && pinned && !fitsDown(rect, screen)))
      faults.add(`${name(element)} is off the screen`);
  }

  function checkApart(pieces) {
    // What scrolls passes under what does not.
    const pane = ({ element }) => element.closest(".sky-pane, .dialog-body, .hand-outs");
    pieces.forEach((a, index) => {
      for (const b of pieces.slice(index + 1)) {
        const related = a.element.contains(b.element) || b.element.contains(a.element);
        if (overlap(a.rect, b.rect) && !related && pane(a) === pane(b))
          faults.add(`${name(a.element)} overlaps ${name(b.element)}`);
      }
    });
  }

  if (root.scrollWidth > root.clientWidth) faults.add("the page scrolls sideways");
  if (!mayScrollDown && root.scrollHeight > innerHeight) faults.add("the page scrolls down");
  for (const body of all(".dialog-body"))
    if (body.clientHeight < Math.min(body.scrollHeight, LEAST_PANE))
      faults.add(`the dialog leaves its content only ${body.clientHeight} px`);

  const texts = all(":not(svg *, textarea, option, .cell, .row, .unseen)").flatMap(lines);
  const controls = all("button, a, summary, input, select, textarea").map((control) =>
    piece(control.closest("label") ?? control.querySelector(".target") ?? control),
  );
  const disks = all(".disk").map(piece);
  const blocks = all(".top-bar, .message p, .stage, .controls, .bottom-bar, .game-card").map(piece);
  [...texts, ...controls, ...disks, ...all(".stars-board").map(piece)].forEach(checkWhole);
  // A blocked ghost is drawn around the disk in its place. Its number must still cover no text.
  const solid = [...texts, ...disks].filter(({ element }) => !element.closest("[data-ghost=blocked]"));
  [texts, solid, controls, blocks].forEach(checkApart);
  for (const { element, rect } of controls)
    if (Math.min(rect.width, rect.height) < leastControl - 0.5)
      faults.add(`${name(element)} is only ${Math.round(rect.width)}×${Math.round(rect.height)}`);

  const { top = 0, right = 0, bottom = 0, left = 0 } = notch;
  const safe = new DOMRect(left, top, innerWidth - left - right, innerHeight - top - bottom);
  for (const { element, rect } of controls) {
    const body = element.closest(".dialog-body, .notices");
    const scrolls = body ? body.scrollHeight > body.clientHeight : view.matches("main") && mayScrollDown;
    const turnsIntoSight = element.closest(".sky-pane");
    if ((!turnsIntoSight && !fitsAcross(rect, safe)) || (!scrolls && !fitsDown(rect, safe)))
      faults.add(`${name(element)} is under the notch`);
  }
  for (const field of all("select, textarea, input:not([type]), input[type=text]"))
    if (parseFloat(getComputedStyle(field).fontSize) < 16) faults.add(`iOS would zoom onto ${name(field)}`);

  // Where the page has to scroll, at 200% zoom, one thing cannot help covering another.
  const covers = (over, under) => under && overlap(box(over), box(under)) && !mayScrollDown;
  if (view.matches("[data-result]") && covers(view, document.querySelector("main :is(.stars-board, .scene)")))
    faults.add("the result covers the board");
  if (view.matches(".notice:has([data-action=accept]):only-child") && covers(view, document.querySelector("[data-message]")))
    faults.add("a notice that stays covers the message");
  return [...faults];
}
