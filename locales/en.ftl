### Every text of the game. docs/translating.md says how to translate it.
###
### A key begins with the place where its text shows. The terms: a “run” is one game as it was
### played, a “step” one move of the snake by one “cell”, and the “board” the playing field.
### A number in braces, such as { 20000 }, is written as the player's locale writes it.

## The page

# The game's name, in the tab, on the menu and in shared results.
page-title = Snake

# The tab's title on a phone that is the gamepad.
page-gamepad-title = Snake gamepad

## The loading screen. It is built into the page, so these take no placeholders.

loading-progress = Loading…
loading-failed = Snake failed to load or has stopped. Reload the page to try again.
loading-reload = Reload

# “snake-server” is a command.
loading-no-server = Snake needs a web server, and cannot run from a file. Serve this folder, or run snake-server.
loading-old-browser = This browser is too old for Snake, which needs Safari or iOS 16, Chrome 108, Firefox 121 or later.

# Lockdown Mode is a setting on Apple's devices.
loading-no-wasm = Snake needs WebAssembly, which is turned off in this browser, perhaps by Lockdown Mode.
loading-sandboxed = The page around Snake does not let it load. Open Snake in a tab of its own.
loading-no-javascript = Snake needs JavaScript.

## Buttons that many screens share. Up to three stand side by side on a phone, so keep them short.

button-start = Start

# Leaves the game that is being played, or on the menu closes the tab.
button-exit = Exit
button-play = Play
button-pause = Pause
button-resume = Resume
button-restart = Restart
button-close = Close
button-done = Done

# Leaves a dialog or the goodbye screen.
button-back = Back to the game
button-cancel = Cancel
button-undo = Undo
button-redo = Redo

# Goes on to the next challenge or puzzle.
button-next = Next

# Watches a replay, or the computer playing.
button-watch = Watch

# Plays against a recorded run, which shows as a ghost. A verb.
button-race = Race

# Closes a notice.
button-dismiss = Dismiss
button-reload = Reload
button-updating = Updating…
button-copy = Copy
button-copy-link = Copy link
button-copy-result = Copy result
button-copied = Copied

# A screen reader's name for the button that takes a player out of a list.
button-remove-player = Remove { $name }

## Directions, on the pad and in the list of keys

direction-up = Up
direction-right = Right
direction-down = Down
direction-left = Left

## The menu

menu-difficulty = Difficulty

# The difficulty, when the player has set the speed themselves.
menu-custom-difficulty = Custom

# Under “Difficulty”. The numbers are cells a second, at the first and the last level.
menu-speed-rising = Speed { $first }, rising to { $last } as you eat
menu-speed-steady = Steady speed { $speed }

# $first and $second are sets of keys, such as “↑←↓→” and “WASD”.
menu-keys-hint = Steer with { $first } or { $second }. Space pauses.
menu-touch-hint = Swipe anywhere to steer.
menu-turn-touch-hint = Tap the left or right half of the screen to turn.

# A is the gamepad's button.
menu-gamepad-hint = Steer with the D-pad or the stick. A starts.
menu-switch-hint = Press Space or Enter, or tap, to take what is highlighted.

# Only for screen readers, as a description of Start.
menu-for-screen-readers = Puzzles and Relaxed, further down, are made for screen readers too.
menu-loading-puzzle = Loading the daily puzzle…
menu-continue-game = Continue your game
menu-continue-match = Continue your match

# $title is a game's name, such as “Daily #29” or “Relaxed”.
menu-continue-other = Continue { $title }
menu-continue-puzzle = Continue puzzle { $title }

# $line is one of the “Continue …” texts above.
menu-continue-with-score = { $line } · score { $score }
menu-dismiss-game = Dismiss the unfinished game: { $title }
menu-back-to-room = Back to your room

# The button that drops every change of rules.
menu-standard-game = Back to the standard game
menu-goodbye = Thanks for playing
menu-goodbye-note = You can close this tab now.

# The six tiles under Start, each with a note. A tile is about 85 px wide on a phone: 11 letters
# for its name and 15 for its note. Each name is also the title of what the tile opens.
menu-challenges = Challenges
menu-challenges-note = 30 boards
menu-puzzles = Puzzles
menu-puzzles-note = No clock

# One game and one puzzle a day, the same for everybody.
menu-daily = Daily

# An easy game in which the snake cannot die.
menu-relaxed = Relaxed
menu-relaxed-note = No crashes
menu-friends = Friends
menu-friends-note = Here or online
menu-modes = Modes
menu-modes-note = Twists, classics

# For screen readers: the days in a row on which the player has played the daily.
menu-streak = streak { $days }

# The three buttons under the tiles. “Records” are the player's best results.
menu-records = Records

# Turns a phone into the gamepad for this screen.
menu-use-phone = Use phone
menu-settings = Settings

## Difficulties, from the slowest to the fastest

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-brisk = Fast
difficulty-hard = Hard
difficulty-expert = Expert
difficulty-hell = Hell

## The score panel, above the board. Its headings are small and stand four in a row.

panel-score = Score
panel-level = Level

# The best score or time.
panel-best = Best
panel-time = Time

# Points ahead of the ghost in a race.
panel-lead = Lead
panel-goal = Goal
panel-steps = Steps

# Over “12/20”: the steps taken, and the target to stay within.
panel-steps-and-target = Steps/target
panel-steps-left = Steps left

# How many walls the snake can still break.
panel-drills = Drills

# Food that the snake carries to its nest.
panel-carried = Carried
panel-level-progress = Progress to the next level
panel-level-number = Level { $level }
panel-score-number = Score { $score }

## While playing

play-board = Game board
play-board-description = Press B to hear the board, and K for the keys.
play-ready-keys = Press a direction to go
play-ready-touch = Swipe to go
play-ready-mouse = Click beside the snake, or press a direction to go
play-ready-turn-keys = Turn left or right to go
play-ready-turn-touch = Tap the left or right half to turn
play-paused = Paused
play-view-3d = 3D view
play-sound = Sound
play-fullscreen = Full screen

# Explains the arrows in the 3D view.
play-axes = Up leads to the upper right, Right to the lower right
play-direction-pad = Direction pad
play-sets-no-record = This game sets no record.

# The computer plays quickly until the snake has the length that a link asked for.
play-fast-forward = Skipping ahead: length { $length } of { $wanted }

# For a player who has a single button (an accessibility switch).
play-switch-options = Options for the switch
play-switch-menu = Menu

## The result of a game

result-game-over = Game over
result-well-played = Well played!
result-you-win = You win!

# The autopilot is a perfect computer player, and the bot one that can lose.
result-autopilot-wins = The autopilot wins
result-bot-wins = The bot wins
result-replay-over = End of the replay
result-hit-wall = The snake hit a wall.
result-hit-box = The snake hit a locked box.
result-hit-itself = The snake ran into itself.
result-trapped = The snake has no way left to go.
result-board-full = The snake fills the whole board.
result-finish-line = You reached the finish line.
result-new-best = New best!

# A ghost is a recorded run, shown as a faint snake.
result-beat-ghost = You beat the ghost!
result-beat-bot = You beat the bot!
result-beat-friend = You beat { $name }!

# The heading of the ghost's score.
result-ghost = Ghost
result-watch-replay = Watch replay

# Starts a race against the run that was just shown.
result-race = Beat this run
result-try-it = Try it
result-watch-again = Watch again

# $name is a new skin or food.
result-unlocked = New in Skins: { $name }

## What a result suggests to do next, on one button

# $target is “Silver at 35”, and $game a twist, a sprint or the text below.
next-medal = { $target } in { $game }
next-plain-snake = plain Snake
next-daily = Play today's daily
next-daily-puzzle = Solve today's puzzle

# $name is “12 · Brooding”, or “#31”.
next-puzzle = Try puzzle { $name }
next-challenge = Try challenge { $name }
next-twist = Try a twist: { $twist }

## Medals

medal-none = No medal
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-earned-bronze = You earned bronze!
medal-earned-silver = You earned silver!
medal-earned-gold = You earned gold!

# The points that were lacking.
medal-short-of-bronze = { $points } more for bronze
medal-short-of-silver = { $points } more for silver
medal-short-of-gold = { $points } more for gold

# The score, or the time, that earns a medal.
medal-at = { $medal } at { $score }
medal-within = { $medal } within { $time }
medal-gold-is-yours = Gold is yours!

## Replays, and watching the computer

replay-title = Replay
replay-by = { $name }'s replay
replay-autopilot-plays = The autopilot plays. Steer to take over.
replay-bot-plays = The bot plays, and can lose. Steer to take over.

# Follows “Replay · ”.
replay-autopilot = the autopilot

# How fast the replay runs.
replay-speed = Speed

# Shows where the computer means to go.
replay-show-path = Show path

# The slider that winds through a replay.
replay-position = Position
replay-step-back = One step back
replay-step-forward = One step forward

# The name of a game against a ghost.
replay-race-title = Race

## Sharing, and opening a shared result

share-button = Share

# Shares once the player has been asked for a name.
share-now = Share now
share-text = Text to share
share-your-name = Your name

# The score or time to beat. $figure is a time, or one of the two texts below.
share-beat = Beat { $figure }
share-beat-somebody = Beat { $name }'s { $figure }
share-beat-bot = Beat the bot's { $figure }
share-beat-autopilot = Beat the autopilot's { $figure }
share-points = { $points }
share-steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
share-finish-this = This run ended at { $score }. Can you finish?
share-watch-this = Watch this round
share-to-menu = To the menu

# The player has solved it in that many steps.
share-puzzle =
    { $steps ->
        [one] Snake puzzle { $title }: can you do it in { $steps } step?
       *[other] Snake puzzle { $title }: can you do it in { $steps } steps?
    }
share-daily-puzzle = Snake puzzle #{ $number }

# Which of the day's tries was the best.
share-try = try { $number }

## The daily game and the daily puzzle

daily-standing = Today's best { $best } · streak { $streak }
daily-next = Next daily in { $hours } h { $minutes } min
daily-this-try = This try
daily-days-best = Day's best
daily-not-played = Not played yet

# Marks a day that was played after it was over.
daily-late = late

# The ranking of the player and their friends.
daily-table = The day's ranking
daily-you = You
daily-a-friend = A friend
daily-puzzle = Daily puzzle #{ $number }
daily-puzzle-note = No clock. Easy on Monday, hardest on Sunday.
daily-not-solved = Not solved yet
daily-another-puzzle = Another puzzle
daily-loading = Loading…

## The Modes dialog

modes-board = Board
modes-board-size = Columns × rows
modes-bad-board = Write two numbers from 6 to 100, like 24x16.

# The labels of the boards to choose from, which their size follows: “Small 10×10”.
modes-board-small = Small { $size }
modes-board-landscape = Landscape { $size }
modes-board-upright = Upright { $size }

# The board of online rooms, which suits both phones and desktops.
modes-board-shared = Shared { $size }
modes-board-medium = Medium { $size }
modes-board-large = Large { $size }
modes-board-wide = Wide { $size }
modes-board-fit = Fit the window
modes-board-custom = Custom
modes-food-count = Food at once
modes-foods =
    { $count ->
        [one] { $count } food
       *[other] { $count } foods
    }

# A twist is one extra rule that can be switched on.
modes-twists = Twists

# Marks the twist that makes the game easier: “Zen assist”.
modes-assist = { $twist } assist
modes-solo-only = Solo only.
modes-replaces = It replaces { $twist }: food in a crate can be neither a portal nor locked in a box.

# Picks twists at random.
modes-shuffle = Shuffle

# A sprint is a game against the clock. “Fast” is the difficulty.
modes-medal-terms = Medals are for plain Snake, one twist or a plain sprint, on { $landscape } or { $upright }, from Fast up.
modes-play-for-medals = Set that up
modes-advanced = Advanced

# The rules of one of five well-known Snake games.
modes-classic = Classic

# No classic.
modes-none = None
modes-strict-tail = Strict tail
modes-strict-tail-note = Running into your tail kills, even as it moves away.
modes-custom-pace = Custom pace
modes-custom-pace-note = Set the speed and the levels yourself.

# How long one step of the snake takes at level 1, and how much shorter at each further level.
modes-first-step = First step (ms)
modes-drop-per-level = Drop per level (ms)
modes-foods-per-level = Foods per level
modes-top-level = Top level
modes-pace = { $start } ms, { $drop } less every { $foods } foods, to level { $top }
modes-bad-number = Write a whole number from { $least } to { $most }.

# The number from which the food's places are drawn.
modes-seed = Seed { $seed }

## Twists. A name stands under a small picture, and its note is the rule card before a game.

twist-wrap = Wrap
twist-wrap-note = Leave by one edge, return by the other.
twist-maze = Maze
twist-maze-note = Walls stand on the board.
twist-bricks = Bricks
twist-bricks-note = Every second food drops a brick.
twist-portals = Portals
twist-portals-note = Food comes in pairs. Eat one, and come out at the other.
twist-bonus = Bonus
twist-bonus-note = Catch the star before it fades.
twist-zen = Zen
twist-zen-note = An assist: the snake waits instead of crashing.
twist-flip = Flip
twist-flip-note = Every bite swaps your head and your tail.
twist-lace = Lace
twist-lace-note = Your body has arches. Slip under them to cross yourself.
twist-mice = Mice
twist-mice-note = The food runs away. Corner it.
twist-lantern = Lantern
twist-lantern-note = It is dark. Eating widens your light.
twist-keys = Keys
twist-keys-note = Fetch the key first: a locked box is solid.
twist-crates = Crates
twist-crates-note = Push the crate onto its mark to get the food.
twist-rot = Rot
twist-rot-note = Food that waits too long turns to stone.
twist-lasso = Lasso
twist-lasso-note = Close a loop round food for triple points.
twist-drill = Drill
twist-drill-note = Ramming a wall breaks it, and uses a drill. Every fifth food earns one.
twist-bank = Bank
twist-bank-note = Carry food to the nest to score. Five at once pay 15.

## Other rule cards

rule-relaxed = The snake waits instead of crashing.
rule-numbers = In order
rule-numbers-note = The foods appear one by one, in the order of their numbers.

# A whirl is a portal that stays in one place.
rule-whirls = Whirls
rule-whirls-note = Enter one, come out at its twin.
rule-growth = Growing
rule-growth-note = The tail stays put for as many moves as the number on it.
rule-exit = Exit
rule-exit-note = The exit opens once everything is eaten.
rule-moving = Moving
rule-moving-note = Never turn back or cross yourself. You may follow your tail. Each food adds one cell.
rule-crates-note = Push a crate onto its mark to get the food. A stuck one breaks and starts over.

## The five classics. Each is also the name of a theme.

classic-arcade = Arcade
classic-arcade-note = A wide green field at one steady speed.
classic-ladder = Ladder
classic-ladder-note = Start tiny in the corner and climb ten levels.
classic-rush = Rush
classic-rush-note = Faster with every bite. Following your tail too closely kills.
classic-plain = Plain
classic-plain-note = Start tiny, at one steady speed. Following your tail too closely kills.
classic-cube = Cube
classic-cube-note = A fast snake made of cubes, in 3D.

## Sprints: games against the clock

sprint-title = Sprint
sprint-note = Against the clock

# $goal is one of the two texts below.
sprint-with-goal = Sprint: { $goal }
sprint-first-to = Eat { $foods } foods
sprint-whole-board = The whole board

# The switch that shows the player's best run as a ghost.
sprint-ghost = Ghost
sprint-ghost-note = Your best run plays beside you.
sprint-done = Finished!

# The times along the way.
sprint-splits = Split times
sprint-seconds = { $seconds }s

# Marks a time of a run that was paused.
sprint-was-paused = paused

## The Skins dialog

skins-title = Skins
skins-note = Dress your snake, and choose its food.
skins-snake = Snake
skins-food = Food

# What a locked skin costs.
skins-price-in-stars = { $stars } ★ from stars and medals
skins-price-in-days = { $played } of { $days } days played

## Skins for the snake

skin-garden = Garden
skin-ocean = Ocean
skin-leopard = Leopard
skin-grape = Grape
skin-candy = Candy
skin-coral = Coral
skin-night = Night
skin-gold = Gold
skin-frost = Frost
skin-ember = Ember
skin-bee = Bee
skin-rainbow = Rainbow
skin-cactus = Cactus
skin-aurora = Aurora
skin-dragon = Dragon

## Skins for the food

food-apple = Apple
food-orange = Orange
food-grapes = Grapes

# A slice of watermelon.
food-melon = Melon
food-banana = Banana
food-cherries = Cherries
food-strawberry = Strawberry
food-dumpling = Dumpling
food-doughnut = Doughnut

## The Records dialog

records-none = Finish a game and your best runs appear here.
records-stars = Stars
records-best-scores = Best in each mode
records-sprint-times = Sprint times
records-recent-scores = Recent scores
records-earlier-month = Earlier month
records-later-month = Later month
records-date = Date

## The Settings dialog

settings-language = Language
settings-theme = Theme
settings-theme-of-classic = { $classic } has a look of its own. Your theme shows in other games.
settings-volume = Volume
settings-smooth = Smooth motion
settings-smooth-note = The snake glides between cells.

# A burst of speed.
settings-dash = Dash
settings-dash-note = Hold the key for the way you are heading to go faster.
settings-touch-pad = On-screen pad
settings-touch-pad-note = Buttons to steer with, besides swipes.
settings-steering = Steering

# How long each option stays highlighted under one switch.
settings-scan-pace = Time for each option
settings-seconds = { $seconds } s
settings-step-by-step = Step by step in Relaxed
settings-step-by-step-note = The snake moves only when you do.
settings-sound-guide = Sound guide
settings-sound-guide-note = A tone places the food: left or right, high or low. Ticks warn of a crash.
settings-steering-keys = Steering keys

# One of two sets of four steering keys.
settings-key-set = Set { $number }
settings-key-pairs = Third and fourth player

# Two keys, which turn left and right.
settings-key-pair = Pair { $number }
settings-rebind-note = Choose a key, then press its replacement. V switches the view and M the sound.
settings-press-a-key = Press the new key, or Esc to keep the old one.
settings-key-reserved = That key has another job. Press a different one.
settings-reset-keys = Reset keys

## Themes

theme-auto = Automatic
theme-light = Light
theme-dark = Dark
theme-contrast = High contrast

## Ways to steer. A switch is a single accessibility button.

steering-absolute = Four directions
steering-absolute-note = Steer with keys, swipes, or clicks on the board.
steering-relative = Turn left and right
steering-relative-note = Turn with two keys, the two mouse buttons, the halves of the screen or the shoulder buttons. To go straight on in a puzzle, use Up, the middle button, the middle of the screen or A.
steering-switch = One switch
steering-switch-note = In puzzles and Relaxed a highlight steps through your options. Space, Enter, a click, a tap or A takes one.

## Export and import, in Settings

data-title = Your data
data-note = Records and settings stay in this browser. A file takes them to another, and keeps them safe.
data-export = Export
data-import = Import
data-no-file = No file arrived? Copy its text
data-exported-text = Exported text
data-have-the-text = Have its text, and no file?
data-import-text = Import this text

# The report of an import: this sentence, and then those below whose count is not 0.
data-imported = Imported. New runs: { $runs }.
data-imported-sprints = Sprints: { $count }.
data-imported-stars = Stars: { $count }.
data-imported-drafts = Drafts: { $count }.
data-imported-games = Unfinished games: { $count }.
data-imported-unreadable = Drafts that are kept but have a mistake in their text, and do not open: { $count }.
data-imported-settings = Its settings have replaced yours.

# $cause is one of the texts below.
data-not-imported = Nothing was imported: { $cause }.
data-file-too-large = the file is over the limit of 20 MB
data-file-not-ours = this is not a file that Snake exported
data-file-cut-short = the file is cut short
data-file-damaged = a value in the file is missing or of the wrong kind
data-file-broken-at = the file is damaged on line { $line }
data-file-encoding = the file is not saved as UTF-8, so a letter on line { $line } cannot be read
data-file-newer = the file comes from a newer version of the game
data-file-does-not-fit = this browser's storage is blocked, full, or holds a newer version's data

## A party: two to four snakes on one screen

party-title = Party
party-on-this-device = On this device
party-note = The last snake alive takes the round; three rounds take the match. To join, press a gamepad button or choose “Use phone”. Classics and solo twists are left out.
party-seat = Seat { $number }
party-player = Player { $number }
party-bot = Bot
party-bot-number = Bot { $number }
party-gamepad = Gamepad { $number }
party-phone = Phone { $number }
party-empty-seat = Empty
party-awaited-seat = Waiting for a phone or a gamepad

# A seat that is steered by these keys, or by touching the screen.
party-keys-or-touch = { $keys }, touch
party-not-ready = Fill at least two seats, each with a connected device or a bot.

# $who is a device's name, or the text below.
party-seat-not-ready = Seat { $seat } is waiting for { $who }.
party-any-device = a phone or a gamepad
party-waiting-for = Waiting for { $names }
party-seat-bots = Let a bot play
party-takes-round = { $name } takes the round
party-takes-match = { $name } wins the match!

# Nobody wins.
party-draw = A draw
party-rounds-won = Rounds won: { $wins }
party-next-round = Next round
party-rematch = Rematch

## The “Use phone” dialog, on the screen that shows the game

phones-connecting = Connecting…
phones-scan = Scan with a phone, or open the game there, choose “Use phone” and type the code.
phones-qr-code = QR code of the gamepad link
phones-address = Address
phones-none = No phone has joined yet.

# Beside the name of a player who has lost the connection.
phones-away = away

# Lets nobody else join.
phones-lock-room = Lock the room

# Opens the field in which a phone types the code.
phones-be-the-pad = Is this the phone?
phones-no-server = Phones cannot join on this site right now. You can still play together on this device, with keys or gamepads.
phones-unreachable = A phone cannot reach this address.

## Advice for whoever runs the site

host-question = Is this your site?
host-no-server-named = Phones and online rooms need a server. This site names none, and none answers at its own address.
host-server-is-silent = Phones and online rooms need { $server }, which does not answer this site.
host-name-a-server = Start snake-server. On a static host, also give its address in index.html:
host-allow-this-site = Check that the server runs, and lets this site in:
host-run-in-checkout = In the game's folder, run:
host-restart-with = To let others in, stop the server and run “{ $command }”.
host-open-by-network = To let others in, open the game by this computer's address on the network.

## The phone that is the gamepad

gamepad-code = Gamepad code
gamepad-join = Join
gamepad-join-again = Join again
gamepad-code-length = A code has six characters.
gamepad-code-character = No code holds “{ $typed }”. Codes never use 0, O, 1, I or L.
gamepad-steering = You are steering

# “Start” is the button.
gamepad-start-resumes = Paused. Start resumes.
gamepad-not-steering = Connected, with no snake to steer
gamepad-waiting-for-screen = Waiting for the screen…
gamepad-cut-off = The connection is lost. Trying again…
gamepad-stranded = This room does not answer. Check the screen, or type its new code.
gamepad-you-won = You won
gamepad-continue = Continue

# The delay of the connection.
gamepad-round-trip = { $ms } ms
gamepad-no-room = No screen has this gamepad code. Check it again. A code for an online room goes under “Friends”.
gamepad-room-locked = The room is locked.
gamepad-room-full = All four seats are taken.
gamepad-removed = This phone was removed from the room.
gamepad-replaced = Another tab has taken over.
gamepad-room-idle = The room went unused for too long.
gamepad-server-busy = The server is busy. Trying again…
gamepad-server-refused = The server refused the connection (code { $code }).

## Online rooms

room-title = Room
room-invite = Invite friends
room-invite-note = Send a link, and each of you plays on your own screen.
room-have-a-code = Have a friend's code?
room-code = Room code
room-qr-code = QR code of the room's link
room-only-here = This link works only on this computer.
room-skin = Skin

# Notes beside a member's name. The host is the player who opened the room.
room-you = you
room-host = host
room-watching = watching
room-is-ready = ready
room-is-removed = removed
room-needs-two = Send the link to a friend, or add a bot.
room-add-bot = Add a bot

# On an empty seat.
room-invite-one = Invite

# The button by which a guest says that they are ready.
room-ready = Ready
room-leave = Leave the room
room-stand-in = A bot steers your snake while this is open. If you leave, your seat is kept for a minute, and the menu leads back to it.
room-joined = { $name } joined
room-left = { $name } left
room-was-removed = { $name } was removed
room-cut-off = { $name } lost the connection
room-came-back = { $name } is back
room-match-note = The last snake alive takes the round; three rounds take the match.
room-host-starts = Waiting for the host to start.
room-next-round-soon = The next round starts in a moment.

# Goes back to where the players gather before a match.
room-to-lobby = Lobby
room-copy-replay = Copy replay
room-host-is-away = The host is away, and the room waits for them.
room-you-stand-in = The host is away, so you can start the next match.
room-was-reset = The server could not bring this room back as it was, so this is a fresh lobby with the same rules.
room-ask-to-remove = Remove { $name } from the room?
room-removal-note = They stay out until you let them back in.
room-remove = Remove
room-readmit = Let back in
room-readmit-named = Let back in: { $name }
room-no-server = This site cannot connect you with friends elsewhere right now, and keeps trying. You can still play together on this device.
room-play-here = Play on this device
room-not-for-pads = A gamepad code goes under “Use phone”.
room-no-room = No room has this code. Check it, or ask for a new link. If its host comes back, you join at once.
room-you-were-removed = The host removed you from the room.

# Follows the text above. “They” is the host.
room-may-be-readmitted = If they let you back in, you join at once.
room-crowded = The room is full: four play and sixteen watch.
room-other-version = The game has been updated. Reload the page to join.
room-too-many-wrong-codes = Too many wrong room codes have been tried from your network. This page keeps trying, and that usually passes within a minute.
room-too-many-rooms-here = Your network already has as many rooms open as this server allows it. Join one of them, or wait here until one closes.
room-server-full = Every room on this server is in use. Yours opens as soon as one closes.
room-too-many-connections = Too many people are connected to this server, or to it from your network. Trying again…

## Notices, over the page

# The address is the page's URL.
notice-bad-parameter = The address says { $name }={ $value }, which was ignored. Allowed: { $allowed }.
notice-conflict = “{ $ignored }” in the address was ignored, because it does not go with “{ $because }”.

# $allowed is a sentence that says what the field takes.
notice-not-used = “{ $typed }” was not used. { $allowed }
notice-replay-damaged = This link was cut short or altered. Ask for it again.
notice-replay-newer = This replay comes from a newer version of the game.
notice-replay-lacks = This replay comes from a newer version of the game: it needs “{ $name }”.
notice-replay-too-long = This replay is too long: the limit is { 500000 } steps and { 1000000 } characters.
notice-link-board-size = This link's board is past the limit: each side has 6 to 100 cells.
notice-link-too-many-things = This link's challenge is past the limit of 200 things besides walls.
notice-link-run-too-long = This link's run is past a challenge's limit of { 20000 } steps.
notice-day-to-come = The daily of { $date } is not out yet. Each comes at midnight UTC.
notice-no-daily-puzzles = The daily puzzles could not be loaded. Check your connection, and try again.
notice-friend-added = { $name } is now in the day's ranking.
notice-table-full = This day's ranking is full at { $friends } friends, so this run is not kept. You can still race it.
notice-table-closed = Rankings are kept for { $days } days, so this run is not kept. You can still race it.
notice-replays-dropped = Storage is full, so some friends' runs or replays were dropped. Your scores stay.
notice-ended-elsewhere = That game has ended in another tab.
notice-data-at-risk = This browser may clear your progress. Keep it in a file.
notice-cannot-save = Storage is blocked or full, so the game cannot save. You can still play.
notice-unreadable = The game cannot read some saved data, and has moved it to a backup.
notice-newer-data = Some data comes from a newer version. It is left untouched, so the game cannot save it.
notice-gamepad-unplugged = A gamepad was unplugged, so the game is paused.
notice-phone-dropped = { $name } lost the connection, so the game is paused.

# This shows only in English, so it needs no translation.
notice-no-language = { $language } could not be loaded, so the game is in English for now.

## The maps of challenges and of puzzles

map-challenges-note = Finish any challenge to open one more.
map-puzzles-note = The snake moves only when you do. Solve any puzzle to open one more.
map-locked = locked
map-stars = { $stars } of 3 stars

# $name is a skin or a food.
map-unlocks-at = { $name } unlocks at { $stars } stars
map-all-unlocked = Everything that stars unlock is yours
map-make-your-own = Make your own

# The five groups of challenges.
map-challenge-group-1 = Meadow
map-challenge-group-2 = Harbour
map-challenge-group-3 = Mine
map-challenge-group-4 = Castle
map-challenge-group-5 = Stars

# The five groups of puzzles.
map-puzzle-group-1 = The body
map-puzzle-group-2 = Keys and numbers
map-puzzle-group-3 = Whirls
map-puzzle-group-4 = Crates
map-puzzle-group-5 = Flip and drill

## Challenges: drawn boards with a goal

challenge-credited = { $title }, by { $author }
challenge-untitled = Untitled

# The goals. “Score” is a verb here.
challenge-reach-score = Score { $points }
challenge-eat-all = Eat all the food
challenge-reach-exit = Reach the exit

# $load is the number of foods to bring to the nest at once.
challenge-carry-home = Carry { $load } to the nest at once
challenge-complete = Challenge complete!
challenge-out-of-reach = The goal can no longer be reached.

# The three stars: for finishing, for staying within the target, and for the golden apple.
challenge-finished = Finished
challenge-steps-and-target =
    { $steps ->
        [one] { $steps } step, target { $target }
       *[other] { $steps } steps, target { $target }
    }
challenge-golden-apple = Golden apple
challenge-no-golden-apple = No golden apple here
challenge-your-fewest =
    { $steps ->
        [one] Your fewest: { $steps } step
       *[other] Your fewest: { $steps } steps
    }
challenge-show-me = Show me how

# After the last challenge, in which the snake forms a ring.
challenge-the-end = The circle is closed
challenge-farewell = From a first bite in the meadow to a ring among the stars: your snake has come all the way round.
challenge-no-stars-missing = Every star is yours.
challenge-stars-missing =
    { $stars ->
        [one] One star is still out there.
       *[other] { $stars } stars are still out there.
    }

## Puzzles: the snake takes one step for each press

puzzle-title = Puzzle
puzzle-eat-then-exit = Eat everything, then reach the exit
puzzle-ready-keys = One key, one step. Backspace undoes it.
puzzle-ready-touch = Swipe, or tap a cell beside the head.
puzzle-ready-mouse = Click beside the head to take a step.
puzzle-ready-turn-keys = Left and Right turn. Up goes straight on.
puzzle-ready-turn-touch = Tap left or right to turn, the middle to go on.
puzzle-rules = Rules
puzzle-hint = Hint
puzzle-go-up = Go up.
puzzle-go-right = Go right.
puzzle-go-down = Go down.
puzzle-go-left = Go left.
puzzle-undo-moves =
    { $moves ->
        [one] No win from here. Undo { $moves } move.
       *[other] No win from here. Undo { $moves } moves.
    }
puzzle-stuck = No move is left.
puzzle-blocked-backwards = The snake cannot turn back.
puzzle-blocked-by-edge = The board ends there.
puzzle-blocked-by-wall = A wall is in the way.
puzzle-blocked-by-box = That box is locked. Get its key.
puzzle-blocked-by-body = Your body is in the way.
puzzle-blocked-by-tail = The tail stays while you grow.
puzzle-too-many-moves = { 20000 } moves are the limit.
puzzle-solved = Solved!

# The three stars: for solving it, for the fewest steps possible, and for using no hint.
puzzle-star-solved = Solved
puzzle-steps-and-fewest =
    { $steps ->
        [one] { $steps } step, fewest { $fewest }
       *[other] { $steps } steps, fewest { $fewest }
    }
puzzle-steps-and-unknown =
    { $steps ->
        [one] { $steps } step, fewest unknown
       *[other] { $steps } steps, fewest unknown
    }
puzzle-no-hint = No hint

# After the last puzzle.
puzzle-the-end = The last knot is undone
puzzle-farewell = That was the fortieth. The editor will solve and share any puzzle that you draw.

# The button that starts the daily puzzle, and in the editor the search for a solution.
puzzle-solve = Solve

## The search for a puzzle's solution, for a hint or in the editor

solver-searching = Searching… { $percent }%
solver-solvable-in =
    { $moves ->
        [one] Solvable in { $moves } step
       *[other] Solvable in { $moves } steps
    }
solver-no-solution = No solution
solver-too-large = Too large to solve
solver-cancelled = Search cancelled

# “Test” is the editor's button. Pieces are keys, crates and the like.
solver-too-many-positions = To find the fewest steps, use less food or fewer pieces, or wall off some open floor. To share it as it is, win it under Test.
solver-too-much-work = To find the fewest steps, use a shorter snake, fewer pieces or a smaller board. To share it as it is, win it under Test.
solver-too-many-moves = Its shortest win takes over { 20000 } moves, where play stops. Shorten the way.

## The editor

editor-title = Editor
editor-board = The challenge's board. Arrows move, Space paints, Shift with an arrow draws a line, Delete erases.
editor-tools = Tools

# An empty cell.
editor-floor = Floor

# $name is a tool's name, or the text above.
editor-thing-at = { $name } in column { $column }, row { $row }

# Plays the draft. A verb.
editor-test = Test
editor-back = Back to the editor
editor-board-title = Title
editor-puzzle-note = No clock: eat everything, then reach the exit if there is one.
editor-pace-and-twists = Speed, random food and twists
editor-step-ms = Step (ms)

# The snake's length at the start.
editor-length = Length
editor-random-food = Random food
editor-no-random-food = None

# The number of foods to eat.
editor-foods = Foods
editor-seed = Seed
editor-drafts = Drafts
editor-new-draft = New draft

# Copies one of the game's boards into a new draft.
editor-remix = Remix
editor-delete = Delete
editor-deleted = Deleted “{ $name }”. Undo brings it back.
editor-not-saved = Not saved: storage is blocked or full. Copy the draft as text to keep it.
editor-as-text = As text

# Selects the mistake in the draft's text.
editor-show-mistake = Show the place
editor-win-to-share = Test it and win once, and you can share it.
editor-open-link = Open its link
editor-qr-code = QR code of the challenge's link

## The editor's tools. A name stands under a small picture.

tool-wall = Wall
tool-wall-note = Drag to draw walls.
tool-erase = Erase
tool-erase-note = Drag to clear cells.
tool-start = Start
tool-start-note = Place the head. Press it again to turn it.
tool-food = Food
tool-food-note = Food that is there from the start.
tool-ordered = In order
tool-ordered-note = Food that appears by number. Press one again to raise its number.
tool-golden = Gold
tool-golden-note = The golden apple earns the third star.
tool-exit = Exit
tool-exit-note = Reaching it wins.
tool-portal = Whirl
tool-portal-note = Place both ends. There can be three pairs.
tool-key = Key
tool-key-note = A key opens the box with its number.
tool-box = Box
tool-box-note = A box holds a food, and blocks the way until it is opened.
tool-crate = Crate
tool-crate-note = A crate holds a food, and is pushed to the mark with its number.
tool-mark = Mark
tool-mark-note = Where the crate with this number must go.
tool-nest = Nest
tool-nest-note = Food scores only when it is brought here.

## What is wrong with a draft

draft-no-start = There is no start. Place the snake.
draft-no-food = There is no food. Draw some, or turn on random food.
draft-no-exit = The goal is the exit, and there is none.
draft-goal-too-far = The goal cannot be reached with the food and drills that there are.
draft-too-many-things = There can be at most 200 things besides walls.

# $thing is “Key in column 3, row 5”.
draft-extra = { $thing } is one too many.
draft-unpaired = { $thing } lacks its partner.
draft-sealed-off = { $thing } is sealed off.
draft-random-food-in-puzzle = A puzzle has no random food. Draw its food instead.
draft-twist-in-puzzle = A puzzle cannot have { $twist }.

# A mistake in a draft's text. $cause is one of the texts below.
draft-mistake-at = Line { $line }, column { $column }: { $cause }.
draft-text-too-long = the text is over the limit of { 100000 } bytes
draft-bad-size = a board has 6 to 100 columns and rows
draft-space-for-floor = a space is no tile. Write floor as “.”
draft-unknown-symbol = no tile is written “{ $symbol }”
draft-unknown-field = no field is named “{ $name }”
draft-repeated-field = this field was given before
draft-uneven-row = this row must have { $cells } cells, like the others
draft-bad-value = this field takes { $allowed }, not “{ $found }”
draft-title-too-long = a title has at most 40 characters
draft-run-too-long = a run has at most { 20000 } steps
draft-excluded-by = “{ $found }” does not go with “{ $other }”
draft-no-line-ends = the line ends are missing, and each field and row needs a line of its own

## What a screen reader says in puzzles and Relaxed. Cells are named as in chess: “E4”.

# Makes a sentence of a few words.
narration-sentence = { $words }.

# Joins a name and a remark on it.
narration-remark = { $name }, { $remark }

# $way is one of these four, in the texts below.
narration-way-up = up
narration-way-right = right
narration-way-down = down
narration-way-left = left
narration-head = Head at { $cell }, facing { $way }.
narration-moving = Moving { $way }.
narration-refused = Cannot go { $way }.

# A part of the way to something: “2 right”.
narration-distance = { $cells } { $way }
narration-board = { $cols } columns by { $rows } rows, from A1 at the top left to { $last }.
narration-relaxed-goal = Eat as much as you can
narration-length = Length { $length }, tail at { $tail }.
narration-growing = Moves in which the tail stays: { $moves }.

# $place is a cell or a direction.
narration-holds = { $place }: { $contents }.

# $thing is one of the names at the end of this section, and $cells a list.
narration-thing-at = { $thing } at { $cells }

# The last item of a long list of cells.
narration-more = { $count } more

# Something that has just appeared.
narration-new = New: { $sentence }.
narration-nearest = Nearest goal: { $goal }.
narration-empty = Empty
narration-edge = Edge

# Whether the snake can move onto its tail's cell.
narration-blocked = blocked
narration-free = free
narration-ate = Ate.
narration-food-left = Food left: { $count }.
narration-took-key = Got the key, and its box is open.
narration-crate-on-mark = The crate is on its mark.
narration-crate-broke = The crate broke.
narration-through-whirl = Through the whirl.
narration-flipped = Head and tail swapped.
narration-drilled = Wall broken.
narration-drills = Drills: { $count }.
narration-stuck = Stuck. Undo, or restart.
narration-undone = Undone.
narration-nothing-to-undo = Nothing to undo.
narration-nothing-to-redo = Nothing to redo.
narration-restarted = Back at the start.

# The single letters here and below are keys, and stay as they are.
narration-waits = The snake waits after each step. Press T to let it run.
narration-runs = Once you steer, the snake keeps moving. Press T to make it wait after each step.
narration-keys-hint = Press K for the keys.
narration-move-keys = Arrow keys or { $keys }: move.
narration-puzzle-keys = { $undo } or Backspace: undo. { $redo }: redo. { $hint }: hint. E: the rules. R: restart.
narration-relaxed-keys = T: step by step, on or off. P: pause, after which R restarts.
narration-key-list = L: look round the head. C: reading cursor on or off. B: the whole board. Escape: leave. A letter that you have chosen for steering needs Shift here.
narration-cursor-on = Reading cursor on. Arrows read, and C goes back to the snake.
narration-cursor-off = Reading cursor off.

# The names of things, each with a remark on it.
narration-thing-head = Head
narration-thing-body = Body
narration-thing-tail = Tail
narration-thing-wall = Wall
narration-thing-food = Food
narration-thing-numbered-food = Food { $number }
narration-thing-food-to-come = not out yet
narration-thing-exit = Exit
narration-thing-exit-open = open
narration-thing-exit-closed = closed, can be crossed
narration-thing-whirl = Whirl
narration-thing-whirl-leads = leads to { $cell }
narration-thing-key = Key
narration-thing-key-opens = opens the box at { $cell }
narration-thing-box = Locked box
narration-thing-box-holds = holds food
narration-thing-crate = Crate
narration-thing-crate-belongs = belongs on { $cell }
narration-thing-mark = Mark
narration-thing-golden-apple = Golden apple
narration-thing-nest = Nest

## The titles of the challenges, six to a group. A title may be a new pun on the same idea.

challenge-title-1 = First Bites
challenge-title-2 = Lucky Clover
challenge-title-3 = Waggle Dance
challenge-title-4 = Snail Shell
challenge-title-5 = Field Mice
challenge-title-6 = Butterfly
challenge-title-7 = Anchors Aweigh
challenge-title-8 = Whirlpools
challenge-title-9 = Dockhand
challenge-title-10 = Cast the Net
challenge-title-11 = Fish Market
challenge-title-12 = Overseas Post
challenge-title-13 = Miner's Lamp
challenge-title-14 = Breakthrough
challenge-title-15 = Payday
challenge-title-16 = Shunting Yard
challenge-title-17 = Cave-In
challenge-title-18 = Mother Lode
challenge-title-19 = The Gatehouse
challenge-title-20 = Tapestry Knot
challenge-title-21 = Cellar Patrol
challenge-title-22 = Secret Passages
challenge-title-23 = Royal Banquet
challenge-title-24 = Stock the Keep
challenge-title-25 = Meteor Shower
challenge-title-26 = Gemini
challenge-title-27 = Saturn's Moons
challenge-title-28 = Asteroid Belt
challenge-title-29 = Black Hole
challenge-title-30 = Ouroboros

## The titles of the puzzles, eight to a group. Each hints at its solution.

puzzle-title-1 = About Turn
puzzle-title-2 = Chasing the Tail
puzzle-title-3 = Dessert
puzzle-title-4 = Not Yet
puzzle-title-5 = Just Passing
puzzle-title-6 = The Long Way Round
puzzle-title-7 = Empty Stomach
puzzle-title-8 = Tight Squeeze
puzzle-title-9 = Under Lock
puzzle-title-10 = One, Two, Three
puzzle-title-11 = Leave the Key
puzzle-title-12 = Brooding
puzzle-title-13 = Saved for Later
puzzle-title-14 = The Far Key
puzzle-title-15 = Counting Rhyme
puzzle-title-16 = Last Orders
puzzle-title-17 = Short Cut
puzzle-title-18 = There and Back
puzzle-title-19 = Back Door
puzzle-title-20 = Musical Chairs
puzzle-title-21 = No Jump
puzzle-title-22 = Far Side First
puzzle-title-23 = Breaking In
puzzle-title-24 = Changing Trains
puzzle-title-25 = Delivery
puzzle-title-26 = Round the Corner
puzzle-title-27 = One Step Back
puzzle-title-28 = Lunch First
puzzle-title-29 = Fragile
puzzle-title-30 = Right of Way
puzzle-title-31 = Loading Bay
puzzle-title-32 = Moving Day
puzzle-title-33 = Heads or Tails
puzzle-title-34 = One Hole
puzzle-title-35 = Blind Alley
puzzle-title-36 = Emergency Exit
puzzle-title-37 = Tail in a Trap
puzzle-title-38 = Second Wind
puzzle-title-39 = Two Pockets
puzzle-title-40 = The Last Knot
