import type { Suit } from "../../rules/cards";
import { SIGNS } from "./shapes";
import "./cards.css";

/** A suit's sign, or the joker's cap, the size of a letter. */
export function Pip({ of }: { of: Suit | "joker" }) {
  return (
    <svg class={`pip suit-${of}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[of]} />
    </svg>
  );
}
