"use strict";
// This part reads the film, and puts up a step of it.

/** @typedef {{number: string, counter: string, badge: number, caption: number, alert?: boolean, over: number, length: number}} Step */
/** @typedef {[number, number, number, number]} Area */
/**
 * @typedef {object} View
 * @property {number[]} parts
 * @property {[number, number, number][]} [motions]
 * @property {[number, number]} [focus]
 * @property {number} [label]
 * @property {number} [values]
 * @property {number[]} [links]
 * @property {number} [running]
 */
/** @typedef {{area: Area, label: string, step: number}} Link */
/** @typedef {{name: string, w: number, h: number, views: View[], links?: Link[], asked?: Pane}} Pane */
/** @typedef {{text: number, area?: Area}} Choice */
/**
 * @typedef {object} Question
 * @property {number} from
 * @property {number} to
 * @property {number} ask
 * @property {Choice[]} choices
 * @property {boolean} [pair]
 * @property {number} right
 * @property {number[]} why
 * @property {number} hint
 * @property {number} solution
 */

/** @param {string} id */
const $ = (id) => document.getElementById(id);
/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ ($(id));
/** @type {{texts: string[], steps: Step[], panes: Pane[], questions: Question[], duration: number, say: Record<string, string>}} */
const film = JSON.parse($("film").textContent);
const last = film.steps.length - 1;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let current = 0; // the step that is shown
let shownQuestion = -1; // the one that waits for its answer, if any does

/**
 * Returns a view's parts in full. A pair −n, i stands for n parts of the view before, from its i-th on.
 * @param {number[]} parts
 * @param {number[]} before
 */
function expanded(parts, before) {
  const pieces = [];
  for (let i = 0; i < parts.length; i++) {
    if (parts[i] >= 0) {
      pieces.push([parts[i]]);
      continue;
    }
    const count = -parts[i];
    i++;
    pieces.push(before.slice(parts[i], parts[i] + count));
  }
  return pieces.flat();
}

for (const { views } of film.panes.flatMap((pane) => (pane.asked ? [pane, pane.asked] : [pane]))) {
  let before = { parts: [], links: [] };
  for (const view of views || []) {
    view.parts = expanded(view.parts, before.parts);
    view.links = expanded(view.links || [], before.links);
    before = { parts: view.parts, links: view.links };
  }
}

/**
 * Returns what a pane shows now.
 * @param {Pane} pane
 */
const viewOf = (pane) => (shownQuestion >= 0 && pane.asked ? pane.asked.views[shownQuestion] : pane.views[current]);

/**
 * Returns a phrase with its holes filled.
 * @param {string} phrase
 * @param {Record<string, string | number>} holes
 */
const say = (phrase, holes) => film.say[phrase].replace(/\{(\w+)\}/g, (_, name) => String(holes[name]));

/**
 * Puts up step i, and returns the motions that bring its shapes to their places.
 * @param {number} i
 * @param {boolean} motion
 * @returns {Animation[]}
 */
function show(i, motion) {
  current = Math.max(0, Math.min(i, last));
  const step = film.steps[current];
  $("caption").replaceChildren(film.texts[step.caption]);
  if (step.badge) {
    const badge = document.createElement("b");
    badge.textContent = film.texts[step.badge];
    $("caption").prepend(badge, " ");
  }
  $("caption").classList.toggle("alert", Boolean(step.alert));
  $("count").textContent = step.counter;
  control("scrubber").value = String(current);
  $("scrubber").setAttribute("aria-valuetext", step.counter);
  $("link").textContent = say("link", { number: step.number });
  $("link").setAttribute("href", `#step=${step.number}`);
  film.panes.forEach(fillPane);
  const board = film.panes.find((pane) => pane.name === "board");
  const position = board ? film.texts[viewOf(board).label || 0] : "";
  $("position").textContent = say("caption", { counter: step.counter, caption: position });
  dispatchEvent(new Event("step"));
  if (!motion || film.duration === 0 || reducedMotion.matches) return [];
  return [...document.querySelectorAll("[data-path]")].map(startMotion);
}

/** @param {Element} group */
function startMotion(group) {
  const offsets = film.texts[Number(group.getAttribute("data-path"))].split(" ");
  const keyframes = offsets.map((offset) => {
    const [x, y] = offset.split(",");
    return { transform: `translate(${x}px,${y}px)` };
  });
  return group.animate(keyframes, film.duration);
}

/**
 * Puts up the current view of a pane.
 * @param {Pane} pane
 */
function fillPane(pane) {
  const view = viewOf(pane);
  const parts = view.parts.map((part) => film.texts[part]);
  for (const [first, end, path] of view.motions || []) {
    parts[first] = `<g data-path="${path}">` + parts[first];
    parts[end - 1] += "</g>";
  }
  const holder = $(pane.name).querySelector(".parts");
  holder.innerHTML = parts.join("");
  if (view.label) holder.closest("[role=img], [role=listbox]").setAttribute("aria-label", film.texts[view.label]);
  const values = $(pane.name).querySelector(".values");
  if (values) values.innerHTML = film.texts[view.values || 0];
}
