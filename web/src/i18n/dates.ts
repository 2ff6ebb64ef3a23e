import { locale } from "./language";

export const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(locale(), { dateStyle: "medium" });

export const minuteOf = (time: number): string =>
  new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
