import type { Config } from "../connection/cognito";
import type { Session } from "../connection/session";
import { Entrance, STAGES } from "../features/accounts/Entrance";
import { registration } from "../features/accounts/registration";
import { Front } from "../features/guide/Front";
import { guidePage } from "../features/guide/pages";
import { t } from "../i18n/language";
import { destination, invitation } from "../lib/followed-link";
import { codeIn, path, replacePath, tableIn } from "../lib/route";
import { Redirect } from "../ui/Link";
import { Message } from "../ui/Page";
import { memberPage } from "./pages";
import { SignedIn } from "./SignedIn";

export function App({ config, session }: { config: Config; session: Session }) {
  const account = session.email.value;
  if (account !== null) {
    return <SignedIn key={account} account={account} config={config} session={session} />;
  }
  const address = path.value;
  const page = guidePage(address, config);
  if (page) return page;
  if (address in STAGES) return <Entrance session={session} />;
  if (session.deleted.value) return <Farewell session={session} />;
  if (address === "/" && !session.expired.value) return <Front />;

  const code = codeIn(address);
  if (code) invitation.write(code);
  // Whoever signs out on their account's page does not mean to come back to it.
  else if (memberPage(address))
    destination.write(address === "/account" ? null : address + location.hash);
  else if (!tableIn(address) && !["/", "/play"].includes(address)) {
    return <Message title={t("site.notFound")} text={t("site.notFoundText")} />;
  }
  if (registration.read()?.confirming) return <Redirect to="/confirm" />;
  return <Redirect to={session.isReturning() ? "/sign-in" : "/sign-up"} />;
}

function Farewell({ session }: { session: Session }) {
  function leave() {
    replacePath("/");
    session.deleted.value = false;
  }
  return (
    <Message title={t("shut.deleted")} text={t("shut.deletedText")}>
      <button type="button" class="primary" onClick={leave}>
        {t("site.home")}
      </button>
    </Message>
  );
}
