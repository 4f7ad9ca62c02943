// The page inside Telegram. Telegram puts its signed word for who he is into the address, so no script of its is needed.

import { el } from "./parts.js";

const LAUNCH = "satchel launch"; // in sessionStorage, since a page whose session has ended is loaded anew
const framed = window.parent !== window;
let launch = null;

function tell(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (framed) parent.postMessage(JSON.stringify({ eventType, eventData }), "*"); // it holds nothing of his
}

// A frame may be denied all storage.
function inStorage(act) {
  try {
    return act(sessionStorage);
  } catch {
    return null;
  }
}

export function takeLaunch() {
  launch = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData");
  if (!launch) return;
  inStorage((storage) => storage.setItem(LAUNCH, launch));
  history.replaceState(null, "", location.pathname);
  tell("web_app_ready");
  tell("web_app_expand");
  tell("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }); // or scrolling up would close it
}

// On the sign-in screen. His tap on the menu button was the wish to sign in.
export async function mount(element, api) {
  const initData = launch ?? inStorage((storage) => storage.getItem(LAUNCH));
  if (!initData) return;
  inStorage((storage) => storage.removeItem(LAUNCH));
  try {
    await api.post("mini-app", { init_data: initData, framed });
    await api.get("devices"); // fails where the browser has refused the cookie
    api.restart();
  } catch (error) {
    const words = error.status === 401 ? api.say("mini_app_no_cookies") : error.message;
    element.replaceChildren(el("p.note.warn", { role: "alert" }, words));
  }
}
