// What he is doing, in a word and a colour; and the notes that rise from his chords.

import { byId, element, setText } from "../dom.js";
import { on, Phase } from "../live.js";

const CHORD = 1; // Cue.kind
const WORDS = {
  away: "Away",
  waking: "Waking up",
  stopped: "Holding still",
  speaking: "Speaking",
  hearing: "Hearing you",
  thinking: "Thinking",
  watching: "Keeping watch",
  muted: "Muted",
  listening: "Listening",
  ready: "Curious about you",
};

let now = {};
const starting = new Set();

function mood() {
  if (!now.connected) return "away";
  if (now.phase === undefined || starting.size) return "waking";
  if (now.phase === Phase.SPEAKING) return "speaking";
  if (now.phase === Phase.THINKING) return "thinking";
  if (now.stopped) return "stopped";
  if (now.active && now.open) return "hearing";
  if (now.watching) return "watching";
  if (now.muted) return "muted";
  return now.open ? "listening" : "ready";
}

function update(changes) {
  now = { ...now, ...changes };
  byId("stage").dataset.mood = mood();
  setText(byId("mood"), WORDS[mood()]);
}

function releaseNotes() {
  [..."♪♫♪"].forEach((glyph, index) => {
    const note = element("span", {}, glyph);
    const side = index % 2 ? 1 : -1;
    note.style.left = `calc(48% + ${side * (19 + 9 * Math.random())}cqh)`;
    note.style.top = `${36 + 9 * index}%`;
    note.style.animationDelay = `${index * 0.14}s`;
    note.onanimationend = () => note.remove();
    byId("notes").append(note);
  });
}

on("hello", () => update({ connected: true }));
on("lost", () => {
  starting.clear();
  now = {};
  update();
});
for (const kind of ["turn", "ears", "voice_activity"]) on(kind, update);
on("health", ({ node, message, values }) => {
  starting[message === "starting" ? "add" : "delete"](node);
  update(node === "motion" && { stopped: values.stopped === "true" });
});
on("cue", ({ kind }) => kind === CHORD && !document.hidden && releaseNotes());
