"""The styles, elements and charts that every page of dtom shares, and pages made of one file."""

from dtom.inspect.kit.page import KIT, Page

__all__ = ["KIT", "Page"]
