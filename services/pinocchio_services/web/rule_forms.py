"""The host's form for each game's options, read from its `Rules`, so that a new game needs no page work."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import Struct

from pinocchio_firmware.engine.game import Game, View


def rule_forms(games: Mapping[str, Game[Any]], rules: Mapping[str, Struct]) -> list[View]:
    return [
        {
            "title": game.title,
            "options": [
                option | {"value": getattr(rules[name], option["name"])} for option in _options(game.rules)
            ],
        }
        for name, game in games.items()
    ]


@cache
def _options(rules: type[Struct]) -> list[View]:
    from msgspec import inspect

    def control(kind: inspect.Type) -> View:
        match kind:
            case inspect.LiteralType(values=values):
                return {"kind": "choice", "choices": values}
            case inspect.BoolType():
                return {"kind": "switch"}
            case inspect.IntType(ge=least, le=most):
                return {"kind": "number", "min": least, "max": most, "step": 1}
            case inspect.FloatType(ge=least, le=most):
                return {"kind": "number", "min": least, "max": most, "step": "any"}
            case inspect.StrType():
                return {"kind": "text"}
            case inspect.Metadata(type=inner):
                return control(inner)
        return {"kind": "settings_only"}

    struct = inspect.type_info(rules)
    assert isinstance(struct, inspect.StructType)
    return [{"name": field.name, **control(field.type)} for field in struct.fields]
