// The big button. It mutes audio_io on any backend; with audio:=topics it also lends him this microphone.

import { post } from "../api.js";
import { byId } from "../dom.js";
import { emit, on, onHealthOf, wire } from "../live.js";
import { audioContext } from "./audio.js";
import { Device } from "./device.js";
import { takeSeat } from "./seat.js";

const CONSTRAINTS = { audio: { channelCount: 1, echoCancellation: true, noiseSuppression: true } };
const MONO_SINK = { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" };

const button = byId("microphone");
const device = new Device("microphone", CONSTRAINTS, plugIn);
let playsAudio = false;
let muted = false;
let capture, source;

const isOpen = () => (playsAudio ? device.stream !== null : !muted);

function render() {
  button.classList.toggle("open", isOpen());
  button.lastChild.textContent = isOpen() ? "Mute" : muted ? "Unmute" : "Talk to Rocky";
  emit("ears", { open: isOpen(), muted });
}

async function plugIn(stream) {
  render();
  const context = await audioContext();
  source?.disconnect();
  if (!stream?.active) return;
  capture ??= wire("microphone", new AudioWorkletNode(context, "microphone", MONO_SINK));
  capture.port.onmessage = ({ data: peak }) => button.style.setProperty("--level", Math.sqrt(peak).toFixed(1));
  source = context.createMediaStreamSource(stream);
  source.connect(capture);
}

button.onclick = async () => {
  if (isOpen()) {
    device.close();
    return post("mute", { on: true });
  }
  if (playsAudio) takeSeat();
  if (muted) await post("mute", { on: false });
  if (playsAudio) await device.open();
};

on("hello", ({ audio }) => {
  playsAudio = audio;
  if (!audio) device.close();
});
on("unseated", () => device.close());
onHealthOf("audio_io", ({ values }) => {
  const wasMuted = muted;
  muted = values.muted === "true";
  if (muted && !wasMuted) device.close(); // another tab, or another program, muted him
  button.disabled = false;
  render();
});
