// The menu of commands, which opens by its button or when he types a slash.

import { el, find } from "./parts.js";

const menu = find("commands");

export class CommandMenu {
  commands = [];
  #field;
  #choose;
  #active = -1;

  // choose(text, now): a tap sends the command, and Tab completes it so that he can add words.
  constructor(field, choose) {
    this.#field = field;
    this.#choose = choose;
    find("menu").addEventListener("click", (event) => {
      this.#show(menu.hidden ? this.commands : []);
      if (!event.detail) field.focus(); // by keyboard; a finger wants no keyboard over the menu
    });
    field.addEventListener("keydown", (event) => !menu.hidden && this.#key(event));
    menu.addEventListener("mousedown", (event) => event.preventDefault());
    document.addEventListener("click", ({ target }) => target.closest("#menu, #words") || this.#show([]));
  }

  follow() {
    const begun = /^\/(\w*)$/.exec(this.#field.value.toLowerCase())?.[1];
    this.#show(this.commands.filter(({ name }) => begun !== undefined && name.startsWith(begun)));
  }

  #show(commands) {
    menu.replaceChildren(...commands.map(({ name, about }) => {
      const option = el("li", { role: "option", id: `command-${name}`, "data-text": `/${name}` }, el("b", `/${name}`), el("small", about));
      option.addEventListener("click", () => this.#choose(option.dataset.text, true));
      return option;
    }));
    menu.hidden = !commands.length;
    find("menu").ariaExpanded = !menu.hidden;
    this.#activate(-1);
  }

  #activate(place) {
    this.#active = place;
    [...menu.children].forEach((option, each) => (option.ariaSelected = each === place));
    menu.children[place]?.scrollIntoView({ block: "nearest" });
    if (place < 0) this.#field.removeAttribute("aria-activedescendant");
    else this.#field.setAttribute("aria-activedescendant", menu.children[place].id);
  }

  #key(event) {
    const count = menu.children.length;
    const text = menu.children[Math.max(this.#active, 0)].dataset.text;
    if (event.key === "ArrowDown") this.#activate((this.#active + 1) % count);
    else if (event.key === "ArrowUp") this.#activate((Math.max(this.#active, 0) + count - 1) % count);
    else if (event.key === "Escape") this.#show([]);
    else if (event.key === "Tab" && !event.shiftKey) this.#choose(`${text} `, false);
    else if (event.key === "Enter" && this.#active >= 0) {
      this.#show([]);
      this.#choose(text, true);
    } else return;
    event.preventDefault();
  }
}
