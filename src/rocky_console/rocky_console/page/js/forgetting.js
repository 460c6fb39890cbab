// The button that erases something, and the question that it asks first.

import { byId, iconButton } from "./dom.js";

export function forgetButton(what, forget) {
  return iconButton("forget", "Forget", () => {
    const dialog = byId("forgetting");
    byId("forgetting-text").textContent = what;
    dialog.returnValue = "";
    dialog.onclose = async () => {
      byId("forgetting-text").replaceChildren();
      if (dialog.returnValue === "forget") await forget();
    };
    dialog.showModal();
  });
}
