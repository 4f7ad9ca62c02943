// Choosing a square for his own hero: by a tap, by dragging the token, or with the arrow keys. Nothing moves until he confirms.

import { button, el, find, icon, say } from "./parts.js";

const SLIP = 8; // pixels that a finger may move in a tap
const REACH = 24; // pixels around his token in which a finger takes hold of it
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CROSS = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const pointer = ({ clientX, clientY }) => [clientX, clientY];

export class Mover {
  #viewer;
  #walk;
  #frame = find("frame");
  #grid; // the map, while his hero stands on it
  #hero;
  #target = null; // the names of a column and a row, which outlast a map that grows
  #touch = null; // where a single finger came down
  #own = el(".square.own");
  #goal = el(".square.goal");
  #way = el(".way");
  #question = el("p", { role: "status" });
  #go = button(".button.main", () => this.#confirm(), say("move_go"));
  #bar = el("", { id: "move" }, this.#question, button(".button", () => this.#aim(null), say("move_cancel")), this.#go);
  #begin = button("", () => this.#start(), { id: "begin-move", "aria-label": say("move"), title: say("move") }, icon(CROSS));

  // walk(square, pressedElement) resolves to whether Satchel has got it.
  constructor(viewer, walk) {
    this.#viewer = viewer;
    this.#walk = walk;
    const frame = this.#frame;
    frame.after(el(".marks", this.#way, this.#own, this.#goal));
    find("map-tools").append(this.#bar);
    find("zoom").prepend(this.#begin);
    Object.assign(frame, { tabIndex: 0, role: "application", ariaLabel: say("move_by_keys") });
    frame.addEventListener("drawn", () => this.#draw());
    frame.addEventListener("pointerdown", (event) => this.#down(event));
    frame.addEventListener("pointermove", (event) => this.#moved(event));
    frame.addEventListener("pointerup", (event) => this.#up(event));
    frame.addEventListener("pointercancel", () => this.#letGo());
    // Else Chromium takes a quick drag for a fling, and the next tap only for stopping it.
    frame.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    frame.addEventListener("keydown", (event) => this.#key(event));
    this.#draw();
  }

  show({ maps, night }, hero) {
    const grid = night && !night.state ? maps.find(({ heroes }) => Object.hasOwn(heroes, hero)) : undefined;
    if (grid?.name !== this.#grid?.name) this.#target = null;
    [this.#grid, this.#hero] = [grid, hero];
    this.#draw();
  }

  get #isActive() {
    return Boolean(this.#grid) && this.#viewer.address.startsWith("maps/grid");
  }

  get #home() {
    return this.#grid.heroes[this.#hero];
  }

  get #axes() {
    return [this.#grid.columns, this.#grid.rows];
  }

  get #side() {
    const longer = this.#axes.find((axis) => axis.length > 1);
    return longer ? longer[1][1] - longer[0][1] : 0;
  }

  #squareAt(point) {
    const names = this.#axes.map((axis, way) => axis.find(([, middle]) => Math.abs(middle - point[way]) <= this.#side / 2)?.[0]);
    return names.every(Boolean) ? names : null;
  }

  #middleOf(square) {
    return this.#axes.map((axis, way) => axis.find(([name]) => name === square[way])?.[1]);
  }

  // A second finger makes it a pinch, whatever the first one held.
  #down(event) {
    if (!this.#isActive || this.#viewer.fingers > 1 || event.button) {
      if (this.#viewer.held) this.#aim(this.#touch.before);
      return this.#letGo();
    }
    const [finger, home] = [this.#viewer.inPicture(event), this.#home];
    this.#viewer.held = distance(finger, home) < this.#side / 2 || distance(...[finger, home].map((each) => this.#viewer.inFrame(each))) < REACH;
    this.#touch = { from: pointer(event), before: this.#target };
  }

  #moved(event) {
    if (!this.#touch || !this.#isActive) return;
    this.#touch.hasMoved ||= distance(pointer(event), this.#touch.from) > SLIP;
    if (this.#touch.hasMoved && this.#viewer.held) this.#aimAt(event);
  }

  #up(event) {
    if (this.#touch && !this.#touch.hasMoved && this.#isActive) this.#aimAt(event);
    this.#letGo();
  }

  #letGo() {
    this.#touch = null;
    this.#viewer.held = false;
  }

  #key(event) {
    if (!this.#isActive) return;
    const step = ARROWS[event.key];
    if (step) {
      const from = this.#target ? this.#middleOf(this.#target) : this.#home;
      this.#aim(this.#squareAt(from.map((at, way) => at + step[way] * this.#side)) ?? this.#target);
      if (this.#target) this.#viewer.follow(this.#middleOf(this.#target), true);
    } else if (event.key === "Enter") this.#go.click();
    else if (event.key === "Escape") this.#aim(null);
    else return;
    event.preventDefault();
  }

  #start() {
    this.#aim(this.#squareAt(this.#home));
    this.#frame.focus();
  }

  #aimAt(event) {
    this.#aim(this.#squareAt(this.#viewer.inPicture(event)));
  }

  #aim(square) {
    if (!square && this.#bar.contains(document.activeElement)) this.#frame.focus();
    this.#target = square;
    this.#draw();
  }

  async #confirm() {
    this.#go.ariaBusy = null; // a second move is no slip of the finger, since it needs a new square
    const square = this.#target;
    this.#aim(null);
    if (!(await this.#walk(square.join(""), this.#go))) this.#aim(square);
  }

  #draw() {
    const goal = this.#isActive && this.#target && this.#middleOf(this.#target);
    const isAway = Boolean(goal) && distance(goal, this.#home) > 1;
    this.#own.hidden = this.#begin.hidden = !this.#isActive;
    this.#goal.hidden = this.#way.hidden = this.#go.hidden = !isAway;
    this.#go.disabled = !isAway;
    find("map-tools").classList.toggle("moving", Boolean(goal));
    const words = isAway ? say("move_to", { square: this.#target.join("") }) : goal ? say("move_where") : "";
    if (words !== this.#question.textContent) this.#question.textContent = words;
    if (!this.#isActive) return;
    const from = this.#mark(this.#own, this.#home);
    if (!isAway) return;
    const to = this.#mark(this.#goal, goal);
    const turn = Math.atan2(to[1] - from[1], to[0] - from[0]);
    Object.assign(this.#way.style, { left: `${from[0]}px`, top: `${from[1]}px`, width: `${distance(from, to)}px`, rotate: `${turn}rad` });
  }

  #mark(element, point) {
    const [[left, top], [right]] = [point, [point[0] + this.#side, 0]].map((each) => this.#viewer.inFrame(each));
    Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${right - left + 6}px` });
    return [left, top];
  }
}
