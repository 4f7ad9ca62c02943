// What every part of the page is built with. Text only ever enters as a text node.

const words = JSON.parse(document.body.dataset.words);

export const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const find = (id) => document.getElementById(id);

const present = (children) => children.flat().filter((child) => child || child === 0);

// el("p.note.bad", "text", anotherElement)
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  element.append(...present(children));
  return element;
}

export const fill = (id, ...children) => find(id).replaceChildren(...present(children));

export function fillList(id, items, draw, whenEmpty) {
  fill(id, items.length ? items.map(draw) : el("p.empty", say(whenEmpty)));
}

export function choice(label, chosen, onPress) {
  const button = el("button", label);
  button.setAttribute("aria-pressed", chosen);
  button.addEventListener("click", onPress);
  return button;
}

// Text with the ranges that are bold, italic and so on, which may overlap.
export function prose({ text, styles }) {
  const edges = styles.flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...edges, text.length])].sort((a, b) => a - b);
  return cuts.slice(0, -1).map((at, place) => {
    const kinds = styles.filter(({ start, end }) => start <= at && at < end).map(({ kind }) => kind);
    return el(["span", ...kinds].join("."), text.slice(at, cuts[place + 1]));
  });
}
