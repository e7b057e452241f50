"""A small JSON file in the data folder: it has a version, and is written without keeping anyone waiting."""

import logging
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import DecodeError, Struct, json

from pinocchio_services.storage.contents import SMALL_FILE_BYTES
from pinocchio_services.storage.folders import PRIVATE, read_small, set_aside, write_safely
from pinocchio_services.storage.saver import Saver

log = logging.getLogger(__name__)

S = TypeVar("S", bound=Struct)


class JsonFile(Generic[S]):
    def __init__(self, saver: Saver | None, name: str, kind: type[S]) -> None:
        """`kind` has a `version` that is a Literal. With no saver, nothing is kept."""
        self._saver, self._name, self._kind = saver, name, kind
        self._newest: S | None = None
        self._unread = False

    def load(self) -> S | None:
        """A file that is damaged, unreadable or from a later release is never written over."""
        if self._saver is None:
            return None
        path = self._saver.data / self._name
        try:
            try:
                self._newest = json.decode(read_small(path, SMALL_FILE_BYTES), type=self._kind)
            except (DecodeError, ValueError, RecursionError) as error:
                log.warning("%s cannot be used (%s), and is now %s", path, error, set_aside(path))
        except FileNotFoundError:
            pass
        except OSError as error:
            log.warning("%s cannot be read: %s", path, error.strerror)
            self._unread = True
        return self._newest

    def save(self, value: S) -> None:
        """Returns at once. If values come faster than the disk takes them, the newest wins."""
        if self._saver and value != self._newest:
            self._newest = value
            self._saver.save(self._name, partial(self._write, self._saver.data / self._name, value))

    def _write(self, path: Path, value: S) -> None:
        if self._unread and path.exists():
            log.warning("%s could not be read, and is now %s", path, set_aside(path))
        self._unread = False
        write_safely(path, json.format(json.encode(value)) + b"\n", PRIVATE)
