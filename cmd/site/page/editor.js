// The editor, and the programs that it holds: the examples, and the visitor's own. Each keeps her changes under its name.

import { $, data, field, store, stored } from "./common.js";

/** @typedef {{name: string, text: string, entry: string, input: string}} Program */

const editor = field("#editor");
const list = /** @type {HTMLSelectElement} */ ($("#programs"));
const numbers = $("#numbers");

/** @type {Map<string, Program>} those that she has changed or opened */
const drafts = new Map();

/** @returns {Program} the one in the editor */
export function program() {
  return { name: list.value, text: editor.value, entry: field("#entry").value, input: field("#input").value };
}

/** @param {string} name */
const original = (name) => ({ name, text: data.examples[name] || "", entry: "", input: "" });

/** @param {Program} draft */
function remember(draft) {
  drafts.set(draft.name, draft);
  if (![...list.options].some((option) => option.value === draft.name)) list.add(new Option(draft.name, draft.name));
}

/** @param {Program} draft */
function keep(draft) {
  remember(draft);
  store(`program ${draft.name}`, draft);
}

/** @param {string} name */
function choose(name) {
  const chosen = drafts.get(name) || original(name);
  list.value = name;
  editor.value = chosen.text;
  editor.scrollTo(0, 0);
  field("#entry").value = chosen.entry;
  field("#input").value = chosen.input;
  $("#from-link").hidden = !name.startsWith("link");
  store("chosen", { name });
  refresh();
}

/**
 * Puts a program into the editor. If another text has its name, it gets a number, so that nothing is lost.
 * @param {Program} added
 */
export function addProgram(added) {
  let name = added.name;
  const isTaken = () => ![added.text, ""].includes((drafts.get(name) || original(name)).text);
  for (let number = 2; isTaken(); number++) name = added.name.replace(/\.py$/, `-${number}.py`);
  keep({ ...added, name });
  choose(name);
}

/** Numbers the lines, of which none is marked any more, and gives the input room for its own. */
function refresh() {
  const mostNumbers = 5000;
  const lines = Math.min(editor.value.split("\n").length, mostNumbers);
  while (numbers.children.length > lines) numbers.children[lines].remove();
  while (numbers.children.length < lines) {
    const number = document.createElement("div");
    number.textContent = String(numbers.children.length + 1);
    numbers.append(number);
  }
  markLine(0);
  const mostRows = 6;
  $("#input").setAttribute("rows", String(Math.min(field("#input").value.split("\n").length, mostRows)));
  $("#restore").hidden = !(list.value in data.examples) || editor.value === data.examples[list.value];
}

/** @param {number} line counted from 1, or 0 for none */
export function markLine(line) {
  for (const marked of numbers.querySelectorAll(".faulty")) marked.className = "";
  const number = numbers.children[line - 1];
  editor.setAttribute("aria-invalid", String(Boolean(number)));
  if (number instanceof HTMLElement) {
    number.className = "faulty";
    editor.scrollTop = number.offsetTop - editor.clientHeight / 2;
  }
}

/**
 * Gives a new line the indent of the one before, and more after a colon. Tab is left to move the focus.
 * @param {InputEvent} event
 */
function indent(event) {
  const before = editor.value.slice(0, Number(editor.selectionStart));
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const margin = line.slice(0, line.length - line.trimStart().length);
  const step = margin.startsWith("\t") ? "\t" : "    ";
  event.preventDefault();
  document.execCommand("insertText", false, `\n${margin}${line.trimEnd().endsWith(":") ? step : ""}`); // which can be undone
}

/** @param {() => void} onChoice is called when she picks another program */
export function setUpEditor(onChoice) {
  const saved = stored();
  for (const [key, draft] of [...saved].sort()) {
    if (key.startsWith("program ")) remember(/** @type {Program} */ (draft));
  }
  list.value = (saved.get("chosen") || {}).name || "";
  choose(list.value || list.options[0].value);

  list.addEventListener("change", () => {
    choose(list.value);
    onChoice();
  });
  $("#program").addEventListener("input", (event) => {
    if (event.target === list) return;
    keep(program());
    refresh();
  });
  $("#restore").addEventListener("click", () => {
    editor.select();
    editor.focus();
    document.execCommand("insertText", false, original(list.value).text);
  });
  editor.addEventListener("scroll", () => { numbers.style.transform = `translateY(${-editor.scrollTop}px)`; });
  $("#program").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    $("#run").click();
  });
  editor.addEventListener("beforeinput", (event) => { // a phone's keyboard may name no key
    if (event.inputType === "insertLineBreak") indent(event);
  });
}
