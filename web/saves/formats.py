"""The envelope of every stored value: a JSON object with the format's version under `v`."""

import json
from collections.abc import Mapping
from typing import Any

from game.errors import InputError

VERSION = 1
_LARGEST_NUMBER = 2**44  # as milliseconds since 1970, five centuries


class NewerVersionError(InputError):
    """Written by a later release than this one."""


def pack(fields: Mapping[str, object]) -> str:
    return json.dumps({"v": VERSION, **fields}, separators=(",", ":"))


def unpack(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("It is not JSON, or it is cut short.") from None
    version = fields.pop("v", None) if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise InputError("It has no Fair Deal format version.")
    if version > VERSION:
        raise NewerVersionError("It is from a newer version of Fair Deal.")
    return dict(fields)


def checked(fields: Mapping[str, Any], types: Mapping[str, type]) -> dict[str, Any]:
    """The named fields, each of just that type. Numbers here are counts and times."""
    for name, kind in types.items():
        is_of_kind = type(fields.get(name)) is kind
        if not is_of_kind or (kind is int and not 0 <= fields[name] < _LARGEST_NUMBER):
            raise InputError(f"Its “{name}” is missing or wrong.")
    return {name: fields[name] for name in types}
