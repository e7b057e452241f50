"""Raw edges to presses and releases.

A press is taken on its leading edge and keeps that edge's timestamp, so a switch that bounces for longer
loses nothing in a race. A release is taken once the line is quiet, so chatter never breaks a hold.
"""

from collections import deque
from collections.abc import Collection, Iterator
from math import inf
from typing import Literal, NamedTuple

from pinocchio_firmware.engine.timing import passed, within
from pinocchio_firmware.input.controls import Button, Edge

CONFIRM_S = 0.010
"""The kernel reads an edge's level a little late, so a press may first arrive as a release. Such an edge
starts a press if the line reads pressed within this time, and is a glitch otherwise."""

QUIET_S = 0.030
"""Longer than any bounce, and than the time for which an edge can be on its way."""


class Change(NamedTuple):
    button: Button
    kind: Literal["press", "earlier", "release"]
    """`earlier` moves the present press back in time: its first edge was delivered after a later one."""
    t: float


class _Contact:
    def __init__(self, button: Button, down: bool = False) -> None:
        self.button = button
        self.down = down
        self.reads_down = down
        self.pressed_at = self.released_at = -inf
        self.first_down = -inf
        self.burst_began = self.newest = -inf
        self.stamps: deque[float] = deque(maxlen=64)

    @property
    def letting_go(self) -> bool:
        """Reads released after a steady press, rather than in the bounce of that press."""
        return self.down and not self.reads_down and passed(QUIET_S, self.first_down, self.burst_began)

    def edge(self, down: bool, t: float) -> Change | None:
        if t <= self.released_at:
            return None
        self.burst_began = t if passed(QUIET_S, self.newest, t) else min(t, self.burst_began)
        if t >= self.newest:
            self.newest, self.reads_down = t, down
        self.stamps.append(t)
        if down:
            self.first_down = min(self.first_down, t) if self.down else t
        elif not self.down:
            return None
        leading = min([stamp for stamp in self.stamps if within(CONFIRM_S, stamp, self.first_down)] or [inf])
        if not self.down:
            self.down, self.pressed_at = True, leading
            return Change(self.button, "press", leading)
        if leading < self.pressed_at:
            self.pressed_at = leading
            return Change(self.button, "earlier", leading)
        return None

    def settle(self, down: bool) -> Change | None:
        self.reads_down = down
        if down == self.down:
            return None
        if down:
            return self.edge(True, self.newest)
        self.down, self.released_at = False, self.newest
        self.stamps.clear()
        return Change(self.button, "release", max(self.burst_began, self.pressed_at))


class Debouncer:
    def __init__(self, held: Collection[Button] = ()) -> None:
        """Buttons that are `held` from the start give no press."""
        self._contacts = {button: _Contact(button, down=True) for button in held}
        self._quiet_at: dict[Button, float] = {}

    @property
    def due(self) -> float:
        """When `settle` is next needed."""
        return min(self._quiet_at.values(), default=inf)

    def edge(self, edge: Edge, now: float) -> Iterator[Change]:
        button = edge.button
        if (contact := self._contacts.get(button)) is None:
            contact = self._contacts[button] = _Contact(button)
        if button in self._quiet_at and passed(QUIET_S, contact.newest, edge.t):
            yield from self._settle(button, contact.reads_down)  # the loop was too busy to do it on time
        change = contact.edge(edge.down, edge.t)
        self._quiet_at[button] = now + QUIET_S if contact.down else contact.newest + CONFIRM_S
        if change is None:
            return
        if change.kind == "press":
            # Keep the order in which things happened: `undo` let go, then a seat pressed, is no chord.
            for other in [other for other in self._quiet_at if self._contacts[other].letting_go]:
                yield from self._settle(other, False)
        yield change

    def settle(self, held: Collection[Button], now: float) -> Iterator[Change]:
        """Close the bursts that have gone quiet. The lines have the last word, in case an edge was lost."""
        for button in [button for button, quiet_at in self._quiet_at.items() if quiet_at <= now]:
            yield from self._settle(button, button in held)

    def _settle(self, button: Button, down: bool) -> Iterator[Change]:
        del self._quiet_at[button]
        if change := self._contacts[button].settle(down):
            yield change
