// The list of a chat's messages. It knows no route: its page hands it messages, and hears of presses.
//
//   const list = new MessageList(element, {
//     addressOf(file), onButton(button, message, pressedElement),
//     onCommand(text),  optional: makes /commands tappable
//     earlier(oldestId),  optional: resolves to the messages before it, oldest first, and to [] at the beginning
//   });

import { spoken } from "./blocks.js";
import { authorOf, bubble, dateOf } from "./bubble.js";
import { button, el, icon, language, say } from "./parts.js";

const NEAR_END = 60; // pixels
const NEAR_TOP = 600;
const TYPING_LASTS = 7_000;
const DRAFT_LASTS = 30_000; // after its last word; the turn that wrote it may have died

const nearDays = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
const midnight = (date) => new Date(date).setHours(0, 0, 0, 0);

function dayName(date) {
  const days = Math.round((midnight(date) - midnight(new Date())) / 86_400_000);
  if (days === 0 || days === -1) return nearDays.format(days, "day");
  return date.toLocaleDateString(language, { weekday: "short", day: "numeric", month: "long", year: days < -300 ? "numeric" : undefined });
}

export class MessageList {
  #options;
  #shown = new Map(); // by id: { message, element }
  #unsent = new Map(); // by the id that this device gave it: its element
  #settled = el(".run");
  #live = el(".run", { "aria-hidden": true, inert: "" }); // a draft is not read aloud
  #waiting = el(".run");
  #content = el(".thread", this.#settled, this.#live, this.#waiting);
  #scroller = el(".scroller", { tabindex: 0, role: "group", "aria-label": say("list_messages") }, this.#content);
  #announcer = el(".unseen", { "aria-live": "polite" });
  #toEnd = button(".to-end", () => this.showEnd(), { "aria-label": say("list_newest"), hidden: "" }, icon("m6 9 6 6 6-6"));
  #anchor = null; // the element that he is reading and where it stood, or null while he follows the end
  #lastTop = 0;
  #liveTimer;
  #loading = false;
  #hasEarlier = true;

  constructor(element, options) {
    this.#options = options;
    element.classList.add("messages");
    element.append(this.#scroller, this.#toEnd, this.#announcer);
    this.#scroller.addEventListener("scroll", () => this.#scrolled(), { passive: true });
    const resized = new ResizeObserver(() => this.#holdPlace());
    for (const each of [this.#scroller, this.#content]) resized.observe(each);
  }

  get messages() {
    return [...this.#shown.values()].map(({ message }) => message).sort((a, b) => a.id - b.id);
  }

  get isEmpty() {
    return !this.#shown.size && !this.#unsent.size;
  }

  // Whether the newest message is in sight. When he has scrolled back to it, the list's element hears "reachedend".
  get showsEnd() {
    return this.#scroller.clientHeight > 0 && !this.#anchor;
  }

  // All that there is to show, in place of what was there.
  reset(messages) {
    this.#shown.clear();
    this.#settled.replaceChildren();
    this.#hasEarlier = true;
    this.endDraft();
    messages.forEach((message) => this.#place(message));
    this.#markDays();
    this.showEnd();
  }

  // A new message, or a new version of one.
  put(message) {
    const known = this.#shown.get(message.id)?.message;
    if (!known && this.#options.earlier && this.#hasEarlier && message.id < this.messages[0]?.id) return; // it comes with its page
    if (!known && message.from === "satchel") this.endDraft();
    this.#place(message).classList.toggle("fresh", !known && message.from !== "him");
    this.#markDays();
    this.#holdPlace();
    const words = spoken(message.blocks) || (message.file?.name ?? "");
    if (message.from !== "him" && (!known || spoken(known.blocks) !== spoken(message.blocks))) this.#announce(`${authorOf(message)}: ${words}`);
  }

  remove(id) {
    this.#shown.get(id)?.element.remove();
    this.#shown.delete(id);
    this.#markDays();
  }

  // His own, until a message with this `sent_id` comes.
  putUnsent(sentId, message) {
    if (this.messages.some((each) => each.sent_id === sentId)) return;
    const element = bubble({ from: "him", waiting: say("list_waiting"), ...message }, this.#options);
    if (this.#unsent.has(sentId)) this.#unsent.get(sentId).replaceWith(element);
    else this.#waiting.append(element);
    this.#unsent.set(sentId, element);
  }

  removeUnsent(sentId) {
    this.#unsent.get(sentId)?.remove();
    this.#unsent.delete(sentId);
  }

  draft(blocks) {
    if (!blocks.length) return this.typing();
    const element = bubble({ from: "satchel", at: Date.now() / 1000, blocks }, this.#options);
    element.classList.add("draft");
    this.#showLive(element, DRAFT_LASTS);
  }

  typing() {
    if (this.#live.querySelector(".draft")) return;
    const dots = this.#live.firstChild ?? el(".message.theirs", el(".bubble.typing", { title: say("list_typing") }, el("i"), el("i"), el("i")));
    this.#showLive(dots, TYPING_LASTS);
  }

  endDraft() {
    this.#live.replaceChildren();
  }

  showEnd() {
    this.#anchor = null;
    this.#holdPlace();
  }

  #showLive(element, lasts) {
    if (this.#live.firstChild !== element) this.#live.replaceChildren(element);
    clearTimeout(this.#liveTimer);
    this.#liveTimer = setTimeout(() => this.endDraft(), lasts);
  }

  #place(message) {
    const old = this.#shown.get(message.id);
    const element = bubble(message, this.#options);
    element.dataset.id = message.id;
    if (old) {
      const focused = [...old.element.querySelectorAll(".key")].indexOf(document.activeElement);
      old.element.replaceWith(element);
      if (this.#anchor?.element === old.element) this.#anchor.element = element;
      if (focused >= 0) (element.querySelectorAll(".key")[focused] ?? this.#scroller).focus({ preventScroll: true });
    } else {
      const next = [...this.#settled.children].find((each) => Number(each.dataset.id) > message.id);
      this.#settled.insertBefore(element, next ?? null);
    }
    this.#shown.set(message.id, { message, element });
    this.removeUnsent(message.sent_id);
    return element;
  }

  #markDays() {
    for (const label of this.#settled.querySelectorAll(".day-mark")) label.remove();
    let last;
    for (const message of this.messages) {
      const date = dateOf(message);
      if (midnight(date) !== last) this.#shown.get(message.id).element.before(el("p.day-mark", dayName(date)));
      last = midnight(date);
    }
  }

  #announce(words) {
    const line = el("p", words);
    this.#announcer.append(line);
    setTimeout(() => line.remove(), 10_000);
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    if (!clientHeight) return;
    // Growth alone takes the end out of sight too, so only a move upward lets go of it.
    const [below, upward] = [scrollHeight - scrollTop - clientHeight, scrollTop < this.#lastTop];
    if (below < (upward ? 2 : NEAR_END)) this.#anchor = null;
    else if (this.#anchor || upward) this.#anchorAt(scrollTop);
    this.#lastTop = scrollTop;
    if (!this.#anchor) this.#scroller.parentNode.dispatchEvent(new Event("reachedend"));
    this.#toEnd.hidden = !this.#anchor;
    this.#loadEarlier();
  }

  #anchorAt(top) {
    const messages = [...this.#settled.querySelectorAll(".message")];
    const element = messages.find((each) => each.offsetTop >= top) ?? messages.at(-1);
    this.#anchor = element ? { element, top: element.offsetTop } : null;
  }

  // Safari has no scroll anchoring, so it is done here for every browser.
  #holdPlace() {
    const anchor = this.#anchor;
    if (!this.#scroller.clientHeight) return;
    if (!anchor) this.#scroller.scrollTop = this.#scroller.scrollHeight;
    else if (anchor.element.isConnected && anchor.element.offsetTop !== anchor.top) {
      this.#scroller.scrollTop += anchor.element.offsetTop - anchor.top;
      anchor.top = anchor.element.offsetTop;
    }
    this.#lastTop = this.#scroller.scrollTop;
    this.#scrolled();
  }

  async #loadEarlier() {
    const { scrollTop, clientHeight } = this.#scroller;
    if (this.#loading || !this.#hasEarlier || !this.#options.earlier || !this.#shown.size || !clientHeight || scrollTop > NEAR_TOP) return;
    const oldest = this.messages[0].id;
    this.#loading = true;
    const found = await this.#options.earlier(oldest).catch(() => null); // the next scroll tries again
    this.#loading = false;
    if (!found || oldest !== this.messages[0]?.id) return;
    this.#hasEarlier = found.length > 0;
    found.forEach((message) => this.#place(message));
    this.#markDays();
    this.#holdPlace();
  }
}
