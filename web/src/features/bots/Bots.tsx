import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { LIMITS, NAME_LENGTH } from "../../protocol/limits";
import type { Bot, BotTokenReply } from "../../protocol/wire";
import { Button, Field, Form, Page, PlayerName, Rating, Tabs, useAttempt } from "../../ui";
import { Confirmation } from "../../ui/Confirmation";
import { More, useReader } from "../../ui/reading";
import type { PageProps } from "../feature";
import { t } from "./lazy-texts";
import { Token } from "./Token";
import "./Bots.css";

type Command = "replace" | "revoke" | "delete";

export function Bots({ client, player }: PageProps) {
  const reader = useReader(client);
  const bots = useSignal<readonly Bot[] | null>(null);
  const name = useSignal("");
  const issued = useSignal<BotTokenReply | null>(null);
  const asked = useSignal<{ command: Command; bot: Bot } | null>(null);
  const listing = useAttempt();
  const refresh = async () => {
    bots.value = (await reader.read("list_bots", {})).bots;
  };
  const list = () => void listing.run(refresh);
  useLayoutEffect(() => {
    list();
    // A player comes back from the terminal in which they have just started a bot.
    addEventListener("focus", list);
    return () => removeEventListener("focus", list);
  }, []);

  async function create() {
    issued.value = await client.request("create_bot", { name: name.value });
    name.value = "";
    list();
  }
  async function perform(command: Command, { player: { id: bot } }: Bot) {
    if (command === "replace") issued.value = await client.request("replace_bot_token", { bot });
    else await client.request(command === "revoke" ? "revoke_bot_token" : "delete_bot", { bot });
    list();
  }
  function closeToken() {
    issued.value = null;
    list();
  }

  const question = asked.value;
  const unread = bots.value === null || listing.failure.value !== null;
  return (
    <Page title={t("bots.title")}>
      <Tabs player={player} />
      <section class="panel column">
        <h1>{t("bots.title")}</h1>
        <p class="aside">{t("bots.text")}</p>
        {bots.value?.length === 0 && <p>{t("bots.none")}</p>}
        <ul class="bots" aria-label={t("bots.title")}>
          {bots.value?.map((bot) => (
            <Row
              key={bot.player.id}
              bot={bot}
              ask={(command) => (asked.value = { command, bot })}
            />
          ))}
        </ul>
        <More of={{ attempt: listing, unfinished: unread, more: list }} />
      </section>
      <section class="panel column">
        <h2>{t("bots.new")}</h2>
        {(bots.value?.length ?? 0) >= LIMITS.most_bots ? (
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
          action={() => perform(question.command, question.bot)}
          onClose={() => (asked.value = null)}
        />
      )}
      {issued.value && <Token issued={issued.value} onClose={closeToken} />}
    </Page>
  );
}

function Row({ bot, ask }: { bot: Bot; ask(command: Command): void }) {
  const state = bot.online ? "online" : bot.has_token ? "offline" : "tokenless";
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
