// Voice notes, in the format that the browser records in.

import { notify } from "./notice.js";
import { find, say } from "./parts.js";

const LONGEST = 300; // seconds

export class Recorder {
  isRecording = false;
  #send;

  constructor(send) {
    this.#send = send;
    find("record").addEventListener("click", () => this.isRecording || this.#record());
  }

  async #record() {
    this.isRecording = true;
    try {
      if (!navigator.mediaDevices) return notify(say("app_microphone_needs_https"));
      const recording = await this.#listen(await navigator.mediaDevices.getUserMedia({ audio: true }));
      if (!recording) return;
      if (!recording.size) return notify(say("app_nothing_heard"));
      const name = `voice.${/\/(\w+)/.exec(recording.type)?.[1] ?? "webm"}`;
      this.#send({ kind: "voice" }, { name, type: recording.type, bytes: await recording.arrayBuffer() });
    } catch (error) {
      notify(say(error.name === "NotAllowedError" ? "app_microphone_refused" : "app_no_microphone"));
    } finally {
      this.isRecording = false;
    }
  }

  // Only his tap sends it. At the limit it stops, and waits for him.
  async #listen(microphone) {
    const [recorder, pieces, began] = [new MediaRecorder(microphone), [], Date.now()];
    const stopped = new Promise((resolve) => (recorder.onstop = resolve));
    const stop = () => {
      clearInterval(ticking);
      recorder.stop();
      microphone.getTracks().forEach((track) => track.stop());
    };
    const tick = () => {
      const seconds = Math.floor((Date.now() - began) / 1000);
      find("elapsed").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      if (seconds < LONGEST) return;
      stop();
      notify(say("app_voice_full"));
    };
    const ticking = setInterval(tick, 250);
    recorder.ondataavailable = ({ data }) => pieces.push(data);
    recorder.start();
    tick();
    this.#showBar(true);
    const wanted = await new Promise((resolve) => {
      find("send-voice").onclick = () => resolve(true);
      find("discard-voice").onclick = () => resolve(false);
    });
    stop();
    this.#showBar(false);
    await stopped;
    return wanted && new Blob(pieces, { type: pieces[0]?.type });
  }

  #showBar(shown) {
    find("recording").hidden = !shown;
    find("writing").hidden = shown;
    find(shown ? "send-voice" : "record").focus();
  }
}
