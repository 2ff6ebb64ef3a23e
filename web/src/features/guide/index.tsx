import { Link, lazy } from "../../ui";
import type { Feature } from "../feature";
import { Front } from "./Front";
import { t } from "./texts";

export const guide: Feature = {
  order: 80,
  visitorPages: { "/": Front },
  publicPages: {
    "/rules": lazy(async () => (await import("./Rules")).RulesPage),
    "/faq": lazy(async () => (await import("./Faq")).Faq),
    "/privacy": lazy(async () => (await import("./Legal")).Privacy),
    "/terms": lazy(async () => (await import("./Legal")).Terms),
  },
  slots: {
    footer: () => (
      <>
        <Link to="/faq">{t("faq.title")}</Link>
        <Link to="/privacy">{t("privacy.title")}</Link>
        <Link to="/terms">{t("terms.title")}</Link>
      </>
    ),
  },
};
