"""A small JSON file in the data folder: it has a version, and is written without keeping anyone waiting."""

import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import DecodeError, Struct, json

from pinocchio_services.storage.folders import set_aside, write_safely

log = logging.getLogger(__name__)

S = TypeVar("S", bound=Struct)


class JsonFile(Generic[S]):
    def __init__(self, data: Path | None, name: str, kind: type[S]) -> None:
        """`kind` has a `version` that is a Literal. With no data folder, nothing is kept."""
        self._path = data and data / name
        self._kind = kind
        self._writer = ThreadPoolExecutor(1, name)
        self._newest: S | None = None
        self._failing = False

    def load(self) -> S | None:
        """A file that is damaged, or from a later release, is set aside rather than written over."""
        if self._path is None:
            return None
        try:
            try:
                self._newest = json.decode(self._path.read_bytes(), type=self._kind)
            except (DecodeError, UnicodeError, RecursionError) as error:
                log.warning("%s cannot be used (%s), and is now %s", self._path, error, set_aside(self._path))
        except FileNotFoundError:
            pass
        except OSError as error:
            log.warning("%s cannot be read: %s", self._path, error.strerror)
        return self._newest

    def save(self, value: S) -> None:
        """Returns at once. If values come faster than the disk takes them, the newest wins."""
        if self._path and (value != self._newest or self._failing):
            self._newest = value
            self._writer.submit(self._write, self._path, value)

    def close(self) -> None:
        if self._failing and self._newest:
            self.save(self._newest)
        self._writer.shutdown()

    def _write(self, path: Path, value: S) -> None:
        if value is not self._newest:
            return
        try:
            write_safely(path, json.format(json.encode(value)) + b"\n", mode=0o600)
        except OSError as error:
            if not self._failing:
                log.warning("%s cannot be written, so a restart will forget it: %s", path, error.strerror)
            self._failing = True
        else:
            self._failing = False
