import type { Key } from "../i18n/language";
import type { Card } from "../rules/cards";

/** What the tutorial says at a table. The cards, button or move that its step names are lit. */
export interface Lesson {
  /** The rule that is being taught. */
  readonly text: string;
  /** The one thing to do now, if there is any. It takes the prompt's place. */
  readonly step?: string;
  readonly cards?: readonly Card[];
  readonly button?: Key;
  readonly move?: "draw";
}
