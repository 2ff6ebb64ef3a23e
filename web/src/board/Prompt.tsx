import { useContext } from "preact/hooks";
import { t } from "../i18n/language";
import { cardName } from "../ui";
import { Outdated } from "./outdated";
import { promptOf } from "./prompts";
import type { Turn } from "./turn";
import "./Prompt.css";

/** The one thing to do next, or the `step` that a hint or a lesson asks for. */
export function Prompt({ turn, step }: { turn: Turn; step?: string }) {
  const view = turn.view.value;
  const drawn = turn.drawn.value;
  const next = turn.overdue.value ? t("prompt.sending") : (step ?? promptOf(turn));
  const prompt = useContext(Outdated) ? t("prompt.outdated") : next;
  return (
    <>
      <p class="spoken" role="status">
        {drawn && t("table.youDrew", { card: cardName(drawn) })}
      </p>
      <p class="prompt" role="status">
        {(step || turn.overdue.value || view.turn !== null) && prompt}
      </p>
    </>
  );
}
