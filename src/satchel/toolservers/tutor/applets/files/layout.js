// What an applet shows, and how much room it needs.

const SCREEN = 560; // px: what "the whole height" means to an applet
const MARGIN = 16;
const SHAPES = "path, rect, circle, ellipse, line, polyline, polygon, use";
const UNSEEN = /^(none|rgb\(255, 255, 255\)|rgba\(.*, 0\))$/;

// The frame follows the applet's height, so that height must not follow the frame's.
function fixScreenHeight() {
  const root = document.documentElement;
  const whole = { h: SCREEN, min: Math.min(innerWidth, SCREEN), max: Math.max(innerWidth, SCREEN) };
  const inPixels = (css) => css.replace(/(?<![\w.])([\d.]+)[dsl]?v(h|min|max)\b/g, (_, share, side) => `${(share * whole[side]) / 100}px`);
  for (const sheet of document.querySelectorAll("style")) sheet.textContent = inPixels(sheet.textContent);
  for (const each of document.querySelectorAll("[style]")) each.style.cssText = inPixels(each.style.cssText);
  root.style.setProperty("height", `${SCREEN}px`, "important");
  Object.defineProperty(root, "clientHeight", { value: SCREEN });
  window.innerHeight = SCREEN;
}

function isBlank() {
  return ![...document.querySelectorAll("body, body *")].some(paints);
}

function paints(element) {
  const style = getComputedStyle(element);
  const box = element.getBoundingClientRect();
  if (box.width + box.height < 4 || box.right < 0 || box.bottom < 0 || box.left > innerWidth) return false;
  if (style.visibility !== "visible" || element.checkVisibility?.({ opacityProperty: true }) === false) return false;
  if (element.matches(SHAPES)) return !UNSEEN.test(style.fill) || !UNSEEN.test(style.stroke);
  if (element.matches("canvas")) {
    const { width, height } = element;
    return element.toDataURL() !== Object.assign(document.createElement("canvas"), { width, height }).toDataURL();
  }
  const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  const isFilled = element !== document.body && box.height > 0 && !UNSEEN.test(style.backgroundColor);
  return element.matches("input, select, textarea") || isFilled || (hasText && !UNSEEN.test(style.color));
}

// Of an element and all that spills out of it, without what is parked far off the page.
function boxes(element) {
  const box = element.getBoundingClientRect();
  if (box.right < -SCREEN || box.bottom < -SCREEN) return [];
  // A wrapper as high as the screen would cut off what does not fit, such as the button below a drawing.
  if (box.height >= SCREEN - 2 * MARGIN && element.scrollHeight > element.clientHeight + 1 && element instanceof HTMLElement) {
    element.style.overflow = "visible";
  }
  const spills = getComputedStyle(element).overflow === "visible" ? [...element.children].flatMap(boxes) : [];
  return box.width && box.height ? [box, ...spills] : spills;
}

function edges() {
  const all = boxes(document.body);
  const furthest = (pick, side) => pick(0, ...all.map((box) => box[side]));
  return { top: furthest(Math.min, "top"), left: furthest(Math.min, "left"), right: furthest(Math.max, "right"), bottom: furthest(Math.max, "bottom") };
}

// What is centred and too high sticks out at the top, where nobody can scroll.
function bringIntoView() {
  const { top } = edges();
  if (top + scrollY < 0) document.documentElement.style.marginTop = `${MARGIN - top - scrollY}px`;
}

function neededWidth() {
  const { left, right } = edges();
  return right - left > innerWidth + 1 ? Math.ceil(right - left + MARGIN) : 0;
}

function neededHeight() {
  return Math.ceil(edges().bottom + scrollY + parseFloat(getComputedStyle(document.body).marginBottom));
}
