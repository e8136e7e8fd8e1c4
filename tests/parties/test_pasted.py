"""Lists of names as people paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parties.pasted import read_names
from people.names import read_name
from web.refusals import Refusal

THREE = ["Ann Lee", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("\ufeffAnn  Lee\r\n\r\n  Bo \r\n\t\r\nCy\r\n", THREE),
        ("1. Ann Lee\n2) Bo\n#3 Cy", THREE),
        ("• Ann Lee\n- Bo\n[x] Cy", THREE),
        ("Friday night\n1. Ann Lee\n2. Bo\n3. Cy", THREE),
        ("Players:\nAnn Lee\nBo\nCy", THREE),
        ("Name\tEmail\tPaid\nAnn Lee\tann@example.org\tyes\nBo\t\t$5\nCy", THREE),
        ("1\tAnn\tLee\t555-0100\n2\tBo\n3\tCy\tyes", THREE),
        ("Last name,First name\nLee,Ann\n,Bo\n,Cy\n,,", THREE),
        ('Table;Name\n1;"Ann Lee"\n1;Bo\n2;Cy', THREE),
        ("Ann Lee, Bo, Cy", THREE),
        ("Ann Lee\tBo\tCy", THREE),
        ("Ann Lee\nBo\nann  LEE\nCy", THREE),
        ("Lee, Ann\nO'Neil, Bo", ["Lee, Ann", "O'Neil, Bo"]),
        ('"Big" Al\n"Doc\nBo', ['"Big" Al', '"Doc', "Bo"]),
        ("１．山田 太郎\n٢. ليلى\n3. Zoe\u0308\n4. 🐙", ["山田 太郎", "ليلى", "Zoë", "🐙"]),
        ("Ann\nNo\nLiszt\nChristopher Guest", ["Ann", "No", "Liszt", "Christopher Guest"]),
        ("Player 1\tPlayer 2\nAnn Lee\tBo\nCy", THREE),
        ("Player\tPartner\nAnn Lee\tBo\nCy\t", THREE),
        ("Name\tGuest\nAnn Lee\tBo\nCy\tno", THREE),
        ("First\tLast\tPartner first name\tPartner last name\nAnn\tLee\tBo\tRay", ["Ann Lee", "Bo Ray"]),
        ("Timestamp\tEmail\tWhat is your name?\tBringing\n1/2/2026\ta@example.org\tAnn Lee\tchips", ["Ann Lee"]),
        ("Full name\tTeam name\nAnn Lee\tAces", ["Ann Lee"]),
        ("Nom;Prénom\nLee;Ann", ["Ann Lee"]),
        ("Nombre\nAnn Lee\nBo\nCy", THREE),
        ("姓名\n李梅\n王伟", ["李梅", "王伟"]),
        ("Ann Lee, Bo, Cy\nDi, Ed, Flo\nGus, Hal", [*THREE, "Di", "Ed", "Flo", "Gus", "Hal"]),
        ("Ann Lee, Bo, and Cy", THREE),
        ("Ann Lee & Bo\nCy", THREE),
        ("Ann Lee, ann@example.org\nBo 555-0100\nCy - paid", THREE),
        ("Ann Lee (paid)\nBo - (555) 555-0100, yes\nCy: $5", THREE),
        ("Ann Lee <ann@example.org>; Bo <bo@example.org>", THREE[:2]),
        ("Ann Lee\tTable 1\nBo Ray\tCy Fox", ["Ann Lee", "Bo Ray", "Cy Fox"]),
        ("Lee, Al, Jr.\nMary-Ann\nAndy Sand\nBob (2)", ["Lee, Al, Jr.", "Mary-Ann", "Andy Sand", "Bob (2)"]),
        ("Player 1\nPlayer 2", ["Player 1", "Player 2"]),
        ("", []),
    ],
)
def test_the_names_are_found(text, names):
    assert [line.name for line in read_names(text, []) if line.verdict == "new"] == names


def test_each_line_that_is_left_out_says_why():
    lines = read_names(f"Names\nAnn\n\nBO\nann\n{'x' * 25}\n555-0100", ["Bo"])
    assert [(line.line, line.verdict) for line in lines] == (
        [(1, "heading"), (2, "new"), (4, "in_party"), (5, "repeat"), (6, "unusable"), (7, "unusable")]
    )
    assert "line 2" in lines[3].reason and "24" in lines[4].reason


def test_a_line_that_is_read_as_two_people_says_so():
    assert [line.reason for line in read_names("Tom & Sue\nBo", [])] == ["One of 2 names on line 1."] * 2 + [""]


@pytest.mark.parametrize("text", ["Ann\n" * 1001, "x" * 1001, "Ann, Bo, Cy\n" * 334])
def test_a_list_past_the_limit_is_refused(text):
    with pytest.raises(Refusal, match=r"1,000 (lines|names)"):
        read_names(text, [])


@given(st.text(st.one_of(st.sampled_from('\n\t\r\0,;"1.-: Name'), st.characters(codec="utf-8")), max_size=80))
def test_whatever_is_offered_can_be_added(text):
    for line in read_names(text, []):
        assert line.verdict != "new" or read_name(line.name) == line.name
