import type { ErrorReply } from "../protocol/wire";

/** Why something is refused. The browser's checks and the server's errors share this shape. */
export type Refusal = Pick<
  ErrorReply,
  | "code"
  | "reason"
  | "value"
  | "needed"
  | "round"
  | "field"
  | "maintenance"
  | "limit"
  | "objection"
  | "retry_after"
>;
export type Flaw = NonNullable<ErrorReply["reason"]>;

export const isRefusal = <T extends object>(outcome: T | Refusal): outcome is Refusal =>
  "code" in outcome;
