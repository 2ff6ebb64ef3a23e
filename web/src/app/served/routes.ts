/** The one list of the site's addresses, by which CloudFront and the local server both answer. */

import type { Language } from "../../i18n/choice";
import { addressIn, LOCALISED } from "../../lib/localised";
import { CHAT_PUNCTUATION } from "../../lib/route";
import { FEATURES } from "../features";

/**
 * A pattern for the whole path, in what JavaScript and Python read alike, and the file to send:
 * null for the file of that very name.
 */
export type Route = [pattern: string, file: string | null];

export const SHELL = "pages/app.html";
export const INVITATION = "pages/invitation.html";
export const fileOf = (language: Language, page: string) =>
  `pages/${language}-${page.slice(1) || "front"}.html`;

const patternOf = (address: string) => address.replace(/\/$/, "").replace(/ID$/, "[\\w-]{1,64}");

/** Of every kind: `pages`, `publicPages` and so on. */
const featuresAddresses = () =>
  FEATURES.flatMap((feature) => Object.entries(feature))
    .filter(([kind]) => /pages$/i.test(kind))
    .flatMap(([, pages]) => Object.keys(pages));

/** The first that fits counts. */
export function routes(): Route[] {
  const served = LOCALISED.flatMap((page) =>
    (["cs", "en"] as const).map(
      (language): Route => [`${patternOf(addressIn(language, page))}/?`, fileOf(language, page)],
    ),
  );
  const others = new Set([...featuresAddresses(), "/table/ID"].map(patternOf));
  return [
    ...served,
    [`${patternOf("/(join|parta)/ID")}${CHAT_PUNCTUATION}/?`, INVITATION],
    [`(${[...others].filter(Boolean).join("|")})/?`, SHELL],
    // Safari asks for this by itself when it needs it. A link would be fetched on every first visit.
    ["/apple-touch-icon\\.png", "icon-192.png"],
    ["/index\\.html", fileOf("cs", "/")],
    ["/assets/[\\w-][\\w.-]*|/[\\w-]+\\.(json|png|svg|txt|xml)", null],
  ];
}
