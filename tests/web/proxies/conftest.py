"""Debian's Caddy and nginx in front of the server, set up as docs/hosting.md says, with TLS."""

import os
import re
import shutil
import socket
import subprocess
from dataclasses import dataclass, replace
from textwrap import dedent

import pytest

from baccarat.web.proxies import Proxy
from tests import debian
from tests.samples import ROOT
from tests.web.clients import eventually

NAME = "cards.example.org"
PACKAGES = {"caddy": "caddy", "nginx": "nginx-light", "zbarimg": "zbar-tools", "openssl": "openssl"}
IDLE_SECONDS = 3


@pytest.fixture(scope="session", autouse=True)
def _programs():
    if missing := [package for name, package in PACKAGES.items() if not shutil.which(name)]:
        debian.install(*missing)
    if not all(map(shutil.which, PACKAGES)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {', '.join(missing)}.")


@dataclass(frozen=True)
class Front:
    port: int
    certificate: str

    @property
    def origin(self):
        return f"https://{NAME}:{self.port}"


def recipe(language):
    page = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    return dedent(re.search(rf"```{language}\n(.*?) *```", page, re.DOTALL)[1])


def caddy(folder, port):
    site = recipe("caddyfile").replace(
        f"{NAME} {{",
        f"{NAME}:{port} {{\nbind 127.0.0.1\ntls {folder}/fullchain.pem {folder}/privkey.pem",
    )
    return "{\nadmin off\nauto_https off\nocsp_stapling off\n}\n" + site, [
        "caddy",
        "run",
        "--adapter=caddyfile",
        "--config",
    ]


def nginx(folder, port):
    site = recipe("nginx").replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace(f"/etc/letsencrypt/live/{NAME}", str(folder))
    # Only sockets get the short time-out, so that a slow audit cannot fail a test.
    (usual,) = re.findall(r"location / \{.*?timeout 10m.*?\}", site, re.DOTALL)
    hasty = usual.replace("location /", "location ~ /socket$").replace("10m", f"{IDLE_SECONDS}s")
    site = site.replace(usual, usual + hasty)
    spools = "".join(
        f"{x}_temp_path {folder}/{x};" for x in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    process = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    http = f"access_log off; {spools}\n{site}"
    return f"{process} http {{ {http} }}", ["nginx", "-e", "stderr", "-c"]


@pytest.fixture(params=[caddy, nginx])
def front(request, casino, tmp_path, monkeypatch):
    (folder := tmp_path / "proxy").mkdir()
    subprocess.run(
        [
            "openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={NAME}",
            "-addext", f"subjectAltName=DNS:{NAME}",
            "-keyout", "privkey.pem", "-out", "fullchain.pem",
        ],
        cwd=folder, check=True, capture_output=True,
    )  # fmt: skip
    with socket.create_server(("127.0.0.1", 0)) as free:
        front = Front(free.getsockname()[1], str(folder / "fullchain.pem"))
    monkeypatch.setattr("baccarat.web.server.SECONDS_BETWEEN_PINGS", IDLE_SECONDS / 6)
    proxy = Proxy.read(front.origin, ())
    casino.site = replace(casino.site, proxy=proxy, public_address=proxy.origin)
    casino.restart()

    settings, command = request.param(folder, front.port)
    (folder / "settings").write_text(settings.replace(":8686", f":{casino.port}"))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with subprocess.Popen(
        [*command, folder / "settings"], env={"PATH": os.environ["PATH"]} | homes
    ) as program:

        def is_listening():
            assert program.poll() is None
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", front.port)) == 0

        try:
            eventually(is_listening)
            yield front
        finally:
            program.kill()
