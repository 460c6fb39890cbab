"""What the console costs: the delay that it adds to a voice turn, CPU time, and a large memory."""

from __future__ import annotations

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common import extras
from rocky_common.names import sound

_FACTS = 10_000
_WATCHED = 5.0  # s over which CPU time is counted

# The page's microphone becomes a stream of clicks. One analyser hears each click going in and,
# once the graph has sent it back, coming out, so the delay is counted in samples on one clock.
_PROBE = """
let tap, microphone;
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) {
    tap = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
  }
  return connect.call(this, to);
};
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
navigator.mediaDevices.getUserMedia = async (wanted) => {
  const [track] = (await open(wanted)).getTracks();
  window.inputBuffer = track.getSettings().latency;
  track.stop();
  while (!tap) await pause(10);
  microphone = tap.context.createMediaStreamDestination();
  const hum = new ConstantSourceNode(tap.context, { offset: 0.001 });
  hum.connect(microphone); // with no input, the stream would stand still between clicks
  hum.start();
  return microphone.stream;
};
window.deviceBuffers = () => inputBuffer + tap.context.baseLatency + tap.context.outputLatency;
window.roundTrip = async () => {
  const { context } = tap, click = new ConstantSourceNode(context, { offset: 0.5 });
  click.connect(tap);
  click.connect(microphone);
  const at = context.currentTime + 0.05 + 0.02 * Math.random();
  click.start(at);
  click.stop(at + 0.002);
  while (context.currentTime < at + 0.35) await pause(20);
  const samples = new Float32Array(tap.fftSize);
  tap.getFloatTimeDomainData(samples);
  await pause(400); // until both have left the analyser's window
  const sent = samples.findIndex((x) => x > 0.25), gap = context.sampleRate / 200;
  const back = samples.findIndex((x, index) => index > sent + gap && x > 0.25);
  return back < 0 ? Infinity : (back - sent) / context.sampleRate;
};
window.untilListed = (id, value, event) => new Promise((done) => {
  const began = performance.now(), control = document.getElementById(id);
  const painted = () => requestAnimationFrame(() => done((performance.now() - began) / 1000));
  new MutationObserver(painted).observe(document.getElementById("entries"), { childList: true });
  control.value = value;
  control.dispatchEvent(new Event(event));
});
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--clicks", type=int, default=30, help="how many round trips to time")
    parser.add_argument("--no-3d", action="store_true", help="turn the browser's WebGL off")


def run(options: argparse.Namespace) -> None:
    extras.install("dev")
    import psutil

    from rocky_testing.browser import address, chromium, memory_zip

    with running_graph(models="scripted") as graph, Client() as client:
        children = psutil.Process(graph.process.pid).children()
        [server] = [child for child in children if child.name() == "console"]
        print(f"server before any visit: {server.cpu_percent(_WATCHED):.1f}% of a core")
        with chromium(draws=not options.no_3d) as browser:
            page = browser.new_page()
            page.add_init_script(_PROBE)
            began = time.monotonic()
            page.goto(f"{address(client)}/#memory")
            page.locator("#no-3d" if options.no_3d else "#robot[data-drawn]").wait_for()
            print(f"first visit, until he is drawn: {time.monotonic() - began:.1f} s")

            page.get_by_role("button", name="Talk to Rocky").click()
            page.get_by_role("button", name="Mute", exact=True).wait_for()
            _send_clicks_back(client)
            print(f"server with a page listening: {server.cpu_percent(_WATCHED):.1f}% of a core")
            _report(
                "microphone to graph to speaker",
                options.clicks,
                lambda _: page.evaluate("roundTrip()"),
            )
            buffers = 1000 * page.evaluate("deviceBuffers()")
            print(f"the devices' own buffers, as the browser reports them: {buffers:.0f} ms")
            page.get_by_role("button", name="Mute", exact=True).click()

            facts = [{"text": f"Crate {number} holds bolts"} for number in range(_FACTS)]
            page.request.post(f"{address(client)}/api/memory/import", data=memory_zip(facts=facts))
            page.get_by_text(f"{_FACTS:,} facts").wait_for()
            page.locator("#pager").wait_for()
            listed = "(each) => untilListed(...each)"
            _report(
                f"turning a page of {_FACTS:,} facts",
                10,
                lambda n: page.evaluate(listed, ["page", 200 - 19 * n, "change"]),
            )
            _report(
                "searching them, from the last key",
                10,
                lambda n: page.evaluate(listed, ["search", f"crate {977 * n}", "input"]),
            )
        print(f"server after the page has closed: {server.cpu_percent(_WATCHED):.1f}% of a core")


def _send_clicks_back(client: Client) -> None:
    speaker = client.node.publisher(sound.SPEAKER_AUDIO)

    def send_back(message: Any) -> None:
        if np.frombuffer(message.audio.data, np.int16).max() > 4000:
            speaker.publish(message)

    client.node.subscribe(sound.MIC_AUDIO, send_back)


def _report(what: str, times: int, measure: Callable[[int], float]) -> None:
    spans = [1000 * measure(number) for number in range(times)]
    print(f"{what}: median {statistics.median(spans):.0f} ms, worst {max(spans):.0f} ms of {times}")
