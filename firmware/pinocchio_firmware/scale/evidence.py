"""Describes a fall in terms that an owner can check on a plot. It decides nothing."""

from itertools import takewhile
from math import ceil
from typing import NamedTuple

LANDING_S = 0.15
"""A landing is looked for this far either side of where the judge's score rose."""
FELT_BLOCKS = 0.5


class Evidence(NamedTuple):
    ago_s: float
    """How long before the last load the blocks began to fall."""
    story: str
    figures: dict[str, float]


def describe(loads: list[float], period_s: float, reads_since_rise: int) -> Evidence:
    """`loads` are evenly spaced, in block weights above the last rest."""
    reach = ceil(LANDING_S / period_s) + 1
    end = min(len(loads), max(2, len(loads) - reads_since_rise + reach))
    near = range(max(1, end - 2 * reach), end)
    rises = {at: loads[at] - loads[at - 1] for at in near}
    steepest = max(rises.values(), default=0)
    # The head rings on after a blow, so the first steep rise is the landing.
    landing = next((at for at in near if rises[at] > max(steepest / 3, FELT_BLOCKS)), end)

    before = loads[max(0, landing - reach) : landing]
    floor = min(before)
    lowest = landing - len(before) + before.index(floor)
    # Where nothing of the standing nose is missing, it is the new block that went.
    missing = -floor if floor < -FELT_BLOCKS else max(0.0, 1 - floor)
    began = lowest - _count_below(loads[:lowest][::-1], floor + missing / 2)
    ago_s = (len(loads) - began) * period_s
    if landing == end:
        return Evidence(
            ago_s, "Weight left as it does in a fall, with no landing felt", {"missing_blocks": missing}
        )
    blow = loads[landing : landing + reach]
    impact = max(blow) - floor
    width = _count_below([-load for load in blow[blow.index(max(blow)) :]], -floor - impact / 2)
    width += sum(load > floor + impact / 2 for load in blow[: blow.index(max(blow))])
    figures = {
        "flight_ms": 1000 * period_s * (landing - began),
        "missing_blocks": missing,
        "impact_blocks": impact,
        "impact_ms": 1000 * period_s * width,
    }
    return Evidence(ago_s, "Weight went missing, and a jolt followed as of blocks landing", figures)


def _count_below(loads: list[float], level: float) -> int:
    return sum(1 for _ in takewhile(level.__gt__, loads))
