import { signal } from "@preact/signals";
import { go, tablePath } from "../lib/route";
import { Button } from "./Button";

/** The adjourned table whose page is to say that the player is ready, as soon as it is shown. */
export const toResume = signal<string | null>(null);

export function ResumeButton({
  table,
  label,
  look,
}: {
  table: string;
  label: string;
  look?: "primary" | "link";
}) {
  function resume() {
    toResume.value = table;
    go(tablePath(table));
  }
  return <Button label={label} class={look} onClick={resume} />;
}
