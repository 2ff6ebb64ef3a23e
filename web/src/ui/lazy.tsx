import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { loadMessages, t } from "../i18n/language";
import { Button } from "./Button";
import { Message, Pending } from "./Page";

type Load<Props> = () => Promise<ComponentType<Props>>;

function once<Props>(load: Load<Props>) {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  async function fetchPage() {
    try {
      const component = await load();
      await loadMessages();
      loaded.value = component;
    } catch {
      loaded.value = "failed";
    }
  }
  return () => {
    if (loaded.peek() === null) void fetchPage();
    return loaded.value;
  };
}

/** A part that its page can do without, until it has loaded or if it never does. */
export function lazyPart<Props extends object>(load: Load<Props>) {
  const fetched = once(load);
  return function LazyPart(props: Props) {
    const Loaded = fetched();
    return Loaded === null || Loaded === "failed" ? null : <Loaded {...props} />;
  };
}

/** A page whose code, sentences and styles are fetched when it is first shown. */
export function lazy<Props extends object>(load: Load<Props>) {
  const fetched = once(load);
  return function Lazy(props: Props) {
    const Loaded = fetched();
    if (Loaded === null) return <Pending text={t("site.loading")} />;
    if (Loaded !== "failed") return <Loaded {...props} />;
    // A browser remembers a failed import, and a new release renames the files: both need a reload.
    return (
      <Message title={t("site.notLoaded")} text={t("site.notLoadedText")}>
        <Button label={t("site.reload")} class="primary" onClick={() => location.reload()} />
      </Message>
    );
  };
}
