import { useSignal } from "@preact/signals";
import { t } from "../i18n/language";
import { rulesOf } from "../rules/house-rules";
import { ahead, Button, Dialog, lazyDialog, Settings } from "../ui";
import { kindText } from "../ui/match-kind";
import { Slot, type TableProps } from "../ui/Slot";
import { RulesText } from "./RulesText";
import { DealResult } from "./results/DealResult";
import { ScoreSheet } from "./results/ScoreSheet";
import { TurnFooter } from "./results/TurnFooter";
import "./TableBar.css";

const TableMenu = ahead(
  lazyDialog(
    () => t("table.menu"),
    async () => (await import("./results/later")).TableMenu,
  ),
);

export function TableBar(props: TableProps) {
  const { client, view } = props;
  const open = useSignal<"score" | "help" | "menu" | "settings" | null>(null);
  const show = (dialog: typeof open.value) => () => (open.value = dialog);
  const close = show(null);
  const rules = rulesOf(view.rules);
  const { deal } = view;
  const hasTalk = view.allows.includes("phrases");
  const footer = <TurnFooter clock={client.clock} view={view} onClose={close} />;
  return (
    <>
      <header class="bar">
        <hgroup>
          <h1>
            {rules.deals
              ? t("table.dealOf", { deal, deals: rules.deals })
              : t("table.deal", { deal })}
          </h1>
          <p title={`${t("fair.commitment")}: ${view.commitment}`}>
            {view.kind === "daily"
              ? kindText(view)
              : t(view.rated ? "rating.rated" : "rating.unrated")}{" "}
            ·&nbsp;#
            {view.commitment.slice(0, 6)}
          </p>
        </hgroup>
        <Button label={t("score.title")} onClick={show("score")} />
        <Button label={t("site.rules")} class={hasTalk ? "optional" : ""} onClick={show("help")} />
        <Button label={t("table.menu")} onClick={show("menu")} />
        {client.wait.current.value && <p class="note">{t("notice.waiting")}</p>}
        <Slot name="tableBar" {...props} />
      </header>
      {open.value === "help" && (
        <Dialog title={t("rules.title")} onClose={close}>
          <RulesText rules={rules} />
          {footer}
        </Dialog>
      )}
      {open.value === "score" && (
        <Dialog title={t("score.title")} onClose={close}>
          <ScoreSheet view={view} />
          {view.scores.length > 0 && (
            <>
              <h3>{t("deal.title", { deal: view.scores.length })}</h3>
              <DealResult view={view} />
            </>
          )}
          {footer}
        </Dialog>
      )}
      {open.value === "settings" && <Settings onClose={close}>{footer}</Settings>}
      {open.value === "menu" && <TableMenu {...props} show={show} onClose={close} />}
    </>
  );
}
