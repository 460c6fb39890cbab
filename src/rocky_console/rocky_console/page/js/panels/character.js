// Choosing and editing who he is. The conversation node checks the file, keeps it, and restarts.

import { get, put } from "../api.js";
import { byId, once, setOptions, setText } from "../dom.js";
import { isUp, on, onChange, valuesOf } from "../live.js";
import { toast } from "../toast.js";

const [choice, edit, editor] = ["character", "edit-character", "character-editor"].map(byId);
const [name, prompt, file] = ["character-name", "character-prompt", "character-file"].map(byId);
let characters = [];
let listedFor; // the life of the conversation node
let replaced; // the life that a change is about to end

const life = () => valuesOf("conversation").started;
const inUse = () => characters.find((each) => each.in_use);
const label = (each) => (each.shipped ? each.name : `${each.name} (yours)`);

async function load() {
  const usable = isUp("conversation") && life() !== replaced;
  choice.disabled = edit.disabled = !usable || listedFor !== life();
  if (!usable || byId("settings").hidden || listedFor === life()) return;
  const asked = life();
  characters = await get("characters").catch(() => characters);
  listedFor = asked;
  setOptions(choice, characters.map((each, index) => [String(index), label(each)]));
  choice.value = characters.indexOf(inUse());
  choice.disabled = edit.disabled = !characters.length;
}

async function use(character) {
  const before = life();
  await put("characters", character);
  replaced = before;
  toast("Saved. His mind is restarting with this character.");
  await load();
}

choice.onchange = () => use({ text: characters[choice.value].text }).catch((error) => {
  choice.value = characters.indexOf(inUse());
  throw error;
});

edit.onclick = () => {
  const character = inUse() ?? characters[0];
  [name.value, prompt.value, file.value] = [character.name, character.prompt, character.text];
  [name.was, prompt.was] = [name.value, prompt.value];
  byId("character-problem").replaceChildren();
  editor.showModal();
};
byId("close-character").onclick = () => editor.close();
byId("character-form").onsubmit = once(async () => {
  const changed = (field) => (field.value === field.was ? "" : field.value); // else the file decides
  try {
    await use({ text: file.value, name: changed(name), prompt: changed(prompt) });
    editor.close();
  } catch (error) {
    setText(byId("character-problem"), `Not saved: ${error.message}`);
  }
});

on("panel", load);
onChange(["health"], () => {
  const called = valuesOf("conversation").character;
  if (called) setText(byId("name"), (document.title = called));
  return load();
});
