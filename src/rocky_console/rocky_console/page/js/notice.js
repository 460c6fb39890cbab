// The line above the panels, for what the owner should know before talking.

import { byId, setText } from "./dom.js";
import { onChange, Phase, state } from "./live.js";
import { isListening } from "./media/microphone.js";

function notice() {
  if (state.lost) return "Rocky is not running. This page will find him again when he starts.";
  if (!state.hello?.audio) return "";
  if (state.seat === "taken") {
    return `He is ${isListening() ? "listening and speaking" : "heard"} in another tab. Talk here to bring him over.`;
  }
  const unheard = state.seat === "free" && state.turn?.phase === Phase.SPEAKING;
  return unheard ? "No tab is playing his voice. Click or tap anywhere to hear him here." : "";
}

onChange(["seat", "turn", "microphone", "health"], () => {
  setText(byId("notice"), notice());
  byId("notice").hidden = !notice();
});
