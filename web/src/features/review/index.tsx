import { lazy, lazyPart } from "../../ui";
import type { Feature } from "../feature";

const Part = lazyPart(async () => (await import("./parts")).Part);

export const review: Feature = {
  order: 35,
  readerPages: { "/review/ID": lazy(async () => (await import("./Review")).Review) },
  guestPages: { "/moment/ID": lazy(async () => (await import("./Retry")).Retry) },
  slots: { matchResult: Part, replayNotes: Part, replayMark: Part },
};
