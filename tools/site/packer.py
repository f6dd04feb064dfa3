"""Runs inside Pyodide, whose Python has Zstandard. `packing` is the caller.

Takes two JSON objects by path, the files and the packs that have the others, and gives the pack
that `pack_importer` reads. The files and the pack are in Base64.
"""

import base64
import importlib
import json
import marshal

LEVEL = 19
WITHOUT_REFERENCES = 2  # Later versions of marshal's format depend on reference counts.


def main(request: str) -> str:
    zstd = importlib.import_module("compression.zstd")  # The checkout's own Python may lack it.
    encoded, elsewhere = json.loads(request)
    files = {path: base64.b64decode(text) for path, text in encoded.items()} | elsewhere
    parameter = zstd.CompressionParameter
    options = {parameter.compression_level: LEVEL, parameter.checksum_flag: 1}
    pack = zstd.compress(marshal.dumps(files, WITHOUT_REFERENCES), options=options)
    return base64.b64encode(pack).decode()
