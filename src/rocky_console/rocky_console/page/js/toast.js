// One line that comes and goes: what happened, or why it did not.

import { byId, capitalised } from "./dom.js";

let timer;

export function toast(text) {
  byId("toast").textContent = capitalised(text);
  clearTimeout(timer);
  timer = setTimeout(() => byId("toast").replaceChildren(), 2500 + 60 * text.length);
}

/** A failure whose message is for the owner. No handler needs a catch of its own to show it. */
export class Refusal extends Error {}

addEventListener("unhandledrejection", (event) => {
  toast(event.reason.message);
  if (event.reason instanceof Refusal) event.preventDefault(); // anything else is a bug, and is logged
});
