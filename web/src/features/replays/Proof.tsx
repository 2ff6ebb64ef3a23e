import { useSignal } from "@preact/signals";
import type { MatchFile } from "../../protocol/wire";
import { Button } from "../../ui";
import type { Fault } from "./frames";
import { t } from "./lazy-texts";
import { seenCommitment } from "./seen-commitments";
import { commitmentOf } from "./shuffle";
import "./Proof.css";

interface Finding {
  readonly verdict: "passed" | "failed" | "unknown";
  readonly text: string;
}

const SIGNS = { passed: "✓", failed: "✗", unknown: "?" };

export const faultText = (fault: Fault): string => t(`proof.${fault.kind}Differ`, fault);

/** The check of the shuffle, made in this browser, and how far it reaches. */
export function Proof({ match, fault }: { match: MatchFile; fault: Fault | null }) {
  const asked = useSignal(false);
  const findings = asked.value ? [sealed(match), ...followed(match, fault), seen(match)] : [];
  const wrong = findings.some(({ verdict }) => verdict === "failed");
  return (
    <section class="panel proof">
      <h2>{t("proof.title")}</h2>
      <Button label={t("proof.check")} class="primary" onClick={() => (asked.value = true)} />
      <div role="status">
        {asked.value && (
          <>
            <p class={wrong ? "failure" : "success"}>
              {t(wrong ? "proof.failed" : "proof.passed")}
            </p>
            <ul>
              {findings.map(({ verdict, text }) => (
                <li key={text} class={verdict}>
                  <b aria-hidden="true">{SIGNS[verdict]}</b>
                  {text}
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
      <dl>
        <dt>{t("proof.proves")}</dt>
        <dd>{t("proof.provesText")}</dd>
        <dt>{t("proof.provesNot")}</dt>
        <dd>{t("proof.provesNotText")}</dd>
        <dt>{t("fair.commitment")}</dt>
        <dd class="digest">{match.commitment}</dd>
        <dt>{t("proof.secret")}</dt>
        <dd class="digest">{match.secret}</dd>
      </dl>
    </section>
  );
}

const passed = (text: string): Finding => ({ verdict: "passed", text });
const failed = (text: string): Finding => ({ verdict: "failed", text });

function sealed({ secret, commitment }: MatchFile): Finding {
  return commitmentOf(secret) === commitment
    ? passed(t("proof.sealed"))
    : failed(t("proof.notSealed"));
}

function followed({ deals }: MatchFile, fault: Fault | null): Finding[] {
  if (fault) return [failed(faultText(fault))];
  const moves = deals.reduce((sum, deal) => sum + deal.moves.length, 0);
  return [
    passed(t("proof.hands", { count: deals.length })),
    passed(t("proof.moves", { count: moves })),
  ];
}

function seen({ table, commitment }: MatchFile): Finding {
  const sight = seenCommitment(table);
  if (!sight) return { verdict: "unknown", text: t("proof.unseen") };
  return sight.commitment === commitment
    ? passed(t("proof.seen", { moves: sight.moves }))
    : failed(t("proof.seenOther", { start: sight.commitment.slice(0, 12) }));
}
