"""The five rule sets, as pure functions of their inputs, the house rules and a table."""
