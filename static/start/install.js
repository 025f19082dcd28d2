// The browser's offer to install the game. It comes once, and often before Python runs.

let offer = null;

/** For Python, which hears of each change through the event "install-changed". */
export const install = {
  done: false,
  get offered() {
    return offer !== null;
  },
  accept() {
    offer?.prompt();
    keep(null); // an offer can be shown only once
  },
};

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // or the browser lays a banner over the game
  keep(event);
});

addEventListener("appinstalled", () => {
  install.done = true;
  keep(null);
});

function keep(event) {
  offer = event;
  dispatchEvent(new Event("install-changed"));
}
