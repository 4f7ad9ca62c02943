// The stream of events, open while the page is in sight. After a break it goes on from the last event.

import { get, trouble } from "./api.js";

const KINDS = ["message", "removed", "draft", "typing", "beat", "gone", "board", "you", "full"];
const SILENCE = 45_000; // longer than between two beats
const PAUSES = [300, 1000, 2000, 4000];
const FULL_PAUSE = 15_000;

export class Connection {
  cursor = null;
  #on;
  #source;
  #timer;
  #failures = 0;
  #attempt = 0;

  // `on` has start(answer, isAfresh), event(kind, data) and state("live" | "offline", error?).
  constructor(on) {
    this.#on = on;
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#close() : this.open()));
    addEventListener("online", () => this.open());
    addEventListener("offline", () => this.#broke());
    // In a tunnel a stream only falls silent, and a failed request tells sooner.
    trouble.addEventListener("unanswered", () => this.#source?.readyState === EventSource.OPEN && this.#broke());
  }

  // `start` tells a lost session from a lost network, which a stream cannot.
  async open() {
    this.#close();
    const attempt = this.#attempt;
    const start = await get("start").catch((error) => error);
    if (attempt !== this.#attempt || start.status === 401) return;
    if (start instanceof Error) return this.#broke(start);
    const isAfresh = this.cursor === null || start.cursor < this.cursor; // the latter after a backup was restored
    if (isAfresh) this.cursor = start.cursor;
    this.#on.start(start, isAfresh);
    this.#source = new EventSource(`events?after=${this.cursor}`);
    this.#source.onerror = () => this.#broke();
    this.#source.onopen = () => {
      this.#failures = 0;
      this.#on.state("live");
    };
    for (const kind of KINDS) this.#source.addEventListener(kind, (event) => this.#heard(kind, event));
    this.#awaitBeat();
  }

  #heard(kind, { data, lastEventId }) {
    if (kind === "gone") return this.open();
    this.#awaitBeat();
    this.#on.event(kind, JSON.parse(data));
    if (kind === "full") this.#broke(undefined, FULL_PAUSE);
    if (lastEventId) this.cursor = Number(lastEventId);
  }

  #awaitBeat() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#broke(), SILENCE);
  }

  #broke(error, pause = PAUSES[this.#failures++] ?? PAUSES.at(-1)) {
    this.#close();
    this.#on.state("offline", error);
    if (!document.hidden) this.#timer = setTimeout(() => this.open(), pause);
  }

  #close() {
    this.#attempt += 1;
    this.#source?.close();
    clearTimeout(this.#timer);
  }
}
