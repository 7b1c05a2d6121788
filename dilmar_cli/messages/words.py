"""Kazakh and Russian for the commands that look into a lexicon, and for the personal list."""

MESSAGES = {
    "Give some words, or --file.": ("Сөздерді не --file көрсетіңіз.", "Укажите слова или --file."),
    "{word}: plays ({pos})": ("{word}: жарамды ({pos})", "{word}: годится ({pos})"),
    "{word}: does not play: {reason}.": ("{word}: қабылданбайды: {reason}.", "{word}: не принимается: {reason}."),
    "gloss by {writer}": ("аудармасы: {writer}", "перевод: {writer}"),
    "model-written gloss": ("аударманы тілдік модель жазған", "перевод написан языковой моделью"),
    "personal list": ("жеке тізім", "личный список"),
    "added to your personal list": ("жеке тізіміңізге қосылды", "добавлено в ваш личный список"),
    "it did not play before either": ("бұрын да қабылданбайтын", "оно и раньше не принималось"),
    "it no longer plays": ("енді қабылданбайды", "больше не принимается"),
    "it plays again": ("қайтадан жарамды", "снова годится"),
    "it plays already": ("онсыз да жарамды", "оно и так годится"),
    "Words: {count}. File: {file}": ("Сөз саны: {count}. Файл: {file}", "Слов: {count}. Файл: {file}"),
    "“{value}” cannot stand in the column {column}. Use one of: {names}.": (
        "«{value}» мәні {column} бағанына келмейді. Мыналардың бірін жазыңыз: {names}.",
        "«{value}» не подходит для столбца {column}. Укажите одно из: {names}.",
    ),
    "Words found: {count}.": ("Табылған сөз саны: {count}.", "Найдено слов: {count}."),
    "“{value}” is not a length. Write 5, 4-6 or 8+.": (
        "«{value}» ұзындық емес. 5, 4-6 не 8+ деп жазыңыз.",
        "«{value}» — не длина. Напишите 5, 4-6 или 8+.",
    ),
    "--json does not go with --format csv.": (
        "--json мен --format csv бірге қолданылмайды.",
        "--json не сочетается с --format csv.",
    ),
    "A dropped row has no tier, gloss or vulgar flag to choose by.": (
        "Алынбаған жолда деңгей, аударма не дөрекілік белгісі болмайды.",
        "У отброшенной строки нет уровня, перевода и признака грубого слова.",
    ),
    "A workbook cannot be written. Name a .csv file: Excel opens it.": (
        "Кесте кітабы жазылмайды. .csv файлын көрсетіңіз: оны Excel ашады.",
        "Книгу записать нельзя. Укажите файл .csv: Excel его откроет.",
    ),
    "This file is a lexicon. Choose another --out.": (
        "Бұл файл — сөздік. Басқа --out таңдаңыз.",
        "Этот файл — словарь. Выберите другой --out.",
    ),
    "This file may hold your labels. Choose another --out.": (
        "Бұл файлда сіз қойған белгілер болуы мүмкін. Басқа --out таңдаңыз.",
        "В этом файле может быть ваша разметка. Выберите другой --out.",
    ),
    "A text may have at most {limit} different words.": (
        "Мәтіндегі әртүрлі сөз саны {limit} шегінен аспауы керек.",
        "В тексте может быть не больше {limit} разных слов.",
    ),
    "There are no Kazakh words in Cyrillic letters here.": (
        "Мұнда кирилл әрпімен жазылған қазақ сөзі жоқ.",
        "Здесь нет казахских слов на кириллице.",
    ),
    "Words in the text": ("Мәтіндегі сөздер", "Слов в тексте"),
    "Words that play": ("Жарамды сөздер", "Годные слова"),
    "Forms of words that play": ("Жарамды сөздердің тұлғалары", "Формы годных слов"),
    "Other known words": ("Басқа таныс сөздер", "Другие известные слова"),
    "Unknown words": ("Бейтаныс сөздер", "Неизвестные слова"),
    "Covered by the lexicon": ("Сөздік қамтығаны", "Покрыто словарём"),
    "looks like a form of another word": ("басқа сөздің тұлғасына ұқсайды", "похоже на форму другого слова"),
    "looks like the infinitive of a known verb": ("тұйық етістікке ұқсайды", "похоже на инфинитив известного глагола"),
    "looks like a form of a known verb": ("етістіктің тұлғасына ұқсайды", "похоже на форму известного глагола"),
    "ends like a surname": ("аяқталуы текке ұқсайды", "оканчивается как фамилия"),
    "is short, and the texts have no form of it": (
        "қысқа сөз, мәтіндерде кездеспейді",
        "короткое слово, в текстах не встречается",
    ),
    "With a gloss": ("Аудармасы бар", "С переводом"),
    "Vulgar": ("Дөрекі", "Грубых"),
    "Changed by the personal list": ("Жеке тізім өзгерткен", "Изменено личным списком"),
    "Fingerprint": ("Бақылау коды", "Отпечаток"),
    "By length": ("Ұзындығы бойынша", "По длине"),
    "By part of speech": ("Сөз табы бойынша", "По части речи"),
    "By tier": ("Деңгейі бойынша", "По уровню"),
    "By first letter": ("Бірінші әрпі бойынша", "По первой букве"),
    "Added: {added}. Removed: {removed}. Relabelled: {changed}.": (
        "Қосылды: {added}. Алынды: {removed}. Белгісі өзгерді: {changed}.",
        "Добавлено: {added}. Убрано: {removed}. Изменена разметка: {changed}.",
    ),
}
