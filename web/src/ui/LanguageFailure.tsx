import { useEffect, useRef } from "preact/hooks";
import { languageFailed, t } from "../i18n/language";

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
