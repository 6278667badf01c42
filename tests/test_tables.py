import gzip

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import digitpad
from digitpad import DigitpadError, load_dataset
from digitpad.base.assets import RESOURCES

HEADER, *IRIS = (RESOURCES / "iris.csv").read_text().splitlines()


@pytest.fixture
def load(tmp_path):
    def load(content, name="a table.csv", **options):
        text = content if isinstance(content, str | bytes) else "\n".join(content) + "\n"
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_dataset(tmp_path / name, **options)

    return load


def lines(rows):
    return [",".join(map(str, row)) for row in rows]


def label_first(line):
    *values, label = line.split(",")
    return ",".join([label, *values])


def numbered(rows):
    return [row.replace("setosa", "0").replace("versicolor", "1").replace("virginica", "2") for row in rows]


IRIS_FORMS = {
    "no header": IRIS,
    "label first": [label_first(line) for line in [HEADER.replace("species", "label"), *IRIS]],
    "a total": [HEADER, *IRIS, "Total,458.6,563.7,179.9,"],
    "a remark below": [HEADER, *IRIS, "", "Source: Fisher,,,,"],
    "the header again": [HEADER, *IRIS[:70], HEADER, *IRIS[70:]],
    "cells that span lines": [f"Notes,{HEADER}", *(f'"one, ""two""\nthree",{line}' for line in IRIS)],
    "UTF-16": "\r\n".join([HEADER, *IRIS]).replace(",", "\t").encode("utf-16"),
    "cp1252": "\n".join(["Länge,Breite,Größe,Höhe,label", *IRIS]).encode("cp1252"),
    "semicolons and decimal commas": [line.replace(",", ";").replace(".", ",") for line in [HEADER, *IRIS]],
    "tabs": [line.replace(",", "\t") for line in IRIS],
    "spaces": [line.replace(",", "  ") for line in IRIS],
    "padded": [line.replace(",", ", ") for line in [HEADER.upper(), *IRIS]],
    "all quoted": ['"' + line.replace(",", '","') + '"' for line in [HEADER, *IRIS]],
    "BOM and CRLF": "\ufeff" + "\r\n".join([HEADER, *IRIS]),
    "blank rows": ["", HEADER, ",,,,", *IRIS[:9], "", *IRIS[9:], ",,,,", ""],
    "title": ["Iris flowers,,,,", "Measured in 1936, in cm", "", HEADER, *IRIS],
    "separator hint": ["sep=,", HEADER, *IRIS],
    "trailing commas": [line + "," for line in [HEADER, *IRIS]],
    "Id": [f"Id,{HEADER}", *(f"{i + 1},{line}" for i, line in enumerate(IRIS))],
    "row numbers": [f"{i},{line}" for i, line in enumerate(IRIS)],
    "pandas": [",0,1,2,3,4", *(f"{i},{line}" for i, line in enumerate(IRIS))],
    "R": [HEADER, *(f'"r{i}",{line}' for i, line in enumerate(IRIS))],
    "scikit-learn": ["150,4,setosa,versicolor,virginica", *numbered(IRIS)],
    "tagged rows": [*IRIS[:40], *("test:" + line for line in IRIS[40:50]), *IRIS[50:]],
    "a few remarks": [f"{HEADER},Remarks", f"{IRIS[0]},torn petal", *(line + "," for line in IRIS[1:])],
    "many remarks": [f"{HEADER},Notes", *(line + ",fine" for line in IRIS[:-1]), IRIS[-1]],
    "letter case": [*IRIS[:5], IRIS[5].title(), *IRIS[6:]],
    "gzip": gzip.compress("\n".join(IRIS).encode()),
}


@pytest.mark.parametrize("form", IRIS_FORMS)
def test_iris_however_it_was_saved(load, form):
    data, clean = load(IRIS_FORMS[form]), load_dataset("iris")
    assert [name.lower() for name in data.classes] == ["setosa", "versicolor", "virginica"]
    np.testing.assert_array_equal(data.train.x, clean.train.x)
    np.testing.assert_array_equal(data.train.y, clean.train.y)


PIXEL_FORMS = {
    "book": lambda x, y: lines(np.column_stack([y, x])),
    "label last": lambda x, y: lines(np.column_stack([x, y])),
    "kaggle": lambda x, y: lines([["label", *(f"pixel{i}" for i in range(784))], *np.column_stack([y, x])]),
    "odd label name": lambda x, y: lines(
        [[*(f"p{i}" for i in range(784)), "number"], *np.column_stack([x, y])]
    ),
    "counting header": lambda x, y: lines([range(785), *np.column_stack([y, x])]),
    "counting header and label": lambda x, y: lines([[*range(784), "label"], *np.column_stack([x, y])]),
    "columns sorted by name": lambda x, y: lines(
        zip(*sorted([("label", *y), *((f"pixel{i}", *x[:, i]) for i in range(784))]))
    ),
    "savetxt": lambda x, y: [" ".join(f"{value:.3e}" for value in row) for row in np.column_stack([y, x])],
    "0 to 1": lambda x, y: lines(np.column_stack([y, x / 255])),
    "row numbers": lambda x, y: lines(np.column_stack([range(len(y)), y, x])),
}


@pytest.mark.parametrize("form", PIXEL_FORMS)
def test_pixels_however_they_were_saved(load, mnist, form):
    rows = mnist.train[:30]
    data = load(PIXEL_FORMS[form](rows.x, rows.y))
    assert (data.shape, data.classes) == ((28, 28), mnist.classes)
    np.testing.assert_allclose(data.values(data.train.x), rows.x / 255, atol=1e-6)
    np.testing.assert_array_equal(data.train.y, rows.y)


@pytest.mark.parametrize("header", [[], [range(784)]])
@pytest.mark.parametrize("count", [1, 5])
def test_no_labels(load, mnist, header, count):
    data = load(lines([*header, *mnist.test.x[:count]]))
    assert data.train.y is None
    assert (
        digitpad.predict(digitpad.load_model(), data).argmax(axis=1).tolist() == mnist.test.y[:count].tolist()
    )
    with pytest.raises(DigitpadError, match="no labels"):
        digitpad.train("mlp", data)


def test_labels_in_their_own_file(load, mnist, tmp_path):
    rows = mnist.train[:30]
    (tmp_path / "a_labels.csv").write_text("\n".join(["label", *(f"{label:.1e}" for label in rows.y)]))
    beside = load(lines(rows.x), "a_features.csv")
    named = load(lines(rows.x), "other.csv", labels=str(tmp_path / "a_labels.csv"))
    assert beside.train.y.tolist() == named.train.y.tolist() == rows.y.tolist()
    with pytest.raises(DigitpadError, match="each of 20 rows"):
        load(lines(rows.x[:20]), "a_features.csv")


def test_labels_keep_their_meaning_when_some_classes_are_missing(load, mnist):
    data = load(PIXEL_FORMS["book"](mnist.test.x[:4], mnist.test.y[:4]))
    assert data.classes == ("0", "1", "2", "7")
    assert digitpad.evaluate(digitpad.load_model("cnn"), data).accuracy == 1


def test_columns_are_matched_by_name(load, iris_model):
    swapped = load([",".join(line.split(",")[::-1]) for line in [HEADER, *IRIS]])
    assert digitpad.evaluate(iris_model, swapped).accuracy == iris_model.run.accuracy


def test_separate_test_data_with_another_scale(load, mnist, tmp_path):
    load(PIXEL_FORMS["0 to 1"](mnist.test.x[:4], mnist.test.y[:4]), "test.csv")
    data = load(PIXEL_FORMS["book"](mnist.train.x[:30], mnist.train.y[:30]), test=tmp_path / "test.csv")
    np.testing.assert_allclose(data.test.x, mnist.test.x[:4], atol=1e-3)
    assert data.test.y.tolist() == mnist.test.y[:4].tolist()


def test_an_ambiguous_label_is_asked_for(load):
    table = lines([i % 2, i * 0.37, i % 3] for i in range(30))
    with pytest.raises(DigitpadError, match=r"column 1, column 2, column 3.*--label-column 3"):
        digitpad.train("mlp", load(table))
    assert len(load(table, label_column="first").classes) == 2
    assert len(load(table, label_column=3).classes) == 3
    with pytest.raises(DigitpadError, match="no column 'kind'"):
        load(table, label_column="kind")


def test_a_table_that_is_too_large_is_refused_before_it_is_read(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.write(b"1.5,2.5,3.5,a\n4.5,5.5,6.5,b\n" * 60_000)
        file.truncate(300_000_000)
    with pytest.raises(DigitpadError, match="rows is over the limit"):
        load_dataset(tmp_path / "huge.csv")


def test_a_regression_on_the_users_own_scale(load):
    data = load(["size,rooms,target", *lines([40 + 3.5 * i, i % 4, 1000.5 + 50 * i] for i in range(40))])
    assert digitpad.train("regression", data, epochs=200, start="book").run.mean_error < 100


def spoiled(line, text):
    return [HEADER, *IRIS[: line - 2], text, *IRIS[line - 1 :]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (spoiled(130, "5.1,oops,1.4,0.2,setosa"), r"line 130, column 2 \(sepal_width\): 'oops'"),
        (spoiled(7, '5.1,3.5,1.4,0.2,"setosa'), "line 7: its quotation marks"),
        (spoiled(2, "5.1,3.5,1e999,0.2,setosa"), "line 2, column 3"),
        (["a;label", "1.450;x", "580;y", "2.000;x"], "decimals or thousands.*--decimal"),
        (spoiled(140, "5.1,3.5,1.4,0.2,setosa,9"), "line 140.*expected 5 cells, found 6"),
        (["5.1,oops,1.4,0.2,setosa", *IRIS], "line 1, column 2"),
        (["5.1,3.5,1.4", *IRIS], "line 1.*found 3"),
        ([*IRIS, "5.1,3."], "line 151"),
        (["1,2,3", "4,4,0", "7,1,1"], "header or data"),
        (["a;b", "1,234;x", "2,500;y"], "decimals or thousands"),
        ([HEADER], "no rows"),
        ("", "empty"),
        ("<!DOCTYPE html>\n<html>404</html>", "web page"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a table"),
        (gzip.compress("\n".join(IRIS).encode())[:-40], "cut short"),
        (",".join(["1"] * 200_000), "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) and 0 < len(value) < 45 else "",
)
def test_bad_tables_are_explained(load, content, cause):
    with pytest.raises(DigitpadError, match=f"a table.csv: .*{cause}"):
        load(content)


@pytest.mark.parametrize("rows", [IRIS[:1], IRIS[:50]], ids=["one row", "one class"])
def test_too_little_to_learn_from(load, rows):
    with pytest.raises(DigitpadError, match="needs two classes"):
        digitpad.train("mlp", load(rows))


reusing_the_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@reusing_the_folder
@given(
    st.integers(3, 40),
    st.integers(1, 9),
    st.sampled_from(",;\t"),
    st.booleans(),
    st.booleans(),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_any_table_comes_back_as_it_was_written(load, rows, width, separator, header, label_last, newline):
    x = np.random.default_rng(rows).normal(0, 50, (rows, width))
    table = [[*map(repr, values), "ab"[row % 2]] for row, values in enumerate(x.tolist())]
    table = [[*(f"f{i}" for i in range(width)), "kind"]] * header + table
    data = load(
        newline.join(separator.join(row if label_last else [row[-1], *row[:-1]]) for row in table),
        label_column="last" if label_last else "first",
    )
    np.testing.assert_array_equal(data.train.x, x)
    assert data.train.y.tolist() == [row % 2 for row in range(rows)]


@settings(reusing_the_folder, max_examples=100)
@given(st.lists(st.tuples(*[st.integers(0, 255) | st.integers(0, 1100)] * 3), min_size=1, max_size=8))
def test_whole_numbers_come_back_as_they_were_written(load, rows):
    assert load(lines([("a", "b", "c"), *rows]), label_column="none").train.x.tolist() == [
        list(row) for row in rows
    ]


@settings(reusing_the_folder, max_examples=300)
@given(st.text('01.5,;\t\n\n "ae-', max_size=60))
def test_any_text_is_read_or_explained(load, text):
    try:
        assert not np.isinf(load(text).train.x).any()
    except DigitpadError as error:
        assert "a table.csv" in str(error)
