// The WebSocket to the graph, as named events. It connects again for as long as it takes.

const RETRY = 700; // ms
const events = new EventTarget();
let socket;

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
  socket = new WebSocket(new URL("live", location.href.replace(/^http/, "ws")));
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) =>
    typeof data === "string" ? emit(...JSON.parse(data)) : emit("sound", data);
  socket.onclose = () => {
    emit("lost");
    setTimeout(connect, RETRY);
  };
}

export function send(word) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(word);
}

/** `kind` is "S" for sound or "P" for a picture. What cannot be sent promptly is not worth sending. */
export function sendMedia(kind, buffer) {
  const message = new Uint8Array(1 + buffer.byteLength);
  message[0] = kind.charCodeAt(0);
  message.set(new Uint8Array(buffer), 1);
  if (socket.bufferedAmount < (kind === "P" ? 20_000 : 200_000)) send(message);
}

export const Phase = { LISTENING: 0, DRAFTING: 1, THINKING: 2, SPEAKING: 3 };
