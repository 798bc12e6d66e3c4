"""The systems as a book gives them. Each yields its units, and is sent whether they won."""


def flat():
    while True:
        yield 1


def martingale():
    units = 1
    while True:
        units = 1 if (yield units) else 2 * units


def on_wins(*steps):
    def system():
        while True:
            for units in steps:
                if not (yield units):
                    break

    return system


def fibonacci():
    numbers, step = [1, 1], 0
    while True:
        numbers.append(numbers[-1] + numbers[-2])
        step = max(0, step - 2) if (yield numbers[step]) else step + 1


def dalembert():
    units = 1
    while True:
        units = max(1, units - 1) if (yield units) else units + 1


def labouchere():
    line = []
    while True:
        line = line or [1, 2, 3, 4]
        units = line[0] + line[-1] if len(line) > 1 else line[0]
        line = line[1:-1] if (yield units) else [*line, units]


def oscar():
    while True:
        units, profit = 1, 0
        while profit < 1:
            if (yield units):
                profit += units
                units = min(units + 1, 1 - profit)
            else:
                profit -= units


TEXTBOOK = {
    "flat": flat,
    "martingale": martingale,
    "paroli": on_wins(1, 2, 4),
    "fibonacci": fibonacci,
    "dalembert": dalembert,
    "labouchere": labouchere,
    "1-3-2-6": on_wins(1, 3, 2, 6),
    "oscar": oscar,
}
