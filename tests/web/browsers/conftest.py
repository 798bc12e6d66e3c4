import shutil
from pathlib import Path

import pytest

from baccarat.web import app
from tests.web.browsers.drivers import Firefox, WebKit


@pytest.fixture(autouse=True)
def page_that_keeps_errors(tmp_path, monkeypatch):
    """Serve the page with one more script, since WebKitGTK hides its console from a driver."""
    static = shutil.copytree(app._STATIC, tmp_path / "static")
    shutil.copy(Path(__file__).with_name("keep-errors.js"), static)
    page = static / "index.html"
    script = b'<script src="/static/keep-errors.js"></script>'
    page.write_bytes(page.read_bytes().replace(b"<head>", b"<head>" + script))
    monkeypatch.setattr(app, "_STATIC", static)


@pytest.fixture(params=[Firefox, WebKit])
def browser(request, casino, tmp_path):
    with request.param.start() as started:
        yield started
        started.screenshot(tmp_path / "last.png")
