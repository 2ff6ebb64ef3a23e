import { t } from "../i18n/language";
import { Button } from "./Button";
import { Copyable } from "./Copyable";

/** A link to copy, or to `send` with `text` where the device has a sheet for that. */
export function Sharing({ address, text, send }: { address: string; text: string; send: string }) {
  // It rejects when the player closes the sheet, which is no failure.
  const share = () => navigator.share({ text, url: address }).catch(() => {});
  return (
    <Copyable label={t("site.link")} text={address}>
      {"share" in navigator && <Button label={send} class="primary" onClick={share} />}
    </Copyable>
  );
}
