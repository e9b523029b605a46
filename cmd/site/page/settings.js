// The settings, which are the fields of one form, and the links that hold them.

import { $, data, store, stored } from "./common.js";
import { addProgram, program } from "./editor.js";

const form = /** @type {HTMLFormElement} */ ($("#settings"));

/** @returns {Record<string, string>} by the names of their fields */
export const settings = () => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/** Those of the film that the page comes with. */
export const usual = settings();

/**
 * Sets the fields. One whose value is missing, or is none of its choices, gets its usual one.
 * @param {Record<string, string>} values
 */
export function setSettings(values) {
  for (const name of Object.keys(usual)) {
    const control = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    control.value = usual[name];
    if (name in values) control.value = values[name];
    if (name in values && control.value !== values[name]) control.value = usual[name];
  }
}

export const keepSettings = () => store("settings", settings());

/** Returns the first of the browser's languages that the page has. */
function browserLanguage() {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  return wanted.find((tag) => tag in data.words) || usual.lang;
}

export function restoreSettings() {
  setSettings(stored().get("settings") || { lang: browserLanguage() });
}

/** Returns a link to the page as it is. A browser sends its fragment to no server. */
export function link() {
  const now = settings();
  const parts = new URLSearchParams(Object.entries(now).filter(([name, value]) => name === "lang" || value !== usual[name]));
  if (now.subject === "python") {
    const { text, entry, input } = program();
    if (entry) parts.set("entry", entry);
    if (input) parts.set("input", input);
    parts.set("program", text);
  }
  return new URL(`#${parts}`, location.href).href;
}

/** Takes the settings and the program from the address, and reports whether it had any. It runs nothing. */
export function followLink() {
  const values = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!Object.keys(values).some((name) => name in usual || name === "program")) return false;
  if ("program" in values) {
    addProgram({ name: "link.py", text: values.program, entry: values.entry || "", input: values.input || "" });
    values.subject = "python";
  }
  setSettings({ lang: settings().lang, ...values });
  history.replaceState(null, "", location.pathname + location.search); // or a reload would undo her changes
  return true;
}
