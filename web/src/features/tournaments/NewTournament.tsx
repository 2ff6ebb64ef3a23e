import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Refused } from "../../connection/connection";
import type { Intent } from "../../connection/intent";
import { replacePath, tournamentPath } from "../../lib/route";
import { CREATE_TOURNAMENT_REQUEST, valuesIn } from "../../protocol/limits";
import { failureText, Page, Tabs, useAttempt } from "../../ui";
import { Checkbox, Choice, Failure } from "../../ui/forms";
import { HouseRulesFields } from "../../ui/HouseRules";
import { changedRules } from "../../ui/rule-presets";
import type { PageProps } from "../feature";
import { forgetCalendar } from "./calendar";
import { FAULTS, ruleRangeText } from "./fault-texts";
import { NumberSetting, StartSetting, TextSetting } from "./fields";
import { span, timeOfDay } from "./formats";
import { t } from "./lazy-texts";
import {
  faultsOf,
  lengthOf,
  type Settings,
  unratedFor,
  usualSettings,
  withSeats,
} from "./settings";
import "./NewTournament.css";

export function NewTournament({ client, player }: PageProps) {
  const chosen = useSignal(usualSettings(client.clock.now()));
  const settings = chosen.value;
  const set = (changes: Partial<Settings>) => (chosen.value = { ...chosen.value, ...changes });
  const attempt = useAttempt();
  const form = useRef<HTMLFormElement>(null);
  const tries = useSignal(0);
  // The server's word on a field holds until anything is changed.
  const refused = useSignal<{ field: string; error: Refused; of: Settings } | null>(null);

  const found = faultsOf(settings, client.clock.now());
  const objection = refused.value?.of === settings ? refused.value : null;
  function fault(field: string): string | undefined {
    if (field !== objection?.field && !(tries.value > 0 && found.includes(field))) return;
    return (
      FAULTS[field]?.() ??
      (field === objection?.field ? failureText(objection.error) : ruleRangeText(field))
    );
  }
  useLayoutEffect(() => {
    const first = form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    first?.closest("details")?.setAttribute("open", "");
    first?.focus();
  }, [tries.value]);

  async function create(intent: Intent) {
    try {
      if (faultsOf(settings, client.clock.now()).length > 0) return;
      const fields = { ...settings, rules: changedRules(settings.rules) };
      const { tournament } = await client.request("create_tournament", fields, intent);
      forgetCalendar();
      // A table may have taken the organiser elsewhere meanwhile.
      if (form.current) replacePath(tournamentPath(tournament.id));
      scrollTo(0, 0);
    } catch (error) {
      const field = error instanceof Refused ? (error.refusal.field ?? "") : "";
      if (!(field in FAULTS) && !field.startsWith("rules.")) throw error;
      refused.value = { field, error: error as Refused, of: settings };
    } finally {
      tries.value += 1;
    }
  }
  function submit(event: Event) {
    event.preventDefault();
    void attempt.run(create);
  }

  return (
    <Page title={t("plan.title")}>
      <Tabs player={player} />
      <form ref={form} class="panel plan" method="post" noValidate onSubmit={submit}>
        <h1>{t("plan.title")}</h1>
        <p class="aside">{t("plan.text")}</p>
        <TextSetting
          label={t("plan.name")}
          fault={fault("name")}
          first={settings.name}
          onChange={(name) => set({ name })}
        />
        <StartSetting
          first={settings.starts_at}
          fault={fault("starts_at")}
          onChange={(starts_at) => set({ starts_at })}
        />
        <Choice
          label={t("plan.seats")}
          value={settings.seats}
          options={valuesIn(CREATE_TOURNAMENT_REQUEST.seats)}
          onChange={(seats) => set(withSeats(settings, seats))}
        />
        <div class="figures">
          <NumberSetting
            label={t("plan.rounds")}
            fault={fault("rounds")}
            first={settings.rounds}
            onChange={(rounds) => set({ rounds })}
          />
          <NumberSetting
            label={t("plan.limit")}
            fault={fault("round_minutes")}
            first={settings.round_minutes}
            onChange={(round_minutes) => set({ round_minutes })}
          />
          <NumberSetting
            label={t("plan.break")}
            fault={fault("break_seconds")}
            first={settings.break_seconds / 60}
            onChange={(minutes) => set({ break_seconds: Math.round(minutes * 60) })}
          />
        </div>
        <small>{t("plan.limitHint")}</small>
        <Choice
          label={t("plan.who")}
          value={settings.listed ? "listed" : "byLink"}
          options={["listed", "byLink"] as const}
          text={(one) => t(`plan.${one}`)}
          onChange={(one) => set({ listed: one === "listed" })}
        />
        {settings.listed && <small>{t("plan.listedHint")}</small>}
        <Checkbox
          label={t("plan.bots")}
          checked={settings.with_bots}
          onChange={(with_bots) => set({ with_bots })}
        />
        <details>
          <summary>{t("plan.rules", { deals: settings.rules.deals ?? 0 })}</summary>
          <HouseRulesFields
            rules={settings.rules}
            onChange={(rules) => set({ rules })}
            fault={(name) => fault(`rules.${name}`)}
            clocked
          />
        </details>
        <Forecast settings={settings} faults={found} />
        <Failure attempt={attempt} />
        <button type="submit" class="primary">
          {t("plan.create")}
        </button>
      </form>
    </Page>
  );
}

function Forecast({ settings, faults }: { settings: Settings; faults: string[] }) {
  const { likely, longest } = lengthOf(settings);
  const measurable = faults.every((field) => field === "name" || field === "starts_at");
  const sentences = measurable && [
    t("plan.likely", { length: span(60 * likely) }),
    !faults.includes("starts_at") &&
      likely < 12 * 60 &&
      t("plan.ends", { time: timeOfDay(settings.starts_at + 60_000 * likely) }),
    longest > likely && t("plan.longest", { length: span(60 * longest) }),
  ];
  return (
    <div class="forecast" role="status">
      {sentences && <p>{sentences.filter(Boolean).join(" ")}</p>}
      <p>{t(`plan.rating.${unratedFor(settings) ?? "rated"}`)}</p>
    </div>
  );
}
