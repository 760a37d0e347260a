from pipparlor_core.game.rules import Rules
from pipparlor_tui.drawing.spans import Span, Spans, left, wrapped
from pipparlor_tui.screens.base import bind
from pipparlor_tui.screens.tabbed import TabbedScreen
from pipparlor_tui.text.help import pages


class HelpScreen(TabbedScreen):
    BINDINGS = [bind("question_mark", "back")]

    def __init__(self, rules: Rules) -> None:
        super().__init__(list(pages(rules)))
        self._rules = rules

    def titles(self) -> tuple[str, str]:
        return "How to play", f"{self._rules.title()} rules"

    def content(self, width: int, height: int) -> list[Spans]:
        entries = pages(self._rules)[self.tabs[self.tab]]
        indent = max(len(term) for term, _ in entries) + 2
        blocks = [
            [
                [Span(left("" if index else term, indent), "bold blue"), *line]
                for index, line in enumerate(wrapped(text, width - indent, "ink"))
            ]
            for term, text in entries
        ]
        spaced = sum(map(len, blocks)) + len(blocks) - 1 <= height
        return [line for block in blocks for line in ([*block, []] if spaced else block)]
