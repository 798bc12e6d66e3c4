"""A table's link and who may use it, and moving to another device."""

import pytest
from playwright.sync_api import expect

from tests.web.pages.playing import balance, click, join, menu, press, sit_down, spot

pytestmark = pytest.mark.wide


def test_the_owner_locks_the_table_replaces_its_link_and_removes_a_guest(casino, visit, inspect):
    code = casino.host().open()
    host = sit_down(visit, casino, code)
    ana = join(visit, casino, code, "Ana", phone=True)
    menu(ana, "Invite")
    expect(ana.get_by_label("This table's link")).to_have_value(f"{casino.address}/tables/{code}")
    expect(ana.get_by_role("button", name="Replace the link")).to_have_count(0)

    menu(host, "Invite")
    click(host.get_by_label("Lock the table: no newcomers"))
    expect(host.get_by_role("dialog")).to_contain_text("The table is locked.")
    inspect(host)
    stranger = visit(f"{casino.address}/tables/{code}")
    expect(stranger.locator("main")).to_contain_text("This table is locked. Ask Host")
    click(host.get_by_label("Lock the table: no newcomers"))
    expect(host.get_by_role("dialog")).to_contain_text("Anyone with this link")

    press(host, "Replace the link")
    expect(host.get_by_role("dialog")).to_contain_text("This is the new link.")
    link = host.get_by_label("This table's link").input_value()
    assert code not in link
    assert host.url == link
    stranger.reload()
    expect(stranger.locator("main")).to_contain_text("This link has been replaced.")
    ana.reload()
    expect(ana.locator(".felt")).to_be_visible()

    press(host, "Remove Ana")
    press(host, "Yes, remove")
    expect(ana.locator("main")).to_contain_text("You have been removed from this table.")
    ana.reload()
    expect(ana.locator("main")).to_contain_text("You have been removed from this table.")
    visit.forgive("403")
    visit.forgive("404")


def test_a_guest_moves_to_her_phone_with_her_chips_by_a_link_that_works_once(
    casino, visit, inspect
):
    code = casino.host().open()
    ana = join(visit, casino, code, "Ana")
    click(spot(ana, "banker"))
    expect(balance(ana)).not_to_contain_text("1,000")
    chips = balance(ana).inner_text()
    menu(ana, "Settings")
    press(ana, "Another device")
    link = ana.get_by_label("Your private link").input_value()

    phone = visit(link, phone=True)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Play here as Ana?")
    phone.reload()
    inspect(phone)
    press(phone, "Play here")
    expect(phone.locator(".greeting h1")).to_be_visible()
    phone.goto(f"{casino.address}/tables/{code}")
    expect(balance(phone)).to_have_text(chips, use_inner_text=True)

    expect(visit(link).locator("main")).to_contain_text("This link has been used")
    visit.forgive("403")
