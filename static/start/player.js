// The present player's entries, for what is painted before Python runs. See docs/saves.md.

const PREFIX = "kuleyildiz:";
const FIRST_PLAYER = "first";

/** An entry of the present player, such as "settings", or null. */
export function playerEntry(key) {
  return entry(playerPrefix() + key);
}

/** A reload keeps the tab's player, and a new tab opens as the one who played last. */
function playerPrefix() {
  const name = history.state?.player ?? entry(`${PREFIX}last-player`)?.name ?? FIRST_PLAYER;
  return name === FIRST_PLAYER ? PREFIX : `${PREFIX}@${name}:`;
}

function entry(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null; // Blocked or damaged. Python tells the player.
  }
}
