"""What the release put out, and what it means for later output to keep to it.

Later code may add fields and event types. It must give every released event, in order, with its released
fields and values. A golden file has a line for each event, and for each `show` the fields that changed.
"""

import json
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

FIXTURES = Path(__file__).parents[1] / "fixtures" / "release"

WORDING = {"hint", "reason", "scale_reason"}
TIMED_BY_SCALE = {
    *("block_placed", "block_removed", "collapsed", "scale_unsure", "scale_fault", "scale_recovered"),
    *("angel_awarded", "turn_started", "game_ended"),
}
SCALE_SLACK_S = 1.0
BUTTON_SLACK_S = 0.05


def released(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


@cache
def validator(name):
    return Draft202012Validator(released(f"schema/{name}.json"))


def is_released(event):
    return event["event_type"] in validator("event").schema["properties"]["event_type"]["enum"]


def cut_to(actual, expected):
    """`actual` without the fields that `expected` lacks. A map by seat has no fields to add."""
    if isinstance(actual, dict) and isinstance(expected, dict) and not all(map(str.isdigit, expected)):
        return {key: cut_to(actual[key], value) for key, value in expected.items() if key in actual}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return [cut_to(*pair) for pair in zip(actual, expected, strict=True)]
    return actual


def assert_keeps(actual, expected):
    assert cut_to(actual, expected) == expected


def transcript(output, *, resumed=False):
    """What `play` printed, checked against the released schemas, with all that may differ taken out."""
    added = {line["seq"] for line in output if "event_type" in line and not is_released(line)}
    games, rows = {None: None}, []

    def renumber(seq):
        return seq - sum(other <= seq for other in added)

    # With a journal, an event is printed once it is stored, which may be after a later `show`.
    for line in sorted(output, key=lambda line: (line.get("state", line)["seq"], "state" in line)):
        kind, fields = ("state", line["state"]) if "state" in line else ("event", line)
        if kind == "event" and fields["seq"] in added:
            continue
        validator(kind).validate(fields)
        row = {key: value for key, value in fields.items() if key not in WORDING | {"stream"}}
        row["seq"] = renumber(row["seq"])
        if "game_id" in row:
            row["game_id"] = games.setdefault(row["game_id"], len(games))
        if "seqs" in row:
            row["seqs"], resumed = [renumber(seq) for seq in row["seqs"] if seq not in added], True
        if kind == "state" and resumed and row["scale"] != "none":
            row.pop("height", None)  # after an undo or a restart, the release's could disagree with the scale
        rows.append(row)
    return rows


def write(name, rows):
    text, before = "", {}
    for row in rows:
        if "event_type" in row:
            rest = {key: value for key, value in row.items() if key not in ("t", "event_type")}
            text += f"{row['t']:.2f} {row['event_type']} {json.dumps(rest, ensure_ascii=False)}\n"
        else:
            start = "changed" if row.keys() == before.keys() else "whole"
            news = {key: value for key, value in row.items() if start == "whole" or before[key] != value}
            text += f"show {start} {json.dumps(news, ensure_ascii=False)}\n"
            before = row
    (FIXTURES / name).parent.mkdir(parents=True, exist_ok=True)
    (FIXTURES / name).write_text(text, "utf-8")


def read(name):
    state = {}
    for line in (FIXTURES / name).read_text("utf-8").splitlines():
        first, second, fields = line.split(" ", 2)
        if first == "show":
            state = (state if second == "changed" else {}) | json.loads(fields)
            yield state
        else:
            yield {"t": float(first), "event_type": second, **json.loads(fields)}


def assert_as_released(name, rows):
    expected = list(read(name))
    kinds = [[row.get("event_type", "show") for row in some] for some in (rows, expected)]
    assert kinds[0] == kinds[1]
    weighed = any(row.get("game") == "pinocchio" and row.get("scale") == "ok" for row in expected)
    for number, (row, wanted) in enumerate(zip(rows, expected, strict=True), 1):
        if "t" in wanted:
            slack_s = SCALE_SLACK_S if weighed and wanted["event_type"] in TIMED_BY_SCALE else BUTTON_SLACK_S
            if abs(row["t"] - wanted["t"]) <= slack_s:
                wanted["t"] = row["t"]
        assert cut_to(row, wanted) == wanted, f"{name}, line {number}"
