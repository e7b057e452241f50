"""Which subject cards the pages show: none, an uploaded deck, the one in the settings, or the board's own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from pinocchio_firmware.engine.game import View
from pinocchio_services.storage.json_file import JsonFile
from pinocchio_services.table.deck_file import Subject, built_in, drawn, load_deck

FILE = "subjects.json"


class Upload(Struct, frozen=True):
    cards: Annotated[tuple[Subject, ...], Meta(min_length=1)]
    instead_of: str | None
    """What `web.deck` was. If the owner changes that later, it wins."""


class Stored(Struct, frozen=True):
    version: Literal[1] = 1
    shown: bool = True
    upload: Upload | None = None


class SubjectCards:
    """For the web thread."""

    def __init__(self, data: Path | None, deck_setting: str | None) -> None:
        """Raises `BadInput`."""
        self._setting = deck_setting
        self._usual = load_deck(Path(deck_setting)) if deck_setting else built_in()
        self._file = JsonFile(data, FILE, Stored)
        self._stored = self._file.load() or Stored()
        if self._stored.upload and self._stored.upload.instead_of != deck_setting:
            self.use(None)

    @property
    def deck(self) -> Sequence[Subject]:
        return self._stored.upload.cards if self._stored.upload else self._usual

    def describe(self) -> View:
        source = "upload" if self._stored.upload else "settings" if self._setting else "built_in"
        return {"shown": self._stored.shown, "cards": len(self.deck), "source": source}

    def card(self, view: View) -> Subject | None:
        """The teller's, in a game that has one."""
        if not (self._stored.shown and view.get("storyteller") and view["game_id"]):
            return None
        return drawn(self.deck, view["game_id"], view["story_number"])

    def show(self, shown: bool) -> None:
        self._keep(replace(self._stored, shown=shown))

    def use(self, cards: tuple[Subject, ...] | None) -> None:
        """None goes back to the usual deck."""
        self._keep(replace(self._stored, upload=Upload(cards, self._setting) if cards else None))

    def close(self) -> None:
        self._file.close()

    def _keep(self, stored: Stored) -> None:
        self._stored = stored
        self._file.save(stored)
