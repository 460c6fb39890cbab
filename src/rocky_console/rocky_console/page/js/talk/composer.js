// Typed turns.

import { post } from "../api.js";
import { byId } from "../dom.js";
import { emit } from "../live.js";
import { takeSeat } from "../media/seat.js";

const message = byId("message");

async function converse(text) {
  takeSeat();
  emit("typed", text);
  message.value = "";
  try {
    await post("converse", { text });
  } catch (error) {
    emit("typed", "");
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
addEventListener("keydown", ({ key }) => key === "Escape" && !byId("talk").hidden && post("hush"));
