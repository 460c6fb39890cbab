// Facts, open questions, objects and moves, a page at a time, so that 10,000 cost no more than 50.

import { get, post } from "../api.js";
import { byId } from "../dom.js";
import { on } from "../live.js";
import { factRow, moveRow, objectRow, questionRow } from "./entries.js";

const PAGE = 50; // the services' default
const TYPING_PAUSE = 120; // ms
const KINDS = {
  facts: { row: factRow, empty: "He knows nothing of Earth yet. Tell him something." },
  questions: { row: questionRow, empty: "He has no open questions." },
  objects: { row: objectRow, empty: "Hold something up to his camera, and tell him its name." },
  moves: { row: moveRow, empty: "Say “Rocky, learn this move”, and move him with your hands." },
};

const [list, search] = [byId("entries"), byId("search")];
let kind = "facts";
let page = 1;
let latest = 0; // an answer to an earlier request is dropped
let typing;

async function load() {
  if (byId("memory").hidden) return;
  const request = ++latest;
  const query = kind === "facts" ? search.value.trim() : "";
  const found = await get(`memory/${kind}?${new URLSearchParams({ query, offset: (page - 1) * PAGE })}`);
  if (request !== latest || list.querySelector("form")) return; // an edit is never swept away
  const pages = Math.max(1, Math.ceil(found.total / PAGE));
  if (page > pages) return turnTo(pages);
  showRows(found[kind]);
  byId("no-entries").hidden = found.total > 0;
  byId("no-entries").textContent = query ? "He knows nothing like that." : KINDS[kind].empty;
  byId("pager").hidden = pages === 1;
  byId("pages").textContent = pages;
  Object.assign(byId("page"), { value: page, max: pages });
  byId("previous").disabled = page === 1;
  byId("next").disabled = page === pages;
}

/** Rows that have not changed stay as they are, and the keyboard keeps its place. */
function showRows(entries) {
  const focused = list.contains(document.activeElement) && document.activeElement;
  const old = new Map([...list.children].map((item) => [item.content, item]));
  const rows = entries.map((entry) => {
    const content = JSON.stringify(entry);
    return old.get(content) ?? Object.assign(KINDS[kind].row(entry), { content, entry: entry.id });
  });
  list.replaceChildren(...rows);
  if (!focused) return;
  const same = rows.find((item) => item.entry === focused.parentNode.entry);
  (same?.querySelector(`[title=${focused.title}]:enabled`) ?? list).focus({ preventScroll: true });
}

function turnTo(number) {
  page = Math.max(1, Math.floor(number) || 1);
  list.querySelectorAll("form").forEach((form) => form.remove());
  return load();
}

async function leafTo(number) {
  await turnTo(number);
  list.scrollIntoView();
}

byId("kinds").onchange = ({ target }) => {
  kind = target.value;
  byId("fact-tools").hidden = kind !== "facts";
  return turnTo(1);
};
search.oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(turnTo, TYPING_PAUSE, 1);
};
byId("previous").onclick = () => leafTo(page - 1);
byId("next").onclick = () => leafTo(page + 1);
byId("page").onchange = ({ target }) => leafTo(Math.min(target.value, target.max));
byId("teach").onsubmit = async (event) => {
  event.preventDefault();
  await post("memory/facts", { text: byId("new-fact").value });
  byId("new-fact").value = search.value = "";
  await turnTo(1);
};

for (const event of ["memory", "panel", "edited"]) on(event, load);
