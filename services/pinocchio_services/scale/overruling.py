"""Feeds `VerdictRecorder` from a running board, and reads from the events which verdicts the players overruled."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from math import inf
from pathlib import Path

from pinocchio_firmware.engine.events import Stamped
from pinocchio_firmware.engine.ledger import Record
from pinocchio_firmware.scale.verdicts import Verdict
from pinocchio_services.runtime.board import Board
from pinocchio_services.scale.recorder import MISSED_BEFORE_S, VerdictRecorder

FOLDER = "verdicts"

_FROM_THE_SCALE = ("block_placed", "block_removed", "collapsed", "scale_unsure")


class Overruling:
    def __init__(self, board: Board, folder: Path) -> None:
        self._board, self._folder = board, folder
        self._recorder: VerdictRecorder | None = None
        """None until the scale is calibrated."""
        self._just_given: dict[int, float] = {}
        self._standing: dict[int, float] = {}
        """Both hold a verdict's time, by the seq of the first event that it brings."""
        self._angels: defaultdict[int, list[tuple[int, float | None]]] = defaultdict(list)
        """For each seat: the seq of each Angel, and the time of the verdict if the scale gave it."""
        self._fall_felt_at = -inf
        board.weighing.on_sample.append(self._sample)
        board.weighing.on_verdict.append(self._verdict)
        board.on_records.append(self._read)

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()

    def _sample(self, t: float, counts: int) -> None:
        if calibration := self._board.weighing.calibration:
            self._recorder = self._recorder or VerdictRecorder(self._folder, calibration, self._zero_counts)
            self._recorder.calibration = calibration
            self._recorder.sample(t, counts)

    def _zero_counts(self) -> float | None:
        detector = self._board.weighing.detector
        return detector.zero_counts if detector else None

    def _verdict(self, verdict: Verdict) -> None:
        self._just_given[self._board.referee.ledger.seq + 1] = verdict.t
        if verdict.event in ("collapse", "unsure"):
            self._fall_felt_at = verdict.t
        if self._recorder:
            self._recorder.verdict(verdict)

    def _read(self, records: Sequence[Record]) -> None:
        for record in records:
            if record.kind == "seal":
                self._standing.clear()
                self._angels.clear()
            verdict_t = self._verdict_behind(record.events[0]) if record.events else None
            if verdict_t is not None:
                self._standing[record.events[0]["seq"]] = verdict_t
            for event in record.events:
                self._follow(event, verdict_t)
        self._just_given.clear()

    def _verdict_behind(self, event: Stamped) -> float | None:
        """A verdict that the rules ignored leaves its seq to whatever happens next."""
        scales = event["event_type"] in _FROM_THE_SCALE and event.get("source") != "button"
        return self._just_given.get(event["seq"]) if scales else None

    def _follow(self, event: Stamped, verdict_t: float | None) -> None:
        match event:
            case {"event_type": "angel_awarded", "seat": seat}:
                self._angels[seat].append((event["seq"], verdict_t))
            case {"event_type": "angel_removed", "seat": seat} if self._angels[seat]:
                self._overrule(self._angels[seat].pop()[1])
            case {"event_type": "undone", "seqs": seqs}:
                for seq in seqs:
                    self._overrule(self._standing.pop(seq, None))
                for angels in self._angels.values():
                    angels[:] = [angel for angel in angels if angel[0] not in seqs]
            case {"event_type": "collapsed", "source": "button"}:
                now, working = self._board.clock(), self._board.status.snapshot.scale == "ok"
                if self._recorder and working and now - self._fall_felt_at > MISSED_BEFORE_S:
                    self._recorder.missed(now)

    def _overrule(self, verdict_t: float | None) -> None:
        if self._recorder and verdict_t is not None:
            self._recorder.overruled(verdict_t)


@contextmanager
def keeping_verdicts(board: Board, data: Path) -> Iterator[None]:
    with closing(Overruling(board, data / FOLDER)):
        yield
