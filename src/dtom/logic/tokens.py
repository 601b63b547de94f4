"""AgentSpeak's tokens, the escapes inside quotes, and errors that point at a token."""

from __future__ import annotations

import re
import sys
from functools import cached_property
from typing import NoReturn

from dtom.errors import InputError

RESERVED = frozenset(("not", "div", "mod", "if", "elif", "else", "for", "while"))
END = ""

_NAME_PART = r"[^\x00-/:-@\[-^`{-\x7f\s]"  # letters, digits, _ and the accents of any script
# No possessive quantifiers: Debian 12's Python 3.11.2 gets them wrong.
_TOKEN = re.compile(
    rf"""(?:[\s\ufeff]+|//[^\n\r]*|/\*.*?\*/)*
    (   [(),\[\]]
      | [A-Z_]{_NAME_PART}*
      | \.?[^\W\d]{_NAME_PART}*(?:\.\w+)*
      | (?:[0-9]*\.[0-9]+|[0-9]+)(?:[eE][+-]?[0-9]+)?
      | "[^"\\\n\r]*(?:\\[^\n\r][^"\\\n\r]*)*"
      | '[^'\\\n\r]*(?:\\[^\n\r][^'\\\n\r]*)*'
      | \|&\| | \|\|\| | =\.\. | \\== | <- | <: | :- | :: | <= | >= | == | !! | \*\* | /\*.*
      | . | \Z
    )""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|[0-3][0-7]{2}|[0-7]{1,2}|.)")
_UNESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "\\": "\\", '"': '"', "'": "'"}
_ESCAPED = {character: "\\" + letter for letter, character in _UNESCAPED.items()}
_UNSAFE = re.compile(r"""[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff\\"']""")
_EXCERPT_WIDTH = 100
_MEANT = {  # habits from other languages, and from word processors
    "elseif": "elif",
    "!=": "\\==",
    "\\=": "\\==",
    "=<": "<=",
    "&&": "&",
    "||": "|",
    "%": "mod, or // for a comment",
    "“": 'straight quotes: "',
}


class ParseError(InputError):
    """Text that is not AgentSpeak."""


def quote(text: str, mark: str) -> str:
    if not _UNSAFE.search(text):
        return f"{mark}{text}{mark}"

    def escape(match: re.Match[str]) -> str:
        character = match[0]
        if character in "\"'" and character != mark:
            return character
        return _ESCAPED.get(character) or f"\\u{ord(character):04x}"

    return f"{mark}{_UNSAFE.sub(escape, text)}{mark}"


def unquote(token: str) -> str:
    return _ESCAPE.sub(_unescape, token[1:-1]) if "\\" in token else token[1:-1]


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    if len(code) == 5:
        return chr(int(code[1:], 16))
    if code[0] in "01234567":
        return chr(int(code, 8))
    return _UNESCAPED.get(code, match[0])  # "\d" stays as it is, for regular expressions


class Tokens:
    """A cursor over the tokens of a text. Their positions are worked out only if asked for."""

    def __init__(self, text: str, file: str | None = None) -> None:
        self.text = text
        self.file = file
        self.tokens: list[str] = [*_TOKEN.findall(text), END, END]
        if file:  # a program's names then compare by identity; a stranger's must not pile up
            self.tokens = list(map(sys.intern, self.tokens))
        self.at = 0

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.at + ahead]

    def accept(self, token: str) -> bool:
        if self.tokens[self.at] != token:
            return False
        self.at += 1
        return True

    def expect(self, token: str, wanted: str | None = None) -> None:
        if self.tokens[self.at] != token:
            self.unexpected(wanted or f"'{token}'")
        self.at += 1

    def line(self) -> int:
        return self._positions[min(self.at, len(self._positions) - 1)][0]

    def unexpected(self, wanted: str) -> NoReturn:
        token = self.peek()
        if token in ('"', "'"):
            self.fail("this quote is not closed on its line")
        if token.startswith("/*"):
            self.fail("this comment is not closed")
        found = "the end" if token == END else repr(token[:40])
        before = self.tokens[self.at - 1] if self.at else ""
        meant = _MEANT.get(before + token) or _MEANT.get(token + self.peek(1)) or _MEANT.get(token)
        self.fail(f"expected {wanted}, found {found}" + (f"; write {meant}" if meant else ""))

    def fail(self, cause: str) -> NoReturn:
        """Raise a ParseError with the current line, and a caret under the current token."""
        offset = len(self.text.rstrip()) if self.peek() == END else self._positions[self.at][1]
        start = self.text.rfind("\n", 0, offset) + 1
        start = max(start, offset - _EXCERPT_WIDTH)
        excerpt = self.text[start : offset + _EXCERPT_WIDTH].partition("\n")[0].rstrip()
        excerpt = "".join(each if each.isprintable() else " " for each in excerpt)
        line = self.text.count("\n", 0, offset) + 1 if self.file else None
        raise ParseError(f"{cause}\n    {excerpt}\n    {' ' * (offset - start)}^", self.file, line)

    @cached_property
    def _positions(self) -> list[tuple[int, int]]:
        positions, line, previous = [], 1, 0
        for match in _TOKEN.finditer(self.text):
            offset = match.start(1)
            line += self.text.count("\n", previous, offset)
            positions.append((line, offset))
            previous = offset
        return positions
