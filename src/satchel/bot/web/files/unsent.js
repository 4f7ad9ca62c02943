// His messages on their way. Each is stored until Satchel has it, and keeps its id, so a second try doubles nothing.

import { newId, post, upload } from "./api.js";
import { notify } from "./notice.js";
import { say } from "./parts.js";
import * as store from "./store.js";

const PAUSE = 4000;
// A file for which there is no room must not hold up the words behind it.
const mayPass = ({ status }, { attached }) => [0, 401, 408, 429, 503].includes(status) || (status === 507 && !attached);

export class Unsent {
  #list;
  #entries = []; // { body, attached?: { name, type, bytes }, refused? }, oldest first
  #addresses = new WeakMap();
  #sending = false;
  #timer;

  constructor(list) {
    this.#list = list;
  }

  async restore() {
    this.#entries = (await store.readAll("unsent")).sort((a, b) => a.body.at - b.body.at);
    this.#entries.forEach((entry) => this.#show(entry));
  }

  forget() {
    for (const { body } of this.#entries.splice(0)) this.#list.removeUnsent(body.id);
  }

  async add(content, attached) {
    const at = Math.max(Date.now() / 1000, (this.#entries.at(-1)?.body.at ?? 0) + 0.001);
    const entry = { body: { id: newId(), at, ...content }, attached };
    this.#entries.push(entry);
    this.#show(entry);
    this.#list.showEnd();
    const [stored] = await Promise.all([this.#keep(entry), this.send()]);
    if (!stored && this.#entries.includes(entry)) notify(say("app_not_stored"));
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#timer);
    for (let entry; (entry = this.#entries.find(({ refused }) => !refused)); ) {
      try {
        await this.#deliver(entry);
      } catch (error) {
        if (mayPass(error, entry)) {
          this.#timer = setTimeout(() => this.send(), PAUSE);
          break;
        }
        notify(error.message);
        await this.#mark(entry, true);
      }
    }
    this.#sending = false;
  }

  async #deliver(entry) {
    const { body, attached } = entry;
    if (attached && !body.file) {
      body.file = (await upload(attached.name, attached.bytes)).file;
      await this.#keep(entry);
    }
    await post("send", { ...body, now: Date.now() / 1000 });
    await this.#drop(entry);
    this.#retire(entry);
  }

  // The stream brings the message that takes its place, unless that is old by now or was forgotten.
  #retire(entry) {
    setTimeout(() => {
      if (document.body.dataset.state !== "live" || document.hidden) return this.#retire(entry);
      this.#list.removeUnsent(entry.body.id);
      URL.revokeObjectURL(this.#addresses.get(entry));
    }, PAUSE);
  }

  // What Satchel has refused stays in sight until he decides.
  async #mark(entry, refused) {
    entry.refused = refused;
    delete entry.body.file;
    this.#show(entry);
    await this.#keep(entry);
  }

  #keep(entry) {
    return store.write("unsent", entry.body.id, entry);
  }

  #drop(entry) {
    this.#entries = this.#entries.filter((each) => each !== entry);
    return store.erase("unsent", entry.body.id);
  }

  #show(entry) {
    const { body, attached, refused } = entry;
    if (attached && !this.#addresses.has(entry)) {
      this.#addresses.set(entry, URL.createObjectURL(new Blob([attached.bytes], { type: attached.type })));
    }
    const words = body.location ? say("app_my_location") : body.text;
    const again = () => this.#mark(entry, false).then(() => this.send());
    const discard = () => this.#drop(entry).then(() => this.#list.removeUnsent(body.id));
    this.#list.putUnsent(body.id, {
      at: body.at,
      private: body.whisper,
      blocks: words ? [{ type: "paragraph", content: [words] }] : [],
      file: attached && { kind: body.kind, name: attached.name, address: this.#addresses.get(entry) },
      waiting: say(refused ? "app_not_sent" : "list_waiting"),
      buttons: refused ? [[{ label: say("app_again"), act: again }, { label: say("app_discard"), act: discard }]] : [],
    });
  }
}
