import { useEffect } from "preact/hooks";
import type { Session } from "../connection/session";
import { t } from "../i18n/language";
import "./Banners.css";

const READ_MS = 5_000;

const Banner = ({ text }: { text: string | false }) => (
  <div role="status">{text && <p class="banner">{text}</p>}</div>
);

export const Offline = ({ shown }: { shown: boolean }) => (
  <Banner text={shown && t("connection.offline")} />
);

/** Nothing else on the screen changes much when an account takes a guest over. */
export function Claimed({ session }: { session: Session }) {
  const shown = session.guestClaimed.value;
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => (session.guestClaimed.value = false), READ_MS);
    return () => clearTimeout(timer);
  }, [session, shown]);
  return <Banner text={shown && t("guest.claimed")} />;
}
