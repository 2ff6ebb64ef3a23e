import { Message, Page, Tabs } from "../../ui";
import { isMissing, More, usePages, useReader } from "../../ui/reading";
import type { ReaderProps } from "../feature";
import { t } from "./lazy-texts";
import { readMatch } from "./match-file";
import { Record } from "./Record";

export function Replay({ client, player, id }: ReaderProps) {
  const reader = useReader(client);
  const reading = usePages(async () => ({ match: await readMatch(reader, id), next: null }));
  const match = reading.pages[0]?.match;
  if (isMissing(reading)) {
    return <Message title={t("replay.missing")} text={t("replay.missingText")} />;
  }
  return (
    <Page title={t("replay.title")}>
      <Tabs player={player} />
      {match ? <Record match={match} me={player?.id} client={client} /> : <More of={reading} />}
    </Page>
  );
}
