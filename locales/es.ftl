### Spanish. Model-made, and not checked by a native speaker.
###
### form of address: tú, in words that serve both Spain and Latin America
### Snake (the game): Snake
### snake: serpiente
### board: tablero
### cell: casilla
### step, move: paso
### run, game: partida
### round: ronda
### match: torneo
### food: comida (counted: bocado)
### goal: objetivo
### target (of steps): tope
### twist: variante
### ghost: fantasma
### replay: repetición
### race: carrera (verb: competir)
### challenge: reto
### puzzle: acertijo
### daily: Diario, partida diaria
### Relaxed: Relax
### sprint: sprint
### party: fiesta
### room: sala
### lobby: vestíbulo
### seat: puesto
### host: anfitrión
### bot: bot
### autopilot: piloto automático
### wall: muro
### whirl: remolino
### portal: portal
### box: cofre
### crate: caja
### mark: marca
### nest: nido
### drill: taladro
### skin: aspecto
### draft: borrador
### gamepad: mando
### phone: teléfono
### streak: racha
### switch: pulsador

page-title = Snake
page-gamepad-title = Mando de Snake

loading-progress = Cargando…
loading-failed = Snake no se pudo cargar o se detuvo. Recarga la página para volver a intentarlo.
loading-reload = Recargar
loading-no-server = Snake necesita un servidor web y no funciona desde un archivo. Sirve esta carpeta o ejecuta snake-server.
loading-old-browser = Este navegador es demasiado antiguo para Snake, que necesita Safari o iOS 16, Chrome 108, Firefox 121 o posteriores.
loading-no-wasm = Snake necesita WebAssembly, que está desactivado en este navegador, quizá por el modo de aislamiento (modo hermético).
loading-sandboxed = La página que contiene a Snake no deja que se cargue. Abre Snake en su propia pestaña.
loading-no-javascript = Snake necesita JavaScript.

button-start = Empezar
button-exit = Salir
button-play = Jugar
button-pause = Pausa
button-resume = Seguir
button-restart = Reiniciar
button-close = Cerrar
button-done = Listo
button-back = Volver al juego
button-cancel = Cancelar
button-undo = Deshacer
button-redo = Rehacer
button-next = Seguir
button-watch = Ver
button-race = Competir
button-dismiss = Cerrar
button-reload = Recargar
button-updating = Actualizando…
button-copy = Copiar
button-copy-link = Copiar enlace
button-copy-result = Copiar resultado
button-copied = Copiado
button-remove-player = Quitar a { $name }

direction-up = Arriba
direction-right = Derecha
direction-down = Abajo
direction-left = Izquierda

menu-difficulty = Dificultad
menu-custom-difficulty = A medida
menu-speed-rising = Velocidad { $first }, sube a { $last } al comer
menu-speed-steady = Velocidad fija: { $speed }
menu-keys-hint = Muévete con { $first } o { $second }. Pausa con Espacio.
menu-touch-hint = Desliza el dedo donde sea para moverte.
menu-turn-touch-hint = Toca la mitad izquierda o derecha de la pantalla para girar.
menu-gamepad-hint = Muévete con la cruceta o la palanca. Empieza con A.
menu-switch-hint = Pulsa Espacio o Enter, o toca, para elegir lo resaltado.
menu-for-screen-readers = Acertijos y Relax, más abajo, también están pensados para lectores de pantalla.
menu-loading-puzzle = Cargando el acertijo diario…
menu-continue-game = Seguir tu partida
menu-continue-match = Seguir tu torneo
menu-continue-other = Seguir con { $title }
menu-continue-puzzle = Seguir el acertijo { $title }
menu-continue-with-score = { $line } · puntos: { $score }
menu-dismiss-game = Descartar la partida sin terminar: { $title }
menu-back-to-room = Volver a tu sala
menu-standard-game = Volver al juego estándar
menu-goodbye = Gracias por jugar
menu-goodbye-note = Ya puedes cerrar esta pestaña.
menu-challenges = Retos
menu-challenges-note = 30 tableros
menu-puzzles = Acertijos
menu-puzzles-note = Sin reloj
menu-daily = Diario
menu-relaxed = Relax
menu-relaxed-note = Sin choques
menu-friends = Amigos
menu-friends-note = Aquí o en línea
menu-modes = Modos
menu-modes-note = Otras reglas
menu-streak = racha de { $days }
menu-records = Récords
menu-use-phone = Teléfono
menu-settings = Ajustes

difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-brisk = Rápido
difficulty-hard = Difícil
difficulty-expert = Experto
difficulty-hell = Infernal

panel-score = Puntos
panel-level = Nivel
panel-best = Récord
panel-time = Tiempo
panel-lead = Ventaja
panel-goal = Objetivo
panel-steps = Pasos
panel-steps-and-target = Pasos/tope
panel-steps-left = Pasos rest.
panel-drills = Taladros
panel-carried = Llevas
panel-level-progress = Progreso hacia el siguiente nivel
panel-level-number = Nivel { $level }
panel-score-number = Puntos: { $score }

play-board = Tablero de juego
play-board-description = Pulsa B para oír el tablero y K para oír las teclas.
play-ready-keys = Pulsa una dirección para empezar
play-ready-touch = Desliza para empezar
play-ready-mouse = Haz clic al lado o pulsa una dirección
play-ready-turn-keys = Gira a un lado para empezar
play-ready-turn-touch = Toca un lado para girar
play-paused = En pausa
play-view-3d = Vista 3D
play-sound = Sonido
play-fullscreen = Pantalla completa
play-axes = Arriba sube hacia la derecha; Derecha baja hacia la derecha
play-direction-pad = Cruceta
play-sets-no-record = Esta partida no cuenta para los récords.
play-fast-forward = Avance rápido: longitud { $length } de { $wanted }
play-switch-options = Opciones del pulsador
play-switch-menu = Menú

result-game-over = Fin de la partida
result-well-played = ¡Bien jugado!
result-you-win = ¡Ganaste!
result-autopilot-wins = Gana el piloto automático
result-bot-wins = Gana el bot
result-replay-over = Fin de la repetición
result-hit-wall = La serpiente chocó con un muro.
result-hit-box = La serpiente chocó con un cofre cerrado.
result-hit-itself = La serpiente chocó consigo misma.
result-trapped = La serpiente ya no tiene por dónde ir.
result-board-full = La serpiente llena todo el tablero.
result-finish-line = Llegaste a la meta.
result-new-best = ¡Nuevo récord!
result-beat-ghost = ¡Le ganaste al fantasma!
result-beat-bot = ¡Le ganaste al bot!
result-beat-friend = ¡Le ganaste a { $name }!
result-ghost = Fantasma
result-watch-replay = Ver repetición
result-race = Supéralo
result-try-it = Probar
result-watch-again = Ver de nuevo
result-unlocked = Novedad en Aspectos: { $name }

next-medal = { $game }: { $target }
next-plain-snake = Snake sin variantes
next-daily = Juega el Diario de hoy
next-daily-puzzle = Resuelve el acertijo de hoy
next-puzzle = Prueba el acertijo { $name }
next-challenge = Prueba el reto { $name }
next-twist = Prueba una variante: { $twist }

medal-none = Sin medalla
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
medal-earned-bronze = ¡Te llevas el bronce!
medal-earned-silver = ¡Te llevas la plata!
medal-earned-gold = ¡Te llevas el oro!
medal-short-of-bronze = { $points } más para el bronce
medal-short-of-silver = { $points } más para la plata
medal-short-of-gold = { $points } más para el oro
medal-at = { $medal } con { $score }
medal-within = { $medal } en { $time } o menos
medal-gold-is-yours = ¡El oro es tuyo!

replay-title = Repetición
replay-by = Repetición de { $name }
replay-autopilot-plays = Juega el piloto automático. Muévete para tomar el control.
replay-bot-plays = Juega el bot, y puede perder. Muévete para tomar el control.
replay-autopilot = piloto automático
replay-speed = Velocidad
replay-show-path = Ver ruta
replay-position = Posición
replay-step-back = Un paso atrás
replay-step-forward = Un paso adelante
replay-race-title = Carrera

share-button = Compartir
share-now = Compartir ya
share-text = Texto para compartir
share-your-name = Tu nombre
share-beat = A superar: { $figure }
share-beat-somebody = Supera a { $name }: { $figure }
share-beat-bot = Supera al bot: { $figure }
share-beat-autopilot = Supera al piloto automático: { $figure }
share-points = { $points }
share-steps =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
share-finish-this = Esta partida se quedó en { $score }. ¿Llegarás al final?
share-watch-this = Mira esta ronda
share-to-menu = Ir al menú
share-puzzle =
    { $steps ->
        [one] Acertijo de Snake { $title }: ¿lo resuelves en { $steps } paso?
       *[other] Acertijo de Snake { $title }: ¿lo resuelves en { $steps } pasos?
    }
share-daily-puzzle = Acertijo de Snake #{ $number }
share-try = intento { $number }

daily-standing = Récord de hoy: { $best } · racha: { $streak }
daily-next = Próximo Diario en { $hours } h { $minutes } min
daily-this-try = Este intento
daily-days-best = Récord del día
daily-not-played = Aún sin jugar
daily-late = con retraso
daily-table = Clasificación del día
daily-you = Tú
daily-a-friend = Alguien
daily-puzzle = Acertijo diario #{ $number }
daily-puzzle-note = Sin reloj. El del lunes es fácil; el del domingo, el más difícil.
daily-not-solved = Aún sin resolver
daily-another-puzzle = Otro acertijo
daily-loading = Cargando…

modes-board = Tablero
modes-board-size = Columnas × filas
modes-bad-board = Escribe dos números del 6 al 100, como 24x16.
modes-board-small = Pequeño { $size }
modes-board-landscape = Horizontal { $size }
modes-board-upright = Vertical { $size }
modes-board-shared = Compartido { $size }
modes-board-medium = Mediano { $size }
modes-board-large = Grande { $size }
modes-board-wide = Ancho { $size }
modes-board-fit = Según la ventana
modes-board-custom = A medida
modes-food-count = Comida a la vez
modes-foods =
    { $count ->
        [one] { $count } bocado
       *[other] { $count } bocados
    }
modes-twists = Variantes
modes-assist = Ayuda { $twist }
modes-solo-only = Solo para un jugador.
modes-replaces = Sustituye a { $twist }: la comida de una caja no puede ser un portal ni estar en un cofre.
modes-shuffle = Al azar
modes-medal-terms = Hay medallas en Snake sin variantes, con una sola variante o en un sprint sin variantes, en { $landscape } o { $upright } y de Rápido en adelante.
modes-play-for-medals = Ajustarlo así
modes-advanced = Avanzado
modes-classic = Clásico
modes-none = Ninguno
modes-strict-tail = Cola mortal
modes-strict-tail-note = Chocar con la cola mata, aunque ya se esté apartando.
modes-custom-pace = Ritmo a medida
modes-custom-pace-note = Elige tú la velocidad y los niveles.
modes-first-step = Paso inicial (ms)
modes-drop-per-level = Baja por nivel (ms)
modes-foods-per-level = Bocados por nivel
modes-top-level = Nivel máximo
modes-pace =
    { $foods ->
        [one] { $start } ms, { $drop } menos con cada bocado, hasta el nivel { $top }
       *[other] { $start } ms, { $drop } menos cada { $foods } bocados, hasta el nivel { $top }
    }
modes-bad-number = Escribe un número entero entre { $least } y { $most }.
modes-seed = Semilla { $seed }

twist-wrap = Sin bordes
twist-wrap-note = Sal por un lado y entra por el otro.
twist-maze = Labe­rinto
twist-maze-note = Hay muros en el tablero.
twist-bricks = Ladri­llos
twist-bricks-note = Cada dos bocados cae un ladrillo.
twist-portals = Porta­les
twist-portals-note = La comida va en pares. Come una y aparece donde está la otra.
twist-bonus = Bonus
twist-bonus-note = Atrapa la estrella antes de que se apague.
twist-zen = Zen
twist-zen-note = Una ayuda: la serpiente espera en vez de chocar.
twist-flip = Al revés
twist-flip-note = Cada bocado intercambia la cabeza y la cola.
twist-lace = Arcos
twist-lace-note = Tu cuerpo forma arcos. Pasa por debajo para cruzarlo.
twist-mice = Rato­nes
twist-mice-note = La comida huye. Acorrálala.
twist-lantern = Lin­terna
twist-lantern-note = Está oscuro. Al comer, alumbras más lejos.
twist-keys = Llaves
twist-keys-note = Primero, la llave: un cofre cerrado es como un muro.
twist-crates = Cajas
twist-crates-note = Empuja la caja hasta su marca para sacar la comida.
twist-rot = Fósiles
twist-rot-note = La comida que espera demasiado se vuelve piedra.
twist-lasso = Lazo
twist-lasso-note = Encierra la comida con tu cuerpo y valdrá el triple.
twist-drill = Taladro
twist-drill-note = Embestir un muro lo rompe y gasta un taladro. Ganas uno cada cinco bocados.
twist-bank = Ahorro
twist-bank-note = Lleva comida al nido para puntuar. Cinco de una vez valen 15.

rule-relaxed = La serpiente espera en vez de chocar.
rule-numbers = En orden
rule-numbers-note = Los bocados aparecen uno a uno, en el orden de sus números.
rule-whirls = Remolinos
rule-whirls-note = Entra en uno y sal por su gemelo.
rule-growth = Crecer
rule-growth-note = La cola se queda quieta tantos pasos como el número que lleva.
rule-exit = Salida
rule-exit-note = Se abre cuando te lo comes todo.
rule-moving = Moverse
rule-moving-note = No retrocedas ni cruces tu cuerpo. Puedes seguir la cola. Cada bocado te alarga una casilla.
rule-crates-note = Empuja una caja a su marca para sacar la comida. Si se atasca, se rompe y reaparece.

classic-arcade = Arcade
classic-arcade-note = Un gran campo verde a velocidad fija.
classic-ladder = Escalera
classic-ladder-note = Empieza en miniatura en la esquina y sube diez niveles.
classic-rush = Frenesí
classic-rush-note = Más rápido con cada bocado. Seguir la cola muy de cerca mata.
classic-plain = Básico
classic-plain-note = Empieza en miniatura, a velocidad fija. Seguir la cola muy de cerca mata.
classic-cube = Cubo
classic-cube-note = Una serpiente veloz hecha de cubos, en 3D.

sprint-title = Sprint
sprint-note = Contra el reloj
sprint-with-goal = Sprint: { $goal }
sprint-first-to =
    { $foods ->
        [one] Come { $foods } bocado
       *[other] Come { $foods } bocados
    }
sprint-whole-board = Todo el tablero
sprint-ghost = Fantasma
sprint-ghost-note = Tu mejor partida corre a tu lado.
sprint-done = ¡Completado!
sprint-splits = Tiempos parciales
sprint-seconds = { $seconds } s
sprint-was-paused = con pausa

skins-title = Aspectos
skins-note = Viste a tu serpiente y elige su comida.
skins-snake = Serpiente
skins-food = Comida
skins-price-in-stars = { $stars } ★ entre estrellas y medallas
skins-price-in-days = { $played } de { $days } días jugados

skin-garden = Jardín
skin-ocean = Océano
skin-leopard = Leopardo
skin-grape = Uva
skin-candy = Caramelo
skin-coral = Coral
skin-night = Noche
skin-gold = Oro
skin-frost = Escarcha
skin-ember = Brasa
skin-bee = Abeja
skin-rainbow = Arcoíris
skin-cactus = Cactus
skin-aurora = Aurora
skin-dragon = Dragón

food-apple = Manzana
food-orange = Naranja
food-grapes = Uvas
food-melon = Sandía
food-banana = Plátano
food-cherries = Cerezas
food-strawberry = Fresa
food-dumpling = Gyoza
food-doughnut = Rosquilla

records-none = Termina una partida y aquí verás tus mejores resultados.
records-stars = Estrellas
records-best-scores = Récord de cada modo
records-sprint-times = Tiempos de sprint
records-recent-scores = Últimos resultados
records-earlier-month = Mes anterior
records-later-month = Mes siguiente
records-date = Fecha

settings-language = Idioma
settings-theme = Tema
settings-theme-of-classic = { $classic } tiene su propio estilo. Tu tema se verá en las demás partidas.
settings-volume = Volumen
settings-smooth = Movimiento suave
settings-smooth-note = La serpiente se desliza entre casillas.
settings-dash = Turbo
settings-dash-note = Mantén pulsada la dirección en la que vas para acelerar.
settings-touch-pad = Cruceta en pantalla
settings-touch-pad-note = Botones para moverte, además de deslizar el dedo.
settings-steering = Controles
settings-scan-pace = Tiempo por opción
settings-seconds = { $seconds } s
settings-step-by-step = Paso a paso en Relax
settings-step-by-step-note = La serpiente solo avanza cuando tú la mueves.
settings-sound-guide = Guía sonora
settings-sound-guide-note = Un tono sitúa la comida: izquierda o derecha, arriba o abajo. Un tictac avisa antes de un choque.
settings-steering-keys = Teclas de movimiento
settings-key-set = Grupo { $number }
settings-key-pairs = Tercer y cuarto jugador
settings-key-pair = Par { $number }
settings-rebind-note = Elige una tecla y pulsa la nueva. V cambia la vista y M, el sonido.
settings-press-a-key = Pulsa la tecla nueva, o Esc para dejar la anterior.
settings-key-reserved = Esa tecla ya tiene otra función. Pulsa una distinta.
settings-reset-keys = Restablecer teclas

theme-auto = Automático
theme-light = Claro
theme-dark = Oscuro
theme-contrast = Alto contraste

steering-absolute = Cuatro direcciones
steering-absolute-note = Muévete con las teclas, deslizando el dedo o con clics en el tablero.
steering-relative = Girar a los lados
steering-relative-note = Gira con dos teclas, los dos botones del ratón, las mitades de la pantalla o los botones superiores del mando. Para seguir recto en un acertijo, usa Arriba, el botón central, el centro de la pantalla o A.
steering-switch = Un pulsador
steering-switch-note = En los acertijos y en Relax, las opciones se resaltan una a una. Elige con Espacio, Enter, un clic, un toque o A.

data-title = Tus datos
data-note = Los récords y los ajustes se quedan en este navegador. Con un archivo puedes llevarlos a otro y tenerlos a salvo.
data-export = Exportar
data-import = Importar
data-no-file = ¿No llegó el archivo? Copia su texto
data-exported-text = Texto exportado
data-have-the-text = ¿Tienes el texto, pero no el archivo?
data-import-text = Importar este texto
data-imported = Datos importados. Partidas nuevas: { $runs }.
data-imported-sprints = Sprints: { $count }.
data-imported-stars = Estrellas: { $count }.
data-imported-drafts = Borradores: { $count }.
data-imported-games = Partidas sin terminar: { $count }.
data-imported-unreadable = Borradores que se conservan, pero no se abren por un error en su texto: { $count }.
data-imported-settings = Los ajustes del archivo sustituyen a los tuyos.
data-not-imported = No se importó nada: { $cause }.
data-file-too-large = el archivo supera el límite de 20 MB
data-file-not-ours = no es un archivo exportado por Snake
data-file-cut-short = el archivo está incompleto
data-file-damaged = en el archivo falta un valor o hay uno de tipo incorrecto
data-file-broken-at = el archivo está dañado en la línea { $line }
data-file-encoding = el archivo no está guardado en UTF-8, así que no se puede leer una letra de la línea { $line }
data-file-newer = el archivo es de una versión más reciente del juego
data-file-does-not-fit = el almacenamiento de este navegador está bloqueado, está lleno o tiene datos de una versión más reciente

party-title = Fiesta
party-on-this-device = En este dispositivo
party-note = La última serpiente viva gana la ronda; con tres rondas se gana el torneo. Para unirte, pulsa un botón del mando o elige «Teléfono». No hay clásicos ni variantes para un solo jugador.
party-seat = Puesto { $number }
party-player = Jugador { $number }
party-bot = Bot
party-bot-number = Bot { $number }
party-gamepad = Mando { $number }
party-phone = Teléfono { $number }
party-empty-seat = Libre
party-awaited-seat = Esperando un teléfono o un mando
party-keys-or-touch = { $keys }, táctil
party-not-ready = Ocupa al menos dos puestos, cada uno con un dispositivo conectado o un bot.
party-seat-not-ready = El puesto { $seat } sigue a la espera: { $who }.
party-any-device = un teléfono o un mando
party-waiting-for = Esperando a { $names }
party-seat-bots = Que juegue un bot
party-takes-round = { $name } gana la ronda
party-takes-match = ¡{ $name } gana el torneo!
party-draw = Empate
party-rounds-won = Rondas ganadas: { $wins }
party-next-round = Otra ronda
party-rematch = Revancha

phones-connecting = Conectando…
phones-scan = Escanea con un teléfono, o abre el juego en él, elige «Teléfono» y escribe el código.
phones-qr-code = Código QR del enlace del mando
phones-address = Dirección
phones-none = Aún no hay ningún teléfono conectado.
phones-away = ausente
phones-lock-room = Bloquear la sala
phones-be-the-pad = ¿Este es el teléfono?
phones-no-server = Ahora mismo no se pueden conectar teléfonos en este sitio. Aún puedes jugar en grupo en este dispositivo, con teclado o mandos.
phones-unreachable = Un teléfono no puede acceder a esta dirección.

host-question = ¿Este sitio es tuyo?
host-no-server-named = Los teléfonos y las salas en línea necesitan un servidor. Este sitio no indica ninguno y tampoco responde uno en su propia dirección.
host-server-is-silent = Los teléfonos y las salas en línea necesitan { $server }, que no responde a este sitio.
host-name-a-server = Inicia snake-server. En un alojamiento estático, indica además su dirección en index.html:
host-allow-this-site = Comprueba que el servidor está en marcha y admite este sitio:
host-run-in-checkout = En la carpeta del juego, ejecuta:
host-restart-with = Para que otros puedan entrar, detén el servidor y ejecuta «{ $command }».
host-open-by-network = Para que otros puedan entrar, abre el juego con la dirección de red de este equipo.

gamepad-code = Código de mando
gamepad-join = Unirse
gamepad-join-again = Volver a unirse
gamepad-code-length = Un código tiene seis caracteres.
gamepad-code-character = Ningún código lleva «{ $typed }». Nunca se usan 0, O, 1, I ni L.
gamepad-steering = Tienes el control
gamepad-start-resumes = En pausa. Pulsa Empezar para seguir.
gamepad-not-steering = Hay conexión, pero no tienes serpiente
gamepad-waiting-for-screen = Esperando a la pantalla…
gamepad-cut-off = Se perdió la conexión. Reintentando…
gamepad-stranded = Esta sala no responde. Revisa la pantalla o escribe su nuevo código.
gamepad-you-won = Ganaste
gamepad-continue = Continuar
gamepad-round-trip = { $ms } ms
gamepad-no-room = Ninguna pantalla tiene este código de mando. Revísalo. Los códigos de salas en línea van en «Amigos».
gamepad-room-locked = La sala está bloqueada.
gamepad-room-full = Los cuatro puestos están ocupados.
gamepad-removed = Quitaron este teléfono de la sala.
gamepad-replaced = Otra pestaña tomó el control.
gamepad-room-idle = La sala estuvo inactiva demasiado tiempo.
gamepad-server-busy = El servidor está ocupado. Reintentando…
gamepad-server-refused = El servidor rechazó la conexión (código { $code }).

room-title = Sala
room-invite = Invitar a amigos
room-invite-note = Envía un enlace y cada cual juega en su pantalla.
room-have-a-code = ¿Te pasaron un código?
room-code = Código de sala
room-qr-code = Código QR del enlace de la sala
room-only-here = Este enlace solo funciona en este equipo.
room-skin = Aspecto
room-you = tú
room-host = anfitrión
room-watching = mirando
room-is-ready = todo listo
room-is-removed = fuera
room-needs-two = Envía el enlace a alguien o añade un bot.
room-add-bot = Añadir bot
room-invite-one = Invitar
room-ready = Todo listo
room-leave = Salir de la sala
room-stand-in = Un bot controla tu serpiente mientras esto esté abierto. Si sales, tu puesto se guarda un minuto y puedes volver desde el menú.
room-joined = { $name } se unió
room-left = { $name } se fue
room-was-removed = Quitaron a { $name }
room-cut-off = { $name } perdió la conexión
room-came-back = { $name } está de vuelta
room-match-note = La última serpiente viva gana la ronda; con tres rondas se gana el torneo.
room-host-starts = Esperando a que el anfitrión empiece.
room-next-round-soon = La siguiente ronda empieza enseguida.
room-to-lobby = Vestíbulo
room-copy-replay = Copiar repetición
room-host-is-away = El anfitrión está ausente y la sala lo espera.
room-you-stand-in = El anfitrión está ausente, así que puedes empezar tú el siguiente torneo.
room-was-reset = El servidor no pudo recuperar la sala tal como estaba, así que este es un vestíbulo nuevo con las mismas reglas.
room-ask-to-remove = ¿Quitar a { $name } de la sala?
room-removal-note = No podrá volver hasta que se lo permitas.
room-remove = Quitar
room-readmit = Readmitir
room-readmit-named = Readmitir a { $name }
room-no-server = Ahora mismo este sitio no puede conectarte con amigos a distancia, pero sigue intentándolo. Aún puedes jugar en grupo en este dispositivo.
room-play-here = Jugar en este dispositivo
room-not-for-pads = Los códigos de mando van en «Teléfono».
room-no-room = Ninguna sala tiene este código. Revísalo o pide un enlace nuevo. Si vuelve su anfitrión, entrarás al instante.
room-you-were-removed = El anfitrión te quitó de la sala.
room-may-be-readmitted = Si te readmite, entrarás al instante.
room-crowded = La sala está llena: cuatro juegan y dieciséis miran.
room-other-version = El juego se actualizó. Recarga la página para unirte.
room-too-many-wrong-codes = Se probaron demasiados códigos de sala incorrectos desde tu red. La página sigue intentándolo; suele arreglarse en menos de un minuto.
room-too-many-rooms-here = Tu red ya tiene abiertas todas las salas que permite este servidor. Únete a una o espera aquí a que se cierre alguna.
room-server-full = Todas las salas de este servidor están en uso. La tuya se abrirá en cuanto se cierre alguna.
room-too-many-connections = Hay demasiadas personas conectadas a este servidor, en total o desde tu red. Reintentando…

notice-bad-parameter = Se ignoró { $name }={ $value } en la dirección. Se admite: { $allowed }.
notice-conflict = Se ignoró «{ $ignored }» en la dirección porque no es compatible con «{ $because }».
notice-not-used = No se usó «{ $typed }». { $allowed }
notice-replay-damaged = Este enlace está incompleto o alterado. Pídelo de nuevo.
notice-replay-newer = Esta repetición es de una versión más reciente del juego.
notice-replay-lacks = Esta repetición es de una versión más reciente del juego: necesita «{ $name }».
notice-replay-too-long = Esta repetición es demasiado larga: el límite es de { 500000 } pasos y { 1000000 } de caracteres.
notice-link-board-size = El tablero de este enlace se sale del límite: cada lado debe tener de 6 a 100 casillas.
notice-link-too-many-things = El reto de este enlace supera el límite de 200 objetos, sin contar los muros.
notice-link-run-too-long = La partida de este enlace supera el límite de { 20000 } pasos por reto.
notice-day-to-come = El Diario del { $date } aún no está disponible. Sale uno cada medianoche UTC.
notice-no-daily-puzzles = No se pudieron cargar los acertijos diarios. Revisa tu conexión y vuelve a intentarlo.
notice-friend-added = { $name } ya está en la clasificación del día.
notice-table-full = La clasificación de este día ya tiene el máximo de { $friends } amigos, así que esta partida no se guarda. Aún puedes competir contra ella.
notice-table-closed = Las clasificaciones duran { $days } días, así que esta partida no se guarda. Aún puedes competir contra ella.
notice-replays-dropped = El almacenamiento está lleno, así que se borraron algunas partidas de amigos o repeticiones. Tus puntuaciones se conservan.
notice-ended-elsewhere = Esa partida terminó en otra pestaña.
notice-data-at-risk = Este navegador podría borrar tu progreso. Guárdalo en un archivo.
notice-cannot-save = El almacenamiento está bloqueado o lleno, así que no se puede guardar. Aún puedes jugar.
notice-unreadable = El juego no puede leer algunos datos guardados y los pasó a una copia de seguridad.
notice-newer-data = Algunos datos son de una versión más reciente. Se dejan intactos, así que el juego no puede guardar cambios en ellos.
notice-gamepad-unplugged = Se desconectó un mando, así que la partida está en pausa.
notice-phone-dropped = { $name } perdió la conexión, así que la partida está en pausa.

map-challenges-note = Completa cualquier reto para abrir uno más.
map-puzzles-note = La serpiente solo avanza cuando tú la mueves. Resuelve cualquier acertijo para abrir uno más.
map-locked = sin desbloquear
map-stars = { $stars } de 3 estrellas
map-unlocks-at = Con { $stars } estrellas desbloqueas «{ $name }»
map-all-unlocked = Ya tienes todo lo que se desbloquea con estrellas
map-make-your-own = Crea el tuyo
map-challenge-group-1 = Pradera
map-challenge-group-2 = Puerto
map-challenge-group-3 = Mina
map-challenge-group-4 = Castillo
map-challenge-group-5 = Cosmos
map-puzzle-group-1 = El cuerpo
map-puzzle-group-2 = Llaves y números
map-puzzle-group-3 = Remolinos
map-puzzle-group-4 = Cajas
map-puzzle-group-5 = Al revés y con taladro

challenge-credited = { $title }, de { $author }
challenge-untitled = Sin título
challenge-reach-score =
    { $points ->
        [one] Consigue { $points } punto
       *[other] Consigue { $points } puntos
    }
challenge-eat-all = Cómetelo todo
challenge-reach-exit = Llega a la salida
challenge-carry-home = Lleva { $load } al nido de una vez
challenge-complete = ¡Reto superado!
challenge-out-of-reach = Ya no se puede alcanzar el objetivo.
challenge-finished = Completado
challenge-steps-and-target =
    { $steps ->
        [one] { $steps } paso, tope: { $target }
       *[other] { $steps } pasos, tope: { $target }
    }
challenge-golden-apple = Manzana dorada
challenge-no-golden-apple = No hay manzana dorada
challenge-your-fewest =
    { $steps ->
        [one] Tu récord: { $steps } paso
       *[other] Tu récord: { $steps } pasos
    }
challenge-show-me = Ver solución
challenge-the-end = Se cierra el círculo
challenge-farewell = Del primer bocado en la pradera a un anillo entre las estrellas: tu serpiente ha dado la vuelta completa.
challenge-no-stars-missing = Todas las estrellas son tuyas.
challenge-stars-missing =
    { $stars ->
        [one] Aún te espera una estrella.
       *[other] Aún te esperan { $stars } estrellas.
    }

puzzle-title = Acertijo
puzzle-eat-then-exit = Cómetelo todo y llega a la salida
puzzle-ready-keys = Una tecla, un paso. Deshazlo con Retroceso.
puzzle-ready-touch = Desliza o toca una casilla junto a la cabeza.
puzzle-ready-mouse = Haz clic junto a la cabeza para dar un paso.
puzzle-ready-turn-keys = Gira con Izquierda y Derecha. Sigue recto con Arriba.
puzzle-ready-turn-touch = Toca un lado para girar y el centro para avanzar.
puzzle-rules = Reglas
puzzle-hint = Pista
puzzle-go-up = Ve hacia arriba.
puzzle-go-right = Ve a la derecha.
puzzle-go-down = Ve hacia abajo.
puzzle-go-left = Ve a la izquierda.
puzzle-undo-moves =
    { $moves ->
        [one] Así no hay solución. Deshaz { $moves } paso.
       *[other] Así no hay solución. Deshaz { $moves } pasos.
    }
puzzle-stuck = No hay por dónde seguir.
puzzle-blocked-backwards = La serpiente no puede retroceder.
puzzle-blocked-by-edge = Ahí se acaba el tablero.
puzzle-blocked-by-wall = Hay un muro en el camino.
puzzle-blocked-by-box = Ese cofre está cerrado. Busca su llave.
puzzle-blocked-by-body = Tu cuerpo está en el camino.
puzzle-blocked-by-tail = La cola no se mueve mientras creces.
puzzle-too-many-moves = El límite es de { 20000 } pasos.
puzzle-solved = ¡Resuelto!
puzzle-star-solved = Resuelto
puzzle-steps-and-fewest =
    { $steps ->
        [one] { $steps } paso, mínimo: { $fewest }
       *[other] { $steps } pasos, mínimo: { $fewest }
    }
puzzle-steps-and-unknown =
    { $steps ->
        [one] { $steps } paso, mínimo desconocido
       *[other] { $steps } pasos, mínimo desconocido
    }
puzzle-no-hint = Sin pistas
puzzle-the-end = El último nudo está deshecho
puzzle-farewell = Y con este van cuarenta. El editor puede resolver y compartir cualquier acertijo que dibujes.
puzzle-solve = Resolver

solver-searching = Buscando… { $percent } %
solver-solvable-in =
    { $moves ->
        [one] Se resuelve en { $moves } paso
       *[other] Se resuelve en { $moves } pasos
    }
solver-no-solution = Sin solución
solver-too-large = Demasiado grande para resolverlo
solver-cancelled = Búsqueda cancelada
solver-too-many-positions = Para hallar el mínimo de pasos, usa menos comida o menos piezas, o cierra con muros parte del suelo libre. Para compartirlo tal cual, gánalo en «Probar».
solver-too-much-work = Para hallar el mínimo de pasos, usa una serpiente más corta, menos piezas o un tablero más pequeño. Para compartirlo tal cual, gánalo en «Probar».
solver-too-many-moves = La solución más corta supera los { 20000 } pasos, el límite de una partida. Acorta el camino.

editor-title = Editor
editor-board = Tablero del reto. Las flechas mueven, Espacio pinta, Mayús con una flecha traza una línea y Supr borra.
editor-tools = Herramientas
editor-floor = Suelo
editor-thing-at = { $name } en la columna { $column }, fila { $row }
editor-test = Probar
editor-back = Volver al editor
editor-board-title = Título
editor-puzzle-note = Sin reloj: cómetelo todo y llega a la salida, si la hay.
editor-pace-and-twists = Velocidad, comida al azar y variantes
editor-step-ms = Paso (ms)
editor-length = Longitud
editor-random-food = Comida al azar
editor-no-random-food = Ninguna
editor-foods = Bocados
editor-seed = Semilla
editor-drafts = Borradores
editor-new-draft = Nuevo borrador
editor-remix = Adaptar
editor-delete = Eliminar
editor-deleted = Se eliminó «{ $name }». Recupéralo con Deshacer.
editor-not-saved = Sin guardar: el almacenamiento está bloqueado o lleno. Copia el borrador como texto para conservarlo.
editor-as-text = Como texto
editor-show-mistake = Ver dónde
editor-win-to-share = Pruébalo y gana una vez para poder compartirlo.
editor-open-link = Abrir su enlace
editor-qr-code = Código QR del enlace del reto

tool-wall = Muro
tool-wall-note = Arrastra para dibujar muros.
tool-erase = Borrar
tool-erase-note = Arrastra para vaciar casillas.
tool-start = Inicio
tool-start-note = Coloca la cabeza. Púlsala otra vez para girarla.
tool-food = Comida
tool-food-note = Comida que está desde el principio.
tool-ordered = En orden
tool-ordered-note = Comida que aparece según su número. Púlsala otra vez para aumentarlo.
tool-golden = Oro
tool-golden-note = La manzana dorada da la tercera estrella.
tool-exit = Salida
tool-exit-note = Quien llega a ella, gana.
tool-portal = Remolino
tool-portal-note = Coloca los dos extremos. Puede haber tres parejas.
tool-key = Llave
tool-key-note = Una llave abre el cofre con su número.
tool-box = Cofre
tool-box-note = Un cofre guarda un bocado y corta el paso hasta que se abre.
tool-crate = Caja
tool-crate-note = Una caja guarda un bocado y se empuja hasta la marca con su número.
tool-mark = Marca
tool-mark-note = Aquí debe llegar la caja con este número.
tool-nest = Nido
tool-nest-note = La comida solo puntúa al traerla aquí.

draft-no-start = No hay inicio. Coloca la serpiente.
draft-no-food = No hay comida. Dibújala o activa la comida al azar.
draft-no-exit = El objetivo es la salida, pero no hay ninguna.
draft-goal-too-far = No se puede alcanzar el objetivo con la comida y los taladros que hay.
draft-too-many-things = Puede haber 200 objetos como máximo, sin contar los muros.
draft-extra = { $thing }: está de más.
draft-unpaired = { $thing }: le falta su pareja.
draft-sealed-off = { $thing }: no hay forma de llegar.
draft-random-food-in-puzzle = Un acertijo no lleva comida al azar. Dibújala tú.
draft-twist-in-puzzle = Un acertijo no admite la variante { $twist }.
draft-mistake-at = Línea { $line }, columna { $column }: { $cause }.
draft-text-too-long = el texto supera el límite de { 100000 } bytes
draft-bad-size = un tablero tiene de 6 a 100 columnas y filas
draft-space-for-floor = un espacio no es una casilla. El suelo se escribe «.»
draft-unknown-symbol = ninguna casilla se escribe «{ $symbol }»
draft-unknown-field = ningún campo se llama «{ $name }»
draft-repeated-field = este campo está repetido
draft-uneven-row =
    { $cells ->
        [one] esta fila debe tener { $cells } casilla, como las demás
       *[other] esta fila debe tener { $cells } casillas, como las demás
    }
draft-bad-value = este campo admite { $allowed }, no «{ $found }»
draft-title-too-long = un título tiene 40 caracteres como máximo
draft-run-too-long = una partida tiene { 20000 } pasos como máximo
draft-excluded-by = «{ $found }» no es compatible con «{ $other }»
draft-no-line-ends = faltan los saltos de línea, y cada campo y cada fila necesitan su propia línea

narration-sentence = { $words }.
narration-remark = { $name }, { $remark }
narration-way-up = hacia arriba
narration-way-right = a la derecha
narration-way-down = hacia abajo
narration-way-left = a la izquierda
narration-head = Cabeza en { $cell }, mirando { $way }.
narration-moving = Vas { $way }.
narration-refused = No puedes ir { $way }.
narration-distance = { $cells } { $way }
narration-board = { $cols } columnas por { $rows } filas, desde A1, arriba a la izquierda, hasta { $last }.
narration-relaxed-goal = Come todo lo que puedas
narration-length = Longitud { $length }, cola en { $tail }.
narration-growing = Pasos en los que la cola no se mueve: { $moves }.
narration-holds = { $place }: { $contents }.
narration-thing-at = { $thing } en { $cells }
narration-more = { $count } más
narration-new = Novedad: { $sentence }.
narration-nearest = Objetivo más cercano: { $goal }.
narration-empty = Nada
narration-edge = Borde
narration-blocked = no se puede pasar
narration-free = se puede pasar
narration-ate = Comiste.
narration-food-left = Comida restante: { $count }.
narration-took-key = Tienes la llave, y su cofre está abierto.
narration-crate-on-mark = La caja está en su marca.
narration-crate-broke = La caja se rompió.
narration-through-whirl = Cruzaste el remolino.
narration-flipped = Cabeza y cola intercambiadas.
narration-drilled = Muro roto.
narration-drills = Taladros: { $count }.
narration-stuck = No puedes moverte. Deshaz o reinicia.
narration-undone = Deshecho.
narration-nothing-to-undo = Nada que deshacer.
narration-nothing-to-redo = Nada que rehacer.
narration-restarted = De vuelta al inicio.
narration-waits = La serpiente espera tras cada paso. Pulsa T para que avance sola.
narration-runs = En cuanto la mueves, la serpiente avanza sola. Pulsa T para que espere tras cada paso.
narration-keys-hint = Pulsa K para oír las teclas.
narration-move-keys = Flechas o { $keys }: moverse.
narration-puzzle-keys = { $undo } o Retroceso: deshacer. { $redo }: rehacer. { $hint }: pista. E: reglas. R: reiniciar.
narration-relaxed-keys = T: activar o desactivar el paso a paso. P: pausa, y después R reinicia.
narration-key-list = L: mirar alrededor de la cabeza. C: activar o desactivar el cursor de lectura. B: todo el tablero. Escape: salir. Si usas una de estas letras para moverte, aquí púlsala con Mayús.
narration-cursor-on = Cursor de lectura activado. Lee con las flechas y vuelve a la serpiente con C.
narration-cursor-off = Cursor de lectura desactivado.
narration-thing-head = Cabeza
narration-thing-body = Cuerpo
narration-thing-tail = Cola
narration-thing-wall = Muro
narration-thing-food = Comida
narration-thing-numbered-food = Comida { $number }
narration-thing-food-to-come = aún por aparecer
narration-thing-exit = Salida
narration-thing-exit-open = abierta
narration-thing-exit-closed = cerrada, se puede cruzar
narration-thing-whirl = Remolino
narration-thing-whirl-leads = lleva a { $cell }
narration-thing-key = Llave
narration-thing-key-opens = abre el cofre de { $cell }
narration-thing-box = Cofre cerrado
narration-thing-box-holds = contiene comida
narration-thing-crate = Caja
narration-thing-crate-belongs = debe ir a { $cell }
narration-thing-mark = Marca
narration-thing-golden-apple = Manzana dorada
narration-thing-nest = Nido

challenge-title-1 = Para abrir boca
challenge-title-2 = Trébol de la suerte
challenge-title-3 = Baile de abejas
challenge-title-4 = Caracol
challenge-title-5 = Ratones de campo
challenge-title-6 = Mariposa
challenge-title-7 = ¡Leven anclas!
challenge-title-8 = Aguas revueltas
challenge-title-9 = Estibador
challenge-title-10 = Echa la red
challenge-title-11 = Pescado fresco
challenge-title-12 = Correo de ultramar
challenge-title-13 = Lámpara de minero
challenge-title-14 = Abriendo brecha
challenge-title-15 = Día de pago
challenge-title-16 = Cambio de vía
challenge-title-17 = Derrumbe
challenge-title-18 = El gran filón
challenge-title-19 = ¿Quién va?
challenge-title-20 = Nudo de tapiz
challenge-title-21 = Guardia en la bodega
challenge-title-22 = Pasadizos secretos
challenge-title-23 = Banquete real
challenge-title-24 = Víveres a la torre
challenge-title-25 = Lluvia de meteoros
challenge-title-26 = Géminis
challenge-title-27 = Lunas de Saturno
challenge-title-28 = Entre asteroides
challenge-title-29 = Agujero negro
challenge-title-30 = Uróboros

puzzle-title-1 = Media vuelta
puzzle-title-2 = Tras la cola
puzzle-title-3 = El postre
puzzle-title-4 = Todavía no
puzzle-title-5 = De paso
puzzle-title-6 = El camino largo
puzzle-title-7 = En ayunas
puzzle-title-8 = En aprietos
puzzle-title-9 = Bajo llave
puzzle-title-10 = Un, dos, tres
puzzle-title-11 = Deja la llave
puzzle-title-12 = Empollando
puzzle-title-13 = Para después
puzzle-title-14 = La llave lejana
puzzle-title-15 = Uno tras otro
puzzle-title-16 = Antes de cerrar
puzzle-title-17 = Atajo
puzzle-title-18 = Ida y vuelta
puzzle-title-19 = Puerta trasera
puzzle-title-20 = Juego de las sillas
puzzle-title-21 = Sin salto
puzzle-title-22 = Primero, lo lejano
puzzle-title-23 = Visita sorpresa
puzzle-title-24 = Transbordo
puzzle-title-25 = A domicilio
puzzle-title-26 = Al doblar la esquina
puzzle-title-27 = Un paso atrás
puzzle-title-28 = Primero, a comer
puzzle-title-29 = Frágil
puzzle-title-30 = Ceda el paso
puzzle-title-31 = Carga y descarga
puzzle-title-32 = Mudanza
puzzle-title-33 = Ni pies ni cabeza
puzzle-title-34 = Un solo agujero
puzzle-title-35 = Callejón sin salida
puzzle-title-36 = Salida de emergencia
puzzle-title-37 = Cola atrapada
puzzle-title-38 = Segundo aliento
puzzle-title-39 = Dos rincones
puzzle-title-40 = El último nudo
