// The graph, as named events, and the last of each.

export const Phase = { LISTENING: 0, DRAFTING: 1, THINKING: 2, SPEAKING: 3 };

/** The server's last message of each kind. `parts` has each node's health. No module writes here. */
export const state = { parts: {} };

const events = new EventTarget();
let worker;

export function on(kind, handle) {
  events.addEventListener(kind, (event) => handle(event.detail));
}

/** Modules tell each other things this way too. */
export function emit(kind, detail) {
  events.dispatchEvent(new CustomEvent(kind, { detail }));
}

/** For what is drawn from `state` alone, which is emptied when the connection is lost. */
export function onChange(kinds, draw) {
  for (const kind of [...kinds, "hello", "lost"]) on(kind, draw);
}

export const isUp = (node) => !["down", "starting", undefined].includes(state.parts[node]?.level);
/** A node's diagnostic values, or none if they cannot be trusted. */
export const valuesOf = (node) => (isUp(node) ? state.parts[node].values : {});

function receive(kind, content) {
  if (kind === "lost" || kind === "hello") {
    for (const key of Object.keys(state)) delete state[key];
    Object.assign(state, { parts: {}, lost: kind === "lost" });
  }
  if (kind === "health") state.parts[content.node] = content;
  else if (kind !== "lost") state[kind] = content;
  emit(kind, content);
}

export function connect() {
  // The one trusted type that the page may make is this script's address.
  const rules = { createScriptURL: () => new URL("socket_worker.js", import.meta.url).href };
  const policy = window.trustedTypes?.createPolicy("socket", rules) ?? rules;
  worker = new Worker(policy.createScriptURL(""));
  worker.onmessage = ({ data }) => receive(...data);
}

export const send = (word) => worker.postMessage(["word", word]);
export const sendPicture = (jpeg) => worker.postMessage(["picture", jpeg], [jpeg]);

/** Joins the worklet `node`, which is the "microphone" or the "speaker", straight to the socket. */
export function wire(role, node) {
  const { port1, port2 } = new MessageChannel();
  node.port.postMessage(port1, [port1]);
  worker.postMessage([role, port2], [port2]);
  return node;
}
