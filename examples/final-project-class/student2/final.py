"""Sticks: take one, two or three. Whoever takes the last stick wins."""


def best_take(sticks: int) -> int:
    """Leaving a multiple of four always wins."""
    return sticks % 4 or 1


def main() -> None:
    sticks = 17
    while True:
        print("|" * sticks)
        sticks -= min(sticks, int(input("How many do you take (1-3)? ")))
        if sticks == 0:
            print("You win!")
            return
        take = best_take(sticks)
        sticks -= take
        print("I take", take)
        if sticks == 0:
            print("I win!")
            return


main()
