### German. Model-made; see glossaries/de.md. Notes for translators are in en.ftl.

option-pace = Reihum spielen oder alle gleichzeitig
command-blackjack = Eröffne den Blackjack-Tisch dieses Kanals oder hol ihn nach unten
command-blackjack_bet = Dein Einsatz pro Hand: 100, 2k, Hälfte, alles…
command-blackjack_hands = Wie viele Hände du spielst
command-blackjack_rules = Die Regeln eines neuen Tisches
command-blackjack_pace = { option-pace }
command-blackjack_table = Eröffne einen weiteren Tisch in einem Thread
choice-new = Neu: Alle dürfen mitspielen
choice-solo = Solo: nur für dich
command-rules = Spielanleitung sowie Regeln, Auszahlungen, Chancen und beste Züge dieses Tisches
command-verify = Prüfe, ob eine beendete Runde fair gegeben und ausgezahlt wurde
command-verify_round = Nummer der Runde (Standard: deine letzte)
command-casino_rules = Standardregeln der Tische ansehen oder ändern
command-casino_rules_preset = Mit dieser Vorlage neu beginnen
command-casino_rules_decks = Decks im Kartenschlitten
command-casino_rules_dealer-hits-soft-17 = Ob der Dealer bei Soft 17 zieht
command-casino_rules_hole-card = Ob der Dealer eine verdeckte Karte hat und auf Blackjack prüft
command-casino_rules_double = Welche Hände aus zwei Karten verdoppeln dürfen
command-casino_rules_double-after-split = Ob nach dem Teilen verdoppelt werden darf
command-casino_rules_split-hands = In wie viele Hände höchstens geteilt werden darf
command-casino_rules_surrender = Ob man eine Hand für den halben Einsatz aufgeben darf
command-casino_rules_even-money = Ob ein Blackjack gegen ein Ass 1:1 nehmen darf
command-casino_rules_blackjack-pays = Was ein Blackjack gewinnt
command-casino_rules_shoe = Jede Runde neu mischen oder den Schlitten durchspielen, sodass sich Karten zählen lassen
command-casino_rules_pace = { option-pace }

move-hit = Karte
move-stand = Stehen
move-double = Verdoppeln
move-split = Teilen
move-surrender = Aufgeben
move-insure = Versichern
move-even-money = 1:1 nehmen
move-decline = Nicht versichern
move-decline-even-money = 1:1 ablehnen
button-join = Beitreten
button-bet = Einsatz…
button-same-bet = Wie zuvor
button-half = Halb
button-twice = Doppelt
button-deal = Austeilen
button-leave = Gehen
button-rules = Regeln
button-hint = Tipp
button-review = Analyse
button-practise = Üben
button-find-seat = Platz finden
button-reopen = Neu eröffnen
button-confirm = Bestätigen
button-cancel = Abbrechen
button-previous = Zurück
button-next = Weiter

menu-more = Einsatz, Regeln, gehen…
menu-more-alone = Regeln, gehen…
menu-join = Nimm zur nächsten Runde Platz, falls einer frei ist
menu-bet = Wähl deine Einsätze für die nächste Runde
menu-half = Setz nächste Runde halb so viel
menu-twice = Setz nächste Runde doppelt so viel
menu-rules = So wird gespielt
menu-leave = Deine Hände bleiben stehen und werden abgerechnet

table-title = Blackjack
table-title-solo = Blackjack · Solotisch
nameless-player = Jemand
list-separator = ,{ " " }
table-names-and-more = { $name } und { $more } weitere
table-bets-open = Drück **{ button-join }**.
table-bet-alone = Bereit? Drück **{ button-deal }**.
table-bets-placed = Erst setzen, dann **{ button-deal }**.
table-waiting-for = Warten auf { $names }.
table-next-round = Nächste Runde: { $bets }
table-new-terms = Danach: { $terms }
table-player-left = { $name } (weg)
table-turn = { $name }, dein Zug: { $total }.
table-turns = Am Zug: { $names }.
table-turn-insurance = { $name }, für { $cost } versichern?
table-turns-insurance = { $names }: versichern?
table-turn-even-money = { $name }, 1:1 nehmen?
table-both-offers = Versichern oder 1:1?
table-void = Die Runde ist ungültig, weil der Bot weg war. Offene Einsätze gingen zurück.
table-result = Runde { $round }: { $story }
table-next-commitment = Prüfcode der Runde { $round }, für /verify: `{ $commitment }`
table-decks-left =
    { $decks ->
        [one] Noch { $decks } Deck
       *[other] Noch { $decks } Decks
    }
table-shoe-shuffled = **Neu gemischt**
table-shoe-and-commitment = { $shoe } · nächster Prüfcode: `{ $commitment }`
table-last-round = Vorige Runde: { $results }
table-totals = An diesem Tisch: { $totals }
table-balances = Guthaben: { $balances }
table-earlier-round = Runde { $round }: { $results }
table-not-waiting = Kein Warten auf { $names }: Drück **{ $button }**
table-no-seat = Kein Platz mehr für { $names }: Drück **{ $button }**
table-press-deal = { $names }: Bereit? Dann **{ button-deal }**.

purse-bet = { $name } setzt { $stakes } · Guthaben { $balance }
purse-ready = { $name } setzt { $stakes }, bereit · Guthaben { $balance }
purse-won = { $name } gewinnt { $chips }
purse-lost = { $name } verliert { $chips }
purse-even = { $name } ±0
purse-balance = { $who } · Guthaben { $balance }
purse-result-bet = { $result } · setzt { $stakes } · hat { $balance }
purse-result-ready = { $result } · setzt { $stakes }, bereit · hat { $balance }
purse-result-ready-briefly = { $result } · setzt { $stakes } ✓ · hat { $balance }
purse-left = { $result } und geht · Guthaben { $balance }
purse-unknown = { $name } hat noch nicht gesetzt
purse-alone = Guthaben { $balance } · { $total } an diesem Tisch

table-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
table-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
clock-move = { $duration }, Ende { $time }
clock-own = { $name } hat { $duration } · endet { $time }
clock-unhurried = Keine Eile: Du hast { $duration }.
clock-bets = { $duration } Zeit · Karten { $time }
clock-all-ready = Bereit: { $duration } · Karten { $time }
clock-idle = Schließt nach { $duration } ohne Spiel.

explain-game = Komm näher an 21 als der Dealer, nie darüber. Bilder zählen 10, Asse 11 oder 1. **{ move-hit }**: ziehen. **{ move-stand }**: aufhören.
explain-moves = Schlag den Dealer mit höchstens 21. **{ move-hit }**: ziehen. **{ move-stand }**: aufhören.
explain-soft = Soft: Dein Ass zählt 11, notfalls 1.
explain-insurance = Versichern kostet den halben Einsatz und zahlt 2:1 bei Dealer-Blackjack.
explain-no-insurance = Auf Dauer verliert man damit, darum verzichten die meisten.
explain-even-money = Auch der Dealer kann Blackjack haben. 1:1 bekommst du sofort und sicher.
explain-no-even-money = Sonst gewinnst du { $odds }; hat er auch einen, gibt es nur den Einsatz zurück.
ask-insurance = **Versichern?** Halber Einsatz, zahlt 2:1 bei Dealer-Blackjack.
ask-even-money = **1:1 nehmen?** Dein Blackjack zahlt sofort, egal was der Dealer hat.

story-peek = Dealer prüft: kein Blackjack.
story-peek-insured = Dealer prüft: kein Blackjack, Versicherung verloren.
story-hit = { $name } zieht { $card } und hat { $total }.
story-double = { $name } verdoppelt, zieht { $card } und hat { $total }.
story-bust = { $name } zieht { $card }: { $total } ist über 21, überkauft.
story-stand = { $name } bleibt bei { $total } stehen.
story-split = { $name } teilt das Paar in zwei Hände.
story-surrender = { $name } gibt auf: halber Einsatz zurück.
story-peeking = Der Dealer prüft die verdeckte Karte…
story-second-card = Der Dealer greift zur zweiten Karte…
story-turns = Der Dealer deckt { $card } auf und hat { $total }…
story-draws = Der Dealer zieht { $card } und hat { $total }…

why-dealer-wins =
    { $drew ->
        [yes] Der Dealer zieht auf { $total } und schlägt { $hand }.
       *[no] Der Dealer hat { $total } und schlägt { $hand }.
    }
why-dealer-loses =
    { $drew ->
        [yes] Der Dealer zieht auf { $total }, **{ $hand } gewinnt**.
       *[no] Der Dealer muss bei { $total } stehen, **{ $hand } gewinnt**.
    }
why-push =
    { $drew ->
        [yes] Der Dealer zieht auf { $total }. Gleichstand ist Remis: Einsatz zurück.
       *[no] Der Dealer hat { $total }. Gleichstand ist Remis: Einsatz zurück.
    }
why-dealer-bust =
    { $hands ->
        [1] Der Dealer **überkauft sich** mit { $total }: Über 21 verliert.
       *[other] Der Dealer **überkauft sich** mit { $total }: Wer noch drin ist, gewinnt.
    }
why-bust = Mit { $card } sind es { $total }. Über 21 ist überkauft und verliert sofort.
why-blackjack = **Blackjack!** 21 mit den ersten zwei Karten zahlt { $odds }.
why-even-money = 1:1 bezahlt, egal was der Dealer hatte.
why-surrender = Wer aufgibt, bekommt den halben Einsatz zurück.
why-dealer-blackjack = Der Dealer zieht Blackjack, das schlägt jede andere 21.
why-dealer-blackjack-peeked = Der Dealer prüft und hat Blackjack: Die Runde ist vorbei.
why-dealer-blackjack-insured = Der Dealer hat Blackjack, die Versicherung zahlt 2:1.
why-both-blackjack = Auch der Dealer hat Blackjack. Remis: Einsatz zurück.
why-tally = Hände: { $tally }.
why-tally-total = Dealer { $total }. Hände: { $tally }.
why-tally-bust = Dealer mit { $total } überkauft. Hände: { $tally }.
tally-won = { $hands } gewonnen
tally-tied = { $hands } remis
tally-lost = { $hands } verloren
why-insurance-lost = { $story } Versicherung verloren.

notice-reset = { $name }: Einsatz storniert, da die Guthaben neu starten.
notice-too-few-chips = { $name } hatte zu wenige { CHIPS("Chips") } für den vorgemerkten Einsatz.
notice-outside-limits = { $name }: Einsatz lag außerhalb der neuen Limits.
notice-outage = { $name } bekam den Einsatz zurück, weil der Bot weg war.
notice-out-of-time = { $name }: Zeit um, bleibt stehen.
notice-not-insured = { $name } hatte zu wenige { CHIPS("Chips") } zum Versichern.
notice-seat-lost = { $name } fehlte zwei Runden und verliert den Platz. Zurück geht es mit **{ button-join }**.
notice-gave-way = { $name } hat nicht gesetzt und macht Platz.
notice-reset-in-hand = Das Guthaben von { $name } startete mitten in der Hand neu, daher zählt dieses Ergebnis nicht dazu.

closed-idle = Dieser Tisch ist geschlossen: Niemand hat gespielt. Alle Einsätze gingen zurück.
closed-moderator = Die Moderation hat diesen Tisch geschlossen. Laufende Hände blieben stehen und wurden abgerechnet, andere Einsätze gingen zurück.
closed-gone = Dieser Tisch ist geschlossen. Eröffne mit `/blackjack` einen neuen.
closed-restored = Dieser Tisch ist geschlossen: Das Casino wurde aus einem Backup wiederhergestellt. Alle Einsätze gingen zurück.
closed-tournament = Dieser Tisch ist geschlossen: Hier hat ein Turnier begonnen. Die Einsätze gingen zurück.
closed-unreadable = Dieser Tisch ist geschlossen: Er ließ sich nicht mehr laden. Alle Einsätze gingen zurück.

dealer = Dealer
soft-total = Soft { $total }
hand-bet = Einsatz { $stake }
hand-bet-doubled = Einsatz { $stake } (verdoppelt)
hand-insurance = Versicherung { $amount }
outcome-blackjack = Blackjack
outcome-win = Gewonnen
outcome-push = Remis
outcome-lose = Verloren
outcome-bust = Überkauft
outcome-surrender = Aufgegeben
outcome-even-money = 1:1 bezahlt
outcome-void = Erstattet
brief-hands-legend = Karten, Wert, Einsatz. Gewonnen, Verloren, Remis, Überkauft, Aufgegeben, Sofort 1:1, Erstattet als Initiale.
brief-blackjack = BJ
brief-win = G
brief-push = R
brief-lose = V
brief-bust = Ü
brief-surrender = A
brief-even-money = S
brief-void = E

table-is-below = Der Tisch ist weiter unten.
other-rules =
    In diesem Kanal gibt es schon einen Tisch mit anderen Regeln ({ $rules }, { $pace ->
        [together] gleichzeitig
       *[in-turn] reihum
    }), daher wurde nichts gesetzt. Die Regeln lassen sich ändern, sobald alle **{ button-leave }** gedrückt haben. Oder eröffne mit `table:new` deinen Tisch in einem Thread.
bet-waits = Dein Einsatz ist für die nächste Runde vorgemerkt. Bis dahin werden keine { CHIPS("Chips") } abgebucht.
table-stays = Der Tisch ist gerade erst umgezogen und bleibt vorerst, wo er ist.
table-stays-linked = [Der Tisch]({ $link }) ist gerade erst umgezogen und bleibt vorerst, wo er ist.
thread-opened = Dein Tisch steht in { $thread }, und du hast einen Platz.
seat-found = Du hast am Tisch in { $thread } einen Platz und einen Einsatz. Geh zum Spielen dorthin.
seat-had = Du hast schon einen Platz am Tisch in { $thread }.
bet-placed = Du hast { $stake } gesetzt. Drück am Tisch **{ button-deal }**, wenn du bereit bist.
rules-your-turn = **Du bist dran**, am Tisch oben. Deine Zeit endet { $time }.
rules-cards-coming = **Am Tisch oben wird { $time } ausgeteilt**, dann schließt sich diese Seite.
rules-bet-now = **Am Tisch oben wird { $time } ausgeteilt**, und du hast noch nicht gesetzt.
thread-name = Blackjack mit { $name }
thread-name-solo = Solo-Blackjack von { $name }
thread-name-neutral = Blackjack
forum-post-opening = In diesem Beitrag ist ein Blackjack-Tisch geöffnet.
no-threads-here = Dieser Kanal hat keine Threads. Nutze `/blackjack` in einem Textkanal.
bet-came-late = Die Karten kamen vor deinem Einsatz, er gilt daher für die nächste Runde. Zum Zurücknehmen sende **{ button-bet }** mit leeren Feldern ab.
bet-table-moved = Dein Einsatz steht. Der Tisch ist jetzt ganz unten im Kanal.

form-title = Dein Einsatz
form-title-next-round = Dein Einsatz für die nächste Runde
form-hand = Hand { $number }
form-help-stake = Guthaben { $balance }. Setz { $minimum }–{ $maximum }, z. B. 100, 2k, Hälfte, alles
form-help-last = Optional. Zuletzt gesetzt: { $stakes }
form-help-blank = Eine leere Hand wird nicht gespielt
form-help-take-back = Leere alle drei, um den Einsatz zurückzunehmen
form-lucky-word = Glückswort
form-help-lucky-word = Optional. Fließt ins Mischen und ins öffentliche Protokoll dieser Runde ein
form-help-lucky-word-early = Optional und öffentlich. Beweist erst etwas, wenn der nächste Prüfcode da ist: Ändere es dann

hint-best = Bester Zug: **{ $move }**
hint-shoe-is-why = Das liegt an den Karten, die schon aus dem Schlitten sind. Bei vollem Schlitten, von dem die Tabelle ausgeht, wäre „{ $move }“ am besten.
hint-situation = { $cards } { $total } gegen { $dealer }. { CHIPS("Chips") } im Schnitt:
hint-move = { $move }: { $worth }
hint-move-too-dear = { $move }: { $worth } (du hast zu wenige { CHIPS("Chips") })
hint-method = Was ein Einsatz von { $stake } über viele solche Hände jeweils gewinnt (+) oder verliert (−). Der höchste Wert ist der beste, auch wenn alle verlieren.

preset-classic = Klassisch
preset-lux = Lux
preset-vegas = Vegas
preset-european = Europäisch
house-rules = { $preset } mit Hausregeln
terms-decks =
    { $decks ->
        [one] { $decks } Deck
       *[other] { $decks } Decks
    }
terms-dealt-down = Schlitten wird durchgespielt
terms-blackjack-pays = Blackjack zahlt { $odds }
terms-hits-soft-17 = Dealer zieht bei Soft 17
terms-stands-on-soft-17 = Dealer steht bei Soft 17
terms-double-any = Verdoppeln beliebig
terms-double-9-11 = Verdoppeln bei 9–11
terms-surrender = Aufgeben
terms-no-hole-card = keine verdeckte Karte
terms-in-turn = reihum
terms-limits = Einsatz { $minimum }–{ $maximum }

rules-how-to-play = So wird gespielt
rules-aim = Komm näher an 21 als der Dealer. Über 21 ist überkauft und verliert. Bilder zählen 10, ein Ass 11 oder 1. Blackjack ist 21 mit den ersten zwei Karten.
rules-moves =
    - **{ move-hit }**: ziehen. **{ move-stand }**: aufhören.
    - **{ move-double }**: doppelter Einsatz, eine letzte Karte.
    - **{ move-split }** macht aus einem Paar zwei Hände.
    - Der Dealer spielt zuletzt und muss bis 17 ziehen.
    - Ein Gewinn zahlt 1:1, ein Blackjack { $odds }. Gleichstand ist Remis: Einsatz zurück.
rules-page-basics = Anleitung
rules-page-details = Details
rules-page-chart = Tabelle
rules-chart = Der beste Zug für jede Hand. Zum Vergrößern die Tabelle antippen.
rules-no-chart = Die Tabelle lässt sich hier gerade nicht anzeigen. **{ button-hint }** nennt den besten Zug für deine Hand.
rules-of-this-table = Dieser Tisch: { $rules }
rules-of-new-tables = Neue Tische hier: { $rules }
rules-of-server = Die Regeln hier: { $rules }
rules-changed = Die Regeln sind jetzt: { $rules }
rules-kept-by-round = Eine Runde, in der schon gesetzt wurde, behält ihre Regeln.
rules-decks =
    { $decks } { $decks ->
        [one] Deck
       *[other] Decks
    }, für jede Runde neu gemischt.
rules-decks-dealt-down = { $decks } Decks. Gespielte Karten kommen nicht zurück in den Schlitten. Gemischt wird, sobald weniger als ein Viertel übrig ist.
rules-counters-can-win = ⚠️ Das ist der Vorteil bei vollem Schlitten. Dieser wird durchgespielt: **Wer gut Karten zählt, kann auf Dauer gewinnen.** In Turnieren wird weiterhin jede Runde gemischt.
rules-edge-of-full-shoe = Das gilt bei vollem Schlitten. Mit jeder gespielten Karte verschiebt sich der Vorteil: `/practice topic:counting` zeigt, wie.
rules-pace-together = Alle spielen gleichzeitig.
rules-pace-in-turn = Gespielt wird reihum.
rules-hits-soft-17 = Der Dealer zieht bis 17 und auch noch bei Soft 17 (mit einem Ass als 11).
rules-stands-on-soft-17 = Der Dealer zieht bis 17 und steht auch bei Soft 17 (mit einem Ass als 11).
rules-hole-card = Der Dealer hat eine verdeckte Karte und prüft bei Ass oder Zehn auf Blackjack.
rules-no-hole-card = Keine verdeckte Karte: Ein Dealer-Blackjack kommt zuletzt und kassiert auch verdoppelte und geteilte Einsätze.
rules-double =
    { "**" }{ move-double }**: doppelter Einsatz für eine letzte Karte, bei { $hands ->
        [any] zwei beliebigen Karten
       *[other] harter 9, 10 oder 11
    }, { $afterSplit ->
        [yes] auch nach dem Teilen.
       *[no] aber nicht nach dem Teilen.
    }
rules-split = **{ move-split }**: Mit einem zweiten Einsatz werden aus einem Paar zwei Hände, höchstens { $hands }. Geteilte Asse bekommen je eine Karte.
rules-surrender = **{ move-surrender }**: nur als erste Entscheidung; du bekommst den halben Einsatz zurück.
rules-no-surrender = Kein Aufgeben.
rules-insurance = **{ move-insure }**: Gegen ein Ass wettest du den halben Einsatz auf einen Dealer-Blackjack. Zahlt 2:1.
rules-even-money = **{ move-even-money }**: Gegen ein Ass wird dein Blackjack auf Wunsch sofort 1:1 bezahlt.
rules-no-even-money = Kein sofortiges 1:1 für einen Blackjack.
rules-payouts = Ein Gewinn zahlt 1:1, ein Blackjack { $odds }, nie gerundet. Gleichstand ist Remis: Einsatz zurück.
rules-limits = Einsatz: { $minimum }–{ $maximum } pro Hand. Wenn andere warten, hast du { $bettingSeconds } s zum Setzen, { $decisionSeconds } s pro Entscheidung und { $roundSeconds } s pro Runde; dann bleiben deine Hände stehen.
rules-commitment = Der Prüfcode über dem Tisch legt die Kartenfolge fest, bevor du setzt. `/verify` prüft das.
rules-play-money = { CHIPS("Chips") } sind Spielgeld und haben keinen Geldwert.
edge-house = **Hausvorteil: { $percent }** jedes Grundeinsatzes, bei bestem Spiel.
edge-players = ⚠️ **Die Spielenden sind im Vorteil**: Bei bestem Spiel gewinnen sie { $percent } jedes Grundeinsatzes (Hausvorteil −{ $percent }).
edge-unknown = Der Hausvorteil ließ sich gerade nicht berechnen. Versuch `/rules` gleich noch mal.

verify-title = Runde { $round } ist korrekt
verify-title-void = Runde { $round } ist korrekt (ungültig gewertet)
verify-verdict = Die Kartenfolge stand vor den Einsätzen fest und wurde nicht verändert. Neu gegeben ergibt sie dieselben Karten und Auszahlungen:
verify-how = Der Tisch zeigte vor den Einsätzen den Anfang des Prüfcodes. Er ist der Fingerabdruck (SHA-256) des geheimen Seeds. Gemischt wurde mit diesem Seed und dem Salt: den IDs und Glückswörtern der Spielenden.
verify-shoe =
    { $earlier ->
        [one] Im Schlitten fehlen genau die Karten aus { $earlier } früheren Runde.
       *[other] Im Schlitten fehlen genau die Karten aus seinen { $earlier } früheren Runden.
    }
verify-shoe-partly = Die im Schlitten fehlenden Karten passen zu seinen früheren Runden, soweit sie noch ein Protokoll haben: { $checked } von { $earlier }.
verify-shoe-unchecked = Die im Schlitten fehlenden Karten ließen sich nicht prüfen: Die Protokolle seiner früheren Runden gibt es nicht mehr.
verify-record = Die Datei enthält alles, um das ohne den Bot zu prüfen. Wie das geht, steht in Croupiers Handbuch unter „Checking a deal“.
verify-proof =
    Prüfcode (Hash des Seeds) `{ $commitment }`
    Seed (Geheimnis des Dealers) `{ $seed }`
verify-salt = Salt (Beitrag der Spielenden) `{ $salt }`
verify-salt-escaped = Salt (Beitrag der Spielenden), als JSON-String `{ $salt }`
verify-crowd = Der Salt und die Hände aller { $players } Mitspielenden stehen im Protokoll.
verify-coming = Runde { $round }, die gerade am Tisch läuft, ist durch den Prüfcode `{ $commitment }` festgelegt. Nach ihrem Ende kannst du sie mit `/verify` prüfen.
verify-too-many-hands = Es sind zu viele Hände, um sie hier aufzulisten.
verify-no-file = Das Protokoll der Runde lässt sich nicht anhängen: Dem Bot fehlt in diesem Kanal „Dateien anhängen“.

refusal-table-closed = Dieser Tisch ist geschlossen. Eröffne mit `/blackjack` einen neuen.
refusal-wrong-channel =
    In diesem Kanal sind keine Tische erlaubt. Versuch es in { $channels }.
    -# Gibt es keinen dieser Kanäle mehr, kann die Moderation `/casino settings clear:channels` nutzen.
refusal-moderators-choose-rules = Auf diesem Server wählt die Moderation die Regeln. Nutze `/blackjack` ohne `rules` und `pace`.
refusal-stale-round = Diese Runde ist vorbei. Schau erst noch mal auf den Tisch.
refusal-stale-hand = Das kam zu spät: Deine Hand hat sich inzwischen geändert. Schau erst noch mal auf den Tisch.
refusal-stale-join = Du bist in dieser Runde schon dabei. Schau erst noch mal auf den Tisch.
refusal-stale-deal = Diese Karten sind schon ausgeteilt. Schau erst noch mal auf den Tisch.
refusal-stale-leave = Deine Karten wurden gerade ausgeteilt. Wenn du jetzt gehst, bleiben deine Hände stehen. Schau erst noch mal auf den Tisch.
refusal-no-hand = Du hast in dieser Runde keine Hand. Drück **{ button-join }** oder **{ button-bet }** für die nächste.
refusal-no-hand-yet = Dein Einsatz gilt für die nächste Runde. Deine Karten kommen, wenn diese vorbei ist.
refusal-not-your-turn = Du bist nicht dran. Wenn es so weit ist, steht ▶ an deiner Hand.
refusal-nothing-to-decide = Du bist nicht dran und hast gerade nichts zu entscheiden.
refusal-illegal-move =
    Das geht nicht: { $objection ->
        [even-money-instead] Einem Blackjack wird 1:1 statt der Versicherung angeboten.
        [insurance-first] Zuerst wird über die Versicherung entschieden.
        [even-money-needs-blackjack] 1:1 nehmen kannst du nur mit einem Blackjack.
        [no-even-money] Nach diesen Regeln gibt es kein sofortiges 1:1.
        [double-needs-two-cards] Verdoppeln kannst du nur mit zwei Karten.
        [no-double-after-split] Diese Regeln erlauben kein Verdoppeln nach dem Teilen.
        [double-needs-9-to-11] Verdoppeln kannst du nur mit harter 9, 10 oder 11.
        [not-a-pair] Teilen kannst du nur zwei gleichwertige Karten.
        [split-limit] Du kannst in höchstens { $hands } Hände teilen.
        [no-surrender] Diese Regeln erlauben kein Aufgeben.
        [surrender-too-late] Aufgeben geht nur als erste Entscheidung einer ungeteilten Hand.
       *[insurance-not-offered] Gerade wird keine Versicherung angeboten.
    } Wähl einen anderen Zug.
refusal-cannot-afford-move = Zu wenige { CHIPS("Chips") }: Das kostet weitere { $cost }, und du hast für diese Runde { $balance }. Wähl einen anderen Zug.
refusal-table-full = Dieser Tisch ist voll ({ $seats } Plätze). Warte auf einen Platz oder such dir einen an einem anderen Tisch.
refusal-table-solo = Das ist ein fremder Solotisch. Du kannst dir an einem anderen einen Platz suchen.
refusal-tournament-has-channel = In diesem Kanal läuft ein Turnier. Du kannst dir an einem Tisch in einem Thread einen Platz suchen.
refusal-thread-forbidden = Ich kann hier keinen Thread öffnen. Bitte die Moderation, mir „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“ zu erlauben, oder erstell selbst einen und nutze dort `/blackjack`.
refusal-thread-impossible = Threads kann ich nur in Textkanälen öffnen. Nutze `/blackjack` dort.
refusal-forum-forbidden = Ich kann hier keinen Beitrag erstellen. Bitte die Moderation, mir „Beiträge erstellen“ und „Nachrichten in Beiträgen senden“ zu erlauben, oder erstelle selbst einen Beitrag und nutze dort `/blackjack`.
refusal-thread-refused = Discord wollte keinen Thread öffnen ({ $why }). Erstell selbst einen oder wähl einen anderen Kanal und nutze dort `/blackjack`.
refusal-too-many-threads = Gerade wurden zu viele Threads geöffnet. Versuch es in einer Minute wieder oder nutze `/blackjack` in einem bestehenden.
refusal-broke = Zu wenige { CHIPS("Chips") }: Du hast { $balance }, der Mindesteinsatz ist { $minimum }. { $remedy }
refusal-bet-is-waiting = Du hast schon { $stake } gesetzt. Das gilt für die nächste Runde; ändern kannst du es mit **{ button-bet }**.
refusal-bet-is-placed = Du hast schon { $stake } gesetzt. Drück **{ button-deal }**, wenn du bereit bist, oder ändere es mit **{ button-bet }**.
refusal-cannot-afford-same-bet = Zu wenige { CHIPS("Chips") }: Dieser Einsatz kostet { $cost }, und du hast { $balance }. Wähl mit **{ button-bet }** einen anderen.
refusal-same-bet-outside-limits = Die Limits sind jetzt { $minimum } bis { $maximum }. Wähl mit **{ button-bet }** einen anderen Betrag.
refusal-empty-bet = Der Betrag fehlt. Gib für mindestens eine Hand einen Einsatz ein.
refusal-no-earlier-bet = Du hast an diesem Tisch noch keinen Einsatz zum Wiederholen. Nutze **{ button-join }** oder **{ button-bet }**.
refusal-bet-first = Setz zuerst, mit **{ button-join }** oder **{ button-bet }**.
refusal-already-ready = Du bist bereit. Die Karten kommen, sobald es auch die anderen sind oder die Zeit abläuft.
refusal-no-seat = Du hast keinen Platz an diesem Tisch. Drück **{ button-join }**, um dich zu setzen.
refusal-already-left = Du bist schon gegangen. Deine Hände bleiben stehen und werden am Rundenende abgerechnet.
refusal-hints-off = Die Moderation hat Tipps auf diesem Server abgeschaltet.
refusal-hint-needs-turn = Tipps gibt es nur für deine eigene Hand. Frag wieder, wenn du dran bist.
refusal-no-last-round = Du hast hier in den letzten sieben Tagen keine Runde beendet. Spiel eine oder gib eine Rundennummer an.
refusal-no-record = Zu Runde { $round } gibt es kein Protokoll. Eine Runde lässt sich nach ihrem Ende sieben Tage lang prüfen.
refusal-wrong-commitment = **Runde { $round } besteht die Prüfung nicht**: Der Prüfcode ist nicht der SHA-256 des Seeds. Sag dem Betreiber des Bots Bescheid.
refusal-wrong-gone = **Runde { $round } besteht die Prüfung nicht**: In ihrem Schlitten fehlen andere Karten, als in dessen früheren Runden gegeben wurden. Sag dem Betreiber des Bots Bescheid.
refusal-bad-record = **Runde { $round } besteht die Prüfung nicht**: Ihr Protokoll ist beschädigt. Sag dem Betreiber des Bots Bescheid.

felt-place-bets = Einsätze, bitte
felt-minimum = MIN
felt-maximum = MAX
felt-decks-left =
    { $decks ->
        [one] { $decks } Deck
       *[other] { $decks } Decks
    }
felt-free-seat = FREI
felt-no-bet = Kein Einsatz
felt-dealer = DEALER
felt-last-round = VORIGE RUNDE
felt-hits-soft-17 = Dealer zieht bei Soft 17
felt-stands-on-17 = Dealer steht bei jeder 17
felt-blackjack-pays = BLACKJACK ZAHLT { $win } ZU { $stake }
felt-insurance-pays = VERSICHERUNG ZAHLT 2 ZU 1
felt-void = DIESE RUNDE IST UNGÜLTIG
felt-dealers-turn = DER DEALER IST DRAN
felt-blackjack = BLACKJACK!
felt-big-win = GROSSER GEWINN!
ribbon-blackjack = BLACKJACK
ribbon-win = GEWONNEN
ribbon-big-win = TOP-GEWINN
ribbon-even-money = 1:1 BEZAHLT
ribbon-push = REMIS
ribbon-void = UNGÜLTIG
ribbon-surrender = AUFGEGEBEN
ribbon-lose = VERLOREN
ribbon-bust = ÜBERKAUFT
felt-small-push = Remis
felt-small-void = ungült.
felt-even = ±0

card-balance =
    { $balance } { $balance ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    }
card-rank = Rang
card-net = Bilanz
card-biggest-win = Höchster Gewinn
card-rounds = Runden
card-blackjacks = Blackjacks
card-staked = Gesamteinsatz
card-won = Gewonnen: { $hands }
card-pushed = Remis: { $hands }
card-lost = Verloren: { $hands }
card-recent =
    { $rounds ->
        [one] { $net } in der letzten Runde
       *[other] { $net } in den letzten { $rounds } Runden
    }

strategy-title = Beste Züge: { $rules }
strategy-axes = Links deine Hand, oben die Dealerkarte
strategy-hard = Hart
strategy-soft = Soft
strategy-pairs = Paare
cell-hit = K
cell-stand = S
cell-double = V
cell-double-or-stand = Vs
cell-split = T
cell-surrender = ½
cell-surrender-or-stand = ½s
cell-surrender-or-split = ½t
legend-hit = Karte
legend-stand = Stehen
legend-double = Verdoppeln, sonst Karte
legend-double-or-stand = Verdoppeln, sonst stehen
legend-split = Teilen
legend-surrender = Aufgeben, sonst Karte
legend-surrender-or-stand = Aufgeben, sonst stehen
legend-surrender-or-split = Aufgeben, sonst teilen

alt-strategy = Strategietabelle: der beste Zug für jede harte Hand, jede Soft-Hand und jedes Paar gegen jede Karte des Dealers.
alt-nameless-player = Jemand
alt-betting = Blackjack-Tisch, offen für Einsätze von { $minimum } bis { $maximum }.
alt-no-players = Alle Plätze sind frei.
alt-no-bet = { $name } hat noch nicht gesetzt.
alt-bet = { $name } setzt { $stakes }.
alt-bet-ready = { $name } setzt { $stakes }, bereit.
alt-stakes = { $earlier } und { $next }
alt-phase-insurance = Blackjack-Tisch, Versicherung wird angeboten.
alt-phase-play = Blackjack-Tisch, das Spiel läuft.
alt-phase-settled = Blackjack-Tisch, Ergebnisse.
alt-phase-void = Blackjack-Tisch, die Runde ist ungültig.
alt-dealer = Dealer: { $cards } ({ $total }).
alt-dealer-face-down = Dealer: { $cards } ({ $total }) und eine verdeckte Karte.
alt-seat = { $name }: { $hands }.
alt-seat-result = { $name }: { $hands }; Bilanz { $net }.
alt-hand-count =
    { $hands ->
        [one] { $hands } Hand
       *[other] { $hands } Hände
    }
alt-blackjack = Blackjack
alt-hand = { $cards } ({ $total }) für { $stake }
alt-insured = versichert
alt-to-decide = am Zug
alt-outcome-blackjack = gewinnt
alt-outcome-win = gewinnt
alt-outcome-push = Remis
alt-outcome-lose = verliert
alt-outcome-bust = überkauft
alt-outcome-surrender = aufgegeben
alt-outcome-even-money = 1:1 bezahlt
alt-outcome-void = ungültig
alt-standings = { $title }.
alt-place = Platz { $rank }: { $name }, { $score }.
alt-stats =
    { $name } hat { $balance } { $balance ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    }, mit einer Bilanz von { $net } in { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }.

picture-dropped-no-permission = ⚠️ In { $channel } fehlte { $time } ein Bild: Der Bot hat dort nicht die Berechtigung „Dateien anhängen“. Erteil sie oder wähl `display:text`.
picture-dropped-refused = ⚠️ In { $channel } fehlte { $time } ein Bild: Discord hat den Upload abgelehnt. Der Grund steht im Log des Betreibers.
picture-dropped-busy = ⚠️ In { $channel } fehlte { $time } ein Bild: Der Bot war zu ausgelastet, um es rechtzeitig zu zeichnen.
picture-dropped-failed = ⚠️ In { $channel } fehlte { $time } ein Bild: Das Zeichnen schlug fehl. Sag dem Betreiber des Bots Bescheid.

option-member = Das Mitglied
option-amount = Chips: 500, 2k…
option-reason = Der Grund, fürs Log
option-page = Die Seite, mit der die Liste beginnt
option-public = Für den ganzen Kanal sichtbar posten
command-balance = Sieh nach, wie viele Chips du hast
command-balance_user = Das Guthaben eines anderen Mitglieds
command-daily = Hol dir Gratis-Chips, alle 20 Stunden oder früher, wenn du pleite bist
command-leaderboard = Sieh dir die Besten des Servers und deinen Rang an
command-leaderboard_by = Nach Guthaben, nach Nettogewinn an den Tischen oder nach Punkten
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = Die Top Ten einer beendeten Saison
command-stats = Sieh nach, wie deine Runden gelaufen sind
command-stats_user = Die Statistik eines anderen Mitglieds
command-stats_public = { option-public }
command-pay = Gib einem anderen Mitglied Chips von dir ab
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = Sperr dich selbst eine Zeit lang vom Spiel aus
command-break_duration = Wie lange. Niemand kann die Pause früher beenden
command-forget-me = Lösche, was das Spiel auf diesem Server über dich speichert
command-casino = Moderationswerkzeuge für Chips, Tische und Einstellungen
command-casino_give = Einem Mitglied Chips geben
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = Einem Mitglied Chips abziehen
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = Das Guthaben eines Mitglieds festlegen
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = Ein Mitglied aufs Startguthaben zurücksetzen
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = Alle aufs Startguthaben zurücksetzen
command-casino_reset-all_reason = { option-reason }
command-casino_undo = Letzten Reset oder Import rückgängig machen, binnen sieben Tagen
command-casino_close = Tisch hier schließen. Gibt es keinen, nach Rückfrage das Turnier absagen
command-casino_log = Ansehen, was die Moderation getan hat
command-casino_log_page = { option-page }
command-casino_log_api = Änderungen durch andere Bots und Skripte zeigen
command-casino_api = Tokens für andere Bots auflisten, erstellen oder widerrufen
command-casino_api_create = Der Name eines neuen Tokens
command-casino_api_read-only = Das neue Token darf keine Guthaben ändern
command-casino_api_revoke = Der Name des Tokens, das du widerrufst
command-casino_import = Guthaben aus einer Datei übernehmen, nach einer Vorschau
command-casino_import_file = Eine CSV-Datei oder die JSON-Datei eines anderen Bots mit den Guthaben
command-casino_import_divide-by = Jeden Betrag durch diese Zahl teilen
command-casino_import_column = Die Spalte mit den Guthaben, als Name oder Nummer. Mehrere mit + verbinden, um sie zu addieren
command-casino_export = Guthaben und Statistik aller Mitglieder als CSV abrufen
command-casino_seasons = Saisons ansehen, planen oder beenden
command-casino_seasons_length = Wie oft eine Saison endet, ab jetzt gerechnet
command-casino_seasons_rank-by = Bei Punkten bleiben die Guthaben; bei Chips starten sie jede Saison neu
command-casino_seasons_channel = Wo das Podium gepostet wird
command-casino_seasons_role = Geht an den Champion; @everyone für keine
command-casino_seasons_end = Diese Saison jetzt beenden, nach Bestätigung
command-casino_game-night = Wöchentliches oder tägliches Turnier in diesem Kanal ansehen oder planen
command-casino_game-night_day = Der Wochentag, oder täglich
command-casino_game-night_time = Wann es beginnt, z. B. 20:00 oder 19:30
command-casino_game-night_zone = Deine Zeitzone, z. B. Europe/Berlin; nach ihr wechselt auch der Tag des Servers
command-casino_game-night_prize = Was das Haus jedes Mal auszahlt
command-casino_game-night_rounds = Wie viele Runden (Standard: 10)
command-casino_game-night_role = Wird in der Einladung erwähnt; @everyone für keine
command-casino_game-night_off = Den Spieleabend abschalten
command-casino_ban = Ein Mitglied für Tische, Turniere, Zahlungen und /daily sperren
command-casino_ban_user = { option-member }
command-casino_ban_duration = Wie lange; ohne Angabe bis zur Aufhebung
command-casino_ban_reason = { option-reason }
command-casino_unban = Die Sperre eines Mitglieds aufheben
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = Chips, Punkte, Statistik und Rang eines Mitglieds endgültig löschen
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = Einstellungen dieses Servers ansehen oder ändern
command-casino_settings_display = Tische mit Bild oder nur als Text zeigen
command-casino_settings_starting-chips = Was ein neues oder zurückgesetztes Mitglied hat
command-casino_settings_daily-chips = Was /daily gibt; 0 schaltet es ab
command-casino_settings_rescue-chips = Was /daily bei Pleite einmal pro Stunde gibt; 0 schaltet es ab
command-casino_settings_min-bet = Mindesteinsatz pro Hand
command-casino_settings_max-bet = Höchsteinsatz pro Hand
command-casino_settings_betting-seconds = Vom ersten Einsatz bis zum Austeilen
command-casino_settings_decision-seconds = Für eine Entscheidung
command-casino_settings_round-seconds = Für alle Entscheidungen einer Person in einer Runde
command-casino_settings_idle-seconds = Bis ein Tisch ohne Einsätze schließt
command-casino_settings_add-channel = Tische hier erlauben, und nur in gelisteten Kanälen
command-casino_settings_remove-channel = Einen Kanal von dieser Liste nehmen
command-casino_settings_log-channel = Erhält eine Kopie jedes Log-Eintrags
command-casino_settings_moderator-role = Darf /casino ohne „Server verwalten“ nutzen
command-casino_settings_players-choose-rules = Ob /blackjack Regeln und Ablauf eines Tisches wählen darf
command-casino_settings_hints = Ob Tische einen Tipp-Button haben
command-casino_settings_player-role = Nur Mitglieder mit dieser Rolle dürfen spielen
command-casino_settings_payments = Ob Mitglieder einander mit /pay bezahlen dürfen
command-casino_settings_reveal = Ob die Karten des Dealers einzeln aufgedeckt werden
command-casino_settings_clear = Eine Einstellung leeren

choice-classic = Klassisch
choice-lux = Lux
choice-vegas = Vegas
choice-european = Europäisch
choice-in-turn = reihum
choice-together = gleichzeitig
choice-fresh = jede Runde neu gemischt
choice-dealt-down = durchgespielt
choice-strategy = Strategie
choice-counting = Kartenzählen
choice-any = beliebig
choice-balance = Guthaben
choice-winnings = Nettogewinn
choice-picture = Bild
choice-text = Text
choice-channels = Kanäle
choice-log-channel = Log-Kanal
choice-moderator-role = Moderationsrolle
choice-player-role = Spielrolle
choice-hour = Stunde
choice-day = Tag
choice-week = Woche
choice-month = Monat
choice-year = Jahr
choice-weekly = wöchentlich
choice-monthly = monatlich
choice-manual = manuell
choice-chips = { CHIPS("Chips") }
choice-points = Punkte
choice-monday = Montag
choice-tuesday = Dienstag
choice-wednesday = Mittwoch
choice-thursday = Donnerstag
choice-friday = Freitag
choice-saturday = Samstag
choice-sunday = Sonntag
choice-daily = Täglich

balance =
    { "**" }{ $balance }** { $balance ->
        [one] { CHIPS("Chip", emoji: 1) }
       *[other] { CHIPS("Chips", emoji: 1) }
    } · { $atStake } im Spiel
balance-of-member = { balance } · { $name }
balance-low = Das liegt unter dem Mindesteinsatz von { $minimum }. { $remedy }
daily-granted =
    Du bekommst **{ $granted }** { $granted ->
        [one] { CHIPS("Chip", emoji: 1) }
       *[other] { CHIPS("Chips", emoji: 1) }
    } und hast jetzt { $balance }. Nachschub gibt es { $time }.
daily-rescued = Du hattest keine { CHIPS("Chips") } mehr, hier sind **{ $granted }** zum Weiterspielen. Du hast jetzt { $balance }.
daily-rescue-only = Dieser Server hat keine täglichen { CHIPS("Chips") }, nur Nothilfe: einmal pro Stunde, wenn du dir keinen Einsatz leisten kannst und nichts im Spiel hast.
daily-too-soon = Du hast deine täglichen { CHIPS("Chips") } schon abgeholt. Nachschub gibt es { $time }.
daily-had = Du hast deine täglichen { CHIPS("Chips") } schon abgeholt.
daily-granted-broke =
    Du bekommst **{ $granted }** { $granted ->
        [one] { CHIPS("Chip", emoji: 1) }
       *[other] { CHIPS("Chips", emoji: 1) }
    } und hast jetzt { $balance }.
stats-none = Für { $name } sind hier keine Runden erfasst. `/blackjack` eröffnet einen Tisch.
stats =
    { $name } · { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }
    Hände: { $won } gewonnen, { $lost } verloren, { $pushed } remis
    Blackjacks: { $blackjacks }
    Gesetzte { CHIPS("Chips") }: { $staked }
    Bilanz: { $net }
    Höchster Gewinn: { $biggestWin }
    Guthaben: { $balance }
stats-tournaments = Turniere: { $played } gespielt, { $won } gewonnen
leaderboard-empty = Die Rangliste ist noch leer. `/blackjack` eröffnet einen Tisch.
leaderboard-by-balance = Rangliste nach Guthaben
leaderboard-by-winnings = Rangliste nach Nettogewinn
leaderboard-by-points = Rangliste nach Punkten
leaderboard-no-points = In dieser Saison hat noch niemand Punkte. Es gibt sie für `/challenge`, den Spieleabend und Turniere der Moderation ohne Buy-in.
leaderboard-no-own-points = Du hast in dieser Saison noch keine Punkte. Es gibt sie für `/challenge` und den Spieleabend.
leaderboard-own-rank = Dein Rang: **{ $rank }** von { $size }, mit { $score }
leaderboard-no-rank = Du hast noch keinen Rang. Spiel dafür eine Runde.
leaderboard-size =
    { $size ->
        [one] { $size } Mitglied
       *[other] { $size } Mitglieder
    }
standings-posted = In diesem Kanal gepostet.
standings-not-posted = Nur du siehst das: Ich darf in diesem Kanal keine Nachrichten senden.
pay-done =
    Du hast { $name } **{ $chips }** { $chips ->
        [one] { CHIPS("Chip", emoji: 1) }
       *[other] { CHIPS("Chips", emoji: 1) }
    } gezahlt und hast jetzt { $balance }.
page-number = Seite { $page } von { $pages }

question-expires = Läuft { $time } ab.
question-cancelled = Abgebrochen. Nichts geändert.
cancel-tournament-question = Hier ist kein Tisch offen. Das Turnier in diesem Kanal absagen?
cancel-tournament-entrants =
    { $entrants ->
        [0] Bisher nimmt niemand teil.
        [one] { $entrants } Mitglied nimmt teil.
       *[other] { $entrants } Mitglieder nehmen teil.
    }
cancel-tournament-warning = **{ button-confirm }** beendet es endgültig. Niemand gewinnt, und niemand verliert ein Buy-in.
reset-all-question =
    Alle auf { $chips } { $chips ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    } zurücksetzen?
undo-question-everyone = Den Reset aller ({ $time }) rückgängig machen?
undo-question-member = Den Reset von { $member } ({ $time }) rückgängig machen?
undo-balance = Das Guthaben würde sich von { $before } auf { $after } ändern.
undo-warning = { CHIPS("Chips") } und Statistik kehren zum Stand davor zurück. **Alle Spiele seitdem verfallen**, ebenso Gutschriften und tägliche { CHIPS("Chips") }, die sich erneut abholen lassen.
undo-question-import = Den Import ({ $time }) rückgängig machen?
undo-import-effect = Die Mitglieder aus der Datei bekommen ihr vorheriges Guthaben zurück. **Ihre Gewinne und Verluste seitdem verfallen**, ebenso ihre laufenden Einsätze, Gutschriften und täglichen { CHIPS("Chips") }. Die Statistik bleibt.
undo-transfers =
    Wer seitdem per Zahlung oder Buy-in { CHIPS("Chips") } mit ihnen ausgetauscht hat, auch über Dritte, kehrt zum Stand direkt davor zurück: { $count ->
        [0] bisher niemand.
        [one] bisher **{ $count } weiteres Mitglied**.
       *[other] bisher **{ $count } weitere Mitglieder**.
    }
undo-for-a-week = Mit `/casino undo` lässt sich das binnen sieben Tagen rückgängig machen.
undo-until-season-ends = Mit `/casino undo` lässt sich das **nur bis zum Saisonende** ({ $time }) rückgängig machen.
pots-called-off = Läuft gerade ein Turnier um { CHIPS("Chips") }, wird es abgebrochen.
reset-all-effect = Statistik und Rangliste dieser Saison starten neu, und noch nicht gespielte Einsätze werden storniert.
import-effect = Das ersetzt auch ihre gerade gesetzten { CHIPS("Chips") }. Alle anderen behalten ihr Guthaben.
break-question = Dich selbst bis { $date } aussperren?
break-warning = Du kannst auf diesem Server dann weder an Tischen oder in Turnieren spielen noch `/daily` oder `/challenge` nutzen, zahlen oder Zahlungen erhalten. Deine { CHIPS("Chips") } bleiben, sofern kein Reset oder Saisonende alle neu starten lässt. **Niemand kann eine Pause vorzeitig beenden**, auch nicht die Moderation oder `/forget-me`.
break-done = Deine Pause hat begonnen und dauert bis { $date }. Pass auf dich auf.
forget-question = Löschen, was das Spiel auf diesem Server über dich speichert?
forget-warning =
    Deine { CHIPS("Chips") }, Punkte, Abzeichen und Serien, deine Statistik, dein Rang und deine Plätze werden endgültig gelöscht, ebenso dein Name auf Podien und im Moderationslog. Eine Sperre, eine Pause und deine Aktionen in der Moderation bleiben.
    Aufgefüllt wird dadurch nichts: Hast du weniger als das Startguthaben oder in den letzten 20 Stunden tägliche { CHIPS("Chips") } abgeholt, bewahrt ein gehashter Vermerk dieses Guthaben und diesen Zeitpunkt 30 Tage lang auf.
    Ein Hash deiner ID bleibt mit dem Zeitpunkt der Löschung gespeichert, damit ein eingespieltes Backup deine Daten nicht zurückbringt.
    Rundenprotokolle teilst du mit anderen; sie verfallen binnen sieben Tagen von selbst. Schon gepostete Nachrichten bleiben in Discord.
forget-done = Erledigt: Was das Spiel auf diesem Server über dich gespeichert hatte, ist gelöscht.

log-title = Moderationslog
log-empty = Das Log ist leer: Die Moderation hat noch nichts geändert.
log-forgotten-moderator = ein gelöschtes Mitglied
log-named = { $mention } ({ $name })
log-balance-change = { $before } → **{ $after }**
log-give =
    { $moderator } gab { $member } { $chips } { $chips ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    }: { log-balance-change }
log-take =
    { $moderator } zog { $member } { $chips } { $chips ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    } ab: { log-balance-change }
log-set = { $moderator } legte das Guthaben von { $member } fest: { log-balance-change }
log-reset = { $moderator } setzte { $member } zurück: { log-balance-change }
log-undo = { $moderator } nahm den Reset von { $member } zurück (Eintrag { $entry }): { log-balance-change }
log-give-forgotten = { $moderator } gab einem gelöschten Mitglied { CHIPS("Chips") }
log-take-forgotten = { $moderator } zog einem gelöschten Mitglied { CHIPS("Chips") } ab
log-set-forgotten = { $moderator } legte das Guthaben eines gelöschten Mitglieds fest
log-reset-forgotten = { $moderator } setzte ein gelöschtes Mitglied zurück
log-undo-forgotten = { $moderator } nahm den Reset eines gelöschten Mitglieds zurück (Eintrag { $entry })
log-remove =
    { $moderator } löschte das Konto von { $member } (Stand: { $before } { $before ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    })
log-remove-forgotten = { $moderator } entfernte das Konto eines gelöschten Mitglieds
log-ban = { $moderator } sperrte { $member } fürs Spiel
log-ban-until = { $moderator } sperrte { $member } bis { $date } fürs Spiel
log-unban = { $moderator } hob die Sperre von { $member } auf
log-import =
    { $moderator } importierte { $rows ->
        [one] ein Guthaben
       *[other] { $rows } Guthaben
    }
log-import-by-host =
    Der Betreiber des Bots importierte { $rows ->
        [one] ein Guthaben
       *[other] { $rows } Guthaben
    }
log-undo-import = { $moderator } nahm den Import zurück (Eintrag { $entry })
log-season-end = { $moderator } beendete Saison { $season }
log-season-ran-out = Saison { $season } endete planmäßig
log-payment =
    { $payer } zahlte { $chips } { $chips ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    } an { $payee }
log-payment-number = Zahlung { $entry } · { $date }
log-tournament = { $moderator } eröffnete ein Turnier in { $channel }, mit einem Buy-in von { $buyIn } und einem Preis von { $prize } vom Haus
log-schedule = Der Zeitplan
log-game-night-lost-channel = Der Spieleabend wurde abgeschaltet, weil sein Kanal gelöscht oder gesperrt wurde
log-lobby-lost-channel = Eine Lobby wurde geschlossen, weil ihr Kanal gelöscht oder gesperrt wurde
log-pot =
    Ein Turnier in { $channel } wurde ausgezahlt. Teilnehmende: { $entrants } · Buy-in: { $buyIn } · Vom Haus: { $prize } · Ausgezahlt: { $shares }{ $more ->
        [0] { "" }
        [1] { " " }und eine weitere Person
       *[other] { " " }und { $more } weitere
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached =
    { $count ->
        [one] { $count } weiteres Mitglied hatte { CHIPS("Chips") } mit ihnen ausgetauscht und kehrte zum Stand davor zurück.
       *[other] { $count } weitere Mitglieder hatten { CHIPS("Chips") } mit ihnen ausgetauscht und kehrten zum Stand davor zurück.
    }
log-reset-all = { $moderator } setzte alle Guthaben zurück
log-undo-all = { $moderator } nahm den Reset aller zurück (Eintrag { $entry })
log-close = { $moderator } schloss den Tisch in { $channel }
log-cancel-tournament = { $moderator } sagte das Turnier in { $channel } ab
log-settings = { $moderator } änderte die Einstellungen. { $changes }
log-rules = { $moderator } änderte die Regeln. { $changes }
log-reason = Grund: { $reason }
log-entry-number = Eintrag { $entry } · { $date }
log-done = Erledigt. { $entry }
log-not-copied = Erledigt, aber ich konnte es nicht in { $channel } posten. Prüf, ob ich den Kanal sehen und dort Nachrichten senden darf. Der Eintrag steht in `/casino log`.
log-host = Der Betreiber des Bots
log-token = Das Token **{ $name }**
log-write-token = { $moderator } erstellte das API-Token **{ $name }**, das Guthaben ändern darf
log-read-token = { $moderator } erstellte das API-Token **{ $name }**, das nur lesen darf
log-revoke-token = { $moderator } widerrief das API-Token **{ $name }**
api-log-title = Änderungen durch andere Bots und Skripte
api-log-empty = Bisher hat kein anderer Bot und kein Skript ein Guthaben geändert.
api-log-number = API-Eintrag { $entry } · { $date }
api-log-see-all = `/casino log api:True` zeigt die letzten 1.000 davon.
api-log-earlier =
    { $count ->
        [one] Davor gab es { $count } weitere Änderung durch andere Bots und Skripte. Siehe `/casino log api:True`.
       *[other] Davor gab es { $count } weitere Änderungen durch andere Bots und Skripte. Siehe `/casino log api:True`.
    }
tokens-title = API-Tokens
tokens-none = Dieser Server hat keine Tokens. Mit einem Token kann ein anderer Bot oder ein Skript die Guthaben der Mitglieder nutzen.
tokens-writer = **{ $name }** darf Guthaben ändern · { $date }
tokens-reader = **{ $name }** darf nur lesen · { $date }
tokens-help = `/casino api create` erstellt eins, `/casino api revoke` widerruft eins.
tokens-api-off = Die API ist hier aus. Frag den Betreiber des Bots nach ihrer Adresse oder bitte ihn, sie mit `API_PORT` einzuschalten.
token-made-writer = Das Token **{ $name }** darf jedes Guthaben auf diesem Server lesen und ändern:
token-made-reader = Das Token **{ $name }** darf jedes Guthaben auf diesem Server lesen:
token-keep = Kopier es jetzt, denn es wird nicht noch mal gezeigt. Gerät es in fremde Hände, widerruf es mit `/casino api revoke`.
refusal-tokens-need-manager = Für API-Tokens brauchst du die Berechtigung „Server verwalten“. Nichts geändert.
refusal-token-name = Der Name eines Tokens hat bis zu { $most } Buchstaben, Ziffern, Leerzeichen und Bindestriche, z. B. Shop-Bot. Es wurde kein Token erstellt.
refusal-token-name-taken = Es gibt schon ein Token namens { $name }. Wähl einen anderen Namen oder widerruf es zuerst.
refusal-too-many-tokens = Ein Server darf höchstens { $most } Tokens haben. Widerruf zuerst eins mit `/casino api revoke`.
refusal-no-such-token = Kein Token heißt so, daher wurde keins widerrufen. `/casino api` listet sie auf.
refusal-create-or-revoke = Wähl entweder `create` oder `revoke`. Nichts geändert.
refusal-read-only-needs-create = `read-only` gilt für ein neues Token, gib also auch bei `create` einen Namen an. Nichts geändert.

settings-title = Einstellungen
settings-line = { $setting }: { $value }
settings-change = { $setting }: { $from } → { $to }
settings-changes-counted = Geänderte Einstellungen: { $count }
settings-changed = Geändert. { $changes }
settings-kept-by-round = Eine Runde, in der schon gesetzt wurde, behält ihre Limits und Zeiten.
settings-show-command = Discord verbirgt `/casino` noch vor dieser Rolle. So wird es sichtbar: Servereinstellungen → Integrationen → dieser Bot → `/casino` → Rolle hinzufügen.
panel-button-lobby = Lobby
panel-button-night = Spieleabend
panel-button-seasons = Saisons
panel-button-chips = { CHIPS("Chips") }
panel-button-clocks = Zeiten
panel-button-rules = Regeln
panel-button-tables = Tische
panel-button-access = Zugang
panel-button-words = Sprache
panel-lobby = Die Lobby ist in { $channels }.
panel-lobby-off = Aus. Eine feste Nachricht zum Losspielen.
panel-night = Nächster am { $date } in { $channel }.
panel-night-off = Aus. Ein Turnier pro Woche oder Tag.
panel-seasons =
    { $rankBy ->
        [points] Es zählen Punkte.
       *[chips] Es zählen { CHIPS("Chips") }.
    } Ende am { $date }.
panel-seasons-off = Nicht geplant. Ein Podium pro Woche oder Monat.
panel-chips = Start { $start } · täglich { $daily } · Nothilfe { $rescue } · Einsatz { $minimum }–{ $maximum }
panel-clocks = Einsatz { $bet } · Zug { $decision } · Runde { $round } · inaktiv { $idle }
panel-form-kept = Drück **{ $button }**, um deine Eingabe zu korrigieren.
panel-saved = ✅ Gespeichert.
panel-channels-deleted = ⚠️ Alle Kanäle für Tische wurden gelöscht, daher lässt sich keiner eröffnen. Wähl einen anderen Kanal oder nutze `/casino settings clear:channels`.
panel-role-deleted = ⚠️ Die Spielrolle wurde gelöscht, daher kann niemand spielen. Wähl eine andere oder nutze `/casino settings clear:player-role`.
panel-cannot-post = Ich kann in { $channel } nicht posten. Erlaub mir, den Kanal zu sehen und dort Nachrichten zu senden.
panel-form-label-lobbies = Kanäle mit Lobby
panel-form-help-lobbies = Wähl keinen, um die Lobby abzuschalten
panel-form-label-day = Tag
panel-form-help-day = Preis und Rundenzahl legst du mit /casino game-night fest
panel-form-label-time = Beginn, z. B. 20:00
panel-form-help-zone = Oder eine Großstadt darin. Dort wechselt um Mitternacht der Tag des Servers
panel-form-label-channel = Kanal
panel-form-label-role = Eingeladene Rolle
panel-form-label-length = Eine Saison endet
panel-form-help-by-points = Aus Challenge und Spieleabend. Alle behalten ihre { CHIPS("Chips") }
panel-form-help-by-chips = Wer am meisten hat, gewinnt, und alle Guthaben starten neu
panel-form-help-dailyChips = Was /daily gibt; 0 schaltet es ab
panel-form-help-rescueChips = Was /daily bei Pleite einmal pro Stunde gibt; 0 schaltet es ab
panel-form-help-seconds = { $least } bis { $most } Sekunden
panel-form-help-rules = Eine andere Wahl setzt Einzelregeln aus /casino rules zurück
panel-form-label-pace = Ablauf
panel-form-help-channels = Ohne Auswahl sind Tische überall erlaubt
panel-form-help-moderatorRole = Darf /casino ohne „Server verwalten“ nutzen
panel-form-help-playerRole = Falls gewählt, dürfen nur Mitglieder mit dieser Rolle spielen
panel-form-help-currency = Dein eigenes Wort für das Spielgeld, in der Mehrzahl
panel-form-label-emoji = Emoji dazu
lobby-title = Blackjack
lobby-no-tables = Kein Tisch ist offen. **Spielen** eröffnet einen.
lobby-table = { $channel } · { $players } von { $seats } Plätzen besetzt
lobby-more-tables = Weitere offene Tische: { $count }
lobby-game-night = Spieleabend: { $date } ({ $time })
lobby-best =
    Gestern vorn: { $others ->
        [0] { $names }
        [1] { $names } und eine weitere Person
       *[other] { $names } und { $others } weitere
    }, { $right }/10
lobby-button-play = Spielen
lobby-button-challenge = Challenge
lobby-button-daily = Gratis-{ CHIPS("Chips") }
lobby-button-leaderboard = Rangliste
lobby-closed = Diese Lobby ist geschlossen.
lobby-turned-on = Dieser Kanal hat jetzt eine Lobby. Sie rückt nach unten, wenn der Chat sie verdrängt, und geschlossene Tische verschwinden nach zwei Minuten. `/casino lobby off:true` schließt sie.
lobby-moved = Dieser Kanal hat schon eine Lobby. Ich hole sie nach unten.
lobby-turned-off = Die Lobby dieses Kanals ist geschlossen.
lobby-none-here = Dieser Kanal hat keine Lobby.
refusal-lobby-forbidden = Nichts geändert: Ich kann in { $channel } nicht posten. Erlaub mir, den Kanal zu sehen und dort Nachrichten zu senden.
refusal-lobby-wrong-channel = Nichts geändert: Tische sind nicht in { $channel } erlaubt, nur in { $channels }.
refusal-too-many-lobbies = Nichts geändert: Ein Server kann höchstens { $most } Lobbys haben.
refusal-setting-seconds = Nichts geändert. { $setting }: Gib ganze Sekunden von { $least } bis { $most } ein.
refusal-panel-too-slow = Ich konnte das Formular nicht rechtzeitig öffnen. Drück den Button noch mal.
command-casino_lobby = Eine feste Nachricht in diesem Kanal, über die Mitglieder mit einem Klick spielen
command-casino_lobby_off = Die Lobby dieses Kanals schließen
setting-startingChips = Start-{ CHIPS("Chips") }
setting-dailyChips = Tägliche { CHIPS("Chips") }
setting-minimum = Mindesteinsatz
setting-maximum = Höchsteinsatz
setting-bettingSeconds = Zeit zum Setzen
setting-decisionSeconds = Zeit pro Entscheidung
setting-roundSeconds = Zeit pro Person und Runde
setting-idleSeconds = Inaktiver Tisch schließt nach
setting-channels = Kanäle für Tische
setting-logChannel = Log-Kanal
setting-moderatorRole = Moderationsrolle
setting-playersChooseRules = Freie Regelwahl am Tisch
setting-hints = Tipps
setting-display = Anzeige
setting-rules = Regeln
setting-rescueChips = Nothilfe-{ CHIPS("Chips") }
setting-playerRole = Spielrolle
setting-payments = Zahlungen
setting-reveal = Dealerkarten einzeln
setting-currency = Währung
setting-language = Sprache
setting-seasonLength = Saisons
setting-seasonChannel = Kanal fürs Podium
setting-championRole = Champion-Rolle
setting-lobbies = Lobby
setting-rankBy = Saisonwertung
setting-zone = Zeitzone
setting-gameNight = Spieleabend
value-game-night =
    { $day } um { $time } in { $channel } · { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }
value-game-night-prize = Preis { $prize }
refusal-time-unreadable = „{ $typed }“ kann ich nicht als Uhrzeit lesen. Schreib sie wie `20:00`, `8pm` oder `7:30 pm`.
refusal-time-ambiguous = Diese Uhrzeit kann morgens oder abends sein. Gib `{ $morning }` oder `{ $evening }` ein.
refusal-zone-unknown = Die Zeitzone „{ $typed }“ kenne ich nicht. Nimm den englischen Namen einer Großstadt mit deiner Uhrzeit, z. B. `Europe/Berlin` oder `America/New_York`.
refusal-game-night-incomplete = Ein neuer Spieleabend braucht `day`, `time` und `zone`. Nichts geändert.
refusal-game-night-off-with-terms = `off` schaltet den Spieleabend ab, deine anderen Optionen würden ihn einrichten. Gib nur eins von beidem an. Nichts geändert.
value-default = Standard
value-seconds = { $seconds } s
value-on = an
value-off = aus
value-none = nicht festgelegt
value-all-channels = alle
value-same-channels = ({ $count } unverändert)

refusal-in-play = Du hast einen Einsatz oder eine Hand an einem Tisch oder einen Platz in einem Turnier, daher wurde nichts gelöscht. Zieh dich zurück oder warte das Ende ab und nutze dann `/forget-me` erneut.
refusal-nothing-to-undo = In den letzten sieben Tagen dieser Saison gibt es keinen Reset oder Import zum Rückgängigmachen.
refusal-undo-outdated = Das ist nicht mehr der letzte Reset oder Import, daher wurde nichts rückgängig gemacht. Führ `/casino undo` erneut aus.
refusal-confirmation-expired = Diese Rückfrage ist abgelaufen oder schon beantwortet. Führ den Befehl bei Bedarf erneut aus.
refusal-not-your-confirmation = Darauf kann nur antworten, wer den Befehl ausgeführt hat.
refusal-moderator-role-needs-manager = Die Moderationsrolle kann nur ändern, wer „Server verwalten“ hat. Nichts geändert.
refusal-no-daily = Dieser Server hat keine täglichen { CHIPS("Chips") }. Frag die Moderation, wenn du keine mehr hast.
refusal-daily-at-cap = Ab einem Guthaben von { $cap } gibt es keine täglichen { CHIPS("Chips") } mehr.
refusal-moderators-only = Das darf nur die Moderation: Du brauchst die Berechtigung „Server verwalten“. Nichts geändert.
refusal-nothing-to-close = In diesem Kanal gibt es weder einen offenen Tisch noch ein Turnier.
refusal-moderator-banned = Solange du für das Spiel gesperrt bist, kannst du es nicht moderieren. Jemand anderes aus der Moderation kann die Sperre aufheben. Nichts geändert.
refusal-moderators-or-role-only = Das darf nur die Moderation: Du brauchst „Server verwalten“ oder die Rolle { $role }. Nichts geändert.
refusal-nothing-to-adjust =
    { $action ->
        [take] Es gibt nichts abzuziehen: Der Betrag ist 0.
       *[give] Es gibt nichts zu geben: Der Betrag ist 0.
    }
refusal-take-past-balance =
    { $staked ->
        [0] Nichts geändert: Das Mitglied hat { $balance } { $balance ->
            [one] { CHIPS("Chip") }
           *[other] { CHIPS("Chips") }
        }, { $amount } ist also mehr als das Guthaben.
       *[other] Nichts geändert: Das Mitglied hat { $balance } { $balance ->
            [one] { CHIPS("Chip") }
           *[other] { CHIPS("Chips") }
        }, { $amount } ist also mehr als das Guthaben. Was im Spiel ist ({ $staked }), lässt sich nicht abziehen.
    }
refusal-give-past-cap =
    Nichts geändert: Das Mitglied hat { $balance } { $balance ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    } und käme damit über die Obergrenze von { $cap }.
refusal-minimum-too-low = Nichts geändert: Der Mindesteinsatz ({ CHIPS("Chips") }) muss mindestens 1 sein.
refusal-limits-not-whole = Nichts geändert: Tischlimits müssen ganze { CHIPS("Chips") } sein.
refusal-minimum-above-maximum = Nichts geändert: Der Mindesteinsatz ({ $minimum }) läge über dem Höchsteinsatz ({ $maximum }).
refusal-start-below-minimum = Nichts geändert: Die Start-{ CHIPS("Chips") } ({ $start }) lägen unter dem Mindesteinsatz ({ $minimum }).
refusal-decision-outlasts-round = Nichts geändert: Für eine Entscheidung ({ $decision } s) gäbe es mehr Zeit als für die ganze Runde ({ $round } s).
refusal-too-many-channels = Nichts geändert: Die Liste fasst höchstens { $most } Kanäle.
refusal-contradiction-surrender = Nichts geändert: Aufgeben setzt eine verdeckte Karte voraus, denn es wird erst angeboten, wenn der Dealer auf Blackjack geprüft hat. Du kannst beides in einem Befehl ändern.
refusal-contradiction-even-money = Nichts geändert: Sofortiges 1:1 setzt voraus, dass Blackjack 3:2 zahlt. Bei 6:5 wäre es mehr wert als der Blackjack selbst. Du kannst beides in einem Befehl ändern.
refusal-contradiction-one-deck = Nichts geändert: Ein durchgespielter Schlitten braucht mindestens zwei Decks, denn ein einzelnes ginge mitten in der Runde aus. Du kannst beides in einem Befehl ändern.

refusal-remedy-daily = Hol dir mit `/daily` kostenlose { CHIPS("Chips") }.
refusal-remedy-at-stake = Du hast noch { $staked } im Spiel: Warte erst ab, wie das ausgeht.
refusal-remedy-later = `/daily` hat { $time } wieder { CHIPS("Chips") } für dich. Bis dahin ist `/practice` gratis.
refusal-remedy-save-now = `/daily` hat { CHIPS("Chips") } für dich, aber einmal abholen reicht nicht für einen Einsatz. Die Moderation kann dir mehr geben, und `/practice` ist gratis.
refusal-remedy-save-later = `/daily` hat { $time } wieder { CHIPS("Chips") } für dich, aber einmal abholen reicht nicht für einen Einsatz. Die Moderation kann dir mehr geben, und `/practice` ist gratis.
refusal-remedy-moderator = Bitte die Moderation um mehr { CHIPS("Chips") }. Bis dahin ist `/practice` gratis.

refusal-banned = Die Moderation hat dich auf diesem Server fürs Spiel gesperrt.
refusal-banned-until = Die Moderation hat dich auf diesem Server fürs Spiel gesperrt. Die Sperre endet { $time }.
refusal-on-break = Du machst gerade Spielpause. Sie endet { $time }, und niemand kann sie früher beenden.
refusal-players-only =
    Auf diesem Server dürfen nur Mitglieder mit der Rolle { $role } spielen.
    -# Wurde die Rolle gelöscht, kann die Moderation `/casino settings clear:player-role` nutzen.
refusal-not-banned = { $member } ist nicht gesperrt. Eine selbst gewählte Pause lässt sich nicht aufheben.
refusal-no-wallet = { $member } hat hier kein Konto.
refusal-remove-in-play = Nichts geändert: { $member } hat einen Einsatz oder eine Hand an einem Tisch oder einen Platz in einem Turnier. Versuch es danach erneut. `/casino ban` verhindert neue Spiele.

refusal-payments-off = Zahlungen sind auf diesem Server aus. Die Moderation kann sie mit `/casino settings payments:true` erlauben.
refusal-pay-yourself = Du kannst nicht an dich selbst zahlen.
refusal-payee-excluded = { $member } kann gerade keine Zahlungen erhalten.
refusal-pay-past-balance =
    Du hast { $balance } { $balance ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    } und kannst daher nicht { $amount } zahlen.
refusal-pay-past-cap = Damit hätte { $member } mehr als die erlaubten { $cap } { CHIPS("Chips") }.

import-question =
    { $members ->
        [one] Das Guthaben von { $members } Mitglied festlegen?
       *[other] Die Guthaben von { $members } Mitgliedern festlegen?
    }
import-read-columns =
    { $count ->
        [1] Gelesene Spalte: { $columns }
       *[other] Addierte Spalten: { $columns }
    }
import-read-numbers = Gelesen wurde die Zahl neben jeder ID.
import-read-mark =
    { $mark ->
        [decimal] Beträge wie { $amount } wurden als Dezimalzahlen gelesen.
       *[thousands] Beträge wie { $amount } wurden als Tausender gelesen.
    }
import-divided = Alle Beträge wurden durch { $divisor } geteilt.
import-below-minimum = Danach unter dem Mindesteinsatz von { $minimum }: { $count }. Neue Mitglieder starten mit { $start }.
import-counts = Neu hier: { $newcomers } · Geändert: { $changed } · Unverändert: { $unchanged }
import-totals = Ihre { CHIPS("Chips") } insgesamt: { $before } → { $after }
import-capped = Auf die Obergrenze von { $cap } gekürzt: { $count }
import-raised = Negativ und auf 0 angehoben: { $count }
import-one-page = Diese Datei ist nur eine von { $pages } Seiten. Importiere auch die anderen.
import-largest = Die größten Änderungen:
import-change = { $member }: { $before } → { $after }
import-change-new = { $member }: neu, mit { $after }
export-done =
    Hier sind Guthaben und Statistik von { $members } { $members ->
        [one] Mitglied
       *[other] Mitgliedern
    }. Auch `/casino import` liest diese Datei.
refusal-import-running = Ein anderer Import läuft noch, daher wurde nichts geändert. Versuch es in einer Minute wieder.
refusal-export-needs-permission = Um dir die Datei zu senden, brauche ich in diesem Kanal die Berechtigung „Dateien anhängen“.
refusal-export-too-large = Die Datei ist größer, als Discord mir hier erlaubt. Bitte den Betreiber des Bots, `croupier export --server { $server }` auszuführen.

podium-title = Saison { $season }
podium-ended = Endstand, { $date }
podium-empty = In dieser Saison hat niemand gespielt.
podium-shared-first = Insgesamt teilen sich { $champions } Mitglieder den ersten Platz.
podium-role =
    { $champions ->
        [one] Der Champion hat jetzt die Rolle { $role }.
       *[other] Die Champions haben jetzt die Rolle { $role }.
    }
podium-next =
    Saison { $season } ist vorbei. Jetzt beginnt Saison { $next }, und alle bekommen { $chips } { $chips ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    }.
podium-title-points = Saison { $season } nach Punkten
podium-next-points = Saison { $season } ist vorbei. Jetzt beginnt Saison { $next }: Die Punkte starten wieder bei 0, und alle behalten ihre { CHIPS("Chips") }.
season-end-effect-points = Am Ende wird das Podium gepostet, die Top Ten werden gespeichert, und die Punkte starten wieder bei 0. Alle behalten ihre { CHIPS("Chips") }. Punkte gibt es für `/challenge`, den Spieleabend und Turniere der Moderation ohne Buy-in.
refusal-season-by-points = In dieser Saison zählten Punkte, und nur ihre Top Ten nach Punkten sind erhalten.
season-ends = Sie endet am { $date } ({ $time }).
season-ends-manually = Sie läuft, bis die Moderation sie mit `/casino seasons end:true` beendet.
season-end-effect =
    Am Ende wird das Podium gepostet, die Top Ten werden gespeichert, und alle bekommen zum Neustart { $chips } { $chips ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    }. Die Gesamtstatistik bleibt.
season-question = Saison { $season } jetzt beenden?
season-warning = **Das lässt sich nicht rückgängig machen**, frühere Resets und Importe danach auch nicht mehr. `/casino export` sichert vorher die Guthaben.
season-schedule-question =
    { $length ->
        [weekly] Alle Guthaben jede Woche zurücksetzen?
       *[monthly] Alle Guthaben jeden Monat zurücksetzen?
    }
season-schedule-first =
    { $length ->
        [weekly] Saison { $season } würde am { $date } enden, danach jede Woche eine weitere.
       *[monthly] Saison { $season } würde am { $date } enden, danach jeden Monat eine weitere.
    }
season-schedule-warning = **Ein Saisonende lässt sich nicht rückgängig machen**, und es wird nicht noch mal nachgefragt. `/casino seasons length:manual` stoppt den Zeitplan.
season-confirm-changes = Wenn du bestätigst, ändern sich diese Einstellungen. { $changes }
refusal-seasons-already-scheduled = Die Saisons haben schon diesen Zeitplan, daher wurde nichts geändert.
refusal-members-unknown = Discord hat mir nicht gesagt, wer von den Führenden noch auf diesem Server ist, daher wurde die Saison nicht beendet. Versuch es in einer Minute noch mal.
season-post-refused = Ich konnte das letzte Podium nicht in { $channel } posten. Prüf, ob ich den Kanal sehen und dort Nachrichten senden darf. `/leaderboard season:{ $season } public:true` postet es.
refusal-season-already-over = Diese Saison ist schon beendet, daher wurde nichts geändert.
refusal-no-such-season =
    { $current ->
        [1] Hier ist noch keine Saison zu Ende gegangen.
       *[other] Du kannst eine Saison von { $first } bis zur laufenden Saison { $current } wählen.
    }
refusal-season-by-balance = In dieser Saison zählten { CHIPS("Chips") }, und nur ihre Top Ten nach Guthaben sind erhalten.
refusal-champion-role-needs-manager = Die Champion-Rolle kann nur ändern, wer „Server verwalten“ hat. Nichts geändert.
refusal-champion-role-moderates = Nichts geändert: Die Champion-Rolle darf nicht die Moderationsrolle sein.
refusal-role-gone = Ich kann die Champion-Rolle nicht vergeben: Sie wurde gelöscht. Die Moderation kann mit `/casino seasons` eine andere wählen.
refusal-role-managed = Ich kann dem Champion { $role } nicht geben: Die Rolle gehört zu einer Integration. Die Moderation kann mit `/casino seasons` eine andere wählen.
refusal-role-powerful = Ich gebe dem Champion { $role } nicht: Die Rolle hat Moderationsrechte. Die Moderation kann mit `/casino seasons` eine andere wählen.
refusal-role-needs-permission = Ich kann dem Champion { $role } nicht geben: Mir fehlt die Berechtigung „Rollen verwalten“.
refusal-role-too-high = Ich kann dem Champion { $role } nicht geben: Meine eigene Rolle muss unter Servereinstellungen → Rollen darüber stehen.
refusal-role-refused = Discord ließ mich { $role } nicht weitergeben. Ich brauche „Rollen verwalten“ und eine höhere Rolle. Verlangt der Server Zwei-Faktor-Authentifizierung für die Moderation, braucht mein Besitzer sie auch.

command-tournament = Veranstalte ein Turnier in diesem Kanal: Alle spielen dieselben Karten
command-tournament_rounds = Wie viele Runden (Standard: 10)
command-tournament_buy-in = Chips, die alle Teilnehmenden in den Pot zahlen (Standard: gratis)
command-tournament_prize = Chips, die das Haus in den Pot legt (nur Moderation)
command-tournament_seconds = Sekunden zum Setzen und für jeden Zug (Standard: 15)
command-tournament_starts-in = Minuten bis zum Start (Standard: 2; über 10 nur für die Moderation; ein Tag sind 1440)
command-tournament_rules = Nach welchen Regeln gespielt wird

tournament-button-enter = Mitspielen
tournament-button-withdraw = Verlassen
tournament-button-start = Starten
tournament-button-all-in = All-in
tournament-button-place = Mein Platz
tournament-button-hand = Meine Hand
tournament-button-here = Bin da
tournament-button-quit = Turnier verlassen…
tournament-button-quit-for-good = Endgültig gehen
tournament-button-stay = Weiterspielen
tournament-button-review = Analyse
tournament-form-title = Dein geheimer Einsatz
tournament-form-label = Einsatz (dein Stack: { $chips })
tournament-form-help = Von { $minimum } bis { $maximum }. Niemand sieht ihn vor dem Austeilen.

tournament-title = Blackjack-Turnier
game-night-title = Spieleabend
tournament-points = Die ersten drei bekommen { $first }, { $second } und { $third } Punkte.
tournament-walkover = Nur { $name } war angemeldet und bekommt die { $points } Punkte für Platz 1.
game-night-none = Es gibt keinen Spieleabend. `/casino game-night` mit `day`, `time` und `zone` richtet einen in dem Kanal ein, in dem du den Befehl nutzt.
game-night-next = Der nächste beginnt am { $date } ({ $time }).
game-night-invitation = Die Einladung erscheint eine Stunde vorher, oder sofort, wenn es früher losgeht.
game-night-invited = Seine Einladung steht schon, daher gelten Änderungen an Preis, Rolle oder Rundenzahl erst ab dem übernächsten.
game-night-zone = Die Zeiten gelten für { $zone }. Dort wechselt um Mitternacht der Tag dieses Servers.
game-night-cannot-post = ⚠️ Ich kann die Einladung hier nicht posten. Gib mir in diesem Kanal „Kanal anzeigen“ und „Nachrichten senden“.
game-night-cannot-mention = ⚠️ { $role } wird nicht benachrichtigt. Erlaube in den Einstellungen der Rolle allen, sie zu @erwähnen, oder gib mir „@everyone, @here und alle Rollen erwähnen“.
refusal-tournaments-too-many = In diesem Kanal sind schon { $most } Turniere geplant. Nimm einen anderen Kanal oder sag eins mit `/casino close` ab.
tournament-pitch =
    Alle bekommen einen Stack von { $stack } und **dieselben Karten** und setzen geheim. Der größte Stack nach { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    } gewinnt.
tournament-free = Es ist gratis: Deine eigenen { CHIPS("Chips") } bleiben außen vor.
tournament-pot =
    { $buyIn ->
        [0] Die Teilnahme ist gratis.
       *[other] Die Teilnahme kostet **{ $buyIn }** { $buyIn ->
            [one] { CHIPS("Chip") }
           *[other] { CHIPS("Chips") }
        }.
    } { $places ->
        [1] Platz 1 bekommt den Pot, derzeit **{ $pot }**.
        [2] Im Pot sind derzeit **{ $pot }**: { $first } für Platz 1 und { $second } für Platz 2.
       *[other] Im Pot sind derzeit **{ $pot }**: { $first } für Platz 1, { $second } für Platz 2 und { $third } für Platz 3.
    }
tournament-starts = Es beginnt { $time }.
tournament-entered =
    { $count ->
        [0] Noch ist niemand angemeldet.
        [one] { $names } ist dabei.
       *[other] { $names } sind dabei.
    }
tournament-entered-many = **{ $count }** sind dabei, zuletzt kamen { $names }.
tournament-terms = { $rules } · { $seconds } Sekunden Bedenkzeit
tournament-is-below = Die Einladung ist weiter unten.
tournament-call = Das Turnier beginnt! { $mentions }
tournament-called-off =
    { $why ->
        [too-few] Das Turnier fällt aus: Es braucht mindestens zwei Teilnehmende.
        [moderator] Die Moderation hat das Turnier abgesagt.
        [gone] Das Turnier fällt aus, weil sein Kanal weg ist.
        [no-winner] Das Turnier wird nicht gewertet: Niemand, der noch auf dem Server ist, hat einen Zug gemacht.
        [fresh-start] Das Turnier wurde abgebrochen, weil währenddessen die Guthaben zurückgesetzt wurden.
        [payments-off] Das Turnier fällt aus: Es hat ein Buy-in, und Zahlungen wurden ausgeschaltet.
        [damage] Das Turnier fällt aus, weil die gespeicherten { CHIPS("Chips") } eines teilnehmenden Mitglieds nicht lesbar waren.
       *[outage] Das Turnier fällt aus, weil ich zu lange weg war.
    } { $buyIn ->
        [0] `/tournament` eröffnet ein neues.
       *[other] Kein Buy-in wurde einbehalten.
    }
tournament-not-restored = Das Turnier wurde abgesagt, als das Casino wiederhergestellt oder repariert wurde. Kein Buy-in wurde einbehalten. `/tournament` eröffnet ein neues.

tournament-round = 🏆 **Runde { $round } von { $rounds }** · noch { $left } dabei
tournament-last-round = Letzte Runde · { $left } dabei
tournament-call-bets = **Einsätze, bitte**: { $minimum } bis { $maximum }. Karten { $time }.
tournament-call-last-bets = **Letzte Einsätze, ohne Limit!** Karten { $time }.
tournament-call-moves = **Mach deinen Zug.** Die Zeit endet { $time }.
tournament-call-insurance = **Gegen Dealer-Blackjack versichern?** Die Zeit endet { $time }.
tournament-call-even-money = **Blackjack! Jetzt 1:1 nehmen, falls der Dealer auch einen hat?** Die Zeit endet { $time }.
tournament-waiting-for = Warten auf { $names }.
tournament-not-waiting = Kein Warten auf { $who }: Drück **einen Button**
tournament-short = Nicht dabei, weil das Guthaben nicht für das Buy-in reichte: { $who }
tournament-sealed = Prüfcode, für `/verify round:{ $number }`: `{ $commitment }`
tournament-entrants =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
tournament-group-stand = { $who }: bei { $total } stehen geblieben
tournament-group-hit =
    { $state ->
        [bust] { $who }: gezogen, mit { $total } überkauft
       *[standing] { $count ->
            [one] { $who } zieht und hat { $total }
           *[other] { $who } ziehen und haben { $total }
        }
    }
tournament-group-double =
    { $state ->
        [bust] { $who }: verdoppelt, mit { $total } überkauft
       *[standing] { $count ->
            [one] { $who } verdoppelt und hat { $total }
           *[other] { $who } verdoppeln und haben { $total }
        }
    }
tournament-group-split =
    { $count ->
        [one] { $who } teilt und hat { $total }
       *[other] { $who } teilen und haben { $total }
    }
tournament-group-surrender = { $who }: aufgegeben
tournament-group-even-money = { $who }: 1:1 genommen
tournament-group-insured =
    { $count ->
        [one] { $who } ist versichert
       *[other] { $who } sind versichert
    }
tournament-other-entrants =
    { $count ->
        [one] 1 weitere Person hat andere Karten
       *[other] { $count } weitere haben andere Karten
    }
tournament-round-over =
    { $dealer ->
        [blackjack] Runde { $round }: Dealer hat Blackjack
        [bust] Runde { $round }: Dealer überkauft ({ $total })
       *[total] Runde { $round }: Dealer hat { $total }
    }
tournament-bets-next = Gleich wird wieder gesetzt…
tournament-placed-lower =
    { $count ->
        [one] { $names } steht weiter hinten:
       *[other] { $names } stehen weiter hinten:
    } { $why ->
        [withdrew] Turnier verlassen.
        [absent] drei Runden verpasst.
        [no-move] keinen Zug gemacht.
        [left] Server verlassen.
        [replaced] Die Moderation hat das Guthaben ersetzt.
       *[chips] früher ausgeschieden.
    }
tournament-decided = { $decided } von { $awaited } fertig.
tournament-did-nothing = Alle haben { $total }
tournament-place = #{ $place } { $name } { $chips }
tournament-named-amount = { $name } ({ $amount })
tournament-mover =
    { $way ->
        [up] { $name } { $places } rauf
       *[down] { $name } { $places } runter
    }
tournament-movers = Auf und ab: { $movers }
tournament-biggest-bets = Höchste Einsätze: { $bets }
tournament-leaders-bets = Die Spitze setzt: { $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } und { $rival } liegen gleichauf an der Spitze.
       *[other] { $leader } hat { $gap } Vorsprung auf { $rival }.
    }

tournament-same-cards = Gleiche Karten für alle
tournament-drawn-secret = Deine Einsätze und Züge entscheiden
tournament-drawn-leaders = An der Spitze
tournament-drawn-everyone = Alle
tournament-drawn-out = raus
tournament-podium-subtitle =
    { $entrants } Teilnehmende · { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }

tournament-counting = **Die Stacks werden gezählt…**
tournament-won =
    { $count ->
        [one] { $names } gewinnt das Turnier!
       *[other] { $names } teilen sich den Sieg!
    }
tournament-won-by-many = { $count } Teilnehmende teilen sich den Sieg!
tournament-prizes =
    { $more ->
        [0] Ausgezahlte Preise ({ CHIPS("Chips") }): { $prizes }
       *[other] Ausgezahlte Preise ({ CHIPS("Chips") }): { $prizes } und noch { $more }
    }
tournament-verify = `/verify` prüft die Runden { $first } bis { $last }.
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **Du bist dabei.** Sei zum Start hier.
       *[other] ✅ **Du bist dabei.** Sei zum Start hier und halte { $buyIn } { $buyIn ->
                [one] { CHIPS("Chip") }
               *[other] { CHIPS("Chips") }
            } bereit: Das Buy-in wird dann abgebucht, und reicht dein Guthaben nicht, spielst du nicht mit.
    }
tournament-own-forfeit =
    { $why ->
        [no-move] Du hast keinen Zug gemacht, landest daher auf dem letzten Platz und gewinnst nichts.
        [left] Du hattest den Server verlassen, landest daher auf dem letzten Platz und gewinnst nichts.
       *[replaced] Die Moderation hat dein Guthaben während des Turniers ersetzt, daher warst du nicht am Pot beteiligt.
    }

tournament-own-unentered =
    { $buyIn ->
        [0] Du hast das Turnier verlassen.
       *[other] Du hast das Turnier verlassen und { $buyIn } { $buyIn ->
            [one] { CHIPS("Chip") }
           *[other] { CHIPS("Chips") }
        } zurückbekommen.
    }
tournament-own-bet = ✅ Du setzt **{ $bet }**. Bis zum Austeilen kannst du das ändern.
tournament-own-next-bet = Als Nächstes setzt du { $bet }, wenn du nichts anderes wählst.
tournament-own-round = **Runde { $round }: { $net }**, bei Einsatz { $bet }
tournament-own-you = Du { $hands }
tournament-own-round-brief = Runde { $round }: { $net } · du { $totals }, Dealer { $dealer }
tournament-own-insurance = Davon { $amount } aus der Versicherung.
tournament-own-was-stood = Die Zeit war um, also bliebst du stehen.
tournament-own-away =
    ⏰ Das Spiel wartet erst wieder auf dich, wenn du **einen Button drückst**.
    -# { $rounds ->
        [one] Verpasst du noch eine Runde, bist du raus.
       *[other] Verpasst du noch { $rounds } Runden, bist du raus.
    }
tournament-quit-question =
    { "**" }Das ganze Turnier verlassen?** Du kannst nicht zurück und landest hinter allen, die bleiben. { $buyIn ->
        [0] Um nur diese Hand zu beenden, drück „{ move-stand }“.
       *[other] Dein Buy-in von { $buyIn } bleibt im Pot. Um nur diese Hand zu beenden, drück „{ move-stand }“.
    }
tournament-own-move = ✅ Deine Wahl: **{ $move }**.
tournament-own-turn = **Du bist dran.**
tournament-own-done = Für diese Runde bist du fertig.
tournament-own-stood-for = Du hast nicht rechtzeitig gedrückt und bleibst stehen.
tournament-own-hand =
    { $count ->
        [one] Deine Hand
       *[other] Deine Hände
    }: { $hands } · Einsatz { $bet }
tournament-own-stack = Stack { $chips }
tournament-own-standing = Stack { $chips } · Platz { $place } von { $entrants }
tournament-own-out =
    { $why ->
        [chips] Du bist raus: Dein Stack liegt unter dem Mindesteinsatz.
        [absent] Du bist raus, weil du drei Runden nichts gedrückt hast.
       *[withdrew] Du hast das Turnier verlassen.
    }
tournament-own-finish = Du belegst **Platz { $place } von { $entrants }**, mit einem Stack von { $chips }.
tournament-own-prize =
    Dein Preis wurde ausgezahlt: **{ $prize }** { $prize ->
        [one] { CHIPS("Chip", emoji: 1) }
       *[other] { CHIPS("Chips", emoji: 1) }
    }.
tournament-own-cancelled = Das Turnier wurde abgesagt. Du hast nichts verloren.

refusal-tournament-planned = In diesem Kanal gibt es schon ein Turnier, es beginnt { $time }. Melde dich dort an oder nimm einen anderen Kanal.
refusal-tournament-running = Hier läuft ein Turnier. Warte das Ende ab oder nimm einen anderen Kanal.
refusal-tournament-wrong-channel =
    In diesem Kanal sind keine Turniere erlaubt. Versuch es in { $channels }.
    -# Gibt es keinen dieser Kanäle mehr, kann die Moderation `/casino settings clear:channels` nutzen.
refusal-tournament-rules-fixed = Auf diesem Server wählt die Moderation die Regeln. Nutze `/tournament` ohne `rules`.
refusal-tournament-prize-needs-moderator = Einen Preis vom Haus kann nur die Moderation aussetzen.
refusal-tournament-buy-in-needs-moderator = Zahlungen sind auf diesem Server aus, daher kann nur die Moderation ein `buy-in` festlegen. Lass es weg, dann ist das Turnier kostenlos.
refusal-tournament-later-needs-moderator = Einen Start in mehr als { $minutes } Minuten kann nur die Moderation ansetzen.
refusal-tournament-table-busy = Am Tisch dieses Kanals liegt noch ein Einsatz. Warte, bis keiner mehr liegt, nimm einen anderen Kanal oder frag die Moderation.
refusal-tournament-entry-closed = Die Anmeldung ist geschlossen. Du kannst zuschauen und beim nächsten mitmachen.
refusal-tournament-full = Das Turnier ist mit { $most } Teilnehmenden voll.
refusal-tournament-started = Das Turnier hat schon begonnen.
refusal-tournament-not-entered = Du bist nicht angemeldet.
refusal-tournament-not-opener = Früher starten kann es nur, wer es eröffnet hat, oder die Moderation. Es beginnt { $time } von selbst.
refusal-tournament-too-few = Zum Start braucht es mindestens zwei Teilnehmende.
refusal-tournament-over = Dieses Turnier ist vorbei.
refusal-tournament-watching = Du spielst in diesem Turnier nicht mit. Du kannst zuschauen und beim nächsten mitmachen.
refusal-tournament-out = Du kannst nur noch zuschauen.
refusal-tournament-late = Das kam zu spät und zählt nicht: Das Spiel war schon weiter.
refusal-tournament-first-press-stands = Deine erste Wahl gilt.
refusal-tournament-hand-finished = Du hast keinen Zug mehr.
refusal-tournament-short = Das kostet { $cost }, und du hast noch { $left } im Stack.

command-review = Sieh, was in deinen letzten Runden Glück war und was ein Fehler
command-review_round = Nummer einer Runde; ohne Angabe deine letzten 50 Runden
review-title =
    { $rounds ->
        [one] Deine letzte Runde
       *[other] Deine letzten { $rounds } Runden
    }
review-title-round = Deine Runde { $round }
review-title-tournament = Dein Turnier
review-situation-in-a-tournament = { $cards } { $total } gegen { $dealer } · Runde { $round }, im Turnier
review-share =
    { $made ->
        [0] Du hast nichts entschieden.
        [one] **{ $share } beste Züge**: { $best } von { $made } Entscheidung.
       *[other] **{ $share } beste Züge**: { $best } von { $made } Entscheidungen.
    }
review-result = **{ $net } { CHIPS("Chips", emoji: 1) }**: Hausvorteil { $edge }, Fehler { $mistakes }, Glück { $luck }.
review-result-tournament = **{ $net } in Turnier-Stacks**: Hausvorteil { $edge }, Fehler { $mistakes }, Glück { $luck }.
review-clock =
    { $moves ->
        [one] Die Uhr hat einen Zug für dich gemacht. Sein Anteil an den Fehlern: { $cost }.
       *[other] Die Uhr hat { $moves } Züge für dich gemacht. Ihr Anteil an den Fehlern: { $cost }.
    }
review-clock-free =
    { $moves ->
        [one] Die Uhr hat einen Zug für dich gemacht, der nichts gekostet hat.
       *[other] Die Uhr hat { $moves } Züge für dich gemacht, die nichts gekostet haben.
    }
review-mistakes = Teuerste Fehler
review-decisions = Zug für Zug
review-no-mistakes = Keine Fehler. Gut gespielt!
review-situation = { $cards } { $total } gegen { $dealer }
review-situation-in-round = { $cards } { $total } gegen { $dealer } · Runde { $round }
review-move-best = { $move } war am besten.
review-move-affordable = { $move } war das Beste, was du dir leisten konntest.
review-move-mistake = Deine Wahl: { $move }. Mit **{ $best }** holst du im Schnitt { $cost } mehr heraus.
review-move-clock-best = Zeit abgelaufen, automatisch gewählt: { $move }. Das war der beste Zug.
review-move-clock-mistake = Zeit abgelaufen, automatisch gewählt: { $move }. Mit **{ $best }** holst du im Schnitt { $cost } mehr heraus.
review-cost-tiny = weniger als 0,1
review-method = Die Kosten sind Mittelwerte ({ CHIPS("Chips") }). Den Hausvorteil zahlst du selbst bei perfektem Spiel, der Rest ist Glück.
review-shoe-is-why = Das lag an den Karten, die schon aus dem Schlitten waren. Bei vollem Schlitten wäre „{ $move }“ am besten.
review-bet-sizing = Die Wahl deiner Einsatzhöhen brachte { $worth } gegenüber gleichen Einsätzen. Das ist im Hausvorteil enthalten.
review-estimated = Der Hausvorteil ist geschätzt, jeweils für den Schlitten, wie er bei deinem Einsatz war.
button-practise-mistakes = Fehler üben
button-practise-more = Üben
review-picture-best = beste Züge
review-picture-no-moves = keine Züge
review-picture-edge = Hausvorteil
review-picture-mistakes = Fehler
review-picture-luck = Glück
review-picture-net = Ergebnis
review-picture-count = { $best } von { $made }
alt-review = Der Anteil bester Züge und je ein Balken für Hausvorteil, Fehler und Glück. Die Zahlen stehen in der Nachricht.
refusal-review-no-rounds = Du hast hier in den letzten sieben Tagen keine Runde beendet. Spiel eine mit `/blackjack` oder probier `/practice`, ganz ohne { CHIPS("Chips") }.
refusal-review-no-record = Zu Runde { $round } gibt es kein Protokoll. Eine Runde lässt sich nach ihrem Ende sieben Tage lang analysieren.
refusal-review-not-yours = Du hattest in Runde { $round } keine Hand. `/verify` zeigt jede Runde.
refusal-review-not-your-tournament = Aus diesem Turnier habe ich keine Hand von dir. Protokolle bleiben sieben Tage erhalten.
refusal-review-tournament-running = Runde { $round } gehört zu einem Turnier. Du kannst sie analysieren, sobald es vorbei ist.
refusal-review-busy = Ich arbeite noch an anderen Analysen. Frag gleich noch mal.

command-practice = Lern die besten Züge, ohne Chips und ohne Uhr
command-practice_topic = Die besten Züge oder Kartenzählen
practice-title = Training
practice-welcome = Ohne { CHIPS("Chips") } und ohne Uhr. Komm näher an 21 als der Dealer, aber nicht darüber. Bilder zählen 10, ein Ass 1 oder 11.
practice-explain-hit = **{ move-hit }**: Du ziehst eine Karte.
practice-explain-stand = **{ move-stand }**: Du ziehst nicht mehr.
practice-explain-double = **{ move-double }**: doppelter Einsatz, eine letzte Karte.
practice-explain-split = **{ move-split }** macht aus einem Paar zwei Hände.
practice-explain-surrender = **{ move-surrender }** kostet den halben Einsatz.
practice-next = Nächste Hand
practice-right = ✅ { $cards } gegen { $dealer }: **{ $move }** ist richtig.
practice-close = ✅ **{ $move }** folgt der Tabelle, doch mit genau { $cards } gegen { $dealer } ist { $best } etwas besser.
practice-wrong = ❌ { $cards } gegen { $dealer }: **{ $best }**, nicht { $move }.
practice-question = Du hast { $cards } **{ $total }**, der Dealer zeigt { $dealer }. Dein Zug?
practice-question-insurance = Du hast { $cards } **{ $total }**, der Dealer zeigt { $dealer }. Nimmst du das Angebot an?
practice-source-basics = Grundlagen
practice-source-chart = Die ganze Tabelle
practice-source-missed-here = Hier lagst du schon mal falsch
practice-source-missed-at-table = Hier lagst du am Tisch falsch
practice-status = { $source } · { $rules } · { $learnt } von { $cells } gelernt · Serie { $streak }
button-practice-chart = Meine Tabelle
button-practice-back = Weiter üben
counting-title-value = Kartenzählen: Hi-Lo
counting-lesson-value =
    Zehnen und Asse sind gut für dich. Darum hilft es dir, wenn niedrige Karten den Schlitten verlassen.
    2 bis 6 zählen **+1**
    7, 8 und 9 zählen **0**
    10, J, Q, K und A zählen **−1**
counting-ask-value = Was zählt { $card }?
counting-why-value = { $card } zählt { $answer }.
counting-title-running = Der Running Count
counting-lesson-running = Beginn bei einem neuen Schlitten mit 0 und zähl jede Karte dazu, die du siehst, auch die des Dealers. Eine hohe Karte (−1) und eine niedrige (+1) heben sich auf.
counting-ask-running = Der Count war { $before }. Wo steht er nach dieser Runde?
counting-why-running = Zu { $before } kommen { $low } für die niedrigen Karten, { $high } für die hohen gehen ab: { $answer }.
counting-title-true = Der True Count
counting-lesson-true = Derselbe Count wiegt mehr, je leerer der Schlitten ist. Teil den Running Count durch die übrigen Decks, die der Tisch anzeigt, und runde ab.
counting-ask-true = Der Running Count ist **{ $running }**, und **{ $decks } Decks** sind übrig. Wie hoch ist der True Count?
counting-why-true = { $running } ÷ { $decks } ergibt einen True Count von { $answer }.
counting-title-bet = Wie viel setzen?
counting-lesson-bet =
    Jeder Punkt im True Count bringt dir etwa 0,5 %, ab +2 bist du also im Vorteil.
    +1 oder weniger: dein kleinster Einsatz
    +2: das 4-Fache
    +3: das 8-Fache
    +4 oder mehr: das 12-Fache
counting-ask-bet = Der Running Count ist **{ $running }**, und **{ $decks } Decks** sind übrig. Dein kleinster Einsatz ist { $smallest }. Was setzt du?
counting-why-bet = { $running } ÷ { $decks } ergibt einen True Count von { $trueCount }, der Einsatz ist also { $answer }.
counting-right = ✅ **Richtig.** { $why }
counting-wrong = ❌ **Nicht { $chosen }.** { $why }
counting-status = Frage { $step } von { $steps }
counting-score = { $right } von { $asked } richtig
counting-worth = Gutes Zählen gewinnt weniger als 1 % deiner Einsätze, und der Zufall verdeckt das über Tausende Runden. Ab einem True Count von +3 lohnt sich auch die Versicherung.
counting-here-dealt-down = Hier wird der Schlitten durchgespielt, du kannst also zählen. Beginn wieder bei 0, wenn der Tisch meldet, dass neu gemischt wurde.
counting-here-fresh = Hier wird jede Runde neu gemischt, Zählen bringt also nichts. Die Moderation kann das mit `/casino rules shoe:dealt-down` ändern.
button-count-again = Noch mal zählen
alt-counting = Die Karten zum Zählen
practice-chart-title = Deine Strategietabelle: { $rules }
practice-chart-section = { $kind }: { $learnt } von { $cells } gelernt, { $missed } zu wiederholen
practice-chart-legend = **{ $letters }**: { $move }
practice-chart-note = Eine Hand gilt als gelernt, wenn du sie auf Anhieb richtig spielst oder nach einem Fehler zweimal in Folge.
practice-picture-you = Du: { $total }
practice-picture-you-soft = Du: Soft { $total }
practice-picture-dealer = Dealer
practice-picture-missed = Wiederholen
practice-picture-unseen = Noch offen
practice-picture-learnt = { $learnt } von { $cells } gelernt
alt-practice = Deine Karten und die des Dealers, wie in der Nachricht genannt.
alt-practice-chart = Die Strategietabelle, mit dem besten Zug für jede Hand, die du gelernt hast.
refusal-practice-over = Dieses Training ist vorbei. Starte mit `/practice` ein neues.

reason-cannot-bust = Du kannst dich nicht überkaufen, also kann eine Karte nur helfen.
reason-soft-cannot-bust = Dein Ass kann 1 statt 11 zählen: Mit einer Karte überkaufst du dich nicht, und dieser Wert gewinnt zu selten.
reason-few-cards-bust = Nur wenige Karten bringen dich über 21, und der Dealer überkauft sich zu selten, um darauf zu warten.
reason-dealer-strong = Mit dieser Karte erreicht der Dealer meist 17 oder mehr, du brauchst also eine bessere Hand.
reason-too-weak-to-double = Du brauchst eine Karte, aber für nur eine zu verdoppeln lohnt sich hier nicht.
reason-too-weak-to-split = Gegen diese Karte lohnt sich kein zweiter Einsatz auf die Hälfte dieses Paars.
reason-too-good-to-surrender = Ausgespielt verliert diese Hand im Schnitt weniger als den halben Einsatz.
reason-strong-hand = Diese Hand ist schon stark, also lass sie, wie sie ist.
reason-soft-good-enough = Dieser Wert reicht hier, und eine weitere Karte würde ihn eher verderben.
reason-most-cards-bust = Ab 17 bringen dich die meisten Karten über 21.
reason-dealer-weak = Mit 2 bis 6 überkauft sich der Dealer oft. Riskier nicht, ihm zuvorzukommen.
reason-close-call = Es ist knapp, aber du hältst schon Karten, die du ziehen müsstest.
reason-double-hard = Mit einer weiteren Karte liegst du wohl vorn, also verdopple.
reason-double-soft = Mit einer Karte überkaufst du dich nicht, und der Dealer steht schwach da: Verdopple.
reason-save-half = Diese Hand verliert so oft, dass du mit dem halben Einsatz zurück am besten fährst.
reason-split-aces = Zusammen ergeben zwei Asse nur 12. Geteilt beginnt jedes eine Hand mit 11.
reason-split-eights = 16 ist der schlechteste Wert. Zwei Hände, die mit 8 beginnen, sind besser.
reason-split-pair = Gegen diese Karte bringt das Paar geteilt mehr als in einer Hand.
reason-insurance-loses = Die Versicherung zahlt 2:1, aber der Dealer hat seltener als jedes dritte Mal Blackjack.
reason-keep-blackjack = Im Schnitt gewinnt ein Blackjack mehr, wenn du das Angebot ablehnst.
command-challenge = Zehn Hände pro Tag, für alle hier dieselben: Finde den besten Zug
challenge-title = Tages-Challenge · { $date }
challenge-welcome = Zehn Hände, von leicht bis schwer, für alle hier dieselben. Du hast je einen Versuch und kein Zeitlimit.
challenge-hand = Hand { $number } von { $hands }
challenge-cost = „{ $move }“ verschenkt im Schnitt { $percent } % des Einsatzes.
challenge-score = { $right } von { $hands } besten Zügen
challenge-given-away = Verschenkt: { $percent } % eines Einsatzes
challenge-place = Bisher Platz { $place } von { $takers }
challenge-streak =
    Serie: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
challenge-points = Erspielte Punkte: { $points }
challenge-next = Neue Hände gibt es { $time }.
challenge-rules = Regeln: { $rules }
challenge-shared-score = { $name } · { $right } von { $hands }
button-share = Posten
button-practise-misses = Fehler üben
button-take-challenge = Mitmachen
refusal-challenge-over = Die Challenge dieses Tages ist vorbei. Die heutige gibt es mit `/challenge`.
refusal-challenge-taken = Du hattest deinen Versuch bei der heutigen Challenge schon. Neue Hände gibt es { $time }.
stats-challenge = Challenge: **{ $percent } %** richtig ({ $right }/{ $answered })
stats-streaks =
    Längste Serien: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }, { $moves ->
        [one] { $moves } bester Zug
       *[other] { $moves } beste Züge
    }
stats-badges = Abzeichen ({ $count } von { $all }): { $badges }
button-badges = Abzeichen
badges-title = Abzeichen: { $count } von { $all }
badges-entry = **{ $name }**: { $how }
badges-earned =
    { $count ->
        [one] Neues Abzeichen: { $badges }
       *[other] Neue Abzeichen: { $badges }
    }
table-badge = { $badge } für { $names }
badge-perfect-ten = Zehn von zehn
badge-strong-finish = Starker Endspurt
badge-unbroken = Makellos
badge-champion = Champion
badge-podium = Auf dem Podium
badge-full-table = Voller Tisch
badge-clean-sweep = Abgeräumt
badge-twin-blackjacks = Doppel-Blackjack
badge-three-sevens = Drei Siebenen
badge-six-cards = Sechs Karten
badge-two-aces = Zwei Top-Asse
badge-black-jack = Der schwarze Bube
badge-how-perfect-ten = alle zehn besten Züge in einer Challenge
badge-how-strong-finish = der beste Zug bei den vier schwersten Händen einer Challenge
badge-how-unbroken = 30 beste Züge in Folge in Challenges
badge-how-champion = Platz 1 in einem Turnier, vor mindestens vier anderen
badge-how-podium = Top 3 in einem Turnier, vor mindestens sieben anderen
badge-how-full-table = eine Runde, in der alle sieben Plätze besetzt sind
badge-how-clean-sweep = eine Runde ab drei Personen, in der alle gewinnen
badge-how-twin-blackjacks = ein Blackjack in derselben Runde wie jemand anderes
badge-how-three-sevens = 21 mit 7, 7 und 7
badge-how-six-cards = sechs Karten, ohne sich zu überkaufen
badge-how-two-aces = geteilte Asse, die beide 21 ergeben
badge-how-black-jack = ein Blackjack aus Pik-Ass und einem schwarzen Buben

command-help = Befehle, Datenschutzhinweis und wo du Probleme melden kannst
help-blackjack = Platz nehmen und spielen
help-challenge = Die zehn Hände des Tages
help-practice = Neu? Ohne Einsatz lernen
help-review = Dein Spiel analysieren
help-daily = Gratis-{ CHIPS("Chips") }
help-break = Spielpause einlegen
help-settings = Diesen Server einrichten
help-privacy = **Datenschutz.** { CHIPS("Chips") } sind Spielgeld, weder käuflich noch einlösbar. Der Betreiber speichert von dir Discord-ID, Namen, { CHIPS("Chips") } und Spiele auf diesem Server, keine Chats. Andere sehen deine Ergebnisse. `/forget-me` löscht deine Daten; Backups behalten sie eine Weile.
help-support = **Ein Problem?** Melde es dem Betreiber: { $link }
help-no-support = **Ein Problem?** Die Moderation erreicht den Betreiber des Bots.

doctor-table = Der Betreiber des Bots testet diesen Kanal. Dieser Tisch verschwindet gleich wieder.

needs-server = Blackjack braucht einen Server, denn { CHIPS("Chips") } und Tische gehören zu einem. Versuch es dort in einem Kanal.
file-refused = Discord hat die zugehörige Datei nicht angenommen.
apology-overloaded = Ich bin gerade überlastet, daher wurde nichts geändert. Versuch es gleich noch mal: Die Uhren warten auf dich.
apology-store-away = Ich erreiche den Speicher für die { CHIPS("Chips") } nicht, daher wurde nichts geändert. Versuch es gleich noch mal: Die Uhren warten auf dich.
apology-commit-unknown = Die Verbindung zum Speicher für die { CHIPS("Chips") } ist abgerissen, und ich weiß nicht, ob es geklappt hat. Prüf gleich den Tisch oder `/balance`, bevor du es erneut versuchst.
apology-newer-format = Nichts geändert: Die gespeicherten Daten haben Format { $found }, diese Croupier-Version liest nur bis Format { $supported }. Croupier braucht ein Update. Sag dem Betreiber des Bots Bescheid.
apology-unreadable = Ein Teil der Daten dieses Servers ist unlesbar, daher wurde nichts geändert. Bitte den Betreiber des Bots, `croupier audit` auszuführen.
apology-odds-busy = Ich habe gerade zu viel zu rechnen. Frag gleich noch mal.
apology-unexpected = Bei mir ist etwas schiefgegangen. Prüf den Tisch oder `/balance`, bevor du es erneut versuchst.
refusal-flood = Etwas langsamer, bitte: Das wurde nicht ausgeführt. Du kannst { $time } weitermachen.
refusal-not-invited = Diesem Server wurden nur meine Befehle hinzugefügt. Bitte die Moderation, auch [mich einzuladen](<{ $link }>).
refusal-form-too-slow = Ich konnte das Formular nicht rechtzeitig öffnen. Drück noch mal **{ button-bet }**.
refusal-foreign-button = Dieser Button gehört nicht zu dieser Nachricht.
refusal-unknown-button = Diese Version des Bots kennt den Button nicht. Führ den Befehl erneut aus, um einen neuen zu bekommen.
refusal-unknown-command = Diese Version des Bots kennt den Befehl nicht. Starte Discord neu, um die Liste zu aktualisieren.
refusal-unknown-user = Discord hat nicht mitgeteilt, wer das ist. Wähl ein Mitglied aus der Liste.
refusal-bot-account = Das ist ein Bot, und Bots haben keine { CHIPS("Chips") }. Wähl ein Mitglied.
refusal-setting-amount = Nichts geändert. `{ $option }`: { $why }
refusal-setting-added-and-removed = Nichts geändert: { $channel } lässt sich nicht zugleich hinzufügen und entfernen.
refusal-setting-not-listed = Nichts geändert: { $channel } steht nicht auf der Liste. Ist die Liste leer, sind Tische überall erlaubt.
refusal-setting-set-and-cleared = Nichts geändert: `{ $option }` lässt sich nicht zugleich festlegen und leeren.
refusal-setting-everyone-role = Nichts geändert: Mit dieser Rolle könnten alle moderieren.

refusal-server-busy = Hier ist gerade zu viel los, daher wurde nichts ausgeführt. Versuch es noch mal.
refusal-cannot-afford =
    Das kostet { $cost } { $cost ->
        [one] { CHIPS("Chip") }
       *[other] { CHIPS("Chips") }
    }, und du hast { $balance }.

refusal-in-hand = Hand { $hand }: { $cause }
amount-advice =
    { $kind ->
        [stake] Gib eine Zahl von { $minimum } bis { $maximum } ein oder „min“, „Hälfte“ oder „alles“.
       *[chips] Gib eine Zahl von { $minimum } bis { $maximum } ein.
    }
refusal-amount-missing = Der Betrag fehlt. { amount-advice }
refusal-amount-unreadable = Das ist kein Betrag. { amount-advice }
refusal-amount-negative = Ein Betrag darf nicht negativ sein. { amount-advice }
refusal-amount-several = Das sieht nach mehreren Beträgen aus. Gib eine einzige Zahl ohne Leerzeichen ein, z. B. 1500.
refusal-amount-ambiguous = Das ist zweideutig. Gib nur Ziffern ein, z. B. 1500.
refusal-amount-above-maximum = Das liegt über dem Maximum. Gib eine Zahl von 0 bis { $maximum } ein.
refusal-amount-too-fine = { CHIPS("Chips") } lassen sich nur in Zehntel teilen. Nimm höchstens eine Nachkommastelle, z. B. 12,5.
refusal-stake-past-100-percent = Das ist mehr als dein Guthaben. Setz höchstens 100 %.
refusal-stake-not-whole = Setzen kannst du nur ganze { CHIPS("Chips") }. Nimm eine ganze Zahl von { $minimum } bis { $maximum }.
refusal-stake-below-minimum = Das liegt unter dem Minimum von { $minimum }. Setz mindestens so viel oder gib „min“ ein.
refusal-stake-above-maximum = Das liegt über dem Maximum von { $maximum }. Setz höchstens so viel oder gib „max“ ein.
refusal-stakes-past-balance =
    { $hands ->
        [1] Ein Einsatz von { $total } übersteigt dein Guthaben von { $balance }.
       *[other] Einsätze von insgesamt { $total } übersteigen dein Guthaben von { $balance }.
    } { $affords ->
        [nothing] An diesem Tisch brauchst du mindestens { $minimum }.
        [fewer] Spiel weniger Hände.
       *[these] Setz weniger oder gib „alles“ ein.
    }
refusal-share-below-minimum =
    Das ergibt { $share } und liegt unter dem Minimum von { $minimum }. { $affords ->
        [nothing] Du hast { $balance } und brauchst für diesen Tisch mehr { CHIPS("Chips") }.
       *[other] { $hands ->
            [1] Setz mehr oder gib „min“ ein.
           *[other] Verteil deine { CHIPS("Chips") } anders oder spiel weniger Hände.
        }
    }

typed-all = alles, alle, all in, max, maximum, maximal
typed-half = Hälfte, Haelfte, die Hälfte, halb
typed-minimum = min, minimum, minimal, Mindesteinsatz
typed-chips = Chips, Chip, Jetons, Jeton
typed-numbers = ein 1, eins 1, eine 1, zwei 2, drei 3, vier 4, fünf 5, sechs 6, sieben 7, acht 8, neun 9, zehn 10, elf 11, zwölf 12, dreizehn 13, vierzehn 14, fünfzehn 15, sechzehn 16, siebzehn 17, achtzehn 18, neunzehn 19, zwanzig 20, dreißig 30, dreissig 30, vierzig 40, fünfzig 50, sechzig 60, siebzig 70, achtzig 80, neunzig 90, und 0
typed-multipliers = hundert 100, k 1000, tsd 1000, tausend 1000, m 1000000, mio 1000000, million 1000000, millionen 1000000, mrd 1000000000, milliarde 1000000000, milliarden 1000000000

refusal-download-failed = Ich konnte die Datei nicht von Discord abrufen, daher wurde nichts geändert. Häng sie erneut an.
refusal-download-foreign = Die Datei liegt nicht auf Discords eigenen Servern, daher habe ich sie nicht abgerufen. Häng sie an den Befehl an.
refusal-file-too-large = Die Datei ist größer als { $megabytes } MB, daher wurde nichts geändert. Teil sie auf und importiere die Teile einzeln.
refusal-file-too-many-rows = Die Datei enthält mehr als { $rows } Mitglieder, daher wurde nichts geändert. Teil sie auf und importiere die Teile einzeln.
refusal-file-is-workbook = Das ist eine Arbeitsmappe oder ein Archiv, daher wurde nichts geändert. Speichere die Tabelle als CSV und importiere diese Datei.
refusal-file-no-ids = Die Datei hat keine Spalte mit IDs und Guthaben daneben, daher wurde nichts geändert. Jede Zeile braucht die Discord-ID eines Mitglieds (17 bis 20 Ziffern) und ein Guthaben.
refusal-file-is-database = Das ist eine Datenbank, daher wurde nichts geändert. Exportiere die Tabelle mit den Guthaben als CSV und importiere diese Datei.
refusal-file-several-balances = Mehrere Spalten könnten das Guthaben sein: { $columns }. Gib die richtige mit `column` an oder verbinde mehrere mit +, um sie zu addieren. Nichts geändert.
refusal-file-no-balances = Unter diesen Spalten habe ich keine mit Guthaben gefunden: { $columns }. Ist es doch eine davon, gib sie mit `column` an. Nichts geändert.
refusal-file-no-such-column = Die Datei hat keine Betragsspalte namens „{ $column }“. Sie hat diese: { $columns }. Nichts geändert.
refusal-file-several-ids = Mehrere Spalten könnten die Mitglieds-ID sein: { $columns }. Nenne die richtige `user_id` und benenne die anderen um. Nichts geändert.
refusal-file-several-servers = Die Datei enthält Zeilen mehrerer Server, daher wurde nichts geändert. Behalte nur die Zeilen dieses Servers.
refusal-file-too-many-lines = Die Datei hat mehr als { $lines } Zeilen, daher wurde nichts geändert. Lösch die leeren Zeilen oder teil die Datei auf.
refusal-file-too-complex = Das Lesen der Datei brauchte zu viel Zeit oder Speicher, daher wurde nichts geändert. Behalte nur IDs und Guthaben oder teil sie auf.
refusal-file-json-limits = Zeile { $line }: Das JSON ist mehr als { $depth } Ebenen tief verschachtelt oder hat einen Wert mit mehr als { $characters } Zeichen. Nichts geändert.
refusal-file-json-shape = In diesem JSON habe ich keine Mitglieder gefunden, daher wurde nichts geändert. Es muss eine Liste von Mitgliedern mit ihren IDs sein oder die Mitglieds-IDs als Schlüssel haben.
refusal-file-rounded-json-ids = Die IDs in der Datei wurden als Zahlen gespeichert und haben ihre letzten Ziffern verloren, daher wurde nichts geändert. Exportiere sie noch mal als Text, in Anführungszeichen.
refusal-file-two-ways =
    { $unit ->
        [entry] Eintrag { $position }:
       *[line] Zeile { $position }:
    } { $amount } ist zweideutig, und die anderen Beträge klären das nicht. Schreib solche Beträge als { $thousands } für Tausender oder als { $decimal } für Dezimalzahlen. Nichts geändert.
refusal-file-wrong-row =
    { $unit ->
        [entry] Eintrag { $position }:
       *[line] Zeile { $position }:
    } { $cause ->
        [id-as-number] Die ID wurde zur Zahl und hat so ihre letzten Ziffern verloren. Nimm noch mal die Originaldatei und öffne die ID-Spalte als Text.
        [not-an-id] Das ist keine Mitglieds-ID, denn die hat 17 bis 20 Ziffern.
        [missing] Der Betrag fehlt.
        [ambiguous] Der Betrag ist zweideutig. Schreib ihn schlicht in Ziffern, z. B. 1500 oder 1.5.
        [signed] Ein Import legt Guthaben fest und addiert nichts dazu. Schreib das neue Guthaben ohne +.
        [twice] Dasselbe Feld kommt zweimal vor.
       *[unreadable] Das ist kein Betrag.
    } Nichts geändert.
refusal-import-being-read = Ich lese noch eine andere Datei für diesen Server, daher wurde nichts geändert. Warte auf ihre Vorschau und versuch es dann noch mal.
refusal-import-busy = Ich muss gerade zu viele Dateien lesen, daher wurde nichts geändert. Versuch es in ein paar Minuten noch mal.
refusal-file-open-quote = Zeile { $line }: Ein Anführungszeichen wird nicht geschlossen, oder die Zeile ist viel zu lang. Nichts geändert.
refusal-file-extra-cells = Zeile { $line }: Es gibt mehr Zellen als Spalten. Schreib Beträge ohne Komma oder in Anführungszeichen. Nichts geändert.
refusal-file-broken-json = Zeile { $line }: Das JSON ist fehlerhaft oder abgeschnitten. Nichts geändert.
refusal-file-other-server = Die Bankdatei enthält keine Guthaben für diesen Server, daher wurde nichts geändert.
refusal-file-rounded-ids = Eine Tabellenkalkulation hat die IDs auf 15 Stellen gerundet, daher wurde nichts geändert. Nimm noch mal die Originaldatei und öffne die ID-Spalte als Text.
refusal-file-same-member =
    { $unit ->
        [entry] Die Einträge { $first } und { $second } nennen dasselbe Mitglied. Nichts geändert.
       *[line] Die Zeilen { $first } und { $second } nennen dasselbe Mitglied. Nichts geändert.
    }

command-casino_currency = Gib den Chips dieses Servers einen eigenen Namen
command-casino_currency_name = In der Mehrzahl, z. B. Kekse. Der Name chips macht es rückgängig
command-casino_currency_emoji = Steht neben dem Guthaben
currency-set = Gespielt wird jetzt um **{ CHIPS("Chips", emoji: 1) }**. Dieser Name darf auch hinter einem Einsatz stehen.
refusal-currency-name = Nichts geändert: Der Name einer Währung besteht aus Buchstaben, mit Leerzeichen oder Bindestrichen zwischen den Wörtern.
refusal-currency-emoji = Nichts geändert: `emoji` nimmt genau ein Emoji. Wähl es aus Discords Liste.
refusal-currency-is-amount = Nichts geändert: Dieser Name steht in Einsätzen schon für einen Betrag. Wähl einen anderen.
command-casino_language = Wähl die Sprache für Tische und andere öffentliche Nachrichten
command-casino_language_language = Private Antworten folgen immer der Discord-Sprache des Mitglieds
choice-automatic = Automatisch
language-set = Sprache für Tische und andere öffentliche Nachrichten: **{ $language }**. Private Antworten folgen der Discord-Sprache des Mitglieds.
language-automatic = Öffentliche Nachrichten folgen jetzt der Discord-Sprache dieses Servers, falls er eine gewählt hat, sonst der Sprache des Mitglieds, das den Tisch eröffnet.
