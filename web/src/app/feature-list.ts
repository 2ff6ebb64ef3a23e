/** The site's features. Nothing else knows them all. */

export { accounts } from "../features/accounts";
export { adjourning } from "../features/adjourning";
export { bots } from "../features/bots";
export { bulletin } from "../features/bulletin";
export { conduct } from "../features/conduct";
export { daily } from "../features/daily";
export { guide } from "../features/guide";
export { lobby } from "../features/lobby";
export { profiles } from "../features/profiles";
export { replays } from "../features/replays";
export { review } from "../features/review";
export { rooms } from "../features/rooms";
export { talk } from "../features/talk";
export { tournaments } from "../features/tournaments";
export { tutorial } from "../features/tutorial";
