// Where each turn's time went, as a waterfall against the budget.

import { byId, capitalised, counted, element } from "../dom.js";
import { on } from "../live.js";

const BUDGET = 2.5; // s from the end of the person's speech to the start of his
const STAGES = {
  end_of_speech: "Hearing you stop",
  transcript: "Making out words",
  first_token: "Starting to think",
  first_clause: "First phrase",
  first_audio: "Finding his voice",
};

const list = byId("waterfalls");
const INVITATION = byId("latency-summary").textContent;

const titleOf = (heard) => element("span", {}, heard || "(no words)");

function failure({ heard, error }) {
  const summary = element("summary", {}, titleOf(heard), element("b", { className: "late" }, "failed"));
  return element("details", { className: "waterfall", name: "turn" }, summary, element("p", { className: "quiet" }, capitalised(error)));
}

function waterfall({ heard, stages: timings }) {
  const share = (seconds) => `${(100 * seconds) / Math.max(1.12 * BUDGET, timings.total)}%`;
  const track = (...bars) => element("div", { className: "track" }, ...bars);
  const stages = element("div", { className: "stages quiet" });
  const whole = track();
  let start = 0;
  for (const [stage, label] of Object.entries(STAGES).filter(([name]) => timings[name])) {
    const bar = () => {
      const made = element("i", { className: stage });
      Object.assign(made.style, { left: share(start), width: share(timings[stage]) });
      return made;
    };
    whole.append(bar());
    const spent = element("span", {}, `${Math.round(timings[stage] * 1000)} ms`);
    stages.append(element("span", {}, label), track(bar()), spent);
    start += timings[stage];
  }
  stages.append(element("span", { className: "budget" }, `${BUDGET} s`));

  const late = timings.total > BUDGET;
  const total = element("b", { className: late ? "late" : "" }, `${timings.total.toFixed(2)} s${late ? ", late" : ""}`);
  const summary = element("summary", {}, titleOf(heard), total, whole);
  const details = element("details", { className: "waterfall", name: "turn" }, summary, stages);
  details.style.setProperty("--budget", share(BUDGET));
  return details;
}

on("timings", ({ turns, median }) => {
  list.replaceChildren(...turns.toReversed().map((turn) => element("li", {}, (turn.error ? failure : waterfall)(turn))));
  list.querySelector("details")?.setAttribute("open", "");
  const answered = turns.filter((turn) => !turn.error);
  const inTime = answered.filter((turn) => turn.stages.total <= BUDGET).length;
  const sentences = [
    `${inTime} of the last ${counted(turns.length, "turn")} came within the ${BUDGET} s budget.`,
    answered.length < turns.length && `${turns.length - answered.length} failed.`,
    answered.length && `The median is ${median.toFixed(2)} s.`,
    median > BUDGET && "A smaller language model, in Settings, is quicker.",
  ];
  byId("latency-summary").textContent = turns.length ? sentences.filter(Boolean).join(" ") : INVITATION;
});
