// Each part's health. A node words its own problems, with the fix; the rest is worded here.

import { byId, capitalised, element, setText, spaced, when } from "../dom.js";
import { on, onChange, send, state } from "../live.js";

const READY = {
  audio_io: ({ backend, muted }) => {
    if (muted === "true") return "Muted. The speaker is ready.";
    return backend === "topics" ? "He borrows this device's microphone and speaker." : "The microphone and speaker are ready.";
  },
  listener: () => "Ready to turn speech into words.",
  conversation: () => "Ready to think and remember.",
  voice: () => "Ready to speak.",
  motion: ({ stopped }) => (stopped === "true" ? "Holding still until you press Release." : "Breathing, glancing and emoting."),
  body: () => "Following his motion.",
  camera: ({ backend, enabled }) => {
    if (backend === "none") return "He has no camera.";
    if (enabled !== "true") return "Turned off in Settings.";
    return backend === "topics" ? "He borrows this device's, when you let him see." : "On.";
  },
  vision: ({ pictures }) => (pictures === "arriving" ? "Looking for faces and things." : "Idle, with no pictures to look at."),
  console: () => "Connected.",
};

const list = byId("nodes");
const rows = new Map();

function addRow({ node, title }) {
  const [message, incident] = [element("span"), element("span", { className: "incident" })];
  const values = element("dl", { className: "quiet" });
  const root = element("details", { className: "node" }, element("summary", {}, element("b", {}, title), message, incident), values);
  list.append(element("li", {}, root));
  return rows.set(node, { root, message, incident, values }).get(node);
}

function describe({ node, level, message, values, down_since: since }) {
  if (level === "down") return `No answer since ${when(since)}. If it has crashed or frozen, it will be restarted; or it may be out of reach.`;
  if (level === "starting") return "Starting…";
  return level === "ok" ? READY[node]?.(values) ?? "Ready." : capitalised(message);
}

function describeIncident({ title, incident }) {
  if (!incident) return "";
  const again = incident.count > 1 ? ` That makes ${incident.count} restarts.` : "";
  return `${title} ${incident.ending === "freeze" ? "froze" : "crashed"} at ${when(incident.at)} and was restarted.${again}`;
}

on("health", (part) => {
  const row = rows.get(part.node) ?? addRow(part);
  row.root.dataset.level = part.incident && part.level === "ok" ? "restarted" : part.level;
  setText(row.message, describe(part));
  setText(row.incident, describeIncident(part));
  const shown = Object.entries({ node: part.node, ...part.values }).filter(([, value]) => value);
  if (row.shown !== JSON.stringify(shown)) { // so that a selection in it lasts
    row.shown = JSON.stringify(shown);
    row.values.replaceChildren(...shown.flatMap(([key, value]) => [element("dt", {}, spaced(key)), element("dd", {}, value)]));
  }
});

on("lost", () => {
  rows.clear();
  list.replaceChildren();
});

onChange(["health"], () => {
  const parts = Object.values(state.parts);
  const restarted = parts.some((part) => part.incident);
  byId("dismiss").hidden = !restarted;
  byId("health-tab").dataset.trouble = restarted || parts.some(({ level }) => ["warn", "error", "down"].includes(level));
});
byId("dismiss").onclick = () => send("dismiss");
