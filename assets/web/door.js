// The door: what a player sees until the game has started, on a host's page and on the static site.

export const byId = (id) => document.getElementById(id);

// An error whose message was written for the player.
export class Excuse extends Error {}

// Storage throws where a browser blocks it, and the game plays all the same.
export function recall(storage, key) {
  try {
    return JSON.parse(globalThis[storage].getItem(key));
  } catch {
    return null;
  }
}

export function remember(storage, key, value) {
  try {
    globalThis[storage].setItem(key, JSON.stringify(value));
  } catch {}
}

export const wasReloaded = () => performance.getEntriesByType("navigation")[0]?.type !== "navigate" || document.wasDiscarded;

// With a fraction the bar fills; without, it only shows that something is going on.
export function report(message, fraction) {
  if (byId("progress").hidden) return; // the rest of a failed download must not hide the reason
  byId("message").textContent = message;
  if (fraction === undefined) byId("progress").removeAttribute("value");
  else byId("progress").value = fraction;
}

export function needWebAssembly() {
  if (!globalThis.WebAssembly) throw new Excuse("This browser has no WebAssembly. Try another, or leave its lockdown mode.");
}

// A browser's first context is slow to make, so ask while the download is under way.
export function needWebGL() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Excuse("This browser has no WebGL 2. Turn on its hardware acceleration, or try another.");
  }
}

// So are its first audio context and its first peer connection. Closed at once, they play and contact nothing.
export function warmUp() {
  for (const slowAtFirst of [globalThis.AudioContext, globalThis.RTCPeerConnection]) {
    try {
      new slowAtFirst().close();
    } catch {} // the game does without either
  }
}

export async function followProgress(reply, size) {
  const reader = reply.body.getReader();
  let received = 0;
  for (let chunk; !(chunk = await reader.read()).done; ) {
    received += chunk.value.length;
    if (size) report(`Loading the game… ${Math.floor((100 * received) / size)}%`, received / size);
  }
}

// A server keeps so many characters of a name, and twice as many code points.
export function warnOfCut(field) {
  const limit = Number(field.dataset.limit);
  const whole = field.value.normalize().trim().replace(/\s+/g, " ");
  const characters = Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(whole), (part) => part.segment) : [...whole];
  const kept = characters.slice(0, limit);
  while ([...kept.join("")].length > 2 * limit) kept.pop();
  byId(`${field.id}-cut`).textContent = kept.length < characters.length ? `Too long: it will be cut to “${kept.join("").trim()}”` : "";
}

const linkWatches = () => ["", "1"].includes(new URLSearchParams(location.search).get("watch"));

// Resolves to "1" once the player has chosen Watch, and to "" for Join. Return in a field takes the first
// button, so a link that watches puts Watch there. A sandboxed frame may submit no form, but has clicks.
export function askHowToEnter() {
  if (linkWatches()) byId("join").before(byId("watch"));
  return new Promise((resolve) => {
    for (const [id, watch] of [["join", ""], ["watch", "1"]]) {
      byId(id).addEventListener("click", (event) => {
        event.preventDefault();
        if (byId("form").reportValidity()) resolve(watch);
      });
    }
  });
}

export async function play(module) {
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

// Puts the door back in front, with a last word and one button.
export function closeDoor(message, offer, accept) {
  document.querySelector("canvas")?.remove();
  byId("form").hidden = byId("progress").hidden = true;
  byId("door").hidden = byId("again").hidden = false;
  byId("message").textContent = message;
  byId("message").className = "final";
  byId("again").textContent = offer;
  byId("again").onclick = accept;
}

// Another invite to the same site, or a new host with the old one's address, changes only the fragment.
addEventListener("hashchange", () => location.reload());
// A page that the browser has kept for Back has lost its link, and its hold on the seat.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
