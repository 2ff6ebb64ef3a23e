import { Link, lazy } from "../../ui";
import type { Feature } from "../feature";
import { t } from "./texts";

export const tutorial: Feature = {
  order: 70,
  publicPages: { "/tutorial": lazy(async () => (await import("./Tutorial")).Tutorial) },
  slots: { footer: () => <Link to="/tutorial">{t("tutorial.title")}</Link> },
};
