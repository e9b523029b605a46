// This part asks for each step before it is shown. It only compares an answer with the film's.

/**
 * @typedef {object} Quiz
 * @property {number} at the question that is due
 * @property {number} first the question that the quiz began with
 * @property {Set<number>} missed the questions that got a wrong answer
 * @property {number} picked the first peg of a move, or none
 */
/** @typedef {(step: number, motion: boolean) => void} Put shows a step */

const none = -1; // of the choices

/** @type {Quiz | null} */
let quiz = null;

/**
 * @param {string[]} sentences
 * @param {boolean} [alert]
 */
function reply(sentences, alert = false) {
  $("reply").textContent = sentences.join(" ").trim();
  $("reply").classList.toggle("alert", alert);
}

/**
 * Shows the question that is due, or the score.
 * @param {string} praise
 * @param {Put} put
 */
function ask(praise, put) {
  const question = film.questions[quiz.at];
  const previous = film.questions[quiz.at - 1];
  const focused = [...$("choices").children].indexOf(document.activeElement);
  const step = question ? question.from : previous.to;
  const followsAnswer = Boolean(praise) && step === previous.to;
  put(step, followsAnswer);
  quiz.picked = none;
  if (!question) {
    showScore();
    if (focused >= 0) $("turn").focus();
    return;
  }
  showChoices(question, put);
  const buttons = $("choices").querySelectorAll("button");
  if (focused >= 0) buttons[Math.min(focused, buttons.length - 1)].focus();
  reply([praise, film.texts[question.ask]]);
  const position = /** @type {Element} */ ($("position").cloneNode(true)); // for those who cannot see the board
  position.id = "";
  $("reply").append(position);
}

function showScore() {
  const total = quiz.at - quiz.first;
  $("choices").replaceChildren();
  reply([say("score", { right: total - quiz.missed.size, total })]);
}

/**
 * Makes a button for each choice. Those of pegs lie on the board, if there is one.
 * @param {Question} question
 * @param {Put} put
 */
function showChoices(question, put) {
  const onBoard = question.pair && Boolean($("frame"));
  const buttons = question.choices.map((text, i) => {
    const label = document.createElement("span");
    label.className = onBoard ? "unseen" : "";
    label.textContent = film.texts[text];
    const button = document.createElement("button");
    button.append(label);
    button.addEventListener("click", () => pick(i, put));
    return button;
  });
  $(onBoard ? "frame" : "asked").append($("choices"));
  $("choices").replaceChildren(...buttons);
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
  const from = quiz.picked;
  quiz.picked = from === none ? choice : none;
  [...$("choices").children].forEach((button, i) => button.setAttribute("aria-pressed", String(i === quiz.picked)));
  if (from === none) {
    reply([say("picked", { peg: film.texts[question.choices[choice]] })]);
  } else if (from === choice) {
    reply([film.texts[question.ask]]);
  } else {
    judge(from * question.choices.length + choice, put);
  }
}

/**
 * Goes on after the right answer, and says why any other is wrong.
 * @param {number} answer
 * @param {Put} put
 */
function judge(answer, put) {
  const question = film.questions[quiz.at];
  if (answer === question.right) {
    quiz.at++;
    ask(film.say.right, put);
  } else {
    quiz.missed.add(quiz.at);
    reply([film.texts[question.why[answer]], film.say.wrong], true);
  }
}

/**
 * Returns the choice that a key stands for: by its name, or else by its place. It may be none.
 * @param {string} key
 */
function choiceOf(key) {
  const question = quiz && film.questions[quiz.at];
  if (!question) return none;
  const named = question.choices.findIndex((text) => film.texts[text].toLowerCase() === key.toLowerCase());
  if (named >= 0) return named;
  const place = Number(key);
  return place >= 1 && place <= question.choices.length ? place - 1 : none;
}

/**
 * Switches the quiz on, from the step that is shown, or off.
 * @param {boolean} on
 * @param {Put} put
 */
function setQuiz(on, put) {
  const first = Math.max(film.questions.findIndex((question) => question.to > current), 0);
  quiz = on && film.questions.length ? { at: first, first, missed: new Set(), picked: none } : null;
  document.body.classList.toggle("asking", Boolean(quiz));
  $("turn").setAttribute("aria-checked", String(Boolean(quiz)));
  $("asked").hidden = !quiz;
  for (const id of ["back", "play", "forward", "over", "scrubber"]) control(id).disabled = Boolean(quiz);
  if (quiz) {
    ask("", put);
  } else {
    $("choices").replaceChildren();
    $("asked").append($("choices"));
    put(current, false);
  }
}
