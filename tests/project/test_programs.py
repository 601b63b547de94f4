"""A program is parsed once in a process, and never outlives a change to its files."""

import pytest

from dtom import InputError
from dtom.project.programs import shared_program
from tests.support.agents import write

FILES = {
    "main.asl": '{ include /* why */ ( // not\n "a.asl") }',
    "far/a.asl": 'a(1). { include("inner/b.asl") }',
    "far/inner/b.asl": "b(1).",
    "near/unrelated.asl": "",
}


@pytest.fixture
def program(tmp_path):
    write(tmp_path, FILES)
    return lambda: shared_program(tmp_path / "main.asl", [tmp_path / "near", tmp_path / "far"])


def test_the_same_files_give_the_same_program(program):
    assert program() is program()


@pytest.mark.parametrize(
    ("file", "text", "beliefs"),
    [
        ("main.asl", "m.", ["m"]),
        ("far/inner/b.asl", "b(2).", ["a(1)", "b(2)"]),
        ("near/a.asl", "a(2).", ["a(2)"]),
    ],
)
def test_an_edit_or_a_nearer_file_is_seen_at_once(program, tmp_path, file, text, beliefs):
    assert [*map(str, program().beliefs)] == ["a(1)", "b(1)"]
    write(tmp_path, {file: text})
    assert [*map(str, program().beliefs)] == beliefs


def test_a_file_that_has_gone_or_includes_itself_is_named(program, tmp_path):
    program()
    (tmp_path / "far/inner/b.asl").unlink()
    with pytest.raises(InputError, match=r"cannot find inner/b\.asl"):
        program()
    write(tmp_path, {"far/inner/b.asl": '{ include("../a.asl") }'})
    with pytest.raises(InputError, match="includes itself"):
        program()
