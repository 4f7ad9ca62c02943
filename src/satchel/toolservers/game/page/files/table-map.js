// A picture that is dragged, pinched and wheeled within its frame.

const MAX_ZOOM = 8;
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export class Viewer {
  #frame;
  #picture;
  #wanted;
  #loads = 0;
  #fingers = new Map();
  #zoom = 1; // 1 shows the whole picture
  #x = 0; // from the frame's centre to the picture's
  #y = 0;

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
  async show(address, description) {
    if (address === this.#wanted) return;
    this.#wanted = address;
    // The server sends the map as it is by now, so the browser must not reuse what it once got for an address.
    const src = `${address}&${++this.#loads}`;
    const picture = Object.assign(new Image(), { src, alt: description, draggable: false });
    const loaded = await picture.decode().then(() => true, () => false);
    if (address !== this.#wanted) return;
    if (!loaded) {
      this.#wanted = null;
      throw new Error("The map did not load");
    }
    if (description !== this.#picture?.alt) this.#zoom = 1;
    this.#frame.replaceChildren((this.#picture = picture));
    this.#draw();
  }

  zoom(factor, around = { x: 0, y: 0 }) {
    const applied = clamp(this.#zoom * factor, 1, MAX_ZOOM) / this.#zoom;
    this.#zoom *= applied;
    this.#x = around.x + (this.#x - around.x) * applied;
    this.#y = around.y + (this.#y - around.y) * applied;
    this.#draw();
  }

  #drag(event) {
    if (!this.#fingers.has(event.pointerId)) return;
    const before = this.#grip();
    this.#fingers.set(event.pointerId, this.#place(event));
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
    this.#x = clamp(this.#x, -spareX, spareX);
    this.#y = clamp(this.#y, -spareY, spareY);
    this.#picture.style.transform = `translate(${this.#x - width / 2}px, ${this.#y - height / 2}px) scale(${scale})`;
    this.#frame.classList.toggle("zoomed", this.#zoom > 1);
  }
}
