### Russian. Model-made, and not checked by a native speaker.
###
### Snake (the game): «Змейка»
### snake: змейка
### board: поле
### cell: клетка
### step: шаг
### move: ход
### run: партия
### food: еда (counted: порция)
### twist: фишка
### ghost: призрак
### replay: повтор
### race: гонка
### challenge: испытание
### puzzle: задачка
### daily: игра дня
### daily puzzle: задачка дня
### Relaxed: «Релакс»
### sprint: спринт
### party: битва
### round: раунд
### match: матч
### seat: место
### room: комната
### host: ведущий
### bot: бот
### autopilot: автопилот
### whirl: вихрь
### portal: портал
### box: сундук
### crate: ящик
### mark: метка
### nest: гнездо
### drill: бур
### skin: скин
### draft: черновик
### gamepad: геймпад
### streak: серия
### switch: одна кнопка
### goal: цель
### target (steps): норма
### seed: сид
### field (of a draft's text): параметр
### hint: совет
### form of address: вы, in lower case; no gendered forms for players

page-title = Змейка
page-gamepad-title = Геймпад «Змейки»

loading-progress = Загрузка…
loading-failed = «Змейка» не загрузилась или перестала работать. Попробуйте обновить страницу.
loading-reload = Обновить
loading-no-server = «Змейке» нужен веб-сервер: из файла она не запустится. Откройте эту папку через сервер или запустите snake-server.
loading-old-browser = Этот браузер слишком стар для «Змейки». Нужен Safari или iOS 16, Chrome 108, Firefox 121 или новее.
loading-no-wasm = «Змейке» нужен WebAssembly, а в этом браузере он отключён — возможно, из-за режима блокировки.
loading-sandboxed = Страница, в которую встроена «Змейка», не даёт ей загрузиться. Откройте игру в отдельной вкладке.
loading-no-javascript = «Змейке» нужен JavaScript.

button-start = Старт
button-exit = Выйти
button-play = Играть
button-pause = Пауза
button-resume = Дальше
button-restart = Заново
button-close = Закрыть
button-done = Готово
button-back = Назад к игре
button-cancel = Отмена
button-undo = Отменить
button-redo = Вернуть
button-next = Дальше
button-watch = Смотреть
button-race = Гонка
button-dismiss = Скрыть
button-reload = Обновить
button-updating = Обновляем…
button-copy = Копировать
button-copy-link = Взять ссылку
button-copy-result = Копировать итог
button-copied = Скопировано
button-remove-player = Убрать: { $name }

direction-up = Вверх
direction-right = Вправо
direction-down = Вниз
direction-left = Влево

menu-difficulty = Сложность
menu-custom-difficulty = Своя
menu-speed-rising = Скорость растёт с { $first } до { $last }
menu-speed-steady = Скорость всегда { $speed }
menu-keys-hint = Управление: { $first } или { $second }. Пробел — пауза.
menu-touch-hint = Управляйте свайпами по экрану.
menu-turn-touch-hint = Для поворота коснитесь экрана слева или справа.
menu-gamepad-hint = Управляйте крестовиной или стиком. A — старт.
menu-switch-hint = Пробел, Enter или касание выбирает то, что подсвечено.
menu-for-screen-readers = Ниже есть «Задачки» и «Релакс»: в них можно играть с программой чтения с экрана.
menu-loading-puzzle = Загружаем задачку дня…
menu-continue-game = Доиграть
menu-continue-match = Продолжить матч
menu-continue-other = Продолжить: { $title }
menu-continue-puzzle = Продолжить задачку { $title }
menu-continue-with-score = { $line } · счёт { $score }
menu-dismiss-game = Убрать незаконченную игру: { $title }
menu-back-to-room = Вернуться в комнату
menu-standard-game = Вернуть обычные правила
menu-goodbye = Спасибо за игру!
menu-goodbye-note = Вкладку можно закрыть.
menu-challenges = Испытания
menu-challenges-note = 30 полей
menu-puzzles = Задачки
menu-puzzles-note = Без спешки
menu-daily = Игра дня
menu-relaxed = Релакс
menu-relaxed-note = Без аварий
menu-friends = Друзья
menu-friends-note = Рядом и онлайн
menu-modes = Режимы
menu-modes-note = Фишки, классика
menu-streak =
    { $days ->
        [one] серия { $days } день
        [few] серия { $days } дня
        [many] серия { $days } дней
       *[other] серия { $days } дней
    }
menu-records = Рекорды
menu-use-phone = С телефона
menu-settings = Настройки

difficulty-easy = Легко
difficulty-normal = Средне
difficulty-brisk = Быстро
difficulty-hard = Сложно
difficulty-expert = Эксперт
difficulty-hell = Ад

panel-score = Счёт
panel-level = Уровень
panel-best = Рекорд
panel-time = Время
panel-lead = Отрыв
panel-goal = Цель
panel-steps = Шаги
panel-steps-and-target = Шаги/норма
panel-steps-left = Ещё шагов
panel-drills = Буры
panel-carried = Ноша
panel-level-progress = Путь к следующему уровню
panel-level-number = Уровень { $level }
panel-score-number = Счёт { $score }

play-board = Игровое поле
play-board-description = Нажмите B, чтобы прослушать описание поля, или K, чтобы узнать клавиши.
play-ready-keys = Нажмите стрелку — и вперёд
play-ready-touch = Свайп — и вперёд
play-ready-mouse = Щёлкните у змейки или нажмите стрелку
play-ready-turn-keys = Влево или вправо — и вперёд
play-ready-turn-touch = Поворот — касание слева или справа
play-paused = Пауза
play-view-3d = 3D-вид
play-sound = Звук
play-fullscreen = Во весь экран
play-axes = «Вверх» ведёт в правый верхний угол, «Вправо» — в правый нижний
play-direction-pad = Крестовина
play-sets-no-record = Эта игра не идёт в рекорды.
play-fast-forward = Перемотка: длина { $length } из { $wanted }
play-switch-options = Варианты для одной кнопки
play-switch-menu = Меню

result-game-over = Игра окончена
result-well-played = Отличная игра!
result-you-win = Победа!
result-autopilot-wins = Победил автопилот
result-bot-wins = Победил бот
result-replay-over = Конец повтора
result-hit-wall = Змейка врезалась в стену.
result-hit-box = Змейка врезалась в запертый сундук.
result-hit-itself = Змейка врезалась в себя.
result-trapped = Змейке больше некуда ползти.
result-board-full = Змейка заняла всё поле.
result-finish-line = Вы добрались до финиша.
result-new-best = Новый рекорд!
result-beat-ghost = Вы обошли призрака!
result-beat-bot = Вы обошли бота!
result-beat-friend = Вы впереди, { $name } позади!
result-ghost = Призрак
result-watch-replay = Повтор
result-race = Обогнать
result-try-it = Попробовать
result-watch-again = Ещё раз
result-unlocked = Новый скин: { $name }

next-medal = { $game }: { $target }
next-plain-snake = Обычная «Змейка»
next-daily = Сыграть в игру дня
next-daily-puzzle = Решить задачку дня
next-puzzle = Решить задачку { $name }
next-challenge = Пройти испытание { $name }
next-twist = Попробовать фишку «{ $twist }»

medal-none = Без медали
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
medal-earned-bronze = У вас бронза!
medal-earned-silver = У вас серебро!
medal-earned-gold = У вас золото!
medal-short-of-bronze = До бронзы ещё { $points }
medal-short-of-silver = До серебра ещё { $points }
medal-short-of-gold = До золота ещё { $points }
medal-at = { $medal } за { $score }
medal-within = { $medal } за { $time }
medal-gold-is-yours = Золото ваше!

replay-title = Повтор
replay-by = Повтор: { $name }
replay-autopilot-plays = Играет автопилот. Поверните, чтобы сменить его.
replay-bot-plays = Играет бот, он может проиграть. Поверните, чтобы сменить его.
replay-autopilot = автопилот
replay-speed = Скорость
replay-show-path = Показать путь
replay-position = Перемотка
replay-step-back = На шаг назад
replay-step-forward = На шаг вперёд
replay-race-title = Гонка

share-button = Поделиться
share-now = Отправить
share-text = Текст для отправки
share-your-name = Ваше имя
share-beat = { $figure }. Побьёте?
share-beat-somebody = { $name }: { $figure }. Побьёте?
share-beat-bot = У бота { $figure }. Побьёте?
share-beat-autopilot = У автопилота { $figure }. Побьёте?
share-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }
share-steps =
    { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
        [many] { $steps } шагов
       *[other] { $steps } шагов
    }
share-finish-this = Партия закончилась на счёте { $score }. А вы дойдёте до конца?
share-watch-this = Посмотрите этот раунд
share-to-menu = В меню
share-puzzle =
    { $steps ->
        [one] «Змейка», задачка { $title }: решите за { $steps } шаг?
        [few] «Змейка», задачка { $title }: решите за { $steps } шага?
        [many] «Змейка», задачка { $title }: решите за { $steps } шагов?
       *[other] «Змейка», задачка { $title }: решите за { $steps } шагов?
    }
share-daily-puzzle = «Змейка», задачка #{ $number }
share-try = попытка { $number }

daily-standing = Рекорд дня { $best } · серия { $streak }
daily-next = Новая игра дня через { $hours } ч { $minutes } мин
daily-this-try = Эта попытка
daily-days-best = Рекорд дня
daily-not-played = Ещё не сыграна
daily-late = с опозданием
daily-table = Рейтинг дня
daily-you = Вы
daily-a-friend = Друг
daily-puzzle = Задачка дня #{ $number }
daily-puzzle-note = Без спешки. В понедельник легко, в воскресенье труднее всего.
daily-not-solved = Ещё не решена
daily-another-puzzle = Другая задачка
daily-loading = Загрузка…

modes-board = Поле
modes-board-size = Столбцы × строки
modes-bad-board = Введите два числа от 6 до 100, например 24x16.
modes-board-small = Малое { $size }
modes-board-landscape = Альбомное { $size }
modes-board-upright = Книжное { $size }
modes-board-shared = Общее { $size }
modes-board-medium = Среднее { $size }
modes-board-large = Большое { $size }
modes-board-wide = Широкое { $size }
modes-board-fit = По размеру окна
modes-board-custom = Своё
modes-food-count = Еды на поле
modes-foods =
    { $count ->
        [one] { $count } порция
        [few] { $count } порции
        [many] { $count } порций
       *[other] { $count } порций
    }
modes-twists = Фишки
modes-assist = { $twist } (помощь)
modes-solo-only = Только в одиночку.
modes-replaces = Заменяет фишку «{ $twist }»: еда в ящике не может быть порталом или лежать в сундуке.
modes-shuffle = Наугад
modes-medal-terms = Медали даются за обычную «Змейку», игру с одной фишкой или спринт без фишек — на поле { $landscape } или { $upright } и сложности от «Быстро».
modes-play-for-medals = Настроить так
modes-advanced = Дополнительно
modes-classic = Классика
modes-none = Нет
modes-strict-tail = Опасный хвост
modes-strict-tail-note = Врезаться в хвост смертельно, даже если он уже уползает.
modes-custom-pace = Свой темп
modes-custom-pace-note = Задайте скорость и уровни сами.
modes-first-step = Шаг в начале (мс)
modes-drop-per-level = Ускорение за уровень (мс)
modes-foods-per-level = Порций на уровень
modes-top-level = Высший уровень
modes-pace =
    { $foods ->
        [one] { $start } мс, минус { $drop } за { $foods } порцию, до уровня { $top }
        [few] { $start } мс, минус { $drop } за { $foods } порции, до уровня { $top }
        [many] { $start } мс, минус { $drop } за { $foods } порций, до уровня { $top }
       *[other] { $start } мс, минус { $drop } за { $foods } порций, до уровня { $top }
    }
modes-bad-number = Введите целое число от { $least } до { $most }.
modes-seed = Сид { $seed }

twist-wrap = Без краёв
twist-wrap-note = Уползёте за край — вернётесь с другой стороны.
twist-maze = Лаби­ринт
twist-maze-note = На поле стоят стены.
twist-bricks = Кир­пичи
twist-bricks-note = Каждая вторая порция еды роняет на поле кирпич.
twist-portals = Пор­талы
twist-portals-note = Еда лежит парами. Съешьте одну порцию — окажетесь на месте другой.
twist-bonus = Бонус
twist-bonus-note = Поймайте звезду, пока она не погасла.
twist-zen = Дзен
twist-zen-note = Игра проще: змейка не врезается, а ждёт.
twist-flip = Кувы­рок
twist-flip-note = С каждым укусом голова и хвост меняются местами.
twist-lace = Арки
twist-lace-note = На теле есть арки. Через них можно проползти под собой.
twist-mice = Мыши
twist-mice-note = Еда убегает. Загоните её в угол.
twist-lantern = Фо­нарь
twist-lantern-note = Вокруг темно. Еда прибавляет света.
twist-keys = Ключи
twist-keys-note = Сначала ключ: запертый сундук — как стена.
twist-crates = Ящики
twist-crates-note = Дотолкайте ящик до метки — получите еду.
twist-rot = Камни
twist-rot-note = Залежавшаяся еда каменеет.
twist-lasso = Лассо
twist-lasso-note = Возьмите еду в кольцо — очков будет втрое больше.
twist-drill = Бур
twist-drill-note = Таран пробивает стену и тратит бур. Каждая пятая порция еды даёт новый.
twist-bank = Запас
twist-bank-note = Очки даёт только еда в гнезде. Принесёте пять порций разом — 15.

rule-relaxed = Змейка не врезается, а ждёт.
rule-numbers = По порядку
rule-numbers-note = Еда появляется по одной порции, в порядке номеров.
rule-whirls = Вихри
rule-whirls-note = Войдите в один — выйдете из парного.
rule-growth = Рост
rule-growth-note = Число на хвосте — сколько ходов он простоит на месте.
rule-exit = Выход
rule-exit-note = Выход откроется, когда всё будет съедено.
rule-moving = Движение
rule-moving-note = Назад и через себя нельзя, за хвостом — можно. Порция еды удлиняет змейку на клетку.
rule-crates-note = Дотолкайте ящик до метки — получите еду. Застрявший ящик ломается и появляется заново.

classic-arcade = Аркада
classic-arcade-note = Широкое зелёное поле и постоянная скорость.
classic-ladder = Лесенка
classic-ladder-note = Начните крохой в углу и одолейте десять уровней.
classic-rush = Разгон
classic-rush-note = С каждым укусом быстрее. Ползти вплотную за хвостом смертельно.
classic-plain = Минимализм
classic-plain-note = Начните крохой, скорость одна. Ползти вплотную за хвостом смертельно.
classic-cube = Куб
classic-cube-note = Быстрая змейка из кубиков, в 3D.

sprint-title = Спринт
sprint-note = На время
sprint-with-goal = Спринт: { $goal }
sprint-first-to =
    { $foods ->
        [one] Съесть { $foods } порцию
        [few] Съесть { $foods } порции
        [many] Съесть { $foods } порций
       *[other] Съесть { $foods } порций
    }
sprint-whole-board = Всё поле
sprint-ghost = Призрак
sprint-ghost-note = Рядом с вами идёт ваша лучшая партия.
sprint-done = Финиш!
sprint-splits = Время по этапам
sprint-seconds = { $seconds } с
sprint-was-paused = с паузой

skins-title = Скины
skins-note = Нарядите змейку и выберите ей еду.
skins-snake = Змейка
skins-food = Еда
skins-price-in-stars = { $stars } ★ за звёзды и медали
skins-price-in-days = Дней в игре: { $played } из { $days }

skin-garden = Сад
skin-ocean = Океан
skin-leopard = Леопард
skin-grape = Слива
skin-candy = Леденец
skin-coral = Коралл
skin-night = Ночь
skin-gold = Золото
skin-frost = Иней
skin-ember = Уголёк
skin-bee = Пчёлка
skin-rainbow = Радуга
skin-cactus = Кактус
skin-aurora = Сияние
skin-dragon = Дракон

food-apple = Яблоко
food-orange = Апельсин
food-grapes = Виноград
food-melon = Арбуз
food-banana = Банан
food-cherries = Вишня
food-strawberry = Клубника
food-dumpling = Пельмень
food-doughnut = Пончик

records-none = Доиграйте до конца, и здесь появятся ваши лучшие партии.
records-stars = Звёзды
records-best-scores = Рекорды по режимам
records-sprint-times = Время в спринтах
records-recent-scores = Последние результаты
records-earlier-month = Предыдущий месяц
records-later-month = Следующий месяц
records-date = Дата

settings-language = Язык
settings-theme = Тема
settings-theme-of-classic = У игры «{ $classic }» своё оформление. Ваша тема видна в других играх.
settings-volume = Громкость
settings-smooth = Плавное движение
settings-smooth-note = Змейка скользит от клетки к клетке.
settings-dash = Рывок
settings-dash-note = Чтобы ускориться, удерживайте клавишу текущего направления.
settings-touch-pad = Крестовина на экране
settings-touch-pad-note = Кнопки управления вдобавок к свайпам.
settings-steering = Управление
settings-scan-pace = Время на вариант
settings-seconds = { $seconds } с
settings-step-by-step = Пошаговый «Релакс»
settings-step-by-step-note = Змейка ползёт только по вашей команде.
settings-sound-guide = Звуковой ориентир
settings-sound-guide-note = Тон подскажет, где еда: слева или справа, выше или ниже. Щелчки предупредят об аварии.
settings-steering-keys = Клавиши управления
settings-key-set = Набор { $number }
settings-key-pairs = Третий и четвёртый игроки
settings-key-pair = Пара { $number }
settings-rebind-note = Выберите клавишу и нажмите новую. V переключает вид, M — звук.
settings-press-a-key = Нажмите новую клавишу или Esc, чтобы оставить прежнюю.
settings-key-reserved = Эта клавиша занята. Нажмите другую.
settings-reset-keys = Сбросить клавиши

theme-auto = Авто
theme-light = Светлая
theme-dark = Тёмная
theme-contrast = Контрастная

steering-absolute = Четыре направления
steering-absolute-note = Управляйте клавишами, свайпами или щелчками по полю.
steering-relative = Влево и вправо
steering-relative-note = Поворачивайте двумя клавишами, кнопками мыши, половинами экрана или бамперами геймпада. Шаг прямо в задачке — «Вверх», средняя кнопка мыши, середина экрана или A.
steering-switch = Одна кнопка
steering-switch-note = В задачках и «Релаксе» варианты подсвечиваются по очереди. Выбор — пробел, Enter, щелчок, касание или A.

data-title = Ваши данные
data-note = Рекорды и настройки хранятся в этом браузере. Файл поможет сберечь их или перенести в другой.
data-export = Экспорт
data-import = Импорт
data-no-file = Файл не скачался? Скопируйте его текст
data-exported-text = Текст экспорта
data-have-the-text = Есть только текст, без файла?
data-import-text = Импортировать текст
data-imported = Импорт завершён. Новых партий: { $runs }.
data-imported-sprints = Спринтов: { $count }.
data-imported-stars = Звёзд: { $count }.
data-imported-drafts = Черновиков: { $count }.
data-imported-games = Незаконченных игр: { $count }.
data-imported-unreadable = Черновиков, которые сохранены, но не открываются из-за ошибки в тексте: { $count }.
data-imported-settings = Настройки из файла заменили ваши.
data-not-imported = Импорт не удался: { $cause }.
data-file-too-large = файл больше допустимых 20 МБ
data-file-not-ours = этот файл создан не «Змейкой»
data-file-cut-short = файл обрезан
data-file-damaged = одно из значений в файле пропущено или имеет неверный тип
data-file-broken-at = файл повреждён в строке { $line }
data-file-encoding = файл сохранён не в UTF-8, поэтому символ в строке { $line } не читается
data-file-newer = файл создан в более новой версии игры
data-file-does-not-fit = хранилище браузера заблокировано, заполнено или содержит данные более новой версии

party-title = Битва
party-on-this-device = На этом устройстве
party-note = Раунд берёт последняя уцелевшая змейка, матч идёт до трёх побед. Чтобы войти в игру, нажмите кнопку геймпада или выберите «С телефона». Классика и одиночные фишки здесь не действуют.
party-seat = Место { $number }
party-player = Игрок { $number }
party-bot = Бот
party-bot-number = Бот { $number }
party-gamepad = Геймпад { $number }
party-phone = Телефон { $number }
party-empty-seat = Свободно
party-awaited-seat = Ждём телефон или геймпад
party-keys-or-touch = { $keys }, сенсор
party-not-ready = Займите хотя бы два места — подключёнными устройствами или ботами.
party-seat-not-ready = Место { $seat } ждёт подключения: { $who }.
party-any-device = телефон или геймпад
party-waiting-for = Ждём: { $names }
party-seat-bots = Пусть играет бот
party-takes-round = { $name } берёт раунд
party-takes-match = { $name } выигрывает матч!
party-draw = Ничья
party-rounds-won = Выиграно раундов: { $wins }
party-next-round = Новый раунд
party-rematch = Реванш

phones-connecting = Подключение…
phones-scan = Отсканируйте телефоном или откройте на нём игру, выберите «С телефона» и введите код.
phones-qr-code = QR-код ссылки на геймпад
phones-address = Адрес
phones-none = Телефоны пока не подключены.
phones-away = нет связи
phones-lock-room = Запереть комнату
phones-be-the-pad = Это и есть телефон?
phones-no-server = Сейчас к этому сайту нельзя подключить телефон. Но можно играть вместе на этом устройстве — с клавиатуры или геймпадов.
phones-unreachable = С телефона этот адрес недоступен.

host-question = Это ваш сайт?
host-no-server-named = Телефонам и онлайн-комнатам нужен сервер. На сайте он не указан, а по адресу самого сайта не отвечает.
host-server-is-silent = Телефонам и онлайн-комнатам нужен сервер { $server }, но он не отвечает этому сайту.
host-name-a-server = Запустите snake-server. На статическом хостинге также укажите его адрес в index.html:
host-allow-this-site = Проверьте, что сервер запущен и разрешает доступ этому сайту:
host-run-in-checkout = В папке игры выполните:
host-restart-with = Чтобы впустить других, остановите сервер и выполните «{ $command }».
host-open-by-network = Чтобы впустить других, откройте игру по сетевому адресу этого компьютера.

gamepad-code = Код геймпада
gamepad-join = Войти
gamepad-join-again = Войти снова
gamepad-code-length = В коде шесть символов.
gamepad-code-character = В коде не может быть «{ $typed }». В нём только латиница и цифры, кроме 0, O, 1, I и L.
gamepad-steering = Вы управляете
gamepad-start-resumes = Пауза. Чтобы продолжить, нажмите «Старт».
gamepad-not-steering = Связь есть, но змейки у вас пока нет
gamepad-waiting-for-screen = Ждём экран…
gamepad-cut-off = Связь потеряна. Пробуем снова…
gamepad-stranded = Комната не отвечает. Проверьте экран или введите новый код.
gamepad-you-won = Вы победили
gamepad-continue = Продолжить
gamepad-round-trip = { $ms } мс
gamepad-no-room = Экрана с таким кодом геймпада нет. Проверьте код. Код онлайн-комнаты вводится в разделе «Друзья».
gamepad-room-locked = Комната заперта.
gamepad-room-full = Все четыре места заняты.
gamepad-removed = Этот телефон убрали из комнаты.
gamepad-replaced = Управление перешло к другой вкладке.
gamepad-room-idle = Комната слишком долго простаивала.
gamepad-server-busy = Сервер занят. Пробуем снова…
gamepad-server-refused = Сервер отклонил подключение (код { $code }).

room-title = Комната
room-invite = Позвать друзей
room-invite-note = Отправьте ссылку, и каждый будет играть на своём экране.
room-have-a-code = Есть код от друга?
room-code = Код комнаты
room-qr-code = QR-код ссылки на комнату
room-only-here = Эта ссылка работает только на этом компьютере.
room-skin = Скин
room-you = вы
room-host = ведущий
room-watching = смотрит
room-is-ready = наготове
room-is-removed = без доступа
room-needs-two = Отправьте ссылку другу или добавьте бота.
room-add-bot = + Бот
room-invite-one = Позвать
room-ready = Я наготове
room-leave = Выйти из комнаты
room-stand-in = Пока это окно открыто, вашу змейку ведёт бот. Если выйдете, место останется за вами на минуту, а вернуться можно через меню.
room-joined = { $name } теперь с нами
room-left = { $name } уходит
room-was-removed = Ведущий убрал игрока: { $name }
room-cut-off = { $name }: связь потеряна
room-came-back = { $name } снова с нами
room-match-note = Раунд берёт последняя уцелевшая змейка, матч идёт до трёх побед.
room-host-starts = Ждём, когда ведущий начнёт игру.
room-next-round-soon = Новый раунд вот-вот начнётся.
room-to-lobby = В лобби
room-copy-replay = Копировать повтор
room-host-is-away = Ведущий не на связи, комната его ждёт.
room-you-stand-in = Ведущий не на связи, так что следующий матч можете начать вы.
room-was-reset = Сервер не смог восстановить комнату, поэтому перед вами новое лобби с теми же правилами.
room-ask-to-remove = { $name }: убрать из комнаты?
room-removal-note = Игрок не сможет вернуться, пока вы его не впустите.
room-remove = Убрать
room-readmit = Впустить
room-readmit-named = Впустить: { $name }
room-no-server = Сайт пока не может соединить вас с друзьями, но продолжает попытки. Можно играть вместе на этом устройстве.
room-play-here = Играть на этом устройстве
room-not-for-pads = Код геймпада вводится в разделе «С телефона».
room-no-room = Комнаты с таким кодом нет. Проверьте его или попросите новую ссылку. Если ведущий вернётся, вы сразу войдёте.
room-you-were-removed = Ведущий убрал вас из комнаты.
room-may-be-readmitted = Если вас впустят обратно, вы сразу войдёте.
room-crowded = Комната заполнена: четверо играют, шестнадцать смотрят.
room-other-version = Вышла новая версия игры. Обновите страницу, чтобы войти.
room-too-many-wrong-codes = Из вашей сети ввели слишком много неверных кодов комнат. Страница продолжает попытки; обычно ждать не дольше минуты.
room-too-many-rooms-here = Из вашей сети уже открыто столько комнат, сколько позволяет сервер. Войдите в одну из них или подождите здесь, пока какая-нибудь не закроется.
room-server-full = Все комнаты на сервере заняты. Ваша откроется, как только одна из них освободится.
room-too-many-connections = К серверу слишком много подключений — всего или из вашей сети. Пробуем снова…

notice-bad-parameter = Параметр { $name }={ $value } в адресе не учтён. Допустимо: { $allowed }.
notice-conflict = Параметр «{ $ignored }» в адресе не учтён: он не сочетается с «{ $because }».
notice-not-used = Значение «{ $typed }» не подошло. { $allowed }
notice-replay-damaged = Ссылка обрезана или изменена. Попросите прислать её ещё раз.
notice-replay-newer = Этот повтор записан в более новой версии игры.
notice-replay-lacks = Этот повтор записан в более новой версии игры: для него нужно «{ $name }».
notice-replay-too-long = Повтор слишком длинный: предел — { 500000 } шагов и { 1000000 } символов.
notice-link-board-size = Поле в этой ссылке недопустимого размера: сторона должна быть от 6 до 100 клеток.
notice-link-too-many-things = В испытании из этой ссылки больше допустимых 200 предметов, не считая стен.
notice-link-run-too-long = Партия в этой ссылке слишком длинная: предел для испытания — { 20000 } шагов.
notice-day-to-come = Игра дня за { $date } ещё не вышла. Новая появляется в полночь по UTC.
notice-no-daily-puzzles = Не удалось загрузить задачки дня. Проверьте связь и попробуйте снова.
notice-friend-added = { $name } теперь в рейтинге дня.
notice-table-full =
    { $friends ->
        [one] В рейтинге этого дня уже { $friends } друг, и партия в него не поместится. Но устроить с ней гонку можно.
        [few] В рейтинге этого дня уже { $friends } друга, и партия в него не поместится. Но устроить с ней гонку можно.
        [many] В рейтинге этого дня уже { $friends } друзей, и партия в него не поместится. Но устроить с ней гонку можно.
       *[other] В рейтинге этого дня уже { $friends } друзей, и партия в него не поместится. Но устроить с ней гонку можно.
    }
notice-table-closed =
    { $days ->
        [one] Рейтинги хранятся { $days } день, поэтому партия не сохранится. Но устроить с ней гонку можно.
        [few] Рейтинги хранятся { $days } дня, поэтому партия не сохранится. Но устроить с ней гонку можно.
        [many] Рейтинги хранятся { $days } дней, поэтому партия не сохранится. Но устроить с ней гонку можно.
       *[other] Рейтинги хранятся { $days } дней, поэтому партия не сохранится. Но устроить с ней гонку можно.
    }
notice-replays-dropped = Хранилище заполнено, поэтому часть партий друзей или повторов удалена. Ваши результаты на месте.
notice-ended-elsewhere = Эта игра закончилась в другой вкладке.
notice-data-at-risk = Браузер может стереть ваш прогресс. Сохраните его в файл.
notice-cannot-save = Хранилище заблокировано или заполнено, поэтому игра не сохраняется. Но играть можно.
notice-unreadable = Часть сохранённых данных не читается и перенесена в резервную копию.
notice-newer-data = Часть данных — из более новой версии. Игра их не трогает, поэтому не может сохранять в них изменения.
notice-gamepad-unplugged = Геймпад отключился, игра на паузе.
notice-phone-dropped = { $name }: связь потеряна, игра на паузе.

map-challenges-note = Пройдите любое испытание — откроется ещё одно.
map-puzzles-note = Змейка ползёт только по вашей команде. Решите любую задачку — откроется ещё одна.
map-locked = закрыто
map-stars = { $stars } из 3 звёзд
map-unlocks-at =
    { $stars ->
        [one] Скин «{ $name }» откроется за { $stars } звезду
        [few] Скин «{ $name }» откроется за { $stars } звезды
        [many] Скин «{ $name }» откроется за { $stars } звёзд
       *[other] Скин «{ $name }» откроется за { $stars } звёзд
    }
map-all-unlocked = Все награды за звёзды уже ваши
map-make-your-own = Создать своё
map-challenge-group-1 = Луг
map-challenge-group-2 = Гавань
map-challenge-group-3 = Шахта
map-challenge-group-4 = Замок
map-challenge-group-5 = Космос
map-puzzle-group-1 = С головы до хвоста
map-puzzle-group-2 = Ключи и номера
map-puzzle-group-3 = Вихри
map-puzzle-group-4 = Ящики
map-puzzle-group-5 = Кувырок и бур

challenge-credited = { $title }, автор: { $author }
challenge-untitled = Без названия
challenge-reach-score =
    { $points ->
        [one] Наберите { $points } очко
        [few] Наберите { $points } очка
        [many] Наберите { $points } очков
       *[other] Наберите { $points } очков
    }
challenge-eat-all = Съешьте всё
challenge-reach-exit = Доберитесь до выхода
challenge-carry-home =
    { $load ->
        [one] Принесите в гнездо { $load } порцию разом
        [few] Принесите в гнездо { $load } порции разом
        [many] Принесите в гнездо { $load } порций разом
       *[other] Принесите в гнездо { $load } порций разом
    }
challenge-complete = Испытание пройдено!
challenge-out-of-reach = Цели уже не достичь.
challenge-finished = Пройдено
challenge-steps-and-target =
    { $steps ->
        [one] { $steps } шаг, норма { $target }
        [few] { $steps } шага, норма { $target }
        [many] { $steps } шагов, норма { $target }
       *[other] { $steps } шагов, норма { $target }
    }
challenge-golden-apple = Золотое яблоко
challenge-no-golden-apple = Здесь нет золотого яблока
challenge-your-fewest =
    { $steps ->
        [one] Ваш рекорд: { $steps } шаг
        [few] Ваш рекорд: { $steps } шага
        [many] Ваш рекорд: { $steps } шагов
       *[other] Ваш рекорд: { $steps } шагов
    }
challenge-show-me = Как пройти?
challenge-the-end = Круг замкнулся
challenge-farewell = От первого яблока на лугу до кольца среди звёзд — ваша змейка прошла полный круг.
challenge-no-stars-missing = Все звёзды ваши.
challenge-stars-missing =
    { $stars ->
        [one] Вас ждёт ещё { $stars } звезда.
        [few] Вас ждут ещё { $stars } звезды.
        [many] Вас ждут ещё { $stars } звёзд.
       *[other] Вас ждут ещё { $stars } звёзд.
    }

puzzle-title = Задачка
puzzle-eat-then-exit = Съешьте всё и доберитесь до выхода
puzzle-ready-keys = Одно нажатие — один шаг. Backspace его отменит.
puzzle-ready-touch = Свайпните или коснитесь клетки у головы.
puzzle-ready-mouse = Чтобы шагнуть, щёлкните рядом с головой.
puzzle-ready-turn-keys = «Влево» и «Вправо» — поворот, «Вверх» — прямо.
puzzle-ready-turn-touch = Касание слева или справа — поворот, в центре — прямо.
puzzle-rules = Правила
puzzle-hint = Совет
puzzle-go-up = Идите вверх.
puzzle-go-right = Идите вправо.
puzzle-go-down = Идите вниз.
puzzle-go-left = Идите влево.
puzzle-undo-moves =
    { $moves ->
        [one] Так уже не решить. Отмените { $moves } ход.
        [few] Так уже не решить. Отмените { $moves } хода.
        [many] Так уже не решить. Отмените { $moves } ходов.
       *[other] Так уже не решить. Отмените { $moves } ходов.
    }
puzzle-stuck = Ходов больше нет.
puzzle-blocked-backwards = Змейка не ползает назад.
puzzle-blocked-by-edge = Там край поля.
puzzle-blocked-by-wall = На пути стена.
puzzle-blocked-by-box = Сундук заперт. Нужен его ключ.
puzzle-blocked-by-body = Змейка сама себе мешает.
puzzle-blocked-by-tail = Пока змейка растёт, хвост стоит на месте.
puzzle-too-many-moves = Предел — { 20000 } ходов.
puzzle-solved = Решено!
puzzle-star-solved = Решено
puzzle-steps-and-fewest =
    { $steps ->
        [one] { $steps } шаг, минимум { $fewest }
        [few] { $steps } шага, минимум { $fewest }
        [many] { $steps } шагов, минимум { $fewest }
       *[other] { $steps } шагов, минимум { $fewest }
    }
puzzle-steps-and-unknown =
    { $steps ->
        [one] { $steps } шаг, минимум неизвестен
        [few] { $steps } шага, минимум неизвестен
        [many] { $steps } шагов, минимум неизвестен
       *[other] { $steps } шагов, минимум неизвестен
    }
puzzle-no-hint = Без советов
puzzle-the-end = Последний узел развязан
puzzle-farewell = Это была сороковая. Нарисуйте свою задачку — редактор решит её и поможет ею поделиться.
puzzle-solve = Решить

solver-searching = Поиск… { $percent }%
solver-solvable-in =
    { $moves ->
        [one] Решается за { $moves } шаг
        [few] Решается за { $moves } шага
        [many] Решается за { $moves } шагов
       *[other] Решается за { $moves } шагов
    }
solver-no-solution = Решения нет
solver-too-large = Слишком много вариантов
solver-cancelled = Поиск отменён
solver-too-many-positions = Чтобы найти минимум шагов, уберите часть еды или предметов либо застройте часть пола стенами. Чтобы поделиться как есть, нажмите «Тест» и победите.
solver-too-much-work = Чтобы найти минимум шагов, укоротите змейку, уберите часть предметов или уменьшите поле. Чтобы поделиться как есть, нажмите «Тест» и победите.
solver-too-many-moves = Даже кратчайшее решение длиннее { 20000 } ходов, а это предел. Сократите путь.

editor-title = Редактор
editor-board = Поле испытания. Стрелки двигают курсор, пробел рисует, Shift со стрелкой проводит линию, Delete стирает.
editor-tools = Инструменты
editor-floor = Пол
editor-thing-at = { $name } (столбец { $column }, строка { $row })
editor-test = Тест
editor-back = Назад в редактор
editor-board-title = Название
editor-puzzle-note = Без спешки: съесть всё и добраться до выхода, если он есть.
editor-pace-and-twists = Скорость, случайная еда и фишки
editor-step-ms = Шаг (мс)
editor-length = Длина
editor-random-food = Случайная еда
editor-no-random-food = Нет
editor-foods = Порции
editor-seed = Сид
editor-drafts = Черновики
editor-new-draft = Новый черновик
editor-remix = Ремикс
editor-delete = Удалить
editor-deleted = Черновик «{ $name }» удалён. Передумали? Нажмите «Отменить».
editor-not-saved = Не сохранено: хранилище заблокировано или заполнено. Скопируйте черновик текстом, чтобы не потерять.
editor-as-text = Текстом
editor-show-mistake = Показать ошибку
editor-win-to-share = Чтобы поделиться, нажмите «Тест» и победите хотя бы раз.
editor-open-link = Открыть ссылку
editor-qr-code = QR-код ссылки на испытание

tool-wall = Стена
tool-wall-note = Ведите по полю, чтобы рисовать стены.
tool-erase = Ластик
tool-erase-note = Ведите по полю, чтобы очищать клетки.
tool-start = Старт
tool-start-note = Поставьте голову. Нажмите на неё ещё раз, чтобы повернуть.
tool-food = Еда
tool-food-note = Еда, которая лежит с самого начала.
tool-ordered = По порядку
tool-ordered-note = Еда, которая появляется по номерам. Нажмите ещё раз, чтобы увеличить номер.
tool-golden = Золото
tool-golden-note = Золотое яблоко даёт третью звезду.
tool-exit = Выход
tool-exit-note = Добраться до него — значит победить.
tool-portal = Вихрь
tool-portal-note = Поставьте оба конца. Пар может быть до трёх.
tool-key = Ключ
tool-key-note = Ключ открывает сундук с тем же номером.
tool-box = Сундук
tool-box-note = В сундуке еда. Пока он заперт, через него не пройти.
tool-crate = Ящик
tool-crate-note = В ящике еда. Его надо дотолкать до метки с тем же номером.
tool-mark = Метка
tool-mark-note = Сюда надо доставить ящик с этим номером.
tool-nest = Гнездо
tool-nest-note = Еда даёт очки, только если принести её сюда.

draft-no-start = Нет старта. Поставьте змейку.
draft-no-food = Нет еды. Нарисуйте её или включите случайную.
draft-no-exit = Цель — выход, а его нет.
draft-goal-too-far = Еды и буров не хватит, чтобы достичь цели.
draft-too-many-things = Предметов может быть не больше 200, не считая стен.
draft-extra = Лишний предмет: { $thing }.
draft-unpaired = { $thing }: не хватает пары.
draft-sealed-off = { $thing }: сюда не добраться.
draft-random-food-in-puzzle = В задачке не бывает случайной еды. Нарисуйте её сами.
draft-twist-in-puzzle = В задачке не может быть фишки «{ $twist }».
draft-mistake-at = Строка { $line }, столбец { $column }: { $cause }.
draft-text-too-long = текст длиннее допустимых { 100000 } байт
draft-bad-size = столбцов и строк на поле должно быть от 6 до 100
draft-space-for-floor = пробел — не клетка. Пол обозначается знаком «.»
draft-unknown-symbol = клетки со знаком «{ $symbol }» не бывает
draft-unknown-field = параметра «{ $name }» не бывает
draft-repeated-field = этот параметр уже задан
draft-uneven-row =
    { $cells ->
        [one] в этой строке, как и в остальных, должна быть { $cells } клетка
        [few] в этой строке, как и в остальных, должно быть { $cells } клетки
        [many] в этой строке, как и в остальных, должно быть { $cells } клеток
       *[other] в этой строке, как и в остальных, должно быть { $cells } клеток
    }
draft-bad-value = значение «{ $found }» не подходит. Допустимо: { $allowed }
draft-title-too-long = в названии может быть не больше 40 символов
draft-run-too-long = в партии может быть не больше { 20000 } шагов
draft-excluded-by = «{ $found }» не сочетается с «{ $other }»
draft-no-line-ends = пропали переносы строк: каждый параметр и каждую строку поля нужно писать отдельно

narration-sentence = { $words }.
narration-remark = { $name }, { $remark }
narration-way-up = вверх
narration-way-right = вправо
narration-way-down = вниз
narration-way-left = влево
narration-head = Голова на { $cell }, смотрит { $way }.
narration-moving = Ползём { $way }.
narration-refused = Нельзя пойти { $way }.
narration-distance = { $cells } { $way }
narration-board = Столбцов: { $cols }, строк: { $rows }, от A1 в левом верхнем углу до { $last }.
narration-relaxed-goal = Съешьте как можно больше
narration-length = Длина { $length }, хвост на { $tail }.
narration-growing =
    { $moves ->
        [one] Хвост простоит на месте { $moves } ход.
        [few] Хвост простоит на месте { $moves } хода.
        [many] Хвост простоит на месте { $moves } ходов.
       *[other] Хвост простоит на месте { $moves } ходов.
    }
narration-holds = { $place }: { $contents }.
narration-thing-at = { $thing } на { $cells }
narration-more = ещё { $count }
narration-new = Новое: { $sentence }.
narration-nearest = Ближайшая цель: { $goal }.
narration-empty = Пусто
narration-edge = Край
narration-blocked = хода нет
narration-free = можно идти
narration-ate = Съедено.
narration-food-left = Осталось порций: { $count }.
narration-took-key = Ключ взят, его сундук открыт.
narration-crate-on-mark = Ящик на своей метке.
narration-crate-broke = Ящик сломался.
narration-through-whirl = Прошли сквозь вихрь.
narration-flipped = Голова и хвост поменялись местами.
narration-drilled = Стена пробита.
narration-drills = Буров: { $count }.
narration-stuck = Тупик. Отмените ход или начните заново.
narration-undone = Отменено.
narration-nothing-to-undo = Отменять нечего.
narration-nothing-to-redo = Возвращать нечего.
narration-restarted = Снова на старте.
narration-waits = Змейка ждёт после каждого шага. Нажмите T, чтобы она ползла сама.
narration-runs = После первой команды змейка ползёт сама. Нажмите T, чтобы она ждала после каждого шага.
narration-keys-hint = Нажмите K, чтобы прослушать список клавиш.
narration-move-keys = Стрелки или { $keys }: ход.
narration-puzzle-keys = { $undo } или Backspace: отменить. { $redo }: вернуть. { $hint }: совет. E: правила. R: заново.
narration-relaxed-keys = T: включить или выключить пошаговый режим. P: пауза, а затем R — начать заново.
narration-key-list = L: что вокруг головы. C: включить или выключить курсор чтения. B: всё поле. Escape: выйти. Если буква занята под управление, нажимайте её с Shift.
narration-cursor-on = Курсор чтения включён. Стрелки читают поле, C возвращает к змейке.
narration-cursor-off = Курсор чтения выключен.
narration-thing-head = Голова
narration-thing-body = Тело
narration-thing-tail = Хвост
narration-thing-wall = Стена
narration-thing-food = Еда
narration-thing-numbered-food = Еда номер { $number }
narration-thing-food-to-come = ещё не появилась
narration-thing-exit = Выход
narration-thing-exit-open = открыт
narration-thing-exit-closed = закрыт, по нему можно проползти
narration-thing-whirl = Вихрь
narration-thing-whirl-leads = ведёт на { $cell }
narration-thing-key = Ключ
narration-thing-key-opens = открывает сундук на { $cell }
narration-thing-box = Запертый сундук
narration-thing-box-holds = внутри еда
narration-thing-crate = Ящик
narration-thing-crate-belongs = его метка на { $cell }
narration-thing-mark = Метка
narration-thing-golden-apple = Золотое яблоко
narration-thing-nest = Гнездо

challenge-title-1 = Заморить червячка
challenge-title-2 = Клевер на счастье
challenge-title-3 = Танец пчелы
challenge-title-4 = Домик улитки
challenge-title-5 = Мышки-норушки
challenge-title-6 = Бабочка
challenge-title-7 = Поднять якорь!
challenge-title-8 = Водовороты
challenge-title-9 = Портовый грузчик
challenge-title-10 = Закинуть невод
challenge-title-11 = Рыбный рынок
challenge-title-12 = Заморская почта
challenge-title-13 = Лампа шахтёра
challenge-title-14 = Напролом
challenge-title-15 = День получки
challenge-title-16 = Вагонетки
challenge-title-17 = Обвал
challenge-title-18 = Золотая жила
challenge-title-19 = У ворот
challenge-title-20 = Узор на гобелене
challenge-title-21 = Дозор в погребе
challenge-title-22 = Потайные ходы
challenge-title-23 = Пир горой
challenge-title-24 = Полные закрома
challenge-title-25 = Звездопад
challenge-title-26 = Близнецы
challenge-title-27 = Луны Сатурна
challenge-title-28 = Пояс астероидов
challenge-title-29 = Чёрная дыра
challenge-title-30 = Уроборос

puzzle-title-1 = Разворот
puzzle-title-2 = В погоне за хвостом
puzzle-title-3 = На десерт
puzzle-title-4 = Всему своё время
puzzle-title-5 = Мимоходом
puzzle-title-6 = Окольным путём
puzzle-title-7 = Натощак
puzzle-title-8 = Впритирку
puzzle-title-9 = Под замком
puzzle-title-10 = Раз, два, три
puzzle-title-11 = Ключ подождёт
puzzle-title-12 = Наседка
puzzle-title-13 = Про запас
puzzle-title-14 = Дальний ключ
puzzle-title-15 = Считалочка
puzzle-title-16 = Напоследок
puzzle-title-17 = Напрямик
puzzle-title-18 = Туда и обратно
puzzle-title-19 = Чёрный ход
puzzle-title-20 = Уступите место
puzzle-title-21 = Без прыжка
puzzle-title-22 = Начнём издалека
puzzle-title-23 = Со взломом
puzzle-title-24 = С пересадкой
puzzle-title-25 = Доставка
puzzle-title-26 = За углом
puzzle-title-27 = Шаг назад
puzzle-title-28 = Сначала обед
puzzle-title-29 = Осторожно, хрупкое!
puzzle-title-30 = Пере­крёсток
puzzle-title-31 = Разгрузка
puzzle-title-32 = Переезд
puzzle-title-33 = Задом наперёд
puzzle-title-34 = Одна лазейка
puzzle-title-35 = Тупик не беда
puzzle-title-36 = Запасный выход
puzzle-title-37 = Хвост увяз
puzzle-title-38 = Второе дыхание
puzzle-title-39 = Два кармана
puzzle-title-40 = Последний узел
