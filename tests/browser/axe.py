"""Runs axe-core, the accessibility checker, on a page."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
GRAVE = ("serious", "critical")
# Colours are measured as they stand, so a fade must be over first.
RUN = """async () => {
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    return (await axe.run({ resultTypes: ["violations"], preload: false })).violations;
}"""


def assert_accessible(page):
    """Fails on each serious or critical fault in the page as it stands."""
    if not page.evaluate("'axe' in window"):
        # Evaluated, since the page's content security policy would refuse a script tag.
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
    faults = [
        f"{rule['id']} at {node['target'][0]}: {' '.join(node['failureSummary'].split())}"
        for rule in page.evaluate(RUN)
        for node in rule["nodes"]
        if node["impact"] in GRAVE
    ]
    assert not faults, "\n".join([f"axe-core finds {len(faults)} faults:", *faults])
