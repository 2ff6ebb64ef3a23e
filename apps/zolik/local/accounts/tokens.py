"""Tokens in Cognito's form, signed with a key that is made once for each data folder."""

import hashlib
import secrets
import uuid
from collections.abc import Callable
from typing import Any, Final

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from zolik.aws.identity import AccessTokens
from zolik.local.accounts.database import AccountsDatabase
from zolik.local.accounts.errors import AuthError

CLIENT_ID: Final = "zolik"
ACCESS_SECONDS: Final = 3600
REFRESH_MS: Final = 365 * 24 * 3600 * 1000

_ISSUER: Final = "zolik-local"
_KID: Final = "1"


class Tokens:
    def __init__(self, database: AccountsDatabase, now: Callable[[], int]) -> None:
        self._database = database
        self._now = now
        self._key = _signing_key(database)
        public = jwt.PyJWK(RSAAlgorithm.to_jwk(self._key.public_key(), as_dict=True))
        self.identity = AccessTokens([_ISSUER], CLIENT_ID, {_KID: public}.get)

    def sign_in(self, user: str) -> dict[str, Any]:
        refresh, session, now = secrets.token_urlsafe(48), str(uuid.uuid4()), self._now()
        with self._database.transaction() as db:
            db.execute("DELETE FROM sessions WHERE user = ? AND expires_at <= ?", (user, now))
            row = (_digest(refresh), session, user, now + REFRESH_MS)
            db.execute("INSERT INTO sessions VALUES (?, ?, ?, ?)", row)
        return self._issue(user, session) | {"RefreshToken": refresh}

    def refresh(self, token: str) -> dict[str, Any]:
        with self._database.transaction() as db:
            sql = "SELECT user, id, expires_at FROM sessions WHERE digest = ?"
            row = db.execute(sql, (_digest(token),)).fetchone()
        if row is None:
            raise AuthError("NotAuthorizedException", "Invalid Refresh Token")
        if self._now() >= row[2]:
            raise AuthError("NotAuthorizedException", "Refresh Token has expired")
        return self._issue(row[0], row[1])

    def revoke(self, token: str) -> None:
        with self._database.transaction() as db:
            db.execute("DELETE FROM sessions WHERE digest = ?", (_digest(token),))

    def user_of(self, access_token: str) -> str:
        """For changes to an account, which, unlike the socket, a revoked token may not make."""
        claims = self.identity.claims(access_token)
        if claims is None:
            raise AuthError("NotAuthorizedException", "Invalid Access Token")
        with self._database.transaction() as db:
            sql = "SELECT 1 FROM sessions WHERE id = ?"
            if db.execute(sql, (claims["origin_jti"],)).fetchone() is None:
                raise AuthError("NotAuthorizedException", "Access Token has been revoked")
        return str(claims["sub"])

    def _issue(self, user: str, session: str) -> dict[str, Any]:
        now = self._now() // 1000

        def signed(**claims: str) -> str:
            common = {"sub": user, "iss": _ISSUER, "iat": now, "exp": now + ACCESS_SECONDS}
            ids = {"origin_jti": session, "jti": str(uuid.uuid4())}
            return jwt.encode({**common, **ids, **claims}, self._key, "RS256", {"kid": _KID})

        return {
            "AccessToken": signed(token_use="access", client_id=CLIENT_ID, username=user),
            "IdToken": signed(token_use="id", aud=CLIENT_ID),
            "ExpiresIn": ACCESS_SECONDS,
            "TokenType": "Bearer",
        }


def _signing_key(database: AccountsDatabase) -> rsa.RSAPrivateKey:
    with database.transaction() as db:
        if row := db.execute("SELECT pem FROM signing_key").fetchone():
            key = serialization.load_pem_private_key(row[0], password=None)
            assert isinstance(key, rsa.RSAPrivateKey)
            return key
        key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
        pem = key.private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
        db.execute("INSERT INTO signing_key VALUES (?)", (pem,))
        return key


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
