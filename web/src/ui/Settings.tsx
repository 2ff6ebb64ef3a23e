import { t } from "../i18n/language";
import { ahead, lazyDialog } from "./lazy-parts";

export { LanguageFailure } from "./LanguageFailure";

export const Settings = ahead(
  lazyDialog(
    () => t("settings.title"),
    async () => (await import("./SettingsDialog")).SettingsDialog,
  ),
);
