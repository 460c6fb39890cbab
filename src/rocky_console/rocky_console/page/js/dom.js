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
