// The page in front of the game. It downloads the program while the player fills in the form, and
// hands the answers over in globalThis.wingmates.

import { bindKeys } from "./keys.js";
import { claimSeat, keepSeat, lastPassword, thisTab } from "./seats.js";

const retryMilliseconds = 1000;
const byId = (id) => document.getElementById(id);
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// An error whose message was written for the player.
class Excuse extends Error {}

// Storage throws where a browser blocks it, and the game plays all the same.
function recall(storage, key) {
  try {
    return JSON.parse(globalThis[storage].getItem(key));
  } catch {
    return null;
  }
}

function remember(storage, key, value) {
  try {
    globalThis[storage].setItem(key, JSON.stringify(value));
  } catch {}
}

// This tab's answers, by which a reload goes straight back to its seat.
const visitKey = `wingmates.visit ${location.pathname}`;
const formerVisit = recall("sessionStorage", visitKey);
const linkedRoom = () => new URLSearchParams(location.search).get("room") ?? "";

// With a fraction the bar fills; without, it only shows that something is going on.
function report(message, fraction) {
  if (byId("progress").hidden) return; // the rest of a failed download must not hide the reason
  byId("message").textContent = message;
  if (fraction === undefined) byId("progress").removeAttribute("value");
  else byId("progress").value = fraction;
}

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
  if (!globalThis.WebAssembly) throw new Excuse("This browser has no WebAssembly. Try another, or leave its lockdown mode.");
  const reply = await fetchWhenBuilt("wingmates.wasm");
  // The browser keeps the machine code, too, only if it compiles from the response itself.
  const progress = followProgress(reply.clone());
  const [module] = await Promise.all([WebAssembly.compileStreaming(reply), progress, import("./wasm_exec.js")]);
  report("Ready.", 1);
  return module;
}

async function followProgress(reply) {
  const size = Number(reply.headers.get("Wingmates-Size"));
  const reader = reply.body.getReader();
  let received = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    received += chunk.value.length;
    if (size) report(`Loading the game… ${Math.floor((100 * received) / size)}%`, received / size);
  }
}

// What players typed reaches the page only as textContent, never as markup.
async function describeServer() {
  const status = await (await fetch("status")).json();
  const rooms = status.rooms.filter((room) => !linkedRoom() || room.name.toLowerCase() === linkedRoom().toLowerCase());
  const pilots = rooms.flatMap((room) => room.players).length;
  byId("server").textContent = status.name === document.title ? "" : status.name;
  byId("description").textContent = status.description;
  byId("pilots").textContent = ["Nobody is here yet.", "One pilot is here."][pilots] ?? `${pilots} pilots are here.`;
  byId("password-row").hidden = !status.password;
  byId("password").required = status.password;
  byId("room-row").hidden &&= !status.dedicated;
  byId("rooms").replaceChildren(...status.rooms.map((room) => new Option(`${room.players.length} here`, room.name)));
}

// A server keeps so many characters of a name, and twice as many code points.
function warnOfCut(field) {
  const limit = Number(field.dataset.limit);
  const whole = field.value.normalize().trim().replace(/\s+/g, " ");
  const characters = Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(whole), (part) => part.segment) : [...whole];
  const kept = characters.slice(0, limit);
  while ([...kept.join("")].length > 2 * limit) kept.pop();
  byId(`${field.id}-cut`).textContent = kept.length < characters.length ? `Too long: it will be cut to “${kept.join("").trim()}”` : "";
}

// A field that has the focus may be about to be typed in.
function offerPassword(password) {
  if (document.activeElement !== byId("password")) byId("password").value ||= password;
}

function ask() {
  byId("nick").value ||= recall("localStorage", "wingmates.nick") ?? "";
  byId("room").value = linkedRoom();
  byId("room-row").hidden = !linkedRoom();
  for (const field of [byId("nick"), byId("room")]) {
    field.addEventListener("input", () => warnOfCut(field));
    warnOfCut(field);
  }
  lastPassword().then(offerPassword, () => {});
  return new Promise((resolve) => {
    byId("form").addEventListener("submit", (event) => {
      event.preventDefault();
      resolve({ nick: byId("nick").value, password: byId("password").value, room: byId("room").value.trim() });
    });
  });
}

// A player who follows the game to a new host brings their seat's token in the fragment, which
// browsers send to no server.
function answersAlreadyGiven() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (fragment.has("token")) {
    return { nick: fragment.get("nick") ?? "", password: "", room: linkedRoom(), token: fragment.get("token") };
  }
  const reloaded = performance.getEntriesByType("navigation")[0]?.type !== "navigate" || document.wasDiscarded;
  if (!reloaded || formerVisit?.room !== linkedRoom()) return null;
  return { nick: formerVisit.nick, password: formerVisit.password, room: formerVisit.room };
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
  globalThis.wingmates = { ...globalThis.wingmates, ...visit, link: link.href, keep, bindKeys, follow };
}

// Back leads to this page's form. If it joined at once, it would only be sent forward again.
function follow(link) {
  remember("sessionStorage", visitKey, null);
  location.assign(link);
}

// Reloading while the server is out of reach would trade this page for the browser's error page.
async function reloadIfServed() {
  const reply = await fetch("status").catch(() => null);
  if (reply?.ok) location.reload();
  else byId("message").textContent = "The game's server cannot be reached. Check your connection, and that the host is still there.";
}

async function play(module) {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Excuse("This browser has no WebGL 2. Turn on its hardware acceleration, or try another.");
  }
  report("Starting…");
  const go = new Go();
  let exitCode = 0;
  go.exit = (code) => (exitCode = code);
  const running = go.run(await WebAssembly.instantiate(module, go.importObject));
  requestAnimationFrame(() => {
    byId("door").hidden = byId("again").hidden;
    document.querySelector("canvas")?.focus();
  });
  await running;
  if (exitCode !== 0) throw new Excuse("The game has stopped. The browser's console says why.");
}

function finish(message, offer) {
  remember("sessionStorage", visitKey, null);
  document.querySelector("canvas")?.remove();
  byId("form").hidden = byId("progress").hidden = true;
  byId("door").hidden = byId("again").hidden = false;
  byId("message").textContent = message;
  byId("message").className = "final";
  byId("again").textContent = offer;
  byId("again").onclick = reloadIfServed;
}

// A new host may have the old one's address, and then following it changes only the fragment.
addEventListener("hashchange", () => location.reload());
// A page that the browser has kept for Back has lost its link, and its hold on the seat.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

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
