from tests.support.llm import model  # noqa: F401
