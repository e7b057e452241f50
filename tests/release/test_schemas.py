"""Today's schemas keep all that the released ones say. They may add fields and values, and allow null."""

import json
from pathlib import Path

import pytest

from tests.release.golden import released

SCHEMAS = Path(__file__).parents[2] / "docs" / "schema"


def promises(node, root, path=""):
    """Each field, each required field, each type and each enum value, however the schema is laid out."""
    if "$ref" in node:
        yield from promises(root["$defs"][node["$ref"].rpartition("/")[2]], root, path)
    for choice in (*node.get("anyOf", ()), *node.get("oneOf", ()), *node.get("allOf", ())):
        yield from promises(choice, root, path)
    if "then" in node:
        (condition,) = node["if"]["properties"].values()
        yield from promises(node["then"], root, f"{path}/{condition['const']}")
    for name, field in node.get("properties", {}).items():
        yield f"{path}/{name}", "exists", True
        yield from promises(field, root, f"{path}/{name}")
    for keyword in ("items", "additionalProperties"):
        if isinstance(node.get(keyword), dict):
            yield from promises(node[keyword], root, f"{path}/*")
    yield from ((f"{path}/{name}", "required", True) for name in node.get("required", ()))
    yield from ((path, "value", value) for value in node.get("enum", ()))
    kinds = node.get("type", [])
    yield from ((path, "type", kind) for kind in ([kinds] if isinstance(kinds, str) else kinds))


@pytest.mark.parametrize("name", ["event", "state"])
def test_a_schema_keeps_every_released_field_type_and_value(name):
    schemas = released(f"schema/{name}.json"), json.loads((SCHEMAS / f"{name}.json").read_text("utf-8"))
    then, now = (set(promises(schema, schema)) for schema in schemas)
    assert len(then) > 150
    assert then - now == set()
    typed = {path for path, what, _ in then if what == "type"}
    assert {one for one in now - then if one[0] in typed and one[1] == "type" and one[2] != "null"} == set()
