// The static site's page. It has no server behind it: the game opens on its title menu, or joins by
// the code in the link's fragment.

import { askHowToEnter, byId, closeDoor, Excuse, followProgress, needWebAssembly, needWebGL, play, recall, remember, report, warmUp, warnOfCut, wasReloaded } from "./door.js";
import { bindKeys } from "./keys.js";
import { claimSeat, keepSeat, thisTab } from "./seats.js";
import { keepTimeWhenHidden } from "./timers.js";

const gzipFirstByte = 0x1f;

// This tab's game, by which a reload goes straight back to its seat.
const visitKey = `wingmates.site ${location.pathname}`;
const formerVisit = recall("sessionStorage", visitKey);
const ownAddress = location.href.replace(/[?#].*/, "");

// The program is stored packed, since few static hosts would pack it and many cannot be told that it
// is. Some notice by themselves, and then the browser has unpacked it already. It is compiled as it comes.
async function unpack(reply) {
  const start = reply.clone().body.getReader();
  const packed = (await start.read()).value?.[0] === gzipFirstByte;
  start.cancel().catch(() => {});
  if (packed && !globalThis.DecompressionStream) throw new Excuse("This browser is too old to unpack the game. Update it, or try another.");
  const code = packed ? reply.body.pipeThrough(new DecompressionStream("gzip")) : reply.body;
  return new Response(code, { headers: { "Content-Type": "application/wasm" } });
}

async function download() {
  needWebAssembly();
  const { program, size } = document.body.dataset;
  const reply = await fetch(program);
  if (!reply.ok) throw new Excuse(`The game could not be fetched (error ${reply.status}).`);
  needWebGL();
  warmUp();
  const progress = followProgress(reply.clone(), reply.headers.has("Content-Encoding") ? 0 : Number(size));
  const [module] = await Promise.all([WebAssembly.compileStreaming(unpack(reply)), progress, import("./wasm_exec.js")]);
  report("Ready.", 1);
  return module;
}

// Servers come only from this file. A link that could name them would choose who learns a guest's address.
async function readServices() {
  const reply = await fetch("site.json", { cache: "no-cache" });
  const named = await reply.json().catch(() => null);
  if (!reply.ok || !named) throw new Excuse("This site's site.json is missing, or is not JSON. Its owner can mend that.");
  const list = (entries) => [entries ?? []].flat().map(String);
  return { meetings: list(named.meeting_points), ice: list(named.ice_servers), site: String(named.site || ownAddress) };
}

async function ask() {
  const field = byId("nick");
  byId("form").hidden = byId("invitation").hidden = false;
  field.value = recall("localStorage", "wingmates.nick") ?? "";
  field.addEventListener("input", () => warnOfCut(field));
  field.focus();
  const watch = await askHowToEnter();
  byId("form").hidden = true;
  return { nick: field.value, watch };
}

// The game reads the code, however it is written. A nickname of "" is the one in its settings.
async function chooseGame() {
  if (location.hash.length > 1) return { code: location.hash, ...(await ask()), password: "" };
  if (wasReloaded() && formerVisit?.code) return { ...formerVisit, nick: "" };
  return { code: "", nick: "", password: "" };
}

async function settle({ code, nick, password, watch }) {
  // A stream or a screenshot must not give the code away.
  try {
    history.replaceState(null, "", location.href.replace(/#.*/, ""));
  } catch {}

  const visit = { code, nick, password, watch, token: "" };
  const asSeat = () => ({ ...visit, room: visit.code.replace(/^#(code=)?/, "") || "none" });
  const keep = (field, value) => {
    visit[field] = value;
    if (field === "nick") remember("localStorage", "wingmates.nick", value);
    remember("sessionStorage", visitKey, { ...visit, tab: thisTab });
    keepSeat({ ...asSeat(), token: visit.code && visit.token }).catch(() => {});
  };
  // Where a browser has no IndexedDB, only a reload finds its seat.
  const ownToken = formerVisit?.code === code ? formerVisit.token : "";
  visit.token = await claimSeat(asSeat(), formerVisit?.tab).catch(() => ownToken);
  if (nick) keep("nick", nick);
  return { ...visit, link: code, room: new URLSearchParams(location.search).get("room") ?? "", keep };
}

const askToStay = (event) => event.preventDefault();

function guard(on) {
  if (on) addEventListener("beforeunload", askToStay);
  else removeEventListener("beforeunload", askToStay);
}

function stayAwake() {
  try {
    keepTimeWhenHidden();
  } catch (error) {
    console.warn("No worker: a game that this tab hosts will stall while it is hidden.", error);
  }
  // Browsers do not put a tab to sleep while it holds a lock.
  navigator.locks?.request(thisTab, () => new Promise(() => {})).catch(() => {});
}

function finish(message, offer) {
  guard(false);
  remember("sessionStorage", visitKey, null);
  closeDoor(message, offer, () => location.reload());
}

try {
  const [module, services, visit] = await Promise.all([download(), readServices(), chooseGame().then(settle)]);
  stayAwake();
  // A tool may have put a trace function there already.
  globalThis.wingmates = { ...globalThis.wingmates, ...visit, ...services, static: true, bindKeys, guard };
  await play(module);
  finish("You have left the game.", "Play again");
} catch (error) {
  console.error(error);
  finish(error instanceof Excuse ? error.message : "The game could not be loaded. Check your connection.", "Try again");
}
