// What the table's parts are built with, beyond what every page has. Text only ever enters as a text node.

import { button, el, find, say } from "./parts.js";

export { el, find, say };

const present = (children) => children.flat().filter((child) => child || child === 0);

export const fill = (id, ...children) => find(id).replaceChildren(...present(children));

export function fillList(id, items, draw, whenEmpty) {
  fill(id, items.length ? items.map(draw) : el("p.empty", say(whenEmpty)));
}

export const choice = (label, chosen, onPress) => button("", onPress, { "aria-pressed": chosen }, label);

// Text with the ranges that are bold, italic and so on, which may overlap.
export function prose({ text, styles }) {
  const edges = styles.flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...edges, text.length])].sort((a, b) => a - b);
  return cuts.slice(0, -1).map((at, place) => {
    const kinds = styles.filter(({ start, end }) => start <= at && at < end).map(({ kind }) => kind);
    return el(["span", ...kinds].join("."), text.slice(at, cuts[place + 1]));
  });
}
