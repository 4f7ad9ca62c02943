// What this device keeps: "unsent" holds his messages until Satchel has them, and "kept" what is shown offline.

const STORES = ["unsent", "kept"];

const opened = new Promise((resolve, reject) => {
  const request = indexedDB.open(`satchel ${location.pathname}`, 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function within(name, mode, act) {
  const transaction = (await opened).transaction(name, mode);
  const request = act(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

// A browser may refuse to store. Then there is nothing to read, and `write` answers false.
const change = (name, act) => within(name, "readwrite", act).then(() => true, () => false);

export const read = (name, key) => within(name, "readonly", (store) => store.get(key)).catch(() => undefined);
export const readAll = (name) => within(name, "readonly", (store) => store.getAll()).catch(() => []);
export const write = (name, key, value) => change(name, (store) => store.put(value, key));
export const erase = (name, key) => change(name, (store) => store.delete(key));
export const wipe = () => Promise.all(STORES.map((name) => change(name, (store) => store.clear())));
