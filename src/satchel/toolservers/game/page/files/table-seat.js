// A player's seat: he signs in, reads the story as it is told, and what he does goes to the table.

import "./table-seat-frame.js"; // first, since the others look for its elements
import { get, post, trouble } from "./api.js";
import { spoken } from "./blocks.js";
import { Connection } from "./connection.js";
import { MessageList } from "./messages.js";
import { notify } from "./notice.js";
import { el, find, icon, say } from "./parts.js";
import { press, pressKey } from "./press.js";
import * as store from "./store.js";
import { paint, pickHero, showTab, viewer } from "./table-board.js";
import { Hand, latestWith } from "./table-hand.js";
import { Mover } from "./table-move.js";
import { Writing } from "./table-writing.js";
import { Unsent } from "./unsent.js";

const SIGN_IN_PAUSE = 3000;
const TOLD_ELSEWHERE = 200; // characters of a message, outside the chat
const CHAIR = "M7 12V5a2 2 0 0 1 2-2h6a2 2 0 0 1 2 2v7M5 12h14v4H5zM7 16v5M17 16v5";
const page = document.body.dataset;
let you = {};
let board = null;
let awaitsAnswer = false;

const list = new MessageList(find("messages"), {
  addressOf: (file) => `files/${file.id}`,
  earlier: async (oldest) => (await get(`messages?before=${oldest}`)).messages,
  onButton: pressKey,
  onCommand: (text) => unsent.add({ text }),
});
const unsent = new Unsent(list);
const writing = new Writing((content) => unsent.add(content));
const hand = new Hand((text) => unsent.add({ text }));
const mover = new Mover(viewer, (move, element) => act({ move }, element));
const connection = new Connection({ start: begin, event: heard, state: showState });

function begin(start, isAfresh) {
  document.title = document.querySelector("h1").textContent = start.name;
  writing.configure(start);
  if (isAfresh) list.reset(start.messages);
  heard("you", start.you);
  unsent.send();
}

function heard(kind, data) {
  if (kind === "board") paint((board = data));
  if (kind === "you" && data.hero !== you.hero) pickHero(data.hero);
  if (kind === "you") you = data;
  if (kind === "message") show(data);
  if (kind === "removed") list.remove(data.id);
  if (kind === "typing") list.typing();
  if (kind === "full") notify(say("notice_full"));
  if (!board) return;
  hand.show(board, you, list.messages);
  mover.show(board, you.hero);
}

function act(content, element) {
  awaitsAnswer = true;
  return press(content, element);
}

// On another tab he must not miss what is said to him, such as why he cannot walk there.
function show(message) {
  const words = spoken(message.blocks);
  const saysNothingNew = message.buttons.length && list.messages.some(({ blocks }) => spoken(blocks) === words); // as a menu that opens
  list.put(message);
  if (message.from === "him") return;
  if (message.urgent) openChat();
  else if (page.tab !== "chat") {
    page.unread = "";
    const isShort = words && words.length <= TOLD_ELSEWHERE;
    if (message.private) notify(isShort ? words : say("for_you"));
    else if (awaitsAnswer && isShort && message.from === "satchel" && !saysNothingNew) notify(words);
  }
  awaitsAnswer &&= message.from !== "satchel";
}

function openChat() {
  location.hash = "chat";
  list.showEnd();
}

function showState(state) {
  page.state = state;
  find("state").textContent = say(state);
  if (state !== "live") list.endDraft();
}

// A page that has shown the game is loaded anew, so that none of it is left.
async function leave() {
  if (document.querySelector(".farewell")) return;
  document.body.append(el(".farewell", { role: "alert" }, icon(CHAIR), el("h1", say("seat_gone_title")), el("p", say("seat_gone_how"))));
  unsent.forget();
  await store.wipe();
  if (connection.cursor !== null) location.replace(location.pathname);
}

function secretInAddress() {
  const fragment = location.hash.slice(1);
  return find(`tab-${fragment}`) ? "" : fragment;
}

// The secret leaves the address once Satchel has answered, so that a reload can try again.
async function signIn() {
  const secret = secretInAddress();
  if (!secret) return;
  const failure = await post("sign-in", { secret }).then(() => null, (error) => error);
  if (!failure || failure.status === 403) return history.replaceState(null, "", location.pathname);
  if (failure.status) notify(failure.message);
  showState("offline");
  await new Promise((resolve) => setTimeout(resolve, SIGN_IN_PAUSE));
  return signIn();
}

// It is the scene that he has before him, so two who press at once skip one. With none, a stop offers to skip.
function skipping() {
  const card = latestWith(list.messages, board?.night?.state === "paused" ? "game_resume_scene" : "game_stop_scene");
  const skip = card?.buttons.flat().find(({ tool }) => tool === "game_skip_scene");
  return skip ? { button: skip.id } : { stop: true };
}

find("stop").addEventListener("click", () => press({ stop: true }, find("stop")).then(openChat));
find("skip").addEventListener("click", () => press(skipping(), find("skip")).then(openChat));
find("sos").addEventListener("click", async () => {
  openChat();
  // Pressed, so that it does not wait behind his other messages.
  if ((await press({ text: "/sos" }, find("sos"))) || page.state === "live") return;
  notify(say("sos_offline"));
  unsent.add({ text: "/sos" });
});
find("own-dice").addEventListener("submit", async (event) => {
  event.preventDefault();
  const die = event.submitter;
  if (await act({ text: `/roll 1d${die.value} ${find("purpose").value}` }, die)) event.target.reset();
});
find("hand").addEventListener("click", () => (awaitsAnswer = true));
addEventListener("hashchange", () => {
  if (secretInAddress()) location.reload(); // a new link differs from the old one only there
  if (page.tab === "chat") delete page.unread;
});
trouble.addEventListener("signedout", leave);

showTab();
await signIn();
await Promise.all([unsent.restore(), writing.restore()]);
connection.open();
