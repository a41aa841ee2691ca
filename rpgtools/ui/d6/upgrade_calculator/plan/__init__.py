"""The Plan tab: goals, forecasts and tonight's best attempts."""
