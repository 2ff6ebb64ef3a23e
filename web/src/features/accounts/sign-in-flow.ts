/**
 * One person's way in. What they have typed is kept from form to form, so none of it is asked twice.
 *
 * Invariant: a code's form and every notice name the address that was sent to the server, never
 * what the e-mail field holds now, so the back button and a reload cannot make them untrue.
 */

import { signal } from "@preact/signals";
import { type Config, failedWith, isInDoubt } from "../../connection/cognito";
import type { Session } from "../../connection/session";
import { go, replacePath } from "../../lib/route";
import { storedInTab } from "../../lib/storage";
import type { Key } from "./lazy-texts";
import { type Registration, registration } from "./registration";

const storedResetting = storedInTab<string>("resetting");

const isUnsent = (error: unknown): boolean =>
  failedWith(error, "LimitExceededException", "CodeDeliveryFailureException");

export class SignInFlow {
  /** The latest sign-up that this page knows of. */
  readonly registered = signal(registration.read());
  /** The address for which a new password has been asked. */
  readonly resetting = signal(storedResetting.read());
  readonly name = signal(this.registered.peek()?.name ?? "");
  readonly email = signal(this.resetting.peek() ?? this.registered.peek()?.email ?? "");
  readonly password = signal("");
  /** Why the player finds themselves at that page. */
  readonly notice = signal<{ at: string; key: Key; email: string } | null>(null);
  /** The password of the account that waits for its code, if this page has been given it. */
  private known: { email: string; password: string } | null = null;
  /** The address whose password may have been reset, by a call that got no clear answer. */
  private inDoubt: string | null = null;

  constructor(readonly session: Session) {}

  get config(): Config {
    return this.session.cognito.config;
  }

  get address(): string {
    return this.email.value.trim().toLowerCase();
  }

  async signIn(): Promise<void> {
    const [email, password] = [this.address, this.password.value];
    try {
      await this.enter(email, password);
    } catch (error) {
      if (!failedWith(error, "UserNotConfirmedException")) throw error;
      this.known = { email, password };
      this.toCode({ email, name: this.nameOf(email), mail: await this.sendAgain(email) });
    }
  }

  async signUp(): Promise<void> {
    const [email, password, name] = [this.address, this.password.value, this.name.value];
    let mail: Registration["mail"];
    try {
      if (await this.session.cognito.signUp(email, password, name)) {
        this.register({ email, name, confirming: false });
        return await this.enter(email, password);
      }
    } catch (error) {
      // The account may have been made: its name must not be lost with the answer.
      if (isInDoubt(error)) this.register({ email, name, confirming: false });
      // Cognito makes the user even when it cannot send the mail.
      const mayExist = isUnsent(error) || failedWith(error, "UsernameExistsException");
      if (!mayExist || !(await this.awaitsCode(email, password))) throw error;
      mail = isUnsent(error) ? "unsent" : await this.sendAgain(email);
    }
    this.known = { email, password };
    this.toCode({ email, name, mail });
  }

  /** For somebody who has forgotten the password of an account that they never confirmed. */
  async confirmFirst(email: string): Promise<void> {
    this.keepResetting(email);
    await this.resend({ email, name: this.nameOf(email), confirming: true, mail: "unknown" });
  }

  async resend(awaited: Registration): Promise<void> {
    try {
      await this.session.cognito.resendCode(awaited.email);
    } catch (error) {
      if (!failedWith(error, "AlreadyConfirmed")) throw error;
      return this.afterConfirming(awaited);
    }
    // Another device may have confirmed it, and then the answer is the same but no code is sent.
    this.toCode({ ...awaited, mail: "unknown" });
  }

  async confirm(awaited: Registration, code: string): Promise<void> {
    try {
      await this.session.cognito.confirmSignUp(awaited.email, code);
    } catch (error) {
      // Cognito may blame the code for an account that is confirmed already. Signing in tells.
      if (await this.enterAsKnown(awaited.email)) return;
      if (!failedWith(error, "AlreadyConfirmed")) throw error;
    }
    await this.afterConfirming(awaited);
  }

  async forgot(email = this.address): Promise<void> {
    await this.session.cognito.forgotPassword(email);
    this.keepResetting(email);
    this.notice.value = null;
    this.password.value = "";
    go("/reset");
  }

  async reset(email: string, code: string): Promise<void> {
    const password = this.password.value;
    try {
      await this.session.cognito.resetPassword(email, code, password);
    } catch (error) {
      if (isInDoubt(error)) this.inDoubt = email;
      if (this.inDoubt !== email || !(await succeeds(this.enter(email, password)))) throw error;
      // The password is set, but the server may not have got to ending the other sign-ins.
      return this.session.passwordChanged(password);
    }
    if (await succeeds(this.enter(email, password))) return;
    this.leaveFor("/sign-in", "account.passwordSet", email);
    this.keepResetting(null);
  }

  private async enter(email: string, password: string): Promise<void> {
    await this.session.signIn(email, password);
    storedResetting.write(null);
  }

  private async enterAsKnown(email: string): Promise<boolean> {
    return this.known?.email === email && succeeds(this.enter(email, this.known.password));
  }

  /** Only a sign-in tells this, and only to somebody who has the password. */
  private async awaitsCode(email: string, password: string): Promise<boolean> {
    const { cognito } = this.session;
    try {
      void cognito.revoke((await cognito.signIn(email, password)).RefreshToken);
      return false;
    } catch (error) {
      return failedWith(error, "UserNotConfirmedException");
    }
  }

  private async sendAgain(email: string): Promise<Registration["mail"]> {
    try {
      await this.session.cognito.resendCode(email);
    } catch (error) {
      if (!isUnsent(error)) throw error;
      return "unsent";
    }
  }

  private async afterConfirming({ email, name }: Registration): Promise<void> {
    if (await this.enterAsKnown(email)) return;
    if (this.resetting.peek() === email)
      this.leaveFor("/forgot", "account.confirmedForReset", email);
    else this.leaveFor("/sign-in", "account.confirmed", email);
    this.keepResetting(null);
    this.register({ email, name, confirming: false });
  }

  private nameOf(email: string): string {
    const registered = this.registered.peek();
    return registered?.email === email ? registered.name : "";
  }

  private toCode(awaited: Omit<Registration, "confirming">): void {
    this.register({ ...awaited, confirming: true });
    this.notice.value = null;
    go("/confirm");
  }

  private register(registered: Registration): void {
    registration.write(registered);
    this.registered.value = registered;
  }

  private keepResetting(email: string | null): void {
    storedResetting.write(email);
    this.resetting.value = email;
  }

  private leaveFor(at: string, key: Key, email: string): void {
    this.email.value = email;
    this.password.value = "";
    this.notice.value = { at, key, email };
    replacePath(at);
  }
}

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );
