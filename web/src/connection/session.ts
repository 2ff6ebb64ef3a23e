import { batch, signal } from "@preact/signals";
import { storedInBrowser } from "../lib/storage";
import type { DismissedPush } from "../protocol/wire";
import type { Refusal } from "../rules/refusal";
import { type Authentication, type Cognito, failedWith } from "./cognito";
import { newGuestToken, storedGuest } from "./guest";

interface Tokens {
  email: string;
  /** The address at the sign-in, if it has been changed since. */
  account?: string;
  access: string;
  refresh: string;
  /** By this device's clock, which may be wrong but is consistent with itself. */
  expiresAt: number;
  /** The password is new, and the server has yet to hear that the other sign-ins must end. */
  owesSignOut?: boolean;
}

/** Why a sign-in ended without its own "sign out". A refused refresh token gives no reason. */
export type Ending = "expired" | "revoked" | "signed_out" | "password_changed" | "deleted";

const REFRESH_AHEAD_MS = 5 * 60_000;

/**
 * Who plays here: an account, a guest or nobody. The tokens live in the browser's storage, shared
 * by all its tabs. A guest who signs in goes on as the guest until `owesClaim` is settled, so that
 * a reload or a lost answer in between costs neither of the two.
 */
export class Session {
  private readonly tokens = storedInBrowser<Tokens>("tokens");
  private readonly returning = storedInBrowser<boolean>("returning");
  private readonly storedEnding = storedInBrowser<Ending>("ending");
  private readonly guest = storedGuest();
  /** The token of the guest who plays here. */
  readonly guestToken = signal<string | null>(null);
  /** An account has signed in, and has yet to take that guest over. */
  readonly owesClaim = signal(false);
  /** Why the server will have no guest. Not stored: the next visit asks again. */
  readonly guestRefusal = signal<Refusal | null>(null);
  /** The guest was erased, and has not been told. */
  readonly guestErased = signal(false);
  /** The account has just taken the guest over. */
  readonly guestClaimed = signal(false);
  readonly email = signal<string | null>(null);
  /** What tabs and stored choices go by. It stays the same through a change of address. */
  readonly account = signal<string | null>(null);
  readonly owesSignOut = signal(false);
  /** Kept until the next sign-in, since a phone may drop the tab before its owner has read it. */
  readonly ending = signal<Ending | null>(null);
  /** Whether that ending came while this page was open, and has not been acknowledged. */
  readonly interrupted = signal(false);
  /** The player said no to deleting the account when the request may already have gone out. */
  deletionTakenBack = false;
  /** Never stored. Ending the other sign-ins revokes this one too, which then needs it. */
  private newPassword: string | null = null;
  private settling: Promise<void> | null = null;
  /** The refresh token of the sign-in that opened the latest socket. */
  private socketsSignIn: string | undefined;
  private socketsGuest: string | null = null;

  constructor(
    readonly cognito: Cognito,
    private readonly onDeleted: () => void,
  ) {
    this.reread();
  }

  async signIn(email: string, password: string): Promise<void> {
    const answer = await this.cognito.signIn(email, password);
    this.storedEnding.write(null);
    this.returning.write(true);
    this.tokens.write({ email: email.toLowerCase(), refresh: "", ...tokensOf(answer) });
    this.reread();
  }

  welcomesGuests(): boolean {
    return this.cognito.config.guests !== false && this.guestRefusal.value === null;
  }

  /** Nothing is sent: the server stores a guest at their first `hello`. */
  becomeGuest(): void {
    if (!this.tokens.read()) {
      this.guest.write({ token: this.guest.read()?.token ?? newGuestToken() });
      this.storedEnding.write(null);
    }
    this.reread();
  }

  refuseGuest(refusal: Refusal): void {
    this.guestRefusal.value = refusal;
    this.reread();
  }

  /** The token opens nothing any more, or else the guest steps back for the account. */
  leaveGuest(token: string, why: "claimed" | "erased" | "resting"): void {
    // Another tab may have gone on to a new guest.
    if (this.guest.read()?.token === token) {
      this.guest.write(why === "resting" ? { token, resting: true } : null);
    }
    if (why === "erased" && !this.tokens.read()) this.onDeleted();
    batch(() => {
      if (why === "claimed" && this.owesClaim.peek()) this.guestClaimed.value = true;
      if (why === "erased") this.guestErased.value = !this.tokens.read();
      this.reread();
    });
  }

  async signOut(): Promise<void> {
    const tokens = this.tokens.read();
    this.end(null);
    if (tokens) await this.cognito.revoke(tokens.refresh);
  }

  /** The server has ended the sign-in, so there is nothing to revoke. */
  end(why: Ending | null): void {
    if (why === "deleted") {
      this.returning.write(null);
      this.onDeleted();
    }
    this.storedEnding.write(why);
    this.tokens.write(null);
    this.reread();
  }

  /** A socket outlives its sign-in, so its dismissal says nothing of one that was made since. */
  dismissed(reason: DismissedPush["reason"]): void {
    const tokens = this.tokens.read();
    if (reason === "banned" || reason === "token_revoked") return;
    if (this.socketsGuest) {
      this.leaveGuest(this.socketsGuest, reason === "claimed" ? "claimed" : "erased");
      return;
    }
    if (!tokens || reason === "claimed") return;
    if (reason === "deleted" || tokens.refresh === this.socketsSignIn) this.end(reason);
  }

  /** Whether anybody has signed in on this device, and so more likely has an account than not. */
  isReturning(): boolean {
    return this.returning.read() === true;
  }

  /** Follows a sign-in or sign-out, also one in another tab. */
  reread(): void {
    const tokens = this.tokens.read();
    const stored = this.guest.read();
    const isRefused = !tokens && this.guestRefusal.peek() !== null;
    const guest = stored && !stored.resting && !isRefused ? stored.token : null;
    if (!tokens) this.newPassword = null;
    batch(() => {
      this.ending.value = tokens ? null : this.storedEnding.read();
      if (tokens || this.account.peek()) this.interrupted.value = this.ending.peek() !== null;
      this.email.value = tokens?.email ?? null;
      this.account.value = guest ?? tokens?.account ?? tokens?.email ?? null;
      this.guestToken.value = guest;
      this.owesClaim.value = Boolean(guest && tokens);
      this.owesSignOut.value = tokens?.owesSignOut ?? false;
    });
  }

  /** For whoever plays here. */
  async socketUrl(suspect: boolean): Promise<string> {
    const guest = this.guestToken.peek();
    const tokens = guest ? null : await this.validTokens(suspect);
    this.socketsGuest = guest;
    this.socketsSignIn = tokens?.refresh;
    return this.urlFor(guest ?? tokens?.access ?? "");
  }

  /** For the account, while the guest still plays. */
  async accountsUrl(suspect: boolean): Promise<string> {
    return this.urlFor((await this.validTokens(suspect)).access);
  }

  /** With `explain`, a player who is refused is let in just to be told why. */
  urlFor(token: string): string {
    return `${this.cognito.config.websocket_url}?explain=1&token=${encodeURIComponent(token)}`;
  }

  /** Makes a call that takes an access token. If that is refused for good, the session ends. */
  async withToken<T>(call: (accessToken: string) => Promise<T>): Promise<T> {
    try {
      return await call((await this.validTokens(false)).access);
    } catch (error) {
      if (!failedWith(error, "TokenRefused", "UserNotFoundException")) throw error;
      return call((await this.validTokens(true)).access);
    }
  }

  /** The address as it is now: another device may have changed it. */
  async currentEmail(): Promise<string> {
    const account = this.account.peek();
    const email = (await this.withToken((token) => this.cognito.emailOf(token))) ?? "";
    if (email && account && account === this.account.peek()) this.amend({ email, account });
    return email;
  }

  /** Cognito ends no sign-in when a password changes, so the browser has to ask the server to. */
  passwordChanged(password: string): void {
    this.newPassword = password;
    this.amend({ owesSignOut: true });
  }

  /** Has `ask` end the other sign-ins if that is owed. A page that lacks the password ends too. */
  settleSignOut(ask: () => Promise<unknown>): Promise<void> {
    if (!this.owesSignOut.peek()) return Promise.resolve();
    this.settling ??= ask()
      .then(async () => {
        const tokens = this.tokens.read();
        if (!tokens?.owesSignOut) return;
        if (this.newPassword === null) return this.end("password_changed");
        await this.renew(tokens, true);
        this.newPassword = null;
        this.amend({ owesSignOut: false });
      })
      .finally(() => {
        this.settling = null;
      });
    return this.settling;
  }

  /** With `suspect`, the stored access token is renewed however young it is. */
  private async validTokens(suspect: boolean): Promise<Tokens> {
    const tokens = this.tokens.read();
    if (!tokens) {
      this.reread();
      throw new Error("Nobody is signed in.");
    }
    if (!suspect && tokens.expiresAt - Date.now() > REFRESH_AHEAD_MS) return tokens;
    try {
      return await this.renew(tokens, false);
    } catch (error) {
      if (isFinal(error) || tokens.expiresAt <= Date.now()) throw error;
      return tokens;
    }
  }

  private async renew(tokens: Tokens, byPassword: boolean): Promise<Tokens> {
    // A sign-out or another sign-in while the request was under way must stand.
    const isStillStored = () => this.tokens.read()?.refresh === tokens.refresh;
    try {
      const answer = await (byPassword
        ? this.cognito.signIn(tokens.email, this.newPassword ?? "")
        : this.cognito.refresh(tokens.refresh));
      if (isStillStored()) this.amend(tokensOf(answer));
      return { ...tokens, ...tokensOf(answer) };
    } catch (error) {
      if (!isFinal(error) || !isStillStored()) throw error;
      if (this.newPassword !== null && !byPassword) return this.renew(tokens, true);
      this.end(failedWith(error, "SignInExpired") ? "expired" : "revoked");
      throw error;
    }
  }

  private amend(changes: Partial<Tokens>): void {
    const tokens = this.tokens.read();
    if (tokens) this.tokens.write({ ...tokens, ...changes });
    this.reread();
  }
}

const tokensOf = (answer: Authentication) => ({
  access: answer.AccessToken,
  expiresAt: Date.now() + answer.ExpiresIn * 1000,
  ...(answer.RefreshToken && { refresh: answer.RefreshToken }),
});

const isFinal = (error: unknown): boolean =>
  failedWith(
    error,
    "TokenRefused",
    "SignInExpired",
    "Disabled",
    "NotAuthorizedException",
    "UserNotFoundException",
  );
