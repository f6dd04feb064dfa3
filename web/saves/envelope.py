"""The envelope of every stored value: a JSON object with the format's version under `v`."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.errors import InputError, quoted
from game.wording.language import say

VERSION = 2
VERSION_FIELD = "v"
LARGEST_NUMBER = 2**44  # as milliseconds since 1970, five centuries

_DEEPEST = 20
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


class NewerVersionError(InputError):
    """Written by a later release than this one."""


class Envelope(NamedTuple):
    version: int
    fields: dict[str, Any]


def pack(fields: Mapping[str, object]) -> str:
    if VERSION_FIELD in fields:
        raise AssertionError("A field would replace the format's version.")
    return json.dumps({VERSION_FIELD: VERSION, **fields}, separators=(",", ":"))


def unpack(text: str) -> Envelope:
    if _is_too_deep(text):
        raise InputError(say("It is nested more deeply than anything that Fair Deal writes."))
    try:
        fields = json.loads(text)
    except ValueError:
        raise InputError(say("It is not JSON, or it is cut short.")) from None
    version = fields.pop(VERSION_FIELD, None) if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise InputError(say("It has no Fair Deal format version."))
    if version > VERSION:
        raise NewerVersionError(say("It is from a newer version of Fair Deal."))
    return Envelope(version, fields)


def _is_too_deep(text: str) -> bool:
    """In Pyodide, very deep JSON does not raise an exception: it kills the interpreter."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += bool(token[1]) - bool(token[2])
        if not 0 <= depth <= _DEEPEST:
            return depth > 0
    return False


def checked(
    fields: Mapping[str, Any], types: Mapping[str, type], limit: int = LARGEST_NUMBER
) -> dict[str, Any]:
    """The named fields, each of just that type. Numbers here are counts and times."""
    for name, kind in types.items():
        if type(fields.get(name)) is not kind or (kind is int and not 0 <= fields[name] < limit):
            raise wrong_field(name)
    return {name: fields[name] for name in types}


def wrong_field(name: str) -> InputError:
    return InputError(say("Its {field} is missing or wrong.", field=quoted(name)))
