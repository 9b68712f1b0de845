### Polish. Model-made; see glossaries/pl.md. Notes for translators are in en.ftl.

option-pace = Gra po kolei albo wszyscy naraz
command-blackjack = Otwórz stół do blackjacka na tym kanale lub przenieś go na dół
command-blackjack_bet = Stawka na każdą rękę: 100, 2k, połowa, wszystko…
command-blackjack_hands = Na ile rąk grasz
command-blackjack_rules = Zasady nowego stołu
command-blackjack_pace = { option-pace }
command-blackjack_table = Otwórz kolejny stół w wątku
choice-new = Nowy: każdy może dołączyć
choice-solo = Solo: tylko dla ciebie
command-rules = Jak grać oraz zasady, wypłaty, szanse i najlepsze ruchy przy tym stole
command-verify = Sprawdź, czy zakończoną rundę uczciwie rozdano i rozliczono
command-verify_round = Numer rundy (domyślnie twoja ostatnia)
command-casino_rules = Zobacz lub zmień domyślne zasady stołów
command-casino_rules_preset = Zacznij od nowa od tego zestawu
command-casino_rules_decks = Liczba talii w grze
command-casino_rules_dealer-hits-soft-17 = Czy krupier dobiera przy miękkim 17
command-casino_rules_hole-card = Czy krupier ma zakrytą kartę i sprawdza, czy ma blackjacka
command-casino_rules_double = Które ręce z dwóch kart można podwoić
command-casino_rules_double-after-split = Czy można podwoić po rozdzieleniu
command-casino_rules_split-hands = Na ile rąk można najwyżej rozdzielić
command-casino_rules_surrender = Czy można poddać rękę za pół stawki
command-casino_rules_even-money = Czy blackjack przeciw asowi może wziąć wypłatę 1:1
command-casino_rules_blackjack-pays = Ile wygrywa blackjack
command-casino_rules_shoe = Tasuj przed każdą rundą albo rozgrywaj sabot, by dało się liczyć karty
command-casino_rules_pace = { option-pace }

move-hit = Dobierz
move-stand = Pas
move-double = Podwój
move-split = Rozdziel
move-surrender = Poddaj
move-insure = Ubezpiecz
move-even-money = Weź 1:1
move-decline = Nie ubezpieczaj
move-decline-even-money = Odrzuć 1:1
button-join = Dołącz
button-bet = Stawka…
button-same-bet = Powtórz
button-half = Połowa
button-twice = Dwa razy
button-deal = Rozdaj
button-leave = Odejdź
button-rules = Zasady
button-hint = Porada
button-review = Analiza
button-practise = Ćwicz
button-find-seat = Znajdź miejsce
button-reopen = Otwórz znów
button-confirm = Potwierdź
button-cancel = Anuluj
button-previous = Wstecz
button-next = Dalej

menu-more = Stawka, zasady, odejście…
menu-more-alone = Zasady, odejście…
menu-join = Zajmij miejsce na następną rundę, jeśli jest wolne
menu-bet = Wybierz stawki na następną rundę
menu-half = W następnej rundzie postaw o połowę mniej
menu-twice = W następnej rundzie postaw dwa razy więcej
menu-rules = Jak grać
menu-leave = Pasujesz, a twoje ręce zostaną rozliczone

table-title = Blackjack
table-title-solo = Blackjack · stół solo
nameless-player = Gracz
list-separator = ,{ " " }
table-names-and-more = { $name } i jeszcze { $more }
table-bets-open = **{ button-join }**, by zagrać.
table-bet-alone = Gramy? Naciśnij **{ button-deal }**.
table-bets-placed = Obstaw, a potem **{ button-deal }**.
table-waiting-for = Czekamy na: { $names }.
table-next-round = Następna runda: { $bets }
table-new-terms = Potem: { $terms }
table-player-left = { $name } (poza stołem)
table-turn = { $name }, twój ruch: { $total }.
table-turns = Ruch: { $names }.
table-turn-insurance = { $name }, ubezpieczyć za { $cost }?
table-turns-insurance = { $names }: ubezpieczyć?
table-turn-even-money = { $name }, bierzesz 1:1?
table-both-offers = Ubezpieczenie czy 1:1?
table-void = Runda unieważniona, bo bot był niedostępny. Nierozstrzygnięte stawki zwrócono.
table-result = Runda { $round }: { $story }
table-next-commitment = Kod kontrolny rundy { $round }, do /verify: `{ $commitment }`
table-decks-left =
    { $decks ->
        [one] Została { $decks } talia
        [few] Zostały { $decks } talie
        [many] Zostało { $decks } talii
       *[other] Zostało { $decks } talii
    }
table-shoe-shuffled = **Potasowano**
table-shoe-and-commitment = { $shoe } · następny kod: `{ $commitment }`
table-last-round = Poprzednia runda: { $results }
table-totals = Przy tym stole: { $totals }
table-balances = Salda: { $balances }
table-earlier-round = W rundzie { $round }: { $results }
table-not-waiting = { $names }: nie czekamy, naciśnij **{ $button }**
table-no-seat = { $names }: już bez miejsca, naciśnij **{ $button }**
table-press-deal = { $names }: gramy? Naciśnij **{ button-deal }**.

purse-bet = { $name } stawia { $stakes } · saldo { $balance }
purse-ready = { $name } stawia { $stakes }, czeka · saldo { $balance }
purse-won = { $name } wygrywa { $chips }
purse-lost = { $name } traci { $chips }
purse-even = { $name } na zero
purse-balance = { $who } · saldo { $balance }
purse-result-bet = { $result } · stawia { $stakes } · saldo { $balance }
purse-result-ready = { $result } · stawia { $stakes }, czeka · saldo { $balance }
purse-result-ready-briefly = { $result } · gra { $stakes } ✓ · ma { $balance }
purse-left = { $result } i odchodzi · saldo { $balance }
purse-unknown = { $name } nie ma jeszcze stawki
purse-alone = Saldo { $balance } · { $total } przy tym stole

table-seconds =
    { $seconds } { $seconds ->
        [one] sekunda
        [few] sekundy
        [many] sekund
       *[other] sekundy
    }
table-minutes =
    { $minutes } { $minutes ->
        [one] minuta
        [few] minuty
        [many] minut
       *[other] minuty
    }
clock-move = { $duration }, koniec { $time }
clock-own = { $name }: { $duration } · koniec { $time }
clock-unhurried = Bez pośpiechu. Czas: { $duration }.
clock-bets = Stawki: { $duration } · karty { $time }
clock-all-ready = Gotowi: { $duration } · karty { $time }
clock-idle = { $duration } bez gry i stół się zamknie.

explain-game = Zbierz więcej niż krupier, ale nie ponad 21. Figury to 10, as 11 lub 1. **{ move-hit }** daje kartę, **{ move-stand }** kończy.
explain-moves = Pokonaj krupiera, nie przekraczając 21. **{ move-hit }** daje kartę, **{ move-stand }** kończy.
explain-soft = Miękkie: as to 11, a w razie potrzeby 1.
explain-insurance = Ubezpieczenie kosztuje pół stawki i płaci 2:1, gdy krupier ma blackjacka.
explain-no-insurance = Na dłuższą metę to strata, więc większość je pomija.
explain-even-money = Krupier też może mieć blackjacka. Wypłatę 1:1 masz od razu i na pewno.
explain-no-even-money = Bez niej wygrasz { $odds }, a jeśli on też go ma, tylko odzyskasz stawkę.
ask-insurance = **Ubezpieczyć?** Kosztuje pół stawki i płaci 2:1, gdy krupier ma blackjacka.
ask-even-money = **Bierzesz 1:1?** Dostajesz wypłatę za blackjacka od razu, cokolwiek ma krupier.

story-peek = Krupier nie ma blackjacka.
story-peek-insured = Krupier nie ma blackjacka, ubezpieczenie przepada.
story-hit = { $name } dobiera { $card } i ma { $total }.
story-double = { $name } podwaja, dobiera { $card } i ma { $total }.
story-bust = { $name } dobiera { $card }: { $total } to ponad 21, fura.
story-stand = { $name } pasuje, mając { $total }.
story-split = { $name } rozdziela parę na dwie ręce.
story-surrender = { $name } poddaje się za pół stawki.
story-peeking = Krupier podgląda zakrytą kartę…
story-second-card = Krupier sięga po drugą kartę…
story-turns = Krupier odkrywa { $card } i ma { $total }…
story-draws = Krupier dobiera { $card } i ma { $total }…

why-dealer-wins =
    { $drew ->
        [yes] Krupier dobrał do { $total }, a to bije { $hand }.
       *[no] Krupier ma { $total }, a to bije { $hand }.
    }
why-dealer-loses =
    { $drew ->
        [yes] Krupier dobrał do { $total }, więc **{ $hand } wygrywa**.
       *[no] Krupier musi spasować przy { $total }, więc **{ $hand } wygrywa**.
    }
why-push =
    { $drew ->
        [yes] Krupier dobrał do { $total }. Remis: stawka wraca.
       *[no] Krupier ma { $total }. Remis: stawka wraca.
    }
why-dealer-bust =
    { $hands ->
        [1] Krupier dobrał do { $total } i **ma furę**: ponad 21 przegrywa.
       *[other] Krupier **ma furę** ({ $total }): wygrywa każda ręka, która jest w grze.
    }
why-bust = { $card } daje { $total }. Ponad 21 to fura: od razu przegrywa.
why-blackjack = **Blackjack!** 21 z dwóch pierwszych kart płaci { $odds }.
why-even-money = Wypłacono 1:1, bez względu na karty krupiera.
why-surrender = Poddanie kończy rękę i zwraca pół stawki.
why-dealer-blackjack = Krupier dobrał blackjacka, który bije każde inne 21.
why-dealer-blackjack-peeked = Krupier sprawdził i ma blackjacka: koniec rundy.
why-dealer-blackjack-insured = Krupier ma blackjacka, więc ubezpieczenie płaci 2:1.
why-both-blackjack = Krupier też ma blackjacka. Remis: stawka wraca.
why-tally = Ręce: { $tally }.
why-tally-total = Krupier ma { $total }. Ręce: { $tally }.
why-tally-bust = Krupier ma furę ({ $total }). Ręce: { $tally }.
tally-won =
    { $hands } { $hands ->
        [one] wygrana
        [few] wygrane
        [many] wygranych
       *[other] wygranej
    }
tally-tied =
    { $hands } { $hands ->
        [one] remis
        [few] remisy
        [many] remisów
       *[other] remisu
    }
tally-lost =
    { $hands } { $hands ->
        [one] przegrana
        [few] przegrane
        [many] przegranych
       *[other] przegranej
    }
why-insurance-lost = { $story } Ubezpieczenie przepada.

notice-reset = { $name }: stawkę anulowano, bo zresetowano salda.
notice-too-few-chips = { $name }: za mało { CHIPS("żetonów") } na oczekującą stawkę.
notice-outside-limits = { $name }: oczekująca stawka poza nowymi limitami.
notice-outage = { $name }: stawkę zwrócono, bo bot był niedostępny.
notice-out-of-time = { $name }: czas minął, pas.
notice-not-insured = { $name }: za mało { CHIPS("żetonów") } na ubezpieczenie.
notice-seat-lost = { $name } traci miejsce po dwóch rundach bez gry. **{ button-join }** pozwala wrócić.
notice-gave-way = { $name } nie stawia i zwalnia miejsce.
notice-reset-in-hand = { $name }: saldo zresetowano w trakcie rozdania, więc ten wynik się do niego nie liczy.

closed-idle = Stół zamknięty: nikt nie grał. Stawki zwrócono.
closed-moderator = Stół zamknięty przez moderatora. Ręce w grze spasowano i rozliczono, a pozostałe stawki zwrócono.
closed-gone = Stół zamknięty. Otwórz nowy przez `/blackjack`.
closed-restored = Stół zamknięty: kasyno przywrócono z kopii zapasowej, a wszystkie stawki zwrócono.
closed-tournament = Stół zamknięty: zaczął się tu turniej. Stawki zwrócono.
closed-unreadable = Stół zamknięty: nie dało się go wczytać, więc wszystkie stawki zwrócono.

dealer = Krupier
soft-total = miękkie { $total }
hand-bet = stawka { $stake }
hand-bet-doubled = stawka { $stake } (podwojona)
hand-insurance = ubezpieczenie { $amount }
outcome-blackjack = Blackjack
outcome-win = Wygrana
outcome-push = Remis
outcome-lose = Przegrana
outcome-bust = Fura
outcome-surrender = Poddanie
outcome-even-money = Wypłata 1:1
outcome-void = Zwrot
brief-hands-legend = Karty, suma, stawka. Skróty: Wygrana, Przegrana, Remis, Fura, Zwrot, ½ poddanie, = wypłata 1:1.
brief-blackjack = BJ
brief-win = W
brief-push = R
brief-lose = P
brief-bust = F
brief-surrender = ½
brief-even-money = =
brief-void = Z

table-is-below = Stół jest poniżej.
other-rules =
    Na tym kanale jest już stół z innymi zasadami ({ $rules }, { $pace ->
        [together] wszyscy naraz
       *[in-turn] po kolei
    }), więc nic nie postawiono. Zasady można zmienić, gdy wszyscy nacisną **{ button-leave }**. Możesz też dodać `table:new`, by otworzyć własny stół w wątku.
bet-waits = Twoja stawka czeka na następną rundę. Do tego czasu { CHIPS("żetony") } zostają w portfelu.
table-stays = Stół dopiero co przeniesiono, więc na razie zostaje na miejscu.
table-stays-linked = [Stół]({ $link }) dopiero co przeniesiono, więc na razie zostaje na miejscu.
thread-opened = Twój stół jest w wątku { $thread } i masz przy nim miejsce.
seat-found = Masz miejsce i stawkę przy stole w { $thread }. Przejdź tam, by zagrać.
seat-had = Masz już miejsce przy stole w { $thread }.
bet-placed = Stawka { $stake } przyjęta. Gdy zechcesz zacząć, naciśnij przy stole **{ button-deal }**.
rules-your-turn = **Twój ruch** przy stole powyżej. Czas mija { $time }.
rules-cards-coming = **Rozdanie przy stole powyżej { $time }**. Wtedy ta strona się zamknie.
rules-bet-now = **Rozdanie przy stole powyżej { $time }**, a ty nie masz jeszcze stawki.
thread-name = Blackjack: { $name } zaprasza
thread-name-solo = Blackjack solo: { $name }
thread-name-neutral = Blackjack
forum-post-opening = W tym poście jest otwarty stół do blackjacka.
no-threads-here = Ten kanał nie ma wątków, więc użyj `/blackjack` na kanale tekstowym.
bet-came-late = Karty rozdano przed twoją stawką, więc czeka ona na następną rundę. Aby ją wycofać, wyślij formularz **{ button-bet }** z pustymi polami.
bet-table-moved = Stawka przyjęta. Stół jest teraz na dole kanału.

form-title = Twoja stawka
form-title-next-round = Twoja stawka na następną rundę
form-hand = Ręka { $number }
form-help-stake = Saldo { $balance }. Postaw { $minimum }–{ $maximum }, np. 100, 2k, pół, wszystko
form-help-last = Opcjonalnie. Ostatnio: { $stakes }
form-help-blank = Pusta ręka nie gra
form-help-take-back = Wyczyść wszystkie trzy, by wycofać stawkę
form-lucky-word = Szczęśliwe słowo
form-help-lucky-word = Opcjonalne. Wpływa na tasowanie i trafia do publicznego zapisu rundy
form-help-lucky-word-early = Opcjonalne, publiczne. Niczego nie dowodzi bez nowego kodu kontrolnego: zmień je, gdy się pojawi

hint-best = Najlepszy ruch: **{ $move }**
hint-shoe-is-why = To przez karty, które wyszły już z sabotu. Przy pełnym sabocie, który zakłada tabela, najlepszym ruchem byłoby „{ $move }”.
hint-situation = { $cards } { $total } kontra { $dealer }. Średni wynik ({ CHIPS("żetony") }):
hint-move = { $move }: { $worth }
hint-move-too-dear = { $move }: { $worth } (masz za mało { CHIPS("żetonów") })
hint-method = Tyle stawka { $stake } średnio wygrywa (+) lub traci (−) w wielu takich rozdaniach. Najwyższy wynik jest najlepszy, nawet gdy wszystkie są ujemne.

preset-classic = Klasyczne
preset-lux = Lux
preset-vegas = Vegas
preset-european = Europejskie
house-rules = { $preset } ze zmianami
terms-decks =
    { $decks } { $decks ->
        [one] talia
        [few] talie
        [many] talii
       *[other] talii
    }
terms-dealt-down = rozgrywany sabot
terms-blackjack-pays = blackjack płaci { $odds }
terms-hits-soft-17 = krupier dobiera przy miękkim 17
terms-stands-on-soft-17 = krupier pasuje przy miękkim 17
terms-double-any = dowolne podwajanie
terms-double-9-11 = podwajanie przy 9–11
terms-surrender = poddanie
terms-no-hole-card = bez zakrytej karty
terms-in-turn = gra po kolei
terms-limits = stawki { $minimum }–{ $maximum }

rules-how-to-play = Jak grać
rules-aim = Bądź bliżej 21 niż krupier. Ponad 21 to fura, czyli przegrana. Figury liczą się za 10, a as za 11 lub 1. Blackjack to 21 z dwóch pierwszych kart.
rules-moves =
    - **{ move-hit }** daje kartę, a **{ move-stand }** kończy.
    - **{ move-double }**: podwójna stawka i ostatnia karta.
    - **{ move-split }** robi z pary dwie ręce.
    - Krupier gra ostatni i musi dobierać do 17.
    - Wygrana płaci 1:1, a blackjack { $odds }. Przy remisie stawka wraca.
rules-page-basics = Jak grać
rules-page-details = Szczegóły
rules-page-chart = Tabela
rules-chart = Najlepszy ruch dla każdej ręki. Dotknij tabeli, by ją powiększyć.
rules-no-chart = Nie można tu teraz pokazać tabeli. **{ button-hint }** podaje najlepszy ruch dla twojej ręki.
rules-of-this-table = Ten stół: { $rules }
rules-of-new-tables = Nowe stoły tutaj: { $rules }
rules-of-server = Tutejsze zasady: { $rules }
rules-changed = Nowe zasady: { $rules }
rules-kept-by-round = Runda, w której już coś postawiono, zachowuje swoje zasady.
rules-decks =
    { $decks } { $decks ->
        [one] talia, tasowana
        [few] talie, tasowane
        [many] talii, tasowanych
       *[other] talii, tasowanych
    } od nowa przed każdą rundą.
rules-decks-dealt-down =
    { $decks } { $decks ->
        [one] talia
        [few] talie
        [many] talii
       *[other] talii
    }. Rozdane karty nie wracają do sabotu, który tasuje się, gdy zostanie w nim mniej niż jedna czwarta.
rules-counters-can-win = ⚠️ To przewaga przy pełnym sabocie. Ten jest rozgrywany, więc **kto dobrze liczy karty, może z czasem wygrywać**. W turniejach nadal tasuje się przed każdą rundą.
rules-edge-of-full-shoe = Tak jest przy pełnym sabocie. Przewaga zmienia się, gdy ubywa kart: `/practice topic:counting` uczy, jak.
rules-pace-together = Wszyscy grają naraz.
rules-pace-in-turn = Gra się po kolei.
rules-hits-soft-17 = Krupier dobiera do 17, a także przy miękkim 17, czyli z asem liczonym za 11.
rules-stands-on-soft-17 = Krupier dobiera do 17 i pasuje przy miękkim 17, czyli z asem liczonym za 11.
rules-hole-card = Krupier ma zakrytą kartę i przy asie lub dziesiątce sprawdza, czy ma blackjacka.
rules-no-hole-card = Bez zakrytej karty: blackjack krupiera wychodzi na końcu i zabiera też stawki z podwojeń i rozdzieleń.
rules-double =
    { "**" }{ move-double }**: podwójna stawka i ostatnia karta, przy { $hands ->
        [any] dowolnych dwóch kartach
       *[other] twardym 9, 10 lub 11
    }, { $afterSplit ->
        [yes] także po rozdzieleniu.
       *[no] ale nie po rozdzieleniu.
    }
rules-split =
    { "**" }{ move-split }**: za drugą stawkę para staje się dwiema rękami; najwyżej { $hands } { $hands ->
        [one] ręka
        [few] ręce
        [many] rąk
       *[other] ręki
    }. Rozdzielone asy dostają po jednej karcie.
rules-surrender = **{ move-surrender }**: w pierwszej decyzji rezygnujesz z ręki i odzyskujesz pół stawki.
rules-no-surrender = Bez poddania.
rules-insurance = **{ move-insure }**: przeciw asowi zakładasz się o pół stawki, że krupier ma blackjacka. Płaci 2:1.
rules-even-money = **{ move-even-money }**: przeciw asowi twój blackjack może od razu dostać wypłatę 1:1.
rules-no-even-money = Bez natychmiastowej wypłaty 1:1.
rules-payouts = Wygrana płaci 1:1, a blackjack { $odds }, bez zaokrągleń. Równe sumy to remis: stawka wraca.
rules-limits = Stawki: { $minimum }–{ $maximum } na rękę. Gdy inni czekają, masz { $bettingSeconds } s na stawkę, { $decisionSeconds } s na decyzję i { $roundSeconds } s na rundę; potem pasujesz.
rules-commitment = Kod kontrolny nad stołem przesądza o tasowaniu, zanim postawisz. Sprawdza to `/verify`.
rules-play-money = { CHIPS("Żetony") } są wirtualne i nie mają wartości pieniężnej.
edge-house = **Przewaga kasyna: { $percent }** każdej początkowej stawki, przy najlepszej grze.
edge-players = ⚠️ **Przewagę mają gracze**: przy najlepszej grze zyskują { $percent } każdej początkowej stawki (przewaga kasyna −{ $percent }).
edge-unknown = Nie udało się teraz obliczyć przewagi kasyna. Spróbuj `/rules` za chwilę.

verify-title = Runda { $round } się zgadza
verify-title-void = Runda { $round } się zgadza (unieważniona)
verify-verdict = Kolejność kart ustalono przed stawkami i nie została zmieniona. Ponowne rozdanie daje te same karty i wypłaty:
verify-how = Stół pokazał początek kodu kontrolnego przed stawkami. Ten kod to odcisk (SHA-256) tajnego ziarna, które posłużyło do tasowania razem z solą: identyfikatorami i szczęśliwymi słowami graczy.
verify-shoe =
    W sabocie brakuje dokładnie tych kart, które rozdano w { $earlier } { $earlier ->
        [one] wcześniejszej rundzie
        [few] wcześniejszych rundach
        [many] wcześniejszych rundach
       *[other] wcześniejszej rundy
    }.
verify-shoe-partly = Karty, których brakuje w sabocie, zgadzają się z tymi wcześniejszymi rundami, które mają jeszcze zapis: { $checked } z { $earlier }.
verify-shoe-unchecked = Nie udało się sprawdzić kart, których brakuje w sabocie: zapisów wcześniejszych rund już nie ma.
verify-record = W pliku jest wszystko, czego trzeba, by sprawdzić to bez bota. Podręcznik Croupiera opisuje to w części „Checking a deal”.
verify-proof =
    Kod kontrolny `{ $commitment }`
    Ziarno `{ $seed }`
verify-salt = Sól `{ $salt }`
verify-salt-escaped = Sól jako ciąg JSON `{ $salt }`
verify-crowd = Sól i ręce wszystkich graczy ({ $players }) są w zapisie.
verify-coming = O rundzie { $round }, która jest teraz na stole, przesądza kod kontrolny `{ $commitment }`. Po jej zakończeniu sprawdzi ją `/verify`.
verify-too-many-hands = Rąk jest za dużo, by je tu wypisać.
verify-no-file = Nie można dołączyć zapisu rundy: bot nie ma na tym kanale uprawnienia „Załączanie plików”.

refusal-table-closed = Ten stół jest zamknięty. Otwórz nowy przez `/blackjack`.
refusal-wrong-channel =
    Na tym kanale nie można otwierać stołów. Spróbuj tu: { $channels }.
    -# Jeśli żaden z tych kanałów już nie istnieje, moderator może użyć `/casino settings clear:channels`.
refusal-moderators-choose-rules = Na tym serwerze zasady wybierają moderatorzy. Użyj `/blackjack` bez `rules` i `pace`.
refusal-stale-round = Ta runda już się skończyła. Spójrz na stół, zanim naciśniesz.
refusal-stale-hand = Za późno: twoja ręka już się zmieniła. Spójrz na stół, zanim naciśniesz.
refusal-stale-join = Już grasz w tej rundzie. Spójrz na stół, zanim naciśniesz.
refusal-stale-deal = Te karty już rozdano. Spójrz na stół, zanim naciśniesz.
refusal-stale-leave = Właśnie rozdano ci karty; jeśli teraz odejdziesz, pasujesz. Spójrz na stół, zanim naciśniesz.
refusal-no-hand = Nie grasz w tej rundzie. Naciśnij **{ button-join }** lub **{ button-bet }**, by zagrać w następnej.
refusal-no-hand-yet = Twoja stawka czeka na następną rundę. Karty dostaniesz, gdy ta się skończy.
refusal-not-your-turn = To nie twoja kolej. Gdy nadejdzie, przy twojej ręce pojawi się ▶.
refusal-nothing-to-decide = To nie twoja kolej. Nie masz teraz żadnej decyzji do podjęcia.
refusal-illegal-move =
    Tak nie można: { $objection ->
        [even-money-instead] blackjack dostaje ofertę 1:1 zamiast ubezpieczenia.
        [insurance-first] najpierw decyzja o ubezpieczeniu.
        [even-money-needs-blackjack] wypłata 1:1 jest tylko dla blackjacka.
        [no-even-money] w tych zasadach nie ma natychmiastowej wypłaty 1:1.
        [double-needs-two-cards] podwoić można tylko rękę z dwóch kart.
        [no-double-after-split] w tych zasadach nie podwaja się po rozdzieleniu.
        [double-needs-9-to-11] podwoić można tylko twarde 9, 10 lub 11.
        [not-a-pair] rozdzielić można tylko dwie karty o równej wartości.
        [split-limit] rozdzielać można najwyżej do { $hands } rąk.
        [no-surrender] w tych zasadach nie ma poddania.
        [surrender-too-late] poddać się można tylko w pierwszej decyzji, przed rozdzieleniem.
       *[insurance-not-offered] ubezpieczenie nie jest teraz dostępne.
    } Wybierz inny ruch.
refusal-cannot-afford-move = Za mało { CHIPS("żetonów") }: potrzeba jeszcze { $cost }, a na tę rundę masz { $balance }. Wybierz inny ruch.
refusal-table-full =
    Stół jest pełny ({ $seats } { $seats ->
        [one] miejsce
        [few] miejsca
        [many] miejsc
       *[other] miejsca
    }). Poczekaj na miejsce albo znajdź je przy innym stole.
refusal-table-solo = To czyjś stół solo. Możesz znaleźć miejsce przy innym.
refusal-tournament-has-channel = Na tym kanale trwa turniej. Możesz znaleźć miejsce przy stole w wątku.
refusal-thread-forbidden = Nie mogę tu otworzyć wątku. Poproś moderatora, by nadał mi „Tworzenie publicznych wątków” i „Wysyłanie wiadomości w wątkach”, albo utwórz wątek i użyj w nim `/blackjack`.
refusal-thread-impossible = Wątki mogę otwierać tylko na kanale tekstowym. Użyj tam `/blackjack`.
refusal-forum-forbidden = Nie mogę tu utworzyć posta. Poproś moderatora, by dał mi uprawnienia „Tworzenie postów” i „Wysyłanie wiadomości w postach”, albo utwórz post samodzielnie i użyj w nim `/blackjack`.
refusal-thread-refused = Discord nie otworzył wątku ({ $why }). Utwórz go samodzielnie albo wybierz inny kanał i użyj tam `/blackjack`.
refusal-too-many-threads = Otwarto właśnie zbyt wiele wątków. Spróbuj za minutę albo użyj `/blackjack` w istniejącym.
refusal-broke = Za mało { CHIPS("żetonów") }: masz { $balance }, a minimalna stawka to { $minimum }. { $remedy }
refusal-bet-is-waiting = Stawiasz już { $stake } na następną rundę. Zmienisz to przyciskiem **{ button-bet }**.
refusal-bet-is-placed = Stawiasz już { $stake }. Naciśnij **{ button-deal }**, gdy chcesz grać, albo zmień to przyciskiem **{ button-bet }**.
refusal-cannot-afford-same-bet = Za mało { CHIPS("żetonów") }: ta stawka to { $cost }, a masz { $balance }. Wybierz inną przyciskiem **{ button-bet }**.
refusal-same-bet-outside-limits = Limity wynoszą teraz od { $minimum } do { $maximum }. Wybierz inną kwotę przyciskiem **{ button-bet }**.
refusal-empty-bet = Brakuje kwoty. Wpisz stawkę na co najmniej jedną rękę.
refusal-no-earlier-bet = Nie masz przy tym stole stawki do powtórzenia. Naciśnij **{ button-join }** lub **{ button-bet }**.
refusal-bet-first = Najpierw postaw: naciśnij **{ button-join }** lub **{ button-bet }**.
refusal-already-ready = Już czekasz na karty. Rozdam je, gdy reszta będzie gotowa albo minie czas.
refusal-no-seat = Nie masz miejsca przy tym stole. Naciśnij **{ button-join }**, by je zająć.
refusal-already-left = Już nie siedzisz przy stole. Twoje ręce spasowano, a rozliczenie będzie na koniec rundy.
refusal-hints-off = Moderatorzy tego serwera wyłączyli porady.
refusal-hint-needs-turn = Porady dotyczą twojej ręki. Zapytaj, gdy będzie twoja kolej.
refusal-no-last-round = Nie masz tu ukończonej rundy z ostatnich siedmiu dni. Zagraj albo podaj numer rundy.
refusal-no-record = Nie ma zapisu rundy { $round }. Rundę można sprawdzić przez siedem dni od jej zakończenia.
refusal-wrong-commitment = **Runda { $round } się nie zgadza**: kod kontrolny nie jest skrótem SHA-256 ziarna. Powiadom operatora bota.
refusal-wrong-gone = **Runda { $round } się nie zgadza**: w jej sabocie brakuje innych kart niż te, które rozdano z niego we wcześniejszych rundach. Powiadom operatora bota.
refusal-bad-record = **Runda { $round } się nie zgadza**: jej zapis jest uszkodzony. Powiadom operatora bota.

felt-place-bets = Proszę obstawiać
felt-minimum = MIN
felt-maximum = MAKS
felt-decks-left =
    { $decks } { $decks ->
        [one] talia
        [few] talie
        [many] talii
       *[other] talii
    }
felt-free-seat = WOLNE
felt-no-bet = Bez stawki
felt-dealer = KRUPIER
felt-last-round = OSTATNIO
felt-hits-soft-17 = Dobiera przy miękkim 17
felt-stands-on-17 = Pasuje przy każdym 17
felt-blackjack-pays = BLACKJACK PŁACI { $win } DO { $stake }
felt-insurance-pays = UBEZPIECZENIE PŁACI 2 DO 1
felt-void = RUNDA UNIEWAŻNIONA
felt-dealers-turn = RUCH KRUPIERA
felt-blackjack = BLACKJACK!
felt-big-win = WIELKA WYGRANA!
ribbon-blackjack = BLACKJACK
ribbon-win = WYGRANA
ribbon-big-win = DUŻY ZYSK
ribbon-even-money = WYPŁATA 1:1
ribbon-push = REMIS
ribbon-void = ZWROT
ribbon-surrender = PODDANIE
ribbon-lose = PRZEGRANA
ribbon-bust = FURA
felt-small-push = remis
felt-small-void = zwrot
felt-even = ±0

card-balance =
    { $balance } { $balance ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    }
card-rank = Miejsce
card-net = Bilans
card-biggest-win = Najwyższa wygrana
card-rounds = Rundy
card-blackjacks = Blackjacki
card-staked = Suma stawek
card-won = Wygrane: { $hands }
card-pushed = Remisy: { $hands }
card-lost = Przegrane: { $hands }
card-recent =
    { $net } { $rounds ->
        [one] w ostatniej rundzie
        [few] w ostatnich { $rounds } rundach
        [many] w ostatnich { $rounds } rundach
       *[other] w ostatnich { $rounds } rundach
    }

strategy-title = Najlepsze ruchy: { $rules }
strategy-axes = Z lewej twoja ręka, u góry karta krupiera
strategy-hard = Twarde
strategy-soft = Miękkie
strategy-pairs = Pary
cell-hit = D
cell-stand = P
cell-double = 2×
cell-double-or-stand = 2p
cell-split = R
cell-surrender = ½
cell-surrender-or-stand = ½p
cell-surrender-or-split = ½r
legend-hit = Dobierz
legend-stand = Pas
legend-double = Podwój, inaczej dobierz
legend-double-or-stand = Podwój, inaczej pas
legend-split = Rozdziel
legend-surrender = Poddaj, inaczej dobierz
legend-surrender-or-stand = Poddaj, inaczej pas
legend-surrender-or-split = Poddaj, inaczej rozdziel

alt-strategy = Tabela strategii: najlepszy ruch dla każdej twardej ręki, miękkiej ręki i pary przeciw każdej karcie krupiera.
alt-nameless-player = Gracz
alt-betting = Stół do blackjacka, stawki od { $minimum } do { $maximum }.
alt-no-players = Wszystkie miejsca są wolne.
alt-no-bet = { $name } nie ma jeszcze stawki.
alt-bet = { $name } stawia { $stakes }.
alt-bet-ready = { $name } stawia { $stakes } i czeka na karty.
alt-stakes = { $earlier } i { $next }
alt-phase-insurance = Stół do blackjacka, oferta ubezpieczenia.
alt-phase-play = Stół do blackjacka, trwa gra.
alt-phase-settled = Stół do blackjacka, wyniki.
alt-phase-void = Stół do blackjacka, runda unieważniona.
alt-dealer = Krupier: { $cards } ({ $total }).
alt-dealer-face-down = Krupier: { $cards } ({ $total }) i zakryta karta.
alt-seat = { $name }: { $hands }.
alt-seat-result = { $name }: { $hands }; bilans { $net }.
alt-hand-count =
    { $hands } { $hands ->
        [one] ręka
        [few] ręce
        [many] rąk
       *[other] ręki
    }
alt-blackjack = blackjack
alt-hand = { $cards } ({ $total }) za { $stake }
alt-insured = z ubezpieczeniem
alt-to-decide = czeka na decyzję
alt-outcome-blackjack = wygrywa
alt-outcome-win = wygrywa
alt-outcome-push = remis
alt-outcome-lose = przegrywa
alt-outcome-bust = fura
alt-outcome-surrender = poddanie
alt-outcome-even-money = wypłata 1:1
alt-outcome-void = zwrot
alt-standings = { $title }.
alt-place = Miejsce { $rank }: { $name }, { $score }.
alt-stats =
    { $name } ma { $balance } { $balance ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    } i bilans { $net } po { $rounds } { $rounds ->
        [one] rundzie
        [few] rundach
        [many] rundach
       *[other] rundy
    }.

picture-dropped-no-permission = ⚠️ Na { $channel } pominięto obraz { $time }: bot nie ma tam uprawnienia „Załączanie plików”. Nadaj je albo wybierz `display:text`.
picture-dropped-refused = ⚠️ Na { $channel } pominięto obraz { $time }: Discord odrzucił plik. Powód jest w logu operatora.
picture-dropped-busy = ⚠️ Na { $channel } pominięto obraz { $time }: bot był zbyt zajęty, by narysować go na czas.
picture-dropped-failed = ⚠️ Na { $channel } pominięto obraz { $time }: rysowanie się nie powiodło. Powiadom operatora bota.

option-member = Osoba z serwera
option-amount = Żetony: 500, 2k…
option-reason = Powód, do dziennika
option-page = Od której strony zacząć
option-public = Pokaż całemu kanałowi
command-balance = Zobacz, ile masz żetonów
command-balance_user = Saldo innej osoby
command-daily = Odbierz darmowe żetony raz na 20 godzin lub wcześniej, gdy ci ich zabraknie
command-leaderboard = Zobacz najlepszych graczy serwera i swoje miejsce
command-leaderboard_by = Według salda, wygranych netto przy stołach albo punktów
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = Pierwsza dziesiątka zakończonego sezonu
command-stats = Zobacz, jak ci szło w rundach
command-stats_user = Statystyki innej osoby
command-stats_public = { option-public }
command-pay = Przekaż część żetonów innej osobie
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = Zablokuj sobie grę na jakiś czas
command-break_duration = Na jak długo. Nikt nie skróci przerwy
command-forget-me = Usuń dane, które gra ma o tobie na tym serwerze
command-casino = Narzędzia moderatorów: żetony, stoły i ustawienia
command-casino_give = Daj komuś żetony
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = Zabierz komuś żetony
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = Ustaw czyjeś saldo
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = Przywróć komuś żetony startowe
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = Przywróć wszystkim żetony startowe
command-casino_reset-all_reason = { option-reason }
command-casino_undo = Cofnij ostatni reset lub import, w ciągu siedmiu dni
command-casino_close = Zamknij tutejszy stół, a jeśli go nie ma, odwołaj turniej po potwierdzeniu
command-casino_log = Zobacz działania moderatorów
command-casino_log_page = { option-page }
command-casino_log_api = Pokaż zmiany wprowadzone przez inne boty i skrypty
command-casino_api = Wyświetl, utwórz lub unieważnij tokeny dla innych botów
command-casino_api_create = Nazwa nowego tokenu
command-casino_api_read-only = Nowy token nie może zmieniać sald
command-casino_api_revoke = Nazwa tokenu do unieważnienia
command-casino_import = Ustaw salda z pliku, po podglądzie
command-casino_import_file = CSV lub plik JSON z saldami z innego bota
command-casino_import_divide-by = Podziel każdą kwotę przez tę liczbę
command-casino_import_column = Kolumna z saldami: nazwa lub numer. Połącz kilka znakiem +, aby je zsumować
command-casino_export = Pobierz salda i statystyki wszystkich jako CSV
command-casino_seasons = Zobacz, zaplanuj lub zakończ sezony
command-casino_seasons_length = Jak często kończy się sezon, licząc od teraz
command-casino_seasons_rank-by = Przy punktach salda zostają; przy żetonach resetują się z końcem sezonu
command-casino_seasons_channel = Gdzie publikować podium
command-casino_seasons_role = Przechodzi na mistrza; @everyone oznacza brak roli
command-casino_seasons_end = Zakończ ten sezon teraz, po potwierdzeniu
command-casino_game-night = Zobacz lub zaplanuj cotygodniowy albo codzienny turniej na tym kanale
command-casino_game-night_day = Dzień tygodnia albo codziennie
command-casino_game-night_time = Godzina startu, np. 20:00 lub 19:30
command-casino_game-night_zone = Twoja strefa czasowa, np. Europe/Warsaw; według niej zmienia się też dzień serwera
command-casino_game-night_prize = Ile kasyno wypłaca za każdym razem
command-casino_game-night_rounds = Liczba rund (domyślnie 10)
command-casino_game-night_role = Oznaczana w zaproszeniu; @everyone oznacza brak roli
command-casino_game-night_off = Wyłącz wieczór gry
command-casino_ban = Zablokuj komuś stoły, turnieje, przelewy i /daily
command-casino_ban_user = { option-member }
command-casino_ban_duration = Na jak długo; domyślnie do odwołania
command-casino_ban_reason = { option-reason }
command-casino_unban = Zdejmij komuś bana
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = Usuń na stałe czyjeś żetony, punkty, statystyki i miejsce w rankingu
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = Zobacz lub zmień ustawienia tego serwera
command-casino_settings_display = Pokazuj stoły z obrazem albo jako sam tekst
command-casino_settings_starting-chips = Ile ma nowa osoba lub osoba po resecie
command-casino_settings_daily-chips = Ile daje /daily; 0 wyłącza
command-casino_settings_rescue-chips = Ile /daily daje spłukanym graczom, raz na godzinę; 0 wyłącza
command-casino_settings_min-bet = Najniższa stawka na rękę
command-casino_settings_max-bet = Najwyższa stawka na rękę
command-casino_settings_betting-seconds = Od pierwszej stawki do rozdania
command-casino_settings_decision-seconds = Na jedną decyzję
command-casino_settings_round-seconds = Na wszystkie decyzje gracza w rundzie
command-casino_settings_idle-seconds = Do zamknięcia stołu bez stawek
command-casino_settings_add-channel = Zezwól na stoły tutaj i tylko na kanałach z listy
command-casino_settings_remove-channel = Usuń kanał z tej listy
command-casino_settings_log-channel = Dostaje kopię każdego wpisu z dziennika
command-casino_settings_moderator-role = Może używać /casino bez uprawnienia „Zarządzanie serwerem”
command-casino_settings_players-choose-rules = Czy w /blackjack można wybrać zasady i tempo stołu
command-casino_settings_hints = Czy stoły mają przycisk „{ button-hint }”
command-casino_settings_player-role = Grać mogą tylko osoby z tą rolą
command-casino_settings_payments = Czy można przekazywać sobie żetony przez /pay
command-casino_settings_reveal = Czy karty krupiera są odkrywane po jednej
command-casino_settings_clear = Wyczyść jedno ustawienie

choice-classic = klasyczne
choice-lux = lux
choice-vegas = vegas
choice-european = europejskie
choice-in-turn = po kolei
choice-together = wszyscy naraz
choice-fresh = tasowany co rundę
choice-dealt-down = rozgrywany
choice-strategy = strategia
choice-counting = liczenie kart
choice-any = dowolne
choice-balance = saldo
choice-winnings = wygrane
choice-picture = obraz
choice-text = tekst
choice-channels = kanały
choice-log-channel = kanał dziennika
choice-moderator-role = rola moderatora
choice-player-role = rola gracza
choice-hour = godzina
choice-day = dzień
choice-week = tydzień
choice-month = miesiąc
choice-year = rok
choice-weekly = co tydzień
choice-monthly = co miesiąc
choice-manual = ręcznie
choice-chips = { CHIPS("żetony") }
choice-points = punkty
choice-monday = Poniedziałek
choice-tuesday = Wtorek
choice-wednesday = Środa
choice-thursday = Czwartek
choice-friday = Piątek
choice-saturday = Sobota
choice-sunday = Niedziela
choice-daily = Codziennie

balance =
    { "**" }{ $balance }** { $balance ->
        [one] { CHIPS("żeton", emoji: 1) }
        [few] { CHIPS("żetony", emoji: 1) }
        [many] { CHIPS("żetonów", emoji: 1) }
       *[other] { CHIPS("żetonu", emoji: 1) }
    } · { $atStake } w grze
balance-of-member = { balance } · { $name }
balance-low = To mniej niż minimalna stawka ({ $minimum }). { $remedy }
daily-granted =
    Dostajesz **{ $granted }** { $granted ->
        [one] { CHIPS("żeton", emoji: 1) }
        [few] { CHIPS("żetony", emoji: 1) }
        [many] { CHIPS("żetonów", emoji: 1) }
       *[other] { CHIPS("żetonu", emoji: 1) }
    } i masz teraz { $balance }. Kolejne odbierzesz { $time }.
daily-rescued = Skończyły ci się { CHIPS("żetony") }, więc dostajesz **{ $granted }** na dalszą grę. Masz teraz { $balance }.
daily-rescue-only = Na tym serwerze są tylko { CHIPS("żetony") } ratunkowe, nie codzienne: raz na godzinę, gdy nie stać cię na stawkę i nie masz nic w grze.
daily-too-soon = Codzienne { CHIPS("żetony") } już odebrano. Kolejne odbierzesz { $time }.
daily-had = Codzienne { CHIPS("żetony") } już odebrano.
daily-granted-broke =
    Dostajesz **{ $granted }** { $granted ->
        [one] { CHIPS("żeton", emoji: 1) }
        [few] { CHIPS("żetony", emoji: 1) }
        [many] { CHIPS("żetonów", emoji: 1) }
       *[other] { CHIPS("żetonu", emoji: 1) }
    } i masz teraz { $balance }.
stats-none = { $name } nie ma tu zapisanych rund. `/blackjack` otwiera stół.
stats =
    { $name } · { $rounds } { $rounds ->
        [one] runda
        [few] rundy
        [many] rund
       *[other] rundy
    }
    Ręce: wygrane { $won }, przegrane { $lost }, remisy { $pushed }
    Blackjacki: { $blackjacks }
    Postawione { CHIPS("żetony") }: { $staked }
    Bilans: { $net }
    Najwyższa wygrana: { $biggestWin }
    Saldo: { $balance }
stats-tournaments = Turnieje: rozegrane { $played }, wygrane { $won }
leaderboard-empty = W rankingu nikogo jeszcze nie ma. `/blackjack` otwiera stół.
leaderboard-by-balance = Ranking według salda
leaderboard-by-winnings = Ranking wygranych netto
leaderboard-by-points = Ranking według punktów
leaderboard-no-points = W tym sezonie nikt nie ma jeszcze punktów. Zdobywa się je w `/challenge`, na wieczorze gry i w turniejach moderatorów bez wpisowego.
leaderboard-no-own-points = Nie masz jeszcze punktów w tym sezonie. Zdobywa się je w `/challenge` i na wieczorze gry.
leaderboard-own-rank = Twoje miejsce: **{ $rank }** z { $size }, wynik { $score }
leaderboard-no-rank = Nie ma cię jeszcze w rankingu: zagraj rundę.
leaderboard-size =
    { $size } { $size ->
        [one] gracz
        [few] graczy
        [many] graczy
       *[other] gracza
    }
standings-posted = Opublikowano na tym kanale.
standings-not-posted = Tylko ty to widzisz: nie mogę wysyłać wiadomości na tym kanale.
pay-done =
    { $name } dostaje od ciebie **{ $chips }** { $chips ->
        [one] { CHIPS("żeton", emoji: 1) }
        [few] { CHIPS("żetony", emoji: 1) }
        [many] { CHIPS("żetonów", emoji: 1) }
       *[other] { CHIPS("żetonu", emoji: 1) }
    }. Masz teraz { $balance }.
page-number = Strona { $page } z { $pages }

question-expires = Wygasa { $time }.
question-cancelled = Anulowano. Nic nie zmieniono.
cancel-tournament-question = Nie ma tu otwartego stołu. Odwołać turniej na tym kanale?
cancel-tournament-entrants =
    { $entrants ->
        [0] Nikt się jeszcze nie zapisał.
        [one] Zapisała się { $entrants } osoba.
        [few] Zapisały się { $entrants } osoby.
        [many] Zapisało się { $entrants } osób.
       *[other] Zapisało się { $entrants } osoby.
    }
cancel-tournament-warning = Przycisk **{ button-confirm }** kończy go na dobre. Nikt nie wygrywa i nikt nie traci wpisowego.
reset-all-question =
    Ustawić wszystkim saldo na { $chips } { $chips ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    }?
undo-question-everyone = Cofnąć reset wszystkich, wykonany { $time }?
undo-question-member = Cofnąć reset gracza { $member }, wykonany { $time }?
undo-balance = Saldo zmieni się z { $before } na { $after }.
undo-warning = { CHIPS("Żetony") } i statystyki wrócą do stanu sprzed resetu. **Późniejsze gry przepadną**, podobnie jak przyznane i codzienne { CHIPS("żetony") }; te ostatnie można odebrać ponownie.
undo-question-import = Cofnąć import, wykonany { $time }?
undo-import-effect = Osoby z pliku będą znów mieć takie { CHIPS("żetony") } jak przed importem. **Ich późniejsze wygrane i przegrane przepadną**, podobnie jak stawki w grze oraz przyznane i codzienne { CHIPS("żetony") }. Statystyki zostaną.
undo-transfers = Kto od tamtej pory wymienił z nimi { CHIPS("żetony") } przelewem lub przez wpisowe, nawet za pośrednictwem innych, wróci do stanu tuż sprzed wymiany. Na razie { $count ->
        [0] nikogo to nie dotyczy.
        [one] dotyczy to **{ $count } innej osoby**.
        [few] dotyczy to **{ $count } innych osób**.
        [many] dotyczy to **{ $count } innych osób**.
       *[other] dotyczy to **{ $count } innej osoby**.
    }
undo-for-a-week = `/casino undo` może to cofnąć przez siedem dni.
undo-until-season-ends = `/casino undo` może to cofnąć **tylko do końca sezonu**, który nastąpi { $time }.
pots-called-off = Trwający turniej o { CHIPS("żetony") } zostanie odwołany.
reset-all-effect = Statystyki tego sezonu i ranking zaczną się od nowa, a stawki sprzed rozdania zostaną anulowane.
import-effect = Zastąpi to także ich { CHIPS("żetony") } w grze. Pozostali zachowają salda.
break-question = Zablokować ci grę do { $date }?
break-warning = Na tym serwerze nie zagrasz przy stołach ani w turniejach, nie użyjesz `/daily` ani `/challenge`, nie wyślesz ani nie dostaniesz przelewu. Twoje { CHIPS("żetony") } zostają, chyba że reset lub koniec sezonu obejmie wszystkich. **Nikt nie skróci przerwy**, nawet moderator. Nie pomoże też `/forget-me`.
break-done = Twoja przerwa się zaczęła i potrwa do { $date }. Trzymaj się.
forget-question = Usunąć dane, które gra ma o tobie na tym serwerze?
forget-warning =
    Twoje { CHIPS("żetony") }, punkty, odznaki, serie, statystyki, pozycja w rankingu i miejsca przy stołach znikną na zawsze, tak jak twoja nazwa z podiów i dziennika moderatorów. Ban, przerwa i twoje działania moderatorskie zostaną.
    To niczego nie doładuje: jeśli masz mniej niż na start albo w ostatnich 20 godzinach odebrano codzienne { CHIPS("żetony") }, zahaszowany znacznik zachowa to saldo i ten czas przez 30 dni.
    Zostanie hasz twojego ID z czasem usunięcia, aby przywrócenie kopii zapasowej nie przywróciło twoich danych.
    Zapisy rund są wspólne z innymi graczami i same wygasają w ciągu siedmiu dni. Wiadomości wysłane już na Discordzie zostaną.
forget-done = Gotowe: dane, które gra miała o tobie na tym serwerze, usunięto.

log-title = Dziennik moderatorów
log-empty = Dziennik jest pusty: żaden moderator nic jeszcze nie zmienił.
log-forgotten-moderator = zapomniana osoba
log-named = { $mention } ({ $name })
log-balance-change = { $before } → **{ $after }**
log-give =
    { $moderator } daje { $chips } { $chips ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    } graczowi { $member }: { log-balance-change }
log-take =
    { $moderator } zabiera { $chips } { $chips ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    } graczowi { $member }: { log-balance-change }
log-set = { $moderator } ustawia saldo gracza { $member }: { log-balance-change }
log-reset = { $moderator } resetuje saldo gracza { $member }: { log-balance-change }
log-undo = { $moderator } cofa reset gracza { $member } (wpis { $entry }): { log-balance-change }
log-give-forgotten = { $moderator } daje { CHIPS("żetony") } zapomnianej osobie
log-take-forgotten = { $moderator } zabiera { CHIPS("żetony") } zapomnianej osobie
log-set-forgotten = { $moderator } ustawia saldo zapomnianej osoby
log-reset-forgotten = { $moderator } resetuje saldo zapomnianej osoby
log-undo-forgotten = { $moderator } cofa reset zapomnianej osoby (wpis { $entry })
log-remove =
    { $moderator } usuwa portfel gracza { $member }, zawierający { $before } { $before ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    }
log-remove-forgotten = { $moderator } usuwa portfel zapomnianej osoby
log-ban = { $moderator } blokuje grę graczowi { $member }
log-ban-until = { $moderator } blokuje grę graczowi { $member } do { $date }
log-unban = { $moderator } zdejmuje bana graczowi { $member }
log-import =
    { $moderator } importuje { $rows } { $rows ->
        [one] saldo
        [few] salda
        [many] sald
       *[other] salda
    }
log-import-by-host =
    Operator bota importuje { $rows } { $rows ->
        [one] saldo
        [few] salda
        [many] sald
       *[other] salda
    }
log-undo-import = { $moderator } cofa import (wpis { $entry })
log-season-end = { $moderator } kończy sezon { $season }
log-season-ran-out = Sezon { $season } zakończył się zgodnie z planem
log-payment =
    { $payer } przekazuje { $chips } { $chips ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    } graczowi { $payee }
log-payment-number = Przelew { $entry } · { $date }
log-tournament = { $moderator } otwiera turniej na { $channel }, z wpisowym { $buyIn } i nagrodą od kasyna { $prize }
log-schedule = Harmonogram
log-game-night-lost-channel = Wieczór gry wyłączono, bo jego kanał został usunięty lub zablokowany
log-lobby-lost-channel = Lobby zamknięto, bo jego kanał został usunięty lub zablokowany
log-pot = Wypłacono nagrody w turnieju na { $channel }. Uczestnicy: { $entrants } · Wpisowe: { $buyIn } · Od kasyna: { $prize } · Wypłaty: { $shares }{ $more ->
        [0] { "" }
       *[other] { " " }i jeszcze { $more }
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached = Jeszcze { $count } { $count ->
             [one] osoba wraca
             [few] osoby wracają
             [many] osób wraca
            *[other] osoby wraca
        } do stanu sprzed wymiany { CHIPS("żetonów") } z nimi.
log-reset-all = { $moderator } resetuje salda wszystkich
log-undo-all = { $moderator } cofa reset wszystkich (wpis { $entry })
log-close = { $moderator } zamyka stół na { $channel }
log-cancel-tournament = { $moderator } odwołuje turniej na { $channel }
log-settings = { $moderator } zmienia ustawienia. { $changes }
log-rules = { $moderator } zmienia zasady. { $changes }
log-reason = Powód: { $reason }
log-entry-number = Wpis { $entry } · { $date }
log-done = Gotowe. { $entry }
log-not-copied = Wykonano, ale nie udało się tego opublikować na { $channel }. Sprawdź, czy mogę wyświetlać ten kanał i wysyłać tam wiadomości. Wpis jest w `/casino log`.
log-host = Operator bota
log-token = Token **{ $name }**
log-write-token = { $moderator } tworzy token API **{ $name }**, który może zmieniać salda
log-read-token = { $moderator } tworzy token API **{ $name }**, tylko do odczytu
log-revoke-token = { $moderator } unieważnia token API **{ $name }**
api-log-title = Zmiany od innych botów i skryptów
api-log-empty = Żaden inny bot ani skrypt nie zmienił jeszcze salda.
api-log-number = Wpis API { $entry } · { $date }
api-log-see-all = `/casino log api:True` pokazuje ostatnie 1000 takich wpisów.
api-log-earlier =
    Wcześniej inne boty i skrypty wprowadziły jeszcze { $count } { $count ->
        [one] zmianę
        [few] zmiany
        [many] zmian
       *[other] zmiany
    }. Zobacz `/casino log api:True`.
tokens-title = Tokeny API
tokens-none = Ten serwer nie ma tokenów. Token pozwala innemu botowi lub skryptowi korzystać z sald graczy.
tokens-writer = **{ $name }** może zmieniać salda · { $date }
tokens-reader = **{ $name }** tylko do odczytu · { $date }
tokens-help = Token utworzysz przez `/casino api create`, a unieważnisz przez `/casino api revoke`.
tokens-api-off = API jest tu wyłączone. Poproś operatora bota o jego adres albo o włączenie go przez `API_PORT`.
token-made-writer = Token **{ $name }** może odczytywać i zmieniać każde saldo na tym serwerze:
token-made-reader = Token **{ $name }** może odczytywać każde saldo na tym serwerze:
token-keep = Skopiuj go teraz, bo więcej się nie pojawi. Jeśli wycieknie, unieważnij go przez `/casino api revoke`.
refusal-tokens-need-manager = Tokeny API wymagają uprawnienia „Zarządzanie serwerem”. Nic nie zmieniono.
refusal-token-name = Nazwa tokenu ma do { $most } liter, cyfr, spacji i łączników, np. Bot sklepu. Nie utworzono tokenu.
refusal-token-name-taken = Token o nazwie { $name } już istnieje. Wybierz inną nazwę albo najpierw go unieważnij.
refusal-too-many-tokens = Limit tokenów na serwer to { $most }. Najpierw unieważnij jeden przez `/casino api revoke`.
refusal-no-such-token = Nie ma tokenu o tej nazwie, więc nic nie unieważniono. Listę pokazuje `/casino api`.
refusal-create-or-revoke = Wybierz albo `create`, albo `revoke`. Nic nie zmieniono.
refusal-read-only-needs-create = `read-only` dotyczy nowego tokenu, więc podaj też nazwę w `create`. Nic nie zmieniono.

settings-title = Ustawienia
settings-line = { $setting }: { $value }
settings-change = { $setting }: { $from } → { $to }
settings-changes-counted = Zmienione ustawienia: { $count }
settings-changed = Zmieniono. { $changes }
settings-kept-by-round = Runda, w której już coś postawiono, zachowuje swoje limity i czasy.
settings-show-command = Discord nadal ukrywa `/casino` przed tą rolą. Aby je pokazać: Ustawienia serwera → Integracje → ten bot → `/casino` → dodaj rolę.
panel-button-lobby = Lobby
panel-button-night = Wieczór gry
panel-button-seasons = Sezony
panel-button-chips = { CHIPS("Żetony") }
panel-button-clocks = Czasy
panel-button-rules = Zasady
panel-button-tables = Stoły
panel-button-access = Dostęp
panel-button-words = Język
panel-lobby = Lobby jest na { $channels }.
panel-lobby-off = Wyłączone. Stała wiadomość, z której wchodzi się do gry.
panel-night = Następny: { $date } na { $channel }.
panel-night-off = Wyłączony. Turniej co tydzień lub codziennie.
panel-seasons =
    { $rankBy ->
        [points] Liczą się punkty.
       *[chips] Liczą się { CHIPS("żetony") }.
    } Koniec: { $date }.
panel-seasons-off = Nie zaplanowano. Podium co tydzień lub co miesiąc.
panel-chips = start { $start } · codzienne { $daily } · ratunkowe { $rescue } · stawki { $minimum }–{ $maximum }
panel-clocks = stawka { $bet } · decyzja { $decision } · runda { $round } · bez gry { $idle }
panel-form-kept = Naciśnij **{ $button }**, by poprawić wpisane dane.
panel-saved = ✅ Zapisano.
panel-channels-deleted = ⚠️ Usunięto wszystkie kanały dla stołów, więc nie da się otworzyć stołu. Wybierz inny kanał albo użyj `/casino settings clear:channels`.
panel-role-deleted = ⚠️ Usunięto rolę gracza, więc nikt nie może grać. Wybierz inną albo użyj `/casino settings clear:player-role`.
panel-cannot-post = Nie mogę pisać na { $channel }. Pozwól mi wyświetlać ten kanał i wysyłać tam wiadomości.
panel-form-label-lobbies = Kanały z lobby
panel-form-help-lobbies = Nie wybieraj żadnego, by wyłączyć lobby
panel-form-label-day = Dzień
panel-form-help-day = Nagrodę i liczbę rund ustawisz przez /casino game-night
panel-form-label-time = Start, np. 20:00
panel-form-help-zone = Albo duże miasto w tej strefie. Dzień serwera zmienia się tam o północy
panel-form-label-channel = Kanał
panel-form-label-role = Zapraszana rola
panel-form-label-length = Sezon kończy się
panel-form-help-by-points = Z wyzwania i wieczoru gry. Każdy zachowuje swoje { CHIPS("żetony") }
panel-form-help-by-chips = Wygrywa najbogatszy, a wszystkie salda się resetują
panel-form-help-dailyChips = Ile daje /daily; 0 wyłącza
panel-form-help-rescueChips = Ile /daily daje spłukanym graczom, raz na godzinę; 0 wyłącza
panel-form-help-seconds = Od { $least } do { $most } sekund
panel-form-help-rules = Inny wybór resetuje pojedyncze zasady ustawione przez /casino rules
panel-form-label-pace = Tryb gry
panel-form-help-channels = Jeśli nie wybierzesz żadnego, stoły można otwierać wszędzie
panel-form-help-moderatorRole = Może używać /casino bez uprawnienia „Zarządzanie serwerem”
panel-form-help-playerRole = Jeśli ją wybierzesz, grać mogą tylko osoby z tą rolą
panel-form-help-currency = Twoja nazwa waluty do gry, w liczbie mnogiej
panel-form-label-emoji = Emoji waluty
lobby-title = Blackjack
lobby-no-tables = Nie ma otwartego stołu. **Graj** otwiera nowy.
lobby-table = { $channel } · zajęte miejsca: { $players } z { $seats }
lobby-more-tables = Inne otwarte stoły: { $count }
lobby-game-night = Wieczór gry: { $date } ({ $time })
lobby-best =
    Wczoraj najlepiej: { $others ->
        [0] { $names }
       *[other] { $names } i jeszcze { $others }
    }, { $right }/10
lobby-button-play = Graj
lobby-button-challenge = Wyzwanie
lobby-button-daily = Odbierz { CHIPS("żetony") }
lobby-button-leaderboard = Ranking
lobby-closed = To lobby jest zamknięte.
lobby-turned-on = Ten kanał ma teraz lobby. Przenosi się ono na dół, gdy przykryje je czat, a zamknięte stoły znikają po dwóch minutach. Zamyka je `/casino lobby off:true`.
lobby-moved = Ten kanał ma już lobby. Przenoszę je na dół.
lobby-turned-off = Lobby tego kanału zostało zamknięte.
lobby-none-here = Ten kanał nie ma lobby.
refusal-lobby-forbidden = Nic nie zmieniono: nie mogę pisać na { $channel }. Pozwól mi wyświetlać ten kanał i wysyłać tam wiadomości.
refusal-lobby-wrong-channel = Nic nie zmieniono: stołów nie można otwierać na { $channel }, tylko na { $channels }.
refusal-too-many-lobbies = Nic nie zmieniono: serwer może mieć najwyżej { $most } lobby.
refusal-setting-seconds = Nic nie zmieniono. { $setting }: wpisz całkowitą liczbę sekund od { $least } do { $most }.
refusal-panel-too-slow = Nie udało się otworzyć formularza na czas. Naciśnij przycisk jeszcze raz.
command-casino_lobby = Umieść na tym kanale stałą wiadomość, z której wchodzi się do gry jednym kliknięciem
command-casino_lobby_off = Zamknij lobby tego kanału
setting-startingChips = { CHIPS("Żetony") } startowe
setting-dailyChips = Codzienne { CHIPS("żetony") }
setting-minimum = Minimalna stawka
setting-maximum = Maksymalna stawka
setting-bettingSeconds = Czas na stawkę
setting-decisionSeconds = Czas na decyzję
setting-roundSeconds = Czas gracza na rundę
setting-idleSeconds = Zamknięcie stołu bez gry po
setting-channels = Kanały dla stołów
setting-logChannel = Kanał dziennika
setting-moderatorRole = Rola moderatora
setting-playersChooseRules = Gracze wybierają zasady
setting-hints = Porady
setting-display = Wygląd
setting-rules = Zasady
setting-rescueChips = { CHIPS("Żetony") } ratunkowe
setting-playerRole = Rola gracza
setting-payments = Przelewy
setting-reveal = Karty krupiera po jednej
setting-currency = Waluta
setting-language = Język
setting-seasonLength = Sezony
setting-seasonChannel = Kanał dla podium
setting-championRole = Rola mistrza
setting-lobbies = Lobby
setting-rankBy = O sezonie decydują
setting-zone = Strefa czasowa
setting-gameNight = Wieczór gry
value-game-night =
    { $day } o { $time } na { $channel } · { $rounds } { $rounds ->
        [one] runda
        [few] rundy
        [many] rund
       *[other] rundy
    }
value-game-night-prize = nagroda { $prize }
refusal-time-unreadable = Nie umiem odczytać „{ $typed }” jako godziny. Wpisz np. `20:00`, `8pm` albo `7:30 pm`.
refusal-time-ambiguous = Ta godzina może oznaczać rano albo wieczór. Wpisz `{ $morning }` albo `{ $evening }`.
refusal-zone-unknown = Nie znam strefy czasowej „{ $typed }”. Podaj angielską nazwę dużego miasta z twojej strefy, np. `Europe/Berlin` albo `America/New_York`.
refusal-game-night-incomplete = Nowy wieczór gry wymaga opcji `day`, `time` i `zone`. Nic nie zmieniono.
refusal-game-night-off-with-terms = `off` wyłącza wieczór gry, a pozostałe opcje go ustawiają. Podaj jedno albo drugie. Nic nie zmieniono.
value-default = domyślnie
value-seconds = { $seconds } s
value-on = wł.
value-off = wył.
value-none = brak
value-all-channels = wszystkie
value-same-channels = ({ $count } bez zmian)

refusal-in-play = Masz stawkę lub rękę na stole albo miejsce w turnieju, więc nic nie usunięto. Wycofaj się lub poczekaj do końca, a potem znów użyj `/forget-me`.
refusal-nothing-to-undo = W ostatnich siedmiu dniach tego sezonu nie ma resetu ani importu do cofnięcia.
refusal-undo-outdated = To już nie jest ostatni reset ani import, więc nic nie cofnięto. Użyj `/casino undo` ponownie.
refusal-confirmation-expired = To pytanie wygasło albo już na nie odpowiedziano. W razie potrzeby użyj polecenia ponownie.
refusal-not-your-confirmation = Odpowiedzieć może tylko osoba, która użyła polecenia.
refusal-moderator-role-needs-manager = Rolę moderatora może zmienić tylko osoba z uprawnieniem „Zarządzanie serwerem”. Nic nie zmieniono.
refusal-no-daily = Ten serwer nie rozdaje codziennie { CHIPS("żetonów") }. Jeśli ci się skończyły, poproś moderatora.
refusal-daily-at-cap = Codzienne { CHIPS("żetony") } przysługują tylko do salda { $cap }.
refusal-moderators-only = To mogą tylko moderatorzy: potrzebne jest uprawnienie „Zarządzanie serwerem”. Nic nie zmieniono.
refusal-nothing-to-close = Na tym kanale nie ma otwartego stołu ani turnieju.
refusal-moderator-banned = Nie możesz moderować gry, dopóki masz w niej bana. Może go zdjąć inny moderator. Nic nie zmieniono.
refusal-moderators-or-role-only = To mogą tylko moderatorzy: potrzebne jest „Zarządzanie serwerem” albo rola { $role }. Nic nie zmieniono.
refusal-nothing-to-adjust =
    { $action ->
        [take] Nie ma czego zabrać: kwota to 0.
       *[give] Nie ma czego dać: kwota to 0.
    }
refusal-take-past-balance =
    { $staked ->
        [0] Nic nie zmieniono: ta osoba ma { $balance } { $balance ->
            [one] { CHIPS("żeton") }
            [few] { CHIPS("żetony") }
            [many] { CHIPS("żetonów") }
           *[other] { CHIPS("żetonu") }
        }, więc { $amount } to więcej niż saldo.
       *[other] Nic nie zmieniono: ta osoba ma { $balance } { $balance ->
            [one] { CHIPS("żeton") }
            [few] { CHIPS("żetony") }
            [many] { CHIPS("żetonów") }
           *[other] { CHIPS("żetonu") }
        }, więc { $amount } to więcej niż saldo. Kwoty w grze ({ $staked }) nie można zabrać.
    }
refusal-give-past-cap =
    Nic nie zmieniono: ta osoba ma { $balance } { $balance ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    }, więc przekroczyłaby limit { $cap }.
refusal-minimum-too-low = Nic nie zmieniono: minimalna stawka to co najmniej 1 { CHIPS("żeton") }.
refusal-limits-not-whole = Nic nie zmieniono: limity stołu to muszą być całe { CHIPS("żetony") }.
refusal-minimum-above-maximum = Nic nie zmieniono: minimalna stawka ({ $minimum }) byłaby wyższa od maksymalnej ({ $maximum }).
refusal-start-below-minimum = Nic nie zmieniono: { CHIPS("żetony") } startowe ({ $start }) nie wystarczyłyby na minimalną stawkę ({ $minimum }).
refusal-decision-outlasts-round = Nic nie zmieniono: na jedną decyzję ({ $decision } s) byłoby więcej czasu niż na całą rundę gracza ({ $round } s).
refusal-too-many-channels =
    Nic nie zmieniono: lista mieści najwyżej { $most } { $most ->
        [one] kanał
        [few] kanały
        [many] kanałów
       *[other] kanału
    }.
refusal-contradiction-surrender = Nic nie zmieniono: poddanie wymaga zakrytej karty, bo jest dostępne dopiero, gdy krupier sprawdzi, czy ma blackjacka. Obie opcje zmienisz jednym poleceniem.
refusal-contradiction-even-money = Nic nie zmieniono: natychmiastowa wypłata 1:1 wymaga, by blackjack płacił 3:2. Przy 6:5 byłaby warta więcej niż sam blackjack. Obie opcje zmienisz jednym poleceniem.
refusal-contradiction-one-deck = Nic nie zmieniono: rozgrywany sabot wymaga co najmniej dwóch talii, bo jedna kończyłaby się w środku rundy. Oba ustawienia możesz zmienić jednym poleceniem.

refusal-remedy-daily = Odbierz darmowe { CHIPS("żetony") } przez `/daily`.
refusal-remedy-at-stake = Masz jeszcze { $staked } w grze: najpierw poczekaj na wynik.
refusal-remedy-later = `/daily` da ci { CHIPS("żetony") } { $time }. Do tego czasu `/practice` jest za darmo.
refusal-remedy-save-now = `/daily` ma dla ciebie { CHIPS("żetony") }, ale jeden odbiór nie wystarczy na stawkę. Moderator może dać ci więcej, a `/practice` jest za darmo.
refusal-remedy-save-later = `/daily` da ci { CHIPS("żetony") } { $time }, ale jeden odbiór nie wystarczy na stawkę. Moderator może dać ci więcej, a `/practice` jest za darmo.
refusal-remedy-moderator = Poproś moderatora o { CHIPS("żetony") }. Do tego czasu `/practice` jest za darmo.

refusal-banned = Moderator zablokował ci grę na tym serwerze.
refusal-banned-until = Moderator zablokował ci grę na tym serwerze. Ban wygasa { $time }.
refusal-on-break = Masz przerwę od gry. Kończy się { $time } i nikt nie może jej skrócić.
refusal-players-only =
    Na tym serwerze grać mogą tylko osoby z rolą { $role }.
    -# Jeśli tę rolę usunięto, moderator może użyć `/casino settings clear:player-role`.
refusal-not-banned = { $member } nie ma bana. Przerwy wybranej przez gracza nie można zdjąć.
refusal-no-wallet = { $member } nie ma tu portfela.
refusal-remove-in-play = Nic nie zmieniono: { $member } ma stawkę lub rękę na stole albo miejsce w turnieju. Spróbuj, gdy to się skończy. `/casino ban` nie pozwoli zacząć kolejnej gry.

refusal-payments-off = Przelewy są na tym serwerze wyłączone. Moderator może je włączyć przez `/casino settings payments:true`.
refusal-pay-yourself = Nie możesz zapłacić sobie.
refusal-payee-excluded = { $member } nie może teraz dostawać przelewów.
refusal-pay-past-balance =
    Masz { $balance } { $balance ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    }, więc nie możesz przekazać { $amount }.
refusal-pay-past-cap =
    { $member } przekroczy wtedy limit, który wynosi { $cap } { $cap ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    }.

import-question =
    Ustawić { $members ->
        [one] saldo { $members } osoby
        [few] salda { $members } osób
        [many] salda { $members } osób
       *[other] salda { $members } osoby
    }?
import-read-columns =
    { $count ->
        [1] Odczytano z kolumny: { $columns }
       *[other] Zsumowano z kolumn: { $columns }
    }
import-read-numbers = Odczytano liczbę obok każdego ID.
import-read-mark =
    { $mark ->
        [decimal] Kwoty takie jak { $amount } odczytano jako ułamki dziesiętne.
       *[thousands] Kwoty takie jak { $amount } odczytano jako tysiące.
    }
import-divided = Każdą kwotę podzielono przez { $divisor }.
import-below-minimum = Salda poniżej minimalnej stawki ({ $minimum }): { $count }. Nowa osoba dostaje na start { $start }.
import-counts = Nowe: { $newcomers } · Zmienione: { $changed } · Bez zmian: { $unchanged }
import-totals = Ich { CHIPS("żetony") } łącznie: { $before } → { $after }
import-capped = Obcięte do limitu { $cap }: { $count }
import-raised = Ujemne, podniesione do 0: { $count }
import-one-page = Ten plik to tylko jedna strona z { $pages }. Zaimportuj też pozostałe.
import-largest = Największe zmiany:
import-change = { $member }: { $before } → { $after }
import-change-new = { $member }: nowe saldo { $after }
export-done =
    Oto { $members ->
        [one] saldo i statystyki { $members } osoby
        [few] salda i statystyki { $members } osób
        [many] salda i statystyki { $members } osób
       *[other] salda i statystyki { $members } osoby
    }. `/casino import` też czyta ten plik.
refusal-import-running = Trwa inny import, więc nic nie zmieniono. Spróbuj za minutę.
refusal-export-needs-permission = Aby wysłać ci plik, potrzebuję na tym kanale uprawnienia „Załączanie plików”.
refusal-export-too-large = Plik jest większy, niż Discord pozwala mi tu wysłać. Poproś operatora bota o uruchomienie `croupier export --server { $server }`.

podium-title = Sezon { $season }
podium-ended = Klasyfikacja końcowa, { $date }
podium-empty = W tym sezonie nikt nie grał.
podium-shared-first = Pierwsze miejsce { $champions ->
             [one] zajmuje łącznie { $champions } osoba
             [few] dzielą łącznie { $champions } osoby
             [many] dzieli łącznie { $champions } osób
            *[other] dzieli łącznie { $champions } osoby
        }.
podium-role =
    { $champions ->
        [one] Mistrz ma
        [few] Mistrzowie mają
        [many] Mistrzowie mają
       *[other] Mistrzowie mają
    } teraz rolę { $role }.
podium-next =
    Sezon { $season } dobiegł końca. Zaczyna się sezon { $next }, a każdy dostaje { $chips } { $chips ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    }.
podium-title-points = Sezon { $season } według punktów
podium-next-points = Sezon { $season } dobiegł końca. Zaczyna się sezon { $next }: punkty liczą się od zera, a każdy zachowuje swoje { CHIPS("żetony") }.
season-end-effect-points = Na koniec pojawia się podium, pierwsza dziesiątka zostaje zapisana, a punkty liczą się od zera. Każdy zachowuje swoje { CHIPS("żetony") }. Punkty zdobywa się w `/challenge`, na wieczorze gry i w turniejach moderatorów bez wpisowego.
refusal-season-by-points = W tamtym sezonie liczyły się punkty i została z niego tylko pierwsza dziesiątka według punktów.
season-ends = Koniec: { $date } ({ $time }).
season-ends-manually = Trwa, dopóki moderator nie zakończy go przez `/casino seasons end:true`.
season-end-effect =
    Na koniec pojawia się podium, pierwsza dziesiątka zostaje zapisana, a każdy dostaje na nowy start { $chips } { $chips ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    }. Statystyki ogólne zostają.
season-question = Zakończyć teraz sezon { $season }?
season-warning = **Tego nie da się cofnąć**, a potem także wcześniejszych resetów i importów. Salda zapiszesz wcześniej przez `/casino export`.
season-schedule-question =
    { $length ->
        [weekly] Resetować wszystkie salda co tydzień?
       *[monthly] Resetować wszystkie salda co miesiąc?
    }
season-schedule-first =
    { $length ->
        [weekly] Sezon { $season } skończyłby się { $date }, a kolejne co tydzień.
       *[monthly] Sezon { $season } skończyłby się { $date }, a kolejne co miesiąc.
    }
season-schedule-warning = **Końca sezonu nie da się cofnąć**, a kolejnych pytań nie będzie. Harmonogram wyłączysz przez `/casino seasons length:manual`.
season-confirm-changes = Potwierdzenie zmieni te ustawienia. { $changes }
refusal-seasons-already-scheduled = Sezony mają już taki harmonogram, więc nic nie zmieniono.
refusal-members-unknown = Discord nie podał, kto z czołówki jest nadal na tym serwerze, więc sezon się nie zakończył. Spróbuj za minutę.
season-post-refused = Nie udało się opublikować ostatniego podium na { $channel }. Sprawdź, czy mogę wyświetlać ten kanał i wysyłać tam wiadomości. Opublikuje je `/leaderboard season:{ $season } public:true`.
refusal-season-already-over = Ten sezon już się skończył, więc nic nie zmieniono.
refusal-no-such-season =
    { $current ->
        [1] Żaden sezon jeszcze się tu nie skończył.
       *[other] Możesz wybrać sezon od { $first } do { $current }, który właśnie trwa.
    }
refusal-season-by-balance = W tamtym sezonie liczyły się { CHIPS("żetony") } i została z niego tylko pierwsza dziesiątka według salda.
refusal-champion-role-needs-manager = Rolę mistrza może zmienić tylko osoba z uprawnieniem „Zarządzanie serwerem”. Nic nie zmieniono.
refusal-champion-role-moderates = Nic nie zmieniono: rola mistrza nie może być rolą moderatora.
refusal-role-gone = Nie mogę nadać roli mistrza: usunięto ją. Moderator może wybrać inną przez `/casino seasons`.
refusal-role-managed = Nie mogę nadać mistrzowi roli { $role }: należy do integracji. Moderator może wybrać inną przez `/casino seasons`.
refusal-role-powerful = Nie nadam mistrzowi roli { $role }: ma uprawnienia moderatorskie. Moderator może wybrać inną przez `/casino seasons`.
refusal-role-needs-permission = Nie mogę nadać mistrzowi roli { $role }: potrzebuję uprawnienia „Zarządzanie rolami”.
refusal-role-too-high = Nie mogę nadać mistrzowi roli { $role }: moja rola musi być nad nią (Ustawienia serwera → Role).
refusal-role-refused = Discord nie pozwolił mi przenieść roli { $role }. Potrzebuję uprawnienia „Zarządzanie rolami” i wyższej roli, a jeśli serwer wymaga od moderatorów uwierzytelniania dwuskładnikowego, musi je mieć też mój właściciel.

command-tournament = Urządź turniej na tym kanale: wszyscy grają tymi samymi kartami
command-tournament_rounds = Liczba rund (domyślnie 10)
command-tournament_buy-in = Żetony, które każdy wpłaca do puli (domyślnie za darmo)
command-tournament_prize = Żetony, które kasyno dokłada do puli (tylko moderatorzy)
command-tournament_seconds = Sekundy na stawki i na każdy ruch (domyślnie 15)
command-tournament_starts-in = Minuty do startu (domyślnie 2; ponad 10 tylko dla moderatorów; doba to 1440)
command-tournament_rules = Zasady gry

tournament-button-enter = Zapisz się
tournament-button-withdraw = Wycofaj się
tournament-button-start = Start
tournament-button-all-in = Wszystko
tournament-button-place = Moje miejsce
tournament-button-hand = Moja ręka
tournament-button-here = Jestem
tournament-button-quit = Opuść turniej…
tournament-button-quit-for-good = Opuść na dobre
tournament-button-stay = Graj dalej
tournament-button-review = Analiza gry
tournament-form-title = Twoja tajna stawka
tournament-form-label = Stawka (twój stack: { $chips })
tournament-form-help = Od { $minimum } do { $maximum }. Nikt jej nie zobaczy przed rozdaniem.

tournament-title = Turniej blackjacka
game-night-title = Wieczór gry
tournament-points = Punkty dla pierwszej trójki: { $first }, { $second } i { $third }.
tournament-walkover = { $name } to jedyna zapisana osoba i dostaje { $points } pkt za pierwsze miejsce.
game-night-none = Nie ma wieczoru gry. `/casino game-night` z opcjami `day`, `time` i `zone` ustawia go na kanale, na którym użyjesz polecenia.
game-night-next = Początek następnego: { $date } ({ $time }).
game-night-invitation = Zaproszenie pojawia się godzinę wcześniej albo od razu, jeśli do startu zostało mniej czasu.
game-night-invited = Zaproszenie już wisi, więc nowa nagroda, rola lub liczba rund obowiązuje dopiero od kolejnego wieczoru.
game-night-zone = Godziny podano w strefie { $zone }, w której o północy zmienia się dzień tego serwera.
game-night-cannot-post = ⚠️ Nie mogę opublikować tu zaproszenia. Daj mi na tym kanale uprawnienia „Wyświetlanie kanału” i „Wysyłanie wiadomości”.
game-night-cannot-mention = ⚠️ { $role } nie dostanie powiadomienia. W ustawieniach roli zezwól wszystkim na @wzmianki o niej albo daj mi uprawnienie „Zamieszczanie wzmianek @everyone, @here oraz wszystkich ról”.
refusal-tournaments-too-many =
    Na tym kanale zaplanowano już { $most } { $most ->
        [one] turniej
        [few] turnieje
        [many] turniejów
       *[other] turnieju
    }. Użyj innego kanału albo odwołaj jeden przez `/casino close`.
tournament-pitch =
    Każdy dostaje stack { $stack } i **te same karty**, a stawia w tajemnicy. Wygrywa największy stack po { $rounds } { $rounds ->
        [one] rundzie
        [few] rundach
        [many] rundach
       *[other] rundy
    }.
tournament-free = Udział jest darmowy: twoje { CHIPS("żetony") } zostają poza grą.
tournament-pot =
    { $buyIn ->
        [0] Udział jest darmowy.
       *[other] Wpisowe: **{ $buyIn }** { $buyIn ->
            [one] { CHIPS("żeton") }
            [few] { CHIPS("żetony") }
            [many] { CHIPS("żetonów") }
           *[other] { CHIPS("żetonu") }
        }.
    } { $places ->
        [1] Zwycięzca bierze pulę, obecnie **{ $pot }**.
        [2] W puli jest teraz **{ $pot }**: { $first } za 1. miejsce i { $second } za 2.
       *[other] W puli jest teraz **{ $pot }**: { $first } za 1. miejsce, { $second } za 2. i { $third } za 3.
    }
tournament-starts = Start { $time }.
tournament-entered =
    { $count ->
        [0] Nikt się jeszcze nie zapisał.
        [one] Gra { $names }.
        [few] Grają: { $names }.
        [many] Grają: { $names }.
       *[other] Grają: { $names }.
    }
tournament-entered-many = Zapisanych: **{ $count }**, ostatnio { $names }.
tournament-terms = { $rules } · { $seconds } s na decyzję
tournament-is-below = Zaproszenie jest poniżej.
tournament-call = Turniej się zaczyna! { $mentions }
tournament-called-off =
    { $why ->
        [too-few] Turniej odwołano: potrzeba co najmniej dwóch osób.
        [moderator] Moderator odwołał turniej.
        [gone] Turniej odwołano, bo zniknął jego kanał.
        [no-winner] Turniej odwołano: nikt, kto jest nadal na serwerze, nie wykonał ruchu.
        [fresh-start] Turniej odwołano, bo w jego trakcie zresetowano salda.
        [payments-off] Turniej odwołano: ma wpisowe, a przelewy zostały wyłączone.
        [damage] Turniej odwołano, bo nie udało się odczytać zapisanych { CHIPS("żetonów") } jednego z uczestników.
       *[outage] Turniej odwołano, bo zbyt długo mnie nie było.
    } { $buyIn ->
        [0] `/tournament` otwiera kolejny.
       *[other] Nikt nie traci wpisowego.
    }
tournament-not-restored = Turniej odwołano podczas przywracania lub naprawy danych kasyna. Nikt nie traci wpisowego. `/tournament` otwiera kolejny.

tournament-round = 🏆 **Runda { $round } z { $rounds }** · w grze: { $left }
tournament-last-round = Ostatnia runda · w grze: { $left }
tournament-call-bets = **Obstawiaj** od { $minimum } do { $maximum }. Karty { $time }.
tournament-call-last-bets = **Ostatnie stawki, bez limitu!** Karty { $time }.
tournament-call-moves = **Wykonaj ruch.** Czas mija { $time }.
tournament-call-insurance = **Ubezpieczyć od blackjacka krupiera?** Czas mija { $time }.
tournament-call-even-money = **Blackjack! Bierzesz 1:1, na wypadek gdyby krupier też go miał?** Czas mija { $time }.
tournament-waiting-for = Czekamy na: { $names }.
tournament-not-waiting = { $who }: nie czekamy, naciśnij **dowolny przycisk**
tournament-short = Poza turniejem z braku środków na wpisowe: { $who }
tournament-sealed = Kod kontrolny, do `/verify round:{ $number }`: `{ $commitment }`
tournament-entrants =
    { $count } { $count ->
        [one] osoba
        [few] osoby
        [many] osób
       *[other] osoby
    }
tournament-group-stand = { $who }: pas, { $total }
tournament-group-hit =
    { $state ->
        [bust] { $who }: { $total } po dobraniu, fura
       *[standing] { $count ->
            [one] { $who } dobiera i ma { $total }
            [few] { $who } dobierają i mają { $total }
            [many] { $who } dobiera i ma { $total }
           *[other] { $who } dobiera i ma { $total }
        }
    }
tournament-group-double =
    { $state ->
        [bust] { $who }: { $total } po podwojeniu, fura
       *[standing] { $count ->
            [one] { $who } podwaja i ma { $total }
            [few] { $who } podwajają i mają { $total }
            [many] { $who } podwaja i ma { $total }
           *[other] { $who } podwaja i ma { $total }
        }
    }
tournament-group-split =
    { $who } { $count ->
        [one] rozdziela i ma
        [few] rozdzielają i mają
        [many] rozdziela i ma
       *[other] rozdziela i ma
    } { $total }
tournament-group-surrender = { $who }: poddanie
tournament-group-even-money = { $who }: wypłata 1:1
tournament-group-insured =
    { $who } { $count ->
        [one] bierze
        [few] biorą
        [many] bierze
       *[other] bierze
    } ubezpieczenie
tournament-other-entrants =
    Jeszcze { $count } { $count ->
        [one] osoba ma
        [few] osoby mają
        [many] osób ma
       *[other] osoby ma
    } inne karty
tournament-round-over =
    { $dealer ->
        [blackjack] Runda { $round }: krupier ma blackjacka
        [bust] Runda { $round }: krupier ma furę ({ $total })
       *[total] Runda { $round }: krupier ma { $total }
    }
tournament-bets-next = Za chwilę kolejne stawki…
tournament-placed-lower =
    { $names } { $count ->
        [one] jest
        [few] są
        [many] są
       *[other] są
    } niżej, { $why ->
        [withdrew] za opuszczenie turnieju.
        [absent] za trzy opuszczone rundy.
        [no-move] za brak jakiegokolwiek ruchu.
        [left] za opuszczenie serwera.
        [replaced] bo moderator zastąpił saldo.
       *[chips] za wcześniejsze odpadnięcie.
    }
tournament-decided = Decyzje: { $decided } z { $awaited }.
tournament-did-nothing = Wszyscy mają { $total }
tournament-place = #{ $place } { $name } { $chips }
tournament-named-amount = { $name } ({ $amount })
tournament-mover =
    { $way ->
        [up] { $name } o { $places } w górę
       *[down] { $name } o { $places } w dół
    }
tournament-movers = Zmiany miejsc: { $movers }
tournament-biggest-bets = Najwyższe stawki: { $bets }
tournament-leaders-bets = Stawki liderów: { $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } i { $rival } dzielą prowadzenie.
       *[other] { $leader } prowadzi, { $rival } traci { $gap }.
    }

tournament-same-cards = Wszyscy mają te same karty
tournament-drawn-secret = Decydują twoje stawki i ruchy
tournament-drawn-leaders = Liderzy
tournament-drawn-everyone = Wszyscy
tournament-drawn-out = poza grą
tournament-podium-subtitle =
    { $entrants } { $entrants ->
        [one] osoba
        [few] osoby
        [many] osób
       *[other] osoby
    } · { $rounds } { $rounds ->
        [one] runda
        [few] rundy
        [many] rund
       *[other] rundy
    }

tournament-counting = **Liczenie stacków…**
tournament-won =
    { $count ->
        [one] { $names } wygrywa turniej!
        [few] { $names } dzielą zwycięstwo!
        [many] { $names } dzielą zwycięstwo!
       *[other] { $names } dzielą zwycięstwo!
    }
tournament-won-by-many =
    { $count } { $count ->
        [one] osoba dzieli
        [few] osoby dzielą
        [many] osób dzieli
       *[other] osób dzieli
    } zwycięstwo!
tournament-prizes =
    { $more ->
        [0] Wypłacone nagrody ({ CHIPS("żetony") }): { $prizes }
       *[other] Wypłacone nagrody ({ CHIPS("żetony") }): { $prizes } i jeszcze { $more }
    }
tournament-verify = `/verify` sprawdza jego rundy, od { $first } do { $last }.
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **Grasz.** Bądź tu na starcie.
       *[other] ✅ **Grasz.** Bądź tu na starcie i miej na saldzie { $buyIn } { $buyIn ->
             [one] { CHIPS("żeton") }
             [few] { CHIPS("żetony") }
             [many] { CHIPS("żetonów") }
            *[other] { CHIPS("żetonu") }
        }: wtedy pobierane jest wpisowe, a bez niego nie zagrasz.
    }
tournament-own-forfeit =
    { $why ->
        [no-move] Nie było żadnego twojego ruchu, więc zajmujesz ostatnie miejsce i nic nie wygrywasz.
        [left] Nie było cię już na serwerze, więc zajmujesz ostatnie miejsce i nic nie wygrywasz.
       *[replaced] Moderator zastąpił twoje saldo w trakcie turnieju, więc nie masz udziału w puli.
    }

tournament-own-unentered =
    { $buyIn ->
        [0] Wycofujesz się z turnieju.
       *[other] Wycofujesz się z turnieju. Odzyskujesz { $buyIn } { $buyIn ->
            [one] { CHIPS("żeton") }
            [few] { CHIPS("żetony") }
            [many] { CHIPS("żetonów") }
           *[other] { CHIPS("żetonu") }
        }.
    }
tournament-own-bet = ✅ Stawiasz **{ $bet }**. Możesz to zmienić do rozdania.
tournament-own-next-bet = Twoja następna stawka to { $bet }, chyba że wybierzesz inną.
tournament-own-round = **Runda { $round }: { $net }**, przy stawce { $bet }
tournament-own-you = Ty { $hands }
tournament-own-round-brief = Runda { $round }: { $net } · ty { $totals }, krupier { $dealer }
tournament-own-insurance = W tym { $amount } z ubezpieczenia.
tournament-own-was-stood = Czas minął, więc był pas.
tournament-own-away =
    ⏰ Gra nie czeka na ciebie, dopóki nie **naciśniesz dowolnego przycisku**.
    -# Jeśli opuścisz jeszcze { $rounds } { $rounds ->
        [one] rundę
        [few] rundy
        [many] rund
       *[other] rundy
    }, odpadasz.
tournament-quit-question =
    { "**" }Opuścić cały turniej?** Nie da się wrócić, a w klasyfikacji będziesz za wszystkimi, którzy zostaną. { $buyIn ->
        [0] Aby zakończyć tylko tę rękę, naciśnij „{ move-stand }”.
       *[other] Twoje wpisowe ({ $buyIn }) zostaje w puli. Aby zakończyć tylko tę rękę, naciśnij „{ move-stand }”.
    }
tournament-own-move = ✅ Twój wybór: **{ $move }**.
tournament-own-turn = **Twój ruch.**
tournament-own-done = W tej rundzie to wszystko.
tournament-own-stood-for = Czas minął, więc pasujesz.
tournament-own-hand =
    { $count ->
        [one] Twoja ręka
        [few] Twoje ręce
        [many] Twoje ręce
       *[other] Twoje ręce
    }: { $hands } · stawka { $bet }
tournament-own-stack = Stack { $chips }
tournament-own-standing = Stack { $chips } · miejsce { $place } z { $entrants }
tournament-own-out =
    { $why ->
        [chips] Odpadasz: twój stack jest poniżej minimalnej stawki.
        [absent] Odpadasz po trzech rundach bez reakcji.
       *[withdrew] Wycofujesz się z turnieju.
    }
tournament-own-finish = Kończysz na **{ $place }. miejscu z { $entrants }**, ze stackiem { $chips }.
tournament-own-prize =
    Wypłacono ci nagrodę: **{ $prize }** { $prize ->
        [one] { CHIPS("żeton", emoji: 1) }
        [few] { CHIPS("żetony", emoji: 1) }
        [many] { CHIPS("żetonów", emoji: 1) }
       *[other] { CHIPS("żetonu", emoji: 1) }
    }.
tournament-own-cancelled = Turniej odwołano. Nic nie tracisz.

refusal-tournament-planned = Na tym kanale jest już turniej, który zaczyna się { $time }. Zapisz się na niego albo użyj innego kanału.
refusal-tournament-running = Trwa tu turniej. Poczekaj na koniec albo użyj innego kanału.
refusal-tournament-wrong-channel =
    Na tym kanale nie można urządzać turniejów. Spróbuj tu: { $channels }.
    -# Jeśli żaden z tych kanałów już nie istnieje, moderator może użyć `/casino settings clear:channels`.
refusal-tournament-rules-fixed = Na tym serwerze zasady wybierają moderatorzy. Użyj `/tournament` bez `rules`.
refusal-tournament-prize-needs-moderator = Nagrodę od kasyna może dodać tylko moderator.
refusal-tournament-buy-in-needs-moderator = Przelewy są na tym serwerze wyłączone, więc `buy-in` może ustawić tylko moderator. Pomiń tę opcję, a turniej będzie darmowy.
refusal-tournament-later-needs-moderator = Start za ponad { $minutes } min może ustawić tylko moderator.
refusal-tournament-table-busy = Ktoś ma stawkę przy stole na tym kanale. Poczekaj, aż stawek nie będzie, użyj innego kanału albo poproś moderatora.
refusal-tournament-entry-closed = Zapisy zamknięte. Możesz oglądać i zapisać się na następny.
refusal-tournament-full =
    Turniej ma komplet: { $most } { $most ->
        [one] osoba
        [few] osoby
        [many] osób
       *[other] osoby
    }.
refusal-tournament-started = Turniej już się zaczął.
refusal-tournament-not-entered = Nie ma cię na liście.
refusal-tournament-not-opener = Wcześniej może go zacząć tylko organizator lub moderator. Sam ruszy { $time }.
refusal-tournament-too-few = Do startu potrzeba co najmniej dwóch osób.
refusal-tournament-over = Ten turniej już się skończył.
refusal-tournament-watching = Nie grasz w tym turnieju. Możesz oglądać i zapisać się na następny.
refusal-tournament-out = Teraz możesz już tylko oglądać.
refusal-tournament-late = Za późno, to się nie liczy: gra poszła dalej.
refusal-tournament-first-press-stands = Liczy się twój pierwszy wybór.
refusal-tournament-hand-finished = Nie masz ruchu do wykonania.
refusal-tournament-short = To kosztuje { $cost }, a w stacku masz jeszcze { $left }.

command-review = Zobacz, co w ostatnich rundach było szczęściem, a co błędem
command-review_round = Numer jednej rundy; domyślnie twoje ostatnie 50 rund
review-title =
    { $rounds ->
        [one] Twoja ostatnia runda
        [few] Twoje ostatnie { $rounds } rundy
        [many] Twoje ostatnie { $rounds } rund
       *[other] Twoje ostatnie { $rounds } rundy
    }
review-title-round = Twoja runda { $round }
review-title-tournament = Twój turniej
review-situation-in-a-tournament = { $cards } { $total } kontra { $dealer } · runda { $round }, w turnieju
review-share =
    { $made ->
        [0] Nie było żadnych decyzji.
        [one] **{ $share } najlepszych ruchów**: { $best } z { $made } decyzji.
        [few] **{ $share } najlepszych ruchów**: { $best } z { $made } decyzji.
        [many] **{ $share } najlepszych ruchów**: { $best } z { $made } decyzji.
       *[other] **{ $share } najlepszych ruchów**: { $best } z { $made } decyzji.
    }
review-result = **Bilans ({ CHIPS("żetony", emoji: 1) }): { $net }**. Przewaga kasyna { $edge }, błędy { $mistakes }, szczęście { $luck }.
review-result-tournament = **Bilans w turniejach: { $net }**. Przewaga kasyna { $edge }, błędy { $mistakes }, szczęście { $luck }.
review-clock = Po upływie czasu wykonano za ciebie { $moves } { $moves ->
             [one] ruch
             [few] ruchy
             [many] ruchów
            *[other] ruchu
        }. Z kosztu błędów przypada na to { $cost }.
review-clock-free = Po upływie czasu wykonano za ciebie { $moves } { $moves ->
             [one] ruch
             [few] ruchy
             [many] ruchów
            *[other] ruchu
        }, bez straty.
review-mistakes = Najdroższe błędy
review-decisions = Ruch po ruchu
review-no-mistakes = Bez błędów. Dobra gra!
review-situation = { $cards } { $total } kontra { $dealer }
review-situation-in-round = { $cards } { $total } kontra { $dealer } · runda { $round }
review-move-best = „{ $move }” to najlepszy ruch.
review-move-affordable = „{ $move }” to najlepszy ruch, na jaki było cię stać.
review-move-mistake = Twój wybór: „{ $move }”. Ruch **{ $best }** jest lepszy o { $cost }.
review-move-clock-best = Czas minął, więc wybrano „{ $move }”, czyli najlepszy ruch.
review-move-clock-mistake = Czas minął, więc wybrano „{ $move }”. Ruch **{ $best }** jest lepszy o { $cost }.
review-cost-tiny = mniej niż 0,1
review-method = Koszty są uśrednione ({ CHIPS("żetony") }). Przewaga kasyna to strata nawet przy idealnej grze, a reszta to szczęście.
review-shoe-is-why = To przez karty, które wyszły już z sabotu. Przy pełnym sabocie najlepszym ruchem byłoby „{ $move }”.
review-bet-sizing = Twój dobór stawek dał { $worth } w porównaniu z równymi stawkami i jest wliczony w przewagę kasyna.
review-estimated = Przewaga kasyna jest szacowana według stanu sabotu w chwili każdej twojej stawki.
button-practise-mistakes = Przećwicz
button-practise-more = Ćwicz
review-picture-best = trafne ruchy
review-picture-no-moves = brak decyzji
review-picture-edge = Marża kasyna
review-picture-mistakes = Błędy
review-picture-luck = Szczęście
review-picture-net = Wynik
review-picture-count = { $best } z { $made }
alt-review = Udział najlepszych ruchów oraz słupki przewagi kasyna, błędów i szczęścia. Liczby są w wiadomości.
refusal-review-no-rounds = Nie masz tu ukończonej rundy z ostatnich siedmiu dni. Zagraj przez `/blackjack` albo wypróbuj `/practice`, gdzie { CHIPS("żetony") } nie są potrzebne.
refusal-review-no-record = Nie ma zapisu rundy { $round }. Rundę można przeanalizować przez siedem dni od jej zakończenia.
refusal-review-not-yours = W rundzie { $round } nie było twojej ręki. `/verify` pokazuje dowolną rundę.
refusal-review-not-your-tournament = Nie mam żadnej twojej ręki z tego turnieju. Zapisy są przechowywane przez siedem dni.
refusal-review-tournament-running = Runda { $round } należy do turnieju. Przeanalizujesz ją, gdy turniej się skończy.
refusal-review-busy = Pracuję jeszcze nad innymi analizami. Zapytaj za chwilę.

command-practice = Naucz się najlepszych ruchów, bez żetonów i bez zegara
command-practice_topic = Najlepsze ruchy albo liczenie kart
practice-title = Trening
practice-welcome = Bez { CHIPS("żetonów") } i bez zegara. Zbierz więcej niż krupier, ale nie ponad 21. Figury to 10, a as 1 lub 11.
practice-explain-hit = **{ move-hit }**: bierzesz kartę.
practice-explain-stand = **{ move-stand }**: zostajesz przy swoich kartach.
practice-explain-double = **{ move-double }**: podwójna stawka i ostatnia karta.
practice-explain-split = **{ move-split }**: grasz parą jako dwiema rękami.
practice-explain-surrender = **{ move-surrender }**: rezygnujesz za pół stawki.
practice-next = Następna ręka
practice-right = ✅ { $cards } kontra { $dealer }: **{ $move }** to dobry ruch.
practice-close = ✅ **{ $move }** zgadza się z tabelą, choć akurat przy { $cards } kontra { $dealer } ruch „{ $best }” jest nieco lepszy.
practice-wrong = ❌ { $cards } kontra { $dealer }: **{ $best }**, a nie „{ $move }”.
practice-question = Masz { $cards } **{ $total }**, a krupier pokazuje { $dealer }. Twój ruch?
practice-question-insurance = Masz { $cards } **{ $total }**, a krupier pokazuje { $dealer }. Przyjmujesz ofertę?
practice-source-basics = Podstawy
practice-source-chart = Cała tabela
practice-source-missed-here = Tu był już błąd
practice-source-missed-at-table = Tu był błąd przy stole
practice-status = { $source } · { $rules } · umiesz { $learnt } z { $cells } · seria { $streak }
button-practice-chart = Moja tabela
button-practice-back = Ćwicz dalej
counting-title-value = Liczenie kart: Hi-Lo
counting-lesson-value =
    Dziesiątki i asy ci sprzyjają, więc to dobrze, gdy z sabotu wychodzą niskie karty.
    Od 2 do 6 to **+1**
    7, 8 i 9 to **0**
    10, J, Q, K i A to **−1**
counting-ask-value = Jak liczy się { $card }?
counting-why-value = { $card } liczy się jako { $answer }.
counting-title-running = Licznik bieżący
counting-lesson-running = Przy nowym sabocie zacznij od 0 i dodawaj każdą kartę, którą widzisz, także karty krupiera. Karta wysoka (−1) i niska (+1) się znoszą.
counting-ask-running = Licznik wynosił { $before }. Ile wynosi po tej rundzie?
counting-why-running = Do { $before } dodaj { $low } za niskie karty i odejmij { $high } za wysokie: { $answer }.
counting-title-true = Licznik rzeczywisty
counting-lesson-true = Ten sam licznik znaczy więcej, gdy w sabocie jest mniej kart. Podziel licznik bieżący przez liczbę pozostałych talii, którą pokazuje stół, i zaokrąglij w dół.
counting-ask-true = Licznik bieżący to **{ $running }**, zostały **{ $decks } talie**. Ile wynosi licznik rzeczywisty?
counting-why-true = { $running } ÷ { $decks } daje licznik rzeczywisty { $answer }.
counting-title-bet = Ile stawiać
counting-lesson-bet =
    Każdy punkt licznika rzeczywistego daje ci około 0,5%, więc od +2 masz przewagę.
    +1 lub mniej: twoja najniższa stawka
    +2: 4 razy tyle
    +3: 8 razy tyle
    +4 lub więcej: 12 razy tyle
counting-ask-bet = Licznik bieżący to **{ $running }**, zostały **{ $decks } talie**. Twoja najniższa stawka to { $smallest }. Ile stawiasz?
counting-why-bet = { $running } ÷ { $decks } daje licznik rzeczywisty { $trueCount }, więc stawka to { $answer }.
counting-right = ✅ **Dobrze.** { $why }
counting-wrong = ❌ **Nie { $chosen }.** { $why }
counting-status = Pytanie { $step } z { $steps }
counting-score = Poprawne odpowiedzi: { $right } z { $asked }
counting-worth = Dobre liczenie przynosi mniej niż 1% tego, co stawiasz, a los ukrywa to przez tysiące rund. Od licznika rzeczywistego +3 opłaca się też ubezpieczenie.
counting-here-dealt-down = Tutaj sabot jest rozgrywany, więc możesz liczyć karty. Zacznij znów od 0, gdy stół poda, że go potasowano.
counting-here-fresh = Tutaj tasuje się przed każdą rundą, więc liczenie nic nie daje. Moderator może to zmienić przez `/casino rules shoe:dealt-down`.
button-count-again = Licz od nowa
alt-counting = Karty do policzenia
practice-chart-title = Twoja tabela strategii: { $rules }
practice-chart-section = { $kind }: umiesz { $learnt } z { $cells }, do powtórki { $missed }
practice-chart-legend = **{ $letters }**: { $move }
practice-chart-note = Ręka jest opanowana, gdy zagrasz ją dobrze za pierwszym razem albo dwa razy z rzędu po błędzie.
practice-picture-you = Ty: { $total }
practice-picture-you-soft = Ty: miękkie { $total }
practice-picture-dealer = Krupier
practice-picture-missed = Do powtórki
practice-picture-unseen = Jeszcze nie było
practice-picture-learnt = Umiesz { $learnt } z { $cells }
alt-practice = Twoje karty i karty krupiera, takie jak w wiadomości.
alt-practice-chart = Tabela strategii z najlepszym ruchem wpisanym przy każdej opanowanej ręce.
refusal-practice-over = Ten trening się skończył. Zacznij nowy przez `/practice`.

reason-cannot-bust = Żadna karta nie da ci fury, więc kolejna może tylko pomóc.
reason-soft-cannot-bust = Twój as może spaść z 11 na 1, więc jedna karta nie da fury, a ta suma wygrywa zbyt rzadko.
reason-few-cards-bust = Niewiele kart da ci furę, a krupier ma ją zbyt rzadko, by na to czekać.
reason-dealer-strong = Z tą kartą krupier zwykle dochodzi do 17 lub wyżej, więc potrzebujesz lepszej ręki.
reason-too-weak-to-double = Potrzebujesz karty, ale podwajanie dla tylko jednej tu się nie opłaca.
reason-too-weak-to-split = Przeciw tej karcie druga stawka na połowę tej pary się nie opłaca.
reason-too-good-to-surrender = Rozegrana do końca, ta ręka traci średnio mniej niż pół stawki.
reason-strong-hand = To już mocna ręka, więc jej nie psuj.
reason-soft-good-enough = Ta suma tu wystarczy, a kolejna karta raczej ją zepsuje.
reason-most-cards-bust = Od 17 wzwyż większość kart daje furę.
reason-dealer-weak = Z kartą od 2 do 6 krupier często ma furę, więc nie ryzykuj własnej.
reason-close-call = Różnica jest mała, ale masz już w ręce karty, które trzeba by dobrać.
reason-double-hard = Jeszcze jedna karta zapewne da ci przewagę, więc podwój stawkę.
reason-double-soft = Jedna karta nie da ci fury, a krupier ma słabą kartę, więc podwój stawkę.
reason-save-half = Ta ręka przegrywa tak często, że najlepiej odzyskać pół stawki.
reason-split-aces = Razem dwa asy to tylko 12. Osobno każdy zaczyna rękę od 11.
reason-split-eights = 16 to najgorsza suma. Dwie ręce zaczynające od 8 wypadają lepiej.
reason-split-pair = Przeciw tej karcie para wypada lepiej jako dwie ręce niż jako jedna.
reason-insurance-loses = Ubezpieczenie płaci 2:1, ale krupier ma blackjacka rzadziej niż raz na trzy.
reason-keep-blackjack = Blackjack wygrywa średnio więcej, gdy odrzucisz ofertę.
command-challenge = Dziesięć rąk dziennie, tych samych dla wszystkich: znajdź najlepszy ruch
challenge-title = Wyzwanie dnia · { $date }
challenge-welcome = Dziesięć rąk, od łatwych do trudnych, tych samych dla wszystkich tutaj. Na każdą masz jedną próbę, bez limitu czasu.
challenge-hand = Ręka { $number } z { $hands }
challenge-cost = Ruch „{ $move }” kosztuje średnio { $percent }% stawki.
challenge-score = Najlepsze ruchy: { $right } z { $hands }
challenge-given-away = Strata: { $percent }% jednej stawki
challenge-place = Miejsce na razie: { $place } z { $takers }
challenge-streak =
    Seria: { $days } { $days ->
        [one] dzień
        [few] dni
        [many] dni
       *[other] dnia
    }
challenge-points = Zdobyte punkty: { $points }
challenge-next = Nowe ręce { $time }.
challenge-rules = Zasady: { $rules }
challenge-shared-score = { $name } · { $right } z { $hands }
button-share = Udostępnij
button-practise-misses = Przećwicz błędy
button-take-challenge = Podejmij wyzwanie
refusal-challenge-over = Wyzwanie z tamtego dnia już się skończyło. Dzisiejsze znajdziesz pod `/challenge`.
refusal-challenge-taken = Dzisiejsze wyzwanie masz już za sobą. Nowe ręce pojawią się { $time }.
stats-challenge = Wyzwanie: **{ $percent }%** poprawnie ({ $right }/{ $answered })
stats-streaks =
    Najdłuższe serie: { $days } { $days ->
        [one] dzień
        [few] dni
        [many] dni
       *[other] dnia
    }, { $moves } { $moves ->
        [one] najlepszy ruch
        [few] najlepsze ruchy
        [many] najlepszych ruchów
       *[other] najlepszego ruchu
    }
stats-badges = Odznaki ({ $count } z { $all }): { $badges }
button-badges = Odznaki
badges-title = Odznaki: { $count } z { $all }
badges-entry = **{ $name }**: { $how }
badges-earned =
    { $count ->
        [one] Nowa odznaka
        [few] Nowe odznaki
        [many] Nowe odznaki
       *[other] Nowe odznaki
    }: { $badges }
table-badge = { $badge } ({ $names })
badge-perfect-ten = Celna dziesiątka
badge-strong-finish = Mocny finisz
badge-unbroken = Bez potknięcia
badge-champion = Mistrz
badge-podium = Na podium
badge-full-table = Pełny stół
badge-clean-sweep = Komplet wygranych
badge-twin-blackjacks = Dwa blackjacki
badge-three-sevens = Trzy siódemki
badge-six-cards = Sześć kart
badge-two-aces = Dwa asy w rękawie
badge-black-jack = Czarny walet
badge-how-perfect-ten = wszystkie dziesięć najlepszych ruchów w wyzwaniu
badge-how-strong-finish = najlepszy ruch w czterech najtrudniejszych rękach wyzwania
badge-how-unbroken = 30 najlepszych ruchów z rzędu w wyzwaniach
badge-how-champion = pierwsze miejsce w turnieju, przed co najmniej czterema osobami
badge-how-podium = pierwsza trójka turnieju, przed co najmniej siedmioma osobami
badge-how-full-table = runda z kompletem siedmiu graczy
badge-how-clean-sweep = runda co najmniej trzech osób, w której wszyscy wygrywają
badge-how-twin-blackjacks = blackjack w tej samej rundzie co inny gracz
badge-how-three-sevens = 21 z kart 7, 7 i 7
badge-how-six-cards = sześć kart bez fury
badge-how-two-aces = rozdzielone asy, z których oba dają 21
badge-how-black-jack = blackjack z asa pik i czarnego waleta

command-help = Polecenia, informacja o prywatności i gdzie zgłosić problem
help-blackjack = Usiądź i graj
help-challenge = Dziesięć rąk na dziś
help-practice = Ucz się bez stawek
help-review = Oceń swoją grę
help-daily = Darmowe { CHIPS("żetony") }
help-break = Zrób przerwę od gry
help-settings = Skonfiguruj ten serwer
help-privacy = **Prywatność.** { CHIPS("Żetony") } są wirtualne: nie da się ich kupić ani wymienić. Operator bota przechowuje twoje ID z Discorda, nazwę, { CHIPS("żetony") } i gry z tego serwera, ale nie czat. Inni widzą twoje wyniki. `/forget-me` usuwa dane, choć jakiś czas zostają w kopiach zapasowych.
help-support = **Problem?** Zgłoś go operatorowi: { $link }
help-no-support = **Problem?** Powiedz moderatorowi, a on dotrze do operatora bota.

doctor-table = Operator bota testuje ten kanał. Ten stół za chwilę zniknie.

needs-server = Blackjack wymaga serwera, bo to do niego należą { CHIPS("żetony") } i stoły. Spróbuj na kanale serwera.
file-refused = Discord nie przyjął dołączonego pliku.
apology-overloaded = Mam teraz za dużo pracy, więc nic nie zmieniono. Spróbuj za chwilę: zegary poczekają.
apology-store-away = Nie mam dostępu do miejsca, w którym trzymam { CHIPS("żetony") }, więc nic nie zmieniono. Spróbuj za chwilę: zegary poczekają.
apology-commit-unknown = Urwało się połączenie z miejscem, w którym trzymam { CHIPS("żetony") }, i nie wiem, czy się udało. Zanim spróbujesz ponownie, sprawdź za chwilę stół lub `/balance`.
apology-newer-format = Nic nie zmieniono: zapisane dane mają format { $found }, a ta wersja Croupiera czyta formaty do { $supported }. Potrzebna jest aktualizacja. Powiadom operatora bota.
apology-unreadable = Części danych tego serwera nie da się odczytać, więc nic nie zmieniono. Poproś operatora bota o uruchomienie `croupier audit`.
apology-odds-busy = Mam teraz za dużo do policzenia. Zapytaj za chwilę.
apology-unexpected = Coś poszło nie tak po mojej stronie. Zanim spróbujesz ponownie, sprawdź stół lub `/balance`.
refusal-flood = Trochę wolniej: tego nie wykonano. Możesz kontynuować { $time }.
refusal-not-invited = Do tego serwera dodano tylko moje polecenia. Poproś moderatora, by [zaprosił też mnie](<{ $link }>).
refusal-form-too-slow = Nie udało się otworzyć formularza na czas. Naciśnij **{ button-bet }** jeszcze raz.
refusal-foreign-button = Ten przycisk nie należy do tej wiadomości.
refusal-unknown-button = Ta wersja bota nie zna tego przycisku. Użyj polecenia ponownie, by dostać nowy.
refusal-unknown-command = Ta wersja bota nie ma tego polecenia. Uruchom Discorda ponownie, by odświeżyć listę.
refusal-unknown-user = Discord nie podał, kto to jest. Wybierz osobę z listy.
refusal-bot-account = To konto bota, a { CHIPS("żetony") } są tylko dla ludzi. Wybierz osobę.
refusal-setting-amount = Nic nie zmieniono. `{ $option }`: { $why }
refusal-setting-added-and-removed = Nic nie zmieniono: kanału { $channel } nie można naraz dodać i usunąć.
refusal-setting-not-listed = Nic nie zmieniono: kanału { $channel } nie ma na liście. Gdy lista jest pusta, stoły można otwierać wszędzie.
refusal-setting-set-and-cleared = Nic nie zmieniono: opcji `{ $option }` nie można naraz ustawić i wyczyścić.
refusal-setting-everyone-role = Nic nie zmieniono: z tą rolą każdy byłby moderatorem.

refusal-server-busy = Za dużo się tu dzieje naraz, więc nic nie wykonano. Spróbuj ponownie.
refusal-cannot-afford =
    To kosztuje { $cost } { $cost ->
        [one] { CHIPS("żeton") }
        [few] { CHIPS("żetony") }
        [many] { CHIPS("żetonów") }
       *[other] { CHIPS("żetonu") }
    }, a masz { $balance }.

refusal-in-hand = Ręka { $hand }: { $cause }
amount-advice =
    { $kind ->
        [stake] Wpisz liczbę od { $minimum } do { $maximum } albo „min”, „połowa” lub „wszystko”.
       *[chips] Wpisz liczbę od { $minimum } do { $maximum }.
    }
refusal-amount-missing = Brakuje kwoty. { amount-advice }
refusal-amount-unreadable = To nie jest kwota. { amount-advice }
refusal-amount-negative = Kwota nie może być ujemna. { amount-advice }
refusal-amount-several = To wygląda na kilka kwot. Wpisz jedną liczbę bez spacji, np. 1500.
refusal-amount-ambiguous = Można to odczytać na dwa sposoby. Wpisz same cyfry, np. 1500.
refusal-amount-above-maximum = To więcej niż maksimum. Wpisz liczbę od 0 do { $maximum }.
refusal-amount-too-fine = { CHIPS("Żetony") } dzielą się tylko na dziesiąte części. Podaj najwyżej jedną cyfrę po przecinku, np. 12,5.
refusal-stake-past-100-percent = To więcej niż saldo. Postaw najwyżej 100%.
refusal-stake-not-whole = Stawia się tylko całe { CHIPS("żetony") }. Wpisz liczbę całkowitą od { $minimum } do { $maximum }.
refusal-stake-below-minimum = To mniej niż minimum ({ $minimum }). Postaw co najmniej tyle albo wpisz „min”.
refusal-stake-above-maximum = To więcej niż maksimum ({ $maximum }). Postaw najwyżej tyle albo wpisz „maks”.
refusal-stakes-past-balance =
    { $hands ->
        [1] Stawka { $total } przekracza saldo ({ $balance }).
       *[other] Stawki, łącznie { $total }, przekraczają saldo ({ $balance }).
    } { $affords ->
        [nothing] Do gry przy tym stole potrzebujesz { $minimum }.
        [fewer] Zagraj na mniej rąk.
       *[these] Postaw mniej albo wpisz „wszystko”.
    }
refusal-share-below-minimum =
    Wychodzi { $share }, mniej niż minimum ({ $minimum }). { $affords ->
        [nothing] Masz { $balance }, a do gry przy tym stole potrzeba więcej { CHIPS("żetonów") }.
       *[other] { $hands ->
            [1] Postaw więcej albo wpisz „min”.
           *[other] Podziel { CHIPS("żetony") } inaczej albo zagraj na mniej rąk.
        }
    }

typed-all = wszystko, całość, calosc, va banque, all in, max, maks, maksimum
typed-half = połowa, polowa, połowę, pół, pol
typed-minimum = min, minimum
typed-chips = żetony, żeton, żetonów, żetonu
typed-numbers = jeden 1, dwa 2, trzy 3, cztery 4, pięć 5, sześć 6, siedem 7, osiem 8, dziewięć 9, dziesięć 10, jedenaście 11, dwanaście 12, trzynaście 13, czternaście 14, piętnaście 15, szesnaście 16, siedemnaście 17, osiemnaście 18, dziewiętnaście 19, dwadzieścia 20, trzydzieści 30, czterdzieści 40, pięćdziesiąt 50, sześćdziesiąt 60, siedemdziesiąt 70, osiemdziesiąt 80, dziewięćdziesiąt 90, sto 100, dwieście 200, trzysta 300, czterysta 400, pięćset 500, sześćset 600, siedemset 700, osiemset 800, dziewięćset 900
typed-multipliers = k 1000, tys 1000, tysiąc 1000, tysiące 1000, tysięcy 1000, tysiąca 1000, m 1000000, mln 1000000, milion 1000000, miliony 1000000, milionów 1000000, miliona 1000000, mld 1000000000, miliard 1000000000, miliardy 1000000000, miliardów 1000000000, miliarda 1000000000

refusal-download-failed = Nie udało się pobrać pliku z Discorda, więc nic nie zmieniono. Załącz go ponownie.
refusal-download-foreign = Tego pliku nie ma na serwerach Discorda, więc go nie pobieram. Załącz go do polecenia.
refusal-file-too-large = Plik ma ponad { $megabytes } MB, więc nic nie zmieniono. Podziel go i zaimportuj każdą część.
refusal-file-too-many-rows = Liczba osób w pliku przekracza { $rows }, więc nic nie zmieniono. Podziel go i zaimportuj każdą część.
refusal-file-is-workbook = To skoroszyt albo archiwum, więc nic nie zmieniono. Zapisz dane jako CSV i zaimportuj ten plik.
refusal-file-no-ids = W pliku nie ma kolumny ID z saldami obok, więc nic nie zmieniono. Każdy wiersz musi mieć ID z Discorda (od 17 do 20 cyfr) i saldo.
refusal-file-is-database = To baza danych, więc nic nie zmieniono. Wyeksportuj z niej tabelę sald do CSV i zaimportuj ten plik.
refusal-file-several-balances = Saldo może być w kilku kolumnach: { $columns }. Wskaż właściwą w `column` albo połącz kilka znakiem +, aby je zsumować. Nic nie zmieniono.
refusal-file-no-balances = Nie widzę sald w żadnej z tych kolumn: { $columns }. Jeśli są w którejś, wskaż ją w `column`. Nic nie zmieniono.
refusal-file-no-such-column = W pliku nie ma kolumny kwot o nazwie „{ $column }”. Są takie: { $columns }. Nic nie zmieniono.
refusal-file-several-ids = ID użytkownika może być w kilku kolumnach: { $columns }. Nazwij właściwą `user_id`, a pozostałym zmień nazwy. Nic nie zmieniono.
refusal-file-several-servers = Plik zawiera wiersze z kilku serwerów, więc nic nie zmieniono. Zostaw tylko wiersze tego serwera.
refusal-file-too-many-lines = Liczba wierszy w pliku przekracza { $lines }, więc nic nie zmieniono. Usuń puste albo podziel plik.
refusal-file-too-complex = Odczyt pliku zajął za dużo czasu lub pamięci, więc nic nie zmieniono. Zostaw tylko ID i salda albo podziel plik.
refusal-file-json-limits = Wiersz { $line }: JSON przekracza limit zagnieżdżenia ({ $depth }) lub liczby znaków w jednej wartości ({ $characters }). Nic nie zmieniono.
refusal-file-json-shape = Nie widzę w tym pliku JSON żadnych użytkowników, więc nic nie zmieniono. Powinien zawierać listę osób z ich ID albo mieć ID każdej osoby jako klucz.
refusal-file-rounded-json-ids = ID w tym pliku zapisano jako liczby i straciły ostatnie cyfry, więc nic nie zmieniono. Wyeksportuj je ponownie jako tekst, w cudzysłowie.
refusal-file-two-ways =
    { $unit ->
        [entry] Wpis { $position }:
       *[line] Wiersz { $position }:
    } kwotę { $amount } można odczytać na dwa sposoby, a pozostałe kwoty tego nie rozstrzygają. Zapisz takie kwoty jako { $thousands }, jeśli to tysiące, lub { $decimal }, jeśli to ułamki. Nic nie zmieniono.
refusal-file-wrong-row =
    { $unit ->
        [entry] Wpis { $position }:
       *[line] Wiersz { $position }:
    } { $cause ->
        [id-as-number] ID zamieniono na liczbę, przez co straciło ostatnie cyfry. Wróć do oryginalnego pliku i otwórz kolumnę ID jako tekst.
        [not-an-id] to nie jest ID użytkownika, które ma od 17 do 20 cyfr.
        [missing] brakuje kwoty.
        [ambiguous] tę kwotę można odczytać na dwa sposoby. Zapisz ją zwykłymi cyframi, np. 1500 lub 1.5.
        [signed] import ustawia salda, a nie dodaje do nich. Wpisz nowe saldo, bez znaku +.
        [twice] to samo pole występuje dwa razy.
       *[unreadable] to nie jest kwota.
    } Nic nie zmieniono.
refusal-import-being-read = Wciąż pracuję nad innym plikiem dla tego serwera, więc nic nie zmieniono. Poczekaj na jego podgląd i spróbuj ponownie.
refusal-import-busy = Mam teraz za dużo plików do odczytania, więc nic nie zmieniono. Spróbuj za kilka minut.
refusal-file-open-quote = Wiersz { $line }: cudzysłów nie jest zamknięty albo wiersz jest o wiele za długi. Nic nie zmieniono.
refusal-file-extra-cells = Wiersz { $line }: komórek jest więcej niż kolumn. Zapisz kwoty bez przecinków albo w cudzysłowie. Nic nie zmieniono.
refusal-file-broken-json = Wiersz { $line }: JSON jest uszkodzony lub ucięty. Nic nie zmieniono.
refusal-file-other-server = W tym pliku banku nie ma sald dla tego serwera, więc nic nie zmieniono.
refusal-file-rounded-ids = Arkusz kalkulacyjny zaokrąglił ID do 15 cyfr, więc nic nie zmieniono. Wróć do oryginalnego pliku i otwórz kolumnę ID jako tekst.
refusal-file-same-member =
    { $unit ->
        [entry] Wpisy { $first } i { $second } dotyczą tej samej osoby. Nic nie zmieniono.
       *[line] Wiersze { $first } i { $second } dotyczą tej samej osoby. Nic nie zmieniono.
    }

command-casino_currency = Nadaj żetonom na tym serwerze własną nazwę
command-casino_currency_name = W liczbie mnogiej, np. ciastka. Nazwa chips cofa zmianę
command-casino_currency_emoji = Widoczne obok salda
currency-set = Gra toczy się teraz o **{ CHIPS("żetony", emoji: 1) }**. Tę nazwę można wpisywać po stawce.
refusal-currency-name = Nic nie zmieniono: nazwa waluty składa się z liter, ze spacjami lub łącznikami między słowami.
refusal-currency-emoji = Nic nie zmieniono: `emoji` przyjmuje jedno emoji. Wybierz je z listy Discorda.
refusal-currency-is-amount = Nic nie zmieniono: ta nazwa oznacza już kwotę w stawce. Wybierz inną.
command-casino_language = Wybierz język stołów i innych wspólnych wiadomości
command-casino_language_language = Prywatne odpowiedzi są zawsze w języku Discorda danej osoby
choice-automatic = Automatycznie
language-set = Język stołów i innych wspólnych wiadomości to teraz **{ $language }**. Prywatne odpowiedzi są w języku Discorda danej osoby.
language-automatic = Wspólne wiadomości są teraz w języku ustawionym dla serwera w Discordzie, a jeśli go nie wybrano, w języku osoby otwierającej stół.
