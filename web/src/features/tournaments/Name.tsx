import type { Standing } from "../../protocol/wire";
import { PlayerName } from "../../ui";
import { t } from "./lazy-texts";

// A tournament's rows tell of a deleted account only by this name, which nobody else may take.
const ANONYMOUS = "Anonym";

type Props = Pick<Standing, "player" | "name"> & Partial<Pick<Standing, "kind">>;

export function Name({ of, own }: { of: Props; own?: boolean }) {
  const { player: id, name, kind = "human" } = of;
  return (
    <>
      <PlayerName player={{ id, name, kind, deleted: name === ANONYMOUS }} />
      {own && <small> · {t("seat.you")}</small>}
    </>
  );
}
