// The page in front of the game. It downloads the program while the player fills in the form, and
// hands the answers over in globalThis.wingmates.

import { askHowToEnter, byId, closeDoor, Excuse, followProgress, needWebAssembly, needWebGL, play, recall, remember, report, warmUp, warnOfCut, wasReloaded } from "./door.js";
import { bindKeys } from "./keys.js";
import { claimSeat, keepSeat, lastPassword, thisTab } from "./seats.js";

const retryMilliseconds = 1000;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// This tab's answers, by which a reload goes straight back to its seat.
const visitKey = `wingmates.visit ${location.pathname}`;
const formerVisit = recall("sessionStorage", visitKey);
const linkedRoom = () => new URLSearchParams(location.search).get("room") ?? "";

// The server answers 503, and says why, while it builds the program.
async function fetchWhenBuilt(file) {
  for (;;) {
    const reply = await fetch(file);
    if (reply.ok) return reply;
    const ours = reply.headers.get("Content-Type")?.startsWith("text/plain");
    const reason = ours ? await reply.text() : `The game's server cannot be reached (error ${reply.status}).`;
    if (!ours || reply.status !== 503) throw new Excuse(reason);
    report(reason);
    await pause(retryMilliseconds);
  }
}

async function download() {
  needWebAssembly();
  const reply = await fetchWhenBuilt("wingmates.wasm");
  needWebGL();
  warmUp();
  // The browser keeps the machine code, too, only if it compiles from the response itself.
  const progress = followProgress(reply.clone(), Number(reply.headers.get("Wingmates-Size")));
  const [module] = await Promise.all([WebAssembly.compileStreaming(reply), progress, import("./wasm_exec.js")]);
  report("Ready.", 1);
  return module;
}

// What players typed reaches the page only as textContent, never as markup.
async function describeServer() {
  const status = await (await fetch("status?" + new URLSearchParams({ room: linkedRoom() }))).json();
  const rooms = status.rooms.filter((room) => !linkedRoom() || room.name.toLowerCase() === linkedRoom().toLowerCase());
  const pilots = rooms.flatMap((room) => room.players).length;
  byId("server").textContent = status.name === document.title ? "" : status.name;
  byId("description").textContent = status.description;
  byId("pilots").textContent = ["Nobody is here yet.", "One pilot is here."][pilots] ?? `${pilots} pilots are here.`;
  const watchers = rooms.reduce((sum, room) => sum + room.watchers, 0);
  if (watchers) byId("pilots").textContent += watchers === 1 ? " One more is watching." : ` ${watchers} more are watching.`;
  byId("password-row").hidden = !status.password;
  byId("password").required = status.password;
  byId("room-row").hidden &&= !status.dedicated;
  byId("rooms").replaceChildren(...status.rooms.map((room) => new Option(`${room.players.length} here`, room.name)));
}

// A field that has the focus may be about to be typed in.
function offerPassword(password) {
  if (document.activeElement !== byId("password")) byId("password").value ||= password;
}

async function ask() {
  byId("nick").value ||= recall("localStorage", "wingmates.nick") ?? "";
  byId("room").value = linkedRoom();
  byId("room-row").hidden = !linkedRoom();
  for (const field of [byId("nick"), byId("room")]) {
    field.addEventListener("input", () => warnOfCut(field));
    warnOfCut(field);
  }
  lastPassword().then(offerPassword, () => {});
  const watch = await askHowToEnter();
  return { nick: byId("nick").value, password: byId("password").value, room: byId("room").value.trim(), watch };
}

// A player who follows the game to a new host brings their seat's token in the fragment, which
// browsers send to no server.
function answersAlreadyGiven() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (fragment.has("token")) {
    return { nick: fragment.get("nick") ?? "", password: "", room: linkedRoom(), token: fragment.get("token"), watch: fragment.get("watch") ?? "" };
  }
  if (!wasReloaded() || formerVisit?.room !== linkedRoom()) return null;
  return { nick: formerVisit.nick, password: formerVisit.password, room: formerVisit.room, watch: formerVisit.watch };
}

// The address bar becomes the invitation to this room: with its name, and without the token.
async function settle(visit) {
  const link = new URL(location.pathname, location.origin);
  if (visit.room) link.searchParams.set("room", visit.room);
  history.replaceState(null, "", link);
  byId("form").hidden = true;

  const keep = (field, value) => {
    visit[field] = value;
    if (field === "nick") remember("localStorage", "wingmates.nick", value);
    remember("sessionStorage", visitKey, { ...visit, tab: thisTab });
    keepSeat(visit).catch(() => {});
  };
  // Where a browser has no IndexedDB, only a reload finds its seat.
  const ownToken = formerVisit?.room === visit.room ? formerVisit.token : "";
  visit.token = await claimSeat(visit, formerVisit?.tab).catch(() => visit.token ?? ownToken);
  keep("nick", visit.nick);
  // A tool may have put a trace function there already.
  globalThis.wingmates = { ...globalThis.wingmates, ...visit, link: link.href, keep, bindKeys, follow: (to) => follow(to, visit) };
}

// Back leads to this page's form. If it joined at once, it would only be sent forward again.
function follow(link, visit) {
  remember("sessionStorage", visitKey, null);
  location.assign(visit.watch ? `${link}&watch=1` : link);
}

// Reloading while the server is out of reach would trade this page for the browser's error page.
async function reloadIfServed() {
  const reply = await fetch("status").catch(() => null);
  if (reply?.ok) location.reload();
  else byId("message").textContent = "The game's server cannot be reached. Check your connection, and that the host is still there.";
}

function finish(message, offer) {
  remember("sessionStorage", visitKey, null);
  closeDoor(message, offer, reloadIfServed);
}

try {
  // The form works without the server's description, and the download reports a server that is gone.
  describeServer().catch(() => (byId("password-row").hidden = false));
  const answered = Promise.resolve(answersAlreadyGiven() ?? ask()).then(settle);
  const [module] = await Promise.all([download(), answered]);
  await play(module);
  finish("You have left the game.", "Play again");
} catch (error) {
  console.error(error);
  finish(error instanceof Excuse ? error.message : "The game could not be loaded. Is the host still there?", "Try again");
}
