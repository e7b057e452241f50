"""`pinocchio demo`: a simulated board in real time."""

import time
from contextlib import ExitStack
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace

from pinocchio_hardware.sim.rig import Rig
from pinocchio_services.cli.options import board_options
from pinocchio_services.http.binding import is_free
from pinocchio_services.runtime.startup import Station
from pinocchio_services.runtime.status import Status
from pinocchio_services.settings import Settings
from pinocchio_services.simulation.demo import Autoplay

PORT = 8000


class Commentary:
    """Tells the game in the terminal, a line whenever there is something new to say."""

    def __init__(self) -> None:
        self._said = ""
        self._heard = True

    def __call__(self, status: Status) -> None:
        view = status.view()
        scores = view.get("angels") or view.get("hands") or {}
        score = " ".join(f"{seat}:{count}" for seat, count in scores.items())
        table = f"nose {view['height']:>2}  Angels {score}" if "angels" in view else f"cards {score}"
        line = f"{view['phase']:<8}  {f'{table}  ' if scores else ''}{view['hint']}"
        if line != self._said and self._heard:
            self._said = line
            try:
                click.echo(line)
            except BrokenPipeError:
                self._heard = False  # the page is still worth serving


@click.command()
@board_options()
def demo(settings: Settings, data: Path | None) -> None:
    """Watch or play a game on a simulated board, in your browser.

    Without --data, its games are forgotten when it ends.
    """
    if settings.web.port is None:
        port = PORT if is_free(PORT, settings.web.lan) else 0
        settings = replace(settings, web=replace(settings.web, port=port))
    rig = Rig(settings.wiring, time.monotonic, seed=0)
    with ExitStack() as stack:
        station = Station(
            settings=settings,
            data=data or Path(stack.enter_context(TemporaryDirectory(prefix="pinocchio-demo-"))),
            clock=time.monotonic,
            chance=SystemRandom(),
            open_devices=rig.open,
            calibration=lambda board: rig.calibration,
            rig=rig,
            company=lambda board: Autoplay(board, rig, SystemRandom()),
        )
        board = stack.enter_context(station.running())
        board.on_status.append(Commentary())
        board.run()
