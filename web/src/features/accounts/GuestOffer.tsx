/** Where a guest is offered an account. */

import { LinkButton, type TableProps } from "../../ui";
import { t } from "./lazy-texts";

export function GuestOffer() {
  return (
    <>
      <p class="aside">
        {t("guest.only")} {t("guest.keeps")}
      </p>
      <LinkButton to="/sign-up" label={t("guest.toAccount")} />
    </>
  );
}

export const AfterMatch = ({ client }: TableProps) =>
  client.player.value?.guest ? <GuestOffer /> : null;

export const InMenu = ({ client }: TableProps) =>
  client.player.value?.guest ? <LinkButton to="/sign-up" label={t("guest.toAccount")} /> : null;
