// This part asks for each step before it is shown. It only compares an answer with the film's.

/** @type {{at: number, first: number, missed: Set<number>, picked: number} | null} */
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
 * @param {(step: number, motion: boolean) => void} put
 */
function ask(praise, put) {
  const question = film.questions[quiz.at];
  const focused = [...$("choices").children].indexOf(document.activeElement);
  const step = question ? question.from : film.questions[quiz.at - 1].to;
  put(step, Boolean(praise) && step === film.questions[quiz.at - 1].to);
  quiz.picked = -1;
  if (!question) {
    const total = quiz.at - quiz.first;
    $("choices").replaceChildren();
    reply([say("score", { right: total - quiz.missed.size, total })]);
    if (focused >= 0) $("turn").focus();
    return;
  }
  const onPegs = question.pair && $("frame");
  (onPegs || $("asked")).append($("choices"));
  $("choices").replaceChildren(...question.choices.map((text, i) => {
    const button = document.createElement("button");
    button.appendChild(Object.assign(document.createElement("span"), { className: onPegs ? "unseen" : "" })).textContent = film.texts[text];
    button.addEventListener("click", () => pick(i, put));
    return button;
  }));
  const buttons = $("choices").querySelectorAll("button");
  if (focused >= 0) buttons[Math.min(focused, buttons.length - 1)].focus();
  reply([praise, film.texts[question.ask]]);
  $("reply").appendChild(Object.assign($("position").cloneNode(true), { id: "" }));
}

/**
 * @param {number} choice
 * @param {(step: number, motion: boolean) => void} put
 */
function pick(choice, put) {
  const question = film.questions[quiz.at];
  const from = quiz.picked;
  if (question.pair) {
    quiz.picked = from < 0 ? choice : -1;
    [...$("choices").children].forEach((button, i) => button.setAttribute("aria-pressed", String(i === quiz.picked)));
    if (from < 0 || from === choice) {
      reply([from < 0 ? say("picked", { peg: film.texts[question.choices[choice]] }) : film.texts[question.ask]]);
      return;
    }
  }
  const answer = question.pair ? from * question.choices.length + choice : choice;
  if (answer === question.right) {
    quiz.at++;
    ask(film.say.right, put);
  } else {
    quiz.missed.add(quiz.at);
    reply([film.texts[question.why[answer]], film.say.wrong], true);
  }
}

/**
 * Returns the choice that a key stands for: by its name, or else by its place. It is -1 if there is none.
 * @param {string} key
 */
function choiceOf(key) {
  const names = quiz && film.questions[quiz.at] ? film.questions[quiz.at].choices.map((text) => film.texts[text].toLowerCase()) : [];
  const named = names.indexOf(key.toLowerCase());
  return named >= 0 || !(Number(key) >= 1 && Number(key) <= names.length) ? named : Number(key) - 1;
}

/**
 * Switches the quiz on, from the step that is shown, or off.
 * @param {boolean} on
 * @param {(step: number, motion: boolean) => void} put
 */
function setQuiz(on, put) {
  const first = Math.max(film.questions.findIndex((question) => question.to > current), 0);
  quiz = on && film.questions.length ? { at: first, first, missed: new Set(), picked: -1 } : null;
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
