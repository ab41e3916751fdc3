// Ebitengine cancels every key press that reaches it. This keeps the browser's own keys away from it.

// The codes of the keys that fly an aircraft. Somebody who fires with Ctrl must not reload with R.
let bound = new Set();

export function bindKeys(codes) {
  bound = new Set(codes);
}

const gameKeys = /^(F3|F11)$/;
const functionKeys = /^(F\d+|Browser\w+|Media\w+|AudioVolume\w+|Volume\w+)$/;
const editingKeys = /^(Key[ACVXYZ]|Arrow\w+|Backspace|Delete|Insert|Home|End|Enter|Space|(Control|Meta|Shift|Alt)\w+)$/;
const historyKeys = /^(ArrowLeft|ArrowRight|Home)$/;

function belongsToBrowser({ code, key, ctrlKey, altKey, metaKey }) {
  if (functionKeys.test(code)) return !gameKeys.test(code) && !bound.has(code);
  const held = (down, name) => down && !bound.has(`${name}Left`) && !bound.has(`${name}Right`);
  // Shortcuts go by the letter on the key, wherever a layout has put it.
  const shortcut = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  if (ctrlKey && altKey) return false; // AltGr, which types
  if (metaKey || held(ctrlKey, "Control")) return !editingKeys.test(shortcut);
  return held(altKey, "Alt") && (historyKeys.test(code) || /^[d\d]$/.test(key));
}

addEventListener(
  "keydown",
  (event) => {
    if (belongsToBrowser(event)) event.stopPropagation();
  },
  true,
);
