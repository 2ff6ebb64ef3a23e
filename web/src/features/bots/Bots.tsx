import { useSignal } from "@preact/signals";
import type { Intent } from "../../connection/intent";
import { LIMITS, NAME_LENGTH } from "../../protocol/limits";
import type { Bot, BotTokenReply } from "../../protocol/wire";
import { Button, Field, Form, failureText, Link, Page, PlayerName, Rating, Tabs } from "../../ui";
import { Confirmation } from "../../ui/Confirmation";
import type { PageProps } from "../feature";
import { t } from "./lazy-texts";
import { useBots } from "./listing";
import { Token } from "./Token";
import "./Bots.css";

type Command = "replace" | "revoke" | "delete";

export function Bots({ client, player }: PageProps) {
  const { bots, outdated, failure, list } = useBots(client);
  const name = useSignal("");
  const issued = useSignal<BotTokenReply | null>(null);
  const asked = useSignal<{ command: Command; bot: Bot } | null>(null);

  async function create(intent: Intent) {
    issued.value = await client.request("create_bot", { name: name.value }, intent);
    name.value = "";
    list();
  }
  async function perform(command: Command, { player: { id: bot } }: Bot, intent: Intent) {
    if (command === "replace")
      issued.value = await client.request("replace_bot_token", { bot }, intent);
    else
      await client.request(
        command === "revoke" ? "revoke_bot_token" : "delete_bot",
        { bot },
        intent,
      );
    list();
  }
  function closeToken() {
    issued.value = null;
    list();
  }

  const question = asked.value;
  const close = () => (asked.value = null);
  return (
    <Page title={t("bots.title")}>
      <Tabs player={player} />
      <section class="panel column">
        <h1>{t("bots.title")}</h1>
        <p class="aside">{t("bots.text")}</p>
        {bots?.length === 0 && <p>{t("bots.none")}</p>}
        <ul class="bots" aria-label={t("bots.title")}>
          {bots?.map((bot) => (
            <Row
              key={bot.player.id}
              bot={bot}
              outdated={outdated}
              ask={(command) => (asked.value = { command, bot })}
            />
          ))}
        </ul>
        {failure !== null && (
          <p class="failure" role="alert">
            {failureText(failure)}
          </p>
        )}
        {!bots && failure === null && <p role="status">{t("site.loading")}</p>}
        <Link to="/replay">{t("bots.replay")}</Link>
      </section>
      <section class="panel column">
        <h2>{t("bots.new")}</h2>
        {(bots?.length ?? 0) >= LIMITS.most_bots ? (
          <p>{t("limit.bots")}</p>
        ) : (
          <Form submit={t("bots.create")} action={create}>
            <Field
              label={t("bots.name")}
              hint={t("name.hint", NAME_LENGTH)}
              value={name}
              name="bot"
              autocomplete="off"
              minLength={NAME_LENGTH.min}
              maxLength={NAME_LENGTH.max}
            />
          </Form>
        )}
      </section>
      <section class="panel column">
        <h2>{t("bots.program")}</h2>
        <p>{t("bots.programText")}</p>
        <code class="digest">make setup && . .venv/bin/activate</code>
      </section>
      <section class="panel column">
        <h2>{t("bots.own")}</h2>
        <p>{t("bots.ownText")}</p>
        <p>
          <a href="/asyncapi.json">{t("bots.protocol")}</a>
        </p>
      </section>
      {question && !issued.value && (
        <Confirmation
          title={t(`bots.${question.command}Title`, { name: question.bot.player.name })}
          text={t(`bots.${question.command}Text`)}
          submit={t(`bots.${question.command}`)}
          keep={t(`bots.${question.command}Keep`)}
          action={(intent) => perform(question.command, question.bot, intent)}
          onClose={close}
        />
      )}
      {issued.value && <Token issued={issued.value} onClose={closeToken} />}
    </Page>
  );
}

function Row({ bot, outdated, ask }: { bot: Bot; outdated: boolean; ask(command: Command): void }) {
  const presence = outdated ? "unknown" : bot.online ? "online" : "offline";
  const state = bot.has_token ? presence : "tokenless";
  const commands: Command[] = bot.has_token
    ? ["replace", "revoke", "delete"]
    : ["replace", "delete"];
  return (
    <li>
      <h2>
        <PlayerName player={bot.player} />
      </h2>
      <Rating of={bot.player} />
      <small class={`bot-${state}`}>{t(`bots.${state}`)}</small>
      <div>
        {commands.map((command) => (
          <Button
            key={command}
            label={t(`bots.${command}`)}
            aria-label={`${t(`bots.${command}`)}: ${bot.player.name}`}
            onClick={() => ask(command)}
          />
        ))}
      </div>
    </li>
  );
}
