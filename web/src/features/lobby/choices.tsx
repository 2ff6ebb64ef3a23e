/** The fields that several of the lobby's forms share. */

import { CREATE_TABLE_REQUEST, valuesIn } from "../../protocol/limits";
import { Choice } from "../../ui";
import { choose, GAMES, type Game, LEVELS, lastChoices, quickDeals } from "./last-choices";
import { t } from "./lazy-texts";

export function Level() {
  return (
    <Choice
      label={t("practice.level")}
      value={lastChoices.value.level}
      options={LEVELS}
      text={(one) => t(`practice.${one}`)}
      onChange={(level) => choose({ level })}
    />
  );
}

export function Seats(props: {
  value: number;
  note?(seats: number): string | undefined;
  onChange(seats: number): void;
}) {
  return (
    <Choice {...props} label={t("lobby.seats")} options={valuesIn(CREATE_TABLE_REQUEST.seats)} />
  );
}

export function Games(props: {
  value: Game;
  seats: number;
  note(game: Game): string;
  onChange(game: Game): void;
}) {
  return (
    <>
      <Choice
        {...props}
        label={t("queue.game")}
        options={GAMES}
        text={(one) => t(`queue.${one}`)}
      />
      <small>{t(`queue.${props.value}Text`, { deals: quickDeals(props.seats) })}</small>
    </>
  );
}
