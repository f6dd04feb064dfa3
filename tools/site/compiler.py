"""Runs inside Pyodide, as bytecode fits only the Python that made it. `bytecode` is the caller.

Takes a JSON object of sources by path. Gives for each its .pyc file and what it imports, or its
syntax error.
"""

import ast
import base64
import importlib.util
import json
import marshal
from collections.abc import Iterator
from typing import Any

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: never look for the source.
WITHOUT_ASSERTS_AND_DOCSTRINGS = 2
OUR_PACKAGES = ("game/", "web/")
MAY_NEVER_RUN = (ast.FunctionDef, ast.AsyncFunctionDef, ast.If, ast.ExceptHandler)


def main(request: str) -> str:
    return json.dumps({path: _module(path, text) for path, text in json.loads(request).items()})


def _module(path: str, source: str) -> dict[str, Any]:
    try:
        tree = ast.parse(source, path)
        if path.startswith(OUR_PACKAGES):
            _drop_signatures(tree)
        code = compile(tree, path, "exec", optimize=WITHOUT_ASSERTS_AND_DOCSTRINGS)
    except SyntaxError as error:
        return {"error": f"{path}, line {error.lineno}: {error.msg}"}
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8)
    imports = set(_imports(tree, package=path.split("/")[:-1], late=False))
    return {
        "pyc": base64.b64encode(header + marshal.dumps(code)).decode(),
        "imports": sorted(name for name, late in imports if not late),
        "late_imports": sorted(name for name, late in imports if late),
    }


def _drop_signatures(tree: ast.AST) -> None:
    """A function's annotations are code too, and nothing reads them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None


def _imports(node: ast.AST, package: list[str], *, late: bool) -> Iterator[tuple[str, bool]]:
    """Every name that may be a module, and whether its import waits for a call or a condition."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from ((alias.name, late) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        parent = package[: len(package) + 1 - node.level] if node.level else []
        module = [*parent, node.module] if node.module else parent
        yield from ((".".join([*module, alias.name]), late) for alias in node.names)
    late = late or isinstance(node, MAY_NEVER_RUN)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _imports(child, package, late=late)
