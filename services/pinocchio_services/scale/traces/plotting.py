"""Draws traces with their verdicts, and a close-up of each fall with its evidence."""

import warnings
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from textwrap import fill, shorten
from typing import TYPE_CHECKING

from pinocchio_firmware.scale.verdicts import Verdict
from pinocchio_services.errors import BadInput
from pinocchio_services.scale.traces.sketch import Point, Sketch

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FORMATS = (".png", ".svg", ".pdf")
MOST_TRACES = 12
MOST_NOTES = 8
ROW_INCHES = (11.0, 3.1)
LINE = "#33404d"
MARKS = {
    "placed": ("^", "#007a5a"),
    "removed": ("v", "#0066b3"),
    "collapse": ("X", "#c4261d"),
    "unsure": ("D", "#b36b00"),
    "fault": ("s", "#7a3fa0"),
}


def check_plot(out: Path, files: Sequence[str]) -> None:
    """Refuse a plot that cannot be made, before any trace is read."""
    if out.suffix.lower() not in FORMATS:
        raise BadInput(f"a plot's name must end in one of {', '.join(FORMATS)}", out)
    if not out.parent.is_dir():
        raise BadInput("cannot be written: its folder does not exist", out)
    if len(files) > MOST_TRACES:
        raise BadInput(f"one plot holds at most {MOST_TRACES} traces, not {len(files)}", out)
    if find_spec("matplotlib") is None:
        raise BadInput("--plot needs matplotlib: in the project's folder, pip install '.[plot]'")


def draw(sketches: Sequence[Sketch], out: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    rows = sum(2 if sketch.close_ups else 1 for sketch in sketches)
    # Names and notes are people's text: a $ in them is no formula, and a missing glyph no cause for alarm.
    with rc_context({"text.parse_math": False, "font.size": 9}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(figsize=(ROW_INCHES[0], ROW_INCHES[1] * rows), layout="constrained")
        grid, row = figure.add_gridspec(rows, 1), 0
        for sketch in sketches:
            _overview(figure.add_subplot(grid[row]), sketch)
            row += 1
            if sketch.close_ups:
                cells = grid[row].subgridspec(1, len(sketch.close_ups))
                for at, (verdict, points) in enumerate(sketch.close_ups):
                    _close_up(figure.add_subplot(cells[at]), verdict, points, len(sketch.close_ups))
                row += 1
        try:
            figure.savefig(out, dpi=110)
        except OSError as error:
            raise BadInput(f"cannot be written: {error.strerror}", out) from error


def _overview(axes: "Axes", sketch: Sketch) -> None:
    _load(axes, sketch.outline, marker="")
    notes = [shorten(f"{key}: {value}", 150) for key, value in sketch.notes.items()][:MOST_NOTES]
    heading = f"{sketch.name}  (one block is {sketch.block_grams:g} g)"
    lines = [heading, fill(";  ".join(notes), 150)] if notes else [heading]
    axes.set_title("\n".join(map(_printable, "\n".join(lines).split("\n"))), loc="left")
    axes.margins(y=0.14)
    for event, (marker, colour) in MARKS.items():
        if times := [verdict.t for verdict in sketch.verdicts if verdict.event == event]:
            along_top = axes.get_xaxis_transform()
            axes.plot(times, [0.95] * len(times), marker, color=colour, label=event, transform=along_top)
    if sketch.verdicts:
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)


def _close_up(axes: "Axes", verdict: Verdict, points: list[Point], across: int) -> None:
    _load(axes, points, marker=".")
    colour = MARKS[verdict.event][1]
    axes.axvspan(verdict.at, verdict.t, color=colour, alpha=0.1, linewidth=0)
    axes.axvline(verdict.t, color=colour, linewidth=1)
    evidence = ", ".join(f"{name}\xa0{value:g}" for name, value in verdict.evidence.items())
    lines = f"{verdict.event} at {verdict.t:.2f} s. {verdict.reason}", evidence
    axes.set_title("\n".join(fill(line, 135 // across) for line in lines), loc="left", fontsize=8.5)


def _load(axes: "Axes", points: list[Point], marker: str) -> None:
    axes.plot([t for t, _ in points], [grams for _, grams in points], color=LINE, lw=0.8, marker=marker, ms=4)
    axes.set(xlabel="seconds", ylabel="grams")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)
