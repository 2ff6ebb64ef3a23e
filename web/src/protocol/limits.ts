/** The server's limits and defaults, which `npm run wire` takes from `schema.json`. */

import { LIMITS } from "../../generated/limits";

export * from "../../generated/limits";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What the schema says of one field of a request or of the house rules. */
export interface Field extends Partial<Range> {
  readonly default?: unknown;
  readonly options?: readonly (number | string)[];
  readonly nullable?: true;
}

export const NAME_LENGTH = { min: LIMITS.name_length[0], max: LIMITS.name_length[1] };

export const valuesIn = ({ min, max }: Range): number[] =>
  Array.from({ length: max - min + 1 }, (_, at) => min + at);
