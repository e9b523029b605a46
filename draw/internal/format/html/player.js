// This part plays the film, and connects the controls, the keys and the address.

let playing = false;
/** @type {Animation[]} */
let running = []; // the motions of the step, and its clock while the film plays

const addressInterval = 350; // the least time between two changes of the address, in milliseconds
let rememberedAt = -Infinity;
let addressTimer = 0;

// remember puts the step into the address. Browsers limit how often a page may do so, and forbid it in some frames.
function remember() {
  const early = rememberedAt + addressInterval - performance.now();
  clearTimeout(addressTimer);
  const switches = Boolean(quiz) !== (location.hash === "#quiz"); // a reload must find the quiz at once
  if (early > 0 && !switches) {
    addressTimer = setTimeout(remember, early);
    return;
  }
  rememberedAt = performance.now();
  try {
    history.replaceState(null, "", quiz ? "#quiz" : `#step=${film.steps[current].number}`);
  } catch (refusal) {
    $("link").hidden = true;
  }
}

/** @param {boolean} on */
function setPlaying(on) {
  playing = on;
  $("play").textContent = on ? film.say.pause : film.say.play;
}

const speeds = [1, 2, 4, 0.5];

// nextSpeed goes round the speeds. A menu of them would take the keys while it is open.
function nextSpeed() {
  const speed = speeds[(speeds.indexOf(Number(control("speed").value)) + 1) % speeds.length];
  control("speed").value = String(speed);
  $("factor").textContent = `${speed}×`;
  applySpeed();
}

// applySpeed plays all that runs at the speed that the reader has chosen.
function applySpeed() {
  for (const animation of running) animation.playbackRate = Number(control("speed").value);
}

/**
 * Stops the film, and shows a step.
 * @param {number} i
 * @param {boolean} motion
 */
function put(i, motion) {
  for (const animation of running) animation.cancel();
  setPlaying(false);
  running = show(i, motion);
  applySpeed();
  remember();
}

/**
 * Shows a step that the reader asks for, unless the quiz is on.
 * @param {number} i
 * @param {boolean} [motion]
 */
function go(i, motion = false) {
  if (!quiz) put(i, motion);
}

// advance plays the next step. The last one ends when its motion does.
function advance() {
  const restart = current === last;
  put(restart ? 0 : current + 1, !restart);
  setPlaying(true);
  wait(current === last ? film.duration : film.steps[current].length);
}

/**
 * Goes on with the film after so many milliseconds.
 * @param {number} length
 */
function wait(length) {
  const clock = new Animation(new KeyframeEffect(null, null, length));
  clock.id = "clock";
  clock.onfinish = () => {
    if (current === last) setPlaying(false);
    else advance();
  };
  running.push(clock);
  applySpeed();
  clock.play();
}

function togglePlay() {
  if (quiz) return;
  const unfinished = running.filter((animation) => animation.playState !== "finished");
  const moving = unfinished.filter((animation) => animation.id !== "clock");
  setPlaying(!playing);
  if (!playing) {
    for (const animation of unfinished) animation.pause();
  } else if (moving.length === 0) {
    advance();
  } else {
    for (const animation of unfinished) animation.play();
    const hasClock = unfinished.length > moving.length;
    if (!hasClock) wait(film.duration - Number(moving[0].currentTime));
  }
}

/**
 * Past either end, a page that embeds the player gets the keys back. A reveal.js deck also understands the message.
 * @param {number} by
 */
function stepBy(by) {
  if (!quiz && current + by >= 0 && current + by <= last) {
    go(current + by, by > 0);
  } else if (parent !== window) {
    parent.postMessage(JSON.stringify({ method: by > 0 ? "next" : "prev", args: [] }), "*");
    parent.focus();
  }
}

const back = () => stepBy(-1);
const forward = () => stepBy(1);

// stepOver goes to the end of the next call, with motion if that is only one step away.
function stepOver() {
  const target = film.steps[current].over;
  go(target, target === current + 1);
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

// What each button does, by its id.
const actions = {
  back: () => go(current - 1),
  forward: () => go(current + 1, current < last),
  over: stepOver,
  full: toggleFullScreen,
  play: togglePlay,
  speed: nextSpeed,
  turn: () => setQuiz(quiz ? null : newQuiz(), put),
};
for (const [id, action] of Object.entries(actions)) $(id).addEventListener("click", action);
$("full").hidden = !document.fullscreenEnabled;
$("turn").hidden = !film.questions.length;
$("link").hidden = location.protocol === "about:";
control("scrubber").max = String(last);
$("scrubber").addEventListener("input", () => go(Number(control("scrubber").value)));

const treePane = film.panes.find((pane) => pane.name === "tree");
const zoom = treePane ? setUpTree(treePane, go) : () => {};

const keys = {
  ArrowLeft: back, ArrowUp: back, PageUp: back,
  ArrowRight: forward, PageDown: forward, ArrowDown: stepOver,
  Home: () => go(0), End: () => go(last), " ": togglePlay, f: toggleFullScreen,
  "+": () => zoom(1), "=": () => zoom(1), "-": () => zoom(-1),
};
// The keys that an element with the focus keeps for itself.
const keptKeys = { "ol, .figure, #reply, #caption": ["ArrowUp", "ArrowDown", "Home", "End"], button: [" "] };
addEventListener("keydown", (event) => {
  const target = keyHolder(event);
  const kept = Object.entries(keptKeys).some(([selector, list]) => target.matches(selector) && list.includes(event.key));
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (choiceOf(event.key) >= 0) {
    event.preventDefault();
    if (!event.repeat) pick(choiceOf(event.key), put);
  } else if (event.key === " " && event.repeat) {
    event.preventDefault();
  } else if (Object.hasOwn(keys, event.key) && !kept) {
    event.preventDefault();
    keys[event.key]();
  }
});

// followAddress shows the step or the quiz that the address names.
function followAddress() {
  const match = /^#(?:step=)?(\d+)$/.exec(location.hash);
  const number = BigInt(match ? match[1] : 0);
  const step = film.steps.findIndex((candidate) => BigInt(candidate.number) >= number);
  const asked = location.hash === "#quiz";
  current = step < 0 ? last : step;
  setQuiz(asked ? savedQuiz() || newQuiz() : null, put);
}

addEventListener("hashchange", followAddress);
followAddress();
