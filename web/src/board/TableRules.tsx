import type { Rules } from "../rules/house-rules";
import { HouseRulesList } from "../ui/HouseRules";
import { RuleChapters } from "./RuleChapters";

export const TableRules = ({ rules }: { rules: Rules }) => (
  <>
    <HouseRulesList rules={rules} heading="h3" />
    <RuleChapters rules={rules} heading="h3" />
  </>
);
