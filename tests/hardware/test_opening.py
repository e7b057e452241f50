import errno
import os
import subprocess
import sys

import pytest

from pinocchio_firmware.input.controls import NEXT
from pinocchio_hardware.devices import HardwareError
from pinocchio_hardware.pi import this_pi
from pinocchio_hardware.wiring import ButtonWiring, BuzzerWiring, ScaleWiring, Wiring
from tests.hardware.bench import FULL, SECOND_DRIVERS, Bench

PI_5 = 0xD04170


def refusal(bench, **changes):
    with pytest.raises(HardwareError) as refused:
        bench.open_on(**changes)
    assert bench.left_open == []
    return str(refused.value)


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, **options)


def test_off_a_pi_it_points_to_the_demo(tmp_path):
    with pytest.raises(HardwareError, match=r"not a Raspberry Pi.*pinocchio demo"):
        this_pi(tmp_path)


def test_a_pi_is_known_by_its_device_tree(tmp_path):
    (tmp_path / "proc/device-tree/system").mkdir(parents=True)
    (tmp_path / "proc/device-tree/system/linux,revision").write_bytes(PI_5.to_bytes(4))
    for name in ("gpiochip15", "gpiochip4"):
        (tmp_path / "dev" / name).mkdir(parents=True)
    pi = this_pi(tmp_path)
    assert (pi.is_pi5, pi.gpio_chips, pi.stand_ins) == (True, [4, 15], {})


@pytest.mark.parametrize(
    ("number", "label"), [(0, "pinctrl-bcm2711"), (4, "pinctrl-rp1"), (15, "pinctrl-rp1")]
)
def test_the_gpio_chip_is_found_by_its_label(number, label):
    bench = Bench()
    bench.rig.lgpio.chips = {0: "gpio-brcmstb@107d508500", 1: "raspberrypi-exp-gpio", number: label}
    bench.open().rig.edge(NEXT, True)
    assert set(bench.rig.lgpio.handles.values()) == {number}
    assert bench.changes == [(NEXT, True)]


@pytest.mark.parametrize(
    ("wiring", "changes", "words"),
    [
        (FULL, {"missing": "lgpio"}, ["lgpio", ".[pi]"]),
        (FULL, {"missing": "spidev"}, ["spidev", ".[pi]"]),
        (FULL, {"gpio_chips": []}, ["No GPIO chip", "Fix"]),
        (SECOND_DRIVERS, {"revision": PI_5}, ["RPi.GPIO", "Pi 5", 'driver = "spi"']),
        (SECOND_DRIVERS, {"is_root": False}, ["needs root", 'driver = "spi"']),
        (SECOND_DRIVERS, {"missing": "RPi.GPIO"}, ["pip install RPi.GPIO"]),
        (SECOND_DRIVERS, {"missing": "hx711"}, ["hx711==1.1.2.3"]),
        (SECOND_DRIVERS, {"missing": "neopixel_write"}, ["rpi_ws281x"]),
        (Wiring(buzzer=BuzzerWiring(pin=4)), {}, ["pin 4 is used twice"]),
    ],
)
def test_a_pi_that_cannot_run_the_wiring_is_told_the_cause_and_the_fix(wiring, changes, words):
    message = refusal(Bench(wiring), **changes)
    assert [word for word in words if word not in message] == []


@pytest.mark.parametrize(
    ("chip", "knob", "value", "fix"),
    [
        ("lgpio", "permitted", False, "adduser $USER gpio"),
        ("lgpio", "busy", {7}, "dtoverlay=spi0-1cs"),
        ("lgpio", "busy", {15}, "serial port"),
        ("lgpio", "busy", {12}, "systemctl stop pinocchio"),
        ("i2c", "open_errno", errno.ENOENT, "dtparam=i2c_arm=on"),
        ("i2c", "connected", False, "i2cdetect"),
        ("spidev", "errnos", {0: errno.EACCES}, "adduser $USER spi"),
        ("spidev", "errnos", {1: errno.ENOENT}, "dtoverlay=spi1-1cs"),
    ],
)
def test_a_device_that_cannot_be_opened_names_its_fix_and_leaves_nothing_open(chip, knob, value, fix):
    bench = Bench()
    setattr(getattr(bench.rig, chip), knob, value)
    assert fix in refusal(bench)


@pytest.mark.parametrize("wiring", [FULL, SECOND_DRIVERS])
def test_closing_lets_go_of_everything_and_may_be_repeated(wiring):
    bench = Bench(wiring).open()
    assert bench.left_open
    bench.devices.close()
    bench.devices.close()
    assert bench.left_open == []


def test_the_smallest_build_needs_no_expander_scale_or_buzzer():
    buttons = ButtonWiring(main=(4, 5, 6), side=(17, 22, 23))
    bench = Bench(Wiring(buttons, ScaleWiring("none"), buzzer=BuzzerWiring("none")))
    bench.open_on(missing="smbus2")
    assert (bench.devices.scale, bench.devices.buzzer, bench.devices.buttons.due) == (
        None,
        None,
        float("inf"),
    )


def test_lgpio_makes_its_pipe_outside_the_working_directory(tmp_path):
    (tmp_path / "lgpio.py").write_text("import os\nos.mkfifo('.lgd-nfy0')\n")
    (work := tmp_path / "work").mkdir(mode=0o555)
    code = (
        "import os; from pinocchio_hardware.pi import Pi; Pi(0, [], False).load('lgpio'); print(os.getcwd())"
    )
    result = python(code, cwd=work, env={**os.environ, "PYTHONPATH": str(tmp_path)})
    assert (result.stdout.strip(), list(work.iterdir())) == (str(work), [])


def test_a_rig_imports_no_library_that_could_touch_a_real_pin():
    code = """
import sys
from pinocchio_hardware.sim.rig import Rig
from pinocchio_hardware.wiring import PixelWiring, ScaleWiring, Wiring
for wiring in Wiring(), Wiring(scale=ScaleWiring("hx711"), pixels=PixelWiring("pwm", 18)):
    Rig(wiring, float).open(print)
print(*sys.modules)
"""
    real = {"lgpio", "RPi", "smbus2", "board", "busio", "digitalio", "adafruit_blinka"}
    assert real & set(python(code).stdout.split()) == set()
