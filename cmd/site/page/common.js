// What all parts of the page use: its elements, its words and the browser's storage.

/** @param {string} selector */
export const $ = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} selector of an input, a text area or a select */
export const field = (selector) => /** @type {HTMLInputElement} */ ($(selector));

/** @type {{words: Record<string, Record<string, string>>, examples: Record<string, string>}} */
export const data = JSON.parse(String($("#data").textContent));

/**
 * Returns a phrase in the page's language.
 * @param {string} key
 * @param {Record<string, string | undefined>} [holes]
 */
export function say(key, holes = {}) {
  return data.words[document.documentElement.lang][key].replace(/\{(\w+)\}/g, (hole, name) => holes[name] || hole);
}

/**
 * Gives an element a phrase, which then follows the page's language. Its data attributes fill the holes.
 * @param {HTMLElement} element
 * @param {string} key or empty for none
 * @param {Record<string, string>} [holes]
 */
export function label(element, key, holes = {}) {
  Object.assign(element.dataset, holes, { say: key });
  element.textContent = key && say(key, element.dataset);
}

/** @param {string} language */
export function translate(language) {
  if (language === document.documentElement.lang && document.title !== "hanoi") return;
  document.documentElement.lang = language;
  document.title = `hanoi: ${say("title")}`;
  field("#editor").placeholder = say("paste");
  for (const element of document.querySelectorAll("[data-say]")) {
    if (element instanceof HTMLElement) label(element, String(element.dataset.say));
  }
}

// Several courses may have the page on one host.
const storagePrefix = `hanoi ${new URL(".", location.href).pathname} `;

/**
 * Keeps some texts for the next visit, unless the browser's storage is forbidden or full.
 * @param {string} name
 * @param {Record<string, string>} texts
 */
export function store(name, texts) {
  try {
    localStorage.setItem(storagePrefix + name, JSON.stringify(texts));
  } catch (refusal) {
    window.onbeforeunload = (event) => event.preventDefault(); // so she is asked before her work is lost
  }
}

/** @returns {Map<string, Record<string, string>>} all that has been stored, by name */
export function stored() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(storagePrefix));
    return new Map(own.map(([key, text]) => [key.slice(storagePrefix.length), JSON.parse(text)]));
  } catch (refusal) {
    return new Map();
  }
}

/**
 * Starts a worker that gives each message to the function `receive` of a module.
 * It comes from a blob, since only then does it inherit the page's content security policy.
 * @param {string} name of the module's file
 */
export function startWorker(name) {
  const source = `const loaded = import(${JSON.stringify(new URL(name, location.href))});
    onmessage = (event) => loaded.then((module) => module.receive(event.data)).catch(reportError);`;
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
}

/** The address of the page's folder, for workers. */
export const folder = new URL(".", location.href).href;
