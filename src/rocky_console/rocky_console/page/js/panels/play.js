// Emotes, chords, sleep-watch and the stop button.

import { post } from "../api.js";
import { byId, element, spaced } from "../dom.js";
import { on, onHealthOf } from "../live.js";
import { takeSeat } from "../media/seat.js";

const [watch, stop] = [byId("watch"), byId("stop")];
let lastEmote;

function showPads(group, names, press) {
  if (group.dataset.names === names.join()) return;
  group.dataset.names = names.join();
  group.replaceChildren(...names.map((name, index) => {
    const pad = element("button", { onclick: () => press(name, pad) }, element("span", {}, spaced(name)));
    pad.style.setProperty("--hue", 60 + (360 * index) / names.length);
    return pad;
  }));
}

async function playEmote(name, pad) {
  const emote = (lastEmote = { pad });
  pad.classList.add("playing");
  try {
    await post("emote", { name });
  } catch (error) {
    if (emote === lastEmote) throw error; // otherwise it only gave way to the next
  } finally {
    pad.classList.toggle("playing", emote !== lastEmote && pad === lastEmote.pad);
  }
}

function playChord(name) {
  takeSeat();
  return post("chord", { name });
}

watch.onclick = () => {
  takeSeat();
  return post("watch", { on: watch.ariaPressed !== "true" });
};
stop.onclick = () => {
  const on = stop.ariaPressed !== "true";
  return Promise.all([post("stop", { on }), on && post("hush")]);
};

on("emotes", ({ names }) => showPads(byId("emotes"), names, playEmote));
on("turn", ({ watching }) => (watch.ariaPressed = watching));
onHealthOf("audio_io", ({ values }) => showPads(byId("chords"), values.chords?.match(/\S+/g) ?? [], playChord));
onHealthOf("motion", ({ values }) => {
  stop.ariaPressed = values.stopped === "true";
  stop.title = values.stopped === "true" ? "Let him move again" : "Stop, and hold still";
});
