import { publicPage } from "../features";

interface Lazy {
  preload?(): Promise<void>;
  hasFailed?(): boolean;
}

/** Settles once the page can be drawn in full, rather than as "Loading". */
export async function fetchPublicPage(address: string): Promise<void> {
  const page = publicPage(address)?.Shown as Lazy | undefined;
  await page?.preload?.();
  if (page?.hasFailed?.()) throw new Error(`The code of ${address} did not come.`);
}
