"""Draws the plot in scale.md: the simulated nose, judged by the real detector."""

import sys
from collections.abc import Callable
from pathlib import Path
from random import Random

from pinocchio_firmware.scale.detector import Detector
from pinocchio_firmware.scale.verdicts import Calibration
from pinocchio_hardware.sim.nose import Nose
from pinocchio_services.scale.traces.plotting import draw
from pinocchio_services.scale.traces.sketch import Sketch

CALIBRATION = Calibration(counts_per_gram=2150, block_grams=8)
ZERO_COUNTS = 120_000
RATE_HZ = 80
NOISE_GRAMS = 0.1

nose, noise = Nose(seed=4), Random(4)
moves: dict[float, Callable[[float], None]] = {
    1: nose.place,
    3: nose.place,
    5: nose.bump,
    7: lambda now: nose.place(now, seconds=1, press_blocks=9),
    9: nose.place,
    11: nose.lean,
    13: nose.place,
    15: lambda now: nose.clear(now, blocks=1),
    17: lambda now: nose.topple(now, 1, left_on_head=1),
    19: nose.place,
    22: lambda now: nose.topple(now, strikes=False),
}
notes = {
    "5 s": "a knock on the table",
    "11 s": "a finger on the head",
    "17 s": "the top block falls and stays on the head",
    "22 s": "the rest fall clear of it",
}
detector = Detector(CALIBRATION, now=0)
sketch = Sketch("A simulated nose at 80 samples a second", notes, CALIBRATION.block_grams)
for read in range(24 * RATE_HZ):
    t = read / RATE_HZ
    if t in moves:
        moves[t](t)
    grams = noise.gauss(nose.grams(t - 1 / RATE_HZ, t), NOISE_GRAMS)
    verdicts = detector.feed(t, round(ZERO_COUNTS + grams * CALIBRATION.counts_per_gram))
    sketch.add(t, detector.grams, verdicts)
draw([sketch], Path(sys.argv[1]))
