import { ahead, lazyPart } from "../../ui";
import type { Feature } from "../feature";

// One part for all its slots, since each further file's name would add to the first load.
const Conduct = ahead(lazyPart(async () => (await import("./Conduct")).Conduct));

export const conduct: Feature = {
  order: 90,
  slots: { tableMenu: Conduct, matchResult: Conduct, profile: Conduct, speaker: Conduct },
};
