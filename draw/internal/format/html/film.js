"use strict";
// This part reads the film, and puts up a step of it.

/** @typedef {{number: string, counter: string, badge: number, caption: number, alert?: boolean, over: number, length: number}} Step */
/** @typedef {{parts: number[], motions?: [number, number, number][], focus?: [number, number], label?: number}} View */
/** @typedef {{area: [number, number, number, number], label: string, step: number, since: number}} Link */
/** @typedef {{name: string, w: number, h: number, views: View[], links?: Link[]}} Pane */
/** @typedef {{from: number, to: number, ask: number, choices: number[], pair?: boolean, right: number, why: number[]}} Question */

/** @param {string} id */
const $ = (id) => document.getElementById(id);
/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ ($(id));
/** @type {{texts: string[], steps: Step[], panes: Pane[], questions: Question[], duration: number, say: Record<string, string>}} */
const film = JSON.parse($("film").textContent);
const last = film.steps.length - 1;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let current = 0;

for (const { views } of film.panes) {
  let before = [];
  for (const view of views) {
    const parts = [];
    for (let i = 0; i < view.parts.length; i++) {
      const part = view.parts[i];
      parts.push(part < 0 ? before.slice(view.parts[++i], view.parts[i] - part) : part);
    }
    before = view.parts = parts.flat();
  }
}

/**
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
  const badge = Object.assign(document.createElement("b"), { textContent: film.texts[step.badge] });
  $("caption").replaceChildren(...(step.badge ? [badge, " "] : []), film.texts[step.caption]);
  $("caption").classList.toggle("alert", Boolean(step.alert));
  $("count").textContent = step.counter;
  control("scrubber").value = String(current);
  $("scrubber").setAttribute("aria-valuetext", step.counter);
  $("link").textContent = say("link", { number: step.number });
  $("link").setAttribute("href", `#step=${step.number}`);
  film.panes.forEach(fill);
  const board = film.panes.find((pane) => pane.name === "board");
  $("position").textContent = say("caption", { counter: step.counter, caption: board ? film.texts[board.views[current].label] : "" });
  dispatchEvent(new Event("step"));
  const moving = motion && film.duration > 0 && !calm.matches ? [...document.querySelectorAll("[data-path]")] : [];
  return moving.map((group) => {
    const offsets = film.texts[Number(group.getAttribute("data-path"))].split(" ");
    return group.animate(offsets.map((xy) => ({ transform: `translate(${xy.replace(",", "px,")}px)` })), film.duration);
  });
}

/** @param {Pane} pane */
function fill({ name, views }) {
  const view = views[current];
  const parts = view.parts.map((part) => film.texts[part]);
  for (const [first, end, path] of view.motions || []) {
    parts[first] = `<g data-path="${path}">` + parts[first];
    parts[end - 1] += "</g>";
  }
  const holder = $(name).querySelector(".parts");
  holder.innerHTML = parts.join("");
  if (view.label) holder.closest("[role=img], [role=listbox]").setAttribute("aria-label", film.texts[view.label]);
  if (holder instanceof HTMLOListElement) {
    const line = /** @type {HTMLElement} */ ([...holder.querySelectorAll("[aria-current]")].pop() || name !== "code" && holder.lastChild);
    if (line) holder.scrollTop = line.offsetTop - (holder.clientHeight - line.offsetHeight) / 2;
  }
}

document.body.classList.toggle("treed", Boolean($("tree") && !$("board")));
document.body.classList.toggle("treeless", !$("tree"));
document.body.classList.toggle("wordy", !$("tree") && !$("board"));
document.body.classList.toggle("sideless", !$("side").children.length);
