"""Every button, as raw edges. Debouncing is the firmware's: lgpio's would stamp the last bounce."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from pinocchio_firmware.input.controls import Button, Edge
from pinocchio_hardware.devices import OnEdge
from pinocchio_hardware.drivers.gpio import Header
from pinocchio_hardware.pi import Pi
from pinocchio_hardware.wiring import Wiring

if TYPE_CHECKING:
    from pinocchio_hardware.drivers.expander import Expander


class GpioButtons:
    """Each button closes its line to ground."""

    def __init__(self, pi: Pi, wiring: Wiring, on_edge: OnEdge) -> None:
        self._on_edge = on_edge
        self._expander: Expander | None = None
        self._header = Header(pi)
        try:
            self._pins = {
                button: self._header.watch(number, partial(self._changed, button))
                for button, number in wiring.direct_buttons.items()
            }
            if wiring.expander_buttons:
                from pinocchio_hardware.drivers import expander

                self._expander = expander.Expander(pi, wiring, self._header, on_edge)
        except BaseException:
            self._header.close()
            raise

    @property
    def due(self) -> float:
        return self._expander.due if self._expander else inf

    @property
    def errors(self) -> int:
        return self._expander.failures.count if self._expander else 0

    def poll(self, now: float) -> None:
        if self._expander and now >= self._expander.due:
            self._expander.poll(now)

    def held(self) -> frozenset[Button]:
        direct = frozenset(button for button, pin in self._pins.items() if not pin.state)
        return direct | self._expander.held() if self._expander else direct

    def close(self) -> None:
        if self._expander:
            self._expander.close()
        self._header.close()

    def _changed(self, button: Button, t: float, level: int) -> None:
        self._on_edge(Edge(button, not level, t))
