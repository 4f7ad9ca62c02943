// His devices, each of which he can sign out.

import { get, post } from "./api.js";
import { notify } from "./notice.js";
import { button, el, find, language, say } from "./parts.js";

const when = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

export async function showDevices() {
  try {
    find("device-list").replaceChildren(...(await get("devices")).devices.map(card));
  } catch (error) {
    find("device-list").replaceChildren(el("p.note.warn", error.message));
  }
}

function card(device) {
  const about = device.current ? el("small.here", say("app_this_device")) : el("small", say("app_last_seen", { when: when.format(device.seen * 1000) }));
  const label = { "aria-label": `${say("app_sign_out")}: ${device.name}` };
  return el(".card.row", el("div", el("b", device.name), about), button(".button", () => signOut(device), label, say("app_sign_out")));
}

// For this device, the next request finds the session gone, and that wipes what it keeps.
async function signOut(device) {
  if (!confirm(say("app_sign_out_sure", { name: device.name }))) return;
  await post("sign-out", { device: device.id }).catch((error) => notify(error.message));
  await showDevices();
}
