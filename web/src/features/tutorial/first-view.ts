import type { SeatedPlayer, View } from "../../protocol/wire";
import { CLASSIC } from "../../rules/house-rules";
import { FIRST_HAND } from "./script";

export function firstView(table: string, name: string): View {
  const seat = { id: null, level: null, cards: 15, opened: false, total: 0, timeouts: 0 };
  const player = (kind: SeatedPlayer["kind"]): SeatedPlayer => ({
    ...seat,
    kind,
    name,
    left: false,
    lent: false,
    place: null,
  });
  return {
    table,
    version: 1,
    status: "playing",
    kind: "practice",
    allows: [],
    rated: false,
    rules: { ...CLASSIC, step_seconds: null },
    seat: 0,
    hand: FIRST_HAND,
    players: [player("human"), player("computer")],
    deal: 1,
    dealer: 0,
    turns: 1,
    turn: 0,
    step: "draw",
    just_opened: false,
    lifted: false,
    deadline: null,
    now: 0,
    stock: 77,
    remakes: 0,
    discards: ["2C"],
    melds: [],
    scores: [],
    last_hands: null,
    last_melds: null,
    recent: [{ n: 1, deal: 1, seat: 1, move: { type: "discard", card: "2C" }, timeout: false }],
    ending: null,
    rematch: [],
    commitment: "",
    secret: null,
  };
}
