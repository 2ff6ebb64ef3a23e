"""The accessibility checker, and the script that lists its findings."""

from pathlib import Path

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
FINDINGS = """async () => (await axe.run({resultTypes: ['violations']})).violations
    .flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html.slice(0, 120)}`))"""
