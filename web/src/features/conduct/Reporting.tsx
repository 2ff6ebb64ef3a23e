import { signal } from "@preact/signals";
import { useId } from "preact/hooks";
import type { Intent } from "../../connection/intent";
import { Button, Form } from "../../ui";
import { explain } from "./explain";
import { t } from "./lazy-texts";

const FAULTS = ["cheating", "stalling", "talk", "name", "other"] as const;
// With the longest fault's words before it, it stays within the server's length of a reason.
const LONGEST_NOTE = 400;

const blank = (about: string) => ({
  about,
  fault: signal<(typeof FAULTS)[number] | null>(null),
  note: signal(""),
});
// It outlives its dialog, which the end of a match closes.
let draft = blank("");

interface Props {
  about: string;
  send(reason: string, intent: Intent): Promise<void>;
  onBack(): void;
}

export function Reporting({ about, send, onBack }: Props) {
  if (draft.about !== about) draft = blank(about);
  const { fault, note } = draft;
  const id = useId();
  const needsNote = fault.value === "other";
  async function submit(intent: Intent) {
    const chosen = fault.value && !needsNote ? `${t(`conduct.fault.${fault.value}`)}. ` : "";
    // Pasted text may hold control characters, which the server refuses and nobody can see.
    await send(chosen + note.value.replace(/\p{Cc}/gu, " "), intent);
    draft = blank("");
  }
  return (
    <>
      <Form class="reporting" submit={t("conduct.send")} action={submit} explain={explain}>
        <fieldset>
          <legend>{t("conduct.why")}</legend>
          {FAULTS.map((each) => (
            <label key={each} class="checkbox">
              <input
                type="radio"
                name={id}
                required
                checked={each === fault.value}
                onChange={() => (fault.value = each)}
              />
              {t(`conduct.fault.${each}`)}
            </label>
          ))}
        </fieldset>
        <div class="field">
          <label for={id}>{t(needsNote ? "conduct.note" : "conduct.optionalNote")}</label>
          <textarea
            id={id}
            rows={3}
            required={needsNote}
            maxLength={LONGEST_NOTE}
            value={note.value}
            onInput={(event) => (note.value = event.currentTarget.value)}
          />
          <small>{t("conduct.kept")}</small>
        </div>
      </Form>
      <Button label={t("conduct.back")} onClick={onBack} />
    </>
  );
}
