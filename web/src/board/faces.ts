/** The players' faces, in a square of 40. People are animals, which claim no age or sex. */

import { ring } from "../ui/cards/shapes";
import type { Named } from "../ui/players";

/** Fills and their outlines. Later ones cover earlier ones. */
export type Drawing = readonly (readonly [fill: string, outline: string])[];

const [INK, CREAM, STEEL] = ["#2b2320", "#fff6e6", "#c5d0d8"];
const pair = (apart: number, y: number, r: number) =>
  ring(20 - apart, y, r) + ring(20 + apart, y, r);
const NOSE = "M17.5 26h5L20 29Z";
const SMILE = "M13 28q7 4 14 0-7 7-14 0Z";

const FOX: Drawing = [
  ["#ee8434", "M5 2l10 8h10l10-8 3 22-18 14L2 24Z"],
  [CREAM, "M2 24q12-3 18 11 6-14 18-11L20 38Z"],
  [INK, pair(7, 20, 1.7) + ring(20, 35, 2.2)],
];
const BEAR: Drawing = [
  ["#b57c4c", pair(12, 9, 6)],
  ["#b57c4c", ring(20, 22, 16)],
  [CREAM, ring(20, 28, 7)],
  [INK, pair(7, 19, 1.7) + NOSE],
];
const HARE: Drawing = [
  [CREAM, "M12 17C3-4 20-4 19 15h2C20-4 37-4 28 17c13 9 5 21-8 21S-1 26 12 17Z"],
  ["#f5a9a0", `M15 14q-5-9-2-10 3 1 2 10M25 14q5-9 2-10-3 1-2 10${pair(9, 30, 2.4)}`],
  [INK, `${pair(5, 25, 1.6)}M18 29h4l-2 3Z`],
];
const FROG: Drawing = [
  ["#8fcf55", "M5 18C0 2 18 1 18 12h4C22 1 40 2 35 18c9 12-3 18-15 18S-4 30 5 18Z"],
  [CREAM, pair(9, 12, 4)],
  [INK, `${pair(9, 12, 1.7)}M9 25q11 6 22 0-11 10-22 0Z`],
];
const OWL: Drawing = [
  ["#a58ad0", "M4 3q16 8 32 0v20c0 20-32 20-32 0Z"],
  [CREAM, pair(7.5, 18, 7)],
  ["#f2bd3f", "M17 24l3-3 3 3-3 7Z"],
  [INK, pair(7, 18, 2.6)],
];
const PIG: Drawing = [
  ["#f5a9a0", "M6 16 2 5l12 3h12l12-3-4 11c11 28-39 28-28 0Z"],
  ["#ea8583", "M17 22c-7 0-7 10 0 10h6c7 0 7-10 0-10Z"],
  [INK, pair(7, 18, 1.7) + pair(3, 27, 1.2)],
];

const machine = (head: string, paint: string, eyes: string, mouth: string): Drawing => [
  [STEEL, `M19 5h2v8h-2ZM1 19h38v9H1Z${ring(20, 4, 2.5)}`],
  [paint, head],
  [CREAM, eyes],
  [INK, pair(6, 21, 1.5) + mouth],
];
const GRILLE = "M13 30h2v3h-2ZM19 30h2v3h-2ZM25 30h2v3h-2Z";

const ANIMALS = [FOX, BEAR, HARE, FROG, OWL, PIG];
const MACHINES = [
  machine("M5 10h30v27H5Z", "#7db7e8", pair(6, 21, 4.5), GRILLE),
  machine("M4 37V25C4 4 36 4 36 25v12Z", "#f08f6c", "M9 17h22v8H9Z", SMILE),
  machine("M12 9h16l9 14-9 15H12L3 23Z", "#62cbb8", "M10 17h8v8h-8ZM22 17h8v8h-8Z", GRILLE),
  machine("M2 10h36l-8 28H10Z", STEEL, "M8 16h24l-3 9H11Z", SMILE),
];

/** A name always gets the same face, unless an earlier seat at this table already wears it. */
export function facesOf(players: readonly Named[]): Drawing[] {
  const worn: Drawing[] = [];
  for (const { name, kind } of players) {
    const all = kind === "human" ? ANIMALS : MACHINES;
    const first = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % all.length;
    const inTurn = [...all.slice(first), ...all];
    worn.push(inTurn.find((face) => !worn.includes(face)) as Drawing);
  }
  return worn;
}
