"""Chromium, without what Safari 15.4 lacks, must still play: our scripts and Jupyter's alike."""

MISSING = """
    delete AbortSignal.any; delete AbortSignal.timeout;
    delete Object.groupBy; delete Map.groupBy;
    delete Promise.withResolvers; delete Promise.try;
    delete URL.canParse; delete URL.parse;
    delete Array.fromAsync; delete RegExp.escape;
    delete window.requestIdleCallback; delete window.cancelIdleCallback;
    delete window.CompressionStream; delete window.DecompressionStream;
    delete window.OffscreenCanvas;
    const remove = (kind, names) => names.split(" ").forEach((name) => delete kind.prototype[name]);
    remove(Array, "toSorted toReversed toSpliced with");
    remove(String, "toWellFormed isWellFormed");
    remove(Set, "union intersection difference symmetricDifference isSubsetOf isSupersetOf");
    remove(Iterator, "map filter take drop flatMap reduce toArray forEach some every find");
    remove(Element, "checkVisibility");
    remove(HTMLElement, "showPopover hidePopover");
    remove(Document, "adoptedStyleSheets startViewTransition");
"""


def test_a_roll_with_an_old_iphones_functions(serve, new_tab):
    tab = new_tab(serve("--demo"), 390)
    tab.page.add_init_script(MISSING)
    tab.open("damage").fill("Real dice", True)
    assert tab.page.evaluate("typeof Object.groupBy") == "undefined"
    assert tab.tap("Roll the attack", dice="10").result.startswith("132 damage")
