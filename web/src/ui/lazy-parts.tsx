/**
 * Code that is fetched, with its sentences and styles, when it is first shown or ahead of that.
 *
 * A fetch that failed is tried again when the part is next shown and when the network returns.
 * Chromium remembers a failed import and a new release renames the files, so whatever the player
 * is waiting for also offers a reload.
 */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { loadMessages, t } from "../i18n/language";
import type { View } from "../protocol/wire";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

export type Load<Props> = () => Promise<ComponentType<Props>>;
interface Preloadable {
  /** Never rejects. */
  preload(): Promise<void>;
}

/** `state` is null until there is an outcome. */
export function fetchable<Loaded extends object>(load: () => Promise<Loaded>) {
  const state = signal<Loaded | "failed" | null>(null);
  let fetching: Promise<void> | null = null;
  async function attempt() {
    state.value = null;
    try {
      const loaded = await load();
      await loadMessages();
      state.value = loaded;
    } catch {
      fetching = null;
      state.value = "failed";
      addEventListener("online", preload, { once: true });
    }
  }
  function preload() {
    fetching ??= attempt();
    return fetching;
  }
  return { state, preload };
}

export function lazyWith<Props extends object>(
  load: Load<Props>,
  Missing: ComponentType<{ failed: boolean; props: Props }>,
) {
  const { state, preload } = fetchable(load);
  function Lazy(props: Props) {
    useLayoutEffect(() => void preload(), []);
    const Loaded = state.value;
    if (Loaded !== null && Loaded !== "failed") return <Loaded {...props} />;
    return <Missing failed={Loaded === "failed"} props={props} />;
  }
  return Object.assign(Lazy, { preload, hasFailed: () => state.peek() === "failed" });
}

export const Reload = () => (
  <Button label={t("site.reload")} class="primary" onClick={() => location.reload()} />
);

function MissingContent({ failed }: { failed: boolean }) {
  if (!failed) return <p class="aside coming">{t("site.loading")}</p>;
  return (
    <>
      <p role="alert">
        {t("site.notLoaded")}. {t("site.notLoadedText")}
      </p>
      <Reload />
    </>
  );
}

/** A part that its page can do without, until it has loaded or if it never does. */
export const lazyPart = <Props extends object>(load: Load<Props>) =>
  lazyWith(load, ({ failed }) => (failed ? null : <template class="coming" />));

/** What a panel or a dialog is there to show. It says that it is coming, or that it failed to. */
export const lazyContent = <Props extends object>(load: Load<Props>) =>
  lazyWith(load, MissingContent);

/** A whole dialog, which a tap opens at once even if its code is still on the way. */
export const lazyDialog = <Props extends { onClose(): void }>(
  title: () => string,
  load: Load<Props>,
) =>
  lazyWith(load, ({ failed, props }) => (
    <Dialog title={title()} onClose={props.onClose}>
      <MissingContent failed={failed} />
    </Dialog>
  ));

const wanted: Preloadable[] = [];

/** Marks a lazy part that a match will need, by when a phone may have lost its signal. */
export function ahead<Part extends Preloadable>(part: Part): Part {
  wanted.unshift(part); // The board's come last, and are needed soonest.
  return part;
}

const THINKING_MS = 3000;
const APART_MS = 150;

/**
 * Fetches all that is marked `ahead`, one part after another. That holds up taps, so it waits for
 * another player's turn, or until the table has stayed as it is for a while.
 */
export function useFetchAhead(view: View, isOnline: boolean): void {
  useEffect(() => {
    if (!isOnline) return; // An attempt that is bound to fail would only be remembered.
    let timer = setTimeout(next, view.turn === view.seat ? THINKING_MS : APART_MS);
    function next() {
      if (navigator.onLine) void wanted.shift()?.preload();
      if (wanted.length > 0) timer = setTimeout(next, APART_MS);
    }
    return () => clearTimeout(timer);
  }, [view, isOnline]);
}
