/** Why a move is good, in the sentences that hints and the review share. */

import { listOf, withMessages } from "../../i18n/language";
import type { Fact } from "../../protocol/wire";
import type { Card } from "../../rules/cards";
import messages from "./lazy-messages.json";

const t = withMessages(messages);

export type Spell = (cards: readonly Card[]) => string;

const ANY_OF_OTHERS: readonly Fact["code"][] = ["invites", "waits", "waits_in_vain"];

function sentenceOf({ code, cards, others }: Fact, spell: Spell): string {
  const each = others.map((card) => spell([card]));
  const named = ANY_OF_OTHERS.includes(code) ? listOf(each, "disjunction") : spell(others);
  return t(`fact.${code}`, { cards: spell(cards), others: named });
}

export const factsText = (facts: readonly Fact[], spell: Spell): string =>
  facts.map((fact) => sentenceOf(fact, spell)).join(" ");
