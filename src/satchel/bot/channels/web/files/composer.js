// Where he writes.

import { Attachments } from "./attachments.js";
import { Field } from "./field.js";
import { notify } from "./notice.js";
import { find, say } from "./parts.js";
import { Recorder } from "./recorder.js";

export class Composer {
  #send;
  #can = { limits: {} };
  #field;
  #attachments;
  #recorder;

  // send(content, attached?)
  constructor(send) {
    this.#send = send;
    this.#field = new Field({ submit: () => this.#submit(), command: (text) => send({ text }), change: () => this.#adjust() });
    this.#attachments = new Attachments(send, () => this.#adjust());
    this.#recorder = new Recorder(send);
  }

  get isBusy() {
    return Boolean(this.#attachments.chosen || this.#recorder.isRecording || (this.#field.text && document.activeElement === this.#field.element));
  }

  configure(start) {
    this.#can = start;
    this.#field.menu.commands = start.commands;
    this.#attachments.limits = start.limits;
    this.#adjust();
  }

  restore() {
    return this.#field.restore();
  }

  forget() {
    this.#field.element.value = "";
    this.#attachments.clear();
  }

  #submit() {
    const text = this.#field.text;
    const { kind, attached } = this.#attachments.chosen ?? {};
    if (!text && !attached) return;
    if (text.length > this.#can.limits.text) return notify(say("app_too_long", { most: this.#can.limits.text }));
    this.#send({ text, kind }, attached);
    this.#attachments.clear();
    this.#field.write("");
  }

  #adjust() {
    const offersVoice = this.#can.can_hear && !this.#field.text && !this.#attachments.chosen;
    find("record").hidden = !offersVoice;
    find("send").hidden = Boolean(offersVoice);
  }
}
