// What he is doing, in a word and a colour; and the notes that rise from his chords.

import { byId, element, setText } from "../dom.js";
import { on, onChange, Phase, state } from "../live.js";
import { isListening, isMuted } from "../media/microphone.js";
import { isUnpaired } from "../panels/pairing.js";
import { isStopped } from "./stop.js";

const CHORD = 1; // Cue.kind
const Attention = { ATTENDING: 0, WAITING: 1, STANDBY: 2 };

/** Its name for the style sheet, and its words. */
function mood() {
  const { hello, turn, attention = {}, voice_activity: voice } = state;
  const parts = Object.values(state.parts);
  const down = parts.filter(({ level }) => level === "down");
  if (!hello) return ["away", "Away"];
  if (isUnpaired()) return ["down", "Not paired"];
  if (down.length) return ["down", down.length > 1 ? `${down.length} parts are not answering` : `${down[0].title} is not answering`];
  if (!turn || parts.some(({ level }) => level === "starting")) return ["waking", "Waking up"];
  if (turn.phase === Phase.SPEAKING) return ["speaking", "Speaking"];
  if (turn.phase === Phase.THINKING) return ["thinking", "Thinking"];
  if (isStopped()) return ["stopped", "Holding still"];
  if (voice?.active && isListening() && !attention.state && !attention.overhearing) return ["hearing", "Hearing you"];
  if (turn.watching) return ["watching", "Keeping watch"];
  if (isMuted()) return ["muted", "Muted"];
  if (attention.state === Attention.STANDBY) return ["watching", "Resting"];
  if (!isListening()) return ["ready", "Curious about you"];
  return attention.state === Attention.WAITING ? ["ready", `Say “${attention.name}”`] : ["listening", "Listening"];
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

onChange(["health", "link", "turn", "attention", "microphone", "voice_activity"], () => {
  const [name, words] = mood();
  byId("stage").dataset.mood = name;
  setText(byId("mood"), words);
});
on("cue", ({ kind }) => kind === CHORD && !document.hidden && releaseNotes());
