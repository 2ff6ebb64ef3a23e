/** The listed features in their order, and which of their pages an address leads to. */

import type { Feature } from "../features/feature";
import { CHAT_PUNCTUATION } from "../lib/route";
import * as listed from "./feature-list";

export const FEATURES = Object.values<Feature>(listed).sort((a, b) => a.order - b.order);

function finder<Page>(pagesOf: (feature: Feature) => Record<string, Page> | undefined) {
  const pages = new Map(FEATURES.flatMap((one) => Object.entries(pagesOf(one) ?? {})));
  return (address: string) => {
    const plain = address.replace(new RegExp(`^(/(join|parta)/.+?)${CHAT_PUNCTUATION}$`), "$1");
    const [, stem, id = ""] = /^(\/[a-z]+)\/([\w-]{1,64})$/.exec(plain) ?? [];
    const Shown = pages.get(plain) ?? pages.get(`${stem}/ID`);
    return Shown ? { Shown, id } : null;
  };
}

export const publicPage = finder((one) => one.publicPages);
export const visitorPage = finder((one) => one.visitorPages);
export const readerPage = finder((one) => one.readerPages);
export const accountPage = finder((one) => one.pages);
export const playerPage = finder((one) => ({
  ...one.pages,
  ...one.guestPages,
  ...one.readerPages,
}));
