/** The moments of going out and of winning. Each is a part of its result, and holds nothing up. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../protocol/wire";
import { fanfare, moving, nameOf, Pip } from "../../ui";
import { t } from "./lazy-texts";
import "./Moment.css";

const WREATH = ["S", "H", "C", "D", "joker", "D", "C", "H", "S"] as const;
const DEGREES_APART = 25;
const SKIPS = ["pointerdown", "keydown"];

/** A dialog that gives way to another and comes back does not celebrate twice. */
let lastOccasion = "";

export function GoingOut({ view }: { view: View }) {
  const seat = view.last_hands?.findIndex((hand) => hand.length === 0) ?? -1;
  if (seat < 0) return null;
  if (seat !== view.seat) {
    return <p class="other-out">{t("moment.otherOut", { name: nameOf(view.players[seat]) })}</p>;
  }
  const last = view.recent.findLast(({ deal }) => deal === view.scores.length);
  if (last?.timeout || last?.stand_in) return null;
  return (
    <Moment kind="out" view={view}>
      <strong>{t("moment.out")}</strong>
      <p>{t("moment.outText")}</p>
    </Moment>
  );
}

export function Winning({ view }: { view: View }) {
  return (
    <Moment kind="win" view={view}>
      <h1>{t("match.won")}</h1>
      <p>{t("moment.wonText")}</p>
    </Moment>
  );
}

function Moment(props: { kind: "out" | "win"; view: View; children: ComponentChildren }) {
  const { kind, view, children } = props;
  const occasion = [kind, view.table, view.scores.length].join();
  const [lively, setLively] = useState(occasion !== lastOccasion);
  useEffect(() => {
    const hush = occasion === lastOccasion ? undefined : fanfare(kind);
    lastOccasion = occasion;
    function skip() {
      hush?.();
      setLively(false);
    }
    for (const type of SKIPS) addEventListener(type, skip);
    return () => {
      for (const type of SKIPS) removeEventListener(type, skip);
    };
  }, [kind, occasion]);
  return (
    <div class={`moment ${kind} ${lively && moving.value ? "lively" : ""}`}>
      <div class="wreath" aria-hidden="true">
        {WREATH.map((sign, at) => (
          <span key={at} style={{ "--turn": `${(at - 4) * DEGREES_APART}deg`, "--at": at }}>
            <Pip of={sign} />
          </span>
        ))}
        <svg class="prize" viewBox="0 0 48 48" aria-hidden="true">
          {kind === "win" ? CUP : STAR}
        </svg>
      </div>
      <div>{children}</div>
    </div>
  );
}

const STAR = <path d="m24 5 6 13 14 1.6-10.4 9.6L36.4 43 24 36l-12.4 7 2.8-13.8L4 19.6 18 18Z" />;
const CUP = (
  <>
    <path fill="none" d="M13 10H5c0 8 3 12 10 13M35 10h8c0 8-3 12-10 13" />
    <path d="M13 5h22v11c0 8-4 13-9 14v7h6l2 6H14l2-6h6v-7c-5-1-9-6-9-14Z" />
  </>
);
