// The press of a button, on its way to Satchel.

import { newId, post } from "./api.js";
import { notify } from "./notice.js";
import { say } from "./parts.js";

const PRESS_LASTS = 1500; // a second tap within it is a slip of the finger
const unanswered = new WeakMap(); // by button, so that a press whose answer was lost counts once

// A press does not wait for a network: by then its card may mean something else. Resolves to whether it has arrived.
export async function press(content, element) {
  if (element.ariaBusy) return false;
  element.ariaBusy = true;
  const meaning = JSON.stringify(content);
  if (unanswered.get(element)?.meaning !== meaning) unanswered.set(element, { meaning, id: newId() });
  try {
    await post("send", { id: unanswered.get(element).id, ...content });
    unanswered.delete(element);
    setTimeout(() => (element.ariaBusy = null), PRESS_LASTS);
    return true;
  } catch (error) {
    element.ariaBusy = null;
    notify(error.status ? error.message : say("app_press_offline"));
    return false;
  }
}

export const pressKey = (button, message, element) => (button.act ? button.act() : press({ button: button.id, message: message.id }, element));
