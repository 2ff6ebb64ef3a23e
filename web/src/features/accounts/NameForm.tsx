import type { Signal } from "@preact/signals";
import type { Intent } from "../../connection/intent";
import { type Attempt, Button, Form, Page } from "../../ui";
import { Name } from "./fields";
import { t } from "./lazy-texts";

interface Props {
  name: Signal<string>;
  save(intent: Intent): Promise<unknown>;
  attempt: Attempt;
  skip(): void;
}

export function NameForm({ name, save, attempt, skip }: Props) {
  return (
    <Page title={t("name.title")}>
      <section class="panel narrow">
        <h1>{t("name.title")}</h1>
        <Form submit={t("name.save")} action={save} attempt={attempt}>
          <Name value={name} />
        </Form>
        <Button label={t("name.later")} class="link" onClick={skip} />
      </section>
    </Page>
  );
}
