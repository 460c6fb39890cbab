// The line above the panels, for what the owner should know before talking.

import { byId, setText } from "./dom.js";
import { on } from "./live.js";

const ELSEWHERE = "He is listening and speaking in another tab. Talk here to bring him over.";
let playsAudio = false;

function notice(text) {
  setText(byId("notice"), text);
  byId("notice").hidden = !text;
}

on("lost", () => notice("Rocky is not running. This page will find him again when he starts."));
on("hello", ({ audio }) => (playsAudio = audio));
on("seat", (seat) => notice(playsAudio && seat === "taken" ? ELSEWHERE : ""));
