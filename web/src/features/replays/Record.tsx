import { useMemo } from "preact/hooks";
import { endingText } from "../../board/results/ending";
import { Places } from "../../board/results/Places";
import { ScoreSheet } from "../../board/results/ScoreSheet";
import type { Client } from "../../connection/client";
import { minuteOf } from "../../i18n/dates";
import { listOf } from "../../i18n/language";
import { matchPath, reviewPath, tournamentPath } from "../../lib/route";
import { saveJson } from "../../lib/save-file";
import type { MatchFile } from "../../protocol/wire";
import { rulesOf } from "../../rules/house-rules";
import { Button, LinkButton, nameOf, Slot } from "../../ui";
import { HouseRulesList } from "../../ui/HouseRules";
import { kindText } from "../../ui/match-kind";
import { Sharing } from "../../ui/Sharing";
import { Controls } from "./Controls";
import { useCursor } from "./cursor";
import { FrameTable } from "./FrameTable";
import { replayed } from "./frames";
import { t } from "./lazy-texts";
import { Moves } from "./Moves";
import { faultText, Proof } from "./Proof";
import "./Record.css";

/** A match from a file has no `client`, and no address to share. */
export function Record({ match, me, client }: { match: MatchFile; me?: string; client?: Client }) {
  const { frames, fault } = useMemo(() => replayed(match), [match]);
  const cursor = useCursor(frames);
  const frame = frames[cursor.at];
  const { players, rules } = match;
  const scores = match.deals.flatMap(({ penalties }) => (penalties ? [penalties] : []));
  return (
    <>
      <hgroup class="replay-title">
        <h1>{listOf(players.map(nameOf))}</h1>
        <p class="aside">
          {match.finished_at > 0 && `${kindText(match)} · ${minuteOf(match.finished_at)}`}
        </p>
      </hgroup>
      {fault && (
        <p class="failure" role="alert">
          {faultText(fault)} {t("replay.cutShort")}
        </p>
      )}
      {frame && (
        <div class="replay stack">
          <div class="stage">
            <FrameTable match={match} frame={frame} before={frames[cursor.at - 1]} />
            <Controls match={match} cursor={cursor} frame={frame}>
              {client && (
                <Slot
                  name="replayNotes"
                  client={client}
                  table={match.table}
                  deal={frame.deal}
                  n={frame.played?.n ?? null}
                  names={players.map(nameOf)}
                  goToMove={(n) => cursor.go(frames.findIndex(({ played }) => played?.n === n))}
                />
              )}
            </Controls>
          </div>
          <Moves client={client} match={match} cursor={cursor} deal={frame.deal} />
        </div>
      )}
      <div class="replay-notes stack">
        <div class="stack">
          <section class="panel">
            <h2>{t("replay.result")}</h2>
            <p class="aside">{endingText(match)}</p>
            <Places players={players} own={players.findIndex(({ id }) => id === me)} />
            {scores.length > 0 && <ScoreSheet view={{ players, rules, scores }} />}
            <HouseRulesList rules={rulesOf(rules)} heading="h3" />
            {client && <LinkButton to={reviewPath(match.table)} label={t("replay.review")} />}
            {match.tournament && (
              <LinkButton to={tournamentPath(match.tournament)} label={t("replay.tournament")} />
            )}
          </section>
          {client && (
            <section class="panel">
              <h2>{t("replay.share")}</h2>
              <p class="aside">{t("replay.shareText")}</p>
              <Sharing
                text={t("replay.title")}
                send={t("replay.send")}
                address={location.origin + matchPath(match.table) + cursor.hash}
              />
              <Button
                label={t("replay.download")}
                onClick={() => saveJson(`zolik-${match.table}.json`, match)}
              />
              <small>{t("replay.downloadText")}</small>
            </section>
          )}
        </div>
        <Proof match={match} fault={fault} />
      </div>
    </>
  );
}
