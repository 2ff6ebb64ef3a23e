/** Whether a tap on the hand is under way. A card that came now would put another under the finger. */

import { steadyNow } from "../lib/steady-time";

// Longer than a slow tap, and yet a release that the page never hears of stops nothing for long.
const PRESS_MS = 3_000;
// A tap's click comes a moment after the finger has lifted.
const CLICK_MS = 300;

let until = 0;

export const finger = {
  isOnHand: () => steadyNow() < until,
  press() {
    until = steadyNow() + PRESS_MS;
  },
  lift() {
    until = Math.min(until, steadyNow() + CLICK_MS);
  },
  /** The tap has chosen its card, or has become a drag. */
  leave() {
    until = 0;
  },
};
