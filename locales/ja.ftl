### Japanese. Model-made, and not checked by a native speaker.
###
### Snake (the game): ヘビゲーム
### plain Snake: 基本ルール
### board: 盤面
### cell: マス
### step, move: 歩 (歩数)
### run: プレイ
### record: 記録
### food: エサ
### twist: ギミック
### ghost: ゴースト
### replay: リプレイ
### race: 勝負
### challenge: チャレンジ
### puzzle: パズル
### daily: デイリー
### Relaxed: のんびり
### classic: クラシック
### sprint: スプリント
### party: パーティー
### match: 試合
### round: ラウンド
### seat: 席
### room: ルーム
### host: ホスト
### bot: CPU
### autopilot: 自動操縦
### whirl: うずまき
### portal: ワープ
### box: 宝箱
### crate: 木箱
### mark: 目印
### nest: 巣
### drill: ドリル
### key (on the board): カギ
### key (on the keyboard): キー
### goal: 目標
### target (of steps): 目安
### star: 星
### skin: スキン
### draft: 下書き
### gamepad: コントローラー
### phone: スマホ
### streak: 連続日数 (〇日連続)
### switch: スイッチ
### undo, redo, restart: 戻す, 進める, リトライ
### form of address: です・ます in notices and settings, plain form in play and on rule cards; あなた only where needed; no さん after names

page-title = ヘビゲーム
page-gamepad-title = ヘビゲームのコントローラー

loading-progress = 読み込み中…
loading-failed = ヘビゲームを読み込めなかったか、動作が止まりました。ページを再読み込みしてください。
loading-reload = 再読み込み
loading-no-server = ヘビゲームにはウェブサーバーが必要で、ファイルから直接は起動できません。このフォルダーをサーバーで配信するか、snake-server を実行してください。
loading-old-browser = ブラウザが古いため起動できません。Safari／iOS 16以降、Chrome 108以降、Firefox 121以降のいずれかが必要です。
loading-no-wasm = ヘビゲームに必要なWebAssemblyが、このブラウザでは無効になっています。ロックダウンモードが原因かもしれません。
loading-sandboxed = 埋め込み元のページの制限で読み込めません。ヘビゲームを別のタブで開いてください。
loading-no-javascript = ヘビゲームにはJavaScriptが必要です。

button-start = スタート
button-exit = 終了
button-play = プレイ
button-pause = 一時停止
button-resume = 再開
button-restart = リトライ
button-close = 閉じる
button-done = 完了
button-back = ゲームに戻る
button-cancel = キャンセル
button-undo = 戻す
button-redo = 進める
button-next = 次へ
button-watch = 見る
button-race = 勝負
button-dismiss = 閉じる
button-reload = 再読み込み
button-updating = 更新中…
button-copy = コピー
button-copy-link = リンクをコピー
button-copy-result = 結果をコピー
button-copied = コピー済み
button-remove-player = { $name }を外す

direction-up = 上
direction-right = 右
direction-down = 下
direction-left = 左

menu-difficulty = 難易度
menu-custom-difficulty = カスタム
menu-speed-rising = 速さ{ $first }、食べると{ $last }まで加速
menu-speed-steady = 速さはずっと{ $speed }
menu-keys-hint = { $first } か { $second } で操作、スペースで一時停止。
menu-touch-hint = 画面のどこでもスワイプで操作。
menu-turn-touch-hint = 画面の左半分か右半分をタップして曲がろう。
menu-gamepad-hint = 方向ボタンかスティックで操作、Aでスタート。
menu-switch-hint = スペース、Enter、タップのどれかで、光っている項目を選べます。
menu-for-screen-readers = この下の「パズル」と「のんびり」は、スクリーンリーダーでも遊べます。
menu-loading-puzzle = デイリーパズルを読み込み中…
menu-continue-game = ゲームの続きから
menu-continue-match = 試合の続きから
menu-continue-other = 「{ $title }」の続きから
menu-continue-puzzle = パズル「{ $title }」の続きから
menu-continue-with-score = { $line } · { $score }点
menu-dismiss-game = 中断したゲームを消す：{ $title }
menu-back-to-room = ルームに戻る
menu-standard-game = 標準のゲームに戻す
menu-goodbye = 遊んでくれてありがとう
menu-goodbye-note = このタブは閉じても大丈夫です。
menu-challenges = チャレンジ
menu-challenges-note = 全30面
menu-puzzles = パズル
menu-puzzles-note = 時間制限なし
menu-daily = デイリー
menu-relaxed = のんびり
menu-relaxed-note = ぶつからない
menu-friends = 友だちと
menu-friends-note = オンラインも
menu-modes = モード
menu-modes-note = ギミックなど
menu-streak = { $days }日連続
menu-records = 記録
menu-use-phone = スマホ操作
menu-settings = 設定

difficulty-easy = かんたん
difficulty-normal = ふつう
difficulty-brisk = はやい
difficulty-hard = むずかしい
difficulty-expert = 達人
difficulty-hell = 地獄

panel-score = スコア
panel-level = レベル
panel-best = ベスト
panel-time = 時間
panel-lead = リード
panel-goal = 目標
panel-steps = 歩数
panel-steps-and-target = 歩数/目安
panel-steps-left = 残り歩数
panel-drills = ドリル
panel-carried = 手持ち
panel-level-progress = 次のレベルまでの進み具合
panel-level-number = レベル{ $level }
panel-score-number = スコア { $score }

play-board = ゲームの盤面
play-board-description = Bで盤面を、Kでキー操作を読み上げます。
play-ready-keys = 方向を入力してスタート
play-ready-touch = スワイプでスタート
play-ready-mouse = ヘビのそばをクリックか、キーで開始
play-ready-turn-keys = 左か右に曲がってスタート
play-ready-turn-touch = 左半分か右半分をタップして曲がろう
play-paused = 一時停止中
play-view-3d = 3D表示
play-sound = サウンド
play-fullscreen = 全画面
play-axes = 「上」で右上へ、「右」で右下へ進みます
play-direction-pad = 方向ボタン
play-sets-no-record = このゲームは記録に残りません。
play-fast-forward = 早送り中：長さ { $length }/{ $wanted }
play-switch-options = スイッチ操作の選択肢
play-switch-menu = メニュー

result-game-over = ゲームオーバー
result-well-played = ナイスプレイ！
result-you-win = あなたの勝ち！
result-autopilot-wins = 自動操縦の勝ち
result-bot-wins = CPUの勝ち
result-replay-over = リプレイ終了
result-hit-wall = 壁にぶつかっちゃった。
result-hit-box = 閉じた宝箱にぶつかっちゃった。
result-hit-itself = 自分の体にぶつかっちゃった。
result-trapped = もうどこにも進めない。
result-board-full = ヘビが盤面を埋めつくした。
result-finish-line = 最後まで走りきった。
result-new-best = ベスト更新！
result-beat-ghost = ゴーストに勝った！
result-beat-bot = CPUに勝った！
result-beat-friend = { $name }に勝った！
result-ghost = ゴースト
result-watch-replay = リプレイ
result-race = これと勝負
result-try-it = やってみる
result-watch-again = もう一度見る
result-unlocked = 新しいスキン：{ $name }

next-medal = { $game }：{ $target }
next-plain-snake = 基本ルール
next-daily = 今日のデイリーで遊ぶ
next-daily-puzzle = 今日のパズルを解く
next-puzzle = パズル「{ $name }」へ
next-challenge = チャレンジ「{ $name }」へ
next-twist = ギミック「{ $twist }」を試す

medal-none = メダルなし
medal-bronze = 銅
medal-silver = 銀
medal-gold = 金
medal-earned-bronze = 銅メダル獲得！
medal-earned-silver = 銀メダル獲得！
medal-earned-gold = 金メダル獲得！
medal-short-of-bronze = 銅まであと{ $points }点
medal-short-of-silver = 銀まであと{ $points }点
medal-short-of-gold = 金まであと{ $points }点
medal-at = { $score }点で{ $medal }
medal-within = { $time }以内で{ $medal }
medal-gold-is-yours = 金メダル獲得済み！

replay-title = リプレイ
replay-by = { $name }のリプレイ
replay-autopilot-plays = 自動操縦中。操作すると交代できます。
replay-bot-plays = CPUがプレイ中（負けることも）。操作すると交代できます。
replay-autopilot = 自動操縦
replay-speed = 再生速度
replay-show-path = ルート表示
replay-position = 再生位置
replay-step-back = 1歩戻す
replay-step-forward = 1歩進める
replay-race-title = 勝負

share-button = シェア
share-now = シェアする
share-text = シェアするテキスト
share-your-name = あなたの名前
share-beat = { $figure }に挑戦
share-beat-somebody = { $name }の{ $figure }に挑戦
share-beat-bot = CPUの{ $figure }に挑戦
share-beat-autopilot = 自動操縦の{ $figure }に挑戦
share-points = { $points }点
share-steps = { $steps }歩
share-finish-this = このプレイは{ $score }点止まり。クリアできるかな？
share-watch-this = このラウンドを観戦
share-to-menu = メニューへ
share-puzzle = ヘビゲームのパズル「{ $title }」、{ $steps }歩で解ける？
share-daily-puzzle = ヘビゲームのパズル #{ $number }
share-try = { $number }回目

daily-standing = 今日のベスト { $best } · { $streak }日連続
daily-next = 次のデイリーまで{ $hours }時間{ $minutes }分
daily-this-try = 今回
daily-days-best = この日のベスト
daily-not-played = 未プレイ
daily-late = 後日
daily-table = この日のランキング
daily-you = あなた
daily-a-friend = 友だち
daily-puzzle = デイリーパズル #{ $number }
daily-puzzle-note = 時間制限なし。月曜はやさしめ、日曜は最難関。
daily-not-solved = 未クリア
daily-another-puzzle = ほかのパズル
daily-loading = 読み込み中…

modes-board = 盤面
modes-board-size = 横 × 縦
modes-bad-board = 24x16のように、6〜100の数を2つ入力してください。
modes-board-small = 小 { $size }
modes-board-landscape = 横長 { $size }
modes-board-upright = 縦長 { $size }
modes-board-shared = 共通 { $size }
modes-board-medium = 中 { $size }
modes-board-large = 大 { $size }
modes-board-wide = ワイド { $size }
modes-board-fit = 画面に合わせる
modes-board-custom = カスタム
modes-food-count = 同時に出るエサ
modes-foods = エサ{ $count }個
modes-twists = ギミック
modes-assist = { $twist }（お助け）
modes-solo-only = 1人プレイ専用。
modes-replaces = 「{ $twist }」と入れ替わります。木箱の中のエサは、ワープにも宝箱の中身にもできません。
modes-shuffle = おまかせ
modes-medal-terms = メダルの対象は、基本ルール、ギミック1つ、ギミックなしのスプリントです。盤面は{ $landscape }か{ $upright }、難易度は「はやい」以上で遊んでください。
modes-play-for-medals = その設定にする
modes-advanced = 詳細設定
modes-classic = クラシック
modes-none = なし
modes-strict-tail = しっぽ判定を厳しく
modes-strict-tail-note = しっぽがちょうど離れるマスでも、入るとアウト。
modes-custom-pace = 速さをカスタム
modes-custom-pace-note = 速さとレベルを自分で決められます。
modes-first-step = 最初の1歩（ミリ秒）
modes-drop-per-level = レベルごとの短縮（ミリ秒）
modes-foods-per-level = レベルごとのエサの数
modes-top-level = 最高レベル
modes-pace = { $start }ミリ秒から、エサ{ $foods }個ごとに{ $drop }ミリ秒短縮、レベル{ $top }まで
modes-bad-number = { $least }〜{ $most }の整数を入力してください。
modes-seed = シード { $seed }

twist-wrap = ループ
twist-wrap-note = 端を越えると、反対側から出てくる。
twist-maze = 迷路
twist-maze-note = 盤面に壁が立ちはだかる。
twist-bricks = レンガ
twist-bricks-note = エサを2個食べるたび、レンガが増える。
twist-portals = ワープ
twist-portals-note = エサは2個1組。片方を食べると、もう片方へワープ。
twist-bonus = ボーナス
twist-bonus-note = 星が消える前につかまえよう。
twist-zen = 禅
twist-zen-note = お助けルール。ぶつかる前にヘビが止まる。
twist-flip = 反転
twist-flip-note = 食べるたびに、頭としっぽが入れ替わる。
twist-lace = アーチ
twist-lace-note = 体のアーチをくぐれば、自分と交差できる。
twist-mice = ネズミ
twist-mice-note = エサが逃げ回る。すみに追いつめよう。
twist-lantern = ランタン
twist-lantern-note = あたりは真っ暗。食べると明かりが広がる。
twist-keys = カギ
twist-keys-note = まずはカギを取ろう。閉じた宝箱は壁と同じ。
twist-crates = 木箱
twist-crates-note = 木箱を目印まで押すと、エサが出てくる。
twist-rot = 石化
twist-rot-note = エサを放っておくと、石になってしまう。
twist-lasso = 投げ縄
twist-lasso-note = エサを体でぐるっと囲むと、得点3倍。
twist-drill = ドリル
twist-drill-note = 壁にぶつかると、ドリルを1本使って壊す。エサ5個ごとに1本補充。
twist-bank = 貯金
twist-bank-note = エサを巣に運ぶと得点。5個まとめてなら15点。

rule-relaxed = ぶつかる前にヘビが止まってくれる。
rule-numbers = 番号順
rule-numbers-note = エサは番号順に、1個ずつ出てくる。
rule-whirls = うずまき
rule-whirls-note = 片方に入ると、もう片方から出てくる。
rule-growth = 成長
rule-growth-note = しっぽは、表示された歩数のあいだ動かない。
rule-exit = 出口
rule-exit-note = 全部食べると出口が開く。
rule-moving = 動き方
rule-moving-note = 後戻りや、体を横切るのはダメ。しっぽを追うのはOK。エサ1個で1マス伸びる。
rule-crates-note = 木箱を目印まで押すと、エサが出てくる。押せなくなると壊れて、元の場所に戻る。

classic-arcade = アーケード
classic-arcade-note = 広い緑の盤面を、ずっと同じ速さで。
classic-ladder = はしご
classic-ladder-note = すみっこの小さなヘビから、レベル10をめざそう。
classic-rush = ラッシュ
classic-rush-note = 食べるたびに加速。しっぽのすぐ後ろを追うとアウト。
classic-plain = シンプル
classic-plain-note = 小さなヘビでスタート。速さは一定。しっぽのすぐ後ろを追うとアウト。
classic-cube = キューブ
classic-cube-note = キューブでできたヘビが、3Dですばやく走る。

sprint-title = スプリント
sprint-note = タイムに挑戦
sprint-with-goal = スプリント：{ $goal }
sprint-first-to = エサを{ $foods }個食べる
sprint-whole-board = 盤面を埋める
sprint-ghost = ゴースト
sprint-ghost-note = 自己ベストのプレイがいっしょに走ります。
sprint-done = ゴール！
sprint-splits = 途中タイム
sprint-seconds = { $seconds }秒
sprint-was-paused = 一時停止あり

skins-title = スキン
skins-note = ヘビとエサの見た目を選ぼう。
skins-snake = ヘビ
skins-food = エサ
skins-price-in-stars = 星とメダルで★{ $stars }
skins-price-in-days = 遊んだ日数 { $played }/{ $days }日

skin-garden = ガーデン
skin-ocean = マリン
skin-leopard = ヒョウ柄
skin-grape = グレープ
skin-candy = キャンディ
skin-coral = サンゴ
skin-night = 夜空
skin-gold = ゴールド
skin-frost = こおり
skin-ember = ほのお
skin-bee = ミツバチ
skin-rainbow = にじいろ
skin-cactus = サボテン
skin-aurora = オーロラ
skin-dragon = ドラゴン

food-apple = リンゴ
food-orange = オレンジ
food-grapes = ブドウ
food-melon = スイカ
food-banana = バナナ
food-cherries = サクランボ
food-strawberry = イチゴ
food-dumpling = ギョーザ
food-doughnut = ドーナツ

records-none = ゲームを終えると、ベスト記録がここに並びます。
records-stars = 星
records-best-scores = モード別ベスト
records-sprint-times = スプリントのタイム
records-recent-scores = 最近のスコア
records-earlier-month = 前の月
records-later-month = 次の月
records-date = 日付

settings-language = 言語
settings-theme = テーマ
settings-theme-of-classic = 「{ $classic }」には専用のデザインがあります。選んだテーマは、ほかのゲームで使われます。
settings-volume = 音量
settings-smooth = なめらかな動き
settings-smooth-note = ヘビがマスの間をすべるように進みます。
settings-dash = ダッシュ
settings-dash-note = 進行方向のキーを長押しすると加速します。
settings-touch-pad = 画面の方向ボタン
settings-touch-pad-note = スワイプのほか、ボタンでも操作できます。
settings-steering = 操作方法
settings-scan-pace = 項目が切り替わる間隔
settings-seconds = { $seconds }秒
settings-step-by-step = 「のんびり」で1歩ずつ進む
settings-step-by-step-note = 操作したときだけヘビが動きます。
settings-sound-guide = サウンドガイド
settings-sound-guide-note = 音の左右と高さでエサの位置を知らせます。ぶつかりそうなときはカチカチ鳴ります。
settings-steering-keys = 移動キー
settings-key-set = セット{ $number }
settings-key-pairs = 3人目と4人目
settings-key-pair = ペア{ $number }
settings-rebind-note = 変えたいキーを選んで、新しいキーを押してください。Vは表示、Mはサウンドの切り替えに使います。
settings-press-a-key = 新しいキーを押してください。Escでキャンセルできます。
settings-key-reserved = そのキーはほかの操作に使われています。別のキーを押してください。
settings-reset-keys = キーをリセット

theme-auto = 自動
theme-light = ライト
theme-dark = ダーク
theme-contrast = ハイコントラスト

steering-absolute = 上下左右
steering-absolute-note = キー、スワイプ、盤面のクリックで操作します。
steering-relative = 左右に曲がる
steering-relative-note = 2つのキー、マウスの左右ボタン、画面の左右半分、L／Rボタンのどれかで曲がります。パズルで直進するには、上キー、マウスの中ボタン、画面の中央、Aボタンのどれかを使います。
steering-switch = スイッチ1つ
steering-switch-note = 「パズル」と「のんびり」で、選択肢が順番に光ります。スペース、Enter、クリック、タップ、Aボタンのどれかで決定します。

data-title = セーブデータ
data-note = 記録と設定は、このブラウザに保存されます。ファイルに書き出せば、別のブラウザへの引き継ぎやバックアップに使えます。
data-export = 書き出す
data-import = 取り込む
data-no-file = ファイルが保存されないときはテキストをコピー
data-exported-text = 書き出したテキスト
data-have-the-text = ファイルの代わりにテキストを使う
data-import-text = このテキストを取り込む
data-imported = 取り込みました。新しいプレイ：{ $runs }件。
data-imported-sprints = スプリント：{ $count }件。
data-imported-stars = 星：{ $count }個。
data-imported-drafts = 下書き：{ $count }件。
data-imported-games = 中断したゲーム：{ $count }件。
data-imported-unreadable = 保存はしたものの、テキストに誤りがあって開けない下書き：{ $count }件。
data-imported-settings = 設定はファイルの内容に置き換わりました。
data-not-imported = 取り込めませんでした。{ $cause }。
data-file-too-large = ファイルが上限の20MBを超えています
data-file-not-ours = ヘビゲームから書き出したファイルではありません
data-file-cut-short = ファイルが途中で切れています
data-file-damaged = ファイル内の値が足りないか、種類が違います
data-file-broken-at = ファイルの{ $line }行目が壊れています
data-file-encoding = ファイルがUTF-8で保存されていないため、{ $line }行目に読めない文字があります
data-file-newer = より新しいバージョンのゲームで作られたファイルです
data-file-does-not-fit = ブラウザの保存領域が使えないか、いっぱいか、より新しいバージョンのデータが入っています

party-title = パーティー
party-on-this-device = この端末で
party-note = 最後まで生き残ればラウンド獲得、3ラウンド先取で優勝です。参加するには、コントローラーのボタンを押すか「スマホ操作」を選んでください。クラシックと1人プレイ専用のギミックは使えません。
party-seat = { $number }番席
party-player = { $number }P
party-bot = CPU
party-bot-number = CPU { $number }
party-gamepad = コントローラー{ $number }
party-phone = スマホ{ $number }
party-empty-seat = 空席
party-awaited-seat = スマホかコントローラーの接続待ち
party-keys-or-touch = { $keys }、タッチ
party-not-ready = 接続済みの機器かCPUで、2席以上を埋めてください。
party-seat-not-ready = { $seat }番席は{ $who }の接続待ちです。
party-any-device = スマホかコントローラー
party-waiting-for = { $names }を待っています
party-seat-bots = CPUにまかせる
party-takes-round = { $name }がラウンド獲得
party-takes-match = { $name }の優勝！
party-draw = 引き分け
party-rounds-won = 獲得ラウンド：{ $wins }
party-next-round = 次のラウンド
party-rematch = もう一戦

phones-connecting = 接続中…
phones-scan = スマホで読み取るか、スマホでゲームを開いて「スマホ操作」を選び、コードを入力してください。
phones-qr-code = コントローラー用リンクのQRコード
phones-address = アドレス
phones-none = 参加しているスマホはまだありません。
phones-away = 離席中
phones-lock-room = ルームをロック
phones-be-the-pad = このスマホで操作する？
phones-no-server = このサイトでは今、スマホから参加できません。キーボードやコントローラーを使えば、この端末でいっしょに遊べます。
phones-unreachable = このアドレスにはスマホから接続できません。

host-question = サイトの運営者の方へ
host-no-server-named = スマホ操作とオンラインのルームにはサーバーが必要です。このサイトにはサーバーの指定がなく、サイト自体のアドレスからも応答がありません。
host-server-is-silent = スマホ操作とオンラインのルームには { $server } が必要ですが、このサイトへの応答がありません。
host-name-a-server = snake-server を起動してください。静的ホスティングでは、index.html にそのアドレスも指定します：
host-allow-this-site = サーバーが動いていて、このサイトからの接続を許可しているか確認してください：
host-run-in-checkout = ゲームのフォルダーで次を実行してください：
host-restart-with = ほかの人も参加できるようにするには、サーバーを止めて「{ $command }」を実行してください。
host-open-by-network = ほかの人も参加できるようにするには、このパソコンのネットワーク上のアドレスでゲームを開いてください。

gamepad-code = コントローラーコード
gamepad-join = 参加
gamepad-join-again = もう一度参加
gamepad-code-length = コードは6文字です。
gamepad-code-character = コードに「{ $typed }」は入りません。0、O、1、I、Lは使われていません。
gamepad-steering = あなたが操作中
gamepad-start-resumes = 一時停止中。「スタート」で再開します。
gamepad-not-steering = 接続済み（操作するヘビはいません）
gamepad-waiting-for-screen = ゲーム画面を待っています…
gamepad-cut-off = 接続が切れました。再接続中…
gamepad-stranded = ルームから応答がありません。ゲーム画面を確認するか、新しいコードを入力してください。
gamepad-you-won = あなたの勝ち
gamepad-continue = 続ける
gamepad-round-trip = { $ms } ms
gamepad-no-room = このコントローラーコードのゲーム画面が見つかりません。もう一度確認してください。オンラインのルームコードは「友だちと」で入力します。
gamepad-room-locked = ルームはロックされています。
gamepad-room-full = 4席とも埋まっています。
gamepad-removed = このスマホはルームから外されました。
gamepad-replaced = 別のタブに操作が移りました。
gamepad-room-idle = 長いあいだ使われなかったため、ルームが閉じました。
gamepad-server-busy = サーバーが混み合っています。再接続中…
gamepad-server-refused = サーバーに接続を拒否されました（コード{ $code }）。

room-title = ルーム
room-invite = 友だちを招待
room-invite-note = リンクを送って、それぞれの画面でいっしょに遊ぼう。
room-have-a-code = 友だちのコードで参加する？
room-code = ルームコード
room-qr-code = ルームのリンクのQRコード
room-only-here = このリンクは、このパソコンでしか使えません。
room-skin = スキン
room-you = あなた
room-host = ホスト
room-watching = 観戦中
room-is-ready = 準備OK
room-is-removed = 参加不可
room-needs-two = 友だちにリンクを送るか、CPUを追加しよう。
room-add-bot = CPUを追加
room-invite-one = 招待
room-ready = 準備OK
room-leave = ルームを出る
room-stand-in = これを開いている間は、CPUが代わりに操作します。ルームを出ても席は1分間残り、メニューから戻れます。
room-joined = { $name }が参加しました
room-left = { $name }が退出しました
room-was-removed = { $name }がルームから外されました
room-cut-off = { $name }の接続が切れました
room-came-back = { $name }が戻りました
room-match-note = 最後まで生き残ればラウンド獲得、3ラウンド先取で優勝です。
room-host-starts = ホストがスタートするのを待っています。
room-next-round-soon = まもなく次のラウンドが始まります。
room-to-lobby = ロビーへ
room-copy-replay = リプレイをコピー
room-host-is-away = ホストが離席中です。戻るまでお待ちください。
room-you-stand-in = ホストが離席中なので、あなたが次の試合を始められます。
room-was-reset = サーバーがルームを復元できなかったため、同じルールで新しいロビーを開きました。
room-ask-to-remove = { $name }をルームから外しますか？
room-removal-note = あなたが再参加を許可するまで、入れなくなります。
room-remove = 外す
room-readmit = 再参加を許可
room-readmit-named = 再参加を許可：{ $name }
room-no-server = このサイトでは今、離れた友だちとつながれません。再接続を続けています。この端末でなら、いっしょに遊べます。
room-play-here = この端末で遊ぶ
room-not-for-pads = コントローラーコードは「スマホ操作」で入力してください。
room-no-room = このコードのルームは見つかりません。コードを確認するか、新しいリンクをもらってください。ホストが戻れば、すぐに参加できます。
room-you-were-removed = ホストがあなたをルームから外しました。
room-may-be-readmitted = 再参加が許可されると、すぐに戻れます。
room-crowded = ルームは満員です（プレイヤー4人、観戦16人）。
room-other-version = ゲームが更新されました。ページを再読み込みして参加してください。
room-too-many-wrong-codes = お使いのネットワークから、間違ったルームコードが何度も入力されました。自動で再接続を続けます。通常は1分以内に解除されます。
room-too-many-rooms-here = お使いのネットワークで開けるルームの数が、サーバーの上限に達しています。どれかに参加するか、1つ閉じるまでこのままお待ちください。
room-server-full = このサーバーのルームはすべて使用中です。空きが出しだい、あなたのルームが開きます。
room-too-many-connections = サーバー全体、またはお使いのネットワークからの接続が多すぎます。再接続中…

notice-bad-parameter = アドレスの { $name }={ $value } は無視されました。使える値：{ $allowed }。
notice-conflict = アドレスの「{ $ignored }」は、「{ $because }」といっしょに使えないため無視されました。
notice-not-used = 「{ $typed }」は反映されませんでした。{ $allowed }
notice-replay-damaged = リンクが途中で切れているか、書き換えられています。もう一度送ってもらってください。
notice-replay-newer = このリプレイは、より新しいバージョンのゲームで作られています。
notice-replay-lacks = このリプレイは、より新しいバージョンのゲームで作られていて、「{ $name }」が必要です。
notice-replay-too-long = リプレイが長すぎます。上限は{ 500000 }歩、{ 1000000 }文字です。
notice-link-board-size = このリンクの盤面はサイズが範囲外です。縦横それぞれ6〜100マスにする必要があります。
notice-link-too-many-things = このリンクのチャレンジは、壁以外のパーツが上限の200個を超えています。
notice-link-run-too-long = このリンクのプレイは、チャレンジの上限の{ 20000 }歩を超えています。
notice-day-to-come = { $date }のデイリーはまだ公開されていません。毎日UTCの0時（日本時間の午前9時）に公開されます。
notice-no-daily-puzzles = デイリーパズルを読み込めませんでした。接続を確認して、もう一度お試しください。
notice-friend-added = { $name }がこの日のランキングに加わりました。
notice-table-full = この日のランキングは友だちが上限の{ $friends }人に達しているため、このプレイは保存されません。勝負はできます。
notice-table-closed = ランキングの保存期間は{ $days }日間のため、このプレイは保存されません。勝負はできます。
notice-replays-dropped = 保存領域がいっぱいのため、友だちのプレイやリプレイを一部削除しました。あなたのスコアは残っています。
notice-ended-elsewhere = そのゲームは別のタブで終了しました。
notice-data-at-risk = ブラウザがセーブデータを消してしまうことがあります。ファイルに書き出しておきましょう。
notice-cannot-save = 保存領域が使えないか、いっぱいのため、セーブできません。このまま遊ぶことはできます。
notice-unreadable = 読み込めないセーブデータがあったため、バックアップに移しました。
notice-newer-data = より新しいバージョンのデータがあります。そのまま残すため、その部分はセーブできません。
notice-gamepad-unplugged = コントローラーの接続が切れたため、一時停止しました。
notice-phone-dropped = { $name }の接続が切れたため、一時停止しました。

map-challenges-note = どれか1つクリアするたびに、新しいチャレンジが1つ開きます。
map-puzzles-note = ヘビは操作したときだけ動きます。どれか1つ解くたびに、新しいパズルが1つ開きます。
map-locked = 未解放
map-stars = 星3個中{ $stars }個
map-unlocks-at = 星{ $stars }個で「{ $name }」を解放
map-all-unlocked = 星でもらえるものは、すべて手に入れました
map-make-your-own = 自分で作る
map-challenge-group-1 = 草原
map-challenge-group-2 = 港
map-challenge-group-3 = 鉱山
map-challenge-group-4 = お城
map-challenge-group-5 = 宇宙
map-puzzle-group-1 = ヘビの体
map-puzzle-group-2 = カギと番号
map-puzzle-group-3 = うずまき
map-puzzle-group-4 = 木箱
map-puzzle-group-5 = 反転とドリル

challenge-credited = { $title }（作：{ $author }）
challenge-untitled = 無題
challenge-reach-score = { $points }点取ろう
challenge-eat-all = エサを全部食べよう
challenge-reach-exit = 出口をめざそう
challenge-carry-home = エサを{ $load }個まとめて巣に運ぼう
challenge-complete = チャレンジクリア！
challenge-out-of-reach = もう目標には届きません。
challenge-finished = クリア
challenge-steps-and-target = { $steps }歩/目安{ $target }
challenge-golden-apple = 金のリンゴ
challenge-no-golden-apple = 金のリンゴなし
challenge-your-fewest = 自己ベスト：{ $steps }歩
challenge-show-me = お手本を見る
challenge-the-end = ついに輪がつながった
challenge-farewell = 草原での最初のひとくちから、星空に描いた大きな輪まで。ヘビの旅は、ぐるりとひとめぐりしました。
challenge-no-stars-missing = 星はすべて集まりました。
challenge-stars-missing = 星はあと{ $stars }個残っています。

puzzle-title = パズル
puzzle-eat-then-exit = 全部食べて出口をめざそう
puzzle-ready-keys = キーを1回押すと1歩。Backspaceで戻せます。
puzzle-ready-touch = スワイプするか、頭のとなりのマスをタップ。
puzzle-ready-mouse = 頭のとなりをクリックすると1歩進みます。
puzzle-ready-turn-keys = 左右キーで曲がり、上キーで直進。
puzzle-ready-turn-touch = 左右をタップで曲がり、中央をタップで直進。
puzzle-rules = ルール
puzzle-hint = ヒント
puzzle-go-up = 上へ進もう。
puzzle-go-right = 右へ進もう。
puzzle-go-down = 下へ進もう。
puzzle-go-left = 左へ進もう。
puzzle-undo-moves = このままでは解けない。{ $moves }歩戻そう。
puzzle-stuck = もう動けない。
puzzle-blocked-backwards = ヘビは後戻りできない。
puzzle-blocked-by-edge = そこは盤面の端。
puzzle-blocked-by-wall = 壁があって進めない。
puzzle-blocked-by-box = 宝箱が閉じている。カギを取ろう。
puzzle-blocked-by-body = 自分の体があって進めない。
puzzle-blocked-by-tail = 成長中は、しっぽが動かない。
puzzle-too-many-moves = 進めるのは{ 20000 }歩まで。
puzzle-solved = 解けた！
puzzle-star-solved = クリア
puzzle-steps-and-fewest = { $steps }歩/最短{ $fewest }
puzzle-steps-and-unknown = { $steps }歩/最短不明
puzzle-no-hint = ヒントなし
puzzle-the-end = 最後の結び目がほどけた
puzzle-farewell = これで40問目もクリア。エディターで自分のパズルを作れば、解き方を調べたり、シェアしたりできます。
puzzle-solve = 解く

solver-searching = 探索中… { $percent }%
solver-solvable-in = { $moves }歩で解けます
solver-no-solution = 解けません
solver-too-large = 複雑すぎて探索できません
solver-cancelled = 探索を中止しました
solver-too-many-positions = 最短の歩数を調べるには、エサやパーツを減らすか、空いた床を壁で埋めてください。このままシェアするには、「テスト」でクリアしてください。
solver-too-much-work = 最短の歩数を調べるには、ヘビを短くするか、パーツを減らすか、盤面を小さくしてください。このままシェアするには、「テスト」でクリアしてください。
solver-too-many-moves = 最短でも上限の{ 20000 }歩を超えてしまいます。道のりを短くしてください。

editor-title = エディター
editor-board = チャレンジの盤面。矢印キーで移動、スペースで配置、Shiftと矢印キーで線を引き、Deleteで消します。
editor-tools = ツール
editor-floor = 床
editor-thing-at = { $column }列{ $row }行の{ $name }
editor-test = テスト
editor-back = エディターに戻る
editor-board-title = タイトル
editor-puzzle-note = 時間制限なし。全部食べて、出口があればそこをめざします。
editor-pace-and-twists = 速さ、ランダムなエサ、ギミック
editor-step-ms = 1歩（ミリ秒）
editor-length = 長さ
editor-random-food = ランダムなエサ
editor-no-random-food = なし
editor-foods = エサの数
editor-seed = シード
editor-drafts = 下書き
editor-new-draft = 新規作成
editor-remix = アレンジ
editor-delete = 削除
editor-deleted = 「{ $name }」を削除しました。「戻す」で復元できます。
editor-not-saved = 保存領域が使えないか、いっぱいのため、保存できませんでした。下書きを残すには、テキストでコピーしてください。
editor-as-text = テキスト表示
editor-show-mistake = 場所を表示
editor-win-to-share = テストでクリアするとシェアできます。
editor-open-link = リンクを開く
editor-qr-code = チャレンジのリンクのQRコード

tool-wall = 壁
tool-wall-note = ドラッグして壁を描きます。
tool-erase = 消しゴム
tool-erase-note = ドラッグしてマスの中身を消します。
tool-start = スタート
tool-start-note = 頭を置きます。もう一度押すと向きが変わります。
tool-food = エサ
tool-food-note = 最初から置かれているエサです。
tool-ordered = 番号順
tool-ordered-note = 番号順に出るエサです。もう一度押すと番号が増えます。
tool-golden = 金のリンゴ
tool-golden-note = 金のリンゴを取ると、3個目の星がもらえます。
tool-exit = 出口
tool-exit-note = ここに着けばクリアです。
tool-portal = うずまき
tool-portal-note = 2つ1組で置きます。3組まで置けます。
tool-key = カギ
tool-key-note = 同じ番号の宝箱を開けます。
tool-box = 宝箱
tool-box-note = エサが入っています。開くまでは通れません。
tool-crate = 木箱
tool-crate-note = エサが入っています。同じ番号の目印まで押して運びます。
tool-mark = 目印
tool-mark-note = 同じ番号の木箱を運ぶ場所です。
tool-nest = 巣
tool-nest-note = エサはここに運んで初めて得点になります。

draft-no-start = スタート地点がありません。ヘビを置いてください。
draft-no-food = エサがありません。置くか、ランダムなエサをオンにしてください。
draft-no-exit = 出口が目標なのに、出口がありません。
draft-goal-too-far = 今あるエサとドリルでは、目標に届きません。
draft-too-many-things = 壁以外のパーツは200個までです。
draft-extra = { $thing }が余分です。
draft-unpaired = { $thing }には、ペアの相手がありません。
draft-sealed-off = { $thing }には、たどり着けません。
draft-random-food-in-puzzle = パズルではランダムなエサを使えません。エサを直接置いてください。
draft-twist-in-puzzle = パズルでは「{ $twist }」を使えません。
draft-mistake-at = { $line }行目の{ $column }文字目：{ $cause }。
draft-text-too-long = テキストが上限の{ 100000 }バイトを超えています
draft-bad-size = 盤面は縦横それぞれ6〜100マスにしてください
draft-space-for-floor = 空白はマスとして使えません。床は「.」と書いてください
draft-unknown-symbol = 「{ $symbol }」と書くマスはありません
draft-unknown-field = 「{ $name }」という項目はありません
draft-repeated-field = この項目はすでに指定されています
draft-uneven-row = この行も、ほかの行と同じ{ $cells }マスにしてください
draft-bad-value = この項目に「{ $found }」は使えません。使える値：{ $allowed }
draft-title-too-long = タイトルは40文字までです
draft-run-too-long = プレイは{ 20000 }歩までです
draft-excluded-by = 「{ $found }」は「{ $other }」といっしょに使えません
draft-no-line-ends = 改行がありません。項目や盤面の行ごとに改行してください

narration-sentence = { $words }。
narration-remark = { $name }、{ $remark }
narration-way-up = 上
narration-way-right = 右
narration-way-down = 下
narration-way-left = 左
narration-head = 頭は{ $cell }、{ $way }向き。
narration-moving = { $way }へ移動中。
narration-refused = { $way }には進めません。
narration-distance = { $way }に{ $cells }マス
narration-board = 横{ $cols }マス、縦{ $rows }マス。左上のA1から{ $last }まで。
narration-relaxed-goal = できるだけたくさん食べよう
narration-length = 長さ{ $length }、しっぽは{ $tail }。
narration-growing = しっぽは、あと{ $moves }歩のあいだ動きません。
narration-holds = { $place }：{ $contents }。
narration-thing-at = { $cells }に{ $thing }
narration-more = ほか{ $count }か所
narration-new = 出現：{ $sentence }。
narration-nearest = いちばん近い目標：{ $goal }。
narration-empty = 何もなし
narration-edge = 盤面の端
narration-blocked = 通れません
narration-free = 通れます
narration-ate = 食べました。
narration-food-left = エサは残り{ $count }個。
narration-took-key = カギを取り、宝箱が開きました。
narration-crate-on-mark = 木箱が目印に乗りました。
narration-crate-broke = 木箱が壊れました。
narration-through-whirl = うずまきを抜けました。
narration-flipped = 頭としっぽが入れ替わりました。
narration-drilled = 壁を壊しました。
narration-drills = ドリルは{ $count }本。
narration-stuck = もう動けません。戻すか、リトライしてください。
narration-undone = 戻しました。
narration-nothing-to-undo = これ以上は戻せません。
narration-nothing-to-redo = 戻した操作はありません。
narration-restarted = 最初に戻りました。
narration-waits = ヘビは1歩ごとに止まります。Tを押すと、進み続けるようになります。
narration-runs = 操作すると、ヘビは進み続けます。Tを押すと、1歩ごとに止まるようになります。
narration-keys-hint = Kでキー操作を読み上げます。
narration-move-keys = 矢印キーか{ $keys }：移動。
narration-puzzle-keys = { $undo }かBackspace：戻す。{ $redo }：進める。{ $hint }：ヒント。E：ルール。R：リトライ。
narration-relaxed-keys = T：1歩ずつ進むかどうかの切り替え。P：一時停止。一時停止中はRでリトライ。
narration-key-list = L：頭のまわりを確認。C：読み上げカーソルの切り替え。B：盤面全体。Esc：終了。移動キーに割り当てた文字は、Shiftといっしょに押してください。
narration-cursor-on = 読み上げカーソル、オン。矢印キーで読み上げ、Cでヘビの操作に戻ります。
narration-cursor-off = 読み上げカーソル、オフ。
narration-thing-head = 頭
narration-thing-body = 体
narration-thing-tail = しっぽ
narration-thing-wall = 壁
narration-thing-food = エサ
narration-thing-numbered-food = { $number }番のエサ
narration-thing-food-to-come = まだ出ていません
narration-thing-exit = 出口
narration-thing-exit-open = 開いています
narration-thing-exit-closed = 閉じていますが、通過できます
narration-thing-whirl = うずまき
narration-thing-whirl-leads = 行き先は{ $cell }
narration-thing-key = カギ
narration-thing-key-opens = { $cell }の宝箱用
narration-thing-box = 閉じた宝箱
narration-thing-box-holds = エサ入り
narration-thing-crate = 木箱
narration-thing-crate-belongs = 届け先は{ $cell }
narration-thing-mark = 目印
narration-thing-golden-apple = 金のリンゴ
narration-thing-nest = 巣

challenge-title-1 = ひとくち目
challenge-title-2 = 四つ葉のクローバー
challenge-title-3 = 8の字ダンス
challenge-title-4 = でんでんむし
challenge-title-5 = 野ネズミ
challenge-title-6 = ちょうちょ
challenge-title-7 = いかりを上げろ
challenge-title-8 = うずしお
challenge-title-9 = 波止場の荷運び
challenge-title-10 = 一網打尽
challenge-title-11 = 鮮度が命
challenge-title-12 = 海の向こうへ
challenge-title-13 = 坑道の明かり
challenge-title-14 = 突破口
challenge-title-15 = 給料日
challenge-title-16 = スイッチバック
challenge-title-17 = 落盤注意
challenge-title-18 = 大鉱脈
challenge-title-19 = いざ開門
challenge-title-20 = かざり結び
challenge-title-21 = 地下室の見回り
challenge-title-22 = 秘密の抜け道
challenge-title-23 = 王様のごちそう
challenge-title-24 = 籠城のそなえ
challenge-title-25 = 流星群
challenge-title-26 = ふたご座
challenge-title-27 = 土星の月
challenge-title-28 = 小惑星帯
challenge-title-29 = ブラックホール
challenge-title-30 = ウロボロス

puzzle-title-1 = くるりとUターン
puzzle-title-2 = しっぽ追い
puzzle-title-3 = デザート
puzzle-title-4 = おあずけ
puzzle-title-5 = ちょっと通ります
puzzle-title-6 = 急がば回れ
puzzle-title-7 = はらぺこのまま
puzzle-title-8 = ぎゅうぎゅう
puzzle-title-9 = ひらけゴマ
puzzle-title-10 = いち、に、さん
puzzle-title-11 = カギは後回し
puzzle-title-12 = たまごを温めて
puzzle-title-13 = あとのお楽しみ
puzzle-title-14 = 遠くのカギ
puzzle-title-15 = 数え歌
puzzle-title-16 = ラストオーダー
puzzle-title-17 = 近道
puzzle-title-18 = 往復きっぷ
puzzle-title-19 = 勝手口
puzzle-title-20 = いす取りゲーム
puzzle-title-21 = 飛ばない手もある
puzzle-title-22 = まずは向こう岸
puzzle-title-23 = しのびこめ
puzzle-title-24 = お乗り換え
puzzle-title-25 = お届けもの
puzzle-title-26 = 角を曲がって
puzzle-title-27 = 一歩下がって
puzzle-title-28 = まずは腹ごしらえ
puzzle-title-29 = われもの注意
puzzle-title-30 = お先にどうぞ
puzzle-title-31 = 荷さばき場
puzzle-title-32 = お引っ越し
puzzle-title-33 = どっちが頭？
puzzle-title-34 = 穴はひとつだけ
puzzle-title-35 = 袋小路
puzzle-title-36 = 非常口
puzzle-title-37 = しっぽをつかまれた
puzzle-title-38 = もうひと掘り
puzzle-title-39 = ふたつのポケット
puzzle-title-40 = 最後の結び目
