"""The scale's part of the loop: samples to the detector, and its verdicts to the referee."""

import logging
from collections.abc import Callable
from math import inf

from pinocchio_firmware.engine.referee import Referee
from pinocchio_firmware.scale.detector import STRAP_ADVICE, Detector
from pinocchio_firmware.scale.pace import FAST_HZ
from pinocchio_firmware.scale.verdicts import Calibration, Feel, Verdict
from pinocchio_hardware.devices import Scale
from pinocchio_services.errors import call_each

log = logging.getLogger(__name__)


class Weighing:
    def __init__(self, scale: Scale | None, referee: Referee) -> None:
        self.scale = scale
        self.calibration: Calibration | None = None
        self.detector: Detector | None = None
        """None until there is a calibration."""
        self.on_sample: list[Callable[[float, int], None]] = []
        self.on_verdict: list[Callable[[Verdict], None]] = []
        """Both are called on the loop, before the referee hears, and must be quick."""
        self.due = scale.due if scale else inf
        self.feel: Feel | None = None
        self._referee = referee
        self._advised = False

    def calibrate(self, calibration: Calibration, now: float, detector: Detector | None = None) -> None:
        """Start afresh, or carry on with a `detector` that has been listening to this scale already."""
        if self.scale:
            self.calibration = calibration
            self.detector = detector or Detector(calibration, now)
            self._feel(self.detector.feel, now)

    def poll(self, now: float) -> bool:
        """Whether the referee has heard anything."""
        scale, detector = self.scale, self.detector
        if scale is None:
            return False
        counts = scale.poll(now) if now >= scale.due else None
        if counts is not None and self.on_sample:
            call_each(self.on_sample, now, counts)
        if detector is None:
            self.due = scale.due
            return False
        verdicts = detector.silence(now) if counts is None else detector.feed(now, counts)
        self.due = min(scale.due, detector.due)
        if not verdicts and detector.feel is self.feel:
            return False
        for verdict in verdicts:
            self._verdict(verdict, now)
        self._feel(detector.feel, now)
        return True

    def _verdict(self, verdict: Verdict, now: float) -> None:
        call_each(self.on_verdict, verdict)
        if verdict.event != "fault":
            self._referee.play(verdict, now)

    def _feel(self, feel: Feel, now: float) -> None:
        self.feel = feel
        self._referee.feel(feel, now)
        rate_hz = self.detector and self.detector.rate_hz
        if rate_hz and rate_hz < FAST_HZ and not self._advised:
            self._advised = True
            log.warning("%s", STRAP_ADVICE)
