"""The owner's lesson, as a state machine that never waits. The terminal and the host's page share it.

Give it every sample with `feed`, show `prompt`, and call `confirm` when the owner has done what that asks.
"""

from collections import deque
from typing import Literal, NamedTuple

from msgspec.structs import replace

from pinocchio_firmware.scale.adapting import Example
from pinocchio_firmware.scale.detector import Detector
from pinocchio_firmware.scale.verdicts import Calibration

SETTLE_S = 1.5
MOST_SAMPLES = 20_000
FELT_BLOCKS = 0.3

Deed = Literal["topple", "stack", "bump", "lean", "lift"]


class Task(NamedTuple):
    deed: Deed
    blocks: int
    prompt: str


TASKS = (
    Task(
        "stack",
        4,
        "Clear the head, and stack four blocks as clumsily as a child would, but so that they stand.",
    ),
    Task("bump", 4, "Knock the table and lean on it, so that the nose wobbles but stands."),
    Task("lean", 4, "Steady the top block with a finger, wiggle it, and let go."),
    Task("topple", 4, "Nudge the nose until it falls."),
    Task("topple", 2, "Stack two blocks, and let the top one slip off."),
    Task("topple", 6, "Stack six blocks, and knock the whole nose over."),
    Task("topple", 3, "Stack three blocks, and make them fall on to the head."),
    Task("topple", 5, "Stack five blocks, and make them fall away from the head."),
    Task("stack", 5, "Clear the head, and stack five blocks quickly, pressing each one down."),
    Task("lift", 5, "Lift the top block off, and put it back."),
    Task("topple", 5, "Make only the top two blocks fall."),
    Task("topple", 8, "Stack until the nose falls by itself."),
    Task("topple", 4, "Stack four blocks, and topple them while you put on a fifth."),
    Task("topple", 3, "Stack three blocks, and jolt the table until they fall."),
    Task("topple", 7, "Stack a tall, crooked nose, and let it fall as you let go."),
    Task("lift", 4, "Stack four blocks, and then take them all off by hand."),
)


class Lesson:
    def __init__(self, calibration: Calibration, now: float) -> None:
        self.examples: list[Example] = []
        self.refusal: str | None = None
        """Why the last step was not taken."""
        self._calibration = calibration
        self._detector = Detector(calibration, now)
        self._samples: deque[tuple[float, int]] = deque(maxlen=MOST_SAMPLES)
        self._cut_at: float | None = None

    @property
    def task(self) -> Task | None:
        """None once all are done."""
        return TASKS[len(self.examples)] if len(self.examples) < len(TASKS) else None

    @property
    def settling(self) -> bool:
        return self._cut_at is not None

    @property
    def prompt(self) -> str:
        return f"{len(self.examples) + 1} of {len(TASKS)}: {self.task.prompt}" if self.task else ""

    def feed(self, t: float, counts: int) -> None:
        self._detector.feed(t, counts)
        self._samples.append((t, counts))

    def confirm(self, now: float) -> None:
        if self.task and not self.settling:
            self._cut_at = now + SETTLE_S

    def again(self) -> None:
        """Something else happened than was asked for, so the step starts afresh."""
        self._samples.clear()
        self._cut_at = self.refusal = None

    def poll(self, now: float) -> None:
        if self._cut_at is None or now < self._cut_at or self.task is None:
            return
        self._detector.silence(now)
        samples, fell = list(self._samples), self.task.deed == "topple"
        self.again()
        calibration = replace(self._calibration, zero_counts=self._detector.zero_counts)
        counts = [counts for _, counts in samples] or [0]
        if fault := self._detector.feel.fault:
            self.refusal = fault
        elif (
            max(counts) - min(counts)
            < FELT_BLOCKS * abs(calibration.counts_per_gram) * calibration.block_grams
        ):
            self.refusal = "The scale felt nothing. Do what is asked first, and say so afterwards."
        else:
            self.examples.append(Example(calibration, samples, samples[-1][0], fell, since=samples[0][0]))
