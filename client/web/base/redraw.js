// The whole page is drawn again after any change, at most once for a burst of them.

let draw = () => {};
let timer = 0;
let due = Infinity;

/** @param {() => void} drawPage */
export function onRedraw(drawPage) {
  draw = drawPage;
}

/** @param {number} [delayMs] For what changes with time alone, such as a clock */
export function redraw(delayMs = 0) {
  if (performance.now() + delayMs >= due) return;
  due = performance.now() + delayMs;
  clearTimeout(timer);
  // Not an animation frame: a hidden tab gets none, and its title must still change.
  timer = setTimeout(() => {
    due = Infinity;
    draw();
  }, delayMs);
}
