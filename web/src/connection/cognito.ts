/** Cognito's JSON API, which the local server speaks too. */

import { language } from "../i18n/language";

export interface Config {
  protocol: number;
  websocket_url: string;
  auth_url: string;
  client_id: string;
  contact?: string | null;
  guests?: boolean;
  /** The name of whoever runs the site. */
  operator?: string | null;
  /** False if codes are not mailed, and only the operator sees them. */
  mail?: boolean;
}

export interface Authentication {
  AccessToken: string;
  ExpiresIn: number;
  RefreshToken?: string;
}

export class CognitoError extends Error {
  /**
   * `kind` is Cognito's name for the error, one of `BY_TEXT`, or "Network" if no answer came.
   * Only the local server says how many seconds a limit still holds.
   */
  constructor(
    readonly kind: string,
    readonly retryAfter?: number,
  ) {
    super(kind);
  }
}

export const failedWith = (error: unknown, ...kinds: string[]): boolean =>
  error instanceof CognitoError && kinds.includes(error.kind);

/** Whether the call may have been carried out all the same. A trigger runs after its change. */
export const isInDoubt = (error: unknown): boolean =>
  error instanceof CognitoError && /Network|Internal|Lambda/.test(error.kind);

/** Errors that share a name, and differ only in their text. The first that fits counts. */
const BY_TEXT: Record<string, RegExp> = {
  LockedOut: /password attempts exceeded/i,
  SignInExpired: /refresh token has expired/i,
  TokenRefused: /(access|refresh) token/i,
  Disabled: /user is disabled/i,
  AlreadyConfirmed: /status is confirmed|already confirmed/i,
  lookalike: /name_taken lookalike/,
  reserved: /name_taken reserved/,
  offensive: /name_taken offensive/,
  NameTaken: /error name_taken/,
  BadName: /error bad_name/,
  PasswordRefused: /password' failed|policy: password must satisfy/i,
};

const PATIENCE_MS = 15_000;
const LONGEST_PASSWORD = 256;

/** The back ends call a long password invalid, in the same words as a short one. */
function checkNew(password: string): void {
  if ([...password].length > LONGEST_PASSWORD) throw new CognitoError("PasswordTooLong");
}

/** Not for signing in: an older account may have an address such as `jana@doma`. */
export function checkAddress(email: string): void {
  if (!/^[^@\s]+@[^@\s.]+(\.[^@\s.]+)+$/.test(email)) throw new CognitoError("BadAddress");
}

interface Attribute {
  Name: string;
  Value: string;
}

export class Cognito {
  constructor(readonly config: Config) {}

  /** True if the account is ready, false if it waits for its mailed code. */
  async signUp(email: string, password: string, name: string): Promise<boolean> {
    checkAddress(email);
    checkNew(password);
    const answer = await this.call<{ UserConfirmed: boolean }>("SignUp", {
      Username: email,
      Password: password,
      UserAttributes: [{ Name: "email", Value: email }],
      ValidationData: [{ Name: "name", Value: name }],
    });
    return answer.UserConfirmed;
  }

  confirmSignUp(email: string, code: string) {
    return this.call("ConfirmSignUp", { Username: email, ConfirmationCode: code });
  }

  resendCode(email: string) {
    return this.call("ResendConfirmationCode", { Username: email });
  }

  forgotPassword(email: string) {
    return this.call("ForgotPassword", { Username: email });
  }

  async resetPassword(email: string, code: string, password: string) {
    checkNew(password);
    const fields = { Username: email, ConfirmationCode: code, Password: password };
    await this.call("ConfirmForgotPassword", fields);
  }

  async changePassword(accessToken: string, previous: string, proposed: string) {
    checkNew(proposed);
    const passwords = { PreviousPassword: previous, ProposedPassword: proposed };
    await this.callAs(accessToken, "ChangePassword", passwords);
  }

  async emailOf(accessToken: string): Promise<string | undefined> {
    const user = await this.callAs<{ UserAttributes?: Attribute[] }>(accessToken, "GetUser", {});
    return user.UserAttributes?.find(({ Name }) => Name === "email")?.Value.toLowerCase();
  }

  proposeEmail(accessToken: string, email: string) {
    const fields = { UserAttributes: [{ Name: "email", Value: email }] };
    return this.callAs(accessToken, "UpdateUserAttributes", fields);
  }

  confirmEmail(accessToken: string, code: string) {
    return this.callAs(accessToken, "VerifyUserAttribute", { AttributeName: "email", Code: code });
  }

  signIn(email: string, password: string) {
    return this.authenticate("USER_PASSWORD_AUTH", { USERNAME: email, PASSWORD: password });
  }

  refresh(refreshToken: string) {
    return this.authenticate("REFRESH_TOKEN_AUTH", { REFRESH_TOKEN: refreshToken });
  }

  /** For a token that this device forgets either way. An unrevoked one expires by itself. */
  async revoke(refreshToken = ""): Promise<void> {
    await this.call("RevokeToken", { Token: refreshToken }).catch(() => undefined);
  }

  private async authenticate(flow: string, parameters: object): Promise<Authentication> {
    const answer = await this.call<{ AuthenticationResult?: Authentication }>("InitiateAuth", {
      AuthFlow: flow,
      AuthParameters: parameters,
    });
    // The only challenge that this pool can set is a new password, which a reset also gives.
    if (!answer.AuthenticationResult) throw new CognitoError("PasswordResetRequiredException");
    return answer.AuthenticationResult;
  }

  /** These calls name no client. */
  private callAs<Answer>(accessToken: string, operation: string, fields: object): Promise<Answer> {
    return this.call(operation, { ClientId: undefined, AccessToken: accessToken, ...fields });
  }

  private async call<Answer>(operation: string, fields: object): Promise<Answer> {
    // Safari 15 has no `AbortSignal.timeout`.
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_MS);
    const response = await fetch(this.config.auth_url, {
      method: "POST",
      headers: {
        "Accept-Language": language.peek(), // The local server mails its codes in it.
        "Content-Type": "application/x-amz-json-1.1",
        "X-Amz-Target": `AWSCognitoIdentityProviderService.${operation}`,
      },
      body: JSON.stringify({ ClientId: this.config.client_id, ...fields }),
      signal: patience.signal,
    }).catch(() => {
      throw new CognitoError("Network");
    });
    const body = await response.json().catch(() => ({}));
    if (response.ok) return body;
    const named = String(body.__type ?? "InternalErrorException").replace(/^.*#/, "");
    const kind = Object.entries(BY_TEXT).find(([, words]) => words.test(body.message))?.[0];
    throw new CognitoError(kind ?? named, body.RetryAfterSeconds);
  }
}
