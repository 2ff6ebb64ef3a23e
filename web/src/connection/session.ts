import { signal } from "@preact/signals";
import { storedInBrowser } from "../lib/storage";
import { type Authentication, type Cognito, failedWith } from "./cognito";

interface Tokens {
  email: string;
  access: string;
  refresh: string;
  /** By this device's clock, which may be wrong but is consistent with itself. */
  expiresAt: number;
}

const REFRESH_AHEAD_MS = 5 * 60_000;

/** Who is signed in. The tokens live in the browser's storage, shared by all its tabs. */
export class Session {
  private readonly tokens = storedInBrowser<Tokens>("tokens");
  private readonly returning = storedInBrowser<boolean>("returning");
  readonly email = signal(this.tokens.read()?.email ?? null);
  /** Set when the session ended without the player asking. */
  readonly expired = signal(false);
  /** Set when the account was deleted, until the player has read so. */
  readonly deleted = signal(false);

  constructor(
    readonly cognito: Cognito,
    private readonly onDeleted: () => void,
  ) {}

  async signIn(email: string, password: string): Promise<void> {
    this.keep(email.toLowerCase(), await this.cognito.signIn(email, password), "");
    this.expired.value = false;
    this.deleted.value = false;
    this.returning.write(true);
    this.reread();
  }

  async signOut(): Promise<void> {
    const tokens = this.tokens.read();
    this.forget();
    // The tokens are gone from this device either way; an unrevoked one expires by itself.
    if (tokens) await this.cognito.revoke(tokens.refresh).catch(() => undefined);
  }

  /** The server has removed the sign-in, so there is nothing to revoke. */
  accountDeleted(): void {
    this.deleted.value = true;
    this.returning.write(null);
    this.onDeleted();
    this.forget();
  }

  /** Whether anybody has signed in on this device, and so more likely has an account than not. */
  isReturning(): boolean {
    return this.expired.peek() || this.returning.read() === true;
  }

  /** Follows a sign-in or sign-out, also one in another tab. */
  reread(): void {
    this.email.value = this.tokens.read()?.email ?? null;
  }

  /** A token for a handshake. With `suspect`, the stored one is renewed however young it is. */
  async accessToken(suspect: boolean): Promise<string> {
    const tokens = this.tokens.read();
    if (!tokens) {
      this.reread();
      throw new Error("Nobody is signed in.");
    }
    if (!suspect && tokens.expiresAt - Date.now() > REFRESH_AHEAD_MS) return tokens.access;
    try {
      const renewed = await this.cognito.refresh(tokens.refresh);
      // A sign-out while the request was under way must stand.
      if (this.tokens.read()?.email === tokens.email) {
        this.keep(tokens.email, renewed, tokens.refresh);
      }
      return renewed.AccessToken;
    } catch (error) {
      if (
        failedWith(error, "NotAuthorizedException") ||
        failedWith(error, "UserNotFoundException")
      ) {
        this.expired.value = true;
        this.forget();
      } else if (tokens.expiresAt > Date.now()) {
        return tokens.access;
      }
      throw error;
    }
  }

  private keep(email: string, answer: Authentication, refresh: string): void {
    this.tokens.write({
      email,
      access: answer.AccessToken,
      refresh: answer.RefreshToken ?? refresh,
      expiresAt: Date.now() + answer.ExpiresIn * 1000,
    });
  }

  private forget(): void {
    this.tokens.write(null);
    this.reread();
  }
}
