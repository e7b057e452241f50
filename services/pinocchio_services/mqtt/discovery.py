"""The retained messages that make a board appear in Home Assistant, as one device."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, get_args, get_origin
from zlib import crc32

from msgspec import Struct, json
from msgspec.structs import fields

from pinocchio_firmware.engine.game import Game
from pinocchio_services.mqtt.address import topic
from pinocchio_services.mqtt.schema import CommonView, event_classes
from pinocchio_services.settings import Settings


class Sensor(NamedTuple):
    key: str
    name: str
    icon: str
    value: str
    """A template expression. It shows as unknown in a game that has no such field."""
    numeric: bool


def discovery(settings: Settings, games: Sequence[Game[Any]]) -> Iterator[tuple[str, bytes]]:
    """Topics and payloads. There is a message for each entity, which old and new versions both read."""
    board, node = settings.board, _node(settings.board)
    device = {"identifiers": [f"pinocchio_{node}"], "name": f"Pinocchio {board}", "model": "pinocchio-board"}

    def entity(component: str, key: str, **config: object) -> tuple[str, bytes]:
        common = {"unique_id": f"pinocchio_{node}_{key}", "availability_topic": topic(board, "status")}
        address = f"{settings.mqtt.discovery_prefix}/{component}/{node}/pinocchio_{key}/config"
        return address, json.encode(config | common | {"device": device})

    views: list[type[Struct]] = [CommonView, *(game.view_type for game in games if game.view_type)]
    sensors = {sensor.key: sensor for view in views for sensor in _sensors(view, settings.wiring.seats)}
    for sensor in sensors.values():
        yield entity(
            "sensor",
            sensor.key,
            name=sensor.name,
            icon=f"mdi:{sensor.icon}",
            state_topic=topic(board, "state"),
            value_template=f"{{{{ {sensor.value} }}}}",
            **({"suggested_display_precision": 0} if sensor.numeric else {}),
        )
    event_types = list(event_classes(games))
    # `live`, so that a backlog never sets off an automation.
    yield entity("event", "event", name="Event", state_topic=topic(board, "live"), event_types=event_types)


def _sensors(view: type[Struct], seats: Sequence[int]) -> Iterator[Sensor]:
    for field in fields(view):
        kind, meta = get_args(field.type)
        if meta.title is None:
            continue
        icon, value = meta.extra["icon"], f"value_json.get('{field.name}')"
        choices = (kind, *get_args(kind))
        if any(get_origin(choice) is dict for choice in choices):
            for seat in seats:
                name = f"{meta.title} seat {seat}"
                yield Sensor(f"{field.name}_{seat}", name, icon, f"({value} or {{}}).get('{seat}')", True)
        elif int in choices or float in choices:
            yield Sensor(field.name, meta.title, icon, value, True)
        else:  # older versions take None for unknown only where they expect a number
            yield Sensor(field.name, meta.title, icon, f"{value} or 'unknown'", False)


def _node(board: str) -> str:
    """Home Assistant allows fewer characters than a board's name does. The checksum keeps names apart."""
    plain = re.sub(r"[^a-zA-Z0-9_-]", "_", board)
    return board if plain == board else f"{plain}_{crc32(board.encode()):08x}"
