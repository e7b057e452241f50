"""Reads from a game's records which of the scale's verdicts the players overruled."""

from collections import defaultdict
from collections.abc import Iterator

from pinocchio_firmware.engine.ledger import Record
from pinocchio_firmware.scale.verdicts import Verdict


class Review:
    def __init__(self) -> None:
        self._standing: dict[int, Verdict] = {}
        """By the seq of the first event that each brought."""
        self._angels: defaultdict[int, list[tuple[int, Verdict | None]]] = defaultdict(list)
        """For each seat: the seq of each Angel, and the verdict if the scale gave it."""

    def __call__(self, record: Record) -> Iterator[Verdict]:
        verdict = record.cause if isinstance(record.cause, Verdict) else None
        if verdict and record.events:
            self._standing[record.events[0]["seq"]] = verdict
        for event in record.events:
            match event:
                case {"event_type": "angel_awarded", "seat": seat}:
                    self._angels[seat].append((event["seq"], verdict))
                case {"event_type": "angel_removed", "seat": seat} if self._angels[seat]:
                    yield from filter(None, [self._angels[seat].pop()[1]])
                case {"event_type": "undone", "seqs": seqs}:
                    yield from (self._standing.pop(seq) for seq in seqs if seq in self._standing)
                    for angels in self._angels.values():
                        angels[:] = [angel for angel in angels if angel[0] not in seqs]
