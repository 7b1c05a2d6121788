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
    "This file is not a lexicon, so it is left as it is. Remove it, or choose another --out.": (
        "Бұл файл сөздік емес, сондықтан өзгертілмеді. Оны жойыңыз немесе басқа --out таңдаңыз.",
        "Этот файл — не словарь, поэтому он не тронут. Удалите его или выберите другой --out.",
    ),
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
    "Written: {file}, fingerprint {fingerprint}": (
        "Жазылды: {file}, бақылау коды {fingerprint}",
        "Записано: {file}, отпечаток {fingerprint}",
    ),
    "To play with it: dilmar --lexicon {file} play": (
        "Онымен ойнау үшін: dilmar --lexicon {file} play",
        "Чтобы играть с ним: dilmar --lexicon {file} play",
    ),
    "A word list may have at most {limit} lines.": (
        "Сөз тізіміндегі жол саны {limit} шегінен аспауы керек.",
        "В списке слов может быть не больше {limit} строк.",
    ),
    "Empty word cell": ("Сөз ұяшығы бос", "Пустая ячейка слова"),
    "A JSON file may have at most {limit} characters.": (
        "JSON файлындағы таңба саны {limit} шегінен аспауы керек.",
        "В файле JSON может быть не больше {limit} символов.",
    ),
    "A build may read at most {limit} rows.": (
        "Бір құрастыруда оқылатын жол саны {limit} шегінен аспауы керек.",
        "За одну сборку можно прочитать не больше {limit} строк.",
    ),
    "A workbook may unpack to at most 1 GB. Save it as CSV UTF-8.": (
        "Excel файлының ашылғандағы көлемі 1 ГБ-тан аспауы керек. Оны CSV UTF-8 етіп сақтаңыз.",
        "Книга в распакованном виде не должна превышать 1 ГБ. Сохраните её как CSV UTF-8.",
    ),
    "Reading": ("Оқылуда", "Чтение"),
    "Normalising": ("Емлесі реттелуде", "Нормализация"),
    "Labelling": ("Белгіленуде", "Разметка"),
    "Filtering": ("Іріктелуде", "Отбор"),
    "Merging": ("Біріктірілуде", "Объединение"),
    "Storing": ("Жазылуда", "Запись"),
    "{stage}… (rows: {rows})": ("{stage}… (жол саны: {rows})", "{stage}… (строк: {rows})"),
    "JSON must be an array, or an object with a “words” array.": (
        "JSON массив не «words» массиві бар нысан болуы керек.",
        "JSON должен быть массивом или объектом с массивом «words».",
    ),
    "Name a column by its title or its number from 1: --column word=Lemma, or --column pos=2.": (
        "Бағанды атауымен не 1-ден басталатын нөмірімен көрсетіңіз: --column word=Lemma не --column pos=2.",
        "Укажите столбец по названию или номеру от 1: --column word=Lemma или --column pos=2.",
    ),
    "No column holds the words. Name it word, сөз or слово, or give --column word=TITLE.": (
        "Сөздер тұрған баған табылмады. Оны word, сөз не слово деп атаңыз немесе --column word=АТАУЫ деп көрсетіңіз.",
        "Не найден столбец со словами. Назовите его word, сөз или слово либо укажите --column word=НАЗВАНИЕ.",
    ),
    "Overruled by another source; see --prefer": (
        "Басқа дереккөздің шешімі басым; --prefer қараңыз",
        "Решение принято по другому источнику; см. --prefer",
    ),
    "The folder has no word list: no file ends in {suffixes}.": (
        "Қалтада сөз тізімі жоқ. Кеңейтімі мыналардың бірі болуы керек: {suffixes}.",
        "В папке нет списка слов: нужны файлы {suffixes}.",
    ),
    "There is no column “{title}”.": ("«{title}» деген баған жоқ.", "Столбца «{title}» нет."),
    "There is no sheet “{sheet}”. The sheets are: {sheets}.": (
        "«{sheet}» деген парақ жоқ. Бар парақтар: {sheets}.",
        "Листа «{sheet}» нет. Есть листы: {sheets}.",
    ),
    "This cannot be read as a workbook ({cause}).": (
        "Бұл файл Excel файлы ретінде оқылмады ({cause}).",
        "Файл не читается как книга с таблицами ({cause}).",
    ),
    "This is not valid JSON, at character {column}.": (
        "JSON қате жазылған: {column}-таңба.",
        "Ошибка в JSON, символ {column}.",
    ),
    "a correction or another source decides otherwise": (
        "түзету не басқа дереккөз өзгеше шешті",
        "исправление или другой источник решает иначе",
    ),
    "another row has the same word": ("бұл сөз басқа жолда да бар", "это слово есть и в другой строке"),
    "the entry is not Kazakh": ("бұл қазақ сөзі емес", "статья не о казахском слове"),
    "Column not used; see --column": ("Баған қолданылмады, --column қараңыз", "Столбец не использован, см. --column"),
    "Sheet with no header not used; see --sheet": (
        "Баған атаулары жоқ парақ қолданылмады, --sheet қараңыз",
        "Лист без заголовков не использован, см. --sheet",
    ),
    "Text in cells that were not read; a row holds one word": (
        "Оқылмаған ұяшықтарда мәтін бар; бір жолда бір ғана сөз болуы керек",
        "В непрочитанных ячейках есть текст; в строке должно быть одно слово",
    ),
    "No words in the file": ("Файлда сөз жоқ", "В файле нет слов"),
    "compiled move finder": ("жүріс іздегіші компиляцияланған", "скомпилированный поиск ходов"),
    "plain move finder, which is slower": (
        "жүріс іздегіші қарапайым, сондықтан баяу",
        "простой поиск ходов, он медленнее",
    ),
    "Lexicon {fingerprint}, playable words: {count}": (
        "Сөздік {fingerprint}, жарамды сөз саны: {count}",
        "Словарь {fingerprint}, годных слов: {count}",
    ),
    "Words with spaces, hyphens, digits or foreign letters": (
        "Бос орыны, сызықшасы, цифры не бөтен әрпі бар сөздер",
        "Слова с пробелами, дефисами, цифрами или чужими буквами",
    ),
}
