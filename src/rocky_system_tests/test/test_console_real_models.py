"""What the owner changes in the console reaches a real model, within the same visit."""

import pytest

from rocky_common.names import memory, turn
from rocky_models import catalogue
from rocky_testing.whole_graph import SMALL_MODELS, whole_graph

pytest.importorskip("playwright")

from playwright.sync_api import expect

from rocky_testing.browser import address, button, chromium, show_panel, window

whole_graph(
    globals(),
    {"conversation": {"seed": 1, "threads": 1, "model_timeout": 120.0}},
    **SMALL_MODELS | {"llm": catalogue.SMOLLM2_360M},
)


@pytest.mark.heavy
@pytest.mark.timeout(600)
def test_neither_an_edited_nor_a_forgotten_fact_is_repeated_from_the_visit(client):
    def answers():
        questions = ("What is my rabbit called?", "What did you just say my rabbit is called?")
        sent = (client.send(turn.CONVERSE, text=text, silent=True) for text in questions)
        return " ".join(goal.result().reply for goal in sent)

    client.call(memory.ADD_FACT, text="My rabbit is called Biscuit")
    assert "Biscuit" in answers()
    with chromium() as browser, window(browser) as context:
        page = context.new_page()
        page.goto(address(client))
        show_panel(page, "Memory")
        row = page.locator("#entries li", has_text="rabbit")
        button(row, "Edit").click()
        page.get_by_label("Fact", exact=True).fill("My rabbit is called Pepper")
        page.keyboard.press("Enter")
        expect(row).to_contain_text("edited")
        edited = answers()
        assert "Pepper" in edited
        assert "Biscuit" not in edited

        button(row, "Forget").click()
        button(page.get_by_role("dialog"), "Forget").click()
        expect(row).to_have_count(0)
        forgotten = answers()
        assert "Pepper" not in forgotten
        assert "Biscuit" not in forgotten
