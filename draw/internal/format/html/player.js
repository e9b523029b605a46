"use strict";
/** @param {string} id */
const $ = (id) => document.getElementById(id);
/** @param {string} id */
const control = (id) => /** @type {HTMLInputElement} */ ($(id));
const film = JSON.parse($("film").textContent);
const last = film.shots.length - 1;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let current = 0;
let playing = false;
let timer = 0;

const speed = () => Number(control("speed").value);

/**
 * Puts up shot i. With motion, its moving shapes travel to their places.
 * @param {number} i
 * @param {boolean} motion
 */
function show(i, motion) {
  current = Math.max(0, Math.min(i, last));
  const shot = film.shots[current];
  const parts = shot.shapes.map((n) => film.shapes[n]);
  for (const [first, end, path] of shot.motions || []) {
    parts[first] = `<g data-path="${path}">` + parts[first];
    parts[end - 1] += "</g>";
  }
  $("picture").innerHTML = parts.join("");
  if (motion && film.duration > 0 && !calm.matches) {
    for (const group of $("picture").querySelectorAll("[data-path]")) {
      const offsets = film.paths[group.getAttribute("data-path")].split(" ");
      const frames = offsets.map((xy) => ({ transform: `translate(${xy.replace(",", "px,")}px)` }));
      group.animate(frames, film.duration / speed());
    }
  }
  $("caption").textContent = shot.caption;
  control("scrubber").value = String(current);
  $("scrubber").setAttribute("aria-valuetext", shot.counter);
  $("link").textContent = film.say.link.replace("{number}", current);
  $("link").setAttribute("href", `#step=${current}`);
}

// remember puts the step into the address, once the player has come to rest:
// browsers limit how often a page may do so.
function remember() {
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", `#step=${current}`), 150);
}

function pause() {
  playing = false;
  $("play").textContent = film.say.play;
  remember();
}

/** @param {number} i */
function go(i, motion = false) {
  show(i, motion && i <= last);
  pause();
}

function advance() {
  const restart = current === last;
  show(restart ? 0 : current + 1, !restart);
  if (current === last) {
    pause();
  } else {
    timer = setTimeout(advance, film.shots[current].length / speed());
  }
}

function toggle() {
  if (playing) {
    pause();
    return;
  }
  clearTimeout(timer);
  playing = true;
  $("play").textContent = film.say.pause;
  advance();
}

const back = () => go(current - 1);
const forward = () => go(current + 1, true);
const over = () => go(film.shots[current].over, film.shots[current].over === current + 1);
const full = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());

for (const [id, action] of Object.entries({ back, forward, over, full, play: toggle })) {
  $(id).addEventListener("click", (event) => {
    action();
    if (event.detail > 0) $(id).blur(); // after a mouse click, space still means play
  });
}
$("full").hidden = !document.fullscreenEnabled;
control("scrubber").max = String(last);
$("scrubber").addEventListener("input", () => go(Number(control("scrubber").value)));
$("speed").addEventListener("change", () => $("speed").blur());

const keys = {
  ArrowLeft: back, ArrowUp: back, PageUp: back,
  ArrowRight: forward, PageDown: forward, ArrowDown: over,
  Home: () => go(0), End: () => go(last), " ": toggle, f: full,
};
addEventListener("keydown", (event) => {
  const own = event.target instanceof HTMLSelectElement || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (Object.hasOwn(keys, event.key) && !own && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    keys[event.key]();
  }
});

for (const { area: [x, y, width, height], label, shot } of film.links) {
  const rect = document.createElementNS($("stage").namespaceURI, "rect");
  const attributes = { x, y, width, height, rx: 8, role: "link", tabindex: 0, "aria-label": label };
  for (const [name, value] of Object.entries(attributes)) rect.setAttribute(name, value);
  rect.appendChild(document.createElementNS(rect.namespaceURI, "title")).textContent = label;
  rect.addEventListener("click", () => go(shot));
  rect.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && go(shot));
  $("links").append(rect);
}

const linked = () => Number((/^#(?:step=)?(\d+)$/.exec(location.hash) || [0, 0])[1]);
addEventListener("hashchange", () => go(linked()));
show(linked(), false);
