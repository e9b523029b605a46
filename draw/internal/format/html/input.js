// This part knows who has the keys, and what is one tap. A click never takes the keys; Tab does, and Escape gives them back.

const doubleTap = { longest: 500, farthest: 30 }; // milliseconds, and pixels

let isPointing = false; // the focus was last moved by a pointer
let lastTap = { time: -Infinity, x: 0, y: 0 };

function dropFocus() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/**
 * Returns the element that may keep a key for itself. It is the body unless the reader has tabbed to another.
 * @param {KeyboardEvent} event
 */
function keyHolder(event) {
  return event.target === document.activeElement ? document.activeElement : document.body;
}

/**
 * Reports whether a click is the second half of a double one. By then something else may lie under the finger.
 * @param {MouseEvent} event
 */
function isSecondTap(event) {
  if (event.detail === 0) return false; // a key has made it
  const isSoon = event.detail > 1 || event.timeStamp - lastTap.time < doubleTap.longest; // not every browser counts taps
  const isNear = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < doubleTap.farthest;
  if (isSoon && isNear) return true;
  lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  return false;
}

addEventListener("pointerdown", () => { isPointing = true; }, { capture: true });
addEventListener("keyup", (event) => {
  if (event.key === "Tab") isPointing = false; // it has come from the page around the player
});
addEventListener("keydown", (event) => {
  if (event.key === "Tab") isPointing = false;
  if (isPointing || event.key === "Escape") dropFocus();
}, { capture: true });
