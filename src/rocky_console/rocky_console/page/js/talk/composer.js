// Typed turns.

import { post } from "../api.js";
import { byId, setOptions } from "../dom.js";
import { on } from "../live.js";
import { takeSeat } from "../media/seat.js";
import { showPanel } from "../tabs.js";

const [message, speaker] = [byId("message"), byId("speaker")];

/** Puts words in the box, for the owner to finish or to send. */
export function suggest(text) {
  showPanel("talk");
  message.value = text;
  message.focus();
}

async function converse(text) {
  takeSeat();
  message.value = "";
  byId("scroller").scrollTop = 0;
  try {
    await post("converse", { text, speaker: speaker.hidden ? "" : speaker.value });
  } catch (error) {
    message.value ||= text;
    throw error;
  }
}

byId("composer").onsubmit = (event) => {
  event.preventDefault();
  return converse(message.value);
};
for (const opener of byId("openers").children) {
  opener.onclick = () => {
    byId("scroller").focus(); // the button is about to disappear
    return converse(opener.textContent);
  };
}
for (const starter of byId("starters").children) starter.onclick = () => suggest(starter.textContent.replace("…", " "));
addEventListener("keydown", ({ key }) => key === "Escape" && !byId("talk").hidden && post("hush"));

on("people", ({ people }) => {
  setOptions(speaker, people.toSorted((a, b) => b.teacher - a.teacher).map(({ name }) => [name, name]));
  speaker.hidden = people.length < 2;
});
