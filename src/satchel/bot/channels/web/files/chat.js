// The chat: what Satchel sends goes into the list, and is acknowledged once it has been on the screen.

import { get, newId, post } from "./api.js";
import { MessageList } from "./messages.js";
import { notify } from "./notice.js";
import { find, say } from "./parts.js";
import { Unsent } from "./unsent.js";

const PRESS_LASTS = 1500; // a second tap within it is a slip of the finger
const pressIds = new WeakMap(); // by button, so that a press whose answer was lost counts once

export const list = new MessageList(find("messages"), {
  addressOf: (file) => `files/${file.id}`,
  earlier: async (oldest) => (await get(`messages?before=${oldest}`)).messages,
  onButton: (button, message, element) => (button.act ? button.act() : press(button, message, element)),
  onCommand: (text) => unsent.add({ text }),
});
export const unsent = new Unsent(list);

// A press does not wait for a network: by then its card may mean something else.
async function press(button, message, element) {
  if (element.ariaBusy) return;
  element.ariaBusy = true;
  if (!pressIds.has(element)) pressIds.set(element, newId());
  try {
    await post("send", { id: pressIds.get(element), button: button.id, message: message.id });
    pressIds.delete(element);
    setTimeout(() => (element.ariaBusy = null), PRESS_LASTS);
  } catch (error) {
    element.ariaBusy = null;
    notify(error.status ? error.message : say("app_press_offline"));
  }
}

export function show(kind, data) {
  if (kind === "message") list.put(data);
  if (kind === "removed") list.remove(data.id);
  if (kind === "draft") list.draft(data.blocks);
  if (kind === "typing") list.typing();
  if (data.alarm) notify(data.alarm);
}

let acknowledged = null;
let acknowledging = false;

// A hidden page gets no frames, and the second one begins when the first has been drawn.
const drawn = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

export async function acknowledge(connection) {
  if (acknowledging) return;
  acknowledging = true;
  await null; // the connection moves its cursor after it has handed over the event
  while (connection.cursor !== null && connection.cursor !== acknowledged) {
    const cursor = connection.cursor;
    await drawn();
    if (document.hidden || !list.showsEnd) break;
    if (!(await post("ack", { cursor }).catch(() => null))) break; // the next connection tries again
    acknowledged = cursor;
  }
  acknowledging = false;
}
