import { locale } from "../../i18n/language";
import type { Finisher, ReviewReply } from "../../protocol/wire";
import { nameOf } from "../../ui";
import { t } from "./lazy-texts";
import { accountOf, jokersOf, roughly } from "./luck";
import "./Chart.css";

const signed = (points: number) =>
  new Intl.NumberFormat(locale(), { signDisplay: "exceptZero" }).format(points);

export function Chart(props: { deals: ReviewReply[]; players: Finisher[]; seat: number }) {
  const { deals, players, seat } = props;
  const rows = deals.map((deal) => ({ deal, ...accountOf([deal], seat) }));
  const most = Math.max(1, ...rows.flatMap(({ penalty, lost }) => [penalty, lost]));
  const whole = accountOf(deals, seat);
  const [lead, skill] = [Math.round(whole.lead), roughly(whole.skill)];
  const bar = (kind: "penalty" | "lost", points: number) => (
    <span class={`deal-bar ${kind}`} style={{ "--share": `${points / most}` }}>
      <span class="spoken">{t(`chart.${kind}`)} </span>
      {points}
    </span>
  );
  return (
    <section class="panel column" aria-label={t("chart.title")}>
      <h2>{t("chart.title")}</h2>
      <table class="by-deal">
        <thead>
          <tr>
            <th scope="col">{t("score.deal")}</th>
            <th scope="col">
              <span class="deal-bar penalty">{t("chart.penalty")}</span>
              <span class="deal-bar lost">{t("chart.lost")}</span>
            </th>
            <th scope="col">{t("chart.luck")}</th>
            <th scope="col">{t("chart.jokers")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ deal, penalty, lost, luck }, at) => (
            <tr key={at}>
              <th scope="row">{at + 1}.</th>
              <td>
                {deal.penalties ? bar("penalty", penalty) : <small>{t("chart.unfinished")}</small>}
                {bar("lost", roughly(lost))}
              </td>
              <td>{deal.penalties ? signed(roughly(luck)) : "–"}</td>
              <td>{jokersOf([deal], seat)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <dl class="reckoning">
        <dt>{t("chart.lead", { others: players.length - 1 })}</dt>
        <dd>{signed(lead)}</dd>
        <dt>{t("chart.bySkill")}</dt>
        <dd>{signed(skill)}</dd>
        <dt>{t("chart.byLuck")}</dt>
        <dd>{signed(lead - skill)}</dd>
      </dl>
      <h3>{t("chart.jokersGot")}</h3>
      <dl class="reckoning">
        {players.map((player, at) => [
          <dt key="name">
            <bdi>{nameOf(player)}</bdi>
          </dt>,
          <dd key="count">{jokersOf(deals, at)}</dd>,
        ])}
      </dl>
      <small>{t("chart.text")}</small>
    </section>
  );
}
