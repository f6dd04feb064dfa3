"""The style sheet and the scripts ask for nothing that the oldest supported browsers lack."""

import re

import pytest

from tests.compatibility import features, is_too_new
from tools.site.browsers import oldest_browsers_in_words
from tools.site.npm import NODE_MODULES, vendor_files
from tools.site.patches import SCRIPT_PATCHES
from tools.site.styles import for_oldest_browsers, stylesheet
from tools.site.workspace import ROOT, STATIC, BuildError, run

# The page does without these where they are missing.
NICETIES = {
    "@property",  # Makes restyling quicker.
    "accent-color",
    "cursor",
    "font-family: ui-monospace",
    "font-variant-emoji",
    "forced-color-adjust",  # Safari has no forced colours.
    "resize",
    "text-size-adjust",
}


def too_new_in(css):
    """Its properties, keywords, functions, units, selectors, at-rules and media features."""
    known = features()["css"]
    css = re.sub(r'"[^"]*"', "", css)
    used = {}
    for name, value in re.findall(r"^\s*([a-z][\w-]*): (.*);$", css, re.MULTILINE):
        used[name] = feature = known["properties"].get(name, {})
        if name not in NICETIES:
            used |= {f"{name}: {word}": feature.get(word) for word in re.findall(r"[\w-]+", value)}
    types = dict(_with_descendants(known["types"]))
    used |= {f"{name}()": types.get(name) for name in re.findall(r"(?<![:\w-])([\w-]+)\(", css)}
    used |= {unit: known["types"]["length"].get(unit) for unit in re.findall(r"\d([a-z]+)", css)}
    for line in re.findall(r"^\s*(.*) \{$", css, re.MULTILINE):
        if rule := re.match(r"@([\w-]+)", line):
            used[rule[0]] = feature = known["at-rules"][rule[1]]
            used |= {f"({name})": feature.get(name) for name in re.findall(r"\(([\w-]+)", line)}
        else:
            names = re.findall(r":([a-z][\w-]*)", line) + ["nesting"] * ("&" in line)
            used |= {f":{name}": known["selectors"].get(name) for name in names}
    return {
        name
        for name, feature in used.items()
        if "__compat" in (feature or {})
        and is_too_new(feature, [p for p in ("-webkit-", "-moz-") if p + name.split(":")[0] in css])
    }


def _with_descendants(tree):
    """Deepest first, so that a name means its most general feature."""
    children = [(name, child) for name, child in tree.items() if name != "__compat"]
    for _, child in children:
        yield from _with_descendants(child)
    yield from children


def parses(script, edition, *flags):
    try:
        acorn = NODE_MODULES / "acorn" / "bin" / "acorn"
        run("node", acorn, f"--ecma{edition}", "--silent", *flags, stdin=script)
    except BuildError:
        return False
    return True


def test_the_style_sheet_uses_nothing_too_new():
    assert too_new_in(stylesheet("vendor")) <= NICETIES


def test_what_cannot_be_rewritten_for_old_browsers_is_noticed():
    css = """
        :root { color-scheme: light dark; color: light-dark(#000, #fff); & b { mask: none; } }
        a:popover-open { text-wrap: balance; float: inline-start; width: round(var(--w), 1cap); }
        @starting-style { a { opacity: 0; } }
        @media (scripting: none) { a { opacity: 1; } }
    """
    assert too_new_in(for_oldest_browsers(css)) == {
        *(":popover-open", "text-wrap", "text-wrap: balance", "float: inline-start"),
        *("round()", "cap", "@starting-style", "(scripting)"),
    }


def test_a_syntax_error_in_the_styles_stops_the_build_and_shows_its_line():
    with pytest.raises(BuildError, match=r"in this line of CSS: \.\.b \{"):
        for_oldest_browsers("a { color: red; }\n..b { color: red; }")


def test_every_script_is_es2022_and_the_check_for_old_browsers_is_es5():
    scripts = {file.name: file.read_bytes() for file in (*STATIC.rglob("*.js"), SCRIPT_PATCHES)}
    assert parses(scripts["browser-check.js"], 5)
    assert not parses(scripts["start.js"], 5)
    scripts |= {name: text for name, text in vendor_files().items() if name.endswith("js")}
    filled = {name: re.sub(rb"\{\{\w+\}\}", b"0", text) for name, text in scripts.items()}
    assert [name for name, text in filled.items() if not parses(text, 2022, "--module")] == []


def test_the_readme_names_the_oldest_browsers():
    assert oldest_browsers_in_words() in " ".join((ROOT / "README.md").read_text("utf-8").split())
