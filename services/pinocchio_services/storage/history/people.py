"""Who played a game, from its events. A person may leave, come back, change seat and be renamed."""

from collections import Counter
from dataclasses import dataclass, field

from pinocchio_firmware.engine.events import Stamped


def name_key(name: str) -> str:
    return " ".join(name.casefold().split())


@dataclass
class Stay:
    """One player's unbroken time at one seat."""

    seat: int
    name: str | None = None
    """The last that they had there. A name is often cleared just before its owner moves."""
    person: str | None = None
    simulated: bool = False
    counted: Counter[str] = field(default_factory=Counter)


class Roster:
    def __init__(self, seats: list[int]) -> None:
        self.seated: dict[int, Stay] = {}
        self._stays: list[Stay] = []
        self._named: Stamped = {"names": {}}
        self._seat(seats)

    def follow(self, event: Stamped) -> None:
        if event["event_type"] == "seats_changed":
            self._seat(event["seats"])
        elif event["event_type"] == "players_named":
            self._named = event
            self._seat(list(self.seated))

    def players(self) -> list[list[Stay]]:
        """The stays of each player, in the order of the seats that they last had."""
        holders = {name_key(name): int(seat) for seat, name in self._named["names"].items()}
        players: dict[object, list[Stay]] = {}
        for stay in self._stays:
            holder = holders.get(name_key(stay.name or ""), stay.seat)
            if self.seated.get(stay.seat) is stay and holder != stay.seat and holder in self.seated:
                stay.name = None  # it has gone to somebody else at the table
            players.setdefault((name_key(stay.name) if stay.name else stay.seat, stay.simulated), []).append(
                stay
            )
        return sorted(players.values(), key=lambda stays: stays[-1].seat)

    def _seat(self, seats: list[int]) -> None:
        before, self.seated = self.seated, {}
        for seat in seats:
            name, person = self._named["names"].get(str(seat)), self._named.get("people", {}).get(str(seat))
            simulated, stay = seat in self._named.get("simulated", ()), before.get(seat)
            another_phone = stay and person and stay.person not in (None, person)
            if stay is None or another_phone or (stay.simulated != simulated and stay.counted):
                self._stays.append(stay := Stay(seat))
            stay.name, stay.person, stay.simulated = name or stay.name, person or stay.person, simulated
            self.seated[seat] = stay
