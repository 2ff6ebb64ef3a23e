import { t } from "../../i18n/language";
import { Link } from "../../ui/Link";
import type { Feature } from "../feature";
import { Tutorial } from "./Tutorial";

export const tutorial: Feature = {
  order: 70,
  publicPages: { "/tutorial": Tutorial },
  slots: { footer: () => <Link to="/tutorial">{t("tutorial.title")}</Link> },
};
