"""Between a night's games: the scores and what comes next. After the last: the podium."""

from chasebox.core.registry import LISTINGS, Listing
from chasebox.core.words import listed, ordinal, phrase, sentences, series, tr, tr_plural
from chasebox.draw.markup import Child, Node, classes, h
from chasebox.table.features.night import plan, podium
from chasebox.table.features.night.evening import Evening
from chasebox.table.features.night.scores import Score, for_sitting_out, scores
from chasebox.table.players import seating
from chasebox.table.ui.actions import Action
from chasebox.table.ui.controls import button, cover_picture, link, page
from chasebox.table.ui.portraits import portrait
from chasebox.table.ui.screen import Screen
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Question, Sheet


class Scoreboard(Screen):
    title = phrase("Games night")

    def __init__(self, services: Services, evening: Evening) -> None:
        self._services, self._shell, self._evening = services, services.shell, evening
        self._wished_for: Listing | None = None  # in place of the programme's next game
        self._look()
        self._shell.say(self.spoken, aloud=False)

    def storage_changed(self) -> None:
        self._evening.catch_up()
        if self._evening.night != self._night:
            self._wished_for = None
        self._look()

    def _look(self) -> None:
        self._night = night = self._evening.night
        self._shell.present = self._people = self._evening.people
        self._names = seating.shown_names([person.name for person in self._people])
        self._scores = scores(night)
        self.keeps_awake = bool(night.phones) and night.is_under_way  # or the phones are cut off

    def follow_up(self) -> None:
        if not self._night.length:
            self._shell.go("night/new", replace=True)

    @property
    def spoken(self) -> str:
        each = [
            tr_plural(
                "{name} has {count} point",
                "{name} has {count} points",
                points,
                name=self._names[person],
            )
            for _, person, points, _ in self._scores
        ]
        standing = tr("The scores: {scores}.", scores=series(each)) if self._night.scored else ""
        if not self._night.is_under_way:
            return sentences(self._headline(), standing)
        return sentences(standing, self._coming())

    def render(self) -> Node:
        return self._between_games() if self._night.is_under_way else self._podium()

    # Between games

    def _between_games(self) -> Node:
        night, game, key = self._night, self._game, self._evening.open_key
        count = tr("Game {number} of {count}", number=len(night.scored) + 1, count=night.length)
        how = tr("You get 2 points for each rival you beat, and 1 for a tie.")
        coming = h("div", h("small", count), h("h2", game.title), h("p", self._who_plays()))
        buttons: Child = (
            button(tr("Another game"), Action("another-game", self._swap), "shuffle"),
            button(tr("Play"), Action("play", self._evening.play, game), style="primary large"),
        )
        if key:
            buttons = link(tr("Continue"), f"play/{key}", style="primary large", id="go-on")
        ending = self._shell.opening("end-night", self._ending)
        return page(
            self.title,
            h("ol", map(self._row, self._scores), class_="scores", aria_label=tr("Scoreboard")),
            h("p", how, class_="aside"),
            h("section", cover_picture(game), coming, id="next-game"),
            h("div", buttons, class_="night-buttons"),
            class_="night",
            tools=button(tr("End the night"), ending, "flag", "tool"),
        )

    def _row(self, score: Score) -> Node:
        has_begun = bool(self._night.scored)
        total = tr_plural("{count} point", "{count} points", score.points)
        gained = tr("{count} from the last game", count=score.gained)
        return h(
            "li",
            h("span", ordinal(score.place), class_="place") if has_begun else None,
            portrait(self._people[score.person]),
            h("b", self._names[score.person], dir="auto"),
            h("small", f"+{score.gained}", aria_hidden="true") if has_begun else None,
            h("strong", str(score.points), aria_hidden="true"),
            h("span", series([total, gained]) if has_begun else total, class_="visually-hidden"),
            class_=classes(has_begun and score.place == 1 and "leader"),
        )

    @property
    def _game(self) -> Listing:
        return self._wished_for or plan.next_game(self._night)

    def _who_plays(self) -> str:
        players = plan.line_up(self._night, self._game)
        names = [self._names[each] for each in players]
        if len(players) == len(self._names):
            return tr("Everyone plays.")
        watching = tr_plural(
            "Whoever watches gets the average, {count} point.",
            "Whoever watches gets the average, {count} points.",
            for_sitting_out(len(players)),
        )
        return sentences(tr("{names} play.", names=listed(names)), watching)

    def _swap(self) -> None:
        self._wished_for = plan.after(self._game)
        self._shell.say(self._coming())

    def _coming(self) -> str:
        return sentences(tr("Next: {game}.", game=self._game.title), self._who_plays())

    def _ending(self) -> Sheet:
        text = (
            tr("The games that are finished decide the podium.")
            if self._night.scored
            else tr("No game is finished, so there will be no podium.")
        )
        yes = Action("end-night:yes", self._end)
        return Question(tr("End the night?"), text, tr("End the night"), yes)

    def _end(self) -> None:
        self._evening.end()
        self._shell.reopen()

    # The podium

    def _headline(self) -> str:
        winners = [self._names[score.person] for score in self._scores if score.place == 1]
        return tr_plural(
            "{names} wins the night!",
            "{names} share the night!",
            len(winners),
            names=listed(winners),
        )

    def _podium(self) -> Node:
        games = [LISTINGS[game].title for game in dict.fromkeys(r.game for r in self._night.scored)]
        picture = podium.picture(self._scores, self._people, self._headline(), games)
        outbox = self._services.outbox
        share = Action(
            "share-picture", outbox.send_picture, ["Chasebox", tr("Games night")], picture
        )
        label = tr("Share the picture") if outbox.can_share else tr("Save the picture")
        return page(
            self.title,
            h("img", src=picture, alt=self.spoken, id="podium"),
            h(
                "div",
                link(tr("New night"), "night/new"),
                button(label, share, "share" if outbox.can_share else "file", "primary large"),
                class_="night-buttons",
            ),
            class_="night",
        )
