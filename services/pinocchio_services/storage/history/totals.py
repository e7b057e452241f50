"""Each person's figures over many games."""

from collections import Counter

from msgspec import Struct, field
from msgspec.structs import replace

from pinocchio_services.storage.history.games import LABELS, GameSummary, Player
from pinocchio_services.storage.history.people import name_key

MOST_PLAYERS = 1000
"""A café sees new names for ever, so those who have been away longest make room."""


class PlayerTotals(Struct, frozen=True):
    name: str
    """As it was last spelt, or "Seat 3" for all who played there unnamed."""
    games: int
    wins: int
    losses: int
    figures: dict[str, int | None]
    """Every one of `LABELS`. None for one that none of their games could know."""


class _Tally(Struct, frozen=True):
    name: str
    person: str | None = None
    results: Counter[str | None] = field(default_factory=Counter)
    known: dict[str, int] = {}
    blank: frozenset[str] = frozenset()


class Totals:
    """A person is known by their name, and through a change of name by their phone."""

    def __init__(self, tallies: dict[str, _Tally] | None = None) -> None:
        self._tallies = dict(tallies or {})

    def copy(self) -> "Totals":
        return Totals(self._tallies)

    def add(self, game: GameSummary) -> None:
        if game.outcome == "abandoned" and not any(any(one.figures.values()) for one in game.players):
            return
        for player in (player for player in game.players if not player.simulated):
            before = self._tallies.pop(self._key(player), None) or _Tally(player.label)
            known = {
                name: before.known.get(name, 0) + n for name, n in player.figures.items() if n is not None
            }
            self._tallies[name_key(player.label)] = replace(
                before,
                name=player.label,
                person=player.person if player.name else None,
                results=before.results + Counter([player.result]),
                known=before.known | known,
                blank=before.blank.union(player.figures),
            )
        while len(self._tallies) > MOST_PLAYERS:
            del self._tallies[next(iter(self._tallies))]

    def players(self) -> list[PlayerTotals]:
        """With the most wins first."""
        players = [
            PlayerTotals(
                tally.name,
                tally.results.total(),
                tally.results["won"],
                tally.results["lost"],
                {name: tally.known.get(name, None if name in tally.blank else 0) for name in LABELS},
            )
            for tally in self._tallies.values()
        ]
        return sorted(players, key=lambda player: (-player.wins, -player.games, player.name))

    def _key(self, player: Player) -> str:
        key = name_key(player.label)
        if key in self._tallies or not (player.name and player.person):
            return key
        return next((old for old, tally in self._tallies.items() if tally.person == player.person), key)
