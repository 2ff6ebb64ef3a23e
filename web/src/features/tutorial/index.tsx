import { Link } from "../../ui";
import type { Feature } from "../feature";
import { Tutorial } from "./Tutorial";
import { t } from "./texts";

export const tutorial: Feature = {
  order: 70,
  publicPages: { "/tutorial": Tutorial },
  slots: { footer: () => <Link to="/tutorial">{t("tutorial.title")}</Link> },
};
