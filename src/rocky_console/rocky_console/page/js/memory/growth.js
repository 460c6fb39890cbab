// How much he knows, and how far that has taken his speech.

import { byId, counted, spaced } from "../dom.js";
import { on } from "../live.js";

on("memory", ({ facts, confirmed, mastered, stage, next_stage_at: next }) => {
  byId("growth-stage").textContent = spaced(stage);
  byId("growth-counts").textContent =
    `${counted(facts, "fact")} · ${confirmed.toLocaleString()} confirmed · ${mastered.toLocaleString()} mastered`;
  byId("growth-progress").value = next ? facts / next : 1;
  byId("growth-next").textContent = next
    ? `${counted(next - facts, "more fact")} until his speech grows.`
    : "His speech is fully grown.";
});
