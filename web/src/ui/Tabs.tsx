import { t } from "../i18n/language";
import type { Player } from "../protocol/wire";
import { Link } from "./Link";
import { Slot } from "./Slot";
import "./Tabs.css";

export function Tabs({ player }: { player: Player | null }) {
  return (
    <nav class="tabs" aria-label={t("tabs.title")}>
      <Slot name="tabs" player={player} />
    </nav>
  );
}

/** `icon` is an SVG path, stroked in a box of 24 by 24. */
export function Tab({ to, icon, label }: { to: string; icon: string; label: string }) {
  return (
    <Link to={to}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
      {label}
    </Link>
  );
}
