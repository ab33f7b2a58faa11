"""The same game for those who would rather not be eaten: rivals are carried, not swallowed.

Each key is a message of the game, and for a plural its singular. See `core.words.reworded`.
"""

from chasebox.core.words import Wording, instead, plural_instead

WORDING: Wording = {
    "Swallow a rival, then race home before they wriggle out.": instead(
        "Pick up a rival, then race home before they hop off."
    ),
    "Swallow a rival, then get home before they wriggle out.": instead(
        "Pick up a rival, then race home before they hop off."
    ),
    "Chance to be swallowed before\nyour next turn, if every rival\nhunts you and nobody "
    "else": instead(
        "Chance to be picked up before\nyour next turn, if every rival\nchases you and nobody else"
    ),
    "Land on a rival to swallow them.": instead("Land on a rival to pick them up."),
    "Each meal takes 1 off your roll.": instead("Each rider takes 1 off your roll."),
    "Swallowed?": instead("Picked up?"),
    "Daydreams, and sometimes misses a meal.": instead("Daydreams, and sometimes misses a rider."),
    "Gulp": instead("Lift"),
    "Chomp": instead("Hop"),
    "Slurp": instead("Whoosh"),
    "Gobble": instead("Hug"),
    "Glug": instead("Bubble"),
    "Creatures and their gulps are for fun: they all play alike.": instead(
        "Creatures and their lifts are for fun: they all play alike."
    ),
    "Inside {name}": instead("Riding with {name}"),
    "inside {holder}": instead("riding with {holder}"),
    "Gulped": instead("Carried off"),
    "Swallow": instead("Carry"),
    "Nobody can swallow you there before your next turn.": instead(
        "Nobody can pick you up there before your next turn."
    ),
    "The chance of being swallowed there is up to {risk}.": instead(
        "The chance of being picked up there is up to {risk}."
    ),
    "This roll or a higher one gets you out of a belly.": instead(
        "This roll or a higher one sets a rider free."
    ),
    "With no meal, you may add up to this much to a roll, on top of your laps.": instead(
        "With no rider, you may add up to this much to a roll, on top of your laps."
    ),
    "Swallow a rival": instead("Pick up a rival"),
    "To win, swallow a rival and carry them home. You are Whale, and your 5 ends on "
    "Puffer's space. Tap Puffer!": instead(
        "To win, pick up a rival and carry them home. You are Whale, and your 5 ends on "
        "Puffer's space. Tap Puffer!"
    ),
    "Chomp! Puffer now travels in your belly, and only a 6 gets Puffer out.": instead(
        "Hop on! Puffer now rides with you, and only a 6 sets Puffer free."
    ),
    "Each meal takes 1 off your rolls, and home is a long way off. You never have to "
    "swallow: tap Just land.": instead(
        "Each rider takes 1 off your rolls, and home is a long way off. You never have to "
        "carry anyone: tap Just land."
    ),
    "Oh no, Crab has swallowed you! Only a 6 gets you out. Tap the die.": instead(
        "Crab has picked you up! Only a 6 sets you free. Tap the die."
    ),
    "A belly in a belly": instead("A rider with a rider"),
    "Puffer has swallowed Crab and is dashing for home. Stop that: swallow Puffer, Crab "
    "and all.": instead(
        "Puffer is carrying Crab and is dashing for home. Stop that: pick up Puffer, Crab and all."
    ),
    "Two meals take 2 off your rolls, but you always move at least 1.": instead(
        "Two riders take 2 off your rolls, but you always move at least 1."
    ),
    "Dine, then dash": instead("Carry, then dash"),
    "You win by reaching or passing home with a meal already inside. Two rivals are in "
    "reach: swallow the one that leaves you just short of home.": instead(
        "You win by reaching or passing home with a rider already on board. Two rivals are in"
        " reach: pick up the one that leaves you just short of home."
    ),
    "With no meal, you may add up to {bonus} to your roll, and 1 more for each lap.": instead(
        "With no rider, you may add up to {bonus} to your roll, and 1 more for each lap."
    ),
    "With no meal, you may add up to 1 to your roll for each lap.": instead(
        "With no rider, you may add up to 1 to your roll for each lap."
    ),
    "End your move on a rival's space and you may swallow them, with everyone they hold. If "
    "several are there, choose one. You may also just land. Passing over does nothing.": instead(
        "End your move on a rival's space and you may pick them up, with everyone they carry."
        " If several are there, choose one. You may also just land. Passing over does "
        "nothing."
    ),
    "A 4 ends on Puffer. Tap Puffer to swallow, or tap Just land.": instead(
        "A 4 ends on Puffer. Tap Puffer to carry them, or tap Just land."
    ),
    "Meals slow you down": instead("Riders slow you down"),
    "Everyone inside you, however deep, is a meal. Each meal takes 1 off your roll, but "
    "you always move at least 1. With a meal you get no bonus.": instead(
        "Everyone you carry is a rider, and so is everyone they carry. Each rider takes 1 off"
        " your roll, but you always move at least 1. With a rider you get no bonus."
    ),
    "Crab is inside Puffer, who is inside Whale. So Whale has two meals.": instead(
        "Whale carries Puffer, who carries Crab. So Whale has two riders."
    ),
    "Wriggle out": instead("Hop off"),
    "A 6 gets you out of the one who holds you.": instead(
        "A 6 frees you from the one who carries you."
    ),
    "A {face} or more gets you out of the one who holds you.": instead(
        "A {face} or more frees you from the one who carries you."
    ),
    "While you are inside someone, you travel with them and still roll on your turn.": instead(
        "While someone carries you, you travel with them and still roll on your turn."
    ),
    "You keep your own meals, and your turn ends. If your holder is inside a third "
    "player, you are now inside the third player.": instead(
        "You keep your own riders, and your turn ends. If your carrier rides with a third "
        "player, you now ride with the third player."
    ),
    "Reach or pass your home on foot with a meal and you finish. The first to finish "
    "wins. A meal that you swallow at the end of that same move does not count.": instead(
        "Reach or pass your home on foot with a rider and you finish. The first to finish "
        "wins. A rider that you pick up at the end of that same move does not count."
    ),
    "With one meal, a 5 moves 4. That passes Whale's home and wins.": instead(
        "With one rider, a 5 moves 4. That passes Whale's home and wins."
    ),
    "A finisher leaves the board with all its meals. The others may play on for the next "
    "places, until fewer than two are left.": instead(
        "A finisher leaves the board with all its riders. The others may play on for the next"
        " places, until fewer than two are left."
    ),
    "With the danger overlay on, each space that you can reach shows the exact chance of "
    "being swallowed there before your next turn. It assumes the worst: every rival "
    "swallows you whenever it can, and swallows nobody else.": instead(
        "With the danger overlay on, each space that you can reach shows the exact chance of "
        "being picked up there before your next turn. It assumes the worst: every rival picks"
        " you up whenever it can, and nobody else."
    ),
    "Type 6 to move six spaces, or 6x3 to move six and swallow the player in seat 3.": instead(
        "Type 6 to move six spaces, or 6x3 to move six and pick up the player in seat 3."
    ),
    "The classic game follows the published rules. The sea creatures and the house rules "
    "are ours, and so are a few rulings: meals count at any depth, getting out ends your "
    "turn, and nobody can be picked out of a belly.": instead(
        "The classic game follows the published rules. The sea creatures and the house rules "
        "are ours, and so are a few rulings: a rider's riders count too, hopping off ends "
        "your turn, and nobody can take another's rider."
    ),
    "Choose a rival to swallow on space {space}": instead(
        "Choose a rival to pick up on space {space}"
    ),
    "This shows who is inside whom. Nobody can be picked out.": instead(
        "This shows who carries whom. Nobody can take another's rider."
    ),
    "There is nobody within reach to swallow.": instead("There is nobody within reach to pick up."),
    "{name} is inside {holder}. Tap the die to try to get out.": instead(
        "{name} rides with {holder}. Tap the die to try to hop off."
    ),
    "Pop! {name} is out of {holder}": instead("{name} hops off!"),
    "{name} rolls a {roll} and stays inside {holder}.": instead(
        "{name} rolls a {roll} and rides on with {holder}."
    ),
    "{name} rolls a {roll} and wriggles out of {holder}, but is still inside {outer}.": instead(
        "{name} rolls a {roll} and hops off, but still rides with {outer}."
    ),
    "{name} rolls a {roll} and wriggles out of {holder}!": instead(
        "{name} rolls a {roll} and hops off!"
    ),
    "Chomp! {name} swallows {meal}": instead("{name} picks up {meal}!"),
    "Slurp! {name} swallows {meal}": instead("{name} picks up {meal}!"),
    "Gobble! {name} swallows {meal}": instead("{name} picks up {meal}!"),
    "Swirl! {name} swallows {meal}": instead("{name} picks up {meal}!"),
    "Flip! {name} swallows {meal}": instead("{name} picks up {meal}!"),
    "Glug! {name} swallows {meal}": instead("{name} picks up {meal}!"),
    "{name} swallows {meal}!": instead("{name} picks up {meal}!"),
    "{name} chomps {meal} in one bite.": instead("{name} picks up {meal}!"),
    "{name} slurps {meal} up like a noodle.": instead("{name} picks up {meal}!"),
    "{name} gobbles {meal} up.": instead("{name} picks up {meal}!"),
    "{name} swirls {meal} down in a whirlpool.": instead("{name} picks up {meal}!"),
    "{name} flips {meal} like a pancake, and down it goes.": instead("{name} picks up {meal}!"),
    "{name} glugs {meal} down like lemonade.": instead("{name} picks up {meal}!"),
    "{name} is inside {holder}.": instead("{name} rides with {holder}."),
    "Roll to get out": instead("Roll to hop off"),
    "Only a 6 gets out.": instead("It takes a 6 to hop off."),
    "A {face} or more gets out.": instead("It takes a {face} or more to hop off."),
    "Roll a 6 to get out!": instead("Roll a 6 to hop off!"),
    "Roll a {face} or more to get out!": instead("Roll a {face} or more to hop off!"),
    "{name} rolled a {roll} and may swallow {meal}.": instead(
        "{name} rolled a {roll} and may pick up {meal}."
    ),
    "{name} rolled a {roll} and may swallow a rival.": instead(
        "{name} rolled a {roll} and may pick up a rival."
    ),
    "Tap a rival to swallow, or just land there.": instead(
        "Tap a rival to carry, or just land there."
    ),
    "Tap where to land, swallowing nobody.": instead("Tap where to land, carrying nobody."),
    "Tap a rival to swallow, or choose a space.": instead(
        "Tap a rival to carry, or choose a space."
    ),
    "Tap the rival to swallow.": instead("Tap the rival to carry."),
    "Tap {meal} to swallow, or just land there.": instead(
        "Tap {meal} to carry, or just land there."
    ),
    "Tap {meal} to swallow, or choose a space.": instead("Tap {meal} to carry, or choose a space."),
    "Write a move as move6, or as move6x3 to swallow seat 3.": instead(
        "Write a move as move6, or as move6x3 to pick up seat 3."
    ),
    "Seat {seat} cannot have finished without a meal.": instead(
        "Seat {seat} cannot have finished without a rider."
    ),
    "You cannot swallow yourself.": instead("You cannot carry yourself."),
    "Seat {seat} is inside someone, and cannot be picked out.": instead(
        "Seat {seat} is being carried already."
    ),
    "What a feast!": instead("What a ride!"),
    "Move {distance} and swallow {meal}.": instead("Move {distance} and pick up {meal}."),
    "Move {count} space to space {space} and swallow {meal}": plural_instead(
        "Move {count} space to space {space} and pick up {meal}",
        "Move {count} spaces to space {space} and pick up {meal}",
    ),
    "That makes {count} meal.": plural_instead(
        "That makes {count} rider.", "That makes {count} riders."
    ),
    "{count} meal": plural_instead("{count} rider", "{count} riders"),
    "{roll} \u2212 {count} meal = {distance}": plural_instead(
        "{roll} \u2212 {count} rider = {distance}", "{roll} \u2212 {count} riders = {distance}"
    ),
    "{roll} \u2212 {count} meal: still 1": plural_instead(
        "{roll} \u2212 {count} rider: still 1", "{roll} \u2212 {count} riders: still 1"
    ),
    "{name} rolled a {roll} and, with {count} meal inside, moves {distance}.": plural_instead(
        "{name} rolled a {roll} and, with {count} rider, moves {distance}.",
        "{name} rolled a {roll} and, with {count} riders, moves {distance}.",
    ),
    "{name} rolled a {roll} and, with {count} meal inside, moves {distance}: home!": plural_instead(
        "{name} rolled a {roll} and, with {count} rider, moves {distance}: home!",
        "{name} rolled a {roll} and, with {count} riders, moves {distance}: home!",
    ),
    "With a meal inside, a {roll} moves exactly {least}, not {distance}.": plural_instead(
        "With a rider, a {roll} moves exactly {least}, not {distance}.",
        "With {count} riders, a {roll} moves exactly {least}, not {distance}.",
    ),
}
