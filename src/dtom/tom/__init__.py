"""Attitudes, their aggregation and fusion, sharing, and nested beliefs."""
