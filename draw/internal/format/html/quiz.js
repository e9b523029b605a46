// This part asks for each step before it is shown. It only compares an answer with the film's.

/**
 * @typedef {object} Quiz
 * @property {number} at the question that is due
 * @property {number} first the question that the quiz began with
 * @property {number} missed how many earlier questions got a wrong answer
 * @property {number} misses the wrong answers to the one that is due
 */
/** @typedef {(step: number, motion: boolean) => void} Put shows a step */

const none = -1; // of the choices

/** @type {Quiz | null} */
let quiz = null;
let picked = none; // the first peg of a move

// storageKey returns a name that differs from film to film, since one tab may show several.
function storageKey() {
  let hash = 0;
  for (const character of JSON.stringify(film.questions) + film.texts[film.steps[last].caption]) {
    hash = (hash * 31 + character.charCodeAt(0)) | 0;
  }
  return `hanoi-quiz ${location.pathname} ${hash}`;
}
const savedAs = storageKey();

// saveQuiz keeps the score for a reload.
function saveQuiz() {
  try {
    sessionStorage.setItem(savedAs, JSON.stringify(quiz));
  } catch (refusal) {
    // The quiz works without.
  }
}

/** @returns {Quiz | null} the one to go on with. A link to a finished quiz begins it anew. */
function savedQuiz() {
  try {
    const saved = JSON.parse(sessionStorage.getItem(savedAs));
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return saved?.at < film.questions.length || visit?.type === "reload" ? saved : null;
  } catch (refusal) {
    return null;
  }
}

/**
 * @param {string[]} sentences
 * @param {boolean} [alert]
 */
function reply(sentences, alert = false) {
  $("reply").textContent = sentences.filter(Boolean).join(" ");
  $("reply").classList.toggle("alert", alert);
  $("reply").scrollTop = 0;
  dropPanes();
  scrollLists();
}

/**
 * Shows the question that is due, or the score.
 * @param {string} praise
 * @param {Put} put
 */
function ask(praise, put) {
  const question = film.questions[quiz.at];
  const previous = film.questions[quiz.at - 1];
  const focused = isPointing ? none : choiceButtons().findIndex((button) => button === document.activeElement);
  const step = question ? question.from : last;
  const followsAnswer = Boolean(praise) && step === previous.to;
  shownQuestion = question ? quiz.at : none;
  picked = none;
  clearChoices();
  put(step, followsAnswer);
  if (!question) {
    const total = quiz.at - quiz.first;
    reply([praise, say("score", { right: total - quiz.missed, total })]);
    if (focused !== none) $("turn").focus();
    return;
  }
  showChoices(question, put);
  const buttons = choiceButtons();
  if (focused !== none) buttons[Math.min(focused, buttons.length - 1)].focus();
  reply([praise, film.texts[question.ask]]);
  const position = /** @type {Element} */ ($("position").cloneNode(true)); // for those who cannot see the board
  position.id = "";
  $("reply").append(position);
  fit();
}

// choiceButtons returns them in the order of the choices, of which those on the board come first.
const choiceButtons = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#parts button, #choices button")]);

function clearChoices() {
  for (const button of choiceButtons()) button.remove();
}

/**
 * Makes a button for each choice. Those of pegs and of parts of the data lie on the board, if there is one.
 * @param {Question} question
 * @param {Put} put
 */
function showChoices(question, put) {
  const board = film.panes.find((pane) => pane.name === "board");
  question.choices.forEach((choice, i) => {
    const button = choiceButton(choice, i);
    button.addEventListener("click", (event) => {
      if (!isSecondTap(event)) pick(i, put);
    });
    if (question.pair) button.setAttribute("aria-pressed", "false");
    if (question.pair && board) {
      const pitch = board.w / question.choices.length;
      putOnBoard(button, [i * pitch, 0, pitch, board.h], board);
    } else if (choice.area) {
      putOnBoard(button, choice.area, board);
      markIfNested(button, choice, question);
    } else {
      $("choices").append(button);
    }
  });
}

/**
 * Returns a button with a choice's text, and the key that picks it.
 * @param {Choice} choice
 * @param {number} i
 */
function choiceButton(choice, i) {
  const text = film.texts[choice.text];
  const key = document.createElement("kbd");
  key.textContent = [String(i + 1), [...text][0]].find((candidate) => choiceOf(candidate) === i) || "";
  const label = document.createElement("span");
  label.textContent = text;
  const button = document.createElement("button");
  button.append(key, " ", label);
  return button;
}

/**
 * @param {HTMLElement} button
 * @param {number[]} area
 * @param {Pane} board
 */
function putOnBoard(button, [x, y, width, height], board) {
  button.style.left = `${(100 * (x + width / 2)) / board.w}%`;
  button.style.top = `${(100 * (y + height / 2)) / board.h}%`;
  button.style.width = `${(100 * width) / board.w}%`;
  button.style.height = `${(100 * height) / board.h}%`;
  button.querySelector("span").className = "unseen";
  $("parts").append(button);
}

/**
 * Reports whether an area lies around a smaller one.
 * @param {number[]} outer
 * @param {number[]} inner
 */
function liesAround([x, y, width, height], [innerX, innerY, innerWidth, innerHeight]) {
  const across = innerX + innerWidth / 2 - x;
  const down = innerY + innerHeight / 2 - y;
  return across > 0 && across < width && down > 0 && down < height && innerWidth * innerHeight < width * height;
}

/**
 * Marks a part that lies inside another or around it, and the side at which the outer one stands out.
 * @param {HTMLElement} button
 * @param {Choice} choice
 * @param {Question} question
 */
function markIfNested(button, choice, question) {
  const middle = (/** @type {number[]} */ [x, , width]) => x + width / 2;
  for (const other of question.choices) {
    if (!other.area) continue;
    if (liesAround(other.area, choice.area)) button.className = "inner";
    if (liesAround(choice.area, other.area)) button.className = middle(other.area) < middle(choice.area) ? "outer right" : "outer";
  }
}

/**
 * Takes a choice. A move needs two, and picking its first peg again takes that back.
 * @param {number} choice
 * @param {Put} put
 */
function pick(choice, put) {
  const question = film.questions[quiz.at];
  if (!question.pair) {
    judge(choice, put);
    return;
  }
  const from = picked;
  picked = from === none ? choice : none;
  choiceButtons().forEach((button, i) => button.setAttribute("aria-pressed", String(i === picked)));
  if (from === none) {
    reply([say("picked", { peg: film.texts[question.choices[choice].text] }), helpWith(question)]);
  } else if (from === choice) {
    reply([film.texts[question.ask], helpWith(question)]);
  } else {
    judge(from * question.choices.length + choice, put);
  }
}

/**
 * Returns the hint after one miss, and the solution after more.
 * @param {Question} question
 */
function helpWith(question) {
  if (quiz.misses === 0) return "";
  return film.texts[quiz.misses === 1 ? question.hint : question.solution];
}

/**
 * Goes on after the right answer, and says why any other is wrong.
 * @param {number} answer
 * @param {Put} put
 */
function judge(answer, put) {
  const question = film.questions[quiz.at];
  if (answer === question.right) {
    if (quiz.misses > 0) quiz.missed++;
    quiz.misses = 0;
    quiz.at++;
    ask(film.say.right, put);
  } else {
    quiz.misses++;
    const why = film.texts[question.why[answer]];
    const again = question.pair ? film.say.wrong : film.texts[question.ask]; // it holds what is known so far
    reply([why, helpWith(question), quiz.misses === 1 ? again : film.say.take], true);
  }
  saveQuiz();
}

/**
 * Returns the choice that a key stands for: a peg by its name, any choice by its place, or a peg by its first letter. It may be none.
 * @param {string} key
 */
function choiceOf(key) {
  const question = quiz && film.questions[quiz.at];
  if (!question) return none;
  const letter = key.toLowerCase();
  const names = question.pair ? question.choices.map((choice) => film.texts[choice.text].toLowerCase()) : [];
  if ([...letter].length !== 1) return none;
  if (names.includes(letter)) return names.indexOf(letter);
  const place = Number(key);
  if (place >= 1 && place <= question.choices.length) return place - 1;
  const beginning = names.filter((name) => name.startsWith(letter));
  return beginning.length === 1 ? names.indexOf(beginning[0]) : none;
}

/** @returns {Quiz} one that begins at the step that is shown */
function newQuiz() {
  const first = Math.max(film.questions.findIndex((question) => question.to > current), 0);
  return { at: first, first, missed: 0, misses: 0 };
}

/**
 * Switches a quiz on, or with null off.
 * @param {Quiz | null} wanted
 * @param {Put} put
 */
function setQuiz(wanted, put) {
  quiz = film.questions.length ? wanted : null;
  if (quiz) saveQuiz();
  document.body.classList.toggle("asking", Boolean(quiz));
  $("turn").setAttribute("aria-checked", String(Boolean(quiz)));
  $("asked").hidden = !quiz;
  for (const id of ["back", "play", "forward", "over", "scrubber"]) control(id).disabled = Boolean(quiz);
  if (quiz) {
    ask("", put);
  } else {
    shownQuestion = none;
    clearChoices();
    put(current, false);
  }
  fit();
}
