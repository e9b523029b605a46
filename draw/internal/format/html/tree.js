// This part zooms and pans the tree, and makes its calls lead to their steps.

/**
 * @param {Pane} pane
 * @param {(step: number) => void} go
 */
function setUpTree({ w, h, views, links = [] }, go) {
  const [least, most, touch] = [0.8, 3, 56]; // pixels for each unit; and the units that then make room for a finger
  const view = $("view");
  const picture = view.querySelector("svg");
  let chosen = 0; // by the reader
  let scale = 1;
  let active = 0;

  /** @param {number[]} point */
  function reveal([x, y]) {
    const [inner, outer] = [picture.getBoundingClientRect(), view.getBoundingClientRect()];
    const [left, top] = [inner.left + x * scale - outer.left, inner.top + y * scale - outer.top];
    if (left < outer.width * 0.25 || left > outer.width * 0.7) view.scrollLeft += left - outer.width / 2;
    if (top < 24 || top > view.clientHeight - 24) view.scrollTop += top - outer.height / 2;
  }

  function layOut() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    const tallest = parseFloat(getComputedStyle(view).maxHeight) || view.offsetHeight;
    scale = Math.max(least, chosen || Math.min((view.offsetWidth - 48) / w, (tallest - 2) / h, 1.2 * rem));
    picture.style.width = `${w * scale}px`;
    reveal(views[current].focus || [w / 2, 0]);
  }

  const calls = links.map(({ area: [x, y, width, height], label, step }, i) => {
    const rect = document.createElementNS(picture.namespaceURI, "rect");
    const [across, down] = [Math.max(width, touch), Math.max(height, touch)];
    const attributes = { id: `call-${i}`, x: x + (width - across) / 2, y: y + (height - down) / 2, width: across, height: down, rx: 8,
      role: "option", "aria-label": `${label}, ${say("link", { number: film.steps[step].number })}` };
    for (const [name, value] of Object.entries(attributes)) rect.setAttribute(name, String(value));
    rect.appendChild(document.createElementNS(rect.namespaceURI, "title")).textContent = label;
    rect.addEventListener("click", () => go(step));
    return $("links").appendChild(rect);
  });

  /** @param {number} i */
  function select(i) {
    if (!links[i] || links[i].since > current) return;
    calls[active].removeAttribute("aria-selected");
    calls[active = i].setAttribute("aria-selected", "true");
    view.setAttribute("aria-activedescendant", calls[i].id);
  }

  view.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (by) event.stopPropagation(); // without calls to choose from, the arrows pan
    if (!links.length || !by && event.key !== "Enter") return;
    event.preventDefault();
    if (by) select(active + by);
    const { area: [x, y, width, height], step } = links[active];
    if (by) reveal([x + width / 2, y + height / 2]);
    else go(step);
  });

  let dragged = 0;
  view.addEventListener("pointerdown", () => { dragged = 0; });
  view.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    dragged += Math.hypot(event.movementX, event.movementY);
    view.scrollBy(-event.movementX, -event.movementY);
  });
  view.addEventListener("click", (event) => dragged > 6 && event.stopPropagation(), true);
  for (const [id, factor] of Object.entries({ enlarge: 1.3, shrink: 1 / 1.3 })) {
    $(id).addEventListener("click", () => { chosen = Math.min(scale * factor, most); layOut(); });
  }
  addEventListener("resize", layOut);
  addEventListener("step", () => {
    calls.forEach((call, i) => call.setAttribute("display", links[i].since > current ? "none" : "inline"));
    if (document.activeElement !== view || links[active] && links[active].since > current) {
      select(Math.max(links.filter((link) => link.step <= current).length - 1, 0));
    }
    layOut();
  });
}
