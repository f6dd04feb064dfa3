"""The envelope of every stored value: a JSON object with the format's version under `v`."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.errors import InputError, quoted
from game.phrase import say
from game.text.guarded_json import GuardedDecoder, TooDeepError

VERSION = 3
VERSION_FIELD = "v"
LARGEST_NUMBER = 2**44  # as milliseconds since 1970, five centuries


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
    try:
        fields = json.loads(text, cls=GuardedDecoder)
    except TooDeepError:
        raise
    except ValueError:
        raise InputError(say("It is not JSON, or it is cut short.")) from None
    version = fields.pop(VERSION_FIELD, None) if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise InputError(say("It has no Fair Deal format version."))
    if version > VERSION:
        raise NewerVersionError(say("It is from a newer version of Fair Deal."))
    return Envelope(version, fields)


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
