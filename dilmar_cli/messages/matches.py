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
    "A match may have at most {limit} games.": (
        "Матчтағы ойын саны {limit} шегінен аспауы керек.",
        "В матче может быть не больше {limit} партий.",
    ),
    "Bot": ("Бот", "Бот"),
    "Wins": ("Жеңіс", "Победы"),
    "Draws": ("Тең", "Ничьи"),
    "Losses": ("Жеңіліс", "Поражения"),
    "Score": ("Нәтиже", "Результат"),
    "Written: {files}": ("Жазылды: {files}", "Записано: {files}"),
    "Games: {games}. Seed: {seed}.": (
        "Ойын саны: {games}. Бастапқы мән (--seed): {seed}.",
        "Партий: {games}. Зерно (--seed): {seed}.",
    ),
    '--scheduler needs the cluster extra. In a clone: pip install ".[cluster]"': (
        '--scheduler үшін cluster қосымшасы керек. Жоба қалтасында: pip install ".[cluster]"',
        'Для --scheduler нужно дополнение cluster. В папке проекта: pip install ".[cluster]"',
    ),
    "--sprt is for a match of two bots.": (
        "--sprt тек екі боттың матчына арналған.",
        "--sprt работает только для матча двух ботов.",
    ),
    "A match needs 2 to {limit} bots. To let one play itself, name it twice.": (
        "Матчқа 2–{limit} бот керек. Бот өзімен ойнасын десеңіз, оны екі рет атаңыз.",
        "Для матча нужно от 2 до {limit} ботов. Чтобы бот играл сам с собой, назовите его дважды.",
    ),
    "A worker has Dilmar {theirs}, but this is {ours}.": (
        "Жұмыс машинасындағы Ділмар нұсқасы: {theirs}, ал мұнда: {ours}.",
        "На рабочей машине Ділмар {theirs}, а здесь {ours}.",
    ),
    "A worker was lost. Its games are played again.": (
        "Бір жұмыс процесі тоқтап қалды. Оның ойындары қайта ойналады.",
        "Потерян рабочий процесс. Его партии будут переиграны.",
    ),
    "Another run is using this folder.": (
        "Бұл қалтада қазір басқа матч жүріп жатыр.",
        "Эта папка занята другим запуском.",
    ),
    "Dilmar: match": ("Ділмар: матч", "Ділмар: матч"),
    "Each row's score against each column": (
        "Жолдағы боттың бағандағы ботқа қарсы нәтижесі",
        "Результат бота в строке против бота в столбце",
    ),
    "Elo at least {low}, with 95% confidence": (
        "95% сенімділікпен Эло кемінде {low}",
        "Эло не меньше {low} с доверительной вероятностью 95%",
    ),
    "Elo at most {high}, with 95% confidence": (
        "95% сенімділікпен Эло ең көбі {high}",
        "Эло не больше {high} с доверительной вероятностью 95%",
    ),
    "Elo {elo}, 95% interval {low} to {high}": (
        "Эло {elo}, 95% сенімділік аралығы: {low}…{high}",
        "Эло {elo}, 95%-й интервал от {low} до {high}",
    ),
    "Final spreads, in % of games": ("Соңғы ұпай айырмасы, ойындардың пайызымен", "Итоговая разница очков, в % партий"),
    "First moves": ("Алғашқы жүрістер", "Первых ходов"),
    "For the keeper of the word list": ("Сөздік құрастырушыға", "Для составителя словаря"),
    "Game {number} killed every worker that tried it, and is left out.": (
        "{number}-ойын оны ойнаған әр процесті тоқтатты, сондықтан есепке алынбайды.",
        "Партия {number} не учитывается: все игравшие её процессы завершились аварийно.",
    ),
    "Game {number}. {text}": ("{number}-ойын. {text}", "Партия {number}. {text}"),
    "Games already in the folder: {count}.": (
        "Қалтада бұрыннан бар ойын саны: {count}.",
        "Партий уже в папке: {count}.",
    ),
    "Games forfeited by {name}: {count}.": (
        "{name} ботының техникалық жеңілістері: {count}.",
        "Технических поражений у {name}: {count}.",
    ),
    "Games lost with their workers, and not counted: {count}.": (
        "Процесімен бірге жоғалып, есепке алынбаған ойындар: {count}.",
        "Партий, потерянных вместе с процессами и не учтённых: {count}.",
    ),
    "Rare words played most: check these first": (
        "Көп ойналған сирек сөздер: алдымен осыларды тексеріңіз",
        "Самые частые из редких слов: проверьте их первыми",
    ),
    "Score and its 95% interval as the games go by, in %": (
        "Ойын барысындағы нәтиже және оның 95% сенімділік аралығы, пайызбен",
        "Результат и его 95%-й интервал по ходу матча, в %",
    ),
    "Spread": ("Айырма", "Разница"),
    "Standings": ("Қорытынды кесте", "Итоги"),
    "Start words that favour one side most": (
        "Бір жаққа тым тиімді бастапқы сөздер",
        "Начальные слова, самые выгодные одной стороне",
    ),
    "Start words with the fewest moves": ("Жүрісі ең аз бастапқы сөздер", "Начальные слова с наименьшим числом ходов"),
    "Stopped. The games so far are kept, and the same command goes on.": (
        "Тоқтатылды. Ойналған ойындар сақталды; дәл осы пәрмен матчты жалғастырады.",
        "Остановлено. Сыгранные партии сохранены; та же команда продолжит матч.",
    ),
    "The cluster at {address} failed ({cause}).": (
        "{address} кластерімен жұмыс істеу мүмкін болмады ({cause}).",
        "Сбой кластера {address} ({cause}).",
    ),
    "The first player scores {score} (95% interval {low} to {high}), with a mean spread of {spread}.": (
        "Бірінші ойыншының нәтижесі {score} (95% сенімділік аралығы: {low}…{high}), орташа айырмасы {spread}.",
        "Первый игрок набирает {score} (95%-й интервал от {low} до {high}), средняя разница {spread}.",
    ),
    "The lexicon file has changed since the match began.": (
        "Матч басталғаннан кейін сөздік файлы өзгерді.",
        "Файл словаря изменился после начала матча.",
    ),
    "The scheduler has no worker yet. Waiting for one.": (
        "Жоспарлаушыда әзірге жұмыс процесі жоқ. Қосылуын күтудеміз.",
        "У планировщика пока нет рабочих процессов. Ждём.",
    ),
    "The store of this match is damaged ({cause}). Choose another --out.": (
        "Бұл матчтың дерекқоры бүлінген ({cause}). Басқа --out таңдаңыз.",
        "База этого матча повреждена ({cause}). Выберите другой --out.",
    ),
    "Tier": ("Деңгей", "Уровень"),
    "Word lengths, in % of moves; 0 is a pass": (
        "Сөз ұзындығы, жүрістердің пайызымен; 0 — пас",
        "Длины слов, в % ходов; 0 — пас",
    ),
    "ms a move": ("мс/жүріс", "мс на ход"),
    "not decided yet": ("әлі шешілмеді", "пока не решено"),
    "{name} is ahead by more than {elo} Elo (H1)": (
        "{name} ботының басымдығы {elo} Элодан артық (H1)",
        "перевес {name} больше {elo} Эло (H1)",
    ),
    "{name} is not ahead by {elo} Elo (H0)": (
        "{name} ботының басымдығы {elo} Элоға жетпейді (H0)",
        "перевес {name} меньше {elo} Эло (H0)",
    ),
    "{one} and {other}: it is too early to tell ({size}).": (
        "{one} және {other}: қайсысы күшті екенін айтуға әлі ерте ({size}).",
        "{one} и {other}: судить пока рано ({size}).",
    ),
    "{one} and {other}: it is too early to tell.": (
        "{one} және {other}: қайсысы күшті екенін айтуға әлі ерте.",
        "{one} и {other}: судить пока рано.",
    ),
    "{one} is stronger than {other} ({size}).": (
        "{one} боты {other} ботынан күшті ({size}).",
        "{one} сильнее, чем {other} ({size}).",
    ),
    "“{word}” is vulgar, so no game starts with it.": (
        "«{word}» — дөрекі сөз, сондықтан ойынды онымен бастауға болмайды.",
        "«{word}» — грубое слово, с него партия не начинается.",
    ),
    "--elo1 must be above --elo0.": (
        "--elo1 мәні --elo0 мәнінен үлкен болуы керек.",
        "--elo1 должно быть больше --elo0.",
    ),
    "The connection to the scheduler at {address} was lost.": (
        "{address} жоспарлаушысымен байланыс үзілді.",
        "Связь с планировщиком {address} потеряна.",
    ),
    "The folder has more games already. Give --games {least} or more.": (
        "Қалтада ойын саны бұдан көп. --games мәнін кемінде {least} етіп беріңіз.",
        "В папке уже больше партий. Укажите --games {least} или больше.",
    ),
    "SPRT, at game {number}: {text}. LLR {ratio} ({bounds}).": (
        "SPRT, {number}-ойында: {text}. LLR {ratio} ({bounds}).",
        "SPRT, на партии {number}: {text}. LLR {ratio} ({bounds}).",
    ),
}
