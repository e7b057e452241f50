"""Walks through the pixels and the buzzer. Neither can be read back, so the maker is asked."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby

from pinocchio_firmware.output.pixels import PIXELS, Rgb
from pinocchio_hardware.devices import Strip
from pinocchio_hardware.drivers.gpio import GpioBuzzer, Header
from pinocchio_hardware.header import pin_name
from pinocchio_hardware.opening import open_strip
from pinocchio_services.doctor.checks import Check, failed, ok, skipped
from pinocchio_services.workbench.bench import Workbench

BRIGHTNESS = 0.3
COLOURS = ((255, 0, 0), (0, 255, 0), (0, 0, 255))
WHITE = (255, 255, 255)
TONES_HZ = (880, 1320, 1760)
NOBODY = "Nobody is at a terminal to say."


def check_pixels(bench: Workbench) -> Iterator[Check]:
    with closing(open_strip(bench.pi, bench.wiring)) as strip:
        yield ok("driver", f"{len(bench.wiring.pixel_names)} pixels on GPIO{bench.wiring.pixels.pin}.")
        if not bench.maker.present:
            yield skipped("walk", NOBODY)
            return
        before = f"{pin_name(bench.wiring.pixels.pin)}, through the 74AHCT125,"
        for group, members in groupby(bench.wiring.pixel_names, _group_of):
            names = list(members)
            check = _walk(bench, strip, group, names, before)
            yield check
            if check.status != "ok":
                return  # The rest of the chain hangs on these.
            if group == "console":
                yield _colours(bench, strip, names)
            before = names[-1]


def check_buzzer(bench: Workbench) -> Iterator[Check]:
    pin = bench.wiring.buzzer.pin
    if pin == "none":
        yield skipped("buzzer", "This build has none.")
        return
    with closing(Header(bench.pi)) as header, closing(GpioBuzzer(header, pin)) as buzzer:
        yield ok("driver", f"The buzzer is on GPIO{pin}.")
        if not bench.maker.present:
            yield skipped("tones", NOBODY)
            return
        bench.maker.tell("Listen.")
        for hz in (*TONES_HZ, 0):
            buzzer.tone(hz)
            bench.maker.listen(hz)
            bench.pause(0.4)
    fix = f"Check the wire from {pin_name(pin)}, and the buzzer's polarity. "
    fix += "One pitch only means an active buzzer: "
    yield _ask(bench, "tones", "Did you hear three rising tones?", fix + "fit a passive one.")


def _group_of(pixel: str) -> str:
    return pixel.partition(".")[0].replace("seat", "seat ") if "." in pixel else "console"


def _walk(bench: Workbench, strip: Strip, group: str, names: Sequence[str], before: str) -> Check:
    bench.maker.tell(f"Watch the pixels of {'the console' if group == 'console' else group}.")
    bench.pause(1.0)
    for name in names:
        _light(bench, strip, [name], WHITE, 0.5)
    _light(bench, strip, [], WHITE, 0)
    fix = (
        f"If none lit, check their 5 V and ground, and the data wire from {before} to DIN of {names[0]}. "
        "Otherwise look at the joint before the first that stayed dark, and at the order of the chain."
    )
    if group == "console":
        other, kind = ("GRB", "no") if bench.wiring.pixels.rgbw else ("GRBW", "a")
        fix += (
            f' If they lit in odd colours and have {kind} white LED, set `order = "{other}"` under [pixels].'
        )
    return _ask(bench, group, f"Did these light in turn: {', '.join(names)}?", fix)


def _colours(bench: Workbench, strip: Strip, names: Sequence[str]) -> Check:
    for colour in COLOURS:
        _light(bench, strip, names, colour, 1.0)
    _light(bench, strip, [], WHITE, 0)
    order = bench.wiring.pixels.order
    other = order[1] + order[0] + order[2:]
    fix = f'If green came first, set `order = "{other}"` under [pixels]. If they flickered, check the ground.'
    return _ask(bench, "colours", "Were they all red, then green, then blue?", fix)


def _light(bench: Workbench, strip: Strip, names: Sequence[str], colour: Rgb, seconds: float) -> None:
    strip.show(tuple(colour if name in names else (0, 0, 0) for name in PIXELS), BRIGHTNESS)
    bench.maker.watch(dict.fromkeys(names, colour))
    bench.pause(seconds)


def _ask(bench: Workbench, name: str, question: str, fix: str) -> Check:
    answer = bench.maker.confirms(question)
    if answer is None:
        return skipped(name, NOBODY)
    return ok(name, f"{question} Yes.") if answer else failed(name, f"{question} No.", fix)
