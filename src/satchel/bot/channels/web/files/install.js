// The page as an app: the service worker, its updates, and the place on the home screen.

import { find } from "./parts.js";

let registration;

// `isBusy()` says whether a reload would cost him something now.
export async function keepInstalled(isBusy) {
  const workers = navigator.serviceWorker; // there is none without https
  if (!workers) return;
  let controlled = Boolean(workers.controller);
  const reload = () => (isBusy() ? setTimeout(reload, 1000) : location.reload());
  workers.addEventListener("controllerchange", () => {
    if (controlled) reload();
    controlled = true;
  });
  registration = await workers.register("service-worker.js").catch(() => null); // the page works without
}

export const lookForUpdate = () => registration?.update().catch(() => {}); // the next connection looks again

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  const show = (offered) => {
    find("install-now").hidden = !offered;
    find("install-how").hidden = offered;
  };
  show(true);
  find("install-now").onclick = () => offer.prompt().finally(() => show(false));
});
