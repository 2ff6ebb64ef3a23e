import { t } from "../i18n/language";
import { CardRow, meldName } from "../ui";
import { LaidBy } from "./Face";
import type { Drawing } from "./faces";
import type { Turn } from "./turn";

/** None is made anew for a render, so a tap draws again only the melds that it changes. */
interface Props {
  turn: Turn;
  index: number;
  /** With spaces between them. */
  cards: string;
  whole: boolean;
  staged: boolean;
  accepts: boolean;
  swaps: boolean;
  over: boolean;
  face: Drawing | undefined;
  /** Who laid it, as shown and as spoken. */
  owner: string;
  laidBy: string;
}

export function MeldButton(props: Props) {
  const { turn, index, whole, staged, accepts, swaps, over, face, owner, laidBy } = props;
  const cards = props.cards.split(" ");
  const classes = [staged && "staged", accepts && "accepts", swaps && "swaps", over && "over"];
  const name = [
    t(staged ? "table.stagedMeld" : "table.meld", { cards: meldName(cards) }),
    laidBy,
    accepts && t(swaps ? "table.swaps" : "table.accepts"),
  ];
  return (
    <button
      type="button"
      class={["meld", ...classes].filter(Boolean).join(" ")}
      data-drop={`meld:${index}`}
      aria-label={name.filter(Boolean).join(". ")}
      onClick={() => turn.place(index)}
    >
      <CardRow cards={cards} whole={whole} />
      <LaidBy drawing={face} name={owner} />
    </button>
  );
}
