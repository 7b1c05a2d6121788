"""Kazakh and Russian for the messages about words, moves and positions."""

MESSAGES = {
    "A board is five rows of five cells, like ...../.б.../қалам/...../....., not “{board}”.": (
        "Тақта бес ұяшықты бес жолдан тұрады, мысалы ...../.б.../қалам/...../.....; «{board}» жарамайды.",
        "Доска — это пять строк по пять клеток, например ...../.б.../қалам/...../....., а не «{board}».",
    ),
    "Cell {cell} of the board holds “{letter}”, not a Kazakh letter.": (
        "Тақтаның {cell} ұяшығындағы «{letter}» қазақ әрпі емес.",
        "В клетке {cell} стоит «{letter}», а это не казахская буква.",
    ),
    "Row 3 of the board must hold the five-letter start word.": (
        "Тақтаның 3-жолында бес әріпті бастапқы сөз тұруы керек.",
        "В третьей строке доски должно стоять начальное слово из пяти букв.",
    ),
    "The start word must be five Kazakh letters, not “{word}”.": (
        "Бастапқы сөз бес қазақ әрпінен тұруы керек; «{word}» жарамайды.",
        "Начальное слово должно состоять из пяти казахских букв; «{word}» не подходит.",
    ),
    "The game is over.": ("Ойын аяқталды.", "Партия окончена."),
    "noun": ("зат есім", "существительное"),
    "adjective": ("сын есім", "прилагательное"),
    "numeral": ("сан есім", "числительное"),
    "adverb": ("үстеу", "наречие"),
    "ideophone": ("еліктеуіш", "звукоподражание"),
    "interjection": ("одағай", "междометие"),
    "it has characters that are not Kazakh letters": (
        "онда қазақ әрпі емес таңбалар бар",
        "в нём есть знаки не из казахского алфавита",
    ),
    "a word has 2 to 25 letters": ("сөз 2–25 әріптен тұруы керек", "в слове должно быть от 2 до 25 букв"),
    "it is a verb": ("бұл — етістік", "это глагол"),
    "it is a pronoun": ("бұл — есімдік", "это местоимение"),
    "it is a function word": ("бұл — шылау", "это служебное слово"),
    "it is an inflected form, and only base forms play": (
        "бұл — жалғаулы сөз, ал ойында тек бастапқы тұлға жүреді",
        "это словоформа, а играют только начальные формы",
    ),
    "the lexicon has no part of speech for it": (
        "сөздікте оның сөз табы көрсетілмеген",
        "в словаре не указана его часть речи",
    ),
    "it is a proper noun": ("бұл — жалқы есім", "это имя собственное"),
    "it is an abbreviation": ("бұл — қысқарту", "это сокращение"),
    "it is not confirmed as a word in its own right": (
        "оның дербес сөз екені расталмаған",
        "не подтверждено, что это самостоятельное слово",
    ),
    "it is not in the lexicon": ("ол сөздікте жоқ", "его нет в словаре"),
    "“{text}” is not a move. Write бала, b2=б бала, b2=б бала b2-b3-c3-d3 or pass.": (
        "«{text}» жүріс емес. Былай жазыңыз: бала, b2=б бала, b2=б бала b2-b3-c3-d3 немесе пас.",
        "«{text}» — не ход. Пишите так: бала, b2=б бала, b2=б бала b2-b3-c3-d3 или пас.",
    ),
    "“{cell}” is not a cell. Cells run from a1 to e5.": (
        "«{cell}» деген ұяшық жоқ. Ұяшықтар a1–e5 аралығында.",
        "Клетки «{cell}» нет. Клетки идут от a1 до e5.",
    ),
    "“{word}” does not play: {reason}.": ("«{word}» қабылданбайды: {reason}.", "«{word}» не принимается: {reason}."),
    "“{letter}” is not a letter of the Kazakh alphabet.": (
        "«{letter}» қазақ әліпбиінің әрпі емес.",
        "«{letter}» — не буква казахского алфавита.",
    ),
    "Cell {cell} already holds “{letter}”.": (
        "{cell} ұяшығында «{letter}» әрпі тұр.",
        "В клетке {cell} уже стоит «{letter}».",
    ),
    "The chain must pass through the new letter at {cell}.": (
        "Тізбек {cell} ұяшығындағы жаңа әріп арқылы өтуі керек.",
        "Цепочка должна пройти через новую букву в клетке {cell}.",
    ),
    "The chain spells “{spelled}”, not “{word}”.": (
        "Тізбектен «{word}» емес, «{spelled}» шығады.",
        "По цепочке читается «{spelled}», а не «{word}».",
    ),
    "“{word}” was already played on move {number}.": (
        "«{word}» сөзі {number}-жүрісте ойналған.",
        "Слово «{word}» уже сыграно на ходу {number}.",
    ),
    "“{word}” cannot be traced through {cell}={letter}.": (
        "«{word}» сөзін {cell}={letter} арқылы құрау мүмкін емес.",
        "Слово «{word}» нельзя составить через {cell}={letter}.",
    ),
    "“{word}” cannot be traced on this board with one new letter.": (
        "«{word}» сөзін бұл тақтада бір жаңа әріппен құрау мүмкін емес.",
        "Слово «{word}» нельзя составить на этой доске, добавив одну букву.",
    ),
    "A word needs at least two letters.": (
        "Сөзде кемінде екі әріп болуы керек.",
        "В слове должно быть хотя бы две буквы.",
    ),
    "Cell {cell} touches no letter by a side.": (
        "{cell} ұяшығы ешбір әріппен қабырғалас емес.",
        "Клетка {cell} не касается стороной ни одной буквы.",
    ),
    "The chain cannot step from {last} to {step}: they share no side.": (
        "Тізбек {last} ұяшығынан {step} ұяшығына өте алмайды: олар қабырғалас емес.",
        "Цепочка не может перейти с {last} на {step}: у них нет общей стороны.",
    ),
    "The chain uses cell {cell} twice.": (
        "Тізбек {cell} ұяшығынан екі рет өтеді.",
        "Цепочка дважды проходит клетку {cell}.",
    ),
    "“{word}” fits in several ways: {ways}.": (
        "«{word}» сөзін бірнеше жолмен құрауға болады: {ways}.",
        "Слово «{word}» можно составить по-разному: {ways}.",
    ),
    "The chain crosses the empty cell {cell}.": (
        "Тізбек бос {cell} ұяшығы арқылы өтеді.",
        "Цепочка проходит через пустую клетку {cell}.",
    ),
    "No word can be played; a pass is the only move.": (
        "Құрайтын сөз жоқ; тек жүрісті өткізуге болады.",
        "Составить слово нельзя; остаётся только пас.",
    ),
    "Legal: {move} +{points}": ("Дұрыс жүріс: {move} +{points}", "Ход верный: {move} +{points}"),
    "Illegal ({code}): {text}": ("Қате жүріс ({code}): {text}", "Ход неверный ({code}): {text}"),
    "The log has no game {game}; it has {count} in all.": (
        "Жазбада {game}-ойын жоқ; ойын саны: {count}.",
        "В записи нет партии {game}; всего партий: {count}.",
    ),
    "Name the position with one of --start, --log or --board.": (
        "Позицияны --start, --log не --board параметрлерінің біреуімен көрсетіңіз.",
        "Задайте позицию одним из параметров: --start, --log или --board.",
    ),
    "--{option} goes with --{owner}.": (
        "--{option} тек --{owner} параметрімен бірге қолданылады.",
        "--{option} используется только вместе с --{owner}.",
    ),
    "--after “{move}”: {text}": ("--after «{move}»: {text}", "--after «{move}»: {text}"),
    "The compiled move finder is missing, so this is slower. Reinstall with a C compiler.": (
        "Жүріс іздегіштің компиляцияланған нұсқасы жоқ, сондықтан баяу істейді. C компиляторымен қайта орнатыңыз.",
        "Скомпилированного поиска ходов нет, поэтому всё медленнее. Переустановите с компилятором C.",
    ),
    "it is a form of the verb “{base}”": ("бұл — «{base}» етістігінің тұлғасы", "это форма глагола «{base}»"),
    "it is an inflected form of “{base}”": ("бұл — «{base}» сөзінің түрленген тұлғасы", "это форма слова «{base}»"),
    "your personal list removes it": (
        "оны жеке тізіміңіз арқылы алып тастағансыз",
        "оно исключено вашим личным списком",
    ),
    "common": ("жиі", "обиходное"),
    "standard": ("қалыпты", "обычное"),
    "rare": ("сирек", "редкое"),
    "“{value}” is not one of: {names}.": (
        "«{value}» жарамайды. Мыналардың бірін жазыңыз: {names}.",
        "«{value}» не подходит. Укажите одно из: {names}.",
    ),
    "the lexicon marks it inactive, as misspelt or out of use": (
        "ол сөздікте қате жазылған не қолданыстан шыққан деп белгіленген",
        "в словаре оно помечено как ошибочное или неупотребительное",
    ),
    "“{word}” counts as played from the start.": (
        "«{word}» ойын басынан бар, оны қайта ойнауға болмайды.",
        "Слово «{word}» считается сыгранным с начала партии.",
    ),
    "{text} Did you mean {words}?": ("{text} Мүмкін, {words} болар?", "{text} Может быть, {words}?"),
    "verb": ("етістік", "глагол"),
    "pronoun": ("есімдік", "местоимение"),
    "function word": ("шылау", "служебное слово"),
    "proper noun": ("жалқы есім", "имя собственное"),
    "abbreviation": ("қысқарту", "сокращение"),
}
