import { effect } from "@preact/signals";
import { render } from "preact";
import { Cognito, type Config } from "../connection/cognito";
import { Session } from "../connection/session";
import { language, t } from "../i18n/language";
import { readySound } from "../ui/chime";
import { Pending } from "../ui/Page";
import { preferences, theme } from "../ui/preferences";
import { title } from "../ui/title";
import { App } from "./App";
import "../styles/index.css";

const RETRY_MS = 3_000;
const root = document.getElementById("app") as HTMLElement;

async function start(): Promise<void> {
  const config: Config | null = await fetch("/config.json")
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (!config) {
    render(<Pending text={t("site.unreachable")} />, root);
    setTimeout(start, RETRY_MS);
    return;
  }
  const session = new Session(new Cognito(config));
  addEventListener("storage", () => session.reread());
  render(<App config={config} session={session} />, root);
}

effect(() => {
  const page = document.documentElement;
  page.lang = language.value;
  page.dataset.theme = theme.value;
  page.classList.toggle("four-colours", preferences.value.fourColours);
  page.classList.toggle("large-cards", preferences.value.largeCards);
});
effect(() => {
  document.title = title.value;
});
addEventListener("click", readySound);
void start();
