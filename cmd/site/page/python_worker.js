// The worker in which Pyodide runs one script. It posts each write at once, since the page may end it at any moment.

/**
 * A script is a program.Script of the Go code.
 * @typedef {{Files: Record<string, string>, Folder: string, Args: string[], Variables: string[], Input: string}} Script
 */

/** @type {Promise<Pyodide>} */
let loading;

/**
 * @param {string} address
 * @param {string} method
 */
async function get(address, method = "GET") {
  const response = await fetch(address, { method });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/** @param {string} folder */
async function load(folder) {
  const indexURL = `${folder}pyodide/`;
  const [{ loadPyodide }, runtime, starter, wasm] = await Promise.all([
    import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`),
    get(`${folder}python_start.py`), get(`${indexURL}pyodide.asm.wasm`, "HEAD"),
  ]);
  if (wasm.headers.get("Content-Type") !== "application/wasm") { // Pyodide would wait for ever
    throw new Error("the web server must send .wasm files as application/wasm");
  }
  /** @type {Pyodide} */
  const python = await loadPyodide({
    indexURL,
    createPyodideModule: runtime.default,
    jsglobals: Object.create(null), // the program gets nothing of the browser by `import js`
    env: { PYTHONHASHSEED: "0", PYTHONUTF8: "1" }, // those of every script, though it has not come yet
  });
  python.runPython(await starter.text());
  return python;
}

/**
 * @param {Pyodide} python
 * @param {string} input
 */
function connectStreams(python, input) {
  let unread = new TextEncoder().encode(input);
  python.setStdin({
    read(buffer) {
      const taken = unread.subarray(0, buffer.length);
      buffer.set(taken);
      unread = unread.subarray(taken.length);
      if (taken.length > 0) postMessage({ tookInput: true });
      return taken.length;
    },
  });
  /** @param {string} name */
  const stream = (name) => ({
    /** @param {Uint8Array} bytes */
    write(bytes) {
      postMessage({ [name]: bytes.slice() });
      return bytes.length;
    },
  });
  python.setStdout(stream("stdout"));
  python.setStderr(stream("stderr"));
}

/**
 * @param {string} how
 * @param {string} cause
 */
const end = (how = "", cause = "") => postMessage({ ending: { how, cause } });

/** @param {Script} script */
async function run(script) {
  const python = await loading;
  for (const [path, text] of Object.entries(script.Files)) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, text);
  }
  connectStreams(python, script.Input);
  const { PythonError } = python.ffi; // which a Pyodide that has failed no longer gives
  postMessage({ started: true });
  try {
    python.globals.get("start")(script.Folder, JSON.stringify(script.Args), () => end());
    end();
  } catch (error) {
    // Any other error, such as the browser's full stack, is no fault of the program's, and must not be drawn as one.
    if (!(error instanceof PythonError)) throw error;
    end("crash", error.message.trim().split("\n").pop());
  }
}

/** @param {{folder?: string, script?: Script}} message */
export async function receive(message) {
  if (message.folder) loading = load(message.folder);
  await (message.script ? run(message.script) : loading);
}
