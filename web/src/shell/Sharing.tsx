import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../i18n/language";

/** A link to copy, or to `send` with `text` where the device has a sheet for that. */
export function Sharing({ address, text, send }: { address: string; text: string; send: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal(false);
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      copied.value = true;
    } catch {
      // Plain HTTP has no clipboard API. If the old way fails too, the link is left selected.
      copied.value = document.execCommand("copy");
    }
  }
  // It rejects when the player closes the sheet, which is no failure.
  const share = () => navigator.share({ text, url: address }).catch(() => {});
  return (
    <div class="invitation">
      <input ref={field} type="text" readOnly value={address} aria-label={t("private.link")} />
      <button type="button" onClick={copy}>
        {t(copied.value ? "private.copied" : "private.copy")}
      </button>
      {"share" in navigator && (
        <button type="button" class="primary" onClick={share}>
          {send}
        </button>
      )}
    </div>
  );
}
