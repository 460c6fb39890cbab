// Pairing with the app on the robot. It shows only when Rocky reaches the robot that way.

import { post, remove } from "../api.js";
import { byId, capitalised, once, setText } from "../dom.js";
import { onChange, state } from "../live.js";
import { toast } from "../toast.js";

const Link = { UNPAIRED: 0, SEARCHING: 1, CONNECTED: 2 };

export const isUnpaired = () => state.link?.state === Link.UNPAIRED;

function describe({ state: link, robot, problem }) {
  if (link === Link.UNPAIRED) return `Not paired with ${robot}. Press “Say a code”, and type what the robot says.`;
  return link === Link.CONNECTED ? `Connected to ${robot}.` : capitalised(problem);
}

onChange(["link"], () => {
  const unpaired = isUnpaired();
  byId("pairing").hidden = !state.link;
  for (const id of ["pairing-notice", "say-code", "pair"]) byId(id).hidden = !unpaired;
  byId("unpair").hidden = unpaired;
  setText(byId("pairing-state"), state.link ? describe(state.link) : "");
});

byId("say-code").onclick = once(async () => {
  await post("pairing", { code: "" });
  byId("code").focus();
  toast("Listen: the robot is saying six digits.");
});
byId("pair").onsubmit = once(async () => {
  await post("pairing", { code: byId("code").value });
  byId("code").value = "";
  toast("Paired.");
});
byId("unpair").onclick = once(async () => {
  const { robot_told: told } = await remove("pairing");
  toast(told ? "Unpaired." : "This PC's key is erased; the robot could not be told.");
});
