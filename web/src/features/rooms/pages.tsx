/** The pages of rooms, fetched as one file. */
import { path } from "../../lib/route";
import type { ReaderProps } from "../feature";
import { Joining } from "./Joining";
import { RoomPage } from "./RoomPage";
import { Watching } from "./Watching";
import "./Rooms.css";

export function Pages(props: ReaderProps) {
  const { client, id } = props;
  if (path.value.startsWith("/parta/")) return <Joining {...props} />;
  return path.value.startsWith("/watch/") ? (
    <Watching client={client} table={id} />
  ) : (
    <RoomPage client={client} id={id} />
  );
}
