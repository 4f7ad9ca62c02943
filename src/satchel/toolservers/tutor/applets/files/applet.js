// The page around an applet. It alone talks to Satchel, and takes only a score and a height from the frame.

const START_MS = 15000;
const ASK_MS = 15000;
const POLL_MS = 1000;
const [LOWEST, HIGHEST] = [120, 1200];

const stage = document.getElementById("stage");
let known = {}; // what Satchel said last
let toReplace = null; // the applet for which he has asked for another
let retry, timer, port;
let asks = 0;

function show(state) {
  document.body.dataset.state = state;
  for (const part of document.querySelectorAll("[data-in]")) part.hidden = !part.dataset.in.split(" ").includes(state);
  if (!known.remakes) document.getElementById("another").hidden = true;
}

function stop(state) {
  clearTimeout(timer);
  port?.close();
  stage.replaceChildren();
  show(state);
}

async function ask(path, method = "POST") {
  const mine = ++asks;
  const answer = await fetch(path, { method, signal: AbortSignal.timeout(ASK_MS) })
    .then((reply) => (reply.status === 404 ? { state: "aside" } : reply.ok ? reply.json() : null))
    .catch(() => null);
  if (mine !== asks) return; // he has pressed something since
  if (!answer) {
    retry = () => press(path, method);
    return stop("offline");
  }
  known = answer;
  if (known.state === "making") {
    stop("making");
    timer = setTimeout(ask, POLL_MS, "state", "GET");
  } else if (known.state !== "open") stop(known.state);
  else if (known.applet === toReplace) stop("unmade");
  else run(known.applet);
}

function press(path, method) {
  stop("loading");
  ask(path, method);
}

function run(applet) {
  stop("open");
  const frame = document.createElement("iframe");
  const channel = new MessageChannel();
  frame.sandbox = "allow-scripts";
  frame.title = document.title;
  frame.src = "../frame";
  frame.onload = () => {
    frame.onload = () => stop("broken"); // it has tried to go somewhere else
    frame.contentWindow.postMessage(applet, "*", [channel.port2]);
  };
  port = channel.port1;
  port.onmessage = ({ data }) => {
    if (data === "shown") clearTimeout(timer);
    else if (data === "broken") stop("broken");
    else if (data?.height) frame.style.height = `${Math.min(Math.max(data.height, LOWEST), HIGHEST)}px`;
    else if (data?.score >= 0 && data.score <= 1) press(`score?percent=${Math.round(100 * data.score)}`);
  };
  timer = setTimeout(stop, START_MS, "broken");
  stage.append(frame);
}

document.getElementById("retry").onclick = () => retry();
document.getElementById("skip").onclick = () => press("skip");
document.getElementById("another").onclick = () => {
  toReplace = known.applet;
  press("another");
};
ask("state", "GET");
