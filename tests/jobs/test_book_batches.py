from pathlib import Path

from tests.support.pdfs import page_texts


def write_fleet(file, name, design="nac/minerva"):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_text(f"kind: fleet\nname: {name}\nships: [{{design: {design}, name: {name} One}}]\n")


def test_each_fleet_gets_a_book_and_a_bad_one_stops_no_other(cli):
    write_fleet("club/bad.yaml", "Bad", "nac/no-such-ship")
    write_fleet("club/blue/fleet.yaml", "Blue")
    write_fleet("club/red/fleet.yaml", "Red")
    Path("club/broken.yaml").write_text("kind: [fleet")
    Path("club/design.yaml").write_text("class: Lone\nbased_on: nac/huron\n")
    result = cli("book --each club --sheets-only -o books")
    assert result.status == 1
    assert f"No book was made for {Path('club/broken.yaml')} and {Path('club/bad.yaml')}." in result.err
    assert sorted(path.name for path in Path("books").iterdir()) == ["blue-fleet.pdf", "red-fleet.pdf"]
    [page] = page_texts("books/red-fleet.pdf")
    assert "Red One" in page and "Blue" not in page


def test_a_batch_of_web_pages_can_be_made_again(cli):
    write_fleet("club/red.yaml", "Red")
    for _ in range(2):
        assert cli("book --each club --format html --sheets-only").status == 0
    assert "Red One" in Path("out/red.html").read_text(encoding="utf-8")


def test_a_web_page_is_named_for_its_source_and_is_whole_whatever_the_paper(cli):
    assert cli("book nac/minerva --format html --cards 3x5").status == 0
    assert "Quick reference" in Path("out/minerva.html").read_text(encoding="utf-8")


def test_a_batch_needs_fleets_and_a_folder(cli):
    assert "there is no fleet here" in cli("book --each nac").err
    assert cli("book --each showcase -o one.pdf").status == 2
    assert cli("book --each showcase --title One").status == 2
