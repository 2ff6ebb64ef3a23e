import type { Move } from "../protocol/wire";
import { isJoker, without } from "./cards";
import { applyPlays, type Laying, NOT_BOTTOM, openDuty } from "./laying";
import type { Position } from "./position";
import { isRefusal, type Refusal } from "./refusal";

const ALLOWED: Record<NonNullable<Position["step"]>, readonly Move["type"][]> = {
  discard: ["discard"],
  draw: ["draw", "take"],
  play: ["lay", "discard"],
};

/** The hand and the melds after a move, or why it is illegal. A drawn card is not known yet. */
export function judge(position: Position, move: Move): Pick<Laying, "hand" | "melds"> | Refusal {
  if (!position.step) return { code: "not_your_turn" };
  if (move.type === "take" && move.from) {
    const { step, opened, bottom } = position;
    if (step !== "draw" || opened || !bottom) return NOT_BOTTOM;
    const laying = applyPlays(position, bottom, move.plays);
    return isRefusal(laying) || openDuty(position, laying, move.from) ? NOT_BOTTOM : laying;
  }
  if (!ALLOWED[position.step].includes(move.type)) return { code: "wrong_step" };
  switch (move.type) {
    case "draw":
      return position;
    case "take":
    case "lay": {
      const taken = move.type === "take" ? position.topDiscard : null;
      if (move.type === "take" && !taken) return { code: "wrong_step" };
      const laying = applyPlays(position, taken, move.plays);
      return isRefusal(laying) ? laying : (openDuty(position, laying) ?? laying);
    }
    case "discard": {
      const hand = without(position.hand, [move.card]);
      if (!hand) return { code: "card_not_in_hand" };
      if (isJoker(move.card) && !hand.every(isJoker)) return { code: "joker_discard" };
      return { hand, melds: position.melds };
    }
  }
}
