import { useSignal } from "@preact/signals";
import { t } from "../i18n/language";
import { rulesOf } from "../rules/house-rules";
import { Button, Dialog, Form, LinkButton, Settings } from "../ui";
import { Slot, type TableProps } from "../ui/Slot";
import { RulesText } from "./RulesText";
import { DealResult } from "./results/DealResult";
import { ScoreSheet } from "./results/ScoreSheet";
import { TurnFooter } from "./results/TurnFooter";
import "./TableBar.css";

export function TableBar(props: TableProps) {
  const { client, view } = props;
  const open = useSignal<"score" | "help" | "menu" | "settings" | "resign" | null>(null);
  const show = (dialog: typeof open.value) => () => (open.value = dialog);
  const close = show(null);
  const rules = rulesOf(view.rules);
  const { deal } = view;
  const hasTalk = view.allows.includes("phrases");
  const footer = <TurnFooter clock={client.clock} view={view} onClose={close} />;
  const people = view.players.filter((player) => player.kind !== "computer" && !player.left);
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
            {t(view.rated ? "rating.rated" : "rating.unrated")} ·&nbsp;#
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
          {view.scores.length > 0 && <h3>{t("deal.title", { deal: view.scores.length })}</h3>}
          <DealResult view={view} />
          {footer}
        </Dialog>
      )}
      {open.value === "settings" && <Settings onClose={close}>{footer}</Settings>}
      {open.value === "menu" && (
        <Dialog title={t("table.menu")} onClose={close}>
          <Button label={t("table.resign")} onClick={show("resign")} />
          <Button label={t("settings.title")} onClick={show("settings")} />
          {hasTalk && <Button label={t("rules.title")} onClick={show("help")} />}
          <Slot name="tableMenu" {...props} />
          <LinkButton to="/play" label={t("table.toLobby")} />
          <p>{t(view.rated ? "rating.ratedText" : "rating.unratedText")}</p>
          <h3>{t("fair.commitment")}</h3>
          <code class="digest">{view.commitment}</code>
          <small>{t("fair.commitmentText")}</small>
        </Dialog>
      )}
      {open.value === "resign" && (
        <Dialog title={t("table.resignTitle")} onClose={close}>
          <p>{t("table.resignText")}</p>
          {people.length === 2 && <p>{t("table.resignEnds")}</p>}
          <Slot name="resigning" {...props} />
          {/* First, so that it is what a second tap on the menu's button lands on. */}
          <Button label={t("table.playOn")} onClick={close} />
          <Form
            class="grave"
            submit={t("table.resign")}
            action={(intent) => client.request("resign", { table: view.table }, intent)}
          />
        </Dialog>
      )}
    </>
  );
}
