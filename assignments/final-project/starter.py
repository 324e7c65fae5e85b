"""The name of your game, and one line on how it is played.

Name:
"""


def main() -> None:
    """Plays one game."""


if __name__ == "__main__":
    main()
