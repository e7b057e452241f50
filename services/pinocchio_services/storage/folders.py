"""Where the board keeps its files, and how it writes one so that a power cut cannot tear it."""

import os
from pathlib import Path

INSTALLED_CONFIG = Path("/etc/pinocchio/board.toml")
INSTALLED_DATA = Path("/var/lib/pinocchio")


def default_config() -> Path | None:
    return INSTALLED_CONFIG if INSTALLED_CONFIG.exists() else None


def default_data() -> Path:
    if INSTALLED_DATA.is_dir():
        return INSTALLED_DATA
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / "pinocchio"


def write_safely(path: Path, content: bytes, mode: int = 0o644) -> None:
    """Afterwards `path` holds all of the old content or all of the new, whenever the power goes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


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
