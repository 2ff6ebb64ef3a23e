import { type Signal, useSignal } from "@preact/signals";
import type { Client } from "../../connection/client";
import type { Intent } from "../../connection/intent";
import type { ReportRequest } from "../../protocol/wire";
import { Button, Form, type Named } from "../../ui";
import { More, usePages, useReader } from "../../ui/reading";
import { Settling } from "../../ui/Settling";
import { explain } from "./explain";
import { t } from "./lazy-texts";
import { Reporting } from "./Reporting";

type Stage = "unwritten" | "writing" | "sent";
export type Other = Named & { id: string };

interface Props {
  client: Client;
  other: Other;
  where?: Pick<ReportRequest, "table" | "room" | "line">;
}

/** What can be done about one player. */
export function Measures(props: Props) {
  const report = useSignal<Stage>("unwritten");
  return (
    <Settling on={report.value}>
      <AtStage {...props} report={report} />
    </Settling>
  );
}

function AtStage({ client, other, where, report }: Props & { report: Signal<Stage> }) {
  if (report.value === "writing") {
    const send = async (reason: string, intent: Intent) => {
      await client.request("report", { player: other.id, reason, ...where }, intent);
      report.value = "sent";
    };
    return <Reporting about={other.id} send={send} onBack={() => (report.value = "unwritten")} />;
  }
  return (
    <>
      <h3>{t("conduct.reporting")}</h3>
      {report.value === "sent" ? (
        <p class="success" role="alert">
          {t("conduct.reported")}
        </p>
      ) : (
        <>
          <p>{t(where?.line ? "conduct.reportLine" : "conduct.reportText")}</p>
          <Button label={t("conduct.report")} onClick={() => (report.value = "writing")} />
        </>
      )}
      <h3>{t("conduct.blocking")}</h3>
      <p>
        {t("conduct.blockText")} {other.kind === "bot" && t("conduct.botText")}
      </p>
      <Blocking client={client} player={other.id} />
    </>
  );
}

function Blocking({ client, player }: { client: Client; player: string }) {
  const reader = useReader(client);
  const reading = usePages(() => reader.read("list_blocks", { player }));
  const changedTo = useSignal<boolean | null>(null);
  const [found] = reading.pages;
  if (!found) return <More of={reading} />;
  const isBlocked = changedTo.value ?? found.blocks.length > 0;
  async function toggle(intent: Intent) {
    await client.request(isBlocked ? "unblock" : "block", { player }, intent);
    changedTo.value = !isBlocked;
  }
  return (
    <Settling on={isBlocked}>
      <Form
        class="blocking"
        submit={t(isBlocked ? "conduct.unblock" : "conduct.block")}
        action={toggle}
        explain={explain}
      >
        <p role="status">{t(isBlocked ? "conduct.isBlocked" : "conduct.isNotBlocked")}</p>
      </Form>
    </Settling>
  );
}
