"""The load at rest: where it lies, how it drifts, and how noisy it is. All in block weights."""

from math import exp, sqrt

REVIEW_S = 0.5
DRIFT_SHARE = 0.25
"""How much of the way to the latest mean the level moves at each review."""
NOISE_SHARE = 0.15
SLOPE_S = 1.5
"""The slope of the drift is a mean over about this long, and is trusted for this long."""
STEEPEST_S = 30.0
"""A reading that has wandered may do so again for about this long, and must still be found at rest."""
BAND_BLOCKS = (0.15, 0.45)
"""A read within five times the noise of the level is at rest, within these limits."""
STILL_BLOCKS = (0.1, 0.4)
"""A smoothed load that wanders by under four times the noise is still, within these limits."""


class Rest:
    def __init__(self) -> None:
        self.level = 0.0
        self.slope = 0.0
        """How far the level drifts in a second."""
        self._steepest = 0.0
        self.noise: float | None = None
        self.band = BAND_BLOCKS[1]
        self.still_band = STILL_BLOCKS[1]

    def settle(self, loads: list[float]) -> None:
        """Take a new level from the reads that ended a disturbance."""
        self.level = self._measure(loads)

    def review(self, loads: list[float]) -> float:
        """Follow the latest reads at rest, and return how far the level drifted."""
        drift = DRIFT_SHARE * (self._measure(loads) - self.level)
        self.level += drift
        return drift

    def note_drift(self, drift: float, seconds: float) -> None:
        self.slope += (drift - self.slope * seconds) / max(seconds, SLOPE_S)
        self._steepest = max(abs(self.slope), self._steepest * exp(-seconds / STEEPEST_S))

    def _measure(self, loads: list[float]) -> float:
        mean = sum(loads) / len(loads)
        if len(loads) > 2:
            spread = sqrt(sum([(load - mean) * (load - mean) for load in loads]) / (len(loads) - 1))
            noise = spread if self.noise is None else self.noise + NOISE_SHARE * (spread - self.noise)
            self.noise = noise
            self.band = min(max(5 * noise, BAND_BLOCKS[0]), BAND_BLOCKS[1])
            still_band = max(4 * noise, STILL_BLOCKS[0]) + SLOPE_S * self._steepest
            self.still_band = min(still_band, STILL_BLOCKS[1])
        return mean
