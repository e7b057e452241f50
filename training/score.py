"""`python -m training.score` prints the figures in docs/scale.md, from seeds that training never saw."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

from pinocchio_firmware.scale import adapting
from pinocchio_firmware.scale.adapting import Adaptation, Example
from pinocchio_firmware.scale.detector import Detector
from pinocchio_firmware.scale.verdicts import Verdict
from training import hands, runs, traces
from training.chance import Chance
from training.reading import Build, Trace, random_build
from training.tables import SEEN, UNSEEN

EARLY_S, LATE_S = 0.6, 2.5
"""A verdict counts from this long before the first landing, as the nose tips, until this long after."""
READINGS = 3
"""Of each rigid-body run."""
TRIES = 500

Builder = Callable[[Chance], Build]


def usual(chance: Chance, **changes: float) -> Build:
    """The recommended build: about 80 samples a second, clean reads and a stiff mount."""
    build = random_build(chance, slow=changes.get("rate_hz", 80) < 30)
    fixed = {"rate_hz": 80, "ring_hz": chance.scaled(35, 110), "corrupt_share": 0} | changes
    fixed["rate_hz"] *= chance.uniform(0.95, 1.12)
    return replace(build, filter_order=4, **fixed)


BIT_BANGED, SLOW = partial(usual, corrupt_share=0.01), partial(usual, rate_hz=10)
FALLS: dict[str, tuple[tuple[str, ...], Builder]] = {
    "A flat head": (("kit",), usual),
    "The same, bit-banged": (("kit",), BIT_BANGED),
    "The same, at 10 a second": (("kit",), SLOW),
    "The same, at 40": (("kit",), partial(usual, rate_hz=40)),
    "The same, at 320": (("kit",), partial(usual, rate_hz=300)),
    "A tall nose of slices": (("tall",), usual),
    "A soft head that rings at 22 Hz": (("soft",), partial(usual, ring_hz=22)),
    "A head little wider than the nose": (("edge",), usual),
    "A rim, a dome, a bouncy head, cubes": (("rim", "dome", "bouncy", "cubes"), usual),
    "Never seen: hexagonal blocks": (("hexagons",), usual),
    "Never seen: a head in two steps": (("terrace",), usual),
    "Never seen: a sloping head": (("slope",), usual),
    "Never seen: a mount on foam, at 8 Hz": (("kit",), partial(usual, ring_hz=8, damping=0.25)),
}
ODD_TABLE = Build(80, 4, 7, 0.3, counts_per_gram=900, block_grams=6, noise_blocks=0.03, corrupt_share=0)
"""A sloping head on foam. Training saw neither."""
OWNERS = 10


def verdicts(trace: Trace) -> list[Verdict]:
    feed = Detector(trace.calibration, trace.samples[0][0]).feed
    return [verdict for t, counts in trace.samples for verdict in feed(t, counts)]


def falls_on(kinds: tuple[str, ...]) -> list[runs.Run]:
    return [run for run in runs.load(kinds, runs.SCORING) if run.landed_s is not None]


def fall_row(name: str, kinds: tuple[str, ...], builder: Builder) -> list[str]:
    chance, falls, delays, asked = Chance(f"scoring {name}"), falls_on(kinds), [], 0
    for run in falls * READINGS:
        trace = traces.upset([run], chance, builder(chance))
        after = [(verdict.event, verdict.t - (trace.landed_s or 0)) for verdict in verdicts(trace)]
        first = {event: delay for event, delay in reversed(after) if -EARLY_S < delay < LATE_S}
        if "collapse" in first:
            delays.append(first["collapse"])
        else:
            asked += "unsure" in first
    shares = (f"{100 * count / READINGS / len(falls):.1f} %" for count in (len(delays), len(delays) + asked))
    return [name, str(len(falls)), *shares, f"{1000 * sorted(delays)[int(0.95 * len(delays))]:.0f} ms"]


def harmless_row(name: str, make: Callable[[Chance, Build], Trace]) -> list[str]:
    cells: list[str] = []
    counted = []
    for builder in (usual, BIT_BANGED, SLOW):
        chance, events = Chance(f"scoring {name} {len(cells)}"), Counter[str]()
        for _ in range(TRIES):
            trace = make(chance, builder(chance))
            found = verdicts(trace)
            events.update({verdict.event for verdict in found})
            if trace.blocks_moved:
                moves = [v.blocks if v.event == "placed" else -v.blocks for v in found if v.blocks]
                counted.append(sum(moves) == trace.blocks_moved)
        cells.append(f"{events['collapse']} ({events['unsure']})")
    return [name, *cells, f"{100 * sum(counted) / len(counted):.1f} %" if counted else ""]


def harmless_kinds() -> dict[str, Callable[[Chance, Build], Trace]]:
    stood = [run for run in runs.load(SEEN + UNSEEN, runs.SCORING) if run.landed_s is None]
    kinds: dict[str, Callable[[Chance, Build], Trace]] = {
        "A nose that rocks or hops, or a dropped block": partial(traces.upset, stood)
    }
    for handling in (*hands.ORDINARY, *hands.HARSH):
        name = ("harsh: " if handling in hands.HARSH else "") + handling.__name__.replace("_", " ")
        kinds[name.capitalize()] = partial(traces.handled, handling)
    return kinds


def odd_examples(chance: Chance, falls: list[runs.Run], harmless: int) -> list[Example]:
    made = [traces.upset([run], chance, ODD_TABLE) for run in falls]
    made += [traces.ordinary(chance, ODD_TABLE) for _ in range(harmless)]
    return [
        Example(trace.calibration, trace.samples, trace.samples[-1][0], trace.landed_s is not None, since=0)
        for trace in made
    ]


def adapting_rows() -> Iterator[list[str]]:
    """Each owner teaches the table ten falls and ten harmless moves, and is scored on all other falls."""
    chance, falls = Chance("scoring adapting"), falls_on(("slope",))
    totals = {name: Counter[tuple[bool, str]]() for name in ("As it comes", "Adapted")}
    for owner in range(OWNERS):
        start, end = 10 * owner, 10 * owner + 10
        learned = adapting.adapt(odd_examples(chance, falls[start:end], 10), Adaptation()) or Adaptation()
        others = odd_examples(chance, falls[:start] + falls[end:], 200)
        for total, adaptation in zip(totals.values(), (Adaptation(), learned), strict=True):
            total.update((example.fell, adapting.outcome(example, adaptation)) for example in others)
    columns = (True, "right"), (True, "asked"), (True, "missed"), (False, "asked"), (False, "false_collapse")
    for name, total in totals.items():
        yield [name, *(str(total[column]) for column in columns), str(200 * OWNERS)]


def print_table(heading: str, rows: Iterable[list[str]]) -> None:
    print(f"\n| {heading} |\n" + "|---" * (heading.count("|") + 1) + "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    harmless = harmless_kinds()
    with ProcessPoolExecutor() as pool:
        print_table(
            "Table | Falls | Caught | Caught or asked | Delay, p95",
            pool.map(fall_row, FALLS, *zip(*FALLS.values(), strict=True)),
        )
        print_table(
            f"In {TRIES:,} tries | 80 a second | Bit-banged | 10 a second | Counted right",
            pool.map(harmless_row, harmless, harmless.values()),
        )
    print_table(
        "The odd table | Falls caught | Asked | Missed | Needless asks | False collapses | Harmless moves",
        adapting_rows(),
    )
