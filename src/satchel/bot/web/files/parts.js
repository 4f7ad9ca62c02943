// What every page is built with. Text only ever enters as a text node.

const words = JSON.parse(document.body.dataset.words);

export const language = document.documentElement.lang;
export const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const find = (id) => document.getElementById(id);

// el("p.note.bad", "text", anotherElement), or el("a.button", { href }, "text") with attributes
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  if (classes.length) element.classList.add(...classes.filter(Boolean));
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export function button(selector, onPress, ...children) {
  const element = el(`button${selector}`, ...children);
  element.type = "button";
  element.addEventListener("click", onPress);
  return element;
}

// A line drawing on a grid of 24, from the data of its path.
export function icon(drawing) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", true);
  path.setAttribute("d", drawing);
  svg.classList.add("icon");
  svg.append(path);
  return svg;
}
