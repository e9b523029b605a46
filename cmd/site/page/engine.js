// The page's side of the engine, which runs hanoi's commands in a worker.

import { $, folder, label, startWorker } from "./common.js";
import { runPython, stopped, stopPython } from "./python.js";

/**
 * A result is a job.Result of the Go code, with its data.
 * @typedef {{data: Uint8Array, name: string, command: string, output: string, reads: string[] | null,
 *   messages: string, line: number, failure: string, subject: string}} Result
 */

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;

async function compile() {
  const response = await fetch("engine.bin");
  if (!response.ok || !response.body) throw new Error(`engine.bin: ${response.status}`);
  const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * @param {string} failure its phrase
 * @param {string} [messages]
 * @returns {Result}
 */
function failed(failure, messages = "") {
  return { failure, messages, data: new Uint8Array(), name: "", command: "", output: "", reads: null, line: 0, subject: "" };
}

/** @param {string} message of a worker's error */
function brokenBy(message) {
  const overflows = /call stack|too much recursion/i.test(message); // as Chromium and Safari say it, and Firefox
  return overflows ? failed("too-deep") : failed("broken", message);
}

/** An engine does one job at a time, and shows its progress. */
export class Engine {
  /** @param {string} selector of its bar */
  constructor(selector) {
    this.bar = $(selector);
    /** @type {Worker | null} */
    this.worker = null;
    this.isLoaded = false;
    /** @type {((result: Result | null) => void) | null} ends the job that it is doing */
    this.resolve = null;
    $(`${selector} button`).addEventListener("click", () => {
      stopPython();
      this.abandon(failed("cancelled"));
    });
  }

  /** Returns the worker, which it starts if there is none. */
  start() {
    if (this.worker) return this.worker;
    const worker = startWorker("engine_worker.js");
    this.worker = worker;
    /** @param {string} message */
    const breakDown = (message) => {
      if (worker === this.worker) this.abandon(brokenBy(message));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      breakDown(event.message);
    };
    worker.onmessage = (event) => {
      if (worker === this.worker) this.receive(worker, event.data);
    };
    compiled = compiled || compile();
    compiled.then((module) => worker.postMessage({ module, folder }), (error) => {
      compiled = null;
      breakDown(String(error));
    });
    return worker;
  }

  /**
   * Does a job in place of the one that it is doing.
   * @param {Record<string, string>} request a job.Request of the Go code
   * @param {Uint8Array} file
   * @returns {Promise<Result | null>} null if another job has taken its place
   */
  run(request, file) {
    this.interrupt();
    this.start().postMessage({ order: { request: JSON.stringify(request), file } });
    this.show(this.isLoaded ? "drawing" : "loading");
    return new Promise((resolve) => { this.resolve = resolve; });
  }

  /** Drops the job that it is doing, if there is one. */
  interrupt() {
    if (this.resolve) this.abandon(null);
  }

  /**
   * Ends the worker, which reads no message while it works.
   * @param {Result | null} result
   */
  abandon(result) {
    if (this.worker) this.worker.terminate();
    this.worker = null;
    this.finish(result);
  }

  /** @param {Result | null} result */
  finish(result) {
    this.bar.hidden = true;
    if (this.resolve) this.resolve(result);
    this.resolve = null;
  }

  /**
   * @param {Worker} worker
   * @param {{loaded?: true, progress?: number, script?: string, result?: Result}} message
   */
  receive(worker, message) {
    if (message.result) {
      this.finish(message.result);
    } else if (message.script) {
      this.lendPython(worker, message.script);
    } else {
      this.isLoaded = true;
      if (this.resolve) this.show("drawing", message.progress);
    }
  }

  /**
   * @param {Worker} worker
   * @param {string} script
   */
  async lendPython(worker, script) {
    try {
      const run = await runPython(script, (phase) => {
        if (this.resolve) this.show(phase);
      });
      worker.postMessage({ run });
      if (worker === this.worker) this.show("drawing");
    } catch (error) {
      if (worker === this.worker) this.abandon(error === stopped ? failed("cancelled") : brokenBy(String(error)));
    }
  }

  /**
   * @param {string} phase its phrase
   * @param {number} [done] from 0 to 1, if that is known
   */
  show(phase, done) {
    const progress = $(`#${this.bar.id} progress`);
    label($(`#${this.bar.id} span`), phase);
    if (done === undefined) progress.removeAttribute("value");
    else progress.setAttribute("value", String(done));
    this.bar.hidden = false;
  }
}
