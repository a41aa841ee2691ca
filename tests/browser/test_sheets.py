"""A GM brings a party in, updates a sheet from a newer post, and sends it back to the forum."""

from tests.games.d6.sheets.samples import FOLDER

from .audit import audit


def test_an_evening_of_pasting_and_posting(saved, new_tab):
    server = saved()
    tab = new_tab(server, 390).open("upgrade_calculator").tap("Paste a sheet")
    tab.upload("Or choose a file", (FOLDER / "party-relative.txt").read_bytes()).shows(
        "Credits: 2,250"
    )
    assert not audit(tab.page)
    tab.tap("Save 2 characters")
    assert "Imported Veeto Nall, R7-K2" in tab.result

    tab.tab("Import").fill("Sheets", (FOLDER / "forum-post.txt").read_text("utf-8")).shows(
        "Changes to the saved sheet"
    )
    assert not audit(tab.page)
    tab.tap("Save 1 character").tab("Export").fill("Written as", "BBCode").tap("Copy")
    assert "[b]Control:[/b] 2D+1" in tab.page.evaluate("navigator.clipboard.readText()")
    assert not audit(tab.page)

    tab.tap("Undo")
    server.restart()
    tab.open("upgrade_calculator", tab="Export").fill("Character", "R7-K2").fill(
        "Written as", "CSV"
    )
    with tab.page.expect_download() as saved:
        tab.tap("Download")
    text = saved.value.path().read_text(encoding="utf-8-sig")
    assert "R7-K2,Vault Doors,specialization,Security,8D" in text
    assert "Control" not in text
