import pytest

from gnathion.cohort import Entry, find_scans
from gnathion.cohort.naming import is_safe
from gnathion.core.errors import GnathionError


def listed(tmp_path, text, encoding="utf-8", **options):
    (tmp_path / "list.csv").write_bytes(text.encode(encoding))
    return find_scans(tmp_path / "list.csv", **options)


@pytest.mark.parametrize(
    "text",
    [
        'path,spacing,series\n"Müller, J/CT",0.2 0.2 0.3,3\nb.nii.gz,,\n',
        "\ufeffPath;Spacing (mm);Series\r\nMüller, J\\CT\\;0,2 x 0,2 x 0,3;3\r\n;;\r\nb.nii.gz;;\r\n;;\r\n",
        "sep=;\nScans, 2024;;\n\n"
        ' Series ; File;spacing\n3.0;"""Müller, J/CT""";0.2, 0.2, 0.3 mm\nNA;./b.nii.gz;',
        "path\tspacing\tseries\t\t\nMüller, J/CT\t0.2×0.2×0.3\t3\t\t\nb.nii.gz\n",
    ],
)
def test_a_list_as_people_save_it(tmp_path, text):
    assert listed(tmp_path, text).entries == [
        Entry("CT", tmp_path / "Müller, J" / "CT", series="3", spacing=(0.2, 0.2, 0.3)),
        Entry("b", tmp_path / "b.nii.gz"),
    ]


def test_a_lone_column_keeps_its_commas(tmp_path):
    assert [entry.name for entry in listed(tmp_path, "path\nDoe, J\nRoe; R\n").entries] == [
        "Doe, J",
        "Roe; R",
    ]


def test_other_spellings_of_a_path_and_a_number(tmp_path):
    (tmp_path / "Müller J").mkdir()
    (entry,) = listed(tmp_path, "path,spacing,series\nMu\u0308ller\u00a0J,０．２,NaN\n").entries
    assert entry == Entry("Müller J", tmp_path / "Müller J", spacing=(0.2, 0.2, 0.2))


def test_a_row_overrules_the_options(tmp_path):
    cohort = listed(tmp_path, "path,orientation,orientaton\na,rpi\nb,\n", orientation="LPI")
    assert [entry.orientation for entry in cohort.entries] == ["RPI", "LPI"]
    assert cohort.notes == ["Columns that were not used: orientaton."]


def test_names_do_not_collide(tmp_path):
    rows = ["p1/CT,,", "p2/ct,,", "p3/DICOMDIR,,", "x,,1", "x,,2", "v1,Ann,", "v2,Ann,", "p1/CT,,"]
    cohort = listed(tmp_path, "\n".join(["path,name,series", *rows]))
    names = [entry.name for entry in cohort.entries]
    assert names == ["p1_CT", "p2_ct", "p3", "x_1", "x_2", "Ann_v1", "Ann_v2"]
    assert "repeat an earlier one were left out: 9" in cohort.notes[0]


def test_any_name_becomes_a_folder_of_its_own(tmp_path):
    names = [
        "../up",
        "..",
        "scans.csv",
        "NUL",
        "a/b",
        "a\\b",
        "é" * 300,
        "é" * 301,
        "e\u0301",
        "é",
        "\x1b[2J",
    ]
    cohort = listed(tmp_path, "\n".join(["name,path", *(f"{name},{n}/CT" for n, name in enumerate(names))]))
    for entry in cohort.entries:
        assert is_safe(entry.name) and entry.name.isprintable() and entry.name != "scans.csv"
        (tmp_path / entry.name).mkdir()
    assert len(list(tmp_path.iterdir())) == len(names) + 1


def test_a_bad_row_costs_its_scan_alone(tmp_path):
    good, *bad = listed(tmp_path, "path,name,spacing\na,,0.2\n,b,\nc,,fine\nd,,inf\n").entries
    assert good.problem is None and good.spacing == (0.2, 0.2, 0.2)
    assert all(f"line {line}" in entry.problem for line, entry in zip((3, 4, 5), bad, strict=True))


@pytest.mark.parametrize(
    ("text", "encoding", "words"),
    [
        ("path\nMüller\n", "cp1252", "CSV UTF-8"),
        ("path\na\n", "utf-16", "CSV UTF-8"),
        ("a.nii\nb.nii\n", "utf-8", "column called 'path'"),
        ("path,name\n", "utf-8", "holds no scan"),
        ("path,name\nDoe, J,x\n", "utf-8", "line 2"),
    ],
)
def test_a_list_that_cannot_be_read_says_why(tmp_path, text, encoding, words):
    with pytest.raises(GnathionError, match=words):
        listed(tmp_path, text, encoding)
