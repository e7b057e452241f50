"""As much of a trace as a plot can show, kept in constant memory."""

from collections import deque
from collections.abc import Mapping, Sequence
from operator import itemgetter

from pinocchio_firmware.scale.verdicts import Verdict

OUTLINE_POINTS = 8000
MOST_VERDICTS = 2000
MOST_CLOSE_UPS = 3
CLOSE_UP_S = (0.9, 0.7)
"""How far a close-up reaches before the blocks began to fall, and after the verdict."""
RECENT_READS = 400

Point = tuple[float, float]
"""Seconds and grams."""


class Sketch:
    def __init__(self, name: str, notes: Mapping[str, str], block_grams: float) -> None:
        self.name = name
        self.notes = notes
        self.block_grams = block_grams
        self.verdicts: list[Verdict] = []
        self.close_ups: deque[tuple[Verdict, list[Point]]] = deque(maxlen=MOST_CLOSE_UPS)
        """Every read around the latest falls and questions."""
        self._outline: list[Point] = []
        self._pending: list[Point] = []
        self._reads_per_pair = 2
        self._recent: deque[Point] = deque(maxlen=RECENT_READS)

    @property
    def outline(self) -> list[Point]:
        """The whole trace, thinned to its peaks and troughs so that no impact is lost."""
        return self._outline + self._pending

    def add(self, t: float, grams: float, verdicts: Sequence[Verdict]) -> None:
        point = t, grams
        self._recent.append(point)
        self._thin(point)
        for verdict, points in self.close_ups:
            if t < verdict.t + CLOSE_UP_S[1] and len(points) < 2 * RECENT_READS:
                points.append(point)
        for verdict in verdicts:
            if len(self.verdicts) < MOST_VERDICTS:
                self.verdicts.append(verdict)
            if verdict.event in ("collapse", "unsure"):
                since = verdict.at - CLOSE_UP_S[0]
                self.close_ups.append((verdict, [point for point in self._recent if point[0] >= since]))

    def _thin(self, point: Point) -> None:
        self._pending.append(point)
        if len(self._pending) >= self._reads_per_pair:
            self._outline += _extremes(self._pending)
            self._pending = []
        if len(self._outline) >= OUTLINE_POINTS:
            fours = (self._outline[at : at + 4] for at in range(0, len(self._outline), 4))
            self._outline = [point for four in fours for point in _extremes(four)]
            self._reads_per_pair *= 2


def _extremes(points: list[Point]) -> list[Point]:
    return sorted((min(points, key=itemgetter(1)), max(points, key=itemgetter(1))))
