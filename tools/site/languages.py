"""From each PO file in web/languages/ to what the page downloads for that language."""

import gettext
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.catalog import FAMILIES
from game.language import PLURAL_RULE_LENGTH, Language, key_of
from game.phrase import Words, speaking
from tools.site.guides import as_shown
from tools.site.workspace import ROOT, STATIC, BuildError, Files, cached, digest, run

FOLDER = ROOT / "web" / "languages"
MANIFEST = STATIC / "manifest.webmanifest"
READER = Path(__file__).with_name("read_catalog.mjs")


class Catalog(NamedTuple):
    tag: str
    """As `lang` has it, such as `pt-BR`."""
    texts: dict[str, list[str]]
    plurals: str

    @property
    def language(self) -> Language:
        return Language(self.texts, self.plurals)


def catalogs() -> list[Catalog]:
    return [read_catalog(file) for file in sorted(FOLDER.glob("*.po"))]


def read_catalog(file: Path) -> Catalog:
    """What is not translated, or is marked as fuzzy, stays English."""
    name = f"catalogs/{digest(READER, file)}"
    read = json.loads(
        cached(name, lambda: run("node", READER, stdin=file.read_bytes())).read_bytes()
    )
    texts = {
        key_of(text, context): entry["msgstr"]
        for context, entries in read["translations"].items()
        for text, entry in entries.items()
        if text
        and all(entry["msgstr"])
        and "fuzzy" not in entry.get("comments", {}).get("flag", "")
    }
    rule = re.search(r"plural=([^;]+)", read["headers"].get("Plural-Forms", ""))
    if not rule:
        raise BuildError(f"{file.name} has no rule for plurals in its header.")
    plurals = "".join(map(str, map(gettext.c2py(rule[1]), range(PLURAL_RULE_LENGTH))))
    return Catalog(file.stem.replace("_", "-"), texts, plurals)


def catalog_file(catalog: Catalog, guide_words: Sequence[Words]) -> Files:
    """With the phrases that the build itself renders: Help's tips, and the guides' words."""
    tips = {str(theme.tip): theme.tip for family in FAMILIES.values() for theme in family.themes}
    with speaking(catalog.language):
        content = {
            "texts": {english: [str(tip)] for english, tip in tips.items()} | catalog.texts,
            "plurals": catalog.plurals,
            "guideWords": list(map(as_shown, guide_words)),
        }
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    return {f"language-{catalog.tag}.json": text.encode()}


def manifest_file(catalog: Catalog) -> Files:
    manifest = json.loads(MANIFEST.read_bytes())
    description = catalog.language.text(manifest["description"])
    manifest |= {"lang": catalog.tag, "description": description}
    text = json.dumps(manifest, ensure_ascii=False, indent=2)
    return {f"language-{catalog.tag}.webmanifest": text.encode()}
