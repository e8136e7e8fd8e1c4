from tests.clubs.members import club_of


def test_a_club_lists_its_members_and_tables(server):
    ann, bo = club_of(server, 2)
    code = ann.new_table(name="Ann")
    ann.new_party()
    assert [each["name"] for each in bo.page["members"]] == ["Ann", "Bo"]
    assert [each["code"] for each in bo.page["tables"]] == [code]
