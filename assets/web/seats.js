// The seats that this browser's tabs hold, kept so that a new tab can take up the seat of one that
// was closed. They are in IndexedDB, which unlike local storage is on the disk before any crash.

const keepMilliseconds = 24 * 60 * 60 * 1000;
const answerMilliseconds = 8000;

// A page on plain HTTP has no Web Locks. Instead each tab keeps open a database of this name, which
// cannot be deleted until the tab is gone, however it goes.
export const thisTab = `wingmates.tab ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
let lock;

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let database;
async function seats() {
  if (!database) {
    const opening = indexedDB.open("wingmates.seats");
    opening.onupgradeneeded = () => opening.result.createObjectStore("seats", { keyPath: "tab" });
    database = result(opening);
  }
  return (await database).transaction("seats", "readwrite").objectStore("seats");
}

const newestFirst = async () => (await result((await seats()).getAll())).sort((a, b) => b.at - a.at);

// Only the first who tries to delete a lock is told that it is held, so tabs also answer a roll call.
const rollCall = globalThis.BroadcastChannel && new BroadcastChannel("wingmates.tabs");
rollCall?.addEventListener("message", ({ data }) => {
  if (data.calling === thisTab) rollCall.postMessage({ here: thisTab });
});

function isGone(tab) {
  return new Promise((resolve) => {
    const deleting = indexedDB.deleteDatabase(tab);
    deleting.onsuccess = () => resolve(true);
    deleting.onblocked = () => resolve(false);
    rollCall?.addEventListener("message", ({ data }) => {
      if (data.here === tab) resolve(false);
    });
    rollCall?.postMessage({ calling: tab });
    setTimeout(() => resolve(false), answerMilliseconds); // it is asleep, but open
  });
}

// Of two tabs that want the same seat, only one finds it still there.
async function take(seat) {
  const store = await seats();
  const [count] = await Promise.all([result(store.count(seat.tab)), result(store.delete(seat.tab))]);
  return count > 0;
}

const sameRoom = (a, b) => (a || "main").toLowerCase() === (b || "main").toLowerCase();

async function recentSeats() {
  const recent = [];
  for (const seat of await newestFirst()) {
    if (Date.now() - seat.at < keepMilliseconds) {
      recent.push(seat);
    } else {
      indexedDB.deleteDatabase(seat.tab);
      await take(seat);
    }
  }
  return recent.filter((seat) => seat.path === location.pathname);
}

// Returns the token for a visit, or "" for a newcomer. It is never that of a tab which is still open.
// Best is one that was brought from another host's page, then this tab's own from before a reload,
// then one with the same nickname, and then any in the same room. Who has come to watch takes up no pilot's seat.
export async function claimSeat(visit, formerTab) {
  lock = await result(indexedDB.open(thisTab));
  addEventListener("pagehide", () => lock.close());

  const known = (await recentSeats()).filter((seat) => seat.token);
  const brought = (seat) => seat.token === visit.token;
  if (visit.token && !known.some(brought)) return visit.token;

  const fit = (seat) => [seat.nick === visit.nick, seat.tab === formerTab, brought(seat)].lastIndexOf(true);
  const candidates = known.filter((seat) => brought(seat) || (sameRoom(seat.room, visit.room) && (seat.watch || !visit.watch)));
  for (const seat of candidates.sort((a, b) => fit(b) - fit(a))) {
    if ((await isGone(seat.tab)) && (await take(seat))) return seat.token;
  }
  return "";
}

export async function keepSeat(visit) {
  (await seats()).put({ ...visit, tab: thisTab, path: location.pathname, at: Date.now() });
}

export async function lastPassword() {
  return (await recentSeats()).find((seat) => seat.password)?.password ?? "";
}
