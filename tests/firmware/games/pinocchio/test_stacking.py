from tests.table import OFF, Table


def lean(table, seconds):
    table.rig.nose.lean(table.clock.now, seconds=seconds)
    table.do("wait 0.6")


def test_a_go_ends_three_seconds_after_the_full_share(stacking):
    stacking.do("press 3 main; place; wait 30; place; wait 1.5")
    assert [(event["seat"], event["height"]) for event in stacking.all("block_placed")] == [(3, 1), (3, 2)]
    assert stacking.stacker == 3
    stacking.do("wait 1")
    assert (stacking.stacker, stacking.waiting_for) == (None, [2, 4])


def test_a_go_cannot_be_ended_in_its_first_second(stacking):
    stacking.do("press 3 main; press 3 main")
    assert stacking.stacker == 3
    stacking.do("press next")
    assert stacking.waiting_for == [2, 4]


def test_an_eager_claim_frees_nobody_while_the_scale_works(stacking):
    stacking.do("press 3 main; press 2 main")
    assert stacking.still_to_stack == [3, 4]
    stacking.do("unplug scale; wait 2; press 4 main")
    assert stacking.still_to_stack == [3]


def test_blocks_stacked_while_the_scale_was_out_are_not_asked_for_again(stacking):
    stacking.do("press 3 main; unplug scale; wait 2; place; place; plug scale; wait 4; press 2 main")
    assert (stacking.scale, stacking.still_to_stack) == ("ok", [4])


def test_next_skips_those_who_wait_but_not_just_after_a_go(stacking):
    assert stacking.happens("press 3 main; wait 1; press next; press next; wait 1") == ["stacker_started"]
    assert stacking.happens("wait 0.1; press next") == ["turn_started"]


def test_only_fell_ends_a_go_while_the_scale_feels_a_hand(stacking):
    stacking.do("press 3 main; place")
    lean(stacking, 5)
    assert stacking.happens("press 3 main; press next; press 2 main") == []
    assert stacking.happens("press fell") == ["collapsed", "angel_awarded"]


def test_a_scale_that_stays_unsteady_loses_its_say(stacking):
    stacking.do("press 3 main; place")
    lean(stacking, 20)
    stacking.do("wait 10; press 3 main")
    assert stacking.stacker is None


def test_a_forgotten_claim_ends_the_last_go_and_the_block_counts_for_whoever_claims(stacking):
    stacking.do("press 3 main; place; place")
    assert stacking.happens("place") == []
    assert stacking.stacker is None
    pulse = {stacking.do("wait 0.25") or stacking.pixels["seat4.status"] for _ in range(4)}
    assert len(pulse) > 1
    started, placed = stacking.do("press 4 main")
    assert (started["seat"], placed["seat"], placed["height"]) == (4, 4, 3)


def test_a_knock_on_the_table_is_no_touch(stacking):
    stacking.do("press 3 main; place; place")
    stacking.rig.nose.bump(stacking.clock.now)
    stacking.do("wait 1")
    assert stacking.stacker == 3


def test_a_block_lifted_off_again_no_longer_counts(stacking):
    stacking.do("press 3 main; place")
    assert stacking.happens("clear; place; wait 5") == ["block_removed", "block_placed"]
    assert (stacking.stacker, stacking.height) == (3, 1)


def test_when_every_block_stands_the_nose_is_cleared_with_no_angel():
    table = Table(blocks=3)
    table.start()
    table.fool_everyone()
    table.do("press 2 main; place; place; press 3 main; place")
    assert (table.stacker, table.nose_full) == (None, True)
    assert table.pixels["nose"] != OFF
    assert table.happens("clear; press 4 main; place") == ["stacker_started", "block_placed"]
    assert table.height == 1


def test_by_lot_only_the_lit_seat_may_claim():
    orders = set()
    for seed in range(8):
        table = Table(seed=seed, order="lot")
        table.start()
        table.fool_everyone()
        while table.phase == "stacking":
            (lit,) = table.waiting_for
            assert table.happens(";".join(f"press {seat} main" for seat in {2, 3, 4} - {lit})) == []
            table.do(f"press {lit} main; wait 1; press {lit} main")
        orders.add(tuple(event["seat"] for event in table.all("stacker_started")))
    assert len(orders) > 2


def test_after_an_undo_the_go_waits_for_a_press(stacking):
    stacking.do("press 3 main; place; place; press fell; press undo; wait 20")
    assert (stacking.stacker, stacking.counted) == (3, 2)
    stacking.do("press next")
    assert stacking.waiting_for == [2, 4]


def test_the_scale_can_fail_and_come_back_in_the_middle_of_a_go(stacking):
    stacking.do("press 3 main; place")
    assert stacking.happens("unplug scale; wait 2") == ["scale_fault"]
    assert stacking.happens("plug scale; wait 4; place") == ["scale_recovered", "block_placed"]
    assert stacking.height == 2


def test_a_new_game_knows_of_a_nose_that_was_left_standing(table):
    table.do("wait 1; place; place")
    table.start()
    assert table.height == 2
