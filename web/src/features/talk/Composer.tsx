import { Refused } from "../../connection/connection";
import type { Intent } from "../../connection/intent";
import { LIMITS } from "../../protocol/limits";
import type { Line } from "../../protocol/wire";
import { ActionButton, Failure, failureText, useAttempt } from "../../ui";
import type { Conversation } from "./conversation";
import { t } from "./lazy-texts";

type Phrase = NonNullable<Line["phrase"]>;

export const IN_PLAY: Phrase[] = [
  "hello",
  "good_luck",
  "well_played",
  "thanks",
  "one_moment",
  "oops",
];
export const AFTERWARDS: Phrase[] = ["thanks", "well_played", "once_more", "goodbye"];

function explain(error: unknown): string {
  const refusal = error instanceof Refused ? error.refusal : undefined;
  if (refusal?.field === "text") return t("talk.noText", { most: LIMITS.longest_line });
  return refusal?.code === "match_over" ? t("talk.over") : failureText(error);
}

interface Props {
  talk: Conversation;
  phrases: Phrase[];
  withText: boolean;
  onSaid?(): void;
}

export function Composer({ talk, phrases, withText, onSaid }: Props) {
  const attempt = useAttempt();
  const { draft } = talk;

  async function sendText(intent: Intent) {
    const typed = draft.peek();
    // Pasted text may hold control characters, which the server refuses and nobody can see.
    await talk.say({ text: typed.replace(/\p{Cc}/gu, " ") }, intent);
    if (draft.peek().startsWith(typed)) draft.value = draft.peek().slice(typed.length).trimStart();
    onSaid?.();
  }

  function submit(event: Event) {
    event.preventDefault();
    if (draft.peek().trim()) void attempt.run(sendText);
  }

  return (
    <>
      <Failure attempt={attempt} explain={explain} />
      {phrases.length > 0 && (
        <div class="phrases">
          {phrases.map((phrase) => (
            <ActionButton
              key={phrase}
              attempt={attempt}
              label={t(`talk.phrase.${phrase}`)}
              act={(intent) => talk.sayPhrase(phrase, intent).then(onSaid)}
            />
          ))}
        </div>
      )}
      {withText && (
        <form class="composer" method="post" onSubmit={submit}>
          <input
            type="text"
            aria-label={t("talk.message")}
            placeholder={t("talk.message")}
            autocomplete="off"
            enterkeyhint="send"
            maxLength={LIMITS.longest_line}
            value={draft.value}
            onInput={(event) => (draft.value = event.currentTarget.value)}
          />
          <button type="submit" class="primary" aria-disabled={attempt.busy.value}>
            {t("talk.send")}
          </button>
        </form>
      )}
    </>
  );
}
