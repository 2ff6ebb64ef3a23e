import { useLayoutEffect } from "preact/hooks";

/** Goes to the address's `#anchor`. In served HTML the browser has, and the reader may have moved on. */
export function useAnchor(): void {
  useLayoutEffect(() => {
    if (document.documentElement.dataset.served) return;
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);
}
