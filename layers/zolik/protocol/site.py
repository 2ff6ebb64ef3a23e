"""What the site tells a browser, on one machine and on AWS alike."""

from zolik.protocol import PROTOCOL


def site_config(
    websocket_url: str,
    auth_url: str,
    client_id: str,
    contact: str | None,
    *,
    guests: bool,
    operator: str | None = None,
    mail: bool = True,
) -> dict[str, str | int | None]:
    """The contents of `/config.json`. Without `mail`, only the operator sees the codes."""
    return {
        "protocol": PROTOCOL,
        "websocket_url": websocket_url,
        "auth_url": auth_url,
        "client_id": client_id,
        "contact": contact,
        "guests": guests,
        "operator": operator,
        "mail": mail,
    }


def content_security_policy(*origins: str) -> str:
    """Everything comes from the site itself, which may also connect to `origins`."""
    return (
        f"default-src 'self'; connect-src 'self' {' '.join(origins)}; img-src 'self' data:;"
        " object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
