// Lends him this device's camera, when the graph has none of its own.

import { byId, element } from "../dom.js";
import { on, sendPicture } from "../live.js";
import { Device } from "./device.js";
import { takeSeat } from "./seat.js";

const PERIOD = 125; // ms between pictures
const [WIDTH, HEIGHT] = [640, 480]; // at most

const [button, preview] = [byId("camera"), byId("preview")];
const canvas = element("canvas");
const device = new Device("camera", { video: { width: WIDTH, height: HEIGHT, facingMode: "user" } }, show);
let timer;

function show(stream) {
  button.ariaPressed = Boolean(stream);
  Object.assign(preview, { autoplay: true, srcObject: stream, hidden: !stream });
  clearInterval(timer);
  if (stream) timer = setInterval(takePicture, PERIOD);
}

function takePicture() {
  if (!preview.videoWidth) return;
  const scale = Math.min(1, WIDTH / preview.videoWidth, HEIGHT / preview.videoHeight);
  canvas.width = preview.videoWidth * scale;
  canvas.height = preview.videoHeight * scale;
  canvas.getContext("2d").drawImage(preview, 0, 0, canvas.width, canvas.height);
  canvas.toBlob(async (jpeg) => device.stream && sendPicture(await jpeg.arrayBuffer()), "image/jpeg", 0.8);
}

button.onclick = () => {
  if (device.stream) return device.close();
  takeSeat();
  return device.open();
};

on("unseated", () => device.close());
on("camera", ({ enabled, backend }) => {
  const wanted = enabled && backend === "topics";
  button.disabled = !wanted;
  button.title = wanted ? "Let him see" : "His camera is turned off in Settings";
  button.hidden = backend !== "topics"; // he has his own, or none
  if (!wanted) device.close();
});
