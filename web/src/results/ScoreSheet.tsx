import { t } from "../i18n/language";
import type { View } from "../protocol/wire";
import { rulesOf } from "../rules/house-rules";
import { nameOf } from "../table/players";

export function ScoreSheet({ view }: { view: View }) {
  return (
    <table class="scores">
      <caption>{t("score.target", { target: rulesOf(view.rules).target })}</caption>
      <thead>
        <tr>
          <th scope="col">{t("score.deal")}</th>
          {view.players.map((player, seat) => (
            <th key={seat} scope="col" title={nameOf(player)}>
              <bdi>{nameOf(player)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.scores.map((penalties, deal) => (
          <tr key={deal}>
            <th scope="row">{deal + 1}</th>
            {penalties.map((penalty, seat) => (
              <td key={seat}>{penalty}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("score.total")}</th>
          {view.players.map((player, seat) => (
            <td key={seat}>{player.total}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
