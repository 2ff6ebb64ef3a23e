import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { t } from "../i18n/language";
import { Message, Pending } from "./Page";

/** A page whose code, sentences and styles are fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  async function fetchPage() {
    loaded.value = await load().catch(() => "failed" as const);
  }
  return function Lazy(props: Props) {
    if (loaded.peek() === null) void fetchPage();
    const Loaded = loaded.value;
    if (Loaded === null) return <Pending text={t("site.loading")} />;
    if (Loaded !== "failed") return <Loaded {...props} />;
    // A browser remembers a failed import, and a new release renames the files: both need a reload.
    return (
      <Message title={t("site.notLoaded")} text={t("site.notLoadedText")}>
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t("site.reload")}
        </button>
      </Message>
    );
  };
}
