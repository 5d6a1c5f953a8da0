import csv
import gzip
import json
from contextlib import closing
from itertools import permutations

import pytest
from msgspec.structs import replace

from tests.house import GONE, every_kind_of_house, house, rule_text
from tests.learner import Learner
from tests.playing import NOON, store
from trainer.engine.games import game_for
from trainer.engine.solver.cautions import cautions
from trainer.storage.classroom.deleting import delete_trainee
from trainer.storage.database.connection import Database
from trainer.storage.exchange.class_sheet import export_class
from trainer.storage.exchange.importing import Importer, name_matches
from trainer.storage.exchange.progress_files import export_progress
from trainer.storage.exchange.rosters import import_roster
from trainer.storage.ids import new_id
from trainer.storage.people.preferences import Preferences
from trainer.storage.people.trainees import Trainees
from trainer.storage.records import attempts as log
from trainer.storage.records.auditions import auditions_of, save_audition
from trainer.storage.records.class_report import trainee_reports
from trainer.storage.records.derived import learning_of
from trainer.storage.records.moved_runs import move_runs
from trainer.storage.rules.library import RuleLibrary, read_rule_file
from trainer.storage.rules.rule_files import write_rule_file
from trainer.training.games.mistakes import MISTAKES
from trainer.training.runs.audition.rules_mark import rules_mark
from trainer.training.runs.audition.run import Audition
from trainer.training.runs.audition.spec import AuditionSpec
from trainer.training.runs.options import AuditionOptions
from trainer.training.study.pocket_panels import common_pays

POKER, OURS = house("poker"), house("poker", {"bets.pair_plus.pays.flush": 4})


def progress_file(path, name, game=POKER, opened_ms=1, at=NOON):
    """What a trainee brings from their own computer, with their learning as it stood there."""
    with closing(Database(path.with_suffix(""))) as home:
        RuleLibrary(home.folder).save(game.rules)
        learner = Learner(game)
        learner.now = at
        trainee = store(home, name, game, learner.practise(12))
        audition = Audition(
            game, new_id(), AuditionSpec(AuditionOptions(), 1, rules_mark(game.rules)), at
        )
        save_audition(home, trainee, audition.result())
        Trainees(home).save_preferences(trainee, Preferences(rules=game.rules.id), opened_ms)
        export_progress(home, [trainee], path)
    return learner


def contents(database):
    people = {
        each.name: (
            list(log.entries(database, each)),
            auditions_of(database, each),
            Trainees(database).preferences(each),
        )
        for each in Trainees(database).all()
    }
    return people, RuleLibrary(database.folder).listing()


def test_a_file_moves_a_trainee_with_their_schedule_and_house_rules(database, tmp_path):
    learner = progress_file(tmp_path / "ana.3ct", "Ana", OURS)
    [ana] = Importer(database).take([tmp_path / "ana.3ct"]).trainees
    assert (
        RuleLibrary(database.folder).find(Trainees(database).preferences(ana).rules) == OURS.rules
    )
    assert learning_of(database, ana, OURS.rules).skills == learner.learning.skills
    assert len(auditions_of(database, ana)) == 1


def test_importing_twice_or_in_any_order_gives_the_same_result(tmp_path):
    later = house("poker", {"bets.pair_plus.pays.flush": 5})
    files = [tmp_path / f"{number}.3ct" for number in range(3)]
    for path, name, game, opened in zip(
        files, ("Ana", "Ana", "Bo"), (POKER, OURS, later), (1, 2, 3), strict=True
    ):
        progress_file(path, name, game, opened)
    results = []
    for number, order in enumerate(permutations(files)):
        with closing(Database(tmp_path / f"class{number}")) as database:
            for paths in [order] if number % 2 else [[path] for path in order * 2]:
                Importer(database).take(paths)
            results.append(contents(database))
    assert all(result == results[0] for result in results)
    assert [len(attempts) for attempts, *_ in results[0][0].values()] == [24, 12]
    assert results[0][1][0][-1] == later.rules


def test_a_trainees_rules_never_replace_the_instructors_and_the_class_page_flags_them(
    database, tmp_path
):
    theirs = house("poker", {"bets.pair_plus.pays.flush": 5})
    renamed = game_for(replace(OURS.rules, id="copy-of-ours", name="Copy"))
    RuleLibrary(database.folder).save(OURS.rules)
    read = {}
    for name, game in {"Ana": theirs, "Bo": renamed, "=Cy": POKER}.items():
        attempts = progress_file(tmp_path / f"{name}.3ct", name, game).attempts
        read[name] = str(sum(attempt.drill == "read" for attempt in attempts))
    Importer(database).take(sorted(tmp_path.glob("*.3ct")))
    assert RuleLibrary(database.folder).find(OURS.rules.id) == OURS.rules
    export_class(OURS, trainee_reports(database, OURS), tmp_path / "class.csv")
    rows = csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert [(r["Trainee"], r["Also practised on"], r["Read the hand: answers"]) for r in rows] == [
        ("'=Cy", "another version of Three Card Poker", read["=Cy"]),
        ("Ana", "another version of Three Card Poker", read["Ana"]),
        ("Bo", "", read["Bo"]),
    ]


def test_a_roster_name_and_a_file_are_one_person_and_namesakes_can_be_kept_apart(
    database, tmp_path
):
    Trainees(database).add("ana  diaz")
    first, second = tmp_path / "a.3ct", tmp_path / "b.3ct"
    for path in (first, second):
        progress_file(path, "Ana Diaz")
    _, other = name_matches(database, [first, second])
    Importer(database, apart={other}).take([first, second])
    assert name_matches(database, [first, second]) == {}
    Importer(database).take([second, first])
    assert {name: len(a) for name, (a, *_) in contents(database)[0].items()} == {
        "ana diaz": 12,
        "Ana Diaz (2)": 12,
    }


DAMAGE = {
    "cut short": lambda data: data[:-30],
    "checksum": lambda data: data[:-8] + b"\0\0\0\0" + data[-4:],
    "empty": lambda data: b"",
    "a line lost": lambda data: gzip.compress(
        b"".join(gzip.decompress(data).splitlines(True)[:-1])
    ),
    "a bad card": lambda data: gzip.compress(
        gzip.decompress(data).replace(b'player\\":[\\"', b'player\\":[\\"x')
    ),
    "newer": lambda data: gzip.compress(
        gzip.decompress(data).replace(b'"format":3,"people"', b'"format":4,"folk"')
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_file_is_refused_whole_by_name_and_the_rest_go_in(
    command, database, tmp_path, damage
):
    bad, good = tmp_path / "bad.3ct", tmp_path / "good.3ct"
    progress_file(bad, "Ana", OURS)
    progress_file(good, "Bo", at=NOON.replace(year=2025))  # the command reads the real clock
    bad.write_bytes(DAMAGE[damage](bad.read_bytes()))
    status, output, error = command("import", bad, good)
    assert (status, output, error.count("\n")) == (2, "Added Bo: 12 new attempts of 12.\n", 1)
    assert "bad.3ct" in error
    assert ("newer version" in error) == (damage == "newer")
    assert (list(contents(database)[0]), RuleLibrary(database.folder).has(OURS.rules.id)) == (
        ["Bo"],
        False,
    )


def test_cancelling_leaves_nothing_half_done(database, tmp_path):
    paths = [tmp_path / "a.3ct", tmp_path / "b.3ct"]
    for path, name in zip(paths, ("Ana", "Bo"), strict=True):
        progress_file(path, name, OURS)
    before = contents(database)

    def cancel(share):
        if share > 0.6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Importer(database, report=cancel).take(paths)
    assert contents(database) == before
    ana = store(database, "Ana", POKER, Learner(POKER).practise(3))
    kept = paths[0].read_bytes()
    with pytest.raises(KeyboardInterrupt):
        export_progress(database, [ana], paths[0], cancel)
    assert (paths[0].read_bytes(), list(tmp_path.glob(".*"))) == (kept, [])


def test_export_covers_everyone_and_import_takes_it_back(command, database, tmp_path, capsys):
    for name in ("Ana", "Bo"):
        store(database, name, POKER, Learner(POKER).practise(4))
    assert command("export", tmp_path / "all.txt")[0] == 0
    elsewhere = ("--data-dir", tmp_path / "elsewhere")
    assert command(*elsewhere, "import", tmp_path / "all.txt")[0] == 0
    assert json.loads(command(*elsewhere, "stats", "--json")[1]) == json.loads(
        command("stats", "--json")[1]
    )


def test_a_run_moves_to_the_right_person_and_a_deletion_can_be_undone(database):
    learner = Learner(POKER)
    first, second = learner.practise(3), learner.practise(5)
    ana, bo = store(database, "Ana", POKER, first + second), Trainees(database).add("Bo")
    move_runs(database, {second[0].run: 1}, bo)
    assert [standing.drills["read"].attempts for standing in trainee_reports(database, POKER)] == [
        3,
        5,
    ]
    before = contents(database)
    backup = delete_trainee(database, bo)
    assert Trainees(database).all() == [ana]
    Importer(database).take([backup])
    assert contents(database)[0]["Bo"][0] == before[0]["Bo"][0]


ROSTERS = {
    "one column": "Name\nJosé Díaz\n\nZoë O'Neil\n".encode(),
    "no header": "José Díaz\r\nZoë O'Neil".encode(),
    "semicolons": "Class;;\nID;FIRST NAME;last_name\n1;José;Díaz\n;;\n2;Zoë;O'Neil\n".encode(
        "utf-8-sig"
    ),
    "tabs": "Trainees\nSurname\tGiven name\tE-mail\nDíaz\tJosé\tj@x\nO'Neil\tZoë\t\n".encode(
        "utf-16"
    ),
    "quoted": 'sep=,\n"No.","Full Name"\n1," José  Díaz "\n2,"Zoë O\'Neil"\n'.encode(),
    "title like a heading": "Students\nName\nJosé Díaz\nZoë O'Neil\n".encode(),
}


@pytest.mark.parametrize("way", ROSTERS)
def test_a_roster_reads_the_same_however_it_was_saved(database, tmp_path, way):
    (tmp_path / "roster.csv").write_bytes(ROSTERS[way])
    assert import_roster(database, tmp_path / "roster.csv").added == ["José Díaz", "Zoë O'Neil"]


def test_a_roster_says_what_was_added_and_skipped(command, tmp_path):
    (tmp_path / "roster.csv").write_text("id,name\n1,李雷\n2,\n3,李 雷\n4,Оля\n", "utf-8")
    output = command("import", tmp_path / "roster.csv")[1]
    assert (
        "added 李雷 and Оля; skipped line 3 (a trainee needs a name) and 李 雷 (listed twice)"
        in output
    )
    (tmp_path / "roster.csv").write_text(
        "id,name\n1,Ana Diaz\0\n2,Bo Smith\n3,Cy Jones\n4,Di Lee\n"
    )
    assert "line 2 holds a NUL" in command("import", tmp_path / "roster.csv")[2]
    (tmp_path / "roster.csv").write_text("id,score\n1,2\n")
    assert 'no column headed "Name"' in command("import", tmp_path / "roster.csv")[2]


@pytest.mark.parametrize("game", every_kind_of_house())
def test_an_exported_rule_file_reads_back_and_can_be_studied(game, tmp_path):
    write_rule_file(game.rules, path := tmp_path / f"{game.rules.id}.toml")
    assert read_rule_file(path) == game.rules
    for passage in common_pays(game):
        assert passage.paragraphs
        assert {len(cells) for cells in passage.rows} <= {len(passage.header)}


def test_pocket_card_figures():
    assert common_pays(POKER)[1].rows[1][:4] == (
        "Three of a kind, 30 to 1",
        "$150",
        "$300",
        "$450",
    )


def test_importing_new_rules_keeps_the_old_file(command, folder, tmp_path):
    for pay in ("35", "36"):
        (tmp_path / "ours.toml").write_text(rule_text("poker").replace("40", pay))
        assert command("import", tmp_path / "ours.toml")[0] == 0
    assert (
        json.loads(command("analyze", "ours", "--json")[1])["pays"]["pair_plus"]["straight_flush"]
        == 36
    )
    assert "straight_flush = 35" in next((folder / "backups").glob("ours*")).read_text()


def test_cautions():
    assert [cautions(house(rules)) for rules in ("poker", "poker-bonus", "blackjack-17")] == [
        []
    ] * 3
    assert cautions(house("blackjack")) == [
        "The player has an advantage of 5.60% on the main game."
    ]
    assert (
        "“Straight” is rarer than “Flush” but pays less"
        in cautions(house("poker", {"bets.pair_plus.pays.straight": 2}))[0]
    )
    assert "pays nothing" in cautions(house("poker", {"bets.pair_plus.pays.flush": GONE}))[0]


@pytest.mark.parametrize("step", [1, -1])
def test_a_moved_run_ends_with_the_right_person_on_the_instructors_computer(
    database, tmp_path, step
):
    files = [tmp_path / "ana.3ct", tmp_path / "bo.3ct"]
    with closing(Database(tmp_path / "shared")) as shared:
        attempts = Learner(POKER).practise(3)
        export_progress(shared, [store(shared, "Ana", POKER, attempts)], files[0])
        move_runs(shared, {attempts[0].run: 1}, bo := Trainees(shared).add("Bo"))
        export_progress(shared, [bo], files[1])
    Importer(database).take(files[::step])
    assert [each.readiness != "Not started" for each in trainee_reports(database, POKER)] == [
        False,
        True,
    ]


def test_two_different_rule_files_of_one_name_are_not_both_taken(database, tmp_path):
    for pay in ("35", "36"):
        (tmp_path / pay).mkdir()
        (tmp_path / pay / "ours.toml").write_text(rule_text("poker").replace("40", pay))
    result = Importer(database).take(sorted(tmp_path.glob("3*/ours.toml")))
    assert (len(result.done), "rename one" in result.refused[0]) == (1, True)


def test_a_roster_that_cannot_be_read_is_refused_and_not_garbled(database, tmp_path):
    (tmp_path / "roster.csv").write_bytes("Name\nAna Diaz\nBo Smith\n".encode("utf-16-be"))
    [refusal] = Importer(database).take([tmp_path / "roster.csv"]).refused
    assert ("save it as UTF-8" in refusal, Trainees(database).all()) == (True, [])


@pytest.mark.parametrize("name", ["Zoë", "É", "李", "Оля", "Nguyễn Thị Ngọc", "محمد", "Þór Ægir"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_roster_of_one_name_in_unicode_is_read_as_written(database, tmp_path, name, encoding):
    (tmp_path / "roster.csv").write_bytes(name.encode(encoding))
    assert import_roster(database, tmp_path / "roster.csv").added == [name]


def test_an_audition_moves_whole_in_a_progress_file_and_one_that_cannot_be_shown_is_refused(
    database, tmp_path
):
    spec, path = AuditionSpec(AuditionOptions(0), 1, rules_mark(OURS.rules)), tmp_path / "a.3ct"
    run = Audition(OURS, new_id(), spec, NOON)
    with closing(Database(tmp_path / "home")) as home:
        attempts = Learner(OURS, MISTAKES["stake-included"].beliefs[0]).play(run)
        save_audition(home, ana := store(home, "Ana", OURS, attempts), run.result())
        export_progress(home, [ana], path)
    spoilt = gzip.decompress(path.read_bytes()).replace(b'wager\\":\\"', b'wager\\":\\"x', 1)
    (tmp_path / "bad.3ct").write_bytes(gzip.compress(spoilt))
    taken = Importer(database).take([tmp_path / "bad.3ct", path])
    assert ["an audition holds" in refusal for refusal in taken.refused] == [True]
    assert auditions_of(database, ana) == [run.result()]
