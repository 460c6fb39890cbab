// Leads a newcomer to a first taught fact, and then to asking about it.

import { byId, counted, setText } from "../dom.js";
import { on, onChange, state } from "../live.js";

let step = "none"; // "teach" while he knows nothing, "ask" once he does, and "none" after that

function advice({ unsettled }) {
  if (step === "ask") return "He has learned his first fact. Ask him about it, or find it under Memory.";
  if (step === "none") return "";
  return unsettled ? "He is thinking over what you said…" : "Tell him something true, such as “My favourite food is pasta”.";
}

onChange(["memory"], () => {
  if (!state.memory) return;
  const { facts } = state.memory;
  step = facts ? { teach: "ask" }[step] ?? step : "teach";
  setText(byId("greeting"), facts ? `He knows ${counted(facts, "thing")} about Earth.` : "He has just landed.");
  byId("invitation").hidden = facts > 0;
  setText(byId("coach"), advice(state.memory));
  byId("coach").hidden = step === "none";
});

on("pending", (text) => {
  if (text && step === "ask") [step, byId("coach").hidden] = ["none", true];
});
