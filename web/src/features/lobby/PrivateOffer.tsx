import { useSignal } from "@preact/signals";
import type { Intent } from "../../connection/intent";
import { rulesOf } from "../../rules/house-rules";
import { Button, Dialog, Field, Form } from "../../ui";
import { HouseRulesFields } from "../../ui/HouseRules";
import { changedRules } from "../../ui/rule-presets";
import { Seats } from "./choices";
import { joinFailureText } from "./join-failure";
import { choose, lastChoices, quickDeals } from "./last-choices";
import { t } from "./lazy-texts";
import { lengthText } from "./lengths";
import { Offer, type OfferProps } from "./Offer";
import { tableCode } from "./table-code";

export function PrivateOffer({ client, step, take }: OfferProps) {
  const code = useSignal("");
  const { privateSeats: seats } = lastChoices.value;
  // What was stored lacks any rule that has been added since.
  const rules = useSignal(rulesOf(lastChoices.value.rules));
  const close = () => take(null);
  async function create(intent: Intent) {
    await client.seekSeat("create_table", { seats, rules: changedRules(rules.value) }, intent);
    choose({ rules: rules.value });
    close();
  }
  const join = (intent: Intent) =>
    client.seekSeat("join_table", { code: tableCode(code.value) }, intent).then(close);
  return (
    <Offer kind="private" text={t("private.text")}>
      <div class="buttons">
        <Button label={t("private.new")} class="primary" onClick={() => take("create")} />
        <Button label={t("private.haveCode")} onClick={() => take("join")} />
      </div>
      {step === "create" && (
        <Dialog title={t("private.title")} onClose={close}>
          <Form class="long" submit={t("private.create")} action={create}>
            <Seats value={seats} onChange={(privateSeats) => choose({ privateSeats })} />
            <small>
              {t("private.lengths", {
                classic: lengthText("classic", seats),
                quick: lengthText("quick", seats),
                deals: quickDeals(seats),
              })}
            </small>
            <HouseRulesFields rules={rules.value} onChange={(changed) => (rules.value = changed)} />
          </Form>
        </Dialog>
      )}
      {step === "join" && (
        <Dialog title={t("private.title")} onClose={close}>
          <Form class="join" submit={t("private.join")} action={join} explain={joinFailureText}>
            <Field
              label={t("private.code")}
              hint={t("private.codeHint")}
              value={code}
              name="table"
              autocomplete="off"
            />
          </Form>
        </Dialog>
      )}
    </Offer>
  );
}
