"""`pinocchio run` itself, with the real drivers on simulated chips, and a thread that presses its buttons.

The chips' own work is counted against us, in start-up, memory and processor time.
"""

import sys
import time
from collections.abc import Callable
from math import inf
from threading import Thread

from bench.presses import Stopwatch, say, serve
from pinocchio_firmware.input.controls import NEXT, UNDO, Button, Edge, main, side
from pinocchio_hardware.devices import Devices, OnEdge, Strip
from pinocchio_hardware.sim.rig import Rig
from pinocchio_hardware.wiring import Wiring
from pinocchio_services import cli
from pinocchio_services.cli import run
from pinocchio_services.runtime.board import Board

SEATS = range(1, 11)


class Bench:
    def __init__(self) -> None:
        self.stopwatch = Stopwatch()
        self.timing = self.lit = self.chording = False

    def open_devices(self, wiring: Wiring, on_edge: OnEdge, light_up: Callable[[Strip], None]) -> Devices:
        self.rig = Rig(wiring, time.monotonic)
        receive = self.rig.chain.receive_waveform

        def edge(edge: Edge) -> None:
            if self.timing and edge.down:
                self.stopwatch.start()
            on_edge(edge)

        def frame(data: bytes, hz: int) -> None:
            self.stopwatch.stop()
            receive(data, hz)
            if not self.lit and any(colour != "#000000" for colour in self.rig.pixels().values()):
                self.lit = True
                say("lit")

        self.rig.chain.receive_waveform = frame  # type: ignore[method-assign]
        return self.rig.open(edge, light_up)

    def play(self, board: Board) -> None:
        for button in [*map(main, SEATS), NEXT, main(1)]:
            self.tap(button)
        assert board.status.view()["phase"] == "story", board.status.view()
        serve(self.stopwatch, self.press, self.release)
        board.stop()

    def tap(self, button: Button) -> None:
        for down in (True, False):
            self.rig.edge(button, down)
            time.sleep(0.05)

    def press(self, number: int) -> None:
        """Give an Angel, or take it back: a step that is stored, published, and changes every page."""
        if not self.chording:
            self.rig.edge(UNDO, True)
            time.sleep(0.05)
            self.chording = self.timing = True
        self.rig.edge(self.button(number), True)

    def release(self, number: int) -> None:
        self.rig.edge(self.button(number), False)

    def button(self, number: int) -> Button:
        lap, index = divmod(number, len(SEATS))
        return (side if lap % 2 else main)(SEATS[index])


def start() -> None:
    bench, loop = Bench(), Board.run

    def loop_with_presses(board: Board, until: float = inf) -> None:
        Thread(target=bench.play, args=(board,), daemon=True).start()
        loop(board, until)

    run.open_devices = bench.open_devices  # type: ignore[attr-defined, assignment]
    Board.run = loop_with_presses  # type: ignore[method-assign, assignment]
    if "--no-journal" in sys.argv:
        from pinocchio_services.runtime.startup import Station
        from pinocchio_services.storage.store import MemoryStore

        sys.argv.remove("--no-journal")
        Station._open_store = lambda station: MemoryStore("0" * 32, 0)  # type: ignore[method-assign, assignment]
    cli.main(["run", *sys.argv[1:]])


if __name__ == "__main__":
    start()
