// The service worker's part in notifications. A browser cancels a subscription whose pushes show nothing.

function show(push) {
  const options = { body: push.data?.json().body, icon: "icon-192.png", tag: "satchel", renotify: true };
  return registration.showNotification("Satchel", options);
}

async function openChat() {
  const chat = `${registration.scope}#chat`;
  const page = (await clients.matchAll({ type: "window" })).find((each) => each.frameType !== "nested");
  if (!page) return clients.openWindow(chat);
  await page.focus();
  await page.navigate(chat);
}

addEventListener("push", (event) => event.waitUntil(show(event)));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openChat());
});
