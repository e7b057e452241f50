"""A deck of subject cards: the board's own, or an owner's."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from pinocchio_services.errors import BadInput
from pinocchio_services.inputs.text import decode, read_text
from pinocchio_services.table.deck_layouts import PROMPTS, read_cards

LIMIT_KIB = 256
MOST_CARDS = 1000
LONGEST_PROMPT = 200


class Subject(Struct, frozen=True):
    order: int
    prompts: tuple[str, ...]


@cache
def built_in() -> tuple[Subject, ...]:
    return load_deck(Path(__file__).with_name("cards.csv"))


def load_deck(path: Path) -> tuple[Subject, ...]:
    """Raises `BadInput`."""
    return _deck(read_text(path, LIMIT_KIB), path)


def parse_deck(content: bytes, name: str) -> tuple[Subject, ...]:
    """Raises `BadInput`."""
    if len(content) > LIMIT_KIB * 1024:
        raise BadInput(f"the file is over the limit of {LIMIT_KIB} KiB", name)
    return _deck(decode(content, name), name)


def _deck(text: str, name: Path | str) -> tuple[Subject, ...]:
    deck: dict[int, Subject] = {}
    for position, (line, order, prompts) in enumerate(read_cards(text, name), 1):
        order = position if order is None else order
        if position > MOST_CARDS:
            raise BadInput(f"a deck has {MOST_CARDS} cards at most", name, line)
        if len(prompts) != PROMPTS:
            raise BadInput(f"a card has {PROMPTS} prompts, and this one has {len(prompts)}", name, line)
        if max(map(len, prompts)) > LONGEST_PROMPT:
            raise BadInput(f"a prompt has {LONGEST_PROMPT} characters at most", name, line)
        if order in deck:
            raise BadInput(f"two cards have the order number {order}", name, line)
        deck[order] = Subject(order, tuple(prompts))
    if not deck:
        raise BadInput(f"found no cards; give {PROMPTS} prompts a row, or one prompt a line", name, 1)
    return tuple(deck.values())
