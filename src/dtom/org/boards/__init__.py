"""The artifacts through which agents use an organisation."""

from dtom.org.boards.group import GroupBoard
from dtom.org.boards.normative import NormativeBoard
from dtom.org.boards.organisation import OrgBoard
from dtom.org.boards.scheme import SchemeBoard

BOARDS = {kind.__name__: kind for kind in (OrgBoard, GroupBoard, SchemeBoard, NormativeBoard)}

__all__ = ["BOARDS", "GroupBoard", "NormativeBoard", "OrgBoard", "SchemeBoard"]
