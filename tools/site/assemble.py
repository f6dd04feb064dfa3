"""Put the site together.

    index.html, help.html, …    The addresses that people and browsers keep.
    app-RELEASE/                Our scripts, styles and Python.
    vendor-HASH/                Pyodide, PyScript and the font.

The two folders are named for their contents, so a page can only ever load the files it was built
with, whatever a cache holds; and an update that leaves vendor/ alone does not download it again.
"""

import base64
import hashlib
import html
import json
import shutil
import tomllib
from pathlib import Path

from game.cli.site import holds_site
from tools.site.app_icons import app_icons, preview_picture
from tools.site.browsers import oldest_browsers_in_words
from tools.site.credits import credits_html
from tools.site.guides import guides_json
from tools.site.languages import catalog_file, catalogs, manifest_file
from tools.site.npm import install_packages, pyodide_abi, vendor_files
from tools.site.packing import LATE_PACKS, python_files
from tools.site.pages import expand, fill
from tools.site.patches import SCRIPT_PATCHES, require_patched_versions
from tools.site.styles import SUIT_FONT, stylesheet, suit_font
from tools.site.workspace import ROOT, STATIC, BuildError, Files, digest, digest_files

PAGES = (ROOT / "index.html", ROOT / "web/features/help/help.html", STATIC / "credits.html")
SERVICE_WORKER = "service-worker.js"
PREVIEW = "preview.png"
AT_THE_TOP = ("manifest.webmanifest", "worker.js")


def build_site(out: Path, address: str = "") -> str:
    """Write the site to this folder, and return the release's name."""
    _require_replaceable(out)
    release, files = site_files(address=address)
    write_site(out, files)
    return release


def site_files(
    label: str = "", python: Files | None = None, address: str = ""
) -> tuple[str, Files]:
    """The release's name and files. Another label makes another release of the same source.

    `address` is where the site will be served. A link's preview needs it to find its picture.
    """
    install_packages()
    require_patched_versions()
    vendor = vendor_files()
    vendor_folder = f"vendor-{digest_files(vendor)}"
    python = python or python_files()
    icons = app_icons()
    top = {page.name: expand(page) for page in PAGES}
    top |= {name: (STATIC / name).read_text("utf-8") for name in (*AT_THE_TOP, SERVICE_WORKER)}
    scripts = [*sorted(STATIC.glob("*.js")), SCRIPT_PATCHES]
    app = {file.name: file.read_text("utf-8") for file in scripts if file.name not in top}
    styles = stylesheet(f"../{vendor_folder}").encode()
    config = (ROOT / "pyscript.toml").read_text("utf-8")
    credits_, (guides, guide_words) = credits_html(), guides_json()
    languages, manifests, tags = Files(), Files(), ["en"]
    for catalog in catalogs():
        languages |= catalog_file(catalog, guide_words)
        manifests |= manifest_file(catalog)
        tags.append(catalog.tag)

    texts = json.dumps([top, app, config, credits_, guides, address])
    release = digest(
        label,
        vendor_folder,
        digest_files(python | languages),
        styles + suit_font(),
        texts,
        digest_files(icons),
    )
    app_folder = f"app-{release}"
    values = {
        "release": release,
        "app": app_folder,
        "vendor": vendor_folder,
        "pyodide_abi": pyodide_abi(),
        "download_bytes": str(len(python["python.zip"]) + len(vendor["pyodide.asm.wasm"])),
        "late_packs": " ".join(LATE_PACKS),
        "languages": " ".join(tags),
        "credits": credits_,
        "guides": json.dumps(guides, ensure_ascii=False),
        "preview": html.escape(f"{address.rstrip('/')}/{PREVIEW}" if address else PREVIEW),
        "oldest_browsers": oldest_browsers_in_words(),
    }
    # Inline, the configuration costs PyScript no request and no TOML parser.
    values["pyscript_config"] = html.escape(json.dumps(tomllib.loads(fill(config, values))))
    top["index.html"] = top["index.html"].replace('"first-frame.js"', '"{{app}}/first-frame.js"')

    service_worker = top.pop(SERVICE_WORKER)
    files = {
        **{name: fill(text, values).encode() for name, text in top.items()},
        **{f"{app_folder}/{name}": fill(text, values).encode() for name, text in app.items()},
        **{f"{vendor_folder}/{name}": content for name, content in vendor.items()},
        f"{app_folder}/styles.css": styles,
        f"{app_folder}/{SUIT_FONT}": suit_font(),
        **{f"{app_folder}/{name}": content for name, content in (python | languages).items()},
        **manifests,
        **icons,
    }
    values["files"] = json.dumps(
        {path: _integrity(files[path]) for path in sorted(files)}, indent=2
    )
    files[SERVICE_WORKER] = fill(service_worker, values).encode()
    files[PREVIEW] = preview_picture()  # Last, so that no player downloads it for offline use.
    return release, files


def write_site(out: Path, files: Files) -> None:
    """Empty the folder rather than replace it: a server or a shell may be standing in it."""
    out.mkdir(parents=True, exist_ok=True)
    for old in out.iterdir():
        if old.is_dir():
            shutil.rmtree(old)
        else:
            old.unlink()
    for path, content in files.items():
        (out / path).parent.mkdir(exist_ok=True)
        (out / path).write_bytes(content)


def _require_replaceable(out: Path) -> None:
    if not out.exists() or out.resolve() == ROOT / "dist":
        return
    # A build has no hidden files; a folder with .git or the like is somebody's work.
    earlier_build = holds_site(out) and not any(out.glob(".*"))
    if earlier_build or (out.is_dir() and not any(out.iterdir())):
        return
    raise BuildError(f"{out} holds something other than an earlier build; choose another --out.")


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
