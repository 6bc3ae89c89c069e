// Stands in for web/src/python/launch.js: commands go to `cpython`, which the test provides.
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
