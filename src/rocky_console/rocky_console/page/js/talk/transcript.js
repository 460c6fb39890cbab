// Shows the server's transcript. What this tab has seen stays when the server itself restarts.

import { byId, element, setChildren, setText } from "../dom.js";
import { on } from "../live.js";
import { Exchange } from "./exchange.js";

const KEPT = 200; // turns

const exchanges = new Map(); // by turn id, which grows with time
const pendingWords = element("p", { className: "heard", dir: "auto" }); // no turn has claimed them yet
const pending = element("div", { className: "exchange pending" }, pendingWords);
const gap = element("p", { className: "gap quiet" });
let clearedUpTo = 0;

function arrange() {
  const ids = [...exchanges.keys()].sort((a, b) => a - b);
  for (const id of ids.splice(0, ids.length - KEPT)) exchanges.delete(id);
  const shown = [...ids.map((id) => exchanges.get(id).root), ...(pendingWords.textContent ? [pending] : [])];
  setChildren(byId("transcript"), shown.length && gap.textContent ? [gap, ...shown] : shown);
}

function setPending(text) {
  setText(pendingWords, text);
  arrange();
}

on("exchange", (turn) => {
  const exchange = exchanges.get(turn.id) ?? exchanges.set(turn.id, new Exchange()).get(turn.id);
  if (exchange.turn?.state === "live" && turn.state !== "live") setText(byId("announcer"), turn.spoken || turn.error);
  exchange.show(turn);
  arrange();
});
on("playback", (playback) => exchanges.get(playback.turn_id)?.play(playback));
on("pending", setPending);
on("taken_back", (id) => exchanges.delete(id) && arrange());
on("cleared", ({ up_to: upTo, why }) => {
  if (upTo <= clearedUpTo) return;
  clearedUpTo = upTo;
  for (const [id, { turn }] of exchanges) if (id <= upTo && turn.state !== "live") exchanges.delete(id);
  byId("announcer").replaceChildren();
  gap.textContent = byId("cleared").textContent = why;
  arrange();
});
on("lost", () => {
  // If only the connection was lost, the server soon says how the turn really ended.
  const error = "The page lost Rocky before he had finished.";
  for (const exchange of exchanges.values()) {
    if (exchange.turn.state === "live") exchange.show({ ...exchange.turn, state: "broken", error });
  }
  setPending("");
});
