// Voice notes. Browsers record in formats of their own, so a note is sent as WAV, which every listener reads.

import { notify } from "./notice.js";
import { find, say } from "./parts.js";

const RATE = 16_000;
const LONGEST = 300; // seconds, which make 9.6 MB

async function asWav(recording) {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await recording.arrayBuffer());
  const samples = Int16Array.from(sound.getChannelData(0), (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff);
  const size = samples.byteLength;
  const format = [Uint32Array.of(16), Uint16Array.of(1, 1), Uint32Array.of(RATE, 2 * RATE), Uint16Array.of(2, 16)]; // PCM, mono
  return new Blob(["RIFF", Uint32Array.of(36 + size), "WAVEfmt ", ...format, "data", Uint32Array.of(size), samples]).arrayBuffer();
}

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
      if (recording) this.#send({ kind: "voice" }, { name: "voice.wav", type: "audio/wav", bytes: await asWav(recording) });
    } catch (error) {
      const reasons = { NotAllowedError: "app_microphone_refused", EncodingError: "app_nothing_heard" };
      notify(say(reasons[error.name] ?? "app_no_microphone"));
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
    return wanted && new Blob(pieces);
  }

  #showBar(shown) {
    find("recording").hidden = !shown;
    find("writing").hidden = shown;
    find(shown ? "send-voice" : "record").focus();
  }
}
