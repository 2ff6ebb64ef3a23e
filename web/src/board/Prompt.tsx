import { useContext } from "preact/hooks";
import { t } from "../i18n/language";
import { cardName } from "../ui";
import { Outdated } from "./outdated";
import { promptOf } from "./prompts";
import type { Turn } from "./turn";
import "./Prompt.css";

/** The one thing to do next. */
export function Prompt({ turn }: { turn: Turn }) {
  const view = turn.view.value;
  const drawn = turn.drawn.value;
  const prompt = useContext(Outdated) ? t("prompt.outdated") : promptOf(turn);
  return (
    <>
      <p class="spoken" role="status">
        {drawn && t("table.youDrew", { card: cardName(drawn) })}
      </p>
      <p class="prompt" role="status">
        {view.turn !== null && prompt}
      </p>
    </>
  );
}
