import { lazy, Tab } from "../../ui";
import type { Feature } from "../feature";
import { t } from "./texts";

const ROBOT = "M4 9h16v11H4ZM12 9V4M9 13v2M15 13v2";

export const bots: Feature = {
  order: 50,
  pages: { "/bots": lazy(async () => (await import("./Bots")).Bots) },
  slots: { tabs: () => <Tab to="/bots" icon={ROBOT} label={t("tabs.bots")} /> },
};
