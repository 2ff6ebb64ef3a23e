import { CardFace } from "../../ui/cards/CardFace";
import { Pip } from "../../ui/cards/Pip";
import { Link } from "../../ui/Link";
import { Page } from "../../ui/Page";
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
        <Link to="/play" class="button primary">
          {t("queue.join")}
        </Link>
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
