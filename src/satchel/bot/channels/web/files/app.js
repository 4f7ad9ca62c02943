// Starts the page, and decides which screen shows.

import { get, post, trouble } from "./api.js";
import { draw } from "./blocks.js";
import { acknowledge, list, show, unsent } from "./chat.js";
import { Composer } from "./composer.js";
import { Connection } from "./connection.js";
import { showDevices } from "./devices.js";
import { keepInstalled, lookForUpdate } from "./install.js";
import { takeLaunch } from "./mini-app.js";
import { notify } from "./notice.js";
import { find, say } from "./parts.js";
import { forgetSecret, holdsSecret, onSignIn, showSignIn, takeSecret } from "./sign-in.js";
import * as store from "./store.js";

const KEPT_MESSAGES = 50;
const SCREENS = ["chat", "today", "devices"];
const page = document.body.dataset;
const mounted = new Map();
let started = null; // the last answer to `start`, which may be from an earlier visit
let keeping;

const composer = new Composer(send);
const connection = new Connection({ start: begin, event: heard, state: showState });
const api = { get, post, say, notify, send: (content) => (location.assign("#chat"), send(content)), restart: () => connection.open() };

function send(content, attached) {
  find("welcome").hidden = true;
  return unsent.add(content, attached);
}

// Loads a part the first time that its place shows, and lets it refresh itself each time after.
async function showPart(name) {
  if (mounted.has(name)) return (await mounted.get(name))?.();
  mounted.set(name, import(`./${name}.js`).then((part) => part.mount(find(name), api)));
}

function showScreen() {
  if (!started) return;
  page.screen = SCREENS.find((name) => location.hash === `#${name}`) ?? "chat";
  for (const link of document.querySelectorAll("#top a")) link.ariaCurrent = link.hash === `#${page.screen}` ? "page" : null;
  if (find("today").offsetParent) showPart("today");
  if (page.screen === "devices") showDevices().then(() => showPart("push"));
  if (find("chat").offsetParent) delete page.unread;
  acknowledge(connection);
}

function showState(state, error) {
  page.state = state;
  find("state").textContent = say(`app_${state}`);
  if (state === "live") acknowledge(connection);
  else list.endDraft();
  if (error && (error.status || page.screen === "starting")) notify(error.message);
}

function showChat(start, isAfresh) {
  started = start;
  composer.configure(start);
  find("helplines").replaceChildren(...draw(start.helplines));
  if (isAfresh) list.reset(start.messages);
  find("welcome").hidden = !list.isEmpty;
  showScreen();
}

function begin(start, isAfresh) {
  forgetSecret();
  showChat(start, isAfresh);
  keepForOffline();
  unsent.send();
  lookForUpdate();
}

function heard(kind, data) {
  show(kind, data);
  if (kind !== "message" && kind !== "removed") return;
  find("welcome").hidden = !list.isEmpty;
  if (data.from === "satchel" && !find("chat").offsetParent) page.unread = "";
  acknowledge(connection);
  keepForOffline(() => find("today").offsetParent && showPart("today"));
}

// Once a burst of messages is over.
function keepForOffline(then) {
  clearTimeout(keeping);
  keeping = setTimeout(() => {
    if (started) store.write("kept", "start", { ...started, messages: list.messages.slice(-KEPT_MESSAGES) });
    then?.();
  }, 200);
}

// A page that has shown something of his is loaded anew, so that none of it is left.
async function signedOut() {
  const hasShown = started && !holdsSecret();
  started = connection.cursor = null;
  await store.wipe();
  if (hasShown) return location.replace(location.pathname);
  list.reset([]);
  unsent.forget();
  composer.forget();
  page.screen = "sign-in";
  showSignIn();
  showPart("mini-app");
}

takeSecret();
takeLaunch();
trouble.addEventListener("signedout", signedOut);
onSignIn(api.restart);
find("ask-help").addEventListener("click", () => send({ text: "/help" }));
find("messages").addEventListener("reachedend", () => acknowledge(connection));
matchMedia("(min-width: 1000px)").addEventListener("change", showScreen); // as in app.css
addEventListener("hashchange", () => {
  takeSecret();
  if (page.screen === "sign-in") showSignIn();
  showScreen();
});

showState("connecting");
const [kept] = await Promise.all([store.read("kept", "start"), unsent.restore(), composer.restore()]);
if (kept) showChat(kept, true);
await connection.open();
keepInstalled(() => composer.isBusy || holdsSecret());
