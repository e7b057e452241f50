"""The HTTP routes, the MQTT topics and commands, Home Assistant's discovery, and the wall."""

import itertools

import pytest

from tests.broker import PATIENCE_S, Broker, free_port, wait_until
from tests.release.board import answers, request, running, settings_file, started
from tests.release.games import NO_SCALE, start, story
from tests.release.golden import assert_keeps, is_released, released, validator
from tests.release.outputs import discovered

BOARD = "café.2"
UNDER = f"pinocchio/{BOARD}"
IN_A_GO = f"{start()}; {story(1, 2, 'LTTL')}; press 2 main; wait 1".replace("; show", "")


@pytest.fixture
def broker(tmp_path):
    with Broker(tmp_path) as broker:
        yield broker


def test_the_pages_and_the_state_are_at_their_addresses():
    with running() as board:
        pages = {path: request(board.port, path) for path in ("/dashboard", "/phone", "/host", "/history")}
        assert {page[:2] for page in pages.values()} == {(200, "text/html")}
        assert len(set(pages.values())) == 4
        assert request(board.port, "/") == pages["/dashboard"]
        assert request(board.port, "/nowhere")[0] == 404
        state = board.act(IN_A_GO)
        wait_until(lambda: board.get("/api/state") == state)
        assert_keeps(board.get("/api/history"), {"kept": False, "games": [], "players": []})


def test_the_topics_carry_what_they_did(broker):
    client = broker.client("#")
    with running("--mqtt", broker.url, "--board", BOARD) as board:
        client.wait_for_status("online")
        wait_until(lambda: client.values("state"))
        state = board.act(IN_A_GO)
        wait_until(lambda: client.values("state")[-1] == state and len(client.events()) == state["seq"])
        board.act("press fell")
        wait_until(lambda: "angel_awarded" in [event["event_type"] for event in client.values("live")])
        client.publish(f"{UNDER}/command", {"id": 1, "command": "abandon"})  # obeyed only if turned on
    client.wait_for_status("offline")

    assert client.values("state")[-1]["phase"] == "stacking"
    for state in client.values("state"):
        validator("state").validate(state)
    events = list(filter(is_released, client.events()))
    for event in events:
        validator("event").validate(event)
        assert (event["board"], "time" in event) == (BOARD, True)
    assert [event["event_type"] for event in events] == [
        *("game_started", "turn_started", "grab_opened", "doll_grabbed", "revealed", "stacker_started"),
        *("collapsed", "angel_awarded"),
    ]
    assert all(event in client.events() for event in client.values("live"))
    qos = {"status": 1, "state": 1, "event": 1, "live": 0}
    assert {(m.topic, m.qos) for m in client.messages} >= {(f"{UNDER}/{end}", qos[end]) for end in qos}
    assert client.texts("response") == []

    latecomer = broker.client("#")
    latecomer.publish("end", "")
    wait_until(lambda: latecomer.texts("end"))
    retained = {message.topic for message in latecomer.messages if message.retain}
    assert {end for end in qos if f"{UNDER}/{end}" in retained} == {"status", "state"}
    assert_keeps(discovered(latecomer), released("discovery.json"))


def test_the_remote_commands_act_and_answer(broker, tmp_path):
    client, ids = broker.client(f"{UNDER}/#"), itertools.count()
    config = settings_file(tmp_path, f"{NO_SCALE}[mqtt]\ncommands = true\n")

    def send(payload):
        before = len(client.values("response"))
        client.publish(f"{UNDER}/command", payload)
        return wait_until(lambda: client.values("response")[before:])[0]

    def obeyed(command, **value):
        number = next(ids)
        answer = send({"id": number, "command": command, **value})
        assert answer["id"] == number
        assert answer["ok"] is ("error" not in answer)
        return answer["ok"]

    with running("--config", config, "--mqtt", broker.url, "--board", BOARD) as board:
        wait_until(lambda: client.values("state"))
        assert not any(map(obeyed, ["undo", "abandon", "fall", "juggle"]))
        assert not obeyed("brightness", value=2)
        assert_keeps(send("not JSON"), {"id": None, "ok": False})
        board.act(IN_A_GO)
        for fall in ("fall", "fell"):
            assert obeyed(fall)
            assert board.act()["angels"]["2"] == 1
            assert obeyed("undo")
            assert_keeps(board.act(), {"stacker": 2, "angels": dict.fromkeys("1234", 0)})
        assert_keeps(send({"id": "once", "command": "abandon"}), {"id": "once", "ok": True})
        assert board.act()["phase"] == "lobby"
        assert obeyed("undo")
        assert_keeps(send({"id": "once", "command": "abandon"}), {"id": "once", "ok": True})
        assert obeyed("brightness", value=0.25)
        assert obeyed("mute", value=True)
        assert_keeps(board.act(), {"phase": "stacking", "brightness": 0.25, "mute": True})
    assert {message.qos for message in client.messages if message.topic.endswith("/response")} == {1}


def test_the_wall_serves_its_page_and_stops_cleanly(broker):
    port = free_port()
    with started("wall", "--mqtt", broker.url, "--http", port) as wall:
        wait_until(lambda: answers(port))
        assert request(port, "/")[1] == "text/html"
        wall.terminate()
        assert wall.wait(PATIENCE_S) == 0
