import { t } from "../i18n/language";
import "./SignedIn.css";

export function Offline({ shown }: { shown: boolean }) {
  return <div role="status">{shown && <p class="offline">{t("connection.offline")}</p>}</div>;
}
