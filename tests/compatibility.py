"""What the oldest supported browsers lack, by MDN's compatibility data."""

import json
from functools import cache

from tools.site.browsers import OLDEST_BROWSERS
from tools.site.npm import NODE_MODULES

OLDEST = {name.lower(): version for name, version in OLDEST_BROWSERS.items()}
OLDEST["safari_ios"] = OLDEST["safari"]


@cache
def features():
    return json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


def supports(feature, browser, version, prefixes=()):
    """Partial support counts. So does support under one of these prefixes."""
    statements = feature["__compat"]["support"].get(browser, [])
    return any(
        _number(statement["version_added"]) <= version < _number(statement.get("version_removed"))
        and statement.get("prefix") in (None, *prefixes)
        and not {"flags", "alternative_name"} & set(statement)
        for statement in (statements if isinstance(statements, list) else [statements])
    )


def is_too_new(feature, prefixes=()):
    return not all(supports(feature, *browser, prefixes) for browser in OLDEST.items())


def _number(version):
    if not version or version == "preview":
        return (float("inf"),)
    return tuple(map(int, version.removeprefix("≤").split(".")))
