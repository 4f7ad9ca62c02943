// The page around an applet. It alone talks to Satchel, and takes only a score and a size from the frame.

const START_MS = 15000;
const ASK_MS = 15000;
const POLL_MS = 1000;
const DOUBLE_TAP_MS = 700;
const [LOWEST, HIGHEST, WIDEST] = [120, 3000, 900];

const [stage, retry, another, skip, result, explanation] = ["stage", "retry", "another", "skip", "result", "explanation"].map(
  (id) => document.getElementById(id),
);
const broken = new Set(); // the applets that have failed here
let known = {}; // what Satchel said last
let running = null; // the applet in the frame
let toReplace = null; // the newest applet when he asked for another
let startTimer, pollTimer, tapTimer, port;
let asks = 0;

function show(state, note) {
  if (document.body.dataset.state !== state) restButtons();
  document.body.dataset.state = state;
  for (const part of document.querySelectorAll("[data-in]")) {
    part.hidden = !part.dataset.in.split(" ").some((name) => name === state || name === note);
  }
  another.hidden ||= !known.remakes;
  another.disabled = note === "making";
}

// The second half of a double tap must not press what has just come under his finger.
function restButtons() {
  const nav = document.querySelector("nav");
  nav.style.pointerEvents = "none";
  clearTimeout(tapTimer);
  tapTimer = setTimeout(() => (nav.style.pointerEvents = ""), DOUBLE_TAP_MS);
}

function stop() {
  clearTimeout(startTimer);
  port?.close();
  stage.replaceChildren();
  running = null;
}

// The newest applet that has not failed runs, and goes on running while another is made.
function showExercise() {
  const applet = known.applets.find((each) => !broken.has(each));
  const isNew = applet === known.applets[0] && applet !== toReplace;
  if (applet !== running) stop();
  if (applet && !running) run(applet);
  show(applet ? "open" : "broken", known.state === "making" ? "making" : toReplace && (isNew ? "made" : "unmade"));
}

async function ask(path, method = "POST") {
  const mine = ++asks;
  clearTimeout(pollTimer);
  const answer = await fetch(path, { method, signal: AbortSignal.timeout(ASK_MS) })
    .then((reply) => (reply.status === 404 ? { state: "aside" } : reply.ok ? reply.json() : null))
    .catch(() => null);
  if (mine !== asks) return; // he has pressed something since
  if (!answer && !running) {
    retry.onclick = () => press(path, method);
    return show("offline");
  }
  known = answer ?? known; // a gap in the network takes no running applet away
  if (known.state === "making") pollTimer = setTimeout(ask, POLL_MS, "state", "GET");
  if (known.applets) return showExercise();
  stop();
  result.textContent = known.result;
  explanation.textContent = known.explanation;
  show(known.state);
}

function press(path, method) {
  stop();
  show("loading");
  ask(path, method);
}

function run(applet) {
  const frame = document.createElement("iframe");
  const channel = new MessageChannel();
  const fail = () => {
    broken.add(applet);
    showExercise();
  };
  let scale = 1;
  frame.sandbox = "allow-scripts";
  frame.title = document.title;
  frame.src = "../frame";
  frame.onload = () => {
    frame.onload = fail; // it has tried to go somewhere else
    frame.contentWindow.postMessage(applet, "*", [channel.port2]);
  };
  // One that is too wide is shrunk from outside, where its own coordinates stay true.
  const resize = ({ width, height }) => {
    if (width > stage.clientWidth) scale = stage.clientWidth / Math.min(width, WIDEST);
    Object.assign(frame.style, { width: `${100 / scale}%`, height: `${100 / scale}%`, transform: `scale(${scale})` });
    stage.style.height = `${Math.min(Math.max(height * scale, LOWEST), HIGHEST)}px`;
  };
  port = channel.port1;
  port.onmessage = ({ data }) => {
    if (data === "shown") clearTimeout(startTimer);
    else if (data === "broken") fail();
    else if (data?.height) resize(data);
    else if (data?.score >= 0 && data.score <= 1) press(`score?percent=${Math.round(100 * data.score)}`);
  };
  running = applet;
  startTimer = setTimeout(fail, START_MS);
  restButtons();
  stage.append(frame);
}

skip.onclick = () => press("skip");
another.onclick = () => {
  toReplace = known.applets[0];
  known.state = "making";
  showExercise();
  ask("another");
};
ask("state", "GET");
