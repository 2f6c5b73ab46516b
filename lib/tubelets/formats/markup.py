"""XML and JSON in, and XML out, safely."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from xml.sax.saxutils import escape

from tubelets.errors import InputError


def parse(path: Path, attach: Callable[[expat.XMLParserType], None]) -> None:
    """Run a file through a parser on which `attach` has set its handlers.

    Entities can only be declared in a DTD, so without one nothing can expand, or reach for another file.
    """

    def refuse_dtd(*_: object) -> None:
        raise InputError(f"{path}: row {parser.CurrentLineNumber}: XML with a DTD is refused, since it can be unsafe")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse_dtd
    attach(parser)
    try:
        with path.open("rb") as file:
            while chunk := file.read(2**20):
                parser.Parse(chunk)
        parser.Parse(b"", True)
    except InputError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:  # the last two are unknown encodings
        raise InputError(f"{path}: the XML is damaged or cut off: {error}") from None


def build_with(parser: expat.XMLParserType, builder: TreeBuilder) -> None:
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.data


def tree(path: Path) -> Element:
    builder = TreeBuilder()
    parse(path, lambda parser: build_with(parser, builder))
    return builder.close()


def escaped(value: object) -> str:
    """Text that is safe between tags and between double quotes."""
    text = str(value)
    if re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]", text):
        raise InputError(f"XML cannot hold the control character in {text[:40]!r}")
    return escape(text, {'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"})


def load_json(path: Path) -> Any:
    try:
        return json.loads(path.read_text(encoding="utf-8-sig"))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}: row {error.lineno}: the JSON is damaged or cut off: {error.msg}") from None
    except RecursionError:
        raise InputError(f"{path}: the JSON is nested too deeply") from None
