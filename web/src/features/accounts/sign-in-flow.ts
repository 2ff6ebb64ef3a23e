/** One person's way in. What they have typed is kept from form to form, so none of it is asked twice. */

import { signal } from "@preact/signals";
import { failedWith } from "../../connection/cognito";
import type { Session } from "../../connection/session";
import { go, replacePath } from "../../lib/route";
import { storedInTab } from "../../lib/storage";
import { registration } from "./registration";
import type { Key } from "./texts";

const resetting = storedInTab<string>("resetting");

export class SignInFlow {
  readonly name = signal(registration.read()?.name ?? "");
  readonly email = signal(resetting.read() ?? registration.read()?.email ?? "");
  readonly password = signal("");
  /** Why the player finds themselves at the sign-in form. */
  readonly notice = signal<Key | null>(null);

  constructor(readonly session: Session) {}

  get address(): string {
    return this.email.value.trim().toLowerCase();
  }

  async signIn(): Promise<void> {
    try {
      await this.session.signIn(this.address, this.password.value);
      resetting.write(null);
    } catch (error) {
      if (!failedWith(error, "UserNotConfirmedException")) throw error;
      await this.resumeAtCode();
    }
  }

  async signUp(): Promise<void> {
    const { cognito } = this.session;
    try {
      const confirmed = await cognito.signUp(this.address, this.password.value);
      this.register(!confirmed);
      if (confirmed) await this.signIn();
      else go("/confirm");
    } catch (error) {
      if (!failedWith(error, "UsernameExistsException")) throw error;
      if (!(await cognito.awaitsCode(this.address))) throw error;
      await this.resumeAtCode();
    }
  }

  async confirm(code: string): Promise<void> {
    await this.session.cognito.confirmSignUp(this.address, code).catch((error) => {
      // It is confirmed already, by an earlier try whose sign-in failed.
      if (!failedWith(error, "NotAuthorizedException")) throw error;
    });
    this.register(false);
    if (!this.password.value) return this.askForPassword("account.confirmed");
    // A second sign-up does not change the password that the first one set.
    await this.signIn().catch((error) => {
      if (!failedWith(error, "NotAuthorizedException")) throw error;
      this.askForPassword("account.confirmedEarlierPassword");
    });
  }

  async forgot(): Promise<void> {
    await this.session.cognito.forgotPassword(this.address);
    resetting.write(this.address);
    this.password.value = "";
    go("/reset");
  }

  async reset(code: string): Promise<void> {
    await this.session.cognito.resetPassword(this.address, code, this.password.value);
    await this.signIn();
  }

  private async resumeAtCode(): Promise<void> {
    await this.session.cognito.resendCode(this.address).catch((error) => {
      // The code that was sent last is still good.
      if (!failedWith(error, "LimitExceededException")) throw error;
    });
    this.register(true);
    go("/confirm");
  }

  private register(confirming: boolean): void {
    resetting.write(null);
    registration.write({ email: this.address, name: this.name.value, confirming });
  }

  private askForPassword(notice: Key): void {
    this.password.value = "";
    this.notice.value = notice;
    replacePath("/sign-in");
  }
}
