"""Saying no, in words fit to show a player."""


class Refusal(Exception):
    def __init__(self, code: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.code, self.message, self.status = code, message, status


class TryAgain(Refusal):
    """The fault is ours and should pass."""

    def __init__(self, message: str = "The server cannot save or load games just now. Try again in a moment.") -> None:
        super().__init__("try_again", message, 503)
