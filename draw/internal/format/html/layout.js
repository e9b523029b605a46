// This part drops the panes that there is no room for. The style says how little each can do with.

const main = document.querySelector("main");
const longestCaption = film.steps.map((step) => film.texts[step.caption]).reduce((a, b) => (b.length > a.length ? b : a));

// arrange tells the style which panes there are.
function arrange() {
  /** @param {Element | null} pane */
  const isShown = (pane) => pane instanceof HTMLElement && !pane.hidden;
  const { classList } = document.body;
  classList.toggle("treed", isShown($("tree")) && !$("board"));
  classList.toggle("treeless", !isShown($("tree")));
  classList.toggle("wordy", !isShown($("tree")) && !$("board"));
  classList.toggle("sideless", ![...$("side").children].some(isShown));
}

// isCrowded reports whether a page that should be all in one view is not.
function isCrowded() {
  if (getComputedStyle(main).getPropertyValue("--one-view").trim() !== "yes") return false;
  return [main, $("side")].some((box) => box.scrollHeight > box.clientHeight + 1);
}

// dropPanes gives up panes from the last on, as a film does. The first pane and the code always stay.
function dropPanes() {
  for (const { name } of film.panes.slice(1).reverse()) {
    if (name === "code" || !isCrowded()) continue;
    $(name).hidden = true;
    arrange();
  }
}

// fit lays the page out anew. It leaves room for the longest caption, so that no pane comes and goes from step to step.
function fit() {
  for (const { name } of film.panes) $(name).hidden = false;
  arrange();
  main.style.setProperty("--controls", `${document.querySelector("nav").offsetHeight}px`);
  const caption = [...$("caption").childNodes];
  $("caption").replaceChildren(longestCaption);
  dropPanes();
  $("caption").replaceChildren(...caption);
  scrollLists();
  dispatchEvent(new Event("fitted"));
}

// scrollLists brings the line that runs into view in each list. Without one, any list but the code shows its end.
function scrollLists() {
  const runningCall = document.querySelector("#stack [aria-current]"); // a long one takes several rows
  main.style.setProperty("--running-call", `${runningCall?.getBoundingClientRect().height ?? 0}px`);
  for (const list of document.querySelectorAll("ol")) {
    const marked = [...list.querySelectorAll("[aria-current]")].pop();
    const line = marked || (list.closest("#code") ? null : list.lastChild);
    if (!(line instanceof HTMLElement)) continue;
    const spare = Math.max(list.clientHeight - line.offsetHeight, 0);
    const above = document.body.classList.contains("asking") ? spare / 4 : spare / 2; // a question is about the lines to come
    list.scrollTop = line.offsetTop - above;
  }
}

addEventListener("resize", fit);
addEventListener("step", () => {
  dropPanes();
  scrollLists();
});
