import { t } from "../i18n/language";
import { HouseRulesList } from "../lobby/HouseRules";
import type { Rules } from "../rules/house-rules";
import { Dialog } from "./Dialog";

const TOPICS = ["goal", "turn", "melds", "opening", "values", "controls", "clock"] as const;

export function HowToPlay({ rules, onClose }: { rules: Rules; onClose(): void }) {
  const values = { target: rules.target, points: rules.opening_points, low: rules.low_ace_points };
  return (
    <Dialog title={t("help.title")} onClose={onClose}>
      <HouseRulesList rules={rules} />
      {TOPICS.map((topic) => (
        <section key={topic}>
          <h3>{t(`help.${topic}`)}</h3>
          <p>{t(`help.${topic}Text`, values)}</p>
        </section>
      ))}
    </Dialog>
  );
}
