// One friendly line above everything else, for what has not worked.

import { button, find } from "./parts.js";

let timer;

export function notify(words) {
  const close = () => find("notice").replaceChildren();
  find("notice").replaceChildren(button("", close, words));
  clearTimeout(timer);
  timer = setTimeout(close, 4000 + 60 * words.length);
}
