// The panels. The address remembers which one is open.

import { byId } from "./dom.js";
import { emit } from "./live.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));

function show(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = tab === chosen;
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).hidden = tab !== chosen;
  }
  history.replaceState(null, "", `#${panelOf(chosen).id}`);
  emit("panel");
}

export const showPanel = (id) => show(byId(`${id}-tab`));

export function showTabInAddress() {
  show(tabs.find((tab) => location.hash === `#${panelOf(tab).id}`) ?? tabs[0]);
}

addEventListener("hashchange", showTabInAddress);
tabs.forEach((tab, index) => {
  tab.onclick = () => show(tab);
  tab.onkeydown = ({ key }) => {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    const chosen = tabs.at(next % tabs.length);
    show(chosen);
    chosen.focus();
  };
});
