"""Kazakh and Russian for the messages about building and opening a lexicon."""

MESSAGES = {
    "The lexicon is damaged ({cause}). Build it again with: dilmar lexicon build": (
        "Сөздік бүлінген ({cause}). Оны қайта құрастырыңыз: dilmar lexicon build",
        "Словарь повреждён ({cause}). Соберите его заново: dilmar lexicon build",
    ),
    "This is not a Dilmar lexicon. To make one from a table, run: dilmar lexicon build FILE": (
        "Бұл Ділмар сөздігі емес. Кестеден сөздік жасау үшін: dilmar lexicon build ФАЙЛ",
        "Это не словарь Dilmar. Чтобы собрать словарь из таблицы: dilmar lexicon build ФАЙЛ",
    ),
    "its words do not match its fingerprint": (
        "сөздері бақылау кодына сәйкес келмейді",
        "слова не соответствуют отпечатку",
    ),
    "The lexicon has no five-letter word to start with.": (
        "Сөздікте ойынды бастайтын бес әріпті сөз жоқ.",
        "В словаре нет слова из пяти букв, с которого можно начать.",
    ),
    "Building the lexicon. This happens once, and takes a few seconds.": (
        "Сөздік құрастырылып жатыр. Бұл бір-ақ рет болады және бірнеше секунд алады.",
        "Собираем словарь. Это делается один раз и займёт несколько секунд.",
    ),
    "{error} The lexicon is built for this run only; set DILMAR_HOME to keep it.": (
        "{error} Сөздік тек осы жолға құрастырылады; сақталуы үшін DILMAR_HOME орнатыңыз.",
        "{error} Словарь собирается только на этот запуск; чтобы он сохранялся, задайте DILMAR_HOME.",
    ),
    "“{tag}” is not a part of speech. Try one of: {names}.": (
        "«{tag}» сөз табы емес. Мыналардың бірін жазыңыз: {names}.",
        "«{tag}» — не часть речи. Укажите одно из: {names}.",
    ),
    "A build may read at most {limit} lines.": (
        "Бір құрастыруда оқылатын жол саны {limit} шегінен аспауы керек.",
        "За одну сборку можно прочитать не больше {limit} строк.",
    ),
    "There are no words to read.": ("Оқитын сөз жоқ.", "Не найдено ни одного слова."),
    "Unknown part of speech": ("Белгісіз сөз табы", "Неизвестная часть речи"),
    "Unknown active flag, taken as no": (
        "Белсенділік белгісі түсініксіз, «жоқ» деп алынды",
        "Непонятный признак активности, принят за «нет»",
    ),
    "Empty active flag, taken as yes": (
        "Белсенділік белгісі бос, «иә» деп алынды",
        "Пустой признак активности, принят за «да»",
    ),
    "Unknown tier, left out": ("Белгісіз деңгей, ескерілмеді", "Неизвестный уровень, пропущен"),
    "Unknown vulgar flag, taken as yes": (
        "Дөрекілік белгісі түсініксіз, «иә» деп алынды",
        "Непонятный признак грубого слова, принят за «да»",
    ),
    "Column not used": ("Қолданылмаған баған", "Столбец не использован"),
    "Dropped for capitals, though the part of speech plays": (
        "Сөз табы жарамды, бірақ бас әріппен жазылғандықтан алынбады",
        "Отброшено из-за заглавных букв, хотя часть речи подходит",
    ),
    "Words with “?”, which cp1251 puts for ә ғ қ ң ө ұ ү һ": (
        "«?» бар сөздер: cp1251 оны ә ғ қ ң ө ұ ү һ орнына қояды",
        "Слова со знаком «?», который cp1251 ставит вместо ә ғ қ ң ө ұ ү һ",
    ),
    "No word plays, so nothing was written. For a list with no parts of speech, see --assume-pos.": (
        "Жарамды сөз жоқ, сондықтан ештеңе жазылмады. Сөз табы жоқ тізім үшін --assume-pos қолданыңыз.",
        "Нет ни одного годного слова, ничего не записано. Для списка без частей речи есть --assume-pos.",
    ),
    "No word plays, so nothing was written.": (
        "Жарамды сөз жоқ, сондықтан ештеңе жазылмады.",
        "Нет ни одного годного слова, ничего не записано.",
    ),
    "The folder has no .csv, .tsv or .txt file.": (
        "Қалтада .csv, .tsv не .txt файлы жоқ.",
        "В папке нет файлов .csv, .tsv или .txt.",
    ),
    "This file is not a lexicon, so it is left as it is. Remove it, or choose another --out.": (
        "Бұл файл сөздік емес, сондықтан өзгертілмеді. Оны жойыңыз немесе басқа --out таңдаңыз.",
        "Этот файл — не словарь, поэтому он не тронут. Удалите его или выберите другой --out.",
    ),
    "an earlier row has the same word": ("бұл сөз алдыңғы жолдарда бар", "это слово уже есть в одной из строк выше"),
    "Ё folded to Е": ("Ё әрпі Е-ге ауыстырылды", "Ё заменена на Е"),
    "Look-alike letters mended": ("Ұқсас әріптер түзетілді", "Исправлены похожие буквы"),
    "Invisible or combining marks mended": (
        "Көрінбейтін не үстеме таңбалар түзетілді",
        "Исправлены невидимые или надстрочные знаки",
    ),
    "Rows read": ("Оқылған жол", "Прочитано строк"),
    "Playable words": ("Жарамды сөз", "Годных слов"),
    "Rows dropped": ("Алынбаған жол", "Отброшено строк"),
    "{what}: “{value}”": ("{what}: «{value}»", "{what}: «{value}»"),
    "{what}: {count} more; --json lists all.": (
        "{what}: тағы {count}; толық тізімін --json береді.",
        "{what}: ещё {count}; полный список даёт --json.",
    ),
    "{what} (rows: {rows}).": ("{what} (жол саны: {rows}).", "{what} (строк: {rows})."),
    "{word}: does not play: {reason}": ("{word}: қабылданбайды: {reason}", "{word}: не принимается: {reason}"),
    "{word}: plays ({pos})": ("{word}: жарамды ({pos})", "{word}: годится ({pos})"),
    "Written: {file}, fingerprint {fingerprint}": (
        "Жазылды: {file}, бақылау коды {fingerprint}",
        "Записано: {file}, отпечаток {fingerprint}",
    ),
    "Give some words, or --file.": ("Сөздерді не --file көрсетіңіз.", "Укажите слова или --file."),
    "To play with it: dilmar --lexicon {file} play": (
        "Онымен ойнау үшін: dilmar --lexicon {file} play",
        "Чтобы играть с ним: dilmar --lexicon {file} play",
    ),
    "A word list may have at most {limit} lines.": (
        "Сөз тізіміндегі жол саны {limit} шегінен аспауы керек.",
        "В списке слов может быть не больше {limit} строк.",
    ),
    "No column holds the words. Name it word, сөз or слово.": (
        "Сөздер тұрған баған табылмады. Оны word, сөз не слово деп атаңыз.",
        "Не найден столбец со словами. Назовите его word, сөз или слово.",
    ),
    "Empty word cell": ("Сөз ұяшығы бос", "Пустая ячейка слова"),
}
