import type { Session } from "../../connection/session";
import { Redirect } from "../../ui";
import { registration } from "./registration";

export function ToEntrance({ session }: { session: Session }) {
  const ending = session.ending.value;
  if (ending && ending !== "deleted") return <Redirect to="/sign-in" />;
  if (registration.read()?.confirming) return <Redirect to="/confirm" />;
  return <Redirect to={session.isReturning() ? "/sign-in" : "/sign-up"} />;
}
