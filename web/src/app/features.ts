/** The listed features in their order, and which of their pages an address leads to. */

import type { Feature } from "../features/feature";
import * as listed from "./feature-list";

export const FEATURES = Object.values<Feature>(listed).sort((a, b) => a.order - b.order);

const PUBLIC = new Map(FEATURES.flatMap((one) => Object.entries(one.publicPages ?? {})));
const VISITORS = new Map(FEATURES.flatMap((one) => Object.entries(one.visitorPages ?? {})));
const MEMBERS = new Map(FEATURES.flatMap((one) => Object.entries(one.pages ?? {})));

export const publicPage = (address: string) => PUBLIC.get(address);
export const visitorPage = (address: string) => VISITORS.get(address);

export function memberPage(address: string) {
  const [, stem, id = ""] = /^(\/[a-z]+)(?:\/([\w-]{1,64}))?$/.exec(address) ?? [];
  const Shown = MEMBERS.get(address) ?? (id ? MEMBERS.get(`${stem}/ID`) : undefined);
  return Shown ? { Shown, id } : null;
}
