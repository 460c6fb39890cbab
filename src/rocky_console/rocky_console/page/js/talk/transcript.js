// Sorts the turn topics into exchanges. They are not ordered among themselves, so any may come first.
// The transcript lives in this tab alone: the server keeps nothing that was said.

import { byId } from "../dom.js";
import { on, Phase } from "../live.js";
import { Exchange } from "./exchange.js";

const KEPT = 200; // turns
const RECORD_DUE = 1500; // ms after a turn's end; with no record by then, the turn was taken back
const Heard = { PARTIAL: 0, DRAFT: 1, FINAL: 2, NOTHING: 3, FAILED: 4 };

const transcript = byId("transcript");
const exchanges = new Map(); // by turn id; a draft's is here too, but not on the page
const pending = new Exchange(); // words that no turn has claimed yet
let pendingText = "";
let live = { id: 0, burst: null };

function exchangeOf(id) {
  if (!exchanges.has(id)) exchanges.set(id, new Exchange());
  if (exchanges.size > KEPT) discard(exchanges.keys().next().value);
  return exchanges.get(id);
}

function discard(id) {
  exchanges.get(id)?.root.remove();
  exchanges.delete(id);
}

function show(exchange) {
  if (!exchange.root.isConnected) transcript.insertBefore(exchange.root, pendingText ? pending.root : null);
}

function setPending(text) {
  pendingText = pending.heard = text;
  pending.state = "pending";
  if (text) transcript.append(pending.root);
  else pending.root.remove();
}

function follow({ turn_id: id, phase, settled_burst: burst }) {
  if (id === live.id) return;
  const ended = live.id;
  setTimeout(() => exchanges.get(ended)?.state === "live" && discard(ended), RECORD_DUE);
  live = { id: 0, burst: null };
  if (!id || phase < Phase.THINKING) return;
  live = { id, burst };
  const exchange = exchangeOf(id);
  if (exchange.state !== "done") Object.assign(exchange, { state: "live", heard: pendingText });
  setPending("");
  show(exchange);
}

on("turn", follow);
on("lost", () => {
  follow({ turn_id: 0 });
  setPending("");
});
on("typed", (text) => {
  setPending(text);
  byId("scroller").scrollTop = 0;
});
on("utterance", ({ status, text, burst }) => {
  if (status === Heard.NOTHING || status === Heard.FAILED) setPending("");
  else if (status > Heard.FINAL) return;
  else if (burst === live.burst) exchangeOf(live.id).heard = text;
  else setPending(text);
});
on("clause", (clause) => exchangeOf(clause.turn_id).write(clause));
on("playback", (playback) => exchanges.get(playback.turn_id)?.play(playback));
on("turn_memory", (memory) => exchangeOf(memory.turn_id).remember(memory));
on("record", (record) => {
  const exchange = exchangeOf(record.turn_id);
  // So short a turn that the latched state never showed it.
  if (!exchange.root.isConnected && record.heard === pendingText) setPending("");
  exchange.finish(record);
  show(exchange);
  byId("announcer").textContent = record.spoken || record.error;
});
on("forgot", (id) => transcript.querySelectorAll(`[data-fact="${id}"]`).forEach((chip) => chip.remove()));
