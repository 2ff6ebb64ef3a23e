/** Cognito's JSON API, which the local server speaks too. */

export interface Config {
  protocol: number;
  websocket_url: string;
  auth_url: string;
  client_id: string;
  contact?: string | null;
}

export interface Authentication {
  AccessToken: string;
  ExpiresIn: number;
  RefreshToken?: string;
}

export class CognitoError extends Error {
  /** `kind` is Cognito's name for the error, or "Network" if no answer came. */
  constructor(readonly kind: string) {
    super(kind);
  }
}

export const failedWith = (error: unknown, kind: string): boolean =>
  error instanceof CognitoError && error.kind === kind;

const PATIENCE_MS = 15_000;

export class Cognito {
  constructor(private readonly config: Config) {}

  /** True if the account is ready, false if it waits for its mailed code. */
  async signUp(email: string, password: string): Promise<boolean> {
    const answer = await this.call<{ UserConfirmed: boolean }>("SignUp", {
      Username: email,
      Password: password,
      UserAttributes: [{ Name: "email", Value: email }],
    });
    return answer.UserConfirmed;
  }

  confirmSignUp(email: string, code: string) {
    return this.call("ConfirmSignUp", { Username: email, ConfirmationCode: code });
  }

  /**
   * Whether an existing account is still unconfirmed. Cognito has no call for that, but it refuses
   * to confirm a confirmed account before it looks at the code, and this code is never right.
   */
  awaitsCode(email: string): Promise<boolean> {
    const codeRefused = ["CodeMismatchException", "ExpiredCodeException", "LimitExceededException"];
    return this.confirmSignUp(email, "0").then(
      () => false,
      (error) => codeRefused.some((kind) => failedWith(error, kind)),
    );
  }

  resendCode(email: string) {
    return this.call("ResendConfirmationCode", { Username: email });
  }

  forgotPassword(email: string) {
    return this.call("ForgotPassword", { Username: email });
  }

  resetPassword(email: string, code: string, password: string) {
    const fields = { Username: email, ConfirmationCode: code, Password: password };
    return this.call("ConfirmForgotPassword", fields);
  }

  changePassword(accessToken: string, previous: string, proposed: string) {
    const passwords = { PreviousPassword: previous, ProposedPassword: proposed };
    // The one call that names no client.
    return this.call("ChangePassword", {
      ClientId: undefined,
      AccessToken: accessToken,
      ...passwords,
    });
  }

  signIn(email: string, password: string) {
    return this.authenticate("USER_PASSWORD_AUTH", { USERNAME: email, PASSWORD: password });
  }

  refresh(refreshToken: string) {
    return this.authenticate("REFRESH_TOKEN_AUTH", { REFRESH_TOKEN: refreshToken });
  }

  revoke(refreshToken: string) {
    return this.call("RevokeToken", { Token: refreshToken });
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

  private async call<Answer>(operation: string, fields: object): Promise<Answer> {
    const response = await fetch(this.config.auth_url, {
      method: "POST",
      headers: {
        "Content-Type": "application/x-amz-json-1.1",
        "X-Amz-Target": `AWSCognitoIdentityProviderService.${operation}`,
      },
      body: JSON.stringify({ ClientId: this.config.client_id, ...fields }),
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    }).catch(() => {
      throw new CognitoError("Network");
    });
    const body = await response.json().catch(() => ({}));
    if (response.ok) return body;
    // A lockout differs from a wrong password only in its text.
    if (/attempts exceeded/i.test(body.message)) throw new CognitoError("LockedOut");
    throw new CognitoError(String(body.__type).replace(/^.*#/, ""));
  }
}
