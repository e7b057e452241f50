"""What the HX711 can say, how fast, and what it says when it fails. No other file here knows the chip."""

from collections.abc import Iterable
from operator import sub

WORD_BITS = 24
WORD_MASK = (1 << WORD_BITS) - 1
LOWEST, HIGHEST = -(1 << WORD_BITS - 1), (1 << WORD_BITS - 1) - 1
STUCK_WORDS = {0: "all_zeros", -1: "all_ones", HIGHEST: "saturated", LOWEST: "saturated"}
OPEN_BRIDGE_SWING = (HIGHEST - LOWEST) // 16
"""With a bridge wire loose, the input floats over at least this much of the range."""

SHORTEST_PERIOD_S, LONGEST_PERIOD_S = 0.001, 0.11
FULL_HZ = 80.0
"""With the RATE pin high."""
FAST_HZ = 30.0
"""Below this, a landing is smeared into the flight before it."""

STRAP_ADVICE = (
    "The HX711 gives about 10 samples a second, too few to feel every fall: "
    "cut its RATE pin (15) from ground and tie it to DVDD (pin 16) for 80."
)
SILENT = "The HX711 has sent nothing for 1.5 s: check the DOUT wire and the module's power."
FROZEN = "Every read is the same, and a working cell always has some noise: check the DOUT and PD_SCK wires."
SWINGING = "The reads swing wildly: a bridge wire (E+, E-, A+ or A-) is probably loose."
GARBLED = "Too many reads are corrupt: check the PD_SCK and DOUT wires, and use the SPI driver."
REASONS = {
    "all_zeros": "Every read is 0: DOUT is probably shorted to ground, or the PD_SCK wire is off.",
    "all_ones": "Every read is -1: the DOUT wire is probably off, or PD_SCK is stuck high.",
    "saturated": "The HX711 is saturated: a bridge wire (E+, E-, A+ or A-) is off, or it is overloaded.",
    "trailing_ones": GARBLED,
    "shifted": GARBLED,
    "wild": SWINGING,
}
"""What it means when most reads have that flaw."""


def period_s(times: Iterable[float]) -> float | None:
    """The usual time between reads, leaving out stalls and lost reads. Real chips are 10 % off their rate."""
    listed = list(times)
    intervals = sorted(map(sub, listed[1:], listed))
    if len(intervals) < 3:
        return None
    longest = 1.5 * intervals[len(intervals) * 2 // 3]
    usual = [interval for interval in intervals if interval <= longest] if longest else intervals
    return max(sum(usual) / len(usual), SHORTEST_PERIOD_S) if any(usual) else None
