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
    figures: dict[str, int | None]
    """Every one of `LABELS`. None for one that none of their games could know."""
    known: frozenset[str] = frozenset()
    """The figures to which a game has added."""


def add_game(totals: dict[str, PlayerTotals], game: GameSummary) -> None:
    for player in game.players:
        key = " ".join(player.label.casefold().split())
        before = totals.pop(key, None) or PlayerTotals(player.label, 0, 0, 0, dict.fromkeys(LABELS, 0))
        known = before.known | {name for name, count in player.figures.items() if count is not None}
        totals[key] = PlayerTotals(
            name=player.label,
            games=before.games + 1,
            wins=before.wins + (player.result == "won"),
            losses=before.losses + (player.result == "lost"),
            figures=before.figures
            | {
                name: (before.figures[name] or 0) + (count or 0) if name in known else None
                for name, count in player.figures.items()
            },
            known=known,
        )
    while len(totals) > MOST_PLAYERS:
        del totals[next(iter(totals))]
