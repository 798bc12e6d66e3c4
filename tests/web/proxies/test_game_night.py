"""Three browsers play a tournament through a real proxy."""

import json
import subprocess
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.crashing import check_the_books, check_the_shoes
from tests.web.pages.conftest import Visits
from tests.web.pages.playing import menu, press, type_keys
from tests.web.proxies.conftest import NAME


@pytest.fixture
def visit():
    flags = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--ignore-certificate-errors"]
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        yield Visits(
            playwright.chromium.launch(executable_path=path, args=[*flags, "--no-proxy-server"])
        )


def scanned(picture, folder):
    picture.screenshot(path=folder / "code.png")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", folder / "code.png"]
    return subprocess.check_output(command, text=True).strip()


def bets(page, keys):
    expect(page.get_by_role("button", name="Hint")).to_be_enabled()
    type_keys(page, f"{keys}\n")
    expect(page.locator(".standings [mine]")).not_to_contain_text("Your turn")


def test_with_a_drop_out_and_a_restart(casino, front, visit, tmp_path):
    casino.restart(reconnecting=5)
    host = visit(f"{front.origin}/sign-in/{casino.site.key}", squeeze=False)
    press(host, "New table of Tournament")
    host.get_by_label("Coups to play").fill("4")
    host.get_by_label("Computer players").select_option("0")
    host.get_by_label("Turn clock").select_option("120")
    press(host, "Open the table")
    menu(host, "Invite")
    link = scanned(host.locator(".qr-code"), tmp_path)
    assert link == host.url
    assert link.startswith(f"{front.origin}/tables/")
    host.keyboard.press("Escape")
    ana, bo = (visit(link, phone=True, squeeze=False) for _ in range(2))
    for page, name in ((ana, "Ana"), (bo, "Bo")):
        page.get_by_label("Your name").fill(name)
        type_keys(page, "\n")
        expect(host.locator(".standings")).to_contain_text(name)
    press(host, "Start")

    for page in (host, ana, bo, ana):
        bets(page, "200p")
    # Bo drops out for two turns, and the clock bets for him.
    bo.goto("about:blank")
    bets(host, "300b")
    expect(host.get_by_role("log")).to_contain_text("Bo has run out of time.")
    expect(host.locator(".standings h2")).to_have_text("Coup 3 of 4")
    bets(host, "400b")
    bo.goto(link)
    bets(ana, "500p")

    bets(host, "4321b")
    casino.stop()
    for page in (host, ana, bo):
        expect(page.locator(".offline")).to_contain_text("Reconnecting")
    casino.site = replace(casino.site, timing=replace(casino.site.timing, reconnecting=600))
    casino.start()
    for page in (host, ana, bo):
        expect(page.locator(".offline")).to_be_empty()
    expect(host.locator(".standings [mine]")).to_contain_text("4,321 on Banker")
    bets(ana, "3765p")
    expect(bo.locator(".standings").get_by_text("Secret bet")).to_have_count(2)
    before_the_last = {page: json.dumps(visit.heard[page]) for page in (host, ana, bo)}
    bets(bo, "2987b")

    for page, own in ((host, "4321.00"), (ana, "3765.00"), (bo, None)):
        expect(page.get_by_label("Podium").get_by_role("listitem")).to_have_count(3)
        stakes = {"4321.00", "3765.00"}
        assert {each for each in stakes if each in before_the_last[page]} == stakes & {own}
        assert all(each in json.dumps(visit.heard[page]) for each in stakes)
    check_the_books(casino.site.folder)
    assert check_the_shoes(casino.site.folder) == 4
    assert casino.query("SELECT DISTINCT cents FROM accounts WHERE name LIKE 'stack:%'") == [(0,)]
    assert casino.query("SELECT DISTINCT cents FROM accounts WHERE name LIKE 'player:%'") == [
        (1000_00,)
    ]
    visit.forgive("WebSocket connection to")
    assert visit.complaints == []
