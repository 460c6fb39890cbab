// Plays his voice and chords. The server sends them to the seated tab alone.

import { on } from "../live.js";
import { audioContext } from "./audio.js";

let playsAudio = false;
let speaker;

on("hello", ({ audio }) => (playsAudio = audio));
on("sound", (samples) => speaker?.port.postMessage(samples, [samples]));
on("seating", async () => {
  if (!playsAudio) return;
  const context = await audioContext();
  speaker ??= new AudioWorkletNode(context, "speaker", { numberOfInputs: 0, outputChannelCount: [1] });
  speaker.connect(context.destination);
});
