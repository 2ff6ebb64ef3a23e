import { useLayoutEffect } from "preact/hooks";
import type { Intent } from "../../connection/intent";
import { rulesOf } from "../../rules/house-rules";
import { Button, Checkbox, Dialog, Failure, Form, useAttempt } from "../../ui";
import { FoldedRules } from "../../ui/HouseRules";
import { changedRules } from "../../ui/rule-presets";
import { Games, Level, Seats } from "./choices";
import { choose, lastChoices, practiceOf } from "./last-choices";
import { t } from "./lazy-texts";
import { lengthText } from "./lengths";
import { Change, Offer, type OfferProps } from "./Offer";

export function PracticeOffer({ client, step, take }: OfferProps) {
  const { practiceGame: game, practiceSeats: seats, level, clock } = lastChoices.value;
  const { practiceRules } = lastChoices.value;
  const attempt = useAttempt();
  const unfinished = client.tables.live.value.find(({ kind }) => kind === "practice")?.table;
  async function start(intent: Intent) {
    if (unfinished) await client.request("resign", { table: unfinished }, intent);
    await client.request("practice", practiceOf(), intent);
  }
  useLayoutEffect(() => {
    if (step !== "practise") return;
    take(null);
    // One tap never resigns a match.
    if (!unfinished) void attempt.run(start);
  }, [step]);

  const summary = [
    t(`queue.${game}`),
    t("lobby.players", { count: seats }),
    t("lobby.against", { level }),
    ...(Object.keys(practiceRules).length > 0 ? [t("practice.houseRules")] : []),
    lengthText(game, seats, 1),
  ];
  return (
    <Offer kind="practice" text={summary.join(" · ")}>
      <div class="buttons">
        {unfinished ? (
          <Button label={t("practice.another")} onClick={() => take("practice")} />
        ) : (
          <>
            <Button
              label={t("practice.start")}
              class="primary"
              disabled={attempt.busy.value}
              onClick={() => take("practise")}
            />
            <Change kind="practice" onClick={() => take("practice")} />
          </>
        )}
      </div>
      <Failure attempt={attempt} />
      {step === "practice" && (
        <Dialog title={t("practice.title")} onClose={() => take(null)}>
          <Form
            class="long"
            submit={t(unfinished ? "practice.restart" : "practice.begin")}
            action={start}
          >
            <Seats value={seats} onChange={(practiceSeats) => choose({ practiceSeats })} />
            <Games
              value={game}
              seats={seats}
              note={(one) => lengthText(one, seats, 1)}
              onChange={(practiceGame) => choose({ practiceGame })}
            />
            <Level />
            <Checkbox
              label={t("practice.clock")}
              checked={clock}
              onChange={(on) => choose({ clock: on })}
            />
            <FoldedRules
              rules={rulesOf(practiceRules)}
              onChange={(rules) => choose({ practiceRules: changedRules(rules) })}
              playOnly
            />
          </Form>
        </Dialog>
      )}
    </Offer>
  );
}
