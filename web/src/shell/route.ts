import { computed, signal } from "@preact/signals";

const path = signal(location.pathname);
addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function replacePath(to: string): void {
  history.replaceState(null, "", to);
  path.value = to;
}

export const invitationLink = (code: string): string => `${location.origin}/join/${code}`;

/** The code stays in the address until it is used, so an invitation survives signing up. */
export const invitation = computed(
  () => /^\/join\/([\w-]{1,64})\/?$/.exec(path.value)?.[1] ?? null,
);
