import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { chooseLanguage, chosenLanguage, LANGUAGES, languageFailed, t } from "../i18n/language";
import { CardFace } from "./cards/CardFace";
import { chime } from "./chime";
import { Dialog } from "./Dialog";
import { Checkbox, Choice } from "./forms";
import { PACES, prefer, preferences, THEMES } from "./preferences";
import "./Settings.css";

export function Settings({ onClose, children }: { onClose(): void; children?: ComponentChildren }) {
  const { theme, pace, fourColours, largeCards, sound } = preferences.value;
  return (
    <Dialog title={t("settings.title")} onClose={onClose}>
      <div class="samples">
        {["KS", "QH", "JC", "TD", "JK"].map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <div>
        <Checkbox
          label={t("settings.largeCards")}
          checked={largeCards}
          onChange={(on) => prefer({ largeCards: on })}
        />
        <Checkbox
          label={t("settings.fourColours")}
          checked={fourColours}
          onChange={(on) => prefer({ fourColours: on })}
        />
        <Checkbox
          label={t("settings.sound")}
          checked={sound}
          onChange={(on) => {
            prefer({ sound: on });
            chime("turn");
          }}
        />
      </div>
      <Choice
        label={t("settings.theme")}
        value={theme}
        options={THEMES}
        text={(one) => t(`settings.${one}`)}
        onChange={(one) => prefer({ theme: one })}
      />
      <Choice
        label={t("settings.pace")}
        value={pace}
        options={PACES}
        text={(one) => t(`settings.${one}`)}
        onChange={(one) => prefer({ pace: one })}
      />
      <Choice
        label={t("settings.language")}
        value={chosenLanguage.value}
        options={["cs", "en"] as const}
        text={(one) => LANGUAGES[one]}
        onChange={chooseLanguage}
      />
      <LanguageFailure />
      {children}
    </Dialog>
  );
}

/** It stands below the choice, which on a phone is out of sight, so it comes into view. */
export function LanguageFailure() {
  const failed = languageFailed.value;
  const [message, wasShown] = [useRef<HTMLParagraphElement>(null), useRef(failed)];
  useEffect(() => {
    if (!wasShown.current) message.current?.scrollIntoView({ block: "center" });
    wasShown.current = failed;
  }, [failed]);
  return failed ? (
    <p ref={message} class="failure" role="alert">
      {t("settings.languageFailed")}
    </p>
  ) : null;
}
