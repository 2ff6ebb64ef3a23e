/** What other screens show of tournaments, fetched once they are on the screen. */

import { lazyPart } from "../../ui/lazy";

export const TournamentOffer = lazyPart(async () => (await import("./Offer")).Offer);
export const UpcomingRounds = lazyPart(async () => (await import("./Offer")).UpcomingRounds);
