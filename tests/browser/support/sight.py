"""What is cut off, covered or out of sight at the table, by the page's own geometry."""

FAULTS = """() => {
    const all = (selector, root = document.querySelector('.table')) =>
        [...root.querySelectorAll(selector)].filter(one => one.getClientRects().length);
    const box = one => one.getBoundingClientRect();
    const name = one => `${one.getAttribute('class')} "${one.textContent.slice(0, 20)}"`;
    const within = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1
        && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const faults = [];
    const demand = (holds, fault) => holds || faults.push(fault);
    const apart = parts => parts.forEach((one, at) => parts.slice(0, at).forEach(other =>
        demand(one.contains(other) || other.contains(one) || !meet(box(one), box(other)),
            `${name(one)} overlaps ${name(other)}`)));
    const onTop = (one, x, y) =>
        demand(one.contains(document.elementFromPoint(x, y)), `${name(one)} is covered`);

    const parts = all(`.bar > *, .seat, .melds, .out-of-sight > *, .opening, .notice, .log,
        .table-talk, .passing-line, .sheet, .pile, .guide > *, .hand, .actions > *`);
    apart(parts);
    for (const one of [...parts, ...all('.hand .card')])
        demand(within(box(one), new DOMRect(0, 0, innerWidth, innerHeight)),
            `${name(one)} leaves the screen`);
    for (const one of all('.bar h1, .seat, .notice, .opening, .actions > *, .guide, .notices'))
        demand(one.scrollWidth <= one.clientWidth + 1 && one.scrollHeight <= one.clientHeight + 1,
            `${name(one)} spills`);
    // Melds, phrases and lines scroll.
    for (const one of all('button:not(.meld, .phrases *, .lines *)')) {
        const {left, top, width, height} = box(one);
        onTop(one, left + width / 2, top + height / 2);
        demand(Math.min(width, height) >= 24, `${name(one)} is too small to tap`);
    }
    for (const one of all('.seat .name'))
        demand(box(one).width >= Math.min(one.scrollWidth - 1, 28), `${name(one)} is squeezed`);
    demand(box(all('.log')[0]).height >= 18, 'the log has no line');

    const [cloth] = all('.melds').map(box);
    const melds = all('.meld');
    apart(melds);
    const out = {
        above: melds.filter(one => box(one).top < cloth.top - 1),
        below: melds.filter(one => box(one).bottom > cloth.bottom + 1),
    };
    for (const [side, hidden] of Object.entries(out)) {
        const told = Number(all(`.out-of-sight .${side}`)[0]?.textContent ?? 0);
        demand(told === hidden.length, `${hidden.length} melds are ${side}, and it says ${told}`);
    }
    for (const meld of melds) {
        demand(box(meld).height <= cloth.height + 1, `${name(meld)} can never be whole`);
        if (out.above.includes(meld) || out.below.includes(meld)) continue;
        for (const card of all('.card', meld)) {
            const {left, top, width, height} = box(card);
            demand(within(box(card), cloth), `a card of ${name(meld)} is cut off`);
            onTop(card, left + width * 0.4, top + height / 2);
        }
    }
    return faults;
}"""
# Sizes that follow from a measurement come a frame after it.
TWO_FRAMES = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def faults_of(page, frames=30):
    """Those that the page has not mended after so many frames."""
    for _ in range(frames // 2):
        page.evaluate(TWO_FRAMES)
        if not (faults := page.evaluate(FAULTS)):
            break
    return faults
