import { t } from "../i18n/language";
import type { MatchSummary } from "../protocol/wire";

export const kindText = ({ kind, rated }: MatchSummary): string =>
  t("match.kind", { kind, rated: String(rated) });
