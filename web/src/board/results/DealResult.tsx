import { ahead, lazyContent } from "../../ui";

export const DealResult = ahead(lazyContent(async () => (await import("./later")).DealHands));
