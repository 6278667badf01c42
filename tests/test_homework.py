"""Tables as students bring them: words, gaps and ids; a label that must be asked for; and honest scores."""

import json
import zipfile
from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from handwriting import picture
from numerics import run_onnx

import digitpad
from digitpad import DigitpadError, load_dataset
from digitpad.cli import main
from digitpad.data.names import same_classes, same_columns
from digitpad.data.tables.numbers import number
from digitpad.training.prepare import data_of
from digitpad.training.statement import about_data, about_score

HEADER = ["PassengerId", "Name", "Survived", "Class", "Sex", "Age", "Boarded", "Year"]


def passengers(count=200, seed=0):
    """Women survive, and so do men in first class. Every tenth age is missing."""
    rng = np.random.default_rng(seed)
    for row in range(count):
        rank, sex = int(rng.integers(1, 4)), ["male", "female"][rng.integers(2)]
        age = ["", "NA", "?"][row % 3] if row % 10 == 0 else int(rng.integers(1, 80))
        survived = "yes" if sex == "female" or rank == 1 else "no"
        yield [
            1000 + 7 * row,
            f"Doe, J{row}",
            survived,
            rank,
            sex,
            age,
            f"1912-04-{row % 9 + 10}",
            1800 + row,
        ]


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(header, rows, name="a.csv", separator=",", encoding="utf-8"):
        lines = (
            separator.join(f'"{c}"' if separator in str(c) else str(c) for c in row)
            for row in [header, *rows]
        )
        (tmp_path / name).write_text("\n".join(lines) + "\n", encoding)
        return name

    return write


@pytest.fixture
def ship(table):
    return digitpad.train("mlp", load_dataset(table(HEADER, passengers()), label_column="survived"))


def run(capsys, *words):
    status = main([*words, "--json"])
    out, errors = capsys.readouterr()
    return status, [json.loads(line) for line in out.splitlines()], errors


def test_an_uncertain_label_is_asked_for_and_the_run_states_what_it_did(table, capsys):
    name = table(HEADER, passengers())
    status, _, errors = run(capsys, "train", "mlp", "--data", name)
    assert status == 2
    assert all(word in errors for word in [*HEADER, "--label-column Survived"])
    _, (said,), _ = run(
        capsys, "train", "mlp", "--data", name, "--label-column", "survived", "--ignore", "year"
    )
    assert (said["label"], said["task"], said["features"]) == ("Survived", "classes", ["Class", "Sex", "Age"])
    assert said["left_out"] == ["PassengerId", "Name", "Boarded", "Year"]
    assert (said["test_rows"], said["accuracy"]) == (40, 1)
    assert 0.55 < said["baseline"] < 0.8
    assert any("Age (20)" in note for note in said["notes"])
    again = digitpad.load_model(said["name"]).run.command
    assert run(capsys, *again[1:])[1][0]["features"] == said["features"]


@pytest.mark.parametrize(
    ("header", "label"),
    [
        ("a,target,c", "target"), ("a,b,Class", "Class"), ("x1,x2,y", "y"), ("a,class,c", ""),
        ("species,b,c", ""), ("X,Y,Z", ""), ("class,x,y", ""), ("a,b,colour", ""), ("label,b,target", ""),
    ],
)  # fmt: skip
def test_only_a_certain_label_is_taken(table, header, label):
    data = load_dataset(table(header.split(","), [[i % 3, i % 5, i % 2] for i in range(30)]))
    assert (data.label, data.train.y is None) == (label, not label)


def test_what_is_an_id_and_what_is_a_feature(table):
    rng = np.random.default_rng(0)
    shuffled = rng.permutation(40) * 13 + 5
    columns = {
        "year": 1980 + np.arange(40), "NO": shuffled, "acid": rng.random(40), "price": shuffled * 1000,
        "patient_id": shuffled // 200, "Serial No.": shuffled, "No": np.arange(40) + 1, "label": shuffled % 2,
    }  # fmt: skip
    name = table(columns, zip(*columns.values()))
    assert load_dataset(name).features == ("year", "NO", "acid", "price")
    assert load_dataset(name, use="patient id", ignore="NO,acid").features == ("year", "price", "patient_id")


def test_gaps_are_filled_from_the_training_rows_alone(ship):
    data = data_of(ship)
    assert ship.features == ("Class", "Sex", "Age", "Year")
    assert ship.encoding.fills[3] == np.median(data.train.x[:, 3]) != 1899.5
    assert ship.encoding.fills[2] == np.nanmedian(data.train.x[:, 2])
    np.testing.assert_array_equal(
        ship.predict([3, "male", None, 1900]), ship.predict([3, "MALE", ship.encoding.fills[2], 1900])
    )


def test_a_saved_model_takes_raw_rows_by_name_in_python_on_the_command_line_and_as_onnx(ship, table, capsys):
    digitpad.save_model(ship, "ship.npz")
    rows = [[1850, "", "Female", 3, "x"], [1900, 30, "male", 3, "y"], [1900, "?", "MALE", 1, "z"]]
    name = table(["YEAR", "age", "sex ", "Class", "extra"], rows, "new.csv", ";")
    assert [each["text"] for each in run(capsys, "predict", name, "--model", "ship.npz")[1]] == [
        "yes",
        "no",
        "yes",
    ]
    assert run(capsys, "predict", "--values", "3,male,,1900", "--model", "ship.npz")[1][0]["text"] == "no"
    assert "one of female, male" in run(capsys, "predict", "--values", "3,cat,1,1", "--model", "ship.npz")[2]
    digitpad.export_onnx(digitpad.load_model("ship.npz"), "ship.onnx")
    raw = np.array([row[3::-1] for row in rows], str).astype(object)
    outputs = run_onnx("ship.onnx", input=raw)
    np.testing.assert_allclose(outputs, digitpad.predict(ship, load_dataset(name)), atol=1e-4)


def test_other_columns_are_refused_and_a_new_word_is_reported(ship, table, capsys):
    with pytest.raises(DigitpadError, match="lacks the columns Class, Sex"):
        digitpad.predict(ship, load_dataset(table(["a", "b", "Age", "Year"], [[1, 2, 3, 4]] * 3, "b.csv")))
    digitpad.save_model(ship, "ship.npz")
    name = table(ship.features, [[1, "other", 3, 1900]], "c.csv")
    assert "never saw: other" in run(capsys, "predict", name, "--model", "ship.npz")[2]


def test_a_model_finds_its_own_label_in_another_file(ship, table):
    other = load_dataset(table(HEADER[::-1], (row[::-1] for row in passengers(50, seed=1)), "b.csv"))
    assert digitpad.evaluate(ship, other).accuracy == 1
    assert digitpad.train("mlp", other, further=ship, epochs=1).categories == ship.categories


def test_rows_with_no_label_are_set_aside_but_still_answered(table):
    data = load_dataset(
        table(["a", "label"], [[i % 7 + 0.5, ["Y", "n", "y", "N", "NA"][i % 5]] for i in range(50)])
    )
    assert (len(data.train), len(data.classes)) == (40, 2)
    assert "Rows with no label were set aside: 10." in map(str, about_data(data))
    assert len(digitpad.predict(digitpad.train("mlp", data, epochs=1), data)) == 50


def test_classes_match_across_files_and_a_new_one_is_reported(table):
    def labelled(*names):
        return table(["a", "label"], [[i + 0.5, names[i % 2]] for i in range(20)], f"{names[0]}.csv")

    data = load_dataset(labelled("spam", "ham"), labelled("not spam", "SPAM"))
    assert [data.label_text(data.test, row) for row in (0, 1)] == ["not spam", "spam"]
    assert [note.values for note in about_data(data) if note.is_warning] == [("not spam",)]
    with pytest.raises(DigitpadError, match=r"'not spam', which .* never saw"):
        digitpad.evaluate(
            digitpad.train("mlp", load_dataset("spam.csv"), epochs=1), load_dataset("not spam.csv")
        )


def test_names_that_are_the_same_and_names_that_are_not():
    assert same_columns(["Petal.Length", "sepal width (cm)", "petal"], ["sepal_width", "petal_length"]) == [
        1,
        0,
        None,
    ]
    assert same_columns(["width_mm"], ["width_cm"]) == [None]
    assert same_classes(["Iris-setosa", "Iris-virginica"], ["virginica", "setosa"]) == [1, 0]
    assert same_classes(["A-", "-1", "<=50K", "New_York"], ["A+", "1", ">50K", "new york"]) == [
        None,
        None,
        None,
        3,
    ]


def test_labels_in_a_second_file_are_joined_on_their_id(table):
    table(
        ["species", "ID"],
        [["ab"[i % 2], i * 3] for i in np.random.default_rng(0).permutation(29)],
        "a_labels.csv",
    )
    data = load_dataset(table(["id", "size"], [[i * 3, i % 2 + 0.5] for i in range(30)], "a_features.csv"))
    assert data.train.y.tolist() == [i % 2 for i in range(29)]
    assert data.account.unlabelled == 1
    with pytest.raises(DigitpadError, match="ids are out of order"):
        load_dataset(table(["size"], [[0.5]] * 29, "b.csv"), labels="a_labels.csv")


@pytest.mark.parametrize(
    ("cell", "point", "value"),
    [("1,234.5", ".", 1234.5), ("1.234,5", ",", 1234.5), ("1 234,5 €", ",", 1234.5),
     ("-$12", ".", -12), ("12%", ".", 12), ("1,5", ".", None)],
)  # fmt: skip
def test_numbers_as_spreadsheets_write_them(cell, point, value):
    assert number(cell, point) == value


def test_thousands_are_known_from_another_column_or_from_the_user(table):
    rows = [["1.450", "2,5", 0], [580, "1,25", 1], ["2.000", 3, 0]]
    assert load_dataset(table(["a", "b", "label"], rows, separator=";")).train.x[0].tolist() == [1450, 2.5]
    name = table(["a", "label"], [row[::2] for row in rows], separator=";")
    assert [load_dataset(name, decimal=mark).train.x[0, 0] for mark in ("comma", "point")] == [1450, 1.45]


def test_sheets_and_encodings_give_what_a_plain_csv_does(table):
    pytest.importorskip("python_calamine", exc_type=ImportError, reason="needs Windows' bcryptprimitives.dll")
    rows = [
        [row[0], f"张三和李四的朋友{row[0]}", *row[2:4], {"male": "男性", "female": "女性"}[row[4]], *row[5:]]
        for row in passengers(60)
    ]
    book = openpyxl.Workbook()
    for row in [["Passengers"], [], HEADER, *rows]:
        book.active.append(row)
    book.create_sheet("Other").append(["a", "b"])
    book.save("a.XLSX")
    plain = load_dataset(table(HEADER, rows), label_column="Survived")
    for name in ("a.XLSX", table(HEADER, rows, "gbk.csv", encoding="gbk")):
        data = load_dataset(name, label_column="Survived")
        assert data.categories == plain.categories
        np.testing.assert_array_equal(data.train.x, plain.train.x)
    assert load_dataset("gbk.csv", encoding="latin-1").categories != plain.categories
    with pytest.raises(DigitpadError, match="no sheet 'Third'; choose from Sheet, Other"):
        load_dataset("a.XLSX", sheet="Third")


def test_whole_amounts_are_learned_on_their_own_scale(table):
    rng = np.random.default_rng(0)
    area = np.sort(rng.integers(30, 200, 200))
    name = table(["area", "target"], zip(area, 2500 * area + 40_000 + rng.integers(-5000, 5000, 200)))
    model = digitpad.train("mlp", load_dataset(name))
    assert model.run.mean_error < 4000 < 80_000 < model.run.baseline
    assert float(model.answer(model.predict([100])[0])) == pytest.approx(290_000, rel=0.02)
    assert main(["evaluate", "--model", digitpad.save_run(model).name, "--matrix", "fit.png"]) == 0
    ratings = table(["a", "target"], [[i + 0.5, i % 5] for i in range(40)], "b.csv")
    assert [len(load_dataset(ratings, task=task).classes) for task in (None, "amounts")] == [5, 0]


def test_noise_is_not_learned_by_heart_and_the_score_says_so(table):
    name = table([*"abcdefghij", "target"], np.random.default_rng(0).normal(size=(200, 11)))
    run = digitpad.train("mlp", load_dataset(name)).run
    assert run.mean_error < 1.1 * run.baseline
    assert "no better" in str(about_score(replace(run, mean_error=run.baseline))[-1])
    assert "no better" not in str(about_score(replace(run, mean_error=run.baseline / 2))[-1])


def test_a_tiny_table_is_not_scored_on_its_training_rows(table):
    run = digitpad.train(
        "mlp", load_dataset(table(["a", "b", "label"], [[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 0]]))
    ).run
    assert (run.accuracy, run.test_rows) == (None, 0)
    assert "too few rows" in str(about_score(run)[0])


def test_a_column_that_gives_the_label_away_is_named(table):
    name = table([*HEADER, "alive"], ([*row, row[2] == "yes"] for row in passengers()))
    warnings = [
        note.values for note in about_data(load_dataset(name, label_column="Survived")) if note.is_warning
    ]
    assert warnings == [("alive",)]


@pytest.mark.parametrize("labelled", [True, False])
def test_digits_that_are_dark_on_white_or_transposed_are_put_right(table, mnist, labelled):
    rows = mnist.train[:40]
    pictures = rows.x.reshape(-1, 28, 28)
    for spoiled, said in ((255 - pictures, "inverted"), (pictures.swapaxes(1, 2), "swapped"), (pictures, "")):
        cells = np.column_stack([rows.y] * labelled + [spoiled.reshape(40, -1)])
        data = load_dataset(table(cells[0], cells[1:]))
        np.testing.assert_array_equal(data.train.x, rows.x)
        assert [said in str(note) for note in data.account.notes if note.is_warning] == [True] * bool(said)


def test_two_amounts_a_row_are_not_one_hot_classes(tmp_path):
    np.savez(tmp_path / "a.npz", x=np.ones((9, 3)), y=np.random.default_rng(0).random((9, 2)) * 5)
    with pytest.raises(DigitpadError, match="2 amounts a row"):
        load_dataset(tmp_path / "a.npz")


def test_a_zip_of_pictures_with_a_val_part_and_a_stray_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for name in ("train/2", "train/7", "train/3", "train/old tries", "val/7", "thumbnails/2"):
            with archive.open(f"digits/{name}/a.png", "w") as file:
                picture(name[-1] if name[-1].isdigit() else "X").save(file, "PNG")
        archive.writestr("__MACOSX/._digits", "")
    data = load_dataset(tmp_path / "a.zip")
    assert (data.classes, len(data.train), len(data.test)) == (("2", "3", "7"), 3, 1)
    assert digitpad.evaluate(digitpad.load_model(), data).accuracy == 1
    assert "old tries, thumbnails" in str(data.account.notes[0])
