"""`python -m training.train` fits both networks, picks their cut-offs, and writes the firmware's weights."""

from base64 import b64encode
from collections.abc import Iterator
from math import cos, pi
from pathlib import Path
from random import Random
from textwrap import wrap
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import softplus
from tqdm import tqdm
from tqdm.contrib.concurrent import process_map

from pinocchio_firmware.scale.network import FEATURE_TOP, WEIGHT_ONE
from training import dataset
from training.dataset import Case

WEIGHTS = Path("firmware/pinocchio_firmware/scale/weights.py")
FEATURES, UNITS = 40, 56
EPOCHS = 20
BATCH = 256
LEARNING_RATE = 0.008
HEAVIEST_WEIGHT = 3.0
DEADLINE_S = {"fast": 0.15, "slow": 0.6}
"""A fall should be called this soon after the first landing."""
EARLIEST_S = 0.5
"""Until this long before the first landing, the nose may yet stay up."""
BLAME_COST = {"fell": 4, "stood": 4, "ordinary": 4, "harsh": 2, "scripted": 8, "loose_wire": 4}
"""What a high score costs when nothing fell, against 1 for a low score when something did."""
FALSE_COLLAPSES = {"fast": (1 / 4000, 1 / 300), "slow": (1 / 2000, 1 / 200)}
"""The cut-off for a collapse lets this share of ordinary handling through, at most, and of harsh."""
NEEDLESS_ASKS = {"fast": 0.012, "slow": 0.03}
"""The cut-off for a question lets this share of ordinary handling through."""


class Batch(NamedTuple):
    """The first axis is the frame, and the second the case."""

    cases: list[Case]
    inputs: Tensor
    since_landing_s: Tensor
    """Far below zero where nothing fell, and NaN past a case's end."""


def batches(cases: list[Case], chance: Random) -> Iterator[Batch]:
    """Cases of like length go together, so that little is padding."""
    ordered = sorted(cases, key=lambda case: len(case.inputs) * chance.uniform(1, 1.3))
    starts = list(range(0, len(ordered), BATCH))
    chance.shuffle(starts)
    for start in starts:
        chosen = ordered[start : start + BATCH]
        frames = max(len(case.inputs) for case in chosen)
        inputs = np.zeros((frames, len(chosen), chosen[0].inputs.shape[1]), np.float16)
        since = np.full((frames, len(chosen)), np.nan, np.float16)
        for column, case in enumerate(chosen):
            inputs[: len(case.inputs), column] = case.inputs
            since[: len(case.inputs), column] = -99 if case.since_landing_s is None else case.since_landing_s
        yield Batch(chosen, torch.from_numpy(inputs).float(), torch.from_numpy(since).float())


def new_layers(inputs: int) -> list[Tensor]:
    """As the firmware has them: a row for each input, and the biases last."""
    shapes = (inputs, FEATURES), (FEATURES + UNITS, 2 * UNITS), (UNITS, 1)
    layers = [torch.randn(rows + 1, columns) * 0.7 / rows**0.5 for rows, columns in shapes]
    layers[1][-1, :UNITS] = torch.linspace(-3, 1, UNITS)  # Some units start with a long memory.
    return [layer.requires_grad_() for layer in layers]


def scores(layers: list[Tensor], inputs: Tensor) -> Tensor:
    """The firmware's `Network.step`, over all frames of a batch."""
    first, update, last = layers
    features = torch.nn.functional.hardtanh(inputs @ first[:-1] + first[-1], 0, FEATURE_TOP)
    state, recurrent, states = torch.zeros(inputs.shape[1], UNITS), update[FEATURES:-1], []
    for driven in (features @ update[:FEATURES] + update[-1]).unbind():
        gate, new = torch.addmm(driven, state, recurrent).tanh().chunk(2, dim=1)
        state = torch.lerp(state, new, 0.5 + 0.5 * gate)
        states.append(state)
    return (torch.stack(states) @ last[:-1] + last[-1])[..., 0]


def peak(score: Tensor, where: Tensor) -> Tensor:
    return score.masked_fill(~where, -30).amax(0)


def final(score: Tensor, batch: Batch) -> Tensor:
    return score[[len(case.inputs) - 1 for case in batch.cases], range(len(batch.cases))]


def loss(score: Tensor, batch: Batch, deadline_s: float) -> Tensor:
    """The detector acts on the highest score and the last one, so those are what is trained."""
    since = batch.since_landing_s
    fell = torch.tensor([case.since_landing_s is not None for case in batch.cases])
    cost = torch.tensor([BLAME_COST[case.group] for case in batch.cases])
    last = final(score, batch)
    blame = softplus(peak(score, since < -EARLIEST_S)) + 0.5 * softplus(last) * ~fell
    in_time = (since > -EARLIEST_S) & (since < deadline_s)
    silence = 0.5 * softplus(-peak(score, in_time)) * in_time.any(0) + softplus(-last)
    return (cost * blame + silence * fell).mean()


def fit(speed: str) -> list[Tensor]:
    torch.manual_seed(0)
    cases, chance = dataset.load(speed, "training"), Random(0)
    layers = new_layers(cases[0].inputs.shape[1])
    optimiser = torch.optim.AdamW(layers, betas=(0.9, 0.99), weight_decay=0.02)
    steps = EPOCHS * -(-len(cases) // BATCH)
    every = (batch for _ in range(EPOCHS) for batch in batches(cases, chance))
    for step, batch in enumerate(tqdm(every, f"Training {speed}", steps, mininterval=5)):
        rate = LEARNING_RATE * min(1, (step + 1) / 200) * (1 + cos(pi * step / steps)) / 2
        optimiser.param_groups[0]["lr"] = rate
        optimiser.zero_grad()
        loss(scores(layers, batch.inputs), batch, DEADLINE_S[speed]).backward()
        torch.nn.utils.clip_grad_norm_(layers, 1)
        optimiser.step()
        for layer in layers:
            layer.data.clamp_(-HEAVIEST_WEIGHT, HEAVIEST_WEIGHT)
    return [(layer.detach() * WEIGHT_ONE).round() / WEIGHT_ONE for layer in layers]


def cut_offs(speed: str, layers: list[Tensor]) -> tuple[float, float]:
    """For a collapse and for a question, from harmless handling that training never saw."""
    harmless = [case for case in dataset.load(speed, "validation") if case.since_landing_s is None]
    rows = []
    for batch in batches(harmless, Random(0)):
        score = scores(layers, batch.inputs)
        peaks = peak(score, ~batch.since_landing_s.isnan())
        rows += zip(
            [case.group for case in batch.cases], peaks.tolist(), final(score, batch).tolist(), strict=True
        )

    def above(group: str, column: int, share: float) -> float:
        return round(float(np.quantile([row[column] for row in rows if row[0] == group], 1 - share)), 2)

    ordinary, harsh = FALSE_COLLAPSES[speed]
    return max(above("ordinary", 1, ordinary), above("harsh", 1, harsh)), above(
        "ordinary", 2, NEEDLESS_ASKS[speed]
    )


def source(speed: str, layers: list[Tensor]) -> str:
    encoded = (b64encode((layer * WEIGHT_ONE).numpy().astype("<i2").tobytes()).decode() for layer in layers)
    texts = "".join("\n".join(f'        "{line}"' for line in wrap(text, 96)) + ",\n" for text in encoded)
    name = speed.upper()
    return f"\n{name}_CUT_OFFS = {cut_offs(speed, layers)}\n{name} = (\n    {FEATURES},\n    {UNITS},\n    (\n{texts}    ),\n)\n"


def train(speed: str) -> str:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    return source(speed, fit(speed))


if __name__ == "__main__":
    header = '"""The judge\'s weights and cut-offs, as `make judge` wrote them."""\n'
    WEIGHTS.write_text(header + "".join(process_map(train, ("fast", "slow"), disable=True)))
