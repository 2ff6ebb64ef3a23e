import { useSignal } from "@preact/signals";
import type { Client } from "../connection/client";
import { t } from "../i18n/language";
import type { Player } from "../protocol/wire";
import { Field, Form } from "../shell/forms";

/** Whether the player still has the name that the server made up. */
export const isUnnamed = (player: Player): boolean => /^Hráč \d{5,}$/.test(player.name);

export function NameForm(props: { client: Client; player: Player; onDone(): void }) {
  const { client, player, onDone } = props;
  const name = useSignal(isUnnamed(player) ? "" : player.name);
  return (
    <section class="panel narrow">
      <h1>{t("name.title")}</h1>
      <Form submit={t("name.save")} action={() => client.setName(name.value).then(onDone)}>
        <Field
          label={t("name.label")}
          hint={t("name.hint")}
          value={name}
          name="nickname"
          autocomplete="nickname"
        />
      </Form>
      <button type="button" class="link" onClick={onDone}>
        {t(isUnnamed(player) ? "name.later" : "site.cancel")}
      </button>
    </section>
  );
}
