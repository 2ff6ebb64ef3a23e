import { CardFace, Link, Page, Pip } from "../../ui";
import type { SiteProps } from "../feature";
import { t } from "./texts";
import "./Front.css";

const PROMISES = [
  ["family", "H"],
  ["anywhere", "S"],
  ["free", "D"],
] as const;

export function Front({ config }: SiteProps) {
  return (
    <Page>
      <section class="hero">
        <div class="fan">
          {["JC", "QH", "JK", "KS", "AD"].map((card) => (
            <CardFace key={card} card={card} ornament />
          ))}
        </div>
        <h1>{t("front.title")}</h1>
        <p>{t("front.text")}</p>
        <Link to="/practice" class="button primary" rel="nofollow">
          {t("queue.join")}
        </Link>
        <p class="terms">{t(config.guests === false ? "front.withAccount" : "front.atOnce")}</p>
        <div class="ways">
          <Link to="/daily">{t("front.daily")}</Link>
          <Link to="/play">{t("front.others")}</Link>
          <Link to="/sign-in">{t("front.signIn")}</Link>
        </div>
      </section>
      <nav class="front-links" aria-label={t("front.more")}>
        <Link to="/tutorial">{t("front.learn")}</Link>
        <Link to="/leaderboard">{t("front.leaderboard")}</Link>
        <Link to="/tournaments">{t("front.tournaments")}</Link>
      </nav>
      <div class="promises">
        {PROMISES.map(([promise, suit]) => (
          <section key={promise} class="panel">
            <h2>
              <Pip of={suit} />
              {t(`front.${promise}`)}
            </h2>
            <p>{t(`front.${promise}Text`)}</p>
          </section>
        ))}
      </div>
    </Page>
  );
}
