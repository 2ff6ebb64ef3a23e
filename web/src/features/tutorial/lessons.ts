/** The tutorial's deal: its cards, what the learner does with them, and the opponent's answers. */

import type { Move, SeatedPlayer, View } from "../../protocol/wire";
import type { Card } from "../../rules/cards";
import { CLASSIC } from "../../rules/house-rules";

const cards = (text: string): Card[] => text.split(" ");

export interface Lesson {
  readonly name: (typeof NAMES)[number];
  readonly type: Move["type"];
  /** The cards that leave the hand; for a draw, the one that comes. */
  readonly cards: readonly Card[];
  /** The move is complete only with the next lesson. */
  readonly goesOn?: true;
  readonly answer?: readonly Move[];
}

const NAMES = [
  "draw",
  "run",
  "set",
  "discard",
  "take",
  "layOff",
  "discardAgain",
  "drawAgain",
  "swap",
  "joker",
  "lastLayOff",
  "out",
] as const;

export const LESSONS: readonly Lesson[] = [
  { name: "draw", type: "draw", cards: ["KH"] },
  { name: "run", type: "lay", cards: cards("TH JH QH KH"), goesOn: true },
  { name: "set", type: "lay", cards: cards("8S 8D 8C") },
  {
    name: "discard",
    type: "discard",
    cards: ["2S"],
    answer: [
      { type: "draw" },
      {
        type: "lay",
        plays: [
          { type: "meld", cards: cards("4C 5C 6C") },
          { type: "meld", cards: cards("9S JK JS QS") },
        ],
      },
      { type: "discard", card: "5D" },
    ],
  },
  { name: "take", type: "take", cards: cards("3D 4D") },
  { name: "layOff", type: "lay", cards: ["7C"] },
  {
    name: "discardAgain",
    type: "discard",
    cards: ["JD"],
    answer: [{ type: "draw" }, { type: "discard", card: "AC" }],
  },
  { name: "drawAgain", type: "draw", cards: ["9H"] },
  { name: "swap", type: "lay", cards: ["TS"], goesOn: true },
  { name: "joker", type: "lay", cards: cards("KD KC") },
  { name: "lastLayOff", type: "lay", cards: ["9H"] },
  { name: "out", type: "discard", cards: ["6S"] },
];

/** What the opponent is left holding. */
export const LOSING_HAND = cards("3S 2H 5H 7H 7D 9C QC KS");

export function firstView(name: string): View {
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
    // Its own id, so that nothing staged in an abandoned tutorial comes back in the next.
    table: `tutorial-${Date.now()}`,
    version: 1,
    status: "playing",
    kind: "practice",
    allows: [],
    rated: false,
    rules: { ...CLASSIC, step_seconds: null },
    seat: 0,
    hand: cards("2S 6S 8S TS TH JH QH 7C 8C KC 3D 4D 8D JD KD"),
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
