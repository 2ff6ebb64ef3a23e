import type { ComponentChildren } from "preact";
import { t } from "../../i18n/language";
import { Button, cardsSpoken, cardsText } from "../../ui";
import { type Spell, type Summary, stagedText, turnText } from "../summary";
import "./AwayAccount.css";

export function SummaryPanel({ summary }: { summary: Summary }) {
  return (
    <section class="panel result" aria-label={t("away.title")}>
      <h2>{t("away.title")}</h2>
      <AwayAccount summary={summary} />
      <Button label={t("notice.close")} onClick={summary.dismiss} />
    </section>
  );
}

export function AwayAccount({
  summary,
  children,
}: {
  summary: Summary;
  children?: ComponentChildren;
}) {
  const { view, turns, isWhole } = summary;
  const deals = [...new Set(turns.map(([{ deal }]) => deal))];
  return (
    <div class="played-for-you">
      {!isWhole && <p class="aside">{t("log.gap")}</p>}
      {deals.map((deal) => {
        const penalty = view.scores[deal - 1]?.[view.seat];
        return (
          <div key={deal}>
            {(penalty !== undefined || deals.length > 1) && <h3>{t("table.deal", { deal })}</h3>}
            <ol>
              {turns
                .filter(([first]) => first.deal === deal)
                .map((turn) => {
                  const told = (spell: Spell) =>
                    `${turnText(turn, spell)} ${turn === turns[0] ? stagedText(summary, spell) : ""}`;
                  return (
                    <li key={turn[0].n}>
                      <span aria-hidden="true">{told(cardsText)}</span>
                      <span class="spoken">{told(cardsSpoken)}</span>
                    </li>
                  );
                })}
            </ol>
            {penalty !== undefined && <p>{t("away.penalty", { penalty })}</p>}
          </div>
        );
      })}
      {children}
    </div>
  );
}
