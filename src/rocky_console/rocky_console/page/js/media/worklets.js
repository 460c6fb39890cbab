// Runs on the browser's audio thread, and speaks the graph's format: 16-bit mono at 16 kHz.

import { Resampler } from "./resampler.js";

const RATE = 16_000;
const FULL_SCALE = 32_767;
const CHUNK = 160; // samples: 10 ms
const METER_EVERY = 8; // chunks
const CUSHION = 0.02; // s that a sound waits before it starts, so that a late frame leaves no gap
const LONGEST_QUEUE = 0.3; // s; any more, and he would go on talking after he was interrupted

class Microphone extends AudioWorkletProcessor {
  resampler = new Resampler(sampleRate, RATE);
  waiting = [];
  chunks = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }) => (this.socket = data);
  }

  process([[samples]]) {
    if (samples) this.waiting.push(...this.resampler.push(samples));
    while (this.waiting.length >= CHUNK) {
      const chunk = this.waiting.splice(0, CHUNK);
      const { buffer } = Int16Array.from(chunk, (x) => Math.max(-1, Math.min(1, x)) * FULL_SCALE);
      this.socket?.postMessage(buffer, [buffer]);
      if (++this.chunks % METER_EVERY === 0) this.port.postMessage(Math.max(0, ...chunk));
    }
    return true;
  }
}

class Speaker extends AudioWorkletProcessor {
  resampler = new Resampler(RATE, sampleRate);
  queue = [];

  constructor() {
    super();
    this.port.onmessage = ({ data: socket }) => (socket.onmessage = ({ data }) => this.add(data));
  }

  add(frame) {
    if (!this.queue.length || this.queue.length > LONGEST_QUEUE * sampleRate) {
      this.queue = new Array(Math.round(CUSHION * sampleRate)).fill(0);
    }
    const samples = Float32Array.from(new Int16Array(frame), (x) => x / FULL_SCALE);
    this.queue.push(...this.resampler.push(samples));
  }

  process(_, [[output]]) {
    output.fill(0).set(this.queue.splice(0, output.length));
    return true;
  }
}

registerProcessor("microphone", Microphone);
registerProcessor("speaker", Speaker);
