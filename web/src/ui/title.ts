import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/language";

const screen = signal<string | null>(null);
const alert = signal<string | null>(null);
export const toMove = signal(false);

export const title = computed(() => {
  const subject = toMove.value ? `● ${t("site.yourTurn")}` : (alert.value ?? screen.value);
  return subject ? `${subject} · Žolík` : t("site.title");
});

export function useTitle(text: string | null): void {
  useLayoutEffect(() => {
    screen.value = text;
  }, [text]);
}

/** Replaces the screen's title for as long as there is a `text`. */
export function useTitleAlert(text: string | null): void {
  useLayoutEffect(() => {
    alert.value = text;
    return () => {
      alert.value = null;
    };
  }, [text]);
}
