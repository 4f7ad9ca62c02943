// The Today screen. Each part is fetched by itself, and its last answer is kept for when there is no connection.

import { newId } from "./api.js";
import { draw } from "./blocks.js";
import { el, say } from "./parts.js";
import * as store from "./store.js";
import * as cards from "./today-cards.js";
import { dayOf, daysUntil, hhmm, nameOf, now, setClock } from "./today-time.js";

const PARTS = ["way", "lessons", "homework", "exams"];
const REFRESH = 60_000; // Satchel answers most of these from what it has kept

class Today {
  #api;
  #parts = {}; // by name, the last answer
  #errors = {}; // by name, why the last request failed
  #asking = new Map(); // by name: whether to ask once more, when the request under way has ended
  #ticked = new Map(); // by id. What he has ticked off stays for the day, so that he can take it back.
  #ticks = new Map(); // by id, those without a receipt: { key, done, isBusy }
  #receipts = 0;
  #heading = el("header");
  #notes = el(".stack", { role: "status" });
  #places = Object.fromEntries(PARTS.map((name) => [name, el(".stack", { id: `today-${name}` })]));

  constructor(element, api) {
    this.#api = api;
    element.replaceChildren(el(".my-day.stack", this.#heading, this.#notes, Object.values(this.#places)));
  }

  async restore() {
    const kept = await store.read("kept", "today");
    this.#parts = kept?.parts ?? {};
    this.#ticked = kept?.ticked ?? new Map();
    Object.values(this.#parts).forEach(setClock);
    // After a night, yesterday's lessons and bus are no stand-in for today's.
    if (this.#parts.lessons?.day && daysUntil(this.#parts.lessons.day.day) < 0) delete this.#parts.lessons;
    this.#draw();
  }

  refresh() {
    for (const name of PARTS) this.#fetch(name);
  }

  async #fetch(name) {
    if (this.#asking.has(name)) return this.#asking.set(name, true);
    this.#asking.set(name, false);
    const receipts = this.#receipts;
    const answer = await this.#api.get(`today?part=${name}`).catch((error) => error);
    const again = this.#asking.get(name);
    this.#asking.delete(name);
    if (answer.status === 401) return;
    this.#errors[name] = answer instanceof Error ? answer : null;
    const isOvertaken = name === "homework" && receipts !== this.#receipts;
    if (!this.#errors[name] && !isOvertaken) this.#take(name, answer);
    this.#draw();
    if (again || isOvertaken) this.#fetch(name);
  }

  #take(name, answer) {
    setClock((this.#parts[name] = { ...answer, ahead: answer.now * 1000 - Date.now() }));
    for (const [id, item] of this.#ticked) {
      const isOutdated = answer.homework && (!item.done || answer.homework.some((open) => open.id === id));
      if (isOutdated || item.on !== dayOf(now())) this.#ticked.delete(id);
    }
    this.#keep();
  }

  #keep() {
    store.write("kept", "today", { parts: this.#parts, ticked: this.#ticked });
  }

  // A tick whose answer was lost is repeated under the same key, so it counts once.
  async #tick({ id, done: wasDone }) {
    const earlier = this.#ticks.get(id);
    if (earlier?.isBusy) return;
    const tick = { key: earlier?.done === !wasDone ? earlier.key : newId(), done: !wasDone, isBusy: true };
    this.#ticks.set(id, tick);
    this.#draw();
    try {
      this.#note(await this.#api.post("today/tick", { id, key: tick.key, done: tick.done }));
      this.#ticks.delete(id);
    } catch (error) {
      tick.isBusy = false;
      this.#api.notify(error.status ? error.message : say("today_tick_offline"));
    }
    this.#draw();
  }

  #note(receipt) {
    const place = this.#homework().findIndex((item) => item.id === receipt.id);
    this.#receipts += 1;
    this.#ticked.set(receipt.id, { ...receipt, place, on: dayOf(now()) });
    this.#keep();
  }

  // The open items, and among them those that he has ticked, each where it stood.
  #homework() {
    const items = (this.#parts.homework?.homework ?? []).filter((item) => !this.#ticked.has(item.id));
    for (const item of [...this.#ticked.values()].sort((one, other) => one.place - other.place)) items.splice(item.place, 0, item);
    return items.map((item) => ({ ...item, isBusy: this.#ticks.get(item.id)?.isBusy }));
  }

  #draw() {
    const { lessons } = this.#parts;
    fill(this.#heading, cards.heading(lessons?.day?.day ?? dayOf(now()), lessons?.free_today));
    const unreached = PARTS.filter((name) => this.#errors[name]?.status === 0);
    const isOffline = unreached.length === PARTS.length;
    fill(this.#notes, [isOffline && this.#failure(say("today_offline"), lessons ?? this.#parts.homework)]);
    for (const name of PARTS) {
      const [part, error] = [this.#parts[name], this.#errors[name]];
      const shown = name === "homework" && part?.homework ? { homework: this.#homework() } : part;
      fill(this.#places[name], [
        shown && cards[name](shown, (item) => this.#tick(item)),
        !part && !error && name === "lessons" && el(".card.waiting", { role: "img", "aria-label": say("today_loading") }),
        part?.trouble.length && !error && el(".note.warn", draw(part.trouble)),
        error && !isOffline && this.#failure(`${say(`today_${name}`)}: ${error.message}`, part),
      ]);
    }
  }

  #failure(words, part) {
    const at = part?.now * 1000;
    return el("p.note.warn", words, " ", part && say("today_kept_from", { day: nameOf(dayOf(at)), time: hhmm(at) }));
  }
}

// What has not changed is left alone, so that neither a finger nor a screen reader loses its place.
function fill(place, content) {
  const fresh = place.cloneNode();
  fresh.append(...content.filter(Boolean));
  if (fresh.isEqualNode(place)) return;
  const focused = place.contains(document.activeElement) && document.activeElement.dataset.id;
  place.replaceChildren(...fresh.childNodes);
  if (focused) place.querySelector(`[data-id="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

export async function mount(element, api) {
  const today = new Today(element, api);
  const refresh = () => !document.hidden && element.offsetParent && today.refresh();
  await today.restore();
  today.refresh();
  setInterval(refresh, REFRESH);
  document.addEventListener("visibilitychange", refresh);
  return refresh;
}
