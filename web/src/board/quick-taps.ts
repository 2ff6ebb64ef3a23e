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
let scrolledAt = 0;

const isTap = (start: PointerEvent, end: TouchEvent, { clientX, clientY }: Touch) =>
  end.timeStamp - start.timeStamp < PRESS_MS &&
  start.timeStamp - scrolledAt > GLIDING_MS &&
  Math.hypot(clientX - start.clientX, clientY - start.clientY) < SLACK_PX;

/** The handlers for an element around the buttons. */
export const quickTaps = {
  onPointerDown: (event: PointerEvent) => (down = event.isPrimary ? event : null),
  onPointerCancel: () => (down = null),
  onScrollCapture: (event: Event) => (scrolledAt = event.timeStamp),
  onTouchEnd(event: TouchEvent) {
    const start = down;
    down = null;
    if (!start || !isTap(start, event, event.changedTouches[0] as Touch)) return;
    const button = (start.target as Element).closest("button:enabled");
    // Only the browser's click takes the focus from a field, which puts the keyboard away.
    if (!button || !event.cancelable || document.activeElement?.matches("input")) return;
    event.preventDefault();
    // With no `detail`, `Dragging` would take it for the keyboard's.
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  },
};
