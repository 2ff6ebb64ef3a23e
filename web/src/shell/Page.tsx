import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Pip } from "../cards/Pip";
import { chooseLanguage, language, t } from "../i18n/language";
import { CLASSIC } from "../rules/house-rules";
import { HowToPlay } from "./HowToPlay";

/** The frame of every screen but the table. */
export function Page({ children }: { children: ComponentChildren }) {
  const helping = useSignal(false);
  return (
    <div class="page">
      <header class="bar">
        <span class="brand">
          <Pip of="joker" />
          Žolík
        </span>
        <button type="button" onClick={() => (helping.value = true)}>
          {t("table.help")}
        </button>
        <LanguageSwitch />
      </header>
      <main>{children}</main>
      {helping.value && <HowToPlay rules={CLASSIC} onClose={() => (helping.value = false)} />}
    </div>
  );
}

/** Names the other language in that language, for someone who cannot read this one. */
export function LanguageSwitch() {
  const other = language.value === "cs" ? "en" : "cs";
  return (
    <button type="button" lang={other} onClick={() => chooseLanguage(other)}>
      {other === "cs" ? "Česky" : "English"}
    </button>
  );
}
