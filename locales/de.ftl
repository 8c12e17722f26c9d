### German. Model-made, and not checked by a native speaker.
###
### form of address: du
### Snake (the game): Snake
### snake: Schlange
### board: Spielfeld
### cell: Feld
### step, move: Schritt
### run: Lauf
### food: Futter; one piece of it: Happen
### twist: Extra
### ghost: Geist
### replay: Replay
### race: Duell
### challenge: Mission
### puzzle: Rätsel
### daily: Tagesspiel; daily puzzle: Tagesrätsel
### Relaxed: Gemütlich
### sprint: Sprint
### party: Party
### match: Match
### round: Runde
### seat: Platz
### room: Raum
### host: Host
### bot: Bot
### autopilot: Autopilot
### whirl: Wirbel
### portal: Portal
### box: Truhe
### crate: Kiste
### mark: Markierung
### nest: Nest
### drill: Bohrer
### wall: Mauer
### exit (on the board): Ausgang
### goal: Ziel
### target (steps): Soll
### speed, pace: Tempo
### skin: Skin
### theme: Design
### draft: Entwurf
### gamepad: Gamepad
### phone: Handy; “Use phone”: Handy-Pad
### streak: Serie
### switch: Taster

page-title = Snake
page-gamepad-title = Snake-Gamepad

loading-progress = Lädt …
loading-failed = Snake konnte nicht geladen werden oder ist abgestürzt. Lade die Seite neu.
loading-reload = Neu laden
loading-no-server = Snake braucht einen Webserver und läuft nicht direkt aus einer Datei. Stelle diesen Ordner auf einem Server bereit oder starte snake-server.
loading-old-browser = Dieser Browser ist zu alt. Snake braucht mindestens Safari oder iOS 16, Chrome 108 oder Firefox 121.
loading-no-wasm = Snake braucht WebAssembly. Das ist in diesem Browser ausgeschaltet, vielleicht durch den Blockierungsmodus.
loading-sandboxed = Die umgebende Seite lässt Snake nicht laden. Öffne Snake in einem eigenen Tab.
loading-no-javascript = Snake braucht JavaScript.

button-start = Start
button-exit = Ende
button-play = Spielen
button-pause = Pause
button-resume = Weiter
button-restart = Neustart
button-close = Schließen
button-done = Fertig
button-back = Zurück zum Spiel
button-cancel = Abbrechen
button-undo = Zurück
button-redo = Vor
button-next = Weiter
button-watch = Ansehen
button-race = Duell
button-dismiss = Schließen
button-reload = Neu laden
button-updating = Update läuft …
button-copy = Kopieren
button-copy-link = Link kopieren
button-copy-result = Ergebnis kopieren
button-copied = Kopiert
button-remove-player = { $name } entfernen

direction-up = Hoch
direction-right = Rechts
direction-down = Runter
direction-left = Links

menu-difficulty = Schwierigkeit
menu-custom-difficulty = Eigene
menu-speed-rising = Tempo { $first }, steigt bis { $last }
menu-speed-steady = Festes Tempo { $speed }
menu-keys-hint = Steuere mit { $first } oder { $second }. Leertaste: Pause.
menu-touch-hint = Wische zum Steuern, egal wo.
menu-turn-touch-hint = Tippe zum Abbiegen links oder rechts auf den Bildschirm.
menu-gamepad-hint = Steuere mit Steuerkreuz oder Stick. A startet.
menu-switch-hint = Mit Leertaste, Enter oder Tippen wählst du, was gerade leuchtet.
menu-for-screen-readers = „Rätsel“ und „Gemütlich“ weiter unten sind auch für Screenreader gemacht.
menu-loading-puzzle = Tagesrätsel lädt …
menu-continue-game = Spiel fortsetzen
menu-continue-match = Match fortsetzen
menu-continue-other = Fortsetzen: { $title }
menu-continue-puzzle = Rätsel fortsetzen: { $title }
menu-continue-with-score = { $line } · { $score } Pkt.
menu-dismiss-game = Angefangenes Spiel verwerfen: { $title }
menu-back-to-room = Zurück in deinen Raum
menu-standard-game = Zurück zum Standardspiel
menu-goodbye = Danke fürs Spielen
menu-goodbye-note = Du kannst den Tab jetzt schließen.
menu-challenges = Missionen
menu-challenges-note = 30 Spielfelder
menu-puzzles = Rätsel
menu-puzzles-note = Ohne Uhr
menu-daily = Tagesspiel
menu-relaxed = Gemütlich
menu-relaxed-note = Ohne Crash
menu-friends = Freunde
menu-friends-note = Hier & online
menu-modes = Modi
menu-modes-note = Extras & mehr
menu-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
menu-records = Rekorde
menu-use-phone = Handy-Pad
menu-settings = Optionen

difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-brisk = Flott
difficulty-hard = Schwer
difficulty-expert = Profi
difficulty-hell = Hölle

panel-score = Punkte
panel-level = Level
panel-best = Rekord
panel-time = Zeit
panel-lead = Vorsprung
panel-goal = Ziel
panel-steps = Schritte
panel-steps-and-target = Schritte/Soll
panel-steps-left = Restweg
panel-drills = Bohrer
panel-carried = Ladung
panel-level-progress = Fortschritt zum nächsten Level
panel-level-number = Level { $level }
panel-score-number = Punkte: { $score }

play-board = Spielfeld
play-board-description = Mit B hörst du das Spielfeld, mit K die Tastenbelegung.
play-ready-keys = Pfeil drücken, und los!
play-ready-touch = Wischen, und los!
play-ready-mouse = Neben die Schlange klicken oder Pfeil drücken
play-ready-turn-keys = Links oder rechts, und los!
play-ready-turn-touch = Tippe links oder rechts zum Abbiegen
play-paused = Pause
play-view-3d = 3D-Ansicht
play-sound = Ton
play-fullscreen = Vollbild
play-axes = „Hoch“ führt nach rechts oben, „Rechts“ nach rechts unten
play-direction-pad = Steuerkreuz
play-sets-no-record = Dieses Spiel zählt nicht für Rekorde.
play-fast-forward = Vorspulen: Länge { $length } von { $wanted }
play-switch-options = Auswahl für den Taster
play-switch-menu = Menü

result-game-over = Game over
result-well-played = Gut gespielt!
result-you-win = Gewonnen!
result-autopilot-wins = Der Autopilot gewinnt
result-bot-wins = Der Bot gewinnt
result-replay-over = Ende des Replays
result-hit-wall = Die Schlange traf eine Mauer.
result-hit-box = Die Schlange traf eine verschlossene Truhe.
result-hit-itself = Die Schlange hat sich selbst gebissen.
result-trapped = Die Schlange hat keinen Ausweg mehr.
result-board-full = Die Schlange füllt das ganze Spielfeld.
result-finish-line = Du hast die Ziellinie erreicht.
result-new-best = Neuer Rekord!
result-beat-ghost = Du hast den Geist besiegt!
result-beat-bot = Du hast den Bot besiegt!
result-beat-friend = Du hast { $name } besiegt!
result-ghost = Geist
result-watch-replay = Replay
result-race = Zum Duell
result-try-it = Selbst spielen
result-watch-again = Erneut ansehen
result-unlocked = Neu bei den Skins: { $name }

next-medal = { $game }: { $target }
next-plain-snake = Snake pur
next-daily = Auf zum Tagesspiel
next-daily-puzzle = Löse das Tagesrätsel
next-puzzle = Auf zu Rätsel { $name }
next-challenge = Auf zu Mission { $name }
next-twist = Probier ein Extra: { $twist }

medal-none = Keine Medaille
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
medal-earned-bronze = Du holst Bronze!
medal-earned-silver = Du holst Silber!
medal-earned-gold = Du holst Gold!
medal-short-of-bronze = Noch { $points } bis Bronze
medal-short-of-silver = Noch { $points } bis Silber
medal-short-of-gold = Noch { $points } bis Gold
medal-at = { $medal } ab { $score }
medal-within = { $medal } bis { $time }
medal-gold-is-yours = Gold gehört dir!

replay-title = Replay
replay-by = Replay von { $name }
replay-autopilot-plays = Der Autopilot spielt. Steuere, um zu übernehmen.
replay-bot-plays = Der Bot spielt und kann verlieren. Steuere, um zu übernehmen.
replay-autopilot = Autopilot
replay-speed = Tempo
replay-show-path = Weg zeigen
replay-position = Position
replay-step-back = Einen Schritt zurück
replay-step-forward = Einen Schritt vor
replay-race-title = Duell

share-button = Teilen
share-now = Jetzt teilen
share-text = Text zum Teilen
share-your-name = Dein Name
share-beat = Knack { $figure }
share-beat-somebody = Schlag { $name }: { $figure }
share-beat-bot = Schlag den Bot: { $figure }
share-beat-autopilot = Schlag den Autopiloten: { $figure }
share-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
share-steps =
    { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }
share-finish-this = Dieser Lauf endete bei { $score }. Schaffst du es ins Ziel?
share-watch-this = Sieh dir diese Runde an
share-to-menu = Zum Menü
share-puzzle =
    { $steps ->
        [one] Snake-Rätsel { $title }: Schaffst du es in { $steps } Schritt?
       *[other] Snake-Rätsel { $title }: Schaffst du es in { $steps } Schritten?
    }
share-daily-puzzle = Snake-Rätsel #{ $number }
share-try = { $number }. Versuch

daily-standing = Tagesrekord { $best } · Serie { $streak }
daily-next = Neues Tagesspiel in { $hours } Std. { $minutes } Min.
daily-this-try = Dieser Versuch
daily-days-best = Tagesrekord
daily-not-played = Noch nicht gespielt
daily-late = nachgeholt
daily-table = Tagesrangliste
daily-you = Du
daily-a-friend = Jemand
daily-puzzle = Tagesrätsel #{ $number }
daily-puzzle-note = Ohne Zeitdruck. Montags leicht, sonntags am schwersten.
daily-not-solved = Noch nicht gelöst
daily-another-puzzle = Noch ein Rätsel
daily-loading = Lädt …

modes-board = Spielfeld
modes-board-size = Spalten × Zeilen
modes-bad-board = Gib zwei Zahlen von 6 bis 100 ein, etwa 24x16.
modes-board-small = Klein { $size }
modes-board-landscape = Quer { $size }
modes-board-upright = Hochkant { $size }
modes-board-shared = Gemeinsam { $size }
modes-board-medium = Mittel { $size }
modes-board-large = Groß { $size }
modes-board-wide = Breit { $size }
modes-board-fit = Fenstergröße
modes-board-custom = Eigene Größe
modes-food-count = Futter auf einmal
modes-foods = { $count } Happen
modes-twists = Extras
modes-assist = { $twist } (Hilfe)
modes-solo-only = Nur solo.
modes-replaces = Ersetzt „{ $twist }“: Futter in einer Kiste kann weder ein Portal sein noch in einer Truhe stecken.
modes-shuffle = Zufall
modes-medal-terms = Medaillen gibt es für Snake pur, ein einzelnes Extra oder einen Sprint ohne Extras, auf { $landscape } oder { $upright } und ab „Flott“.
modes-play-for-medals = So einstellen
modes-advanced = Erweitert
modes-classic = Klassiker
modes-none = Keiner
modes-strict-tail = Abstand halten
modes-strict-tail-note = Triffst du dein Schwanzende, ist es aus, auch wenn es gerade wegzieht.
modes-custom-pace = Eigenes Tempo
modes-custom-pace-note = Lege Tempo und Level selbst fest.
modes-first-step = Erster Schritt (ms)
modes-drop-per-level = Abzug pro Level (ms)
modes-foods-per-level = Happen pro Level
modes-top-level = Höchstes Level
modes-pace =
    { $foods ->
        [one] { $start } ms, pro Happen { $drop } weniger, bis Level { $top }
       *[other] { $start } ms, alle { $foods } Happen { $drop } weniger, bis Level { $top }
    }
modes-bad-number = Gib eine ganze Zahl von { $least } bis { $most } ein.
modes-seed = Seed { $seed }

twist-wrap = Randlos
twist-wrap-note = An einem Rand raus, am anderen wieder rein.
twist-maze = Laby­rinth
twist-maze-note = Auf dem Spielfeld stehen Mauern.
twist-bricks = Ziegel
twist-bricks-note = Bei jedem zweiten Happen fällt ein Ziegel.
twist-portals = Portale
twist-portals-note = Happen kommen paarweise. Friss einen und tauch beim anderen auf.
twist-bonus = Bonus
twist-bonus-note = Schnapp dir den Stern, bevor er verblasst.
twist-zen = Zen
twist-zen-note = Eine Hilfe: Die Schlange wartet, statt anzustoßen.
twist-flip = Salto
twist-flip-note = Bei jedem Biss tauschen Kopf und Schwanz die Plätze.
twist-lace = Brezel
twist-lace-note = Dein Körper bildet Brücken. Dort kannst du unter dir durchschlüpfen.
twist-mice = Mäuse
twist-mice-note = Das Futter läuft weg. Treib es in die Enge.
twist-lantern = Laterne
twist-lantern-note = Es ist dunkel. Fressen bringt mehr Licht.
twist-keys = Schlüs­sel
twist-keys-note = Erst den Schlüssel holen: Verschlossene Truhen sind wie Mauern.
twist-crates = Kisten
twist-crates-note = Schieb die Kiste auf ihre Markierung, dann gibt’s Futter.
twist-rot = Fossil
twist-rot-note = Futter, das zu lange liegt, wird zu Stein.
twist-lasso = Lasso
twist-lasso-note = Kreise Futter ganz ein: Das gibt dreifache Punkte.
twist-drill = Bohrer
twist-drill-note = Mauern durchbrechen kostet je einen Bohrer. Jeder fünfte Happen bringt einen.
twist-bank = Vorrat
twist-bank-note = Trag Futter ins Nest, um zu punkten. Fünf Happen auf einmal bringen 15.

rule-relaxed = Die Schlange wartet, statt anzustoßen.
rule-numbers = Reihenfolge
rule-numbers-note = Die Happen erscheinen einzeln, in der Reihenfolge ihrer Nummern.
rule-whirls = Wirbel
rule-whirls-note = In den einen rein, aus seinem Zwilling raus.
rule-growth = Wachsen
rule-growth-note = Die Zahl auf dem Schwanz zeigt, wie viele Schritte er liegen bleibt.
rule-exit = Ausgang
rule-exit-note = Der Ausgang öffnet sich, sobald alles gefressen ist.
rule-moving = Bewegen
rule-moving-note = Nie rückwärts oder über dich selbst. Dem Schwanz darfst du folgen. Pro Happen wächst du ein Feld.
rule-crates-note = Kiste auf ihre Markierung schieben gibt Futter. Eine verkeilte zerbricht und erscheint neu.

classic-arcade = Arcade
classic-arcade-note = Eine weite grüne Wiese, immer im selben Tempo.
classic-ladder = Leiter
classic-ladder-note = Starte winzig in der Ecke und erklimme zehn Level.
classic-rush = Raserei
classic-rush-note = Mit jedem Biss schneller. Zu dicht am Schwanzende, und es ist aus.
classic-plain = Schlicht
classic-plain-note = Winziger Start, festes Tempo. Zu dicht am Schwanzende, und es ist aus.
classic-cube = Kubus
classic-cube-note = Eine schnelle Schlange aus Würfeln, in 3D.

sprint-title = Sprint
sprint-note = Gegen die Uhr
sprint-with-goal = Sprint: { $goal }
sprint-first-to = Friss { $foods } Happen
sprint-whole-board = Ganzes Spielfeld
sprint-ghost = Geist
sprint-ghost-note = Dein bester Lauf spielt neben dir mit.
sprint-done = Im Ziel!
sprint-splits = Zwischenzeiten
sprint-seconds = { $seconds } s
sprint-was-paused = mit Pause

skins-title = Skins
skins-note = Kleide deine Schlange ein und such ihr Futter aus.
skins-snake = Schlange
skins-food = Futter
skins-price-in-stars = { $stars } ★ aus Sternen und Medaillen
skins-price-in-days = { $played } von { $days } Tagen gespielt

skin-garden = Garten
skin-ocean = Ozean
skin-leopard = Leopard
skin-grape = Traube
skin-candy = Bonbon
skin-coral = Koralle
skin-night = Nacht
skin-gold = Gold
skin-frost = Frost
skin-ember = Glut
skin-bee = Biene
skin-rainbow = Regenbogen
skin-cactus = Kaktus
skin-aurora = Polarlicht
skin-dragon = Drache

food-apple = Apfel
food-orange = Orange
food-grapes = Trauben
food-melon = Melone
food-banana = Banane
food-cherries = Kirschen
food-strawberry = Erdbeere
food-dumpling = Teigtasche
food-doughnut = Donut

records-none = Nach deinem ersten Spiel stehen hier deine besten Läufe.
records-stars = Sterne
records-best-scores = Rekorde je Modus
records-sprint-times = Sprintzeiten
records-recent-scores = Letzte Ergebnisse
records-earlier-month = Voriger Monat
records-later-month = Nächster Monat
records-date = Datum

settings-language = Sprache
settings-theme = Design
settings-theme-of-classic = „{ $classic }“ hat einen eigenen Look. Dein Design gilt in den anderen Spielen.
settings-volume = Lautstärke
settings-smooth = Flüssige Bewegung
settings-smooth-note = Die Schlange gleitet von Feld zu Feld.
settings-dash = Boost
settings-dash-note = Halte die Taste deiner Laufrichtung gedrückt, um schneller zu werden.
settings-touch-pad = Touch-Steuerkreuz
settings-touch-pad-note = Tasten zum Steuern, zusätzlich zum Wischen.
settings-steering = Steuerung
settings-scan-pace = Zeit je Auswahl
settings-seconds = { $seconds } s
settings-step-by-step = „Gemütlich“ Schritt für Schritt
settings-step-by-step-note = Die Schlange bewegt sich nur, wenn du steuerst.
settings-sound-guide = Leitton
settings-sound-guide-note = Ein Ton verrät, wo das Futter liegt: links oder rechts, hoch oder tief. Ein Ticken warnt vor dem Crash.
settings-steering-keys = Steuertasten
settings-key-set = Belegung { $number }
settings-key-pairs = Spieler 3 und 4
settings-key-pair = Paar { $number }
settings-rebind-note = Wähle eine Taste und drück dann die neue. V wechselt die Ansicht, M schaltet den Ton um.
settings-press-a-key = Drück die neue Taste. Mit Esc bleibt die alte.
settings-key-reserved = Diese Taste ist schon belegt. Drück eine andere.
settings-reset-keys = Zurücksetzen

theme-auto = Automatisch
theme-light = Hell
theme-dark = Dunkel
theme-contrast = Hoher Kontrast

steering-absolute = Vier Richtungen
steering-absolute-note = Steuere mit Tasten, durch Wischen oder mit Klicks aufs Spielfeld.
steering-relative = Links/rechts abbiegen
steering-relative-note = Bieg mit zwei Tasten, den beiden Maustasten, den Bildschirmhälften oder den Schultertasten ab. Im Rätsel geht es mit „Hoch“, der mittleren Maustaste, der Bildschirmmitte oder A geradeaus.
steering-switch = Ein Taster
steering-switch-note = In Rätseln und in „Gemütlich“ leuchten deine Möglichkeiten nacheinander auf. Wähle mit Leertaste, Enter, Klick, Tippen oder A.

data-title = Deine Daten
data-note = Rekorde und Optionen bleiben in diesem Browser. Mit einer Datei sicherst du sie und nimmst sie in einen anderen mit.
data-export = Export
data-import = Import
data-no-file = Keine Datei bekommen? Kopiere ihren Text
data-exported-text = Exportierter Text
data-have-the-text = Du hast nur den Text, keine Datei?
data-import-text = Text importieren
data-imported = Importiert. Neue Läufe: { $runs }.
data-imported-sprints = Sprints: { $count }.
data-imported-stars = Sterne: { $count }.
data-imported-drafts = Entwürfe: { $count }.
data-imported-games = Angefangene Spiele: { $count }.
data-imported-unreadable = Entwürfe, die erhalten bleiben, sich aber wegen eines Fehlers im Text nicht öffnen lassen: { $count }.
data-imported-settings = Die importierten Optionen haben deine ersetzt.
data-not-imported = Nichts importiert: { $cause }.
data-file-too-large = Die Datei ist größer als die erlaubten 20 MB
data-file-not-ours = Diese Datei wurde nicht von Snake exportiert
data-file-cut-short = Die Datei ist unvollständig
data-file-damaged = Ein Wert in der Datei fehlt oder hat den falschen Typ
data-file-broken-at = Die Datei ist in Zeile { $line } beschädigt
data-file-encoding = Die Datei ist nicht als UTF-8 gespeichert, deshalb ist ein Zeichen in Zeile { $line } unlesbar
data-file-newer = Die Datei stammt aus einer neueren Version des Spiels
data-file-does-not-fit = Der Speicher dieses Browsers ist gesperrt, voll oder enthält Daten einer neueren Version

party-title = Party
party-on-this-device = An diesem Gerät
party-note = Die letzte Schlange gewinnt die Runde, drei Siege entscheiden das Match. Drück zum Mitspielen eine Gamepad-Taste oder wähle „Handy-Pad“. Klassiker und Solo-Extras sind nicht dabei.
party-seat = Platz { $number }
party-player = Spieler { $number }
party-bot = Bot
party-bot-number = Bot { $number }
party-gamepad = Gamepad { $number }
party-phone = Handy { $number }
party-empty-seat = Frei
party-awaited-seat = Wartet auf Handy oder Gamepad
party-keys-or-touch = { $keys }, Touch
party-not-ready = Besetze mindestens zwei Plätze, jeweils mit einem verbundenen Gerät oder einem Bot.
party-seat-not-ready = Platz { $seat } wartet auf { $who }.
party-any-device = ein Handy oder Gamepad
party-waiting-for = Warten auf { $names }
party-seat-bots = Bot einwechseln
party-takes-round = { $name } holt die Runde
party-takes-match = { $name } gewinnt das Match!
party-draw = Unentschieden
party-rounds-won = Gewonnene Runden: { $wins }
party-next-round = Nächste Runde
party-rematch = Revanche

phones-connecting = Verbinden …
phones-scan = Scanne mit dem Handy. Oder öffne dort das Spiel, wähle „Handy-Pad“ und gib den Code ein.
phones-qr-code = QR-Code des Gamepad-Links
phones-address = Adresse
phones-none = Noch ist kein Handy verbunden.
phones-away = offline
phones-lock-room = Raum sperren
phones-be-the-pad = Ist das hier das Handy?
phones-no-server = Handys können sich auf dieser Seite gerade nicht verbinden. Mit Tastatur oder Gamepads könnt ihr trotzdem an diesem Gerät zusammen spielen.
phones-unreachable = Diese Adresse ist für Handys nicht erreichbar.

host-question = Ist das deine Website?
host-no-server-named = Handys und Online-Räume brauchen einen Server. Diese Website nennt keinen, und unter ihrer eigenen Adresse antwortet keiner.
host-server-is-silent = Handys und Online-Räume brauchen { $server }, aber von dort bekommt diese Website keine Antwort.
host-name-a-server = Starte snake-server. Trage bei statischem Hosting außerdem seine Adresse in index.html ein:
host-allow-this-site = Prüfe, ob der Server läuft und diese Website zulässt:
host-run-in-checkout = Führe im Ordner des Spiels aus:
host-restart-with = Damit andere mitspielen können, stoppe den Server und führe „{ $command }“ aus.
host-open-by-network = Damit andere mitspielen können, öffne das Spiel über die Netzwerkadresse dieses Computers.

gamepad-code = Gamepad-Code
gamepad-join = Beitreten
gamepad-join-again = Neu beitreten
gamepad-code-length = Ein Code hat sechs Zeichen.
gamepad-code-character = „{ $typed }“ kommt in keinem Code vor. Codes enthalten nie 0, O, 1, I oder L.
gamepad-steering = Du steuerst
gamepad-start-resumes = Pause. Mit „Start“ geht’s weiter.
gamepad-not-steering = Verbunden, aber ohne Schlange
gamepad-waiting-for-screen = Warten auf den Bildschirm …
gamepad-cut-off = Verbindung verloren. Neuer Versuch …
gamepad-stranded = Dieser Raum antwortet nicht. Schau auf den Bildschirm oder gib seinen neuen Code ein.
gamepad-you-won = Gewonnen
gamepad-continue = Weiter
gamepad-round-trip = { $ms } ms
gamepad-no-room = Kein Bildschirm hat diesen Gamepad-Code. Prüfe ihn noch mal. Den Code für einen Online-Raum gibst du unter „Freunde“ ein.
gamepad-room-locked = Der Raum ist gesperrt.
gamepad-room-full = Alle vier Plätze sind besetzt.
gamepad-removed = Dieses Handy wurde aus dem Raum entfernt.
gamepad-replaced = Ein anderer Tab hat übernommen.
gamepad-room-idle = Der Raum wurde zu lange nicht benutzt.
gamepad-server-busy = Der Server ist ausgelastet. Neuer Versuch …
gamepad-server-refused = Der Server hat die Verbindung abgelehnt (Code { $code }).

room-title = Raum
room-invite = Freunde einladen
room-invite-note = Verschick einen Link, und alle spielen am eigenen Bildschirm.
room-have-a-code = Du hast einen Code?
room-code = Raumcode
room-qr-code = QR-Code des Links zum Raum
room-only-here = Dieser Link funktioniert nur auf diesem Computer.
room-skin = Skin
room-you = du
room-host = Host
room-watching = schaut zu
room-is-ready = bereit
room-is-removed = entfernt
room-needs-two = Schick jemandem den Link oder hol einen Bot dazu.
room-add-bot = Bot dazu
room-invite-one = Einladen
room-ready = Bereit
room-leave = Raum verlassen
room-stand-in = Solange dieses Fenster offen ist, steuert ein Bot deine Schlange. Wenn du gehst, bleibt dein Platz eine Minute reserviert, und übers Menü kommst du zurück.
room-joined = { $name } ist dabei
room-left = { $name } ist gegangen
room-was-removed = { $name } wurde entfernt
room-cut-off = { $name } hat die Verbindung verloren
room-came-back = { $name } ist wieder da
room-match-note = Die letzte Schlange gewinnt die Runde, drei Siege entscheiden das Match.
room-host-starts = Es geht los, sobald der Host startet.
room-next-round-soon = Gleich beginnt die nächste Runde.
room-to-lobby = Lobby
room-copy-replay = Replay kopieren
room-host-is-away = Der Host ist gerade weg. Der Raum wartet so lange.
room-you-stand-in = Der Host ist gerade weg, also darfst du das nächste Match starten.
room-was-reset = Der Server konnte den Raum nicht wiederherstellen. Das hier ist eine neue Lobby mit denselben Regeln.
room-ask-to-remove = { $name } aus dem Raum entfernen?
room-removal-note = Die Person bleibt draußen, bis du sie wieder reinlässt.
room-remove = Entfernen
room-readmit = Reinlassen
room-readmit-named = Reinlassen: { $name }
room-no-server = Diese Seite kann dich gerade nicht online mit Freunden verbinden, versucht es aber weiter. An diesem Gerät könnt ihr trotzdem zusammen spielen.
room-play-here = An diesem Gerät spielen
room-not-for-pads = Einen Gamepad-Code gibst du unter „Handy-Pad“ ein.
room-no-room = Kein Raum hat diesen Code. Prüfe ihn oder bitte um einen neuen Link. Kommt der Host zurück, bist du sofort dabei.
room-you-were-removed = Der Host hat dich aus dem Raum entfernt.
room-may-be-readmitted = Wirst du wieder reingelassen, bist du sofort dabei.
room-crowded = Der Raum ist voll: Vier spielen, sechzehn schauen zu.
room-other-version = Das Spiel wurde aktualisiert. Lade die Seite neu, um beizutreten.
room-too-many-wrong-codes = Aus deinem Netzwerk kamen zu viele falsche Raumcodes. Die Seite versucht es weiter, meist klappt es innerhalb einer Minute.
room-too-many-rooms-here = Dein Netzwerk hat schon so viele Räume offen, wie dieser Server erlaubt. Tritt einem davon bei oder warte hier, bis einer schließt.
room-server-full = Alle Räume auf diesem Server sind belegt. Deiner öffnet, sobald einer frei wird.
room-too-many-connections = Zu viele Leute sind mit diesem Server verbunden, insgesamt oder aus deinem Netzwerk. Neuer Versuch …

notice-bad-parameter = { $name }={ $value } in der Adresse wurde ignoriert. Erlaubt: { $allowed }.
notice-conflict = „{ $ignored }“ in der Adresse wurde ignoriert, weil es nicht zu „{ $because }“ passt.
notice-not-used = „{ $typed }“ wurde nicht übernommen. { $allowed }
notice-replay-damaged = Dieser Link wurde abgeschnitten oder verändert. Lass ihn dir noch mal schicken.
notice-replay-newer = Dieses Replay stammt aus einer neueren Version des Spiels.
notice-replay-lacks = Dieses Replay stammt aus einer neueren Version des Spiels: Es braucht „{ $name }“.
notice-replay-too-long = Dieses Replay ist zu lang: Erlaubt sind { 500000 } Schritte und { 1000000 } Zeichen.
notice-link-board-size = Das Spielfeld in diesem Link hat keine erlaubte Größe: Jede Seite braucht 6 bis 100 Felder.
notice-link-too-many-things = Die Mission in diesem Link hat mehr als die erlaubten 200 Objekte (ohne Mauern).
notice-link-run-too-long = Der Lauf in diesem Link hat mehr als die { 20000 } Schritte, die eine Mission erlaubt.
notice-day-to-come = Das Tagesspiel vom { $date } ist noch nicht da. Ein neues kommt immer um Mitternacht (UTC).
notice-no-daily-puzzles = Die Tagesrätsel konnten nicht geladen werden. Prüfe deine Verbindung und versuch es noch mal.
notice-friend-added = { $name } steht jetzt in der Tagesrangliste.
notice-table-full = Die Rangliste dieses Tages ist mit { $friends } Freunden voll, deshalb wird der Lauf nicht gespeichert. Ein Duell geht trotzdem.
notice-table-closed = Ranglisten bleiben nur { $days } Tage erhalten, deshalb wird der Lauf nicht gespeichert. Ein Duell geht trotzdem.
notice-replays-dropped = Der Speicher ist voll, deshalb wurden einige Läufe von Freunden oder Replays gelöscht. Deine Ergebnisse bleiben.
notice-ended-elsewhere = Dieses Spiel ist in einem anderen Tab zu Ende gegangen.
notice-data-at-risk = Dieser Browser könnte deinen Fortschritt löschen. Sichere ihn in einer Datei.
notice-cannot-save = Der Speicher ist gesperrt oder voll, deshalb wird nichts gespeichert. Spielen kannst du trotzdem.
notice-unreadable = Das Spiel kann einige gespeicherte Daten nicht lesen und hat sie in eine Sicherung verschoben.
notice-newer-data = Einige Daten stammen aus einer neueren Version. Sie bleiben unverändert, deshalb kann das Spiel dort nichts speichern.
notice-gamepad-unplugged = Ein Gamepad wurde getrennt, deshalb pausiert das Spiel.
notice-phone-dropped = { $name } hat die Verbindung verloren, deshalb pausiert das Spiel.

map-challenges-note = Jede geschaffte Mission öffnet eine weitere.
map-puzzles-note = Die Schlange bewegt sich nur, wenn du steuerst. Jedes gelöste Rätsel öffnet ein weiteres.
map-locked = gesperrt
map-stars = { $stars } von 3 Sternen
map-unlocks-at =
    { $stars ->
        [one] „{ $name }“ gibt’s ab { $stars } Stern
       *[other] „{ $name }“ gibt’s ab { $stars } Sternen
    }
map-all-unlocked = Alles, was es für Sterne gibt, gehört dir
map-make-your-own = Selbst bauen
map-challenge-group-1 = Wiese
map-challenge-group-2 = Hafen
map-challenge-group-3 = Bergwerk
map-challenge-group-4 = Burg
map-challenge-group-5 = Weltall
map-puzzle-group-1 = Der Körper
map-puzzle-group-2 = Schlüssel und Zahlen
map-puzzle-group-3 = Wirbel
map-puzzle-group-4 = Kisten
map-puzzle-group-5 = Salto und Bohrer

challenge-credited = { $title }, von { $author }
challenge-untitled = Ohne Titel
challenge-reach-score =
    { $points ->
        [one] Hol { $points } Punkt
       *[other] Hol { $points } Punkte
    }
challenge-eat-all = Friss alles auf
challenge-reach-exit = Erreiche den Ausgang
challenge-carry-home = Bring { $load } Happen auf einmal ins Nest
challenge-complete = Mission erfüllt!
challenge-out-of-reach = Das Ziel ist nicht mehr zu schaffen.
challenge-finished = Geschafft
challenge-steps-and-target =
    { $steps ->
        [one] { $steps } Schritt, Soll { $target }
       *[other] { $steps } Schritte, Soll { $target }
    }
challenge-golden-apple = Goldener Apfel
challenge-no-golden-apple = Kein goldener Apfel hier
challenge-your-fewest =
    { $steps ->
        [one] Dein Rekord: { $steps } Schritt
       *[other] Dein Rekord: { $steps } Schritte
    }
challenge-show-me = Zeig mir, wie
challenge-the-end = Der Kreis schließt sich
challenge-farewell = Vom ersten Biss auf der Wiese bis zum Ring zwischen den Sternen: Deine Schlange ist einmal ganz herumgekommen.
challenge-no-stars-missing = Alle Sterne gehören dir.
challenge-stars-missing =
    { $stars ->
        [one] Ein Stern wartet noch auf dich.
       *[other] { $stars } Sterne warten noch auf dich.
    }

puzzle-title = Rätsel
puzzle-eat-then-exit = Friss alles, dann ab zum Ausgang
puzzle-ready-keys = Eine Taste, ein Schritt. Die Rücktaste nimmt ihn zurück.
puzzle-ready-touch = Wische oder tippe auf ein Feld neben dem Kopf.
puzzle-ready-mouse = Ein Klick neben den Kopf macht einen Schritt.
puzzle-ready-turn-keys = Mit „Links“ und „Rechts“ abbiegen, mit „Hoch“ geradeaus.
puzzle-ready-turn-touch = Tippe links oder rechts zum Abbiegen, mittig für geradeaus.
puzzle-rules = Regeln
puzzle-hint = Tipp
puzzle-go-up = Geh nach oben.
puzzle-go-right = Geh nach rechts.
puzzle-go-down = Geh nach unten.
puzzle-go-left = Geh nach links.
puzzle-undo-moves =
    { $moves ->
        [one] So geht es nicht auf. Nimm { $moves } Schritt zurück.
       *[other] So geht es nicht auf. Nimm { $moves } Schritte zurück.
    }
puzzle-stuck = Kein Schritt mehr möglich.
puzzle-blocked-backwards = Die Schlange kann nicht rückwärts.
puzzle-blocked-by-edge = Da endet das Spielfeld.
puzzle-blocked-by-wall = Eine Mauer ist im Weg.
puzzle-blocked-by-box = Die Truhe ist verschlossen. Hol ihren Schlüssel.
puzzle-blocked-by-body = Dein Körper ist im Weg.
puzzle-blocked-by-tail = Solange du wächst, bleibt der Schwanz liegen.
puzzle-too-many-moves = Mehr als { 20000 } Schritte gehen nicht.
puzzle-solved = Gelöst!
puzzle-star-solved = Gelöst
puzzle-steps-and-fewest =
    { $steps ->
        [one] { $steps } Schritt, Minimum { $fewest }
       *[other] { $steps } Schritte, Minimum { $fewest }
    }
puzzle-steps-and-unknown =
    { $steps ->
        [one] { $steps } Schritt, Minimum unbekannt
       *[other] { $steps } Schritte, Minimum unbekannt
    }
puzzle-no-hint = Ohne Tipp
puzzle-the-end = Der letzte Knoten ist gelöst
puzzle-farewell = Das war Nummer vierzig. Im Editor kannst du eigene Rätsel zeichnen, lösen lassen und teilen.
puzzle-solve = Lösen

solver-searching = Suche läuft … { $percent } %
solver-solvable-in =
    { $moves ->
        [one] Lösbar in { $moves } Schritt
       *[other] Lösbar in { $moves } Schritten
    }
solver-no-solution = Keine Lösung
solver-too-large = Zu groß zum Lösen
solver-cancelled = Suche abgebrochen
solver-too-many-positions = Um die kürzeste Lösung zu finden, nimm weniger Futter oder Objekte oder mauere freie Flächen zu. Willst du es so teilen, gewinne es unter „Testen“.
solver-too-much-work = Um die kürzeste Lösung zu finden, nimm eine kürzere Schlange, weniger Objekte oder ein kleineres Spielfeld. Willst du es so teilen, gewinne es unter „Testen“.
solver-too-many-moves = Die kürzeste Lösung braucht über { 20000 } Schritte, und da ist Schluss. Verkürze den Weg.

editor-title = Editor
editor-board = Das Spielfeld der Mission. Pfeiltasten bewegen, die Leertaste zeichnet, Umschalt mit Pfeiltaste zieht eine Linie, Entf radiert.
editor-tools = Werkzeuge
editor-floor = Boden
editor-thing-at = { $name } in Spalte { $column }, Zeile { $row }
editor-test = Testen
editor-back = Zurück zum Editor
editor-board-title = Titel
editor-puzzle-note = Ohne Zeitdruck: alles fressen, dann zum Ausgang, falls es einen gibt.
editor-pace-and-twists = Tempo, Zufallsfutter und Extras
editor-step-ms = Schritt (ms)
editor-length = Länge
editor-random-food = Zufallsfutter
editor-no-random-food = Keins
editor-foods = Happen
editor-seed = Seed
editor-drafts = Entwürfe
editor-new-draft = Neuer Entwurf
editor-remix = Remix
editor-delete = Löschen
editor-deleted = „{ $name }“ gelöscht. Mit „Zurück“ ist der Entwurf wieder da.
editor-not-saved = Nicht gespeichert: Der Speicher ist gesperrt oder voll. Kopiere den Entwurf als Text, um ihn zu behalten.
editor-as-text = Als Text
editor-show-mistake = Stelle zeigen
editor-win-to-share = Teste den Entwurf und gewinne einmal, dann kannst du ihn teilen.
editor-open-link = Link öffnen
editor-qr-code = QR-Code des Links zur Mission

tool-wall = Mauer
tool-wall-note = Ziehe, um Mauern zu zeichnen.
tool-erase = Radierer
tool-erase-note = Ziehe, um Felder zu leeren.
tool-start = Start
tool-start-note = Setze den Kopf. Drück noch mal darauf, um ihn zu drehen.
tool-food = Futter
tool-food-note = Futter, das von Anfang an daliegt.
tool-ordered = Reihen­folge
tool-ordered-note = Futter, das nach Nummern erscheint. Drück noch mal darauf, um die Nummer zu erhöhen.
tool-golden = Gold
tool-golden-note = Der goldene Apfel bringt den dritten Stern.
tool-exit = Ausgang
tool-exit-note = Wer ihn erreicht, gewinnt.
tool-portal = Wirbel
tool-portal-note = Setze beide Enden. Bis zu drei Paare sind möglich.
tool-key = Schlüssel
tool-key-note = Ein Schlüssel öffnet die Truhe mit seiner Nummer.
tool-box = Truhe
tool-box-note = Eine Truhe enthält Futter und versperrt den Weg, bis sie offen ist.
tool-crate = Kiste
tool-crate-note = Eine Kiste enthält Futter und wird auf die Markierung mit ihrer Nummer geschoben.
tool-mark = Markierung
tool-mark-note = Hierher muss die Kiste mit dieser Nummer.
tool-nest = Nest
tool-nest-note = Futter zählt erst, wenn es hier ankommt.

draft-no-start = Der Start fehlt. Setze die Schlange.
draft-no-food = Das Futter fehlt. Zeichne welches oder schalte Zufallsfutter ein.
draft-no-exit = Das Ziel ist der Ausgang, aber es gibt keinen.
draft-goal-too-far = Futter und Bohrer reichen nicht, um das Ziel zu schaffen.
draft-too-many-things = Außer Mauern sind höchstens 200 Objekte erlaubt.
draft-extra = { $thing } ist überzählig.
draft-unpaired = { $thing } hat kein Gegenstück.
draft-sealed-off = { $thing } ist nicht erreichbar.
draft-random-food-in-puzzle = Rätsel haben kein Zufallsfutter. Zeichne das Futter selbst ein.
draft-twist-in-puzzle = „{ $twist }“ geht in Rätseln nicht.
draft-mistake-at = Zeile { $line }, Spalte { $column }: { $cause }.
draft-text-too-long = Der Text ist länger als die erlaubten { 100000 } Bytes
draft-bad-size = Ein Spielfeld hat 6 bis 100 Spalten und Zeilen
draft-space-for-floor = Ein Leerzeichen ist kein Feld. Schreibe Boden als „.“
draft-unknown-symbol = „{ $symbol }“ steht für kein Feld
draft-unknown-field = Es gibt keinen Eintrag namens „{ $name }“
draft-repeated-field = Diesen Eintrag gibt es schon
draft-uneven-row =
    { $cells ->
        [one] Diese Zeile muss wie die anderen { $cells } Feld haben
       *[other] Diese Zeile muss wie die anderen { $cells } Felder haben
    }
draft-bad-value = Dieser Eintrag erlaubt { $allowed }, nicht „{ $found }“
draft-title-too-long = Ein Titel hat höchstens 40 Zeichen
draft-run-too-long = Ein Lauf hat höchstens { 20000 } Schritte
draft-excluded-by = „{ $found }“ passt nicht zu „{ $other }“
draft-no-line-ends = Die Zeilenumbrüche fehlen. Jeder Eintrag und jede Spielfeldzeile braucht eine eigene Zeile

narration-sentence = { $words }.
narration-remark = { $name }, { $remark }
narration-way-up = nach oben
narration-way-right = nach rechts
narration-way-down = nach unten
narration-way-left = nach links
narration-head = Kopf auf { $cell }, Blick { $way }.
narration-moving = Unterwegs { $way }.
narration-refused = Kein Weg { $way }.
narration-distance = { $cells } { $way }
narration-board = { $cols } Spalten mal { $rows } Zeilen, von A1 oben links bis { $last }.
narration-relaxed-goal = Friss, so viel du kannst
narration-length = Länge { $length }, Schwanz auf { $tail }.
narration-growing =
    { $moves ->
        [one] Der Schwanz bleibt noch einen Schritt liegen.
       *[other] Der Schwanz bleibt noch { $moves } Schritte liegen.
    }
narration-holds = { $place }: { $contents }.
narration-thing-at = { $thing } auf { $cells }
narration-more = { $count } weitere
narration-new = Neu: { $sentence }.
narration-nearest = Nächstes Ziel: { $goal }.
narration-empty = Leer
narration-edge = Rand
narration-blocked = blockiert
narration-free = frei
narration-ate = Gefressen.
narration-food-left = Futter übrig: { $count }.
narration-took-key = Schlüssel geholt, seine Truhe ist offen.
narration-crate-on-mark = Die Kiste steht auf ihrer Markierung.
narration-crate-broke = Die Kiste ist zerbrochen.
narration-through-whirl = Durch den Wirbel.
narration-flipped = Kopf und Schwanz getauscht.
narration-drilled = Mauer durchbrochen.
narration-drills = Bohrer: { $count }.
narration-stuck = Du steckst fest. Nimm einen Schritt zurück oder starte neu.
narration-undone = Zurückgenommen.
narration-nothing-to-undo = Nichts zum Zurücknehmen.
narration-nothing-to-redo = Nichts zum Wiederholen.
narration-restarted = Wieder am Start.
narration-waits = Die Schlange wartet nach jedem Schritt. Mit T läuft sie von selbst.
narration-runs = Sobald du steuerst, läuft die Schlange von selbst weiter. Mit T wartet sie nach jedem Schritt.
narration-keys-hint = Mit K hörst du die Tastenbelegung.
narration-move-keys = Pfeiltasten oder { $keys }: bewegen.
narration-puzzle-keys = { $undo } oder Rücktaste: Schritt zurück. { $redo }: Schritt wieder vor. { $hint }: Tipp. E: Regeln. R: Neustart.
narration-relaxed-keys = T: Schritt für Schritt, an oder aus. P: Pause, danach R für Neustart.
narration-key-list = L: Umgebung des Kopfes. C: Lesecursor an oder aus. B: das ganze Spielfeld. Escape: verlassen. Bei Buchstaben, mit denen du steuerst, drück hier zusätzlich die Umschalttaste.
narration-cursor-on = Lesecursor an. Die Pfeiltasten lesen vor, C führt zurück zur Schlange.
narration-cursor-off = Lesecursor aus.
narration-thing-head = Kopf
narration-thing-body = Körper
narration-thing-tail = Schwanz
narration-thing-wall = Mauer
narration-thing-food = Futter
narration-thing-numbered-food = Futter { $number }
narration-thing-food-to-come = noch nicht da
narration-thing-exit = Ausgang
narration-thing-exit-open = offen
narration-thing-exit-closed = geschlossen, überquerbar
narration-thing-whirl = Wirbel
narration-thing-whirl-leads = führt nach { $cell }
narration-thing-key = Schlüssel
narration-thing-key-opens = öffnet die Truhe auf { $cell }
narration-thing-box = Verschlossene Truhe
narration-thing-box-holds = enthält Futter
narration-thing-crate = Kiste
narration-thing-crate-belongs = gehört auf { $cell }
narration-thing-mark = Markierung
narration-thing-golden-apple = Goldener Apfel
narration-thing-nest = Nest

challenge-title-1 = Appetit­happen
challenge-title-2 = Glücksklee
challenge-title-3 = Bienentanz
challenge-title-4 = Schnecken­haus
challenge-title-5 = Feldmäuse
challenge-title-6 = Schmetter­ling
challenge-title-7 = Anker lichten
challenge-title-8 = Im Strudel
challenge-title-9 = Klar zum Verladen
challenge-title-10 = Ins Netz gegangen
challenge-title-11 = Fischmarkt
challenge-title-12 = Post aus Übersee
challenge-title-13 = Gruben­lampe
challenge-title-14 = Durchbruch
challenge-title-15 = Zahltag
challenge-title-16 = Rangier­bahnhof
challenge-title-17 = Einsturz­gefahr
challenge-title-18 = Goldader
challenge-title-19 = Das Burgtor
challenge-title-20 = Knüpfkunst
challenge-title-21 = Keller­wache
challenge-title-22 = Geheim­gänge
challenge-title-23 = Fest­bankett
challenge-title-24 = Vorrat für die Burg
challenge-title-25 = Meteor­schauer
challenge-title-26 = Zwillinge
challenge-title-27 = Saturn­monde
challenge-title-28 = Asteroiden­gürtel
challenge-title-29 = Schwarzes Loch
challenge-title-30 = Ouroboros

puzzle-title-1 = Kehrtwende
puzzle-title-2 = Immer hinterher
puzzle-title-3 = Nachtisch
puzzle-title-4 = Noch nicht
puzzle-title-5 = Auf der Durchreise
puzzle-title-6 = Auf Umwegen
puzzle-title-7 = Mit leerem Magen
puzzle-title-8 = Nadelöhr
puzzle-title-9 = Unter Verschluss
puzzle-title-10 = Eins, zwei, drei
puzzle-title-11 = Links liegen lassen
puzzle-title-12 = Brutzeit
puzzle-title-13 = Für später
puzzle-title-14 = Der ferne Schlüssel
puzzle-title-15 = Abzählreim
puzzle-title-16 = Küchen­schluss
puzzle-title-17 = Abkürzung
puzzle-title-18 = Hin und zurück
puzzle-title-19 = Hintertür
puzzle-title-20 = Stuhltanz
puzzle-title-21 = Kein Sprung
puzzle-title-22 = Erst nach drüben
puzzle-title-23 = Einbruch
puzzle-title-24 = Bitte umsteigen
puzzle-title-25 = Frei Haus
puzzle-title-26 = Um die Ecke
puzzle-title-27 = Ein Schritt zurück
puzzle-title-28 = Erst das Vergnügen
puzzle-title-29 = Zerbrech­lich
puzzle-title-30 = Vorfahrt
puzzle-title-31 = Laderampe
puzzle-title-32 = Umzugstag
puzzle-title-33 = Hals über Kopf
puzzle-title-34 = Nur ein Loch
puzzle-title-35 = Sackgasse
puzzle-title-36 = Notausgang
puzzle-title-37 = In der Klemme
puzzle-title-38 = Zweite Luft
puzzle-title-39 = Zwei Nischen
puzzle-title-40 = Der letzte Knoten
