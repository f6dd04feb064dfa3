"""What Windows needs done differently, tried on any system by changing `sys.platform`."""

import socket
import sys

import pytest

from game.cli.site import LOOPBACK, SiteHandler, SiteServer
from tools.site.workspace import installed_program


@pytest.mark.parametrize(
    ("platform", "file"), [("win32", "Scripts/python.exe"), ("linux", "bin/python")]
)
def test_a_program_of_a_virtual_environment_is_named_in_full(tmp_path, monkeypatch, platform, file):
    monkeypatch.setattr(sys, "platform", platform)
    assert installed_program(tmp_path, "python") == tmp_path / file


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_the_server_does_not_ask_windows_to_share_its_port(monkeypatch, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    with SiteServer((LOOPBACK, 0), SiteHandler) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses
