import type { Client } from "../../connection/client";
import { lazy, lazyPart, type TableProps } from "../../ui";
import type { Feature } from "../feature";

const parts = () => import("./parts");
const Part = lazyPart(async () => (await parts()).Part);
const Adjourned = lazy(async () => (await parts()).Adjourned);

const IfAllowed = (props: TableProps) =>
  props.view.allows.includes("adjourning") ? <Part {...props} /> : null;

const IfAwaited = (props: { client: Client }) =>
  [...props.client.tables.views.value.values()].some((view) => view.adjournment?.ready.length) ? (
    <Part {...props} />
  ) : null;

export const adjourning: Feature = {
  order: 7,
  slots: {
    tableMenu: IfAllowed,
    awayFromTable: Adjourned,
    lobbyTop: Part,
    pageTop: IfAwaited,
    tableBar: IfAwaited,
  },
};
