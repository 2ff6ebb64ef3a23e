/** How the app takes over a page that came as HTML, and keeps its address true from then on. */

import { effect } from "@preact/signals";
import { chosenLanguage } from "../../i18n/language";
import { addressIn, LOCALISED } from "../../lib/localised";
import { path } from "../../lib/route";

const served = document.documentElement.dataset;

/** Whether the visitor has a page to read already, which no notice of loading should replace. */
export const isServed = () => Boolean(served.served);

/** Preact adopts the elements that it finds, so scroll, focus and a finger's press all last. */
export function takeOver(root: HTMLElement, draw: () => void): void {
  if (served.served === "") root.replaceChildren();
  const tapped = root.querySelector<HTMLElement>("[data-tapped]");
  draw();
  delete served.served;
  tapped?.removeAttribute("data-tapped");
  tapped?.click();
}

export function keepAddressInLanguage(): void {
  const first = addressIn(chosenLanguage.peek(), path.peek());
  function mend() {
    const address = addressIn(chosenLanguage.value, path.value);
    if (LOCALISED.includes(path.value) && address !== location.pathname) {
      history.replaceState(null, "", address + location.search + location.hash);
    }
    if (address === first) return;
    // A phone's Share sends the canonical address, which would still be the first page's.
    const stale = "[rel=canonical], [rel=alternate], [property='og:url']";
    for (const tag of document.head.querySelectorAll(stale)) tag.remove();
  }
  effect(mend);
  addEventListener("popstate", mend);
}
