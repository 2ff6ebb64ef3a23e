import { t } from "../i18n/language";
import { CLASSIC, type Rules } from "../rules/house-rules";
import { Checkbox } from "./forms";
import "./HouseRules.css";

type Name = keyof Rules;

const NAMES = Object.keys(CLASSIC) as Name[];
const upTo = (last: number) => Array.from({ length: last }, (_, at) => at + 1);

/** Rules with few sensible values are picked from a list; the others are typed. */
const OPTIONS: Partial<Record<Name, (number | null)[]>> = {
  step_seconds: [15, 30, 45, 60, 90, 120, 300, 600, null],
  deals: [null, ...upTo(20)],
  low_ace_points: [10, 1],
  opening_round: upTo(5),
};
const RANGES: Partial<Record<Name, { min: number; max: number }>> = {
  target: { min: 1, max: 2000 },
  opening_points: { min: 0, max: 100 },
};

function valueText(name: Name, value: Rules[Name]): string {
  if (value === null) return t("house.unlimited");
  if (typeof value === "boolean") return t(value ? "house.yes" : "house.no");
  return name === "step_seconds" ? t("house.seconds", { seconds: value }) : String(value);
}

interface Props {
  rules: Rules;
  onChange(rules: Rules): void;
  /** A table without a clock is not offered. */
  clocked?: boolean;
  fault?(name: Name): string | undefined;
}

export function HouseRulesFields({ rules, onChange, clocked, fault }: Props) {
  return (
    <fieldset class="house-rules">
      <legend>{t("house.title")}</legend>
      {NAMES.map((name) => (
        <RuleField
          key={name}
          name={name}
          value={rules[name]}
          options={OPTIONS[name]?.filter((one) => !(clocked && name === "step_seconds" && !one))}
          fault={fault?.(name)}
          onChange={(value) => onChange({ ...rules, [name]: value })}
        />
      ))}
    </fieldset>
  );
}

function RuleField(props: {
  name: Name;
  value: Rules[Name];
  options?: (number | null)[];
  fault?: string;
  onChange(value: Rules[Name]): void;
}) {
  const { name, value, options, fault, onChange } = props;
  const label = t(`house.${name}`);
  if (typeof value === "boolean") {
    return <Checkbox label={label} checked={value} onChange={onChange} />;
  }
  const id = `rule-${name}`;
  const faulty = fault ? { "aria-invalid": true, "aria-describedby": `${id}-fault` } : {};
  return (
    <div class="rule">
      <label for={id}>{label}</label>
      {options ? (
        <select
          {...faulty}
          id={id}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? null)}
        >
          {options.map((option) => (
            <option key={option} selected={option === value}>
              {valueText(name, option)}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...RANGES[name]}
          {...faulty}
          id={id}
          type="number"
          required
          value={Number.isNaN(value) ? "" : String(value)}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
      {fault && (
        <small id={`${id}-fault`} class="fault">
          {fault}
        </small>
      )}
    </div>
  );
}

/** Only the rules that differ from the classic game. */
export function HouseRulesList(props: { rules: Rules; heading: "h2" | "h3" }) {
  const { rules, heading: Heading } = props;
  const changed = NAMES.filter((name) => rules[name] !== CLASSIC[name]);
  if (changed.length === 0) return null;
  return (
    <section class="house-list">
      <Heading>{t("house.title")}</Heading>
      <ul>
        {changed.map((name) => (
          <li key={name}>
            {t(`house.${name}`)}: <b>{valueText(name, rules[name])}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
