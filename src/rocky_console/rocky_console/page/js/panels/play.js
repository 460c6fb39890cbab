// Emotes, dances, chords and sleep-watch.

import { post } from "../api.js";
import { byId, element, once, setText, spaced } from "../dom.js";
import { on, onChange, state, valuesOf } from "../live.js";
import { takeSeat } from "../media/seat.js";

const DANCE = /^dance_/;

const watch = byId("watch");
let lastEmote;

function showPads(group, names, press) {
  if (group.dataset.names === names.join()) return;
  group.dataset.names = names.join();
  group.replaceChildren(...names.map((name, index) => {
    const pad = element("button", { onclick: () => press(name, pad) }, element("span", {}, spaced(name.replace(DANCE, ""))));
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

watch.onclick = once(() => {
  takeSeat();
  return post("watch", { on: !state.turn?.watching });
});

on("emotes", ({ names }) => {
  const dances = names.filter((name) => DANCE.test(name));
  showPads(byId("emotes"), names.filter((name) => !DANCE.test(name)), playEmote);
  showPads(byId("dances"), dances, playEmote);
  byId("dancing").hidden = !dances.length;
});
on("turn", ({ watching }) => {
  setText(watch.lastChild, watching ? "End the watch" : "Keep watch");
  watch.classList.toggle("primary", watching);
});
onChange(["health"], () => showPads(byId("chords"), valuesOf("audio_io").chords?.match(/\S+/g) ?? [], playChord));
