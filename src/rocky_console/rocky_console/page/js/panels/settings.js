// The controls show what the nodes have now, never what this page last asked for.

import { get, post, put } from "../api.js";
import { byId, capitalised, element, once, setOptions, setText } from "../dom.js";
import { isUp, on, onChange, state } from "../live.js";
import { takeSeat } from "../media/seat.js";
import { toast } from "../toast.js";

const OFFERS_EVERY = 3000; // ms, while the panel shows; a model may be installed, or Ollama return
const NOT_SAVED = "Your change was not saved.";
const OFFERS = {
  model: { path: "settings/models", label: (name) => name.split("/").at(-1) },
  voice: { path: "settings/voices", label: (file) => file.split("/").at(-1).replace(/\.onnx$/, "") },
};
const controls = [...byId("setting-list").querySelectorAll("[name]")];
let saving = Promise.resolve();

function showPercent(control) {
  if (control.type === "range") {
    control.nextSibling.value = control.ariaValueText = `${Math.round(control.value * 100)}%`;
  }
}

/** Why a control cannot be used now, if it cannot. */
function obstacle(control, node) {
  const part = state.parts[node];
  if (!isUp(node)) return part ? `${part.title} is ${part.level === "down" ? "not answering" : "starting"}.` : "";
  if (control.name === "camera" && state.camera?.backend === "none") return "He has no camera.";
  return OFFERS[control.name]?.problem ?? "";
}

function show(control) {
  let { node, value = null } = state.settings?.[control.name] ?? {};
  const [problem, offer] = [obstacle(control, node), OFFERS[control.name]];
  if (control.name === "camera" && state.camera) value = state.camera.enabled;
  if (offer && value !== null) {
    value = value.replace(/:latest$/, "");
    setOptions(control, [...new Set([...(offer.names ?? []), value])].map((name) => [name, offer.label(name) || "Built in"]));
  }
  control.disabled = value === null || !isUp(node) || Boolean(problem);
  if (control.failure && !isUp(node)) control.failure = NOT_SAVED; // its cause ends when the node is back
  setText(control.note, problem || (control.failure ?? ""));
  // Only news moves a control, since the answer to a save can arrive before the node's new value.
  if (value === null || value === control.shown) return;
  control.shown = undefined;
  if (control.unsaved) return; // the owner is in the middle of changing it
  control[control.type === "checkbox" ? "checked" : "value"] = control.shown = value;
  showPercent(control);
}

async function save(control, value) {
  try {
    await put(`settings/${control.name}`, { value });
    control.failure = "";
    toast(`${control.labels[0].textContent} saved.`);
  } catch (error) {
    control.shown = undefined;
    control.failure = `${NOT_SAVED} ${capitalised(error.message)}`;
    toast(error.message);
  }
  control.unsaved--;
  show(control);
}

async function loadOffers() {
  if (byId("settings").hidden || document.hidden || !state.hello) return;
  for (const [name, offer] of Object.entries(OFFERS)) {
    const found = await get(offer.path).then((names) => ({ names, problem: "" }), (error) => ({ problem: error.message }));
    Object.assign(offer, found);
    show(controls.find((control) => control.name === name));
  }
}

for (const control of controls) {
  control.note = control.closest(".setting").appendChild(element("p", { className: "problem" }));
  control.unsaved = 0;
  control.oninput = () => showPercent(control);
  control.onchange = () => {
    const value = { checkbox: control.checked, range: control.valueAsNumber }[control.type] ?? control.value;
    control.unsaved++;
    saving = saving.then(() => save(control, value)); // in order, however fast a key repeats
  };
}

byId("try-voice").onclick = once(() => {
  takeSeat();
  return saving.then(() => post("try_voice"));
});

onChange(["settings", "health", "camera"], () => controls.forEach(show));
on("panel", () => {
  for (const control of controls) control.failure = "";
  controls.forEach(show);
  return loadOffers();
});
on("hello", loadOffers);
setInterval(loadOffers, OFFERS_EVERY);
