// Holds the WebSocket, and connects again for as long as it takes. It is a worker with its own
// lines to the audio thread, so that sound never waits for the page to draw.

const RETRY = 700; // ms
const BACKLOG = { S: 200_000, P: 20_000 }; // bytes unsent, beyond which sound or a picture is stale
let socket, speaker;

function connect() {
  socket = new WebSocket(new URL("../live", location.href.replace(/^http/, "ws")));
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) =>
    typeof data === "string" ? postMessage(JSON.parse(data)) : speaker?.postMessage(data, [data]);
  socket.onclose = () => {
    postMessage(["lost"]);
    setTimeout(connect, RETRY);
  };
}

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(message);
}

function sendMedia(kind, buffer) {
  const message = new Uint8Array(1 + buffer.byteLength);
  message[0] = kind.charCodeAt(0);
  message.set(new Uint8Array(buffer), 1);
  if (socket.bufferedAmount < BACKLOG[kind]) send(message);
}

const requests = {
  word: send,
  picture: (jpeg) => sendMedia("P", jpeg),
  microphone: (port) => (port.onmessage = ({ data }) => sendMedia("S", data)),
  speaker: (port) => (speaker = port),
};

onmessage = ({ data: [kind, content] }) => requests[kind](content);
connect();
