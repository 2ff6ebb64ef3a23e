import { storedInBrowser } from "../../lib/storage";
import { lazyPart, type TableProps } from "../../ui";
import type { Feature } from "../feature";

const Part = lazyPart(async () => (await import("./parts")).Part);

const IfAllowed = (props: TableProps) =>
  props.view.allows.includes("phrases") ? <Part {...props} about={props.view} /> : null;

export const talk: Feature = {
  order: 80,
  slots: {
    talk: Part,
    unreadTalk: Part,
    tableBar: IfAllowed,
    tableNotes: IfAllowed,
    matchResult: IfAllowed,
  },
  forgetAccount() {
    for (const name of ["muted", "seenTalk"]) storedInBrowser(name).write(null);
  },
};
