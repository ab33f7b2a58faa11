"""What the site says without Python: the splash screen, its failures and the link preview."""

from chasebox.core.words import phrase

#: Each fills the slot of its name in a template. static/early.js gets these in every language.
START_UP = {
    "language": phrase("English"),  # each catalogue puts its own language's name here
    "splash": phrase("Starting Chasebox"),
    "loading": phrase("Loading"),
    "fetching": phrase("Getting the games out…"),
    "starting": phrase("Setting up the table…"),
    "nearly": phrase("Nearly there…"),
    "not_started": phrase("Chasebox could not start"),
    "stopped": phrase("Chasebox has stopped"),
    "download": phrase("Part of it did not arrive. Check your connection, then try again."),
    "hang": phrase("It is taking too long. Check your connection, then try again."),
    "browser": phrase("This browser is too old. Try an up-to-date one."),
    "no_webassembly": phrase(
        "It needs WebAssembly, which is turned off or missing in this browser. On an iPad, iPhone"
        " or Mac, Lockdown Mode turns it off: in Safari, open the page menu in the address bar"
        " and turn Lockdown Mode off for this site."
    ),
    "error": phrase("Something went wrong while it was starting."),
    "fatal": phrase("Something went wrong, and it has to start again."),
    "safe": phrase("Your saved games are safe."),
    "retry": phrase("Retry"),
    "go_home": phrase("Go to the home screen"),
    "not_found": phrase("There is nothing at this address"),
}

#: These are read where no script runs, and so before a language is chosen.
FIXED = {
    "description": phrase(
        "Three chase board games for one tablet: Dine and Dash, DareBase and Decipher."
    ),
    "preview": phrase("The three games: Dine and Dash, DareBase and Decipher"),
    "screenshot": phrase("A game in play"),
    "no_javascript": phrase("Chasebox needs JavaScript. Turn it on, then load this page again."),
}
