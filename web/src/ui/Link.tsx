import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { chooseLanguage, LANGUAGES, type Language, language } from "../i18n/language";
import { addressIn } from "../lib/localised";
import { go, path, replacePath } from "../lib/route";

interface Props {
  to: string;
  class?: string;
  rel?: "nofollow";
  children: ComponentChildren;
}

/** A click that asks for a new tab or window is left to the browser. */
const instead = (act: () => unknown) => (event: MouseEvent) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  act();
};

/** Changes the screen without loading the page again, so the socket stays open. */
export function Link({ to, ...props }: Props) {
  const current = path.value === to ? "page" : undefined;
  const href = addressIn(language.value, to);
  return <a {...props} href={href} aria-current={current} onClick={instead(() => go(to))} />;
}

/** To the same page, at its address in another language. */
export function LanguageLink({ to }: { to: Language }) {
  const follow = instead(() => chooseLanguage(to));
  return (
    <a href={addressIn(to, path.value)} hreflang={to} lang={to} onClick={follow}>
      {LANGUAGES[to]}
    </a>
  );
}

export function LinkButton({
  to,
  label,
  primary,
}: {
  to: string;
  label: string;
  primary?: boolean;
}) {
  return (
    <Link to={to} class={primary ? "button primary" : "button"}>
      {label}
    </Link>
  );
}

export function Redirect({ to }: { to: string }) {
  useLayoutEffect(() => replacePath(to));
  return null;
}
