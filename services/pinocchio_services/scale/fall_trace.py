"""The last few seconds of the scale, for the live plot and for the trace of the last fall."""

from collections import deque
from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from pinocchio_firmware.engine.ledger import Record
from pinocchio_firmware.scale.verdicts import Calibration, Verdict
from pinocchio_services.runtime.board import Board

SAMPLES_KEPT = 1024
"""Nearly 13 s, at the chip's faster rate."""
BEFORE_FALL_S = {"scale": 2.5, "button": 6.0}
AFTER_FALL_S = 1.5

Samples = Sequence[tuple[float, int]]


class Fall(NamedTuple):
    seq: int
    seat: int | None
    t: float
    samples: Samples = ()
    calibration: Calibration | None = None


class Scope:
    """The loop fills it, at the cost of an append a sample. Any thread may read it."""

    def __init__(self, board: Board) -> None:
        self.on_fall: Callable[[], None] = lambda: None
        self.fall: Fall | None = None
        self._board = board
        self._samples: deque[tuple[float, int]] = deque(maxlen=SAMPLES_KEPT)
        self._verdicts: deque[Verdict] = deque(maxlen=32)
        self._falling = Fall(0, None, 0.0)
        self._cut_from, self._cut_at = 0.0, inf
        board.weighing.on_sample.append(self._sample)
        board.weighing.on_verdict.append(self._verdicts.append)
        board.on_records.append(self._note)

    def samples_after(self, t: float) -> Samples:
        return [sample for sample in self._samples.copy() if sample[0] > t]

    def verdicts_after(self, t: float) -> list[Verdict]:
        return [verdict for verdict in self._verdicts.copy() if verdict.t > t]

    def _sample(self, t: float, counts: int) -> None:
        self._samples.append((t, counts))
        if t >= self._cut_at:
            samples = [sample for sample in self.samples_after(self._cut_from) if sample[0] < self._cut_at]
            self._cut_at = inf
            if samples:  # or else the scale was silent all through the fall
                self.fall = self._falling._replace(
                    samples=samples, calibration=self._board.weighing.calibration
                )
                self.on_fall()

    def _note(self, records: Sequence[Record]) -> None:
        for event in (event for record in records for event in record.events):
            if event["event_type"] == "collapsed":
                now = self._board.clock()
                self._falling = Fall(event["seq"], event["seat"], now)
                self._cut_from, self._cut_at = now - BEFORE_FALL_S[event["source"]], now + AFTER_FALL_S
            elif event["event_type"] == "game_started" or self._falling.seq in event.get("seqs", ()):
                self.fall, self._cut_at = None, inf


def in_grams(samples: Samples, calibration: Calibration | None, origin_t: float = 0.0) -> list[list[float]]:
    """As [seconds, grams]. Where the zero is not known, the last sample stands for it."""
    if not samples or calibration is None:
        return []
    zero = samples[-1][1] if calibration.zero_counts is None else calibration.zero_counts
    gain = calibration.counts_per_gram
    return [[round(t - origin_t, 3), round((counts - zero) / gain, 1)] for t, counts in samples]
