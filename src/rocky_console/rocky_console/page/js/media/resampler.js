// Changes the rate of a stream with a windowed sinc. Not every browser will connect a microphone
// to an audio context that runs at the graph's 16 kHz, so the context keeps the device's rate.

const LOBES = 12;
const STEPS = 256; // of the kernel's table, for each lobe
const KERNEL = Float32Array.from({ length: LOBES * STEPS + 2 }, (_, step) => {
  const x = (Math.PI * step) / STEPS;
  return step ? (Math.sin(x) / x) * (0.5 + 0.5 * Math.cos(x / LOBES)) : 1;
});

export class Resampler {
  constructor(from, to) {
    this.stride = from / to;
    this.cutoff = 0.92 * Math.min(1, to / from);
    this.reach = LOBES / this.cutoff; // input samples on each side of an output sample
    this.held = new Array(Math.ceil(this.reach)).fill(0);
    this.position = this.held.length;
  }

  /** The output that `samples` complete. */
  push(samples) {
    const { held, reach, cutoff } = this;
    const output = [];
    held.push(...samples);
    for (; this.position + reach < held.length; this.position += this.stride) {
      let sum = 0;
      for (let at = Math.ceil(this.position - reach); at <= this.position + reach; at++) {
        sum += held[at] * KERNEL[Math.round(Math.abs(at - this.position) * cutoff * STEPS)];
      }
      output.push(sum * cutoff);
    }
    this.position -= held.splice(0, Math.floor(this.position - reach)).length;
    return output;
  }
}
