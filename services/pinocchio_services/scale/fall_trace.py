"""The weight around the last fall, for the dashboard."""

from math import inf

from pinocchio_firmware.engine.snapshot import Snapshot
from pinocchio_services.scale.traces.writing import in_grams
from pinocchio_services.scale.weighing import Weighing

BEFORE_FELT_S, BEFORE_REPORTED_S, AFTER_S = 2.5, 6.0, 1.5


class FallTrace:
    def __init__(self, weighing: Weighing) -> None:
        self.points: list[list[float]] = []
        self.due = inf
        self._weighing = weighing
        self._fall: tuple[str | None, int] = None, 0
        self._from = 0.0

    def follow(self, snapshot: Snapshot, now: float) -> None:
        table, falls = snapshot.table, snapshot.game.falls
        before, self._fall = self._fall, (table.game_id, falls(table.state) if falls and table.state else 0)
        if self._fall != before:
            is_new = self._fall == (before[0], before[1] + 1)
            felt = any(verdict.t == now for verdict in self._weighing.verdicts)
            self._from = now - (BEFORE_FELT_S if felt else BEFORE_REPORTED_S)
            self.points, self.due = [], now + AFTER_S if is_new else inf

    def poll(self, now: float) -> None:
        samples = self._weighing.samples_after(self._from)
        self.points, self.due = in_grams(samples, self._weighing.calibration, self.due - AFTER_S), inf
