/** The parts that the first load has anyway. One that only later pages use is imported by its path. */

export * from "./attempt";
export * from "./Button";
export * from "./cards/CardFace";
export * from "./cards/names";
export * from "./cards/Pip";
export * from "./chime";
export * from "./Dialog";
export * from "./failures";
export * from "./forms";
export * from "./Link";
export * from "./lazy";
export * from "./marks";
export * from "./Page";
export * from "./Paragraphs";
export * from "./players";
export * from "./preferences";
export * from "./Settings";
export * from "./Slot";
export * from "./Tabs";
export * from "./title";
export * from "./wake-lock";
