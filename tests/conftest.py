import gc
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

SLOWEST_FILES = ("test_rasa.py", "test_compose.py", "test_chat_page.py")
# What trains a model, scores a language model, or starts Rasa.
MODELS = (
    "deploy/test_compose.py::test_the_services_work_natively",
    "lab/learn/test_training",
    "lab/learn/text/test_models",
    "nlu/test_checkpoints",
    "nlu/test_command",
    "nlu/test_conversations",
    "nlu/test_rasa.py",
    "nlu/test_reader",
)
# What needs no server, browser or language model, and starts few processes.
QUICK = (
    "bdi/",
    "environments/",
    "inspect/test_recorder",
    "logic/",
    "lab/games/test_consistency",
    "lab/games/test_rules",
    "lab/learn/text/test_inputs",
    "lab/logs/",
    "lab/stories/",
    "lab/study/",
    "nlu/test_names",
    "nlu/test_self_harm",
    "org/test_boards",
    "org/test_specification",
    "people/test_any_conversation",
    "people/test_care",
    "people/test_context",
    "people/test_personal_agent",
    "people/test_rating_words",
    "people/test_schedule",
    "project/test_artifacts",
    "project/test_bulletin",
    "project/test_data_actions",
    "project/test_project_files",
    "project/test_python_interface",
    "project/test_scenario_files",
    "project/test_staff",
    "project/test_topics",
    "tom/nested/test_actions",
    "tom/nested/test_tracker",
    "tom/test_ascription",
    "tom/test_expiry",
    "tom/test_learnt",
    "tom/test_mind",
    "tom/test_personal",
    "tom/test_release",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        name = f"{item.path.relative_to(Path(__file__).parent).as_posix()}::{item.name}"
        if name.startswith(QUICK):
            item.add_marker(pytest.mark.quick)
        if name.startswith(MODELS):
            item.add_marker(pytest.mark.models)
    # The slowest start first, so that no worker is left alone with one at the end.
    items.sort(key=lambda item: item.path.name not in SLOWEST_FILES)


def pytest_configure():
    gc.set_threshold(50_000)  # as under `dtom run`
    # A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """What is imported by now stays, and each full collection would go through all of it."""
    gc.freeze()
