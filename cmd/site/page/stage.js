// Shows what the engine has made: a picture, its messages, and the command that makes the same.

import { $, label, say } from "./common.js";

/** @typedef {import("./engine.js").Result} Result */

const picture = $("#picture");

/**
 * @param {string} selector of a report
 * @param {string} heading its phrase, or empty
 * @param {Partial<Result>} [result]
 */
export function report(selector, heading, result = {}) {
  label($(`${selector} p`), heading, { line: String(result.line) });
  const details = (result.messages || "").replace(/^hanoi: (warning: )?/gm, "").trimEnd();
  $(`${selector} pre`).replaceChildren(...details.split(/(\s+)/).filter(Boolean).map(unbroken));
  $(selector).classList.toggle("failed", Boolean(result.failure) && result.failure !== "cancelled");
}

/**
 * Shows words in place of a picture.
 * @param {string} heading
 * @param {Result} [result]
 */
export function showNothing(heading, result) {
  report("#told", heading, result);
  picture.replaceChildren();
  picture.removeAttribute("tabindex");
  $("#recipe").hidden = true;
}

/**
 * Returns an address for some bytes. It lasts long enough for the browser to read them.
 * @param {Uint8Array} bytes
 * @param {string} type
 */
function addressOf(bytes, type) {
  const address = URL.createObjectURL(new Blob([bytes], { type }));
  setTimeout(() => URL.revokeObjectURL(address), 60000);
  return address;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function save(name, bytes) {
  const link = document.createElement("a");
  link.href = addressOf(bytes, "application/octet-stream");
  link.download = name;
  link.click();
}

/** @param {string} page */
function player(page) {
  const frame = document.createElement("iframe");
  frame.title = say("film");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.allow = "fullscreen *";
  frame.srcdoc = page;
  return frame;
}

/**
 * Returns an image, which is described as its SVG is. It scrolls where its text would get too small.
 * @param {Uint8Array} svg
 */
function diagram(svg) {
  const leastScale = 0.5;
  const root = new DOMParser().parseFromString(new TextDecoder().decode(svg), "image/svg+xml").documentElement;
  const image = new Image();
  image.alt = [...root.querySelectorAll(":root > title, :root > desc")].map((part) => part.textContent).join(". ");
  image.style.minWidth = `${Number(root.getAttribute("width")) * leastScale}px`;
  image.style.minHeight = `${Number(root.getAttribute("height")) * leastScale}px`;
  image.src = addressOf(svg, "image/svg+xml");
  return image;
}

/**
 * Shows a player or a diagram. The one before stays until it has loaded.
 * @param {Result} result
 */
export async function showPicture(result) {
  const isPlayer = result.name.endsWith(".html");
  const shown = isPlayer ? player(new TextDecoder().decode(result.data)) : diagram(result.data);
  const before = [...picture.children];
  report("#told", "", result);
  if (isPlayer) picture.removeAttribute("tabindex");
  else picture.tabIndex = 0; // so that keys scroll it
  picture.append(shown);
  await new Promise((resolve) => shown.addEventListener("load", resolve));
  for (const old of before) old.remove();
  picture.scrollTo((picture.scrollWidth - picture.clientWidth) / 2, 0); // a tree's root is in the middle
}

/** @param {string} word of a command or a message; a flag stays on one line */
function unbroken(word) {
  if (!/^--?[a-z-]+$/.test(word)) return word;
  const span = document.createElement("span");
  span.textContent = word;
  return span;
}

/**
 * Shows the command of a result, and offers the files that it reads.
 * @param {Result} result
 * @param {{name: string, file: Uint8Array}} source the program or the trace
 */
export function showCommand(result, source) {
  label($("#makes"), "command", { file: result.output });
  $("#command").replaceChildren(...result.command.split(/(\s)/).map(unbroken));
  const links = (result.reads || []).map((name) => {
    const link = document.createElement("a");
    link.textContent = name;
    link.download = name;
    link.href = encodeURIComponent(name); // the font is in the page's folder
    if (name === source.name) {
      link.href = "#";
      link.addEventListener("click", (event) => {
        event.preventDefault();
        save(name, source.file);
      });
    }
    return link;
  });
  $("#needed").replaceChildren(...links);
  $("#needs").hidden = links.length === 0;
  $("#recipe").hidden = false;
}
