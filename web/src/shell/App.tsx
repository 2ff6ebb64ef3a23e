import { useEffect, useMemo } from "preact/hooks";
import type { Config } from "../account/cognito";
import { Entrance } from "../account/Entrance";
import type { Session } from "../account/session";
import { Client } from "../connection/client";
import { isLive } from "../connection/tables";
import { t } from "../i18n/language";
import { Invitation } from "../lobby/Invitation";
import { Lobby } from "../lobby/Lobby";
import { MatchResult } from "../results/MatchResult";
import { Table } from "../table/Table";
import { Page } from "./Page";

export function App({ config, session }: { config: Config; session: Session }) {
  const account = session.email.value;
  if (account === null) return <Entrance session={session} />;
  return <SignedIn key={account} account={account} config={config} session={session} />;
}

export function Unreachable() {
  return (
    <Page>
      <p class="pending" role="status">
        {t("site.unreachable")}
      </p>
    </Page>
  );
}

function SignedIn(props: { account: string; config: Config; session: Session }) {
  const { account, config, session } = props;
  const client = useMemo(
    () =>
      new Client(account, async (suspect) => {
        const token = await session.accessToken(suspect);
        return `${config.websocket_url}?token=${encodeURIComponent(token)}`;
      }),
    [account, config, session],
  );

  useEffect(() => {
    const wake = () => client.ping();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
    return () => {
      removeEventListener("online", wake);
      document.removeEventListener("visibilitychange", wake);
      client.close();
    };
  }, [client]);

  return (
    <>
      <Screen client={client} session={session} />
      {client.connection.status.value === "offline" && client.player.value && (
        <p class="offline" role="status">
          {t("connection.offline")}
        </p>
      )}
    </>
  );
}

function Screen({ client, session }: { client: Client; session: Session }) {
  const status = client.connection.status.value;
  const player = client.player.value;
  const view = client.tables.shown.value;

  if (status === "replaced") {
    return (
      <Page>
        <section class="panel narrow">
          <h1>{t("connection.replaced")}</h1>
          <p>{t("connection.replacedText")}</p>
          <button type="button" class="primary" onClick={() => client.takeOver()}>
            {t("connection.takeOver")}
          </button>
        </section>
      </Page>
    );
  }
  if (!player || status === "connecting") {
    return (
      <Page>
        <p class="pending" role="status">
          {t("connection.connecting")}
        </p>
        {status === "offline" && (
          <button type="button" class="link" onClick={() => session.signOut()}>
            {t("account.signOut")}
          </button>
        )}
      </Page>
    );
  }
  if (!view) return <Lobby client={client} session={session} player={player} />;
  if (isLive(view)) {
    return (
      <>
        <Table key={view.table} client={client} view={view} />
        {view.kind === "practice" && <Invitation client={client} />}
      </>
    );
  }
  return <MatchResult view={view} onLeave={() => client.tables.dismiss(view.table)} />;
}
