"""Where the board keeps its files, how it reads one, and how it writes one that no power cut can tear."""

import logging
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from json import detect_encoding
from pathlib import Path
from typing import IO

log = logging.getLogger(__name__)

INSTALLED_CONFIG = Path("/etc/pinocchio/board.toml")
INSTALLED_DATA = Path("/var/lib/pinocchio")
PRIVATE = 0o600


def default_config() -> Path | None:
    return INSTALLED_CONFIG if INSTALLED_CONFIG.exists() else None


def default_data() -> Path:
    if INSTALLED_DATA.is_dir():
        return INSTALLED_DATA
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "pinocchio"


def read_small(path: Path, limit_bytes: int) -> str:
    """In UTF-8, or in the UTF-16 of a Windows editor. Raises OSError, and ValueError for anything else."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise ValueError("it is not a file")
    with path.open("rb") as file:
        content = file.read(limit_bytes + 1)
    if len(content) > limit_bytes:
        raise ValueError(f"it is over the limit of {limit_bytes // 1024} KiB")
    encoding = detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        raise ValueError("it is not text in UTF-8 or UTF-16") from None
    if encoding.endswith(("-le", "-be")) and max(text) > "\xff":  # with no mark, noise can pass for UTF-16
        raise ValueError("it is not text in UTF-8 or UTF-16")
    return text


def write_safely(path: Path, content: bytes, mode: int = 0o644) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with writing_safely(path, mode) as file:
        file.write(content)


@contextmanager
def writing_safely(path: Path, mode: int) -> Iterator[IO[bytes]]:
    """Afterwards `path` holds all of the old content or all of the new, whenever the power goes."""
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.unlink(missing_ok=True)  # one that was left behind would keep its own permissions
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def make_private(path: Path) -> None:
    try:
        if (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
            path.chmod(mode & 0o700)
    except OSError as error:
        log.warning("%s holds secrets, and cannot be made private: %s", path, error.strerror)


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def set_aside(path: Path) -> Path:
    """Rename a damaged file to a name that nothing has, and return that."""
    number = 1
    while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    path.rename(aside)
    sync_folder(path.parent)
    return aside
