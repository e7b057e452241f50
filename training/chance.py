"""Seeded random draws."""

from math import exp, log
from random import Random


class Chance(Random):
    def scaled(self, low: float, high: float) -> float:
        """As likely to be near twice the lowest as near half the highest."""
        return exp(self.uniform(log(low), log(high)))

    def happens(self, share: float) -> bool:
        return self.random() < share

    def sign(self) -> int:
        return self.choice((-1, 1))
