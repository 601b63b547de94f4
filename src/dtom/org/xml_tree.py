"""An XML file as elements that know their line."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from dtom.errors import InputError

MAX_BYTES = 10_000_000
MAX_DEPTH = 100


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    file: Path
    line: int
    children: list[Element] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.file, self.line)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, "").strip() or default

    def need(self, name: str) -> str:
        if not self.get(name):
            raise self.error(f'<{self.tag}> needs {name}="..."')
        return self.get(name)

    def all(self, *path: str) -> list[Element]:
        """The children with the first tag, their children with the second, and so on."""
        found = [self]
        for tag in path:
            found = [child for each in found for child in each.children if child.tag == tag]
        return found

    def one(self, tag: str) -> Element | None:
        found = self.all(tag)
        if len(found) > 1:
            raise found[1].error(f"<{self.tag}> may hold only one <{tag}>")
        return found[0] if found else None


def read_xml(file: Path) -> Element:
    """Namespaces are dropped from tags, and attributes that have one are left out."""
    parser = expat.ParserCreate(namespace_separator=" ")
    path = [Element("", {}, file, 0)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        plain = {name: value for name, value in attributes.items() if " " not in name}
        element = Element(tag.rpartition(" ")[2], plain, file, parser.CurrentLineNumber)
        if len(path) > MAX_DEPTH:
            raise element.error(f"elements may be nested at most {MAX_DEPTH} deep")
        path[-1].children.append(element)
        path.append(element)

    def refuse_dtd(*declaration: object) -> None:
        raise InputError(
            "remove this DOCTYPE: a DTD is not allowed", file, parser.CurrentLineNumber
        )

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: path.pop()
    parser.CharacterDataHandler = lambda text: path[-1].text.append(text)
    parser.StartDoctypeDeclHandler = refuse_dtd
    try:
        if file.stat().st_size > MAX_BYTES:
            raise InputError(f"a specification may have at most {MAX_BYTES:,} bytes", file)
        parser.Parse(file.read_bytes(), True)
    except OSError as error:
        raise InputError(error.strerror or str(error), file) from None
    except expat.ExpatError as error:
        raise InputError(_cause(error.code, path[-1]), file, error.lineno) from None
    except (ValueError, LookupError):
        raise InputError("this encoding cannot be read; save the file as UTF-8", file, 1) from None
    return path[0].children[0]


def _cause(code: int, unclosed: Element) -> str:
    problem = expat.ErrorString(code)
    if problem == expat.errors.XML_ERROR_INVALID_TOKEN:
        return (
            "this is not well-formed XML: check its straight quotes, write & as &amp; and < as "
            "&lt;, and save the file in the encoding that it declares, or as UTF-8"
        )
    ends_early = expat.errors.XML_ERROR_TAG_MISMATCH, expat.errors.XML_ERROR_NO_ELEMENTS
    if problem in ends_early and unclosed.tag:
        return f"expected </{unclosed.tag}>, to close the <{unclosed.tag}> of line {unclosed.line}"
    return f"this is not well-formed XML: {problem}"
