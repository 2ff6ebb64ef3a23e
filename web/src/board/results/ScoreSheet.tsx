import { t } from "../../i18n/language";
import type { View } from "../../protocol/wire";
import { rulesOf } from "../../rules/house-rules";
import { type Named, nameOf } from "../../ui";
import { Face } from "../Face";
import { facesOf } from "../faces";
import "./ScoreSheet.css";

type Scored = Pick<View, "scores" | "rules"> & { players: (Named & { total: number })[] };

/** With `latest`, the deals before that many are summed in one row. */
export function ScoreSheet({ view, latest }: { view: Scored; latest?: number }) {
  const { target, deals } = rulesOf(view.rules);
  const faces = facesOf(view.players);
  const summed = latest && view.scores.length > latest ? view.scores.length - latest + 1 : 0;
  const rows = view.scores.map((penalties, at) => ({ name: `${at + 1}`, penalties }));
  if (summed) {
    const earlier = rows.splice(0, summed);
    const penalties = view.players.map((_, seat) =>
      earlier.reduce((sum, row) => sum + (row.penalties[seat] ?? 0), 0),
    );
    rows.unshift({ name: `1–${summed}`, penalties });
  }
  return (
    <table class="scores">
      <caption>{t("score.target", { target, deals: deals ?? 0 })}</caption>
      <thead>
        <tr>
          <th scope="col">{t("score.deal")}</th>
          {view.players.map((player, seat) => (
            <th key={seat} scope="col" title={nameOf(player)}>
              <Face drawing={faces[seat]} />
              <bdi>{nameOf(player)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, penalties }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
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
