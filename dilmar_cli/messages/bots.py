"""Kazakh and Russian for the messages about bots and the search."""

MESSAGES = {
    "The bot “{name}” takes no options.": ("«{name}» ботында параметр жоқ.", "У бота «{name}» нет параметров."),
    "There is no bot named “{name}”. The bots are: {names}; or your own, as file.py:Class.": (
        "«{name}» деген бот жоқ. Бар боттар: {names}; өз ботыңызды file.py:Class түрінде көрсетіңіз.",
        "Бота «{name}» нет. Есть такие боты: {names}; своего укажите как file.py:Class.",
    ),
    "“{option}” is not a bot's option. Write it like master:nodes=50000.": (
        "«{option}» — бот параметрі емес. Мына үлгімен жазыңыз: master:nodes=50000.",
        "«{option}» — не параметр бота. Пишите по образцу: master:nodes=50000.",
    ),
    "The one option of “{name}” is nodes, from 1 to {limit}.": (
        "«{name}» ботының жалғыз параметрі — nodes, мәні 1–{limit} аралығында.",
        "У бота «{name}» один параметр — nodes, от 1 до {limit}.",
    ),
    "The bot “{name}” cannot be loaded: {cause}": (
        "«{name}» боты жүктелмеді: {cause}",
        "Не удалось загрузить бота «{name}»: {cause}",
    ),
    "it played “{move}”. {text}": ("ол «{move}» деп жүрді. {text}", "он сыграл «{move}». {text}"),
    "its process ended.": ("оның процесі тоқтап қалды.", "его процесс завершился."),
    "it gave no answer within {seconds} s.": (
        "ол {seconds} секундта жауап бермеді.",
        "он не ответил за {seconds} с.",
    ),
    "it has no class {name} with a method choose.": (
        "онда choose әдісі бар {name} класы жоқ.",
        "в нём нет класса {name} с методом choose.",
    ),
    "it returned {value}, which is not a move.": (
        "ол {value} қайтарды, бұл — жүріс емес.",
        "он вернул {value}, а это не ход.",
    ),
    "it raised {error}": ("онда қате шықты: {error}", "в нём возникла ошибка {error}"),
    "it raised {error} ({file}, line {line})": (
        "онда қате шықты: {error} ({file}, {line}-жол)",
        "в нём возникла ошибка {error} ({file}, строка {line})",
    ),
    "The values are estimates, at depth {depth}.": (
        "Бағалар шамамен алынған, есептеу тереңдігі: {depth}.",
        "Оценки приблизительные, глубина расчёта: {depth}.",
    ),
    "A pass is better than any word.": ("Кез келген сөзден гөрі жүрісті өткізген тиімді.", "Пас лучше любого слова."),
    "With {count} empty cells this may take very long. Ctrl-C stops it.": (
        "Бос ұяшық саны {count}, есептеу өте ұзаққа созылуы мүмкін. Тоқтату: Ctrl-C.",
        "Пустых клеток: {count}; расчёт может занять очень много времени. Остановить: Ctrl-C.",
    ),
    "exact": ("дәл", "точно"),
    "an estimate, at depth {depth}": ("шамамен, тереңдігі {depth}", "приблизительно, глубина {depth}"),
    "Best move: {move}": ("Үздік жүріс: {move}", "Лучший ход: {move}"),
    "Value: {value} ({sureness})": ("Бағасы: {value} ({sureness})", "Оценка: {value} ({sureness})"),
    "Line:": ("Жалғасы:", "Продолжение:"),
    "pass": ("пас", "пас"),
}
