"""Kazakh and Russian for the messages about files and logs."""

MESSAGES = {
    "Cannot write it: it is not an ordinary file.": (
        "Жазу мүмкін емес: бұл кәдімгі файл емес.",
        "Не удаётся записать: это не обычный файл.",
    ),
    "The encoding is not clear. Name it with --encoding, such as kz1048 or ptcp154, or save as UTF-8.": (
        "Кодтауы анықталмады. Оны --encoding арқылы көрсетіңіз (мысалы, kz1048 не ptcp154) немесе UTF-8 етіп сақтаңыз.",
        "Кодировка неясна. Укажите её в --encoding (например, kz1048 или ptcp154) или сохраните файл в UTF-8.",
    ),
    "an SQLite database, such as a built lexicon": (
        "SQLite дерекқоры (мысалы, құрастырылған сөздік)",
        "база SQLite (например, собранный словарь)",
    ),
    "an office document or a zip archive (save a table as CSV UTF-8)": (
        "кеңсе құжаты не zip мұрағаты (кестені CSV UTF-8 етіп сақтаңыз)",
        "офисный документ или архив zip (сохраните таблицу как CSV UTF-8)",
    ),
    "a picture": ("сурет", "изображение"),
    "a PDF document": ("PDF құжаты", "документ PDF"),
    "a gzip archive": ("gzip мұрағаты", "архив gzip"),
    "The file was saved as cp1251, which turned ә ғ қ ң ө ұ ү һ into “?”. Save the original again as UTF-8.": (
        "Файл cp1251 кодтауында сақталған, сондықтан ә ғ қ ң ө ұ ү һ «?» болып кеткен. Түпнұсқаны UTF-8 етіп сақтаңыз.",
        "Файл сохранён в cp1251, и буквы ә ғ қ ң ө ұ ү һ стали знаком «?». Сохраните исходный файл в UTF-8.",
    ),
    "This is not a text file but {kind}.": ("Бұл мәтіндік файл емес, {kind}.", "Это не текстовый файл, а {kind}."),
    "a binary file": ("екілік файл", "двоичный файл"),
    "there is no such file or folder": ("мұндай файл не қалта жоқ", "нет такого файла или папки"),
    "permission is denied": ("рұқсат жоқ", "нет прав доступа"),
    "it is a folder": ("бұл — қалта", "это папка"),
    "a part of the path is a file, not a folder": (
        "жолдың бір бөлігі қалта емес, файл",
        "часть пути — файл, а не папка",
    ),
    "the disk is full": ("дискіде орын жоқ", "на диске нет места"),
    "the disk is read-only": ("диск тек оқуға арналған", "диск доступен только для чтения"),
    "A newer Dilmar wrote this, in format {version}. Upgrade Dilmar to open it.": (
        "Мұны Ділмардың жаңарақ нұсқасы жазған (пішімі: {version}). Ашу үшін Ділмарды жаңартыңыз.",
        "Это записано более новой версией Dilmar, в формате {version}. Чтобы открыть, обновите Dilmar.",
    ),
    "Cannot read it: {cause}.": ("Оқу мүмкін емес: {cause}.", "Не удаётся прочитать: {cause}."),
    "Cannot write it: {cause}.": ("Жазу мүмкін емес: {cause}.", "Не удаётся записать: {cause}."),
    "The file is empty.": ("Файл бос.", "Файл пуст."),
    "A game set up from a board has no history to write as a log.": (
        "Дайын тақтадан басталған ойынның жазбаға түсіретін тарихы жоқ.",
        "У партии, начатой с готовой доски, нет истории для записи.",
    ),
    "A log may have at most {limit} games.": (
        "Жазбадағы ойын саны {limit} шегінен аспауы керек.",
        "В записи может быть не больше {limit} партий.",
    ),
    "A game may have at most {limit} lines.": (
        "Бір ойындағы жол саны {limit} шегінен аспауы керек.",
        "В одной партии может быть не больше {limit} строк.",
    ),
    "“{name}” cannot be the name of a header.": (
        "«{name}» тақырып атауы бола алмайды.",
        "«{name}» не может быть именем заголовка.",
    ),
    "The move scores {points}, not {written}.": (
        "Бұл жүріс {written} емес, {points} ұпай береді.",
        "Очков за этот ход: {points}, а не {written}.",
    ),
    "The game has no move {ply}; it has {count} in all.": (
        "Ойында {ply}-жүріс жоқ; жүріс саны: {count}.",
        "В партии нет хода {ply}; всего ходов: {count}.",
    ),
    "The format is “{format}”, but a log's is “dilmar 1”.": (
        "Пішімі «{format}» деп жазылған, ал жазбаның пішімі — «dilmar 1».",
        "Указан формат «{format}», а формат записи — «dilmar 1».",
    ),
    "The game has no start word. Put a line like “start: қалам” above its moves.": (
        "Ойынның бастапқы сөзі жоқ. Жүрістердің алдына «start: қалам» сияқты жол қосыңыз.",
        "У партии нет начального слова. Добавьте перед ходами строку вида «start: қалам».",
    ),
    "Move {number}: {text}": ("{number}-жүріс: {text}", "Ход {number}: {text}"),
    "{file}, line {line}: {text}": ("{file}, {line}-жол: {text}", "{file}, строка {line}: {text}"),
    "This is not {encoding} text. Name the right encoding with --encoding.": (
        "Бұл {encoding} мәтіні емес. Дұрыс кодтауды --encoding арқылы көрсетіңіз.",
        "Это не текст в {encoding}. Укажите верную кодировку в --encoding.",
    ),
    "There is no encoding named “{name}”.": ("«{name}» деген кодтау жоқ.", "Кодировки «{name}» не существует."),
    "A line may have at most {limit} characters.": (
        "Жолдағы таңба саны {limit} шегінен аспауы керек.",
        "В строке может быть не больше {limit} знаков.",
    ),
    "First player": ("Бірінші ойыншы", "Первый игрок"),
    "Second player": ("Екінші ойыншы", "Второй игрок"),
    "Games: {games}. Errors: {errors}.": (
        "Ойын саны: {games}. Қате саны: {errors}.",
        "Партий: {games}. Ошибок: {errors}.",
    ),
    "Game {number}. Start word: {word}": (
        "{number}-ойын. Бастапқы сөз: {word}",
        "Партия {number}. Начальное слово: {word}",
    ),
    "The folder has no .dilmar file.": ("Қалтада .dilmar файлы жоқ.", "В папке нет файлов .dilmar."),
    "There is not enough memory.": ("Жад жеткіліксіз.", "Не хватает памяти."),
    "This header begins a new game, which has no start word. If it is a note, put # before it.": (
        "Бұл жолдан жаңа ойын басталады, бірақ оның бастапқы сөзі жоқ. Ескертпе болса, алдына # қойыңыз.",
        "Этот заголовок начинает новую партию без начального слова. Если это заметка, поставьте перед ней #.",
    ),
    "Put {option} before the name of the command.": (
        "{option} пәрмен атауының алдында тұруы керек.",
        "Укажите {option} перед названием команды.",
    ),
    "It is not the turn of {name}.": ("Бұл жүрістің кезегі басқа ойыншыда, {name} емес.", "Сейчас ходит не {name}."),
    "Left out, unless you name them: {names}": (
        "Өзіңіз атамасаңыз, мыналар оқылмайды: {names}",
        "Не читаются, если не назвать их явно: {names}",
    ),
    "Note: the game has no moves. A line like “name: word” is a header, unless it has a number.": (
        "Ескерту: ойында жүріс жоқ. Нөмірі жоқ «аты: сөз» түріндегі жол тақырып болып саналады.",
        "Примечание: в партии нет ходов. Строка вида «имя: слово» без номера считается заголовком.",
    ),
    "This does not look like a game log, which has a line like “start: қалам” and then moves.": (
        "Бұл ойын жазбасына ұқсамайды: жазбада «start: қалам» тәрізді жол, одан кейін жүрістер болады.",
        "Это не похоже на запись партии: в ней есть строка вида «start: қалам», а за ней ходы.",
    ),
    "This is a Word document. Save its words as plain text.": (
        "Бұл — Word құжаты. Сөздерін жай мәтін ретінде сақтаңыз.",
        "Это документ Word. Сохраните его слова как обычный текст.",
    ),
    "This is a game log, not a word list.": (
        "Бұл — сөздер тізімі емес, ойын жазбасы.",
        "Это запись партии, а не список слов.",
    ),
    "a web page": ("веб-бет", "веб-страница"),
    "an RTF document (save it as plain text)": (
        "RTF құжаты (оны жай мәтін ретінде сақтаңыз)",
        "документ RTF (сохраните его как обычный текст)",
    ),
}
