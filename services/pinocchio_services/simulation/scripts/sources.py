"""Where a script's steps come from: a file, or standard input as it is typed."""

import io
from collections.abc import Callable, Iterator
from pathlib import Path
from queue import Queue
from threading import Thread

from pinocchio_services.errors import BadInput
from pinocchio_services.inputs.text import encoding_of, read_text
from pinocchio_services.simulation.scripts.recordings import Recording
from pinocchio_services.simulation.scripts.steps import LINE_LIMIT, PlayTrace, Step, parse_step

LIMIT_KIB = 16 * 1024
STDIN = "<stdin>"


def _step(line: str, seats: range, script: Path | str, number: int, checked: set[Path]) -> Step | None:
    try:
        step = parse_step(line, seats, Path(script).parent)
    except ValueError as error:
        raise BadInput(str(error), script, number) from None
    if isinstance(step, PlayTrace) and step.file not in checked:
        try:
            Recording.of(step.file)
        except BadInput as error:
            raise BadInput(str(error), script, number) from None
        checked.add(step.file)
    return step


def file_steps(path: Path, seats: range) -> Iterator[Step]:
    """The whole file is checked at once, so that a typo near its end leaves no half-played game behind."""
    lines = read_text(path, LIMIT_KIB).split("\n")
    checked: set[Path] = set()
    steps: dict[str, Step | None] = {}  # a long script says the same few things again and again
    for number, line in enumerate(lines, 1):
        if line not in steps:
            steps[line] = _step(line, seats, path, number, checked)
    return (step for line in lines if (step := steps[line]))


def typed_steps(seats: range, wake: Callable[[], None], idle: Callable[[], bool]) -> Iterator[Step]:
    """While no line is waiting, `idle` keeps the board alive; it returns False once the board has stopped."""
    lines: Queue[str] = Queue(maxsize=256)
    Thread(target=_read_stdin, args=(lines, wake), name="stdin", daemon=True).start()
    checked: set[Path] = set()
    number = 0
    while True:
        while lines.empty():
            if not idle():
                return
        if not (line := lines.get()):
            return
        number += 1
        if step := _step(line.rstrip("\n"), seats, STDIN, number, checked):
            yield step


def _read_stdin(lines: Queue[str], wake: Callable[[], None]) -> None:
    try:
        # Not sys.stdin: a thread that is still waiting in that one stops Python from exiting cleanly.
        raw = open(0, "rb", closefd=False)  # noqa: SIM115
        text = io.TextIOWrapper(raw, encoding_of(raw.peek(2)[:2]), errors="replace")
        while line := text.readline(LINE_LIMIT + 2):
            lines.put(line)
            wake()
    except OSError:
        pass  # there is no standard input, which is an empty script
    finally:
        lines.put("")
        wake()
