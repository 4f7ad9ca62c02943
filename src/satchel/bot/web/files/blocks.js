// Elements from the tree that view.py makes of a message. Nothing here reads a string as HTML.

import { button, el, say } from "./parts.js";

const TAGS = { paragraph: "p", quote: "blockquote", bold: "strong", italic: "em", strikethrough: "s", code: "code", pre: "pre" };
const MATH_TAGS = new Set(
  "menclose mfrac mi mn mo mover mpadded mroot mrow mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover".split(" "),
);

// With `onCommand`, a command such as /help can be tapped.
export function draw(nodes, onCommand) {
  return nodes.map((node) => {
    if (typeof node === "string") return node;
    const content = draw(node.content ?? [], onCommand);
    if (node.type === "table") return table(node.rows, onCommand);
    if (node.type === "formula") return formula(node);
    if (node.type === "spoiler") return spoiler(content);
    if (node.type === "link") return link("a", node.url, content);
    if (node.type === "command" && onCommand) return button(".command", () => onCommand(node.content[0]), content);
    return el(TAGS[node.type] ?? "span", content);
  });
}

// For a screen reader. A spoiler keeps its secret.
export function spoken(nodes) {
  return nodes.map((node) => {
    if (typeof node === "string") return node;
    if (node.type === "spoiler") return " … ";
    if (node.type === "table") return node.rows.map((row) => `${row.map(spoken).join(", ")}\n`).join("");
    return node.text ?? spoken(node.content) + (["paragraph", "pre"].includes(node.type) ? "\n" : "");
  }).join("");
}

export function link(selector, url, ...content) {
  const attributes = /^(https?|tel|mailto):/i.test(url) ? { href: url, target: "_blank", rel: "noopener noreferrer" } : {};
  return el(selector, attributes, ...content);
}

// What may be too wide scrolls sideways, by keyboard too.
const wide = (selector, label, content) => el(`${selector}.wide`, { tabindex: 0, role: "group", "aria-label": label }, content);

function table([head, ...body], onCommand) {
  const row = (tag, cells) => el("tr", cells.map((cell) => el(cell.length ? tag : "td", draw(cell, onCommand))));
  return wide("div", say("list_table"), el("table", el("thead", row("th", head)), el("tbody", body.map((cells) => row("td", cells)))));
}

function formula({ math, alone }) {
  const typeset = (tree) => mathElement("math", { displaystyle: alone }, tree);
  return alone ? wide("span.formula", say("list_formula"), steps(math).map(typeset)) : el("span.inline-formula", typeset(math));
}

// A browser breaks no formula, so a long calculation comes in pieces that can each begin a line.
function steps([tag, attributes, ...terms]) {
  const found = [[]];
  for (const term of terms) {
    if (term[0] === "mo" && /^[=≈⇒⇔]$/.test(term[2]) && found.at(-1).length) found.push([]);
    found.at(-1).push(term);
  }
  return found.map((step) => [tag, attributes, ...step]);
}

function mathElement(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  const child = ([name, ...rest]) => mathElement(MATH_TAGS.has(name) ? name : "mrow", ...rest);
  element.append(...children.map((each) => (typeof each === "string" ? each : child(each))));
  return element;
}

function spoiler(content) {
  const secret = el("span", { inert: "" }, content);
  const cover = el("span.spoiler", { role: "button", tabindex: 0, "aria-label": say("list_spoiler") }, secret);
  const open = () => {
    const shown = el("span.revealed", { tabindex: -1 }, content);
    cover.replaceWith(shown);
    shown.focus({ preventScroll: true });
  };
  cover.addEventListener("click", open);
  cover.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    open();
  });
  return cover;
}
