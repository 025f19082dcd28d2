"""Whether a pupil on a device of 40 waits longer than one with the same year's play alone."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from statistics import median

from kuleyildiz.saves.compression import expanded
from kuleyildiz.saves.store import PREFIX
from tools.bench.crowded import ROUNDS, repeat_visits
from tools.bench.rig import Rig, Row
from tools.build.files import ROOT

SCREENS = {"home": "#/", "Hanoi": "#/hanoi?disks=3", "Yıldızlar": "#/yildizlar"}


def class_entries() -> dict[str, str]:
    """The storage that the test of the 5 MiB fills."""
    path = os.pathsep.join(str(ROOT / folder) for folder in ("py", "tests"))
    command = (sys.executable, "-m", "engine.school_year")
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path})
    entries: dict[str, str] = json.loads(printed)
    return entries


def cost_of_a_class(rig: Rig) -> Iterator[Row]:
    everyone = class_entries()
    pupil = f"{PREFIX}@{json.loads(everyone[f'{PREFIX}last-player'])['name']}:"
    alone = {
        key.replace(pupil, PREFIX): expanded(text)
        for key, text in everyone.items()
        if key.startswith(pupil)
    }
    size = sum(map(len, (*everyone, *everyone.values()))) / 2**20
    yield Row("Storage of 40 players with a school year each", f"{size:.2f} MiB", "5 MiB", size < 5)
    with repeat_visits(rig) as start_ms:
        for name, address in SCREENS.items():
            pairs = [(start_ms(address, alone), start_ms(address, everyone)) for _ in range(ROUNDS)]
            one, forty = (median(times) for times in zip(*pairs, strict=True))
            yield Row(
                f"Repeat visit to {name} with those 40 players, slow phone",
                f"{forty / one:.2f}× ({forty / 1000:.2f} s; with one {one / 1000:.2f} s)",
                "1.10×",
                forty / one <= 1.1,
            )
