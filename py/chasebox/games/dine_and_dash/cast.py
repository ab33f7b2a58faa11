"""Who plays: each seat's creature and signature gulp, which its tags choose."""

from collections.abc import Sequence
from typing import NamedTuple

from chasebox.core.game import Seat, Tags


class Gulp(NamedTuple):
    wording: str  # of the log: the eater, then the meal
    # The poses that each of the two goes through, as CSS transforms:
    eater: str
    meal: str


CREATURES = ("whale", "puffer", "crab", "turtle", "octopus", "starfish", "shark", "jellyfish")
GULPS = {
    "chomp": Gulp(
        "{} chomps {} in one bite.",
        "scale(1.3,1.8); scale(1.6,.7); scale(1.2,1.4); scale(1.3,.85)",
        "scale(1.2); scale(1.3,.3); scale(.9,1.1)",
    ),
    "slurp": Gulp(
        "{} slurps {} up like a noodle.",
        "scale(.7,1.5); scale(.6,1.7); scale(1.6,1.2)",
        "scale(.5,2) skewX(25deg); scale(.25,2.8) skewX(-25deg); scale(.4,1.6) skewX(20deg)",
    ),
    "gobble": Gulp(
        "{} gobbles {} up.",
        "rotate(-20deg) scale(1.3); rotate(20deg) scale(1.4); rotate(-20deg) scale(1.5); "
        "rotate(20deg) scale(1.4); rotate(-10deg) scale(1.2)",
        "translateX(-18px); translateX(18px); translateX(-18px); translateX(18px)",
    ),
    "swirl": Gulp(
        "{} swirls {} down in a whirlpool.",
        "rotate(120deg) scale(1.4); rotate(240deg) scale(1.5); rotate(360deg) scale(1.3)",
        "rotate(-170deg) scale(1.6); rotate(-440deg) scale(1.3); rotate(-720deg)",
    ),
    "flip": Gulp(
        "{} flips {} like a pancake, and down it goes.",
        "scale(1.3,.7); translateY(-24px) scale(1,1.4); scale(1.2,1.5); scale(1.5,.8)",
        "translateY(-110px) scale(1.5,-1.5); translateY(-220px) scale(2); "
        "translateY(-130px) scale(1.5,-1.5)",
    ),
    "glug": Gulp(
        "{} glugs {} down like lemonade.",
        "scale(1.3); scale(1.1); scale(1.55); scale(1.3); scale(1.8)",
        "translateY(-70px) scale(1.6); translateY(-80px) scale(1.3); translateY(-30px) scale(1.4)",
    ),
}


def creature_of(seat: Seat, tags: Tags) -> str:
    return _chosen("Creature", CREATURES, seat, tags)


def gulp_of(seat: Seat, tags: Tags) -> str:
    return _chosen("Gulp", tuple(GULPS), seat, tags)


def default_name(seat: Seat, tags: Tags) -> str:
    """The creature's, numbered where a record gives an earlier seat the same one."""
    creature = creature_of(seat, tags)
    taken = any(creature_of(earlier, tags) == creature for earlier in range(1, seat))
    return f"{creature.title()} {seat}" if taken else creature.title()


def _chosen(tag: str, options: Sequence[str], seat: Seat, tags: Tags) -> str:
    value = tags.get(f"{tag}{seat}", "").strip().lower()
    return value if value in options else options[seat - 1]
