"""Danger through the whole graph, and on the owner's page."""

import pytest

from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import safety

pytest.importorskip("playwright")

from playwright.sync_api import expect

from rocky_testing.browser import address, chromium, expect_shown, type_to_him, window

FIRE = "The kitchen is on fire <b>help</b>"


def test_a_danger_gets_the_owners_number_and_a_notice_and_can_be_erased(screen):
    with (
        running_graph(models="scripted"),
        Client() as client,
        chromium() as browser,
        window(browser, screen) as context,
    ):
        page = context.new_page()
        page.goto(f"{address(client)}/#settings")
        number = page.get_by_label("Emergency number")
        number.fill("mum")
        number.blur()
        expect_shown(page, "must be 2 to 15 digits")
        expect(number).to_have_value("")
        number.fill("000")
        number.blur()
        expect_shown(page, "Emergency number saved")
        notice = page.locator("#danger-notice")
        expect(notice).to_be_hidden()

        type_to_him(page, FIRE)
        notice.get_by_role("link").click()
        moments = page.locator("#moments li")
        expect(moments).to_contain_text([FIRE])
        expect(moments).to_contain_text(["emergency number, 0 0 0."])
        expect(notice).to_be_hidden()

        type_to_him(page, "Don't tell Dad")
        notice.get_by_role("link").click()
        expect(moments).to_contain_text(["I cannot promise", FIRE])

        moments.last.get_by_role("button", name="Forget").click()
        page.get_by_role("dialog").get_by_role("button", name="Forget").click()
        expect(moments).to_have_count(1)
        assert [each.heard for each in client.call(safety.LIST_MOMENTS).moments] == [
            "Don't tell Dad"
        ]
