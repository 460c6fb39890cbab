// Where each turn's time went, as a waterfall against the budget.

import { byId, counted, element } from "../dom.js";
import { on } from "../live.js";

const BUDGET = 2.5; // s from the end of the person's speech to the start of his
const KEPT = 12; // turns
const STAGES = {
  end_of_speech: "Hearing you stop",
  transcript: "Making out words",
  first_token: "Starting to think",
  first_clause: "First phrase",
  first_audio: "Finding his voice",
};

const list = byId("waterfalls");
const totals = [];

function waterfall({ heard, timings }) {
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
  const summary = element("summary", {}, element("span", {}, heard), total, whole);
  const details = element("details", { className: "waterfall", name: "turn" }, summary, stages);
  details.style.setProperty("--budget", share(BUDGET));
  return details;
}

on("record", (record) => {
  if (!record.heard || !record.timings.first_audio) return; // nothing was asked, or nothing answered
  const newest = waterfall(record);
  list.prepend(element("li", {}, newest));
  newest.open = true;
  list.children[KEPT]?.remove();
  totals.push(record.timings.total);
  const median = totals.toSorted((a, b) => a - b)[totals.length >> 1];
  const inTime = totals.filter((total) => total <= BUDGET).length;
  const advice = median > BUDGET ? " A smaller language model, in Settings, is quicker." : "";
  byId("latency-summary").textContent =
    `${inTime} of ${counted(totals.length, "turn")} within the ${BUDGET} s budget; the median is ${median.toFixed(2)} s.${advice}`;
});
