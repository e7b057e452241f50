from dataclasses import replace

import numpy as np
import pytest

from training import traces
from training.chance import Chance
from training.reading import Build, random_build, read
from training.scene import START_S, Scene

QUIET = Build(80, 4, 60, 0.05, counts_per_gram=-1000, block_grams=10, noise_blocks=0.001, corrupt_share=0)


def blocks(trace):
    return np.array([counts - trace.calibration.zero_counts for _, counts in trace.samples]) / -10_000


@pytest.mark.parametrize("rate_hz", [10, 80, 320])
def test_a_blow_keeps_its_momentum_at_any_rate(rate_hz):
    still, struck = Scene(Chance(1), 5), Scene(Chance(1), 5)
    still.tap(START_S, 0.02, 0)
    struck.tap(START_S, 0.02, 50)
    before, after = (blocks(read(scene, replace(QUIET, rate_hz=rate_hz))) for scene in (still, struck))
    assert before.mean() == pytest.approx(5, abs=0.03)
    assert (after - before).sum() / rate_hz == pytest.approx(50 * 0.02 * 2 / np.pi, rel=0.05)


@pytest.mark.parametrize("make", [traces.ordinary, traces.harsh, traces.scripted, traces.loose_wire])
def test_a_seed_gives_the_same_trace_again(make):
    first, again, other = (make(c, random_build(c, slow=False)) for c in map(Chance, (1, 1, 2)))
    assert first == again != other
    assert all(-(2**23) <= counts < 2**23 for _, counts in first.samples)
