"""Puts a backup in place of a data folder's files, and keeps those.

`stage` unpacks and checks it beside them, and may run while a board plays. `finish` swaps the files, and
needs the folder's lock. A start calls it too, so a restore that a power cut interrupts is completed.
"""

import os
import shutil
import sqlite3
from itertools import count
from pathlib import Path
from typing import IO, TYPE_CHECKING

from pinocchio_services.errors import BadInput
from pinocchio_services.storage.contents import JOURNAL, REPLACED, SECRET, is_small_file
from pinocchio_services.storage.folders import set_aside, sync_folder

if TYPE_CHECKING:
    from pinocchio_services.storage.backup.archive import Manifest

DRAFT, STAGED = ".restore.new", ".restore"
NEW, OLD = "new", "old"


def stage(source: IO[bytes], name: Path | str, data: Path, keep_secret: bool = False) -> "Manifest":
    """Raises `BadInput`, and then nothing has changed."""
    from pinocchio_services.storage.backup.archive import unpack

    draft = data / DRAFT
    try:
        shutil.rmtree(draft, ignore_errors=True)
        for folder in (draft, draft / NEW, draft / OLD):
            folder.mkdir(0o700)
        manifest = unpack(source, name, draft / NEW)
        if keep_secret and (data / SECRET).exists():
            shutil.copy(data / SECRET, draft / NEW)
            with (draft / NEW / SECRET).open("rb") as file:
                os.fsync(file.fileno())
        if os.geteuid() == 0:  # under sudo, the files are for the board's user
            owner = data.stat()
            for path in (*draft.rglob("*"), draft):
                os.lchown(path, owner.st_uid, owner.st_gid)
        for folder in (draft / NEW, draft):
            sync_folder(folder)
        draft.rename(data / STAGED)
        sync_folder(data)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"the backup cannot be unpacked here: {cause}", data) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return manifest


def cancel(data: Path) -> None:
    """Forget what was staged, before any `finish`."""
    (data / STAGED).rename(data / DRAFT)
    shutil.rmtree(data / DRAFT)


def next_kept(data: Path) -> Path:
    """Where the files that a restore replaces will be kept."""
    return next(path for number in count(1) if not (path := data / f"{REPLACED}{number}").exists())


def finish(data: Path) -> Path | None:
    """Returns the folder into which it has put replaced files, if any. Every step may be made again."""
    staged, kept = data / STAGED, None
    if not staged.is_dir():
        return None
    if (old := staged / OLD).is_dir():
        for path in sorted(data.iterdir()):
            if path.name in (JOURNAL, f"{JOURNAL}-journal") or is_small_file(path.name):
                _move(path, old)
        sync_folder(old)
        if any(old.iterdir()):
            kept = old.rename(next_kept(data))
        else:
            old.rmdir()
        sync_folder(staged)
        sync_folder(data)
    for path in sorted((staged / NEW).glob("*")):
        _move(path, data)
    sync_folder(data)
    shutil.rmtree(staged)
    sync_folder(data)
    return kept


def _move(path: Path, folder: Path) -> None:
    """A board may have run between two tries, and what it wrote is not written over either."""
    if (folder / path.name).exists():
        set_aside(folder / path.name)
    path.rename(folder / path.name)
