"""Kazakh and Russian for the messages about playing."""

MESSAGES = {
    "{error} The game will not be saved; choose a place with --save.": (
        "{error} Ойын сақталмайды; сақтайтын орынды --save арқылы көрсетіңіз.",
        "{error} Партия не будет сохраняться; укажите место в --save.",
    ),
    "The board is full.": ("Тақта толды.", "Доска заполнена."),
    "Six passes in a row end the game.": (
        "Қатарынан алты жүріс өткізіліп, ойын аяқталды.",
        "Шесть пасов подряд: партия окончена.",
    ),
    "{end} Winner: {name}.": ("{end} Жеңімпаз: {name}.", "{end} Победитель: {name}."),
    "Note: “{word}” does not play today, but the game was saved with another lexicon.": (
        "Ескерту: «{word}» қазір қабылданбайды, бірақ ойын басқа сөздікпен сақталған.",
        "Примечание: «{word}» сейчас не принимается, но партия сохранена с другим словарём.",
    ),
    "{number}. {name}: pass": ("{number}. {name}: пас", "{number}. {name}: пас"),
    "The game is not finished.": ("Ойын аяқталмаған.", "Партия не окончена."),
    "{end} It is a draw.": ("{end} Ойын тең түсті.", "{end} Ничья."),
    "“{name}” is not a dictionary. Give one of {names}, or an address with {{word}} in it.": (
        "«{name}» деген сөздік жоқ. Мыналардың бірін жазыңыз: {names}; не ішінде {{word}} бар сілтеме беріңіз.",
        "Словаря «{name}» нет. Укажите один из: {names} — или адрес, в котором есть {{word}}.",
    ),
    "You": ("Сіз", "Вы"),
    "Dilmar bot": ("Ділмар бот", "Бот Ділмар"),
    "{error} The game goes on, but this move is not saved.": (
        "{error} Ойын жалғасады, бірақ бұл жүріс сақталмады.",
        "{error} Партия продолжается, но этот ход не сохранён.",
    ),
    "Add one letter beside another, and trace a new word through it, stepping up, down, left or right.": (
        "Бір әріптің қасына жаңа әріп қойып, сол арқылы сөз құраңыз. Тізбек жоғары, төмен, оңға, солға жүреді.",
        "Поставьте букву рядом с другой и составьте через неё новое слово, шагая вверх, вниз, влево или вправо.",
    ),
    "Nouns, adjectives, numerals, adverbs, ideophones and interjections play, in their base form.": (
        "Бастапқы тұлғадағы зат есім, сын есім, сан есім, үстеу, еліктеуіш және одағай қабылданады.",
        "Годятся существительные, прилагательные, числительные, наречия, звукоподражания и междометия "
        "в начальной форме.",
    ),
    "A letter is a point. The game ends when the board is full, or after six passes in a row.": (
        "Әр әріп — бір ұпай. Тақта толғанда не қатарынан алты жүріс өткізілгенде ойын аяқталады.",
        "Каждая буква — очко. Партия кончается, когда доска заполнена или после шести пасов подряд.",
    ),
    "A move: бала, or b2=б бала, or b2=б бала b2-b3-c3-d3. To skip your turn: pass.": (
        "Жүріс: бала, не b2=б бала, не b2=б бала b2-b3-c3-d3. Жүрісті өткізу үшін: пас.",
        "Ход: бала, или b2=б бала, или b2=б бала b2-b3-c3-d3. Пропустить ход: пас.",
    ),
    "Commands: /board, /history, /help, /quit. The game is saved after every move.": (
        "Пәрмендер: /тақта, /тарих, /көмек, /шығу. Ойын әр жүрістен кейін сақталады.",
        "Команды: /доска, /история, /помощь, /выход. Партия сохраняется после каждого хода.",
    ),
    "Letters: {letters}": ("Әріптер: {letters}", "Буквы: {letters}"),
    "Unfinished game: {word}, {score}.": (
        "Аяқталмаған ойын: {word}, {score}.",
        "Неоконченная партия: {word}, {score}.",
    ),
    "Dilmar: add one letter, find a new word. Opponent: {bot}.": (
        "Ділмар: бір әріп қос, жаңа сөз тап. Қарсылас: {bot}.",
        "Ділмар: добавьте букву, найдите новое слово. Соперник: {bot}.",
    ),
    "“{word}” fits in several ways:": (
        "«{word}» сөзін бірнеше жолмен құрауға болады:",
        "Слово «{word}» можно составить по-разному:",
    ),
    "Start word: {word}": ("Бастапқы сөз: {word}", "Начальное слово: {word}"),
    "Empty cells: {empty}. Passes: {passes}/{most}.": (
        "Бос ұяшық: {empty}. Пас: {passes}/{most}.",
        "Пустых клеток: {empty}. Пасов: {passes}/{most}.",
    ),
    "The game could not be saved. Copy its log to keep it:": (
        "Ойын сақталмады. Жоғалмауы үшін жазбасын көшіріп алыңыз:",
        "Партию не удалось сохранить. Скопируйте её запись:",
    ),
    "Go on with it? (yes/no)": ("Жалғастырасыз ба? (иә/жоқ)", "Продолжить её? (да/нет)"),
    "Which one?": ("Қайсысы?", "Какой вариант?"),
    "Your move:": ("Сіздің жүрісіңіз:", "Ваш ход:"),
    "Type a letter or a number from the list, or another move.": (
        "Тізімдегі әріпті не нөмірді, немесе басқа жүріс жазыңыз.",
        "Введите букву или номер из списка либо другой ход.",
    ),
    "To see the game again: dilmar replay {file}": (
        "Ойынды қайта көру үшін: dilmar replay {file}",
        "Пересмотреть партию: dilmar replay {file}",
    ),
    "Saved. To go on: dilmar play --resume {file}": (
        "Сақталды. Жалғастыру үшін: dilmar play --resume {file}",
        "Сохранено. Чтобы продолжить: dilmar play --resume {file}",
    ),
    "This file is in use. Go on with its game with --resume, or choose another --save.": (
        "Бұл файл бос емес. Ондағы ойынды --resume арқылы жалғастырыңыз немесе басқа --save таңдаңыз.",
        "Этот файл занят. Продолжите партию из него через --resume или выберите другой --save.",
    ),
    "There is no unfinished game to go on with.": ("Жалғастыратын аяқталмаған ойын жоқ.", "Неоконченных партий нет."),
    "--resume needs a file: standard input is for the moves.": (
        "--resume үшін файл керек: стандартты кірістен жүрістер оқылады.",
        "Для --resume нужен файл: со стандартного ввода читаются ходы.",
    ),
    "--resume does not go with --new or --start.": (
        "--resume параметрі --new не --start параметрімен бірге қолданылмайды.",
        "--resume нельзя сочетать с --new или --start.",
    ),
    "This lexicon has no word of more than {count} letters.": (
        "Бұл сөздікте {count} әріптен ұзын сөз жоқ.",
        "В этом словаре нет слов длиннее {count} букв.",
    ),
    "Type a word, pass or /help.": (
        "Сөз жазыңыз. Жүрісті өткізу: пас. Көмек: /көмек",
        "Введите слово, пас или /помощь.",
    ),
    "There is no such command. {text}": ("Мұндай пәрмен жоқ. {text}", "Такой команды нет. {text}"),
}
