// A picture that is dragged, pinched and wheeled within its frame. Zoomed in, it follows a hero and names the squares.

import { el } from "./table-parts.js";

const MAX_ZOOM = 8;
const RULER = 22; // pixels across; a name needs nearly as many
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

// Its frame hears "drawn" whenever the picture has moved.
export class Viewer {
  held = false; // one finger does not move it, as while he drags his token
  #frame;
  #picture;
  #wanted;
  #loads = 0;
  #fingers = new Map();
  #zoom = 1; // 1 shows the whole picture
  #x = 0; // from the frame's centre to the picture's
  #y = 0;
  #placed = { left: 0, top: 0, scale: 1 }; // the picture in the frame
  #rulers = { columns: el(".ruler.columns"), rows: el(".ruler.rows") };
  #names = { columns: [], rows: [] }; // each with its place in the picture
  #spot; // in the picture: what to keep in view
  #following = true; // until he moves the picture himself

  constructor(frame) {
    this.#frame = frame;
    frame.addEventListener("pointerdown", (event) => {
      frame.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, this.#place(event));
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    for (const name of ["pointerup", "pointercancel"]) {
      frame.addEventListener(name, (event) => this.#fingers.delete(event.pointerId));
    }
    frame.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / (event.deltaMode ? 12 : 400)), this.#place(event));
    }, { passive: false });
    frame.addEventListener("dblclick", (event) => this.zoom(this.#zoom > 1 ? 0 : 2.5, this.#place(event)));
    new ResizeObserver(() => this.#draw()).observe(frame);
  }

  // The old picture stays until the new one is ready, so that a move neither flickers nor resets the view.
  // Returns whether this is the one that is shown now.
  async show(address, description, { columns = [], rows = [] } = {}) {
    if (address === this.#wanted) return Boolean(this.#picture?.src.includes(address));
    this.#wanted = address;
    // The server sends the map as it is by now, so the browser must not reuse what it once got for an address.
    const src = `${address}&${++this.#loads}`;
    const picture = Object.assign(new Image(), { src, alt: description, draggable: false });
    const loaded = await picture.decode().then(() => true, () => false);
    if (address !== this.#wanted) return false;
    if (!loaded) {
      this.#wanted = null;
      throw new Error("The map did not load");
    }
    if (description !== this.#picture?.alt) this.#zoom = 1;
    this.#names = { columns, rows };
    this.#frame.replaceChildren((this.#picture = picture), ...Object.values(this.#rulers));
    this.#draw();
    return true;
  }

  // Where he has dragged the picture to stays, until the spot moves or he asks for it.
  follow(spot, asked) {
    this.#following ||= asked || String(spot) !== String(this.#spot);
    this.#spot = spot;
    this.#draw();
  }

  // Without a point to zoom around, it closes in on the spot.
  zoom(factor, point) {
    const around = point ?? { x: 0, y: 0 };
    const applied = clamp(this.#zoom * factor, 1, MAX_ZOOM) / this.#zoom;
    this.#zoom *= applied;
    this.#following = this.#zoom === 1 || (this.#following && !point);
    this.#x = around.x + (this.#x - around.x) * applied;
    this.#y = around.y + (this.#y - around.y) * applied;
    this.#draw();
  }

  get fingers() {
    return this.#fingers.size;
  }

  get address() {
    return this.#picture?.getAttribute("src") ?? "";
  }

  // From a point of the picture to one of the frame, and back from a pointer's event.
  inFrame([x, y]) {
    const { left, top, scale } = this.#placed;
    return [left + x * scale, top + y * scale];
  }

  inPicture({ clientX, clientY }) {
    const { left, top, scale } = this.#placed;
    const box = this.#frame.getBoundingClientRect();
    return [(clientX - box.left - left) / scale, (clientY - box.top - top) / scale];
  }

  #drag(event) {
    if (!this.#fingers.has(event.pointerId)) return;
    const before = this.#grip();
    this.#fingers.set(event.pointerId, this.#place(event));
    if (this.held && this.fingers === 1) return;
    const after = this.#grip();
    this.#x += after.x - before.x;
    this.#y += after.y - before.y;
    this.zoom(before.span ? after.span / before.span : 1, after);
  }

  #grip() {
    const [a, b = a] = this.#fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  #place({ clientX, clientY }) {
    const box = this.#frame.getBoundingClientRect();
    return { x: clientX - box.left - box.width / 2, y: clientY - box.top - box.height / 2 };
  }

  #draw() {
    const { clientWidth, clientHeight } = this.#frame;
    if (!this.#picture || !clientWidth) return;
    const { naturalWidth: width, naturalHeight: height } = this.#picture;
    const scale = this.#zoom * Math.min(clientWidth / width, clientHeight / height);
    const spareX = Math.max(0, (width * scale - clientWidth) / 2);
    const spareY = Math.max(0, (height * scale - clientHeight) / 2);
    if (this.#following && this.#spot) {
      this.#x = (width / 2 - this.#spot[0]) * scale;
      this.#y = (height / 2 - this.#spot[1]) * scale;
    }
    this.#x = clamp(this.#x, -spareX, spareX);
    this.#y = clamp(this.#y, -spareY, spareY);
    this.#picture.style.transform = `translate(${this.#x - width / 2}px, ${this.#y - height / 2}px) scale(${scale})`;
    this.#frame.classList.toggle("zoomed", this.#zoom > 1);
    this.#placed = { left: (clientWidth - width * scale) / 2 + this.#x, top: (clientHeight - height * scale) / 2 + this.#y, scale };
    this.#rule("columns", "left");
    this.#rule("rows", "top");
    this.#frame.dispatchEvent(new Event("drawn"));
  }

  #rule(ruler, side) {
    const { [side]: start, scale } = this.#placed;
    const names = this.#names[ruler];
    const every = names.length > 1 ? Math.ceil((0.8 * RULER) / ((names[1][1] - names[0][1]) * scale)) : 1;
    const shown = names.filter(([, at], number) => number % every === 0 && start + at * scale > RULER);
    this.#rulers[ruler].replaceChildren(...shown.map(([name, at]) => {
      const label = el("span", name);
      label.style[side] = `${start + at * scale}px`;
      return label;
    }));
  }
}
