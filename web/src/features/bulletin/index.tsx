import type { Client } from "../../connection/client";
import { lazyPart } from "../../ui";
import type { Feature } from "../feature";

const Shown = lazyPart(async () => (await import("./Bulletin")).Bulletin);

function IfAny(props: { client: Client }) {
  const { notice, maintenance } = props.client.bulletin.value;
  return notice || maintenance ? <Shown {...props} /> : null;
}

export const bulletin: Feature = { order: 95, slots: { pageTop: IfAny, tableBar: IfAny } };
