import type { Daily, DailyStanding } from "../../protocol/wire";
import { Button } from "../../ui";
import { Copyable } from "../../ui/Copyable";
import { t } from "./lazy-texts";
import { dayText, marginText } from "./today";
import "./Results.css";

const BAND = 25;
const MOST_COLUMNS = 24;

const leadText = (margin: number): string =>
  margin === 0
    ? t("daily.level")
    : t(margin > 0 ? "daily.ahead" : "daily.behind", { points: Math.abs(margin) });

export function Figures({ today }: { today: Daily }) {
  const { you, expert, players } = today;
  const figure = (name: string, value: string) => (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <>
      {!you && <p>{t("daily.unplayed")}</p>}
      <dl class="daily-figures">
        {you && figure(t("daily.margin"), leadText(you.margin))}
        {expert !== null && figure(t("daily.expert"), leadText(expert))}
        {you && figure(t("daily.place"), t("daily.placeOf", { place: you.place, players }))}
        {you && figure(t("daily.streak"), t("daily.days", { count: you.streak }))}
      </dl>
    </>
  );
}

/** How everybody did, with the player's own column marked. */
export function Spread({ today: { spread, you, players } }: { today: Daily }) {
  const [low, high] = [spread[0]?.least, spread.at(-1)?.least];
  if (low === undefined || high === undefined || players < 2) return null;
  const width = BAND * Math.ceil((high - low + BAND) / BAND / MOST_COLUMNS);
  const columnOf = (margin: number) => Math.floor((margin - low) / width);
  const counts = Array.from({ length: columnOf(high) + 1 }, (_, column) =>
    spread.reduce((all, band) => all + (columnOf(band.least) === column ? band.players : 0), 0),
  );
  const [from, to] = [marginText(low), marginText(low + counts.length * width - 1)];
  return (
    <figure class="spread">
      <div role="img" aria-label={t("daily.spreadOf", { from, to })}>
        {counts.map((count, column) => (
          <span
            key={column}
            class={you && columnOf(you.margin) === column ? "own-band" : ""}
            style={{ "--share": `${count / Math.max(...counts)}` }}
          />
        ))}
      </div>
      <figcaption>
        <span>{from}</span>
        {t(you ? "daily.spreadWithYou" : "daily.spread")}
        <span>{to}</span>
      </figcaption>
    </figure>
  );
}

export function Standings({ rows, me }: { rows: readonly DailyStanding[]; me?: string }) {
  return (
    <table class="daily-standings">
      <thead>
        <tr>
          <th scope="col">{t("daily.place")}</th>
          <th scope="col">{t("daily.player")}</th>
          <th scope="col">{t("daily.marginShort")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, place, margin }) => (
          <tr key={id} aria-current={id === me}>
            <td>{place}.</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{marginText(margin)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** It names no card and no deal, so it spoils nothing. */
export function Share({ today: { day, you, players } }: { today: Daily }) {
  if (!you) return null;
  const said = t("daily.shared", {
    ...you,
    day: dayText(day),
    margin: leadText(you.margin),
    players,
  });
  const text = `${said}\n${location.origin}/daily`;
  // It rejects when the player closes the sheet, which is no failure.
  const share = () => navigator.share({ text }).catch(() => {});
  return (
    <details>
      <summary>{t("daily.share")}</summary>
      <Copyable label={t("daily.share")} text={text} lines={4}>
        {"share" in navigator && <Button label={t("daily.share")} onClick={share} />}
      </Copyable>
    </details>
  );
}
