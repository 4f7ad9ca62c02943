// The line to the server. It mends itself, and rests while nobody looks.

const SILENCE_MS = 25_000; // the server speaks at least every ten seconds
const RETRY_MS = 2_000;
const FULL_RETRY_MS = 15_000;

// `onState` is told "live", "offline", "full" or "gone".
export function follow(onBoard, onState) {
  let source, timer, gone;

  function rest() {
    source?.close();
    clearTimeout(timer);
  }

  function end() {
    gone = true;
    rest();
    onState("gone");
  }

  function retry(state, after) {
    rest();
    onState(state);
    timer = setTimeout(connect, after);
  }

  function heard() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  async function lost() {
    if (gone) return;
    retry("offline", RETRY_MS);
    // An event source does not say why it failed. The link may have been renewed in the meantime.
    const reply = await fetch("./").catch(() => null);
    if (reply?.status === 404) {
      if ((await fetch("../up").catch(() => null))?.status === 204) end(); // and not a proxy's 404
    }
  }

  function connect() {
    rest();
    if (gone || document.hidden) return;
    source = new EventSource("events");
    source.addEventListener("board", (event) => {
      heard();
      onState("live");
      onBoard(JSON.parse(event.data));
    });
    source.addEventListener("beat", heard);
    source.addEventListener("full", () => retry("full", FULL_RETRY_MS));
    source.addEventListener("gone", end);
    source.addEventListener("error", lost);
    heard();
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lost);
  connect();
}
