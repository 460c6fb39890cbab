// Stop always stops. Releasing him is a button of its own.

import { post } from "../api.js";
import { byId } from "../dom.js";
import { onChange, state } from "../live.js";

/** By motion's last word, since a stop outlasts its restart. */
export const isStopped = () => state.parts.motion?.values.stopped === "true";

// Two requests, so that neither waits for a node that the other does not need.
byId("stop").onclick = () => Promise.all([post("hush"), post("stop", { on: true })]);
byId("release").onclick = async () => {
  await post("stop", { on: false });
  byId("stop").focus(); // this button is about to disappear
};
onChange(["health"], () => (byId("release").hidden = !isStopped()));
