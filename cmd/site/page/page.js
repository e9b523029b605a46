// Connects the controls to the engines. One draws what is on screen, and the other makes downloads meanwhile.

import { $, field, label, translate } from "./common.js";
import { addProgram, markLine, program, setUpEditor } from "./editor.js";
import { Engine } from "./engine.js";
import { forgetRuns, preparePython, stopPython } from "./python.js";
import { followLink, keepSettings, link, restoreSettings, setSettings, settings, usual } from "./settings.js";
import { report, save, showCommand, showNothing, showPicture } from "./stage.js";

/** @typedef {{name: string, file: Uint8Array, text?: string, entry?: string, input?: string}} Source */

const drawing = new Engine("#drawing");
const saving = new Engine("#saving");

/** @type {Record<string, Source | null>} what is drawn of each subject. Only Run and opening a trace give those theirs. */
const sources = { hanoi: { name: "", file: new Uint8Array() }, python: null, trace: null };

let latest = 0; // numbers the changes of the stage, so that a late picture is dropped

/**
 * @param {Engine} engine
 * @param {string} product
 * @param {Source} source
 */
function make(engine, product, source) {
  const { name, entry = "", input = "" } = source;
  return engine.run({ ...settings(), product, name, entry, input }, source.file);
}

/** Brings the controls in line with the settings. */
function arrange() {
  const { subject, lang } = settings();
  keepSettings();
  translate(lang);
  document.body.dataset.subject = subject;
  field("#downloads").disabled = !sources[subject];
  $("#again").hidden = true;
  hideLink();
  report("#saved", "");
}

/** @param {boolean} busy */
const setBusy = (busy) => $("#stage").setAttribute("aria-busy", String(busy));

/**
 * Shows words on the stage, in place of all that is being drawn.
 * @param {string} heading
 * @param {import("./engine.js").Result} [result]
 */
function tell(heading, result) {
  latest++;
  drawing.interrupt();
  showNothing(heading, result);
  setBusy(false);
}

async function draw() {
  arrange();
  const { subject, view } = settings();
  const source = sources[subject];
  if (!source) {
    tell(subject === "python" ? "press-run" : "no-trace");
    return;
  }
  const change = ++latest;
  setBusy(true);
  const result = await make(drawing, view, source);
  if (!result || change !== latest) return;
  if (source.text === program().text) markLine(result.line);
  if (result.failure) {
    tell(result.failure, result);
    $("#again").hidden = result.failure !== "cancelled" && result.failure !== "broken";
  } else {
    showCommand(result, source);
    await showPicture(result);
    if (change === latest) setBusy(false);
  }
  preparePython();
}

async function run() {
  const chosen = program();
  saving.interrupt();
  drawing.interrupt();
  forgetRuns();
  sources.python = { ...chosen, file: new TextEncoder().encode(chosen.text) };
  await draw();
  $("#stage").scrollIntoView({ block: "nearest" });
}

/** Takes the last run off the stage, since the editor has another program. */
function leaveRun() {
  stopPython();
  sources.python = null;
  draw();
}

/** @param {string} product */
async function download(product) {
  const source = sources[settings().subject];
  if (!source) return;
  report("#saved", "");
  const result = await make(saving, product, source);
  if (!result) return;
  report("#saved", result.failure, result);
  if (result.failure) return;
  showCommand(result, source);
  save(result.name, result.data);
}

/** @param {File} file */
async function open(file) {
  const mostBytes = (64 << 20) + 1; // the engine refuses so many
  const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
  const result = await drawing.run({ name: file.name }, bytes);
  if (!result) return;
  if (result.failure) {
    tell(result.failure, result);
    return;
  }
  setSettings({ ...settings(), subject: result.subject });
  if (result.subject === "python") {
    addProgram({ name: result.name, text: new TextDecoder().decode(result.data), entry: "", input: "" });
    leaveRun();
  } else {
    sources.trace = { name: result.name, file: result.data };
    draw();
  }
}

function hideLink() {
  $("#shared").hidden = true;
  label($("#copied"), "");
}

/** Shows the link too, since a browser may refuse to copy. */
function copyLink() {
  field("#link").value = link();
  $("#shared").hidden = false;
  field("#link").select();
  if (document.execCommand("copy")) label($("#copied"), "copied"); // which also works on a host without HTTPS
}

setUpEditor(leaveRun);
restoreSettings();
followLink();
label($("#makes"), "command");
drawing.start();
if (JSON.stringify(settings()) === JSON.stringify(usual)) {
  arrange();
  setBusy(false);
} else {
  if (settings().subject !== "hanoi") showNothing("");
  draw();
}

// A typed option is drawn when it is complete, and any other change at once.
for (const control of /** @type {HTMLFormElement} */ ($("#settings")).elements) {
  const isTyped = control.matches("[name=flags]");
  control.addEventListener(isTyped ? "change" : "input", () => {
    if (!control.matches("[name=discs]") || settings().discs !== "") draw();
  });
}
$("#settings").addEventListener("submit", (event) => event.preventDefault());
$("#program").addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});
$("#program").addEventListener("input", hideLink);
$("#again").addEventListener("click", draw);
$("#copy").addEventListener("click", copyLink);
for (const button of $("#downloads").querySelectorAll("button")) button.addEventListener("click", () => download(button.value));
for (const button of document.querySelectorAll(".open")) button.addEventListener("click", () => $("#file").click());
$("#file").addEventListener("change", async () => {
  for (const file of field("#file").files || []) await open(file);
  field("#file").value = ""; // so that the same file can be opened again
});
addEventListener("hashchange", () => {
  if (followLink()) leaveRun();
});
