import { useContext } from "preact/hooks";
import type { ServerClock } from "../../connection/server-clock";
import { t } from "../../i18n/language";
import type { View } from "../../protocol/wire";
import { Button, nameOf } from "../../ui";
import { Countdown } from "../Countdown";
import { Outdated } from "../outdated";

interface Props {
  clock: ServerClock;
  view: View;
  onClose(): void;
  /** Beside a form, whose own button must stay the only one that looks like sending. */
  quiet?: string;
}

/** For a dialog that hides the table while the clock runs on behind it. */
export function TurnFooter({ clock, view, onClose, quiet }: Props) {
  const name = nameOf(view.players[view.turn ?? 0]);
  const whose = view.turn === view.seat ? `${t("site.yourTurn")}.` : t("prompt.theirs", { name });
  const outdated = useContext(Outdated);
  return (
    <footer>
      <Countdown clock={clock} view={view} />
      <small role="status">{outdated ? t("prompt.outdated") : whose}</small>
      <Button
        label={quiet ?? t("deal.continue")}
        class={quiet ? "" : "primary"}
        onClick={onClose}
      />
    </footer>
  );
}
