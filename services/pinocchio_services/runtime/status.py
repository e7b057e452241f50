"""All that the pages and the feed may show, at one moment."""

from msgspec import Struct

from pinocchio_firmware.engine.game import View
from pinocchio_firmware.engine.snapshot import Snapshot


class Status(Struct, frozen=True):
    """It never changes, so any thread may project it."""

    snapshot: Snapshot
    durable: bool
    scale_reason: str | None
    stuck: tuple[str, ...]
    brightness: float
    mute: bool

    def view(self, viewer: int | None = None) -> View:
        """The contract's `state`; with a viewer, that seat's own secrets too."""
        return self.snapshot.view(viewer) | {
            "durable": self.durable,
            "scale_reason": self.scale_reason,
            "stuck": list(self.stuck),
            "brightness": self.brightness,
            "mute": self.mute,
        }
