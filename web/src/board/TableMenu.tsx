import { useSignal } from "@preact/signals";
import { withMessages } from "../i18n/language";
import { Button, Dialog, Form, LinkButton, Slot, type TableProps } from "../ui";
import messages from "../ui/lazy-menu-messages.json";
import { Settling } from "../ui/Settling";

const t = withMessages(messages);

interface Props extends TableProps {
  /** Gives what opens another of the bar's dialogs. */
  show(dialog: "help" | "settings"): () => unknown;
  onClose(): void;
}

export function TableMenu({ client, view, show, onClose }: Props) {
  const isResigning = useSignal(false);
  if (isResigning.value) return <Resigning client={client} view={view} onClose={onClose} />;
  return (
    <Dialog title={t("table.menu")} onClose={onClose}>
      <Button label={t("settings.title")} onClick={show("settings")} />
      {view.allows.includes("phrases") && (
        <Button label={t("rules.title")} onClick={show("help")} />
      )}
      <Slot name="tableMenu" client={client} view={view} />
      <Button label={t("table.resign")} onClick={() => (isResigning.value = true)} />
      <LinkButton to="/play" label={t("table.toLobby")} />
      <p>{t(view.rated ? "rating.ratedText" : "rating.unratedText")}</p>
      <h3>{t("fair.commitment")}</h3>
      <code class="digest commitment">{view.commitment}</code>
      <small>{t("fair.commitmentText")}</small>
    </Dialog>
  );
}

function Resigning({ client, view, onClose }: TableProps & { onClose(): void }) {
  const people = view.players.filter((player) => player.kind !== "computer" && !player.left);
  return (
    <Dialog title={t("table.resignTitle")} onClose={onClose}>
      <p>{t("table.resignText")}</p>
      {people.length === 2 && <p>{t("table.resignEnds")}</p>}
      <Slot name="resigning" client={client} view={view} />
      <Button label={t("table.playOn")} onClick={onClose} />
      <Settling on={view.table}>
        <Form
          class="grave"
          submit={t("table.resign")}
          action={(intent) => client.request("resign", { table: view.table }, intent)}
        />
      </Settling>
    </Dialog>
  );
}
