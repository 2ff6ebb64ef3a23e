/** The front page's one tap: a short match against the computer, with nothing asked. */

import { useLayoutEffect } from "preact/hooks";
import { destination } from "../../lib/followed-link";
import { tablePath } from "../../lib/route";
import { failureText, LinkButton, Message, Pending, Redirect, Slot, useAttempt } from "../../ui";
import type { PageProps, VisitorProps } from "../feature";
import { lastChoices, practiceOf } from "./last-choices";
import { t } from "./texts";

export function AsGuest({ session }: VisitorProps) {
  const isWelcome = session.welcomesGuests();
  useLayoutEffect(() => {
    if (isWelcome) session.becomeGuest();
  }, [session, isWelcome]);
  if (isWelcome) return <Pending text={t("practice.dealing")} />;
  destination.write("/practice");
  return <Slot name="signInNeeded" session={session} />;
}

export function QuickPractice({ client }: PageProps) {
  const { run, failure } = useAttempt();
  const live = client.tables.live.value.at(-1);
  const short = {
    practiceGame: "quick",
    practiceSeats: 2,
    clock: false,
    practiceRules: {},
  } as const;
  const isBusy = live !== undefined || client.wait.current.value !== null;
  useLayoutEffect(() => {
    const fields = practiceOf({ ...lastChoices.peek(), ...short });
    if (!isBusy) void run((intent) => client.request("practice", fields, intent));
  }, []);
  if (isBusy) return <Redirect to={live ? tablePath(live.table) : "/play"} />;
  if (!failure.value) return <Pending text={t("practice.dealing")} />;
  return (
    <Message title={t("practice.failed")} text={failureText(failure.value)}>
      <LinkButton to="/play" label={t("match.leave")} primary />
    </Message>
  );
}
