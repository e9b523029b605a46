// The worker in which the engine runs. It lends some functions to engine/main.go.

/** @typedef {{request: string, file: Uint8Array}} Order */

const progressInterval = 50; // the least time between two reports, in milliseconds
let reportedAt = 0;
let folder = "";

/** @type {TransformStream<Order, Order>} holds an order until the engine asks for it */
const orders = new TransformStream();
const orderWriter = orders.writable.getWriter();
const orderReader = orders.readable.getReader();

/** @type {(run: import("./python.js").Run) => void} */
let takeRun = () => {};

const lent = {
  nextOrder: async () => (await orderReader.read()).value,

  /**
   * @param {string} result as JSON
   * @param {Uint8Array} data
   */
  deliver(result, data) {
    postMessage({ result: { ...JSON.parse(result), data } }, { transfer: [data.buffer] });
  },

  /** @param {number} done from 0 to 1 */
  progress(done) {
    if (performance.now() < reportedAt + progressInterval) return;
    reportedAt = performance.now();
    postMessage({ progress: done });
  },

  /** @param {string} script as JSON */
  runPython(script) {
    postMessage({ script });
    return new Promise((resolve) => { takeRun = resolve; });
  },

  /** @param {string} name */
  async fetch(name) {
    const response = await fetch(folder + name);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  },
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  await import(`${folder}wasm_exec.js`);
  Object.assign(self, { hanoi: lent });
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  postMessage({ loaded: true });
  await go.run(instance);
  throw new Error("the engine has stopped");
}

// Go goes on inside the callbacks of promises, so an overflow of the stack ends up here.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

/** @param {{module?: WebAssembly.Module, folder?: string, order?: Order, run?: import("./python.js").Run}} message */
export async function receive(message) {
  if (message.order) orderWriter.write(message.order);
  if (message.run) takeRun(message.run);
  if (message.module) {
    folder = String(message.folder);
    await start(message.module);
  }
}
