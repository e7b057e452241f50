"""One connection to the broker, used by one thread.

Each has a paho client of its own. paho would otherwise send its own queue again after a reconnect, behind
whatever was published on connecting, and so put events out of order.
"""

import select
import socket
import ssl
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from paho.mqtt.client import Client, MQTTMessage, MQTTv5, MQTTv311
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from pinocchio_services.mqtt.address import Address

KEEPALIVE_S = 15
WINDOW = 20
"""Messages that may await the broker's answer at once."""
PACKET_LIMIT_BYTES = 64 * 1024
"""An MQTT 5 broker does not even send us a larger one."""
RECEIVE_MAXIMUM = 65535
"""Mosquitto 2.0.11 counts each such message as in flight for ever, and by default falls silent after 20."""
READS_AT_ONCE = 64

LOGIN_REFUSED = (0x86, 0x87)
NOT_UNDERSTOOD = range(0x80, 0x86)
"""What brokers answer to a version that they do not know, besides the code that is meant for it."""
KEEPALIVE_TIMEOUT = 0x8D

Answered = Callable[[bool], None]
"""Told whether the broker agreed."""


class Trouble(Exception):
    """The connection is over. The message says why, in words for the board's owner."""


class OldBroker(Trouble):
    """It may not speak MQTT 5: some say so, and others hang up or never answer."""


class Identity(NamedTuple):
    client_id: str
    will: tuple[str, bytes] | None = None
    """A topic, and what is retained there once this client has gone."""
    session_s: int = 0
    """How long the broker is to keep messages for this client while it is away."""


class Connection:
    """paho's callbacks only queue work in `arrived`, so nothing that raises ever does so inside paho."""

    def __init__(
        self, address: Address, identity: Identity, hear: Callable[[MQTTMessage], None], mqtt5: bool
    ) -> None:
        self.accepted = False
        self.arrived: deque[Callable[[], None]] = deque()
        self._address, self._identity, self._mqtt5 = address, identity, mqtt5
        self._window = WINDOW
        self._awaited: dict[int | None, Answered] = {}
        self._trouble: Trouble | None = None
        client = self._client = Client(
            CallbackAPIVersion.VERSION2,
            identity.client_id,
            protocol=MQTTv5 if mqtt5 else MQTTv311,
            reconnect_on_failure=False,
        )
        if address.username:
            client.username_pw_set(address.username, address.password)
        if address.tls:
            client.tls_set_context(address.tls)
        if identity.will:
            client.will_set(*identity.will, qos=1, retain=True)
        client.on_connect = self._on_connect
        client.on_disconnect = self._on_disconnect
        client.on_message = lambda _, __, message: self.arrived.append(partial(hear, message))
        client.on_publish = lambda _, __, mid, reason, ___: self._answered(mid, not reason.is_failure)
        client.on_subscribe = client.on_unsubscribe = lambda _, __, mid, reasons, ___: self._answered(
            mid, not any(reason.is_failure for reason in reasons)
        )

    @property
    def room(self) -> int:
        """How many more messages may be published before some are answered."""
        return self._window - len(self._awaited)

    @property
    def settled(self) -> bool:
        return not self._awaited

    def open(self) -> None:
        """Raises `Trouble`. The broker's answer comes in a later `exchange`."""
        options: dict[str, Any] = {}
        if self._mqtt5:
            session_s = self._identity.session_s
            limits = _properties(
                PacketTypes.CONNECT,
                MaximumPacketSize=PACKET_LIMIT_BYTES,
                ReceiveMaximum=RECEIVE_MAXIMUM,
                SessionExpiryInterval=session_s,
            )
            options = {"clean_start": not session_s, "properties": limits}
        try:
            self._client.connect(self._address.host, self._address.port, KEEPALIVE_S, **options)
        except ssl.SSLCertVerificationError as error:
            fault = error.verify_message.rstrip(".")
            raise Trouble(f"its certificate is not trusted ({fault}); check mqtt.ca_file") from None
        except (ssl.SSLError, ConnectionResetError):
            raise Trouble("it broke off the TLS handshake; check that this is its TLS port") from None
        except OSError as error:
            raise Trouble(f"it cannot be reached ({error.strerror or 'no answer'})") from None
        if isinstance(wire := self._client.socket(), socket.socket):
            wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def exchange(self, waker: int, longest_s: float) -> None:
        """Sleep until the broker speaks or `waker` is readable, then read and write. Raises `Trouble`."""
        client, wire = self._client, self._client.socket()
        if self._trouble or wire is None:
            raise self._trouble or Trouble("the connection was lost")
        if not (isinstance(wire, ssl.SSLSocket) and wire.pending()):
            watch = select.poll()
            watch.register(waker, select.POLLIN)
            watch.register(wire.fileno(), select.POLLIN | (select.POLLOUT if client.want_write() else 0))
            watch.poll(1000 * max(0, min(longest_s, (client.keepalive or KEEPALIVE_S) / 4)))
        for count in range(len(self.arrived), READS_AT_ONCE):  # paho may read but one packet a call
            self._read()
            if len(self.arrived) <= count:
                break
        client.loop_write()
        client.loop_misc()

    @property
    def broken(self) -> bool:
        return self._trouble is not None

    def publish(self, topic: str, payload: bytes, then: Answered, retain: bool = False) -> None:
        self._awaited[self._client.publish(topic, payload, qos=1, retain=retain).mid] = then

    def call_out(self, topic: str, payload: bytes, expiry_s: int) -> None:
        """At most once, and not to be kept for later."""
        expiry = _properties(PacketTypes.PUBLISH, MessageExpiryInterval=expiry_s) if self._mqtt5 else None
        self._client.publish(topic, payload, properties=expiry)

    def subscribe(self, topic: str, qos: int, then: Answered, flag_as_sent: bool = False) -> None:
        """With `flag_as_sent`, and MQTT 5, a message keeps its retain flag even when it arrives at once."""
        if self._mqtt5:
            options = SubscribeOptions(qos, retainAsPublished=flag_as_sent)
            _, mid = self._client.subscribe(topic, options=options)
        else:
            _, mid = self._client.subscribe(topic, qos)
        self._awaited[mid] = then

    def fetch(self, topic: str, then: Callable[[], None]) -> None:
        """Hear what is retained on `topic`, if anything is, before `then`."""

        def unsubscribe(_: bool) -> None:
            self._awaited[self._client.unsubscribe(topic)[1]] = lambda _: then()

        self.subscribe(topic, 0, unsubscribe)

    def close(self, politely: bool) -> None:
        """After any other close than a polite one, the broker publishes the will."""
        if politely:
            self._client.disconnect()
        if wire := self._client.socket():
            with suppress(OSError):
                wire.close()

    def _read(self) -> None:
        try:
            self._client.loop_read()
        except (ValueError, KeyError, IndexError):  # how paho takes an older version's refusal
            if self._mqtt5 and not self.accepted:
                raise OldBroker from None
            raise

    def _answered(self, mid: int, agreed: bool) -> None:
        if then := self._awaited.pop(mid, None):
            self.arrived.append(partial(then, agreed))

    def _on_connect(
        self, _: Client, __: None, ___: object, reason: ReasonCode, offer: Properties | None
    ) -> None:
        if not reason.is_failure:
            self.accepted = True
            self._window = min(WINDOW, getattr(offer, "ReceiveMaximum", WINDOW))
        elif reason.value in NOT_UNDERSTOOD and self._mqtt5:
            self._trouble = OldBroker()
        elif reason.value in LOGIN_REFUSED:
            self._trouble = Trouble("it refused the login; check mqtt.username and mqtt.password")
        else:
            self._trouble = Trouble(f"it refused the connection ({str(reason).lower()})")

    def _on_disconnect(self, _: Client, __: None, ___: object, reason: ReasonCode, ____: object) -> None:
        if self._mqtt5 and not self.accepted:
            self._trouble = self._trouble or OldBroker()
        if reason.value == KEEPALIVE_TIMEOUT:
            cause = "it has stopped answering"
        elif self.accepted:
            cause = "the connection was lost"
        elif self._address.tls:
            cause = "it hung up before the login; it may want a client certificate (mqtt.cert_file)"
        else:
            cause = "it hung up before the login; if this is its TLS port, use mqtts://"
        self._trouble = self._trouble or Trouble(cause)


def _properties(packet_type: int, **values: int) -> Properties:
    properties = Properties(packet_type)  # type: ignore[no-untyped-call, unused-ignore]
    for name, value in values.items():
        setattr(properties, name, value)
    return properties
