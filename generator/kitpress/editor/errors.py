"""The ways in which an edit is not made, that the caller can do something about."""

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


class WorkbookError(UsageError):
    """An edit to a table that is in a workbook."""

    def __init__(self, table: str) -> None:
        super().__init__("A workbook is never rewritten. Make a CSV copy of it first.")
        self.table = table
