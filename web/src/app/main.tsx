import { effect } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { Cognito, type Config } from "../connection/cognito";
import { Session } from "../connection/session";
import { language, loadMessages, t } from "../i18n/language";
import { path } from "../lib/route";
import { Pending, preferences, readySound, SlotContents, theme, title } from "../ui";
import { App } from "./App";
import { Boundary } from "./Boundary";
import { FEATURES } from "./features";
import { NoMessages } from "./NoMessages";
import { showLooks } from "./served/looks";
import { fetchPublicPage } from "./served/public-page";
import { isServed, keepAddressInLanguage, takeOver } from "./served/take-over";

const RETRY_MS = 3_000;
const root = document.getElementById("app") as HTMLElement;
const slotContents = FEATURES.map(({ slots }) => slots ?? {});

const show = (screen: ComponentChildren) =>
  takeOver(root, () =>
    render(<SlotContents.Provider value={slotContents}>{screen}</SlotContents.Provider>, root),
  );

const fetchConfig = (): Promise<Config | null> =>
  fetch("/config.json")
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

function start(config: Config | null): void {
  if (!config) {
    if (!isServed()) show(<Pending text={t("site.unreachable")} />);
    setTimeout(() => fetchConfig().then(start), RETRY_MS);
    return;
  }
  const session = new Session(new Cognito(config), () => {
    for (const feature of FEATURES) feature.forgetAccount?.();
  });
  addEventListener("storage", () => session.reread());
  show(
    <Boundary>
      <App config={config} session={session} />
    </Boundary>,
  );
  effect(() => {
    document.title = title.value;
  });
  keepAddressInLanguage();
}

effect(() => {
  document.documentElement.lang = language.value;
  showLooks(theme.value, preferences.value);
});
addEventListener("click", readySound);

const firstConfig = fetchConfig();
// Served text stays until the app can draw the same, and for good if it cannot.
Promise.all([loadMessages(), isServed() && fetchPublicPage(path.peek())]).then(
  async () => start(await firstConfig),
  () => isServed() || show(<NoMessages />),
);
