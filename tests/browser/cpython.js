// Stands in for web/src/data/python/launch.js. cpython.py fills in its own address.
globalThis.cpython ??= (body) =>
  fetch(`ADDRESS/${globalThis.reviews ? "reviews" : ""}`, { method: "POST", body })
    .then((answer) => answer.text())
    .catch(() => new Promise(() => {})); // the page is closing, and its worker would go with it

export async function launch(_urls, onWorker) {
  const worker = new EventTarget();
  worker.terminate = () => {};
  worker.sync = {
    add_part: async () => {},
    handle(command) {
      worker.dispatchEvent(new MessageEvent("message", { data: "working" }));
      return globalThis.cpython(command);
    },
  };
  onWorker(worker);
}
