import { effect } from "@preact/signals";
import { render } from "preact";
import { Cognito, type Config } from "./account/cognito";
import { Session } from "./account/session";
import { language } from "./i18n/language";
import { App, Unreachable } from "./shell/App";
import "./styles/index.css";

const RETRY_MS = 3_000;
const root = document.getElementById("app") as HTMLElement;

async function start(): Promise<void> {
  const config: Config | null = await fetch("/config.json")
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (!config) {
    render(<Unreachable />, root);
    setTimeout(start, RETRY_MS);
    return;
  }
  const session = new Session(new Cognito(config));
  addEventListener("storage", () => session.reread());
  render(<App config={config} session={session} />, root);
}

effect(() => {
  document.documentElement.lang = language.value;
});
void start();
