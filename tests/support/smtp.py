"""A real SMTP server on loopback, with a certificate of its own."""

import asyncio
import email
import email.policy
import re
import socket
import ssl
from urllib.parse import quote

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

USER, PASSWORD = "zolik@example.org", "p@ss/word"


class PostOffice:
    """Set `refusal` to a reply, or `hangs`, to make it fail."""

    def __init__(self, folder, scheme="smtp+starttls"):
        self.mails, self.refusal, self.hangs = [], None, False
        authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(tls)
        authority.cert_pem.write_to_path(trusted := folder / "authority.pem")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        options = {
            "smtp": {"auth_require_tls": False},
            "smtp+starttls": {"tls_context": tls, "require_starttls": True},
            "smtps": {"ssl_context": tls, "auth_require_tls": False},
        }[scheme]
        self._controller = Controller(
            self,
            hostname="127.0.0.1",
            port=port,
            server_hostname="mail.example.org",
            ready_timeout=30,
            authenticator=self._check,
            **options,
        )
        url = f"{scheme}://{quote(USER, safe='')}:{quote(PASSWORD, safe='')}@127.0.0.1:{port}"
        self.env = {"ZOLIK_SMTP_URL": url, "SSL_CERT_FILE": str(trusted)}

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *exception):
        self._controller.stop()

    def code(self):
        return re.search(r"\d{6}", self.mails[-1].get_content())[0]

    def _check(self, server, session, envelope, mechanism, given):
        is_right = (given.login.decode(), given.password.decode()) == (USER, PASSWORD)
        return AuthResult(success=is_right, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if self.hangs:
            await asyncio.sleep(60)
        if not session.authenticated:
            return "530 Authentication required"
        envelope.rcpt_tos.append(address)
        return self.refusal.format(address) if self.refusal else "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        assert envelope.rcpt_tos == [mail["To"]]
        self.mails.append(mail)
        return "250 OK"
