import type { ComponentChildren } from "preact";
import type { Intent } from "../connection/intent";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Form } from "./forms";
import { Settling } from "./Settling";

interface Props {
  title: string;
  text: string;
  submit: string;
  /** The button that says no, named for its effect: "cancel" could be read as yes. */
  keep: string;
  action(intent: Intent): Promise<unknown>;
  explain?(error: unknown): string;
  onClose(): void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirmation({ title, text, keep, onClose, ...form }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <Settling on={title}>
        <Form {...form} class="grave" action={(intent) => form.action(intent).then(onClose)} />
      </Settling>
      <Button label={keep} onClick={onClose} />
    </Dialog>
  );
}
