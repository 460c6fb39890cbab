// Plays his voice and chords. The server sends them to the seated tab alone.

import { on, wire } from "../live.js";
import { audioContext } from "./audio.js";

const MONO_SOURCE = { numberOfInputs: 0, outputChannelCount: [1] };
let playsAudio = false;
let speaker;

on("hello", ({ audio }) => (playsAudio = audio));
on("seating", async () => {
  if (!playsAudio) return;
  const context = await audioContext();
  speaker ??= wire("speaker", new AudioWorkletNode(context, "speaker", MONO_SOURCE));
  speaker.connect(context.destination);
});
