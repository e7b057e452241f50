import pytest

from pinocchio_services.runtime import handler as orders


def ask(table, order, *arguments):
    order(table.board, *arguments, table.clock.now)
    return table.happens("wait 0.1")


def test_a_callback_that_raises_is_logged_and_play_goes_on(table, caplog):
    for callbacks in (table.board.on_status, table.board.on_frame, table.board.on_records):
        callbacks.insert(0, lambda value: 1 / 0)
    table.board.weighing.on_verdict.append(lambda verdict: 1 / 0)
    table.board.weighing.on_sample.append(lambda t, counts: t > 1 or 1 / 0)
    table.board.post(lambda now: 1 / 0)
    table.start()
    assert table.happens("place; topple") == ["collapsed"]
    assert "ZeroDivisionError" in caplog.text


def test_the_light_is_set_before_the_records_are_handed_on(table):
    order = []
    table.board.on_frame.append(lambda frame: order.append("light"))
    table.store.append = lambda records: order.append("store")
    table.do("edge 1 main down")
    assert order == ["light", "store"]


def test_a_board_at_rest_records_nothing_and_sends_no_frames(table):
    table.start()
    table.do("wait 1")
    busy = []
    for callbacks in (table.board.on_status, table.board.on_frame, table.board.on_records):
        callbacks.append(busy.append)
    table.do("wait 60")
    assert busy == []


def test_orders_act_as_the_buttons_do(table):
    table.start()
    assert ask(table, orders.fall) == ["collapsed"]
    assert ask(table, orders.correct, 3, +1) == ["angel_awarded"]
    assert ask(table, orders.abandon) == ["game_abandoned"]
    assert [ask(table, orders.undo) for _ in range(4)] == [["undone"]] * 4


@pytest.mark.parametrize("order", [orders.undo, orders.fall, orders.abandon])
def test_orders_are_refused_in_the_lobby(table, order):
    before = table.state
    with pytest.raises(orders.Refused):
        ask(table, order)
    assert table.state == before
