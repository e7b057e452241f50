"""The games on the board, in the order in which `fell` steps through them in the lobby."""

from typing import Any

from pinocchio_firmware.engine.game import Game
from pinocchio_firmware.games.master_bluff import MASTER_BLUFF
from pinocchio_firmware.games.pinocchio import PINOCCHIO

GAMES: list[Game[Any]] = [PINOCCHIO, MASTER_BLUFF]
