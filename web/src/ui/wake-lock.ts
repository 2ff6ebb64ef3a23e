import { useEffect } from "preact/hooks";

/** Keeps the screen on. A browser drops the lock when the page is hidden; plain HTTP has none. */
export function useWakeLock(wanted = true): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    const acquire = () => {
      if (document.hidden) return;
      release();
      lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    acquire();
    document.addEventListener("visibilitychange", acquire);
    return () => {
      document.removeEventListener("visibilitychange", acquire);
      release();
    };
  }, [wanted]);
}
