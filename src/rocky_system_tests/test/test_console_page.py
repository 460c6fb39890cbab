"""The console's page, in real Chromium, against one scripted graph."""

import json
import re
import zipfile
from urllib.parse import quote

import httpx
import pytest

from rocky_benchmarks.latency.clips import RECORDINGS
from rocky_brain.memory.store import Memory
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common import owner_settings
from rocky_common.names import body, camera, memory, sound, turn

pytest.importorskip("playwright")

from playwright.sync_api import expect

from rocky_testing.browser import (
    address,
    button,
    chromium,
    expect_shown,
    memory_zip,
    show_panel,
    type_to_him,
    window,
)

SPEECH = RECORDINGS / "librivox" / "sense_and_sensibility_01_austen_64kb-0880.wav"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>&amp;"
# Notes the tracks that the page opens, and the loudest sample that it sends to its speaker.
# The microphone is silent unless a test sets `speaks`, so that no stray turn interrupts another.
PROBE = """
window.tracks = []; window.loudest = 0;
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) => {
  const stream = await open(wanted);
  for (const track of stream.getAudioTracks()) track.enabled = Boolean(window.speaks);
  tracks.push(...stream.getTracks());
  return stream;
};
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) {
    const tap = connect.call(this, new AnalyserNode(this.context, {fftSize: 32768}));
    const samples = new Float32Array(tap.fftSize);
    setInterval(() => {
      tap.getFloatTimeDomainData(samples);
      loudest = Math.max(loudest, ...samples);
    }, 200);
  }
  return connect.call(this, to);
};
window.played = (level) => new Promise((done, fail) => {
  setInterval(() => loudest > level && done(), 50);
  setTimeout(fail, 30000, "nothing was played");
});
"""

needs_speech = pytest.mark.skipif(not SPEECH.exists(), reason="apt install pocketsphinx-testdata")
# Each reply is one sentence, since he leaves out a later one that he has only just said.
COUNT = {"when": "count", "say": "One two three, four five six, " * 60}
SLOW_COUNT = COUNT | {"token_seconds": 0.4}
GREETING = {"when": "Hello", "say": "Rocky hears you well, and is glad that you are here."}


@pytest.fixture(scope="module")
def client(screen):
    with running_graph(models="scripted"), Client() as connected:
        yield connected


@pytest.fixture(scope="module")
def browser():
    with chromium(SPEECH) as launched:
        yield launched


@pytest.fixture
def open_page(client, browser, screen):
    bursts, states = client.collect(sound.VOICE_ACTIVITY), client.collect(turn.TURN_STATE)

    def opened(panel="talk"):
        page = context.new_page()
        page.received = []
        page.on("websocket", lambda it: it.on("framereceived", lambda f: page.received.append(f)))
        page.goto(f"{address(client)}/#{panel}")
        expect(page.locator("#mood")).to_have_text("Curious about you")
        return page

    with window(browser, screen) as context:
        context.add_init_script(f"if (navigator.mediaDevices) {{ {PROBE} }}")
        yield opened
    client.call(sound.MUTE, data=True)
    # Speech that the page was still sending is answered, which must not fall in the next test.
    client.wait(
        lambda: not bursts or (states and states[-1].settled_burst == bursts[-1].burst),
        "the last speech to be dealt with",
    )
    client.call(turn.HUSH)
    client.call(sound.MUTE, data=False)
    client.call(body.STOP, data=False)
    script(client)


def script(client, *rules):
    url = client.health["conversation"].values["ollama_url"]
    httpx.put(f"{url}/script", json=rules, trust_env=False).raise_for_status()


def upload(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    chooser.value.set_files({"name": "m.zip", "mimeType": "application/zip", "buffer": content})


def speak(page):
    page.evaluate("window.speaks = true")
    button(page, "Talk to Rocky").click()


def track_states(page):
    return page.evaluate("tracks.map((track) => track.readyState)")


def overlap(one, other):
    sides = [("x", "width"), ("y", "height")]
    return all(one[at] < other[at] + other[n] and other[at] < one[at] + one[n] for at, n in sides)


def last(page, part=""):
    return page.locator(f".exchange {part}").last


def test_a_newcomer_is_led_to_a_first_fact(open_page):
    """First, since it needs a Rocky who knows nothing."""
    page = open_page()
    for width, height in [(375, 560), (320, 480), (667, 375)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_text("He has just landed.")).to_be_in_viewport(ratio=1)
        assert len({tab.bounding_box()["height"] for tab in page.get_by_role("tab").all()}) == 1
        assert page.evaluate("document.body.scrollWidth") <= width
    button(page, "My favourite food is…").click()
    page.keyboard.type("pasta\n")
    expect(page.locator("#coach")).to_contain_text("learned his first fact")
    expect(last(page, ".stored")).to_contain_text("pasta")


@needs_speech
def test_speech_gets_a_spoken_reply_and_a_waterfall(client, open_page):
    script(client, GREETING)
    page = open_page()
    speak(page)
    exchange = page.locator(".exchange[data-state=done]", has_text="Rocky hears you").first
    expect(exchange.locator(".heard")).to_contain_text("Hello Rocky.")
    page.evaluate("played(0.17)")  # his voice; the chords are softer
    assert page.evaluate("tracks[0].getSettings().echoCancellation")

    page.reload()
    show_panel(page, "Health")
    expect(page.locator("#waterfalls")).to_contain_text(re.compile(r"Hello Rocky.*voice\d+ ms"))


def test_mute_releases_the_microphone_and_so_does_a_mute_from_elsewhere(client, open_page):
    page = open_page()
    button(page, "Talk to Rocky").click()
    button(page, "Mute").click()
    expect(page.locator("#mood")).to_have_text("Muted")
    assert track_states(page) == ["ended"]
    client.wait(lambda: client.health["audio_io"].values["muted"] == "true", "the mute")

    button(page, "Unmute").click()
    expect(page.locator("#mood")).to_have_text("Listening")
    client.call(sound.MUTE, data=True)
    expect(button(page, "Unmute")).to_be_visible()
    assert track_states(page) == ["ended", "ended"]


def test_two_tabs_share_one_microphone_and_one_speaker(open_page):
    first, second = open_page(), open_page()
    first.get_by_label("Message").click()  # which takes the speaker, and opens no microphone
    expect(second.get_by_text("He is heard in another tab")).to_be_visible()
    button(first, "Talk to Rocky").click()
    expect(second.get_by_text("He is listening")).to_be_visible()
    expect(button(first, "Mute")).to_be_visible()
    button(second, "Talk to Rocky").click()
    expect(first.get_by_text("in another tab")).to_be_visible()
    expect(button(second, "Mute")).to_be_visible()
    assert (track_states(first), track_states(second)) == (["ended"], ["live"])

    expect(first.get_by_text("He is listening")).to_be_visible()
    button(second, "Mute").click()
    expect(first.get_by_text("He is heard in another tab")).to_be_visible()
    first.received.clear()
    type_to_him(second, "Who hears this?")
    for page in (first, second):
        expect(page.locator("[data-state=done]").last).to_contain_text("You say Who hears this")
    second.evaluate("played(0.17)")
    assert {type(frame) for frame in first.received} == {str}  # events, and no sound


def test_the_transcript_streams_and_marks_where_he_was_cut_off(client, open_page):
    script(client, COUNT)
    records, page = client.collect(turn.TURN_RECORD), open_page()
    type_to_him(page, "Please count")
    expect(last(page, ".unplayed")).to_contain_text("six")
    expect(page.locator("#mood")).to_have_text("Speaking")
    page.keyboard.press("Escape")
    [record] = client.wait(lambda: [r for r in records if r.heard == "Please count"], "the record")
    expect(last(page, ".reply")).to_contain_text(f"{record.spoken}cut off")
    expect(last(page, ".reply del")).to_contain_text("six")


@needs_speech
def test_speaking_into_the_page_interrupts_him(client, open_page):
    script(client, GREETING, SLOW_COUNT)
    page = open_page()
    type_to_him(page, "Please count again")
    expect(page.locator("#mood")).to_have_text("Speaking")
    speak(page)
    answered = re.compile("Please count again.*cut off.*Rocky hears you")
    expect(page.locator("#transcript")).to_contain_text(answered)


def test_a_fact_is_taught_recalled_confirmed_edited_and_forgotten(client, open_page):
    page = open_page()
    script(client, {"off_path": True, "fail": "busy"})  # so the fact comes after a later turn
    for text in ("The gate code is 4471.", "Hello."):
        type_to_him(page, text)
        expect(page.locator("[data-state=done] .heard").last).to_have_text(text)
    script(client)
    expect(page.locator(".exchange", has_text="gate code").locator(".stored")).to_contain_text(
        "4471"
    )
    type_to_him(page, "What is the gate code?")
    expect(last(page)).to_contain_text(re.compile("^What is.*Recalled.*4471"))
    expect(last(page)).to_have_attribute("data-state", "done")  # a live turn outlasts a forget

    page.get_by_role("tab", name="Memory").click()
    with page.expect_response(re.compile("query=gate")):
        page.get_by_label("Search facts").fill("gate")
    row = page.locator("#entries li", has_text="gate code")
    button(row, "Confirm").click()
    expect(row).to_contain_text("confirmed")
    button(row, "Edit").click()
    page.get_by_label("Fact", exact=True).fill("The gate code is 9000")
    page.keyboard.press("Enter")
    expect(row).to_contain_text("was “The gate code is 4471”")

    button(row, "Forget").click()
    button(page, "Keep").click()
    assert client.call(memory.LIST_FACTS, query="gate").total == 1
    button(row, "Forget").click()
    button(page.get_by_role("dialog"), "Forget").click()
    expect(page.get_by_text("He knows nothing like that.")).to_be_visible()
    assert client.call(memory.LIST_FACTS, query="gate").total == 0
    for tab in (page, open_page()):
        expect(tab.locator("#cleared")).to_contain_text("Something was forgotten")
        expect(tab.locator("body")).not_to_contain_text("4471")


def test_markup_is_text_wherever_it_comes_from(open_page):
    page = open_page()
    type_to_him(page, f"Hello {MARKUP}")
    expect(page.locator("[data-state=done] .heard").last).to_have_text(f"Hello {MARKUP}")
    page.get_by_role("tab", name="Memory").click()
    content = memory_zip(
        facts=[{"text": MARKUP, "source_quote": MARKUP, "earlier": [f"{MARKUP} once"]}],
        open_questions=[{"text": f"Why do penguins huddle in winter? {MARKUP}"}],
        objects=[{"name": MARKUP, "model": "m", "vectors": [[1.0, 0.0]]}],
    )
    upload(page, content)
    for kind, detail in [
        ("Facts", f"{MARKUP} once"),
        ("Questions", "to ask"),
        ("Objects", "1 view"),
    ]:
        page.get_by_role("radio", name=kind).check()
        expect(page.locator("#entries li", has_text=MARKUP).first).to_contain_text(detail)
        expect(page.locator("#desk img")).to_have_count(0)


def test_a_large_zip_is_imported_paged_and_exported_and_a_broken_one_refused(client, open_page):
    page = open_page("memory")
    upload(page, b"not a zip")
    expect_shown(page, "not a.* zip")
    upload(page, memory_zip(facts=[]))
    expect_shown(page, "nothing|empty|no records")
    states = client.collect(memory.MEMORY_STATE)
    client.wait(lambda: states and not states[-1].unsettled, "him to learn what he has heard")
    before = client.call(memory.LIST_FACTS).total
    upload(page, memory_zip(facts=[{"text": f"Crate {n} holds bolts"} for n in range(2000)]))
    expect(page.locator("#growth")).to_contain_text(f"{before + 2000:,} facts")
    button(page, "Next").click()
    second_page = client.call(memory.LIST_FACTS, offset=50).facts
    expect(page.locator("#entries li p:first-child")).to_have_text([f.text for f in second_page])

    page.get_by_label("Search facts").fill("crate")
    expect(page.locator("#pages")).to_have_text("40")

    with page.expect_download() as download:
        button(page, "Export").click()
    lines = zipfile.ZipFile(download.value.path()).read("facts.jsonl").splitlines()
    assert "Crate 1999 holds bolts" in {json.loads(line)["text"] for line in lines}


def test_play_works_by_keyboard_alone(client, open_page):
    page, cues = open_page(), client.collect(turn.CUES)

    def press(name):
        for _ in range(120):
            page.keyboard.press("Tab")
            if page.evaluate("(e => e.ariaLabel ?? e.textContent)(document.activeElement)") == name:
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reached {name}")

    press("Talk")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(button(page, "yes")).to_be_visible()
    press("yes")
    expect_shown(page, "^yes$")
    press("wake")
    client.wait(lambda: "wake" in [cue.name for cue in cues], "the chord")
    for on, mood, off in [
        ("Keep watch", "Keeping watch", "End the watch"),
        ("Stop", "Holding still", "Release"),
    ]:
        press(on)
        expect(page.locator("#mood")).to_have_text(mood)
        press(off)
        expect(page.locator("#mood")).to_have_text("Curious about you")


def test_a_move_is_taught_with_a_button_and_forgotten_from_its_list(open_page):
    page = open_page("play")
    page.get_by_label("Name of the move").fill("Big wave")
    page.get_by_role("button", name="Learn it").click()
    expect_shown(page, "Move him now")
    pad = page.locator("#emotes").get_by_role("button", name="big wave", include_hidden=True)
    expect(pad).to_be_visible()
    page.get_by_role("tab", name="Memory").click()
    page.get_by_label("Moves").check()
    page.locator("#entries li", has_text="big wave").get_by_title("Forget").click()
    page.locator("#forgetting").get_by_role("button", name="Forget").click()
    expect(pad).to_have_count(0)


def test_the_camera_sends_jpegs_until_it_is_turned_off_which_is_no_alarm(client, open_page):
    page = open_page("settings")
    pictures = client.collect(camera.IMAGE)
    button(page, "Let him see").click()
    client.wait(lambda: pictures, "a picture")
    assert bytes(pictures[0].data[:2]) == b"\xff\xd8"
    for width, height in [(667, 375), (375, 560), (320, 480)]:
        page.set_viewport_size({"width": width, "height": height})
        preview = page.locator("#preview").bounding_box()
        for covered in page.locator("#microphone, #microphone span").all():
            assert not overlap(preview, covered.bounding_box())
    client.wait(lambda: client.health["vision"].values["pictures"] == "arriving", "sight")
    button(page, "Let him see").click()
    client.wait(lambda: client.health["vision"].values["pictures"] == "none", "no pictures")
    client.wait(lambda: client.health["vision"].message == "ready", "vision to raise no alarm")

    button(page, "Let him see").click()
    expect(page.locator("#preview")).to_be_visible()
    page.get_by_role("switch", name="Camera").uncheck()
    expect(button(page, "Let him see")).to_be_disabled()
    assert track_states(page) == ["ended", "ended"]
    expect(page.locator("#nodes")).to_contain_text("Turned off in Settings")
    expect(page.locator("#health-tab")).to_have_attribute("data-trouble", "false")


def test_stop_always_stops_and_is_no_alarm_and_only_release_releases(client, open_page):
    script(client, SLOW_COUNT)
    page = open_page()
    place = button(page, "Stop").bounding_box()
    for text in ("Do count", "Do count again"):
        type_to_him(page, text)
        expect(page.locator("#mood")).to_have_text("Speaking")
        with page.expect_response("**/api/stop"):
            button(page, "Stop").click()
        expect(last(page)).to_contain_text(re.compile(f"{text}.*cut off"))
        expect(page.locator("#mood")).to_have_text("Holding still")
    client.wait(lambda: client.health["motion"].values["stopped"] == "true", "the stop")
    assert not overlap(button(page, "Release").bounding_box(), place)
    expect(page.locator("#health-tab")).to_have_attribute("data-trouble", "false")
    page.locator("#scene").press("Enter")
    expect_shown(page, "Press Release")
    button(page, "Release").click()
    expect(page.locator("#mood")).to_have_text("Curious about you")


@pytest.mark.heavy
def test_escape_silences_a_failure_clip_and_the_failed_turn_is_timed(client, open_page):
    script(client, {"when": "break", "fail": "out of memory"})
    page, played = open_page(), client.collect(sound.PLAYBACK)
    cues = client.collect(turn.CUES)
    type_to_him(page, "Now break")
    client.wait(lambda: played and played[-1].speaking, "the clip")
    page.keyboard.press("Escape")
    client.wait(lambda: cues[-1].kind == cues[-1].HALT and not played[-1].speaking, "silence")
    expect(page.locator(".waterfall").first).to_contain_text(re.compile("break.*failed.*memory"))
    client.send(turn.CONVERSE, text="Better now.", silent=True).result()  # clears Mind's problem


@pytest.mark.heavy
def test_a_tab_opened_in_mid_reply_has_the_question_and_is_told_when_nobody_plays_him(
    client, open_page
):
    script(client, SLOW_COUNT)
    first = open_page()
    type_to_him(first, "Kindly count")
    expect(first.locator("#mood")).to_have_text("Speaking")
    second = first.context.new_page()
    second.goto(address(client))
    expect(second.locator("[data-state=live] .heard")).to_have_text("Kindly count")
    first.close()
    expect(second.locator("#notice")).to_contain_text("No tab is playing his voice")
    second.locator("#notice").click()
    second.evaluate("played(0.17)")
    expect(second.locator("#notice")).to_be_hidden()


def test_a_setting_shows_in_every_tab_and_one_that_is_not_saved_does_not_look_it(open_page):
    first, second = open_page("settings"), open_page("settings")
    first.get_by_label("Volume").fill("0.6")
    expect(second.get_by_label("Volume")).to_have_value("0.6")
    expect_shown(first, "Volume saved")
    blocked = owner_settings.file()
    blocked.unlink()
    blocked.mkdir()
    second.get_by_label("Volume").fill("0.3")
    expect(second.locator("#setting-list")).to_contain_text("Your change was not saved")
    blocked.rmdir()
    for page in (first, second):
        expect(page.get_by_label("Volume")).to_have_value("0.6")
    first.get_by_label("Volume").fill("0.8")
    button(first, "Try the voice").click()
    first.evaluate("played(0.17)")


def test_teaching_counts_once_and_says_what_came_of_it(client, open_page):
    page = open_page("memory")
    field, row = page.get_by_label("New fact"), page.locator("#entries li", has_text="Etna")
    field.fill("Etna is a volcano")
    button(page, "Teach").dblclick()
    expect_shown(page, "He has learned that")
    expect(row).to_contain_text("heard once")
    button(row, "Confirm").dblclick(delay=60)
    expect(row).to_contain_text("confirmed")
    assert client.call(memory.LIST_FACTS, query="Etna").facts[0].confidence == "confirmed"
    for text, answer in [("Etna is a volcano", "knew that already"), ("a" * 5000, "1,000")]:
        field.fill(text)
        field.press("Enter")
        expect_shown(page, answer)


def test_an_open_edit_outlasts_a_search_and_holds_up_no_other_row(client, open_page):
    facts = ["Zinc is a metal", "Zebras have stripes", "Sam works in IT", "我的猫叫咪咪"]
    for text in facts:
        client.call(memory.ADD_FACT, text=text)
    page = open_page("memory")
    zinc, zebras = (page.locator("#entries li", has_text=text) for text in facts[:2])
    button(zinc, "Edit").click()
    page.get_by_label("Fact", exact=True).fill("Zinc is grey")
    button(zebras, "Confirm").click()
    expect(zebras).to_contain_text("confirmed")
    with page.expect_response(re.compile("query=zinc")):
        page.get_by_label("Search facts").fill("zinc")
    expect(page.get_by_label("Fact", exact=True)).to_have_value("Zinc is grey")
    button(page.locator("#entries"), "Cancel").click()
    for query, found in zip(["zebr", "IT", "猫", "zin"], [*facts[1:], facts[0]], strict=True):
        with page.expect_response(re.compile(f"query={quote(query)}&")):
            page.get_by_label("Search facts").fill(query)
        expect(page.locator("#entries")).to_contain_text(found)


def test_an_open_edit_that_a_search_leaves_out_stays_until_it_is_saved_or_erased(client, open_page):
    tin = client.call(memory.ADD_FACT, text="Tin is a metal").fact
    client.call(memory.ADD_FACT, text="Yaks are hairy")
    page = open_page("memory")
    rows, field = page.locator("#entries li"), page.get_by_label("Fact", exact=True)

    def edit_and_search_for_another(typed):
        page.get_by_label("Search facts").fill("tin")
        expect(rows.filter(has_text="Yaks")).to_have_count(0)
        button(rows.filter(has_text="Tin is"), "Edit").click()
        field.fill(typed)
        page.get_by_label("Search facts").fill("yaks")
        expect(rows.filter(has_text="Yaks")).to_have_count(1)
        expect(field).to_have_value(typed)

    edit_and_search_for_another("Tin is soft")
    page.get_by_role("radio", name="Moves").check()
    expect(field).to_have_count(0)
    page.get_by_role("radio", name="Facts").check()
    field.press("Enter")
    expect(field).to_have_count(0)
    assert client.call(memory.LIST_FACTS, query="tin").facts[0].text == "Tin is soft"

    edit_and_search_for_another("Tin is grey")
    client.call(memory.FORGET_FACT, id=tin.id)
    expect(field).to_have_count(0)


@pytest.mark.heavy
def test_an_open_question_is_answered_in_its_row(client, open_page):
    page = open_page("memory")
    upload(page, memory_zip(open_questions=[{"text": "What is a kettle for?"}]))
    page.get_by_role("radio", name="Questions").check()
    row = page.locator("#entries li", has_text="kettle")
    button(row, "Answer").click()
    page.keyboard.type("A kettle boils water\n")
    expect(row).to_have_count(0)
    page.get_by_role("radio", name="Facts").check()
    expect(row).to_contain_text("A kettle boils water")


def test_a_fact_shows_its_source_and_its_replacing_of_another_is_undone(open_page):
    facts = Memory().facts
    facts.supersede(facts.add("I drink coffee").id, by=facts.add("I drink only tea").id)
    page = open_page("memory")
    row = page.locator("#entries li", has_text="only tea")
    row.get_by_text("replaced an older fact").click()
    expect(row).to_contain_text(re.compile("Written in on .*replaced “I drink coffee”"))
    button(row, "Undo").click()
    expect(page.get_by_text("I drink coffee", exact=True)).to_be_visible()
    expect(row).not_to_contain_text("replaced")


@pytest.mark.heavy
def test_the_household_is_listed_and_each_fact_is_someones(open_page):
    page = open_page("memory")
    page.get_by_role("radio", name="People").check()
    for name in ("Daniel", "Meyer"):
        page.get_by_label("New person").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_label("New person")).to_be_empty()
    button(page.locator("#entries li", has_text="Meyer"), "Rename").click()
    page.locator("#entries input").fill("Maya")
    page.keyboard.press("Enter")
    expect(page.locator("#entries")).to_contain_text(re.compile("Daniel.*Maya|Maya.*Daniel"))

    show_panel(page, "Talk")
    page.get_by_label("Who is typing").select_option("Maya")
    type_to_him(page, "My favourite colour is green.")
    expect(last(page)).to_contain_text(re.compile("^Maya.*Learned"))
    show_panel(page, "Memory")
    page.get_by_role("radio", name="Facts").check()
    page.get_by_label("Whose facts").select_option("Maya")
    expect(page.locator("#entries li")).to_have_text([re.compile("green.* · Maya · .*Maya said")])

    page.get_by_role("radio", name="People").check()
    button(page.locator("#entries li", has_text="Maya"), "Forget").click()
    button(page.get_by_role("dialog"), "Forget").click()
    expect(page.locator("#entries")).not_to_contain_text("Maya")


@pytest.mark.heavy
def test_an_example_of_what_you_can_say_sets_a_timer_which_is_cancelled(open_page):
    page = open_page("play")
    page.locator("#skills summary", has_text="Time").click()
    page.locator("#skills button", has_text=re.compile("timer for")).first.click()
    page.keyboard.press("Enter")
    show_panel(page, "Play")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d+:\d\d"))
    button(page.locator("#reminders"), "Cancel").click()
    expect(page.get_by_text("None is set")).to_be_visible()


@pytest.mark.heavy
def test_a_lesson_is_cancelled(client, open_page):
    page = open_page("play")
    page.get_by_label("Name of the move").fill("Bow")
    button(page, "Learn it").click()
    button(page.locator("#lesson"), "Cancel").click()
    expect_shown(page, "No move was learned")
    expect(button(page, "Learn it")).to_be_enabled()


def test_the_resampler_keeps_speech_and_drops_what_would_alias(open_page):
    loudness = open_page().evaluate("""async () => {
      const { Resampler } = await import("./js/media/resampler.js");
      return [[44100, 16000, 3000], [48000, 16000, 11000], [16000, 48000, 3000]].map(([from, to, hz]) => {
        const resampler = new Resampler(from, to), out = [];
        const tone = Array.from({ length: from }, (_, n) => Math.sin(2 * Math.PI * hz * n / from));
        while (tone.length) out.push(...resampler.push(tone.splice(0, 128)));
        return [out.length / to, Math.hypot(...out) * Math.sqrt(2 / out.length)];
      });
    }""")  # noqa: E501
    assert loudness == [pytest.approx(each, abs=0.01) for each in ([1, 1], [1, 0], [1, 1])]


def test_no_stream_is_followed_once_the_last_page_has_closed(client, open_page):
    def followed():
        found = client.node.get_subscriber_names_and_types_by_node("console", "/")
        streams = (sound.SPEAKER_AUDIO, sound.PLAYBACK, body.JOINT_STATES)
        return {name.lstrip("/") for name, _ in found} & {topic.name for topic in streams}

    page = open_page()
    type_to_him(page, "Hello")
    client.wait(lambda: sound.SPEAKER_AUDIO.name in followed(), "the speaker's subscription")
    assert body.JOINT_STATES.name not in followed()  # this browser cannot draw
    page.close()
    client.wait(lambda: not followed(), "the subscriptions to end")
