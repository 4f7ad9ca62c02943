// What he can send besides words: a photo or a file, which waits for a caption, and his location.

import { notify } from "./notice.js";
import { button, el, find, icon, say } from "./parts.js";

const LONGEST_SIDE = 1600; // what Satchel keeps of a photo
const ICONS = {
  camera: "M4 9a2 2 0 0 1 2-2h2l1.5-2.5h5L16 7h2a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2zM12 9.5a3.2 3.2 0 1 0 .01 0",
  photo: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM4 16l5-5 8 9M14 16l2.5-2.5L20 17M15.5 8.5h.01",
  file: "M14 3H7a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8zM14 3v5h5",
  location: "M12 21c-4-3.5-7-7-7-11a7 7 0 0 1 14 0c0 4-3 7.5-7 11zM12 7.5a2.5 2.5 0 1 0 .01 0",
  remove: "M6 6l12 12M18 6 6 18",
};

// Drawing it anew also leaves out what the camera has noted, such as the place.
async function scaledDown(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = el("canvas", { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
  return new File([jpeg], "photo.jpg", { type: jpeg.type });
}

export class Attachments {
  limits = {};
  chosen = null; // { kind, attached }
  #send;
  #changed;

  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
    const tile = (name, act) => button(`.pick-${name}`, act, icon(ICONS[name]), say(`app_${name}`));
    find("extras").append(
      tile("camera", () => this.#pick("photo", { accept: "image/*", capture: "environment" })),
      tile("photo", () => this.#pick("photo", { accept: "image/*" })),
      tile("file", () => this.#pick("file", {})),
      tile("location", () => this.#locate()),
    );
    document.addEventListener("click", ({ target }) => this.#offer(Boolean(target.closest("#more")) && find("extras").hidden));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#offer(false));
    find("words").addEventListener("paste", (event) => this.#takeFrom(event, event.clipboardData));
    find("chat").addEventListener("drop", (event) => this.#takeFrom(event, event.dataTransfer));
    find("chat").addEventListener("dragover", (event) => event.preventDefault());
  }

  clear() {
    this.chosen = null;
    find("attached").hidden = true;
    URL.revokeObjectURL(find("attached").querySelector("img")?.src);
    this.#changed();
  }

  #offer(open) {
    if (!open && find("extras").contains(document.activeElement)) find("more").focus();
    find("extras").hidden = !open;
    find("more").ariaExpanded = open;
    if (open) find("extras").firstChild.focus();
  }

  #pick(kind, attributes) {
    this.picker = el("input", { type: "file", ...attributes }); // held, or Safari drops it while the camera is open
    this.picker.addEventListener("change", ({ target }) => target.files[0] && this.#take(kind, target.files[0]));
    this.picker.click();
  }

  // A copied table brings a picture of itself, and its text is what he means.
  #takeFrom(event, { files: [file], types }) {
    if (!file || (event.type === "paste" && types.includes("text/plain"))) return;
    event.preventDefault();
    this.#take(file.type.startsWith("image/") ? "photo" : "file", file);
  }

  async #take(kind, picked) {
    const file = kind === "photo" ? await scaledDown(picked).catch(() => null) : picked;
    if (!file) return notify(say("app_no_picture"));
    if (file.size > this.limits.file) return notify(say("app_file_too_large", { most: Math.floor(this.limits.file / 1e6) }));
    const bytes = await file.arrayBuffer().catch(() => null); // a copy, which outlasts the file
    if (!bytes?.byteLength) return notify(say("app_empty_file"));
    this.clear();
    this.chosen = { kind, attached: { name: file.name, type: kind === "photo" ? file.type : "application/octet-stream", bytes } };
    find("attached").replaceChildren(
      kind === "photo" ? el("img", { src: URL.createObjectURL(file), alt: "" }) : icon(ICONS.file),
      el("div", el("b", kind === "photo" ? say("app_photo") : file.name), el("small", say("app_add_words"))),
      button(".round", () => this.clear(), { "aria-label": say("app_discard") }, icon(ICONS.remove)),
    );
    find("attached").hidden = false;
    this.#changed();
  }

  #locate() {
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => this.#send({ location: { latitude, longitude } }),
      (error) => notify(say(error.code === error.PERMISSION_DENIED ? "app_location_refused" : "app_no_location")),
      { enableHighAccuracy: true, timeout: 15_000, maximumAge: 30_000 },
    );
  }
}
