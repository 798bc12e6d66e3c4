import json
import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.web.clients import PATIENCE

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        if not path:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(
                "Chromium is not installed, so the browser tests did not run."
            )
        yield playwright.chromium.launch(executable_path=path)


class Visits:
    """Opens pages, and keeps what each was sent and every complaint from its console."""

    def __init__(self, browser):
        self._browser = browser
        self.contexts = []
        self.complaints = []
        self.heard = {}

    def __call__(self, url, *, phone=False, motion="reduce", locale=None, **settings):
        size = PHONE if phone else DESKTOP
        context = self._browser.new_context(**size, reduced_motion=motion, locale=locale)
        context.set_default_timeout(1000 * PATIENCE)
        for name, on in ({"quick": True} | settings).items():
            context.add_init_script(
                f"if (location.host) localStorage['setting:{name}'] ??= '{json.dumps(on)}'"
            )
        context.on("page", self._follow)
        self.contexts.append(context)
        page = context.new_page()
        page.goto(url)
        return page

    def _follow(self, page):
        heard = self.heard[page] = []
        page.on("pageerror", lambda error: self.complaints.append(error.stack))
        page.on(
            "console",
            lambda line: line.type in ("error", "warning") and self.complaints.append(line.text),
        )
        page.on(
            "websocket",
            lambda line: line.on("framereceived", lambda text: heard.append(json.loads(text))),
        )

    def forgive(self, words):
        self.complaints[:] = [each for each in self.complaints if words not in each]


@pytest.fixture
def visit(casino, browser):
    visits = Visits(browser)
    yield visits
    for context in visits.contexts:
        context.close()
    assert visits.complaints == []


@pytest.fixture
def inspect():
    """No serious finding by axe-core, nothing off the side, and no scrolling at a desktop table."""
    axe = Axe()

    def check(page):
        found = axe.run(page, options={"resultTypes": ["violations"], "preload": False})
        assert [
            (each["id"], [node["html"][:200] for node in each["nodes"]])
            for each in found.response["violations"]
            if each["impact"] in ("serious", "critical")
        ] == []
        size = page.viewport_size
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        if size == DESKTOP["viewport"] and page.locator(".felt").count():
            assert page.evaluate("document.documentElement.scrollHeight") <= size["height"]
            assert page.locator(".side").evaluate("side => side.scrollHeight <= side.clientHeight")
            assert page.locator(".controls").evaluate("bar => bar.scrollWidth <= bar.clientWidth")

    return check
