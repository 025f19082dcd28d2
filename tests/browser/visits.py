"""A visit whose day, storage and notices the test knows."""

import json

from browser.players import open_at

PREFIX = "kuleyildiz:"
SMALL_BOARD = "AABCC-AABBB-AABBB-AAADB-EEADD"

FILL_ONCE = """
if (!sessionStorage.filled) {
  sessionStorage.filled = true;
  Object.assign(localStorage, %s);
}
"""
# Notices fade, and a repeated one replaces itself, so counting them takes a log.
LOG_NOTICES = """
window.told = [];
new MutationObserver(changes => {
  for (const node of changes.flatMap(change => [...change.addedNodes]))
    if (node.matches?.(".notice")) told.push(node.textContent);
}).observe(document, { childList: true, subtree: true });
"""


def open_on_monday(open_page, address="#/", *, storage=None, init_script="", **options):
    """A page on 4 January 2027. Time runs, and `page.clock` can put it forward."""
    scripts = [FILL_ONCE % json.dumps(storage) if storage else "", LOG_NOTICES, init_script]
    # A blank page has no host, and none of the storage interfaces.
    options["init_script"] = f"if (location.host) {{ {''.join(scripts)} }}"
    return open_at(open_page, "2027-01-04T12:00:00Z", address, timezone_id="UTC", **options)


def told(page):
    """Every notice since the page was loaded."""
    return page.evaluate("told")


def storage(page):
    return page.evaluate("({ ...localStorage })")


def entry(**fields):
    return {"version": 1, **fields}


def hanoi_score(moves, elapsed_ms, stars=3, minimum=7):
    return entry(stars=stars, extra_moves=moves - minimum, elapsed_ms=elapsed_ms, moves=moves)


def hanoi_game(**changes):
    """Three disks, at "321" after two moves."""
    game = entry(variant="classic", start="111", moves="13 12", undone="", timed=True)
    game |= {"elapsed_ms": 9000, "hinted": False, "solver_used": False, "set_record": False}
    return game | {"abandoned": False, "back": "", "touched": 1, **changes}


def ours(entries):
    """Storage as the browser holds it, from entries named without the prefix."""
    return {
        PREFIX + key: value if isinstance(value, str) else json.dumps(value)
        for key, value in entries.items()
    }


def backup(entries, **changes):
    return json.dumps(entry(backup="kuleyildiz", entries=entries) | changes)


def choose_backup(page, file):
    with page.expect_file_chooser() as chooser:
        page.locator("[data-action='import']").click()
    chooser.value.set_files(file)


def load_backup(page, name, content):
    data = content.encode() if isinstance(content, str) else content
    choose_backup(page, {"name": name, "mimeType": "application/json", "buffer": data})


def break_dom(page, method, times=1):
    """Make a method of all elements throw, as the stand-in for a bug."""
    page.evaluate(
        """([method, times]) => {
          const sound = Element.prototype[method];
          Element.prototype[method] = () => {
            if (--times === 0) Element.prototype[method] = sound;
            throw new Error("planted fault");
          };
        }""",
        [method, times],
    )
