// The field that he writes in: it grows, offers commands, and what he has begun survives a reload.

import { CommandMenu } from "./commands.js";
import { find } from "./parts.js";
import * as store from "./store.js";

const hasKeyboard = matchMedia("(hover: hover) and (pointer: fine)");

export class Field {
  element = find("words");
  menu = new CommandMenu(this.element, (text, now) => (now ? this.#sendCommand(text) : this.write(text)));
  #on;

  // `on` has submit(), command(text) and change().
  constructor(on) {
    this.#on = on;
    find("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      on.submit();
    });
    find("send").addEventListener("mousedown", (event) => event.preventDefault()); // the phone's keyboard stays open
    this.element.addEventListener("input", () => this.write(this.element.value));
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.defaultPrevented || event.isComposing || event.shiftKey || !hasKeyboard.matches) return;
      event.preventDefault();
      on.submit();
    });
  }

  get text() {
    return this.element.value.trim();
  }

  async restore() {
    this.element.value ||= (await store.read("kept", "begun")) ?? "";
    this.#changed();
  }

  write(text) {
    if (this.element.value !== text) this.element.value = text;
    store.write("kept", "begun", text);
    this.menu.follow();
    this.#changed();
  }

  #sendCommand(text) {
    this.#on.command(text);
    if (this.text.startsWith("/")) this.write("");
  }

  #changed() {
    const { style, value } = this.element;
    style.height = "auto";
    if (value && this.element.scrollHeight) style.height = `${this.element.scrollHeight}px`;
    this.#on.change();
  }
}
