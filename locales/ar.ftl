### Arabic. Model-made, and not checked by a native speaker.
### Snake: الثعبان، لعبة الثعبان
### board: رقعة
### cell: خانة
### step, move: خطوة
### run: شوط
### try: محاولة
### round: جولة
### match: مباراة
### food: طعام (counted: لقمة)
### twist: إضافة
### ghost: شبح
### replay: تسجيل
### race: منافسة
### challenge: تحدٍّ
### puzzle: لغز
### daily: اليومية
### Relaxed: استرخاء
### sprint: سباق
### party: لعب جماعي
### room: غرفة
### lobby: ردهة
### host: مضيف
### bot: روبوت
### autopilot: الطيار الآلي
### whirl: دوّامة
### portal: بوابة
### box: خزنة
### crate: صندوق
### mark: علامة
### nest: عش
### drill: مثقاب
### skin: زيّ
### theme: مظهر
### draft: مسودة
### gamepad: يد تحكم
### streak: أيام متتالية
### switch: الزر الواحد
### goal: الهدف
### target (of steps): المطلوب
### seed: بذرة
### form of address: أنت, the generic masculine singular; no verb agrees with a player's name

page-title = الثعبان
page-gamepad-title = يد تحكم الثعبان

loading-progress = جارٍ التحميل…
loading-failed = تعذّر تحميل لعبة الثعبان أو توقفت. حدّث الصفحة لتحاول مجددًا.
loading-reload = حدّث الصفحة
loading-no-server = تحتاج لعبة الثعبان إلى خادم ويب، ولا تعمل من ملف. ضع هذا المجلد على خادم، أو شغّل snake-server.
loading-old-browser = هذا المتصفح قديم جدًا. تحتاج لعبة الثعبان على الأقل إلى Safari 16 أو iOS 16 أو Chrome 108 أو Firefox 121.
loading-no-wasm = تحتاج لعبة الثعبان إلى WebAssembly، وهو معطّل في هذا المتصفح، ربما بسبب «نمط المنع».
loading-sandboxed = الصفحة التي تعرض لعبة الثعبان تمنع تحميلها. افتح اللعبة في علامة تبويب مستقلة.
loading-no-javascript = تحتاج لعبة الثعبان إلى JavaScript.

button-start = ابدأ
button-exit = خروج
button-play = العب
button-pause = إيقاف
button-resume = استئناف
button-restart = من جديد
button-close = إغلاق
button-done = تم
button-back = عودة إلى اللعبة
button-cancel = إلغاء
button-undo = تراجع
button-redo = إعادة
button-next = التالي
button-watch = شاهد
button-race = نافِس
button-dismiss = إخفاء
button-reload = تحديث
button-updating = جارٍ التحديث…
button-copy = نسخ
button-copy-link = نسخ الرابط
button-copy-result = نسخ النتيجة
button-copied = تم النسخ
button-remove-player = إخراج { $name }

direction-up = أعلى
direction-right = يمين
direction-down = أسفل
direction-left = يسار

menu-difficulty = الصعوبة
menu-custom-difficulty = مخصّص
menu-speed-rising = السرعة { $first }، وتبلغ { $last } مع الأكل
menu-speed-steady = سرعة ثابتة: { $speed }
menu-keys-hint = وجّه بالمفاتيح { $first } أو { $second }. مفتاح المسافة للإيقاف.
menu-touch-hint = اسحب في أي مكان للتوجيه.
menu-turn-touch-hint = المس نصف الشاشة الأيسر أو الأيمن لتنعطف.
menu-gamepad-hint = وجّه بأزرار الاتجاهات أو بالعصا. الزر A للبدء.
menu-switch-hint = اضغط المسافة أو Enter، أو المس الشاشة، لاختيار العنصر المظلّل.
menu-for-screen-readers = «الألغاز» و«استرخاء»، في الأسفل، يناسبان قارئات الشاشة أيضًا.
menu-loading-puzzle = جارٍ تحميل اللغز اليومي…
menu-continue-game = تابع لعبتك
menu-continue-match = تابع مباراتك
menu-continue-other = تابع: { $title }
menu-continue-puzzle = تابع اللغز { $title }
menu-continue-with-score = { $line } · النقاط { $score }
menu-dismiss-game = تجاهل اللعبة غير المكتملة: { $title }
menu-back-to-room = عودة إلى غرفتك
menu-standard-game = عودة إلى اللعبة الأساسية
menu-goodbye = شكرًا على اللعب
menu-goodbye-note = يمكنك الآن إغلاق علامة التبويب.
menu-challenges = التحديات
menu-challenges-note = 30 رقعة
menu-puzzles = الألغاز
menu-puzzles-note = بلا مؤقّت
menu-daily = اليومية
menu-relaxed = استرخاء
menu-relaxed-note = بلا اصطدام
menu-friends = الأصدقاء
menu-friends-note = هنا أو عن بُعد
menu-modes = الأنماط
menu-modes-note = إضافات والمزيد
menu-streak = الأيام المتتالية: { $days }
menu-records = النتائج
menu-use-phone = العب بالهاتف
menu-settings = الإعدادات

difficulty-easy = سهل
difficulty-normal = عادي
difficulty-brisk = سريع
difficulty-hard = صعب
difficulty-expert = خبير
difficulty-hell = جحيم

panel-score = النقاط
panel-level = المستوى
panel-best = الأفضل
panel-time = الوقت
panel-lead = الفارق
panel-goal = الهدف
panel-steps = الخطوات
panel-steps-and-target = الخطوات
panel-steps-left = المتبقي
panel-drills = المثاقب
panel-carried = الحمولة
panel-level-progress = التقدم نحو المستوى التالي
panel-level-number = المستوى { $level }
panel-score-number = النقاط { $score }

play-board = رقعة اللعب
play-board-description = اضغط B لسماع وصف الرقعة، وK لسماع المفاتيح.
play-ready-keys = اضغط اتجاهًا لتنطلق
play-ready-touch = اسحب لتنطلق
play-ready-mouse = انقر بجانب الثعبان أو اضغط اتجاهًا لتنطلق
play-ready-turn-keys = انعطف يسارًا أو يمينًا لتنطلق
play-ready-turn-touch = المس النصف الأيسر أو الأيمن لتنعطف
play-paused = استراحة
play-view-3d = عرض ثلاثي الأبعاد
play-sound = الصوت
play-fullscreen = ملء الشاشة
play-axes = «أعلى» يقود إلى أعلى اليمين، و«يمين» إلى أسفل اليمين
play-direction-pad = أزرار الاتجاهات
play-sets-no-record = لا تُحسب هذه اللعبة في نتائجك.
play-fast-forward = تقديم سريع: الطول { $length } من { $wanted }
play-switch-options = خيارات الزر الواحد
play-switch-menu = القائمة

result-game-over = انتهت اللعبة
result-well-played = أحسنت!
result-you-win = لقد فزت!
result-autopilot-wins = فاز الطيار الآلي
result-bot-wins = فاز الروبوت
result-replay-over = انتهى التسجيل
result-hit-wall = اصطدم الثعبان بجدار.
result-hit-box = اصطدم الثعبان بخزنة مقفلة.
result-hit-itself = اصطدم الثعبان بنفسه.
result-trapped = لم يبقَ للثعبان أي طريق.
result-board-full = ملأ الثعبان الرقعة كلها.
result-finish-line = وصلت إلى خط النهاية.
result-new-best = رقم قياسي!
result-beat-ghost = تفوّقت على الشبح!
result-beat-bot = تفوّقت على الروبوت!
result-beat-friend = تفوّقت على { $name }!
result-ghost = الشبح
result-watch-replay = التسجيل
result-race = نافِس الشوط
result-try-it = جرّب بنفسك
result-watch-again = شاهد مجددًا
result-unlocked = جديد في الأزياء: { $name }

next-medal = { $game }: { $target }
next-plain-snake = الثعبان بلا إضافات
next-daily = العب لعبة اليوم
next-daily-puzzle = حُلّ لغز اليوم
next-puzzle = جرّب اللغز { $name }
next-challenge = جرّب التحدي { $name }
next-twist = جرّب إضافة: { $twist }

medal-none = بلا ميدالية
medal-bronze = البرونزية
medal-silver = الفضية
medal-gold = الذهبية
medal-earned-bronze = نلت البرونزية!
medal-earned-silver = نلت الفضية!
medal-earned-gold = نلت الذهبية!
medal-short-of-bronze =
    { $points ->
        [one] بقيت نقطة للبرونزية
        [two] بقيت نقطتان للبرونزية
        [few] بقيت { $points } نقاط للبرونزية
       *[other] بقيت { $points } نقطة للبرونزية
    }
medal-short-of-silver =
    { $points ->
        [one] بقيت نقطة للفضية
        [two] بقيت نقطتان للفضية
        [few] بقيت { $points } نقاط للفضية
       *[other] بقيت { $points } نقطة للفضية
    }
medal-short-of-gold =
    { $points ->
        [one] بقيت نقطة للذهبية
        [two] بقيت نقطتان للذهبية
        [few] بقيت { $points } نقاط للذهبية
       *[other] بقيت { $points } نقطة للذهبية
    }
medal-at = { $medal } عند { $score }
medal-within = { $medal } خلال { $time }
medal-gold-is-yours = الذهبية لك!

replay-title = تسجيل
replay-by = تسجيل { $name }
replay-autopilot-plays = الطيار الآلي يلعب. وجّه الثعبان لتتولى القيادة.
replay-bot-plays = الروبوت يلعب، وقد يخسر. وجّه الثعبان لتتولى القيادة.
replay-autopilot = الطيار الآلي
replay-speed = السرعة
replay-show-path = إظهار المسار
replay-position = الموضع
replay-step-back = خطوة إلى الخلف
replay-step-forward = خطوة إلى الأمام
replay-race-title = منافسة

share-button = مشاركة
share-now = شارك الآن
share-text = نص المشاركة
share-your-name = اسمك
share-beat = تفوّق على { $figure }
share-beat-somebody = تفوّق على { $name } ({ $figure })
share-beat-bot = تفوّق على الروبوت ({ $figure })
share-beat-autopilot = تفوّق على الطيار الآلي ({ $figure })
share-points =
    { $points ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
share-steps =
    { $steps ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $steps } خطوات
       *[other] { $steps } خطوة
    }
share-finish-this = انتهى هذا الشوط بنتيجة { $score }. هل تصل أنت إلى النهاية؟
share-watch-this = شاهد هذه الجولة
share-to-menu = إلى القائمة
share-puzzle =
    { $steps ->
        [one] لغز الثعبان { $title }: هل تحلّه في خطوة واحدة؟
        [two] لغز الثعبان { $title }: هل تحلّه في خطوتين؟
        [few] لغز الثعبان { $title }: هل تحلّه في { $steps } خطوات؟
       *[other] لغز الثعبان { $title }: هل تحلّه في { $steps } خطوة؟
    }
share-daily-puzzle = لغز الثعبان رقم { $number }
share-try = المحاولة { $number }

daily-standing = الأفضل اليوم { $best } · الأيام المتتالية { $streak }
daily-next = اليومية التالية بعد { $hours } س { $minutes } د
daily-this-try = هذه المحاولة
daily-days-best = الأفضل في اليوم
daily-not-played = لم تُلعب بعد
daily-late = بعد موعدها
daily-table = ترتيب اليوم
daily-you = أنت
daily-a-friend = صديق
daily-puzzle = اللغز اليومي رقم { $number }
daily-puzzle-note = بلا مؤقّت. الأسهل يوم الاثنين، والأصعب الأحد.
daily-not-solved = لم يُحلّ بعد
daily-another-puzzle = لغز آخر
daily-loading = جارٍ التحميل…

modes-board = الرقعة
modes-board-size = الأعمدة × الصفوف
modes-bad-board = اكتب عددين من 6 إلى 100، مثل 24x16.
modes-board-small = صغيرة { $size }
modes-board-landscape = أفقية { $size }
modes-board-upright = عمودية { $size }
modes-board-shared = مشتركة { $size }
modes-board-medium = متوسطة { $size }
modes-board-large = كبيرة { $size }
modes-board-wide = عريضة { $size }
modes-board-fit = بحجم النافذة
modes-board-custom = مخصّصة
modes-food-count = الطعام على الرقعة
modes-foods =
    { $count ->
        [one] لقمة واحدة
        [two] لقمتان
        [few] { $count } لقمات
       *[other] { $count } لقمة
    }
modes-twists = الإضافات
modes-assist = { $twist } (للتسهيل)
modes-solo-only = للعب الفردي فقط.
modes-replaces = تحلّ محل «{ $twist }»: طعام الصندوق لا يكون بوابة ولا يوضع في خزنة.
modes-shuffle = عشوائي
modes-medal-terms = تُمنح الميداليات للعب بلا إضافات، أو بإضافة واحدة، أو لسباق بلا إضافات، على رقعة { $landscape } أو { $upright }، وبصعوبة «سريع» فما فوق.
modes-play-for-medals = اضبط ذلك
modes-advanced = خيارات متقدمة
modes-classic = كلاسيكي
modes-none = لا شيء
modes-strict-tail = الذيل القاتل
modes-strict-tail-note = الاصطدام بذيلك قاتل، حتى وهو يبتعد.
modes-custom-pace = سرعة مخصّصة
modes-custom-pace-note = اضبط السرعة والمستويات بنفسك.
modes-first-step = أول خطوة (ملّي ثانية)
modes-drop-per-level = النقص لكل مستوى (ملّي ثانية)
modes-foods-per-level = اللقمات لكل مستوى
modes-top-level = أعلى مستوى
modes-pace =
    { $foods ->
        [one] { $start } ملّي ثانية، تنقص { $drop } بعد كل لقمة، حتى المستوى { $top }
        [two] { $start } ملّي ثانية، تنقص { $drop } بعد كل لقمتين، حتى المستوى { $top }
        [few] { $start } ملّي ثانية، تنقص { $drop } بعد كل { $foods } لقمات، حتى المستوى { $top }
       *[other] { $start } ملّي ثانية، تنقص { $drop } بعد كل { $foods } لقمة، حتى المستوى { $top }
    }
modes-bad-number = اكتب عددًا صحيحًا من { $least } إلى { $most }.
modes-seed = البذرة { $seed }

twist-wrap = بلا حواف
twist-wrap-note = اخرج من حافة لتعود من الحافة المقابلة.
twist-maze = متاهة
twist-maze-note = على الرقعة جدران.
twist-bricks = طوب
twist-bricks-note = تسقط طوبة بعد كل لقمتين.
twist-portals = بوابات
twist-portals-note = يظهر الطعام أزواجًا. كُل لقمة لتخرج عند الأخرى.
twist-bonus = مكافأة
twist-bonus-note = التقط النجمة قبل أن تختفي.
twist-zen = هدوء
twist-zen-note = لتسهيل اللعب: ينتظر الثعبان بدل أن يصطدم.
twist-flip = انعكاس
twist-flip-note = مع كل لقمة يصير رأسك ذيلًا وذيلك رأسًا.
twist-lace = أقواس
twist-lace-note = في جسمك أقواس. مُرّ تحتها لتعبر جسمك.
twist-mice = فئران
twist-mice-note = الطعام يهرب منك. حاصره.
twist-lantern = فانوس
twist-lantern-note = الظلام حالك. كُل ليتّسع ضوؤك.
twist-keys = مفاتيح
twist-keys-note = خذ المفتاح أولًا، فالخزنة المقفلة كالجدار.
twist-crates = صناديق
twist-crates-note = ادفع الصندوق إلى علامته لتنال الطعام.
twist-rot = تحجّر
twist-rot-note = إن تُرك الطعام طويلًا صار حجرًا.
twist-lasso = تطويق
twist-lasso-note = طوّق الطعام بجسمك لتنال ثلاثة أضعاف النقاط.
twist-drill = مثقاب
twist-drill-note = نطح الجدار يكسره ويستهلك مثقابًا. تكسب مثقابًا كل خمس لقمات.
twist-bank = مؤونة
twist-bank-note = احمل الطعام إلى العش لتكسب النقاط. خمس لقمات معًا تساوي 15.

rule-relaxed = ينتظر الثعبان بدل أن يصطدم.
rule-numbers = بالترتيب
rule-numbers-note = تظهر اللقمات واحدة تلو الأخرى، بترتيب أرقامها.
rule-whirls = دوّامات
rule-whirls-note = ادخل دوّامة لتخرج من نظيرتها.
rule-growth = النمو
rule-growth-note = الرقم على الذيل هو عدد الخطوات التي يبقى فيها مكانه.
rule-exit = المخرج
rule-exit-note = يُفتح المخرج بعد أكل الطعام كله.
rule-moving = الحركة
rule-moving-note = لا ترجع إلى الخلف ولا تعبر جسمك. يمكنك أن تتبع ذيلك. كل لقمة تزيدك خانة.
rule-crates-note = ادفع الصندوق إلى علامته لتنال الطعام. الصندوق العالق ينكسر ويعود إلى مكانه.

classic-arcade = أركيد
classic-arcade-note = حقل أخضر واسع وسرعة ثابتة.
classic-ladder = سُلّم
classic-ladder-note = ابدأ صغيرًا في الزاوية، واصعد عشرة مستويات.
classic-rush = اندفاع
classic-rush-note = تزداد سرعتك مع كل لقمة. إن تبعت ذيلك ملاصقًا له خسرت.
classic-plain = بسيط
classic-plain-note = ابدأ صغيرًا، بسرعة ثابتة. إن تبعت ذيلك ملاصقًا له خسرت.
classic-cube = مكعّب
classic-cube-note = ثعبان سريع من مكعّبات، بعرض ثلاثي الأبعاد.

sprint-title = سباق
sprint-note = مع الزمن
sprint-with-goal = سباق: { $goal }
sprint-first-to =
    { $foods ->
        [one] التهم لقمة واحدة
        [two] التهم لقمتين
        [few] التهم { $foods } لقمات
       *[other] التهم { $foods } لقمة
    }
sprint-whole-board = املأ الرقعة
sprint-ghost = الشبح
sprint-ghost-note = يجري أفضل أشواطك إلى جانبك.
sprint-done = وصلت!
sprint-splits = أزمنة المراحل
sprint-seconds = { $seconds } ث
sprint-was-paused = مع توقف

skins-title = الأزياء
skins-note = ألبِس ثعبانك واختر طعامه.
skins-snake = الثعبان
skins-food = الطعام
skins-price-in-stars = { $stars } ★ من النجوم والميداليات
skins-price-in-days = أيام اللعب: { $played } من { $days }

skin-garden = حديقة
skin-ocean = محيط
skin-leopard = فهد
skin-grape = عنبي
skin-candy = حلوى
skin-coral = مرجان
skin-night = ليل
skin-gold = ذهب
skin-frost = صقيع
skin-ember = جمر
skin-bee = نحلة
skin-rainbow = قوس قزح
skin-cactus = صبّار
skin-aurora = شفق قطبي
skin-dragon = تنين

food-apple = تفاحة
food-orange = برتقالة
food-grapes = عنب
food-melon = بطيخ
food-banana = موزة
food-cherries = كرز
food-strawberry = فراولة
food-dumpling = فطيرة
food-doughnut = دونات

records-none = أنهِ لعبة لتظهر أفضل أشواطك هنا.
records-stars = النجوم
records-best-scores = الأفضل في كل نمط
records-sprint-times = أزمنة السباقات
records-recent-scores = آخر النتائج
records-earlier-month = الشهر السابق
records-later-month = الشهر التالي
records-date = التاريخ

settings-language = اللغة
settings-theme = المظهر
settings-theme-of-classic = لنمط «{ $classic }» مظهره الخاص. سترى مظهرك في الألعاب الأخرى.
settings-volume = شدة الصوت
settings-smooth = حركة سلسة
settings-smooth-note = ينساب الثعبان بين الخانات.
settings-dash = تسارع
settings-dash-note = اضغط مطوّلًا على مفتاح اتجاهك الحالي لتُسرع.
settings-touch-pad = أزرار على الشاشة
settings-touch-pad-note = أزرار للتوجيه، إلى جانب السحب.
settings-steering = التوجيه
settings-scan-pace = مدة كل خيار
settings-seconds = { $seconds } ث
settings-step-by-step = خطوة بخطوة في «استرخاء»
settings-step-by-step-note = لا يتحرك الثعبان إلا حين تحرّكه.
settings-sound-guide = دليل صوتي
settings-sound-guide-note = نغمة تدلّك على الطعام: يسارًا أو يمينًا، فوق أو تحت. ودقّات تنذرك بالاصطدام.
settings-steering-keys = مفاتيح التوجيه
settings-key-set = المجموعة { $number }
settings-key-pairs = اللاعبان الثالث والرابع
settings-key-pair = الزوج { $number }
settings-rebind-note = اختر مفتاحًا ثم اضغط بديله. المفتاح V لتبديل العرض، وM للصوت.
settings-press-a-key = اضغط المفتاح الجديد، أو Esc للإبقاء على القديم.
settings-key-reserved = لهذا المفتاح وظيفة أخرى. اضغط غيره.
settings-reset-keys = إعادة ضبط المفاتيح

theme-auto = تلقائي
theme-light = فاتح
theme-dark = داكن
theme-contrast = تباين عالٍ

steering-absolute = أربعة اتجاهات
steering-absolute-note = وجّه بالمفاتيح أو بالسحب أو بالنقر على الرقعة.
steering-relative = الانعطاف يسارًا ويمينًا
steering-relative-note = انعطف بمفتاحين، أو بزرّي الفأرة، أو بنصفي الشاشة، أو بزرّي الكتف. وللتقدم إلى الأمام في الألغاز استخدم «أعلى» أو الزر الأوسط أو وسط الشاشة أو الزر A.
steering-switch = الزر الواحد
steering-switch-note = في الألغاز و«استرخاء» يتنقّل التظليل بين خياراتك. اختر بمفتاح المسافة أو Enter أو بنقرة أو لمسة أو بالزر A.

data-title = بياناتك
data-note = تبقى النتائج والإعدادات في هذا المتصفح. صدّرها في ملف لتحفظها أو تنقلها إلى متصفح آخر.
data-export = تصدير
data-import = استيراد
data-no-file = لم يصلك الملف؟ انسخ نصّه
data-exported-text = النص المصدَّر
data-have-the-text = لديك النص دون الملف؟
data-import-text = استيراد هذا النص
data-imported = تم الاستيراد. الأشواط الجديدة: { $runs }.
data-imported-sprints = السباقات: { $count }.
data-imported-stars = النجوم: { $count }.
data-imported-drafts = المسودات: { $count }.
data-imported-games = الألعاب غير المكتملة: { $count }.
data-imported-unreadable = مسودات حُفظت لكنها لا تُفتح لخطأ في نصّها: { $count }.
data-imported-settings = حلّت إعدادات الملف محل إعداداتك.
data-not-imported = لم يُستورد شيء: { $cause }.
data-file-too-large = الملف أكبر من الحد الأقصى، وهو 20 ميغابايت
data-file-not-ours = هذا ليس ملفًا صدّرته لعبة الثعبان
data-file-cut-short = الملف غير مكتمل
data-file-damaged = في الملف قيمة مفقودة أو من نوع غير صحيح
data-file-broken-at = الملف تالف عند السطر { $line }
data-file-encoding = الملف غير محفوظ بترميز UTF-8، فتعذّرت قراءة حرف في السطر { $line }
data-file-newer = الملف من إصدار أحدث من اللعبة
data-file-does-not-fit = مساحة التخزين في هذا المتصفح محظورة أو ممتلئة أو فيها بيانات إصدار أحدث

party-title = لعب جماعي
party-on-this-device = على هذا الجهاز
party-note = آخر ثعبان يصمد يكسب الجولة، ومن يكسب ثلاث جولات يفوز بالمباراة. للانضمام اضغط زرًا في يد التحكم أو اختر «العب بالهاتف». الأنماط الكلاسيكية والإضافات الفردية غير متاحة هنا.
party-seat = المقعد { $number }
party-player = اللاعب { $number }
party-bot = روبوت
party-bot-number = روبوت { $number }
party-gamepad = يد التحكم { $number }
party-phone = الهاتف { $number }
party-empty-seat = شاغر
party-awaited-seat = بانتظار هاتف أو يد تحكم
party-keys-or-touch = { $keys } أو اللمس
party-not-ready = املأ مقعدين على الأقل، كلًّا منهما بجهاز متصل أو روبوت.
party-seat-not-ready = المقعد { $seat } بانتظار { $who }.
party-any-device = هاتف أو يد تحكم
party-waiting-for = بانتظار { $names }
party-seat-bots = دع روبوتًا يلعب
party-takes-round = الجولة من نصيب { $name }
party-takes-match = المباراة من نصيب { $name }!
party-draw = تعادل
party-rounds-won = جولات الفوز: { $wins }
party-next-round = الجولة التالية
party-rematch = مباراة أخرى

phones-connecting = جارٍ الاتصال…
phones-scan = امسح الرمز بالهاتف، أو افتح اللعبة عليه واختر «العب بالهاتف» ثم اكتب الرمز.
phones-qr-code = رمز QR لرابط يد التحكم
phones-address = العنوان
phones-none = لم ينضم أي هاتف بعد.
phones-away = بلا اتصال
phones-lock-room = قفل الغرفة
phones-be-the-pad = هل هذا هو الهاتف؟
phones-no-server = لا يمكن للهواتف الانضمام في هذا الموقع الآن. لكن يمكنكم اللعب معًا على هذا الجهاز، بالمفاتيح أو بأيدي التحكم.
phones-unreachable = لا يمكن للهاتف الوصول إلى هذا العنوان.

host-question = هل هذا موقعك؟
host-no-server-named = تحتاج الهواتف وغرف اللعب عن بُعد إلى خادم. هذا الموقع لا يحدد خادمًا، ولا خادم يستجيب على عنوانه.
host-server-is-silent = تحتاج الهواتف وغرف اللعب عن بُعد إلى الخادم { $server }، وهو لا يستجيب لهذا الموقع.
host-name-a-server = شغّل snake-server. وإن كانت الاستضافة لملفات ثابتة، فاكتب عنوانه أيضًا في index.html:
host-allow-this-site = تأكد أن الخادم يعمل ويسمح لهذا الموقع بالاتصال:
host-run-in-checkout = في مجلد اللعبة، نفّذ:
host-restart-with = ليتمكن الآخرون من الدخول، أوقف الخادم ونفّذ «{ $command }».
host-open-by-network = ليتمكن الآخرون من الدخول، افتح اللعبة بعنوان هذا الحاسوب على الشبكة.

gamepad-code = رمز يد التحكم
gamepad-join = انضم
gamepad-join-again = انضم مجددًا
gamepad-code-length = يتكون الرمز من ستة أحرف أو أرقام.
gamepad-code-character = لا يوجد رمز فيه «{ $typed }». الرموز تخلو دائمًا من 0 وO و1 وI وL.
gamepad-steering = التوجيه بيدك
gamepad-start-resumes = إيقاف مؤقت. اضغط «ابدأ» للاستئناف.
gamepad-not-steering = متصل، ولا ثعبان توجّهه
gamepad-waiting-for-screen = بانتظار الشاشة…
gamepad-cut-off = انقطع الاتصال. نحاول مجددًا…
gamepad-stranded = هذه الغرفة لا تستجيب. تحقق من الشاشة، أو اكتب رمزها الجديد.
gamepad-you-won = لقد فزت
gamepad-continue = متابعة
gamepad-round-trip = { $ms } ملّي ثانية
gamepad-no-room = لا توجد شاشة بهذا الرمز. تحقق منه مجددًا. أما رمز غرفة اللعب عن بُعد فيُكتب في «الأصدقاء».
gamepad-room-locked = الغرفة مقفلة.
gamepad-room-full = المقاعد الأربعة كلها مشغولة.
gamepad-removed = أُخرج هذا الهاتف من الغرفة.
gamepad-replaced = انتقل التحكم إلى علامة تبويب أخرى.
gamepad-room-idle = بقيت الغرفة دون استخدام وقتًا طويلًا.
gamepad-server-busy = الخادم مشغول. نحاول مجددًا…
gamepad-server-refused = رفض الخادم الاتصال (رمز الخطأ { $code }).

room-title = الغرفة
room-invite = ادعُ أصدقاءك
room-invite-note = أرسل رابطًا، وليلعب كل منكم على شاشته.
room-have-a-code = معك رمز من صديق؟
room-code = رمز الغرفة
room-qr-code = رمز QR لرابط الغرفة
room-only-here = لا يعمل هذا الرابط إلا على هذا الحاسوب.
room-skin = الزيّ
room-you = أنت
room-host = المضيف
room-watching = من الجمهور
room-is-ready = على استعداد
room-is-removed = خارج الغرفة
room-needs-two = أرسل الرابط إلى صديق، أو أضف روبوتًا.
room-add-bot = أضف روبوتًا
room-invite-one = دعوة
room-ready = جاهز
room-leave = غادر الغرفة
room-stand-in = يوجّه روبوت ثعبانك ما دامت هذه النافذة مفتوحة. إن غادرت بقي مقعدك محجوزًا دقيقة، ويمكنك العودة إليه من القائمة.
room-joined = مرحبًا يا { $name }
room-left = وداعًا يا { $name }
room-was-removed = تم إخراج { $name }
room-cut-off = انقطع اتصال { $name }
room-came-back = عاد اتصال { $name }
room-match-note = آخر ثعبان يصمد يكسب الجولة، ومن يكسب ثلاث جولات يفوز بالمباراة.
room-host-starts = بانتظار أن يبدأ المضيف.
room-next-round-soon = تبدأ الجولة التالية بعد لحظات.
room-to-lobby = الردهة
room-copy-replay = نسخ التسجيل
room-host-is-away = المضيف غائب، والغرفة بانتظاره.
room-you-stand-in = المضيف غائب، فيمكنك بدء المباراة التالية.
room-was-reset = لم يستطع الخادم استعادة الغرفة كما كانت، فهذه ردهة جديدة بالقواعد نفسها.
room-ask-to-remove = هل تريد إخراج { $name } من الغرفة؟
room-removal-note = لا عودة إلى الغرفة بعدها إلا بإذنك.
room-remove = إخراج
room-readmit = اسمح بالعودة
room-readmit-named = اسمح بالعودة: { $name }
room-no-server = لا يستطيع هذا الموقع الآن ربطك بأصدقائك عن بُعد، وسيواصل المحاولة. لكن يمكنكم اللعب معًا على هذا الجهاز.
room-play-here = العب على هذا الجهاز
room-not-for-pads = رمز يد التحكم يُكتب في «العب بالهاتف».
room-no-room = لا توجد غرفة بهذا الرمز. تحقق منه أو اطلب رابطًا جديدًا. إن عاد مضيفها فستنضم فورًا.
room-you-were-removed = أخرجك المضيف من الغرفة.
room-may-be-readmitted = إن سمح لك بالعودة فستنضم فورًا.
room-crowded = الغرفة ممتلئة: أربعة يلعبون وستة عشر يشاهدون.
room-other-version = صدر تحديث للعبة. حدّث الصفحة لتنضم.
room-too-many-wrong-codes = جُرّبت من شبكتك رموز غرف خاطئة كثيرة. ستواصل الصفحة المحاولة، وتزول المشكلة عادةً خلال دقيقة.
room-too-many-rooms-here = بلغت شبكتك أقصى عدد من الغرف يسمح به هذا الخادم. انضم إلى إحداها، أو انتظر هنا حتى تُغلق واحدة.
room-server-full = كل الغرف على هذا الخادم مشغولة. ستُفتح غرفتك فور إغلاق إحداها.
room-too-many-connections = الاتصالات بهذا الخادم كثيرة جدًا، من الجميع أو من شبكتك. نحاول مجددًا…

notice-bad-parameter = تم تجاهل القيمة «{ $value }» للخيار «{ $name }» في عنوان الصفحة. المسموح: { $allowed }.
notice-conflict = تم تجاهل «{ $ignored }» في عنوان الصفحة، لأنه لا يتوافق مع «{ $because }».
notice-not-used = لم تُستخدم القيمة «{ $typed }». { $allowed }
notice-replay-damaged = هذا الرابط ناقص أو معدَّل. اطلبه مرة أخرى.
notice-replay-newer = هذا التسجيل من إصدار أحدث من اللعبة.
notice-replay-lacks = هذا التسجيل من إصدار أحدث من اللعبة: يحتاج إلى «{ $name }».
notice-replay-too-long = هذا التسجيل طويل جدًا: الحد الأقصى { 500000 } خطوة و{ 1000000 } حرف.
notice-link-board-size = رقعة هذا الرابط خارج الحدود: طول كل ضلع من 6 إلى 100 خانة.
notice-link-too-many-things = تحدي هذا الرابط يتجاوز الحد الأقصى، وهو 200 عنصر عدا الجدران.
notice-link-run-too-long = شوط هذا الرابط يتجاوز الحد الأقصى للتحدي، وهو { 20000 } خطوة.
notice-day-to-come = لم تصدر يومية { $date } بعد. تصدر كل يومية عند منتصف الليل بالتوقيت العالمي.
notice-no-daily-puzzles = تعذّر تحميل الألغاز اليومية. تحقق من اتصالك وحاول مجددًا.
notice-friend-added = أُضيف اسم { $name } إلى ترتيب اليوم.
notice-table-full = امتلأ ترتيب هذا اليوم (عدد الأصدقاء: { $friends })، فلن يُحفظ هذا الشوط. لكن يمكنك منافسته.
notice-table-closed =
    { $days ->
        [one] يُحفظ الترتيب لمدة يوم واحد، فلن يُحفظ هذا الشوط. لكن يمكنك منافسته.
        [two] يُحفظ الترتيب لمدة يومين، فلن يُحفظ هذا الشوط. لكن يمكنك منافسته.
        [few] يُحفظ الترتيب لمدة { $days } أيام، فلن يُحفظ هذا الشوط. لكن يمكنك منافسته.
        [many] يُحفظ الترتيب لمدة { $days } يومًا، فلن يُحفظ هذا الشوط. لكن يمكنك منافسته.
       *[other] يُحفظ الترتيب لمدة { $days } يوم، فلن يُحفظ هذا الشوط. لكن يمكنك منافسته.
    }
notice-replays-dropped = امتلأت مساحة التخزين، فحُذف بعض أشواط الأصدقاء أو التسجيلات. نتائجك باقية.
notice-ended-elsewhere = انتهت تلك اللعبة في علامة تبويب أخرى.
notice-data-at-risk = قد يمسح هذا المتصفح تقدّمك. احفظه في ملف.
notice-cannot-save = مساحة التخزين محظورة أو ممتلئة، فيتعذّر الحفظ. لكن يمكنك مواصلة اللعب.
notice-unreadable = تعذّرت قراءة بعض البيانات المحفوظة، فنُقلت إلى نسخة احتياطية.
notice-newer-data = بعض البيانات من إصدار أحدث. ستبقى كما هي، فلا يمكن للعبة حفظ تغييرات عليها.
notice-gamepad-unplugged = فُصلت يد تحكم، فتوقفت اللعبة مؤقتًا.
notice-phone-dropped = انقطع اتصال { $name }، فتوقفت اللعبة مؤقتًا.

map-challenges-note = أنهِ أي تحدٍّ لتفتح تحديًا آخر.
map-puzzles-note = لا يتحرك الثعبان إلا حين تحرّكه. حُلّ أي لغز لتفتح لغزًا آخر.
map-locked = مقفل
map-stars = { $stars } من 3 نجوم
map-unlocks-at =
    { $stars ->
        [one] «{ $name }» عند جمع نجمة واحدة
        [two] «{ $name }» عند جمع نجمتين
        [few] «{ $name }» عند جمع { $stars } نجوم
       *[other] «{ $name }» عند جمع { $stars } نجمة
    }
map-all-unlocked = صار لك كل ما تفتحه النجوم
map-make-your-own = صمّم بنفسك
map-challenge-group-1 = المرج
map-challenge-group-2 = الميناء
map-challenge-group-3 = المنجم
map-challenge-group-4 = القلعة
map-challenge-group-5 = الفضاء
map-puzzle-group-1 = الجسم
map-puzzle-group-2 = مفاتيح وأرقام
map-puzzle-group-3 = دوّامات
map-puzzle-group-4 = صناديق
map-puzzle-group-5 = انعكاس ومثقاب

challenge-credited = { $title }، من تصميم { $author }
challenge-untitled = بلا عنوان
challenge-reach-score =
    { $points ->
        [one] اجمع نقطة واحدة
        [two] اجمع نقطتين
        [few] اجمع { $points } نقاط
       *[other] اجمع { $points } نقطة
    }
challenge-eat-all = التهم الطعام كله
challenge-reach-exit = اذهب إلى المخرج
challenge-carry-home =
    { $load ->
        [one] احمل لقمة واحدة إلى العش دفعة واحدة
        [two] احمل لقمتين إلى العش دفعة واحدة
        [few] احمل { $load } لقمات إلى العش دفعة واحدة
       *[other] احمل { $load } لقمة إلى العش دفعة واحدة
    }
challenge-complete = أكملت التحدي!
challenge-out-of-reach = لم يعد بلوغ الهدف ممكنًا.
challenge-finished = مكتمل
challenge-steps-and-target =
    { $steps ->
        [one] خطوة واحدة، والمطلوب { $target }
        [two] خطوتان، والمطلوب { $target }
        [few] { $steps } خطوات، والمطلوب { $target }
       *[other] { $steps } خطوة، والمطلوب { $target }
    }
challenge-golden-apple = التفاحة الذهبية
challenge-no-golden-apple = لا تفاحة ذهبية هنا
challenge-your-fewest =
    { $steps ->
        [one] أفضل ما حققت: خطوة واحدة
        [two] أفضل ما حققت: خطوتان
        [few] أفضل ما حققت: { $steps } خطوات
       *[other] أفضل ما حققت: { $steps } خطوة
    }
challenge-show-me = أرني كيف
challenge-the-end = اكتملت الدائرة
challenge-farewell = من أول لقمة في المرج إلى حلقة بين النجوم: أتمّ ثعبانك دورته كاملة.
challenge-no-stars-missing = النجوم كلها لك.
challenge-stars-missing =
    { $stars ->
        [one] ما زالت بانتظارك نجمة واحدة.
        [two] ما زالت بانتظارك نجمتان.
        [few] ما زالت بانتظارك { $stars } نجوم.
       *[other] ما زالت بانتظارك { $stars } نجمة.
    }

puzzle-title = لغز
puzzle-eat-then-exit = التهم كل شيء ثم اخرج
puzzle-ready-keys = كل ضغطة خطوة. اضغط Backspace للتراجع.
puzzle-ready-touch = اسحب، أو المس خانة بجانب الرأس.
puzzle-ready-mouse = انقر بجانب الرأس لتخطو خطوة.
puzzle-ready-turn-keys = «يسار» و«يمين» للانعطاف، و«أعلى» للتقدم.
puzzle-ready-turn-touch = المس اليسار أو اليمين لتنعطف، والوسط لتتقدم.
puzzle-rules = القواعد
puzzle-hint = تلميح
puzzle-go-up = اتجه إلى الأعلى.
puzzle-go-right = اتجه يمينًا.
puzzle-go-down = اتجه إلى الأسفل.
puzzle-go-left = اتجه يسارًا.
puzzle-undo-moves =
    { $moves ->
        [one] لا فوز من هنا. تراجع عن خطوة واحدة.
        [two] لا فوز من هنا. تراجع عن خطوتين.
        [few] لا فوز من هنا. تراجع عن { $moves } خطوات.
       *[other] لا فوز من هنا. تراجع عن { $moves } خطوة.
    }
puzzle-stuck = لم تبقَ خطوة ممكنة.
puzzle-blocked-backwards = الثعبان لا يرجع إلى الخلف.
puzzle-blocked-by-edge = هنا تنتهي الرقعة.
puzzle-blocked-by-wall = جدار يسدّ الطريق.
puzzle-blocked-by-box = الخزنة مقفلة. خذ مفتاحها.
puzzle-blocked-by-body = جسمك يسدّ الطريق.
puzzle-blocked-by-tail = يبقى الذيل مكانه وأنت تنمو.
puzzle-too-many-moves = الحد الأقصى { 20000 } خطوة.
puzzle-solved = حللت اللغز!
puzzle-star-solved = تم الحل
puzzle-steps-and-fewest =
    { $steps ->
        [one] خطوة واحدة، وأقصر حل { $fewest }
        [two] خطوتان، وأقصر حل { $fewest }
        [few] { $steps } خطوات، وأقصر حل { $fewest }
       *[other] { $steps } خطوة، وأقصر حل { $fewest }
    }
puzzle-steps-and-unknown =
    { $steps ->
        [one] خطوة واحدة، وأقصر حل غير معروف
        [two] خطوتان، وأقصر حل غير معروف
        [few] { $steps } خطوات، وأقصر حل غير معروف
       *[other] { $steps } خطوة، وأقصر حل غير معروف
    }
puzzle-no-hint = بلا تلميح
puzzle-the-end = انحلّت العقدة الأخيرة
puzzle-farewell = كان هذا اللغز الأربعين. ارسم في المحرّر أي لغز ليحلّه لك وتشاركه.
puzzle-solve = حُلّ

solver-searching = جارٍ البحث… { $percent }%
solver-solvable-in =
    { $moves ->
        [one] يُحلّ في خطوة واحدة
        [two] يُحلّ في خطوتين
        [few] يُحلّ في { $moves } خطوات
       *[other] يُحلّ في { $moves } خطوة
    }
solver-no-solution = لا يوجد حل
solver-too-large = أكبر من أن يُحلّ آليًا
solver-cancelled = أُلغي البحث
solver-too-many-positions = لإيجاد أقصر حل، قلّل الطعام أو القطع، أو سُدّ بعض الأرضية بالجدران. ولمشاركته كما هو، اضغط «اختبر» وفُز به.
solver-too-much-work = لإيجاد أقصر حل، قصّر الثعبان أو قلّل القطع أو صغّر الرقعة. ولمشاركته كما هو، اضغط «اختبر» وفُز به.
solver-too-many-moves = أقصر حل له يتجاوز { 20000 } خطوة، وعندها يتوقف اللعب. اختصر الطريق.

editor-title = المحرّر
editor-board = رقعة التحدي. الأسهم للتنقل، والمسافة للرسم، وShift مع سهم لرسم خط، وDelete للمسح.
editor-tools = الأدوات
editor-floor = أرضية
editor-thing-at = { $name } في العمود { $column }، الصف { $row }
editor-test = اختبر
editor-back = عودة إلى المحرّر
editor-board-title = العنوان
editor-puzzle-note = بلا مؤقّت: التهم كل شيء، ثم اذهب إلى المخرج إن وُجد.
editor-pace-and-twists = السرعة والطعام العشوائي والإضافات
editor-step-ms = الخطوة (ملّي ثانية)
editor-length = الطول
editor-random-food = طعام عشوائي
editor-no-random-food = لا يوجد
editor-foods = اللقمات
editor-seed = البذرة
editor-drafts = المسودات
editor-new-draft = جديدة
editor-remix = انسخ وعدّل
editor-delete = حذف
editor-deleted = حُذفت المسودة «{ $name }». اضغط «تراجع» لاستعادتها.
editor-not-saved = لم تُحفظ المسودة: مساحة التخزين محظورة أو ممتلئة. انسخ نصّها لتحتفظ بها.
editor-as-text = عرض النص
editor-show-mistake = أرني الموضع
editor-win-to-share = اختبره وفُز مرة واحدة لتتمكن من مشاركته.
editor-open-link = افتح رابطه
editor-qr-code = رمز QR لرابط التحدي

tool-wall = جدار
tool-wall-note = اسحب لترسم الجدران.
tool-erase = ممحاة
tool-erase-note = اسحب لتمسح الخانات.
tool-start = البداية
tool-start-note = ضع الرأس، واضغطه مجددًا لتديره.
tool-food = طعام
tool-food-note = طعام موجود منذ البداية.
tool-ordered = بالترتيب
tool-ordered-note = طعام يظهر حسب رقمه. اضغطه مجددًا لتزيد رقمه.
tool-golden = ذهبية
tool-golden-note = التفاحة الذهبية تمنح النجمة الثالثة.
tool-exit = مخرج
tool-exit-note = من يصل إليه يفوز.
tool-portal = دوّامة
tool-portal-note = ضع الطرفين. يمكنك وضع ثلاثة أزواج.
tool-key = مفتاح
tool-key-note = يفتح المفتاح الخزنة التي تحمل رقمه.
tool-box = خزنة
tool-box-note = في الخزنة لقمة، وهي تسدّ الطريق حتى تُفتح.
tool-crate = صندوق
tool-crate-note = في الصندوق لقمة، ويُدفع إلى العلامة التي تحمل رقمه.
tool-mark = علامة
tool-mark-note = إليها يُدفع الصندوق الذي يحمل رقمها.
tool-nest = عش
tool-nest-note = لا تُحسب نقاط الطعام إلا حين يُحمل إلى هنا.

draft-no-start = لا توجد بداية. ضع الثعبان.
draft-no-food = لا يوجد طعام. ارسم طعامًا، أو فعّل الطعام العشوائي.
draft-no-exit = الهدف هو المخرج، ولا مخرج على الرقعة.
draft-goal-too-far = لا يكفي الموجود من الطعام والمثاقب لبلوغ الهدف.
draft-too-many-things = الحد الأقصى 200 عنصر عدا الجدران.
draft-extra = عنصر زائد: { $thing }.
draft-unpaired = عنصر ينقصه شريكه: { $thing }.
draft-sealed-off = عنصر لا طريق إليه: { $thing }.
draft-random-food-in-puzzle = لا طعام عشوائي في الألغاز. ارسم الطعام بنفسك.
draft-twist-in-puzzle = لا يمكن استخدام «{ $twist }» في لغز.
draft-mistake-at = السطر { $line }، العمود { $column }: { $cause }.
draft-text-too-long = النص يتجاوز الحد الأقصى، وهو { 100000 } بايت
draft-bad-size = عدد أعمدة الرقعة وصفوفها من 6 إلى 100
draft-space-for-floor = المسافة ليست خانة. اكتب «.» للأرضية
draft-unknown-symbol = لا توجد خانة رمزها «{ $symbol }»
draft-unknown-field = لا يوجد حقل باسم «{ $name }»
draft-repeated-field = ورد هذا الحقل من قبل
draft-uneven-row =
    { $cells ->
        [one] يجب أن يتكون هذا الصف من خانة واحدة كبقية الصفوف
        [two] يجب أن يتكون هذا الصف من خانتين كبقية الصفوف
        [few] يجب أن يتكون هذا الصف من { $cells } خانات كبقية الصفوف
       *[other] يجب أن يتكون هذا الصف من { $cells } خانة كبقية الصفوف
    }
draft-bad-value = يقبل هذا الحقل { $allowed }، لا «{ $found }»
draft-title-too-long = الحد الأقصى للعنوان 40 حرفًا
draft-run-too-long = الحد الأقصى للشوط { 20000 } خطوة
draft-excluded-by = «{ $found }» لا يتوافق مع «{ $other }»
draft-no-line-ends = فواصل الأسطر مفقودة، ويلزم سطر مستقل لكل حقل ولكل صف

narration-sentence = { $words }.
narration-remark = { $name }، { $remark }
narration-way-up = إلى الأعلى
narration-way-right = إلى اليمين
narration-way-down = إلى الأسفل
narration-way-left = إلى اليسار
narration-head = الرأس في { $cell }، ويتجه { $way }.
narration-moving = يتحرك { $way }.
narration-refused = لا يمكن التحرك { $way }.
narration-distance =
    { $cells ->
        [one] خانة واحدة { $way }
        [two] خانتان { $way }
        [few] { $cells } خانات { $way }
       *[other] { $cells } خانة { $way }
    }
narration-board = الأعمدة { $cols } والصفوف { $rows }، من A1 في أعلى اليسار إلى { $last }.
narration-relaxed-goal = التهم قدر ما تستطيع
narration-length = الطول { $length }، والذيل في { $tail }.
narration-growing = الخطوات التي يبقى فيها الذيل مكانه: { $moves }.
narration-holds = { $place }: { $contents }.
narration-thing-at = { $thing } في { $cells }
narration-more = { $count } غيرها
narration-new = جديد: { $sentence }.
narration-nearest = أقرب هدف: { $goal }.
narration-empty = خانة فارغة
narration-edge = حافة
narration-blocked = الطريق مسدود
narration-free = الطريق سالك
narration-ate = أكل لقمة.
narration-food-left = اللقمات الباقية: { $count }.
narration-took-key = أخذ المفتاح، وانفتحت خزنته.
narration-crate-on-mark = الصندوق على علامته.
narration-crate-broke = انكسر الصندوق.
narration-through-whirl = عَبَرَ الدوّامة.
narration-flipped = تبادل الرأس والذيل مكانيهما.
narration-drilled = انكسر الجدار.
narration-drills = المثاقب: { $count }.
narration-stuck = لا طريق. تراجع، أو ابدأ من جديد.
narration-undone = تم التراجع.
narration-nothing-to-undo = لا شيء للتراجع عنه.
narration-nothing-to-redo = لا شيء لإعادته.
narration-restarted = عدت إلى البداية.
narration-waits = ينتظر الثعبان بعد كل خطوة. اضغط T ليسير دون توقف.
narration-runs = حين توجّه الثعبان يواصل السير. اضغط T لينتظر بعد كل خطوة.
narration-keys-hint = اضغط K لسماع المفاتيح.
narration-move-keys = الأسهم أو { $keys }: الحركة.
narration-puzzle-keys = المفتاح { $undo } أو Backspace: تراجع. { $redo }: إعادة. { $hint }: تلميح. E: القواعد. R: البدء من جديد.
narration-relaxed-keys = المفتاح T: تشغيل «خطوة بخطوة» أو إيقافها. P: إيقاف مؤقت، وبعده R للبدء من جديد.
narration-key-list = المفتاح L: ما حول الرأس. C: تشغيل مؤشر القراءة أو إيقافه. B: الرقعة كلها. Esc: خروج. إن اخترت أحد هذه الحروف للتوجيه فاضغطه هنا مع Shift.
narration-cursor-on = مؤشر القراءة يعمل. الأسهم للقراءة، وC للعودة إلى الثعبان.
narration-cursor-off = مؤشر القراءة متوقف.
narration-thing-head = الرأس
narration-thing-body = الجسم
narration-thing-tail = الذيل
narration-thing-wall = جدار
narration-thing-food = طعام
narration-thing-numbered-food = طعام رقم { $number }
narration-thing-food-to-come = لم يظهر بعد
narration-thing-exit = المخرج
narration-thing-exit-open = مفتوح
narration-thing-exit-closed = مغلق، ويمكن المرور فوقه
narration-thing-whirl = دوّامة
narration-thing-whirl-leads = تؤدي إلى { $cell }
narration-thing-key = مفتاح
narration-thing-key-opens = يفتح الخزنة في { $cell }
narration-thing-box = خزنة مقفلة
narration-thing-box-holds = فيها طعام
narration-thing-crate = صندوق
narration-thing-crate-belongs = علامته في { $cell }
narration-thing-mark = علامة
narration-thing-golden-apple = تفاحة ذهبية
narration-thing-nest = العش

challenge-title-1 = أول لقمة
challenge-title-2 = برسيم الحظ
challenge-title-3 = رقصة النحل
challenge-title-4 = قوقعة الحلزون
challenge-title-5 = فئران الحقل
challenge-title-6 = الفراشة
challenge-title-7 = ارفعوا المرساة
challenge-title-8 = دوّامات البحر
challenge-title-9 = حمّال الميناء
challenge-title-10 = ألقِ الشبكة
challenge-title-11 = سوق السمك
challenge-title-12 = بريد عبر البحار
challenge-title-13 = فانوس المنجم
challenge-title-14 = اختراق
challenge-title-15 = يوم الراتب
challenge-title-16 = ساحة العربات
challenge-title-17 = انهيار
challenge-title-18 = عِرق الذهب
challenge-title-19 = باب القلعة
challenge-title-20 = عقدة النسّاج
challenge-title-21 = دورية القبو
challenge-title-22 = سراديب سرّية
challenge-title-23 = وليمة الملك
challenge-title-24 = مؤونة الحصن
challenge-title-25 = وابل الشهب
challenge-title-26 = الجوزاء
challenge-title-27 = أقمار زحل
challenge-title-28 = حزام الكويكبات
challenge-title-29 = الثقب الأسود
challenge-title-30 = آكل ذيله

puzzle-title-1 = للخلف دُر
puzzle-title-2 = في أثر الذيل
puzzle-title-3 = مسك الختام
puzzle-title-4 = ليس الآن
puzzle-title-5 = عابر سبيل
puzzle-title-6 = أين أذنك يا جحا؟
puzzle-title-7 = على الريق
puzzle-title-8 = عنق الزجاجة
puzzle-title-9 = بالقفل والمفتاح
puzzle-title-10 = واحد، اثنان، ثلاثة
puzzle-title-11 = دع المفتاح
puzzle-title-12 = راقد على البيض
puzzle-title-13 = لوقت الحاجة
puzzle-title-14 = المفتاح البعيد
puzzle-title-15 = أنشودة الأرقام
puzzle-title-16 = آخر الطلبات
puzzle-title-17 = طريق مختصر
puzzle-title-18 = ذهابًا وإيابًا
puzzle-title-19 = الباب الخلفي
puzzle-title-20 = الكراسي الموسيقية
puzzle-title-21 = بلا قفز
puzzle-title-22 = الأبعد أولًا
puzzle-title-23 = اقتحام
puzzle-title-24 = من قطار إلى قطار
puzzle-title-25 = خدمة التوصيل
puzzle-title-26 = عند المنعطف
puzzle-title-27 = خطوة إلى الوراء
puzzle-title-28 = الغداء أولًا
puzzle-title-29 = قابل للكسر
puzzle-title-30 = أولوية المرور
puzzle-title-31 = رصيف الشحن
puzzle-title-32 = يوم الانتقال
puzzle-title-33 = رأسًا على عقب
puzzle-title-34 = ثقب واحد
puzzle-title-35 = طريق مسدود
puzzle-title-36 = مخرج الطوارئ
puzzle-title-37 = ذيل في المصيدة
puzzle-title-38 = نَفَس جديد
puzzle-title-39 = جيبان
puzzle-title-40 = العقدة الأخيرة
