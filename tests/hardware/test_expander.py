from random import Random

import pytest

from pinocchio_firmware.input.controls import Edge, main, side
from tests.hardware.bench import FULL, POLLED, Bench

either_way = pytest.mark.parametrize("wiring", [FULL, POLLED], ids=["interrupt", "polled"])


def test_a_press_is_stamped_by_its_interrupt_and_not_lost_if_over_before_the_read():
    bench = Bench().open()
    bench.rig.edge(side(8), True, late_s=0.2)
    bench.run(0.1)
    bench.rig.edge(side(8), False)
    bench.run(0.2)
    assert bench.edges == [Edge(side(8), True, 100.0), Edge(side(8), False, 100.2)]


def test_with_a_broken_interrupt_wire_it_falls_back_to_polling(caplog):
    bench = Bench().open()
    bench.rig.interrupt_wired = False
    bench.rig.edge(side(1), True)
    bench.run(0.6)
    bench.rig.edge(side(1), False)
    bench.run(0.011)
    assert bench.changes == [(side(1), True), (side(1), False)]
    assert "INTA" in caplog.text


@either_way
@pytest.mark.parametrize("trouble", ["unplugged", "held_low", "reset"])
def test_bus_trouble_is_counted_makes_no_press_and_passes(wiring, trouble):
    bench = Bench(wiring).open()
    i2c = bench.rig.i2c
    i2c.connected, i2c.held_low = trouble != "unplugged", trouble == "held_low"
    if trouble == "reset":
        bench.rig.expander.reset()
    bench.run(2)
    bench.rig.edge(main(1), True)
    i2c.connected, i2c.held_low = True, False
    bench.run(0.02)
    bench.rig.edge(side(4), True)
    bench.run(0.02)
    assert bench.changes == [(main(1), True), (side(4), True)]
    assert bench.devices.buttons.errors > 0


@either_way
def test_a_finger_that_stays_down_through_an_outage_is_one_press(wiring):
    bench = Bench(wiring).open()
    bench.rig.edge(side(2), True)
    bench.run(0.02)
    bench.rig.i2c.connected = False
    bench.run(1)
    assert bench.devices.buttons.held() == set()
    bench.rig.i2c.connected = True
    bench.run(1)
    bench.rig.edge(side(2), False)
    bench.run(1)
    assert bench.changes == [(side(2), True), (side(2), False)]


@either_way
@pytest.mark.parametrize("seed", range(5))
def test_mashing_on_a_flaky_bus_never_invents_a_press(wiring, seed):
    bench, chance, presses = Bench(wiring, seed).open(), Random(seed), []
    for _ in range(300):
        button = side(chance.randint(1, 10))
        down = button not in bench.rig.held
        presses += [button] * down
        bench.rig.edge(button, down, late_s=chance.choice([0, 0.003]))
        bench.rig.i2c.connected = chance.random() > 0.1
        if chance.random() < 0.02:
            bench.rig.expander.reset()
        bench.run(chance.uniform(0, 0.05))
        assert all(bench.changes.count((each, True)) <= presses.count(each) for each in set(presses))
    bench.rig.i2c.connected = True
    bench.run(1)
    assert bench.devices.buttons.held() <= bench.rig.held
    assert sum(edge.down for edge in bench.edges) > len(presses) / 2
