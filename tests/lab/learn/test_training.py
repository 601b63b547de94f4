"""A tiny model, trained end to end on a game whose right answers are known."""

import json
import re
import shutil
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean

import pytest

import dtom
from dtom.lab.games.learnt.model import Model
from dtom.lab.learn.games import recording
from tests.released.support import dtom_here, output
from tests.support import needs
from tests.support.agents import Recorded, write

# Bob names the colour that he does not hold, and never shows his coin. Ann's agent guesses red.
FILES = {
    "guess/game.py": """
from dtom import Game

COLOURS = ("red", "blue")

class Guess(Game):
    players, max_rounds = ("bob", "ann"), 1
    actions = [(kind, colour) for kind in ("hint", "guess") for colour in COLOURS]
    topics = {("colour", "bob"): COLOURS, ("coin", "bob"): ("heads", "tails")}

    def set_up(self, chance):
        self.held = [(*topic, chance.choice(values)) for topic, values in self.topics.items()]
        self.guessed = None

    def private(self, player):
        return self.held if player == "bob" else []

    def perform(self, player, action):
        if player == "bob":
            self.claim("bob", ("colour", "bob", action[1]))
        elif action[0] == "guess":
            self.guessed = action[1]

    def payoff(self, player):
        return 10 * ((self.guessed == self.held[0][2]) == (player == "ann"))
""",
    "guess/game.jcm": """
mas guess {
    agent bob { focus: table.game }
    agent ann { focus: table.game }
    workspace table { artifact game : game.Guess(random, 0) }
}""",
    "guess/ann.asl": "+turn(_) <- play(guess(red)).",
    "guess/bob.asl": """
other(red, blue). other(blue, red).
+turn(_) : tom.believes([], colour(bob, Held)) & other(Held, Not) <- +hides(Held); !mislead(Not).
+!mislead(Colour) <- play(hint(Colour)).
""",
}
TINY = ("--seat", "ann", "--games", 1200, "--steps", 90, "--workers", 1)


def train(*arguments):
    needs(find_spec("torch"), "torch, of the train extra, is not installed")
    return dtom_here("learn", "train", *arguments)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    home = tmp_path_factory.mktemp("trained")
    write(home, FILES)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(home)
        done = train("guess", *TINY)
    assert "dtom play guess --team ann=learnt" in output(done)
    assert "ann got 10.00 as learnt" in done.stdout and "no gain" not in done.stdout
    assert [line[:3] for line in done.stderr.splitlines()] == [f"{n}/7" for n in range(1, 8)]
    return home


@pytest.fixture
def folder(trained, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(trained, tmp_path / "copy"))
    return Path("dtom-learnt/guess")


def points(player):
    games = dtom.play("guess", {"ann": player}, games=30).to_json()["games"]
    return [game["payoff_ann"] for game in games]


def test_the_policy_learns_what_its_teacher_never_did(folder):
    assert points("imitator") == points("bdi") != [10] * 30
    assert points("learnt") == [10] * 30


def test_the_policy_plays_without_the_encoder_or_the_recording(folder):
    shutil.rmtree(folder / "work")
    (folder / "mind.onnx").unlink()
    shutil.move(folder, "my model")
    done = dtom_here("play", "guess", "--team", "bdi,learnt:my model", "--games", 5)
    assert "payoff ann 10.00" in " ".join(output(done).split())


def test_the_encoder_finds_what_can_be_inferred_and_nothing_that_cannot(folder):
    games = dtom.play("guess", "bdi,learnt", games=60).to_json()["games"]
    rows = [row for game in games for row in game["actions"][1]["inferred"]]
    coins = [row for row in rows if row["topic"] == "coin(bob)"]
    assert {(row["order"], row["block"], row["topic"]) for row in rows} == {
        (1, "belief", "coin(bob)"),
        (1, "belief", "colour(bob)"),
        (1, "intent", "mislead"),
        (1, "thought", "hides"),
        (2, "belief", "colour(bob)"),
        (2, "thought", "colour(bob)"),
    }
    assert all(row["inferred"] == row["true"] for row in rows if row not in coins)
    assert len({(row["inferred"], row["certainty"]) for row in coins}) <= 2  # one for each hint
    assert fmean(row["certainty"] for row in coins) < 0.7


def test_a_history_is_the_same_whatever_the_partner_has_in_mind(folder):
    examples = [it for file in folder.glob("work/*-ann-*.gz") for it in recording.read(file)]
    minds = {}
    for example in examples:
        minds.setdefault(tuple(example.history.items()), set()).add(frozenset(example.mind))
    assert [len(each) for each in minds.values()] == [2, 2]  # two hints, each with either coin
    assert not [token for token in Model(folder).card.scales if "hides" in token]


def test_annotations_change_the_targets_and_no_input(folder):
    from dtom.lab.learn.games.examples import Collector

    examples = recording.read(next(folder.glob("work/trials-*.gz")))
    swapped = [
        replace(it, mind=other.mind) for it, other in zip(examples, examples[::-1], strict=True)
    ]
    made = []
    for each in (examples, swapped):
        collector = Collector(Model(folder).card.actions)
        collector.add(each, is_trial=True)
        made.append(vars(collector.finish()[0]))
    one, other = ({name: it.nan_to_num().tolist() for name, it in each.items()} for each in made)
    assert [name for name in one if one[name] != other[name]] == ["annotations"]


def test_a_stopped_run_resumes_to_the_same_model(folder):
    whole = {file.name: file.read_bytes() for file in folder.glob("*.*")}
    for lost in ("*.*", "work/trials-ann-50.*", "work/mind.*", "work/policy.*"):
        for file in folder.glob(lost):
            file.unlink()
    with pytest.raises(dtom.InputError, match="run dtom learn train"):
        points("learnt")
    done = train("guess", *TINY)
    assert done.stderr.count("done before") == 3
    assert {file.name: file.read_bytes() for file in folder.glob("*.*")} == whole


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--seed", 1), "holds another training, whose seed setting is 0"),
        (("--out", "a,b"), "--out: a comma"),
        (("--partners", "bob=llm:m"), "an LLM cannot"),
        (("--out", "guess"), "has other files"),
        (("--out", "guess/ann.asl"), "this is a file"),
        (("--seat", "cy"), "--seat: the seats are bob, ann or all"),
        (("--teacher", "nobody"), "--teacher: .*there is no 'nobody'"),
        (("--partners", "cy=random"), "--partners: the seats are bob, ann"),
        (("--games", 5), "--games: .*60"),
    ],
)
def test_a_mistake_is_named_and_loses_nothing(folder, arguments, cause):
    before = sorted(Path().rglob("*.[oajg]*"))
    done = train("guess", *TINY, *arguments)
    assert done.returncode == 2 and re.search(cause, done.stderr)
    assert sorted(Path().rglob("*.[oajg]*")) == before


def test_a_teacher_that_cannot_play_is_refused_and_leaves_the_folder_free(folder):
    write(Path(), {"typo.asl": "+turn(_) <- play(gess(red))."})
    tiny = ("guess", "--out", "new", "--games", 60, "--steps", 6, "--workers", 1)
    assert "no valid move in 6 of its 6 turns" in train(*tiny, "--teacher", "typo.asl").stderr
    assert "no trained model" in train(*tiny, "--teacher", "learnt:nowhere").stderr
    assert "The model is in new" in output(train(*tiny))


def test_a_model_must_be_named_to_play_with_other_options(folder):
    game = FILES["guess/game.py"].replace(
        "    actions =", '    options = {"stake": 2}\n    actions ='
    )
    write(Path(), {"staked.py": game})
    with pytest.raises(dtom.InputError, match=r"trained with other options \(none\)"):
        dtom.play("staked.py", "learnt")
    assert dtom.play("staked.py", f"learnt:{folder}").to_json()["games"][0]["invalid_actions"] == 0


def test_a_game_with_no_agents_still_gets_a_policy(folder):
    done = train("guess/game.py", "--out", "bare", "--games", 60, "--steps", 6, "--workers", 1)
    assert "none was learnt" in output(done)
    played = dtom.play("guess/game.py", "learnt:bare").to_json()["games"][0]
    assert played["invalid_actions"] == 0


def test_a_model_that_does_not_fit_is_refused(folder):
    with pytest.raises(dtom.InputError, match="this model of Guess has other seats or actions"):
        dtom.play("deal", f"learnt:{folder},bdi")
    (folder / "policy.onnx").write_bytes(b"cut short")
    with pytest.raises(dtom.InputError, match=r"policy\.onnx: this is damaged"):
        points("learnt")
    card = json.loads((folder / "model.json").read_text())
    (folder / "model.json").write_text(json.dumps(card | {"format": 2}))
    with pytest.raises(dtom.InputError, match="from a later dtom"):
        points("learnt")


def test_a_project_names_its_model_and_runs_on_its_own(folder):
    shutil.move(folder, "guess/mine")
    project = FILES["guess/game.jcm"].replace(
        "0) }", '0) artifact model : dtom.MentalModel("mine") }'
    )
    plan = """+turn(_) <- read_minds; tom.believes(bob, colour(bob, Held));
        rank_actions([guess(red), guess(blue)], [option(_, Best) | _]); play(Best);
        if (Best == guess(Held)) { .print(agreed); }.
    +over(Points, _) <- .print(Points)."""
    write(Path("guess"), {"game.jcm": project, "ann.asl": plan})
    mas = Recorded("guess/game.jcm")
    assert (mas.run(), mas.lines) == (0, ["[ann] agreed", "[ann] 10"])
