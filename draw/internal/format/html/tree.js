// This part zooms and pans the tree, and makes its calls lead to their steps.

const treeSize = {
  leastScale: 0.8, // pixels for each unit of the picture
  mostScale: 3,
  mostFittedScale: 1.2, // unless the reader zooms in
  zoom: 1.3, // for each click
  touch: 56, // units that make room for a finger at the least scale
  radius: 8,
  margin: 24, // pixels
  border: 1,
  calmLeft: 0.25, // the view does not scroll for a point between these shares of its width
  calmRight: 0.7,
  longestClick: 6, // pixels; a longer motion of the mouse is a drag
  usualFontSize: 16,
};

/**
 * Returns the area of the picture that leads to a call's step.
 * @param {Link} link
 * @param {string} id
 */
function callArea({ area: [x, y, width, height], label, step }, id) {
  const svg = $("links").namespaceURI;
  const across = Math.max(width, treeSize.touch);
  const down = Math.max(height, treeSize.touch);
  const attributes = {
    id,
    x: x + (width - across) / 2,
    y: y + (height - down) / 2,
    width: across,
    height: down,
    rx: treeSize.radius,
    role: "option",
    "aria-label": `${label}, ${say("link", { number: film.steps[step].number })}`,
  };
  const rect = document.createElementNS(svg, "rect");
  for (const [name, value] of Object.entries(attributes)) rect.setAttribute(name, String(value));
  const title = document.createElementNS(svg, "title");
  title.textContent = label;
  rect.append(title);
  return rect;
}

/**
 * @param {Pane} pane
 * @param {(step: number) => void} go
 */
function setUpTree({ w, h, views, links = [] }, go) {
  const view = $("view");
  const picture = view.querySelector("svg");
  let chosenScale = 0; // by the reader
  let scale = 1;
  let active = 0; // the call that the keys have chosen

  /**
   * Scrolls a point of the picture to the middle, if it is near an edge or out of view.
   * @param {number[]} point
   */
  function reveal([x, y]) {
    const inner = picture.getBoundingClientRect();
    const outer = view.getBoundingClientRect();
    const left = inner.left + x * scale - outer.left;
    const top = inner.top + y * scale - outer.top;
    if (left < outer.width * treeSize.calmLeft || left > outer.width * treeSize.calmRight) view.scrollLeft += left - outer.width / 2;
    if (top < treeSize.margin || top > view.clientHeight - treeSize.margin) view.scrollTop += top - outer.height / 2;
  }

  function layOut() {
    const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / treeSize.usualFontSize;
    const tallest = parseFloat(getComputedStyle(view).maxHeight) || view.offsetHeight;
    const fitsWidth = (view.offsetWidth - 2 * treeSize.margin) / w;
    const fitsHeight = (tallest - 2 * treeSize.border) / h;
    const fitted = Math.min(fitsWidth, fitsHeight, treeSize.mostFittedScale * textScale);
    scale = Math.max(treeSize.leastScale, chosenScale || fitted);
    picture.style.width = `${w * scale}px`;
    reveal(views[current].focus || [w / 2, 0]);
  }

  const calls = links.map((link, i) => callArea(link, `call-${i}`));
  calls.forEach((call, i) => {
    call.addEventListener("click", () => go(links[i].step));
    $("links").append(call);
  });

  /** @param {number} i */
  const isShown = (i) => Boolean(links[i]) && links[i].since <= current;

  /** @param {number} i */
  function select(i) {
    if (!isShown(i)) return;
    calls[active].removeAttribute("aria-selected");
    active = i;
    calls[active].setAttribute("aria-selected", "true");
    view.setAttribute("aria-activedescendant", calls[active].id);
  }

  view.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (by) event.stopPropagation();
    if (!links.length) return; // without calls to choose from, the arrows pan
    if (by) {
      event.preventDefault();
      select(active + by);
      const [x, y, width, height] = links[active].area;
      reveal([x + width / 2, y + height / 2]);
    } else if (event.key === "Enter") {
      event.preventDefault();
      go(links[active].step);
    }
  });

  let dragged = 0; // pixels
  view.addEventListener("pointerdown", () => { dragged = 0; });
  view.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    dragged += Math.hypot(event.movementX, event.movementY);
    view.scrollBy(-event.movementX, -event.movementY);
  });
  view.addEventListener("click", (event) => {
    if (dragged > treeSize.longestClick) event.stopPropagation();
  }, { capture: true });

  /** @param {number} factor */
  function zoom(factor) {
    chosenScale = Math.min(scale * factor, treeSize.mostScale);
    layOut();
  }
  $("enlarge").addEventListener("click", () => zoom(treeSize.zoom));
  $("shrink").addEventListener("click", () => zoom(1 / treeSize.zoom));

  addEventListener("resize", layOut);
  addEventListener("step", () => {
    calls.forEach((call, i) => call.setAttribute("display", isShown(i) ? "inline" : "none"));
    if (document.activeElement !== view || !isShown(active)) {
      const begun = links.filter((link) => link.step <= current).length;
      select(Math.max(begun - 1, 0));
    }
    layOut();
  });
}
