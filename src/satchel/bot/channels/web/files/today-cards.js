// How each part of his day looks.

import { draw } from "./blocks.js";
import { el, icon, say } from "./parts.js";
import { daysUntil, hhmm, nameOf, now, written } from "./today-time.js";

const COUNTDOWN_MINUTES = 90;
const SOON_DAYS = 2;

const card = (title, aside, ...content) => el(".card", el("header", el("h3", title), el("small", aside)), ...content);
const whyFree = (day) => day.holiday || say(`today_${day.free}`);

// A subject has the same colour everywhere, whether it is called "Bio" or "Biologie".
function tinted(subject, element) {
  element.style.setProperty("--hue", [...subject.toLowerCase().slice(0, 3)].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0) * 137) % 360, 0));
  return element;
}

export function heading(day, freeToday) {
  const isNamed = daysUntil(day) < SOON_DAYS;
  return [
    el("h2", isNamed ? nameOf(day) : written(day, { weekday: "long" })),
    el("p", written(day, { weekday: isNamed ? "long" : undefined, day: "numeric", month: "long" })),
    freeToday && el("span.chip.good", say("today_free_today", { why: whyFree(freeToday) })),
  ];
}

export function lessons({ day }) {
  if (!day) return null;
  if (day.free && !day.lessons.length) return el(".card.day-off", el("b", say("today_no_school")), el("p", whyFree(day)));
  const held = day.lessons.filter((each) => each.status !== "cancelled");
  const end = Math.max(...held.map((each) => Date.parse(each.end)));
  const hours = held.length ? `${hhmm(held[0].start)}–${hhmm(end)}` : day.lessons.length && say("today_all_cancelled");
  const list = day.lessons.length ? el("ol", day.lessons.map(lesson)) : el("p.nothing", say("today_day_unknown"));
  return card(say("today_lessons"), hours || "", list);
}

function lesson({ start, end, subject, room, teacher, status, note }) {
  const isOver = Date.parse(end) <= now();
  const isOn = status !== "cancelled" && !isOver && Date.parse(start) <= now();
  const where = room && !note.split(/[\s,]+/).includes(room) && say("today_room", { room }); // unless the note says it
  const about = status !== "cancelled" && [where, teacher].filter(Boolean).join(" · ");
  const chip = status === "cancelled" ? el("span.chip.bad", say("today_cancelled"))
    : isOn ? el("span.chip", say("today_now"))
    : status === "changed" && !note && el("span.chip.warn", say("today_changed"));
  return tinted(subject, el(
    `li.lesson.${status}.${isOver ? "over" : ""}`,
    isOn ? { "aria-current": "time" } : {},
    el("p.hours", el("b", hhmm(start)), el("small", hhmm(end))),
    el("div", el("b", subject), about && el("small", about), note && el("small.change", note)),
    chip,
  ));
}

export function way({ way, words }) {
  if (!way || daysUntil(way.day) < 0) return null;
  const details = el(".details", draw(words));
  if (!way.leave) return el(".card", details);
  const minutes = Math.floor((Date.parse(way.leave) - now()) / 60_000);
  const countdown = minutes < -1 ? say("today_ago", { minutes: -minutes - 1 }) : minutes < 1 ? say("today_now") : say("today_in_minutes", { minutes });
  return el(
    ".card.way",
    el("header", el("h3", say(way.too_late ? "today_leave_late" : "today_leave")), el("small", say("today_as_of", { time: hhmm(way.asked_at) }))),
    el("p.leave", el("b", hhmm(way.leave)), minutes <= COUNTDOWN_MINUTES && el("span", countdown)),
    el("p.arrive", say(way.too_late ? "today_arrive_late" : "today_arrive", { time: hhmm(way.arrive) })),
    details,
  );
}

// `onTick(item)` is called on a tap. The box itself changes only when the item does.
export function homework({ homework }, onTick) {
  if (!homework) return null;
  const open = homework.filter((item) => !item.done).length;
  const list = homework.length ? el("ul", homework.map((item) => task(item, onTick))) : el("p.nothing", say("today_no_homework"));
  return card(say("today_homework"), homework.length ? say(open ? "today_open" : "today_all_done", { count: open }) : "", list);
}

function task(item, onTick) {
  const days = item.due && daysUntil(item.due);
  const tone = item.done || !item.due || days >= SOON_DAYS ? "" : days < 0 ? "bad" : "warn";
  const due = item.due && el(`span.due.${tone}`, days < 0 ? say("today_overdue", { day: nameOf(item.due) }) : nameOf(item.due));
  const box = el(
    "button.task",
    { type: "button", role: "checkbox", "aria-checked": item.done, "aria-busy": Boolean(item.isBusy), "data-id": item.id },
    el("span.box", icon("M6 12.5l4 4 8-9")),
    el("span.what", el("span.about", el("b", item.subject), " ", due), " ", el("span.text", item.text)),
  );
  box.addEventListener("click", () => onTick(item));
  return tinted(item.subject, el("li", box));
}

export function exams({ exams }) {
  const ahead = (exams ?? []).filter(({ day }) => daysUntil(day) >= 0);
  return ahead.length ? card(say("today_exams"), "", el("ul", ahead.map(exam))) : null;
}

function exam({ day, subject, title }) {
  const days = daysUntil(day);
  const due = el(`span.due.${days < SOON_DAYS ? "warn" : ""}`, days < SOON_DAYS ? nameOf(day) : say("today_in_days", { days }));
  return tinted(subject, el(
    "li.exam",
    el("p.date", el("b", written(day, { day: "numeric" }).replace(".", "")), el("small", written(day, { month: "short" }))),
    el("div", el("p", el("b", subject), " ", due), el("small", [written(day, { weekday: "long" }), title].filter(Boolean).join(" · "))),
  ));
}
