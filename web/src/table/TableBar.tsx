import { useSignal } from "@preact/signals";
import type { Client } from "../connection/client";
import { t } from "../i18n/language";
import type { View } from "../protocol/wire";
import { DealResult } from "../results/DealResult";
import { ScoreSheet } from "../results/ScoreSheet";
import { rulesOf } from "../rules/house-rules";
import { Dialog } from "../shell/Dialog";
import { Form } from "../shell/forms";
import { HowToPlay } from "../shell/HowToPlay";
import { LanguageSwitch } from "../shell/Page";

export function TableBar({ client, view }: { client: Client; view: View }) {
  const open = useSignal<"score" | "help" | "menu" | "resign" | null>(null);
  const show = (dialog: typeof open.value) => () => (open.value = dialog);
  const close = show(null);
  const rules = rulesOf(view.rules);
  const { deal } = view;
  return (
    <>
      <header class="bar">
        <h1>
          {rules.deals
            ? t("table.dealOf", { deal, deals: rules.deals })
            : t("table.deal", { deal })}
        </h1>
        <button type="button" onClick={show("score")}>
          {t("score.title")}
        </button>
        <button type="button" onClick={show("help")}>
          {t("table.help")}
        </button>
        <button type="button" onClick={show("menu")}>
          {t("table.menu")}
        </button>
      </header>
      {open.value === "help" && <HowToPlay rules={rules} onClose={close} />}
      {open.value === "score" && (
        <Dialog title={t("score.title")} onClose={close}>
          <ScoreSheet view={view} />
          {view.scores.length > 0 && <h3>{t("deal.title", { deal: view.scores.length })}</h3>}
          <DealResult view={view} />
        </Dialog>
      )}
      {open.value === "menu" && (
        <Dialog title={t("table.menu")} onClose={close}>
          <button type="button" onClick={show("resign")}>
            {t("table.resign")}
          </button>
          <LanguageSwitch />
        </Dialog>
      )}
      {open.value === "resign" && (
        <Dialog title={t("table.resignTitle")} onClose={close}>
          <p>{t("table.resignText")}</p>
          {/* First, so that it is what a second tap on the menu's button lands on. */}
          <button type="button" onClick={close}>
            {t("table.playOn")}
          </button>
          <Form class="grave" submit={t("table.resign")} action={() => client.resign(view.table)} />
        </Dialog>
      )}
    </>
  );
}
