import { type Key, t } from "../i18n/language";
import { Button } from "../ui";
import type { Turn } from "./turn";
import "./Actions.css";

/** Each button keeps its place whatever the step, so a second tap never lands on Discard. */
export function Actions({ turn }: { turn: Turn }) {
  const { hand } = turn;
  const idle = !turn.busy.value;
  const hasPlays = turn.hasPlays.value;
  const { lifted } = turn.draft.value;
  const selected = hand.selected.value.length;
  // Discarding a card that could be laid off is allowed, but not invited.
  const fitsTable = turn.fits.value.some((ways) => ways.length > 0);
  const staging = turn.mayStage.value;
  const grouping = hand.groupSelected.value ? "action.ungroup" : "action.group";
  return (
    <div class="actions">
      <Action
        label={lifted && !hasPlays ? "action.putBack" : "action.undo"}
        possible={idle && (hasPlays || lifted)}
        act={() => turn.undo()}
      />
      <Action
        label={staging ? "action.meld" : grouping}
        possible={selected > 1 && (idle || !staging)}
        invited={turn.placements("new").length > 0}
        act={() => (staging ? turn.place("new") : hand.regroup())}
      />
      <Action
        label="action.confirm"
        possible={idle && hasPlays}
        invited={turn.complete.value}
        act={() => turn.confirm()}
      />
      <Action
        label="action.discard"
        possible={idle && turn.mayDiscard.value && selected === 1}
        invited={!hasPlays && (!fitsTable || hand.cards.value.length === 1)}
        explains={idle && selected > 0}
        act={() => turn.discard()}
      />
    </div>
  );
}

interface ActionProps {
  label: Key;
  possible: boolean;
  invited?: boolean;
  /** Act even if it is not possible, so that the player is told why. */
  explains?: boolean;
  act(): void;
}

/** Never `disabled`, which would take the keyboard's focus away after each press. */
function Action({ label, possible, invited, explains, act }: ActionProps) {
  return (
    <Button
      label={t(label)}
      class={possible && invited ? "ready" : ""}
      aria-disabled={!possible}
      onClick={() => (possible || explains) && act()}
    />
  );
}
