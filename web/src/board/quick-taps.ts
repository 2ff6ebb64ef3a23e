/**
 * Clicks a button as the finger leaves it. The browser's own click waits for a mouse's emulated
 * events, goes to whatever is under the finger by then, and does not follow a slow press.
 * A touch that may mean something else is left to the browser.
 */

const SLACK_PX = 10;
// Any longer, and the finger was only resting.
const PRESS_MS = 2_000;
// A touch this soon after a scroll may be meant only to stop it.
const GLIDING_MS = 200;

let down: PointerEvent | null = null;
let tapped: Element | null = null;
let scrolledAt = 0;

const isTap = (start: PointerEvent, end: PointerEvent) =>
  end.timeStamp - start.timeStamp < PRESS_MS &&
  start.timeStamp - scrolledAt > GLIDING_MS &&
  Math.hypot(end.clientX - start.clientX, end.clientY - start.clientY) < SLACK_PX;

/** The handlers for an element around the buttons. */
export const quickTaps = {
  onScrollCapture: (event: Event) => (scrolledAt = event.timeStamp),
  onPointerDown(event: PointerEvent) {
    down = event.isPrimary ? event : null;
    tapped = null;
  },
  onPointerUp(event: PointerEvent) {
    tapped = down && isTap(down, event) ? (down.target as Element).closest("button:enabled") : null;
    down = null;
  },
  // This follows at once, and only this can call the browser's click off.
  onTouchEnd(event: Event) {
    // That click takes the focus from a field, which puts the keyboard away.
    if (!tapped || !event.cancelable || document.activeElement?.matches("input")) return;
    event.preventDefault();
    // With no `detail`, `Dragging` would take it for the keyboard's.
    tapped.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    tapped = null;
  },
};
