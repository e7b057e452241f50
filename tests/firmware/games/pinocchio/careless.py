"""A made-up family that plays as the box says and hardly minds the board. `make careless` prints how it went.

Its habits are a guess. It knows the truth about each story, and holds the board to that.
"""

import sys
from collections import Counter
from random import Random

from tests.table import Table


class Family:
    """With `false_alarms`, the scale also doubts, or calls a fall, when nothing fell. They just play on."""

    def __init__(self, seed, false_alarms=False):
        self.chance, self.false_alarms = Random(seed), false_alarms
        self.table = Table(seed=seed, flow="free")
        self.seats = sorted(self.chance.sample(range(1, 11), self.chance.randint(4, 9)))
        self.angels, self.tally = Counter(), Counter(games=1)

    def play(self):
        table, first = self.table, self.chance.randrange(len(self.seats))
        table.start(self.seats, teller=self.seats[first])
        while max(self.angels.values(), default=0) < 3:
            self._story(self.seats[(first + self.tally["stories"]) % len(self.seats)])
        table.do("wait 70")
        given = Counter(event["seat"] for event in table.all("angel_awarded"))
        self.tally.update(angels=self.angels.total(), right_angels=(given & self.angels).total())
        self.tally["wrong_angels"] = (given - self.angels).total()
        self.tally["right_endings"] = table.losers == [seat for seat in self.seats if self.angels[seat] >= 3]
        return self.tally

    def _story(self, teller):
        self.tally["stories"] += 1
        self._pause(25, 90)
        self.tally["right_lights"] += self.table.storyteller == teller
        for _ in range(2 * len(self.seats)):
            if self.table.storyteller != teller:
                self._press("next")
        self._drum(teller)
        if self._now_and_then(0.8):
            self._race([seat for seat in self.seats if seat != teller])
        self._pause(20, 50)
        for seat in self.chance.sample(self.seats, self.chance.randint(1, len(self.seats) - 1)):
            self._go(seat)
            self._pause(*((16, 35) if self._now_and_then(0.1) else (1, 8)))

    def _race(self, others):
        racers, before = self.chance.sample(others, self.chance.randint(1, 3)), len(self.table.events)
        for seat in racers:
            self.table.do(f"edge {seat} main down; wait {self.chance.uniform(0.002, 0.5):.3f}")
        self._pause(0, 4)
        self.table.do(";".join(f"edge {seat} main up" for seat in racers) + "; wait 0.2")
        self._drum(self.chance.choice(self.seats))
        won = [event["seat"] for event in self.table.events[before:] if event["event_type"] == "doll_grabbed"]
        self.tally.update(presses=1, grabs=1, right_grabs=won == racers[:1])

    def _go(self, seat):
        nose = self.table.rig.nose
        for _ in range(2 if len(self.seats) <= 6 else 1):
            if nose.height and self._now_and_then(nose.height / 25):
                self._topple(seat)
                return
            if self._now_and_then(0.1):
                nose.bump(self.table.clock())
                self._pause(1, 2)
            self.table.do("place")
            if self.false_alarms and self._now_and_then(0.3):
                self.table.scale_says(self.chance.choice(["unsure", "collapse"]))
                self._pause(21, 25)

    def _topple(self, seat):
        table = self.table
        self.angels[seat] += 1
        table.do(f"topple {self.chance.randint(1, table.rig.nose.height)}")
        self._pause(*((21, 38) if self._now_and_then(0.15) else (0, 8)))
        if not table.whose_fall:
            self._press("fell")
        if self._now_and_then(0.15):  # a helpful neighbour presses too
            other = self.chance.choice([other for other in self.seats if other != seat])
            table.do(f"edge {other} main down; wait 0.2; press {seat} main; edge {other} main up; wait 1")
            self.tally["presses"] += 1
        self._press(f"{seat} main")
        self._drum(seat)
        if table.rig.nose.height and self._now_and_then(0.3):
            table.do("clear")

    def _press(self, button):
        self.tally["presses"] += 1
        self.table.do(f"press {button}")

    def _drum(self, seat):
        if self._now_and_then(0.3):
            self.table.do(f"press {seat} main;" * self.chance.randint(1, 4))

    def _pause(self, least_s, most_s):
        self.table.do(f"wait {self.chance.uniform(least_s, most_s):.2f}")

    def _now_and_then(self, share):
        return self.chance.random() < share


if __name__ == "__main__":
    total = sum((Family(seed).play() for seed in range(100, 100 + int(sys.argv[1]))), Counter())
    print(f"Wrong Angels: {total['wrong_angels']}")
    for right, of in (("angels", "angels"), ("endings", "games"), ("lights", "stories"), ("grabs", "grabs")):
        print(f"{right.capitalize()} right: {total[f'right_{right}']} of {total[of]}")
    print(f"Presses a story: {total['presses'] / total['stories']:.2f}")
