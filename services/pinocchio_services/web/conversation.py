"""Reading what a page says, and telling it when that is refused."""

from collections.abc import Awaitable, Callable
from typing import Any

from msgspec import DecodeError, Struct, json

from pinocchio_services.errors import Refused
from pinocchio_services.http.fanout import Reader
from pinocchio_services.web.news import message


class Said(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    """A message from a page. Its `type` is the name of its class, in lower case."""


async def converse(reader: Reader, words: json.Decoder[Any], obey: Callable[[Any], Awaitable[None]]) -> None:
    """Until the page leaves. What is malformed or refused changes nothing, and only its sender hears why."""
    async for text in reader.messages():
        try:
            said = words.decode(text)
        except (DecodeError, RecursionError) as error:
            reader.add(message("refused", why=f"the message makes no sense: {error}"))
            continue
        try:
            await obey(said)
        except Refused as refusal:
            reader.add(message("refused", why=str(refusal)))
