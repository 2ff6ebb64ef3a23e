/** The pages that are served as HTML have an address in each language. The others have only one. */

export const LOCALISED = ["/", "/rules", "/faq"];

export const addressIn = (language: string, page: string): string =>
  language === "en" && LOCALISED.includes(page.replace(/#.*/, "")) ? `/en${page}` : page;

/** The page that an address shows, whatever its language, and with or without a closing slash. */
export function pageAt(address: string): string {
  const plain = address.replace(/^\/index\.html$/, "/").replace(/(.)\/$/, "$1");
  return LOCALISED.find((page) => `/en${page}`.replace(/\/$/, "") === plain) ?? plain;
}
