import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** Makes a row of buttons one stop for Tab, with the arrow keys inside it. */
export function useRovingFocus<Box extends HTMLElement>() {
  const ref = useRef<Box>(null);
  const last = useRef<{ button?: HTMLElement; place: number }>({ place: 0 });
  const buttons = () => [...(ref.current?.querySelectorAll("button") ?? [])];
  const within = (all: HTMLElement[], place: number) =>
    all[Math.max(0, Math.min(place, all.length - 1))];
  const hadFocus = ref.current?.contains(document.activeElement);

  function mark(): HTMLElement | undefined {
    const all = buttons();
    const stop = last.current.button?.isConnected
      ? last.current.button
      : within(all, last.current.place);
    for (const button of all) {
      const index = button === stop ? 0 : -1;
      if (button.tabIndex !== index) button.tabIndex = index;
    }
    return stop;
  }

  // A button that moves or goes would drop the focus to the page.
  useLayoutEffect(() => {
    const stop = mark();
    if (hadFocus && document.activeElement === document.body) stop?.focus();
  });

  return {
    ref,
    onFocusIn(event: FocusEvent) {
      const button = event.target as HTMLButtonElement;
      last.current = { button, place: buttons().indexOf(button) };
      mark();
    },
    onKeyDown(event: KeyboardEvent) {
      const step = STEPS[event.key];
      if (!step || event.shiftKey || event.altKey) return;
      event.preventDefault();
      const all = buttons();
      within(all, all.indexOf(event.target as HTMLButtonElement) + step)?.focus();
    },
  };
}
