"""Finds elements whose look depends on which style sheets are loaded, or in what order."""

from pathlib import Path

_SOURCE = Path(__file__).parents[3] / "web/src"
# As web/tools/cascade.ts builds them. If the two disagree, the comparison below fails.
_SHEETS = [
    "@layer ui, board, features, app;"
    f"@layer {file.relative_to(_SOURCE).parts[0]} {{ {file.read_text(encoding='utf-8')} }}"
    for file in sorted(_SOURCE.rglob("*.css"))
]
_COMPARE = """texts => {
    const sheets = texts.map(text => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text);
        return sheet;
    });
    const setBy = rule => [...rule.style ?? [], ...[...rule.cssRules ?? []].flatMap(setBy)];
    // The minifier respells variables and a background's position, which changes no look.
    const properties = [...new Set(sheets.flatMap(setBy))]
        .filter(name => !/^(--|background-position)/.test(name));
    const boxes = [...document.querySelectorAll('body, body :not(svg.card *)')]
        .flatMap(element => [[element], [element, '::before'], [element, '::after']]);
    const look = () => boxes.map(([element, pseudo]) => {
        const style = getComputedStyle(element, pseudo);
        if (pseudo && style.content === 'none') return [];
        return properties.map(name => style.getPropertyValue(name));
    });

    const served = look();
    for (const sheet of document.styleSheets) sheet.disabled = true;
    const found = [sheets, sheets.toReversed()].flatMap(order => {
        document.adoptedStyleSheets = order;
        return look().flatMap((values, at) => properties
            .filter((_, which) => values[which] !== served[at][which])
            .map(name => `${name} of ${boxes[at][0].cloneNode().outerHTML}`));
    });
    document.adoptedStyleSheets = [];
    for (const sheet of document.styleSheets) sheet.disabled = false;
    return found.slice(0, 10);
}"""


def order_dependent_styles(page):
    """Compares the page as served with the same page under all sheets, forwards and backwards."""
    return page.evaluate(_COMPARE, _SHEETS)
