"""Reading word lists as people save them, and writing the pool out again."""

import csv
import io
import random
import zipfile
from datetime import date

import pytest

from satchel.common.storage.files import PACKAGE, read_yaml
from satchel.toolservers.study.vocabulary.importing.export import as_csv
from satchel.toolservers.study.vocabulary.importing.reader import read_file
from satchel.toolservers.study.vocabulary.importing.sheets import Refusal
from satchel.toolservers.study.vocabulary.pool import Word

PAIRS = [("house", "Haus"), ("big", "groß, riesig"), ("the door", "die Tür")]
CLEAN = 'English,German\nhouse,Haus\nbig,"groß, riesig"\nthe door,die Tür\n'
BARE = "house;Haus\nbig;groß, riesig\nthe door;die Tür\n"
TEXTS = read_yaml(PACKAGE / "toolservers/study/vocabulary/importing/importing.texts.yaml")


@pytest.fixture
def read(tmp_path):
    def read(content, name="Animals.csv", unit="", language="de"):
        (path := tmp_path / "list").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(path, name, language, unit)

    return read


def pairs(found):
    return [(word.term, word.meaning) for word in found.words]


def units(found):
    return [word.unit for word in found.words]


def remarks(found):
    return [(remark.key, remark.sheet or remark.line, remark.values.get("text")) for remark in found.remarks]


def workbook(hidden=(), **sheets):
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        BARE,
        BARE.replace("\n", "\r\n").encode("cp1252"),
        BARE.replace(";", "\t").encode("utf-16"),
        "sep=;\n" + BARE,
        f"```csv\n{CLEAN}```",
        "Vokabeln, Klasse 9;\n;\nEnglisch;Deutsch\n\n" + BARE + ";\n;\n",
        "Swahili;Deutsch\n" + BARE,
        "Deutsch;Englisches Wort\nHaus;house\ngroß, riesig;big\ndie Tür;the door",
        ";Nr.;Meaning;Word\n;1;Haus;house\n;2;groß, riesig;big\n;Nr.;Meaning;Word\n;3;die Tür;the door",
        "1;house;Haus\n2;big;groß, riesig\n3;the door;die Tu\u0308r",
        "1. house - Haus\n2. big – groß, riesig\n3. the\xa0door\xa0-\xa0die Tür",
        "• house = Haus\n• big=groß, riesig\n• the door = die Tür",
        "Vokabeln Englisch;Klasse 9b\n\n" + BARE,
        'Englisch,Deutsch,house,Haus\nDeutsch,Englisch,"groß, riesig",big\nEnglisch,Deutsch,the door,die Tür',
        "Infinitive;Simple Past;German\nhouse;housed;Haus\nbig;;groß, riesig\nthe door;;die Tür",
        "house: Haus\nbig: groß, riesig\nthe door: die Tür",
        "house    Haus\nbig  groß, riesig\nthe door   die Tür",
        "| Term | Definition |\n|---|---|\n| house | Haus |\n| big | groß, riesig |\n| the door | die Tür |",
        "house\tHaus;big\tgroß, riesig;the door\tdie Tür;",
        "#separator:Pipe\n#columns:Back|Front\nHaus|house\ngroß, riesig|big\ndie Tür|the door",
        "<b>house</b>[sound:a.mp3]\tHaus\nbig\tgroß,<br>riesig\nthe&nbsp;door\t<div>die T&uuml;r</div>",
    ],
)
def test_every_way_of_saving_gives_the_same_words(read, content):
    found = read(content)
    assert pairs(found) == PAIRS and set(units(found)) == {"Animals"}


@pytest.mark.parametrize(
    "pair", [("word", "Wort"), ("English", "Englisch"), ("de", "von"), ("1. Mai", "-ly"), ('"Hi," he said', "a < b")]
)
def test_a_first_word_that_looks_like_something_else_stays_a_word(read, pair):
    assert pairs(read("\n".join(map("\t".join, [pair, *PAIRS])))) == [pair, *PAIRS]


def test_a_run_of_words_without_translations_is_no_title(read):
    with pytest.raises(Refusal, match="one_side"):
        read("a\nb\nc\nd\ne\n" + BARE)


def test_a_line_with_a_botched_dash_is_named_and_does_not_let_the_comma_win(read):
    with pytest.raises(Refusal, match="one_side") as refused:
        read("to go - gehen, fahren\nbig - groß, riesig\nsmall -klein, winzig")
    assert refused.value.remark.line == 3


def test_dashes_within_the_words_leave_the_semicolon_its_place(read):
    assert pairs(read("go - went; gehen\nsee - saw; sehen\nhouse; Haus"))[0] == ("go - went", "gehen")


def test_his_own_language_holds_the_meaning(read):
    assert pairs(read(CLEAN, language="en"))[0] == ("Haus", "house")


def test_units_come_from_a_column_a_heading_a_title_or_the_name(read):
    assert units(read("Lektion;Latein;Deutsch\n1;via;Weg\n;et;und\n2;sed;aber")) == ["1", "1", "2"]
    assert units(read("Unit 1;a;b\nUnit 2;c;d")) == ["Unit 1", "Unit 2"]
    assert units(read("Unit 1\na - b\n\nUnit 2 - Pets\nc - d")) == ["Unit 1", "Unit 2 – Pets"]
    assert units(read("Words for Unit 4\na;b")) == units(read("a;b", "green_line_Unit_4.txt")) == ["Unit 4"]
    assert units(read("Words for Unit 4\na;b\nUnit 5\nc;d", unit="Test")) == ["Test", "Unit 5"]


def test_ankis_own_columns_are_no_words(read):
    found = read(
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:7\n"
        '"a#1"\tBasic\tEnglish::Unit 1\t"<span class=""x"">big</span>"\tgroß<br>riesig\tso big\tadjective\n'
    )
    assert found.words == [Word(term="big", meaning="groß; riesig", unit="English / Unit 1")]
    assert remarks(found) == [("left_out_column", 0, "so big")]
    assert pairs(read("#separator:tab\n#html:false\n<b>\tfett")) == [("<b>", "fett")]


def test_all_that_is_left_out_is_named(read):
    found = read("Class 9b\nEnglish;Page;German;Example\nhouse;12;Haus;My house.\n# ask about this one")
    assert found.words == [Word(term="house", meaning="Haus", unit="Animals", note="My house.")]
    assert set(remarks(found)) == {
        ("left_out_line", 1, "Class 9b"),
        ("left_out_line", 4, "# ask about this one"),
        ("left_out_column", 0, "Page"),
    }


def test_each_sheet_is_a_unit(read):
    sheets = {"Info": [["Have fun"]], "Home": [[], [None, "Deutsch", "English"], [None, "Haus", "house"]]}
    found = read(workbook(["Old"], **sheets, Numbers=[["twelve", 12.0]], Old=PAIRS, Empty=[]), "renamed.csv")
    assert pairs(found) == [("house", "Haus"), ("twelve", "12")] and units(found) == ["Home", "Numbers"]
    assert remarks(found) == [("sheet_without_pairs", "Info", None), ("hidden_sheet", "Old", None)]


@pytest.mark.parametrize("cell", [True, date(2026, 5, 1), "=A1", "#NAME?"])
def test_what_a_spreadsheet_has_made_of_a_word_is_refused(read, cell):
    with pytest.raises(Refusal) as refusal:
        read(workbook(Words=[*PAIRS, [cell, cell]]))
    assert (refusal.value.remark.key, refusal.value.remark.sheet, refusal.value.remark.line) == (
        "converted",
        "Words",
        4,
    )


def zipped(name, size):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, bytes(size))
    return data.getvalue()


REFUSED = {
    "empty": ("English;German\n", 0),
    "no_pairs": ("house\ndoor", 0),
    "one_side": (BARE + "\ndog;", 5),
    "no_header": ("go,went,gone\nsee,saw,seen", 1),
    "too_many_cells": (CLEAN + "small,klein, winzig", 5),
    "two_separators": ("a,b;c\nd,e;f", 0),
    "third_side": ("English;German;English;German\na;b;c;d", 1),
    "open_quote": (CLEAN + '"dog,Hund\ncat,Katze', 5),
    "garbled": (BARE.encode() + "to;für".encode("cp1252"), 2),
    "odd_directive": ("#deck column:x\na\tb", 0),
    "too_long": (BARE + "a;" + "b" * 301, 4),
    "too_many_columns": ("a;" * 101, 1),
    "too_many_rows": ("a;b\n" * 60_001, 0),
    "too_large": (bytes(5_000_001), 0),
    "unpacks_too_large": (zipped("xl/workbook.xml", 20_000_001), 0),
    "damaged": (zipped("xl/workbook.xml", 1), 0),
    "other_spreadsheet": (b"\xd0\xcf\x11\xe0", 0),
    "not_a_list": ("%PDF-1.7, a;b", 0),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause_and_line(read, cause):
    content, line = REFUSED[cause]
    with pytest.raises(Refusal) as refusal:
        read(content)
    remark = refusal.value.remark
    assert (remark.key, remark.line) == (cause, line) and TEXTS[cause]["de"].format(**remark.values)


def test_any_pool_comes_back_from_its_export_and_holds_no_formula(read):
    chance = random.Random(6)
    pieces = [*"=+-@'\",;|#:ß я", "word", "German", "Unit 1", "<b>", "&amp;", "[sound:a]", "sep=", "# ", "---", " - "]

    def text():
        return "".join(chance.choices(pieces, k=chance.randint(1, 3))).strip() or "x"

    for _ in range(150):
        words = [Word(term=text(), meaning=text(), unit=text(), note=chance.choice(["", text()])) for _ in range(4)]
        exported = as_csv(words)
        assert read(exported).words == words
        for separator in ",;":
            cells = [cell for row in csv.reader(io.StringIO(exported), delimiter=separator) for cell in row]
            assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


@pytest.mark.slow
def test_a_damaged_file_gives_whole_words_or_a_refusal(read):
    chance, outcomes = random.Random(6), set()
    anki = "#separator:tab\n#html:true\n#deck column:1\nA::B\t<b>big</b>\tgroß\n"
    samples = [CLEAN.encode(), BARE.encode("utf-16"), anki.encode(), b"Unit 1\na - b\nc - d", workbook(A=PAIRS)]
    for _ in range(1500):
        data = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.randint(0, 3)] = chance.choices(
                b'\t\n\r",;#<&![ -0\0\xff\xc3', k=chance.randint(0, 3)
            )
        try:
            words = read(bytes(data)).words
            assert words and all(word.term and word.meaning and word.unit for word in words)
            outcomes.add("read")
        except Refusal as refusal:
            assert TEXTS[refusal.remark.key]["en"].format(**refusal.remark.values)
            outcomes.add(refusal.remark.key)
    assert {"read", "one_side", "damaged", "open_quote"} <= outcomes


ANKI = "#separator:tab\n#html:true\n"
TYPED_NOTES = ANKI + "#notetype column:1\n#tags column:4\n"
ANIMALS = [("dog", "Hund"), ("cat", "Katze")]


@pytest.mark.parametrize(
    "content",
    [
        ANKI + "1\tdog\tHund\n2\tcat\tKatze\n",
        ANKI + "0417\tdog\tHund\n0033\tcat\tKatze\n",
        ANKI + "en-017\t[sound:dog.mp3]\tdog\tnoun\tHund\nen-003\t\tcat\tnoun\tKatze\n",
        ANKI + "dog\t/dɒɡ/\tHund\ncat\t/kæt/\tKatze\n",
        "dog;dɒɡ;Hund\ncat;kæt;Katze\n",
        "A1,dog,Hund,S. 12\nA2,cat,Katze,S. 14\n",
        "dog [dɒɡ] - Hund\ncat - Katze\n",
        "langFrom;langTo;origin;translated;box\nde_de;en_en;Hund;dog;1\nde_de;en_en;Katze;cat;1\n",
        "dog,Hund,en-GB,de-DE\nKatze,cat,de-DE,en-GB\n",
        "7,en,de,dog,Hund\n9,de,en,Katze,cat\n",
        "Topic,Word,Translation,From,To\nPets,dog,Hund,en,de\nPets,cat,Katze,en,de\n",
        "My export\nfrom;to;origin;translated\nde_de;en_en;Hund;dog\nde_de;en_en;Katze;cat\n",
        "de-DE,en-US\nHund,dog\nKatze,cat\n",
    ],
)
def test_a_number_a_pronunciation_or_a_code_is_not_the_word(read, content):
    assert pairs(read(content)) == ANIMALS


def test_one_odd_cell_does_not_make_words_of_the_numbers(read):
    assert pairs(read(ANKI + "n/a\tdog\tHund\n2\tcat\tKatze\n3\tcow\tKuh"))[:2] == ANIMALS


def test_a_pronunciation_is_kept_as_the_note_and_numbers_can_be_learnt(read):
    assert read("dog [dɒɡ] - Hund").words[0].note == read(ANKI + "dog\t[dɒɡ]\tHund").words[0].note == "[dɒɡ]"
    assert pairs(read(ANKI + "1\tone\n2\ttwo")) == [("1", "one"), ("2", "two")]


@pytest.mark.parametrize("extra", ["", "Ich ging heim."])
def test_notes_that_are_no_word_pairs_are_left_out_and_named(read, extra):
    cloze = f"Cloze\tI {{{{c1::went::go}}}} home.\t{extra}\t\n"
    found = read(f"{TYPED_NOTES}Basic\tdog\tHund\t\n{cloze}Basic\tcat\tKatze\t\nBasic\t<img src=a.jpg>\tKuh\t\n")
    assert pairs(found) == ANIMALS
    assert remarks(found) == [("left_out_cloze", 6, "I went home."), ("left_out_note", 8, "Kuh")]
    with pytest.raises(Refusal, match="only_cloze"):
        read(TYPED_NOTES + cloze)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_quizlet_meaning_may_have_two_lines(read, gap):
    found = read(gap.join(["house\tHaus", "to get\tbekommen\nwerden", "dog\tHund\nKöter"]))
    assert pairs(found) == [("house", "Haus"), ("to get", "bekommen; werden"), ("dog", "Hund; Köter")]
    assert [text for _, _, text in remarks(found)] == ["werden", "Köter"]


def test_headings_become_units_and_those_that_are_guessed_are_named(read):
    found = read("Part A\nat home – daheim\nstreet – die Straße\nPart B\ndog – der Hund\n")
    assert units(found) == ["Part A", "Part A", "Part B"] and not found.remarks
    assert units(read("Unit 1\nPart A\na - b\nUnit 2\nPart A\nc - d")) == ["Unit 1 – Part A", "Unit 2 – Part A"]
    found = read(text := "In town;\nstreet;Straße\nAt school:;\npen;Stift")
    assert units(found) == ["In town", "At school"] and len(found.remarks) == 2
    assert units(read(text, unit="Mine")) == ["Mine", "Mine"]


def test_german_in_the_first_column_is_the_meaning_and_he_is_told(read):
    found = read(text := "der Hund;dog\ndie Katze;cat\ndie Tür;door\n")
    assert pairs(found)[0] == ("dog", "der Hund") and remarks(found) == [("german_first", 0, None)]
    assert pairs(read(text, language="en"))[0] == ("der Hund", "dog")
