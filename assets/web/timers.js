// A hidden tab's timers fire once a second at best, and all of Go's rest on setTimeout. A worker's
// keep their pace. So each timer is set in both places, and the first to fire counts.

const waiting = new Map();
const { setTimeout: setOwn, clearTimeout: clearOwn } = globalThis;

function fire(id) {
  const run = waiting.get(id);
  globalThis.clearTimeout(id);
  run?.();
}

// Its script is a blob, since a sandboxed frame may load no other into a worker.
function startWorker() {
  const script = "onmessage = ({ data: [id, delay] }) => setTimeout(() => postMessage(id), delay)";
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onmessage = ({ data: id }) => fire(id);
  return worker;
}

export function keepTimeWhenHidden() {
  const worker = startWorker();
  globalThis.setTimeout = (run, delay = 0, ...values) => {
    const id = setOwn(() => fire(id), delay);
    waiting.set(id, () => run(...values));
    worker.postMessage([id, delay]);
    return id;
  };
  globalThis.clearTimeout = (id) => {
    waiting.delete(id);
    clearOwn(id);
  };
}
