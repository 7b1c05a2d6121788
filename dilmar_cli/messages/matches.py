"""Kazakh and Russian for the messages about matches."""

MESSAGES = {
    "The folder holds a match with other settings ({settings}). Choose another --out.": (
        "Бұл қалтада баптаулары басқа матч бар ({settings}). Басқа --out таңдаңыз.",
        "В папке лежит матч с другими настройками ({settings}). Выберите другой --out.",
    ),
    "The folder holds other files of the names that a match writes. Choose another --out.": (
        "Бұл қалтада матч жазатын файлдармен аттас басқа файлдар бар. Басқа --out таңдаңыз.",
        "В папке есть посторонние файлы с теми же именами, что пишет матч. Выберите другой --out.",
    ),
    "A match needs at least two bots.": ("Матчқа кемінде екі бот керек.", "Для матча нужно не меньше двух ботов."),
    "A match may have at most {limit} games.": (
        "Матчтағы ойын саны {limit} шегінен аспауы керек.",
        "В матче может быть не больше {limit} партий.",
    ),
    "A worker process died. Run the match again.": (
        "Жұмыс процесі тоқтап қалды. Матчты қайта іске қосыңыз.",
        "Рабочий процесс аварийно завершился. Запустите матч снова.",
    ),
    "Bot": ("Бот", "Бот"),
    "Wins": ("Жеңіс", "Победы"),
    "Draws": ("Тең", "Ничьи"),
    "Losses": ("Жеңіліс", "Поражения"),
    "Score": ("Нәтиже", "Результат"),
    "Written: {files}": ("Жазылды: {files}", "Записано: {files}"),
    "Games: {games}. Seed: {seed}.": (
        "Ойын саны: {games}. Жеребе саны (--seed): {seed}.",
        "Партий: {games}. Зерно (--seed): {seed}.",
    ),
}
