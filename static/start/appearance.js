// Language, theme and the screen being opened, settled before the first paint.
import { parsed, ready, whole } from "./moments.js";
import { playerEntry } from "./player.js";

const root = document.documentElement;
const DEFAULT_LANGUAGE = root.lang;
const GAMES = ["hanoi", "yildizlar", "takim", "tahta", "sonuc"];
const THEMES = ["light", "dark"];
// By language, then key. The build and `make dev` fill them in; a bare checkout stops here.
const TEXTS = JSON.parse(document.getElementById("texts").text);

export const languages = Object.keys(TEXTS);

export function text(key) {
  return TEXTS[root.lang][key];
}

export function dressPage() {
  const settings = playerEntry("settings") ?? {};
  const { language: asked, embedded } = address();
  const wishes = [asked, settings.language, settings.link_language, DEFAULT_LANGUAGE];
  root.lang = wishes.find((language) => languages.includes(language));
  if (THEMES.includes(settings.theme)) root.dataset.theme = settings.theme;
  root.toggleAttribute("data-embed", embedded);
  if (root.lang !== DEFAULT_LANGUAGE) translateAsParsed();
  colourBrowserLikePage();
  showOnceWhole();

  markOpening();
  addEventListener("hashchange", markOpening);
  ready.then(() => {
    removeEventListener("hashchange", markOpening);
    delete root.dataset.opening;
  });
}

/** The little that the first paint needs. Python's `read_address` reads, and tidies, the rest. */
function address() {
  const decode = (_, code) => String.fromCharCode(parseInt(code, 16));
  const tidy = (text) => text.replace(/%(?:25)?([2-7][\da-f])/gi, decode).replace(/ /g, "").toLowerCase();
  // A fragment whose "#" was encoded has become part of a tracker's query.
  const link = tidy(location.hash) || tidy(location.search).replace(/^.*?(#\/|$)/, "$1");
  const word = (before) => link.match(new RegExp(`${before}([a-z\\d-]*)`))?.[1];
  return { screen: word("^#?/?"), language: word("[?&;]lang="), embedded: word("[?&;]embed=") === "1" };
}

function markOpening() {
  const { screen } = address();
  if (GAMES.includes(screen)) root.dataset.opening = screen;
  else delete root.dataset.opening;
}

/** Half a page, or one whose font is not read yet, would move when the rest arrived. */
async function showOnceWhole() {
  root.style.visibility = "hidden";
  await whole;
  root.style.visibility = "";
}

/** The browser's own bars, whether the system or the player chooses the theme. */
function colourBrowserLikePage() {
  const colour = () => {
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name='theme-color']").content = paper.trim();
  };
  colour();
  new MutationObserver(colour).observe(root, { attributeFilter: ["data-theme"] });
  matchMedia("(prefers-color-scheme: dark)").onchange = colour;
}

export function translate(part = root) {
  for (const element of part.querySelectorAll("[data-text]")) {
    const translation = text(element.dataset.text);
    if (translation && element.textContent !== translation) element.textContent = translation;
  }
}

function translateAsParsed() {
  const observer = new MutationObserver(() => translate());
  observer.observe(root, { childList: true, subtree: true });
  parsed.then(() => {
    observer.disconnect();
    translate();
  });
}
