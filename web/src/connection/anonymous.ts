import { keptInMemory } from "../lib/storage";
import { Client } from "./client";
import type { Hooks } from "./connection";

/** A client that is nobody's visit. It stores nothing, and no other tab gives way to it. */
export const anonymousClient = (url: Hooks["url"]): Client =>
  new Client(
    {
      isChosen: false,
      isAnonymous: true,
      isHidden: () => false,
      inBrowser: keptInMemory,
      inTab: keptInMemory,
    },
    url,
  );
