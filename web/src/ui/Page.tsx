import { useSignal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { chooseLanguage, LANGUAGES, language, t } from "../i18n/language";
import { LOCALISED } from "../lib/localised";
import { path } from "../lib/route";
import { Button } from "./Button";
import { Pip } from "./cards/Pip";
import { LanguageLink, Link, LinkButton } from "./Link";
import { LanguageFailure, Settings } from "./Settings";
import { Slot } from "./Slot";
import { useTitle } from "./title";
import "./base.css";
import "./colours.css";
import "./Page.css";

/** What goes on elsewhere while a page is read: a match, or a wait for one. */
export const Reminder = createContext<ComponentChildren>(null);

let firstPage = true;

/** The frame of every screen but the table. */
export function Page({ title, children }: { title?: string; children: ComponentChildren }) {
  const setting = useSignal(false);
  const main = useRef<HTMLElement>(null);
  const address = path.value;
  useTitle(title ?? null);
  // No page loads, so nothing else would take a screen reader to the new content.
  useLayoutEffect(() => {
    if (!firstPage && address) main.current?.focus({ preventScroll: true });
    firstPage = false;
  }, [address]);
  return (
    <div class="page">
      <header class="bar">
        <Link to="/" class="brand">
          <Pip of="joker" />
          Žolík
        </Link>
        <Link to="/rules">{t("site.rules")}</Link>
        <Button label={t("settings.title")} onClick={() => (setting.value = true)} />
      </header>
      <main ref={main} tabIndex={-1}>
        {useContext(Reminder)}
        {children}
      </main>
      <footer>
        <Slot name="footer" />
        <LanguageSwitch />
        {!setting.value && <LanguageFailure />}
      </footer>
      {setting.value && <Settings onClose={() => (setting.value = false)} />}
    </div>
  );
}

/** Names the other language in that language, for someone who cannot read this one. */
function LanguageSwitch() {
  const other = language.value === "cs" ? "en" : "cs";
  if (LOCALISED.includes(path.value)) return <LanguageLink to={other} />;
  return (
    <Button
      label={LANGUAGES[other]}
      class="link"
      lang={other}
      onClick={() => chooseLanguage(other)}
    />
  );
}

/** A page with one thing to say. */
export function Message(props: { title: string; text: string; children?: ComponentChildren }) {
  return (
    <Page title={props.title}>
      <section class="panel narrow">
        <h1>{props.title}</h1>
        <p>{props.text}</p>
        {props.children ?? <LinkButton to="/" label={t("site.home")} primary />}
      </section>
    </Page>
  );
}

export function Pending({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <Page>
      <p class="pending" role="status">
        {text}
      </p>
      {children}
    </Page>
  );
}
