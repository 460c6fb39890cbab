// The graph, as named events.

export const Phase = { LISTENING: 0, DRAFTING: 1, THINKING: 2, SPEAKING: 3 };

const events = new EventTarget();
let worker;

export function on(kind, handle) {
  events.addEventListener(kind, (event) => handle(event.detail));
}

/** Modules tell each other things this way too. */
export function emit(kind, detail) {
  events.dispatchEvent(new CustomEvent(kind, { detail }));
}

export function onHealthOf(node, handle) {
  on("health", (report) => report.node === node && handle(report));
}

export function connect() {
  // The one trusted type that the page may make is this script's address.
  const rules = { createScriptURL: () => new URL("socket_worker.js", import.meta.url).href };
  const policy = window.trustedTypes?.createPolicy("socket", rules) ?? rules;
  worker = new Worker(policy.createScriptURL(""));
  worker.onmessage = ({ data }) => emit(...data);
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
