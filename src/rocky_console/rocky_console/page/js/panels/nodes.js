// Each node's diagnostics. A node words its own problems, with the fix; silence is worded here.

import { byId, element, setText, spaced } from "../dom.js";
import { on } from "../live.js";

const SILENCE = 5000; // ms; a node reports every second
const SILENT = "It has stopped reporting. It should restart by itself; if not, Rocky's terminal says why.";
const PARTS = {
  audio_io: ["Sound", "The microphone and speaker are ready."],
  listener: ["Hearing", "Ready to turn speech into words."],
  conversation: ["Mind", "Ready to think and remember."],
  voice: ["Voice", "Ready to speak."],
  motion: ["Motion", "Breathing, glancing and emoting."],
  body: ["Body", "Following his motion."],
  camera: ["Camera", "Ready."],
  vision: ["Sight", "Ready to look for faces and things."],
  console: ["This page", "Connected."],
};

const list = byId("nodes");
const rows = new Map();

function addRow(node) {
  const row = { message: element("span"), values: element("dl", { className: "quiet" }) };
  const summary = element("summary", {}, element("b", {}, PARTS[node]?.[0] ?? node), row.message);
  row.root = element("details", { className: "node" }, summary, row.values);
  rows.set(node, row);
  const order = new Set([...Object.keys(PARTS), ...rows.keys()]);
  list.replaceChildren(...[...order].filter((name) => rows.has(name)).map((name) => element("li", {}, rows.get(name).root)));
  return row;
}

function showState(row, level, message) {
  row.root.dataset.level = level;
  setText(row.message, message.charAt(0).toUpperCase() + message.slice(1));
  byId("health-tab").dataset.trouble = list.querySelector(".node:not([data-level=ok])") !== null;
}

on("health", ({ node, level, message, values }) => {
  const row = rows.get(node) ?? addRow(node);
  showState(row, level, (level === "ok" && PARTS[node]?.[1]) || message);
  const shown = Object.entries({ node, ...values });
  if (row.shown !== JSON.stringify(shown)) { // so that a selection in it lasts
    row.shown = JSON.stringify(shown);
    row.values.replaceChildren(...shown.flatMap(([key, value]) => [element("dt", {}, spaced(key)), element("dd", {}, value)]));
  }
  clearTimeout(row.timer);
  row.timer = setTimeout(showState, SILENCE, row, "error", SILENT);
});

on("lost", () => {
  rows.forEach((row) => clearTimeout(row.timer));
  rows.clear();
  list.replaceChildren();
});
