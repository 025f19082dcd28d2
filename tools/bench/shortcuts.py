"""What each start-up shortcut gains: the release against a build that lacks only that one."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tools.bench.phone import Phone, new_phone
from tools.bench.rig import CPU_SLOWDOWN, Rig, Row
from tools.bench.start import STAY_SECONDS, visit_twice
from tools.build.shortcuts import ALL_SHORTCUTS, Shortcut
from tools.build.site import build
from tools.host import Host

ADDRESS = "#/hanoi"
LEAST_GAIN_MS = 50
CLOCK_ROUNDS = 3
PROCESSOR_ROUNDS = 9


def gains(rig: Rig) -> Iterator[Row]:
    for shortcut in Shortcut:
        with _site_without(shortcut) as other:
            first, repeat = clock_gain(rig, other)
            processor = processor_gain(rig, other)
        yield Row(
            f"Gain of `{shortcut}`, slow phone",
            f"first visit {first:.0f} ms, repeat {repeat:.0f} ms, main thread {processor:.0f} ms",
            f"{LEAST_GAIN_MS} ms in one",
            max(first, repeat, processor) >= LEAST_GAIN_MS,
        )


def clock_gain(rig: Rig, other: Host) -> tuple[float, float]:
    """On a first and on a repeat visit. Each site's best time counts, since noise only adds."""
    ours, theirs = [], []
    for _ in range(CLOCK_ROUNDS):
        ours.append(visit_twice(rig, rig.host, ADDRESS))
        theirs.append(visit_twice(rig, other, ADDRESS))
    return (
        min(v.first.ready_ms for v in theirs) - min(v.first.ready_ms for v in ours),
        min(v.repeat.ready_ms for v in theirs) - min(v.repeat.ready_ms for v in ours),
    )


def processor_gain(rig: Rig, other: Host) -> float:
    """The main thread's work on a repeat visit. It leaves out all waiting, and so most noise."""
    with new_phone(rig) as phone:
        for host in (rig.host, other):
            _main_thread_ms(phone, host, STAY_SECONDS)
        return CPU_SLOWDOWN * median(
            _main_thread_ms(phone, other) - _main_thread_ms(phone, rig.host)
            for _ in range(PROCESSOR_ROUNDS)
        )


def _main_thread_ms(phone: Phone, host: Host, stay_seconds: float = 0) -> float:
    with phone.new_tab() as tab:
        tab.send("Performance.enable")
        tab.load(host.url + ADDRESS)
        time.sleep(stay_seconds)
    metrics = phone.events.pop("Performance.metrics")["metrics"]  # sent at the stopwatch's stamp
    return 1000 * next(float(each["value"]) for each in metrics if each["name"] == "ThreadTime")


@contextmanager
def _site_without(shortcut: Shortcut) -> Iterator[Host]:
    with tempfile.TemporaryDirectory() as folder, Host(Path(folder)) as host:
        build(host.folder, ALL_SHORTCUTS - {shortcut})
        host.compress_ahead()
        yield host
