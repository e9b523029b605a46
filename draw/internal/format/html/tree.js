// This part zooms and pans the tree, and makes its calls lead to their steps.

const treeSize = {
  leastScale: 0.8, // pixels for each unit of the picture, unless the reader zooms out
  leastTallScale: 0.67, // where that shows all rows
  mostScale: 3,
  mostFittedScale: 1.2, // unless the reader zooms in
  zoom: 1.3, // for each click
  touch: 66, // units that make room for a finger at either
  radius: 8,
  margin: 24, // pixels
  buttons: 46, // the width of those that zoom
  border: 1,
  halfCall: 70, // units that stay in view at each side of a call's middle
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
 * Returns the function that zooms in or out by so many clicks.
 * @param {Pane} pane
 * @param {(step: number) => void} go
 * @returns {(clicks: number) => void}
 */
function setUpTree({ w, h, views, links = [] }, go) {
  const view = $("view");
  const picture = view.querySelector("svg");
  const rootAt = views[0].focus || [w / 2, 0];
  let chosenScale = 0; // by the reader
  let scale = 1;
  let active = -1; // the link that is selected: the running call, until the keys choose another
  main.style.setProperty("--tree-height", `${Math.ceil(h * treeSize.leastTallScale) + 2 * treeSize.border}px`);

  /**
   * Scrolls to a point of the picture. It keeps the root in view too, if there is room for both.
   * @param {number[]} point
   */
  function reveal([x, y]) {
    const width = view.clientWidth - treeSize.buttons;
    const inner = picture.getBoundingClientRect();
    const outer = view.getBoundingClientRect();
    const left = inner.left + x * scale - outer.left;
    const rootLeft = left + (rootAt[0] - x) * scale;
    const fitsBoth = Math.abs(left - rootLeft) < width - 2 * treeSize.halfCall * scale;
    /** @param {number} at */
    const isCalm = (at) => at > treeSize.halfCall * scale && at < width - treeSize.halfCall * scale;
    if (fitsBoth && !(isCalm(left) && isCalm(rootLeft))) view.scrollLeft += (left + rootLeft - width) / 2;
    if (!fitsBoth && !isCalm(left)) view.scrollLeft += left - width / 2;
    const down = y * scale;
    const isInView = down > view.scrollTop + treeSize.margin && down < view.scrollTop + view.clientHeight - treeSize.margin;
    if (down < view.clientHeight - treeSize.margin) view.scrollTop = 0;
    else if (!isInView) view.scrollTop = down - view.clientHeight / 2;
  }

  // fits returns the scales at which all of the picture's width shows, and all of its height.
  function fits() {
    const tallest = parseFloat(getComputedStyle(view).maxHeight) || view.offsetHeight;
    return { width: (view.offsetWidth - treeSize.buttons - 2 * treeSize.border) / w, height: (tallest - 2 * treeSize.border) / h };
  }

  function usualScale() {
    const textScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / treeSize.usualFontSize;
    const { width, height } = fits();
    const wanted = Math.max(Math.min(width, treeSize.mostFittedScale * textScale), treeSize.leastScale);
    return Math.max(Math.min(wanted, height), treeSize.leastTallScale);
  }

  function layOut() {
    scale = chosenScale || usualScale();
    picture.style.width = `${w * scale}px`;
    reveal(views[current].focus || rootAt);
  }

  const calls = links.map((link, i) => callArea(link, `call-${i}`));
  calls.forEach((call, i) => call.addEventListener("click", (event) => {
    if (!isSecondTap(/** @type {MouseEvent} */ (event))) go(links[i].step);
  }));

  /** @param {number} i a link, or -1 */
  function select(i) {
    if (active >= 0) calls[active].removeAttribute("aria-selected");
    view.removeAttribute("aria-activedescendant");
    active = i;
    if (active < 0) return;
    calls[active].setAttribute("aria-selected", "true");
    view.setAttribute("aria-activedescendant", calls[active].id);
  }

  view.addEventListener("keydown", (event) => {
    if (keyHolder(event) !== view) return;
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const shown = views[current].links;
    if (by) event.stopPropagation();
    if (!shown.length) return; // without calls to choose from, the arrows pan
    if (by) {
      event.preventDefault();
      select(shown[Math.max(0, Math.min(shown.indexOf(active) + by, shown.length - 1))]);
      const [x, y, width, height] = links[active].area;
      reveal([x + width / 2, y + height / 2]);
    } else if (event.key === "Enter" && active >= 0) {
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

  /** @param {number} clicks */
  function zoom(clicks) {
    if (!view.offsetWidth) return; // the tree is not shown
    const { width, height } = fits();
    const least = Math.min(width, height, usualScale());
    chosenScale = Math.max(least, Math.min(scale * treeSize.zoom ** clicks, treeSize.mostScale));
    layOut();
  }
  $("enlarge").addEventListener("click", () => zoom(1));
  $("shrink").addEventListener("click", () => zoom(-1));

  addEventListener("fitted", layOut);
  addEventListener("step", () => {
    const { links: shown, running = 0 } = views[current];
    $("links").replaceChildren(...shown.map((i) => calls[i]));
    select(shown.length ? running : -1);
    layOut();
  });
  return zoom;
}
