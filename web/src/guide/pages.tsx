import type { Config } from "../account/cognito";
import { Tutorial } from "../tutorial/Tutorial";
import { Faq } from "./Faq";
import { Privacy } from "./Privacy";
import { RulesPage } from "./Rules";

/** The pages that need no account. */
export function guidePage(address: string, config: Config) {
  if (address === "/rules") return <RulesPage />;
  if (address === "/faq") return <Faq />;
  if (address === "/privacy") return <Privacy contact={config.contact ?? null} />;
  if (address === "/tutorial") return <Tutorial />;
  return null;
}
