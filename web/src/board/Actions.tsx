import { t } from "../i18n/language";
import { Button } from "../ui";
import { buttonsOf } from "./buttons";
import type { Lesson } from "./lesson";
import type { Turn } from "./turn";
import "./Actions.css";

/** Never `disabled`, which would take the keyboard's focus away after each press. */
export function Actions({ turn, lesson }: { turn: Turn; lesson?: Lesson }) {
  return (
    <div class="actions">
      {buttonsOf(turn).map(({ label, possible, invited, explains, act }, place) => (
        <Button
          key={place}
          label={t(label)}
          class={possible && (lesson ? lesson.button === label : invited) ? "ready" : ""}
          aria-disabled={!possible}
          onClick={() => (possible || explains) && act()}
        />
      ))}
    </div>
  );
}
