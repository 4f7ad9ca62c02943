// The card by which he turns this device's notifications on and off.

import { button, el, say } from "./parts.js";

const WORKER_PATIENCE = 10_000;
const isPossible = "PushManager" in window && "Notification" in window && "serviceWorker" in navigator && window.parent === window;

const subscription = async () => (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
const bytes = (key) => Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

// Always a new one, since the service may have dropped the one that the browser still holds.
async function subscribe(key) {
  const tooLong = new Promise((_, reject) => setTimeout(reject, WORKER_PATIENCE));
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, tooLong]);
  await (await subscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes(key) });
}

export function mount(element, api) {
  const show = (...content) => element.replaceChildren(el(".card.stack", el("h3", say("push_title")), ...content));

  // Safari asks him only if nothing was awaited since his tap.
  async function turnOn(state) {
    if ((await Notification.requestPermission()) !== "granted") return;
    const subscribed = await subscribe(state.key).catch(() => Promise.reject(new Error(say("push_browser_failed"))));
    await api.post("push", subscribed.toJSON());
    api.notify(say("push_test_sent"));
  }

  async function turnOff() {
    await api.post("push/off");
    await (await subscription())?.unsubscribe();
  }

  async function press({ currentTarget }, act) {
    currentTarget.disabled = true;
    await act().catch((error) => api.notify(error.message));
    await refresh();
    element.querySelector("button")?.focus();
  }

  async function refresh() {
    if (!isPossible) return show(el("p", say("push_impossible")));
    if (Notification.permission === "denied") return show(el("p", say("push_blocked")));
    const state = await api.get("push").catch((error) => error);
    if (state instanceof Error) return show(el("p.note.warn", state.message));
    const isOn = Boolean(state.endpoint) && state.endpoint === (await subscription())?.endpoint;
    show(
      isOn && el(`p.note.${state.failing ? "warn" : "good"}`, say(state.failing ? "push_failing" : "push_is_on")),
      el("p", say("push_about"), " ", state.quiet && say("push_quiet", state.quiet)),
      !state.gets_timers && el("p", say("push_timers_elsewhere")),
      isOn
        ? button(".button", (tap) => press(tap, turnOff), say("push_turn_off"))
        : button(".button.main", (tap) => press(tap, () => turnOn(state)), say("push_turn_on")),
    );
  }

  refresh();
  return refresh;
}
