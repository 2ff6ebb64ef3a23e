import { isKey, withMessages } from "../i18n/language";
import { CLASSIC, RULE_FIELDS, RULE_NAMES, type RuleName, type Rules } from "../rules/house-rules";
import { Checkbox, Choice } from "./forms";
import messages from "./lazy-house-messages.json";
import { type Option, ruleOptions } from "./rule-options";
import { PLAY_RULES, PRESET_NAMES, presetOf, TIME_RULES, withPreset } from "./rule-presets";
import "./HouseRules.css";

const t = withMessages(messages);

function valueText(name: RuleName, value: Option | boolean): string {
  if (value === null) return t(name === "hand_size" ? "house.bySeats" : "house.unlimited");
  if (typeof value === "boolean") return t(value ? "house.yes" : "house.no");
  if (name === "step_seconds") return t("house.seconds", { seconds: value });
  const label = `house.${name}.${value}`;
  return isKey(label) ? t(label) : String(value);
}

interface Props {
  rules: Rules;
  onChange(rules: Rules): void;
  /** A table without a clock is not offered. */
  clocked?: boolean;
  /** For a form that asks about the clock and the match's length in its own way. */
  playOnly?: boolean;
  fault?(name: RuleName): string | undefined;
}

/** Made from the wire's schema: a rule needs only its texts, `house.<name>` and `house.<name>Text`. */
export function HouseRulesFields({ rules, onChange, clocked, playOnly, fault }: Props) {
  const preset = presetOf(rules) ?? "own";
  return (
    <fieldset class="house-rules">
      <legend class="spoken">{t("house.title")}</legend>
      <Choice
        label={t("house.preset")}
        value={preset}
        options={preset === "own" ? [...PRESET_NAMES, preset] : PRESET_NAMES}
        text={(one) => t(`preset.${one}`)}
        onChange={(one) => one !== "own" && onChange(withPreset(rules, one))}
      />
      <small>{t(`preset.${preset}Text`)}</small>
      {[...(playOnly ? [] : TIME_RULES), ...PLAY_RULES].map((name) => (
        <RuleField
          key={name}
          name={name}
          value={rules[name]}
          options={ruleOptions(name)?.filter(
            (one) => !(clocked && name === "step_seconds" && !one),
          )}
          fault={fault?.(name)}
          onChange={(value) => onChange({ ...rules, [name]: value })}
        />
      ))}
    </fieldset>
  );
}

/** For a form in which the rules are seldom changed. */
export function FoldedRules(props: Props) {
  return (
    <details class="folded-rules">
      <summary>
        {t("house.preset")}: {t(`preset.${presetOf(props.rules) ?? "own"}`)}
      </summary>
      <HouseRulesFields {...props} />
    </details>
  );
}

function RuleField(props: {
  name: RuleName;
  value: Option | boolean;
  options?: Option[];
  fault?: string;
  onChange(value: Option | boolean): void;
}) {
  const { name, value, options, fault, onChange } = props;
  const label = t(`house.${name}`);
  const id = `rule-${name}`;
  const explanation = <small id={`${id}-text`}>{t(`house.${name}Text`)}</small>;
  if (typeof value === "boolean") {
    return (
      <div class="rule">
        <Checkbox label={label} checked={value} describedBy={`${id}-text`} onChange={onChange} />
        {explanation}
      </div>
    );
  }
  const described = fault
    ? { "aria-invalid": true, "aria-describedby": `${id}-fault` }
    : { "aria-describedby": `${id}-text` };
  return (
    <div class="rule">
      <label for={id}>{label}</label>
      {options ? (
        <select
          {...described}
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
          min={RULE_FIELDS[name].min}
          max={RULE_FIELDS[name].max}
          {...described}
          id={id}
          type="number"
          required
          value={Number.isNaN(value) ? "" : String(value)}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
      {explanation}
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
  const changed = RULE_NAMES.filter((name) => rules[name] !== CLASSIC[name]);
  if (changed.length === 0) return null;
  // A quick match differs in nothing else, and is as standard as a classic one.
  const isStandard = changed.every((name) => name === "deals");
  return (
    <section class="house-list">
      <Heading>{t(isStandard ? "house.length" : "house.title")}</Heading>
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
