// One turn in the transcript: what he heard, what he said, and what passed through his memory.

import { element, setText } from "../dom.js";

const wordsOf = (text) => text.match(/\S+/g) ?? [];
const chip = (className, label) => (text) => element("li", { className }, element("b", {}, label), " ", text);

export class Exchange {
  #speaker = element("p", { className: "speaker quiet", dir: "auto" });
  #heard = element("p", { className: "heard", dir: "auto" });
  #reply = element("p", { className: "reply", dir: "auto" });
  #chips = element("ul", { className: "chips" });
  #played = 0; // words
  root = element("div", { className: "exchange" }, this.#speaker, this.#heard, this.#reply, this.#chips);

  /** `turn` is an Exchange of transcript.py. */
  show(turn) {
    this.turn = turn;
    this.root.dataset.state = turn.state;
    setText(this.#speaker, turn.speaker);
    setText(this.#heard, turn.heard);
    this.#showReply();
    this.#chips.replaceChildren(
      ...turn.recalled.map(chip("recalled", "Recalled")),
      ...turn.stored.map(chip("stored", "Learned")),
      ...[turn.error].filter(Boolean).map(chip("failed", turn.state === "broken" ? "Broken off" : "Failed")));
  }

  play({ clause, fraction }) {
    const clauses = this.turn.clauses.map(wordsOf);
    const played = clauses.slice(0, clause).flat().length + Math.round(fraction * (clauses[clause]?.length ?? 0));
    if (played === this.#played || this.turn.state !== "live") return;
    this.#played = played;
    this.#showReply();
  }

  #showReply() {
    const { state, clauses, spoken, interrupted } = this.turn;
    const words = clauses.flatMap(wordsOf).map((word) => `${word} `);
    if (state === "done") {
      const unsaid = element("del", {}, words.slice(wordsOf(spoken).length).join("").trim());
      this.#reply.replaceChildren(spoken, ...(interrupted ? [element("span", { className: "cut" }, "cut off"), unsaid] : []));
    } else if (words.length) {
      const unplayed = element("span", { className: "unplayed" }, words.slice(this.#played).join(""));
      this.#reply.replaceChildren(words.slice(0, this.#played).join(""), unplayed);
    }
  }
}
