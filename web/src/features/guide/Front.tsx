import { CardFace, Link, LinkButton, Page, Pip } from "../../ui";
import { t } from "./texts";
import "./Front.css";

const PROMISES = [
  ["family", "H"],
  ["anywhere", "S"],
  ["free", "D"],
] as const;

export function Front() {
  return (
    <Page>
      <section class="hero">
        <div class="fan">
          {["JC", "QH", "JK", "KS", "AD"].map((card) => (
            <CardFace key={card} card={card} />
          ))}
        </div>
        <h1>{t("front.title")}</h1>
        <p>{t("front.text")}</p>
        <LinkButton to="/play" label={t("queue.join")} primary />
        <Link to="/tutorial">{t("front.learn")}</Link>
      </section>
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
