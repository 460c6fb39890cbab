// One turn in the transcript: what he heard, what he said, and what passed through his memory.

import { element } from "../dom.js";

const wordsOf = (text) => text.match(/\S+/g) ?? [];

export class Exchange {
  #heard = element("p", { className: "heard", dir: "auto" });
  #reply = element("p", { className: "reply", dir: "auto" });
  #chips = element("ul", { className: "chips" });
  #clauses = [];
  #played = 0; // words
  root = element("div", { className: "exchange" }, this.#heard, this.#reply, this.#chips);

  /** "pending" until the turn is committed, then "live", then "done". */
  set state(state) {
    this.root.dataset.state = state;
  }

  get state() {
    return this.root.dataset.state;
  }

  set heard(text) {
    this.#heard.textContent = text;
  }

  write({ index, text }) {
    this.#clauses[index] = wordsOf(text);
    this.#stream();
  }

  play({ clause, fraction }) {
    const current = Math.round(fraction * (this.#clauses[clause]?.length ?? 0));
    const played = this.#clauses.slice(0, clause).flat().length + current;
    if (played === this.#played) return;
    this.#played = played;
    this.#stream();
  }

  finish({ heard, spoken, interrupted, error }) {
    this.state = "done";
    this.heard = heard;
    this.#reply.replaceChildren(spoken);
    if (interrupted) {
      const unsaid = this.#clauses.flat().slice(wordsOf(spoken).length).join(" ");
      this.#reply.append(element("span", { className: "cut" }, "cut off"), element("del", {}, unsaid));
    }
    if (error) this.#chip("failed", "Failed", error);
  }

  remember({ recalled, stored }) {
    for (const fact of recalled) this.#chip("recalled", "Recalled", fact.text).dataset.fact = fact.id;
    for (const fact of stored) this.#chip("stored", "Learned", fact.text).dataset.fact = fact.id;
  }

  #chip(className, label, text) {
    return this.#chips.appendChild(element("li", { className }, element("b", {}, label), " ", text));
  }

  #stream() {
    const words = this.#clauses.flat().map((word) => `${word} `);
    if (this.state === "done" || !words.length) return;
    const unplayed = element("span", { className: "unplayed" }, words.slice(this.#played).join(""));
    this.#reply.replaceChildren(words.slice(0, this.#played).join(""), unplayed);
  }
}
