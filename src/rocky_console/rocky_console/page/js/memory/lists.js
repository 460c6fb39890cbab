// Facts, questions, people, objects and moves, a page at a time, so that 10,000 cost no more than 50.

import { get, post } from "../api.js";
import { byId, once, setChildren, setOptions } from "../dom.js";
import { on, state } from "../live.js";
import { toast } from "../toast.js";
import { factRow, moveRow, objectRow, personRow, questionRow } from "./entries.js";

const PAGE = 50; // the services' default
const TYPING_PAUSE = 120; // ms
const KINDS = {
  facts: { row: factRow, empty: "He knows nothing of Earth yet. Tell him something." },
  questions: { row: questionRow, empty: "He has no open questions." },
  people: { row: personRow, empty: "He has met nobody yet. Say “I'm” and your name to him." },
  objects: { row: objectRow, empty: "Hold something up to his camera, and tell him its name." },
  moves: { row: moveRow, empty: "Say “Rocky, learn this move”, and move him with your hands." },
};

const [list, search, whose] = ["entries", "search", "whose"].map(byId);
let kind = "facts";
let page = 1;
let latest = 0; // an answer to an earlier request is dropped
let typing;
let erasures; // how often anything has been forgotten
let otherEdits = []; // rows of the other lists that are being edited

/** The facts that one replaced, and those that they replaced, newest first. */
const replacedBy = (fact, history) =>
  history.filter((old) => old.superseded_by === fact.id).flatMap((old) => [old, ...replacedBy(old, history)]);

async function find(query) {
  if (kind === "people") return { people: state.people?.people ?? [], total: 0 }; // on one page
  const found = await get(`memory/${kind}?${new URLSearchParams({ query, person: whose.value, offset: (page - 1) * PAGE })}`);
  for (const fact of found.facts ?? []) fact.replaced = replacedBy(fact, found.history);
  return found;
}

async function load() {
  if (byId("memory").hidden || !state.hello) return;
  const [request, erasuresThen] = [++latest, erasures];
  const query = kind === "facts" ? search.value.trim() : "";
  const found = await find(query);
  if (request !== latest) return;
  const pages = Math.max(1, Math.ceil(found.total / PAGE));
  if (page > pages) return turnTo(pages);
  showRows(found[kind], erasuresThen);
  byId("no-entries").hidden = found[kind].length > 0;
  byId("no-entries").textContent = query || (kind === "facts" && whose.value) ? "He knows nothing like that." : KINDS[kind].empty;
  byId("pager").hidden = pages === 1;
  byId("pages").textContent = pages;
  Object.assign(byId("page"), { value: page, max: pages });
  byId("previous").disabled = page === 1;
  byId("next").disabled = page === pages;
}

const isEdited = (item) => item.querySelector("form");

/**
 * A row stays as it is while it is being edited, or has not changed. The keyboard keeps its place.
 * An edited row that is not among the entries goes above them, unless it may have been forgotten.
 */
function showRows(entries, erasuresThen) {
  const focused = list.contains(document.activeElement) && document.activeElement;
  const focusedKey = focused && focused.closest("li")?.key;
  const old = new Map([...otherEdits, ...list.children].map((item) => [item.key, item]));
  const rows = entries.map((entry) => {
    const [key, content] = [`${kind} ${entry.id ?? entry.name}`, JSON.stringify(entry)];
    const item = old.get(key);
    if (item && (item.content === content || isEdited(item))) return item;
    return Object.assign(KINDS[kind].row(entry), { kind, key, content });
  });
  for (const item of rows) item.erasures = erasuresThen;
  const edits = [...old.values()].filter((item) => isEdited(item) && !rows.includes(item) && item.erasures === erasures);
  otherEdits = edits.filter((item) => item.kind !== kind);
  setChildren(list, [...edits.filter((item) => item.kind === kind), ...rows]);
  if (!focused || focused === document.activeElement) return;
  const same = rows.find((item) => item.key === focusedKey)?.querySelector(`[title="${focused.title}"]:enabled`);
  (focused.isConnected ? focused : same ?? list).focus({ preventScroll: true });
}

function turnTo(number) {
  page = Math.max(1, Math.floor(number) || 1);
  return load();
}

async function leafTo(number) {
  await turnTo(number);
  list.scrollIntoView();
}

byId("kinds").onchange = ({ target }) => {
  kind = target.value;
  byId("fact-tools").hidden = kind !== "facts";
  byId("add-person").hidden = kind !== "people";
  return turnTo(1);
};
search.oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(turnTo, TYPING_PAUSE, 1);
};
byId("previous").onclick = () => leafTo(page - 1);
byId("next").onclick = () => leafTo(page + 1);
byId("page").onchange = ({ target }) => leafTo(Math.min(target.value, target.max));
whose.onchange = () => turnTo(1);
byId("teach").onsubmit = once(async () => {
  const fact = await post("memory/facts", { text: byId("new-fact").value, person: whose.value });
  toast(fact.heard_count > 1 ? "He knew that already, and is now surer of it." : "He has learned that.");
  byId("new-fact").value = search.value = "";
  turnTo(1); // not awaited, or `once` would drop a fact that is taught while the list loads
});
byId("add-person").onsubmit = once(async () => {
  await post("memory/people", { name: byId("new-person").value });
  byId("new-person").value = "";
});

on("people", ({ people }) => {
  setOptions(whose, [["", "Everyone"], ...people.map(({ name }) => [name, name])]);
  whose.hidden = people.length < 2 && !whose.value;
});
on("memory", (memory) => (erasures = memory.erasures));
for (const event of ["memory", "people", "panel", "edited"]) on(event, load);
