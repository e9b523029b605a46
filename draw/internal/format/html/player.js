// This part plays the film, and connects the controls, the keys and the address.

let playing = false;
/** @type {Animation[]} */
let running = []; // the motions of the step, and its clock while the film plays
let remembered = -Infinity;
let timer = 0;

// remember puts the step into the address. Browsers limit how often a page may do so, and forbid it in some frames.
function remember() {
  const early = remembered + 350 - performance.now();
  clearTimeout(timer);
  if (early > 0) {
    timer = setTimeout(remember, early);
    return;
  }
  remembered = performance.now();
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

function keepPace() {
  for (const animation of running) animation.playbackRate = Number(control("speed").value);
}

/**
 * @param {number} i
 * @param {boolean} motion
 */
function put(i, motion) {
  for (const animation of running) animation.cancel();
  setPlaying(false);
  running = show(i, motion);
  keepPace();
  remember();
}

/**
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

/** @param {number} length */
function wait(length) {
  const clock = new Animation(new KeyframeEffect(null, null, length));
  clock.id = "clock";
  clock.onfinish = () => (current === last ? setPlaying(false) : advance());
  running.push(clock);
  keepPace();
  clock.play();
}

function toggle() {
  const unfinished = running.filter((animation) => animation.playState !== "finished");
  const moving = unfinished.filter((animation) => animation.id !== "clock");
  if (quiz) return;
  setPlaying(!playing);
  if (!playing) {
    for (const animation of unfinished) animation.pause();
  } else if (moving.length === 0) {
    advance();
  } else {
    for (const animation of unfinished) animation.play();
    if (moving.length === unfinished.length) wait(film.duration - Number(moving[0].currentTime));
  }
}

/**
 * Past either end, a page that embeds the player gets the keys back. A reveal.js deck also understands the message.
 * @param {number} by
 */
function turn(by) {
  if (!quiz && current + by >= 0 && current + by <= last) {
    go(current + by, by > 0);
  } else if (parent !== window) {
    parent.postMessage(JSON.stringify({ method: by > 0 ? "next" : "prev", args: [] }), "*");
    parent.focus();
  }
}

const back = () => turn(-1);
const forward = () => turn(1);
const over = () => go(film.steps[current].over, film.steps[current].over === current + 1);
function full() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

const actions = { back: () => go(current - 1), forward: () => go(current + 1, current < last), over, full, play: toggle,
  turn: () => setQuiz(!quiz, put) };
for (const [id, action] of Object.entries(actions)) {
  $(id).addEventListener("click", (event) => {
    action();
    if (event.detail > 0) $(id).blur(); // after a mouse click, space still means play
  });
}
$("full").hidden = !document.fullscreenEnabled;
$("turn").hidden = !film.questions.length;
$("link").hidden = location.protocol === "about:";
control("scrubber").max = String(last);
$("scrubber").addEventListener("input", () => go(Number(control("scrubber").value)));
let pointed = false;
$("speed").addEventListener("pointerdown", () => { pointed = true; });
$("speed").addEventListener("keydown", () => { pointed = false; });
$("speed").addEventListener("change", () => {
  keepPace();
  if (pointed) $("speed").blur();
});

const keys = {
  ArrowLeft: back, ArrowUp: back, PageUp: back,
  ArrowRight: forward, PageDown: forward, ArrowDown: over,
  Home: () => go(0), End: () => go(last), " ": toggle, f: full,
};
// The keys that an element with the focus keeps for itself.
const own = { "select, ol, .figure": ["ArrowUp", "ArrowDown", "Home", "End"], "select, button": [" "] };
addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  const kept = Object.entries(own).some(([where, list]) => target.matches(where) && list.includes(event.key));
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

function followAddress() {
  const number = BigInt((/^#(?:step=)?(\d+)$/.exec(location.hash) || ["", "0"])[1]);
  const step = film.steps.findIndex((candidate) => BigInt(candidate.number) >= number);
  const asked = location.hash === "#quiz";
  current = step < 0 ? last : step;
  setQuiz(asked, put);
}

for (const pane of film.panes) if (pane.name === "tree") setUpTree(pane, go);
addEventListener("hashchange", followAddress);
followAddress();
