"""Brings the catalogs in web/languages/ in line with the source, and starts new ones.

.venv/bin/python -m tools.languages [NEW_LANGUAGE ...]
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, pofile
from babel.messages.extract import extract_from_file

from tools.site.languages import FOLDER, MANIFEST
from tools.site.npm import install_packages
from tools.site.workspace import ROOT, run

PAGE_TEXTS = Path(__file__).with_name("page_texts.mjs")
KEYWORDS = {"say": None, "say_count": (1, 2), "say_as": ((1, "c"), 2)}
COMMAND_LINE = ROOT / "game" / "cli"
HEADER = """\
# Fair Deal in {name}. docs/languages.md says how these texts work, and how to correct one.
# This file is under the project's MIT licence."""


class Found(NamedTuple):
    file: Path
    text: str | tuple[str, ...]
    context: str | None
    source: str
    """The line or tag in which it stands."""


def template() -> Catalog:
    """Every text that a player can meet, in the order of the source."""
    texts = Catalog(project="Fair Deal")
    for file, text, context, source in (*_in_code(), *_in_pages()):
        singular = text if isinstance(text, str) else text[0]
        if _has_own_words(singular):
            comments = [source] if source and singular.isalpha() and not context else []
            place = file.relative_to(ROOT).as_posix(), 0
            texts.add(text, context=context, locations=[place], auto_comments=comments)
    return texts


def _in_code() -> Iterator[Found]:
    for pattern in ("game/**/*.py", "web/**/*.py", "web/**/*.js"):
        for file in sorted(ROOT.glob(pattern)):
            if COMMAND_LINE not in file.parents:
                method = "python" if file.suffix == ".py" else "javascript"
                lines = file.read_text("utf-8").splitlines()
                for line, text, _, context in extract_from_file(method, file, KEYWORDS):
                    yield Found(file, text, context, lines[line - 1].strip())


def _in_pages() -> Iterator[Found]:
    install_packages()
    files = [ROOT / "index.html", *sorted((ROOT / "web").rglob("*.html"))]
    pages = json.dumps([file.read_text("utf-8") for file in files]).encode()
    for file, texts in zip(files, json.loads(run("node", PAGE_TEXTS, stdin=pages)), strict=True):
        for one in texts:
            yield Found(file, one["text"], one["context"] or None, one["source"])
    yield Found(MANIFEST, json.loads(MANIFEST.read_bytes())["description"], None, "")


def _has_own_words(text: str) -> bool:
    """A lone blank has none. Punctuation counts, since languages differ in it."""
    return any(literal for literal, *_ in Formatter().parse(text))


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return pofile.read_po(source, abort_invalid=True)


def write(file: Path, catalog: Catalog) -> None:
    for message in catalog:
        # Editors would check the blanks as Python's, and refuse a language's inflections.
        message.flags -= {"python-format", "python-brace-format"}
    with file.open("wb") as out:
        pofile.write_po(
            out, catalog, width=0, ignore_obsolete=True, include_previous=True, include_lineno=False
        )


def translations(message: Message) -> tuple[str, ...]:
    """One for each of the language's plural forms, if the text has a plural."""
    strings = message.string or ""
    return (strings,) if isinstance(strings, str) else tuple(strings)


def is_done(message: Message) -> bool:
    return all(translations(message)) and not message.fuzzy


def blank_catalog(locale: Locale) -> Catalog:
    header = HEADER.format(name=locale.english_name)
    catalog = Catalog(locale, header_comment=header, project="Fair Deal", fuzzy=False)
    catalog.version = catalog.last_translator = catalog.language_team = ""
    catalog.msgid_bugs_address, catalog.revision_date = "", catalog.creation_date
    return catalog


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", help="a language's code, such as it or pt_BR")
    catalogs = {file: read(file) for file in sorted(FOLDER.glob("*.po"))}
    for code in parser.parse_args().new:
        try:
            locale = Locale.parse(code.replace("-", "_"))
        except (UnknownLocaleError, ValueError):
            parser.error(f"{code} is not a language's code, such as it or pt_BR")
        catalogs.setdefault(FOLDER / f"{locale}.po", blank_catalog(locale))
    texts = template()
    for file, catalog in catalogs.items():
        catalog.update(texts, update_creation_date=False)
        write(file, catalog)
        left = sum(not is_done(message) for message in catalog if message.id)
        print(f"{file.name}: {left} of {len(catalog)} texts are left to translate or check")


if __name__ == "__main__":
    main()
