"""Which rules version a game with or without house rules is written in."""

from chasebox.core import head_starts, registry
from chasebox.core.game import Tags
from chasebox.core.match import Match
from chasebox.core.tags import as_text, ignored_tags, respell


def plainest(tags: Tags) -> dict[str, str]:
    """The tags for a new game, in the oldest version that plays it, so that most copies open it.

    Every house rule among `tags` counts, whatever their Rules tag says, and those at their
    default are left out. Raises TagError.
    """
    wanted = {respell(name): value for name, value in as_text(tags).items()}
    latest = registry.find(wanted.get("Game", "")).rules()
    match = Match(wanted | {"Rules": str(latest.version)})
    if latest.plain_version is None:
        return dict(match.tags)
    plain = match.listing.rules(latest.plain_version)
    house_tags = {*latest.tag_names} - {*plain.tag_names, "Position"}
    kept = {name: value for name, value in match.tags.items() if name not in house_tags}
    house_rules = latest.house_rules(match.state)
    house_rules |= head_starts.as_tags(latest.head_starts(match.state))
    kept |= house_rules
    game = match.listing.rules_for(kept) if house_rules or "Position" in kept else plain
    return kept | {"Rules": str(game.version)}


def ignored(match: Match) -> list[str]:
    """The house-rule tags that `match` carries to no effect, because its rules are older."""
    return ignored_tags(match.tags, match.game, match.listing.rules())


def in_force(match: Match) -> dict[str, str]:
    """The tags without the ignored ones, which must not come alive in a rematch."""
    left_out = ignored(match)
    return {name: value for name, value in match.tags.items() if name not in left_out}
