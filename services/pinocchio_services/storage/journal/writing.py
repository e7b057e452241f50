"""The only code that changes a journal. A commit is whole or absent, and is on the disk when it returns."""

import logging
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from pinocchio_firmware.engine.game import Game
from pinocchio_services.storage.folders import set_aside, write_safely
from pinocchio_services.storage.journal import layout
from pinocchio_services.storage.journal.backlog import Backlog
from pinocchio_services.storage.journal.checking import Found, examine
from pinocchio_services.storage.journal.layout import Damaged
from pinocchio_services.storage.journal.lock import FolderLock
from pinocchio_services.storage.journal.reading import CACHE_KIB, connect, rollback_file, telling_damage

log = logging.getLogger(__name__)

SETTINGS = (
    "journal_mode = DELETE",  # a damaged write-ahead log drops commits without a word
    "synchronous = EXTRA",  # deleting the rollback file is the commit, so the folder is synced too
    "secure_delete = ON",  # or the last game's secrets would linger in free pages
    "cell_size_check = ON",
    f"cache_size = -{CACHE_KIB}",
)


class OtherStream(Exception):
    """The journal could not be read at the start, or has been swapped. It is sound, so it is left alone."""


class Writer:
    """For one thread. After any failure it lets go of the file, and takes nothing for granted next time."""

    def __init__(self, path: Path, lock: FolderLock, found: Found, games: Mapping[str, Game[Any]]) -> None:
        self.head, self._records = found
        """The records are kept here as well, so that the game outlives a file that is lost during play."""
        self._path, self._lock, self._games = path, lock, games
        self._database: sqlite3.Connection | None = None
        self._records_on_disk = False

    def commit(self, backlog: Backlog, sent: int) -> None:
        try:
            self._commit(backlog, sent)
        except Damaged as damage:
            self._set_aside(damage)
            self._commit(backlog, sent)

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def _commit(self, backlog: Backlog, sent: int) -> None:
        sealed = bool(backlog.records) and backlog.records[0].kind == "seal"
        kept = [] if sealed else self._records
        added = [
            layout.record_row(*numbered, self._games) for numbered in enumerate(backlog.records, len(kept))
        ]
        head = replace(
            self.head,
            seq=backlog.events[-1].seq if backlog.events else self.head.seq,
            t=max(self.head.t, backlog.t or 0.0),
            records=len(kept) + len(added),
            sent=sent,
        )
        try:
            with telling_damage():
                database = self._database or self._attach()
                database.execute("BEGIN IMMEDIATE")
                if sealed or not self._records_on_disk:
                    database.execute("DELETE FROM records")
                    database.executemany("INSERT INTO records VALUES (?, ?, ?)", kept)
                database.executemany("INSERT INTO records VALUES (?, ?, ?)", added)
                # A commit that was reported as failed may have reached the disk all the same.
                database.executemany(
                    "INSERT OR REPLACE INTO events VALUES (?, ?, ?)", map(layout.event_row, backlog.events)
                )
                # Not an update, which SQLite skips if nothing changes: an empty commit must try the disk.
                database.execute("DELETE FROM head")
                database.execute("INSERT INTO head VALUES (?, ?, ?)", layout.row(0, head))
                database.execute("COMMIT")
        except BaseException:
            self.close()
            raise
        self.head, self._records, self._records_on_disk = head, kept + added, True

    def _attach(self) -> sqlite3.Connection:
        self._lock.take()
        found = examine(self._path) or self._create()
        if found.head.stream != self.head.stream:
            raise OtherStream("it holds another history than the one being played, so restart the board")
        self._records_on_disk = found.records == self._records
        self._database = connect(self._path, "rw")
        for setting in SETTINGS:
            self._database.execute(f"PRAGMA {setting}")
        return self._database

    def _create(self) -> Found:
        """The file appears whole or not at all, so a first start that is cut short leaves nothing damaged."""
        if (orphan := rollback_file(self._path)).exists():
            set_aside(orphan)  # SQLite would play it into the new file
        head = replace(self.head, records=0)  # a stream that carries on must never use a seq again
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as draft:
            draft.executescript(layout.SCHEMA)
            draft.execute("INSERT INTO head VALUES (?, ?, ?)", layout.row(0, head))
            write_safely(self._path, draft.serialize(), mode=0o600)  # records hold secrets
        return Found(head, [])

    def _set_aside(self, damage: Damaged) -> None:
        aside = set_aside(self._path)
        if rollback_file(self._path).exists() and not rollback_file(aside).exists():
            rollback_file(self._path).rename(rollback_file(aside))
        log.warning("%s is damaged (%s), and has been set aside as %s", self._path, damage, aside.name)
