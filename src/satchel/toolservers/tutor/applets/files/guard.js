// Runs in the frame before the applet does. It reports faults and the score, and shuts what the headers leave open.

const LOOK_MS = 250;
const LOOKS = 10; // so often it may be blank at its start

// A frame within the frame would have WebRTC back, and a link can open a connection. So neither may be made.
// The applet can replace any built-in later, which is why these are taken now.
const { apply } = Reflect;
const finder = (pattern) => RegExp.prototype.exec.bind(pattern);
const badMarkup = finder(/<([^\s<>]*:)?(i?frame|object|embed|link|!entity)[\s/>]|srcdoc/i);
const badName = finder(/(^|:)(i?frame|object|embed|link)$/i);
const badSink = finder(/write|srcdoc|Location/);
const allowed = (text, isBad) => {
  if (isBad) throw new TypeError("Not available in an applet");
  return text;
};
const createHTML = (text, _, sink) => allowed(text, badMarkup(text) || badSink(sink));
const createScript = (text, _, sink) => allowed(text, badSink(sink));
window.trustedTypes?.createPolicy("default", { createHTML, createScript });
for (const [owner, method, place] of [
  [Document, "createElement", 0],
  [Document, "createElementNS", 1],
  [DOMImplementation, "createDocument", 1],
]) {
  const original = owner.prototype[method];
  owner.prototype[method] = function (first, second) {
    const name = `${place ? second : first}`;
    return apply(original, this, allowed(place ? [first, name] : [name], badName(name)));
  };
}
for (const name of Object.getOwnPropertyNames(window)) {
  if (/^(webkit)?RTC|^XSLT|^customElements$|^CustomElementRegistry$/.test(name)) delete window[name];
}

function start({ data: applet, ports: [port], source }) {
  if (source !== parent || parent === window || !port) return;
  removeEventListener("message", start);
  const tell = port.postMessage.bind(port);
  const fail = () => tell("broken");
  let isTouched = false;
  let isOver = false;
  // A harmless notice of the browser's is the only error that comes with no line.
  addEventListener("error", (event) => event.lineno !== 0 && fail());
  addEventListener("unhandledrejection", fail);
  // Code that was not run is a fault, even if the applet catches the error.
  addEventListener("securitypolicyviolation", (event) => event.effectiveDirective.startsWith("script-src") && fail());
  for (const kind of ["pointerdown", "keydown", "click"]) {
    addEventListener(kind, (event) => (isTouched ||= event.isTrusted), true);
  }
  window.satchel = {
    done(score) {
      if (isOver) return;
      isOver = true;
      const isScore = ["number", "boolean"].includes(typeof score) && score >= 0 && score <= 1;
      tell(isScore && isTouched ? { score: Number(score) } : "broken"); // before he has touched it, it is not his
    },
  };
  const fit = () => {
    bringIntoView();
    tell({ width: neededWidth(), height: neededHeight() }); // the width only once, or 100% and a padding would never fit
    setInterval(() => tell({ height: neededHeight() }), LOOK_MS);
    tell("shown");
  };
  const look = (left) => {
    if (!isBlank()) fit();
    else if (left) setTimeout(look, LOOK_MS, left - 1);
    else fail();
  };
  setTimeout(look, LOOK_MS, LOOKS);
  mount(applet);
}

addEventListener("message", start);
