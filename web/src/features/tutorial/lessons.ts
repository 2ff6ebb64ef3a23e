/**
 * The lesson for what is on the screen. It remembers nothing: the position, the draft and the
 * selection decide it, so no order of taps can leave it behind.
 */

import type { Lesson } from "../../board/lesson";
import type { Turn } from "../../board/turn";
import { listOf } from "../../i18n/language";
import { type Card, JOKER } from "../../rules/cards";
import { placementsOf } from "../../staging/placements";
import { cardsText } from "../../ui/cards/names";
import { t } from "./lazy-texts";
import { detourIn, fitGoals, GOALS, type Goal, SPARE, WITH_TAKEN } from "./script";

type Step = Omit<Lesson, "text">;

// A wrong selection could be the whole hand, which the prompt has no room to name.
const MOST_NAMED = 4;

const press = (button: "undo" | "putBack" | "meld" | "confirm" | "discard"): Step => ({
  step: t("step.press", { button: t(`action.${button}`) }),
  button: `action.${button}`,
});

export function lessonOf(turn: Turn): Lesson {
  const view = turn.view.value;
  const { step, round } = turn.position.value;
  const { lifted } = turn.draft.value;
  const back = press(lifted && !turn.hasPlays.value ? "putBack" : "undo");
  const detour = detourIn(view);
  if (detour) return { text: t(`detour.${detour}`), ...back };
  if (view.hand.length === 0) return { text: t("tutorial.done") };
  if (!step) return { text: t("lesson.watch") };
  if (step === "draw" && round !== 2) {
    if (lifted) return { text: t("detour.lifted"), ...back };
    const text = t(round === 1 ? "lesson.draw" : "lesson.drawAgain");
    return { text, step: t("step.draw"), move: "draw" };
  }
  if (step === "draw" && !lifted) {
    return selecting(turn, t("lesson.take"), WITH_TAKEN, { step: t("step.take") });
  }
  if (!fitGoals(turn.laying.value.melds)) return { text: t("detour.meld"), ...back };

  // A taken card or a swapped joker must be laid in the same move, so it goes before all else.
  const { takenOwed, jokersOwed } = turn.laying.value;
  const owed = takenOwed ?? (jokersOwed > 0 ? JOKER : null);
  for (const goal of GOALS) {
    const due = owed ? goal.cards.includes(owed) : goal.round <= round;
    const lesson = due && towards(goal, turn);
    if (lesson) return lesson;
  }
  if (turn.hasPlays.value) {
    return { text: t(round === 1 ? "lesson.opened" : "lesson.confirm"), ...press("confirm") };
  }
  const spare = SPARE.filter((card) => view.hand.includes(card));
  const chosen = spare.find((card) => turn.hand.selected.value.includes(card));
  const text = t(view.hand.length === 1 ? "lesson.out" : "lesson.discard");
  return selecting(turn, text, chosen ? [chosen] : spare.slice(0, 1), press("discard"));
}

/** The next thing that can be done for a goal, if there is any. */
function towards(goal: Goal, turn: Turn): Lesson | null {
  const position = turn.position.value;
  const laying = turn.laying.value;
  const held = goal.cards.filter((card) => laying.hand.includes(card));
  const at = laying.melds.findIndex(({ cards }) =>
    cards.some((card) => card !== JOKER && goal.cards.includes(card)),
  );
  if (placementsOf(position, turn.draft.value, held, at < 0 ? "new" : at).length === 0) return null;
  const meld = laying.melds[at];
  if (meld) {
    const name = goal.name === "swap" || goal.name === "layOff" ? goal.name : "extend";
    const step = t("step.meld", { meld: cardsText(meld.cards) });
    return selecting(turn, t(`lesson.${name}`), held, { step });
  }
  const needed = position.rules.opening_points;
  return selecting(turn, t(`lesson.${goal.name}`, { needed }), held, press("meld"));
}

/** Leads from whatever is selected to exactly `wanted`, and only then names what comes after. */
function selecting(turn: Turn, text: string, wanted: readonly Card[], then: Step): Lesson {
  const selected = turn.hand.selected.value;
  const extra = selected.filter((card) => !wanted.includes(card));
  const missing = wanted.filter((card) => !selected.includes(card));
  const cards = (extra.length > 0 ? extra : missing).slice(0, MOST_NAMED);
  if (cards.length === 0) return { text, ...then };
  const names = listOf(cards.map((card) => cardsText([card])));
  const step = t(extra.length > 0 ? "step.deselect" : "step.select", { cards: names });
  return { text, step, cards };
}
