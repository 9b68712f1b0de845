### Italian. Model-made; see glossaries/it.md. Notes for translators are in en.ftl.

option-pace = A turno, o tutti insieme
command-blackjack = Apri il tavolo da blackjack del canale, o riportalo in fondo
command-blackjack_bet = La tua puntata per ogni mano: 100, 1,5k, metà, tutto…
command-blackjack_hands = Quante mani giochi
command-blackjack_rules = Le regole di un nuovo tavolo
command-blackjack_pace = { option-pace }
command-blackjack_table = Apri un altro tavolo, in un thread
choice-new = Nuovo: aperto a tutti
choice-solo = Privato: solo per te
command-rules = Impara a giocare: regole, pagamenti, probabilità e mosse migliori di questo tavolo
command-verify = Verifica che un round concluso sia stato distribuito e pagato correttamente
command-verify_round = Il numero del round (se omesso, il tuo ultimo)
command-casino_rules = Vedi o cambia le regole predefinite dei tavoli
command-casino_rules_preset = Riparti da questo modello
command-casino_rules_decks = I mazzi nel sabot
command-casino_rules_dealer-hits-soft-17 = Se il banco tira con 17 soft
command-casino_rules_hole-card = Se il banco ha una carta coperta e controlla se ha blackjack
command-casino_rules_double = Quali mani di due carte possono raddoppiare
command-casino_rules_double-after-split = Se una mano divisa può raddoppiare
command-casino_rules_split-hands = In quante mani si può dividere una puntata
command-casino_rules_surrender = Se ci si può arrendere per metà della puntata
command-casino_rules_even-money = Se un blackjack può incassare 1:1 contro un asso
command-casino_rules_blackjack-pays = Quanto paga un blackjack
command-casino_rules_shoe = Mescolare a ogni round, o giocare il sabot fino al taglio per poter contare le carte
command-casino_rules_pace = { option-pace }

move-hit = Carta
move-stand = Stai
move-double = Raddoppia
move-split = Dividi
move-surrender = Arrenditi
move-insure = Assicurazione
move-even-money = Incassa 1:1
move-decline = Non assicurare
move-decline-even-money = Rifiuta 1:1
button-join = Siediti
button-bet = Punta…
button-same-bet = Ripeti
button-half = Metà
button-twice = Doppio
button-deal = Distribuisci
button-leave = Esci
button-rules = Regole
button-hint = Consiglio
button-review = Analisi
button-practise = Allenati
button-find-seat = Trova un posto
button-reopen = Riapri
button-confirm = Conferma
button-cancel = Annulla
button-previous = Indietro
button-next = Avanti

menu-more = Prossima puntata, regole, esci…
menu-more-alone = Regole, esci…
menu-join = Prendi posto per il prossimo round, se ce n’è uno libero
menu-bet = Scegli le puntate per il prossimo round
menu-half = Punta la metà al prossimo round
menu-twice = Punta il doppio al prossimo round
menu-rules = Come si gioca
menu-leave = Le tue mani restano come sono e vengono pagate

table-title = Blackjack
table-title-solo = Blackjack · tavolo privato
nameless-player = Giocatore
list-separator = ,{ " " }
table-names-and-more = { $name } e { $more ->
        [one] un altro
       *[other] altri { $more }
    }
table-bets-open = **{ button-join }** per giocare.
table-bet-alone = Premi **{ button-deal }** per iniziare.
table-bets-placed = Punta, poi **{ button-deal }**.
table-waiting-for = Aspettiamo { $names }.
table-next-round = Prossimo round: { $bets }
table-new-terms = Poi: { $terms }
table-player-left = { $name } (fuori)
table-turn = { $name }, tocca a te: { $total }.
table-turns = A voi: { $names }.
table-turn-insurance = { $name }, ti assicuri per { $cost }?
table-turns-insurance = { $names }: assicurazione?
table-turn-even-money = { $name }, incassi 1:1?
table-both-offers = Assicuri o incassi 1:1?
table-void = Round annullato: il bot era assente. Le puntate in sospeso sono state restituite.
table-result = Round { $round }: { $story }
table-next-commitment = Impronta del round { $round }, per /verify: `{ $commitment }`
table-decks-left =
    { $decks ->
        [one] Resta { $decks } mazzo
       *[other] Restano { $decks } mazzi
    }
table-shoe-shuffled = **Sabot mescolato**
table-shoe-and-commitment = { $shoe } · prossima impronta: `{ $commitment }`
table-last-round = Round precedente: { $results }
table-totals = A questo tavolo: { $totals }
table-balances = Saldi: { $balances }
table-earlier-round = Nel round { $round }, { $results }
table-not-waiting = Non aspettiamo { $names }: premi **{ $button }**
table-no-seat = Posto perso per { $names }: premi **{ $button }**
table-press-deal = { $names }: manca solo **{ button-deal }**.

purse-bet = { $name } punta { $stakes } · saldo { $balance }
purse-ready = { $name } punta { $stakes }, OK · saldo { $balance }
purse-won = { $name } vince { $chips }
purse-lost = { $name } perde { $chips }
purse-even = { $name } va in pari
purse-balance = { $who } · saldo { $balance }
purse-result-bet = { $result } · punta { $stakes } · saldo { $balance }
purse-result-ready = { $result } · punta { $stakes }, OK · saldo { $balance }
purse-result-ready-briefly = { $result } · punta { $stakes } ✓ · ha { $balance }
purse-left = { $result } ed esce · saldo { $balance }
purse-unknown = { $name } non ha ancora puntato
purse-alone = Saldo { $balance } · { $total } a questo tavolo

table-seconds =
    { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }
table-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }
clock-move = { $duration }, scade { $time }
clock-own = { $name } ha { $duration } · scade { $time }
clock-unhurried = Con calma: hai { $duration }.
clock-bets = Punta in { $duration } · via { $time }
clock-all-ready = Pronti: { $duration } · via { $time }
clock-idle = Chiude dopo { $duration } senza gioco.

explain-game = Avvicinati a 21 più del banco, senza superarlo. Figure: 10, asso: 11 o 1. Con **{ move-hit }** peschi, con **{ move-stand }** ti fermi.
explain-moves = Batti il banco senza superare 21. Con **{ move-hit }** peschi, con **{ move-stand }** ti fermi.
explain-soft = Soft: l’asso vale 11, o 1 se serve.
explain-insurance = L’assicurazione costa metà puntata e paga 2:1 se il banco ha blackjack.
explain-no-insurance = Alla lunga fa perdere, quindi quasi tutti ne fanno a meno.
explain-even-money = Anche il banco può avere blackjack. Puoi incassare 1:1 ora, senza rischi.
explain-no-even-money = Altrimenti vinci { $odds }, o riprendi solo la puntata se ce l’ha anche lui.
ask-insurance = **Assicurazione?** Costa metà puntata e paga 2:1 se il banco ha blackjack.
ask-even-money = **Incassi 1:1?** Il tuo blackjack è pagato subito, qualunque cosa abbia il banco.

story-peek = Il banco controlla: niente blackjack.
story-peek-insured = Il banco controlla: niente blackjack, assicurazione persa.
story-hit = { $name } pesca { $card } e fa { $total }.
story-double = { $name } raddoppia, pesca { $card } e fa { $total }.
story-bust = { $name } pesca { $card } e sballa: { $total } supera 21.
story-stand = { $name } sta con { $total }.
story-split = { $name } divide la coppia in due mani.
story-surrender = { $name } si arrende e riprende metà puntata.
story-peeking = Il banco controlla la carta coperta…
story-second-card = Il banco prende la seconda carta…
story-turns = Il banco scopre { $card } e ha { $total }…
story-draws = Il banco pesca { $card } e ha { $total }…

why-dealer-wins =
    { $drew ->
        [yes] Il banco ha tirato fino a { $total } e batte { $hand }.
       *[no] Il banco ha { $total } e batte { $hand }.
    }
why-dealer-loses =
    { $drew ->
        [yes] Il banco ha tirato fino a { $total }: **{ $hand } vince**.
       *[no] Il banco deve stare con { $total }: **{ $hand } vince**.
    }
why-push =
    { $drew ->
        [yes] Il banco ha tirato fino a { $total }. Pareggio: la puntata è restituita.
       *[no] Il banco ha { $total }. Pareggio: la puntata è restituita.
    }
why-dealer-bust =
    { $hands ->
        [1] Il banco **ha sballato** con { $total }: oltre 21 si perde.
       *[other] Il banco **ha sballato** con { $total }: vince ogni mano ancora in gioco.
    }
why-bust = Con { $card } fa { $total }. Oltre 21 si sballa e si perde subito.
why-blackjack = **Blackjack!** 21 con le prime due carte paga { $odds }.
why-even-money = Incassato 1:1, qualunque cosa avesse il banco.
why-surrender = Con la resa lasci la mano e riprendi metà puntata.
why-dealer-blackjack = Il banco ha fatto blackjack, che batte ogni altro 21.
why-dealer-blackjack-peeked = Il banco ha controllato: blackjack, e il round finisce.
why-dealer-blackjack-insured = Il banco ha blackjack: l’assicurazione paga 2:1.
why-both-blackjack = Anche il banco ha blackjack. Pareggio: la puntata è restituita.
why-tally = Mani: { $tally }.
why-tally-total = Banco: { $total }. Mani: { $tally }.
why-tally-bust = Il banco sballa con { $total }. Mani: { $tally }.
tally-won =
    { $hands ->
        [one] { $hands } vinta
       *[other] { $hands } vinte
    }
tally-tied = { $hands } pari
tally-lost =
    { $hands ->
        [one] { $hands } persa
       *[other] { $hands } perse
    }
why-insurance-lost = { $story } Assicurazione persa.

notice-reset = Puntata di { $name } annullata: i saldi sono stati reimpostati.
notice-too-few-chips = { $name } non aveva abbastanza { CHIPS("fiches") } per la puntata in attesa.
notice-outside-limits = { $name } aveva una puntata in attesa fuori dai nuovi limiti.
notice-outage = Puntata restituita a { $name }: il bot era assente.
notice-out-of-time = Tempo scaduto: { $name } sta.
notice-not-insured = { $name } non aveva abbastanza { CHIPS("fiches") } per l’assicurazione.
notice-seat-lost = { $name } ha saltato due round e perde il posto. Può tornare con **{ button-join }**.
notice-gave-way = { $name } non ha puntato e cede il posto.
notice-reset-in-hand = Il saldo di { $name } è stato reimpostato a metà mano, quindi questo risultato non lo modifica.

closed-idle = Tavolo chiuso: non giocava nessuno. Ogni puntata è stata restituita.
closed-moderator = Tavolo chiuso da un moderatore. Le mani in gioco sono state fermate e pagate, le altre puntate restituite.
closed-gone = Tavolo chiuso. Aprine un altro con `/blackjack`.
closed-restored = Tavolo chiuso: il casinò è stato ripristinato da un backup, e ogni puntata è stata restituita.
closed-tournament = Tavolo chiuso: qui è iniziato un torneo. Le puntate sono state restituite.
closed-unreadable = Tavolo chiuso: i suoi dati erano illeggibili, quindi ogni puntata è stata restituita.

dealer = Banco
soft-total = { $total } soft
hand-bet = punta { $stake }
hand-bet-doubled = punta { $stake } (raddoppio)
hand-insurance = assicurazione { $amount }
outcome-blackjack = Blackjack
outcome-win = Vinta
outcome-push = Pareggio
outcome-lose = Persa
outcome-bust = Sballata
outcome-surrender = Resa
outcome-even-money = Pagata 1:1
outcome-void = Annullata
brief-hands-legend = Carte, totale, puntata. Iniziali: Vinta, Persa, Sballata, Resa, Annullata. X: pareggio, 1: pagata 1:1.
brief-blackjack = BJ
brief-win = V
brief-push = X
brief-lose = P
brief-bust = S
brief-surrender = R
brief-even-money = 1
brief-void = A

table-is-below = Il tavolo è qui sotto.
other-rules = Questo canale ha già un tavolo con altre regole ({ $rules }, { $pace ->
        [together] tutti insieme
       *[in-turn] a turno
    }), quindi la puntata non è stata fatta. Le regole potranno cambiare quando tutti avranno premuto **{ button-leave }**; oppure aggiungi `table:new` per aprire il tuo in un thread.
bet-waits = La tua puntata aspetta il prossimo round. Fino ad allora non spendi { CHIPS("fiches") }.
table-stays = Il tavolo è appena stato spostato, quindi per ora resta dov’è.
table-stays-linked = [Il tavolo]({ $link }) è appena stato spostato, quindi per ora resta dov’è.
thread-opened = Il tuo tavolo è in { $thread }, e hai già un posto.
seat-found = Hai un posto e una puntata al tavolo in { $thread }. Vai lì per giocare.
seat-had = Hai già un posto al tavolo in { $thread }.
bet-placed = Hai puntato { $stake }. Quando vuoi, premi **{ button-deal }** al tavolo.
rules-your-turn = **Tocca a te** al tavolo qui sopra. Il turno scade { $time }.
rules-cards-coming = **Il tavolo qui sopra dà le carte { $time }**, e questa pagina si chiude.
rules-bet-now = **Il tavolo qui sopra dà le carte { $time }**, e non hai ancora puntato.
thread-name = Blackjack con { $name }
thread-name-solo = Blackjack privato di { $name }
thread-name-neutral = Blackjack
forum-post-opening = In questo post è aperto un tavolo di blackjack.
no-threads-here = Questo canale non ha thread, quindi usa `/blackjack` in un canale testuale.
bet-came-late = Le carte sono arrivate prima della tua puntata, che quindi aspetta il prossimo round. Per ritirarla, invia **{ button-bet }** con tutte le mani vuote.
bet-table-moved = Puntata fatta. Il tavolo è ora in fondo al canale.

form-title = La tua puntata
form-title-next-round = La tua puntata per il prossimo round
form-hand = Mano { $number }
form-help-stake = Saldo { $balance }. Punta { $minimum }–{ $maximum }, ad es. 100, 1,5k, metà o tutto
form-help-last = Facoltativo. Ultima puntata: { $stakes }
form-help-blank = Una mano vuota non si gioca
form-help-take-back = Svuotale tutte e tre per ritirare la puntata
form-lucky-word = Parola portafortuna
form-help-lucky-word = Facoltativa. Entra nel mescolamento e nel resoconto pubblico del round
form-help-lucky-word-early = Facoltativa e pubblica. Non prova nulla finché non appare la prossima impronta: cambiala allora

hint-best = Mossa migliore: **{ $move }**
hint-shoe-is-why = Dipende dalle carte già uscite. Con il sabot pieno, come presume la tabella, la mossa migliore sarebbe { $move }.
hint-situation = { $cards } { $total } contro { $dealer }. In media, in { CHIPS("fiches") }:
hint-move = { $move }: { $worth }
hint-move-too-dear = { $move }: { $worth } (non hai abbastanza { CHIPS("fiches") })
hint-method = Quanto vince (+) o perde (−) ogni volta una puntata di { $stake }, su molte mani come questa. Il valore più alto è il migliore, anche se perdono tutti.

preset-classic = Classico
preset-lux = Lux
preset-vegas = Vegas
preset-european = Europeo
house-rules = { $preset } con regole della casa
terms-decks =
    { $decks ->
        [one] { $decks } mazzo
       *[other] { $decks } mazzi
    }
terms-dealt-down = sabot fino al taglio
terms-blackjack-pays = blackjack paga { $odds }
terms-hits-soft-17 = banco tira con 17 soft
terms-stands-on-soft-17 = banco sta con 17 soft
terms-double-any = raddoppio libero
terms-double-9-11 = raddoppio con 9–11
terms-surrender = resa
terms-no-hole-card = senza carta coperta
terms-in-turn = si gioca a turno
terms-limits = puntate { $minimum }–{ $maximum }

rules-how-to-play = Come si gioca
rules-aim = Avvicinati a 21 più del banco. Oltre 21 sballi e perdi. Le figure valgono 10, l’asso 11 o 1. Il blackjack è 21 con le prime due carte.
rules-moves =
    - Con **{ move-hit }** peschi, con **{ move-stand }** ti fermi.
    - **{ move-double }**: puntata doppia, per un’ultima carta.
    - **{ move-split }**: una coppia diventa due mani.
    - Il banco gioca per ultimo, e deve tirare fino a 17.
    - Una vincita paga 1:1, un blackjack { $odds }. Se pareggi, riprendi la puntata.
rules-page-basics = Le basi
rules-page-details = Dettagli
rules-page-chart = Tabella
rules-chart = La mossa migliore per ogni mano. Tocca la tabella per ingrandirla.
rules-no-chart = Al momento non posso mostrare la tabella qui. **{ button-hint }** ti dà la mossa migliore per la tua mano.
rules-of-this-table = Questo tavolo: { $rules }
rules-of-new-tables = I nuovi tavoli qui: { $rules }
rules-of-server = Le regole qui: { $rules }
rules-changed = Ora le regole sono: { $rules }
rules-kept-by-round = Un round che ha già una puntata mantiene le sue regole.
rules-decks =
    { $decks ->
        [one] { $decks } mazzo, rimescolato a ogni round.
       *[other] { $decks } mazzi, rimescolati a ogni round.
    }
rules-decks-dealt-down = { $decks } mazzi. Le carte distribuite restano fuori dal sabot, che si mescola quando ne rimane meno di un quarto.
rules-counters-can-win = ⚠️ Questo è il vantaggio a sabot pieno. Qui si gioca fino al taglio, quindi alla lunga **chi conta bene le carte può vincere**. Nei tornei si mescola comunque a ogni round.
rules-edge-of-full-shoe = Questo vale a sabot pieno. Il vantaggio cambia man mano che escono le carte: `/practice topic:counting` ti insegna come.
rules-pace-together = Si gioca tutti insieme.
rules-pace-in-turn = Si gioca a turno.
rules-hits-soft-17 = Il banco tira fino a 17, e tira ancora con 17 soft (con un asso che vale 11).
rules-stands-on-soft-17 = Il banco tira fino a 17, e sta con 17 soft (con un asso che vale 11).
rules-hole-card = Il banco ha una carta coperta, e controlla se ha blackjack quando mostra un asso o un 10.
rules-no-hole-card = Niente carta coperta: il blackjack del banco arriva alla fine, e prende anche raddoppi e divisioni.
rules-double = **{ move-double }**: puntata doppia per un’ultima carta, con { $hands ->
        [any] due carte qualsiasi
       *[other] 9, 10 o 11 hard
    }, { $afterSplit ->
        [yes] anche dopo aver diviso.
       *[no] ma non dopo aver diviso.
    }
rules-split = **{ move-split }**: una coppia diventa due mani, con una seconda puntata; al massimo { $hands } mani. Gli assi divisi ricevono una carta ciascuno.
rules-surrender = **{ move-surrender }**: come prima decisione, lasci la mano e riprendi metà puntata.
rules-no-surrender = Niente resa.
rules-insurance = **{ move-insure }**: contro un asso, scommetti metà puntata che il banco ha blackjack. Paga 2:1.
rules-even-money = **{ move-even-money }**: contro un asso, il tuo blackjack può essere pagato subito alla pari.
rules-no-even-money = Niente incasso 1:1 contro un asso.
rules-payouts = Una vincita paga 1:1 e un blackjack { $odds }, senza arrotondare. A pari punti, la puntata è restituita.
rules-limits = Si punta da { $minimum } a { $maximum } per mano. Se altri aspettano, hai { $bettingSeconds } s per puntare, { $decisionSeconds } s per decisione e { $roundSeconds } s per round; poi stai in automatico.
rules-commitment = Il codice sopra il tavolo vincola il bot all’ordine delle carte prima che tu punti. `/verify` lo verifica.
rules-play-money = Si gioca con { CHIPS("fiches") } virtuali, senza valore reale.
edge-house = **Vantaggio del banco: { $percent }** di ogni puntata iniziale, giocando al meglio.
edge-players = ⚠️ **Il vantaggio è dei giocatori**: giocando al meglio guadagnano { $percent } di ogni puntata iniziale (vantaggio del banco −{ $percent }).
edge-unknown = Al momento non riesco a calcolare il vantaggio del banco; riprova `/rules` tra poco.

verify-title = Il round { $round } è regolare
verify-title-void = Il round { $round } è regolare (annullato)
verify-verdict = L’ordine delle carte è stato fissato prima delle puntate e non è cambiato. Ridistribuendo, escono le stesse carte e gli stessi pagamenti:
verify-how = Il tavolo mostrava l’inizio dell’impronta prima delle puntate. È lo SHA-256 del seed segreto, usato per mescolare insieme al salt: gli ID e le parole portafortuna dei giocatori.
verify-shoe =
    { $earlier ->
        [one] Le carte che mancano dal sabot sono esattamente quelle del suo unico round precedente.
       *[other] Le carte che mancano dal sabot sono esattamente quelle dei suoi { $earlier } round precedenti.
    }
verify-shoe-partly = Le carte che mancano dal sabot concordano con i round precedenti che hanno ancora un resoconto: { $checked } su { $earlier }.
verify-shoe-unchecked = Non è stato possibile verificare le carte che mancano dal sabot: i resoconti dei round precedenti non sono più conservati.
verify-record = Il file contiene tutto ciò che serve per verificare senza il bot. Il manuale di Croupier spiega come, alla voce «Checking a deal».
verify-proof =
    Impronta (hash del seed) `{ $commitment }`
    Seed (segreto del banco) `{ $seed }`
verify-salt = Salt (contributo dei giocatori) `{ $salt }`
verify-salt-escaped = Salt (contributo dei giocatori), come stringa JSON `{ $salt }`
verify-crowd = Il salt e le mani di tutti i giocatori ({ $players }) sono nel resoconto.
verify-coming = Il round { $round }, ora al tavolo, è fissato dall’impronta `{ $commitment }`. Quando sarà finito, `/verify` lo verificherà.
verify-too-many-hands = Le mani sono troppe per elencarle qui.
verify-no-file = Non posso allegare il resoconto del round: in questo canale al bot manca il permesso Allegare file.

refusal-table-closed = Quel tavolo è chiuso. Aprine un altro con `/blackjack`.
refusal-wrong-channel =
    In questo canale non si possono aprire tavoli. Prova { $channels }.
    -# Se nessuno di questi canali esiste più, un moderatore può usare `/casino settings clear:channels`.
refusal-moderators-choose-rules = In questo server le regole le scelgono i moderatori. Usa `/blackjack` senza `rules` e `pace`.
refusal-stale-round = Quel round è finito. Guarda il tavolo prima di premere di nuovo.
refusal-stale-hand = Troppo tardi: nel frattempo la tua mano è cambiata. Guarda il tavolo prima di premere di nuovo.
refusal-stale-join = Sei già in questo round. Guarda il tavolo prima di premere di nuovo.
refusal-stale-deal = Quelle carte sono già state distribuite. Guarda il tavolo prima di premere di nuovo.
refusal-stale-leave = Hai appena ricevuto le carte; se esci ora, le tue mani restano come sono. Guarda il tavolo prima di premere di nuovo.
refusal-no-hand = Non hai una mano in questo round. Premi **{ button-join }** o **{ button-bet }** per giocare il prossimo.
refusal-no-hand-yet = Hai puntato per il prossimo round. Avrai le carte quando finisce questo.
refusal-not-your-turn = Non è il tuo turno. Quando lo sarà, la tua mano avrà il segno ▶.
refusal-nothing-to-decide = Non è il tuo turno. Ora non hai nulla da decidere.
refusal-illegal-move = Non puoi: { $objection ->
        [even-money-instead] a un blackjack si offre l’incasso 1:1 invece dell’assicurazione.
        [insurance-first] prima si decide l’assicurazione.
        [even-money-needs-blackjack] l’incasso 1:1 vale solo per un blackjack.
        [no-even-money] queste regole non prevedono l’incasso 1:1.
        [double-needs-two-cards] si raddoppia solo con due carte.
        [no-double-after-split] con queste regole non si raddoppia dopo aver diviso.
        [double-needs-9-to-11] si raddoppia solo con 9, 10 o 11 hard.
        [not-a-pair] si dividono solo due carte dello stesso valore.
        [split-limit] una puntata si divide al massimo in { $hands } mani.
        [no-surrender] queste regole non prevedono la resa.
        [surrender-too-late] la resa vale solo come prima decisione, su una mano non divisa.
       *[insurance-not-offered] ora l’assicurazione non è disponibile.
    } Scegli un’altra mossa.
refusal-cannot-afford-move = Non hai abbastanza { CHIPS("fiches") }: la mossa costa { $cost } in più, e per questo round ne hai { $balance }. Scegli un’altra mossa.
refusal-table-full = Il tavolo è pieno ({ $seats } posti). Aspetta un posto o trovane uno a un altro tavolo.
refusal-table-solo = Questo è il tavolo privato di qualcuno. Puoi trovare posto a un altro.
refusal-tournament-has-channel = In questo canale è in corso un torneo. Puoi trovare posto a un tavolo in un thread.
refusal-thread-forbidden = Qui non posso aprire un thread. Chiedi a un moderatore di darmi Creare thread pubblici e Inviare messaggi nei thread, oppure crea tu un thread e usa lì `/blackjack`.
refusal-thread-impossible = Posso aprire thread solo in un canale testuale. Usa `/blackjack` in uno di quelli.
refusal-forum-forbidden = Qui non posso creare un post. Chiedi a un moderatore di darmi i permessi Creare post e Inviare messaggi nei post, oppure crea tu un post e usa `/blackjack` lì.
refusal-thread-refused = Discord non ha aperto il thread ({ $why }). Creane uno tu, o scegli un altro canale, e usa lì `/blackjack`.
refusal-too-many-threads = Sono appena stati aperti troppi thread. Riprova tra un minuto, o usa `/blackjack` in uno già aperto.
refusal-broke = Non hai abbastanza { CHIPS("fiches") }: ne hai { $balance } e la puntata minima è { $minimum }. { $remedy }
refusal-bet-is-waiting = Hai già puntato { $stake }, per il prossimo round. Puoi cambiare con **{ button-bet }**
refusal-bet-is-placed = Hai già puntato { $stake }. Premi **{ button-deal }** quando vuoi, o cambia con **{ button-bet }**
refusal-cannot-afford-same-bet = Non hai abbastanza { CHIPS("fiches") }: quella puntata costa { $cost }, e ne hai { $balance }. Scegline un’altra con **{ button-bet }**
refusal-same-bet-outside-limits = Ora i limiti vanno da { $minimum } a { $maximum }. Scegli un’altra puntata con **{ button-bet }**
refusal-empty-bet = La puntata è vuota. Scrivi un importo per almeno una mano.
refusal-no-earlier-bet = A questo tavolo non hai una puntata da ripetere. Usa **{ button-join }** o **{ button-bet }**
refusal-bet-first = Prima fai una puntata, con **{ button-join }** o **{ button-bet }**
refusal-already-ready = Hai già confermato. Le carte arrivano quando confermano gli altri, o allo scadere del tempo.
refusal-no-seat = Non hai un posto a questo tavolo. Premi **{ button-join }** per prenderne uno.
refusal-already-left = Hai già lasciato il tavolo. Le tue mani restano come sono e saranno pagate a fine round.
refusal-hints-off = I moderatori di questo server hanno disattivato i consigli.
refusal-hint-needs-turn = I consigli valgono per la tua mano. Richiedili quando tocca a te.
refusal-no-last-round = Non hai concluso round qui negli ultimi sette giorni. Giocane uno, o indica il numero di un round.
refusal-no-record = Non c’è un resoconto del round { $round }. Un round si può verificare da quando finisce, per sette giorni.
refusal-wrong-commitment = **Il round { $round } non è regolare**: l’impronta non è lo SHA-256 del seed. Avvisa chi gestisce il bot.
refusal-wrong-gone = **Il round { $round } non è regolare**: le carte che mancano dal sabot non sono quelle distribuite nei round precedenti. Avvisa chi gestisce il bot.
refusal-bad-record = **Il round { $round } non è regolare**: il resoconto è danneggiato. Avvisa chi gestisce il bot.

felt-place-bets = Fate il vostro gioco
felt-minimum = MIN
felt-maximum = MAX
felt-decks-left =
    { $decks ->
        [one] { $decks } mazzo
       *[other] { $decks } mazzi
    }
felt-free-seat = LIBERO
felt-no-bet = Non punta
felt-dealer = BANCO
felt-last-round = ULTIMO ROUND
felt-hits-soft-17 = Il banco tira con 17 soft
felt-stands-on-17 = Il banco sta con ogni 17
felt-blackjack-pays = IL BLACKJACK PAGA { $win } A { $stake }
felt-insurance-pays = L’ASSICURAZIONE PAGA 2 A 1
felt-void = ROUND ANNULLATO
felt-dealers-turn = TOCCA AL BANCO
felt-blackjack = BLACKJACK!
felt-big-win = CHE VINCITA!
ribbon-blackjack = BLACKJACK
ribbon-win = VINTA
ribbon-big-win = COLPACCIO
ribbon-even-money = PAGATA 1:1
ribbon-push = PAREGGIO
ribbon-void = ANNULLATA
ribbon-surrender = RESA
ribbon-lose = PERSA
ribbon-bust = SBALLATA
felt-small-push = pari
felt-small-void = nulla
felt-even = pari

card-balance = { $balance } { CHIPS("fiches") }
card-rank = Posizione
card-net = Netto
card-biggest-win = Vincita più alta
card-rounds = Round
card-blackjacks = Blackjack
card-staked = Totale puntato
card-won = Vinte: { $hands }
card-pushed = Pari: { $hands }
card-lost = Perse: { $hands }
card-recent =
    { $rounds ->
        [one] { $net } nell’ultimo round
       *[other] { $net } negli ultimi { $rounds } round
    }

strategy-title = Strategia: { $rules }
strategy-axes = La tua mano a sinistra, la carta del banco in alto
strategy-hard = Hard
strategy-soft = Soft
strategy-pairs = Coppie
cell-hit = C
cell-stand = S
cell-double = R
cell-double-or-stand = Rs
cell-split = D
cell-surrender = A
cell-surrender-or-stand = As
cell-surrender-or-split = Ad
legend-hit = Carta
legend-stand = Stai
legend-double = Raddoppia, se no carta
legend-double-or-stand = Raddoppia, se no stai
legend-split = Dividi
legend-surrender = Arrenditi, se no carta
legend-surrender-or-stand = Arrenditi, se no stai
legend-surrender-or-split = Arrenditi, se no dividi

alt-strategy = Tabella della strategia: la mossa migliore per ogni mano hard, mano soft e coppia contro ogni carta del banco.
alt-nameless-player = Qualcuno
alt-betting = Tavolo da blackjack, aperto a puntate da { $minimum } a { $maximum }.
alt-no-players = Tutti i posti sono liberi.
alt-no-bet = { $name } non ha ancora puntato.
alt-bet = { $name } punta { $stakes }.
alt-bet-ready = { $name } punta { $stakes } e aspetta le carte.
alt-stakes = { $earlier } e { $next }
alt-phase-insurance = Tavolo da blackjack, si offre l’assicurazione.
alt-phase-play = Tavolo da blackjack, round in corso.
alt-phase-settled = Tavolo da blackjack, risultati.
alt-phase-void = Tavolo da blackjack, round annullato.
alt-dealer = Banco: { $cards } ({ $total }).
alt-dealer-face-down = Banco: { $cards } ({ $total }) e una carta coperta.
alt-seat = { $name }: { $hands }.
alt-seat-result = { $name }: { $hands }; netto { $net }.
alt-hand-count =
    { $hands ->
        [one] { $hands } mano
       *[other] { $hands } mani
    }
alt-blackjack = blackjack
alt-hand = { $cards } ({ $total }) per { $stake }
alt-insured = assicurata
alt-to-decide = da giocare
alt-outcome-blackjack = vince
alt-outcome-win = vince
alt-outcome-push = pareggio
alt-outcome-lose = perde
alt-outcome-bust = sballa
alt-outcome-surrender = resa
alt-outcome-even-money = pagata 1:1
alt-outcome-void = annullata
alt-standings = { $title }.
alt-place = Posizione { $rank }: { $name }, { $score }.
alt-stats = { $name } ha { $balance } { $balance ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    }, con un netto di { $net } in { $rounds ->
        [one] un round
       *[other] { $rounds } round
    }.

picture-dropped-no-permission = ⚠️ Immagine omessa in { $channel } { $time }: lì al bot manca il permesso Allegare file. Concedilo, o scegli `display:text`.
picture-dropped-refused = ⚠️ Immagine omessa in { $channel } { $time }: Discord ha rifiutato il caricamento. Il motivo è nel log di chi gestisce il bot.
picture-dropped-busy = ⚠️ Immagine omessa in { $channel } { $time }: il bot era troppo occupato per disegnarla in tempo.
picture-dropped-failed = ⚠️ Immagine omessa in { $channel } { $time }: il disegno non è riuscito. Avvisa chi gestisce il bot.

option-member = Il membro
option-amount = Fiches: 500, 2,5k…
option-reason = Il motivo, per il registro
option-page = La pagina da cui partire
option-public = Pubblica per tutto il canale
command-balance = Guarda quante fiches hai
command-balance_user = Il saldo di qualcun altro
command-daily = Ricevi fiches gratis, ogni 20 ore, o prima se sei al verde
command-leaderboard = Guarda i migliori giocatori del server, e la tua posizione
command-leaderboard_by = Ordina per saldo, per vincite nette ai tavoli, o per punti
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = La top 10 di una stagione conclusa
command-stats = Guarda come sono andati i tuoi round
command-stats_user = Le statistiche di qualcun altro
command-stats_public = { option-public }
command-pay = Dai un po’ delle tue fiches a un altro membro
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = Escluditi dal gioco per un po’
command-break_duration = Per quanto tempo. Nessuno può accorciarlo
command-forget-me = Cancella ciò che il gioco di questo server conserva su di te
command-casino = Strumenti dei moderatori per fiches, tavoli e impostazioni
command-casino_give = Dai fiches a un membro
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = Togli fiches a un membro
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = Imposta il saldo di un membro
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = Riporta un membro alle fiches iniziali
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = Riporta tutti alle fiches iniziali
command-casino_reset-all_reason = { option-reason }
command-casino_undo = Annulla l’ultimo reset o l’ultima importazione, entro sette giorni
command-casino_close = Chiudi il tavolo qui. Se non c’è, scegli se annullare il torneo
command-casino_log = Guarda cosa hanno fatto i moderatori
command-casino_log_page = { option-page }
command-casino_log_api = Mostra le modifiche di altri bot e script
command-casino_api = Elenca, crea o revoca token per altri bot
command-casino_api_create = Il nome di un nuovo token
command-casino_api_read-only = Il nuovo token non può cambiare i saldi
command-casino_api_revoke = Il nome del token da revocare
command-casino_import = Imposta i saldi da un file, dopo un’anteprima
command-casino_import_file = Un CSV, o il file JSON dei saldi di un altro bot
command-casino_import_divide-by = Dividi ogni importo per questo numero
command-casino_import_column = La colonna dei saldi, per nome o numero. Uniscine più di una con + per sommarle
command-casino_export = Scarica saldo e statistiche di ogni membro in CSV
command-casino_seasons = Vedi, programma o chiudi le stagioni
command-casino_seasons_length = Ogni quanto finisce una stagione, a partire da ora
command-casino_seasons_rank-by = A punti i saldi restano; a fiches si reimpostano a ogni fine stagione
command-casino_seasons_channel = Dove pubblicare il podio
command-casino_seasons_role = Passa al campione; @everyone per nessun ruolo
command-casino_seasons_end = Chiudi subito la stagione, dopo una conferma
command-casino_game-night = Guarda o programma un torneo in questo canale, ogni settimana o ogni giorno
command-casino_game-night_day = Il giorno della settimana, o ogni giorno
command-casino_game-night_time = L’ora di inizio, come 20:00 o 19:30
command-casino_game-night_zone = Il tuo fuso orario, come Europe/Rome; regola anche il cambio di giorno del server
command-casino_game-night_prize = Quanto offre la casa ogni volta
command-casino_game-night_rounds = Quanti round (10 se omesso)
command-casino_game-night_role = Menzionato nell’invito; @everyone per nessuno
command-casino_game-night_off = Disattiva la serata di gioco
command-casino_ban = Escludi un membro da tavoli, tornei, pagamenti e /daily
command-casino_ban_user = { option-member }
command-casino_ban_duration = Per quanto tempo; se omesso, fino alla revoca
command-casino_ban_reason = { option-reason }
command-casino_unban = Revoca il ban di un membro
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = Elimina per sempre fiches, punti, statistiche e posizione di un membro
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = Vedi o cambia le impostazioni del server
command-casino_settings_display = Mostra i tavoli con un’immagine, o solo come testo
command-casino_settings_starting-chips = Il saldo di un membro nuovo o reimpostato
command-casino_settings_daily-chips = Quanto dà /daily; 0 per disattivare
command-casino_settings_rescue-chips = Quanto dà /daily a chi è al verde, una volta all’ora; 0 per disattivare
command-casino_settings_min-bet = La puntata minima per mano
command-casino_settings_max-bet = La puntata massima per mano
command-casino_settings_betting-seconds = Dalla prima puntata alla distribuzione
command-casino_settings_decision-seconds = Per una decisione
command-casino_settings_round-seconds = Per tutte le decisioni di un giocatore in un round
command-casino_settings_idle-seconds = Prima che un tavolo senza puntate chiuda
command-casino_settings_add-channel = Consenti i tavoli qui, e solo nei canali in elenco
command-casino_settings_remove-channel = Togli un canale da quell’elenco
command-casino_settings_log-channel = Riceve una copia di ogni voce del registro
command-casino_settings_moderator-role = Può usare /casino senza Gestire il server
command-casino_settings_players-choose-rules = Se /blackjack può scegliere regole e ritmo di un tavolo
command-casino_settings_hints = Se i tavoli hanno il pulsante Consiglio
command-casino_settings_player-role = Solo i membri con questo ruolo possono giocare
command-casino_settings_payments = Se i membri possono scambiarsi fiches con /pay
command-casino_settings_reveal = Se le carte del banco si scoprono una alla volta
command-casino_settings_clear = Svuota un’impostazione

choice-classic = classico
choice-lux = lux
choice-vegas = vegas
choice-european = europeo
choice-in-turn = a turno
choice-together = tutti insieme
choice-fresh = mescolato a ogni round
choice-dealt-down = fino al taglio
choice-strategy = strategia
choice-counting = conteggio delle carte
choice-any = qualsiasi
choice-balance = saldo
choice-winnings = vincite
choice-picture = immagine
choice-text = testo
choice-channels = canali
choice-log-channel = canale del registro
choice-moderator-role = ruolo dei moderatori
choice-player-role = ruolo dei giocatori
choice-hour = ora
choice-day = giorno
choice-week = settimana
choice-month = mese
choice-year = anno
choice-weekly = settimanale
choice-monthly = mensile
choice-manual = manuale
choice-chips = { CHIPS("fiches") }
choice-points = punti
choice-monday = Lunedì
choice-tuesday = Martedì
choice-wednesday = Mercoledì
choice-thursday = Giovedì
choice-friday = Venerdì
choice-saturday = Sabato
choice-sunday = Domenica
choice-daily = Ogni giorno

balance = **{ $balance }** { $balance ->
        [one] { CHIPS("fiche", emoji: 1) }
       *[other] { CHIPS("fiches", emoji: 1) }
    } · { $atStake } in gioco
balance-of-member = { balance } · { $name }
balance-low = È meno della puntata minima di { $minimum }. { $remedy }
daily-granted = Hai ricevuto **{ $granted }** { $granted ->
        [one] { CHIPS("fiche", emoji: 1) }
       *[other] { CHIPS("fiches", emoji: 1) }
    }, e ora ne hai { $balance }. Torna { $time }.
daily-rescued = Non avevi più { CHIPS("fiches") }: eccone **{ $granted }** per continuare. Ora ne hai { $balance }.
daily-rescue-only = Questo server non dà { CHIPS("fiches") } del giorno, solo { CHIPS("fiches") } di soccorso: una volta all’ora, a chi non può più puntare e non ha nulla in gioco.
daily-too-soon = Hai già ricevuto { CHIPS("fiches") } per oggi. Torna { $time }.
daily-had = Hai già ricevuto { CHIPS("fiches") } per oggi.
daily-granted-broke = Hai ricevuto **{ $granted }** { $granted ->
        [one] { CHIPS("fiche", emoji: 1) }
       *[other] { CHIPS("fiches", emoji: 1) }
    }, e ora ne hai { $balance }.
stats-none = { $name } non ha round registrati qui. `/blackjack` apre un tavolo.
stats =
    { $name } · { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } round
    }
    Mani: { $won } { $won ->
        [one] vinta
       *[other] vinte
    }, { $lost } { $lost ->
        [one] persa
       *[other] perse
    }, { $pushed } pari
    Blackjack: { $blackjacks }
    Totale puntato in { CHIPS("fiches") }: { $staked }
    Netto: { $net }
    Vincita più alta: { $biggestWin }
    Saldo: { $balance }
stats-tournaments = Tornei: { $played } { $played ->
        [one] giocato
       *[other] giocati
    }, { $won } { $won ->
        [one] vinto
       *[other] vinti
    }
leaderboard-empty = La classifica è ancora vuota. `/blackjack` apre un tavolo.
leaderboard-by-balance = Classifica per saldo
leaderboard-by-winnings = Classifica per vincite nette
leaderboard-by-points = Classifica a punti
leaderboard-no-points = In questa stagione nessuno ha ancora punti. Si ottengono con `/challenge`, nella serata di gioco e nei tornei gratuiti dei moderatori.
leaderboard-no-own-points = In questa stagione non hai ancora punti. Si ottengono con `/challenge` e nella serata di gioco.
leaderboard-own-rank = La tua posizione: **{ $rank }** su { $size }, con { $score }
leaderboard-no-rank = Non sei ancora in classifica: gioca un round per entrarci.
leaderboard-size =
    { $size ->
        [one] { $size } giocatore
       *[other] { $size } giocatori
    }
standings-posted = Pubblicato in questo canale.
standings-not-posted = Lo vedi solo tu: non posso inviare messaggi in questo canale.
pay-done = Hai pagato **{ $chips }** { $chips ->
        [one] { CHIPS("fiche", emoji: 1) }
       *[other] { CHIPS("fiches", emoji: 1) }
    } a { $name }, e ora ne hai { $balance }.
page-number = Pagina { $page } di { $pages }

question-expires = Scade { $time }.
question-cancelled = Annullato. Non è cambiato nulla.
cancel-tournament-question = Qui non c’è un tavolo aperto. Annullare il torneo di questo canale?
cancel-tournament-entrants =
    { $entrants ->
        [0] Non si è ancora iscritto nessuno.
        [one] Si è iscritto { $entrants } membro.
       *[other] Si sono iscritti { $entrants } membri.
    }
cancel-tournament-warning = **{ button-confirm }** lo chiude per sempre. Nessuno vince, e nessuno perde la quota d’iscrizione.
reset-all-question = Riportare tutti a { $chips } { $chips ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    }?
undo-question-everyone = Annullare il reset generale, fatto { $time }?
undo-question-member = Annullare il reset di { $member }, fatto { $time }?
undo-balance = Il suo saldo passerebbe da { $before } a { $after }.
undo-warning = { CHIPS("Fiches") } e statistiche tornano com’erano prima. **Le giocate successive vanno perse**, così come accrediti e { CHIPS("fiches") } del giorno, che si potranno ritirare di nuovo.
undo-question-import = Annullare l’importazione, fatta { $time }?
undo-import-effect = I membri nel file tornano al saldo di { CHIPS("fiches") } che avevano prima. **Le loro vincite e perdite successive vengono cancellate**, così come puntate in gioco, accrediti e { CHIPS("fiches") } del giorno. Le statistiche restano.
undo-transfers =
    Chi da allora ha scambiato { CHIPS("fiches") } con loro, con un pagamento o un’iscrizione e anche tramite altri, torna a com’era subito prima: { $count ->
        [0] finora nessuno.
        [one] finora **{ $count } altro membro**.
       *[other] finora **altri { $count } membri**.
    }
undo-for-a-week = Con `/casino undo` puoi tornare indietro per sette giorni.
undo-until-season-ends = Con `/casino undo` puoi tornare indietro **solo fino alla fine della stagione**, { $time }.
pots-called-off = Un eventuale torneo in corso con { CHIPS("fiches") } in palio viene annullato.
reset-all-effect = Le statistiche della stagione e la classifica ripartono da zero, e le puntate ancora senza carte vengono annullate.
import-effect = Il nuovo saldo sostituisce anche eventuali { CHIPS("fiches") } in gioco. Tutti gli altri mantengono il saldo.
break-question = Vuoi escluderti dal gioco fino al giorno { $date }?
break-warning = In questo server non potrai giocare ai tavoli o nei tornei, usare `/daily` o `/challenge`, né fare o ricevere pagamenti. Non perdi { CHIPS("fiches") }, salvo un reset o la fine di una stagione. **Nessuno può interrompere una pausa**, nemmeno un moderatore, né `/forget-me`.
break-done = La tua pausa è iniziata, e dura fino al giorno { $date }. Abbi cura di te.
forget-question = Cancellare ciò che il gioco di questo server conserva su di te?
forget-warning =
    Perdi per sempre { CHIPS("fiches") }, punti, distintivi, serie, statistiche, posizione e posti, e il tuo nome sparisce dai podi e dal registro dei moderatori. Restano un ban, una pausa e le tue azioni di moderazione.
    Non è una ricarica: se hai meno del saldo iniziale, o hai ritirato { CHIPS("fiches") } del giorno nelle ultime 20 ore, un contrassegno con hash conserva quel saldo e quell’orario per 30 giorni.
    Un hash del tuo ID resta insieme all’orario della cancellazione, così il ripristino di un backup non fa ricomparire i tuoi dati.
    I resoconti dei round sono condivisi con altri giocatori, e scadono da soli entro sette giorni. I messaggi già pubblicati su Discord restano.
forget-done = Fatto: ciò che il gioco di questo server conservava su di te è stato cancellato.

log-title = Registro dei moderatori
log-empty = Il registro è vuoto: nessun moderatore ha ancora cambiato nulla.
log-forgotten-moderator = un membro dimenticato
log-named = { $mention } ({ $name })
log-balance-change = { $before } → **{ $after }**
log-give = { $moderator } ha dato { $chips } { $chips ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    } a { $member }: { log-balance-change }
log-take = { $moderator } ha tolto { $chips } { $chips ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    } a { $member }: { log-balance-change }
log-set = { $moderator } ha impostato il saldo di { $member }: { log-balance-change }
log-reset = { $moderator } ha fatto il reset di { $member }: { log-balance-change }
log-undo = { $moderator } ha annullato il reset di { $member } (voce { $entry }): { log-balance-change }
log-give-forgotten = { $moderator } ha dato { CHIPS("fiches") } a un membro dimenticato
log-take-forgotten = { $moderator } ha tolto { CHIPS("fiches") } a un membro dimenticato
log-set-forgotten = { $moderator } ha impostato il saldo di un membro dimenticato
log-reset-forgotten = { $moderator } ha fatto il reset di un membro dimenticato
log-undo-forgotten = { $moderator } ha annullato il reset di un membro dimenticato (voce { $entry })
log-remove = { $moderator } ha eliminato il portafoglio di { $member }, che conteneva { $before } { $before ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    }
log-remove-forgotten = { $moderator } ha eliminato il portafoglio di un membro dimenticato
log-ban = { $moderator } ha bannato { $member } dal gioco
log-ban-until = { $moderator } ha bannato { $member } dal gioco fino al giorno { $date }
log-unban = { $moderator } ha revocato il ban di { $member }
log-import = { $moderator } ha importato { $rows } { $rows ->
        [one] saldo
       *[other] saldi
    }
log-import-by-host = Chi gestisce il bot ha importato { $rows } { $rows ->
        [one] saldo
       *[other] saldi
    }
log-undo-import = { $moderator } ha annullato l’importazione (voce { $entry })
log-season-end = { $moderator } ha chiuso la stagione { $season }
log-season-ran-out = La stagione { $season } è finita come previsto
log-payment = { $payer } ha pagato { $chips } { $chips ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    } a { $payee }
log-payment-number = Pagamento { $entry } · { $date }
log-tournament = { $moderator } ha aperto un torneo in { $channel }, con un’iscrizione di { $buyIn } e un premio della casa di { $prize }
log-schedule = Il calendario
log-game-night-lost-channel = La serata di gioco è stata disattivata, perché il suo canale è stato eliminato o bloccato
log-lobby-lost-channel = Una lobby è stata chiusa, perché il suo canale è stato eliminato o bloccato
log-pot =
    Un torneo in { $channel } ha pagato i premi. Partecipanti: { $entrants } · Iscrizione: { $buyIn } · Dalla casa: { $prize } · Pagati: { $shares }{ $more ->
        [0] { "" }
        [1] { " " }e un altro
       *[other] { " " }e altri { $more }
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached =
    { $count ->
        [one] { $count } altro membro è tornato a com’era prima di scambiare { CHIPS("fiches") } con loro.
       *[other] Altri { $count } membri sono tornati a com’erano prima di scambiare { CHIPS("fiches") } con loro.
    }
log-reset-all = { $moderator } ha reimpostato il saldo di tutti
log-undo-all = { $moderator } ha annullato il reset generale (voce { $entry })
log-close = { $moderator } ha chiuso il tavolo in { $channel }
log-cancel-tournament = { $moderator } ha annullato il torneo in { $channel }
log-settings = { $moderator } ha cambiato le impostazioni. { $changes }
log-rules = { $moderator } ha cambiato le regole. { $changes }
log-reason = Motivo: { $reason }
log-entry-number = Voce { $entry } · { $date }
log-done = Fatto. { $entry }
log-not-copied = Fatto, ma non ho potuto pubblicarlo in { $channel }. Controlla che io possa vedere quel canale e inviarci messaggi. La voce è in `/casino log`.
log-host = Chi gestisce il bot
log-token = Il token **{ $name }**
log-write-token = { $moderator } ha creato il token API **{ $name }**, che può cambiare i saldi
log-read-token = { $moderator } ha creato il token API **{ $name }**, che può solo leggere
log-revoke-token = { $moderator } ha revocato il token API **{ $name }**
api-log-title = Modifiche di altri bot e script
api-log-empty = Nessun altro bot o script ha ancora cambiato un saldo.
api-log-number = Voce API { $entry } · { $date }
api-log-see-all = `/casino log api:True` mostra le ultime 1000.
api-log-earlier =
    { $count ->
        [one] Prima di queste, altri bot e script hanno fatto un’altra modifica. Vedi `/casino log api:True`.
       *[other] Prima di queste, altri bot e script hanno fatto altre { $count } modifiche. Vedi `/casino log api:True`.
    }
tokens-title = Token API
tokens-none = Questo server non ha token. Un token permette a un altro bot o a uno script di usare i saldi dei membri.
tokens-writer = **{ $name }** può cambiare i saldi · { $date }
tokens-reader = **{ $name }** può solo leggere · { $date }
tokens-help = Creane uno con `/casino api create`, e revocalo con `/casino api revoke`.
tokens-api-off = Qui l’API è disattivata. Chiedi a chi gestisce il bot il suo indirizzo, o di attivarla con `API_PORT`.
token-made-writer = Il token **{ $name }** può leggere e cambiare tutti i saldi di questo server:
token-made-reader = Il token **{ $name }** può leggere tutti i saldi di questo server:
token-keep = Copialo ora, perché non sarà più mostrato. Se finisce in altre mani, revocalo con `/casino api revoke`.
refusal-tokens-need-manager = Per i token API serve il permesso Gestire il server. Non è cambiato nulla.
refusal-token-name = Il nome di un token ha al massimo { $most } tra lettere, cifre, spazi e trattini, come Bot negozio. Non è stato creato nessun token.
refusal-token-name-taken = C’è già un token di nome { $name }. Scegli un altro nome, o prima revoca quel token.
refusal-too-many-tokens = Un server può avere { $most } token. Prima revocane uno, con `/casino api revoke`.
refusal-no-such-token = Nessun token ha quel nome, quindi non è stato revocato nulla. `/casino api` li elenca.
refusal-create-or-revoke = Scegli `create` oppure `revoke`. Non è cambiato nulla.
refusal-read-only-needs-create = `read-only` vale per un nuovo token, quindi indica anche un nome in `create`. Non è cambiato nulla.

settings-title = Impostazioni
settings-line = { $setting }: { $value }
settings-change = { $setting }: { $from } → { $to }
settings-changes-counted = Impostazioni cambiate: { $count }
settings-changed = Modificato. { $changes }
settings-kept-by-round = Un round che ha già una puntata mantiene i suoi limiti e i suoi tempi.
settings-show-command = Discord nasconde ancora `/casino` a quel ruolo. Per mostrarlo: Impostazioni del server → Integrazioni → questo bot → `/casino` → aggiungi il ruolo.
panel-button-lobby = Lobby
panel-button-night = Serata
panel-button-seasons = Stagioni
panel-button-chips = { CHIPS("Fiches") }
panel-button-clocks = Tempi
panel-button-rules = Regole
panel-button-tables = Tavoli
panel-button-access = Accesso
panel-button-words = Testi
panel-lobby = La lobby è in { $channels }.
panel-lobby-off = Disattivata. Un messaggio fisso da cui giocare.
panel-night = La prossima: { $date }, in { $channel }.
panel-night-off = Disattivata. Un torneo ogni settimana o ogni giorno.
panel-seasons =
    { $rankBy ->
        [points] Si vince a punti.
       *[chips] Si vince a { CHIPS("fiches") }.
    } Fine: { $date }.
panel-seasons-off = Non programmate. Un podio ogni settimana o ogni mese.
panel-chips = inizio { $start } · al giorno { $daily } · soccorso { $rescue } · puntate { $minimum }–{ $maximum }
panel-clocks = puntata { $bet } · decisione { $decision } · round { $round } · inattività { $idle }
panel-form-kept = Premi **{ $button }** per correggere ciò che hai inserito.
panel-saved = ✅ Salvato.
panel-channels-deleted = ⚠️ Tutti i canali dei tavoli sono stati eliminati, quindi non si possono aprire tavoli. Scegline un altro, o usa `/casino settings clear:channels`.
panel-role-deleted = ⚠️ Il ruolo dei giocatori è stato eliminato, quindi nessuno può giocare. Scegline un altro, o usa `/casino settings clear:player-role`.
panel-cannot-post = Non posso scrivere in { $channel }. Permettimi di vederlo e di inviarci messaggi.
panel-form-label-lobbies = Canali con una lobby
panel-form-help-lobbies = Non sceglierne nessuno per disattivare la lobby
panel-form-label-day = Giorno
panel-form-help-day = Per un premio o un altro numero di round, usa /casino game-night
panel-form-label-time = Ora di inizio, come 20:00
panel-form-help-zone = O una grande città di quel fuso. Il giorno del server cambia quando lì è mezzanotte
panel-form-label-channel = Canale
panel-form-label-role = Ruolo da invitare
panel-form-label-length = Fine della stagione
panel-form-help-by-points = Dalla sfida e dalla serata di gioco. Nessuno perde { CHIPS("fiches") }
panel-form-help-by-chips = Vince il saldo più alto, e tutti i saldi ripartono da capo
panel-form-help-dailyChips = Quanto dà /daily; 0 per disattivare
panel-form-help-rescueChips = Quanto dà /daily a chi è al verde, una volta all’ora; 0 per disattivare
panel-form-help-seconds = Da { $least } a { $most } secondi
panel-form-help-rules = Un’altra scelta annulla le singole regole impostate con /casino rules
panel-form-label-pace = Ritmo
panel-form-help-channels = Se non ne scegli, i tavoli si aprono ovunque
panel-form-help-moderatorRole = Può usare /casino senza Gestire il server
panel-form-help-playerRole = Se impostato, può giocare solo chi ha questo ruolo
panel-form-help-currency = Il nome che dai ai soldi finti, al plurale
panel-form-label-emoji = La sua emoji
lobby-title = Blackjack
lobby-no-tables = Nessun tavolo aperto. **Gioca** ne apre uno.
lobby-table = { $channel } · posti occupati: { $players } su { $seats }
lobby-more-tables = Altri tavoli aperti: { $count }
lobby-game-night = Serata di gioco: { $date } ({ $time })
lobby-best =
    Il meglio di ieri: { $others ->
        [0] { $names }
        [one] { $names } e un’altra persona
       *[other] { $names } e altri { $others }
    }, { $right }/10
lobby-button-play = Gioca
lobby-button-challenge = Sfida
lobby-button-daily = { CHIPS("Fiches") } del giorno
lobby-button-leaderboard = Classifica
lobby-closed = Questa lobby è chiusa.
lobby-turned-on = Ora questo canale ha una lobby. Torna in fondo quando la chat la copre, e i tavoli chiusi sono rimossi dopo due minuti. `/casino lobby off:true` la chiude.
lobby-moved = Questo canale ha già una lobby. La sposto in fondo.
lobby-turned-off = La lobby di questo canale è chiusa.
lobby-none-here = Questo canale non ha una lobby.
refusal-lobby-forbidden = Non è cambiato nulla: non posso scrivere in { $channel }. Permettimi di vederlo e di inviarci messaggi.
refusal-lobby-wrong-channel = Non è cambiato nulla: i tavoli non si possono aprire in { $channel }, ma solo in { $channels }.
refusal-too-many-lobbies = Non è cambiato nulla: un server può avere al massimo { $most } lobby.
refusal-setting-seconds = Non è cambiato nulla. { $setting }: inserisci un numero intero di secondi, da { $least } a { $most }.
refusal-panel-too-slow = Ci ho messo troppo ad aprire il modulo. Premi di nuovo il pulsante.
command-casino_lobby = Tieni in questo canale un messaggio da cui si gioca con un solo tocco
command-casino_lobby_off = Chiudi la lobby di questo canale
setting-startingChips = { CHIPS("Fiches") } iniziali
setting-dailyChips = { CHIPS("Fiches") } del giorno
setting-minimum = Puntata minima
setting-maximum = Puntata massima
setting-bettingSeconds = Tempo per puntare
setting-decisionSeconds = Tempo per decisione
setting-roundSeconds = Tempo per giocatore a round
setting-idleSeconds = Chiusura di un tavolo inattivo
setting-channels = Canali dei tavoli
setting-logChannel = Canale del registro
setting-moderatorRole = Ruolo dei moderatori
setting-playersChooseRules = I giocatori scelgono le regole
setting-hints = Consigli
setting-display = Visualizzazione
setting-rules = Regole
setting-rescueChips = { CHIPS("Fiches") } di soccorso
setting-playerRole = Ruolo dei giocatori
setting-payments = Pagamenti
setting-reveal = Carte del banco una alla volta
setting-currency = Valuta
setting-language = Lingua
setting-seasonLength = Stagioni
setting-seasonChannel = Canale del podio
setting-championRole = Ruolo del campione
setting-lobbies = Lobby
setting-rankBy = Le stagioni si vincono a
setting-zone = Fuso orario
setting-gameNight = Serata di gioco
value-game-night = { $day } alle { $time } in { $channel } · { $rounds } round
value-game-night-prize = premio di { $prize }
refusal-time-unreadable = Non riesco a leggere «{ $typed }» come un orario. Scrivi per esempio `20:00`, `8pm` o `7:30 pm`.
refusal-time-ambiguous = Quell’orario può essere prima o dopo mezzogiorno. Scrivi `{ $morning }` o `{ $evening }`.
refusal-zone-unknown = Non conosco il fuso orario «{ $typed }». Usa il nome inglese di una grande città con la tua stessa ora, come `Europe/Berlin` o `America/New_York`.
refusal-game-night-incomplete = Per cominciare, alla serata di gioco servono `day`, `time` e `zone`. Non è cambiato nulla.
refusal-game-night-off-with-terms = `off` disattiva la serata di gioco, mentre le altre opzioni la programmerebbero. Scegli una cosa o l’altra. Non è cambiato nulla.
value-default = predefinita
value-seconds = { $seconds } s
value-on = sì
value-off = no
value-none = nessuno
value-all-channels = tutti
value-same-channels = ({ $count } senza modifiche)

refusal-in-play = Hai una puntata o una mano a un tavolo, o un posto in un torneo, quindi non ho cancellato nulla. Ritirati o aspetta la fine, poi usa di nuovo `/forget-me`.
refusal-nothing-to-undo = Negli ultimi sette giorni di questa stagione non ci sono reset o importazioni da annullare.
refusal-undo-outdated = Nel frattempo c’è stato un altro reset o un’altra importazione, quindi non ho annullato nulla. Usa di nuovo `/casino undo`.
refusal-confirmation-expired = Quella conferma è scaduta o ha già avuto risposta. Se serve, usa di nuovo il comando.
refusal-not-your-confirmation = Può rispondere solo chi ha usato il comando.
refusal-moderator-role-needs-manager = Per cambiare il ruolo dei moderatori serve il permesso Gestire il server. Non è cambiato nulla.
refusal-no-daily = Questo server non dà { CHIPS("fiches") } del giorno. Se sei al verde, chiedi a un moderatore.
refusal-daily-at-cap = Niente { CHIPS("fiches") } del giorno oltre un saldo di { $cap }.
refusal-moderators-only = È riservato ai moderatori: serve il permesso Gestire il server. Non è cambiato nulla.
refusal-nothing-to-close = In questo canale non ci sono tavoli né tornei aperti.
refusal-moderator-banned = Non puoi moderare il gioco finché hai un ban. Un altro moderatore può revocarlo. Non è cambiato nulla.
refusal-moderators-or-role-only = È riservato ai moderatori: serve il permesso Gestire il server o il ruolo { $role }. Non è cambiato nulla.
refusal-nothing-to-adjust =
    { $action ->
        [take] Non c’è nulla da togliere: l’importo è 0.
       *[give] Non c’è nulla da dare: l’importo è 0.
    }
refusal-take-past-balance = Non è cambiato nulla: ha { $balance } { $balance ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    }, quindi { $amount } { $staked ->
        [0] supera il saldo.
       *[other] supera il saldo. Ciò che è in gioco ({ $staked }) non si può togliere.
    }
refusal-give-past-cap = Non è cambiato nulla: ha { $balance } { $balance ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    }, e supererebbe il tetto di { $cap }.
refusal-minimum-too-low = Non è cambiato nulla: la puntata minima deve essere almeno 1 { CHIPS("fiche") }.
refusal-limits-not-whole = Non è cambiato nulla: i limiti devono essere un numero intero di { CHIPS("fiches") }.
refusal-minimum-above-maximum = Non è cambiato nulla: la puntata minima ({ $minimum }) supererebbe la massima ({ $maximum }).
refusal-start-below-minimum = Non è cambiato nulla: il saldo iniziale ({ $start } { CHIPS("fiches") }) sarebbe sotto la puntata minima ({ $minimum }).
refusal-decision-outlasts-round = Non è cambiato nulla: una decisione ({ $decision } s) avrebbe più tempo dell’intero round di un giocatore ({ $round } s).
refusal-too-many-channels = Non è cambiato nulla: l’elenco può avere al massimo { $most } canali.
refusal-contradiction-surrender = Non è cambiato nulla: la resa richiede la carta coperta, perché si offre solo dopo che il banco ha controllato se ha blackjack. Puoi cambiarle entrambe con un solo comando.
refusal-contradiction-even-money = Non è cambiato nulla: l’incasso 1:1 richiede che il blackjack paghi 3:2, perché a 6:5 varrebbe più del blackjack stesso. Puoi cambiarli entrambi con un solo comando.
refusal-contradiction-one-deck = Non è cambiato nulla: un sabot fino al taglio richiede almeno due mazzi, perché uno solo finirebbe a metà round. Puoi cambiare entrambe le regole con un solo comando.

refusal-remedy-daily = Usa `/daily` per avere { CHIPS("fiches") } gratis.
refusal-remedy-at-stake = Hai ancora { $staked } in gioco: prima vedi come va a finire.
refusal-remedy-later = `/daily` avrà { CHIPS("fiches") } per te { $time }. Intanto, `/practice` è gratis.
refusal-remedy-save-now = `/daily` ha { CHIPS("fiches") } per te, ma un solo ritiro non basta per puntare. Un moderatore può dartene di più, e `/practice` è gratis.
refusal-remedy-save-later = `/daily` avrà { CHIPS("fiches") } per te { $time }, ma un solo ritiro non basta per puntare. Un moderatore può dartene di più, e `/practice` è gratis.
refusal-remedy-moderator = Chiedi più { CHIPS("fiches") } a un moderatore. Intanto, `/practice` è gratis.

refusal-banned = Un moderatore ti ha vietato di giocare in questo server.
refusal-banned-until = Un moderatore ti ha vietato di giocare in questo server. Il ban finisce { $time }.
refusal-on-break = Sei in pausa dal gioco. Finisce { $time }, e nessuno può interromperla prima.
refusal-players-only =
    In questo server possono giocare solo i membri con il ruolo { $role }.
    -# Se quel ruolo è stato eliminato, un moderatore può usare `/casino settings clear:player-role`.
refusal-not-banned = { $member } non ha un ban. Una pausa scelta da un membro non si può revocare.
refusal-no-wallet = { $member } non ha un portafoglio qui.
refusal-remove-in-play = Non è cambiato nulla: { $member } ha una puntata o una mano a un tavolo, o un posto in un torneo. Riprova quando avrà finito. Con `/casino ban` non potrà ricominciare.

refusal-payments-off = In questo server i pagamenti sono disattivati. Un moderatore può attivarli con `/casino settings payments:true`.
refusal-pay-yourself = Puoi pagare solo altri membri.
refusal-payee-excluded = Al momento { $member } non può ricevere pagamenti.
refusal-pay-past-balance = Hai { $balance } { $balance ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    }, quindi non puoi pagarne { $amount }.
refusal-pay-past-cap = { $member } supererebbe il tetto di { $cap } { CHIPS("fiches") }.

import-question =
    { $members ->
        [one] Impostare il saldo di { $members } membro?
       *[other] Impostare i saldi di { $members } membri?
    }
import-read-columns =
    { $count ->
        [1] Colonna letta: { $columns }
       *[other] Colonne sommate: { $columns }
    }
import-read-numbers = È stato letto il numero accanto a ogni ID.
import-read-mark =
    { $mark ->
        [decimal] Gli importi come { $amount } sono stati letti come decimali.
       *[thousands] Gli importi come { $amount } sono stati letti come migliaia.
    }
import-divided = Ogni importo è stato diviso per { $divisor }.
import-below-minimum = Sotto la puntata minima di { $minimum }: { $count }. Un nuovo membro parte con { $start }.
import-counts = Nuovi: { $newcomers } · Cambiati: { $changed } · Invariati: { $unchanged }
import-totals = { CHIPS("Fiches") } in tutto: { $before } → { $after }
import-capped = Ridotti al tetto di { $cap }: { $count }
import-raised = Negativi, portati a 0: { $count }
import-one-page = Questo file è solo una pagina su { $pages }. Importa anche le altre.
import-largest = Le variazioni maggiori:
import-change = { $member }: { $before } → { $after }
import-change-new = { $member }: nuovo saldo di { $after }
export-done =
    { $members ->
        [one] Ecco saldo e statistiche di { $members } membro.
       *[other] Ecco saldi e statistiche di { $members } membri.
    } Puoi usare questo file anche con `/casino import`.
refusal-import-running = È in corso un’altra importazione, quindi non è cambiato nulla. Riprova tra un minuto.
refusal-export-needs-permission = Per inviarti il file mi serve il permesso Allegare file in questo canale.
refusal-export-too-large = Il file è più grande di quanto Discord mi consente qui. Chiedi a chi gestisce il bot di eseguire `croupier export --server { $server }`.

podium-title = Stagione { $season }
podium-ended = Classifica finale, { $date }
podium-empty = In questa stagione non ha giocato nessuno.
podium-shared-first = In tutto, { $champions } giocatori sono primi a pari merito.
podium-role =
    { $champions ->
        [one] Chi ha vinto ha ora il ruolo { $role }.
       *[other] I campioni hanno ora il ruolo { $role }.
    }
podium-next = La stagione { $season } è finita. Inizia la stagione { $next }, con { $chips } { $chips ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    } per tutti.
podium-title-points = Stagione { $season } a punti
podium-next-points = La stagione { $season } è finita. Inizia la stagione { $next }: i punti ripartono da 0, e tutti conservano il saldo in { CHIPS("fiches") }.
season-end-effect-points = Alla fine si pubblica il podio, si conserva la top 10, e i punti ripartono da 0. Nessuno perde { CHIPS("fiches") }. I punti si ottengono con `/challenge`, nella serata di gioco e nei tornei gratuiti dei moderatori.
refusal-season-by-points = Quella stagione si vinceva a punti, e ne resta solo la top 10 per punti.
season-ends = Finisce il giorno { $date } ({ $time }).
season-ends-manually = Dura finché un moderatore non la chiude, con `/casino seasons end:true`.
season-end-effect = Alla fine si pubblica il podio, si conserva la top 10, e tutti ripartono con { $chips } { $chips ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    }. Le statistiche complessive restano.
season-question = Chiudere ora la stagione { $season }?
season-warning = **Non si può annullare**, e dopo non si potranno annullare nemmeno i reset e le importazioni precedenti. Con `/casino export` puoi prima salvare i saldi.
season-schedule-question =
    { $length ->
        [weekly] Reimpostare tutti i saldi ogni settimana?
       *[monthly] Reimpostare tutti i saldi ogni mese?
    }
season-schedule-first =
    { $length ->
        [weekly] La stagione { $season } finirebbe il giorno { $date }, e poi ne finirebbe una ogni settimana.
       *[monthly] La stagione { $season } finirebbe il giorno { $date }, e poi ne finirebbe una ogni mese.
    }
season-schedule-warning = **La fine di una stagione non si può annullare**, e non verranno chieste altre conferme. `/casino seasons length:manual` ferma il calendario.
season-confirm-changes = Se confermi, cambiano queste impostazioni. { $changes }
refusal-seasons-already-scheduled = Le stagioni hanno già quel calendario, quindi non è cambiato nulla.
refusal-members-unknown = Discord non mi ha detto chi tra i primi in classifica è ancora nel server, quindi la stagione non è finita. Riprova tra un minuto.
season-post-refused = Non ho potuto pubblicare l’ultimo podio in { $channel }. Controlla che io possa vedere quel canale e inviarci messaggi. `/leaderboard season:{ $season } public:true` lo pubblica.
refusal-season-already-over = Quella stagione è già finita, quindi non è cambiato nulla.
refusal-no-such-season =
    { $current ->
        [1] Qui non è ancora finita nessuna stagione.
       *[other] Puoi scegliere una stagione da { $first } a { $current }, quella in corso.
    }
refusal-season-by-balance = Quella stagione si vinceva a { CHIPS("fiches") }, e ne resta solo la top 10 per saldo.
refusal-champion-role-needs-manager = Per cambiare il ruolo del campione serve il permesso Gestire il server. Non è cambiato nulla.
refusal-champion-role-moderates = Non è cambiato nulla: il ruolo del campione non può essere quello dei moderatori.
refusal-role-gone = Non posso dare il ruolo del campione: è stato eliminato. Un moderatore può sceglierne un altro con `/casino seasons`.
refusal-role-managed = Non posso dare { $role } al campione: appartiene a un’integrazione. Un moderatore può sceglierne un altro con `/casino seasons`.
refusal-role-powerful = Non darò { $role } al campione: ha permessi da moderatore. Un moderatore può sceglierne un altro con `/casino seasons`.
refusal-role-needs-permission = Non posso dare { $role } al campione: mi serve il permesso Gestire i ruoli.
refusal-role-too-high = Non posso dare { $role } al campione: il mio ruolo deve stare più in alto, in Impostazioni del server → Ruoli.
refusal-role-refused = Discord non mi ha lasciato assegnare { $role }. Mi servono Gestire i ruoli e un ruolo più in alto; se il server richiede ai moderatori l’autenticazione a due fattori, deve averla anche il mio proprietario.

command-tournament = Organizza un torneo in questo canale: tutti giocano le stesse carte
command-tournament_rounds = Quanti round (10 se omesso)
command-tournament_buy-in = Le fiches che ogni partecipante versa nel montepremi (gratis se omesso)
command-tournament_prize = Le fiches che la casa aggiunge al montepremi (solo moderatori)
command-tournament_seconds = Secondi per puntare e per ogni mossa (15 se omesso)
command-tournament_starts-in = Minuti all’inizio (2 se omesso; oltre 10 solo moderatori; un giorno è 1440)
command-tournament_rules = Le regole del torneo

tournament-button-enter = Iscriviti
tournament-button-withdraw = Esci
tournament-button-start = Avvia
tournament-button-all-in = All-in
tournament-button-place = Posizione
tournament-button-hand = La mia mano
tournament-button-here = Ci sono
tournament-button-quit = Lascia il torneo…
tournament-button-quit-for-good = Lascia davvero
tournament-button-stay = Continua
tournament-button-review = Analisi
tournament-form-title = La tua puntata segreta
tournament-form-label = Puntata (il tuo stack è { $chips })
tournament-form-help = Da { $minimum } a { $maximum }. Nessuno la vede prima delle carte.

tournament-title = Torneo di blackjack
game-night-title = Serata di gioco
tournament-points = I primi tre ottengono { $first }, { $second } e { $third } punti.
tournament-walkover = { $name } era l’unica persona iscritta, e ottiene i punti del primo posto: { $points }.
game-night-none = Non c’è una serata di gioco. `/casino game-night` con `day`, `time` e `zone` ne programma una nel canale in cui lo usi.
game-night-next = La prossima inizia { $date } ({ $time }).
game-night-invitation = L’invito esce un’ora prima, o subito se manca di meno.
game-night-invited = Il suo invito è già uscito, quindi un nuovo premio, ruolo o numero di round vale da quella dopo.
game-night-zone = Gli orari sono nel fuso { $zone }, dove il giorno di questo server cambia a mezzanotte.
game-night-cannot-post = ⚠️ Qui non posso pubblicare l’invito. Dammi Visualizzare il canale e Inviare messaggi in questo canale.
game-night-cannot-mention = ⚠️ { $role } non riceverà la notifica. Attiva «Consenti a tutti di @menzionare questo ruolo», o dammi Menzionare @everyone, @here e tutti i ruoli.
refusal-tournaments-too-many = Questo canale ha già { $most } tornei in programma. Usa un altro canale, o annullane uno con `/casino close`.
tournament-pitch = Tutti ricevono uno stack di { $stack } e **le stesse carte**, e puntano in segreto. Vince lo stack più alto dopo { $rounds } round.
tournament-free = È gratis: non rischi { CHIPS("fiches") }.
tournament-pot =
    { $buyIn ->
        [0] L’iscrizione è gratis.
       *[other] L’iscrizione costa **{ $buyIn }** { $buyIn ->
                [one] { CHIPS("fiche") }
               *[other] { CHIPS("fiches") }
            }.
    } { $places ->
        [1] Chi vince prende il montepremi, ora di **{ $pot }**.
        [2] Il montepremi è ora di **{ $pot }**: { $first } al 1º posto e { $second } al 2º.
       *[other] Il montepremi è ora di **{ $pot }**: { $first } al 1º posto, { $second } al 2º e { $third } al 3º.
    }
tournament-starts = Inizia { $time }.
tournament-entered =
    { $count ->
        [0] Ancora nessuna iscrizione.
        [one] Partecipa { $names }.
       *[other] Partecipano { $names }.
    }
tournament-entered-many = **{ $count }** iscrizioni. Le ultime: { $names }.
tournament-terms = { $rules } · { $seconds } secondi per decidere
tournament-is-below = L’invito è qui sotto.
tournament-call = Il torneo comincia! { $mentions }
tournament-called-off =
    { $why ->
        [too-few] Torneo annullato: servono almeno due partecipanti.
        [moderator] Un moderatore ha annullato il torneo.
        [gone] Il torneo è sparito insieme al suo canale.
        [no-winner] Torneo annullato: tra chi è ancora nel server, nessuno ha fatto una mossa.
        [fresh-start] Torneo annullato: i saldi sono stati reimpostati mentre si giocava.
        [payments-off] Torneo annullato: l’iscrizione è a pagamento, e i pagamenti sono stati disattivati.
        [damage] Torneo annullato: non è stato possibile leggere il saldo di { CHIPS("fiches") } di un partecipante.
       *[outage] Torneo annullato: sono stato assente troppo a lungo.
    } { $buyIn ->
        [0] `/tournament` ne apre un altro.
       *[other] Nessuno ha perso la quota d’iscrizione.
    }
tournament-not-restored = Il torneo è stato annullato quando il casinò è stato ripristinato o riparato. Nessuno ha perso l’iscrizione. `/tournament` ne apre un altro.

tournament-round = 🏆 **Round { $round } di { $rounds }** · { $left } in gara
tournament-last-round = Ultimo round · { $left } in gara
tournament-call-bets = **Fate il vostro gioco**, da { $minimum } a { $maximum }. Carte { $time }.
tournament-call-last-bets = **Ultime puntate, senza massimo!** Carte { $time }.
tournament-call-moves = **Tocca a voi.** Il tempo scade { $time }.
tournament-call-insurance = **Assicurazione contro il blackjack del banco?** Il tempo scade { $time }.
tournament-call-even-money = **Blackjack! Incassi 1:1 ora, nel caso ce l’abbia anche il banco?** Il tempo scade { $time }.
tournament-waiting-for = Aspettiamo { $names }.
tournament-not-waiting = Non aspettiamo { $who }: premi **un pulsante**
tournament-short = Fuori perché il saldo non copre l’iscrizione: { $who }
tournament-sealed = Ordine sigillato, per `/verify round:{ $number }`: `{ $commitment }`
tournament-entrants =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
tournament-group-stand = { $who }: niente carta, con { $total }
tournament-group-hit =
    { $state ->
        [bust] { $count ->
            [one] { $who } pesca e sballa con { $total }
           *[other] { $who } pescano e sballano con { $total }
        }
       *[standing] { $count ->
            [one] { $who } pesca e ha { $total }
           *[other] { $who } pescano e hanno { $total }
        }
    }
tournament-group-double =
    { $state ->
        [bust] { $count ->
            [one] { $who } raddoppia e sballa con { $total }
           *[other] { $who } raddoppiano e sballano con { $total }
        }
       *[standing] { $count ->
            [one] { $who } raddoppia e ha { $total }
           *[other] { $who } raddoppiano e hanno { $total }
        }
    }
tournament-group-split =
    { $count ->
        [one] { $who } divide e ha { $total }
       *[other] { $who } dividono e hanno { $total }
    }
tournament-group-surrender = { $who }: resa
tournament-group-even-money = { $who }: incasso 1:1
tournament-group-insured =
    { $count ->
        [one] { $who } si assicura
       *[other] { $who } si assicurano
    }
tournament-other-entrants =
    { $count ->
        [one] Un altro giocatore ha carte diverse
       *[other] Altri { $count } giocatori hanno carte diverse
    }
tournament-round-over =
    { $dealer ->
        [blackjack] Round { $round }: il banco ha blackjack
        [bust] Round { $round }: il banco sballa con { $total }
       *[total] Round { $round }: il banco ha { $total }
    }
tournament-bets-next = Tra un attimo si punta di nuovo…
tournament-placed-lower =
    { $count ->
        [one] { $names } si piazza più in basso
       *[other] { $names } si piazzano più in basso
    } { $why ->
        [withdrew] per aver lasciato il torneo.
        [absent] per aver saltato tre round.
        [no-move] per non aver fatto nessuna mossa.
        [left] per aver lasciato il server.
        [replaced] perché un moderatore ne ha sostituito il saldo.
       *[chips] perché l’eliminazione è arrivata prima.
    }
tournament-decided = Decisioni: { $decided } su { $awaited }.
tournament-did-nothing = Tutti hanno { $total }
tournament-place = #{ $place } { $name } { $chips }
tournament-named-amount = { $name } ({ $amount })
tournament-mover =
    { $way ->
        [up] { $name } sale di { $places }
       *[down] { $name } scende di { $places }
    }
tournament-movers = Su e giù: { $movers }
tournament-biggest-bets = Puntate più alte: { $bets }
tournament-leaders-bets = Puntate dei primi: { $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } e { $rival } sono in testa a pari merito.
       *[other] { $leader } precede { $rival } di { $gap }.
    }

tournament-same-cards = Le stesse carte per tutti
tournament-drawn-secret = Decidono le tue puntate e le tue mosse
tournament-drawn-leaders = In testa
tournament-drawn-everyone = Tutti
tournament-drawn-out = fuori
tournament-podium-subtitle = { $entrants } partecipanti · { $rounds ->
        [one] 1 round
       *[other] { $rounds } round
    }

tournament-counting = **Si contano gli stack…**
tournament-won =
    { $count ->
        [one] { $names } vince il torneo!
       *[other] { $names } vincono a pari merito!
    }
tournament-won-by-many = { $count } partecipanti vincono a pari merito!
tournament-prizes =
    { $more ->
        [0] Premi pagati, in { CHIPS("fiches") }: { $prizes }
        [one] Premi pagati, in { CHIPS("fiches") }: { $prizes }, e un altro
       *[other] Premi pagati, in { CHIPS("fiches") }: { $prizes }, e altri { $more }
    }
tournament-verify = `/verify` ne verifica i round, da { $first } a { $last }.
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **Sei in gara.** Fatti trovare qui all’inizio.
       *[other] ✅ **Sei in gara.** Fatti trovare qui all’inizio, con { $buyIn } { $buyIn ->
                [one] { CHIPS("fiche") }
               *[other] { CHIPS("fiches") }
            } nel saldo: l’iscrizione si paga in quel momento, e se il saldo non basta resti fuori.
    }
tournament-own-forfeit =
    { $why ->
        [no-move] Non hai fatto nessuna mossa, quindi chiudi all’ultimo posto e non vinci nulla.
        [left] Avevi lasciato il server, quindi chiudi all’ultimo posto e non vinci nulla.
       *[replaced] Un moderatore ha sostituito il tuo saldo durante il torneo, quindi non hai avuto parte nel montepremi.
    }

tournament-own-unentered =
    { $buyIn ->
        [0] Hai ritirato l’iscrizione.
       *[other] Hai ritirato l’iscrizione, e ripreso { $buyIn } { $buyIn ->
                [one] { CHIPS("fiche") }
               *[other] { CHIPS("fiches") }
            }.
    }
tournament-own-bet = ✅ Hai puntato **{ $bet }**. Puoi cambiare finché non arrivano le carte.
tournament-own-next-bet = La tua prossima puntata è { $bet }, se non ne scegli un’altra.
tournament-own-round = **Round { $round }: { $net }**, con una puntata di { $bet }
tournament-own-you = Tu { $hands }
tournament-own-round-brief = Round { $round }: { $net } · tu { $totals }, banco { $dealer }
tournament-own-insurance = La cifra comprende { $amount } di assicurazione.
tournament-own-was-stood = Tempo scaduto: la tua mano è rimasta com’era.
tournament-own-away =
    ⏰ Il gioco non ti aspetta finché non **premi un pulsante qualsiasi**.
    -# { $rounds ->
        [one] Se salti un altro round, sei fuori.
       *[other] Se salti altri { $rounds } round, sei fuori.
    }
tournament-quit-question = **Lasci l’intero torneo?** Non potrai rientrare, e finirai dietro a tutti quelli che restano. { $buyIn ->
        [0] Per chiudere solo questa mano, premi { move-stand }.
       *[other] La tua iscrizione di { $buyIn } resta nel montepremi. Per chiudere solo questa mano, premi { move-stand }.
    }
tournament-own-move = ✅ Hai scelto **{ $move }**.
tournament-own-turn = **Tocca a te.**
tournament-own-done = Per questo round hai finito.
tournament-own-stood-for = Non hai premuto in tempo, quindi stai.
tournament-own-hand =
    { $count ->
        [one] La tua mano: { $hands } · puntata { $bet }
       *[other] Le tue mani: { $hands } · puntata { $bet }
    }
tournament-own-stack = Stack { $chips }
tournament-own-standing = Stack { $chips } · posizione { $place } su { $entrants }
tournament-own-out =
    { $why ->
        [chips] Sei fuori: il tuo stack è sotto la puntata minima.
        [absent] Sei fuori, dopo tre round senza premere nulla.
       *[withdrew] Hai lasciato il torneo.
    }
tournament-own-finish = Hai chiuso in **posizione { $place } su { $entrants }**, con uno stack di { $chips }.
tournament-own-prize = Il tuo premio di **{ $prize }** { $prize ->
        [one] { CHIPS("fiche", emoji: 1) }
       *[other] { CHIPS("fiches", emoji: 1) }
    } è stato pagato.
tournament-own-cancelled = Il torneo è stato annullato. Non hai perso nulla.

refusal-tournament-planned = Questo canale ha già un torneo, che inizia { $time }. Iscriviti a quello, o usa un altro canale.
refusal-tournament-running = Qui è in corso un torneo. Aspetta che finisca, o usa un altro canale.
refusal-tournament-wrong-channel =
    In questo canale non si possono fare tornei. Prova { $channels }.
    -# Se nessuno di questi canali esiste più, un moderatore può usare `/casino settings clear:channels`.
refusal-tournament-rules-fixed = In questo server le regole le scelgono i moderatori. Usa `/tournament` senza `rules`.
refusal-tournament-prize-needs-moderator = Solo un moderatore può aggiungere un premio della casa.
refusal-tournament-buy-in-needs-moderator = In questo server i pagamenti sono disattivati, quindi solo un moderatore può fissare un `buy-in`. Omettilo per un torneo gratuito.
refusal-tournament-later-needs-moderator = Solo un moderatore può fissare l’inizio tra più di { $minutes } minuti.
refusal-tournament-table-busy = Qualcuno ha una puntata al tavolo di questo canale. Aspetta che non ce ne siano, usa un altro canale, o chiedi a un moderatore.
refusal-tournament-entry-closed = Le iscrizioni sono chiuse. Puoi guardare, e iscriverti al prossimo.
refusal-tournament-full = Il torneo è al completo, con { $most } partecipanti.
refusal-tournament-started = Il torneo è iniziato.
refusal-tournament-not-entered = Non partecipi a questo torneo.
refusal-tournament-not-opener = Solo chi l’ha aperto o un moderatore può avviarlo prima. Inizia da solo { $time }.
refusal-tournament-too-few = Per iniziare servono almeno due partecipanti.
refusal-tournament-over = Quel torneo è finito.
refusal-tournament-watching = Non partecipi a questo torneo. Puoi guardare, e iscriverti al prossimo.
refusal-tournament-out = Ora puoi solo guardare.
refusal-tournament-late = Troppo tardi, non conta: il gioco era già andato avanti.
refusal-tournament-first-press-stands = Vale la tua prima scelta.
refusal-tournament-hand-finished = Non hai mosse da fare.
refusal-tournament-short = Costa { $cost }, e nello stack hai ancora { $left }.

command-review = Scopri cosa è stata fortuna e cosa errore nei tuoi ultimi round
command-review_round = Il numero di un round; se omesso, i tuoi ultimi 50
review-title =
    { $rounds ->
        [one] Il tuo ultimo round
       *[other] I tuoi ultimi { $rounds } round
    }
review-title-round = Il tuo round { $round }
review-title-tournament = Il tuo torneo
review-situation-in-a-tournament = { $cards } { $total } contro { $dealer } · round { $round }, in un torneo
review-share =
    { $made ->
        [0] Non hai preso decisioni.
        [one] **{ $share } di mosse migliori**: { $best } su { $made } decisione.
       *[other] **{ $share } di mosse migliori**: { $best } su { $made } decisioni.
    }
review-result = **{ $net } { CHIPS("fiches", emoji: 1) }**: vantaggio del banco { $edge }, errori { $mistakes }, fortuna { $luck }.
review-result-tournament = **{ $net } in stack di torneo**: vantaggio del banco { $edge }, errori { $mistakes }, fortuna { $luck }.
review-clock =
    { $moves ->
        [one] Il timer ha fatto una mossa per te, che pesa { $cost } sugli errori.
       *[other] Il timer ha fatto { $moves } mosse per te, che pesano { $cost } sugli errori.
    }
review-clock-free =
    { $moves ->
        [one] Il timer ha fatto una mossa per te, che non è costata nulla.
       *[other] Il timer ha fatto { $moves } mosse per te, che non sono costate nulla.
    }
review-mistakes = Gli errori più costosi
review-decisions = Mossa per mossa
review-no-mistakes = Nessun errore. Ben giocato!
review-situation = { $cards } { $total } contro { $dealer }
review-situation-in-round = { $cards } { $total } contro { $dealer } · round { $round }
review-move-best = { $move } era la mossa migliore.
review-move-affordable = { $move } era il meglio che potevi permetterti.
review-move-mistake = Hai scelto { $move }. **{ $best }** rende { $cost } in più.
review-move-clock-best = Tempo scaduto: la mossa automatica è stata { $move }, la migliore.
review-move-clock-mistake = Tempo scaduto: la mossa automatica è stata { $move }. **{ $best }** rende { $cost } in più.
review-cost-tiny = meno di 0,1
review-method = I costi sono medie, in { CHIPS("fiches") }. Il vantaggio del banco è ciò che perde anche un gioco perfetto; il resto è fortuna.
review-shoe-is-why = Dipende dalle carte che erano già uscite. Con il sabot pieno, la mossa migliore sarebbe { $move }.
review-bet-sizing = Variare le puntate ha reso { $worth } rispetto a puntate tutte uguali, e rientra nel vantaggio del banco.
review-estimated = Il vantaggio del banco è una stima, in base a com’era ogni sabot quando hai puntato.
button-practise-mistakes = Ripassali
button-practise-more = Allenati
review-picture-best = mosse migliori
review-picture-no-moves = nessuna scelta
review-picture-edge = Margine banco
review-picture-mistakes = Errori
review-picture-luck = Fortuna
review-picture-net = Risultato
review-picture-count = { $best } su { $made }
alt-review = La quota di mosse migliori, e una barra ciascuno per vantaggio del banco, errori e fortuna. Le cifre sono nel messaggio.
refusal-review-no-rounds = Non hai concluso round qui negli ultimi sette giorni. Giocane uno con `/blackjack`, o prova `/practice`, che non richiede { CHIPS("fiches") }.
refusal-review-no-record = Non c’è un resoconto del round { $round }. Un round si può analizzare da quando finisce, per sette giorni.
refusal-review-not-yours = Non avevi una mano nel round { $round }. `/verify` mostra il round di chiunque.
refusal-review-not-your-tournament = Non ho nessuna tua mano di quel torneo. I resoconti si conservano per sette giorni.
refusal-review-tournament-running = Il round { $round } fa parte di un torneo. Potrai analizzarlo a torneo finito.
refusal-review-busy = Sto ancora lavorando ad altre analisi. Riprova tra poco.

command-practice = Impara le mosse migliori, senza fiches e senza timer
command-practice_topic = Le mosse migliori, o il conteggio delle carte
practice-title = Allenamento
practice-welcome = Niente { CHIPS("fiches") } e niente timer. Avvicinati a 21 più del banco, senza superarlo. Le figure valgono 10, l’asso 1 o 11.
practice-explain-hit = **{ move-hit }**: peschi una carta.
practice-explain-stand = **{ move-stand }**: tieni la tua mano.
practice-explain-double = **{ move-double }**: puntata doppia per un’ultima carta.
practice-explain-split = **{ move-split }**: giochi una coppia come due mani.
practice-explain-surrender = **{ move-surrender }**: lasci e riprendi metà puntata.
practice-next = Prossima mano
practice-right = ✅ { $cards } contro { $dealer }: **{ $move }** è la mossa giusta.
practice-close = ✅ **{ $move }** segue la tabella, ma proprio con { $cards } contro { $dealer }, { $best } è un po’ meglio.
practice-wrong = ❌ { $cards } contro { $dealer }: **{ $best }**, non { $move }.
practice-question = Hai { $cards } **{ $total }**, e il banco mostra { $dealer }. Che fai?
practice-question-insurance = Hai { $cards } **{ $total }**, e il banco mostra { $dealer }. Accetti l’offerta?
practice-source-basics = Le basi
practice-source-chart = Tutta la tabella
practice-source-missed-here = L’avevi già sbagliata
practice-source-missed-at-table = L’hai sbagliata al tavolo
practice-status = { $source } · { $rules } · imparate: { $learnt } su { $cells } · serie { $streak }
button-practice-chart = La mia tabella
button-practice-back = Riprendi
counting-title-value = Contare le carte: Hi-Lo
counting-lesson-value =
    I dieci e gli assi ti favoriscono, quindi è un bene quando dal sabot escono carte basse.
    Da 2 a 6 contano **+1**
    7, 8 e 9 contano **0**
    10, J, Q, K e A contano **−1**
counting-ask-value = Quanto conta { $card }?
counting-why-value = { $card } conta { $answer }.
counting-title-running = Il conteggio corrente
counting-lesson-running = Parti da 0 con un sabot nuovo e somma ogni carta che vedi, anche quelle del banco. Una carta alta (−1) e una bassa (+1) si annullano.
counting-ask-running = Il conteggio era { $before }. Quant’è dopo questo round?
counting-why-running = Da { $before }, aggiungi { $low } per le carte basse e togli { $high } per quelle alte: { $answer }.
counting-title-true = Il conteggio reale
counting-lesson-true = Lo stesso conteggio pesa di più quando restano meno carte. Dividi il conteggio corrente per i mazzi rimasti, indicati al tavolo, e arrotonda per difetto.
counting-ask-true = Il conteggio corrente è **{ $running }**, e restano **{ $decks } mazzi**. Qual è il conteggio reale?
counting-why-true = { $running } ÷ { $decks } dà un conteggio reale di { $answer }.
counting-title-bet = Quanto puntare
counting-lesson-bet =
    Ogni punto di conteggio reale ti vale circa lo 0,5%, quindi da +2 il vantaggio è tuo.
    +1 o meno: la tua puntata più bassa
    +2: 4 volte tanto
    +3: 8 volte
    +4 o più: 12 volte
counting-ask-bet = Il conteggio corrente è **{ $running }**, e restano **{ $decks } mazzi**. La tua puntata più bassa è { $smallest }. Quanto punti?
counting-why-bet = { $running } ÷ { $decks } dà un conteggio reale di { $trueCount }, quindi la puntata è { $answer }.
counting-right = ✅ **Giusto.** { $why }
counting-wrong = ❌ **Non è { $chosen }.** { $why }
counting-status = Domanda { $step } di { $steps }
counting-score = Risposte giuste: { $right } su { $asked }
counting-worth = Contare bene rende meno dell’1% di ciò che punti, e la fortuna lo nasconde per migliaia di round. Da un conteggio reale di +3, conviene anche l’assicurazione.
counting-here-dealt-down = Qui il sabot si gioca fino al taglio, quindi puoi contare. Riparti da 0 quando il tavolo dice che è stato mescolato.
counting-here-fresh = Qui il sabot si mescola a ogni round, quindi contare non serve. Un moderatore può cambiare la regola con `/casino rules shoe:dealt-down`.
button-count-again = Conta un altro sabot
alt-counting = Le carte da contare
practice-chart-title = La tua tabella della strategia: { $rules }
practice-chart-section = { $kind }: imparate { $learnt } su { $cells }, { $missed } da ripassare
practice-chart-legend = **{ $letters }**: { $move }
practice-chart-note = Una mano è imparata quando la giochi bene al primo colpo, o due volte di fila dopo un errore.
practice-picture-you = Tu: { $total }
practice-picture-you-soft = Tu: { $total } soft
practice-picture-dealer = Banco
practice-picture-missed = Da ripassare
practice-picture-unseen = Mai vista
practice-picture-learnt = Imparate: { $learnt } su { $cells }
alt-practice = Le tue carte e quelle del banco, come nel messaggio.
alt-practice-chart = La tabella della strategia, con la mossa migliore per ogni mano che hai imparato.
refusal-practice-over = Questo allenamento è finito. Ricomincia con `/practice`.

reason-cannot-bust = Nessuna carta può farti sballare, quindi un’altra può solo aiutare.
reason-soft-cannot-bust = L’asso può scendere da 11 a 1, quindi una carta non ti fa sballare, e questo totale vince troppo di rado.
reason-few-cards-bust = Poche carte ti fanno sballare, e il banco non sballa abbastanza spesso da poterci contare.
reason-dealer-strong = Con questa carta il banco di solito arriva a 17 o più, quindi ti serve una mano migliore.
reason-too-weak-to-double = Ti serve una carta, ma qui raddoppiare per una sola non conviene.
reason-too-weak-to-split = Contro questa carta, una seconda puntata su metà di questa coppia non conviene.
reason-too-good-to-surrender = Giocata fino in fondo, questa mano perde in media meno di metà puntata.
reason-strong-hand = È già una mano forte: non spezzarla.
reason-soft-good-enough = Qui questo totale basta, e un’altra carta rischia più che altro di rovinarlo.
reason-most-cards-bust = Da 17 in su, la maggior parte delle carte ti fa sballare.
reason-dealer-weak = Con una carta da 2 a 6 il banco sballa spesso: non rischiare di sballare prima tu.
reason-close-call = È questione di poco, ma hai in mano carte che ti servirebbe pescare.
reason-double-hard = Un’altra carta probabilmente ti porta in vantaggio, quindi raddoppia.
reason-double-soft = Una carta non può farti sballare e quella del banco è debole, quindi raddoppia.
reason-save-half = Questa mano perde così spesso che conviene riprendersi metà puntata.
reason-split-aces = Insieme, due assi fanno solo 12. Divisi, ognuno inizia una mano da 11.
reason-split-eights = 16 è il totale peggiore, e due mani che partono da 8 rendono di più.
reason-split-pair = Contro questa carta, la coppia rende più come due mani che come una.
reason-insurance-loses = L’assicurazione paga 2 a 1, ma il banco ha blackjack meno di una volta su tre.
reason-keep-blackjack = In media un blackjack vince di più se rifiuti l’offerta.
command-challenge = Dieci mani al giorno, uguali per tutto il server: trova la mossa migliore
challenge-title = Sfida del giorno · { $date }
challenge-welcome = Dieci mani, dalla più facile alla più difficile, uguali per tutto il server. Hai un tentativo per mano, senza timer.
challenge-hand = Mano { $number } di { $hands }
challenge-cost = Con { $move } si spreca in media: { $percent }% della puntata.
challenge-score = Mosse migliori: { $right } su { $hands }
challenge-given-away = Sprecato: { $percent }% di una puntata
challenge-place = Posizione per ora: { $place } su { $takers }
challenge-streak =
    Serie: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
challenge-points = Punti ottenuti: { $points }
challenge-next = Nuove mani { $time }.
challenge-rules = Regole: { $rules }
challenge-shared-score = { $name } · { $right } su { $hands }
button-share = Condividi
button-practise-misses = Ripassa errori
button-take-challenge = Accetta la sfida
refusal-challenge-over = La sfida di quel giorno è finita. Quella di oggi è in `/challenge`.
refusal-challenge-taken = Hai già usato il tuo tentativo per la sfida di oggi. Le nuove mani arrivano { $time }.
stats-challenge = Sfida: **{ $percent }%** di mosse giuste ({ $right }/{ $answered })
stats-streaks =
    Serie migliori: { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }, { $moves ->
        [one] { $moves } mossa giusta
       *[other] { $moves } mosse giuste
    }
stats-badges = Distintivi ({ $count } su { $all }): { $badges }
button-badges = Distintivi
badges-title = Distintivi: { $count } su { $all }
badges-entry = **{ $name }**: { $how }
badges-earned =
    { $count ->
        [one] Nuovo distintivo: { $badges }
       *[other] Nuovi distintivi: { $badges }
    }
table-badge = { $badge } per { $names }
badge-perfect-ten = Dieci e lode
badge-strong-finish = Gran finale
badge-unbroken = Inarrestabile
badge-champion = Primo posto
badge-podium = Sul podio
badge-full-table = Tavolo pieno
badge-clean-sweep = En plein
badge-twin-blackjacks = Blackjack gemelli
badge-three-sevens = Tris di sette
badge-six-cards = Sei carte
badge-two-aces = Due assi, due 21
badge-black-jack = Il jack nero
badge-how-perfect-ten = tutte e dieci le mosse migliori in una sfida
badge-how-strong-finish = la mossa migliore nelle quattro mani più difficili di una sfida
badge-how-unbroken = 30 mosse giuste di fila nelle sfide
badge-how-champion = vincere un torneo, davanti ad almeno quattro persone
badge-how-podium = finire tra i primi tre di un torneo, davanti ad almeno sette persone
badge-how-full-table = un round con tutti e sette i posti occupati
badge-how-clean-sweep = un round con tre o più giocatori in cui vincono tutti
badge-how-twin-blackjacks = un blackjack nello stesso round di un altro giocatore
badge-how-three-sevens = 21 con 7, 7 e 7
badge-how-six-cards = sei carte senza sballare
badge-how-two-aces = dividere gli assi e fare 21 con entrambi
badge-how-black-jack = un blackjack con l’asso di picche e un jack nero

command-help = Vedi i comandi, l’informativa sulla privacy e dove segnalare un problema
help-blackjack = Siediti e gioca
help-challenge = Le dieci mani di oggi
help-practice = Impara senza puntare
help-review = Scopri come hai giocato
help-daily = { CHIPS("Fiches") } gratis
help-break = Prenditi una pausa
help-settings = Configura il server
help-privacy = **Privacy.** Si gioca con soldi finti: non puoi comprare né riscattare { CHIPS("fiches") }. Chi gestisce il bot conserva ID Discord, nome, { CHIPS("fiches") } e giocate in questo server, mai i tuoi messaggi. Gli altri membri vedono i tuoi risultati. `/forget-me` cancella i tuoi dati, che restano per un po’ nei backup.
help-support = **Un problema?** Segnalalo a chi gestisce il bot: { $link }
help-no-support = **Un problema?** Dillo a un moderatore, che può contattare chi gestisce il bot.

doctor-table = Chi gestisce il bot sta provando questo canale. Il tavolo sparirà tra un attimo.

needs-server = Per il blackjack serve un server, a cui appartengono { CHIPS("fiches") } e tavoli. Prova in un suo canale.
file-refused = Discord non ha accettato il file che accompagna questo messaggio.
apology-overloaded = Ora sono troppo occupato, quindi non è cambiato nulla. Riprova tra poco: i timer sono in pausa.
apology-store-away = Non riesco a raggiungere il deposito di { CHIPS("fiches") }, quindi non è cambiato nulla. Riprova tra poco: i timer sono in pausa.
apology-commit-unknown = Ho perso il contatto con il deposito di { CHIPS("fiches") }, e non so se l’operazione è riuscita. Tra poco controlla il tavolo o `/balance`, prima di riprovare.
apology-newer-format = Non è cambiato nulla: i dati salvati hanno il formato { $found }, e questa versione di Croupier legge fino al formato { $supported }; va aggiornata. Avvisa chi gestisce il bot.
apology-unreadable = Alcuni dati di questo server sono illeggibili, quindi non è cambiato nulla. Chiedi a chi gestisce il bot di eseguire `croupier audit`.
apology-odds-busy = Ora ho troppi conti da fare. Riprova tra poco.
apology-unexpected = Qualcosa è andato storto da parte mia. Controlla il tavolo o `/balance` prima di riprovare.
refusal-flood = Vai più piano: l’azione non è stata eseguita. Puoi continuare { $time }.
refusal-not-invited = A questo server sono stati aggiunti solo i miei comandi. Chiedi a un moderatore di [invitare anche me](<{ $link }>).
refusal-form-too-slow = Ci ho messo troppo ad aprire il modulo. Premi di nuovo **{ button-bet }**
refusal-foreign-button = Quel pulsante non appartiene a questo messaggio.
refusal-unknown-button = Questa versione del bot non conosce quel pulsante. Usa di nuovo il comando per averne uno nuovo.
refusal-unknown-command = Questa versione del bot non ha quel comando. Riavvia Discord per aggiornare l’elenco.
refusal-unknown-user = Discord non ha indicato di chi si tratta. Scegli un membro dall’elenco.
refusal-bot-account = Quello è un bot, e i bot non hanno { CHIPS("fiches") }. Scegli un membro.
refusal-setting-amount = Non è cambiato nulla. `{ $option }`: { $why }
refusal-setting-added-and-removed = Non è cambiato nulla: { $channel } non si può aggiungere e togliere insieme.
refusal-setting-not-listed = Non è cambiato nulla: { $channel } non è nell’elenco. Con l’elenco vuoto, i tavoli si aprono ovunque.
refusal-setting-set-and-cleared = Non è cambiato nulla: `{ $option }` non si può impostare e svuotare insieme.
refusal-setting-everyone-role = Non è cambiato nulla: quel ruolo renderebbe tutti moderatori.

refusal-server-busy = Qui stanno succedendo troppe cose insieme, quindi non ho fatto nulla. Riprova.
refusal-cannot-afford = Costa { $cost } { $cost ->
        [one] { CHIPS("fiche") }
       *[other] { CHIPS("fiches") }
    }, e ne hai { $balance }.

refusal-in-hand = Mano { $hand }: { $cause }
amount-advice =
    { $kind ->
        [stake] Scrivi un numero da { $minimum } a { $maximum }, oppure «min», «metà» o «tutto».
       *[chips] Scrivi un numero da { $minimum } a { $maximum }.
    }
refusal-amount-missing = Manca l’importo. { amount-advice }
refusal-amount-unreadable = Questo non è un importo. { amount-advice }
refusal-amount-negative = Un importo non può essere negativo. { amount-advice }
refusal-amount-several = Sembra più di un importo. Scrivi un solo numero senza spazi, come 1500.
refusal-amount-ambiguous = Si può leggere in due modi. Scrivilo solo in cifre, come 1500.
refusal-amount-above-maximum = Supera il massimo. Scrivi un numero da 0 a { $maximum }.
refusal-amount-too-fine = Non si scende sotto il decimo di { CHIPS("fiche") }. Usa al massimo un decimale, come 12,5.
refusal-stake-past-100-percent = È più del tuo saldo. Punta al massimo il 100%.
refusal-stake-not-whole = Non è un numero intero di { CHIPS("fiches") }. Punta un numero intero da { $minimum } a { $maximum }.
refusal-stake-below-minimum = È sotto il minimo di { $minimum }. Punta almeno questa cifra o scrivi «min».
refusal-stake-above-maximum = Supera il massimo di { $maximum }. Non superare questa cifra o scrivi «max».
refusal-stakes-past-balance =
    { $hands ->
        [1] Una puntata di { $total } supera il saldo di { $balance }.
       *[other] Puntate per un totale di { $total } superano il saldo di { $balance }.
    } { $affords ->
        [nothing] Per giocare a questo tavolo serve almeno { $minimum }.
        [fewer] Gioca meno mani.
       *[these] Punta meno o scrivi «tutto».
    }
refusal-share-below-minimum = Fa { $share }, sotto il minimo di { $minimum }. { $affords ->
        [nothing] Hai { $balance }, e ti servono più { CHIPS("fiches") } per giocare a questo tavolo.
       *[other] { $hands ->
                [1] Punta di più o scrivi «min».
               *[other] Punta più { CHIPS("fiches") } su questa mano o gioca meno mani.
            }
    }

typed-all = tutto, tutte, max, massimo
typed-half = metà, la metà
typed-minimum = min, minimo
typed-chips = fiches, fiche, gettoni, gettone
typed-numbers = un 1, uno 1, una 1, due 2, tre 3, quattro 4, cinque 5, sei 6, sette 7, otto 8, nove 9, dieci 10, undici 11, dodici 12, tredici 13, quattordici 14, quindici 15, sedici 16, diciassette 17, diciotto 18, diciannove 19, venti 20, trenta 30, quaranta 40, cinquanta 50, sessanta 60, settanta 70, ottanta 80, novanta 90, mille 1000, e 0
typed-multipliers = cento 100, k 1000, mila 1000, mln 1000000, milione 1000000, milioni 1000000, mld 1000000000, miliardo 1000000000, miliardi 1000000000

refusal-download-failed = Non ho potuto scaricare quel file da Discord, quindi non è cambiato nulla. Allegalo di nuovo.
refusal-download-foreign = Quel file non è sui server di Discord, quindi non l’ho scaricato. Allegalo al comando.
refusal-file-too-large = Il file supera { $megabytes } MB, quindi non è cambiato nulla. Dividilo, e importa ogni parte.
refusal-file-too-many-rows = Il file elenca più di { $rows } membri, quindi non è cambiato nulla. Dividilo, e importa ogni parte.
refusal-file-is-workbook = È un foglio di calcolo o un archivio, quindi non è cambiato nulla. Salvalo come CSV, e importa quello.
refusal-file-no-ids = Il file non ha una colonna di ID con i saldi accanto, quindi non è cambiato nulla. Ogni riga deve avere l’ID Discord di un membro, da 17 a 20 cifre, e un saldo.
refusal-file-is-database = Questo è un database, quindi non è cambiato nulla. Esporta la tabella dei saldi in CSV, e importa quel file.
refusal-file-several-balances = Più di una colonna potrebbe essere il saldo: { $columns }. Indica quale con `column`, o uniscine più di una con + per sommarle. Non è cambiato nulla.
refusal-file-no-balances = Non ho trovato una colonna di saldi tra queste: { $columns }. Se è una di queste, indicala con `column`. Non è cambiato nulla.
refusal-file-no-such-column = Il file non ha una colonna di importi chiamata “{ $column }”. Ha queste: { $columns }. Non è cambiato nulla.
refusal-file-several-ids = Più di una colonna potrebbe essere l’ID del membro: { $columns }. Chiama `user_id` quella giusta, e rinomina le altre. Non è cambiato nulla.
refusal-file-several-servers = Il file ha righe di più server, quindi non è cambiato nulla. Tieni solo quelle di questo server.
refusal-file-too-many-lines = Il file ha più di { $lines } righe, quindi non è cambiato nulla. Elimina quelle vuote, o dividilo.
refusal-file-too-complex = Leggere il file richiedeva troppo tempo o troppa memoria, quindi non è cambiato nulla. Tieni solo ID e saldi, o dividilo.
refusal-file-json-limits = Riga { $line }: il JSON ha più di { $depth } livelli di annidamento, o un valore di oltre { $characters } caratteri. Non è cambiato nulla.
refusal-file-json-shape = Non ho trovato membri in quel JSON, quindi non è cambiato nulla. Deve essere un elenco di membri con i loro ID, o avere l’ID di ogni membro come chiave.
refusal-file-rounded-json-ids = Gli ID nel file sono stati salvati come numeri e hanno perso le ultime cifre, quindi non è cambiato nulla. Esportali di nuovo come testo, tra virgolette.
refusal-file-two-ways =
    { $unit ->
        [entry] Voce { $position }:
       *[line] Riga { $position }:
    } { $amount } si può leggere in due modi, e gli altri importi non chiariscono quale. Scrivi questi importi come { $thousands } se sono migliaia, o come { $decimal } se sono decimali. Non è cambiato nulla.
refusal-file-wrong-row =
    { $unit ->
        [entry] Voce { $position }:
       *[line] Riga { $position }:
    } { $cause ->
        [id-as-number] l’ID è stato convertito in numero, e ha perso le ultime cifre. Riparti dal file originale, e apri la colonna degli ID come testo.
        [not-an-id] non è l’ID di un membro, che ha da 17 a 20 cifre.
        [missing] manca l’importo.
        [ambiguous] l’importo si può leggere in due modi. Scrivilo in cifre semplici, come 1500 o 1.5.
        [signed] un’importazione imposta i saldi, non li aumenta. Scrivi il nuovo saldo, senza il +.
        [twice] lo stesso campo compare due volte.
       *[unreadable] non è un importo.
    } Non è cambiato nulla.
refusal-import-being-read = Sto ancora leggendo un altro file per questo server, quindi non è cambiato nulla. Aspetta la sua anteprima, poi riprova.
refusal-import-busy = In questo momento ho troppi file da leggere, quindi non è cambiato nulla. Riprova tra qualche minuto.
refusal-file-open-quote = Riga { $line }: delle virgolette restano aperte, o la riga è davvero troppo lunga. Non è cambiato nulla.
refusal-file-extra-cells = Riga { $line }: ci sono più celle che colonne. Scrivi gli importi senza virgole, o mettili tra virgolette. Non è cambiato nulla.
refusal-file-broken-json = Riga { $line }: il JSON è malformato o troncato. Non è cambiato nulla.
refusal-file-other-server = Quel file della banca non ha saldi per questo server, quindi non è cambiato nulla.
refusal-file-rounded-ids = Un foglio di calcolo ha arrotondato gli ID a 15 cifre, quindi non è cambiato nulla. Riparti dal file originale, e apri la colonna degli ID come testo.
refusal-file-same-member =
    { $unit ->
        [entry] Le voci
       *[line] Le righe
    } { $first } e { $second } indicano lo stesso membro. Non è cambiato nulla.

command-casino_currency = Dai alle fiches di questo server un nome a tua scelta
command-casino_currency_name = Al plurale, ad esempio biscotti. Il nome «chips» ripristina le fiches
command-casino_currency_emoji = Appare accanto ai saldi
currency-set = Ora i membri giocano con **{ CHIPS("fiches", emoji: 1) }**, e possono scrivere questo nome dopo una puntata.
refusal-currency-name = Non è cambiato nulla: il nome di una valuta è fatto di lettere, con spazi o trattini tra le parole.
refusal-currency-emoji = Non è cambiato nulla: `emoji` accetta una sola emoji. Sceglila dall’elenco di Discord.
refusal-currency-is-amount = Non è cambiato nulla: quel nome indica già un importo in una puntata. Scegline un altro.
command-casino_language = Scegli la lingua dei tavoli e degli altri messaggi condivisi
command-casino_language_language = Le risposte private seguono sempre la lingua di Discord di ogni membro
choice-automatic = Automatica
language-set = Lingua dei tavoli e degli altri messaggi condivisi: **{ $language }**. Le risposte private seguono la lingua di Discord di ogni membro.
language-automatic = Ora i messaggi condivisi seguono la lingua del server su Discord, se ne ha scelta una, altrimenti quella di chi apre il tavolo.
