/** The rules as they are told: each chapter's text is `rules.<name>Text`, a paragraph a line. */

import { withMessages } from "../i18n/language";
import messages from "./lazy-rules-messages.json";

export const t = withMessages(messages);

export const CHAPTERS = [
  "goal",
  "deal",
  "melds",
  "jokers",
  "turn",
  "opening",
  "table",
  "score",
  "home",
  "clock",
  "absence",
  "fairness",
  "controls",
] as const;
export type Chapter = (typeof CHAPTERS)[number];

/** A test holds each picture to the rules: its melds are valid unless it is marked `wrong`. */
export const PICTURES = [
  { chapter: "melds", name: "run", melds: ["5H 6H 7H 8H"] },
  { chapter: "melds", name: "set", melds: ["9S 9D 9C"] },
  { chapter: "melds", name: "aces", melds: ["AC 2C 3C", "QD KD AD"] },
  { chapter: "melds", name: "corner", melds: ["KS AS 2S"], wrong: true },
  { chapter: "melds", name: "twins", melds: ["7H 7H 7S"], wrong: true },
  { chapter: "jokers", name: "jokerRun", melds: ["4S JK 6S"] },
  { chapter: "jokers", name: "jokerSet", melds: ["QH QC JK"] },
  { chapter: "jokers", name: "neighbours", melds: ["5D JK JK 8D 9D"], wrong: true },
  { chapter: "opening", name: "opening", melds: ["9H TH JH", "8S 8D JK"] },
  { chapter: "table", name: "layOff", melds: ["4C 5C 6C", "4C 5C 6C 7C"], becomes: true },
  { chapter: "table", name: "swap", melds: ["9S JK JS", "9S TS JS"], becomes: true },
  {
    chapter: "home",
    name: "fromHand",
    melds: ["2H 3H 4H 5H", "9S 9D 9C", "JC QC KC AC", "6D JK 8D"],
  },
] as const satisfies readonly {
  chapter: Chapter;
  name: string;
  melds: readonly string[];
  wrong?: true;
  becomes?: true;
}[];
