// The controls show what the nodes have now, never what this page last asked for.

import { get, put } from "../api.js";
import { byId, element } from "../dom.js";
import { on } from "../live.js";
import { toast } from "../toast.js";

const controls = byId("setting-list").querySelectorAll("[name]");
const OFFERS = {
  model: { path: "settings/models", label: (name) => name },
  voice: { path: "settings/voices", label: (file) => file.split("/").at(-1).replace(/\.onnx$/, "") },
};
const starting = new Set();
let saving = Promise.resolve();

function showPercent(control) {
  if (control.type === "range") {
    control.nextSibling.value = control.ariaValueText = `${Math.round(control.value * 100)}%`;
  }
}

async function show(control, value) {
  const offer = OFFERS[control.name];
  let usable = value !== null;
  if (offer && usable) {
    value = value.replace(/:latest$/, "");
    const offered = await get(offer.path).catch((error) => void (control.title = error.message));
    const names = [...new Set([...(offered ?? []), value])];
    control.replaceChildren(...names.map((name) => element("option", { value: name }, offer.label(name) || "Built in")));
    usable = Boolean(offered);
  }
  control.disabled = !usable;
  control[control.type === "checkbox" ? "checked" : "value"] = value;
  showPercent(control);
}

async function load() {
  if (byId("settings").hidden) return;
  const values = await get("settings");
  await Promise.all([...controls].map((control) => show(control, values[control.name])));
}

async function save(control, value) {
  try {
    await put(`settings/${control.name}`, { value });
    toast(`${control.labels[0].textContent} saved.`);
  } catch (error) {
    toast(error.message);
    await load().catch(() => {});
  }
}

for (const control of controls) {
  control.oninput = () => showPercent(control);
  control.onchange = () => {
    const value = { checkbox: control.checked, range: control.valueAsNumber }[control.type] ?? control.value;
    saving = saving.then(() => save(control, value)); // in order, however fast a key repeats
  };
}

on("panel", load);
on("hello", load);
on("health", ({ node, values }) => {
  if (values.ready !== "true") starting.add(node);
  else if (starting.delete(node)) return load();
});
