"""Trees with random notes, and a form in which to compare them."""

from chasebox.core.formats.steps import GLYPHS
from chasebox.core.tree import Tree

COMMENTS = ("Good (for Bo)", "Good", '[Game "x"] roll3', "Thanks", "प्रिया <b> 1) `", "--")


def shape(tree):
    return [
        (level, [(node.depth, node.step, node.marks, node.comments) for node in line])
        for level, line in tree.lines()
    ]


def grown(match, rng, comments=COMMENTS, note_count=12):
    tree = Tree(match)
    for _ in range(note_count):
        node = rng.choice([*tree.nodes, tree.root, tree.main_line[-1]])
        for _ in range(rng.randrange(4)):
            node = tree.add(node, rng.choice(tree.match_at(node).legal_steps()))
        node.comment = rng.choice(comments)
        node.mark = rng.choice(GLYPHS) if node.depth else ""
        tree.promote(node)
    return tree
