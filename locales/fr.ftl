### French. Model-made, and not checked by a native speaker.
###
### form of address: tu, with wording that suits any gender
### typography: U+00A0 before : ; ! ? % and units, after nº, and inside « »
### Snake (the game): Snake
### snake: serpent
### board: plateau
### cell: case
### step, move: pas
### run, game: partie
### food: fruit (its look, in Skins: nourriture)
### twist: variante
### ghost: fantôme
### race: duel (the button: Défier)
### replay: replay
### challenge: défi
### puzzle: énigme
### daily: partie du jour, énigme du jour (the tile for both: Quotidien)
### Relaxed: Détente
### sprint: sprint
### party: mêlée
### round: manche
### match: match
### seat: place
### room: salon
### lobby: lobby
### host: hôte
### bot: bot
### autopilot: pilote auto
### whirl: tourbillon
### portal: portail
### box: coffre
### crate: caisse
### mark: marque
### nest: nid
### drill: foreuse
### skin: skin
### draft: brouillon
### gamepad: manette
### streak: série
### switch: contacteur
### goal: objectif
### target (of steps): cible
### seed: graine
### dash: turbo
### hint: indice

page-title = Snake
page-gamepad-title = Manette Snake

loading-progress = Chargement…
loading-failed = Snake n’a pas pu se charger ou s’est arrêté. Recharge la page pour réessayer.
loading-reload = Recharger
loading-no-server = Snake a besoin d’un serveur web et ne peut pas s’ouvrir depuis un fichier. Place ce dossier sur un serveur, ou lance snake-server.
loading-old-browser = Ce navigateur est trop ancien pour Snake : il faut au moins Safari ou iOS 16, Chrome 108 ou Firefox 121.
loading-no-wasm = Snake a besoin de WebAssembly, qui est désactivé dans ce navigateur, peut-être par le mode Isolement.
loading-sandboxed = La page qui contient Snake l’empêche de se charger. Ouvre Snake dans un onglet à part.
loading-no-javascript = Snake a besoin de JavaScript.

button-start = Jouer
button-exit = Quitter
button-play = Jouer
button-pause = Pause
button-resume = Reprendre
button-restart = Rejouer
button-close = Fermer
button-done = OK
button-back = Retour au jeu
button-cancel = Annuler
button-undo = Annuler
button-redo = Rétablir
button-next = Suite
button-watch = Voir
button-race = Défier
button-dismiss = Fermer
button-reload = Recharger
button-updating = Mise à jour…
button-copy = Copier
button-copy-link = Copier le lien
button-copy-result = Copier le score
button-copied = Copié
button-remove-player = Retirer { $name }

direction-up = Haut
direction-right = Droite
direction-down = Bas
direction-left = Gauche

menu-difficulty = Difficulté
menu-custom-difficulty = Perso
menu-speed-rising = Vitesse { $first }, jusqu’à { $last } en mangeant
menu-speed-steady = Vitesse constante : { $speed }
menu-keys-hint = Dirige avec { $first } ou { $second }. Espace : pause.
menu-touch-hint = Glisse le doigt n’importe où pour diriger.
menu-turn-touch-hint = Touche la moitié gauche ou droite de l’écran pour tourner.
menu-gamepad-hint = Dirige avec la croix ou le stick. A pour jouer.
menu-switch-hint = Appuie sur Espace ou Entrée, ou touche l’écran, pour valider le choix en surbrillance.
menu-for-screen-readers = Plus bas, les modes Énigmes et Détente sont aussi conçus pour les lecteurs d’écran.
menu-loading-puzzle = Chargement de l’énigme du jour…
menu-continue-game = Reprendre ta partie
menu-continue-match = Reprendre ton match
menu-continue-other = Reprendre : { $title }
menu-continue-puzzle = Reprendre l’énigme { $title }
menu-continue-with-score = { $line } · score { $score }
menu-dismiss-game = Abandonner la partie en cours : { $title }
menu-back-to-room = Retour à ton salon
menu-standard-game = Revenir au jeu standard
menu-goodbye = Merci d’avoir joué
menu-goodbye-note = Tu peux fermer cet onglet.
menu-challenges = Défis
menu-challenges-note = 30 plateaux
menu-puzzles = Énigmes
menu-puzzles-note = Sans chrono
menu-daily = Quotidien
menu-relaxed = Détente
menu-relaxed-note = Sans danger
menu-friends = Amis
menu-friends-note = Ici ou en ligne
menu-modes = Modes
menu-modes-note = Variantes, etc.
menu-streak =
    { $days ->
        [one] série de { $days } jour
       *[other] série de { $days } jours
    }
menu-records = Records
menu-use-phone = Téléphone
menu-settings = Réglages

difficulty-easy = Facile
difficulty-normal = Normal
difficulty-brisk = Rapide
difficulty-hard = Difficile
difficulty-expert = Expert
difficulty-hell = Infernal

panel-score = Score
panel-level = Niveau
panel-best = Record
panel-time = Temps
panel-lead = Avance
panel-goal = Objectif
panel-steps = Pas
panel-steps-and-target = Pas/cible
panel-steps-left = Restants
panel-drills = Foreuses
panel-carried = À livrer
panel-level-progress = Progression vers le niveau suivant
panel-level-number = Niveau { $level }
panel-score-number = Score : { $score }

play-board = Plateau de jeu
play-board-description = Appuie sur B pour entendre le plateau, et sur K pour la liste des touches.
play-ready-keys = Appuie sur une direction pour partir
play-ready-touch = Glisse le doigt pour partir
play-ready-mouse = Clique à côté ou presse une direction
play-ready-turn-keys = Tourne d’un côté pour partir
play-ready-turn-touch = Touche un côté pour tourner
play-paused = En pause
play-view-3d = Vue 3D
play-sound = Son
play-fullscreen = Plein écran
play-axes = Haut mène en haut à droite, et Droite en bas à droite
play-direction-pad = Croix directionnelle
play-sets-no-record = Partie hors records.
play-fast-forward = Avance rapide : longueur { $length } sur { $wanted }
play-switch-options = Choix pour le contacteur
play-switch-menu = Menu

result-game-over = Partie terminée
result-well-played = Bien joué !
result-you-win = Gagné !
result-autopilot-wins = Le pilote auto gagne
result-bot-wins = Le bot gagne
result-replay-over = Fin du replay
result-hit-wall = Le serpent a heurté un mur.
result-hit-box = Le serpent a heurté un coffre fermé.
result-hit-itself = Le serpent s’est mordu.
result-trapped = Le serpent n’a plus d’issue.
result-board-full = Le serpent remplit tout le plateau.
result-finish-line = Tu as franchi la ligne d’arrivée.
result-new-best = Nouveau record !
result-beat-ghost = Tu as battu le fantôme !
result-beat-bot = Tu as battu le bot !
result-beat-friend = Tu as battu { $name } !
result-ghost = Fantôme
result-watch-replay = Replay
result-race = Fais mieux
result-try-it = Essayer
result-watch-again = Revoir
result-unlocked = Nouveau dans Skins : { $name }

next-medal = { $target } ({ $game })
next-plain-snake = Snake de base
next-daily = Joue la partie du jour
next-daily-puzzle = Résous l’énigme du jour
next-puzzle = Tente l’énigme { $name }
next-challenge = Tente le défi { $name }
next-twist = Essaie une variante : { $twist }

medal-none = Pas de médaille
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
medal-earned-bronze = Médaille de bronze !
medal-earned-silver = Médaille d’argent !
medal-earned-gold = Médaille d’or !
medal-short-of-bronze =
    { $points ->
        [one] À { $points } point du bronze
       *[other] À { $points } points du bronze
    }
medal-short-of-silver =
    { $points ->
        [one] À { $points } point de l’argent
       *[other] À { $points } points de l’argent
    }
medal-short-of-gold =
    { $points ->
        [one] À { $points } point de l’or
       *[other] À { $points } points de l’or
    }
medal-at = { $medal } à { $score }
medal-within = { $medal } en { $time } max.
medal-gold-is-yours = L’or est à toi !

replay-title = Replay
replay-by = Replay signé { $name }
replay-autopilot-plays = Le pilote auto joue. Tourne pour prendre la main.
replay-bot-plays = Le bot joue et peut perdre. Tourne pour prendre la main.
replay-autopilot = le pilote auto
replay-speed = Vitesse
replay-show-path = Voir le trajet
replay-position = Position
replay-step-back = Reculer d’un pas
replay-step-forward = Avancer d’un pas
replay-race-title = Duel

share-button = Partager
share-now = Envoyer
share-text = Texte à partager
share-your-name = Ton nom
share-beat = À battre : { $figure }
share-beat-somebody = Bats { $name } : { $figure }
share-beat-bot = Bats le bot : { $figure }
share-beat-autopilot = Bats le pilote auto : { $figure }
share-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
share-steps = { $steps } pas
share-finish-this = Cette partie s’est arrêtée à { $score }. Iras-tu jusqu’au bout ?
share-watch-this = Regarde cette manche
share-to-menu = Aller au menu
share-puzzle = Snake, énigme { $title } : sauras-tu la résoudre en { $steps } pas ?
share-daily-puzzle = Énigme Snake nº { $number }
share-try = essai { $number }

daily-standing = Record du jour : { $best } · série : { $streak }
daily-next = Prochaine partie dans { $hours } h { $minutes } min
daily-this-try = Cet essai
daily-days-best = Record du jour
daily-not-played = Pas encore jouée
daily-late = en retard
daily-table = Classement du jour
daily-you = Toi
daily-a-friend = Un ami
daily-puzzle = Énigme du jour nº { $number }
daily-puzzle-note = Sans chrono. Facile le lundi, redoutable le dimanche.
daily-not-solved = Pas encore résolue
daily-another-puzzle = Autre énigme
daily-loading = Chargement…

modes-board = Plateau
modes-board-size = Colonnes × lignes
modes-bad-board = Saisis deux nombres de 6 à 100, par exemple 24x16.
modes-board-small = Petit { $size }
modes-board-landscape = Paysage { $size }
modes-board-upright = Portrait { $size }
modes-board-shared = Commun { $size }
modes-board-medium = Moyen { $size }
modes-board-large = Grand { $size }
modes-board-wide = Large { $size }
modes-board-fit = Selon la fenêtre
modes-board-custom = Sur mesure
modes-food-count = Fruits à la fois
modes-foods =
    { $count ->
        [one] { $count } fruit
       *[other] { $count } fruits
    }
modes-twists = Variantes
modes-assist = { $twist } (aide)
modes-solo-only = En solo uniquement.
modes-replaces = Remplace { $twist } : un fruit en caisse ne peut ni servir de portail ni être enfermé dans un coffre.
modes-shuffle = Hasard
modes-medal-terms = Les médailles se gagnent en Snake de base, avec une seule variante ou en sprint simple, sur { $landscape } ou { $upright }, à partir de Rapide.
modes-play-for-medals = Régler ainsi
modes-advanced = Avancé
modes-classic = Classique
modes-none = Aucun
modes-strict-tail = Collision stricte
modes-strict-tail-note = Heurter la queue est fatal, même quand elle s’éloigne.
modes-custom-pace = Rythme perso
modes-custom-pace-note = Règle toi-même la vitesse et les niveaux.
modes-first-step = Pas initial (ms)
modes-drop-per-level = Baisse par niveau (ms)
modes-foods-per-level = Fruits par niveau
modes-top-level = Niveau max.
modes-pace =
    { $foods ->
        [one] { $start } ms, { $drop } de moins par tranche de { $foods } fruit, jusqu’au niveau { $top }
       *[other] { $start } ms, { $drop } de moins tous les { $foods } fruits, jusqu’au niveau { $top }
    }
modes-bad-number = Saisis un nombre entier entre { $least } et { $most }.
modes-seed = Graine { $seed }

twist-wrap = Sans bords
twist-wrap-note = Sors d’un côté, reviens de l’autre.
twist-maze = Dédale
twist-maze-note = Des murs se dressent sur le plateau.
twist-bricks = Briques
twist-bricks-note = Un fruit sur deux fait tomber une brique.
twist-portals = Por­tails
twist-portals-note = Les fruits vont par deux. Manges-en un, ressors par l’autre.
twist-bonus = Bonus
twist-bonus-note = Attrape l’étoile avant qu’elle s’éteigne.
twist-zen = Zen
twist-zen-note = Une aide : le serpent attend au lieu de se cogner.
twist-flip = Tête-bêche
twist-flip-note = À chaque bouchée, tête et queue s’inversent.
twist-lace = Arches
twist-lace-note = Passe sous les arches de ton corps pour le traverser.
twist-mice = Souris
twist-mice-note = Ton repas s’enfuit. Coince-le.
twist-lantern = Lan­terne
twist-lantern-note = Il fait noir. Mange pour y voir plus loin.
twist-keys = Clés
twist-keys-note = La clé d’abord : un coffre fermé est un obstacle.
twist-crates = Caisses
twist-crates-note = Pousse la caisse sur sa marque pour avoir le fruit.
twist-rot = Fos­siles
twist-rot-note = Un fruit qui attend trop se change en pierre.
twist-lasso = Lasso
twist-lasso-note = Encercle un fruit : il compte triple.
twist-drill = Fo­reuse
twist-drill-note = Foncer dans un mur le perce et coûte une foreuse. Cinq fruits en donnent une.
twist-bank = Butin
twist-bank-note = Les fruits ne comptent qu’au nid. Cinq d’un coup valent 15.

rule-relaxed = Le serpent attend au lieu de se cogner.
rule-numbers = Dans l’ordre
rule-numbers-note = Les fruits apparaissent un à un, dans l’ordre des numéros.
rule-whirls = Tour­billons
rule-whirls-note = Entre dans l’un, ressors par son jumeau.
rule-growth = Croissance
rule-growth-note = Le nombre sur la queue dit combien de pas elle reste en place.
rule-exit = Sortie
rule-exit-note = Elle s’ouvre quand tout est mangé.
rule-moving = Déplacement
rule-moving-note = Ne recule pas, ne traverse pas ton corps. Tu peux suivre la queue. Un fruit t’allonge d’une case.
rule-crates-note = Pousse une caisse sur sa marque pour avoir le fruit. Coincée, elle casse et réapparaît.

classic-arcade = Arcade
classic-arcade-note = Un grand terrain vert, à vitesse constante.
classic-ladder = Échelle
classic-ladder-note = Commence minuscule dans un coin et gravis dix niveaux.
classic-rush = Frénésie
classic-rush-note = Plus vite à chaque bouchée. Suivre la queue de trop près est fatal.
classic-plain = Épuré
classic-plain-note = Commence minuscule, à vitesse fixe. Suivre la queue de trop près est fatal.
classic-cube = Cube
classic-cube-note = Un serpent rapide, tout en cubes et en 3D.

sprint-title = Sprint
sprint-note = Contre la montre
sprint-with-goal = Sprint : { $goal }
sprint-first-to =
    { $foods ->
        [one] Mange { $foods } fruit
       *[other] Mange { $foods } fruits
    }
sprint-whole-board = Tout le plateau
sprint-ghost = Fantôme
sprint-ghost-note = Ta meilleure partie se rejoue à tes côtés.
sprint-done = Terminé !
sprint-splits = Temps de passage
sprint-seconds = { $seconds } s
sprint-was-paused = avec pause

skins-title = Skins
skins-note = Habille ton serpent et choisis sa nourriture.
skins-snake = Serpent
skins-food = Nourriture
skins-price-in-stars = { $stars } ★ en étoiles et médailles
skins-price-in-days = Jours de jeu : { $played } sur { $days }

skin-garden = Jardin
skin-ocean = Océan
skin-leopard = Léopard
skin-grape = Raisin
skin-candy = Bonbon
skin-coral = Corail
skin-night = Nuit
skin-gold = Or
skin-frost = Givre
skin-ember = Braise
skin-bee = Abeille
skin-rainbow = Arc-en-ciel
skin-cactus = Cactus
skin-aurora = Aurore
skin-dragon = Dragon

food-apple = Pomme
food-orange = Orange
food-grapes = Raisins
food-melon = Pastèque
food-banana = Banane
food-cherries = Cerises
food-strawberry = Fraise
food-dumpling = Ravioli
food-doughnut = Donut

records-none = Termine une partie et tes records s’afficheront ici.
records-stars = Étoiles
records-best-scores = Records par mode
records-sprint-times = Temps en sprint
records-recent-scores = Scores récents
records-earlier-month = Mois précédent
records-later-month = Mois suivant
records-date = Date

settings-language = Langue
settings-theme = Thème
settings-theme-of-classic = Le mode { $classic } a son propre style. Ton thème s’applique aux autres parties.
settings-volume = Volume
settings-smooth = Mouvement fluide
settings-smooth-note = Le serpent glisse de case en case.
settings-dash = Turbo
settings-dash-note = Maintiens la touche de ta direction pour accélérer.
settings-touch-pad = Croix à l’écran
settings-touch-pad-note = Des boutons pour diriger, en plus des gestes.
settings-steering = Commandes
settings-scan-pace = Durée de chaque choix
settings-seconds = { $seconds } s
settings-step-by-step = Pas à pas en Détente
settings-step-by-step-note = Le serpent n’avance que si tu joues.
settings-sound-guide = Guide sonore
settings-sound-guide-note = Une note situe le fruit : à gauche ou à droite, aiguë ou grave. Un tic-tac signale un obstacle.
settings-steering-keys = Touches de direction
settings-key-set = Groupe { $number }
settings-key-pairs = Joueurs 3 et 4
settings-key-pair = Paire { $number }
settings-rebind-note = Choisis une touche, puis appuie sur sa remplaçante. V change la vue et M coupe ou remet le son.
settings-press-a-key = Appuie sur la nouvelle touche, ou sur Échap pour garder l’ancienne.
settings-key-reserved = Cette touche sert déjà. Choisis-en une autre.
settings-reset-keys = Réinitialiser

theme-auto = Automatique
theme-light = Clair
theme-dark = Sombre
theme-contrast = Contraste élevé

steering-absolute = Quatre directions
steering-absolute-note = Dirige au clavier, en glissant le doigt ou en cliquant sur le plateau.
steering-relative = Gauche et droite
steering-relative-note = Tourne avec deux touches, les deux boutons de la souris, les moitiés de l’écran ou les boutons de tranche de la manette. Pour aller tout droit dans une énigme, utilise Haut, le bouton du milieu, le centre de l’écran ou A.
steering-switch = Un contacteur
steering-switch-note = Dans les énigmes et en Détente, les choix s’éclairent tour à tour. Valide avec Espace, Entrée, A, un clic ou en touchant l’écran.

data-title = Tes données
data-note = Tes records et tes réglages restent dans ce navigateur. Un fichier permet de les transférer et de les mettre à l’abri.
data-export = Exporter
data-import = Importer
data-no-file = Pas de fichier reçu ? Copie son texte
data-exported-text = Texte exporté
data-have-the-text = Tu as le texte, mais pas le fichier ?
data-import-text = Importer ce texte
data-imported = Import terminé. Nouvelles parties : { $runs }.
data-imported-sprints = Sprints : { $count }.
data-imported-stars = Étoiles : { $count }.
data-imported-drafts = Brouillons : { $count }.
data-imported-games = Parties en cours : { $count }.
data-imported-unreadable = Brouillons conservés, mais impossibles à ouvrir à cause d’une erreur dans leur texte : { $count }.
data-imported-settings = Les réglages importés ont remplacé les tiens.
data-not-imported = Rien n’a été importé : { $cause }.
data-file-too-large = le fichier dépasse la limite de 20 Mo
data-file-not-ours = ce fichier n’a pas été exporté par Snake
data-file-cut-short = le fichier est incomplet
data-file-damaged = une valeur du fichier manque ou n’est pas du bon type
data-file-broken-at = le fichier est endommagé à la ligne { $line }
data-file-encoding = le fichier n’est pas enregistré en UTF-8, et un caractère de la ligne { $line } est donc illisible
data-file-newer = le fichier vient d’une version plus récente du jeu
data-file-does-not-fit = le stockage de ce navigateur est bloqué, plein, ou contient les données d’une version plus récente

party-title = Mêlée
party-on-this-device = Sur cet appareil
party-note = Le dernier serpent en vie gagne la manche. Il faut trois manches pour gagner le match. Pour participer, appuie sur un bouton de manette ou choisis « Téléphone ». Sans classiques ni variantes solo.
party-seat = Place { $number }
party-player = Joueur { $number }
party-bot = Bot
party-bot-number = Bot { $number }
party-gamepad = Manette { $number }
party-phone = Téléphone { $number }
party-empty-seat = Libre
party-awaited-seat = En attente d’un téléphone ou d’une manette
party-keys-or-touch = { $keys }, tactile
party-not-ready = Remplis au moins deux places, chacune avec un appareil connecté ou un bot.
party-seat-not-ready = La place { $seat } attend { $who }.
party-any-device = un téléphone ou une manette
party-waiting-for = On attend { $names }
party-seat-bots = Faire jouer un bot
party-takes-round = { $name } gagne la manche
party-takes-match = { $name } remporte le match !
party-draw = Égalité
party-rounds-won = Manches gagnées : { $wins }
party-next-round = Continuer
party-rematch = Revanche

phones-connecting = Connexion…
phones-scan = Scanne avec un téléphone, ou ouvre le jeu dessus, choisis « Téléphone » et saisis le code.
phones-qr-code = QR code du lien de la manette
phones-address = Adresse
phones-none = Aucun téléphone connecté pour l’instant.
phones-away = hors ligne
phones-lock-room = Verrouiller le salon
phones-be-the-pad = Tu es sur le téléphone ?
phones-no-server = Les téléphones ne peuvent pas se connecter à ce site pour le moment. Tu peux quand même jouer à plusieurs sur cet appareil, au clavier ou à la manette.
phones-unreachable = Cette adresse est inaccessible depuis un téléphone.

host-question = C’est ton site ?
host-no-server-named = Les téléphones et les salons en ligne ont besoin d’un serveur. Ce site n’en indique aucun, et aucun ne répond à son adresse.
host-server-is-silent = Les téléphones et les salons en ligne ont besoin du serveur { $server }, qui ne répond pas à ce site.
host-name-a-server = Lance snake-server. Sur un hébergement statique, indique aussi son adresse dans index.html :
host-allow-this-site = Vérifie que le serveur tourne et qu’il autorise ce site :
host-run-in-checkout = Dans le dossier du jeu, lance :
host-restart-with = Pour ouvrir l’accès aux autres, arrête le serveur et lance « { $command } ».
host-open-by-network = Pour donner accès aux autres, ouvre le jeu avec l’adresse réseau de cet ordinateur.

gamepad-code = Code manette
gamepad-join = Rejoindre
gamepad-join-again = Se reconnecter
gamepad-code-length = Un code compte six caractères.
gamepad-code-character = Aucun code ne contient « { $typed } ». Il n’y a jamais de 0, O, 1, I ni L.
gamepad-steering = Tu es aux commandes
gamepad-start-resumes = En pause. « Jouer » pour reprendre.
gamepad-not-steering = Manette connectée, aucun serpent à diriger
gamepad-waiting-for-screen = En attente de l’écran…
gamepad-cut-off = Connexion perdue. Nouvelle tentative…
gamepad-stranded = Ce salon ne répond pas. Vérifie l’écran, ou saisis son nouveau code.
gamepad-you-won = Tu as gagné
gamepad-continue = Reprendre
gamepad-round-trip = { $ms } ms
gamepad-no-room = Aucun écran n’a ce code manette. Vérifie-le. Le code d’un salon en ligne se saisit dans « Amis ».
gamepad-room-locked = Le salon est verrouillé.
gamepad-room-full = Les quatre places sont prises.
gamepad-removed = Ce téléphone a été exclu du salon.
gamepad-replaced = Un autre onglet a pris le relais.
gamepad-room-idle = Le salon est resté inactif trop longtemps.
gamepad-server-busy = Le serveur est occupé. Nouvelle tentative…
gamepad-server-refused = Le serveur a refusé la connexion (code { $code }).

room-title = Salon
room-invite = Inviter des amis
room-invite-note = Envoie un lien, et chacun joue sur son écran.
room-have-a-code = On t’a donné un code ?
room-code = Code du salon
room-qr-code = QR code du lien du salon
room-only-here = Ce lien ne fonctionne que sur cet ordinateur.
room-skin = Skin
room-you = toi
room-host = hôte
room-watching = regarde
room-is-ready = prêt(e)
room-is-removed = exclu(e)
room-needs-two = Envoie le lien à un ami, ou ajoute un bot.
room-add-bot = Ajouter un bot
room-invite-one = Inviter
room-ready = Prêt(e)
room-leave = Quitter le salon
room-stand-in = Un bot dirige ton serpent tant que ce panneau est ouvert. Si tu pars, ta place est gardée une minute, et tu peux la retrouver depuis le menu.
room-joined = { $name } a rejoint le salon
room-left = { $name } a quitté le salon
room-was-removed = L’hôte a exclu { $name }
room-cut-off = { $name } a perdu la connexion
room-came-back = { $name } est de retour
room-match-note = Le dernier serpent en vie gagne la manche. Il faut trois manches pour gagner le match.
room-host-starts = On attend que l’hôte lance le match.
room-next-round-soon = La manche suivante va commencer.
room-to-lobby = Lobby
room-copy-replay = Copier le replay
room-host-is-away = L’hôte est hors ligne. Le salon attend son retour.
room-you-stand-in = L’hôte est hors ligne : tu peux lancer le prochain match.
room-was-reset = Le serveur n’a pas pu rétablir ce salon tel qu’il était. Voici un nouveau lobby, avec les mêmes règles.
room-ask-to-remove = Exclure { $name } du salon ?
room-removal-note = Cette personne ne pourra revenir qu’avec ton accord.
room-remove = Exclure
room-readmit = Réadmettre
room-readmit-named = Réadmettre { $name }
room-no-server = Ce site n’arrive pas à te connecter à tes amis pour le moment, mais il continue d’essayer. Tu peux quand même jouer à plusieurs sur cet appareil.
room-play-here = Jouer sur cet appareil
room-not-for-pads = Un code manette se saisit dans « Téléphone ».
room-no-room = Aucun salon n’a ce code. Vérifie-le, ou demande un nouveau lien. Si son hôte revient, tu entreras aussitôt.
room-you-were-removed = L’hôte t’a retiré l’accès au salon.
room-may-be-readmitted = Si on te le rend, tu entreras aussitôt.
room-crowded = Le salon est complet : quatre joueurs et seize spectateurs.
room-other-version = Le jeu a été mis à jour. Recharge la page pour entrer.
room-too-many-wrong-codes = Trop de codes de salon erronés ont été saisis depuis ton réseau. Cette page continue d’essayer : en général, tout rentre dans l’ordre en moins d’une minute.
room-too-many-rooms-here = Ton réseau a déjà ouvert le maximum de salons permis par ce serveur. Rejoins-en un, ou attends ici que l’un d’eux ferme.
room-server-full = Tous les salons de ce serveur sont occupés. Le tien ouvrira dès que l’un d’eux fermera.
room-too-many-connections = Trop de connexions à ce serveur, en tout ou depuis ton réseau. Nouvelle tentative…

notice-bad-parameter = Dans l’adresse, le paramètre { $name }={ $value } a été ignoré. Valeurs possibles : { $allowed }.
notice-conflict = Dans l’adresse, « { $ignored } » a été ignoré, car incompatible avec « { $because } ».
notice-not-used = La valeur « { $typed } » n’a pas été retenue. { $allowed }
notice-replay-damaged = Ce lien a été tronqué ou modifié. Demande qu’on te le renvoie.
notice-replay-newer = Ce replay vient d’une version plus récente du jeu.
notice-replay-lacks = Ce replay vient d’une version plus récente du jeu : il lui faut « { $name } ».
notice-replay-too-long = Ce replay est trop long. Limites : { 500000 } pas et { 1000000 } de caractères.
notice-link-board-size = Le plateau de ce lien est hors limites : chaque côté doit faire de 6 à 100 cases.
notice-link-too-many-things = Le défi de ce lien dépasse la limite de 200 éléments, sans compter les murs.
notice-link-run-too-long = La partie de ce lien dépasse la limite d’un défi, soit { 20000 } pas.
notice-day-to-come = La partie du { $date } n’est pas encore disponible. Chacune paraît à minuit UTC.
notice-no-daily-puzzles = Impossible de charger les énigmes du jour. Vérifie ta connexion et réessaie.
notice-friend-added = { $name } figure maintenant au classement du jour.
notice-table-full =
    { $friends ->
        [one] Le classement de ce jour est complet ({ $friends } ami) : cette partie n’est pas conservée. Tu peux quand même la jouer en duel.
       *[other] Le classement de ce jour est complet ({ $friends } amis) : cette partie n’est pas conservée. Tu peux quand même la jouer en duel.
    }
notice-table-closed =
    { $days ->
        [one] Les classements sont gardés { $days } jour : cette partie n’est pas conservée. Tu peux quand même la jouer en duel.
       *[other] Les classements sont gardés { $days } jours : cette partie n’est pas conservée. Tu peux quand même la jouer en duel.
    }
notice-replays-dropped = Le stockage est plein : des parties d’amis ou des replays ont été supprimés. Tes scores sont conservés.
notice-ended-elsewhere = Cette partie s’est terminée dans un autre onglet.
notice-data-at-risk = Ce navigateur risque d’effacer ta progression. Garde-la dans un fichier.
notice-cannot-save = Le stockage est bloqué ou plein : impossible de sauvegarder. Tu peux quand même jouer.
notice-unreadable = Certaines données enregistrées sont illisibles. Le jeu les a mises de côté dans une copie de secours.
notice-newer-data = Certaines données viennent d’une version plus récente. Le jeu n’y touche pas et ne peut donc pas les sauvegarder.
notice-gamepad-unplugged = Une manette a été débranchée : le jeu est en pause.
notice-phone-dropped = { $name } a perdu la connexion : le jeu est en pause.

map-challenges-note = Chaque défi réussi en débloque un autre.
map-puzzles-note = Le serpent n’avance que si tu joues. Chaque énigme résolue en débloque une autre.
map-locked = à débloquer
map-stars =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
map-unlocks-at =
    { $stars ->
        [one] Débloque « { $name } » avec { $stars } étoile
       *[other] Débloque « { $name } » avec { $stars } étoiles
    }
map-all-unlocked = Tout ce que les étoiles débloquent est à toi
map-make-your-own = À toi de créer
map-challenge-group-1 = Prairie
map-challenge-group-2 = Port
map-challenge-group-3 = Mine
map-challenge-group-4 = Château
map-challenge-group-5 = Cosmos
map-puzzle-group-1 = Le corps
map-puzzle-group-2 = Clés et numéros
map-puzzle-group-3 = Tour­billons
map-puzzle-group-4 = Caisses
map-puzzle-group-5 = Tête-bêche et foreuse

challenge-credited = { $title }, par { $author }
challenge-untitled = Sans titre
challenge-reach-score =
    { $points ->
        [one] Marque { $points } point
       *[other] Marque { $points } points
    }
challenge-eat-all = Mange tout
challenge-reach-exit = Atteins la sortie
challenge-carry-home =
    { $load ->
        [one] Rapporte { $load } fruit au nid
       *[other] Rapporte { $load } fruits au nid d’un coup
    }
challenge-complete = Défi réussi !
challenge-out-of-reach = L’objectif est désormais hors d’atteinte.
challenge-finished = Réussi
challenge-steps-and-target = { $steps } pas, cible : { $target }
challenge-golden-apple = Pomme d’or
challenge-no-golden-apple = Pas de pomme d’or
challenge-your-fewest = Ton record : { $steps } pas
challenge-show-me = Montre-moi
challenge-the-end = La boucle est bouclée
challenge-farewell = D’une première bouchée dans la prairie à un anneau parmi les étoiles : ton serpent a fait le grand tour.
challenge-no-stars-missing = Toutes les étoiles sont à toi.
challenge-stars-missing =
    { $stars ->
        [one] Il reste { $stars } étoile à décrocher.
       *[other] Il reste { $stars } étoiles à décrocher.
    }

puzzle-title = Énigme
puzzle-eat-then-exit = Mange tout, puis atteins la sortie
puzzle-ready-keys = Une touche, un pas. Retour arrière l’annule.
puzzle-ready-touch = Glisse, ou touche une case voisine de la tête.
puzzle-ready-mouse = Clique à côté de la tête pour faire un pas.
puzzle-ready-turn-keys = Gauche et Droite : tourner. Haut : tout droit.
puzzle-ready-turn-touch = Touche un côté pour tourner, le centre pour avancer.
puzzle-rules = Règles
puzzle-hint = Indice
puzzle-go-up = Va en haut.
puzzle-go-right = Va à droite.
puzzle-go-down = Va en bas.
puzzle-go-left = Va à gauche.
puzzle-undo-moves = Impossible de gagner d’ici. Annule { $moves } pas.
puzzle-stuck = Plus aucun pas possible.
puzzle-blocked-backwards = Le serpent ne peut pas reculer.
puzzle-blocked-by-edge = Le plateau s’arrête là.
puzzle-blocked-by-wall = Un mur barre le passage.
puzzle-blocked-by-box = Ce coffre est fermé. Va chercher sa clé.
puzzle-blocked-by-body = Ton corps barre le passage.
puzzle-blocked-by-tail = La queue reste là tant que le serpent grandit.
puzzle-too-many-moves = La limite est de { 20000 } pas.
puzzle-solved = Énigme résolue !
puzzle-star-solved = Résolue
puzzle-steps-and-fewest = { $steps } pas, min. : { $fewest }
puzzle-steps-and-unknown = { $steps } pas, minimum inconnu
puzzle-no-hint = Sans indice
puzzle-the-end = Le dernier nœud est défait
puzzle-farewell = C’était la quarantième. Dessine tes propres énigmes : l’éditeur saura les résoudre et les partager.
puzzle-solve = Résoudre

solver-searching = Recherche… { $percent } %
solver-solvable-in = Se résout en { $moves } pas
solver-no-solution = Aucune solution
solver-too-large = Trop complexe à résoudre
solver-cancelled = Recherche annulée
solver-too-many-positions = Pour trouver le minimum de pas, mets moins de fruits ou d’éléments, ou mure des cases vides. Pour partager l’énigme telle quelle, réussis-la dans « Tester ».
solver-too-much-work = Pour trouver le minimum de pas, raccourcis le serpent, mets moins d’éléments ou réduis le plateau. Pour partager l’énigme telle quelle, réussis-la dans « Tester ».
solver-too-many-moves = La solution la plus courte dépasse la limite de { 20000 } pas. Raccourcis le trajet.

editor-title = Éditeur
editor-board = Le plateau du défi. Flèches pour se déplacer, Espace pour dessiner, Maj et une flèche pour tracer une ligne, Suppr pour effacer.
editor-tools = Outils
editor-floor = Sol
editor-thing-at = { $name } en colonne { $column }, ligne { $row }
editor-test = Tester
editor-back = Éditeur
editor-board-title = Titre
editor-puzzle-note = Sans chrono : mange tout, puis atteins la sortie s’il y en a une.
editor-pace-and-twists = Vitesse, fruits aléatoires et variantes
editor-step-ms = Pas (ms)
editor-length = Longueur
editor-random-food = Fruits aléatoires
editor-no-random-food = Aucun
editor-foods = Fruits
editor-seed = Graine
editor-drafts = Brouillons
editor-new-draft = Nouveau brouillon
editor-remix = Remixer
editor-delete = Supprimer
editor-deleted = Brouillon « { $name } » supprimé. « Annuler » le restaure.
editor-not-saved = Non enregistré : le stockage est bloqué ou plein. Copie le brouillon en texte pour le garder.
editor-as-text = En texte
editor-show-mistake = Voir l’erreur
editor-win-to-share = Teste ton plateau et gagne une fois pour pouvoir le partager.
editor-open-link = Ouvrir le lien
editor-qr-code = QR code du lien du défi

tool-wall = Mur
tool-wall-note = Fais glisser pour tracer des murs.
tool-erase = Gomme
tool-erase-note = Fais glisser pour vider des cases.
tool-start = Départ
tool-start-note = Place la tête. Appuie de nouveau dessus pour la tourner.
tool-food = Fruit
tool-food-note = Un fruit présent dès le départ.
tool-ordered = Numéroté
tool-ordered-note = Des fruits qui apparaissent dans l’ordre. Appuie de nouveau sur un fruit pour augmenter son numéro.
tool-golden = Or
tool-golden-note = La pomme d’or donne la troisième étoile.
tool-exit = Sortie
tool-exit-note = Il faut l’atteindre pour gagner.
tool-portal = Tourbillon
tool-portal-note = Place l’un, puis son jumeau. Trois paires au maximum.
tool-key = Clé
tool-key-note = Une clé ouvre le coffre du même numéro.
tool-box = Coffre
tool-box-note = Un coffre contient un fruit et barre le passage tant qu’il est fermé.
tool-crate = Caisse
tool-crate-note = Une caisse contient un fruit et se pousse jusqu’à la marque du même numéro.
tool-mark = Marque
tool-mark-note = Là où doit aller la caisse de ce numéro.
tool-nest = Nid
tool-nest-note = Les fruits ne comptent qu’une fois rapportés ici.

draft-no-start = Il manque le départ. Place le serpent.
draft-no-food = Il n’y a aucun fruit. Places-en, ou active les fruits aléatoires.
draft-no-exit = L’objectif est la sortie, mais il n’y en a pas.
draft-goal-too-far = Il n’y a pas assez de fruits et de foreuses pour atteindre l’objectif.
draft-too-many-things = 200 éléments au maximum, sans compter les murs.
draft-extra = { $thing } : cet élément est en trop.
draft-unpaired = { $thing } : il manque l’autre moitié de la paire.
draft-sealed-off = { $thing } : cet élément est inaccessible.
draft-random-food-in-puzzle = Une énigme n’a pas de fruits aléatoires. Place-les toi-même.
draft-twist-in-puzzle = La variante { $twist } est impossible dans une énigme.
draft-mistake-at = Ligne { $line }, colonne { $column } : { $cause }.
draft-text-too-long = le texte dépasse la limite de { 100000 } octets
draft-bad-size = un plateau compte de 6 à 100 colonnes et lignes
draft-space-for-floor = une espace n’est pas une case. Le sol s’écrit « . »
draft-unknown-symbol = aucune case ne s’écrit « { $symbol } »
draft-unknown-field = aucun champ ne s’appelle « { $name } »
draft-repeated-field = ce champ figure déjà plus haut
draft-uneven-row =
    { $cells ->
        [one] cette ligne doit compter { $cells } case, comme les autres
       *[other] cette ligne doit compter { $cells } cases, comme les autres
    }
draft-bad-value = ce champ accepte { $allowed }, et non « { $found } »
draft-title-too-long = un titre compte 40 caractères au maximum
draft-run-too-long = une partie compte { 20000 } pas au maximum
draft-excluded-by = « { $found } » est incompatible avec « { $other } »
draft-no-line-ends = il manque les retours à la ligne, nécessaires après chaque champ et chaque ligne du plateau

narration-sentence = { $words }.
narration-remark = { $name }, { $remark }
narration-way-up = vers le haut
narration-way-right = vers la droite
narration-way-down = vers le bas
narration-way-left = vers la gauche
narration-head = Tête en { $cell }, tournée { $way }.
narration-moving = En route { $way }.
narration-refused = Impossible d’aller { $way }.
narration-distance = { $cells } { $way }
narration-board = { $cols } colonnes sur { $rows } lignes, de A1, en haut à gauche, à { $last }.
narration-relaxed-goal = Mange autant que tu peux
narration-length = Longueur { $length }, queue en { $tail }.
narration-growing = La queue reste en place pendant { $moves } pas.
narration-holds = { $place } : { $contents }.
narration-thing-at = { $thing } en { $cells }
narration-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
narration-new = Nouveau : { $sentence }.
narration-nearest = Objectif le plus proche : { $goal }.
narration-empty = Vide
narration-edge = Bord
narration-blocked = passage bloqué
narration-free = passage libre
narration-ate = Fruit mangé.
narration-food-left = Fruits restants : { $count }.
narration-took-key = Clé ramassée, son coffre est ouvert.
narration-crate-on-mark = La caisse est sur sa marque.
narration-crate-broke = La caisse s’est brisée.
narration-through-whirl = Tourbillon traversé.
narration-flipped = Tête et queue inversées.
narration-drilled = Mur percé.
narration-drills = Foreuses : { $count }.
narration-stuck = Plus d’issue. Annule ou recommence.
narration-undone = Annulé.
narration-nothing-to-undo = Rien à annuler.
narration-nothing-to-redo = Rien à rétablir.
narration-restarted = Retour au départ.
narration-waits = Le serpent attend après chaque pas. Appuie sur T pour le laisser filer.
narration-runs = Une fois lancé, le serpent ne s’arrête plus. Appuie sur T pour qu’il attende après chaque pas.
narration-keys-hint = Appuie sur K pour la liste des touches.
narration-move-keys = Flèches ou { $keys } : se déplacer.
narration-puzzle-keys = { $undo } ou Retour arrière : annuler. { $redo } : rétablir. { $hint } : indice. E : règles. R : rejouer.
narration-relaxed-keys = T : activer ou désactiver le pas à pas. P : pause, puis R pour rejouer.
narration-key-list = L : regarder autour de la tête. C : activer ou désactiver le curseur de lecture. B : tout le plateau. Échap : quitter. Si l’une de ces lettres te sert à diriger, ajoute Maj.
narration-cursor-on = Curseur de lecture activé. Flèches pour lire, C pour revenir au serpent.
narration-cursor-off = Curseur de lecture désactivé.
narration-thing-head = Tête
narration-thing-body = Corps
narration-thing-tail = Queue
narration-thing-wall = Mur
narration-thing-food = Fruit
narration-thing-numbered-food = Fruit { $number }
narration-thing-food-to-come = pas encore apparu
narration-thing-exit = Sortie
narration-thing-exit-open = ouverte
narration-thing-exit-closed = fermée, mais franchissable
narration-thing-whirl = Tourbillon
narration-thing-whirl-leads = mène en { $cell }
narration-thing-key = Clé
narration-thing-key-opens = ouvre le coffre en { $cell }
narration-thing-box = Coffre fermé
narration-thing-box-holds = contient un fruit
narration-thing-crate = Caisse
narration-thing-crate-belongs = à pousser en { $cell }
narration-thing-mark = Marque
narration-thing-golden-apple = Pomme d’or
narration-thing-nest = Nid

challenge-title-1 = Mise en bouche
challenge-title-2 = Trèfle porte-bonheur
challenge-title-3 = Danse des abeilles
challenge-title-4 = Colimaçon
challenge-title-5 = Souris des champs
challenge-title-6 = Papillon
challenge-title-7 = Levez l’ancre !
challenge-title-8 = Maelströms
challenge-title-9 = Sur les docks
challenge-title-10 = Coup de filet
challenge-title-11 = À la criée
challenge-title-12 = Courrier d’outre-mer
challenge-title-13 = Lampe de mineur
challenge-title-14 = La percée
challenge-title-15 = Jour de paie
challenge-title-16 = Gare de triage
challenge-title-17 = Éboulement
challenge-title-18 = Le bon filon
challenge-title-19 = Corps de garde
challenge-title-20 = Point de tapisserie
challenge-title-21 = Ronde à la cave
challenge-title-22 = Passages secrets
challenge-title-23 = Festin royal
challenge-title-24 = Vivres au donjon
challenge-title-25 = Pluie de météores
challenge-title-26 = Gémeaux
challenge-title-27 = Lunes de Saturne
challenge-title-28 = Ceinture d’astéroïdes
challenge-title-29 = Trou noir
challenge-title-30 = Ouroboros

puzzle-title-1 = Demi-tour
puzzle-title-2 = À la queue leu leu
puzzle-title-3 = Le dessert
puzzle-title-4 = Pas si vite
puzzle-title-5 = Je ne fais que passer
puzzle-title-6 = Chemin des écoliers
puzzle-title-7 = Ventre vide
puzzle-title-8 = Mouchoir de poche
puzzle-title-9 = Sous clé
puzzle-title-10 = Un, deux, trois
puzzle-title-11 = La clé attendra
puzzle-title-12 = La couvée
puzzle-title-13 = Une poire pour la soif
puzzle-title-14 = La clé du fond
puzzle-title-15 = Comptine
puzzle-title-16 = Dernier service
puzzle-title-17 = Raccourci
puzzle-title-18 = Aller-retour
puzzle-title-19 = Porte dérobée
puzzle-title-20 = Chaises musicales
puzzle-title-21 = Sans sauter
puzzle-title-22 = Le plus loin d’abord
puzzle-title-23 = Par effraction
puzzle-title-24 = Corres­pondance
puzzle-title-25 = Livraison
puzzle-title-26 = Au tournant
puzzle-title-27 = Un pas en arrière
puzzle-title-28 = À table d’abord
puzzle-title-29 = Fragile
puzzle-title-30 = Cédez le passage
puzzle-title-31 = Quai de chargement
puzzle-title-32 = Déména­gement
puzzle-title-33 = Tête-à-queue
puzzle-title-34 = Un seul trou
puzzle-title-35 = Cul-de-sac
puzzle-title-36 = Issue de secours
puzzle-title-37 = Pris au piège
puzzle-title-38 = Second souffle
puzzle-title-39 = Deux recoins
puzzle-title-40 = Le dernier nœud
