"""The five rule sets, as pure functions of their inputs, the house rules and a table."""

GAMES = {
    "d6": "Star Wars D6",
    "galaxy": "Galaxy RPG",
    "minis": "Star Wars Miniatures",
    "ladders": "Ladders",
    "astronomicon": "Astronomicon",
}
