// What a seat adds to the page. It is built here, so that a table.html of his own gets it too.

import { LOCK } from "./bubble.js";
import { el, find, icon, say } from "./parts.js";

const DICE = [20, 12, 10, 8, 6, 4];
const SPEECH = "M12 4c5 0 9 3.3 9 7.5S17 19 12 19c-1 0-2-.1-2.8-.4L4.5 20.5l1-3.8C4 15.4 3 13.5 3 11.5 3 7.3 7 4 12 4z";
const SLASH = "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4zM14 8l-4 8";

const control = (classes, id, attributes, ...children) => el(`button${classes}`, { id, type: "button", ...attributes }, ...children);

const safety = el("", { id: "safety", role: "group", "aria-label": say("safety") },
  el("p", say("is_ai")),
  control("", "stop", {}, icon("M9 6v12M15 6v12"), say("stop")),
  control("", "skip", { "aria-label": say("skip_scene") }, icon("M6 6l8 6-8 6zM18 6v12"), say("skip")),
  control("", "sos", { "aria-label": say("sos") }, "SOS"));

const composer = el("form", { id: "composer" },
  el("ul.sheet", { id: "commands", role: "listbox", tabindex: -1, "aria-label": say("app_commands"), hidden: "" }),
  el("p", { id: "secret" }, say("whisper_on")),
  el(".line",
    control(".round", "whisper", { "aria-label": say("whisper"), title: say("whisper"), "aria-pressed": false }, icon(LOCK)),
    el(".field",
      el("textarea", { id: "words", rows: 1, "aria-autocomplete": "list", "aria-controls": "commands" }),
      control("", "menu", { "aria-label": say("app_commands"), "aria-expanded": false, "aria-controls": "commands" }, icon(SLASH))),
    control(".round.main", "send", { type: "submit" }, icon("M12 19V5M6 11l6-6 6 6"))));

// Enter presses the first die.
const ownDice = el("form.card.stack", { id: "own-dice", "aria-label": say("own_dice") },
  el("input", { id: "purpose", placeholder: say("roll_for"), "aria-label": say("roll_for"), required: "", autocomplete: "off" }),
  el(".keys", DICE.map((sides) => {
    const die = `${say("die_letter")}${sides}`;
    return el("button.key", { value: sides, "aria-label": say("roll_die", { die }) }, die);
  })));

const main = document.querySelector("main");
document.body.classList.add("seat");
document.querySelector("header").after(safety, el("p", { id: "offline" }, say("app_offline_more")));
main.prepend(el("section", { id: "tab-chat", "aria-label": say("chat") }, el("", { id: "messages" })));
main.append(find("notice"), el("", { id: "hand", role: "group", "aria-label": say("hand") }), composer);
find("notice").hidden = false;
find("tab-dice").prepend(ownDice);
document.querySelector("nav").prepend(el("a", { href: "#chat" }, icon(SPEECH), say("chat")));

const style = el("link", { rel: "stylesheet", href: "table-seat.css" });
document.head.append(style);
document.body.hidden = true; // until it has its style
await new Promise((resolve) => (style.onload = style.onerror = resolve));
document.body.hidden = false;
