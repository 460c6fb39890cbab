// What he can be asked to do, and the timers and reminders that he is keeping.

import { remove } from "../api.js";
import { byId, capitalised, element, iconButton, once, setText, when } from "../dom.js";
import { on } from "../live.js";
import { suggest } from "../talk/composer.js";

const EXAMPLES = 2; // shown for each skill

function skillRow({ does, examples }) {
  const buttons = examples.slice(0, EXAMPLES).map((text) => element("button", { onclick: () => suggest(text) }, text));
  return element("div", { className: "skill" }, element("p", { className: "quiet" }, capitalised(does)), ...buttons);
}

on("skills", ({ skills }) => {
  const topics = Map.groupBy(skills, ({ topic }) => topic || "More");
  byId("skills").replaceChildren(...[...topics].map(([topic, own]) =>
    element("details", { className: "folded", name: "topic" }, element("summary", {}, topic), ...own.map(skillRow))));
});

function reminderRow({ id, is_timer: isTimer, text, person, due, repeats }) {
  const title = isTimer ? `${text} timer`.trim() : text || "reminder";
  const details = [when(due), repeats, person && `for ${person}`].filter(Boolean).join(" · ");
  const words = element("div", {}, element("p", { dir: "auto" }, capitalised(title)), element("p", { className: "quiet" }, details));
  const cancel = iconButton("forget", "Cancel", once(() => remove(`reminders/${id}`)));
  cancel.ariaDescription = title;
  return element("li", {}, words, isTimer ? element("b", { className: "countdown", role: "timer", due }) : "", cancel);
}

function countDown() {
  for (const shown of byId("reminders").querySelectorAll(".countdown")) {
    const left = Math.max(0, Math.ceil(shown.due - Date.now() / 1000));
    setText(shown, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
  }
}

on("reminders", ({ reminders }) => {
  byId("reminders").replaceChildren(...reminders.map(reminderRow));
  [byId("reminders").hidden, byId("no-reminders").hidden] = [!reminders.length, reminders.length > 0];
  countDown();
});
setInterval(countDown, 1000);
