"""Simulated players at some of the seats: for the demo, and to make up the numbers in a dealt game."""

from collections.abc import Callable
from math import inf
from random import Random

from pinocchio_firmware.engine.game import Plan
from pinocchio_firmware.engine.moves import Choice
from pinocchio_firmware.input.controls import Button, Edge
from pinocchio_services.runtime.board import Board
from pinocchio_services.runtime.status import Status

TAP_S = 0.12
RETRY_S = 2.2
"""If nothing has changed this long after a deed, it was refused, and the player thinks again."""
HURRY = 0.7
HURRIED_FROM_S = 1.6
"""Shorter pauses are left alone, or a press would come before its phase takes any."""


class SimulatedPlayers:
    def __init__(
        self,
        board: Board,
        chance: Random,
        push: Callable[[Button, bool], None] | None = None,
        stack: Callable[[float], None] | None = None,
    ) -> None:
        """Without `push` they press as a phone does. Without `stack` they have no hands."""
        self.due = inf
        self.hurried = False
        """With no person at the table, there is nobody who has to keep up."""
        self.on_seats: Callable[[], None] = lambda: None
        self._board = board
        self._secret = chance.getrandbits(64)
        self._push = push or self._push_remotely
        self._stack = stack
        self._seats: frozenset[int] = frozenset()
        self._plans: dict[int, tuple[float, Plan]] = {}
        self._releases: dict[Button, float] = {}
        self._seq = -1
        board.chores.append(self)
        board.on_records.append(self._make_way)
        board.on_status.append(self._think)

    @property
    def seats(self) -> frozenset[int]:
        return self._seats

    @seats.setter
    def seats(self, seats: frozenset[int]) -> None:
        self._seats = seats
        self._think(self._board.status)
        self.on_seats()

    def tap(self, button: Button, now: float) -> None:
        self._push(button, True)
        self._releases[button] = now + TAP_S
        self._set_due()

    def poll(self, now: float) -> None:
        for button in [button for button, at in self._releases.items() if at <= now]:
            del self._releases[button]
            self._push(button, False)
        for seat, (at, plan) in self._plans.items():
            if at <= now:
                self._plans[seat] = now + RETRY_S, plan._replace(after_s=inf)
                self._do(plan, now)
        self._set_due()

    def _do(self, plan: Plan, now: float) -> None:
        if isinstance(plan.deed, Button):
            self.tap(plan.deed, now)
        elif isinstance(plan.deed, Choice):
            self._board.panel.choose(plan.deed, now)
        elif self._stack:
            self._stack(now)

    def _make_way(self, _records: object) -> None:
        """A seat that has left the table is free for a person."""
        seated = self._board.referee.table.seats
        if not self._seats.issubset(seated):
            self.seats = self._seats.intersection(seated)

    def _think(self, status: Status) -> None:
        snapshot, now = status.snapshot, self._board.clock()
        before = self._plans if snapshot.seq == self._seq else {}
        self._plans, self._seq = {}, snapshot.seq
        if snapshot.table.state and not snapshot.paused:
            for seat in sorted(self._seats.intersection(snapshot.table.seats)):
                # The same chance until the next event, or a doubt that was let pass would be weighed again.
                chance = Random(f"{self._secret} {seat} {snapshot.seq}")
                if plan := snapshot.game.plan(status.view(seat), seat, chance):
                    unchanged = seat in before and before[seat][1] == plan
                    self._plans[seat] = before[seat] if unchanged else (now + self._pause_s(plan), plan)
        self._set_due()

    def _pause_s(self, plan: Plan) -> float:
        return plan.after_s * (HURRY if self.hurried and plan.after_s > HURRIED_FROM_S else 1)

    def _set_due(self) -> None:
        self.due = min([*(at for at, _ in self._plans.values()), *self._releases.values()], default=inf)

    def _push_remotely(self, button: Button, down: bool) -> None:
        now = self._board.clock()
        self._board.panel.remote(Edge(button, down, now), now)
