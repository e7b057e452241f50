"""lgpio starts a tone up to 20 ms late, and stops it on time."""

import pytest

from pinocchio_firmware.output.sounds import ACCEPTED, REFUSED


@pytest.mark.parametrize(("button", "tune"), [("2 main", ACCEPTED), ("next", REFUSED)])
def test_every_click_is_heard_for_20_ms_whenever_lgpio_wakes(table, button, tune):
    if tune is ACCEPTED:
        table.start()
        table.reach_cards()
    table.do("wait 1")
    table.rig.lgpio.tones.clear()
    for step in range(20):
        table.do(f"press {button}; wait {0.001 * step}")
    heard = table.rig.lgpio.tones
    assert [hz for hz, _ in heard] == [tune[0][0]] * 20
    assert min(seconds for _, seconds in heard) >= 0.02
