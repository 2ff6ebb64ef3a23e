import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { go, path, replacePath } from "../lib/route";

interface Props {
  to: string;
  class?: string;
  rel?: "nofollow";
  children: ComponentChildren;
}

/** Changes the screen without loading the page again, so the socket stays open. */
export function Link({ to, ...props }: Props) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  }
  const current = path.value === to ? "page" : undefined;
  return <a {...props} href={to} aria-current={current} onClick={follow} />;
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
