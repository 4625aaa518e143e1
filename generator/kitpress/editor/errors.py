"""The two ways in which an edit is not made: the user must agree first, or it is out of date."""

from kitpress.findings import UsageError


class QuestionError(UsageError):
    """An edit that would lose something. It is made if it is asked for again as `confirmed`."""

    def __init__(self, question: str, yes: str) -> None:
        super().__init__(question)
        self.yes = yes
        """The words on the button that agrees."""


class ConflictError(UsageError):
    """An edit to a file that another program has changed in the meantime."""

    def __init__(self, file: str) -> None:
        super().__init__(f"{file} was changed outside this page, so it was left as it is.")
