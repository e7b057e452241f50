"""The two ways to play: in `guided` play the board leads each step, and in `free` play it follows."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

Flow = Literal["guided", "free"]
Pace = Literal["normal", "slow"]

PATIENCE: dict[Pace, float] = {"normal": 1.0, "slow": 1.5}
"""By which free play's waits are multiplied."""

Rule = TypeVar("Rule", bound=Callable[..., Any])


def by_flow(guided: Rule, free: Rule) -> Rule:
    """One function of a game's state, from its two versions."""
    return cast(Rule, lambda state, *others: (free if state.free else guided)(state, *others))


def flow_of(rules: Struct) -> Flow | None:
    """None for a game that is played in one way only."""
    return getattr(rules, "flow", None)


def with_flow(rules: Mapping[str, Struct], flow: Flow) -> dict[str, Struct]:
    return {
        game: replace(options, flow=flow) if flow_of(options) else options for game, options in rules.items()
    }
