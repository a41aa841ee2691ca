"""The home page, which is the campaign's front page. It needs no kernel."""
