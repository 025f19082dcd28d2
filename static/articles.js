// The articles read without this. It gives them the player's theme, and a print button that works.
import { playerEntry } from "./start/player.js";

const root = document.documentElement;
const theme = playerEntry("settings")?.theme;
if (theme === "light" || theme === "dark") root.dataset.theme = theme;

root.dataset.script = "";
addEventListener("click", ({ target }) => {
  if (target.closest('[data-action="print"]')) print();
});
