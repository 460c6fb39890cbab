// A microphone or camera of the browser's. Closing releases it, so the browser's own light goes out.

import { Refusal } from "../toast.js";

export class Device {
  stream = null;
  #attempt = 0;

  /** `changed` is given the stream when it opens, and null when it closes. */
  constructor(name, constraints, changed) {
    Object.assign(this, { name, constraints, changed });
  }

  async open() {
    const attempt = ++this.#attempt;
    const stream = await navigator.mediaDevices.getUserMedia(this.constraints).catch((error) => {
      throw new Refusal(this.#explain(error));
    });
    // The owner may have muted him, or moved to another tab, while the browser was asking.
    if (attempt !== this.#attempt) return release(stream);
    this.stream = stream;
    stream.getTracks()[0].onended = () => this.close();
    await this.changed(stream);
  }

  close() {
    this.#attempt++;
    if (!this.stream) return;
    release(this.stream);
    this.stream = null;
    this.changed(null);
  }

  #explain(error) {
    return {
      NotAllowedError: `The browser blocks the ${this.name}. Allow it beside the address, and try again.`,
      NotFoundError: `No ${this.name} was found. You can still type to him.`,
    }[error.name] ?? `The ${this.name} cannot be opened: is another program using it?`;
  }
}

const release = (stream) => stream.getTracks().forEach((track) => track.stop());
