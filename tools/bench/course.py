"""How soon a drill is on the screen."""

from collections.abc import Iterator
from statistics import median

from kuleyildiz.course.mastery import TECHNIQUES, practice_address
from tools.bench.rig import Rig, Row

DRILLS = 15
TARGET_MS = 300
LOOK_AT_THE_PATH_MS = 1500
# From following the link on the path to the frame that shows the drill. Then back again.
OPEN_DRILL = """async (address) => {
  const open = async (address) => {
    const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.hash = address;
    await changed;
    do await new Promise(requestAnimationFrame);
    while (!document.documentElement.hasAttribute("data-ready"));
  };
  const began = performance.now();
  await open(address);
  const took = performance.now() - began;
  await open("#/yolculuk");
  return took;
}"""


def drills(rig: Rig) -> Iterator[Row]:
    with rig.game("#/yolculuk") as page:
        page.wait_for_timeout(LOOK_AT_THE_PATH_MS)
        for technique in reversed(TECHNIQUES):
            address = str(practice_address(technique))
            times = [page.evaluate(OPEN_DRILL, address) for _ in range(DRILLS)]
            yield Row(
                f"A drill of `{technique.value}`, made and drawn, {DRILLS} times",
                f"median {median(times):.0f} ms; slowest {max(times):.0f} ms",
                f"{TARGET_MS} ms",
                max(times) <= TARGET_MS,
            )
