import { lazy, lazyPart } from "../../ui";
import type { Feature } from "../feature";

const Part = lazyPart(async () => (await import("./parts")).Part);
const Resigning = lazyPart(async () => (await import("./parts")).Resigning);

export const daily: Feature = {
  order: 15,
  readerPages: { "/daily": lazy(async () => (await import("./parts")).DailyPage) },
  slots: {
    lobby: Part,
    room: Part,
    resigning: ({ view }) => (view.kind === "daily" ? <Resigning /> : null),
    matchResult: (props) => (props.view.kind === "daily" ? <Part {...props} /> : null),
  },
};
