// Builds elements. Strings only ever become text nodes, whoever wrote them.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function iconButton(icon, label, onclick) {
  const [picture, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `icons.svg#${icon}`);
  picture.append(use);
  return element("button", { className: "round", ariaLabel: label, title: label, onclick }, picture);
}

/** Leaves equal text alone, since a screen reader would read it out again. */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export const spaced = (name) => name.replaceAll("_", " ");
export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

const format = (style) => {
  const formatter = new Intl.DateTimeFormat(undefined, style);
  return (seconds) => formatter.format(seconds * 1000);
};
export const day = format({ dateStyle: "medium" });
export const dayAndTime = format({ dateStyle: "medium", timeStyle: "short" });
const time = format({ timeStyle: "short" });
/** The day is left out if it is today. */
export const when = (seconds) => (day(seconds) === day(Date.now() / 1000) ? time : dayAndTime)(seconds);

/** A handler that a double click, or a press while it is still at work, does not run again. */
export function once(handle) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy || event.detail > 1) return;
    busy = true;
    try {
      await handle(event);
    } finally {
      busy = false;
    }
  };
}

/** Like replaceChildren, but those that stay are not moved, and so keep the focus and the caret. */
export function setChildren(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
  });
}

/** `options` are pairs of a value and its label. The choice stays, if it is still among them. */
export function setOptions(select, options) {
  if (select.offered === JSON.stringify(options)) return; // or an open list would close
  const chosen = select.value;
  select.offered = JSON.stringify(options);
  select.replaceChildren(...options.map(([value, label]) => element("option", { value, selected: value === chosen }, label)));
}
