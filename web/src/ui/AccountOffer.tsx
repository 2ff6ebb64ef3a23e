import { t } from "../i18n/language";
import { destination } from "../lib/followed-link";
import { go, path } from "../lib/route";
import { Button } from "./Button";

/** In place of something that needs an account. Signing up or in leads back to this page. */
export function AccountOffer({ why }: { why: string }) {
  function accept() {
    destination.write(path.peek());
    go("/sign-up");
  }
  return (
    <>
      <p class="aside">{why}</p>
      <Button label={t("guest.toAccount")} class="primary" onClick={accept} />
    </>
  );
}
