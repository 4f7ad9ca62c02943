// The line in which a player writes, to everybody or in a whisper. Only he ends a whisper: neither sending nor a reload does.

import { Field } from "./field.js";
import { notify } from "./notice.js";
import { find, say } from "./parts.js";
import * as store from "./store.js";

const WHISPERED = /^\/whisper(\s+|$)/i;
const STAYS_PRIVATE = /^\/(whisper|sos|privacy)\b/i;

export class Writing {
  #send;
  #field;
  #most = Infinity;
  #whispers = false;

  constructor(send) {
    this.#send = send;
    this.#field = new Field({ submit: () => this.#submit(), command: (text) => this.#deliver(text), change: () => this.#follow() });
    find("whisper").addEventListener("click", () => {
      this.#whisper(!this.#whispers);
      this.#field.element.focus();
    });
    this.#mark();
  }

  configure({ commands, limits }) {
    this.#field.menu.commands = commands;
    this.#most = limits.text;
  }

  async restore() {
    this.#whisper(this.#whispers || Boolean(await store.read("kept", "whispers")));
    await this.#field.restore();
  }

  #submit() {
    const { text } = this.#field;
    if (text && this.#deliver(text)) this.#field.write("");
  }

  // Returns whether the field is done with it.
  #deliver(text) {
    const isCommand = text.startsWith("/");
    if (text.toLowerCase() === "/whisper") this.#whisper(true);
    else if (this.#whispers && isCommand && !STAYS_PRIVATE.test(text)) return notify(say("command_not_secret"));
    else if ([...text].length > this.#most) return notify(say("too_long", { most: this.#most }));
    else this.#send({ text, whisper: this.#whispers });
    return true;
  }

  // Typing "/whisper " does what the button does.
  #follow() {
    const { value } = this.#field.element;
    if (!WHISPERED.exec(value)?.[1]) return;
    this.#whisper(true);
    this.#field.write(value.replace(WHISPERED, ""));
  }

  #whisper(whispers) {
    this.#whispers = whispers;
    store.write("kept", "whispers", whispers);
    this.#mark();
  }

  #mark() {
    const { element } = this.#field;
    find("whisper").ariaPressed = find("composer").classList.toggle("whispers", this.#whispers);
    element.placeholder = say(this.#whispers ? "whisper_hint" : "write_hint");
    element.ariaLabel = say(this.#whispers ? "whisper_on" : "write_to_all");
    find("send").ariaLabel = say(this.#whispers ? "send_whisper" : "send_to_all");
  }
}
