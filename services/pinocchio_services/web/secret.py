"""The host's secret: made on the first start, and kept where only the board's own user can read it."""

import logging
import secrets
from hmac import compare_digest
from pathlib import Path
from urllib.parse import quote

from pinocchio_services.http.guards import RateLimits
from pinocchio_services.storage.folders import set_aside, write_safely

log = logging.getLogger(__name__)

FILE = "host-secret"
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
"""It gets typed on a phone, so it has no letter that looks like a digit."""
SHORTEST = 12
WRONG_TRIES = 10
"""A minute, from one address."""


def host_secret(data: Path | None) -> str:
    """An owner may write a secret of their own in the file, or delete it to get a new one."""
    fresh = "-".join("".join(secrets.choice(ALPHABET) for _ in range(4)) for _ in range(4))
    if data is None:
        return fresh
    path = data / FILE
    try:
        if path.exists():
            kept = path.read_text("utf-8-sig", errors="replace").strip()
            if len(_plain(kept)) >= SHORTEST:
                return kept
            log.warning("A secret needs %d characters, so the old file is now %s", SHORTEST, set_aside(path))
        write_safely(path, f"{fresh}\n".encode(), mode=0o600)
    except OSError as error:
        log.warning("The host's page stays locked, as %s cannot be used: %s", path, error.strerror)
    return fresh


class Lock:
    def __init__(self, secret: str) -> None:
        self.for_link = quote(secret)
        self._secret = _plain(secret)
        self._tries = RateLimits(WRONG_TRIES / 60, WRONG_TRIES)

    def opens(self, offered: str, address: str | None) -> bool:
        """An address that has used up its wrong tries is refused, whatever it offers."""
        tries = self._tries.of(address)
        if not offered or tries.spent:
            return False
        if compare_digest(self._secret, _plain(offered)):
            return True
        tries.take()
        return False


def _plain(text: str) -> bytes:
    return "".join(text.casefold().replace("-", " ").split()).encode(errors="replace")
