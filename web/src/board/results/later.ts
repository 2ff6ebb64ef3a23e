/** What a match needs only once something has ended, or on request. It is fetched as one file. */
export { TableMenu } from "../TableMenu";

export { AwayAccount } from "./AwayAccount";
export { DealHands } from "./DealHands";
export { MatchResult } from "./MatchResult";
export { GoingOut } from "./Moment";
