// The big button. It mutes audio_io on any backend; with audio:=topics it also lends him this microphone.

import { post } from "../api.js";
import { byId, setText } from "../dom.js";
import { isUp, on, onChange, state, wire } from "../live.js";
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

/** Whether sound reaches him, from any tab or from a microphone of his own. */
export const isListening = () => !muted && (!playsAudio || Boolean(state.microphone));
export const isMuted = () => muted;

function render() {
  button.classList.toggle("open", isOpen());
  setText(button.lastChild, isOpen() ? "Mute" : muted ? "Unmute" : `Talk to ${state.parts.conversation?.values.character ?? "Rocky"}`);
  button.disabled = !isUp("audio_io") && !device.stream; // this device's can always be released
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
  else if (state.attention?.name) await post("attend");
};

on("hello", ({ audio }) => {
  playsAudio = audio;
  if (!audio) device.close();
});
on("unseated", () => device.close());
onChange(["health"], () => {
  const wasMuted = muted;
  muted = (state.parts.audio_io?.values.muted ?? String(muted)) === "true";
  if (muted && !wasMuted) device.close(); // another tab, or another program, muted him
  render();
});
