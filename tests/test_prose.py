"""Reads the source: words for people go through `say` or `say_count`, whole, every blank filled."""

import ast
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

ROOT = Path(__file__).parents[1]

FOLDERS = ("game", "web")

CALLS_WITHOUT_PROSE = {
    *("AssertionError", "IndexError", "NotImplementedError"),  # for programmers
    *("TypeVar", "TypeVarTuple", "send_header"),
    *("closest", "matchMedia"),  # CSS
}
TEXTS_WITHOUT_PROSE = {
    *("Cf", "Fair Deal backup"),  # a Unicode category, and the name of a format
    *("AbortError", "InvalidStateError", "QuotaExceededError"),  # the browser's own names
    " / auto / span 2",  # CSS
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Escape"),
}

NOTATION = {"format_position", "_LABEL", "_WORD", "_END", "FACE_DOWN"}
"""What reads or writes a typed position. Its labels are the same in every language."""

TEXTS_TAKEN = {"say": 1, "say_count": 2, "say_as": 2}
FORM = re.compile(
    r"words|capital|sentence|name|ranks?|money|day|month|date|weekday|[<>]?\d*,?(\.\d)?%?"
)
PROSE = re.compile(r"[A-Za-z]{2}[,.:;!?]? | [A-Za-z]{2}|^[A-Z][a-z]+[A-Za-z]*[.!?…]?$")


def name_called(node):
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", None) or getattr(node.func, "attr", None)
    return None


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_saying(node):
    return name_called(node) in TEXTS_TAKEN


def is_a_label(node):
    return isinstance(node, ast.Attribute) and node.attr == "label"


def exempt_children(node):
    """Those in which a text is a docstring, a type, a word to programmers, or duly said."""
    match node:
        case ast.Expr(value) if is_text(value):
            return [value]
        case ast.AnnAssign(annotation=ast.Name("TypeAlias")):
            return [node.value]
        case ast.AnnAssign(annotation=annotation) | ast.arg(annotation=annotation):
            return [annotation]
        case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(name)]) if name in NOTATION:
            return list(ast.iter_child_nodes(node))
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            return [node.returns]
        case ast.ClassDef(bases=bases):
            return bases
        case ast.Assert(msg=message):
            return [message]
        case ast.Call(args=arguments) if name_called(node) in CALLS_WITHOUT_PROSE:
            return arguments
        case ast.Call(args=arguments):
            return arguments[: {**TEXTS_TAKEN, "cast": 1}.get(name_called(node), 0)]
    return []


def is_glued(node):
    match node:
        case ast.BinOp(left, _, right):
            return is_saying(left) or is_saying(right)
        case ast.AugAssign(value=part) | ast.FormattedValue(part) | ast.Subscript(part):
            return is_saying(part)
        case ast.Attribute(part):
            return is_saying(part)
    return False


def faults_of_saying(call):
    texts = call.args[: TEXTS_TAKEN[name_called(call)]]
    if not all(map(is_text, texts)):
        yield "the text is not written out"
        return
    fields = [found for text in texts for found in Formatter().parse(text.value)]
    blanks = {field for _, field, _, _ in fields if field is not None}
    if not all(FORM.fullmatch(form or "") for _, _, form, _ in fields):
        yield "a blank asks for an unknown form"
    given = {keyword.arg for keyword in call.keywords}
    if name_called(call) == "say_count":
        blanks.discard("count")
    if blanks != given:
        yield "the blanks are not those given"
    if any(is_text(keyword.value) for keyword in call.keywords):
        yield "a blank is filled with fixed text"
    if any(is_a_label(keyword.value) for keyword in call.keywords):
        yield "a card is rendered too early"


def faults_in(node):
    """Each with its line."""
    if is_text(node) and PROSE.search(node.value) and node.value not in TEXTS_WITHOUT_PROSE:
        yield node.lineno, "prose outside say"
    if is_glued(node):
        yield node.lineno, "a text is glued or altered"
    if is_saying(node):
        yield from ((node.lineno, fault) for fault in faults_of_saying(node))
    exempt = exempt_children(node)
    for child in ast.iter_child_nodes(node):
        if child not in exempt:
            yield from faults_in(child)


@pytest.mark.parametrize("folder", FOLDERS)
def test_all_prose_is_said_whole(folder):
    files = sorted((ROOT / folder).rglob("*.py"))
    assert files
    faults = [
        f"{file.relative_to(ROOT)}:{line}: {fault}"
        for file in files
        for line, fault in faults_in(ast.parse(file.read_text("utf-8")))
    ]
    assert not faults, "\n".join(faults)


def test_a_text_has_the_same_plural_everywhere():
    """A translation has one entry for it."""
    files = (file for folder in FOLDERS for file in (ROOT / folder).rglob("*.py"))
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8"))))
    said = {
        tuple(text.value for text in call.args[: TEXTS_TAKEN[name_called(call)]])
        for call in filter(is_saying, nodes)
        if name_called(call) != "say_as"
    }
    assert [text for text, count in Counter(texts[0] for texts in said).items() if count > 1] == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('raise InputError("No such deal.")', "prose outside say"),
        ('title = "Undo"', "prose outside say"),
        ('f"{count} cards"', "prose outside say"),
        ('say("{move} wins.", move="This" if now else name)', "prose outside say"),
        ('say(f"Play the {card}.")', "the text is not written out"),
        ('say_count("One card", plural, 2)', "the text is not written out"),
        ('say("Play the {card}.")', "the blanks are not those given"),
        ('say("Play the {}.", card)', "the blanks are not those given"),
        ('say("Play it.", card=card)', "the blanks are not those given"),
        ('say("{count} left")', "the blanks are not those given"),
        ('say_count("One card", "{number} cards", 2)', "the blanks are not those given"),
        ('say("It {verb} a card.", verb="frees")', "a blank is filled with fixed text"),
        ('say("Play the {card:suit}.", card=card)', "a blank asks for an unknown form"),
        ('say("Play the {card}.", card=card.label)', "a card is rendered too early"),
        ('say("It wins") + ending', "a text is glued or altered"),
        ('reason += say(", at last")', "a text is glued or altered"),
        ("f\"{say('It wins')}.\"", "a text is glued or altered"),
        ('say("one card").capitalize()', "a text is glued or altered"),
    ],
)
def test_each_kind_of_fault_is_found(source, fault):
    assert list(faults_in(ast.parse(source))) == [(1, fault)]
