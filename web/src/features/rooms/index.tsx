import type { Client } from "../../connection/client";
import { storedInBrowser } from "../../lib/storage";
import type { View } from "../../protocol/wire";
import { lazy, lazyPart } from "../../ui";
import type { Feature } from "../feature";

const Part = lazyPart(async () => (await import("./parts")).Part);
const Pages = lazy(async () => (await import("./pages")).Pages);

const remembered = storedInBrowser("rooms");

const IfConcerned = (props: { client: Client; view?: View }) =>
  props.view?.room || props.client.call.value || remembered.read() ? <Part {...props} /> : null;

export const rooms: Feature = {
  order: 5,
  readerPages: { "/parta/ID": Pages },
  guestPages: { "/room/ID": Pages, "/watch/ID": Pages },
  slots: {
    lobbyTop: Part,
    lobby: Part,
    beforeMatch: Part,
    pageTop: IfConcerned,
    tableBar: IfConcerned,
    tableMenu: IfConcerned,
    matchResult: IfConcerned,
  },
  forgetAccount: () => remembered.write(null),
};
