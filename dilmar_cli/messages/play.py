"""Kazakh and Russian for the messages about playing."""

MESSAGES = {
    "{error} The game will not be saved; choose a place with --save.": (
        "{error} Ойын сақталмайды; сақтайтын орынды --save арқылы көрсетіңіз.",
        "{error} Партия не будет сохраняться; укажите место в --save.",
    ),
    "The board is full.": ("Тақта толды.", "Доска заполнена."),
    "{end} Winner: {name}.": ("{end} Жеңімпаз: {name}.", "{end} Победитель: {name}."),
    "Note: “{word}” does not play today, but the game was saved with another lexicon.": (
        "Ескерту: «{word}» қазір қабылданбайды, бірақ ойын басқа сөздікпен сақталған.",
        "Примечание: «{word}» сейчас не принимается, но партия сохранена с другим словарём.",
    ),
    "{number}. {name}: pass": ("{number}. {name}: пас", "{number}. {name}: пас"),
    "The game is not finished.": ("Ойын аяқталмаған.", "Партия не окончена."),
    "{end} It is a draw.": ("{end} Ойын тең аяқталды.", "{end} Ничья."),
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
        "Принимаются существительные, прилагательные, числительные, наречия, звукоподражания и междометия в "
        "начальной форме.",
    ),
    "A letter is a point. The game ends when the board is full, or after six passes in a row.": (
        "Әр әріп — бір ұпай. Тақта толғанда не қатарынан алты жүріс өткізілгенде ойын аяқталады.",
        "Каждая буква — очко. Партия кончается, когда доска заполнена или после шести пасов подряд.",
    ),
    "A move: бала, or b2=б бала, or b2=б бала b2-b3-c3-d3. To skip your turn: pass.": (
        "Жүріс: бала, не b2=б бала, не b2=б бала b2-b3-c3-d3. Жүрісті өткізу үшін: пас.",
        "Ход: бала, или b2=б бала, или b2=б бала b2-b3-c3-d3. Пропустить ход: пас.",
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
    "Which one?": ("Қайсысы?", "Какой вариант?"),
    "Your move:": ("Сіздің жүрісіңіз:", "Ваш ход:"),
    "Type a letter or a number from the list, or another move.": (
        "Тізімдегі әріпті не нөмірді теріңіз немесе басқа жүріс жазыңыз.",
        "Введите букву или номер из списка либо другой ход.",
    ),
    "Saved. To go on: dilmar play --resume {file}": (
        "Сақталды. Жалғастыру үшін: dilmar play --resume {file}",
        "Сохранено. Чтобы продолжить: dilmar play --resume {file}",
    ),
    "This file is in use. Go on with its game with --resume, or choose another --save.": (
        "Бұл файл бұрыннан бар. Ондағы ойынды --resume арқылы жалғастырыңыз немесе басқа --save таңдаңыз.",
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
        "Введите слово, «пас» или /помощь.",
    ),
    "There is no such command. {text}": ("Мұндай пәрмен жоқ. {text}", "Такой команды нет. {text}"),
    "* with a hint or a move taken back": ("* кеңес алынған не жүріс қайтарылған", "* с подсказкой или отменой хода"),
    "A cell serves once in a word, and a word is played once in a game.": (
        "Бір сөзде әр ұяшық бір-ақ рет қолданылады, бір ойында әр сөз бір-ақ рет ойналады.",
        "Клетка входит в слово один раз, а слово играется один раз за партию.",
    ),
    "Best words missed: {words}.": ("Байқалмай қалған үздік сөздер: {words}.", "Лучшие упущенные слова: {words}."),
    "Commands: /hint, /undo, /meaning WORD, /add WORD, /board, /history, /resign, /new, /help, /quit.": (
        "Пәрмендер: /кеңес, /қайтару, /мағына СӨЗ, /қосу СӨЗ, /тақта, /тарих, /берілу, /жаңа, /көмек, /шығу.",
        "Команды: /подсказка, /отмена, /значение СЛОВО, /добавить СЛОВО, /доска, /история, /сдаться, /новая, "
        "/помощь, /выход.",
    ),
    "File": ("Файл", "Файл"),
    "Folder: {folder}": ("Қалта: {folder}", "Папка: {folder}"),
    "Forfeit by {name}: {cause}": (
        "{name} техникалық жеңіліс тапты: {cause}",
        "Техническое поражение ({name}): {cause}",
    ),
    "Hint: a word of {count} letters goes through {cell}.": (
        "Кеңес: {cell} ұяшығы арқылы {count} әріпті сөз құралады.",
        "Подсказка: через {cell} проходит слово из {count} букв.",
    ),
    "Hint: put “{letter}” in {cell}.": (
        "Кеңес: {cell} ұяшығына «{letter}» әрпін қойыңыз.",
        "Подсказка: поставьте «{letter}» в {cell}.",
    ),
    "Hint: “{word}”, with “{letter}” in {cell}.": (
        "Кеңес: {cell} ұяшығына «{letter}» қойсаңыз, «{word}» шығады.",
        "Подсказка: поставьте «{letter}» в {cell} — получится «{word}».",
    ),
    "If it is a real word, /add puts it on your personal list.": (
        "Мұндай сөз бар болса, /қосу деп жазып, жеке тізіміңізге қосыңыз.",
        "Если такое слово есть, команда /добавить внесёт его в ваш личный список.",
    ),
    "Longest words ({name}): {words}.": ("Ең ұзын сөздер ({name}): {words}.", "Самые длинные слова ({name}): {words}."),
    "Name the word after the command.": ("Пәрменнен кейін сөзді жазыңыз.", "Напишите слово после команды."),
    "Opponent": ("Қарсылас", "Соперник"),
    "Play again?": ("Тағы ойнайсыз ба?", "Сыграем ещё?"),
    "Points": ("Ұпай", "Очки"),
    "Result": ("Нәтиже", "Итог"),
    "Row {row}: {cells}.": ("{row}-жол: {cells}.", "Ряд {row}: {cells}."),
    "Start word": ("Бастапқы сөз", "Начальное слово"),
    "Taken back: {words}.": ("Қайтарылды: {words}.", "Отменено: {words}."),
    "The log names a program as its bot. To run it, give --bot {name}": (
        "Жазбада бот ретінде бағдарлама көрсетілген. Оны іске қосу үшін --bot {name} деп жазыңыз.",
        "В записи ботом указана программа. Чтобы запустить её, укажите --bot {name}",
    ),
    "There is no move of yours to take back.": ("Қайтаратын жүрісіңіз жоқ.", "У вас нет хода, который можно отменить."),
    "There is no saved game yet.": ("Сақталған ойын әлі жоқ.", "Сохранённых партий пока нет."),
    "another person": ("басқа адам", "другой человек"),
    "drawn": ("тең", "ничья"),
    "easy": ("жеңіл", "лёгкий"),
    "empty": ("бос", "пусто"),
    "hard": ("қиын", "сложный"),
    "lost": ("жеңіліс", "поражение"),
    "master": ("шебер", "мастер"),
    "medium": ("орташа", "средний"),
    "unfinished": ("аяқталмаған", "не окончена"),
    "won": ("жеңіс", "победа"),
    "{name}, your move:": ("{name}, сіздің жүрісіңіз:", "{name}, ваш ход:"),
    "{question} (yes/no)": ("{question} (иә/жоқ)", "{question} (да/нет)"),
    "{text} Go on with it?": ("{text} Жалғастырасыз ба?", "{text} Продолжить её?"),
    "{word} (move {number}, +{points})": ("{word} ({number}-жүріс, +{points})", "{word} (ход {number}, +{points})"),
    "{name} resigned.": ("Жеңілісті мойындаған: {name}.", "Партия сдана ({name})."),
    "There were six passes in a row.": ("Қатарынан алты жүріс өткізілді.", "Было шесть пасов подряд."),
    "Added to your personal list. To take it out: {command}": (
        "Жеке тізіміңізге қосылды. Алып тастау үшін: {command}",
        "Добавлено в ваш личный список. Чтобы убрать: {command}",
    ),
    "To see the game again: {command}": ("Ойынды қайта көру үшін: {command}", "Пересмотреть партию: {command}"),
    "To analyse it: {command}": ("Талдау үшін: {command}", "Разобрать её: {command}"),
    "1st won": ("1-ші жеңді", "победил 1-й"),
    "2nd won": ("2-ші жеңді", "победил 2-й"),
    "resigned": ("берілді", "сдана"),
}
