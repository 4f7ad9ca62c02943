// Where he writes. What he has begun survives a reload.

import { Attachments } from "./attachments.js";
import { CommandMenu } from "./commands.js";
import { notify } from "./notice.js";
import { find, say } from "./parts.js";
import { Recorder } from "./recorder.js";
import * as store from "./store.js";

const field = find("words");
const hasKeyboard = matchMedia("(hover: hover) and (pointer: fine)");

export class Composer {
  #send;
  #can = { limits: {} };
  #menu;
  #attachments;
  #recorder;

  // send(content, attached?)
  constructor(send) {
    this.#send = send;
    this.#menu = new CommandMenu(field, (text, now) => (now ? this.#sendCommand(text) : this.#write(text)));
    this.#attachments = new Attachments(send, () => this.#adjust());
    this.#recorder = new Recorder(send);
    find("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    find("send").addEventListener("mousedown", (event) => event.preventDefault()); // the phone's keyboard stays open
    field.addEventListener("input", () => this.#write(field.value));
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.defaultPrevented || event.isComposing || event.shiftKey || !hasKeyboard.matches) return;
      event.preventDefault();
      this.#submit();
    });
  }

  get isBusy() {
    return Boolean(this.#attachments.chosen || this.#recorder.isRecording || (field.value && document.activeElement === field));
  }

  configure(start) {
    this.#can = start;
    this.#menu.commands = start.commands;
    this.#attachments.limits = start.limits;
    this.#adjust();
  }

  async restore() {
    field.value ||= (await store.read("kept", "begun")) ?? "";
    this.#adjust();
  }

  forget() {
    field.value = "";
    this.#attachments.clear();
  }

  #submit() {
    const text = field.value.trim();
    const { kind, attached } = this.#attachments.chosen ?? {};
    if (!text && !attached) return;
    if (text.length > this.#can.limits.text) return notify(say("app_too_long", { most: this.#can.limits.text }));
    this.#send({ text, kind }, attached);
    this.#attachments.clear();
    this.#write("");
  }

  #sendCommand(text) {
    this.#send({ text });
    if (field.value.startsWith("/")) this.#write("");
  }

  #write(text) {
    if (field.value !== text) field.value = text;
    store.write("kept", "begun", text);
    this.#menu.follow();
    this.#adjust();
  }

  #adjust() {
    const offersVoice = this.#can.can_hear && !field.value.trim() && !this.#attachments.chosen;
    find("record").hidden = !offersVoice;
    find("send").hidden = Boolean(offersVoice);
    field.style.height = "auto";
    if (field.value && field.scrollHeight) field.style.height = `${field.scrollHeight}px`;
  }
}
