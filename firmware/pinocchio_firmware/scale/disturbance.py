"""Follows the load from when it leaves its rest until it is still again. Loads are in block weights."""

from math import inf

SMOOTHING_S = 0.05
"""Enough to see through a ringing head. Falls are judged from the raw reads."""
STILL_S = 0.4
"""Longer than any block is in the air."""
ODD_STILL_S = 0.9
"""A gain that is not one block may be a steady finger, which seldom stays steady for this long."""
ONE_BLOCK_SPREAD = 0.15
"""How far a block's weight may be off, beyond what noise and drift explain."""
HAND_BLOCKS = 0.25
HAND_S = 0.15
HAND_READS = 3
"""A knock swings back sooner than `HAND_S`, and at 10 samples a second lasts under `HAND_READS`."""
JOLT_BLOCKS = 1.5
BLIP_READS = 2
WANDER_S = 0.3
WANDER_BLOCKS = 0.2
"""A load that stays this near to its own mean over `WANDER_S` is only the reading wandering."""


class Disturbance:
    """Cheap sums, kept read by read, that say when a hand has come and when the load is still."""

    def __init__(self, t: float, period_s: float, band: float, still_band: float, trend: float) -> None:
        """`trend` is the mean load over the last `WANDER_S`."""
        self.began = t
        self.period_s = period_s
        self.reads = 0
        self.touched_at: float | None = None
        self.still_since = t
        self.brisk = False
        """Whether the load has moved faster than a reading wanders."""
        self.jolted = False
        """Whether it has leapt up from one read to the next, as it does when blocks land."""
        self.strays: list[float] | None = []
        """The reads off the rest so far, while they are so few that they may all be corrupt."""
        self._band = band
        self._still_band = still_band
        self._smoothing = min(1.0, period_s / SMOOTHING_S)
        self._last = self._smooth = self._low = self._high = 0.0
        self._still_reads = 0
        self._lag_reads = int(SMOOTHING_S / period_s)
        self._pressed_since = inf
        self._pressed_reads = 0
        self._trend = trend

    def add(self, t: float, load: float) -> bool:
        """Take a load above the last rest. True once the load is still."""
        self.reads += 1
        self.jolted |= load - self._last > JOLT_BLOCKS
        self._last = load
        if self.strays is not None:
            self._watch_blip(self.strays, load)

        if self.touched_at is None:
            self._watch_hand(t, load)

        smooth = self._smooth = self._smooth + self._smoothing * (load - self._smooth)
        if not self.brisk:
            self._watch_wander(smooth)
            if not self.brisk and t - self.began >= STILL_S:
                return True
        if smooth > self._high:
            self._high = smooth
        elif smooth < self._low:
            self._low = smooth
        if self._high - self._low > self._still_band:
            self._low = self._high = smooth
            self.still_since, self._still_reads = t, 0
            return False
        self._still_reads += 1
        if self._still_reads == self._lag_reads:
            self._low = self._high = smooth  # Up to here, the smoothing was still catching up.
        if t - self.still_since < STILL_S or self._still_reads < 3:
            return False
        spread = ONE_BLOCK_SPREAD + self._still_band
        odd = smooth > spread and abs(smooth - 1) > spread
        return not odd or t - self.still_since >= ODD_STILL_S

    @property
    def was_blip(self) -> bool:
        """A read or two strayed, and the next two were back at rest as if nothing had happened."""
        return self.strays is not None and self.reads - len(self.strays) >= 2

    def _watch_blip(self, strays: list[float], load: float) -> None:
        if abs(load) >= self._band:
            strays.append(load)
            if len(strays) > BLIP_READS or len(strays) < self.reads:
                self.strays = None

    def _watch_wander(self, load: float) -> None:
        self.brisk = abs(load - self._trend) > max(WANDER_BLOCKS, self._band / 2)
        self._trend += min(0.5, self.period_s / WANDER_S) * (load - self._trend)

    def _watch_hand(self, t: float, load: float) -> None:
        if load < HAND_BLOCKS:
            self._pressed_reads = 0
            return
        if not self._pressed_reads:
            self._pressed_since = t
        self._pressed_reads += 1
        if self._pressed_reads >= HAND_READS and t - self._pressed_since >= HAND_S:
            self.touched_at = self._pressed_since
