"""The licence texts of the credits page, taken from the packages themselves."""

import html
import json
from pathlib import Path

from tools.site.npm import NODE_MODULES

SHIPPED = ("pyodide", "@letele/playing-cards", "@fontsource/roboto-slab", "lucide-static")
BUNDLE = "@pyscript/core"  # Its one script holds the packages that it depends on.


def credits_html() -> str:
    packages = [NODE_MODULES / name for name in SHIPPED] + _with_dependencies(NODE_MODULES / BUNDLE)
    return "\n".join(map(_licence, packages))


def _with_dependencies(package: Path) -> list[Path]:
    found = [package]
    for dependant in found:
        for name in json.loads((dependant / "package.json").read_bytes()).get("dependencies", {}):
            nested = dependant / "node_modules" / name
            dependency = nested if nested.exists() else NODE_MODULES / name
            if dependency not in found:
                found.append(dependency)
    return found


def _licence(package: Path) -> str:
    about = json.loads((package / "package.json").read_bytes())
    title = html.escape(f"{about['name']} {about['version']} ({about['license']})")
    texts = [file.read_text("utf-8") for file in sorted(package.glob("[Ll][Ii][Cc][Ee][Nn]*"))]
    if not texts:
        return f"<p>{title}</p>"
    return f"<details><summary>{title}</summary><pre>{html.escape(texts[0])}</pre></details>"
