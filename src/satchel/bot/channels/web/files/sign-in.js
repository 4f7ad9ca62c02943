// The way in: a tap on a one-time link. An installed app has no address bar, so the link can be pasted too.

import { post } from "./api.js";
import { find, say } from "./parts.js";

const secretIn = (link) => /(?:^|#)([\w-]{20,})$/.exec(link.trim())?.[1];
let secret;

// It leaves the address at once, and so the browser's history.
export function takeSecret() {
  const found = secretIn(location.hash);
  if (!found) return;
  secret = found;
  history.replaceState(null, "", location.pathname);
}

export const holdsSecret = () => Boolean(secret);
export const forgetSecret = () => (secret = null);

export function showSignIn() {
  find("sign-in-title").textContent = say(secret ? "app_welcome" : "app_signed_out");
  find("sign-in-words").textContent = say(secret ? "app_welcome_more" : "app_signed_out_more");
  find("link").hidden = Boolean(secret);
}

export function onSignIn(done) {
  find("sign-in-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const given = secret ?? secretIn(find("link").value);
    find("sign-in-problem").textContent = given ? "" : say("app_no_link");
    if (!given) return;
    find("enter").disabled = true;
    try {
      await post("sign-in", { secret: given });
      find("link").value = "";
      done();
    } catch (error) {
      if (error.status && error.status !== 429) forgetSecret();
      showSignIn();
      find("sign-in-problem").textContent = error.message;
    }
    find("enter").disabled = false;
  });
}
