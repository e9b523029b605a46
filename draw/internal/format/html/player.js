"use strict";
const $ = (id) => document.getElementById(id);
const film = JSON.parse($("film").textContent);
const last = film.shots.length - 1;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let current = 0;
let playing = false;
let timer = 0;

const speed = () => Number($("speed").value);

// show puts up shot i. With motion, its moving shapes travel to their places.
function show(i, motion) {
  current = Math.max(0, Math.min(i, last));
  const shot = film.shots[current];
  const parts = shot.shapes.map((n) => film.shapes[n]);
  for (const [first, end, path] of shot.motions ?? []) {
    parts[first] = `<g data-path="${path}">` + parts[first];
    parts[end - 1] += "</g>";
  }
  $("picture").innerHTML = parts.join("");
  if (motion && film.duration > 0 && !calm.matches) {
    for (const group of $("picture").querySelectorAll("[data-path]")) {
      const offsets = film.paths[group.dataset.path].split(" ");
      const frames = offsets.map((xy) => ({ transform: `translate(${xy.replace(",", "px,")}px)` }));
      group.animate(frames, film.duration / speed());
    }
  }
  $("caption").textContent = shot.caption;
  $("scrubber").value = current;
  $("scrubber").setAttribute("aria-valuetext", shot.counter);
  $("link").textContent = film.say.link.replace("{number}", current);
  $("link").href = `#step=${current}`;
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
$("scrubber").max = last;
$("scrubber").addEventListener("input", () => go(Number($("scrubber").value)));
$("speed").addEventListener("change", () => $("speed").blur());

const keys = {
  ArrowLeft: back, ArrowUp: back, PageUp: back,
  ArrowRight: forward, PageDown: forward, ArrowDown: over,
  Home: () => go(0), End: () => go(last), " ": toggle, f: full,
};
addEventListener("keydown", (event) => {
  const own = event.target.matches?.("select") || (event.key === " " && event.target.matches?.("button"));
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
  rect.addEventListener("keydown", (event) => event.key === "Enter" && go(shot));
  $("links").append(rect);
}

const linked = () => Number(/^#(?:step=)?(\d+)$/.exec(location.hash)?.[1] ?? 0);
addEventListener("hashchange", () => go(linked()));
show(linked(), false);
