import { Link, lazy } from "../../ui";
import type { Feature } from "../feature";
import { t } from "./texts";

export const bots: Feature = {
  order: 90,
  pages: { "/bots": lazy(async () => (await import("./Bots")).Bots) },
  slots: { footer: () => <Link to="/bots">{t("tabs.bots")}</Link> },
};
