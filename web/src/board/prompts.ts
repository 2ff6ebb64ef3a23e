/** The one thing to do next, in words enough for a player who has had no tutorial. */

import { t } from "../i18n/language";
import { JOKER } from "../rules/cards";
import { nameOf } from "../ui/players";
import type { Turn } from "./turn";

export function promptOf(turn: Turn): string {
  const view = turn.view.value;
  const { step, opened, round, rules } = turn.position.value;
  const selected = turn.hand.selected.value.length;
  if (!step) return t("prompt.theirs", { name: nameOf(view.players[view.turn ?? view.seat]) });
  if (turn.reminder.value) return t(turn.reminder.value);
  if (step === "draw" && !turn.draft.value.lifted) {
    return t(opened ? "prompt.draw" : "prompt.drawStock");
  }
  const early = !opened && round < rules.opening_round;
  if (step === "discard" || (early && !turn.hasPlays.value && step === "play")) {
    if (selected > 1) return t("prompt.discardOne");
    if (selected === 1) return t(holdsJoker(turn) ? "prompt.keepJoker" : "prompt.pressDiscard");
    return t(step === "discard" ? "prompt.discard" : "prompt.early");
  }
  if (early) return t(turn.hasPlays.value ? "prompt.earlyUndo" : "prompt.earlyPutBack");
  if (turn.placements("new").length > 0) return t("prompt.pressMeld");
  return owedBy(turn) ?? choiceOf(turn);
}

/** A joker is discarded only from a hand that has nothing else. */
const holdsJoker = (turn: Turn): boolean =>
  turn.hand.selected.value[0] === JOKER && turn.laying.value.hand.some((card) => card !== JOKER);

/** What the draft still lacks. */
function owedBy(turn: Turn): string | null {
  const position = turn.position.value;
  const laying = turn.laying.value;
  if (laying.jokersOwed > 0) return t("prompt.joker");
  const button = t(turn.hasPlays.value ? "action.undo" : "action.putBack");
  if (turn.draft.value.from && laying.hand.length > 1) return t("prompt.bottom", { button });
  if (laying.takenOwed) {
    const meldOnly = position.rules.take_for_new_meld_only;
    return t(meldOnly ? "prompt.liftedForMeld" : "prompt.lifted", { button });
  }
  const duty = turn.duty.value;
  if (!duty) return null;
  const points = (duty.needed ?? 0) - (duty.value ?? 0);
  if (points > 0) return t("prompt.morePoints", { points });
  return t(duty.code === "must_keep_a_card" ? "prompt.keepOne" : "prompt.cleanRun");
}

/** Nothing is owed, so the selection says what the player is after. */
function choiceOf(turn: Turn): string {
  const { opened, rules } = turn.position.value;
  const selected = turn.hand.selected.value.length;
  const staged = turn.hasPlays.value;
  if (turn.laying.value.hand.length === 1 && !staged) {
    return t(selected === 1 ? "prompt.pressDiscard" : "prompt.out");
  }
  if (turn.wasteful.value) {
    return t(selected === 1 && !holdsJoker(turn) ? "prompt.fitsOrDiscard" : "prompt.fits");
  }
  if (staged) return t("prompt.confirm");
  if (selected > 1) return t("prompt.noMeld");
  if (selected === 1) return t(holdsJoker(turn) ? "prompt.jokerSelected" : "prompt.oneSelected");
  const points = rules.opening_points;
  return opened || points === 0 ? t("prompt.play") : t("prompt.open", { points });
}
