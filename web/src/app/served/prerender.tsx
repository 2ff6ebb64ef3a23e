/** Run by the build, never by a browser: the site's HTML, drawn by the app's own components. */

import { renderToString } from "preact-render-to-string";
import { Cognito, type Config } from "../../connection/cognito";
import { Session } from "../../connection/session";
import type { Language } from "../../i18n/choice";
import { chooseLanguage, language, withMessages } from "../../i18n/language";
import { addressIn, LOCALISED } from "../../lib/localised";
import { path } from "../../lib/route";
import { SlotContents } from "../../ui";
import { App } from "../App";
import { FEATURES } from "../features";
import { alternatesOf, Head, ORIGIN } from "./Head";
import messages from "./lazy-head-messages.json";
import { fetchPublicPage } from "./public-page";
import { fileOf, INVITATION, routes, SHELL } from "./routes";

export interface Html {
  language: Language;
  head: string;
  /** What the app takes over. Without it, the app starts on an empty page. */
  page?: string;
  noScript?: string;
}

const t = withMessages(messages);
const BOTH = ["cs", "en"] as const;
const DESCRIPTIONS = { "/": "head.front", "/rules": "head.rules", "/faq": "head.faq" } as const;

async function draw(address: string, guests = true): Promise<string> {
  path.value = address;
  await fetchPublicPage(address);
  const config = { guests } as Config;
  return renderToString(
    <SlotContents.Provider value={FEATURES.map(({ slots }) => slots ?? {})}>
      <App config={config} session={new Session(new Cognito(config), () => {})} />
    </SlotContents.Provider>,
  );
}

function head(title: string, description: string, more: { page?: string; file?: string } = {}) {
  const picture = { file: more.file ?? "preview.png", text: t("head.picture") };
  const props = { title, description, picture, language: language.value, page: more.page };
  return renderToString(<Head {...props} />);
}

async function inBoth<Result>(make: () => Result): Promise<[Result, Result]> {
  await chooseLanguage("en");
  const english = make();
  await chooseLanguage("cs");
  return [make(), english];
}

async function served(address: keyof typeof DESCRIPTIONS, guests = true): Promise<Html> {
  const page = await draw(address, guests);
  const [, heading] = /<h1>(.+?)<\/h1>/.exec(page) ?? [];
  if (!heading) throw new Error(`${address} has no heading.`);
  const title = address === "/" ? t("site.title") : `${heading} · Žolík`;
  const description = t(DESCRIPTIONS[address]);
  return { language: language.value, head: head(title, description, { page: address }), page };
}

/** One file answers every missing address, so it has a line of English for a browser with no script. */
async function notFound(): Promise<Html> {
  const [, english] = await inBoth(() => `${t("site.notFound")}: ${t("site.home")}`);
  return {
    language: "cs",
    head: head(`${t("site.notFound")} · Žolík`, t("site.notFoundText")),
    page: await draw("/404"),
    noScript: renderToString(
      <a href={addressIn("en", "/")} lang="en">
        {english}
      </a>,
    ),
  };
}

function sitemap(): string {
  const urls = LOCALISED.flatMap((page) => {
    const links = alternatesOf(page).map(
      ({ hreflang, href }) => `<xhtml:link rel="alternate" hreflang="${hreflang}" href="${href}"/>`,
    );
    return BOTH.map(
      (one) => `<url><loc>${ORIGIN}${addressIn(one, page)}</loc>${links.join("")}</url>`,
    );
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${urls.join("\n")}
</urlset>
`;
}

/** Each file by its name. `tools/prerender.ts` puts an `Html` into the template. */
export async function prerender(): Promise<Record<string, Html | string>> {
  const files: Record<string, Html | string> = {};
  for (const one of BOTH) {
    await chooseLanguage(one);
    for (const page of LOCALISED)
      files[fileOf(one, page)] = await served(page as keyof typeof DESCRIPTIONS);
    files[`${fileOf(one, "/")}.no-guests`] = await served("/", false);
  }
  const noScript = (await inBoth(() => t("head.needsScript"))).join(" ");
  const invited = (await inBoth(() => t("head.invitationText"))).join(" ");
  const shell = { language: "cs", noScript } as const;
  return {
    ...files,
    [SHELL]: { ...shell, head: head(t("site.title"), t("head.front")) },
    [INVITATION]: {
      ...shell,
      head: head(t("head.invitation"), invited, { file: "preview-invitation.png" }),
    },
    "index.html": await notFound(),
    "pages/routes.json": JSON.stringify(routes()),
    // Opening /practice makes a guest and deals them a match.
    "robots.txt": `User-agent: *\nDisallow: /practice\n\nSitemap: ${ORIGIN}/sitemap.xml\n`,
    "sitemap.xml": sitemap(),
  };
}
