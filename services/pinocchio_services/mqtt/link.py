"""The one thread that talks to the broker. It sleeps until there is something to do, and never gives up."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from math import inf
from threading import Event, Thread
from time import monotonic, sleep
from typing import Protocol

from paho.mqtt.client import MQTTMessage

from pinocchio_services.mqtt.address import Address
from pinocchio_services.mqtt.connection import Connection, Identity, OldBroker, Trouble

log = logging.getLogger(__name__)

FIRST_RETRY_S = 0.25
LAST_RETRY_S = 4.0
STEADY_S = 10.0
"""A connection that lasts this long ends a spell of trouble, and the next spell is logged afresh."""
BRIEF_CONNECTIONS = 4


class Peer(Protocol):
    """What has something to say or hear. All of it is called on the link's thread."""

    @property
    def owing(self) -> bool:
        """Whether it is worth keeping somebody waiting for a broker that is away."""

    @property
    def due(self) -> float:
        """When `speak` is next needed, if nothing happens."""

    def meet(self, connection: Connection) -> None:
        """The broker has let us in."""

    def part(self) -> None:
        """The connection is over. Whatever was unanswered never will be."""

    def hear(self, message: MQTTMessage) -> None: ...

    def speak(self, connection: Connection) -> None:
        """Called after every waking, to publish as much as there is room for."""


class Waker:
    """A pipe that wakes the thread from `poll`. Writing to it never blocks."""

    def __init__(self) -> None:
        self.fileno, self._write_end = os.pipe()
        os.set_blocking(self.fileno, False)
        os.set_blocking(self._write_end, False)
        self._is_set = False

    def __del__(self) -> None:
        """No sooner, or a late `set` could write to whichever file has taken the number."""
        os.close(self.fileno)
        os.close(self._write_end)

    def set(self) -> None:
        if not self._is_set:
            self._is_set = True
            with suppress(BlockingIOError):
                os.write(self._write_end, b"!")

    def clear(self) -> None:
        with suppress(BlockingIOError):
            os.read(self.fileno, 4096)
        self._is_set = False


class Link:
    def __init__(self, address: Address, identity: Identity, peer: Peer) -> None:
        self.connected = False
        self._address, self._identity, self._peer = address, identity, peer
        self._waker = Waker()
        self._leaving = Event()
        self._deadline = inf
        self._said: set[str] = set()
        self._brief_connections = 0
        self._thread = Thread(target=self._run, name="mqtt", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        """From any thread."""
        self._waker.set()

    def close(self, patience_s: float) -> None:
        """Let the peer finish and publish the will, but return in time even if a look-up is stuck."""
        self._deadline = monotonic() + patience_s
        self._leaving.set()
        self.wake()
        self._thread.join(patience_s + 0.1)

    def say_once(self, message: str, level: int = logging.WARNING, traceback: bool = False) -> None:
        if message not in self._said:
            self._said.add(message)
            log.log(level, "MQTT broker %r: %s", self._address, message, exc_info=traceback)

    def note_refusal(self, what: str, agreed: bool) -> None:
        if not agreed:
            self.say_once(f"it refuses {what}; check its access rules")

    def guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Trouble:
            raise
        except Exception as error:
            self.say_once(f"carrying on after a {type(error).__name__}", logging.ERROR, traceback=True)

    def _run(self) -> None:
        pause_s = FIRST_RETRY_S
        while monotonic() < self._deadline:
            began = monotonic()
            try:
                self._attempt()
                return
            except Trouble as trouble:
                if self.connected and monotonic() - began >= STEADY_S:
                    self._said.clear()
                    self._brief_connections, pause_s = 0, FIRST_RETRY_S
                self._report(trouble)
            except Exception as error:
                self.say_once(f"starting again after a {type(error).__name__}", logging.ERROR, traceback=True)
            finally:
                if self.connected:
                    self.connected = False
                    self._peer.part()
            if not self._leaving.is_set():
                self._leaving.wait(pause_s)
                pause_s = min(2 * pause_s, LAST_RETRY_S)
            elif self._peer.owing:
                sleep(FIRST_RETRY_S)
            else:
                return

    def _report(self, trouble: Trouble) -> None:
        self.say_once(f"{trouble}. Trying again until it works.")
        self._brief_connections += self.connected
        if self._brief_connections >= BRIEF_CONNECTIONS:
            twin = f"Is another client called {self._identity.client_id}?"
            self.say_once(f"no connection lasts. {twin} Do its access rules refuse this board's topics?")

    def _attempt(self, mqtt5: bool = True) -> None:
        connection = Connection(self._address, self._identity, self._peer.hear, mqtt5)
        finished = False
        try:
            connection.open()
            finished = self._converse(connection)
        except OldBroker:
            self._attempt(mqtt5=False)
        finally:
            connection.close(politely=finished)

    def _converse(self, connection: Connection) -> bool:
        """Whether all was said before the deadline."""
        will = self._identity.will
        while (left_s := self._deadline - monotonic()) > 0:
            connection.exchange(self._waker.fileno, min(left_s, self._peer.due - monotonic()))
            self._waker.clear()
            leaving = self._leaving.is_set()  # read first, so that `speak` sees all that came before it
            if connection.accepted and not self.connected:
                self.connected = True
                self.say_once("connected", logging.INFO)
                self._peer.meet(connection)
            while connection.arrived:
                self.guarded(connection.arrived.popleft())
            if not self.connected or connection.broken:
                continue
            self.guarded(lambda: self._peer.speak(connection))
            if leaving and connection.settled:
                if will is None:
                    return True
                connection.publish(*will, then=lambda agreed: None, retain=True)
                will = None
        return False
