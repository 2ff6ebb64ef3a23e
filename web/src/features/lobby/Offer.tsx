import type { ComponentChildren } from "preact";
import type { Client } from "../../connection/client";
import { Button, Pip } from "../../ui";
import { t } from "./lazy-texts";

const SIGNS = { queue: "H", practice: "S", private: "D" } as const;

/** What the lobby is doing: a dialog that is open, or practice that is to start. */
export type Step = "practise" | "practice" | "create" | "join" | "queue";

export interface OfferProps {
  client: Client;
  step: Step | null;
  /** A visitor becomes a guest first, and the lobby then takes the step. */
  take(step: Step | null): void;
}

/** One way to a table: what it is set to, and a row of buttons. */
export function Offer(props: {
  kind: keyof typeof SIGNS;
  text: string;
  children: ComponentChildren;
}) {
  const { kind, text, children } = props;
  return (
    <section class="panel offer" aria-label={t(`${kind}.title`)}>
      <h2>
        <Pip of={SIGNS[kind]} />
        {t(`${kind}.title`)}
      </h2>
      <p class="aside">{text}</p>
      {children}
    </section>
  );
}

export function Change({ kind, onClick }: { kind: keyof typeof SIGNS; onClick(): void }) {
  const label = t("lobby.changeOf", { offer: t(`${kind}.title`) });
  return <Button label={t("lobby.change")} aria-label={label} onClick={onClick} />;
}
