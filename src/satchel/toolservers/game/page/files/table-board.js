// Draws each board that the server sends, and switches between the tabs.

import { rollCard, showDice } from "./table-dice.js";
import { Viewer } from "./table-map.js";
import { choice, el, fill, fillList, find, prose, say } from "./table-parts.js";

const MAP_RETRY_MS = 3_000;
const wide = matchMedia("(min-width: 900px) and (min-height: 501px)");
export const viewer = new Viewer(find("frame"));
const followers = find("stage").appendChild(el(".followers"));
let board = {};
let pickedMap = null;
let pickedHero = null;
let mapRetry;

// By the part of the board that each draws. One whose part is unchanged is not run.
const painters = {
  night(night) {
    const parts = night ? [say("night", night), night.day, night.state && say(night.state)] : [say("no_night")];
    fill("night", parts.filter(Boolean).join(" · "));
  },
  maps: showMap,
  fight(fight) {
    fill("fight", fight && [el("h2", say("round", { number: fight.round })), el("ol.order", fight.order.map(fighter))]);
    centreTurn();
  },
  heroes: (heroes) => fillList("heroes", heroes, sheet, "no_heroes"),
  last_roll: showRolls,
  called_rolls: showRolls,
  scene: (parts) => fill("scene", parts.length ? el(".card.prose", parts.flatMap(prose)) : el("p.empty", say("no_scene"))),
  quests: (quests) => fillList("quests", quests, entry, "no_quests"),
  rulings: (rulings) => fill("rulings", rulings.map(entry)),
  rules: (parts) => fill("rulebook", parts.flatMap(prose)),
};

export function paint(next) {
  const before = board;
  const changed = (part) => JSON.stringify(next[part]) !== JSON.stringify(before[part]);
  board = next;
  for (const [part, painter] of Object.entries(painters)) if (changed(part)) painter(next[part]);
  if (["heroes", "fight"].some(changed) && !changed("maps")) showMap();
  if (["nights", "night", "last_roll"].some(changed)) showDice(next.nights);
}

async function showMap() {
  clearTimeout(mapRetry);
  const map = board.maps.find(({ which }) => which === pickedMap) ?? board.maps[0];
  fill("maps", board.maps.length > 1 && board.maps.map(({ which }) => choice(say(`map_${which}`), which === map.which, () => {
    pickedMap = which;
    showMap();
  })));
  let excuse = map ? "" : say("no_map");
  try {
    if (map && await viewer.show(`maps/${map.which}?${map.mark}`, map.name, map)) followHero(map);
  } catch {
    mapRetry = setTimeout(showMap, MAP_RETRY_MS);
    excuse = say("map_failed");
  }
  fill("no-map", excuse);
  find("no-map").hidden = !excuse;
  find("frame").hidden = find("zoom").hidden = Boolean(excuse);
}

export function pickHero(name) {
  pickedHero = name;
  if (board.maps) showMap();
}

// It follows the hero whose turn it is, until one is picked.
function followHero(map, asked = false) {
  const heroes = board.heroes.filter(({ name }) => Object.hasOwn(map.heroes, name));
  const followed = heroes.find(({ name }) => name === pickedHero) ?? heroes.find(({ turn }) => turn) ?? heroes.find(({ down }) => !down);
  viewer.follow(followed ? map.heroes[followed.name] : map.party, asked);
  followers.replaceChildren(...heroes.map((hero) => {
    const button = choice(token(hero), hero === followed, () => {
      pickedHero = hero.name;
      followHero(map, true);
    });
    button.setAttribute("aria-label", say("follow", hero));
    return coloured(button, hero.colour);
  }));
}

// A roll that the table waits for takes the place of the last one.
function showRolls() {
  fill("last-roll", board.called_rolls.length ? board.called_rolls.map(calledRoll) : board.last_roll && rollCard(board.last_roll));
}

function calledRoll({ who, purpose, dice, target }) {
  const terms = [dice.replaceAll("d", say("die_letter")), target !== null && say("needs", { target })];
  return el(".card.row.roll.called.warn", el("span.total", "?"),
    el("", el("p", el("b", who), ` · ${purpose}`), el("small", terms.filter(Boolean).join(" · "), " · ", el("span.outcome", say("called")))));
}

function centreTurn() {
  const current = document.querySelector(".order [aria-current]");
  current?.parentNode.scrollTo(current.offsetLeft - (current.parentNode.clientWidth - current.clientWidth) / 2, 0);
}

export function coloured(element, colour) {
  if (colour) element.style.setProperty("--colour", colour);
  return element;
}

export function token({ letters, health }) {
  const marks = { hurt: [el("i.drop")], badly_hurt: [el("i.drop"), el("i.drop")], down: [el("i.cross")] }[health] ?? [];
  const element = el(`span.token.${health}`, letters, marks);
  if (marks.length) element.title = say(health);
  return element;
}

const entry = ({ title, text }) => el("article.card.entry", el("h3", title), text && el("p", text));

function fighter({ name, letters, health, colour, down, turn }) {
  const item = coloured(el(down ? "li.down" : "li", token({ letters, health }), name), colour);
  if (turn) item.setAttribute("aria-current", "step");
  return item;
}

function sheet({ name, letters, health, colour, down, turn, calling, level: rank, look, skills, hp, max_hp: most, traits, conditions, items }) {
  const level = el("i");
  level.style.width = `${(100 * hp) / most}%`;
  const chips = [
    turn && el("span.chip.good", say("turn")),
    el("span.chip", rank),
    ...conditions.map((condition) => el("span.chip.warn", condition)),
    ...items.map(([item, count]) => el("span.chip", count > 1 ? `${item} × ${count}` : item)),
  ];
  return coloured(el(`article.card.stack.hero.${down ? "down" : ""}`,
    el(".row", token({ letters, health }), el("", el("h3", name), el("small", calling)), el("p.health", hp, el("small", ` / ${most} ${say("hp")}`))),
    el(`.bar.${hp > most / 2 ? "good" : hp > most / 4 ? "warn" : "bad"}`, level),
    look && el("p", el("i", look)),
    el(".stats", traits.map(([trait, bonus]) => el("", el("b", bonus < 0 ? bonus : `+${bonus}`), el("small", trait)))),
    el(".prose.skills", skills.flatMap(prose)),
    el(".chips", chips)), colour);
}

export function showState(state) {
  document.body.dataset.state = state;
  fill("state", say(state === "live" ? "live" : "offline"));
  find("notice").hidden = state === "live";
  if (state !== "live") fill("notice", say(`notice_${state}`));
  if (state === "gone") for (const part of document.querySelectorAll("main, nav")) part.hidden = true;
}

export function showTab() {
  const links = [...document.querySelectorAll("nav a")];
  links.find(({ hash }) => hash === "#map").hidden = wide.matches; // there the map is always in sight
  const offered = links.filter((link) => !link.hidden);
  const chosen = offered.find((link) => link.hash === location.hash) ?? offered[0];
  for (const link of links) {
    find(`tab-${link.hash.slice(1)}`).hidden = link !== chosen && !link.hidden;
    if (link === chosen) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  document.body.dataset.tab = chosen.hash.slice(1);
  scrollTo(0, 0);
  centreTurn();
  showDice();
}

find("zoom-in").addEventListener("click", () => viewer.zoom(1.5));
find("zoom-out").addEventListener("click", () => viewer.zoom(1 / 1.5));
addEventListener("hashchange", showTab);
wide.addEventListener("change", showTab);
