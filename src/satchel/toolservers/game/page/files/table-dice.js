// The dice tab. The list is drawn from the protocol file itself, so what is shown is what gets checked.

import "./verify.js";
import { choice, el, fill, fillList, find, say } from "./table-parts.js";

const MAX_FILE_BYTES = 20_000_000;
const MAX_SHOWN = 500;
const RETRY_MS = 3_000;

let nights = [];
let picked = null; // null follows the latest night
let shown = "";
let loads = 0;

export function rollCard({ number, who, purpose, dice, target, faces, kept, total, success, sealed, withdrawn }) {
  if (withdrawn) {
    const told = el("", el("p", el("b", who), purpose && ` · ${purpose}`), el("small", say(`withdrawn_${withdrawn}`)));
    return el(".card.row.roll", el("span.total", "↩"), told, el("small", `#${number}`));
  }
  if (sealed) return el(".card.row.roll", el("span.total", "?"), el("", say("hidden_roll")), el("small", `#${number}`));
  const thrown = faces.flatMap((die, place) => [place ? ", " : "", el(kept[place] ? "span" : "s", die.join("+"))]);
  const tone = success === null ? "" : success ? "good" : "bad";
  return el(`.card.row.roll.${tone}`,
    el("span.total", total),
    el("",
      el("p", el("b", who), purpose && ` · ${purpose}`),
      el("small", `${dice.replaceAll("d", say("die_letter"))} [`, thrown, "] ",
        tone && el("span.check", `${say("needs", { target })} · `, el("span.outcome", say(success ? "success" : "failure"))))),
    el("small", `#${number}`));
}

export async function showDice(numbers = nights) {
  nights = numbers;
  if (find("tab-dice").hidden) return;
  const number = picked ?? nights.at(-1);
  const load = ++loads;
  fill("nights", [...nights].reverse().map((each) => choice(say("night", { number: each }), each === number, () => {
    picked = each === nights.at(-1) ? null : each;
    showDice();
  })));
  const text = number ? await fetchProtocol(number) : "";
  if (load !== loads) return;
  if (text === null) setTimeout(() => load === loads && showDice(), RETRY_MS);
  if ((text ?? "") !== shown) fill("verdict");
  shown = text ?? "";

  const { opening, rolls } = read(shown);
  fill("proof", opening && seal(opening));
  find("verify").hidden = find("download").hidden = !opening;
  Object.assign(find("download"), { href: `dice/${number}`, download: say("file_name", { number }) });
  fillList("rolls", rolls.slice(-MAX_SHOWN).reverse(), rollCard, text === null ? "dice_failed" : "no_rolls");
  if (rolls.length > MAX_SHOWN) find("rolls").append(el("p.empty", say("earlier_rolls", rolls.at(-MAX_SHOWN))));
}

const fetchProtocol = (number) => fetch(`dice/${number}`).then((reply) => (reply.ok ? reply.text() : null)).catch(() => null);
const seal = (opening) => el("", el("small", say("seal")), el("code", opening.commitment));
const note = (tone, title, text) => el(`.note.${tone}`, el("b", say(title)), text);

function read(text) {
  const [opening, ...rest] = text.split(/[\r\n]/).map((line) => line.trim()).filter(Boolean).map((line) => JSON.parse(line));
  return { opening, rolls: rest.filter((line) => "hash" in line), ending: rest.find((line) => "last" in line) };
}

// With the revealed seed anybody can write a file that adds up. Only the chat can say that it is the night's own.
function askToCompare({ opening, ending }) {
  const card = el(".note.warn", el("b", say("compare")), say("compare_how"),
    el("p", say("count", ending)),
    el("p", say("last_hash"), el("code", ending.last)),
    el("p", say("opening_seal"), el("code", opening.commitment)));
  const answer = (label, verdict) => {
    const button = el("button.button", say(label));
    button.addEventListener("click", () => card.replaceWith(verdict));
    return button;
  };
  card.append(el(".answers",
    answer("same", note("good", "verified", say("verified_how", ending))),
    answer("different", note("bad", "wrong", say("fault_not_the_chats")))));
  return card;
}

function explain({ ok, fault, at }, text) {
  if (ok) return askToCompare(read(text));
  if (fault === "unrevealed") return note("warn", "unproven", say("unproven_how"));
  if (fault === "unreadable" && at) return note("bad", "wrong", say("fault_damaged", { at }));
  if (["unreadable", "version", "too_big"].includes(fault)) return note("warn", "unchecked", say(`fault_${fault}`));
  return note("bad", "wrong", say(`fault_${fault}`, { at }));
}

// A file that is sound in itself is also held against what the page has for that night.
async function checkFile(file) {
  if (file.size > MAX_FILE_BYTES) return explain({ fault: "too_big" });
  const text = await file.text().catch(() => "");
  const verdict = verifyProtocol(text);
  if (!verdict.ok && verdict.fault !== "unrevealed") return explain(verdict);
  const theirs = read(text);
  const number = theirs.opening.night;
  const ours = read((await fetchProtocol(number)) ?? "");
  if (ours.opening?.commitment !== theirs.opening.commitment) {
    const doubt = say(ours.opening ? "other_seal" : "not_compared", { number });
    return [explain(verdict, text), el(".note.warn", doubt, el("p", el("code", theirs.opening.commitment)))];
  }
  const complete = verdict.ok && ours.rolls.length > theirs.rolls.length ? ours.rolls : theirs.rolls;
  const other = complete.find((_, place) => theirs.rolls[place]?.hash !== ours.rolls[place]?.hash);
  return explain(other ? { fault: "differs", at: other.number } : verdict, text);
}

find("verify").addEventListener("click", () => fill("verdict", explain(verifyProtocol(shown), shown)));
find("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) fill("verdict", el("small", file.name), await checkFile(file));
  target.value = "";
});
