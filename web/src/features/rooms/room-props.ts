import type { Client } from "../../connection/client";
import type { Room } from "../../protocol/wire";

export interface RoomProps {
  client: Client;
  room: Room;
}

export interface ChangingProps extends RoomProps {
  /** Shows the room as a change has left it. */
  take(answer: { room: Room }): void;
}

export const nicknameIn = ({ members }: Room, player: string | null): string | undefined =>
  members.find((member) => member.player === player)?.nickname;
