"""Which of a board's events the wall has passed on already."""

from array import array
from collections import deque
from zlib import crc32

RUNS_KEPT = 16
MARKS_KEPT = 1024


class Seen:
    """As runs of `seq`. One stray number cannot hide those below it.

    A board of an earlier release that is restored from a copy gives out its numbers again. So the latest
    events also leave a checksum, and another event under a known number begins a new run.
    """

    def __init__(self) -> None:
        self._runs: deque[tuple[str, range]] = deque(maxlen=RUNS_KEPT)
        self._marks = array("Q", bytes(8 * MARKS_KEPT))

    def is_new(self, stream: str, seq: int, happened: str = "") -> bool:
        """`happened` is the same in every repeat of an event."""
        number, content = crc32(f"{stream} {seq}".encode()), crc32(happened.encode())
        known_number, known_content = divmod(self._marks[seq % MARKS_KEPT], 1 << 32)
        runs = [run for known, run in self._runs if known == stream]
        if holding := next((run for run in runs if seq in run), None):
            if known_number != number or known_content == content:
                return False
            self._runs.remove((stream, holding))
            start = holding.start
        elif before := next((run for run in runs if run.stop == seq), None):
            self._runs.remove((stream, before))
            start = before.start
        else:
            start = seq
        self._runs.append((stream, range(start, seq + 1)))
        self._marks[seq % MARKS_KEPT] = number << 32 | content
        return True
