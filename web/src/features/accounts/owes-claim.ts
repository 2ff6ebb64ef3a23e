import { createContext } from "preact";

/** Whether the guest who plays here has signed in already, and so needs no offer of an account. */
export const OwesClaim = createContext(false);
