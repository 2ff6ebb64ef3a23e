import type { ComponentChildren } from "preact";
import { t } from "../i18n/language";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Form } from "./forms";

interface Props {
  title: string;
  text: string;
  submit: string;
  action(): Promise<unknown>;
  explain?(error: unknown): string;
  onClose(): void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirmation({ title, text, onClose, ...form }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <Form {...form} class="grave" action={() => form.action().then(onClose)} />
      <Button label={t("site.cancel")} onClick={onClose} />
    </Dialog>
  );
}
