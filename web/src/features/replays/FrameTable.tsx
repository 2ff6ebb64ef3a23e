import { OpenTable } from "../../board/OpenTable";
import type { MatchFile } from "../../protocol/wire";
import type { Frame } from "./frames";

export function FrameTable(props: { match: MatchFile; frame: Frame; before: Frame | undefined }) {
  const { match, frame, before } = props;
  const seats = match.players.map((player, seat) => {
    const penalties = match.deals.map((deal) => deal.penalties?.[seat] ?? 0);
    return {
      player,
      hand: frame.hands[seat] ?? [],
      opened: frame.opened[seat] ?? false,
      total: penalties.slice(0, frame.deal - 1).reduce((sum, one) => sum + one, 0),
      penalty: frame.turn === null ? penalties[frame.deal - 1] : undefined,
    };
  });
  const latest = {
    seat: frame.played?.seat ?? frame.turn,
    drawn: frame.drawn,
    discarded: frame.played?.move.type === "discard",
    meldsBefore: before?.melds,
  };
  return <OpenTable {...frame} seats={seats} stock={frame.stock.length} latest={latest} />;
}
