"""The listening socket: on loopback, unless the owner has asked for the network."""

import errno
import os
import socket

from pinocchio_services.errors import BadInput


def listen(port: int, lan: bool) -> socket.socket:
    """Port 0 takes any that is free. Raises `BadInput`."""
    try:
        if lan and socket.has_dualstack_ipv6():  # a `.local` name often leads to an IPv6 address
            return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
        return socket.create_server(("" if lan else "127.0.0.1", port))
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        cause = "another program has it" if taken else os.strerror(error.errno or errno.EINVAL).lower()
        raise BadInput(f"cannot serve pages on port {port}: {cause}. Choose another with --http") from None


def is_free(port: int, lan: bool) -> bool:
    try:
        listen(port, lan).close()
    except BadInput:
        return False
    return True


def lan_addresses() -> list[str]:
    """The IPv4 addresses by which the network knows this machine, the likeliest first."""
    from fcntl import ioctl

    get_flags, get_address, up_and_running = 0x8913, 0x8915, 0x41  # Linux's; elsewhere nothing is found
    found = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        for _, name in socket.if_nameindex():
            asked = name.encode().ljust(40, b"\0")
            try:
                flags = int.from_bytes(ioctl(probe, get_flags, asked)[16:18], "little")
                address = socket.inet_ntoa(ioctl(probe, get_address, asked)[20:24])
            except OSError:
                continue
            if flags & up_and_running == up_and_running and not address.startswith("127."):
                # Wi-Fi and Ethernet come before tunnels and containers' bridges.
                found.append((not name.startswith(("wl", "e")), address))
    return [address for _, address in sorted(found)]
