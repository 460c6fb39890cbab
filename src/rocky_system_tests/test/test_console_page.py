"""The console's page, in real Chromium, against one scripted graph."""

import json
import re
import zipfile

import httpx
import pytest

from rocky_benchmarks.latency.clips import RECORDINGS
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import body, camera, memory, sound, turn

pytest.importorskip("playwright")

from playwright.sync_api import expect

from rocky_testing.browser import address, chromium, memory_zip

SPEECH = RECORDINGS / "librivox" / "sense_and_sensibility_01_austen_64kb-0880.wav"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>&amp;"
# Notes the tracks that the page opens, and the loudest sample that it sends to its speaker.
PROBE = """
window.tracks = []; window.loudest = 0;
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) => {
  const stream = await open(wanted);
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
window.played = (level) => new Promise((done) => setInterval(() => loudest > level && done(), 50));
"""

needs_speech = pytest.mark.skipif(not SPEECH.exists(), reason="apt install pocketsphinx-testdata")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def client():
    with running_graph(models="scripted"), Client() as connected:
        yield connected


@pytest.fixture(scope="module")
def browser():
    with chromium(SPEECH) as launched:
        yield launched


@pytest.fixture
def open_page(client, browser):
    context, errors = browser.new_context(reduced_motion="reduce"), []
    bursts, states = client.collect(sound.VOICE_ACTIVITY), client.collect(turn.TURN_STATE)
    context.add_init_script(f"if (navigator.mediaDevices) {{ {PROBE} }}")
    context.on("weberror", lambda failure: errors.append(failure.error))

    def opened(panel="talk"):
        page = context.new_page()
        page.received = []
        page.on("websocket", lambda it: it.on("framereceived", lambda f: page.received.append(f)))
        page.goto(f"{address(client)}/#{panel}")
        expect(page.locator("#mood")).to_have_text("Curious about you")
        return page

    yield opened
    context.close()
    # Speech that the page was still sending is answered, which must not fall in the next test.
    client.wait(
        lambda: not bursts or (states and states[-1].settled_burst == bursts[-1].burst),
        "the last speech to be dealt with",
    )
    client.call(turn.HUSH)
    client.call(sound.MUTE, data=False)
    assert errors == []


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def type_to_him(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")


def script(client, *rules):
    url = client.health["conversation"].values["ollama_url"]
    httpx.put(f"{url}/script", json=rules, trust_env=False).raise_for_status()


def upload(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    chooser.value.set_files({"name": "m.zip", "mimeType": "application/zip", "buffer": content})


def track_states(page):
    return page.evaluate("tracks.map((track) => track.readyState)")


@needs_speech
def test_speech_gets_a_spoken_reply_and_a_waterfall(open_page):
    page = open_page()
    button(page, "Talk to Rocky").click()
    exchange = page.locator(".exchange[data-state=done]").first
    expect(exchange.locator(".heard")).to_have_text("Hello Rocky.")
    expect(exchange.locator(".reply")).to_contain_text("You say Hello Rocky")
    page.evaluate("played(0.17)")  # his voice; the chords are softer
    assert page.evaluate("tracks[0].getSettings().echoCancellation")

    page.get_by_role("tab", name="Health").click()
    expect(page.locator(".waterfall").first).to_contain_text(re.compile(r"his voice\d+ ms"))
    expect(page.locator(".node").first).to_contain_text("The microphone")


def test_mute_releases_the_microphone_and_so_does_a_mute_from_elsewhere(client, open_page):
    page = open_page()
    button(page, "Talk to Rocky").click()
    button(page, "Mute").click()
    expect(page.locator("#mood")).to_have_text("Muted")
    assert track_states(page) == ["ended"]
    client.wait(lambda: client.health["audio_io"].values["muted"] == "true", "the mute")

    button(page, "Unmute").click()
    expect(button(page, "Mute")).to_be_visible()
    client.call(sound.MUTE, data=True)
    expect(button(page, "Unmute")).to_be_visible()
    assert track_states(page) == ["ended", "ended"]


def test_two_tabs_share_one_microphone_and_one_speaker(open_page):
    first, second = open_page(), open_page()
    button(first, "Talk to Rocky").click()
    expect(second.get_by_text("in another tab")).to_be_visible()
    expect(button(first, "Mute")).to_be_visible()
    button(second, "Talk to Rocky").click()
    expect(first.get_by_text("in another tab")).to_be_visible()
    expect(button(second, "Mute")).to_be_visible()
    assert (track_states(first), track_states(second)) == (["ended"], ["live"])

    button(second, "Mute").click()
    first.received.clear()
    type_to_him(second, "Who hears this?")
    for page in (first, second):
        expect(page.locator("[data-state=done]").last).to_contain_text("You say Who hears this")
    second.evaluate("played(0.17)")
    assert {type(frame) for frame in first.received} == {str}  # events, and no sound


def test_the_transcript_streams_and_marks_where_he_was_cut_off(client, open_page):
    script(client, {"when": "count", "say": "One two three, four five six. " * 7 + "Done."})
    page = open_page()
    type_to_him(page, "Please count")
    expect(page.locator(".unplayed")).to_contain_text("six")
    expect(page.locator("#mood")).to_have_text("Speaking")
    records = client.collect(turn.TURN_RECORD)
    page.keyboard.press("Escape")
    client.wait(lambda: records, "the record")
    expect(page.locator(".reply")).to_contain_text(f"{records[0].spoken}cut off")
    expect(page.locator(".reply del")).to_contain_text("six")


@needs_speech
def test_speaking_into_the_page_interrupts_him(client, open_page):
    script(
        client,
        {"when": "count", "say": "One two three four five six seven. " * 6, "token_seconds": 0.3},
    )
    page = open_page()
    type_to_him(page, "Please count")
    expect(page.locator("#mood")).to_have_text("Speaking")
    button(page, "Talk to Rocky").click()
    expect(page.locator(".exchange").first).to_contain_text("cut off")
    expect(page.locator(".reply").last).to_contain_text("You say Hello Rocky")


def test_a_fact_is_taught_recalled_confirmed_edited_and_forgotten(client, open_page):
    page = open_page()
    script(client, {"off_path": True, "fail": "busy"})  # so the fact comes after a later turn
    for done, text in enumerate(("The gate code is 4471.", "Hello."), start=1):
        type_to_him(page, text)
        expect(page.locator(".exchange[data-state=done]")).to_have_count(done)
    script(client)
    expect(page.locator(".exchange").first.locator(".stored")).to_contain_text("4471")
    type_to_him(page, "What is the gate code?")
    expect(page.locator(".recalled").last).to_contain_text("4471")

    page.get_by_role("tab", name="Memory").click()
    with page.expect_response(re.compile("query=gate")):  # a new search closes any edit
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
    expect(page.locator(".chips li", has_text="4471")).to_have_count(0)


def test_markup_is_text_wherever_it_comes_from(open_page):
    page = open_page()
    type_to_him(page, MARKUP)
    expect(page.locator("[data-state=done] .heard")).to_have_text(MARKUP)
    page.get_by_role("tab", name="Memory").click()
    content = memory_zip(
        facts=[{"text": MARKUP, "source_quote": MARKUP, "earlier": [f"{MARKUP} once"]}],
        open_questions=[{"text": MARKUP}],
        objects=[{"name": MARKUP, "model": "m", "vectors": [[1.0, 0.0]]}],
    )
    upload(page, content)
    for kind, detail in [("Facts", "once"), ("Questions", "to ask"), ("Objects", "1 view")]:
        page.get_by_role("radio", name=kind).check()
        expect(page.locator("#entries li", has_text=MARKUP).first).to_contain_text(detail)
        expect(page.locator("#desk img")).to_have_count(0)


def test_a_large_zip_is_imported_paged_and_exported_and_a_broken_one_refused(client, open_page):
    page = open_page("memory")
    upload(page, b"not a zip")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("not a.* zip"))
    before = client.call(memory.LIST_FACTS).total
    upload(page, memory_zip(facts=[{"text": f"Crate {n} holds bolts"} for n in range(2000)]))
    expect(page.locator("#growth")).to_contain_text(f"{before + 2000:,} facts")
    button(page, "Next").click()
    second_page = client.call(memory.LIST_FACTS, offset=50).facts
    expect(page.locator("#entries li p:first-child")).to_have_text([f.text for f in second_page])

    with page.expect_download() as download:
        button(page, "Export").click()
    lines = zipfile.ZipFile(download.value.path()).read("facts.jsonl").splitlines()
    assert "Crate 1999 holds bolts" in {json.loads(line)["text"] for line in lines}


def test_play_works_by_keyboard_alone(client, open_page):
    page, cues = open_page(), client.collect(turn.CUES)

    def press(name):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate("(e => e.ariaLabel ?? e.textContent)(document.activeElement)") == name:
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reached {name}")

    press("Talk")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(button(page, "yes")).to_be_visible()
    press("yes")
    expect(page.locator(".playing")).to_have_text("yes")
    press("wake")
    client.wait(lambda: "wake" in [cue.name for cue in cues], "the chord")
    for name, mood in [("Keep watch", "Keeping watch"), ("Stop", "Holding still")]:
        press(name)
        expect(page.locator("#mood")).to_have_text(mood)
        page.keyboard.press("Space")
        expect(page.locator("#mood")).to_have_text("Curious about you")


def test_a_move_is_taught_with_a_button_and_forgotten_from_its_list(open_page):
    page = open_page("play")
    page.get_by_label("Name of the move").fill("Big wave")
    page.get_by_role("button", name="Learn it").click()
    expect(page.locator("#lesson-stage")).to_contain_text("Move him now")
    pad = page.locator("#emotes").get_by_role("button", name="big wave", include_hidden=True)
    expect(pad).to_be_visible()
    page.get_by_role("tab", name="Memory").click()
    page.get_by_label("Moves").check()
    page.locator("#entries li", has_text="big wave").get_by_title("Forget").click()
    page.locator("#forgetting").get_by_role("button", name="Forget").click()
    expect(pad).to_have_count(0)


def test_the_camera_sends_jpegs_until_it_is_turned_off(client, open_page):
    page = open_page("settings")
    pictures = client.collect(camera.IMAGE)
    button(page, "Let him see").click()
    client.wait(lambda: pictures, "a picture")
    assert bytes(pictures[0].data[:2]) == b"\xff\xd8"
    page.get_by_role("switch", name="Camera").uncheck()
    expect(button(page, "Let him see")).to_be_disabled()
    assert track_states(page) == ["ended"]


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


def test_no_topic_is_followed_once_the_last_page_has_closed(client, open_page):
    def followed():
        found = client.node.get_subscriber_names_and_types_by_node("console", "/")
        return {name.lstrip("/") for name, _ in found if "/_action/" not in name}

    page = open_page()
    type_to_him(page, "Hello")
    client.wait(lambda: sound.SPEAKER_AUDIO.name in followed(), "the speaker's subscription")
    assert body.JOINT_STATES.name not in followed()  # this browser cannot draw
    page.close()
    client.wait(lambda: not followed(), "the subscriptions to end")
