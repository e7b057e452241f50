import errno
from random import Random
from unittest.mock import Mock

import neopixel_spi
import pytest
from msgspec.structs import replace

from pinocchio_firmware.output.pixels import DARK, PIXELS
from pinocchio_hardware.wiring import ButtonWiring, PixelWiring, Wiring
from tests.hardware.bench import FULL, SECOND_DRIVERS, Bench

either_driver = pytest.mark.parametrize("wiring", [FULL, SECOND_DRIVERS], ids=["spi", "pwm"])


def random_frame(chance, brightest=255):
    return tuple(tuple(chance.choice([0, 1, chance.randint(0, brightest)]) for _ in "rgb") for _ in PIXELS)


def bench_with(wiring, **pixels):
    return Bench(replace(wiring, pixels=replace(wiring.pixels, **pixels))).open()


def sent_by_adafruits_library(wiring, order, frame):
    if wiring.pixels.driver == "spi":
        bus = Mock(spec=["try_lock", "configure", "write", "unlock"])
        neopixel_spi.NeoPixel_SPI(bus, 47, pixel_order=order, reset_time=300e-6)[:] = frame
        return bus.write.call_args.args[0]
    rig = Bench(wiring).rig
    rig.pi.library("neopixel", "").NeoPixel(18, 47, pixel_order=order)[:] = frame
    return rig.chain.sent


@either_driver
@pytest.mark.parametrize("order", ["GRB", "RGB"])
def test_each_pixel_shows_its_colour_in_the_librarys_own_bytes(wiring, order):
    bench, frame = bench_with(wiring, order=order, max_milliamps=3000), random_frame(Random(1))
    bench.devices.strip.show(frame, 1)
    assert bench.rig.pixels() == {
        name: "#" + bytes(rgb).hex() for name, rgb in zip(PIXELS, frame, strict=True)
    }

    assert bench.rig.chain.sent == sent_by_adafruits_library(wiring, order, frame)


def test_every_channel_value_has_the_waveform_that_neopixel_spi_gives_it():
    bench = bench_with(FULL, max_milliamps=3000)
    for value in range(256):
        frame = ((value, 255 - value, 0), *DARK[1:])
        bench.devices.strip.show(frame, 1)
        assert bench.rig.chain.sent == sent_by_adafruits_library(FULL, "GRB", frame)


@pytest.mark.parametrize("cap", [100, 400, 900, 3000])
def test_no_frame_draws_more_than_the_cap_and_no_lit_pixel_goes_dark(cap):
    bench, chance = bench_with(FULL, max_milliamps=cap), Random(cap)
    for frame in [((255, 255, 255),) * 47, *(random_frame(chance) for _ in range(100))]:
        bench.devices.strip.show(frame, chance.choice([1, 0, chance.random()]))
        assert 47 + sum(bench.rig.chain.channels()) * 20 / 255 <= cap
        assert [colour != "#000000" for colour in bench.rig.pixels().values()] == [any(rgb) for rgb in frame]


def test_the_cap_dims_no_more_than_it_must():
    bench = Bench().open()
    bench.devices.strip.show(((255, 255, 255),) * 47, 1)
    assert 47 + sum(bench.rig.chain.channels()) * 20 / 255 > 860


def test_brightness_scales_every_channel():
    bench = Bench().open()
    bench.devices.strip.show(((200, 100, 0), *DARK[1:]), 0.5)
    assert bench.rig.pixels()["lamp1"] == "#643200"


def test_a_four_seat_board_is_a_shorter_chain():
    bench = Bench(Wiring(buttons=ButtonWiring(main=(4, 5, 6, 16)), pixels=PixelWiring())).open()
    bench.devices.strip.show(((1, 2, 3),) * 47, 1)
    assert len(bench.rig.chain.channels()) == 3 * 23
    assert list(bench.rig.pixels())[-1] == "seat4.pip3"


@either_driver
def test_closing_turns_every_pixel_off(wiring):
    bench = Bench(wiring).open()
    bench.devices.strip.show(((9, 9, 9),) * 47, 1)
    bench.devices.close()
    assert set(bench.rig.pixels().values()) == {"#000000"}


def test_a_failing_bus_is_logged_sparingly_and_never_fatal(caplog):
    bench = Bench().open()
    bench.rig.spidev.errnos[0] = errno.EIO
    for _ in range(100):
        bench.devices.strip.show(DARK, 1)
    assert len(caplog.records) == 7


@pytest.mark.parametrize(
    ("data", "complaint"), [(b"\xc0" * 24, "latch"), (b"\xe0" * 24 + bytes(240), "pulse")]
)
def test_the_simulated_strip_refuses_bad_timing(data, complaint):
    rig = Bench().rig
    rig.chain.receive_waveform(data, 6_400_000)
    with pytest.raises(ValueError, match=complaint):
        rig.pixels()
