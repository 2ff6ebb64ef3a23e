import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/language";

const screen = signal<string | null>(null);
export const toMove = signal(false);

export const title = computed(() => {
  const subject = toMove.value ? `● ${t("site.yourTurn")}` : screen.value;
  return subject ? `${subject} · Žolík` : t("site.title");
});

export function useTitle(text: string | null): void {
  useLayoutEffect(() => {
    screen.value = text;
  }, [text]);
}
