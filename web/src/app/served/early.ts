/**
 * Runs before the first paint, as a small file of its own, and fits served HTML to this browser.
 * The root's `data-served` holds the language of that HTML until the app takes over. Emptied, it
 * hides a page that is not for this visitor.
 */

import {
  enterIn,
  type Language,
  ownLanguage,
  rememberChoice,
  tabsLanguage,
} from "../../i18n/choice";
import { LOCALISED, pageAt } from "../../lib/localised";
import { storedInBrowser } from "../../lib/storage";
import type { Preferences } from "../../ui/preferences";
import { showLooks } from "./looks";

const root = document.documentElement.dataset;
const served = root.served as Language | undefined;
const page = pageAt(location.pathname);

const chosen = storedInBrowser<Partial<Preferences>>("preferences").read() ?? {};
const devices = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
showLooks(!chosen.theme || chosen.theme === "auto" ? devices : chosen.theme, chosen);

if (served) {
  // A crawler's browser asks for English, but it must read the Czech at a Czech address.
  const isCrawler = /compatible;|bot\//i.test(navigator.userAgent);
  if (LOCALISED.includes(page)) enterIn(served === "en" || isCrawler ? served : ownLanguage());
  const isPlayer = ["tokens", "guest"].some((name) => storedInBrowser(name).read());
  const isForAll = page !== "/" && LOCALISED.includes(page);
  if (served !== tabsLanguage() || (isPlayer && !isForAll)) root.served = "";
}

// Links work by themselves. A button's tap is kept for the app.
addEventListener("click", ({ target }) => {
  if (!root.served || !(target instanceof Element)) return;
  const other = target.closest("a")?.hreflang;
  if (other) rememberChoice(other as Language);
  target.closest("button")?.setAttribute("data-tapped", "");
});
