"""Playing a game: the controller, its saves, and the line-mode screen."""
