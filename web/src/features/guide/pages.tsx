import type { Config } from "../../connection/cognito";
import { lazy } from "../../ui/lazy";
import { Tutorial } from "../tutorial/Tutorial";
import { RulesPage } from "./Rules";

const Faq = lazy(async () => (await import("./Faq")).Faq);
const Privacy = lazy(async () => (await import("./Privacy")).Privacy);

/** The pages that need no account. */
export function guidePage(address: string, config: Config) {
  if (address === "/rules") return <RulesPage />;
  if (address === "/faq") return <Faq />;
  if (address === "/privacy") return <Privacy contact={config.contact ?? null} />;
  if (address === "/tutorial") return <Tutorial />;
  return null;
}
