/** Lazy pages. The parts have a file of their own, since a page's frame has one of them. */

import { t } from "../i18n/language";
import { type Load, lazyWith, Reload } from "./lazy-parts";
import { Message, Pending } from "./Page";

export { ahead, fetchable, lazyContent, lazyDialog, lazyPart, useFetchAhead } from "./lazy-parts";

/** A whole page. */
export const lazy = <Props extends object>(load: Load<Props>) =>
  lazyWith(load, ({ failed }) =>
    failed ? (
      <Message title={t("site.notLoaded")} text={t("site.notLoadedText")}>
        <Reload />
      </Message>
    ) : (
      <Pending text={t("site.loading")} />
    ),
  );
