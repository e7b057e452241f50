"""What the host's page and the command topic can ask for. Each runs on the loop, or raises `Refused`."""

from math import inf

from pinocchio_firmware.engine.moves import Correction, Hold, Move, Press
from pinocchio_firmware.engine.referee import ABANDON_S
from pinocchio_firmware.input.controls import FELL, NEXT, UNDO
from pinocchio_services.errors import Refused
from pinocchio_services.runtime.board import Board


def undo(board: Board, now: float) -> None:
    _play(
        board,
        Press(UNDO, held_s=inf),
        now,
        "there is nothing to undo: it stops at a game's start, and where a secret was shown",
    )


def fall(board: Board, now: float) -> None:
    if board.referee.phase == "lobby" or not board.referee.game.falls:
        raise Refused("no game with a nose is being played")
    _play(board, Press(FELL), now, "the game is over")


def abandon(board: Board, now: float) -> None:
    if board.referee.phase == "over":
        raise Refused("the game is over")
    _play(board, Hold(NEXT, ABANDON_S), now, "no game is being played")


def correct(board: Board, seat: int, change: int, now: float) -> None:
    """Give (+1) or take away (-1) an Angel."""
    _play(board, Correction(seat, change), now, f"seat {seat} has no Angels to change that way")


def _play(board: Board, move: Move, now: float, otherwise: str) -> None:
    if not board.panel.play(move, now):
        raise Refused("the game is paused until `next` is pressed" if board.referee.paused else otherwise)
