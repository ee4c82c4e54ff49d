"""Reading JSON from outside: whatever is wrong with it becomes a 400 that says why."""

from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

import msgspec

from parlour.messages import Command
from parlour.refusals import MALFORMED, RefusedError

T = TypeVar("T")

MAX_DEPTH = 32
MAX_VALUES = 1_000_000
"""Counted by their commas and brackets. Three bytes of JSON can take eighty in memory."""


def malformed(reason: object) -> RefusedError:
    return RefusedError(MALFORMED.about(reason=str(reason)[:200]))


def read_json(body: bytes, shape: type[T]) -> T:
    """The body as a `shape`. Fields that the shape ignores must be sound too."""
    brackets = body.count(b"[") + body.count(b"{")
    if len(body) > MAX_VALUES and brackets + body.count(b",") > MAX_VALUES:
        raise malformed(f"it holds more than {MAX_VALUES} values")
    try:
        parsed = msgspec.json.decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise malformed(error) from None
    except RecursionError:
        raise malformed(f"it is nested more than {MAX_DEPTH} deep") from None
    if rb"\u0000" in body and rb"\u0000" in body.replace(rb"\\", b""):
        raise malformed("text may not hold NUL")
    if brackets > MAX_DEPTH and _too_deep(parsed):
        raise malformed(f"it is nested more than {MAX_DEPTH} deep")
    try:
        # The link between services has the same bound, and this is the quickest walk there is.
        msgspec.msgpack.encode(parsed)
    except OverflowError:
        raise malformed("a whole number may not have more than 64 bits") from None
    narrow: type[T] = _narrowed(shape, parsed)
    # A decoder for the shape is quicker, but reads a whole list before it checks the length.
    return convert(parsed, narrow)


def read_query(arguments: Mapping[str, str], shape: type[T]) -> T:
    if any("\0" in value for value in arguments.values()):
        raise malformed("text may not hold NUL")
    return convert(dict(arguments), shape, strict=False)


def convert(parsed: object, shape: type[T], *, strict: bool = True) -> T:
    try:
        return msgspec.convert(parsed, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise malformed(error) from None


def _narrowed(shape: Any, parsed: object) -> Any:
    """The command that was sent, since msgspec would work out their whole union each time."""
    tag = parsed.get("type") if isinstance(parsed, dict) else None
    return _commands_in(shape).get(tag, shape) if isinstance(tag, str) else shape


@cache
def _commands_in(shape: Any) -> dict[object, type[Command]]:
    members = get_args(shape) if get_origin(shape) in (Union, UnionType) else ()
    commands = [each for each in members if isinstance(each, type) and issubclass(each, Command)]
    return {command.__struct_config__.tag: command for command in commands}


def _too_deep(parsed: Any) -> bool:
    level = [parsed]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for node in level
            for child in (node.values() if isinstance(node, dict) else node)
            if isinstance(child, dict | list)
        ]
    return bool(level)
