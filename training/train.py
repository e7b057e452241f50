"""`python -m training.train` fits both networks, picks their cut-offs, and writes the firmware's weights."""

from base64 import b64encode
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from tqdm.contrib.concurrent import process_map

from pinocchio_firmware.scale.network import WEIGHT_ONE
from training import dataset, learning

WEIGHTS = Path("firmware/pinocchio_firmware/scale/weights.py")


class Plan(NamedTuple):
    steps: int
    deadline_s: float
    """A fall should be called this soon after the first landing."""
    group_weights: dict[str, float]
    false_collapses: dict[str, float]
    """The share of each group of harmless cases that may pass the cut-off for a collapse."""
    needless_asks: float
    """The share of ordinary handling that may pass the cut-off for a question."""


PLANS = {
    "fast": Plan(7000, 0.16, {"harsh": 0.5, "scripted": 4}, {"ordinary": 1 / 2000, "harsh": 1 / 200}, 0.012),
    "slow": Plan(5000, 0.55, {"harsh": 1.2, "scripted": 2}, {"ordinary": 1 / 500, "harsh": 1 / 80}, 0.025),
}


def cut_offs(speed: str, layers: list[Tensor]) -> tuple[float, float]:
    """For a collapse and for a question, from harmless handling that training never saw."""
    cases = [case for case in dataset.load(speed, "validation") if case.since_landing_s is None]
    peaks, finals = np.zeros((2, len(cases)))
    for batch in learning.batches(cases, np.arange(len(cases)), np.random.default_rng(0)):
        score = learning.scores(layers, batch.inputs)
        peaks[batch.numbers] = learning.peak(score, ~batch.since_landing_s.isnan()).numpy()
        finals[batch.numbers] = learning.final(score, batch).numpy()
    groups, plan = np.array([case.group for case in cases]), PLANS[speed]
    collapse = max(
        np.quantile(peaks[groups == name], 1 - share) for name, share in plan.false_collapses.items()
    )
    question = np.quantile(finals[groups == "ordinary"], 1 - plan.needless_asks)
    return round(float(collapse), 2), round(float(question), 2)


def source(speed: str, layers: list[Tensor]) -> str:
    lines = ["", f"{speed.upper()}_CUT_OFFS = {cut_offs(speed, layers)}", f"{speed.upper()} = ("]
    lines += f"    {learning.FEATURES},", f"    {learning.UNITS},", "    ("
    for layer in layers:
        encoded = b64encode((layer * WEIGHT_ONE).numpy().astype("<i2").tobytes()).decode()
        lines += (f'        "{line}"' for line in wrap(encoded, 96))
        lines[-1] += ","
    return "\n".join([*lines, "    ),", ")", ""])


def train(speed: str) -> str:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    plan, cases = PLANS[speed], dataset.load(speed, "training")
    return source(speed, learning.fit(cases, plan.steps, plan.deadline_s, plan.group_weights))


if __name__ == "__main__":
    header = '"""The judge\'s weights and cut-offs, as `make judge` wrote them."""\n'
    WEIGHTS.write_text(header + "".join(process_map(train, PLANS, disable=True)))
