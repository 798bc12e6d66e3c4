"""Debian's Firefox and WebKitGTK behind the same few methods.

Selenium drives WebKitGTK. For Firefox it would need geckodriver, which Debian lacks, and Playwright
sends commands that Firefox ESR does not know. So Firefox is spoken to directly, in WebDriver BiDi.
"""

import json
import os
import shutil
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.remote.command import Command
from websockets.sync.client import connect

from tests import debian
from tests.web.clients import PATIENCE

WIDTH, HEIGHT = 1440, 900
# The table's address is a number, so these stop background networking and nothing else.
FIREFOX_SETTINGS = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'


def installed(program, package):
    """Return the program's path, after installing it if need be."""
    if not shutil.which(program):
        debian.install(package, "fonts-dejavu-core")
    path = shutil.which(program)
    assert path, f"This test needs {program}, from Debian's package {package}."
    return path


@contextmanager
def running(*command):
    """Run a program for the length of a block, and give the lines that it prints."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as program:
        try:
            yield (line.strip() for line in program.stdout)
        finally:
            program.terminate()


class Firefox:
    @classmethod
    @contextmanager
    def start(cls):
        program = installed("firefox-esr", "firefox-esr")
        with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            Path(profile, "user.js").write_text(FIREFOX_SETTINGS)
            options = ["--headless", "--profile", profile, "--remote-debugging-port=0"]
            with running(program, *options) as lines:
                address = next(line.split()[-1] for line in lines if "BiDi listening" in line)
                with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                    yield cls(socket)

    def __init__(self, socket):
        self._socket = socket
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        size = {"width": WIDTH, "height": HEIGHT}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def _ask(self, method, **parameters):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        outcome = self._ask("script.evaluate", target={"context": self._tab}, **script)
        return json.loads(outcome["result"]["value"])

    def use_mouse(self, *actions):
        mouse = {"type": "pointer", "id": "mouse", "actions": actions}
        self._ask("input.performActions", context=self._tab, actions=[mouse])

    def screenshot(self, path):
        picture = self._ask("browsingContext.captureScreenshot", context=self._tab)
        path.write_bytes(b64decode(picture["data"]))


class WebKit:
    @classmethod
    @contextmanager
    def start(cls):
        # Its browser is a bare web view, with no background networking to switch off.
        program = installed("WebKitWebDriver", "webkit2gtk-driver")
        # It has no headless mode, so it gets a virtual screen.
        screen = ["-displayfd", "1", "-screen", "0", "1600x1200x24"]
        with running(installed("Xvfb", "xvfb"), *screen) as lines:
            display = next(f":{line}" for line in lines if line.isdigit())
            environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(program, env=environment)
            with webdriver.WebKitGTK(service=service) as driver:
                driver.set_window_size(WIDTH, HEIGHT)
                yield cls(driver)

    def __init__(self, driver):
        self._driver = driver
        self.open, self.reload = driver.get, driver.refresh

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def use_mouse(self, *actions):
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._driver.execute(Command.W3C_ACTIONS, {"actions": [mouse | {"actions": actions}]})

    def screenshot(self, path):
        self._driver.save_screenshot(path)
