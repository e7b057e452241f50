"""Knows a corrupt read by its bits. A median filter would do it too, but erases the impact of a fall."""

from pinocchio_firmware.scale.converter import STUCK_WORDS, WORD_MASK

FLAWS = ("all_zeros", "all_ones", "saturated", "trailing_ones", "shifted", "wild", "spike")
"""The counters that each stand for one discarded read."""

HARMLESS_BLOCKS = 0.15
"""An error as small as this changes no verdict."""
SURPRISE_BLOCKS = 0.4
IMPACT_BLOCKS = 70
"""While the load moves, a smaller jump may be a real impact, even if it looks shifted."""
WILD_BLOCKS = 120
"""More than any finger or falling nose adds from one read to the next."""
MOST_IN_A_ROW = 2
"""Corrupt reads come singly or in pairs, so a third that agrees with them is the load itself."""
NEVER_BY_CHANCE = 0xFFFF


class Sieve:
    """Passes each read that the cell can have given, and names the flaw in any other."""

    def __init__(self, block_counts: float) -> None:
        self.last: int | None = None
        """The latest read that passed."""
        self._block_counts = block_counts
        self._harmless = HARMLESS_BLOCKS * block_counts
        self._surprise = SURPRISE_BLOCKS * block_counts
        self._impact = IMPACT_BLOCKS * block_counts
        # A run of n ones is wrong by under 2**n counts, and ends one good read in 2**n.
        self._ones = (1 << min(max(int(self._harmless).bit_length(), 8), 12)) - 1
        self._step = 0
        self._refused = 0
        self._last_refused = 0

    def resume(self, counts: int) -> None:
        """Carry on from a read at rest, which needed no sieving."""
        self.last, self._step, self._refused = counts, 0, 0

    def flaw(self, counts: int) -> str | None:
        last = counts if self.last is None else self.last
        jump = counts - last
        flaw = None
        if counts in STUCK_WORDS:
            if self.last is None or abs(jump) > self._harmless or counts not in (0, -1):
                return STUCK_WORDS[counts]
        elif counts & self._ones == self._ones and self._ones_matter(counts, abs(jump)):
            flaw = "trailing_ones"
        elif abs(jump) > (self._surprise if abs(self._step) < self._harmless else self._impact):
            flaw = self._jump_flaw(last, counts)
        if flaw and not self._persists(counts):
            return flaw
        self.last, self._step, self._refused = counts, jump, 0
        return None

    def pardons(self, doubted: int, following: int) -> bool:
        """Whether a read that looked shifted was an impact after all: corruption leaves no wake."""
        if self.last is None or abs(doubted - self.last) > self._impact:
            return False
        wake = self._surprise < abs(following - self.last) < self._impact
        if not wake or following in STUCK_WORDS or following & self._ones == self._ones:
            return False
        if abs(following - doubted) < self._harmless / 3:
            return False  # The same corruption twice.
        self.last, self._step, self._refused = doubted, doubted - self.last, 0
        return True

    def _ones_matter(self, counts: int, jump: int) -> bool:
        """A load that jumped much further than the ones can explain has really jumped, or is wild."""
        reach = counts ^ (counts + 1)
        return self._harmless < jump < 2 * reach

    def _jump_flaw(self, last: int, counts: int) -> str | None:
        """A lost or extra clock pulse shifts the whole word, whatever then fills the bits left empty."""
        jump = abs(counts - last)
        slack = 2 * abs(self._step) + self._harmless
        close = jump / 20
        word, expected = counts & WORD_MASK, last & WORD_MASK
        if abs(counts - 2 * last) < min(slack, close):
            return "shifted"
        for bits in (1, 2, 3):
            miss = abs((word & WORD_MASK >> bits) - (expected >> bits))
            if miss < close and miss * (1 << bits) < slack:
                return "shifted"
        return "wild" if jump > WILD_BLOCKS * self._block_counts else None

    def _persists(self, counts: int) -> bool:
        agrees = abs(counts - self._last_refused) < WILD_BLOCKS / 10 * self._block_counts
        self._refused = self._refused + 1 if agrees else 1
        self._last_refused = counts
        return self._refused > MOST_IN_A_ROW and counts & NEVER_BY_CHANCE != NEVER_BY_CHANCE
