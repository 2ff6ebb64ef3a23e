import { type ReadonlySignal, type Signal, useSignal } from "@preact/signals";
import { Abandoned } from "../connection/connection";

export interface Attempt {
  readonly busy: ReadonlySignal<boolean>;
  /** The error itself, not its text, so that it follows a change of language. */
  readonly failure: Signal<unknown>;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** One piece of work at a time, so that a double click does it once. */
export function useAttempt(): Attempt {
  const busy = useSignal(false);
  const failure = useSignal<unknown>(null);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    failure.value = null;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Abandoned)) failure.value = error;
    } finally {
      busy.value = false;
    }
  }
  return { busy, failure, run };
}
