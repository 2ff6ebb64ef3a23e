import { t } from "../i18n/language";
import type { MatchSummary } from "../protocol/wire";

export const kindText = ({ kind, rated }: Pick<MatchSummary, "kind" | "rated">): string =>
  t("match.kind", { kind, rated: String(rated) });
