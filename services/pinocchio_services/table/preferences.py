"""What the host has chosen while the board ran: names, rules, brightness and sound, kept for the next start.

Each choice is stored with the setting that it overrode. If the settings file now says something else, the
owner has changed it since, and the file wins.
"""

import logging
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, ValidationError, convert
from msgspec.structs import asdict

from pinocchio_services.errors import Refused
from pinocchio_services.runtime.board import Board
from pinocchio_services.runtime.status import Status
from pinocchio_services.settings.model import rules_by_game
from pinocchio_services.storage.json_file import JsonFile

log = logging.getLogger(__name__)

FILE = "choices.json"
LONGEST_NAME = 24
TEXT_DIRECTION = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


class Override(Struct, frozen=True):
    value: Any
    instead_of: Any


class Stored(Struct, frozen=True):
    version: Literal[1] = 1
    names: dict[int, Annotated[str, Meta(max_length=LONGEST_NAME)]] = {}
    settings: dict[str, Override] = {}
    """By the dotted name that each has in the settings file."""


class _Levels(Struct):
    brightness: Annotated[float, Meta(ge=0, le=1)]
    mute: bool


class Choices:
    """For the loop only."""

    def __init__(self, board: Board, data: Path | None) -> None:
        self._board = board
        self._file = JsonFile(data, FILE, Stored)
        settings = board.settings
        rules = rules_by_game(settings.rules, list(board.referee.games.values()))
        self._in_file = _flat(settings.brightness, settings.mute, rules)
        self._names: Mapping[int, str] = {}
        self._levels = settings.brightness, settings.mute
        self._stored = self._file.load() or Stored()
        self._restore(self._stored)
        self._keep()
        board.on_status.append(self._watch)

    def name(self, seat: int, text: str, now: float) -> None:
        """An empty name takes the name away."""
        name = tidy_name(text)
        if len(name) > LONGEST_NAME:
            raise Refused(f"a name has {LONGEST_NAME} characters at most")
        for other, taken in self._names.items():
            if other != seat and taken.casefold() == name.casefold():  # history would take them for one
                raise Refused(f"seat {other} is called {taken} already")
        self._set_names({**self._names, seat: name}, now)
        self._keep()

    def set_rules(self, options: Mapping[str, object]) -> None:
        """For the next game. A game under way keeps the rules with which it began."""
        referee = self._board.referee
        present = {key: value for rules in referee.rules.values() for key, value in asdict(rules).items()}
        if unknown := options.keys() - present.keys():
            raise Refused(f"no game has a rule called {min(unknown)}")
        try:
            referee.rules = rules_by_game(present | dict(options), list(referee.games.values()))
        except ValidationError as error:
            raise Refused(str(error)) from None
        self._keep()

    def close(self) -> None:
        self._board.on_status.remove(self._watch)
        self._file.close()

    def _set_names(self, names: Mapping[int, str], now: float) -> None:
        seats = self._board.settings.wiring.seats
        self._names = {seat: names[seat] for seat in seats if names.get(seat)}
        self._board.referee.name(self._names, now)

    def _restore(self, stored: Stored) -> None:
        board = self._board
        self._set_names(stored.names, board.clock())
        chosen = self._in_file | {
            key: override.value
            for key, override in stored.settings.items()
            if key in self._in_file and override.instead_of == self._in_file[key]
        }
        options = {key.removeprefix("rules."): value for key, value in chosen.items() if "." in key}
        try:
            levels = convert(chosen, _Levels)
            board.brightness, board.mute = levels.brightness, levels.mute
            board.referee.rules = rules_by_game(options, list(board.referee.games.values()))
        except ValidationError as error:
            log.warning("The host's choices no longer fit the settings, which are used instead: %s", error)

    def _watch(self, status: Status) -> None:
        """Whoever changes these, the page or a command over MQTT, they are kept."""
        if (status.brightness, status.mute) != self._levels:
            self._keep()

    def _keep(self) -> None:
        board = self._board
        self._levels = board.brightness, board.mute
        overrides = {
            key: Override(value, self._in_file[key])
            for key, value in _flat(board.brightness, board.mute, board.referee.rules).items()
            if value != self._in_file[key]
        }
        if (stored := Stored(names=dict(self._names), settings=overrides)) != self._stored:
            self._stored = stored
            self._file.save(stored)


@contextmanager
def remembering(board: Board, data: Path | None) -> Iterator[Choices]:
    with closing(Choices(board, data)) as choices:
        yield choices


def tidy_name(text: str) -> str:
    """One line, with nothing that could steer a terminal or turn the words around it back to front."""
    steers = {one for one in text if unicodedata.category(one) == "Cc"} | TEXT_DIRECTION
    plain = "".join(" " if one in steers else one for one in text)
    return unicodedata.normalize("NFC", " ".join(plain.split()))


def _flat(brightness: float, mute: bool, rules: Mapping[str, Struct]) -> dict[str, Any]:
    options = {f"rules.{key}": value for game in rules.values() for key, value in asdict(game).items()}
    return {"brightness": brightness, "mute": mute, **options}
