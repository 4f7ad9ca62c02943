// The chat: what Satchel sends goes into the list, and is acknowledged once it has been on the screen.

import { get, post } from "./api.js";
import { MessageList } from "./messages.js";
import { notify } from "./notice.js";
import { find } from "./parts.js";
import { pressKey } from "./press.js";
import { Unsent } from "./unsent.js";

export const list = new MessageList(find("messages"), {
  addressOf: (file) => `files/${file.id}`,
  earlier: async (oldest) => (await get(`messages?before=${oldest}`)).messages,
  onButton: pressKey,
  onCommand: (text) => unsent.add({ text }),
});
export const unsent = new Unsent(list);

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
