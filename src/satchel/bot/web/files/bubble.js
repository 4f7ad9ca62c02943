// One message as an element: its file, its words, its time and its buttons.

import { draw, link } from "./blocks.js";
import { button, el, icon, language, say } from "./parts.js";

export const LOCK = "M7 11h10a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2zM8 11V8a4 4 0 0 1 8 0v3";
const PAPER = "M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8zM14 3v5h5M9 13h6M9 17h4";
const OUTWARD = "M8 16 17 7M9 7h8v8";
const clock = new Intl.DateTimeFormat(language, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

export const dateOf = (message) => new Date(message.at * 1000);
export const authorOf = (message) => message.name ?? (message.from === "him" ? say("list_you") : "Satchel");

export function bubble(message, { addressOf, onButton, onCommand }) {
  const mine = message.from === "him";
  const body = el(
    ".bubble",
    el(message.name && !mine ? "b.author" : "span.unseen", authorOf(message)),
    message.private && el("small.only-you", icon(LOCK), say("list_private")),
    message.file && attachment(message.file, message.file.address ?? addressOf(message.file)),
    message.blocks.length > 0 && el(".words", draw(message.blocks, mine ? null : onCommand)),
    el("small.stamp", message.waiting ?? clock.format(dateOf(message))),
    message.reaction && el("span.reaction", message.reaction),
  );
  const key = (each) => (each.url
    ? link("a.key", each.url, each.label, icon(OUTWARD))
    : button(".key", (event) => onButton(each, message, event.currentTarget), each.label));
  const rows = (message.buttons ?? []).map((row) => el(".keys", row.map(key)));
  return el(`.message.${mine ? "mine" : "theirs"}.${message.waiting ? "waiting" : ""}.${message.private ? "private" : ""}`, body, rows);
}

function attachment({ kind, name }, address) {
  if (kind === "voice") return el("audio", { src: address, controls: "", preload: "none", "aria-label": say("list_voice") });
  const download = el("a.file", { href: address, download: name }, icon(PAPER), el("span", name));
  if (kind !== "photo") return download;
  const picture = el("img", { src: address, alt: say("list_photo"), loading: "lazy" });
  const frame = button(".photo", () => enlarge(address), picture);
  picture.addEventListener("error", () => frame.replaceWith(download));
  return frame;
}

function enlarge(address) {
  const dialog = el("dialog.enlarged", { "aria-label": say("list_photo") }, el("img", { src: address, alt: say("list_photo") }));
  dialog.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
