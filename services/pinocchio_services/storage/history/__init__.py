"""Past games and each player's figures, worked out from the public events alone."""

from pinocchio_services.storage.history.archive import History
from pinocchio_services.storage.history.figures import LABELS
from pinocchio_services.storage.history.games import Fold, GameSummary, Player, summaries
from pinocchio_services.storage.history.totals import PlayerTotals

__all__ = ["LABELS", "Fold", "GameSummary", "History", "Player", "PlayerTotals", "summaries"]
