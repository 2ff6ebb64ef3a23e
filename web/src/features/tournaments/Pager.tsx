import { Button } from "../../ui";
import { t } from "./lazy-texts";
import { PAGE } from "./polling";
import "./Pager.css";

interface Props {
  label: string;
  offset: number;
  count: number;
  turnTo(offset: number): void;
}

export function Pager({ label, offset, count, turnTo }: Props) {
  if (count <= PAGE && offset === 0) return null;
  const last = Math.max(0, Math.ceil(count / PAGE) - 1) * PAGE;
  // Not `disabled`, which would drop the focus of whoever pages to the end by keyboard.
  const button = (name: "first" | "previous" | "next" | "last", sign: string, to: number) => (
    <Button
      label={sign}
      aria-label={t(`pager.${name}`)}
      aria-disabled={to === offset}
      onClick={() => turnTo(to)}
    />
  );
  return (
    <nav class="pager" aria-label={label}>
      {button("first", "«", 0)}
      {button("previous", "‹", Math.min(last, Math.max(0, offset - PAGE)))}
      <span role="status">
        {t("pager.range", { from: offset + 1, to: Math.min(count, offset + PAGE), count })}
      </span>
      {button("next", "›", Math.min(last, offset + PAGE))}
      {button("last", "»", last)}
    </nav>
  );
}
