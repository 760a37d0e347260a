from textual.widgets import Footer


class ParlorFooter(Footer):
    def __init__(self) -> None:
        super().__init__(compact=True)

    async def recompose(self) -> None:
        # Every key that a footer has ever shown watches `compact`, and is let go only when that changes.
        if self.children:
            self.mutate_reactive(Footer.compact)
        await super().recompose()
