import type { Language } from "../../i18n/choice";
import { addressIn } from "../../lib/localised";

/** Stands for the site's own, which only its server knows. See `zolik.local.pages`. */
export const ORIGIN = "https://origin.invalid";

interface Props {
  title: string;
  description: string;
  picture: { file: string; text: string };
  language: Language;
  /** Only a page with its own text has one. Search engines are asked to pass over the others. */
  page?: string;
}

export const alternatesOf = (page: string) =>
  ["cs", "en", "x-default"].map((language) => ({
    hreflang: language,
    href: ORIGIN + addressIn(language, page),
  }));

/** What a search engine and a chat's preview read. */
export function Head({ title, description, picture, language, page }: Props) {
  const url = page && ORIGIN + addressIn(language, page);
  const graph = {
    type: "website",
    site_name: "Žolík",
    locale: language === "cs" ? "cs_CZ" : "en_GB",
    title,
    description,
    ...(url && { url }),
    image: `${ORIGIN}/${picture.file}`,
    "image:width": "1200",
    "image:height": "630",
    "image:alt": picture.text,
  };
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={description} />
      {url ? <link rel="canonical" href={url} /> : <meta name="robots" content="noindex" />}
      {page &&
        alternatesOf(page).map((one) => <link key={one.hreflang} rel="alternate" {...one} />)}
      {Object.entries(graph).map(([name, content]) => (
        <meta key={name} property={`og:${name}`} content={content} />
      ))}
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}
