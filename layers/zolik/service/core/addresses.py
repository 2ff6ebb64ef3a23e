"""What a limit by address counts against."""

import ipaddress


def network_of(host: str, *, loopback_exempt: bool) -> str | None:
    """None if the host is exempt. One IPv6 subscriber has a whole /64."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    if address.is_loopback and loopback_exempt:
        return None
    prefix = 32 if address.version == 4 else 64
    return str(ipaddress.ip_network((address, prefix), strict=False))
