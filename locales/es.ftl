### Spanish. Model-made; see glossaries/es.md. Notes for translators are in en.ftl.

option-pace = Jugar por turnos o todos a la vez
command-blackjack = Abre la mesa de blackjack de este canal o tráela al final del chat
command-blackjack_bet = Tu apuesta por mano: 100, 2k, mitad, todo…
command-blackjack_hands = Cuántas manos juegas
command-blackjack_rules = Las reglas de una mesa nueva
command-blackjack_pace = { option-pace }
command-blackjack_table = Abre otra mesa, en un hilo
choice-new = Nueva: puede unirse cualquiera
choice-solo = Individual: solo juegas tú
command-rules = Aprende a jugar y consulta las reglas, pagos, probabilidades y mejores jugadas de la mesa
command-verify = Comprueba que una ronda terminada se repartió y se pagó limpiamente
command-verify_round = El número de la ronda (por defecto, la última que jugaste)
command-casino_rules = Consulta o cambia las reglas predeterminadas de las mesas
command-casino_rules_preset = Empezar de nuevo a partir de estas reglas
command-casino_rules_decks = Barajas en el zapato
command-casino_rules_dealer-hits-soft-17 = Si el crupier pide con 17 blando
command-casino_rules_hole-card = Si el crupier tiene carta oculta y mira si hay blackjack
command-casino_rules_double = Qué manos de dos cartas pueden doblar
command-casino_rules_double-after-split = Si se puede doblar después de dividir
command-casino_rules_split-hands = En cuántas manos se puede dividir una apuesta
command-casino_rules_surrender = Si es posible rendirse a cambio de media apuesta
command-casino_rules_even-money = Si un blackjack puede cobrar 1:1 contra un as
command-casino_rules_blackjack-pays = Cuánto paga un blackjack
command-casino_rules_shoe = Barajar en cada ronda, o repartir el zapato hasta el corte para poder contar cartas
command-casino_rules_pace = { option-pace }

move-hit = Pedir
move-stand = Plantarse
move-double = Doblar
move-split = Dividir
move-surrender = Rendirse
move-insure = Seguro
move-even-money = Cobrar 1:1
move-decline = Sin seguro
move-decline-even-money = Arriesgar
button-join = Unirse
button-bet = Apostar…
button-same-bet = Repetir
button-half = Mitad
button-twice = El doble
button-deal = Repartir
button-leave = Salir
button-rules = Reglas
button-hint = Pista
button-review = Análisis
button-practise = Practicar
button-find-seat = Buscar asiento
button-reopen = Reabrir
button-confirm = Confirmar
button-cancel = Cancelar
button-previous = Anterior
button-next = Siguiente

menu-more = Próxima apuesta, reglas, salir…
menu-more-alone = Reglas, salir…
menu-join = Siéntate para la próxima ronda, si hay lugar
menu-bet = Elige tus apuestas para la próxima ronda
menu-half = Apuesta la mitad en la próxima ronda
menu-twice = Apuesta el doble en la próxima ronda
menu-rules = Cómo jugar
menu-leave = Tus manos se plantan y se pagan

table-title = Blackjack
table-title-solo = Blackjack · individual
nameless-player = Alguien
list-separator = ,{ " " }
table-names-and-more = { $name } y { $more } más
table-bets-open = Pulsa **{ button-join }** para jugar.
table-bet-alone = Pulsa **{ button-deal }** cuando quieras.
table-bets-placed = Apuesta y pulsa **{ button-deal }**.
table-waiting-for = Esperando a { $names }.
table-next-round = Próxima ronda: { $bets }
table-new-terms = Después: { $terms }
table-player-left = { $name } (salió)
table-turn = { $name }, te toca: { $total }.
table-turns = Turno de { $names }.
table-turn-insurance = { $name }, ¿un seguro por { $cost }?
table-turns-insurance = { $names }: ¿quieren seguro?
table-turn-even-money = { $name }, ¿cobras 1:1?
table-both-offers = ¿Seguro o cobrar 1:1?
table-void = Ronda anulada: el bot se desconectó. Se devolvieron las apuestas sin resolver.
table-result = Ronda { $round }: { $story }
table-next-commitment = Compromiso de la ronda { $round } (/verify): `{ $commitment }`
table-decks-left =
    { $decks ->
        [one] Queda { $decks } baraja
       *[other] Quedan { $decks } barajas
    }
table-shoe-shuffled = **Zapato barajado**
table-shoe-and-commitment = { $shoe } · próx. compromiso: `{ $commitment }`
table-last-round = Ronda anterior: { $results }
table-totals = En esta mesa: { $totals }
table-balances = Saldos: { $balances }
table-earlier-round = En la ronda { $round }, { $results }
table-not-waiting = Sin esperar a { $names }: pulsa **{ $button }**
table-no-seat = Ya no hay asiento para { $names }: pulsa **{ $button }**
table-press-deal = { $names }: solo falta **{ button-deal }**.

purse-bet = { $name } apuesta { $stakes } · saldo { $balance }
purse-ready = { $name } confirmó { $stakes } · saldo { $balance }
purse-won = { $name } ganó { $chips }
purse-lost = { $name } perdió { $chips }
purse-even = { $name } quedó igual
purse-balance = { $who } · saldo { $balance }
purse-result-bet = { $result } · apuesta { $stakes } · saldo { $balance }
purse-result-ready = { $result } · confirmó { $stakes } · saldo { $balance }
purse-result-ready-briefly = { $result } · va { $stakes } ✓ · saldo { $balance }
purse-left = { $result } y salió · saldo { $balance }
purse-unknown = { $name } aún no ha apostado
purse-alone = Saldo { $balance } · { $total } en esta mesa

table-seconds =
    { $seconds ->
        [one] { $seconds } s
       *[other] { $seconds } s
    }
table-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
clock-move = { $duration }, acaba { $time }
clock-own = { $name }: { $duration } · acaba { $time }
clock-unhurried = Sin prisa: tienes { $duration }.
clock-bets = Apuestas: { $duration } · cartas { $time }
clock-all-ready = Todo listo: { $duration } · cartas { $time }
clock-idle = Se cierra tras { $duration } sin juego.

explain-game = Acércate a 21 más que el crupier, sin pasarte. Figuras: 10; as: 11 o 1. **{ move-hit }**: otra carta. **{ move-stand }**: ninguna más.
explain-moves = Gana al crupier sin pasarte de 21. **{ move-hit }**: otra carta. **{ move-stand }**: ninguna más.
explain-soft = Blando: tu as vale 11, o 1 si hace falta.
explain-insurance = El seguro cuesta media apuesta y paga 2:1 si el crupier tiene blackjack.
explain-no-insurance = A la larga sale caro, así que la mayoría juega sin él.
explain-even-money = El crupier también puede tener blackjack. Puedes cobrar 1:1 ya, sin riesgo.
explain-no-even-money = Si arriesgas, ganas { $odds }, o solo recuperas tu apuesta si él lo tiene.
ask-insurance = **¿Quieres seguro?** Cuesta media apuesta y paga 2:1 si el crupier tiene blackjack.
ask-even-money = **¿Cobrar 1:1?** Tu blackjack cobra ya, tenga lo que tenga el crupier.

story-peek = El crupier miró: no hay blackjack.
story-peek-insured = El crupier miró: no hay blackjack y el seguro se pierde.
story-hit = { $name } sacó { $card } y suma { $total }.
story-double = { $name } dobló, sacó { $card } y suma { $total }.
story-bust = { $name } sacó { $card }: con { $total } se pasa de 21.
story-stand = { $name } se planta con { $total }.
story-split = { $name } dividió el par en dos manos.
story-surrender = { $name } se rindió y recupera la mitad.
story-peeking = El crupier mira su carta oculta…
story-second-card = El crupier va a sacar su segunda carta…
story-turns = El crupier destapa { $card } y suma { $total }…
story-draws = El crupier saca { $card } y suma { $total }…

why-dealer-wins =
    { $drew ->
        [yes] El crupier llegó a { $total }, que gana a { $hand }.
       *[no] El crupier tiene { $total }, que gana a { $hand }.
    }
why-dealer-loses =
    { $drew ->
        [yes] El crupier llegó a { $total }: **gana el { $hand }**.
       *[no] El crupier debe plantarse con { $total }: **gana el { $hand }**.
    }
why-push =
    { $drew ->
        [yes] El crupier llegó a { $total }. Empate: se devuelve la apuesta.
       *[no] El crupier tiene { $total }. Empate: se devuelve la apuesta.
    }
why-dealer-bust =
    { $hands ->
        [1] El crupier llegó a { $total } y **se pasó**: con más de 21 se pierde.
       *[other] El crupier **se pasó** con { $total }: gana toda mano en juego.
    }
why-bust = Con { $card } suma { $total }. Pasarse de 21 es perder al instante.
why-blackjack = **¡Blackjack!** 21 con las dos primeras cartas paga { $odds }.
why-even-money = Se cobró 1:1, tuviera lo que tuviera el crupier.
why-surrender = Al rendirse, se deja la mano y se recupera media apuesta.
why-dealer-blackjack = El crupier sacó blackjack, que gana a cualquier otro 21.
why-dealer-blackjack-peeked = El crupier miró y tiene blackjack: fin de la ronda.
why-dealer-blackjack-insured = El crupier tiene blackjack: el seguro paga 2:1.
why-both-blackjack = El crupier también tiene blackjack. Empate: se devuelve la apuesta.
why-tally = Manos: { $tally }.
why-tally-total = Crupier: { $total }. Manos: { $tally }.
why-tally-bust = El crupier se pasó con { $total }. Manos: { $tally }.
tally-won =
    { $hands ->
        [one] { $hands } ganada
       *[other] { $hands } ganadas
    }
tally-tied =
    { $hands ->
        [one] { $hands } empatada
       *[other] { $hands } empatadas
    }
tally-lost =
    { $hands ->
        [one] { $hands } perdida
       *[other] { $hands } perdidas
    }
why-insurance-lost = { $story } El seguro se pierde.

notice-reset = Se canceló la apuesta de { $name }: los saldos se reiniciaron.
notice-too-few-chips = A { $name } le faltaron { CHIPS("fichas") } para su apuesta en espera.
notice-outside-limits = La apuesta de { $name } quedó fuera de los nuevos límites.
notice-outage = Se devolvió la apuesta de { $name }: el bot se desconectó.
notice-out-of-time = { $name } agotó su tiempo y se planta.
notice-not-insured = A { $name } le faltaron { CHIPS("fichas") } para el seguro.
notice-seat-lost = { $name } faltó dos rondas y perdió el asiento. Puede volver con **{ button-join }**.
notice-gave-way = { $name } no apostó y cedió el asiento.
notice-reset-in-hand = El saldo de { $name } se reinició en plena mano: este resultado no cuenta.

closed-idle = Mesa cerrada: nadie jugaba. Si había apuestas, se devolvieron.
closed-moderator = Mesa cerrada por un moderador. Las manos en juego se plantaron y se pagaron; las demás apuestas se devolvieron.
closed-gone = Mesa cerrada. Abre otra con `/blackjack`.
closed-restored = Mesa cerrada: el casino se restauró desde una copia de seguridad y se devolvieron todas las apuestas.
closed-tournament = Mesa cerrada: empezó un torneo aquí. Se devolvieron las apuestas.
closed-unreadable = Mesa cerrada: no se pudieron leer sus datos, así que se devolvieron todas las apuestas.

dealer = Crupier
soft-total = { $total } blando
hand-bet = apuesta { $stake }
hand-bet-doubled = apuesta { $stake } (dobló)
hand-insurance = seguro { $amount }
outcome-blackjack = Blackjack
outcome-win = Gana
outcome-push = Empate
outcome-lose = Pierde
outcome-bust = Se pasa
outcome-surrender = Se rinde
outcome-even-money = Cobra 1:1
outcome-void = Devuelta
brief-hands-legend = Cartas, total, apuesta. Por inicial: Gana, Pierde, Empate, Se pasa, se Rinde, Cobra 1:1, Devuelta.
brief-blackjack = BJ
brief-win = G
brief-push = E
brief-lose = P
brief-bust = S
brief-surrender = R
brief-even-money = C
brief-void = D

table-is-below = La mesa está abajo.
other-rules = Este canal ya tiene una mesa con otras reglas ({ $rules }, { $pace ->
        [together] todos a la vez
       *[in-turn] por turnos
    }), así que no se hizo la apuesta. Sus reglas podrán cambiar cuando todos hayan pulsado **{ button-leave }**; o agrega `table:new` para abrir la tuya en un hilo.
bet-waits = Tu apuesta espera a la próxima ronda. Hasta entonces no se te descuentan { CHIPS("fichas") }.
table-stays = La mesa acaba de moverse, así que por ahora se queda donde está.
table-stays-linked = [La mesa]({ $link }) acaba de moverse, así que por ahora se queda donde está.
thread-opened = Tu mesa está en { $thread } y ya tienes asiento.
seat-found = Tienes asiento y una apuesta en la mesa de { $thread }. Ve allí para jugar.
seat-had = Ya tienes asiento en la mesa de { $thread }.
bet-placed = Apostaste { $stake }. Pulsa **{ button-deal }** en la mesa cuando quieras.
rules-your-turn = **Te toca** en la mesa de arriba. Tu turno acaba { $time }.
rules-cards-coming = **La mesa de arriba reparte { $time }**, y esto se cerrará.
rules-bet-now = **La mesa de arriba reparte { $time }**, y aún no has apostado.
thread-name = Blackjack con { $name }
thread-name-solo = Blackjack individual de { $name }
thread-name-neutral = Blackjack
forum-post-opening = Hay una mesa de blackjack abierta en esta publicación.
no-threads-here = Este canal no tiene hilos, así que usa `/blackjack` en un canal de texto.
bet-came-late = Las cartas llegaron antes que tu apuesta, que espera a la próxima ronda. Para retirarla, envía **{ button-bet }** con todas las manos vacías.
bet-table-moved = Apuesta hecha. La mesa se movió al final del canal.

form-title = Tu apuesta
form-title-next-round = Tu apuesta para la próxima ronda
form-hand = Mano { $number }
form-help-stake = Saldo: { $balance }. Apuesta { $minimum }–{ $maximum }; p. ej., 100, 2k, mitad o todo
form-help-last = Opcional. Tu última apuesta: { $stakes }
form-help-blank = Una mano en blanco no se juega
form-help-take-back = Vacía las tres para retirar tu apuesta
form-lucky-word = Palabra de la suerte
form-help-lucky-word = Opcional. Influye al barajar y queda en el registro público de la ronda
form-help-lucky-word-early = Opcional y pública. No prueba nada hasta que aparezca el próximo compromiso: cámbiala entonces

hint-best = Mejor jugada: **{ $move }**
hint-shoe-is-why = Se debe a las cartas que ya salieron. Con el zapato completo, como supone la tabla, lo mejor sería { $move }.
hint-situation = { $cards } { $total } contra { $dealer }. En promedio, en { CHIPS("fichas") }:
hint-move = { $move }: { $worth }
hint-move-too-dear = { $move }: { $worth } (te faltan { CHIPS("fichas") })
hint-method = Lo que gana (+) o pierde (−) cada vez una apuesta de { $stake }, tras muchas manos como esta. La cifra más alta es la mejor, aunque todas pierdan.

preset-classic = Clásico
preset-lux = Lux
preset-vegas = Vegas
preset-european = Europeo
house-rules = { $preset } con reglas de la casa
terms-decks =
    { $decks ->
        [one] { $decks } baraja
       *[other] { $decks } barajas
    }
terms-dealt-down = zapato hasta el corte
terms-blackjack-pays = blackjack paga { $odds }
terms-hits-soft-17 = crupier pide con 17 blando
terms-stands-on-soft-17 = crupier se planta con 17 blando
terms-double-any = doblar con cualquier total
terms-double-9-11 = doblar con 9–11
terms-surrender = rendición
terms-no-hole-card = sin carta oculta
terms-in-turn = por turnos
terms-limits = apuestas { $minimum }–{ $maximum }

rules-how-to-play = Cómo jugar
rules-aim = Acércate a 21 más que el crupier. Si te pasas de 21, pierdes. Las figuras valen 10 y el as, 11 o 1. Blackjack es 21 con tus dos primeras cartas.
rules-moves =
    - **{ move-hit }**: otra carta. **{ move-stand }**: ninguna más.
    - **{ move-double }**: doble apuesta y una última carta.
    - **{ move-split }** convierte un par en dos manos.
    - El crupier juega al final y pide hasta llegar a 17.
    - Ganar paga 1:1 y un blackjack, { $odds }. Si empatas, recuperas tu apuesta.
rules-page-basics = Cómo jugar
rules-page-details = Detalles
rules-page-chart = Tabla
rules-chart = La mejor jugada para cada mano. Toca la tabla para ampliarla.
rules-no-chart = Ahora no se puede mostrar la tabla aquí. **{ button-hint }** te da la mejor jugada para tu mano.
rules-of-this-table = Esta mesa: { $rules }
rules-of-new-tables = Mesas nuevas: { $rules }
rules-of-server = Reglas del servidor: { $rules }
rules-changed = Ahora las reglas son: { $rules }
rules-kept-by-round = Una ronda que ya tiene apuestas conserva sus reglas.
rules-decks =
    { $decks ->
        [one] { $decks } baraja, que se mezcla de nuevo en cada ronda.
       *[other] { $decks } barajas, que se mezclan de nuevo en cada ronda.
    }
rules-decks-dealt-down = { $decks } barajas. Las cartas repartidas no vuelven al zapato, que se baraja cuando queda menos de un cuarto.
rules-counters-can-win = ⚠️ Esa es la ventaja con el zapato completo. Este se reparte hasta el corte, así que **quien cuente bien las cartas puede ganar** a la larga. En los torneos se sigue barajando en cada ronda.
rules-edge-of-full-shoe = Eso es con el zapato completo. La ventaja cambia según salen las cartas: `/practice topic:counting` te enseña cómo.
rules-pace-together = Todos juegan a la vez.
rules-pace-in-turn = Se juega por turnos.
rules-hits-soft-17 = El crupier pide hasta llegar a 17, y también con 17 blando: el que tiene un as que vale 11.
rules-stands-on-soft-17 = El crupier pide hasta llegar a 17 y se planta con 17 blando: el que tiene un as que vale 11.
rules-hole-card = El crupier tiene una carta oculta y, si muestra un as o un diez, mira si tiene blackjack.
rules-no-hole-card = Sin carta oculta: el blackjack del crupier llega al final y se lleva también lo doblado y lo dividido.
rules-double = **{ move-double }**: doble apuesta y una última carta, con { $hands ->
        [any] dos cartas cualesquiera
       *[other] 9, 10 u 11 duros
    }, { $afterSplit ->
        [yes] también después de dividir.
       *[no] pero no después de dividir.
    }
rules-split = **{ move-split }**: un par se convierte en dos manos, con una segunda apuesta; { $hands } manos como máximo. Los ases divididos reciben una carta cada uno.
rules-surrender = **{ move-surrender }**: como primera decisión, dejas la mano y recuperas media apuesta.
rules-no-surrender = Sin rendición.
rules-insurance = **{ move-insure }**: contra un as, juegas media apuesta a que el crupier tiene blackjack. Paga 2:1.
rules-even-money = **{ move-even-money }**: contra un as, tu blackjack puede cobrar 1:1 al instante.
rules-no-even-money = Un blackjack no puede cobrar 1:1 por adelantado.
rules-payouts = Ganar paga 1:1 y un blackjack, { $odds }, sin redondeos. Con totales iguales hay empate y se devuelve la apuesta.
rules-limits = Se apuesta { $minimum }–{ $maximum } por mano. Si hay gente esperando, tienes { $bettingSeconds } s para apostar, { $decisionSeconds } s por decisión y { $roundSeconds } s por ronda; después, tus manos se plantan.
rules-commitment = El código sobre la mesa obliga al bot a respetar el orden de las cartas, fijado antes de que apuestes. `/verify` lo comprueba.
rules-play-money = Se juega con { CHIPS("fichas") } de mentira, sin valor en dinero real.
edge-house = **Ventaja de la casa: { $percent }** de cada apuesta inicial, con juego perfecto.
edge-players = ⚠️ **Los jugadores tienen ventaja**: con juego perfecto ganan un { $percent } de cada apuesta inicial (ventaja de la casa: −{ $percent }).
edge-unknown = No se pudo calcular la ventaja de la casa; prueba `/rules` en un momento.

verify-title = Ronda { $round } verificada
verify-title-void = Ronda { $round } verificada (anulada)
verify-verdict = El orden de las cartas quedó fijado antes de las apuestas y no se cambió. Al repartir de nuevo, salen las mismas cartas y los mismos pagos:
verify-how = La mesa mostró el principio del compromiso antes de las apuestas. Es la huella (SHA-256) de la semilla secreta, con la que se barajó junto con la sal: los ID y las palabras de la suerte de los jugadores.
verify-shoe =
    { $earlier ->
        [one] Las cartas que faltan en el zapato son justo las de su única ronda anterior.
       *[other] Las cartas que faltan en el zapato son justo las de sus { $earlier } rondas anteriores.
    }
verify-shoe-partly = Las cartas que faltan en el zapato coinciden con sus rondas anteriores que aún tienen registro: { $checked } de { $earlier }.
verify-shoe-unchecked = No se pudieron comprobar las cartas que faltan en el zapato: ya no se guardan los registros de sus rondas anteriores.
verify-record = El archivo tiene todo lo necesario para comprobarlo sin el bot. El manual de Croupier explica cómo, en «Checking a deal».
verify-proof =
    Compromiso (hash de la semilla) `{ $commitment }`
    Semilla (secreto del crupier) `{ $seed }`
verify-salt = Sal (aporte de los jugadores) `{ $salt }`
verify-salt-escaped = Sal (aporte de los jugadores), como cadena JSON `{ $salt }`
verify-crowd = La sal y las manos de los { $players } jugadores están en el registro.
verify-coming = La ronda { $round }, ahora en la mesa, está fijada por el compromiso `{ $commitment }`. Cuando termine, `/verify` la comprueba.
verify-too-many-hands = Son demasiadas manos para mostrarlas aquí.
verify-no-file = No se puede adjuntar el registro de la ronda: al bot le falta el permiso Adjuntar archivos en este canal.

refusal-table-closed = Esa mesa está cerrada. Abre otra con `/blackjack`.
refusal-wrong-channel =
    No se pueden abrir mesas en este canal. Prueba en { $channels }.
    -# Si ya no existe ninguno de esos canales, un moderador puede usar `/casino settings clear:channels`.
refusal-moderators-choose-rules = En este servidor, los moderadores eligen las reglas. Usa `/blackjack` sin `rules` ni `pace`.
refusal-stale-round = Esa ronda ya terminó. Vuelve a mirar la mesa antes de pulsar.
refusal-stale-hand = Pulsaste tarde: tu mano ya cambió. Vuelve a mirar la mesa antes de pulsar.
refusal-stale-join = Ya estás en esta ronda. Vuelve a mirar la mesa antes de pulsar.
refusal-stale-deal = Esas cartas ya se repartieron. Vuelve a mirar la mesa antes de pulsar.
refusal-stale-leave = Acabas de recibir cartas; si sales ahora, tus manos se plantan. Vuelve a mirar la mesa antes de pulsar.
refusal-no-hand = No tienes mano en esta ronda. Pulsa **{ button-join }** o **{ button-bet }** para jugar la próxima.
refusal-no-hand-yet = Tu apuesta es para la próxima ronda. Recibirás cartas cuando termine esta.
refusal-not-your-turn = No es tu turno. Cuando lo sea, la mesa marcará tu mano con ▶.
refusal-nothing-to-decide = No es tu turno. Ahora no tienes nada que decidir.
refusal-illegal-move =
    { $objection ->
        [even-money-instead] No se puede: a un blackjack se le ofrece cobrar 1:1 en vez del seguro.
        [insurance-first] No se puede: primero se decide el seguro.
        [even-money-needs-blackjack] No se puede: cobrar 1:1 es solo para un blackjack.
        [no-even-money] No se puede: estas reglas no permiten cobrar 1:1 por adelantado.
        [double-needs-two-cards] No se puede: solo se dobla con dos cartas.
        [no-double-after-split] No se puede: estas reglas no permiten doblar después de dividir.
        [double-needs-9-to-11] No se puede: solo se dobla con 9, 10 u 11 duros.
        [not-a-pair] No se puede: solo se dividen dos cartas del mismo valor.
        [split-limit] No se puede: una apuesta se divide en { $hands } manos como máximo.
        [no-surrender] No se puede: estas reglas no permiten rendirse.
        [surrender-too-late] No se puede: rendirse solo vale como primera decisión de una mano sin dividir.
       *[insurance-not-offered] No se puede: ahora no se ofrece seguro.
    } Elige otra jugada.
refusal-cannot-afford-move = Te faltan { CHIPS("fichas") }: eso cuesta { $cost } más y tienes { $balance } para esta ronda. Elige otra jugada.
refusal-table-full = La mesa está llena ({ $seats } asientos). Espera a que se libere uno o busca asiento en otra mesa.
refusal-table-solo = Esta es la mesa individual de otra persona. Puedes buscar asiento en otra.
refusal-tournament-has-channel = Se está jugando un torneo en este canal. Puedes buscar asiento en la mesa de un hilo.
refusal-thread-forbidden = No puedo abrir un hilo aquí. Pide a un moderador que me dé los permisos Crear hilos públicos y Enviar mensajes en hilos, o crea tú un hilo y usa `/blackjack` en él.
refusal-thread-impossible = Solo puedo abrir hilos en un canal de texto. Usa `/blackjack` en uno.
refusal-forum-forbidden = No puedo crear una publicación aquí. Pide a un moderador que me dé los permisos Crear publicaciones y Enviar mensajes en publicaciones, o crea tú una y usa `/blackjack` en ella.
refusal-thread-refused = Discord no permitió abrir un hilo ({ $why }). Crea tú uno, o elige otro canal, y usa `/blackjack` allí.
refusal-too-many-threads = Se acaban de abrir demasiados hilos. Vuelve a intentarlo en un minuto o usa `/blackjack` en uno que ya exista.
refusal-broke = Te faltan { CHIPS("fichas") }: tienes { $balance } y la apuesta mínima es { $minimum }. { $remedy }
refusal-bet-is-waiting = Ya apostaste { $stake } para la próxima ronda. Puedes cambiarlo con **{ button-bet }**
refusal-bet-is-placed = Ya apostaste { $stake }. Pulsa **{ button-deal }** cuando quieras, o cámbialo con **{ button-bet }**
refusal-cannot-afford-same-bet = Te faltan { CHIPS("fichas") }: esa apuesta cuesta { $cost } y tienes { $balance }. Elige otra con **{ button-bet }**
refusal-same-bet-outside-limits = Ahora los límites van de { $minimum } a { $maximum }. Elige otra apuesta con **{ button-bet }**
refusal-empty-bet = Esa apuesta no tiene cantidad. Escribe una para al menos una mano.
refusal-no-earlier-bet = No tienes una apuesta anterior que repetir en esta mesa. Usa **{ button-join }** o **{ button-bet }**
refusal-bet-first = Primero apuesta, con **{ button-join }** o **{ button-bet }**
refusal-already-ready = Ya confirmaste. Se reparte cuando confirmen los demás o se acabe el tiempo.
refusal-no-seat = No tienes asiento en esta mesa. Pulsa **{ button-join }** para sentarte.
refusal-already-left = Ya saliste. Tus manos se plantan y se pagan al terminar la ronda.
refusal-hints-off = Los moderadores de este servidor desactivaron las pistas.
refusal-hint-needs-turn = Las pistas son para tu propia mano. Pide una cuando sea tu turno.
refusal-no-last-round = No has terminado ninguna ronda aquí en los últimos siete días. Juega una o indica un número de ronda.
refusal-no-record = No hay registro de la ronda { $round }. Una ronda se puede verificar desde que termina y durante siete días.
refusal-wrong-commitment = **La ronda { $round } no supera la verificación**: el compromiso no es el SHA-256 de la semilla. Avisa a quien aloja el bot.
refusal-wrong-gone = **La ronda { $round } no supera la verificación**: las cartas que faltan en su zapato no son las que se repartieron en las rondas anteriores. Avisa a quien aloja el bot.
refusal-bad-record = **La ronda { $round } no supera la verificación**: su registro está dañado. Avisa a quien aloja el bot.

felt-place-bets = Hagan sus apuestas
felt-minimum = MÍN
felt-maximum = MÁX
felt-decks-left =
    { $decks ->
        [one] { $decks } baraja
       *[other] { $decks } barajas
    }
felt-free-seat = LIBRE
felt-no-bet = Sin apuesta
felt-dealer = CRUPIER
felt-last-round = ÚLTIMA RONDA
felt-hits-soft-17 = Crupier pide con 17 blando
felt-stands-on-17 = Crupier se planta con 17
felt-blackjack-pays = BLACKJACK PAGA { $win } A { $stake }
felt-insurance-pays = EL SEGURO PAGA 2 A 1
felt-void = RONDA ANULADA
felt-dealers-turn = TURNO DEL CRUPIER
felt-blackjack = ¡BLACKJACK!
felt-big-win = ¡PREMIAZO!
ribbon-blackjack = BLACKJACK
ribbon-win = GANA
ribbon-big-win = PREMIAZO
ribbon-even-money = COBRA 1:1
ribbon-push = EMPATE
ribbon-void = ANULADA
ribbon-surrender = SE RINDE
ribbon-lose = PIERDE
ribbon-bust = SE PASA
felt-small-push = empate
felt-small-void = nula
felt-even = igual

card-balance = { $balance } { CHIPS("fichas") }
card-rank = Puesto
card-net = Neto
card-biggest-win = Mayor ganancia
card-rounds = Rondas
card-blackjacks = Blackjacks
card-staked = Total apostado
card-won = Ganadas: { $hands }
card-pushed = Empates: { $hands }
card-lost = Perdidas: { $hands }
card-recent =
    { $rounds ->
        [one] { $net } en la última ronda
       *[other] { $net } en las últimas { $rounds } rondas
    }

strategy-title = Estrategia: { $rules }
strategy-axes = Filas: tu mano. Columnas: el crupier
strategy-hard = Duras
strategy-soft = Blandas
strategy-pairs = Pares
cell-hit = P
cell-stand = Pl
cell-double = D
cell-double-or-stand = Dl
cell-split = V
cell-surrender = R
cell-surrender-or-stand = Rl
cell-surrender-or-split = Rv
legend-hit = Pedir
legend-stand = Plantarse
legend-double = Doblar; si no, pedir
legend-double-or-stand = Doblar; si no, plantarse
legend-split = Dividir
legend-surrender = Rendirse; si no, pedir
legend-surrender-or-stand = Rendirse; si no, plantarse
legend-surrender-or-split = Rendirse; si no, dividir

alt-strategy = Tabla de estrategia: la mejor jugada para cada mano dura, mano blanda y par contra cada carta del crupier.
alt-nameless-player = Alguien
alt-betting = Mesa de blackjack, abierta a apuestas de { $minimum } a { $maximum }.
alt-no-players = Todos los asientos están libres.
alt-no-bet = { $name } aún no ha apostado.
alt-bet = { $name } apuesta { $stakes }.
alt-bet-ready = { $name } apuesta { $stakes } y ya confirmó.
alt-stakes = { $earlier } y { $next }
alt-phase-insurance = Mesa de blackjack, se ofrece seguro.
alt-phase-play = Mesa de blackjack, en juego.
alt-phase-settled = Mesa de blackjack, resultados.
alt-phase-void = Mesa de blackjack, ronda anulada.
alt-dealer = Crupier: { $cards } ({ $total }).
alt-dealer-face-down = Crupier: { $cards } ({ $total }) y una carta boca abajo.
alt-seat = { $name }: { $hands }.
alt-seat-result = { $name }: { $hands }; neto { $net }.
alt-hand-count =
    { $hands ->
        [one] { $hands } mano
       *[other] { $hands } manos
    }
alt-blackjack = blackjack
alt-hand = { $cards } ({ $total }) por { $stake }
alt-insured = con seguro
alt-to-decide = por decidir
alt-outcome-blackjack = gana
alt-outcome-win = gana
alt-outcome-push = empate
alt-outcome-lose = pierde
alt-outcome-bust = se pasa
alt-outcome-surrender = se rinde
alt-outcome-even-money = cobra 1 a 1
alt-outcome-void = anulada
alt-standings = { $title }.
alt-place = Puesto { $rank }: { $name }, { $score }.
alt-stats =
    { $rounds ->
        [one] { $name } tiene { $balance } { CHIPS("fichas") }, con un neto de { $net } en { $rounds } ronda.
       *[other] { $name } tiene { $balance } { CHIPS("fichas") }, con un neto de { $net } en { $rounds } rondas.
    }

picture-dropped-no-permission = ⚠️ Se omitió una imagen en { $channel } { $time }: al bot le falta allí el permiso Adjuntar archivos. Concédelo o elige `display:text`.
picture-dropped-refused = ⚠️ Se omitió una imagen en { $channel } { $time }: Discord rechazó el archivo. El motivo está en el registro de quien aloja el bot.
picture-dropped-busy = ⚠️ Se omitió una imagen en { $channel } { $time }: el bot estaba demasiado ocupado para dibujarla a tiempo.
picture-dropped-failed = ⚠️ Se omitió una imagen en { $channel } { $time }: no se pudo dibujar. Avisa a quien aloja el bot.

option-member = El miembro
option-amount = Fichas: 500, 2k…
option-reason = El motivo, para el registro
option-page = La página por la que empezar
option-public = Publicarlo para que lo vea todo el canal
command-balance = Mira cuántas fichas tienes
command-balance_user = El saldo de otra persona
command-daily = Recibe fichas gratis cada 20 horas, o antes si te quedas sin nada
command-leaderboard = Mira a los mejores jugadores del servidor y tu puesto
command-leaderboard_by = Ordenar por saldo, por ganancias netas en las mesas o por puntos de temporada
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = Los diez mejores de una temporada terminada
command-stats = Mira cómo te ha ido en tus rondas
command-stats_user = Las estadísticas de otra persona
command-stats_public = { option-public }
command-pay = Da parte de tus fichas a otro miembro
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = Exclúyete del juego por un tiempo
command-break_duration = Por cuánto tiempo. Nadie puede acortarlo
command-forget-me = Borra lo que el juego guarda sobre ti en este servidor
command-casino = Herramientas de moderación para fichas, mesas y ajustes
command-casino_give = Da fichas a un miembro
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = Quita fichas a un miembro
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = Fija el saldo de un miembro
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = Devuelve a un miembro al saldo inicial
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = Devuelve a todos al saldo inicial
command-casino_reset-all_reason = { option-reason }
command-casino_undo = Deshaz el último reinicio o importación, en un plazo de siete días
command-casino_close = Cierra esta mesa. Si no hay ninguna, pregunta si se cancela el torneo
command-casino_log = Mira lo que han hecho los moderadores
command-casino_log_page = { option-page }
command-casino_log_api = Ver los cambios de otros bots y scripts
command-casino_api = Consulta, crea o revoca tokens para otros bots
command-casino_api_create = El nombre de un token nuevo
command-casino_api_read-only = El token nuevo no puede cambiar saldos
command-casino_api_revoke = El nombre del token que se revoca
command-casino_import = Fija saldos desde un archivo, tras una vista previa
command-casino_import_file = Un CSV, o el archivo JSON de saldos de otro bot
command-casino_import_divide-by = Dividir cada cantidad por este número
command-casino_import_column = La columna de los saldos, por nombre o número. Une varias con + para sumarlas
command-casino_export = Descarga el saldo y las estadísticas de cada miembro en un CSV
command-casino_seasons = Consulta, programa o termina temporadas
command-casino_seasons_length = Cada cuánto termina una temporada, contando desde ahora
command-casino_seasons_rank-by = Por puntos, los saldos no se tocan; por fichas, se reinician en cada final
command-casino_seasons_channel = Dónde se publica el podio
command-casino_seasons_role = Pasa a quien gane; @everyone para no dar ninguno
command-casino_seasons_end = Terminar esta temporada ahora, tras confirmar
command-casino_game-night = Consulta o programa un torneo semanal o diario en este canal
command-casino_game-night_day = El día de la semana, o a diario
command-casino_game-night_time = A qué hora empieza: 20:00, 8pm, 7:30 pm…
command-casino_game-night_zone = Tu zona horaria, como Europe/Madrid; también marca el cambio de día del servidor
command-casino_game-night_prize = Lo que paga la casa cada vez
command-casino_game-night_rounds = Cuántas rondas (10 por defecto)
command-casino_game-night_role = Se menciona en la invitación; @everyone para no mencionar ninguno
command-casino_game-night_off = Desactivar la noche de juego
command-casino_ban = Veta a un miembro en mesas, torneos, pagos y /daily
command-casino_ban_user = { option-member }
command-casino_ban_duration = Por cuánto tiempo; si se omite, hasta que se levante el veto
command-casino_ban_reason = { option-reason }
command-casino_unban = Levanta el veto de un miembro
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = Elimina para siempre fichas, puntos de temporada, estadísticas y puesto de un miembro
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = Consulta o cambia los ajustes de este servidor
command-casino_settings_display = Mostrar las mesas con imagen o solo con texto
command-casino_settings_starting-chips = Lo que tiene un miembro nuevo o reiniciado
command-casino_settings_daily-chips = Lo que da /daily; 0 lo desactiva
command-casino_settings_rescue-chips = Lo que da /daily a quien se queda sin nada, una vez por hora; 0 lo desactiva
command-casino_settings_min-bet = Lo mínimo que se puede apostar por mano
command-casino_settings_max-bet = Lo máximo que se puede apostar por mano
command-casino_settings_betting-seconds = Desde la primera apuesta hasta el reparto
command-casino_settings_decision-seconds = Para una decisión
command-casino_settings_round-seconds = Para todas las decisiones de un jugador en una ronda
command-casino_settings_idle-seconds = Hasta que se cierra una mesa sin apuestas
command-casino_settings_add-channel = Permitir mesas aquí, y solo en los canales de la lista
command-casino_settings_remove-channel = Quitar un canal de esa lista
command-casino_settings_log-channel = Recibe una copia de cada entrada del registro
command-casino_settings_moderator-role = Puede usar /casino sin el permiso Gestionar servidor
command-casino_settings_players-choose-rules = Si /blackjack puede elegir las reglas y el ritmo de una mesa
command-casino_settings_hints = Si las mesas tienen el botón { button-hint }
command-casino_settings_player-role = Solo pueden jugar los miembros con este rol
command-casino_settings_payments = Si los miembros pueden pagarse entre sí con /pay
command-casino_settings_reveal = Si las cartas del crupier se muestran una por una
command-casino_settings_clear = Vaciar un ajuste

choice-classic = clásico
choice-lux = lux
choice-vegas = vegas
choice-european = europeo
choice-in-turn = por turnos
choice-together = todos a la vez
choice-fresh = barajado en cada ronda
choice-dealt-down = hasta el corte
choice-strategy = estrategia
choice-counting = conteo de cartas
choice-any = cualquiera
choice-balance = saldo
choice-winnings = ganancias
choice-picture = imagen
choice-text = texto
choice-channels = canales
choice-log-channel = canal de registro
choice-moderator-role = rol de moderador
choice-player-role = rol de jugador
choice-hour = una hora
choice-day = un día
choice-week = una semana
choice-month = un mes
choice-year = un año
choice-weekly = semanal
choice-monthly = mensual
choice-manual = manual
choice-chips = { CHIPS("fichas") }
choice-points = puntos
choice-monday = Lunes
choice-tuesday = Martes
choice-wednesday = Miércoles
choice-thursday = Jueves
choice-friday = Viernes
choice-saturday = Sábado
choice-sunday = Domingo
choice-daily = A diario

balance = **{ $balance }** { $balance ->
        [one] { CHIPS("ficha", emoji: 1) }
       *[other] { CHIPS("fichas", emoji: 1) }
    } · { $atStake } en juego
balance-of-member = { balance } · { $name }
balance-low = Es menos que la apuesta mínima de { $minimum }. { $remedy }
daily-granted = Recibiste **{ $granted }** { $granted ->
        [one] { CHIPS("ficha", emoji: 1) }
       *[other] { CHIPS("fichas", emoji: 1) }
    } y ahora tienes { $balance }. Podrás reclamar de nuevo { $time }.
daily-rescued = Te quedaste sin { CHIPS("fichas") }, así que aquí van **{ $granted }** para seguir. Ahora tienes { $balance }.
daily-rescue-only = Este servidor no da { CHIPS("fichas") } a diario, solo { CHIPS("fichas") } de rescate: una vez por hora, a quien no pueda pagar una apuesta y no tenga nada en juego.
daily-too-soon = Ya recibiste tus { CHIPS("fichas") } del día. Podrás reclamar de nuevo { $time }.
daily-had = Ya recibiste tus { CHIPS("fichas") } del día.
daily-granted-broke = Recibiste **{ $granted }** { $granted ->
        [one] { CHIPS("ficha", emoji: 1) }
       *[other] { CHIPS("fichas", emoji: 1) }
    } y ahora tienes { $balance }.
stats-none = { $name } no tiene rondas registradas aquí. `/blackjack` abre una mesa.
stats =
    { $name } · { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
    Manos ganadas: { $won }, perdidas: { $lost }, empatadas: { $pushed }
    Blackjacks: { $blackjacks }
    Total apostado en { CHIPS("fichas") }: { $staked }
    Neto: { $net }
    Mayor ganancia: { $biggestWin }
    Saldo: { $balance }
stats-tournaments = Torneos jugados: { $played }, ganados: { $won }
leaderboard-empty = Aún no hay nadie en la clasificación. `/blackjack` abre una mesa.
leaderboard-by-balance = Clasificación por saldo
leaderboard-by-winnings = Clasificación por ganancias
leaderboard-by-points = Clasificación por puntos
leaderboard-no-points = Aún nadie tiene puntos esta temporada. Se ganan en `/challenge`, en la noche de juego y en los torneos gratis de los moderadores.
leaderboard-no-own-points = Aún no tienes puntos esta temporada. Se ganan en `/challenge` y en la noche de juego.
leaderboard-own-rank = Tu puesto: **{ $rank }** de { $size }, con { $score }
leaderboard-no-rank = Aún no tienes puesto: juega una ronda para conseguirlo.
leaderboard-size =
    { $size ->
        [one] { $size } jugador
       *[other] { $size } jugadores
    }
standings-posted = Publicado en este canal.
standings-not-posted = Solo tú puedes ver esto: no tengo permiso para enviar mensajes en este canal.
pay-done = Pagaste **{ $chips }** { $chips ->
        [one] { CHIPS("ficha", emoji: 1) }
       *[other] { CHIPS("fichas", emoji: 1) }
    } a { $name } y ahora tienes { $balance }.
page-number = Página { $page } de { $pages }

question-expires = Caduca { $time }.
question-cancelled = Cancelado. No se cambió nada.
cancel-tournament-question = Aquí no hay ninguna mesa abierta. ¿Cancelar el torneo de este canal?
cancel-tournament-entrants =
    { $entrants ->
        [0] Todavía no se inscribió nadie.
        [one] Se inscribió { $entrants } miembro.
       *[other] Se inscribieron { $entrants } miembros.
    }
cancel-tournament-warning = **{ button-confirm }** lo termina para siempre. Nadie gana y nadie pierde su inscripción.
reset-all-question = ¿Reiniciar todos los saldos a { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    }?
undo-question-everyone = ¿Deshacer el reinicio general, hecho { $time }?
undo-question-member = ¿Deshacer el reinicio de { $member }, hecho { $time }?
undo-balance = Su saldo pasaría de { $before } a { $after }.
undo-warning = { CHIPS("Fichas") } y estadísticas vuelven a como estaban antes. **Se descarta lo jugado desde entonces**, y también lo recibido de los moderadores y las entregas diarias de { CHIPS("fichas") }, que se pueden reclamar de nuevo.
undo-question-import = ¿Deshacer la importación, hecha { $time }?
undo-import-effect = Los miembros del archivo vuelven al saldo de { CHIPS("fichas") } que tenían antes. **Se descartan sus ganancias y pérdidas desde entonces**, y también sus apuestas en juego, lo recibido de los moderadores y sus { CHIPS("fichas") } del día. Las estadísticas se conservan.
undo-transfers =
    Quien haya intercambiado { CHIPS("fichas") } con ellos desde entonces, por un pago o una inscripción, incluso a través de terceros, vuelve a como estaba justo antes: { $count ->
        [0] por ahora, nadie.
        [one] por ahora, **{ $count } miembro más**.
       *[other] por ahora, **{ $count } miembros más**.
    }
undo-for-a-week = `/casino undo` puede deshacerlo durante siete días.
undo-until-season-ends = `/casino undo` puede deshacerlo **solo hasta que termine la temporada**, { $time }.
pots-called-off = Si hay un torneo en curso con { CHIPS("fichas") } en juego, se cancela.
reset-all-effect = Las estadísticas de esta temporada y la clasificación empiezan de cero, y se cancelan las apuestas que aún no tienen cartas.
import-effect = Esto también reemplaza sus { CHIPS("fichas") } en juego. Los demás conservan su saldo.
break-question = ¿Excluirte del juego hasta el { $date }?
break-warning = En este servidor no podrás jugar en mesas ni torneos, usar `/daily` ni `/challenge`, pagar ni recibir pagos. Conservas tus { CHIPS("fichas") }, salvo que un reinicio o un fin de temporada haga empezar a todos de nuevo. **Nadie puede acortar una pausa**, ni siquiera un moderador, y `/forget-me` tampoco.
break-done = Tu pausa empezó y dura hasta el { $date }. Cuídate.
forget-question = ¿Borrar lo que el juego guarda sobre ti en este servidor?
forget-warning =
    Tus { CHIPS("fichas") }, puntos de temporada, insignias, rachas, estadísticas, puesto y asientos desaparecen para siempre, igual que tu nombre en los podios y en el registro de moderación. Se conservan los vetos, las pausas y lo que hayas hecho al moderar.
    Esto no recarga nada: si tienes menos que el saldo inicial o reclamaste tus { CHIPS("fichas") } del día en las últimas 20 horas, una marca con hash guarda ese saldo y esa hora durante 30 días.
    Se guarda un hash de tu ID con la hora del borrado, para que tus datos no vuelvan al restaurar una copia de seguridad.
    Los registros de las rondas se comparten con otros jugadores y caducan en siete días como máximo. Los mensajes ya publicados en Discord se quedan.
forget-done = Listo: se borró lo que el juego guardaba sobre ti en este servidor.

log-title = Registro de moderación
log-empty = El registro está vacío: ningún moderador ha cambiado nada aún.
log-forgotten-moderator = un miembro olvidado
log-named = { $mention } ({ $name })
log-balance-change = { $before } → **{ $after }**
log-give = { $moderator } dio { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    } a { $member }: { log-balance-change }
log-take = { $moderator } quitó { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    } a { $member }: { log-balance-change }
log-set = { $moderator } fijó el saldo de { $member }: { log-balance-change }
log-reset = { $moderator } reinició el saldo de { $member }: { log-balance-change }
log-undo = { $moderator } deshizo el reinicio de { $member } (entrada { $entry }): { log-balance-change }
log-give-forgotten = { $moderator } dio { CHIPS("fichas") } a un miembro olvidado
log-take-forgotten = { $moderator } quitó { CHIPS("fichas") } a un miembro olvidado
log-set-forgotten = { $moderator } fijó el saldo de un miembro olvidado
log-reset-forgotten = { $moderator } reinició el saldo de un miembro olvidado
log-undo-forgotten = { $moderator } deshizo el reinicio de un miembro olvidado (entrada { $entry })
log-remove = { $moderator } eliminó la cuenta de juego de { $member }, que tenía { $before } { $before ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    }
log-remove-forgotten = { $moderator } eliminó la cuenta de juego de un miembro olvidado
log-ban = { $moderator } vetó en el juego a { $member }
log-ban-until = { $moderator } vetó en el juego a { $member } hasta el { $date }
log-unban = { $moderator } levantó el veto de { $member }
log-import =
    { $rows ->
        [one] { $moderator } importó { $rows } saldo
       *[other] { $moderator } importó { $rows } saldos
    }
log-import-by-host =
    { $rows ->
        [one] Quien aloja el bot importó { $rows } saldo
       *[other] Quien aloja el bot importó { $rows } saldos
    }
log-undo-import = { $moderator } deshizo la importación (entrada { $entry })
log-season-end = { $moderator } terminó la temporada { $season }
log-season-ran-out = La temporada { $season } terminó en la fecha prevista
log-payment = { $payer } pagó { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    } a { $payee }
log-payment-number = Pago { $entry } · { $date }
log-tournament = { $moderator } abrió un torneo en { $channel }, con una inscripción de { $buyIn } y un premio de la casa de { $prize }
log-schedule = El calendario
log-game-night-lost-channel = Se desactivó la noche de juego porque su canal se eliminó o se bloqueó
log-lobby-lost-channel = Se cerró un lobby porque su canal se eliminó o se bloqueó
log-pot =
    Un torneo en { $channel } repartió su pozo. Participantes: { $entrants } · Inscripción: { $buyIn } · De la casa: { $prize } · Pagos: { $shares }{ $more ->
        [0] { "" }
       *[other] { " " }y { $more } más
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached =
    { $count ->
        [one] { $count } miembro más volvió a como estaba antes de intercambiar { CHIPS("fichas") } con ellos.
       *[other] { $count } miembros más volvieron a como estaban antes de intercambiar { CHIPS("fichas") } con ellos.
    }
log-reset-all = { $moderator } reinició el saldo de todos
log-undo-all = { $moderator } deshizo el reinicio general (entrada { $entry })
log-close = { $moderator } cerró la mesa de { $channel }
log-cancel-tournament = { $moderator } canceló el torneo de { $channel }
log-settings = { $moderator } cambió los ajustes. { $changes }
log-rules = { $moderator } cambió las reglas. { $changes }
log-reason = Motivo: { $reason }
log-entry-number = Entrada { $entry } · { $date }
log-done = Listo. { $entry }
log-not-copied = Se hizo, pero no pude publicarlo en { $channel }. Comprueba que puedo ver ese canal y enviar mensajes en él. La entrada está en `/casino log`.
log-host = Quien aloja el bot
log-token = El token **{ $name }**
log-write-token = { $moderator } creó el token de API **{ $name }**, que puede cambiar saldos
log-read-token = { $moderator } creó el token de API **{ $name }**, que solo puede leer
log-revoke-token = { $moderator } revocó el token de API **{ $name }**
api-log-title = Cambios de otros bots y scripts
api-log-empty = Ningún otro bot ni script ha cambiado un saldo aún.
api-log-number = Entrada de API { $entry } · { $date }
api-log-see-all = `/casino log api:True` muestra las últimas 1000.
api-log-earlier =
    { $count ->
        [one] Otros bots y scripts hicieron { $count } cambio más antes de estos. Consulta `/casino log api:True`.
       *[other] Otros bots y scripts hicieron { $count } cambios más antes de estos. Consulta `/casino log api:True`.
    }
tokens-title = Tokens de API
tokens-none = Este servidor no tiene tokens. Un token permite que otro bot o un script use los saldos de los miembros.
tokens-writer = **{ $name }** puede cambiar saldos · { $date }
tokens-reader = **{ $name }** solo puede leer · { $date }
tokens-help = Crea uno con `/casino api create` y revócalo con `/casino api revoke`.
tokens-api-off = La API está desactivada aquí. Pide a quien aloja el bot su dirección, o que la active con `API_PORT`.
token-made-writer = El token **{ $name }** puede leer y cambiar todos los saldos de este servidor:
token-made-reader = El token **{ $name }** puede leer todos los saldos de este servidor:
token-keep = Cópialo ahora, porque no se volverá a mostrar. Si se filtra, revócalo con `/casino api revoke`.
refusal-tokens-need-manager = Para los tokens de API se necesita el permiso Gestionar servidor. No se cambió nada.
refusal-token-name = El nombre de un token lleva hasta { $most } letras, cifras, espacios y guiones, como Bot tienda. No se creó ningún token.
refusal-token-name-taken = Ya hay un token llamado { $name }. Elige otro nombre o revoca antes ese token.
refusal-too-many-tokens = Un servidor puede tener { $most } tokens. Revoca uno antes, con `/casino api revoke`.
refusal-no-such-token = Ningún token se llama así, por lo que no se revocó ninguno. `/casino api` muestra la lista.
refusal-create-or-revoke = Elige `create` o `revoke`, pero no ambos. No se cambió nada.
refusal-read-only-needs-create = `read-only` es para un token nuevo, así que indica también un nombre en `create`. No se cambió nada.

settings-title = Ajustes
settings-line = { $setting }: { $value }
settings-change = { $setting }: { $from } → { $to }
settings-changes-counted = Ajustes cambiados: { $count }
settings-changed = Cambios guardados. { $changes }
settings-kept-by-round = Una ronda que ya tiene apuestas conserva sus límites y tiempos.
settings-show-command = Discord aún le oculta `/casino` a ese rol. Para mostrarlo: Ajustes del servidor → Integraciones → este bot → `/casino` → agrega el rol.
panel-button-lobby = Lobby
panel-button-night = Noche de juego
panel-button-seasons = Temporadas
panel-button-chips = { CHIPS("Fichas") }
panel-button-clocks = Tiempos
panel-button-rules = Reglas
panel-button-tables = Mesas
panel-button-access = Acceso
panel-button-words = Textos
panel-lobby = El lobby está en { $channels }.
panel-lobby-off = Desactivado. Un mensaje fijo desde el que jugar.
panel-night = La próxima es el { $date } en { $channel }.
panel-night-off = Desactivada. Un torneo semanal o diario.
panel-seasons =
    { $rankBy ->
        [points] Se gana por puntos.
       *[chips] Se gana por { CHIPS("fichas") }.
    } Termina el { $date }.
panel-seasons-off = Sin programar. Un podio cada semana o cada mes.
panel-chips = inicio { $start } · al día { $daily } · rescate { $rescue } · apuestas { $minimum }–{ $maximum }
panel-clocks = apuesta { $bet } · decisión { $decision } · ronda { $round } · inactividad { $idle }
panel-form-kept = Pulsa **{ $button }** para corregir lo que escribiste.
panel-saved = ✅ Guardado.
panel-channels-deleted = ⚠️ Se eliminaron todos los canales para mesas, así que no se puede abrir ninguna. Elige otro o usa `/casino settings clear:channels`.
panel-role-deleted = ⚠️ Se eliminó el rol de jugador, así que nadie puede jugar. Elige otro o usa `/casino settings clear:player-role`.
panel-cannot-post = No puedo publicar en { $channel }. Dame permiso para verlo y enviar mensajes en él.
panel-form-label-lobbies = Canales con lobby
panel-form-help-lobbies = No elijas ninguno para desactivar el lobby
panel-form-label-day = Día
panel-form-help-day = Para un premio u otro número de rondas, usa /casino game-night
panel-form-label-time = Hora de inicio, como 20:00 u 8pm
panel-form-help-zone = O una gran ciudad de esa zona. El día del servidor cambia a la medianoche de allí
panel-form-label-channel = Canal
panel-form-label-role = Rol al que invitar
panel-form-label-length = Fin de temporada
panel-form-help-by-points = Del reto y la noche de juego. Todos conservan sus { CHIPS("fichas") }
panel-form-help-by-chips = Gana quien más tenga, y todos los saldos se reinician
panel-form-help-dailyChips = Lo que da /daily; 0 lo desactiva
panel-form-help-rescueChips = Lo que da /daily a quien se queda sin nada, una vez por hora; 0 lo desactiva
panel-form-help-seconds = De { $least } a { $most } segundos
panel-form-help-rules = Elegir otras restablece las reglas sueltas que se cambiaron con /casino rules
panel-form-label-pace = Ritmo
panel-form-help-channels = Si no eliges ninguno, se abren mesas en cualquier canal
panel-form-help-moderatorRole = Puede usar /casino sin el permiso Gestionar servidor
panel-form-help-playerRole = Si eliges uno, solo pueden jugar los miembros con ese rol
panel-form-help-currency = Tu propio nombre para el dinero de mentira, en plural
panel-form-label-emoji = Su emoji
lobby-title = Blackjack
lobby-no-tables = No hay mesas abiertas. **Jugar** abre una.
lobby-table = { $channel } · { $players } de { $seats } asientos ocupados
lobby-more-tables = Otras mesas abiertas: { $count }
lobby-game-night = Noche de juego: { $date } ({ $time })
lobby-best =
    Lo mejor de ayer: { $others ->
        [0] { $names }
       *[other] { $names } y { $others } más
    }, { $right }/10
lobby-button-play = Jugar
lobby-button-challenge = Reto
lobby-button-daily = { CHIPS("Fichas") } del día
lobby-button-leaderboard = Clasificación
lobby-closed = Este lobby está cerrado.
lobby-turned-on = Este canal ya tiene lobby. Baja cuando el chat lo deja atrás, y las mesas cerradas se borran a los dos minutos. `/casino lobby off:true` lo cierra.
lobby-moved = Este canal ya tenía un lobby. Lo muevo al final del chat.
lobby-turned-off = Se cerró el lobby de este canal.
lobby-none-here = Este canal no tiene lobby.
refusal-lobby-forbidden = No se cambió nada: no puedo publicar en { $channel }. Dame permiso para verlo y enviar mensajes en él.
refusal-lobby-wrong-channel = No se cambió nada: no se pueden abrir mesas en { $channel }, solo en { $channels }.
refusal-too-many-lobbies = No se cambió nada: un servidor puede tener { $most } lobbies como máximo.
refusal-setting-seconds = No se cambió nada. { $setting }: escribe un número entero de segundos, de { $least } a { $most }.
refusal-panel-too-slow = Tardé demasiado en abrir el formulario. Vuelve a pulsar el botón.
command-casino_lobby = Mantén en este canal un mensaje desde el que se juega con un solo toque
command-casino_lobby_off = Cerrar el lobby de este canal
setting-startingChips = { CHIPS("Fichas") } iniciales
setting-dailyChips = { CHIPS("Fichas") } por día
setting-minimum = Apuesta mínima
setting-maximum = Apuesta máxima
setting-bettingSeconds = Tiempo para apostar
setting-decisionSeconds = Tiempo por decisión
setting-roundSeconds = Tiempo por jugador y ronda
setting-idleSeconds = Cierre de una mesa inactiva
setting-channels = Canales para mesas
setting-logChannel = Canal de registro
setting-moderatorRole = Rol de moderador
setting-playersChooseRules = Los jugadores eligen las reglas
setting-hints = Pistas
setting-display = Presentación
setting-rules = Reglas
setting-rescueChips = { CHIPS("Fichas") } de rescate
setting-playerRole = Rol de jugador
setting-payments = Pagos
setting-reveal = Cartas del crupier una por una
setting-currency = Moneda
setting-language = Idioma
setting-seasonLength = Temporadas
setting-seasonChannel = Canal del podio
setting-championRole = Rol de campeón
setting-lobbies = Lobby
setting-rankBy = Las temporadas se ganan por
setting-zone = Zona horaria
setting-gameNight = Noche de juego
value-game-night = { $day }, { $time }, en { $channel } · { $rounds } rondas
value-game-night-prize = premio de { $prize }
refusal-time-unreadable = No entiendo «{ $typed }» como una hora. Escríbela como `20:00`, `8pm` o `7:30 pm`.
refusal-time-ambiguous = Esa hora puede ser antes o después del mediodía. Escribe `{ $morning }` o `{ $evening }`.
refusal-zone-unknown = No conozco la zona horaria «{ $typed }». Usa el nombre en inglés de una gran ciudad que tenga tu misma hora, como `Europe/Berlin` o `America/New_York`.
refusal-game-night-incomplete = Para empezar, la noche de juego necesita `day`, `time` y `zone`. No se cambió nada.
refusal-game-night-off-with-terms = `off` desactiva la noche de juego, y tus otras opciones la programarían. Elige una cosa o la otra. No se cambió nada.
value-default = por defecto
value-seconds = { $seconds } s
value-on = sí
value-off = no
value-none = ninguno
value-all-channels = todos
value-same-channels = ({ $count } sin cambios)

refusal-in-play = Tienes una apuesta o una mano en una mesa, o un lugar en un torneo, así que no se borró nada. Retírate o espera a que termine, y vuelve a usar `/forget-me`.
refusal-nothing-to-undo = No hay reinicios ni importaciones que deshacer en los últimos siete días de esta temporada.
refusal-undo-outdated = Ese ya no es el último reinicio o importación, así que no se deshizo nada. Vuelve a usar `/casino undo`.
refusal-confirmation-expired = Esa confirmación caducó o ya se respondió. Vuelve a usar el comando si lo necesitas.
refusal-not-your-confirmation = Solo puede responder quien usó el comando.
refusal-moderator-role-needs-manager = Solo un miembro con el permiso Gestionar servidor puede cambiar el rol de moderador. No se cambió nada.
refusal-no-daily = Este servidor no da { CHIPS("fichas") } a diario. Habla con un moderador si te quedaste sin nada.
refusal-daily-at-cap = La entrega diaria de { CHIPS("fichas") } se detiene con un saldo de { $cap }.
refusal-moderators-only = Solo los moderadores pueden hacerlo: se necesita el permiso Gestionar servidor. No se cambió nada.
refusal-nothing-to-close = No hay ninguna mesa ni torneo abiertos en este canal.
refusal-moderator-banned = No puedes moderar el juego mientras tengas un veto en él. Otro moderador puede levantarlo. No se cambió nada.
refusal-moderators-or-role-only = Solo los moderadores pueden hacerlo: se necesita el permiso Gestionar servidor o el rol { $role }. No se cambió nada.
refusal-nothing-to-adjust =
    { $action ->
        [take] No hay nada que quitar: la cantidad es 0.
       *[give] No hay nada que dar: la cantidad es 0.
    }
refusal-take-past-balance =
    { $staked ->
        [0] No se cambió nada: tiene { $balance } { $balance ->
                [one] { CHIPS("ficha") }
               *[other] { CHIPS("fichas") }
            }, así que { $amount } supera su saldo.
       *[other] No se cambió nada: tiene { $balance } { $balance ->
                [one] { CHIPS("ficha") }
               *[other] { CHIPS("fichas") }
            }, así que { $amount } supera su saldo. Lo que tiene en juego ({ $staked }) no se puede quitar.
    }
refusal-give-past-cap = No se cambió nada: tiene { $balance } { $balance ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    }, así que superaría el tope de { $cap }.
refusal-minimum-too-low = No se cambió nada: la apuesta mínima debe ser de al menos 1 { CHIPS("ficha") }.
refusal-limits-not-whole = No se cambió nada: los límites de la mesa deben ser cantidades enteras de { CHIPS("fichas") }.
refusal-minimum-above-maximum = No se cambió nada: la apuesta mínima ({ $minimum }) superaría la máxima ({ $maximum }).
refusal-start-below-minimum = No se cambió nada: la cantidad inicial de { CHIPS("fichas") } ({ $start }) no llegaría a la apuesta mínima ({ $minimum }).
refusal-decision-outlasts-round = No se cambió nada: una decisión ({ $decision } s) tendría más tiempo que toda la ronda de un jugador ({ $round } s).
refusal-too-many-channels = No se cambió nada: la lista admite { $most } canales como máximo.
refusal-contradiction-surrender = No se cambió nada: la rendición requiere carta oculta, porque solo se ofrece después de que el crupier mire si tiene blackjack. Puedes cambiar ambas en un solo comando.
refusal-contradiction-even-money = No se cambió nada: cobrar 1:1 requiere que el blackjack pague 3:2; con 6:5 valdría más que el propio blackjack. Puedes cambiar ambas reglas en un solo comando.
refusal-contradiction-one-deck = No se cambió nada: un zapato hasta el corte requiere al menos dos barajas, porque una sola se acabaría en plena ronda. Puedes cambiar ambas reglas en un solo comando.

refusal-remedy-daily = Usa `/daily` para recibir { CHIPS("fichas") } gratis.
refusal-remedy-at-stake = Aún tienes { $staked } en juego: mira primero cómo termina.
refusal-remedy-later = `/daily` tendrá { CHIPS("fichas") } para ti { $time }. Mientras tanto, `/practice` es gratis.
refusal-remedy-save-now = `/daily` tiene { CHIPS("fichas") } para ti, pero hay que reclamar más de una vez para pagar una apuesta. Un moderador puede darte más, y `/practice` es gratis.
refusal-remedy-save-later = `/daily` tendrá { CHIPS("fichas") } para ti { $time }, pero hay que reclamar más de una vez para pagar una apuesta. Un moderador puede darte más, y `/practice` es gratis.
refusal-remedy-moderator = Pide más { CHIPS("fichas") } a un moderador. Mientras tanto, `/practice` es gratis.

refusal-banned = Un moderador te prohibió jugar en este servidor.
refusal-banned-until = Un moderador te prohibió jugar en este servidor. El veto termina { $time }.
refusal-on-break = Te tomaste una pausa del juego. Termina { $time } y nadie puede acortarla.
refusal-players-only =
    En este servidor solo pueden jugar los miembros con el rol { $role }.
    -# Si ese rol se eliminó, un moderador puede usar `/casino settings clear:player-role`.
refusal-not-banned = { $member } no tiene ningún veto. Una pausa elegida por un miembro no se puede levantar.
refusal-no-wallet = { $member } no tiene cuenta de juego aquí.
refusal-remove-in-play = No se cambió nada: { $member } tiene una apuesta o una mano en una mesa, o un lugar en un torneo. Vuelve a intentarlo cuando termine. `/casino ban` le impide volver a jugar.

refusal-payments-off = Los pagos están desactivados en este servidor. Un moderador puede permitirlos con `/casino settings payments:true`.
refusal-pay-yourself = Solo puedes pagar a otros miembros.
refusal-payee-excluded = { $member } no puede recibir pagos por ahora.
refusal-pay-past-balance = Tienes { $balance } { $balance ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    }, así que no puedes pagar { $amount }.
refusal-pay-past-cap = Con eso, { $member } superaría el tope de { $cap } { CHIPS("fichas") }.

import-question =
    { $members ->
        [one] ¿Fijar el saldo de { $members } miembro?
       *[other] ¿Fijar los saldos de { $members } miembros?
    }
import-read-columns =
    { $count ->
        [1] Columna leída: { $columns }
       *[other] Columnas sumadas: { $columns }
    }
import-read-numbers = Se leyó el número que hay junto a cada ID.
import-read-mark =
    { $mark ->
        [decimal] Las cantidades como { $amount } se leyeron como decimales.
       *[thousands] Las cantidades como { $amount } se leyeron como miles.
    }
import-divided = Todas las cantidades se dividieron entre { $divisor }.
import-below-minimum = Por debajo de la apuesta mínima de { $minimum }: { $count }. Un miembro nuevo empieza con { $start }.
import-counts = Nuevos: { $newcomers } · Con cambios: { $changed } · Sin cambios: { $unchanged }
import-totals = Sus { CHIPS("fichas") } en total: { $before } → { $after }
import-capped = Recortados al tope de { $cap }: { $count }
import-raised = Negativos, subidos a 0: { $count }
import-one-page = Este archivo es solo una página de { $pages }. Importa también las demás.
import-largest = Los mayores cambios:
import-change = { $member }: { $before } → { $after }
import-change-new = { $member }: empieza con { $after }
export-done =
    { $members ->
        [one] Aquí tienes el saldo y las estadísticas de { $members } miembro. `/casino import` también lee este archivo.
       *[other] Aquí tienes los saldos y las estadísticas de { $members } miembros. `/casino import` también lee este archivo.
    }
refusal-import-running = Hay otra importación en curso, así que no se cambió nada. Vuelve a intentarlo en un minuto.
refusal-export-needs-permission = Necesito el permiso Adjuntar archivos en este canal para enviarte el archivo.
refusal-export-too-large = El archivo supera el tamaño que Discord me deja enviar aquí. Pide a quien aloja el bot que ejecute `croupier export --server { $server }`.

podium-title = Temporada { $season }
podium-ended = Clasificación final, { $date }
podium-empty = Nadie jugó en esta temporada.
podium-shared-first = En total, { $champions } jugadores comparten el primer puesto.
podium-role =
    { $champions ->
        [one] Quien ganó ya tiene el rol { $role }.
       *[other] Quienes ganaron ya tienen el rol { $role }.
    }
podium-next = Terminó la temporada { $season }. Empieza la temporada { $next }, con { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    } para cada jugador.
podium-title-points = Temporada { $season } por puntos
podium-next-points = Terminó la temporada { $season }. Empieza la temporada { $next }: los puntos vuelven a 0 y todos conservan sus { CHIPS("fichas") }.
season-end-effect-points = Al terminar, se publica el podio, se guardan los diez mejores y los puntos vuelven a 0. Todos conservan sus { CHIPS("fichas") }. Los puntos se ganan en `/challenge`, en la noche de juego y en los torneos gratis de los moderadores.
refusal-season-by-points = Esa temporada se ganó por puntos, y solo se guardan sus diez mejores por puntos.
season-ends = Termina el { $date } ({ $time }).
season-ends-manually = Dura hasta que un moderador la termine con `/casino seasons end:true`.
season-end-effect = Al terminar, se publica el podio, se guardan los diez mejores y todos vuelven a empezar con { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    }. Las estadísticas históricas se conservan.
season-question = ¿Terminar ahora la temporada { $season }?
season-warning = **Esto no se puede deshacer**, y después tampoco los reinicios ni las importaciones anteriores. Guarda antes los saldos con `/casino export`.
season-schedule-question =
    { $length ->
        [weekly] ¿Reiniciar todos los saldos cada semana?
       *[monthly] ¿Reiniciar todos los saldos cada mes?
    }
season-schedule-first =
    { $length ->
        [weekly] La temporada { $season } terminaría el { $date }, y después una cada semana.
       *[monthly] La temporada { $season } terminaría el { $date }, y después una cada mes.
    }
season-schedule-warning = **El fin de una temporada no se puede deshacer**, y no se volverá a preguntar. `/casino seasons length:manual` detiene el calendario.
season-confirm-changes = Al confirmar, cambian estos ajustes. { $changes }
refusal-seasons-already-scheduled = Las temporadas ya tienen ese calendario, así que no se cambió nada.
refusal-members-unknown = Discord no me dijo cuáles de los líderes siguen en este servidor, así que la temporada no terminó. Inténtalo de nuevo en un minuto.
season-post-refused = No pude publicar el último podio en { $channel }. Comprueba que puedo ver ese canal y enviar mensajes en él. `/leaderboard season:{ $season } public:true` lo publica.
refusal-season-already-over = Esa temporada ya terminó, así que no se cambió nada.
refusal-no-such-season =
    { $current ->
        [1] Aquí aún no ha terminado ninguna temporada.
       *[other] Puedes elegir una temporada de la { $first } a la { $current }, que es la actual.
    }
refusal-season-by-balance = Esa temporada se ganó por { CHIPS("fichas") }, y solo se guardan sus diez mejores por saldo.
refusal-champion-role-needs-manager = Solo un miembro con el permiso Gestionar servidor puede cambiar el rol de campeón. No se cambió nada.
refusal-champion-role-moderates = No se cambió nada: el rol de campeón no puede ser el de moderador.
refusal-role-gone = No puedo dar el rol de campeón: se eliminó. Un moderador puede elegir otro con `/casino seasons`.
refusal-role-managed = No puedo dar { $role } a quien gane: pertenece a una integración. Un moderador puede elegir otro con `/casino seasons`.
refusal-role-powerful = No daré { $role } a quien gane: tiene permisos de moderación. Un moderador puede elegir otro con `/casino seasons`.
refusal-role-needs-permission = No puedo dar { $role } a quien gane: necesito el permiso Gestionar roles.
refusal-role-too-high = No puedo dar { $role } a quien gane: mi rol debe estar por encima, en Ajustes del servidor → Roles.
refusal-role-refused = Discord no me dejó reasignar { $role }. Necesito Gestionar roles y un rol superior; y si el servidor exige autenticación en dos pasos para moderar, mi propietario también debe tenerla.

command-tournament = Organiza un torneo en este canal: todos juegan las mismas cartas
command-tournament_rounds = Cuántas rondas (10 por defecto)
command-tournament_buy-in = Las fichas que cada participante pone en el pozo (gratis por defecto)
command-tournament_prize = Fichas que la casa suma al pozo (solo moderadores)
command-tournament_seconds = Segundos para las apuestas y para cada jugada (15 por defecto)
command-tournament_starts-in = Minutos hasta el inicio (2 por defecto; más de 10, solo moderadores; un día son 1440)
command-tournament_rules = Las reglas con las que se juega

tournament-button-enter = Participar
tournament-button-withdraw = Salir
tournament-button-start = Empezar
tournament-button-all-in = Todo
tournament-button-place = Mi puesto
tournament-button-hand = Mi mano
tournament-button-here = Aquí estoy
tournament-button-quit = Salir del torneo…
tournament-button-quit-for-good = Salir del todo
tournament-button-stay = Seguir jugando
tournament-button-review = Mi análisis
tournament-form-title = Tu apuesta secreta
tournament-form-label = Apuesta (tus puntos: { $chips })
tournament-form-help = De { $minimum } a { $maximum }. Nadie la ve hasta el reparto.

tournament-title = Torneo de blackjack
game-night-title = Noche de juego
tournament-points = Los tres primeros ganan { $first }, { $second } y { $third } puntos de temporada.
tournament-walkover = Solo se inscribió { $name }, que se lleva los { $points } puntos de temporada del primer puesto.
game-night-none = No hay noche de juego. `/casino game-night` con `day`, `time` y `zone` programa una en el canal donde lo uses.
game-night-next = La próxima empieza el { $date } ({ $time }).
game-night-invitation = La invitación se publica una hora antes, o enseguida si falta menos.
game-night-invited = Su invitación ya está publicada, así que un cambio de premio, rol o número de rondas vale a partir de la siguiente.
game-night-zone = Las horas son de { $zone }, donde el día de este servidor cambia a medianoche.
game-night-cannot-post = ⚠️ No puedo publicar la invitación aquí. Dame los permisos Ver canal y Enviar mensajes en este canal.
game-night-cannot-mention = ⚠️ { $role } no recibirá la notificación. Activa «Permitir que cualquiera @mencione este rol» o dame el permiso Mencionar @everyone, @here y todos los roles.
refusal-tournaments-too-many = Este canal ya tiene { $most } torneos programados. Usa otro canal o cancela uno con `/casino close`.
tournament-pitch = Todos reciben { $stack } puntos y **las mismas cartas**, y apuestan en secreto. Gana quien tenga más puntos tras { $rounds } rondas.
tournament-free = Es gratis: tus { CHIPS("fichas") } no se tocan.
tournament-pot =
    { $buyIn ->
        [0] Participar es gratis.
       *[other] Participar cuesta **{ $buyIn }** { $buyIn ->
                [one] { CHIPS("ficha") }
               *[other] { CHIPS("fichas") }
            }.
    } { $places ->
        [1] Quien gane se lleva el pozo, ahora de **{ $pot }**.
        [2] El pozo ya es de **{ $pot }**: { $first } para el primer puesto y { $second } para el segundo.
       *[other] El pozo ya es de **{ $pot }**: { $first } para el primer puesto, { $second } para el segundo y { $third } para el tercero.
    }
tournament-starts = Empieza { $time }.
tournament-entered =
    { $count ->
        [0] Aún no se ha inscrito nadie.
        [one] Se inscribió { $names }.
       *[other] Se inscribieron { $names }.
    }
tournament-entered-many = Hay **{ $count }** participantes. Acaban de llegar: { $names }.
tournament-terms = { $rules } · { $seconds } segundos para decidir
tournament-is-below = La invitación está abajo.
tournament-call = ¡Empieza el torneo! { $mentions }
tournament-called-off =
    { $why ->
        [too-few] El torneo se canceló: hacen falta al menos dos participantes.
        [moderator] Un moderador canceló el torneo.
        [gone] El torneo se canceló al desaparecer su canal.
        [no-winner] El torneo se canceló: no jugó nadie que siga en el servidor.
        [fresh-start] El torneo se canceló porque los saldos se reiniciaron mientras se jugaba.
        [payments-off] El torneo se canceló: la inscripción es de pago y se desactivaron los pagos.
        [damage] El torneo se canceló porque no se pudo leer el saldo de { CHIPS("fichas") } de un participante.
       *[outage] El torneo se canceló porque estuve desconectado demasiado tiempo.
    } { $buyIn ->
        [0] `/tournament` abre otro.
       *[other] Nadie perdió su inscripción.
    }
tournament-not-restored = El torneo se canceló al restaurar o reparar el casino. Nadie perdió su inscripción. `/tournament` abre otro.

tournament-round = 🏆 **Ronda { $round } de { $rounds }** · { $left } en juego
tournament-last-round = Última ronda · { $left } en juego
tournament-call-bets = **Haz tu apuesta**, de { $minimum } a { $maximum }. Se reparte { $time }.
tournament-call-last-bets = **¡Últimas apuestas, sin máximo!** Se reparte { $time }.
tournament-call-moves = **Haz tu jugada.** El tiempo acaba { $time }.
tournament-call-insurance = **¿Seguro contra un blackjack del crupier?** El tiempo acaba { $time }.
tournament-call-even-money = **¡Blackjack! ¿Cobras 1:1 ya, por si el crupier también lo tiene?** El tiempo acaba { $time }.
tournament-waiting-for = Esperando a { $names }.
tournament-not-waiting = Sin esperar a { $who }: pulsa **un botón**
tournament-short = Fuera por no poder pagar la inscripción: { $who }
tournament-sealed = Orden sellado, para `/verify round:{ $number }`: `{ $commitment }`
tournament-entrants =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
tournament-group-stand = { $who }: sin más cartas, con { $total }
tournament-group-hit =
    { $state ->
        [bust] { $count ->
            [one] { $who } pidió y se pasó con { $total }
           *[other] { $who } pidieron y se pasaron con { $total }
        }
       *[standing] { $count ->
            [one] { $who } pidió y tiene { $total }
           *[other] { $who } pidieron y tienen { $total }
        }
    }
tournament-group-double =
    { $state ->
        [bust] { $count ->
            [one] { $who } dobló y se pasó con { $total }
           *[other] { $who } doblaron y se pasaron con { $total }
        }
       *[standing] { $count ->
            [one] { $who } dobló y tiene { $total }
           *[other] { $who } doblaron y tienen { $total }
        }
    }
tournament-group-split =
    { $count ->
        [one] { $who } dividió y tiene { $total }
       *[other] { $who } dividieron y tienen { $total }
    }
tournament-group-surrender = { $who }: rendición
tournament-group-even-money = { $who }: pago 1:1
tournament-group-insured =
    { $count ->
        [one] { $who } tomó el seguro
       *[other] { $who } tomaron el seguro
    }
tournament-other-entrants =
    { $count ->
        [one] 1 jugador más tiene otras cartas
       *[other] { $count } jugadores más tienen otras cartas
    }
tournament-round-over =
    { $dealer ->
        [blackjack] Ronda { $round }: el crupier tiene blackjack
        [bust] Ronda { $round }: el crupier se pasa con { $total }
       *[total] Ronda { $round }: el crupier tiene { $total }
    }
tournament-bets-next = Enseguida, nuevas apuestas…
tournament-placed-lower =
    { $count ->
        [one] { $names } queda más abajo
       *[other] { $names } quedan más abajo
    } { $why ->
        [withdrew] por salir del torneo.
        [absent] por faltar tres rondas.
        [no-move] por no hacer ninguna jugada.
        [left] por salir del servidor.
        [replaced] porque un moderador reemplazó su saldo.
       *[chips] por quedar fuera antes.
    }
tournament-decided = Decisiones: { $decided } de { $awaited }.
tournament-did-nothing = Todos tienen { $total }
tournament-place = #{ $place } { $name } { $chips }
tournament-named-amount = { $name } ({ $amount })
tournament-mover =
    { $way ->
        [up] { $name } sube { $places }
       *[down] { $name } baja { $places }
    }
tournament-movers = Cambios: { $movers }
tournament-biggest-bets = Mayores apuestas: { $bets }
tournament-leaders-bets = Los líderes apostaron: { $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } y { $rival } empatan en cabeza.
       *[other] { $leader } supera a { $rival } por { $gap }.
    }

tournament-same-cards = Las mismas cartas para todos
tournament-drawn-secret = Tus apuestas y tus jugadas deciden
tournament-drawn-leaders = Líderes
tournament-drawn-everyone = Todos
tournament-drawn-out = fuera
tournament-podium-subtitle = { $entrants } participantes · { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }

tournament-counting = **Contando los puntos…**
tournament-won =
    { $count ->
        [one] ¡{ $names } gana el torneo!
       *[other] ¡{ $names } comparten la victoria!
    }
tournament-won-by-many = ¡{ $count } participantes comparten la victoria!
tournament-prizes =
    { $more ->
        [0] Premios pagados, en { CHIPS("fichas") }: { $prizes }
       *[other] Premios pagados, en { CHIPS("fichas") }: { $prizes } y { $more } más
    }
tournament-verify = `/verify` comprueba sus rondas, de la { $first } a la { $last }.
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **Estás dentro.** No faltes cuando empiece.
       *[other] ✅ **Estás dentro.** No faltes cuando empiece, y ten { $buyIn } { $buyIn ->
                [one] { CHIPS("ficha") }
               *[other] { CHIPS("fichas") }
            } en tu saldo: la inscripción se cobra entonces y, si no te alcanza, quedas fuera.
    }
tournament-own-forfeit =
    { $why ->
        [no-move] No hiciste ninguna jugada, así que quedas en el último puesto y no ganas nada.
        [left] Habías salido del servidor, así que quedas en el último puesto y no ganas nada.
       *[replaced] Un moderador reemplazó tu saldo durante el torneo, así que no tuviste parte en el pozo.
    }

tournament-own-unentered =
    { $buyIn ->
        [0] Saliste del torneo.
       *[other] Saliste del torneo y recuperaste { $buyIn } { $buyIn ->
                [one] { CHIPS("ficha") }
               *[other] { CHIPS("fichas") }
            }.
    }
tournament-own-bet = ✅ Apostaste **{ $bet }**. Puedes cambiarlo hasta el reparto.
tournament-own-next-bet = Tu próxima apuesta es de { $bet }, salvo que elijas otra.
tournament-own-round = **Ronda { $round }: { $net }**, con una apuesta de { $bet }
tournament-own-you = Tú { $hands }
tournament-own-round-brief = Ronda { $round }: { $net } · tú { $totals }, crupier { $dealer }
tournament-own-insurance = Eso incluye { $amount } del seguro.
tournament-own-was-stood = Se acabó el tiempo, así que te plantaste.
tournament-own-away =
    ⏰ El juego no te espera hasta que **pulses cualquier botón**.
    -# { $rounds ->
        [one] Si faltas una ronda más, quedas fuera.
       *[other] Si faltas { $rounds } rondas más, quedas fuera.
    }
tournament-quit-question = **¿Salir de todo el torneo?** No podrás volver y quedarás por debajo de todos los que sigan. { $buyIn ->
        [0] Para terminar solo esta mano, pulsa { move-stand }.
       *[other] Tu inscripción de { $buyIn } se queda en el pozo. Para terminar solo esta mano, pulsa { move-stand }.
    }
tournament-own-move = ✅ Elegiste **{ $move }**.
tournament-own-turn = **Te toca.**
tournament-own-done = Ya terminaste esta ronda.
tournament-own-stood-for = No pulsaste a tiempo, así que te plantas.
tournament-own-hand =
    { $count ->
        [one] Tu mano: { $hands } · apuesta { $bet }
       *[other] Tus manos: { $hands } · apuesta { $bet }
    }
tournament-own-stack = Puntos: { $chips }
tournament-own-standing = Puntos: { $chips } · puesto { $place } de { $entrants }
tournament-own-out =
    { $why ->
        [chips] Quedas fuera: tus puntos no llegan a la apuesta mínima.
        [absent] Quedas fuera, tras tres rondas sin pulsar nada.
       *[withdrew] Saliste del torneo.
    }
tournament-own-finish = Terminaste en el **puesto { $place } de { $entrants }**. Tus puntos: { $chips }.
tournament-own-prize = Ya se pagó tu premio de **{ $prize }** { $prize ->
        [one] { CHIPS("ficha", emoji: 1) }
       *[other] { CHIPS("fichas", emoji: 1) }
    }.
tournament-own-cancelled = El torneo se canceló. No perdiste nada.

refusal-tournament-planned = Este canal ya tiene un torneo, que empieza { $time }. Inscríbete en ese o usa otro canal.
refusal-tournament-running = Aquí se está jugando un torneo. Espera a que termine o usa otro canal.
refusal-tournament-wrong-channel =
    No se pueden organizar torneos en este canal. Prueba en { $channels }.
    -# Si ya no existe ninguno de esos canales, un moderador puede usar `/casino settings clear:channels`.
refusal-tournament-rules-fixed = En este servidor, los moderadores eligen las reglas. Usa `/tournament` sin `rules`.
refusal-tournament-prize-needs-moderator = Solo un moderador puede sumar un premio de la casa.
refusal-tournament-buy-in-needs-moderator = Los pagos están desactivados en este servidor, así que solo un moderador puede fijar un `buy-in`. Omítelo para abrir un torneo gratis.
refusal-tournament-later-needs-moderator = Solo un moderador puede fijar el inicio para dentro de más de { $minutes } minutos.
refusal-tournament-table-busy = Alguien tiene una apuesta en la mesa de este canal. Espera a que no haya ninguna, usa otro canal o habla con un moderador.
refusal-tournament-entry-closed = La inscripción ya cerró. Puedes mirar e inscribirte en el próximo.
refusal-tournament-full = El torneo está lleno, con { $most } participantes.
refusal-tournament-started = El torneo ya empezó.
refusal-tournament-not-entered = No te has inscrito.
refusal-tournament-not-opener = Solo quien lo abrió o un moderador puede adelantarlo. Empezará automáticamente { $time }.
refusal-tournament-too-few = Hacen falta al menos dos participantes para empezar.
refusal-tournament-over = Ese torneo ya terminó.
refusal-tournament-watching = No estás en este torneo. Puedes mirar e inscribirte en el próximo.
refusal-tournament-out = Ahora solo puedes mirar.
refusal-tournament-late = Llegó tarde y no contó: el juego ya había avanzado.
refusal-tournament-first-press-stands = Vale lo primero que pulsaste.
refusal-tournament-hand-finished = No tienes ninguna jugada pendiente.
refusal-tournament-short = Eso cuesta { $cost } y tus puntos solo llegan a { $left }.

command-review = Mira qué fue suerte y qué fue error en tus últimas rondas
command-review_round = El número de una ronda; si se omite, tus últimas 50
review-title =
    { $rounds ->
        [one] Tu última ronda
       *[other] Tus últimas { $rounds } rondas
    }
review-title-round = Tu ronda { $round }
review-title-tournament = Tu torneo
review-situation-in-a-tournament = { $cards } { $total } contra { $dealer } · ronda { $round }, en un torneo
review-share =
    { $made ->
        [0] No tomaste ninguna decisión.
        [one] **{ $share } de aciertos**: { $best } de { $made } decisión.
       *[other] **{ $share } de aciertos**: { $best } de { $made } decisiones.
    }
review-result = **{ $net } { CHIPS("fichas", emoji: 1) }**: ventaja de la casa { $edge }, errores { $mistakes }, suerte { $luck }.
review-result-tournament = **{ $net } en puntos de torneo**: ventaja de la casa { $edge }, errores { $mistakes }, suerte { $luck }.
review-clock =
    { $moves ->
        [one] El reloj hizo una jugada por ti, que representa { $cost } del costo de los errores.
       *[other] El reloj hizo { $moves } jugadas por ti, que representan { $cost } del costo de los errores.
    }
review-clock-free =
    { $moves ->
        [one] El reloj hizo una jugada por ti, que no costó nada.
       *[other] El reloj hizo { $moves } jugadas por ti, que no costaron nada.
    }
review-mistakes = Los errores más caros
review-decisions = Jugada a jugada
review-no-mistakes = Sin errores. ¡Bien jugado!
review-situation = { $cards } { $total } contra { $dealer }
review-situation-in-round = { $cards } { $total } contra { $dealer } · ronda { $round }
review-move-best = { $move } era lo mejor.
review-move-affordable = { $move } era lo mejor que podías pagar.
review-move-mistake = Elegiste { $move }. **{ $best }** rinde { $cost } más.
review-move-clock-best = Se acabó el tiempo y se jugó { $move }, que era lo mejor.
review-move-clock-mistake = Se acabó el tiempo y se jugó { $move }. **{ $best }** rinde { $cost } más.
review-cost-tiny = menos de 0,1
review-method = Los costos son promedios, en { CHIPS("fichas") }. La ventaja de la casa es lo que se pierde incluso con juego perfecto; el resto es suerte.
review-shoe-is-why = Se debe a las cartas que ya habían salido. Con el zapato completo, lo mejor sería { $move }.
review-bet-sizing = Variar tus apuestas supuso { $worth } frente a apostar siempre igual, y cuenta como parte de la ventaja de la casa.
review-estimated = La ventaja de la casa es una estimación, según cómo estaba cada zapato cuando apostaste.
button-practise-mistakes = Practicarlos
button-practise-more = Practicar
review-picture-best = de aciertos
review-picture-no-moves = sin decisiones
review-picture-edge = Ventaja casa
review-picture-mistakes = Errores
review-picture-luck = Suerte
review-picture-net = Resultado
review-picture-count = { $best } de { $made }
alt-review = El porcentaje de aciertos y sendas barras para la ventaja de la casa, los errores y la suerte. Las cifras están en el mensaje.
refusal-review-no-rounds = No has terminado ninguna ronda aquí en los últimos siete días. Juega una con `/blackjack` o prueba `/practice`, que no necesita { CHIPS("fichas") }.
refusal-review-no-record = No hay registro de la ronda { $round }. Una ronda se puede analizar desde que termina y durante siete días.
refusal-review-not-yours = No jugaste en la ronda { $round }. `/verify` muestra la ronda de cualquiera.
refusal-review-not-your-tournament = No tengo ninguna mano tuya de ese torneo. Los registros se guardan siete días.
refusal-review-tournament-running = La ronda { $round } es parte de un torneo. Podrás analizarla cuando el torneo termine.
refusal-review-busy = Aún estoy con otros análisis. Vuelve a intentarlo en un momento.

command-practice = Aprende las mejores jugadas, sin fichas y sin reloj
command-practice_topic = Las mejores jugadas o el conteo de cartas
practice-title = Práctica
practice-welcome = Sin { CHIPS("fichas") } y sin reloj. Acércate a 21 más que el crupier, sin pasarte. Las figuras valen 10 y el as, 1 u 11.
practice-explain-hit = **{ move-hit }** te da una carta.
practice-explain-stand = **{ move-stand }** deja tu mano como está.
practice-explain-double = **{ move-double }** duplica tu apuesta y te da una última carta.
practice-explain-split = **{ move-split }** convierte un par en dos manos.
practice-explain-surrender = **{ move-surrender }**: dejas la mano y recuperas la mitad.
practice-next = Siguiente mano
practice-right = ✅ { $cards } contra { $dealer }: **{ $move }** es lo correcto.
practice-close = ✅ **{ $move }** sigue la tabla, aunque justo con { $cards } contra { $dealer }, { $best } es un poco mejor.
practice-wrong = ❌ { $cards } contra { $dealer }: **{ $best }**, no { $move }.
practice-question = Tienes { $cards } **{ $total }** y el crupier muestra { $dealer }. ¿Qué haces?
practice-question-insurance = Tienes { $cards } **{ $total }** y el crupier muestra { $dealer }. ¿Aceptas la oferta?
practice-source-basics = Lo básico
practice-source-chart = Toda la tabla
practice-source-missed-here = Ya fallaste esta mano antes
practice-source-missed-at-table = Fallaste esta mano en la mesa
practice-status = { $source } · { $rules } · dominas { $learnt } de { $cells } · racha { $streak }
button-practice-chart = Mi tabla
button-practice-back = Seguir practicando
counting-title-value = Contar cartas: Hi-Lo
counting-lesson-value =
    Los dieces y los ases te favorecen, así que te conviene que salgan del zapato las cartas bajas.
    Del 2 al 6 cuentan **+1**
    7, 8 y 9 cuentan **0**
    10, J, Q, K y A cuentan **−1**
counting-ask-value = ¿Cuánto cuenta { $card }?
counting-why-value = { $card } cuenta { $answer }.
counting-title-running = La cuenta corrida
counting-lesson-running = Empieza en 0 con un zapato nuevo y suma cada carta que veas, también las del crupier. Una alta (−1) y una baja (+1) se anulan.
counting-ask-running = La cuenta iba en { $before }. ¿En cuánto queda tras esta ronda?
counting-why-running = A { $before } súmale { $low } por las cartas bajas y réstale { $high } por las altas: { $answer }.
counting-title-true = La cuenta real
counting-lesson-true = La misma cuenta pesa más cuantas menos cartas quedan. Divide la cuenta corrida entre las barajas restantes, que se ven en la mesa, y redondea hacia abajo.
counting-ask-true = La cuenta corrida es **{ $running }** y quedan **{ $decks } barajas**. ¿Cuál es la cuenta real?
counting-why-true = { $running } ÷ { $decks } da una cuenta real de { $answer }.
counting-title-bet = Cuánto apostar
counting-lesson-bet =
    Cada punto de cuenta real te da cerca de un 0,5%, así que desde +2 la ventaja es tuya.
    +1 o menos: tu apuesta más baja
    +2: 4 veces esa apuesta
    +3: 8 veces
    +4 o más: 12 veces
counting-ask-bet = La cuenta corrida es **{ $running }** y quedan **{ $decks } barajas**. Tu apuesta más baja es { $smallest }. ¿Cuánto apuestas?
counting-why-bet = { $running } ÷ { $decks } da una cuenta real de { $trueCount }, así que la apuesta es { $answer }.
counting-right = ✅ **Correcto.** { $why }
counting-wrong = ❌ **No es { $chosen }.** { $why }
counting-status = Pregunta { $step } de { $steps }
counting-score = Aciertos: { $right } de { $asked }
counting-worth = Contando bien se gana menos del 1% de lo apostado, y la suerte lo oculta durante miles de rondas. Desde una cuenta real de +3, el seguro también compensa.
counting-here-dealt-down = Aquí el zapato se reparte hasta el corte, así que puedes contar. Vuelve a 0 cuando la mesa avise de que se barajó.
counting-here-fresh = Aquí se baraja en cada ronda, así que contar no sirve de nada. Un moderador puede cambiarlo con `/casino rules shoe:dealt-down`.
button-count-again = Contar otro zapato
alt-counting = Las cartas que hay que contar
practice-chart-title = Tu tabla de estrategia: { $rules }
practice-chart-section = { $kind }: dominas { $learnt } de { $cells }, { $missed } por repasar
practice-chart-legend = **{ $letters }**: { $move }
practice-chart-note = Dominas una mano si la aciertas a la primera, o dos veces seguidas tras un fallo.
practice-picture-you = Tú: { $total }
practice-picture-you-soft = Tú: { $total } blando
practice-picture-dealer = Crupier
practice-picture-missed = Por repasar
practice-picture-unseen = Aún sin ver
practice-picture-learnt = Dominas { $learnt } de { $cells }
alt-practice = Tus cartas y las del crupier, como las indica el mensaje.
alt-practice-chart = La tabla de estrategia, con la mejor jugada en cada mano que ya dominas.
refusal-practice-over = Esta práctica terminó. Empieza otra con `/practice`.

reason-cannot-bust = No te pasas con ninguna carta, así que otra solo puede ayudar.
reason-soft-cannot-bust = Tu as puede bajar de 11 a 1, así que con una carta no te pasas, y este total rara vez gana.
reason-few-cards-bust = Pocas cartas hacen que te pases, y el crupier no se pasa tanto como para contar con ello.
reason-dealer-strong = Con esta carta el crupier suele llegar a 17 o más, así que necesitas una mano mejor.
reason-too-weak-to-double = Te conviene una carta, pero aquí no compensa doblar por solo una.
reason-too-weak-to-split = Contra esta carta no compensa una segunda apuesta por la mitad de este par.
reason-too-good-to-surrender = Si la juegas, esta mano pierde en promedio menos de media apuesta.
reason-strong-hand = Ya es una mano fuerte, así que no la desarmes.
reason-soft-good-enough = Aquí este total basta, y es más probable que otra carta lo empeore.
reason-most-cards-bust = De 17 en adelante, te pasas con la mayoría de las cartas.
reason-dealer-weak = Con una carta del 2 al 6 el crupier se pasa a menudo: no te arriesgues a pasarte antes.
reason-close-call = Es por poco, pero ya tienes en la mano cartas que te convendría sacar.
reason-double-hard = Es probable que una carta más te ponga por delante, así que dobla tu apuesta.
reason-double-soft = Con una carta no te pasas y la del crupier es débil, así que dobla tu apuesta.
reason-save-half = Esta mano pierde tan a menudo que lo mejor es recuperar media apuesta.
reason-split-aces = Juntos, dos ases solo suman 12. Separados, cada uno empieza una mano con 11.
reason-split-eights = 16 es el peor total, y dos manos que empiezan con 8 rinden más.
reason-split-pair = Contra esta carta, el par rinde más como dos manos que como una.
reason-insurance-loses = El seguro paga 2 a 1, pero el crupier tiene blackjack menos de una de cada tres veces.
reason-keep-blackjack = En promedio, un blackjack gana más si rechazas la oferta.
command-challenge = Diez manos al día, las mismas para todo el servidor: encuentra la mejor jugada
challenge-title = Reto diario · { $date }
challenge-welcome = Diez manos, de fácil a difícil, y las mismas para todo el servidor. Tienes un intento por mano, sin reloj.
challenge-hand = Mano { $number } de { $hands }
challenge-cost = En promedio, { $move } regala el { $percent }% de la apuesta.
challenge-score = { $right } de { $hands } aciertos
challenge-given-away = Regalaste el { $percent }% de una apuesta
challenge-place = Puesto por ahora: { $place } de { $takers }
challenge-streak =
    Racha: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
challenge-points = Puntos ganados: { $points }
challenge-next = Nuevas manos { $time }.
challenge-rules = Reglas: { $rules }
challenge-shared-score = { $name } · { $right } de { $hands }
button-share = Compartir
button-practise-misses = Repasar fallos
button-take-challenge = Aceptar el reto
refusal-challenge-over = El reto de ese día ya terminó. El de hoy está en `/challenge`.
refusal-challenge-taken = Ya usaste tu intento en el reto de hoy. Habrá nuevas manos { $time }.
stats-challenge = Reto: **{ $percent }%** de aciertos ({ $right }/{ $answered })
stats-streaks =
    Mejores rachas: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }, { $moves ->
        [one] { $moves } acierto
       *[other] { $moves } aciertos
    }
stats-badges = Insignias ({ $count } de { $all }): { $badges }
button-badges = Insignias
badges-title = Insignias: { $count } de { $all }
badges-entry = **{ $name }**: { $how }
badges-earned =
    { $count ->
        [one] Nueva insignia: { $badges }
       *[other] Nuevas insignias: { $badges }
    }
table-badge = { $badge } para { $names }
badge-perfect-ten = Diez de diez
badge-strong-finish = Gran final
badge-unbroken = Imparable
badge-champion = Primer puesto
badge-podium = En el podio
badge-full-table = Mesa llena
badge-clean-sweep = Todos ganan
badge-twin-blackjacks = Blackjacks gemelos
badge-three-sevens = Tres sietes
badge-six-cards = Seis cartas
badge-two-aces = Dos ases, dos 21
badge-black-jack = La jota negra
badge-how-perfect-ten = las diez mejores jugadas en un reto
badge-how-strong-finish = la mejor jugada en las cuatro manos más difíciles de un reto
badge-how-unbroken = 30 aciertos seguidos en los retos
badge-how-champion = ganar un torneo, por delante de cuatro o más
badge-how-podium = quedar entre los tres primeros de un torneo, por delante de siete o más
badge-how-full-table = una ronda con los siete asientos ocupados
badge-how-clean-sweep = una ronda de tres o más jugadores en la que ganan todos
badge-how-twin-blackjacks = un blackjack en la misma ronda que otro jugador
badge-how-three-sevens = 21 con 7, 7 y 7
badge-how-six-cards = seis cartas sin pasarse
badge-how-two-aces = dividir ases y hacer 21 con los dos
badge-how-black-jack = un blackjack con el as de picas y una jota negra

command-help = Mira los comandos, el aviso de privacidad y dónde informar de un problema
help-blackjack = Siéntate a jugar
help-challenge = Las diez manos de hoy
help-practice = Aprende sin apostar
help-review = Mira qué tal jugaste
help-daily = { CHIPS("Fichas") } gratis
help-break = Tómate una pausa
help-settings = Configura el servidor
help-privacy = **Privacidad.** Se juega con { CHIPS("fichas") } de mentira: no se compran ni se canjean. Quien aloja el bot guarda tu ID de Discord, nombre, { CHIPS("fichas") } y partidas en este servidor, pero nada de tu chat. Otros miembros pueden ver tus resultados. `/forget-me` borra tus datos, aunque las copias de seguridad los conservan un tiempo.
help-support = **¿Algún problema?** Avisa a quien aloja el bot: { $link }
help-no-support = **¿Algún problema?** Díselo a un moderador, que puede avisar a quien aloja el bot.

doctor-table = Quien aloja el bot está probando este canal. Esta mesa desaparecerá en un momento.

needs-server = El blackjack necesita un servidor: cada uno tiene sus { CHIPS("fichas") } y sus mesas. Prueba en un canal de un servidor.
file-refused = Discord no aceptó el archivo que acompaña a este mensaje.
apology-overloaded = Ahora estoy muy ocupado, así que no se cambió nada. Vuelve a intentarlo en un momento: los relojes están en pausa.
apology-store-away = No puedo acceder al lugar donde guardo tus { CHIPS("fichas") }, así que no se cambió nada. Vuelve a intentarlo en un momento: los relojes están en pausa.
apology-commit-unknown = Perdí la conexión con el lugar donde guardo tus { CHIPS("fichas") } y no sé si eso se completó. En un momento, revisa la mesa o `/balance` antes de reintentar.
apology-newer-format = No se cambió nada: los datos guardados tienen el formato { $found } y esta versión de Croupier lee hasta el { $supported }; hay que actualizar Croupier. Avisa a quien aloja el bot.
apology-unreadable = No se puede leer parte de los datos de este servidor, así que no se cambió nada. Pide a quien aloja el bot que ejecute `croupier audit`.
apology-odds-busy = Ahora tengo demasiados cálculos pendientes. Vuelve a intentarlo en un momento.
apology-unexpected = Tuve un fallo. Revisa la mesa o `/balance` antes de reintentar.
refusal-flood = Un poco más despacio: eso no se hizo. Podrás seguir { $time }.
refusal-not-invited = En este servidor solo se agregaron mis comandos. Pide a un moderador que también [me invite](<{ $link }>).
refusal-form-too-slow = Tardé demasiado en abrir el formulario. Vuelve a pulsar **{ button-bet }**
refusal-foreign-button = Ese botón no es de este mensaje.
refusal-unknown-button = Esta versión del bot no conoce ese botón. Vuelve a usar el comando para obtener uno nuevo.
refusal-unknown-command = Esta versión del bot no tiene ese comando. Reinicia Discord para actualizar la lista.
refusal-unknown-user = Discord no indicó quién es. Elige a un miembro de la lista.
refusal-bot-account = Esa cuenta es de un bot, y los bots no tienen { CHIPS("fichas") }. Elige a un miembro.
refusal-setting-amount = No se cambió nada. `{ $option }`: { $why }
refusal-setting-added-and-removed = No se cambió nada: { $channel } no se puede agregar y quitar a la vez.
refusal-setting-not-listed = No se cambió nada: { $channel } no está en la lista. Con la lista vacía, se abren mesas en cualquier canal.
refusal-setting-set-and-cleared = No se cambió nada: `{ $option }` no se puede fijar y vaciar a la vez.
refusal-setting-everyone-role = No se cambió nada: ese rol haría moderadores a todos.

refusal-server-busy = Están pasando demasiadas cosas a la vez, así que no se hizo nada. Vuelve a intentarlo.
refusal-cannot-afford = Eso cuesta { $cost } { $cost ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    } y tienes { $balance }.

refusal-in-hand = Mano { $hand }: { $cause }
amount-advice =
    { $kind ->
        [stake] Escribe un número de { $minimum } a { $maximum }, o bien «mín», «mitad» o «todo».
       *[chips] Escribe un número de { $minimum } a { $maximum }.
    }
refusal-amount-missing = Falta la cantidad. { amount-advice }
refusal-amount-unreadable = Eso no es una cantidad. { amount-advice }
refusal-amount-negative = Una cantidad no puede ser negativa. { amount-advice }
refusal-amount-several = Eso parece más de una cantidad. Escribe un solo número sin espacios, como 1500.
refusal-amount-ambiguous = Eso se puede leer de dos maneras. Escríbelo solo con cifras, como 1500.
refusal-amount-above-maximum = Eso supera el máximo. Escribe un número de 0 a { $maximum }.
refusal-amount-too-fine = No hay fracciones menores que una décima de { CHIPS("ficha") }. Usa un solo decimal, como en 12,5.
refusal-stake-past-100-percent = Eso supera el saldo. Apuesta el 100% como máximo.
refusal-stake-not-whole = No se apuestan fracciones de { CHIPS("fichas") }. Apuesta un número entero de { $minimum } a { $maximum }.
refusal-stake-below-minimum = Eso no llega al mínimo de { $minimum }. Apuesta al menos esa cantidad o escribe «mín».
refusal-stake-above-maximum = Eso supera el máximo de { $maximum }. No pases de esa cantidad o escribe «máx».
refusal-stakes-past-balance =
    { $hands ->
        [1] Una apuesta de { $total } supera el saldo de { $balance }.
       *[other] Las apuestas suman { $total } y superan el saldo de { $balance }.
    } { $affords ->
        [nothing] Necesitas { $minimum } para jugar en esta mesa.
        [fewer] Juega menos manos.
       *[these] Apuesta menos o escribe «todo».
    }
refusal-share-below-minimum = Eso da { $share }, menos que el mínimo de { $minimum }. { $affords ->
        [nothing] Tienes { $balance } y necesitas más { CHIPS("fichas") } para jugar en esta mesa.
       *[other] { $hands ->
                [1] Apuesta más o escribe «mín».
               *[other] Reparte tus { CHIPS("fichas") } de otra forma o juega menos manos.
            }
    }

typed-all = todo, todas, máx, máximo, máxima
typed-half = mitad, la mitad
typed-minimum = mín, mínimo, mínima
typed-chips = fichas, ficha
typed-numbers = un 1, uno 1, una 1, dos 2, tres 3, cuatro 4, cinco 5, seis 6, siete 7, ocho 8, nueve 9, diez 10, once 11, doce 12, trece 13, catorce 14, quince 15, dieciséis 16, diecisiete 17, dieciocho 18, diecinueve 19, veinte 20, veinti 20, treinta 30, cuarenta 40, cincuenta 50, sesenta 60, setenta 70, ochenta 80, noventa 90, cien 100, ciento 100, doscientos 200, doscientas 200, trescientos 300, trescientas 300, cuatrocientos 400, cuatrocientas 400, quinientos 500, quinientas 500, seiscientos 600, seiscientas 600, setecientos 700, setecientas 700, ochocientos 800, ochocientas 800, novecientos 900, novecientas 900, y 0
typed-multipliers = k 1000, mil 1000, millón 1000000, millones 1000000

refusal-download-failed = No pude descargar ese archivo de Discord, así que no se cambió nada. Vuelve a adjuntarlo.
refusal-download-foreign = Ese archivo no está en los servidores de Discord, así que no lo descargué. Adjúntalo al comando.
refusal-file-too-large = Ese archivo supera los { $megabytes } MB, así que no se cambió nada. Divídelo e importa cada parte.
refusal-file-too-many-rows = Ese archivo tiene más de { $rows } miembros, así que no se cambió nada. Divídelo e importa cada parte.
refusal-file-is-workbook = Eso es un libro de hoja de cálculo o un archivo comprimido, así que no se cambió nada. Guárdalo como CSV e importa ese.
refusal-file-no-ids = Ese archivo no tiene una columna de ID con saldos al lado, así que no se cambió nada. Cada fila necesita el ID de Discord de un miembro, de 17 a 20 dígitos, y un saldo.
refusal-file-is-database = Eso es una base de datos, así que no se cambió nada. Exporta su tabla de saldos como CSV e importa ese archivo.
refusal-file-several-balances = Más de una columna podría ser el saldo: { $columns }. Indica cuál con `column`, o une varias con + para sumarlas. No se cambió nada.
refusal-file-no-balances = No encontré una columna de saldos entre estas: { $columns }. Si es una de ellas, indica cuál con `column`. No se cambió nada.
refusal-file-no-such-column = Ese archivo no tiene una columna de cantidades llamada “{ $column }”. Tiene estas: { $columns }. No se cambió nada.
refusal-file-several-ids = Más de una columna podría ser el ID del miembro: { $columns }. Llama `user_id` a la correcta y cambia el nombre de las demás. No se cambió nada.
refusal-file-several-servers = Ese archivo tiene filas de más de un servidor, así que no se cambió nada. Deja solo las de este servidor.
refusal-file-too-many-lines = Ese archivo tiene más de { $lines } líneas, así que no se cambió nada. Borra las vacías o divídelo.
refusal-file-too-complex = Leer ese archivo requería demasiado tiempo o memoria, así que no se cambió nada. Deja solo los ID y los saldos, o divídelo.
refusal-file-json-limits = Línea { $line }: el JSON tiene más de { $depth } niveles de anidación, o un valor de más de { $characters } caracteres. No se cambió nada.
refusal-file-json-shape = No encontré miembros en ese JSON, así que no se cambió nada. Debe ser una lista de miembros con sus ID, o tener el ID de cada miembro como clave.
refusal-file-rounded-json-ids = Los ID de ese archivo se guardaron como números y perdieron sus últimos dígitos, así que no se cambió nada. Expórtalos de nuevo como texto, entre comillas.
refusal-file-two-ways =
    { $unit ->
        [entry] Entrada { $position }:
       *[line] Línea { $position }:
    } { $amount } se puede leer de dos maneras, y las demás cantidades no lo aclaran. Escribe esas cantidades como { $thousands } si son miles, o como { $decimal } si son decimales. No se cambió nada.
refusal-file-wrong-row =
    { $unit ->
        [entry] Entrada { $position }:
       *[line] Línea { $position }:
    } { $cause ->
        [id-as-number] el ID se convirtió en número y perdió sus últimos dígitos. Vuelve al archivo original y abre su columna de ID como texto.
        [not-an-id] eso no es el ID de un miembro, que tiene de 17 a 20 dígitos.
        [missing] falta la cantidad.
        [ambiguous] esa cantidad se puede leer de dos maneras. Escríbela solo con cifras, como 1500 o 1.5.
        [signed] una importación fija los saldos, no les suma nada. Escribe el nuevo saldo, sin el +.
        [twice] tiene el mismo campo dos veces.
       *[unreadable] eso no es una cantidad.
    } No se cambió nada.
refusal-import-being-read = Todavía estoy con otro archivo de este servidor, así que no se cambió nada. Espera su vista previa e inténtalo de nuevo.
refusal-import-busy = Ahora mismo tengo demasiados archivos por leer, así que no se cambió nada. Inténtalo de nuevo en unos minutos.
refusal-file-open-quote = Línea { $line }: hay comillas sin cerrar o la línea es demasiado larga. No se cambió nada.
refusal-file-extra-cells = Línea { $line }: hay más celdas que columnas. Escribe las cantidades sin comas o entre comillas. No se cambió nada.
refusal-file-broken-json = Línea { $line }: el JSON está dañado o incompleto. No se cambió nada.
refusal-file-other-server = Ese archivo de banco no tiene saldos de este servidor, así que no se cambió nada.
refusal-file-rounded-ids = Una hoja de cálculo redondeó los ID a 15 dígitos, así que no se cambió nada. Vuelve al archivo original y abre su columna de ID como texto.
refusal-file-same-member =
    { $unit ->
        [entry] Las entradas { $first } y { $second } son del mismo miembro. No se cambió nada.
       *[line] Las líneas { $first } y { $second } son del mismo miembro. No se cambió nada.
    }

command-casino_currency = Pon el nombre que quieras a las fichas de este servidor
command-casino_currency_name = En plural, como galletas. El nombre «chips» restablece las fichas
command-casino_currency_emoji = Se muestra junto a los saldos
currency-set = Ahora se juega por **{ CHIPS("fichas", emoji: 1) }**, y se puede escribir ese nombre tras una apuesta.
refusal-currency-name = No se cambió nada: el nombre de una moneda lleva solo letras, con espacios o guiones entre palabras.
refusal-currency-emoji = No se cambió nada: `emoji` admite un solo emoji. Elígelo en la lista de Discord.
refusal-currency-is-amount = No se cambió nada: ese nombre ya significa una cantidad en una apuesta. Elige otro.
command-casino_language = Elige el idioma de las mesas y otros mensajes compartidos
command-casino_language_language = Las respuestas privadas siempre usan el idioma de Discord de cada miembro
choice-automatic = Automático
language-set = Las mesas y otros mensajes compartidos ahora están en **{ $language }**. Las respuestas privadas usan el idioma de Discord de cada miembro.
language-automatic = Los mensajes compartidos ahora usan el idioma de este servidor en Discord, si eligió uno, o el de quien abra la mesa.
