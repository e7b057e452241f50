"""The presses that both sides are timed on, and how a side answers the benchmark.

The peer's environment imports this too, so it uses the standard library only.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from random import Random
from threading import Event

GAP_S = (0.010, 0.060)
"""Far quicker than people play, so that a press often finds the last one's work still under way."""


class Stopwatch:
    """Started on the thread that delivers an edge, and stopped on the loop."""

    def __init__(self) -> None:
        self.laps_s: list[float] = []
        self.stopped = Event()
        self._started: float | None = None

    def start(self) -> None:
        self._started = time.perf_counter()

    def stop(self) -> None:
        now = time.perf_counter()
        if self._started is not None:
            self.laps_s.append(now - self._started)
            self._started = None
            self.stopped.set()


def say(value: object) -> None:
    os.write(1, json.dumps(value).encode() + b"\n")


def serve(stopwatch: Stopwatch, press: Callable[[int], None], release: Callable[[int], None]) -> None:
    """For each number on standard input, time that many presses."""
    chance, number = Random(0), 0
    say("ready")
    for line in sys.stdin:
        stopwatch.laps_s.clear()
        for _ in range(int(line)):
            gap_s = chance.uniform(*GAP_S)
            stopwatch.stopped.clear()
            press(number)
            if not stopwatch.stopped.wait(10):
                say("a press changed no light")
            time.sleep(gap_s / 2)
            release(number)
            time.sleep(gap_s / 2)
            number += 1
        say(stopwatch.laps_s)
