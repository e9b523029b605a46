// The page's side of Python. Each run has a fresh worker, which is ended at the time limit.

import { folder, startWorker } from "./common.js";

/**
 * A run is what a script has done. How is a trace.How of the Go code, or empty.
 * @typedef {{stdout: Uint8Array, stderr: Uint8Array, how: string, cause: string, tookInput: boolean}} Run
 */

const mostBytes = { stdout: 32 << 20, stderr: 8 << 10 };

/** @type {Map<string, Promise<Run>>} by their scripts, so that all pictures are of one run */
const runs = new Map();
/** @type {Set<(error: Error) => void>} stops each run that has not ended */
const stoppers = new Set();
/** @type {Worker | null} is started ahead, since that takes seconds */
let spare = null;

function startPython() {
  const worker = startWorker("python_worker.js");
  worker.postMessage({ folder });
  return worker;
}

/** Starts Python for the next run, if there has been one before. */
export function preparePython() {
  if (spare || runs.size === 0) return;
  spare = startPython();
  spare.onerror = (event) => {
    event.preventDefault();
    spare = null; // the next run starts another, and reports its failure
  };
}

/** What a run is rejected with when it is stopped. */
export const stopped = new Error("Python was stopped");

export function stopPython() {
  for (const stop of stoppers) stop(stopped);
}

/** Has every script run anew. */
export function forgetRuns() {
  stopPython();
  runs.clear();
}

/**
 * @param {string} script a program.Script of the Go code, as JSON
 * @param {(phase: string) => void} announce
 * @returns {Promise<Run>}
 */
export function runPython(script, announce) {
  const run = runs.get(script) || runAnew(script, announce);
  runs.set(script, run);
  return run;
}

/** The beginning of what a script writes to one stream. */
class Output {
  /** @param {number} most bytes */
  constructor(most) {
    this.bytes = new Uint8Array(most);
    this.length = 0;
  }

  /** @param {Uint8Array} more */
  add(more) {
    const kept = more.subarray(0, this.bytes.length - this.length);
    this.bytes.set(kept, this.length);
    this.length += kept.length;
  }

  isFull() { return this.length === this.bytes.length; }

  all() { return this.bytes.slice(0, this.length); }
}

/**
 * @param {string} script
 * @param {(phase: string) => void} announce
 * @returns {Promise<Run>}
 */
function runAnew(script, announce) {
  const worker = spare || startPython();
  spare = null;
  const parsed = JSON.parse(script);
  const stdout = new Output(mostBytes.stdout);
  const stderr = new Output(mostBytes.stderr);
  let tookInput = false;
  let timer = 0;
  return new Promise((resolve, reject) => {
    function close() {
      worker.onmessage = null;
      worker.terminate();
      clearTimeout(timer);
      stoppers.delete(fail);
    }
    /** @param {Error} error */
    function fail(error) {
      close();
      runs.delete(script);
      reject(error);
    }
    /** @param {{how: string, cause: string}} ending */
    function end(ending) {
      close();
      resolve({ ...ending, stdout: stdout.all(), stderr: stderr.all(), tookInput });
    }
    worker.onerror = (event) => {
      event.preventDefault();
      fail(new Error(event.message));
    };
    worker.onmessage = ({ data }) => {
      if (data.started) {
        announce("running");
        timer = setTimeout(() => end({ how: "time", cause: "" }), parsed.TimeLimit / 1e6); // Go counts nanoseconds
      }
      if (data.tookInput) tookInput = true;
      if (data.stdout) stdout.add(data.stdout);
      if (data.stderr) stderr.add(data.stderr);
      if (data.ending) end(data.ending);
      if (stdout.isFull()) end({ how: "length", cause: "" });
    };
    stoppers.add(fail);
    announce("starting");
    worker.postMessage({ script: parsed });
  });
}
