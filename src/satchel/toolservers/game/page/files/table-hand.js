// What the table waits for from him, with its buttons, on every tab: joining, going on, a roll, or his turn in a fight.

import { button, el, find, say } from "./parts.js";
import { pressKey } from "./press.js";
import { coloured, token } from "./table-board.js";

const TURN_BUZZ = [80, 60, 80];

const buttonsOf = (message) => message?.buttons.flat() ?? [];
const offers = (message, tool) => buttonsOf(message).some((each) => each.tool === tool);
export const latestWith = (messages, tool) => messages.findLast((message) => offers(message, tool));
const key = (each, message) => button(".key", ({ currentTarget }) => pressKey(each, message, currentTarget), each.label);

export class Hand {
  #command;
  #heading = el("p.heading", { role: "status" });
  #keys = el(".at-hand");
  #shown;
  #wasDue = false;

  // command(text)
  constructor(command) {
    this.#command = command;
    find("hand").append(this.#heading, this.#keys);
    find("hand").hidden = true;
  }

  show(board, you, messages) {
    const wanted = this.#wanted(board, you, messages);
    const docked = messages.filter((each) => each === wanted?.message || offers(each, "game_skip_turn")).map(({ id }) => String(id));
    for (const each of find("messages").querySelectorAll(".message")) each.classList.toggle("docked", docked.includes(each.dataset.id));
    const state = JSON.stringify(wanted && { ...wanted, message: buttonsOf(wanted.message) });
    if (state === this.#shown) return; // so that neither a finger nor the focus loses its button
    this.#shown = state;
    find("hand").hidden = !wanted;
    this.#callHim(Boolean(wanted?.due));
    if (wanted) this.#draw(wanted);
  }

  #wanted({ night, fight, heroes, called_rolls: called }, you, messages) {
    if (!night || night.state === "ended") {
      return you.is_host ? { words: say("night_closed"), offer: ["open_night", "/game"] } : { words: say("wait_for_host") };
    }
    const hero = heroes.find(({ name }) => name === you.hero);
    if (!hero) return { words: say("join_how"), joins: true };
    if (night.state === "paused") return { words: say("is_stopped"), message: latestWith(messages, "game_resume_scene") };
    const roll = called.findLast(({ who }) => who === hero.name);
    const card = roll && latestWith(messages, "game_roll");
    if (card) return { words: say("your_roll", roll), face: hero, due: true, message: card };
    const face = fight?.order.find(({ turn }) => turn);
    if (!face) return null;
    const message = latestWith(messages, "game_skip_turn");
    const words = hero.turn ? say("your_turn", hero) : say(message && !hero.down ? "plan_ahead" : "their_turn", face);
    return { words, face, due: hero.turn, message, offer: !message && face.colour && ["fight_buttons", "/fight"] };
  }

  #draw({ words, face, message, offer, joins }) {
    const focused = [...this.#keys.querySelectorAll("button")].indexOf(document.activeElement);
    const [menus, actions] = [true, false].map((isMenu) =>
      buttonsOf(message).filter(({ tool }) => ["game_fight_menu", "game_skip_turn"].includes(tool) === isMenu).map((each) => key(each, message)));
    if (offer) actions.push(button(".key", () => this.#command(offer[1]), say(offer[0])));
    this.#heading.replaceChildren(...(face ? [coloured(token(face), face.colour)] : []), el("span", words));
    this.#heading.querySelector(".token")?.setAttribute("aria-hidden", true);
    this.#keys.replaceChildren(joins ? this.#joining() : el(".keys.first", actions), el(".keys.more", menus));
    this.#keys.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  }

  #joining() {
    const name = el("input", { placeholder: say("hero_name"), "aria-label": say("hero_name"), autocomplete: "off", enterkeyhint: "go" });
    const form = el("form.joining", name, el("button.button.main", say("join")));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#command(`/join ${name.value}`.trim());
      location.hash = "chat";
    });
    return form;
  }

  #callHim(isDue) {
    document.body.classList.toggle("due", isDue);
    if (isDue && !this.#wasDue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(TURN_BUZZ);
    this.#wasDue = isDue;
  }
}
