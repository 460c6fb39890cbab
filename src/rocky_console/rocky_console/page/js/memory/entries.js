// The rows of the lists of facts, questions, people, objects and moves.

import { post, put, remove } from "../api.js";
import { counted, day, dayAndTime, element, iconButton, once, spaced } from "../dom.js";
import { forgetButton } from "../forgetting.js";
import { emit } from "../live.js";
import { toast } from "../toast.js";

const quiet = (...children) => element("p", { className: "quiet" }, ...children);
const dotted = (...details) => details.filter(Boolean).join(" · ");
const forget = (kind, id, text) => forgetButton(text, () => remove(`memory/${kind}/${id}`));

function row(text, about, ...buttons) {
  for (const button of buttons) button.ariaDescription = text;
  return element("li", {}, element("div", {}, element("p", { dir: "auto" }, text), about), ...buttons);
}

/** A button that turns its row into a form. `input` holds the properties of the form's field. */
function formButton(label, input, save, heading = "") {
  const button = iconButton("edit", label, () => {
    const item = button.parentNode;
    const [shown, field] = [[...item.children], element("input", { required: true, ...input })];
    const close = () => {
      item.replaceChildren(...shown);
      button.focus();
      emit("edited");
    };
    const onsubmit = once(async () => {
      if (field.value !== input.value) await save(field.value);
      close();
    });
    const controls = [element("button", { className: "primary" }, "Save"), element("button", { type: "button", onclick: close }, "Cancel")];
    const onkeydown = ({ key }) => void (key === "Escape" && close());
    item.replaceChildren(element("form", { onsubmit, onkeydown }, heading, element("div", { className: "row" }, field, ...controls)));
    field.focus();
  });
  return button;
}

function replacedLine(old) {
  const undo = element("button", { className: "small", ariaDescription: old.text }, "Undo");
  undo.onclick = once(async () => {
    await post(`memory/facts/${old.id}/restore`);
    toast("He believes both again.");
  });
  return element("div", { className: "row" }, quiet(`On ${day(old.superseded)} this replaced “${old.text}”, from ${day(old.said_at)}.`), undo);
}

function factHistory(fact) {
  const summary = element("summary", { className: "quiet" },
    element("b", { className: `confidence ${fact.confidence}` }, fact.fuzzy ? "fading" : spaced(fact.confidence)),
    ` · ${dotted(fact.person, day(fact.said_at), fact.secret && "in confidence", fact.replaced.length && "replaced an older fact", fact.earlier.length && "edited")}`);
  const source = fact.quote ? `${fact.person || "You"} said “${fact.quote}”` : "Written in";
  return element("details", { className: "folded history" }, summary,
    quiet(`${source} on ${dayAndTime(fact.said_at)}.`),
    fact.expires ? quiet(`It holds until ${dayAndTime(fact.expires)}.`) : "",
    ...fact.earlier.toReversed().map((text) => quiet(`Before an edit, it was “${text}”.`)),
    ...fact.replaced.map(replacedLine));
}

export function factRow(fact) {
  const path = `memory/facts/${fact.id}`;
  const confirm = iconButton("confirm", "Confirm", once(() => post(`${path}/confirm`)));
  confirm.disabled = fact.confidence === "mastered";
  const edit = formButton("Edit", { value: fact.text, ariaLabel: "Fact" }, (text) => put(path, { text }));
  return row(fact.text, factHistory(fact), confirm, edit, forget("facts", fact.id, fact.text));
}

export function questionRow({ id, text, asked }) {
  const answer = formButton("Answer", { ariaLabel: "Your answer", placeholder: "In a whole sentence" }, async (sentence) => {
    await post(`memory/questions/${id}`, { text: sentence });
    toast("He has learned that.");
  }, element("p", { dir: "auto" }, text));
  return row(text, quiet(asked ? "He has asked" : "He has yet to ask"), answer, forget("questions", id, text));
}

export function personRow({ name, facts, voice_seconds: voice, teacher }) {
  const heard = voice ? "he knows this voice" : `to teach him this voice, say “I'm ${name}”`;
  const rename = formButton("Rename", { value: name, ariaLabel: "Name" }, (to) => put("memory/people", { name, new_name: to }));
  const erase = forgetButton(`${name}, their voice, and all that they told him`, () => remove("memory/people", { name }));
  return row(name, quiet(dotted(counted(facts, "fact"), teacher && "his teacher", heard)), rename, erase);
}

export function objectRow({ id, name, views, created }) {
  return row(name, quiet(dotted(counted(views, "view"), day(created))), forget("objects", id, name));
}

export function moveRow({ id, name, seconds, created }) {
  return row(spaced(name), quiet(dotted(`${seconds.toFixed(1)} s`, day(created))), forget("moves", id, spaced(name)));
}
