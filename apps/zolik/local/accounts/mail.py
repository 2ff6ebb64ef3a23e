"""Delivering codes: by SMTP, or to the operator's terminal."""

import asyncio
import re
import ssl
import sys
from collections.abc import Awaitable, Callable
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from typing import Final, TypeAlias
from urllib.parse import unquote, urlsplit

import aiosmtplib

from zolik.local.accounts.errors import AuthError
from zolik.local.accounts.letters import Language, Letter
from zolik.local.folder import CannotStart

Deliver: TypeAlias = Callable[[Letter, Language], Awaitable[None]]

URL_VARIABLE: Final = "ZOLIK_SMTP_URL"
PATIENCE_SECONDS: Final = 10  # The browser waits for 15.
_AT_ONCE: Final = 8
_PORTS: Final = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
# With anything else, a mail server could read one address as several, or as another.
_PLAIN_ADDRESS: Final = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w.-]+")


async def print_code(letter: Letter, language: Language) -> None:
    sys.stdout.write(f"Code for {letter.to} ({letter.purpose}): {letter.code}\n")
    sys.stdout.flush()


class Postman:
    def __init__(self, url: str | None, sender: str) -> None:
        """Raises `CannotStart`, with no word of the URL: it may hold a password."""
        wanted = "smtp://, smtp+starttls:// or smtps://, then [USER:PASSWORD@]HOST[:PORT]"
        try:
            self._url = urlsplit((url or "").strip())
            self._port = self._url.port or _PORTS[self._url.scheme]
            is_whole = self._url.scheme in _PORTS and self._url.hostname
            if not is_whole or self._url.path.strip("/") or self._url.query or self._url.fragment:
                raise ValueError
        except (ValueError, KeyError):
            hint = "Write / ? # and % in a password as %2F %3F %23 and %25."
            raise CannotStart(f"--mail-from needs {URL_VARIABLE}: {wanted}. {hint}") from None
        name, self._sender = parseaddr(sender.strip())
        if not (_PLAIN_ADDRESS.fullmatch(self._sender) and sender.strip().isprintable()):
            raise CannotStart("--mail-from must be an e-mail address.")
        self._from = sender.strip() if name else f"Žolík <{self._sender}>"
        self._tls = ssl.create_default_context()
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def deliver(self, letter: Letter, language: Language) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS), self._turns:
                await self._send(letter, language)
        except (aiosmtplib.SMTPException, OSError, ValueError) as error:
            where = f"{self._url.hostname}:{self._port}"
            line = f"Could not mail a {letter.purpose} code through {where}: {_cause(error)}.\n"
            sys.stderr.write(line)
            sys.stderr.flush()
            message = "The mail with the code could not be sent. Try later, or tell the operator."
            raise AuthError("CodeDeliveryFailureException", message) from None

    async def _send(self, letter: Letter, language: Language) -> None:
        if not _PLAIN_ADDRESS.fullmatch(letter.to):
            raise ValueError
        mailbox, _, domain = letter.to.partition("@")
        to, ours = f"{mailbox}@{domain.encode('idna').decode()}", self._sender.partition("@")[2]
        message = EmailMessage()
        message["From"], message["To"] = self._from, to
        message["Subject"] = letter.subject(language)
        message["Date"], message["Message-ID"] = formatdate(), make_msgid(domain=ours)
        message["Auto-Submitted"] = "auto-generated"
        message.set_content(letter.text(language), cte="quoted-printable")
        user, password = self._url.username, self._url.password
        await aiosmtplib.send(
            message,
            sender=self._sender,
            recipients=[to],
            hostname=self._url.hostname,
            port=self._port,
            username=unquote(user) if user else None,
            password=unquote(password or "") if user else None,
            use_tls=self._url.scheme == "smtps",
            start_tls=self._url.scheme == "smtp+starttls",
            tls_context=self._tls,
            local_hostname=ours,
            timeout=PATIENCE_SECONDS,
        )


def _cause(error: Exception) -> str:
    """Never the server's own words, which tend to quote the player's address."""
    match error:
        case TimeoutError():
            return f"no answer in {PATIENCE_SECONDS} seconds"
        case aiosmtplib.SMTPAuthenticationError():
            return f"it refused the user or the password ({error.code})"
        case aiosmtplib.SMTPRecipientsRefused():
            return f"it refused the player's address ({error.recipients[0].code})"
        case aiosmtplib.SMTPSenderRefused():
            return f"it refused the sender, or wants a password or TLS first ({error.code})"
        case aiosmtplib.SMTPResponseException():
            return f"it refused the mail ({error.code})"
        case ssl.SSLError() | aiosmtplib.SMTPException() | OSError():
            return str(error).rstrip(".")
    return "no mail can be sent to the player's address"
