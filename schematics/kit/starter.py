"""The starter build, hole by hole. Its picture, its tables and its checks all come from here.

A spot is a breadboard hole (`c12`), a hole in a rail (`top+12`, `bottom-12`), a pin of the Pi's header
(`pin 7`), or any other name for a joint that is made off the board.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pinocchio_firmware.input.controls import Button
from pinocchio_hardware.header import HEADER, header_pin
from pinocchio_hardware.wiring import Wiring
from pinocchio_services.settings import load_settings
from schematics.kit import stock
from schematics.kit.circuit import Circuit, Part, plain_name
from schematics.kit.paths import STARTER_SETTINGS
from schematics.kit.plugs import CELL_WIRES
from schematics.kit.stock import Stock

COLUMNS = 63


class Fitting(NamedTuple):
    stage: str
    reference: str
    stock: Stock
    spots: Mapping[int, str]
    button: Button | None = None


class Jumper(NamedTuple):
    stage: str
    start: str
    end: str
    colour: str


class Layout(NamedTuple):
    wiring: Wiring
    fittings: list[Fitting]
    jumpers: list[Jumper]


def hole(spot: str) -> tuple[str, int] | None:
    """The row or rail and the column, if the spot is on the breadboard."""
    found = re.fullmatch(r"([a-j]|top[+-]|bottom[+-])(\d+)", spot)
    return (found[1], int(found[2])) if found else None


def starter_wiring() -> Wiring:
    return load_settings(STARTER_SETTINGS).wiring


def lay_out(wiring: Wiring) -> Layout:
    steps = [*_pixels(wiring), *_buzzer(wiring), *_buttons(wiring), *_scale(wiring)]
    fittings = [step for step in steps if isinstance(step, Fitting)]
    return Layout(wiring, fittings, [step for step in steps if isinstance(step, Jumper)])


def _pin(gpio: int | str) -> str:
    return f"pin {header_pin(gpio)}"


def _fit(stage: str, reference: str, component: Stock, *spots: str) -> Fitting:
    return Fitting(stage, reference, component, dict(enumerate(spots, 1)))


def _pixels(wiring: Wiring) -> Iterator[Fitting | Jumper]:
    yield Jumper("pixels", "pin 6", "bottom-37", "black")
    yield Jumper("pixels", "pin 9", "top-35", "black")
    yield Jumper("pixels", "pin 2", "a34", "red")
    yield _fit("pixels", "F1", stock.STARTER_FUSE, "c34", "c38")
    yield Jumper("pixels", "a38", "bottom+38", "red")
    yield Jumper("pixels", "bottom+63", "top+63", "red")
    yield _fit("pixels", "C1", stock.C_470U, "bottom+57", "bottom-57")
    legs = [*(f"e{column}" for column in range(40, 47)), *(f"f{column}" for column in range(46, 39, -1))]
    yield _fit("pixels", "U2", stock.SHIFTER, *legs)
    yield Jumper("pixels", "j40", "top+40", "red")
    yield _fit("pixels", "C3", stock.C_100N, "top+39", "top-39")
    for column in (40, 43, 44, 46):
        yield Jumper("pixels", f"a{column}", f"bottom-{column}", "black")
    for column in (41, 42, 44, 45):
        yield Jumper("pixels", f"j{column}", f"top-{column}", "black")
    yield Jumper("pixels", _pin(wiring.pixels.pin), "a41", "green")
    yield _fit("pixels", "R2", stock.R_10K, "b41", "b44")
    yield _fit("pixels", "R3", stock.R_330, "c42", "c50")
    yield Fitting("pixels", "D11", stock.STRIP, {4: "a50", 1: "bottom+48", 3: "bottom-52"})


def _buzzer(wiring: Wiring) -> Iterator[Fitting | Jumper]:
    yield _fit("buzzer", "Q1", stock.TRANSISTOR, "f51", "f52", "f53")
    yield Jumper("buzzer", "j51", "top-51", "black")
    yield Jumper("buzzer", _pin(wiring.buzzer.pin), "j48", "blue")
    yield _fit("buzzer", "R4", stock.R_1K, "h48", "h52")
    yield _fit("buzzer", "R6", stock.R_100, "i53", "i57")
    yield _fit("buzzer", "D1", stock.DIODE, "top+53", "j53")
    yield _fit("buzzer", "BZ1", stock.BUZZER, "f60", "f57")
    yield Jumper("buzzer", "j60", "top+60", "red")


def _buttons(wiring: Wiring) -> Iterator[Fitting | Jumper]:
    kinds = {"main": stock.MAIN_BUTTON, "side": stock.SIDE_BUTTON}
    by_seat = sorted(wiring.direct_buttons.items(), key=lambda each: each[0].seat or COLUMNS)
    for index, (button, gpio) in enumerate(by_seat):
        column = 1 + 3 * index
        yield Jumper("buttons", _pin(gpio), f"j{column}", "yellow")
        yield _fit("buttons", f"R{21 + index}", stock.R_1K, f"g{column}", f"d{column}")
        spots = {1: f"a{column}", 2: f"bottom-{column + 1}"}
        yield Fitting("buttons", f"SW{1 + index}", kinds.get(button.kind, stock.CENTRE_BUTTON), spots, button)


def _scale(wiring: Wiring) -> Iterator[Fitting | Jumper]:
    cell = [f"the cell's {colour} wire" for colour in CELL_WIRES.values()]
    dout, sck = _pin(wiring.scale.dout), _pin(wiring.scale.sck)
    yield _fit("scale", "U3", stock.HX711, "bottom+61", "pin 39", "pin 1", dout, sck, "pin 1", *cell)
    yield _fit("scale", "LC1", stock.LOAD_CELL, *cell)


def _metal(spot: str) -> str:
    """The piece of metal that a spot is part of."""
    if spot.startswith("pin "):
        return HEADER[int(spot.removeprefix("pin "))]
    if (found := hole(spot)) is None:
        return spot
    row, column = found
    return row if len(row) > 1 else f"{'a-e' if row <= 'e' else 'f-j'} {column}"


def as_circuit(layout: Layout) -> Circuit:
    """What the breadboard's strips and the jumpers really join."""
    joined: dict[str, str] = {}

    def net(spot: str) -> str:
        name = _metal(spot)
        while name in joined:
            name = joined[name]
        return name

    for jumper in layout.jumpers:
        if net(jumper.start) != net(jumper.end):
            joined[net(jumper.end)] = net(jumper.start)
    header = {pin: net(f"pin {pin}") for pin in HEADER}
    parts = [Part("J1", "Raspberry_Pi", "Raspberry Pi header", "pi", nets=header, names=dict(HEADER))]
    for _, reference, (symbol, value, item), spots, button in layout.fittings:
        names = {pin.leg.number: plain_name(pin.leg.name) for pin in symbol.pins}
        part = Part(
            reference, symbol.name, value, item, nets={n: net(at) for n, at in spots.items()}, names=names
        )
        if button:
            part.role, part.sheet = button.kind, f"Seat {button.seat}" if button.seat else ""
        parts += _along_strip(part, layout.wiring) if item == stock.STRIP.item else [part]
    return Circuit({part.reference: part for part in parts})


def _along_strip(first: Part, wiring: Wiring) -> Iterator[Part]:
    data = first.net("DIN")
    for index, name in enumerate(wiring.pixel_names):
        nets = first.nets | {first.number("DIN"): data, first.number("DOUT"): (data := f"after {name}")}
        yield Part(f"D{11 + index}", first.kind, first.value, first.item, name, nets=nets, names=first.names)
