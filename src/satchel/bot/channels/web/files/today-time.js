// Times and days by Satchel's clock and zone, whatever the device is set to.

import { language, say } from "./parts.js";

const DAY = 86_400_000;
let ahead = 0;
let timeZone;

export function setClock(part) {
  ({ ahead, zone: timeZone } = part);
}

const format = (moment, locale, options) => new Date(moment).toLocaleString(locale, { timeZone, ...options });

export const now = () => Date.now() + ahead;
export const hhmm = (moment) => format(moment, language, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
export const dayOf = (moment) => format(moment, "sv", { dateStyle: "short" }); // as 2026-11-26
export const daysUntil = (day) => Math.round((Date.parse(day) - Date.parse(dayOf(now()))) / DAY);
export const written = (day, options) => format(day, language === "en" ? "en-GB" : language, { timeZone: "UTC", ...options });

export function nameOf(day) {
  const days = daysUntil(day);
  if (days === 0 || days === 1) return say(days ? "today_tomorrow" : "today_today");
  return written(day, days > 0 && days < 7 ? { weekday: "long" } : { weekday: "short", day: "numeric", month: "short" });
}
