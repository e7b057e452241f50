"""Each player's figures over many games."""

from msgspec import Struct

from pinocchio_services.storage.history.games import LABELS, GameSummary

MOST_PLAYERS = 1000
"""A café sees new names for ever, so those who have been away longest make room."""


class PlayerTotals(Struct, frozen=True):
    name: str
    """As it was last spelt, or "Seat 3" for all who played there unnamed."""
    games: int
    wins: int
    losses: int
    figures: dict[str, int]
    """Every one of `LABELS`."""


def add_game(totals: dict[str, PlayerTotals], game: GameSummary) -> None:
    for player in game.players:
        key = " ".join(player.label.casefold().split())
        before = totals.pop(key, None) or PlayerTotals(player.label, 0, 0, 0, dict.fromkeys(LABELS, 0))
        totals[key] = PlayerTotals(
            name=player.label,
            games=before.games + 1,
            wins=before.wins + (player.result == "won"),
            losses=before.losses + (player.result == "lost"),
            figures={name: count + player.figures.get(name, 0) for name, count in before.figures.items()},
        )
    while len(totals) > MOST_PLAYERS:
        del totals[next(iter(totals))]
