"""What the page says while parts of one scripted graph crash, freeze and restart."""

import re

import httpx
import psutil
import pytest

from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import sight, turn

pytest.importorskip("playwright")

from playwright.sync_api import expect

from rocky_testing.browser import (
    address,
    button,
    chromium,
    expect_shown,
    show_panel,
    type_to_him,
    window,
)

pytestmark = pytest.mark.heavy


@pytest.fixture(scope="module")
def graph(screen):
    with running_graph(models="scripted") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def client(graph):
    with Client() as connected:
        connected.wait_until_ready(["conversation"])
        yield connected


@pytest.fixture
def page(client, browser, screen):
    with window(browser, screen) as context:
        opened = context.new_page()
        opened.goto(f"{address(client)}/#health")
        expect(opened.locator("#mood")).to_have_text("Curious about you")
        if opened.locator("#dismiss").is_visible():
            opened.locator("#dismiss").click()
        expect(opened.locator("#health-tab")).to_have_attribute("data-trouble", "false")
        yield opened


def process(graph, name):
    children = psutil.Process(graph.process.pid).children()
    return next(child for child in children if any(w.endswith(name) for w in child.cmdline()[:3]))


def part(page, title):
    return page.locator(".node", has=page.locator("b").get_by_text(title, exact=True))


def test_each_crash_is_told_of_its_own_part_and_of_no_other(graph, page):
    page.evaluate("""() => {
      window.marked = new Set();
      const alarms = ".node:is([data-level=warn], [data-level=error], [data-level=down]) b";
      setInterval(() => document.querySelectorAll(alarms).forEach((b) => marked.add(b.innerText)));
    }""")
    titles = {"motion": "Motion", "conversation": "Mind", "voice": "Voice", "listener": "Hearing"}
    for node, title in (titles | {"body": "Body", "camera": "Camera", "audio_io": "Sound"}).items():
        process(graph, node).kill()
        told = re.compile(rf"{title} crashed at \d+:\d\d.* and was restarted")
        expect(part(page, title)).to_contain_text(told)
        expect(part(page, title)).to_have_attribute("data-level", "restarted")
        assert page.evaluate("(now => (marked.clear(), now))([...marked])") in ([], [title])
    page.reload()
    expect(page.locator("[data-level=restarted]")).to_have_count(7)


def test_a_frozen_part_has_a_row_in_a_new_page_and_is_restarted(graph, page):
    process(graph, "voice").suspend()
    expect(page.locator("#mood")).to_have_text("Voice is not answering")
    page.reload()
    expect(part(page, "Voice")).to_contain_text("No answer since")
    expect(part(page, "Voice")).to_contain_text("Voice froze at")


def test_the_controls_of_a_part_that_froze_for_a_while_stay_true_and_come_back(graph, page):
    show_panel(page, "Settings")
    volume, sound = page.get_by_label("Volume"), process(graph, "audio_io")
    expect(volume).to_be_enabled()
    sound.suspend()
    volume.fill("0.3")
    expect_shown(page, "Sound is not answering")
    expect(volume).to_be_disabled()
    expect(volume).to_have_value("0.8")
    page.wait_for_timeout(2000)  # by now, DDS has given it up
    sound.resume()
    expect(volume).to_be_enabled()
    expect(volume).to_have_value("0.8")
    volume.fill("0.5")
    expect_shown(page, "Volume saved")


def test_a_camera_that_froze_for_a_while_is_never_shown_off_while_it_is_on(graph, client, page):
    show_panel(page, "Settings")
    switch, frozen = page.get_by_role("switch", name="Camera"), process(graph, "camera")
    states = client.collect(sight.CAMERA_STATE)
    expect(switch).to_be_enabled()
    frozen.suspend()
    switch.click()
    expect_shown(page, "Camera is not answering")
    page.wait_for_timeout(2000)  # 7 s in all
    expect(switch).to_be_disabled()
    expect(switch).to_be_checked()
    frozen.resume()
    expect(switch).to_be_enabled()
    expect(page.get_by_text("Your change was not saved.", exact=True)).to_be_visible()
    expect(switch).to_be_checked()
    client.wait(lambda: states[-1].enabled, "the camera to be on")


def test_the_model_list_returns_with_ollama(graph, page):
    show_panel(page, "Settings")
    models, ollama = page.get_by_label("Language model"), process(graph, "scripted_ollama")
    expect(models).to_be_enabled()
    ollama.suspend()
    expect(page.locator("#setting-list")).to_contain_text("Ollama does not answer")
    expect(models).to_be_disabled()
    ollama.resume()
    expect(models).to_be_enabled()


def test_a_restart_in_mid_reply_is_told_and_a_reload_keeps_the_visit(graph, client, page):
    client.send(turn.CONVERSE, text="Said with no page.", silent=True).result()
    url = client.health["conversation"].values["ollama_url"]
    rules = [{"when": "count", "say": "One two three, four five six, " * 60, "token_seconds": 0.4}]
    httpx.put(f"{url}/script", json=rules, trust_env=False)
    type_to_him(page, "Please count")
    expect(page.locator("#mood")).to_have_text("Speaking")
    process(graph, "conversation").kill()
    for _ in ("live", "reloaded"):
        told = ["Said with no page.", re.compile("Please count.*Broken off Mind was restarted")]
        expect(page.locator(".exchange")).to_contain_text(told)
        page.reload()


def test_a_lesson_ends_with_a_word_when_motion_dies(graph, page):
    show_panel(page, "Play")
    page.get_by_label("Name of the move").fill("Bow")
    button(page, "Learn it").click()
    expect_shown(page, "lowering")
    process(graph, "motion").kill()
    expect_shown(page, "No move was learned: Motion")
    expect(button(page, "Learn it")).to_be_enabled()


def test_sleep_watch_outlasts_a_crash_of_the_mind(graph, page):
    show_panel(page, "Play")
    button(page, "Keep watch").click()
    expect(page.locator("#mood")).to_have_text("Keeping watch")
    process(graph, "conversation").kill()
    expect(part(page, "Mind")).to_have_attribute("data-level", "restarted")
    expect(page.locator("#mood")).to_have_text("Keeping watch")
    button(page, "End the watch").click()
    expect(page.locator("#mood")).to_have_text("Curious about you")


def test_a_character_is_chosen_and_edited_and_a_bad_file_is_refused(page):
    show_panel(page, "Settings")
    choice = page.get_by_label("Character", exact=True)
    choice.select_option(label="Pip")
    expect(button(page, "Talk to Pip")).to_be_visible()

    button(page, "Edit the character").click()
    page.get_by_label("Name", exact=True).fill("Moss")
    page.get_by_text("His examples").click()
    expect(button(page, "Save and use")).to_be_in_viewport(ratio=1)
    file = page.get_by_label("The whole file")
    good = file.input_value()
    file.fill(good.replace("lore:", "lor:"))
    button(page, "Save and use").click()
    expect(page.locator("#character-problem")).to_contain_text("did you mean 'lore'")
    file.fill(good)
    button(page, "Save and use").click()
    expect(page.get_by_role("heading", name="Moss")).to_be_visible()
    expect(choice.locator("option")).to_have_text(["Rocky", "Pip", "Moss (yours)"])
    expect(page.locator("#health-tab")).to_have_attribute("data-trouble", "false")
