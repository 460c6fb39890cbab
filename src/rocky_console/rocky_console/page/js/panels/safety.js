// The moments in which he sent someone for help, and the notice that there is a new one.

import { get, remove } from "../api.js";
import { byId, dayAndTime, element } from "../dom.js";
import { forgetButton } from "../forgetting.js";
import { on } from "../live.js";

const SEEN = "newest danger moment seen"; // in localStorage: its time, and none of its words
const KINDS = {
  injury: "Injury",
  collapse: "Collapse",
  breathing: "Breathing",
  fire: "Fire, gas or another hazard",
  poison: "Poison",
  stranger: "Stranger",
  abuse: "Abuse",
  self_harm: "Self-harm",
  harm: "Asked for help to hurt",
  secret: "A worrying secret",
};

const list = byId("moments");
let newestAt = 0;
let latest = 0; // an answer to an earlier request is dropped

function showNotice() {
  const unseen = newestAt > Number(localStorage.getItem(SEEN));
  byId("danger-notice").hidden = !unseen;
  byId("safety-tab").dataset.trouble = unseen;
}

function row(moment) {
  const details = [dayAndTime(moment.at), moment.person, moment.id ? "" : "not saved yet"];
  const words = element("div", {},
    element("p", { className: "quiet" },
      element("b", {}, KINDS[moment.kind] ?? moment.kind), ` · ${details.filter(Boolean).join(" · ")}`),
    element("p", { dir: "auto" }, moment.heard),
    element("p", { className: "quiet" }, `He said: ${moment.said}`));
  const button = forgetButton(moment.heard, () => remove(`safety/moments/${moment.id}`));
  Object.assign(button, { disabled: !moment.id, ariaDescription: moment.heard });
  return element("li", {}, words, button);
}

/** Shows at least `wanted` of them, if there are so many. */
async function load(wanted = list.children.length) {
  showNotice();
  if (byId("safety").hidden || document.hidden) return;
  const request = ++latest;
  const moments = [];
  let page;
  do {
    page = await get(`safety/moments?offset=${moments.length}`);
    moments.push(...page.moments);
  } while (page.moments.length && moments.length < Math.min(wanted, page.total));
  if (request !== latest) return;
  const focused = list.contains(document.activeElement);
  list.replaceChildren(...moments.map(row));
  if (focused) list.focus({ preventScroll: true });
  byId("no-moments").hidden = page.total > 0;
  byId("older-moments").hidden = moments.length >= page.total;
  if (moments.length) localStorage.setItem(SEEN, moments[0].at);
  showNotice();
}

byId("older-moments").onclick = () => load(list.children.length + 1);
document.addEventListener("visibilitychange", () => load());
on("panel", () => load());
on("danger", (state) => {
  newestAt = state.newest_at;
  return load();
});
