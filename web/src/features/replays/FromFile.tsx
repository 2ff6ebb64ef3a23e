import { useSignal } from "@preact/signals";
import { Page } from "../../ui";
import { t } from "./lazy-texts";
import { MOST_MEGABYTES, parseFile } from "./parse-file";
import { Record } from "./Record";

export function FromFile() {
  const opened = useSignal<{ key: number; match: Awaited<ReturnType<typeof parseFile>> } | null>(
    null,
  );
  async function open(file: File | undefined) {
    if (!file) return;
    const match = await parseFile(file);
    history.replaceState(null, "", location.pathname); // The last file's place.
    opened.value = { key: (opened.peek()?.key ?? 0) + 1, match };
  }
  const { key, match } = opened.value ?? {};
  return (
    <Page title={t("file.title")}>
      <section class="panel">
        {typeof match !== "object" && <h1>{t("file.title")}</h1>}
        <label class="from-file">
          {t("file.text")}
          <input type="file" onChange={(event) => open(event.currentTarget.files?.[0])} />
        </label>
        {typeof match === "string" && (
          <p class="failure" role="alert">
            {t(`file.${match}`, { most: MOST_MEGABYTES })}
          </p>
        )}
      </section>
      {typeof match === "object" && <Record key={key} match={match} />}
    </Page>
  );
}
