"""The Cognito user pool, and the client that browsers and scripts sign in through."""

from typing import Final

from aws_cdk import Duration, Stack
from aws_cdk import aws_cognito as cognito
from aws_cdk import aws_lambda as lambda_
from constructs import Construct

from infra.exceptions import accept
from infra.settings import Settings
from infra.storage import removal_policy

# Cognito sends this one mail for a sign-up, a forgotten password and a new address.
_SUBJECT: Final = "Žolík: váš kód / your code"
_BODY: Final = (
    "<p>Váš kód pro Žolíka je <b>{####}</b>. Opište ho na stránce, kde si zakládáte účet nebo"
    " měníte heslo či e-mail. Pokud jste o kód nežádali, nemusíte nic dělat.</p>"
    "<p>The number above is your code for Žolík. Enter it on the page where you are signing up,"
    " resetting your password or changing your address. If you did not ask for it, you need do"
    " nothing.</p>"
)


class Accounts(Construct):
    def __init__(self, scope: Construct, name: str, settings: Settings) -> None:
        super().__init__(scope, name)
        self.pool = cognito.UserPool(
            self,
            "Pool",
            user_pool_name=settings.name,
            feature_plan=cognito.FeaturePlan.LITE,
            self_sign_up_enabled=True,
            # Neither of these two can be changed once the pool exists.
            sign_in_aliases=cognito.SignInAliases(email=True),
            sign_in_case_sensitive=False,
            auto_verify=cognito.AutoVerifiedAttrs(email=True),
            keep_original=cognito.KeepOriginalAttrs(email=True),
            account_recovery=cognito.AccountRecovery.EMAIL_ONLY,
            password_policy=cognito.PasswordPolicy(
                min_length=8,
                require_digits=False,
                require_lowercase=False,
                require_symbols=False,
                require_uppercase=False,
            ),
            user_verification=cognito.UserVerificationConfig(
                email_subject=_SUBJECT,
                email_body=_BODY,
                email_style=cognito.VerificationEmailStyle.CODE,
            ),
            email=_sender(settings),
            deletion_protection=settings.is_production,
            removal_policy=removal_policy(settings),
        )
        self.client = self.pool.add_client(
            "Client",
            auth_flows=cognito.AuthFlow(user_password=True),
            disable_o_auth=True,
            generate_secret=False,
            prevent_user_existence_errors=True,
            enable_token_revocation=True,
            access_token_validity=Duration.hours(1),
            refresh_token_validity=Duration.days(365),
        )
        self.url = f"https://cognito-idp.{Stack.of(self).region}.amazonaws.com"
        accept(
            self.pool,
            {
                "COG1": "Eight characters and no composition rule, as on the local server.",
                "COG2": "An account holds no money, and a second factor would keep players out.",
                "COG8": "The Plus plan has no free tier, and the site is free.",
            },
        )

    def call(self, function: lambda_.Function) -> None:
        """Have the pool call it. Adding a trigger changes a pool in place."""
        self.pool.add_trigger(cognito.UserPoolOperation.PRE_SIGN_UP, function)
        self.pool.add_trigger(cognito.UserPoolOperation.POST_CONFIRMATION, function)
        # Lambda refuses two changes to one function's permissions at the same time.
        first, second = (
            each for each in self.pool.node.children if isinstance(each, lambda_.CfnPermission)
        )
        second.node.add_dependency(first)


def _sender(settings: Settings) -> cognito.UserPoolEmail:
    if not settings.ses_sender:
        return cognito.UserPoolEmail.with_cognito()
    return cognito.UserPoolEmail.with_ses(
        from_email=settings.ses_sender,
        from_name="Zolik",  # Cognito takes only ASCII here.
        ses_region=settings.region,
        ses_verified_domain=settings.ses_domain,
    )
