import type { ComponentChildren } from "preact";
import { chooseLanguage, chosenLanguage, LANGUAGES, withMessages } from "../i18n/language";
import { CardFace } from "./cards/CardFace";
import { cardSound, chime, prepareCardSounds, readySound } from "./chime";
import { Dialog } from "./Dialog";
import { Checkbox, Choice } from "./forms";
import { LanguageFailure } from "./LanguageFailure";
import messages from "./lazy-settings-messages.json";
import { moving, PACES, prefer, preferences, THEMES } from "./preferences";
import "./SettingsDialog.css";

const t = withMessages(messages);

export function SettingsDialog(props: { onClose(): void; children?: ComponentChildren }) {
  const { onClose, children } = props;
  const { theme, pace, fourColours, largeCards, sound, cardSounds } = preferences.value;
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
          label={t("settings.movement")}
          checked={moving.value}
          onChange={(on) => prefer({ movement: on })}
        />
        <Checkbox
          label={t("settings.cardSounds")}
          checked={cardSounds}
          onChange={(on) => {
            prefer({ cardSounds: on });
            prepareCardSounds();
            void readySound().then(() => cardSound("lay", 3));
          }}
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
