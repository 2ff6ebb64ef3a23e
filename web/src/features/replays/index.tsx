import { useLayoutEffect } from "preact/hooks";
import { matchPath } from "../../lib/route";
import { LinkButton, lazy, type TableProps } from "../../ui";
import type { Feature } from "../feature";
import { forgetCommitments, rememberCommitment } from "./seen-commitments";
import { t } from "./texts";

export const replays: Feature = {
  order: 40,
  readerPages: { "/match/ID": lazy(async () => (await import("./Replay")).Replay) },
  publicPages: { "/replay": lazy(async () => (await import("./FromFile")).FromFile) },
  slots: { tableBar: RememberCommitment, matchResult: ReplayLink },
  forgetAccount: forgetCommitments,
};

function RememberCommitment({ view }: TableProps) {
  useLayoutEffect(() => rememberCommitment(view), [view.table]);
  return null;
}

function ReplayLink({ view }: TableProps) {
  if (!view.secret) return null;
  return <LinkButton to={matchPath(view.table)} label={t("match.replay")} />;
}
