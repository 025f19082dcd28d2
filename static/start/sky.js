// Turns the newcomer's picture in index.html into the player's own. Python works out what it
// shows (sky/preview.py), and leaves that in storage for the next visit.
import { translate } from "./appearance.js";
import { whole } from "./moments.js";
import { playerEntry } from "./player.js";

let places; // of the constellations, nearest to the tower first

/** The preview only ever becomes path data, or is compared with ids, so it cannot be markup. */
export function showSky({ lit, layers }) {
  for (const path of document.querySelectorAll(".sky [data-layer]")) {
    const d = String(layers?.[path.dataset.layer] ?? "");
    if (d !== (path.getAttribute("d") ?? "")) path.setAttribute("d", d);
  }

  const links = [...document.querySelectorAll("[data-constellation]")];
  places ??= links.map((link) => link.getAttribute("transform"));
  const ids = String(lit).split(" ");
  const shining = ids.flatMap((id) => links.filter((link) => link.dataset.constellation === id));
  [...new Set([...shining, ...links])].forEach((link, place) => {
    link.setAttribute("transform", places[place]);
    if (link.toggleAttribute("data-lit", shining.includes(link))) link.setAttribute("aria-describedby", "sky-lit");
    else link.removeAttribute("aria-describedby");
  });
}

export async function showStoredSky() {
  await whole;
  const preview = playerEntry("sky-preview");
  document.getElementById("home").toggleAttribute("data-returning", Boolean(preview));
  if (document.documentElement.dataset.opening) return;
  unpackSky();
  if (preview) showSky(preview);
}

/** Makes the picture's elements from its text, unless that is done already. */
export function unpackSky() {
  const pane = document.querySelector(".sky-pane");
  if (!pane.hidden) return;
  pane.innerHTML = pane.textContent;
  pane.hidden = false;
  translate(pane);
  // Where the sky is wider than the screen, the tower starts in the middle.
  new ResizeObserver(() => (pane.scrollLeft = (pane.scrollWidth - pane.clientWidth) / 2)).observe(pane);
}
