// Of all open tabs, one is Rocky's microphone, speaker and camera: the one in which you last addressed him.

import { emit, on, send } from "../live.js";

let seated = false;
let free = false;
let wanted = false; // kept while the graph restarts, so that this tab then carries on

/** Call this from a click or a key press, without which a browser plays no sound. */
export function takeSeat() {
  wanted = true;
  emit("seating");
  if (!seated) send("seat");
}

on("hello", () => {
  seated = false;
  if (wanted) send("seat");
});

on("seat", (seat) => {
  if (seated && seat !== "yours") {
    wanted = false;
    emit("unseated");
  }
  [seated, free] = [seat === "yours", seat === "free"];
});

// While no tab has the seat, any click will do, so that a turn begun elsewhere is heard here.
addEventListener("click", () => free && takeSeat());
