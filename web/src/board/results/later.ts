/** What a match needs only once something has ended. It is fetched as one file. */

export { AwayAccount } from "./AwayAccount";
export { DealHands } from "./DealHands";
export { MatchResult } from "./MatchResult";
export { GoingOut } from "./Moment";
