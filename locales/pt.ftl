### Brazilian Portuguese. Model-made, and not checked by a native speaker.
###
### form of address: você
### Snake (the game): Cobrinha, Jogo da Cobrinha
### snake: cobra
### board: tabuleiro
### cell: casa
### step, move: passo
### run, game: partida
### round: rodada
### match: disputa
### food: comida (eating one: mordida)
### goal: objetivo
### target (of steps): meta
### twist: variante
### ghost: fantasma
### replay: replay
### race: corrida (verb: competir)
### challenge: desafio
### puzzle: enigma
### daily: Diário, partida diária
### Relaxed: Tranquilo
### sprint: sprint
### party: festa
### room: sala
### lobby: lobby
### seat: vaga
### host: anfitrião
### bot: bot
### autopilot: piloto automático
### wall: parede
### whirl: redemoinho
### portal: portal
### box: baú
### crate: caixote
### mark: marca
### nest: ninho
### drill: broca
### skin: visual
### draft: rascunho
### gamepad: controle
### phone: celular
### streak: sequência
### switch: acionador

page-title = Cobrinha
page-gamepad-title = Controle da Cobrinha

loading-progress = Carregando…
loading-failed = O jogo não carregou ou parou de funcionar. Recarregue a página para tentar de novo.
loading-reload = Recarregar
loading-no-server = O Jogo da Cobrinha precisa de um servidor web e não roda direto de um arquivo. Sirva esta pasta ou execute snake-server.
loading-old-browser = Este navegador é antigo demais para o Jogo da Cobrinha, que precisa do Safari ou iOS 16, Chrome 108, Firefox 121 ou mais recente.
loading-no-wasm = O Jogo da Cobrinha precisa de WebAssembly, que está desativado neste navegador, talvez pelo Modo de Isolamento.
loading-sandboxed = A página em volta do jogo não o deixa carregar. Abra o Jogo da Cobrinha em uma aba só dele.
loading-no-javascript = O Jogo da Cobrinha precisa de JavaScript.

button-start = Começar
button-exit = Sair
button-play = Jogar
button-pause = Pausar
button-resume = Retomar
button-restart = Reiniciar
button-close = Fechar
button-done = OK
button-back = Voltar ao jogo
button-cancel = Cancelar
button-undo = Desfazer
button-redo = Refazer
button-next = Próximo
button-watch = Ver
button-race = Competir
button-dismiss = Fechar
button-reload = Recarregar
button-updating = Atualizando…
button-copy = Copiar
button-copy-link = Copiar link
button-copy-result = Copiar resultado
button-copied = Copiado
button-remove-player = Remover { $name }

direction-up = Cima
direction-right = Direita
direction-down = Baixo
direction-left = Esquerda

menu-difficulty = Dificuldade
menu-custom-difficulty = Sob medida
menu-speed-rising = Velocidade { $first }, sobe até { $last } ao comer
menu-speed-steady = Velocidade fixa: { $speed }
menu-keys-hint = Guie com { $first } ou { $second }. Espaço pausa.
menu-touch-hint = Deslize em qualquer lugar para guiar.
menu-turn-touch-hint = Toque na metade esquerda ou direita da tela para virar.
menu-gamepad-hint = Guie com o direcional ou o analógico. Comece com A.
menu-switch-hint = Aperte Espaço ou Enter, ou toque, para escolher o que está em destaque.
menu-for-screen-readers = Enigmas e Tranquilo, mais abaixo, também foram feitos para leitores de tela.
menu-loading-puzzle = Carregando o enigma diário…
menu-continue-game = Continuar sua partida
menu-continue-match = Continuar sua disputa
menu-continue-other = Continuar { $title }
menu-continue-puzzle = Continuar o enigma { $title }
menu-continue-with-score = { $line } · pontos: { $score }
menu-dismiss-game = Descartar a partida inacabada: { $title }
menu-back-to-room = Voltar à sua sala
menu-standard-game = Voltar ao jogo padrão
menu-goodbye = Valeu por jogar!
menu-goodbye-note = Você já pode fechar esta aba.
menu-challenges = Desafios
menu-challenges-note = 30 tabuleiros
menu-puzzles = Enigmas
menu-puzzles-note = Sem relógio
menu-daily = Diário
menu-relaxed = Tranquilo
menu-relaxed-note = Sem batidas
menu-friends = Amigos
menu-friends-note = Aqui ou online
menu-modes = Modos
menu-modes-note = Outras regras
menu-streak = sequência de { $days }
menu-records = Recordes
menu-use-phone = Usar celular
menu-settings = Ajustes

difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-brisk = Rápido
difficulty-hard = Difícil
difficulty-expert = Mestre
difficulty-hell = Infernal

panel-score = Pontos
panel-level = Nível
panel-best = Recorde
panel-time = Tempo
panel-lead = Vantagem
panel-goal = Objetivo
panel-steps = Passos
panel-steps-and-target = Passos/meta
panel-steps-left = Passos rest.
panel-drills = Brocas
panel-carried = Carga
panel-level-progress = Progresso até o próximo nível
panel-level-number = Nível { $level }
panel-score-number = Pontos: { $score }

play-board = Tabuleiro do jogo
play-board-description = Aperte B para ouvir o tabuleiro e K para ouvir as teclas.
play-ready-keys = Aperte uma direção para começar
play-ready-touch = Deslize para começar
play-ready-mouse = Clique ao lado ou aperte uma direção
play-ready-turn-keys = Vire para um lado para começar
play-ready-turn-touch = Toque em um lado para virar
play-paused = Pausado
play-view-3d = Visão 3D
play-sound = Som
play-fullscreen = Tela cheia
play-axes = Cima sobe para a direita; Direita desce para a direita
play-direction-pad = Direcional
play-sets-no-record = Esta partida não vale recorde.
play-fast-forward = Avançando: tamanho { $length } de { $wanted }
play-switch-options = Opções do acionador
play-switch-menu = Menu

result-game-over = Fim de jogo
result-well-played = Mandou bem!
result-you-win = Você venceu!
result-autopilot-wins = O piloto automático venceu
result-bot-wins = O bot venceu
result-replay-over = Fim do replay
result-hit-wall = A cobra bateu na parede.
result-hit-box = A cobra bateu em um baú trancado.
result-hit-itself = A cobra bateu nela mesma.
result-trapped = A cobra não tem mais para onde ir.
result-board-full = A cobra encheu o tabuleiro inteiro.
result-finish-line = Você cruzou a linha de chegada.
result-new-best = Novo recorde!
result-beat-ghost = Você venceu o fantasma!
result-beat-bot = Você venceu o bot!
result-beat-friend = Você venceu { $name }!
result-ghost = Fantasma
result-watch-replay = Ver replay
result-race = Superar
result-try-it = Tentar
result-watch-again = Ver de novo
result-unlocked = Novidade em Visuais: { $name }

next-medal = { $game }: { $target }
next-plain-snake = Cobrinha sem variantes
next-daily = Jogue o Diário de hoje
next-daily-puzzle = Resolva o enigma de hoje
next-puzzle = Tente o enigma { $name }
next-challenge = Tente o desafio { $name }
next-twist = Tente uma variante: { $twist }

medal-none = Sem medalha
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
medal-earned-bronze = Você levou o bronze!
medal-earned-silver = Você levou a prata!
medal-earned-gold = Você levou o ouro!
medal-short-of-bronze = Mais { $points } para o bronze
medal-short-of-silver = Mais { $points } para a prata
medal-short-of-gold = Mais { $points } para o ouro
medal-at = { $medal } com { $score }
medal-within = { $medal } em até { $time }
medal-gold-is-yours = O ouro é seu!

replay-title = Replay
replay-by = Replay de { $name }
replay-autopilot-plays = O piloto automático está jogando. Guie para assumir.
replay-bot-plays = O bot está jogando e pode perder. Guie para assumir.
replay-autopilot = piloto automático
replay-speed = Velocidade
replay-show-path = Ver rota
replay-position = Posição
replay-step-back = Voltar um passo
replay-step-forward = Avançar um passo
replay-race-title = Corrida

share-button = Compartilhar
share-now = Compartilhar já
share-text = Texto para compartilhar
share-your-name = Seu nome
share-beat = Supere { $figure }
share-beat-somebody = Supere { $name }: { $figure }
share-beat-bot = Supere o bot: { $figure }
share-beat-autopilot = Supere o piloto automático: { $figure }
share-points = { $points }
share-steps =
    { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passos
    }
share-finish-this = Esta partida parou em { $score }. Você chega ao fim?
share-watch-this = Veja esta rodada
share-to-menu = Ir ao menu
share-puzzle =
    { $steps ->
        [one] Enigma da Cobrinha { $title }: você resolve em { $steps } passo?
       *[other] Enigma da Cobrinha { $title }: você resolve em { $steps } passos?
    }
share-daily-puzzle = Enigma da Cobrinha #{ $number }
share-try = tentativa { $number }

daily-standing = Melhor de hoje: { $best } · sequência: { $streak }
daily-next = Próximo Diário em { $hours } h { $minutes } min
daily-this-try = Esta tentativa
daily-days-best = Melhor do dia
daily-not-played = Ainda não jogado
daily-late = com atraso
daily-table = Ranking do dia
daily-you = Você
daily-a-friend = Alguém
daily-puzzle = Enigma diário #{ $number }
daily-puzzle-note = Sem relógio. O de segunda é fácil; o de domingo, o mais difícil.
daily-not-solved = Ainda não resolvido
daily-another-puzzle = Outro enigma
daily-loading = Carregando…

modes-board = Tabuleiro
modes-board-size = Colunas × linhas
modes-bad-board = Digite dois números de 6 a 100, como 24x16.
modes-board-small = Pequeno { $size }
modes-board-landscape = Horizontal { $size }
modes-board-upright = Vertical { $size }
modes-board-shared = Coletivo { $size }
modes-board-medium = Médio { $size }
modes-board-large = Grande { $size }
modes-board-wide = Largo { $size }
modes-board-fit = Ajustar à janela
modes-board-custom = Sob medida
modes-food-count = Comidas por vez
modes-foods =
    { $count ->
        [one] { $count } comida
       *[other] { $count } comidas
    }
modes-twists = Variantes
modes-assist = Ajuda { $twist }
modes-solo-only = Só para um jogador.
modes-replaces = Substitui { $twist }: a comida de um caixote não pode ser portal nem ficar trancada em um baú.
modes-shuffle = Sortear
modes-medal-terms = Valem medalha a Cobrinha sem variantes, uma única variante ou um sprint sem variantes, em { $landscape } ou { $upright }, do Rápido para cima.
modes-play-for-medals = Ajustar assim
modes-advanced = Avançado
modes-classic = Clássico
modes-none = Nenhum
modes-strict-tail = Cauda fatal
modes-strict-tail-note = Bater na cauda mata, mesmo que ela já esteja saindo.
modes-custom-pace = Ritmo sob medida
modes-custom-pace-note = Você define a velocidade e os níveis.
modes-first-step = Passo inicial (ms)
modes-drop-per-level = Queda por nível (ms)
modes-foods-per-level = Comidas por nível
modes-top-level = Nível máximo
modes-pace =
    { $foods ->
        [one] { $start } ms, { $drop } a menos a cada comida, até o nível { $top }
       *[other] { $start } ms, { $drop } a menos a cada { $foods } comidas, até o nível { $top }
    }
modes-bad-number = Digite um número inteiro de { $least } a { $most }.
modes-seed = Semente { $seed }

twist-wrap = Sem bordas
twist-wrap-note = Saia por um lado e volte pelo outro.
twist-maze = Labi­rinto
twist-maze-note = Há paredes no tabuleiro.
twist-bricks = Tijolos
twist-bricks-note = A cada duas mordidas, cai um tijolo.
twist-portals = Portais
twist-portals-note = A comida vem em pares. Coma uma e saia onde está a outra.
twist-bonus = Bônus
twist-bonus-note = Pegue a estrela antes que ela suma.
twist-zen = Zen
twist-zen-note = Uma ajuda: a cobra espera em vez de bater.
twist-flip = Inver­são
twist-flip-note = A cada mordida, cabeça e cauda trocam de lugar.
twist-lace = Arcos
twist-lace-note = Seu corpo tem arcos. Passe por baixo deles para cruzá-lo.
twist-mice = Ratos
twist-mice-note = A comida foge. Deixe-a sem saída.
twist-lantern = Lan­terna
twist-lantern-note = Está escuro. Comer aumenta a sua luz.
twist-keys = Chaves
twist-keys-note = Pegue a chave antes: baú trancado é como parede.
twist-crates = Caixo­tes
twist-crates-note = Empurre o caixote até a marca para soltar a comida.
twist-rot = Fósseis
twist-rot-note = Comida que espera demais vira pedra.
twist-lasso = Laço
twist-lasso-note = Cerque a comida com o corpo e ganhe o triplo.
twist-drill = Broca
twist-drill-note = Bater na parede a quebra e gasta uma broca. Ganhe uma a cada cinco mordidas.
twist-bank = Pou­pança
twist-bank-note = Leve comida ao ninho para pontuar. Cinco de uma vez valem 15.

rule-relaxed = A cobra espera em vez de bater.
rule-numbers = Em ordem
rule-numbers-note = As comidas aparecem uma a uma, na ordem dos números.
rule-whirls = Rede­moinhos
rule-whirls-note = Entre em um e saia no gêmeo dele.
rule-growth = Crescimento
rule-growth-note = O número na cauda diz por quantos passos ela fica parada.
rule-exit = Saída
rule-exit-note = Abre depois que você come tudo.
rule-moving = Movimento
rule-moving-note = Não dê ré nem cruze seu corpo. Vale seguir a cauda. Você cresce uma casa por comida.
rule-crates-note = Empurre um caixote até a marca para soltar a comida. Se emperrar, ele quebra e volta ao lugar.

classic-arcade = Arcade
classic-arcade-note = Um grande campo verde, com velocidade fixa.
classic-ladder = Escada
classic-ladder-note = Comece em miniatura no canto e suba dez níveis.
classic-rush = Correria
classic-rush-note = Mais rápido a cada mordida. Seguir a cauda perto demais mata.
classic-plain = Básico
classic-plain-note = Comece em miniatura, com velocidade fixa. Seguir a cauda perto demais mata.
classic-cube = Cubo
classic-cube-note = Uma cobra veloz feita de cubos, em 3D.

sprint-title = Sprint
sprint-note = Contra o tempo
sprint-with-goal = Sprint: { $goal }
sprint-first-to =
    { $foods ->
        [one] Pegue { $foods } comida
       *[other] Pegue { $foods } comidas
    }
sprint-whole-board = O tabuleiro todo
sprint-ghost = Fantasma
sprint-ghost-note = Sua melhor partida corre ao seu lado.
sprint-done = Concluído!
sprint-splits = Tempos parciais
sprint-seconds = { $seconds } s
sprint-was-paused = com pausa

skins-title = Visuais
skins-note = Vista sua cobra e escolha a comida dela.
skins-snake = Cobra
skins-food = Comida
skins-price-in-stars = { $stars } ★ entre estrelas e medalhas
skins-price-in-days = { $played } de { $days } dias jogados

skin-garden = Jardim
skin-ocean = Oceano
skin-leopard = Oncinha
skin-grape = Uva
skin-candy = Doce
skin-coral = Coral
skin-night = Noite
skin-gold = Ouro
skin-frost = Geada
skin-ember = Brasa
skin-bee = Abelha
skin-rainbow = Arco-íris
skin-cactus = Cacto
skin-aurora = Aurora
skin-dragon = Dragão

food-apple = Maçã
food-orange = Laranja
food-grapes = Uvas
food-melon = Melancia
food-banana = Banana
food-cherries = Cerejas
food-strawberry = Morango
food-dumpling = Guioza
food-doughnut = Rosquinha

records-none = Termine uma partida e seus melhores resultados aparecem aqui.
records-stars = Estrelas
records-best-scores = Recorde de cada modo
records-sprint-times = Tempos de sprint
records-recent-scores = Pontuações recentes
records-earlier-month = Mês anterior
records-later-month = Próximo mês
records-date = Data

settings-language = Idioma
settings-theme = Tema
settings-theme-of-classic = { $classic } tem estilo próprio. Seu tema aparece nas outras partidas.
settings-volume = Volume
settings-smooth = Movimento suave
settings-smooth-note = A cobra desliza entre as casas.
settings-dash = Turbo
settings-dash-note = Segure a tecla da direção em que você vai para acelerar.
settings-touch-pad = Direcional na tela
settings-touch-pad-note = Botões para guiar, além de deslizar o dedo.
settings-steering = Comandos
settings-scan-pace = Tempo por opção
settings-seconds = { $seconds } s
settings-step-by-step = Passo a passo no Tranquilo
settings-step-by-step-note = A cobra só anda quando você manda.
settings-sound-guide = Guia sonoro
settings-sound-guide-note = Um tom indica onde está a comida: à esquerda ou à direita, acima ou abaixo. Um tique-taque avisa antes de uma batida.
settings-steering-keys = Teclas de direção
settings-key-set = Grupo { $number }
settings-key-pairs = Terceiro e quarto jogador
settings-key-pair = Par { $number }
settings-rebind-note = Escolha uma tecla e aperte a nova. V troca a visão e M liga ou desliga o som.
settings-press-a-key = Aperte a nova tecla, ou Esc para manter a antiga.
settings-key-reserved = Essa tecla já tem uma função. Aperte outra.
settings-reset-keys = Redefinir teclas

theme-auto = Automático
theme-light = Claro
theme-dark = Escuro
theme-contrast = Alto contraste

steering-absolute = Quatro direções
steering-absolute-note = Guie com as teclas, deslizando o dedo ou clicando no tabuleiro.
steering-relative = Virar para os lados
steering-relative-note = Vire com duas teclas, os dois botões do mouse, as metades da tela ou os botões superiores do controle. Para seguir reto em um enigma, use Cima, o botão do meio, o meio da tela ou A.
steering-switch = Um acionador
steering-switch-note = Nos enigmas e no Tranquilo, um destaque percorre as opções. Escolha com Espaço, Enter, um clique, um toque ou A.

data-title = Seus dados
data-note = Recordes e ajustes ficam neste navegador. Com um arquivo, você os leva para outro e os mantém a salvo.
data-export = Exportar
data-import = Importar
data-no-file = O arquivo não veio? Copie o texto dele
data-exported-text = Texto exportado
data-have-the-text = Tem o texto, mas não o arquivo?
data-import-text = Importar este texto
data-imported = Dados importados. Partidas novas: { $runs }.
data-imported-sprints = Sprints: { $count }.
data-imported-stars = Estrelas: { $count }.
data-imported-drafts = Rascunhos: { $count }.
data-imported-games = Partidas inacabadas: { $count }.
data-imported-unreadable = Rascunhos guardados, mas que não abrem por um erro no texto: { $count }.
data-imported-settings = Os ajustes do arquivo substituíram os seus.
data-not-imported = Nada foi importado: { $cause }.
data-file-too-large = o arquivo passa do limite de 20 MB
data-file-not-ours = este arquivo não foi exportado pelo Jogo da Cobrinha
data-file-cut-short = o arquivo está incompleto
data-file-damaged = um valor do arquivo está faltando ou é do tipo errado
data-file-broken-at = o arquivo está danificado na linha { $line }
data-file-encoding = o arquivo não foi salvo em UTF-8, então não dá para ler uma letra da linha { $line }
data-file-newer = o arquivo é de uma versão mais nova do jogo
data-file-does-not-fit = o armazenamento deste navegador está bloqueado, cheio ou com dados de uma versão mais nova

party-title = Festa
party-on-this-device = Neste aparelho
party-note = A última cobra viva leva a rodada; quem levar três vence a disputa. Para entrar, aperte um botão do controle ou escolha “Usar celular”. Clássicos e variantes para um só jogador ficam de fora.
party-seat = Vaga { $number }
party-player = Jogador { $number }
party-bot = Bot
party-bot-number = Bot { $number }
party-gamepad = Controle { $number }
party-phone = Celular { $number }
party-empty-seat = Livre
party-awaited-seat = Esperando um celular ou um controle
party-keys-or-touch = { $keys }, toque
party-not-ready = Preencha pelo menos duas vagas, cada uma com um aparelho conectado ou um bot.
party-seat-not-ready = A vaga { $seat } está esperando { $who }.
party-any-device = um celular ou um controle
party-waiting-for = Esperando { $names }
party-seat-bots = Deixar um bot jogar
party-takes-round = { $name } leva a rodada
party-takes-match = { $name } vence a disputa!
party-draw = Empate
party-rounds-won = Rodadas vencidas: { $wins }
party-next-round = Nova rodada
party-rematch = Revanche

phones-connecting = Conectando…
phones-scan = Escaneie com um celular ou abra o jogo nele, escolha “Usar celular” e digite o código.
phones-qr-code = QR code do link do controle
phones-address = Endereço
phones-none = Nenhum celular entrou ainda.
phones-away = ausente
phones-lock-room = Trancar a sala
phones-be-the-pad = Este é o celular?
phones-no-server = No momento, não dá para conectar celulares neste site. Vocês ainda podem jogar juntos neste aparelho, com teclado ou controles.
phones-unreachable = Um celular não consegue acessar este endereço.

host-question = Este site é seu?
host-no-server-named = Celulares e salas online precisam de um servidor. Este site não indica nenhum, e nenhum responde no endereço dele.
host-server-is-silent = Celulares e salas online precisam de { $server }, que não responde a este site.
host-name-a-server = Inicie o snake-server. Em uma hospedagem estática, informe também o endereço dele no index.html:
host-allow-this-site = Confira se o servidor está rodando e aceita este site:
host-run-in-checkout = Na pasta do jogo, execute:
host-restart-with = Para outras pessoas entrarem, pare o servidor e execute “{ $command }”.
host-open-by-network = Para outras pessoas entrarem, abra o jogo pelo endereço deste computador na rede.

gamepad-code = Código do controle
gamepad-join = Entrar
gamepad-join-again = Entrar de novo
gamepad-code-length = O código tem seis caracteres.
gamepad-code-character = Nenhum código tem “{ $typed }”. Os códigos nunca usam 0, O, 1, I ou L.
gamepad-steering = Você está no comando
gamepad-start-resumes = Pausado. Aperte Começar para retomar.
gamepad-not-steering = Conectado, mas sem cobra para guiar
gamepad-waiting-for-screen = Esperando a tela…
gamepad-cut-off = A conexão caiu. Tentando de novo…
gamepad-stranded = Esta sala não responde. Confira a tela ou digite o novo código.
gamepad-you-won = Você venceu
gamepad-continue = Continuar
gamepad-round-trip = { $ms } ms
gamepad-no-room = Nenhuma tela tem este código de controle. Confira de novo. Código de sala online é em “Amigos”.
gamepad-room-locked = A sala está trancada.
gamepad-room-full = As quatro vagas estão ocupadas.
gamepad-removed = Este celular foi removido da sala.
gamepad-replaced = Outra aba assumiu o comando.
gamepad-room-idle = A sala ficou parada por tempo demais.
gamepad-server-busy = O servidor está ocupado. Tentando de novo…
gamepad-server-refused = O servidor recusou a conexão (código { $code }).

room-title = Sala
room-invite = Convidar amigos
room-invite-note = Mande um link, e cada um joga na própria tela.
room-have-a-code = Recebeu um código?
room-code = Código da sala
room-qr-code = QR code do link da sala
room-only-here = Este link só funciona neste computador.
room-skin = Visual
room-you = você
room-host = anfitrião
room-watching = assistindo
room-is-ready = a postos
room-is-removed = fora
room-needs-two = Mande o link para alguém ou adicione um bot.
room-add-bot = Adicionar bot
room-invite-one = Convidar
room-ready = A postos
room-leave = Sair da sala
room-stand-in = Um bot guia sua cobra enquanto isto estiver aberto. Se você sair, sua vaga fica guardada por um minuto, e dá para voltar pelo menu.
room-joined = { $name } entrou
room-left = { $name } saiu
room-was-removed = Removeram { $name }
room-cut-off = { $name } perdeu a conexão
room-came-back = { $name } voltou
room-match-note = A última cobra viva leva a rodada; quem levar três vence a disputa.
room-host-starts = Esperando o anfitrião começar.
room-next-round-soon = A próxima rodada já vai começar.
room-to-lobby = Lobby
room-copy-replay = Copiar replay
room-host-is-away = O anfitrião está ausente, e a sala espera por ele.
room-you-stand-in = O anfitrião está ausente, então você pode começar a próxima disputa.
room-was-reset = O servidor não conseguiu recuperar a sala como estava, então este é um lobby novo, com as mesmas regras.
room-ask-to-remove = Remover { $name } da sala?
room-removal-note = A pessoa fica de fora até você deixá-la voltar.
room-remove = Remover
room-readmit = Deixar voltar
room-readmit-named = Deixar voltar: { $name }
room-no-server = No momento, este site não consegue conectar você a amigos em outros lugares, mas continua tentando. Vocês ainda podem jogar juntos neste aparelho.
room-play-here = Jogar neste aparelho
room-not-for-pads = Código de controle é em “Usar celular”.
room-no-room = Nenhuma sala tem este código. Confira ou peça um link novo. Se o anfitrião voltar, você entra na hora.
room-you-were-removed = O anfitrião removeu você da sala.
room-may-be-readmitted = Se ele deixar você voltar, você entra na hora.
room-crowded = A sala está lotada: quatro jogam e dezesseis assistem.
room-other-version = O jogo foi atualizado. Recarregue a página para entrar.
room-too-many-wrong-codes = Houve muitas tentativas com código de sala errado na sua rede. Esta página continua tentando, e isso costuma passar em um minuto.
room-too-many-rooms-here = Sua rede já abriu todas as salas que este servidor permite. Entre em uma delas ou espere aqui até alguma fechar.
room-server-full = Todas as salas deste servidor estão em uso. A sua abre assim que alguma fechar.
room-too-many-connections = Há gente demais conectada a este servidor, no total ou pela sua rede. Tentando de novo…

notice-bad-parameter = O endereço traz { $name }={ $value }, que foi ignorado. Valores aceitos: { $allowed }.
notice-conflict = O trecho “{ $ignored }” do endereço foi ignorado, pois não combina com “{ $because }”.
notice-not-used = O valor “{ $typed }” não foi usado. { $allowed }
notice-replay-damaged = Este link foi cortado ou alterado. Peça para mandarem de novo.
notice-replay-newer = Este replay é de uma versão mais nova do jogo.
notice-replay-lacks = Este replay é de uma versão mais nova do jogo: ele precisa de “{ $name }”.
notice-replay-too-long = Este replay é longo demais: o limite é de { 500000 } passos e { 1000000 } de caracteres.
notice-link-board-size = O tabuleiro deste link está fora do limite: cada lado deve ter de 6 a 100 casas.
notice-link-too-many-things = O desafio deste link passa do limite de 200 itens, sem contar as paredes.
notice-link-run-too-long = A partida deste link passa do limite de { 20000 } passos por desafio.
notice-day-to-come = O Diário de { $date } ainda não saiu. Sai um por dia, à meia-noite UTC.
notice-no-daily-puzzles = Não foi possível carregar os enigmas diários. Confira sua conexão e tente de novo.
notice-friend-added = { $name } entrou no ranking do dia.
notice-table-full = O ranking deste dia já tem o máximo de { $friends } amigos, então esta partida não fica guardada. Você ainda pode competir com ela.
notice-table-closed = Os rankings duram { $days } dias, então esta partida não fica guardada. Você ainda pode competir com ela.
notice-replays-dropped = O armazenamento está cheio, então algumas partidas de amigos ou replays foram apagados. Suas pontuações continuam salvas.
notice-ended-elsewhere = Essa partida terminou em outra aba.
notice-data-at-risk = Este navegador pode apagar seu progresso. Guarde-o em um arquivo.
notice-cannot-save = O armazenamento está bloqueado ou cheio, então o jogo não consegue salvar. Você ainda pode jogar.
notice-unreadable = O jogo não conseguiu ler alguns dados salvos e os moveu para um backup.
notice-newer-data = Alguns dados são de uma versão mais nova. Eles ficam intactos, então o jogo não pode salvar mudanças neles.
notice-gamepad-unplugged = Um controle foi desconectado, então o jogo está pausado.
notice-phone-dropped = { $name } perdeu a conexão, então o jogo está pausado.

map-challenges-note = Conclua qualquer desafio para liberar mais um.
map-puzzles-note = A cobra só anda quando você manda. Resolva qualquer enigma para liberar mais um.
map-locked = bloqueado
map-stars = { $stars } de 3 estrelas
map-unlocks-at = Com { $stars } estrelas, você libera “{ $name }”
map-all-unlocked = Tudo o que as estrelas liberam já é seu
map-make-your-own = Crie o seu
map-challenge-group-1 = Campo
map-challenge-group-2 = Porto
map-challenge-group-3 = Mina
map-challenge-group-4 = Castelo
map-challenge-group-5 = Cosmos
map-puzzle-group-1 = O corpo
map-puzzle-group-2 = Chaves e números
map-puzzle-group-3 = Rede­moinhos
map-puzzle-group-4 = Caixotes
map-puzzle-group-5 = Inversão e broca

challenge-credited = { $title }, de { $author }
challenge-untitled = Sem título
challenge-reach-score =
    { $points ->
        [one] Faça { $points } ponto
       *[other] Faça { $points } pontos
    }
challenge-eat-all = Coma tudo
challenge-reach-exit = Chegue à saída
challenge-carry-home = Leve { $load } ao ninho de uma vez
challenge-complete = Desafio concluído!
challenge-out-of-reach = Não dá mais para alcançar o objetivo.
challenge-finished = Concluído
challenge-steps-and-target =
    { $steps ->
        [one] { $steps } passo, meta: { $target }
       *[other] { $steps } passos, meta: { $target }
    }
challenge-golden-apple = Maçã dourada
challenge-no-golden-apple = Não há maçã dourada
challenge-your-fewest =
    { $steps ->
        [one] Seu recorde: { $steps } passo
       *[other] Seu recorde: { $steps } passos
    }
challenge-show-me = Ver solução
challenge-the-end = O círculo se fechou
challenge-farewell = Da primeira mordida no campo a um anel entre as estrelas: sua cobra deu a volta completa.
challenge-no-stars-missing = Todas as estrelas são suas.
challenge-stars-missing =
    { $stars ->
        [one] Ainda há { $stars } estrela por aí.
       *[other] Ainda há { $stars } estrelas por aí.
    }

puzzle-title = Enigma
puzzle-eat-then-exit = Coma tudo e depois chegue à saída
puzzle-ready-keys = Uma tecla, um passo. Backspace desfaz.
puzzle-ready-touch = Deslize ou toque em uma casa ao lado da cabeça.
puzzle-ready-mouse = Clique ao lado da cabeça para dar um passo.
puzzle-ready-turn-keys = Esquerda e Direita viram. Cima segue reto.
puzzle-ready-turn-touch = Toque nos lados para virar e no meio para seguir.
puzzle-rules = Regras
puzzle-hint = Dica
puzzle-go-up = Vá para cima.
puzzle-go-right = Vá para a direita.
puzzle-go-down = Vá para baixo.
puzzle-go-left = Vá para a esquerda.
puzzle-undo-moves =
    { $moves ->
        [one] Daqui não dá para vencer. Desfaça { $moves } passo.
       *[other] Daqui não dá para vencer. Desfaça { $moves } passos.
    }
puzzle-stuck = Não há mais para onde ir.
puzzle-blocked-backwards = A cobra não dá ré.
puzzle-blocked-by-edge = O tabuleiro acaba aí.
puzzle-blocked-by-wall = Tem uma parede no caminho.
puzzle-blocked-by-box = Esse baú está trancado. Pegue a chave dele.
puzzle-blocked-by-body = Seu corpo está no caminho.
puzzle-blocked-by-tail = A cauda fica parada enquanto você cresce.
puzzle-too-many-moves = O limite é de { 20000 } passos.
puzzle-solved = Resolvido!
puzzle-star-solved = Resolvido
puzzle-steps-and-fewest =
    { $steps ->
        [one] { $steps } passo, mínimo: { $fewest }
       *[other] { $steps } passos, mínimo: { $fewest }
    }
puzzle-steps-and-unknown =
    { $steps ->
        [one] { $steps } passo, mínimo desconhecido
       *[other] { $steps } passos, mínimo desconhecido
    }
puzzle-no-hint = Sem dicas
puzzle-the-end = O último nó foi desatado
puzzle-farewell = E lá se foram os quarenta. O editor resolve e compartilha qualquer enigma que você desenhar.
puzzle-solve = Resolver

solver-searching = Buscando… { $percent }%
solver-solvable-in =
    { $moves ->
        [one] Tem solução em { $moves } passo
       *[other] Tem solução em { $moves } passos
    }
solver-no-solution = Sem solução
solver-too-large = Grande demais para resolver
solver-cancelled = Busca cancelada
solver-too-many-positions = Para achar o mínimo de passos, use menos comida ou menos peças, ou feche parte do chão livre com paredes. Para compartilhar assim mesmo, vença em “Testar”.
solver-too-much-work = Para achar o mínimo de passos, use uma cobra mais curta, menos peças ou um tabuleiro menor. Para compartilhar assim mesmo, vença em “Testar”.
solver-too-many-moves = A solução mais curta leva mais de { 20000 } passos, o limite de uma partida. Encurte o caminho.

editor-title = Editor
editor-board = Tabuleiro do desafio. As setas movem, Espaço pinta, Shift com uma seta traça uma linha e Delete apaga.
editor-tools = Ferramentas
editor-floor = Chão
editor-thing-at = { $name } na coluna { $column }, linha { $row }
editor-test = Testar
editor-back = Voltar ao editor
editor-board-title = Título
editor-puzzle-note = Sem relógio: coma tudo e depois chegue à saída, se houver.
editor-pace-and-twists = Velocidade, comida aleatória e variantes
editor-step-ms = Passo (ms)
editor-length = Tamanho
editor-random-food = Comida aleatória
editor-no-random-food = Nenhuma
editor-foods = Comidas
editor-seed = Semente
editor-drafts = Rascunhos
editor-new-draft = Novo rascunho
editor-remix = Remixar
editor-delete = Excluir
editor-deleted = Você excluiu “{ $name }”. Use Desfazer para recuperar.
editor-not-saved = Não foi salvo: o armazenamento está bloqueado ou cheio. Copie o rascunho como texto para guardá-lo.
editor-as-text = Como texto
editor-show-mistake = Mostrar onde
editor-win-to-share = Teste e vença uma vez para poder compartilhar.
editor-open-link = Abrir o link
editor-qr-code = QR code do link do desafio

tool-wall = Parede
tool-wall-note = Arraste para desenhar paredes.
tool-erase = Apagar
tool-erase-note = Arraste para limpar casas.
tool-start = Início
tool-start-note = Posicione a cabeça. Aperte de novo para girá-la.
tool-food = Comida
tool-food-note = Comida que está lá desde o começo.
tool-ordered = Em ordem
tool-ordered-note = Comida que aparece pelo número. Aperte de novo para aumentá-lo.
tool-golden = Ouro
tool-golden-note = A maçã dourada vale a terceira estrela.
tool-exit = Saída
tool-exit-note = Chegou nela, venceu.
tool-portal = Redemoinho
tool-portal-note = Posicione as duas pontas. Cabem até três pares.
tool-key = Chave
tool-key-note = A chave abre o baú de mesmo número.
tool-box = Baú
tool-box-note = O baú guarda uma comida e bloqueia o caminho até ser aberto.
tool-crate = Caixote
tool-crate-note = O caixote guarda uma comida e é empurrado até a marca de mesmo número.
tool-mark = Marca
tool-mark-note = Aonde o caixote com este número deve chegar.
tool-nest = Ninho
tool-nest-note = A comida só vale pontos quando chega aqui.

draft-no-start = Falta o início. Posicione a cobra.
draft-no-food = Falta comida. Desenhe alguma ou ative a comida aleatória.
draft-no-exit = O objetivo é a saída, mas não há nenhuma.
draft-goal-too-far = Não dá para alcançar o objetivo com a comida e as brocas disponíveis.
draft-too-many-things = Cabem no máximo 200 itens, sem contar as paredes.
draft-extra = { $thing }: está sobrando.
draft-unpaired = { $thing }: está sem par.
draft-sealed-off = { $thing }: não há como chegar lá.
draft-random-food-in-puzzle = Um enigma não tem comida aleatória. Desenhe a comida dele.
draft-twist-in-puzzle = Um enigma não pode ter a variante { $twist }.
draft-mistake-at = Linha { $line }, coluna { $column }: { $cause }.
draft-text-too-long = o texto passa do limite de { 100000 } bytes
draft-bad-size = um tabuleiro tem de 6 a 100 colunas e linhas
draft-space-for-floor = espaço não vale como casa. Escreva o chão como “.”
draft-unknown-symbol = nenhuma casa se escreve “{ $symbol }”
draft-unknown-field = nenhum campo se chama “{ $name }”
draft-repeated-field = este campo já foi informado
draft-uneven-row =
    { $cells ->
        [one] esta linha deve ter { $cells } casa, como as outras
       *[other] esta linha deve ter { $cells } casas, como as outras
    }
draft-bad-value = este campo aceita { $allowed }, não “{ $found }”
draft-title-too-long = um título tem no máximo 40 caracteres
draft-run-too-long = uma partida tem no máximo { 20000 } passos
draft-excluded-by = “{ $found }” não combina com “{ $other }”
draft-no-line-ends = faltam as quebras de linha, e cada campo e cada linha do tabuleiro precisam de uma

narration-sentence = { $words }.
narration-remark = { $name }, { $remark }
narration-way-up = para cima
narration-way-right = para a direita
narration-way-down = para baixo
narration-way-left = para a esquerda
narration-head = Cabeça em { $cell }, virada { $way }.
narration-moving = Indo { $way }.
narration-refused = Não dá para ir { $way }.
narration-distance = { $cells } { $way }
narration-board = { $cols } colunas por { $rows } linhas, de A1, no canto superior esquerdo, até { $last }.
narration-relaxed-goal = Coma o máximo que puder
narration-length = Tamanho { $length }, cauda em { $tail }.
narration-growing = Passos em que a cauda fica parada: { $moves }.
narration-holds = { $place }: { $contents }.
narration-thing-at = { $thing } em { $cells }
narration-more = mais { $count }
narration-new = Novidade: { $sentence }.
narration-nearest = Objetivo mais próximo: { $goal }.
narration-empty = Vazio
narration-edge = Borda
narration-blocked = caminho bloqueado
narration-free = caminho livre
narration-ate = Comeu.
narration-food-left = Comidas restantes: { $count }.
narration-took-key = Pegou a chave, e o baú dela abriu.
narration-crate-on-mark = O caixote está na marca.
narration-crate-broke = O caixote quebrou.
narration-through-whirl = Passou pelo redemoinho.
narration-flipped = Cabeça e cauda trocaram de lugar.
narration-drilled = Parede quebrada.
narration-drills = Brocas: { $count }.
narration-stuck = Não há para onde ir. Desfaça ou reinicie.
narration-undone = Desfeito.
narration-nothing-to-undo = Nada para desfazer.
narration-nothing-to-redo = Nada para refazer.
narration-restarted = De volta ao início.
narration-waits = A cobra espera após cada passo. Aperte T para ela andar sozinha.
narration-runs = Depois do primeiro comando, a cobra anda sozinha. Aperte T para ela esperar após cada passo.
narration-keys-hint = Aperte K para ouvir as teclas.
narration-move-keys = Setas ou { $keys }: mover.
narration-puzzle-keys = { $undo } ou Backspace: desfazer. { $redo }: refazer. { $hint }: dica. E: regras. R: reiniciar.
narration-relaxed-keys = T: ligar ou desligar o passo a passo. P: pausar, e depois R reinicia.
narration-key-list = L: olhar em volta da cabeça. C: ligar ou desligar o cursor de leitura. B: o tabuleiro todo. Esc: sair. Se você usa uma dessas letras para guiar, aqui ela precisa de Shift.
narration-cursor-on = Cursor de leitura ligado. As setas leem, e C volta para a cobra.
narration-cursor-off = Cursor de leitura desligado.
narration-thing-head = Cabeça
narration-thing-body = Corpo
narration-thing-tail = Cauda
narration-thing-wall = Parede
narration-thing-food = Comida
narration-thing-numbered-food = Comida { $number }
narration-thing-food-to-come = ainda não apareceu
narration-thing-exit = Saída
narration-thing-exit-open = aberta
narration-thing-exit-closed = fechada, dá para passar por cima
narration-thing-whirl = Redemoinho
narration-thing-whirl-leads = leva até { $cell }
narration-thing-key = Chave
narration-thing-key-opens = abre o baú em { $cell }
narration-thing-box = Baú trancado
narration-thing-box-holds = guarda comida
narration-thing-crate = Caixote
narration-thing-crate-belongs = deve ir para { $cell }
narration-thing-mark = Marca
narration-thing-golden-apple = Maçã dourada
narration-thing-nest = Ninho

challenge-title-1 = Aperitivo
challenge-title-2 = Trevo da sorte
challenge-title-3 = Dança das abelhas
challenge-title-4 = Caracol
challenge-title-5 = Ratinhos do campo
challenge-title-6 = Borboleta
challenge-title-7 = Levantar âncora
challenge-title-8 = Mar revolto
challenge-title-9 = Estivador
challenge-title-10 = Caiu na rede
challenge-title-11 = Mercado de peixe
challenge-title-12 = Correio de além-mar
challenge-title-13 = Luz no fim do túnel
challenge-title-14 = Quebra-quebra
challenge-title-15 = Dia de pagamento
challenge-title-16 = Pátio de manobras
challenge-title-17 = Desaba­mento
challenge-title-18 = O grande filão
challenge-title-19 = Quem vem lá?
challenge-title-20 = Nó de tapeçaria
challenge-title-21 = Ronda no porão
challenge-title-22 = Passagens secretas
challenge-title-23 = Banquete real
challenge-title-24 = Despensa da torre
challenge-title-25 = Chuva de meteoros
challenge-title-26 = Gêmeos
challenge-title-27 = Luas de Saturno
challenge-title-28 = Entre asteroides
challenge-title-29 = Buraco negro
challenge-title-30 = Ouroboros

puzzle-title-1 = Meia-volta
puzzle-title-2 = Atrás da cauda
puzzle-title-3 = Sobremesa
puzzle-title-4 = Ainda não
puzzle-title-5 = Só de passagem
puzzle-title-6 = O caminho mais longo
puzzle-title-7 = Em jejum
puzzle-title-8 = Que aperto!
puzzle-title-9 = A sete chaves
puzzle-title-10 = Um, dois, três
puzzle-title-11 = Deixe a chave
puzzle-title-12 = Chocando o ovo
puzzle-title-13 = Fica para depois
puzzle-title-14 = A chave distante
puzzle-title-15 = Uni-duni-tê
puzzle-title-16 = Saideira
puzzle-title-17 = Atalho
puzzle-title-18 = Ida e volta
puzzle-title-19 = Porta dos fundos
puzzle-title-20 = Dança das cadeiras
puzzle-title-21 = Sem pular
puzzle-title-22 = Primeiro o de lá
puzzle-title-23 = Entrando de fininho
puzzle-title-24 = Baldeação
puzzle-title-25 = Entrega
puzzle-title-26 = Dobrando a esquina
puzzle-title-27 = Um passo atrás
puzzle-title-28 = Primeiro o almoço
puzzle-title-29 = Frágil
puzzle-title-30 = Dê a prefe­rência
puzzle-title-31 = Carga e descarga
puzzle-title-32 = Dia de mudança
puzzle-title-33 = Sem pé nem cabeça
puzzle-title-34 = Um furo só
puzzle-title-35 = Beco sem saída
puzzle-title-36 = Saída de emergência
puzzle-title-37 = Rabo preso
puzzle-title-38 = Novo fôlego
puzzle-title-39 = Dois cantinhos
puzzle-title-40 = O último nó
