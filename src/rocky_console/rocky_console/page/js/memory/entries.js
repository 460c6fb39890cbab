// The rows of the lists of facts, questions, objects and moves.

import { post, put, remove } from "../api.js";
import { byId, counted, element, iconButton, spaced } from "../dom.js";
import { emit } from "../live.js";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function row(text, details, ...buttons) {
  const about = element("p", { className: "quiet" }, ...details);
  const words = element("div", {}, element("p", { dir: "auto" }, text), about);
  for (const button of buttons) button.ariaDescription = text;
  return element("li", {}, words, ...buttons);
}

function forgetButton(kind, id, text) {
  return iconButton("forget", "Forget", () => {
    const dialog = byId("forgetting");
    byId("forgetting-text").textContent = text;
    dialog.returnValue = "";
    dialog.onclose = async () => {
      byId("forgetting-text").replaceChildren();
      if (dialog.returnValue !== "forget") return;
      await remove(`memory/${kind}/${id}`);
      if (kind === "facts") emit("forgot", id);
    };
    dialog.showModal();
  });
}

function edit(item, fact) {
  const shown = [...item.children];
  const input = element("input", { value: fact.text, ariaLabel: "Fact", required: true });
  const done = () => {
    item.replaceChildren(...shown);
    item.querySelector("[title=Edit]").focus();
    emit("edited");
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    if (input.value !== fact.text) await put(`memory/facts/${fact.id}`, { text: input.value });
    done();
  };
  const save = element("button", { className: "primary" }, "Save");
  const cancel = element("button", { type: "button", onclick: done }, "Cancel");
  const onkeydown = ({ key }) => void (key === "Escape" && done());
  item.replaceChildren(element("form", { className: "row", onsubmit, onkeydown }, input, save, cancel));
  input.focus();
}

export function factRow(fact) {
  const confidence = fact.fuzzy ? "fading" : spaced(fact.confidence);
  const details = [
    element("b", { className: `confidence ${fact.confidence}` }, confidence),
    fact.person ? ` · ${fact.person}` : "",
    ` · ${DAY.format(fact.updated * 1000)}`,
    fact.earlier.length ? ` · was “${fact.earlier.at(-1)}”` : "",
  ];
  const confirm = iconButton("confirm", "Confirm", () => post(`memory/facts/${fact.id}/confirm`));
  confirm.disabled = fact.confidence === "mastered";
  const change = iconButton("edit", "Edit", () => edit(item, fact));
  const item = row(fact.text, details, confirm, change, forgetButton("facts", fact.id, fact.text));
  if (fact.quote) item.firstChild.title = `You said: ${fact.quote}`;
  return item;
}

export function questionRow({ id, text, asked }) {
  return row(text, [asked ? "He has asked" : "He has yet to ask"], forgetButton("questions", id, text));
}

export function objectRow({ id, name, views, created }) {
  const details = `${counted(views, "view")} · ${DAY.format(created * 1000)}`;
  return row(name, [details], forgetButton("objects", id, name));
}

export function moveRow({ id, name, seconds, created }) {
  const details = `${seconds.toFixed(1)} s · ${DAY.format(created * 1000)}`;
  return row(spaced(name), [details], forgetButton("moves", id, spaced(name)));
}
