"""Every work that ships is credited with its licence, and the wheel names those licences."""

import html
import tomllib

from tools.site.credits import INSIDE_PYODIDE, credits_html, shipped_works
from tools.site.npm import vendor_files
from tools.site.workspace import ROOT

# For a library that Pyodide has been or could be built with: a trace that it leaves in Pyodide's
# files, and its authors' line in its licence.
LIBRARIES = {
    "Python": (b"PyInit__io", "Python Software Foundation"),
    "Emscripten": (b"/emsdk/emscripten/", "Emscripten authors"),
    "musl": (b"musl", "Rich Felker"),
    "libc++": (b"std::bad_cast", "LLVM Exceptions"),
    "bzip2": (b"PyInit__bz2", "Julian R Seward"),
    "Expat": (b"PyInit_pyexpat", "Expat maintainers"),
    "HACL": (b"Hacl_Hash", "HACL* Contributors"),
    "libffi": (b"ffi_call", "Anthony Green"),
    "libmpdec": (b"libmpdec", "Stefan Krah"),
    "mimalloc": (b"mimalloc", "Daan Leijen"),
    "MiniLZ4": (b"MiniLZ4", "Pierre Curto"),
    "SQLite": (b"PyInit__sqlite3", "here is a blessing"),
    "Unicode": (b"PyInit_unicodedata", "Unicode, Inc."),
    "xz": (b"PyInit__lzma", "XZ Utils"),
    "zlib": (b"PyInit_zlib", "Mark Adler"),
    "Zstandard": (b"PyInit__zstd", "Meta Platforms"),
    "libjpeg": (b"jpeg_read_header", "Independent JPEG Group"),
    "libpng": (b"png_read_info", "PNG Reference Library"),
    "libuuid": (b"PyInit__uuid", "Theodore Ts'o"),
    "ncurses": (b"PyInit__curses", "Thomas E. Dickey"),
}


def test_the_credits_hold_the_licence_of_just_the_libraries_inside_pyodide():
    pyodide = b"".join(text for name, text in vendor_files().items() if name.startswith("pyodide"))
    page = html.unescape(credits_html())
    inside = {name for name, (trace, _) in LIBRARIES.items() if trace in pyodide}
    assert {name for name, (_, authors) in LIBRARIES.items() if authors in page} == inside
    assert "Mozilla Public License Version 2.0" in page


def test_every_text_in_the_licences_folder_is_shown():
    assert {file.stem for file in (ROOT / "licences").iterdir()} == set(INSIDE_PYODIDE)


def test_the_wheel_declares_the_licence_of_every_work_in_it():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    shipped = {licence for work in shipped_works() for licence in work.licence.split(" AND ")}
    assert set(declared.split(" AND ")) == shipped
