"""Twisted's end of a connection, made fit for uvloop."""

from twisted.internet import tcp


class Transport(tcp.Server):
    def startWriting(self) -> None:
        """When a connection is reset, uvloop has it read once more and then watches it no longer.

        If that read found data, Twisted has not heard of the reset, and first meets it here.
        """
        try:
            super().startWriting()  # type: ignore[no-untyped-call]
        except RuntimeError:
            self.abortConnection()  # type: ignore[no-untyped-call]
