/** Where a guest is offered an account. */

import { useContext } from "preact/hooks";
import { LinkButton, type TableProps } from "../../ui";
import { t } from "./lazy-texts";
import { OwesClaim } from "./owes-claim";

function ToAccount() {
  return useContext(OwesClaim) ? (
    <LinkButton to="/account" label={t("claim.switch")} />
  ) : (
    <LinkButton to="/sign-up" label={t("guest.toAccount")} />
  );
}

export function GuestOffer() {
  if (useContext(OwesClaim)) return <ToAccount />;
  return (
    <>
      <p class="aside">
        {t("guest.only")} {t("guest.keeps")}
      </p>
      <ToAccount />
    </>
  );
}

export const AfterMatch = ({ client }: TableProps) =>
  client.player.value?.guest ? <GuestOffer /> : null;

export const InMenu = ({ client }: TableProps) =>
  client.player.value?.guest ? <ToAccount /> : null;
