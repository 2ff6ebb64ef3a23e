import type { Rules } from "../rules/house-rules";
import { CardRow, cardName, meldName, Paragraphs } from "../ui";
import { CHAPTERS, PICTURES, t } from "./rule-chapters";
import "./RuleChapters.css";

/** With the numbers of the table that it is read at. As a page of their own, they have anchors. */
export function RuleChapters({ rules, heading: Heading }: { rules: Rules; heading: "h2" | "h3" }) {
  const values = {
    target: rules.target,
    points: rules.opening_points,
    hand: rules.hand_size ?? 0,
    low: rules.low_ace_points,
    seconds: rules.step_seconds ?? 0,
  };
  return CHAPTERS.map((chapter) => (
    <section key={chapter} id={Heading === "h2" ? chapter : undefined} class="chapter">
      <Heading>{t(`rules.${chapter}`)}</Heading>
      <Paragraphs text={t(`rules.${chapter}Text`, values)} />
      <div class="pictures">
        {PICTURES.filter((picture) => picture.chapter === chapter).map((picture) => (
          <Picture key={picture.name} of={picture} />
        ))}
      </div>
    </section>
  ));
}

function Picture({ of }: { of: (typeof PICTURES)[number] }) {
  const wrong = "wrong" in of;
  return (
    <figure class={wrong ? "wrong" : "becomes" in of ? "becomes" : ""}>
      <div>
        {of.melds.map((meld) => {
          const cards = meld.split(" ");
          return (
            <span
              key={meld}
              role="img"
              aria-label={wrong ? cards.map(cardName).join(", ") : meldName(cards)}
            >
              <CardRow cards={cards} />
            </span>
          );
        })}
      </div>
      <figcaption>{t(`picture.${of.name}`)}</figcaption>
    </figure>
  );
}
