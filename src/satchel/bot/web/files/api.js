// Requests to Satchel. A failure has words for him, and a `status` that is 0 when there was no answer.

import { say } from "./parts.js";

const PATIENCE = 15_000;
const UPLOAD_PATIENCE = 300_000;

export const trouble = new EventTarget(); // says "signedout" and "unanswered"

const failure = (words, status) => Object.assign(new Error(words), { status });

async function request(path, options = {}, patience = PATIENCE) {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(patience) }).catch(() => null);
  const answer = response?.status === 204 ? {} : await response?.json().catch(() => null);
  if (answer && response.ok) return answer;
  // An answer may be cut off, or come from a proxy with nobody behind it.
  if (!answer && (!response || response.ok || response.status > 501)) {
    trouble.dispatchEvent(new Event("unanswered"));
    throw failure(say("app_no_connection"), 0);
  }
  if (response.status === 401) trouble.dispatchEvent(new Event("signedout"));
  throw failure(answer?.error ?? say(response.status === 413 ? "app_too_large" : "app_failed"), response.status);
}

export const get = (path) => request(path);

export const post = (path, body = {}) =>
  request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

export const upload = (name, bytes) =>
  request(`upload?name=${encodeURIComponent(name)}`, { method: "POST", body: bytes }, UPLOAD_PATIENCE);

// crypto.randomUUID needs https.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
