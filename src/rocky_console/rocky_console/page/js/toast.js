// One line that comes and goes: what happened, or why it did not.

import { byId } from "./dom.js";

let timer;

export function toast(text) {
  byId("toast").textContent = text.charAt(0).toUpperCase() + text.slice(1);
  clearTimeout(timer);
  timer = setTimeout(() => byId("toast").replaceChildren(), 2500 + 60 * text.length);
}

// No handler needs a catch of its own just to tell the owner.
addEventListener("unhandledrejection", (event) => toast(event.reason.message));
