### French. Model-made; see glossaries/fr.md. Notes for translators are in en.ftl.

option-pace = Jouer chacun son tour, ou tous en même temps
command-blackjack = Ouvrir la table de blackjack du salon, ou la ramener en bas
command-blackjack_bet = Ta mise pour chaque main : 100, 1,5k, moitié, tout…
command-blackjack_hands = Combien de mains tu joues
command-blackjack_rules = Les règles d’une nouvelle table
command-blackjack_pace = { option-pace }
command-blackjack_table = Ouvrir une autre table, dans un fil
choice-new = Nouvelle : ouverte à tous
choice-solo = Solo : rien que pour toi
command-rules = Apprendre à jouer : règles, gains, probabilités et meilleurs coups de cette table
command-verify = Vérifier qu’une manche terminée a été distribuée et payée sans triche
command-verify_round = Le numéro de la manche (par défaut : ta dernière)
command-casino_rules = Voir ou modifier les règles par défaut des tables
command-casino_rules_preset = Repartir de ce modèle
command-casino_rules_decks = Nombre de jeux dans le sabot
command-casino_rules_dealer-hits-soft-17 = Si le croupier tire à 17 souple
command-casino_rules_hole-card = Si le croupier a une carte cachée et vérifie s’il a blackjack
command-casino_rules_double = Les mains de deux cartes qui peuvent doubler
command-casino_rules_double-after-split = Si une main séparée peut doubler
command-casino_rules_split-hands = En combien de mains une mise peut se séparer
command-casino_rules_surrender = Si l’on peut abandonner une main contre la moitié de sa mise
command-casino_rules_even-money = Si un blackjack peut être payé 1:1 face à un as
command-casino_rules_blackjack-pays = Ce que rapporte un blackjack
command-casino_rules_shoe = Mélanger à chaque manche, ou jouer le sabot jusqu’à la coupe pour pouvoir compter les cartes
command-casino_rules_pace = { option-pace }

move-hit = Tirer
move-stand = Rester
move-double = Doubler
move-split = Séparer
move-surrender = Abandonner
move-insure = Assurance
move-even-money = Gain 1:1
move-decline = Sans assurance
move-decline-even-money = Refuser le 1:1
button-join = Rejoindre
button-bet = Miser…
button-same-bet = Répéter
button-half = Moitié
button-twice = Mise ×2
button-deal = Distribuer
button-leave = Quitter
button-rules = Règles
button-hint = Aide
button-review = Bilan
button-practise = S’entraîner
button-find-seat = Trouver une place
button-reopen = Rouvrir
button-confirm = Confirmer
button-cancel = Annuler
button-previous = Précédent
button-next = Suivant

menu-more = Prochaine mise, règles, quitter…
menu-more-alone = Règles, quitter…
menu-join = Prendre une place pour la prochaine manche, s’il en reste
menu-bet = Choisir tes mises pour la prochaine manche
menu-half = Miser moitié moins à la prochaine manche
menu-twice = Miser le double à la prochaine manche
menu-rules = Comment jouer
menu-leave = Tes mains sont jouées telles quelles, et payées

table-title = Blackjack
table-title-solo = Blackjack · table solo
nameless-player = Joueur
list-separator = ,{ " " }
table-names-and-more = { $name } et { $more } { $more ->
        [one] autre
       *[other] autres
    }
table-bets-open = **{ button-join }** pour jouer.
table-bet-alone = Appuie sur **{ button-deal }**.
table-bets-placed = Misez, puis **{ button-deal }**.
table-waiting-for = On attend { $names }.
table-next-round = Manche suivante : { $bets }
table-new-terms = Ensuite : { $terms }
table-player-left = { $name } (a quitté)
table-turn = { $name }, à toi : { $total }.
table-turns = À vous : { $names }.
table-turn-insurance = { $name }, assurance à { $cost } ?
table-turns-insurance = { $names } : assurance ?
table-turn-even-money = { $name }, gain 1:1 ?
table-both-offers = Assurance ou gain 1:1 ?
table-void = Manche annulée : le bot était absent. Les mises en suspens ont été rendues.
table-result = Manche { $round } : { $story }
table-next-commitment = Empreinte de la manche { $round } (/verify) : `{ $commitment }`
table-decks-left =
    { $decks ->
        [one] Reste { $decks } jeu
       *[other] Reste { $decks } jeux
    }
table-shoe-shuffled = **Sabot mélangé**
table-shoe-and-commitment = { $shoe } · empreinte suivante : `{ $commitment }`
table-last-round = Manche précédente : { $results }
table-totals = À cette table : { $totals }
table-balances = Soldes : { $balances }
table-earlier-round = À la manche { $round }, { $results }
table-not-waiting = On n’attend plus { $names } : **{ $button }** ?
table-no-seat = Place perdue pour { $names } : **{ $button }** ?
table-press-deal = { $names } : plus qu’à **{ button-deal }**.

purse-bet = { $name } mise { $stakes } · solde { $balance }
purse-ready = { $name } mise { $stakes }, OK · solde { $balance }
purse-won = { $name } gagne { $chips }
purse-lost = { $name } perd { $chips }
purse-even = { $name } fait jeu égal
purse-balance = { $who } · solde { $balance }
purse-result-bet = { $result } · mise { $stakes } · solde { $balance }
purse-result-ready = { $result } · mise { $stakes }, OK · solde { $balance }
purse-result-ready-briefly = { $result } · mise { $stakes } ✓ · reste { $balance }
purse-left = { $result } et s’en va · solde { $balance }
purse-unknown = { $name } n’a pas encore misé
purse-alone = Solde { $balance } · { $total } à cette table

table-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
table-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
clock-move = { $duration }, fin { $time }
clock-own = { $name } a { $duration } · fin { $time }
clock-unhurried = Rien ne presse : tu as { $duration }.
clock-bets = Mises : { $duration } · fin { $time }
clock-all-ready = Prêts : { $duration } · donne { $time }
clock-idle = Ferme après { $duration } sans jeu.

explain-game = Fais mieux que le croupier sans dépasser 21. Figure : 10, as : 11 ou 1. **{ move-hit }** : une carte. **{ move-stand }** : stop.
explain-moves = Bats le croupier sans dépasser 21. **{ move-hit }** : une carte. **{ move-stand }** : stop.
explain-soft = Souple : ton as vaut 11, ou 1 au besoin.
explain-insurance = L’assurance coûte une demi-mise et paie 2:1 si le croupier a blackjack.
explain-no-insurance = Elle est perdante à la longue : la plupart des joueurs s’en passent.
explain-even-money = Le croupier a peut-être blackjack aussi. Le gain 1:1 est sûr et immédiat.
explain-no-even-money = Sinon tu gagnes { $odds }, ou ta mise est juste rendue s’il a blackjack.
ask-insurance = **Assurance ?** Elle coûte une demi-mise et paie 2:1 si le croupier a blackjack.
ask-even-money = **Gain 1:1 ?** Ton blackjack est payé tout de suite, quoi qu’ait le croupier.

story-peek = Le croupier vérifie : pas de blackjack.
story-peek-insured = Le croupier vérifie : pas de blackjack, assurance perdue.
story-hit = { $name } tire { $card } et fait { $total }.
story-double = { $name } double, tire { $card } et fait { $total }.
story-bust = { $name } tire { $card } et saute : { $total } dépasse 21.
story-stand = { $name } reste à { $total }.
story-split = { $name } sépare sa paire en deux mains.
story-surrender = { $name } abandonne et reprend une demi-mise.
story-peeking = Le croupier vérifie sa carte cachée…
story-second-card = Le croupier prend sa deuxième carte…
story-turns = Le croupier retourne { $card } et a { $total }…
story-draws = Le croupier tire { $card } et a { $total }…

why-dealer-wins =
    { $drew ->
        [yes] Le croupier a tiré jusqu’à { $total }, et bat { $hand }.
       *[no] Le croupier a { $total }, et bat { $hand }.
    }
why-dealer-loses =
    { $drew ->
        [yes] Le croupier a tiré jusqu’à { $total } : **{ $hand } gagne**.
       *[no] Le croupier doit rester à { $total } : **{ $hand } gagne**.
    }
why-push =
    { $drew ->
        [yes] Le croupier a tiré jusqu’à { $total }. Égalité : la mise est rendue.
       *[no] Le croupier a { $total }. Égalité : la mise est rendue.
    }
why-dealer-bust =
    { $hands ->
        [1] Le croupier **a sauté** avec { $total } : au-delà de 21, on perd.
       *[other] Le croupier **a sauté** avec { $total } : toute main encore en jeu gagne.
    }
why-bust = Avec { $card }, ça fait { $total }. Au-delà de 21, on saute et on perd aussitôt.
why-blackjack = **Blackjack !** 21 dès les deux premières cartes paie { $odds }.
why-even-money = Le gain 1:1 est payé, quelle que soit la main du croupier.
why-surrender = En abandonnant, on récupère la moitié de sa mise.
why-dealer-blackjack = Le croupier a tiré un blackjack, qui bat tout autre 21.
why-dealer-blackjack-peeked = Le croupier a vérifié : blackjack, fin de la manche.
why-dealer-blackjack-insured = Le croupier a blackjack : l’assurance paie 2:1.
why-both-blackjack = Le croupier a aussi blackjack. Égalité : la mise est rendue.
why-tally = Mains : { $tally }.
why-tally-total = Croupier : { $total }. Mains : { $tally }.
why-tally-bust = Le croupier saute à { $total }. Mains : { $tally }.
tally-won =
    { $hands ->
        [one] { $hands } gagnée
       *[other] { $hands } gagnées
    }
tally-tied = { $hands } à égalité
tally-lost =
    { $hands ->
        [one] { $hands } perdue
       *[other] { $hands } perdues
    }
why-insurance-lost = { $story } Assurance perdue.

notice-reset = Mise annulée pour { $name } : les soldes ont été réinitialisés.
notice-too-few-chips = { $name } n’avait plus assez de { CHIPS("jetons") } pour sa mise en attente.
notice-outside-limits = { $name } avait une mise en attente hors des nouvelles limites.
notice-outage = Mise rendue à { $name } : le bot était absent.
notice-out-of-time = Temps écoulé : { $name } reste.
notice-not-insured = { $name } n’avait pas assez de { CHIPS("jetons") } pour l’assurance.
notice-seat-lost = { $name } a manqué deux manches et perd sa place. **{ button-join }** pour en reprendre une.
notice-gave-way = { $name } n’a pas misé et cède sa place.
notice-reset-in-hand = { $name } : solde réinitialisé en pleine main, ce résultat n’y compte donc pas.

closed-idle = Table fermée : personne ne jouait. Les mises ont été rendues.
closed-moderator = Table fermée par la modération. Les mains en jeu ont été arrêtées et payées, les autres mises rendues.
closed-gone = Table fermée. Ouvres-en une autre avec `/blackjack`.
closed-restored = Table fermée : le casino a été restauré depuis une sauvegarde, et toutes les mises ont été rendues.
closed-tournament = Table fermée : un tournoi a commencé ici. Les mises ont été rendues.
closed-unreadable = Table fermée : ses données étaient illisibles, toutes les mises ont donc été rendues.

dealer = Croupier
soft-total = { $total } souple
hand-bet = mise { $stake }
hand-bet-doubled = mise { $stake } (doublée)
hand-insurance = assurance { $amount }
outcome-blackjack = Blackjack
outcome-win = Gagné
outcome-push = Égalité
outcome-lose = Perdu
outcome-bust = Sauté
outcome-surrender = Abandon
outcome-even-money = Gain 1:1
outcome-void = Rendu
brief-hands-legend = Cartes, total, mise. Par initiale : Gagné, Perdu, Égalité, Sauté, Abandon, Rendu. 1 : gain 1:1.
brief-blackjack = BJ
brief-win = G
brief-push = É
brief-lose = P
brief-bust = S
brief-surrender = A
brief-even-money = 1
brief-void = R

table-is-below = La table est ci-dessous.
other-rules = Ce salon a déjà une table aux règles différentes ({ $rules }, { $pace ->
        [together] en même temps
       *[in-turn] chacun son tour
    }) : aucune mise n’a été placée. Ses règles pourront changer quand tout le monde aura appuyé sur **{ button-leave }** ; sinon, ajoute `table:new` pour ouvrir la tienne dans un fil.
bet-waits = Ta mise attend la prochaine manche. D’ici là, tu gardes tes { CHIPS("jetons") }.
table-stays = La table vient d’être déplacée : elle reste où elle est pour l’instant.
table-stays-linked = [La table]({ $link }) vient d’être déplacée : elle reste où elle est pour l’instant.
thread-opened = Ta table est dans { $thread }, et tu y as une place.
seat-found = Tu as une place et une mise à la table dans { $thread }. Vas-y pour jouer.
seat-had = Tu as déjà une place à la table dans { $thread }.
bet-placed = Ta mise de { $stake } est placée. Appuie sur **{ button-deal }** à la table quand tu veux.
rules-your-turn = **C’est à toi** à la table ci-dessus. Ton tour finit { $time }.
rules-cards-coming = **La table ci-dessus distribue { $time }**, et cette page se fermera.
rules-bet-now = **La table ci-dessus distribue { $time }**, et tu n’as pas encore misé.
thread-name = Blackjack avec { $name }
thread-name-solo = Blackjack en solo · { $name }
thread-name-neutral = Blackjack
forum-post-opening = Une table de blackjack est ouverte dans ce post.
no-threads-here = Ce salon n’a pas de fils : utilise `/blackjack` dans un salon textuel.
bet-came-late = Les cartes sont arrivées avant ta mise, qui attend donc la prochaine manche. Pour la retirer, valide **{ button-bet }** avec toutes les mains vides.
bet-table-moved = Ta mise est placée. La table est maintenant en bas du salon.

form-title = Ta mise
form-title-next-round = Ta mise pour la prochaine manche
form-hand = Main { $number }
form-help-stake = Solde { $balance }. Mise { $minimum }–{ $maximum }, par ex. 100, 1,5k, moitié ou tout
form-help-last = Facultatif. Ta dernière mise : { $stakes }
form-help-blank = Une main vide n’est pas jouée
form-help-take-back = Vide les trois pour retirer ta mise
form-lucky-word = Mot porte-bonheur
form-help-lucky-word = Facultatif. Il entre dans le mélange et dans le relevé public de la manche
form-help-lucky-word-early = Facultatif et public. Il ne prouve rien avant que la prochaine empreinte paraisse : change-le alors

hint-best = Meilleur coup : **{ $move }**
hint-shoe-is-why = C’est dû aux cartes déjà sorties. Avec un sabot plein, comme le suppose le tableau, { $move } serait le meilleur coup.
hint-situation = { $cards } { $total } contre { $dealer }. En moyenne, en { CHIPS("jetons") } :
hint-move = { $move } : { $worth }
hint-move-too-dear = { $move } : { $worth } (pas assez de { CHIPS("jetons") })
hint-method = Ce qu’une mise de { $stake } gagne (+) ou perd (−) à chaque fois, sur beaucoup de mains comme celle-ci. Le plus haut est le meilleur, même si tout perd.

preset-classic = Classique
preset-lux = Lux
preset-vegas = Vegas
preset-european = Européen
house-rules = { $preset } avec règles maison
terms-decks =
    { $decks ->
        [one] { $decks } jeu
       *[other] { $decks } jeux
    }
terms-dealt-down = sabot jusqu’à la coupe
terms-blackjack-pays = blackjack payé { $odds }
terms-hits-soft-17 = croupier tire à 17 souple
terms-stands-on-soft-17 = croupier reste à 17 souple
terms-double-any = doubler sur tout
terms-double-9-11 = doubler sur 9–11
terms-surrender = abandon
terms-no-hole-card = sans carte cachée
terms-in-turn = chacun son tour
terms-limits = mises { $minimum }–{ $maximum }

rules-how-to-play = Comment jouer
rules-aim = Sois plus près de 21 que le croupier. Au-delà de 21, tu sautes et tu perds. Les figures valent 10, l’as 11 ou 1. Un blackjack, c’est 21 avec tes deux premières cartes.
rules-moves =
    - **{ move-hit }** : une carte. **{ move-stand }** : stop.
    - **{ move-double }** : mise doublée, pour une dernière carte.
    - **{ move-split }** : une paire devient deux mains.
    - Le croupier joue en dernier, et doit tirer jusqu’à 17.
    - Une victoire paie 1:1, un blackjack { $odds }. À égalité, ta mise est rendue.
rules-page-basics = Les bases
rules-page-details = Détails
rules-page-chart = Tableau
rules-chart = Le meilleur coup pour chaque main. Touche le tableau pour l’agrandir.
rules-no-chart = Le tableau ne peut pas s’afficher ici pour l’instant. **{ button-hint }** donne le meilleur coup pour ta main.
rules-of-this-table = Cette table : { $rules }
rules-of-new-tables = Nouvelles tables ici : { $rules }
rules-of-server = Les règles ici : { $rules }
rules-changed = Nouvelles règles : { $rules }
rules-kept-by-round = Une manche qui a déjà une mise garde ses règles.
rules-decks =
    { $decks ->
        [one] { $decks } jeu, remélangé à chaque manche.
       *[other] { $decks } jeux, remélangés à chaque manche.
    }
rules-decks-dealt-down = { $decks } jeux. Les cartes distribuées ne retournent pas dans le sabot, qui est mélangé quand il en reste moins d’un quart.
rules-counters-can-win = ⚠️ C’est l’avantage avec un sabot plein. Celui-ci est joué jusqu’à la coupe : **qui compte bien les cartes peut gagner** à la longue. En tournoi, on mélange toujours à chaque manche.
rules-edge-of-full-shoe = Cela vaut pour un sabot plein. L’avantage varie à mesure que les cartes sortent : `/practice topic:counting` t’apprend comment.
rules-pace-together = Tout le monde joue en même temps.
rules-pace-in-turn = On joue chacun son tour.
rules-hits-soft-17 = Le croupier tire jusqu’à 17, et tire encore à 17 souple (avec un as qui vaut 11).
rules-stands-on-soft-17 = Le croupier tire jusqu’à 17, et reste à 17 souple (avec un as qui vaut 11).
rules-hole-card = Le croupier a une carte cachée, et vérifie s’il a blackjack quand il montre un as ou un 10.
rules-no-hole-card = Pas de carte cachée : le blackjack du croupier arrive à la fin, et emporte aussi les mises doublées et séparées.
rules-double = **{ move-double }** : mise doublée pour une dernière carte, sur { $hands ->
        [any] deux cartes quelconques
       *[other] un 9, 10 ou 11 dur
    }, { $afterSplit ->
        [yes] même après une séparation.
       *[no] mais pas après une séparation.
    }
rules-split = **{ move-split }** : une paire devient deux mains, avec une deuxième mise ; { $hands } mains au plus. Les as séparés reçoivent une carte chacun.
rules-surrender = **{ move-surrender }** : en première décision, renonce à ta main et reprends la moitié de la mise.
rules-no-surrender = Pas d’abandon.
rules-insurance = **{ move-insure }** : face à un as, parie une demi-mise que le croupier a blackjack. Elle paie 2:1.
rules-even-money = **{ move-even-money }** : face à un as, ton blackjack peut être payé 1:1 tout de suite.
rules-no-even-money = Pas de gain 1:1 face à un as.
rules-payouts = Une victoire paie 1:1 et un blackjack { $odds }, sans arrondi. À égalité, la mise est rendue.
rules-limits = Mises de { $minimum } à { $maximum } par main. Quand d’autres attendent, tu as { $bettingSeconds } s pour miser, { $decisionSeconds } s par décision et { $roundSeconds } s par manche ; ensuite, tu restes d’office.
rules-commitment = Le code au-dessus de la table engage le bot sur son mélange avant que tu mises. `/verify` le vérifie.
rules-play-money = Les { CHIPS("jetons") } sont une monnaie fictive, sans valeur réelle.
edge-house = **Avantage de la maison : { $percent }** de chaque mise initiale, en jouant au mieux.
edge-players = ⚠️ **Les joueurs ont l’avantage** : en jouant au mieux, ils gagnent { $percent } de chaque mise initiale (avantage de la maison −{ $percent }).
edge-unknown = Impossible de calculer l’avantage de la maison pour l’instant ; réessaie `/rules` dans un moment.

verify-title = La manche { $round } est conforme
verify-title-void = La manche { $round } est conforme (annulée)
verify-verdict = Le mélange a été scellé avant les mises, et n’a pas été modifié. Rejoué, il donne les mêmes cartes et les mêmes gains :
verify-how = La table affichait le début de l’empreinte avant les mises. C’est le SHA-256 de la graine secrète, qui a servi à mélanger avec le sel : les identifiants et les mots porte-bonheur des joueurs.
verify-shoe =
    { $earlier ->
        [one] Les cartes absentes du sabot sont exactement celles de sa seule manche précédente.
       *[other] Les cartes absentes du sabot sont exactement celles de ses { $earlier } manches précédentes.
    }
verify-shoe-partly = Les cartes absentes du sabot concordent avec ses manches précédentes qui ont encore un relevé : { $checked } sur { $earlier }.
verify-shoe-unchecked = Impossible de vérifier les cartes absentes du sabot : les relevés de ses manches précédentes ne sont plus conservés.
verify-record = Le fichier contient tout ce qu’il faut pour vérifier sans le bot. Le manuel de Croupier explique comment, sous « Checking a deal ».
verify-proof =
    Empreinte (hachage de la graine) `{ $commitment }`
    Graine (secret du croupier) `{ $seed }`
verify-salt = Sel (apport des joueurs) `{ $salt }`
verify-salt-escaped = Sel (apport des joueurs), en chaîne JSON `{ $salt }`
verify-crowd = Le sel et les mains des { $players } joueurs sont dans le relevé.
verify-coming = La manche { $round }, en cours à la table, est scellée par l’empreinte `{ $commitment }`. Une fois qu’elle sera finie, `/verify` la vérifiera.
verify-too-many-hands = Il y a trop de mains pour les lister ici.
verify-no-file = Impossible de joindre le relevé de la manche : le bot n’a pas la permission Joindre des fichiers dans ce salon.

refusal-table-closed = Cette table est fermée. Ouvres-en une autre avec `/blackjack`.
refusal-wrong-channel =
    Impossible d’ouvrir une table dans ce salon. Essaie { $channels }.
    -# Si aucun de ces salons n’existe plus, la modération peut utiliser `/casino settings clear:channels`.
refusal-moderators-choose-rules = Sur ce serveur, la modération choisit les règles. Utilise `/blackjack` sans `rules` ni `pace`.
refusal-stale-round = Cette manche est finie. Regarde la table avant d’appuyer à nouveau.
refusal-stale-hand = Trop tard : ta main a changé entre-temps. Regarde la table avant d’appuyer à nouveau.
refusal-stale-join = Tu joues déjà cette manche. Regarde la table avant d’appuyer à nouveau.
refusal-stale-deal = Ces cartes sont déjà distribuées. Regarde la table avant d’appuyer à nouveau.
refusal-stale-leave = Tes cartes viennent d’arriver ; si tu pars maintenant, tes mains sont jouées telles quelles. Regarde la table avant d’appuyer à nouveau.
refusal-no-hand = Tu n’as pas de main dans cette manche. Appuie sur **{ button-join }** ou **{ button-bet }** pour jouer la suivante.
refusal-no-hand-yet = Ta mise est placée pour la prochaine manche. Tu auras tes cartes après celle-ci.
refusal-not-your-turn = Ce n’est pas ton tour. Quand il viendra, ta main sera marquée d’un ▶.
refusal-nothing-to-decide = Ce n’est pas ton tour. Tu n’as rien à décider pour l’instant.
refusal-illegal-move = Impossible : { $objection ->
        [even-money-instead] un blackjack a droit au gain 1:1 plutôt qu’à l’assurance.
        [insurance-first] l’assurance se décide d’abord.
        [even-money-needs-blackjack] le gain 1:1 est réservé au blackjack.
        [no-even-money] ces règles n’offrent pas le gain 1:1.
        [double-needs-two-cards] seule une main de deux cartes peut doubler.
        [no-double-after-split] ces règles interdisent de doubler après une séparation.
        [double-needs-9-to-11] seul un 9, 10 ou 11 dur peut doubler.
        [not-a-pair] seules deux cartes de même valeur se séparent.
        [split-limit] une mise se sépare en { $hands } mains au plus.
        [no-surrender] ces règles n’offrent pas l’abandon.
        [surrender-too-late] on n’abandonne qu’en première décision, sur une main non séparée.
       *[insurance-not-offered] l’assurance n’est pas proposée en ce moment.
    } Choisis un autre coup.
refusal-cannot-afford-move = Pas assez de { CHIPS("jetons") } : il en faut { $cost } de plus, et tu en as { $balance } pour cette manche. Choisis un autre coup.
refusal-table-full = Cette table est pleine ({ $seats } places). Attends une place, ou trouves-en une à une autre table.
refusal-table-solo = C’est la table solo de quelqu’un. Tu peux trouver une place à une autre.
refusal-tournament-has-channel = Un tournoi se joue dans ce salon. Tu peux trouver une place à une table dans un fil.
refusal-thread-forbidden = Je ne peux pas ouvrir de fil ici. Demande à la modération de m’accorder Créer des fils publics et Envoyer des messages dans les fils, ou crée un fil et utilise `/blackjack` dedans.
refusal-thread-impossible = Je ne peux ouvrir de fil que dans un salon textuel. Utilise `/blackjack` dans l’un d’eux.
refusal-forum-forbidden = Je ne peux pas créer de post ici. Demande à la modération de me donner les permissions Créer des posts et Envoyer des messages dans les posts, ou crée un post toi-même et utilise `/blackjack` dedans.
refusal-thread-refused = Discord a refusé d’ouvrir un fil ({ $why }). Crées-en un, ou choisis un autre salon, et utilise `/blackjack` dedans.
refusal-too-many-threads = Trop de fils viennent d’être ouverts. Réessaie dans une minute, ou utilise `/blackjack` dans un fil existant.
refusal-broke = Pas assez de { CHIPS("jetons") } : tu en as { $balance } et la mise minimale est de { $minimum }. { $remedy }
refusal-bet-is-waiting = Tu as déjà misé { $stake }, pour la prochaine manche. Tu peux changer avec **{ button-bet }**
refusal-bet-is-placed = Tu as déjà misé { $stake }. Appuie sur **{ button-deal }** quand tu veux, ou change avec **{ button-bet }**
refusal-cannot-afford-same-bet = Pas assez de { CHIPS("jetons") } : cette mise coûte { $cost }, et tu en as { $balance }. Choisis un autre montant avec **{ button-bet }**
refusal-same-bet-outside-limits = Les limites vont maintenant de { $minimum } à { $maximum }. Choisis un autre montant avec **{ button-bet }**
refusal-empty-bet = Cette mise est vide. Saisis un montant pour au moins une main.
refusal-no-earlier-bet = Tu n’as pas de mise à répéter à cette table. Utilise **{ button-join }** ou **{ button-bet }**
refusal-bet-first = Place d’abord une mise, avec **{ button-join }** ou **{ button-bet }**
refusal-already-ready = C’est noté. Les cartes arrivent quand les autres sont prêts, ou à la fin du chrono.
refusal-no-seat = Tu n’as pas de place à cette table. Appuie sur **{ button-join }** pour en prendre une.
refusal-already-left = Tu as déjà quitté la table. Tes mains sont jouées telles quelles, et seront payées à la fin de la manche.
refusal-hints-off = La modération de ce serveur a désactivé l’aide.
refusal-hint-needs-turn = L’aide porte sur ta propre main. Redemande quand ce sera ton tour.
refusal-no-last-round = Tu n’as terminé aucune manche ici ces sept derniers jours. Joues-en une, ou donne un numéro de manche.
refusal-no-record = Aucun relevé de la manche { $round }. Une manche se vérifie une fois terminée, pendant sept jours.
refusal-wrong-commitment = **La manche { $round } n’est pas conforme** : son empreinte n’est pas le SHA-256 de la graine. Préviens l’hébergeur du bot.
refusal-wrong-gone = **La manche { $round } n’est pas conforme** : les cartes absentes de son sabot ne sont pas celles distribuées aux manches précédentes. Préviens l’hébergeur du bot.
refusal-bad-record = **La manche { $round } n’est pas conforme** : son relevé est endommagé. Préviens l’hébergeur du bot.

felt-place-bets = Faites vos jeux
felt-minimum = MIN
felt-maximum = MAX
felt-decks-left =
    { $decks ->
        [one] { $decks } jeu
       *[other] { $decks } jeux
    }
felt-free-seat = LIBRE
felt-no-bet = Sans mise
felt-dealer = CROUPIER
felt-last-round = MANCHE PRÉC.
felt-hits-soft-17 = Croupier tire à 17 souple
felt-stands-on-17 = Le croupier reste à 17
felt-blackjack-pays = BLACKJACK PAIE { $win } POUR { $stake }
felt-insurance-pays = ASSURANCE PAIE 2 POUR 1
felt-void = MANCHE ANNULÉE
felt-dealers-turn = AU TOUR DU CROUPIER
felt-blackjack = BLACKJACK !
felt-big-win = GROS GAIN !
ribbon-blackjack = BLACKJACK
ribbon-win = GAGNÉ
ribbon-big-win = GROS GAIN
ribbon-even-money = GAIN 1:1
ribbon-push = ÉGALITÉ
ribbon-void = ANNULÉ
ribbon-surrender = ABANDON
ribbon-lose = PERDU
ribbon-bust = SAUTÉ
felt-small-push = égal.
felt-small-void = rendu
felt-even = égal.

card-balance = { $balance } { CHIPS("jetons") }
card-rank = Rang
card-net = Gain net
card-biggest-win = Plus gros gain
card-rounds = Manches
card-blackjacks = Blackjacks
card-staked = Total misé
card-won = Gagnées : { $hands }
card-pushed = Égalités : { $hands }
card-lost = Perdues : { $hands }
card-recent =
    { $rounds ->
        [one] { $net } à la dernière manche
       *[other] { $net } sur les { $rounds } dernières manches
    }

strategy-title = Stratégie : { $rules }
strategy-axes = Ta main à gauche, la carte du croupier en haut
strategy-hard = Dur
strategy-soft = Souple
strategy-pairs = Paires
cell-hit = T
cell-stand = R
cell-double = D
cell-double-or-stand = Dr
cell-split = S
cell-surrender = A
cell-surrender-or-stand = Ar
cell-surrender-or-split = As
legend-hit = Tirer
legend-stand = Rester
legend-double = Doubler, sinon tirer
legend-double-or-stand = Doubler, sinon rester
legend-split = Séparer
legend-surrender = Abandon, sinon tirer
legend-surrender-or-stand = Abandon, sinon rester
legend-surrender-or-split = Abandon, sinon séparer

alt-strategy = Tableau de stratégie : le meilleur coup pour chaque main dure, main souple et paire contre chaque carte du croupier.
alt-nameless-player = Quelqu’un
alt-betting = Table de blackjack, ouverte aux mises de { $minimum } à { $maximum }.
alt-no-players = Toutes les places sont libres.
alt-no-bet = { $name } n’a pas encore misé.
alt-bet = { $name } mise { $stakes }.
alt-bet-ready = { $name } mise { $stakes } et attend les cartes.
alt-stakes = { $earlier } et { $next }
alt-phase-insurance = Table de blackjack, assurance proposée.
alt-phase-play = Table de blackjack, manche en cours.
alt-phase-settled = Table de blackjack, résultats.
alt-phase-void = Table de blackjack, manche annulée.
alt-dealer = Croupier : { $cards } ({ $total }).
alt-dealer-face-down = Croupier : { $cards } ({ $total }) et une carte cachée.
alt-seat = { $name } : { $hands }.
alt-seat-result = { $name } : { $hands } ; net { $net }.
alt-hand-count =
    { $hands ->
        [one] { $hands } main
       *[other] { $hands } mains
    }
alt-blackjack = blackjack
alt-hand = { $cards } ({ $total }) pour { $stake }
alt-insured = assurée
alt-to-decide = à jouer
alt-outcome-blackjack = gagne
alt-outcome-win = gagne
alt-outcome-push = égalité
alt-outcome-lose = perd
alt-outcome-bust = saute
alt-outcome-surrender = abandon
alt-outcome-even-money = gain 1:1
alt-outcome-void = annulée
alt-standings = { $title }.
alt-place = Place { $rank } : { $name }, { $score }.
alt-stats = { $name } a { $balance } { $balance ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    }, pour un gain net de { $net } en { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }.

picture-dropped-no-permission = ⚠️ Image omise dans { $channel } { $time } : le bot n’y a pas la permission Joindre des fichiers. Accorde-la, ou choisis `display:text`.
picture-dropped-refused = ⚠️ Image omise dans { $channel } { $time } : Discord a refusé l’envoi. La raison est dans le journal de l’hébergeur.
picture-dropped-busy = ⚠️ Image omise dans { $channel } { $time } : le bot était trop occupé pour la dessiner à temps.
picture-dropped-failed = ⚠️ Image omise dans { $channel } { $time } : le dessin a échoué. Préviens l’hébergeur du bot.

option-member = Le membre
option-amount = Jetons : 500, 2,5k…
option-reason = Le motif, pour le journal
option-page = La page de départ
option-public = Publier pour tout le salon
command-balance = Voir combien de jetons tu as
command-balance_user = Le solde de quelqu’un d’autre
command-daily = Recevoir des jetons gratuits, toutes les 20 heures, ou plus tôt si tu es à sec
command-leaderboard = Voir les meilleurs joueurs du serveur, et ton rang
command-leaderboard_by = Classer par solde, par gains nets aux tables, ou par points
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = Le top 10 d’une saison terminée
command-stats = Voir tes statistiques de jeu
command-stats_user = Les statistiques de quelqu’un d’autre
command-stats_public = { option-public }
command-pay = Donner des jetons à un autre membre
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = T’exclure du jeu pendant un temps
command-break_duration = La durée. Personne ne peut l’écourter
command-forget-me = Effacer ce que le jeu de ce serveur conserve sur toi
command-casino = Outils de modération : jetons, tables et paramètres
command-casino_give = Donner des jetons à un membre
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = Retirer des jetons à un membre
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = Fixer le solde d’un membre
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = Ramener un membre au solde de départ
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = Ramener tout le monde au solde de départ
command-casino_reset-all_reason = { option-reason }
command-casino_undo = Annuler la dernière réinitialisation ou le dernier import, sous sept jours
command-casino_close = Fermer la table du salon. S’il n’y en a pas, proposer d’annuler le tournoi
command-casino_log = Voir les actions de la modération
command-casino_log_page = { option-page }
command-casino_log_api = Voir les changements faits par d’autres bots et scripts
command-casino_api = Lister, créer ou révoquer des tokens pour d’autres bots
command-casino_api_create = Le nom d’un nouveau token
command-casino_api_read-only = Le nouveau token ne peut pas modifier les soldes
command-casino_api_revoke = Le nom du token à révoquer
command-casino_import = Fixer les soldes depuis un fichier, après un aperçu
command-casino_import_file = Un CSV, ou le fichier JSON des soldes d’un autre bot
command-casino_import_divide-by = Diviser chaque montant par ce nombre
command-casino_import_column = La colonne des soldes, par nom ou numéro. Relies-en plusieurs par + pour les additionner
command-casino_export = Obtenir le solde et les statistiques de chaque membre en CSV
command-casino_seasons = Voir, planifier ou terminer les saisons
command-casino_seasons_length = La durée d’une saison, à partir de maintenant
command-casino_seasons_rank-by = Aux points, les soldes restent ; aux jetons, ils sont réinitialisés à chaque fin
command-casino_seasons_channel = Où publier le podium
command-casino_seasons_role = Revient au champion ; @everyone pour aucun
command-casino_seasons_end = Terminer la saison maintenant, après confirmation
command-casino_game-night = Voir ou programmer un tournoi dans ce salon, chaque semaine ou chaque jour
command-casino_game-night_day = Le jour de la semaine, ou tous les jours
command-casino_game-night_time = L’heure du début, comme 20:00 ou 19:30
command-casino_game-night_zone = Ton fuseau horaire, comme Europe/Paris ; il règle aussi le changement de jour du serveur
command-casino_game-night_prize = Ce que la maison offre à chaque fois
command-casino_game-night_rounds = Le nombre de manches (10 par défaut)
command-casino_game-night_role = Mentionné dans l’invitation ; @everyone pour aucun
command-casino_game-night_off = Arrêter la soirée jeu
command-casino_ban = Interdire à un membre les tables, les tournois, les paiements et /daily
command-casino_ban_user = { option-member }
command-casino_ban_duration = La durée ; sinon, jusqu’à la levée du bannissement
command-casino_ban_reason = { option-reason }
command-casino_unban = Lever le bannissement d’un membre
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = Supprimer pour de bon les jetons, les points, les statistiques et le rang d’un membre
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = Voir ou modifier les paramètres du serveur
command-casino_settings_display = Afficher les tables en image, ou en texte seul
command-casino_settings_starting-chips = Le solde d’un membre nouveau ou réinitialisé
command-casino_settings_daily-chips = Ce que donne /daily ; 0 pour désactiver
command-casino_settings_rescue-chips = Ce que /daily donne à un joueur à sec, une fois par heure ; 0 pour désactiver
command-casino_settings_min-bet = La mise minimale par main
command-casino_settings_max-bet = La mise maximale par main
command-casino_settings_betting-seconds = De la première mise à la donne
command-casino_settings_decision-seconds = Pour une décision
command-casino_settings_round-seconds = Pour toutes les décisions d’un joueur dans une manche
command-casino_settings_idle-seconds = Avant la fermeture d’une table sans mise
command-casino_settings_add-channel = Autoriser les tables ici, et seulement dans les salons listés
command-casino_settings_remove-channel = Retirer un salon de cette liste
command-casino_settings_log-channel = Reçoit une copie de chaque entrée du journal
command-casino_settings_moderator-role = Peut utiliser /casino sans Gérer le serveur
command-casino_settings_players-choose-rules = Si /blackjack peut choisir les règles et le rythme d’une table
command-casino_settings_hints = Si les tables ont un bouton { button-hint }
command-casino_settings_player-role = Seuls les membres ayant ce rôle peuvent jouer
command-casino_settings_payments = Si les membres peuvent se donner des jetons avec /pay
command-casino_settings_reveal = Si les cartes du croupier sont révélées une à une
command-casino_settings_clear = Vider un paramètre

choice-classic = classique
choice-lux = lux
choice-vegas = vegas
choice-european = européen
choice-in-turn = chacun son tour
choice-together = en même temps
choice-fresh = mélangé à chaque manche
choice-dealt-down = jusqu’à la coupe
choice-strategy = stratégie
choice-counting = comptage des cartes
choice-any = toutes
choice-balance = solde
choice-winnings = gains
choice-picture = image
choice-text = texte
choice-channels = salons
choice-log-channel = salon du journal
choice-moderator-role = rôle de modération
choice-player-role = rôle des joueurs
choice-hour = heure
choice-day = jour
choice-week = semaine
choice-month = mois
choice-year = an
choice-weekly = hebdomadaire
choice-monthly = mensuelle
choice-manual = manuelle
choice-chips = { CHIPS("jetons") }
choice-points = points
choice-monday = Lundi
choice-tuesday = Mardi
choice-wednesday = Mercredi
choice-thursday = Jeudi
choice-friday = Vendredi
choice-saturday = Samedi
choice-sunday = Dimanche
choice-daily = Tous les jours

balance = **{ $balance }** { $balance ->
        [one] { CHIPS("jeton", emoji: 1) }
       *[other] { CHIPS("jetons", emoji: 1) }
    } · { $atStake } en jeu
balance-of-member = { balance } · { $name }
balance-low = C’est moins que la mise minimale de { $minimum }. { $remedy }
daily-granted = Tu reçois **{ $granted }** { $granted ->
        [one] { CHIPS("jeton", emoji: 1) }
       *[other] { CHIPS("jetons", emoji: 1) }
    }, et tu en as maintenant { $balance }. Reviens { $time }.
daily-rescued = Tu n’avais plus de { CHIPS("jetons") } : en voici **{ $granted }** pour continuer. Tu en as maintenant { $balance }.
daily-rescue-only = Ce serveur n’offre pas de { CHIPS("jetons") } du jour, seulement des { CHIPS("jetons") } de secours : une fois par heure, pour qui ne peut plus miser et n’a rien en jeu.
daily-too-soon = Tu as déjà eu tes { CHIPS("jetons") } du jour. Reviens { $time }.
daily-had = Tu as déjà eu tes { CHIPS("jetons") } du jour.
daily-granted-broke = Tu reçois **{ $granted }** { $granted ->
        [one] { CHIPS("jeton", emoji: 1) }
       *[other] { CHIPS("jetons", emoji: 1) }
    }, et tu en as maintenant { $balance }.
stats-none = { $name } n’a aucune manche enregistrée ici. `/blackjack` ouvre une table.
stats =
    { $name } · { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
    Mains : { $won } { $won ->
        [one] gagnée
       *[other] gagnées
    }, { $lost } { $lost ->
        [one] perdue
       *[other] perdues
    }, { $pushed } à égalité
    Blackjacks : { $blackjacks }
    Total misé en { CHIPS("jetons") } : { $staked }
    Gain net : { $net }
    Plus gros gain : { $biggestWin }
    Solde : { $balance }
stats-tournaments = Tournois : { $played } { $played ->
        [one] joué
       *[other] joués
    }, { $won } { $won ->
        [one] gagné
       *[other] gagnés
    }
leaderboard-empty = Le classement est encore vide. `/blackjack` ouvre une table.
leaderboard-by-balance = Classement par solde
leaderboard-by-winnings = Classement par gains nets
leaderboard-by-points = Classement par points
leaderboard-no-points = Personne n’a encore de points cette saison. On en gagne avec `/challenge`, à la soirée jeu et aux tournois gratuits de la modération.
leaderboard-no-own-points = Tu n’as pas encore de points cette saison. On en gagne avec `/challenge` et à la soirée jeu.
leaderboard-own-rank = Ton rang : **{ $rank }** sur { $size }, avec { $score }
leaderboard-no-rank = Tu n’as pas encore de rang : joue une manche pour en avoir un.
leaderboard-size =
    { $size ->
        [one] { $size } joueur
       *[other] { $size } joueurs
    }
standings-posted = Publié dans ce salon.
standings-not-posted = Il n’y a que toi qui vois ceci : je ne peux pas envoyer de messages dans ce salon.
pay-done = Tu as versé **{ $chips }** { $chips ->
        [one] { CHIPS("jeton", emoji: 1) }
       *[other] { CHIPS("jetons", emoji: 1) }
    } à { $name }, et il t’en reste { $balance }.
page-number = Page { $page } sur { $pages }

question-expires = Expire { $time }.
question-cancelled = Annulé. Rien n’a changé.
cancel-tournament-question = Aucune table n’est ouverte ici. Annuler le tournoi de ce salon ?
cancel-tournament-entrants =
    { $entrants ->
        [0] Personne ne s’y est encore inscrit.
        [one] { $entrants } membre s’y est inscrit.
       *[other] { $entrants } membres s’y sont inscrits.
    }
cancel-tournament-warning = **{ button-confirm }** y met fin pour de bon. Personne ne gagne, et personne ne perd ses frais d’inscription.
reset-all-question = Remettre tout le monde à { $chips } { $chips ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    } ?
undo-question-everyone = Annuler la réinitialisation générale, faite { $time } ?
undo-question-member = Annuler la réinitialisation de { $member }, faite { $time } ?
undo-balance = Son solde passerait de { $before } à { $after }.
undo-warning = { CHIPS("Jetons") } et statistiques reviennent à leur état d’avant. **Ce qui a été joué depuis est effacé**, tout comme les dons et les { CHIPS("jetons") } du jour, qu’on pourra réclamer à nouveau.
undo-question-import = Annuler l’import, fait { $time } ?
undo-import-effect = Les membres du fichier retrouvent leurs { CHIPS("jetons") } d’avant. **Leurs gains et pertes depuis sont effacés**, tout comme leurs mises en jeu, les dons reçus et leurs { CHIPS("jetons") } du jour. Les statistiques restent.
undo-transfers =
    Quiconque a échangé des { CHIPS("jetons") } avec eux depuis, par un paiement ou une inscription, même indirectement, revient à sa situation juste avant l’échange : { $count ->
        [0] personne pour l’instant.
        [one] **{ $count } autre membre** pour l’instant.
       *[other] **{ $count } autres membres** pour l’instant.
    }
undo-for-a-week = `/casino undo` permet de revenir en arrière pendant sept jours.
undo-until-season-ends = `/casino undo` permet de revenir en arrière **seulement jusqu’à la fin de la saison**, { $time }.
pots-called-off = Tout tournoi en cours avec des { CHIPS("jetons") } en jeu est annulé.
reset-all-effect = Les statistiques de la saison et le classement repartent de zéro, et les mises en attente de cartes sont annulées.
import-effect = Cela remplace aussi leurs { CHIPS("jetons") } en jeu. Les autres gardent leur solde.
break-question = T’exclure du jeu jusqu’au { $date } ?
break-warning = Sur ce serveur, tu ne pourras plus jouer aux tables ni en tournoi, utiliser `/daily` ou `/challenge`, ni faire ou recevoir de paiement. Tu gardes tes { CHIPS("jetons") }, sauf réinitialisation ou fin de saison. **Personne ne peut écourter une pause**, pas même la modération, ni `/forget-me`.
break-done = Ta pause a commencé, et dure jusqu’au { $date }. Prends soin de toi.
forget-question = Effacer ce que le jeu de ce serveur conserve sur toi ?
forget-warning =
    Tes { CHIPS("jetons") }, tes points, tes badges, tes séries, tes statistiques, ton rang et tes places disparaissent pour de bon, ainsi que ton nom sur les podiums et dans le journal de modération. Un bannissement, une pause et tes actions de modération restent.
    Cela ne te renfloue pas : si tu as moins que les { CHIPS("jetons") } de départ, ou si tu as pris tes { CHIPS("jetons") } du jour dans les 20 dernières heures, un marqueur haché garde ce solde et cette heure pendant 30 jours.
    Un hachage de ton identifiant est gardé avec l’heure de l’effacement, pour que restaurer une sauvegarde ne ramène pas tes données.
    Les relevés des manches sont communs à plusieurs joueurs, et expirent d’eux-mêmes sous sept jours. Les messages déjà publiés sur Discord restent.
forget-done = C’est fait : ce que le jeu de ce serveur conservait sur toi est effacé.

log-title = Journal de modération
log-empty = Le journal est vide : la modération n’a encore rien modifié.
log-forgotten-moderator = un membre oublié
log-named = { $mention } ({ $name })
log-balance-change = { $before } → **{ $after }**
log-give = { $moderator } a donné { $chips } { $chips ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    } à { $member } : { log-balance-change }
log-take = { $moderator } a retiré { $chips } { $chips ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    } à { $member } : { log-balance-change }
log-set = { $moderator } a fixé le solde de { $member } : { log-balance-change }
log-reset = { $moderator } a réinitialisé { $member } : { log-balance-change }
log-undo = { $moderator } a annulé la réinitialisation de { $member } (entrée { $entry }) : { log-balance-change }
log-give-forgotten = { $moderator } a donné des { CHIPS("jetons") } à un membre oublié
log-take-forgotten = { $moderator } a retiré des { CHIPS("jetons") } à un membre oublié
log-set-forgotten = { $moderator } a fixé le solde d’un membre oublié
log-reset-forgotten = { $moderator } a réinitialisé un membre oublié
log-undo-forgotten = { $moderator } a annulé la réinitialisation d’un membre oublié (entrée { $entry })
log-remove = { $moderator } a supprimé le portefeuille de { $member }, qui contenait { $before } { $before ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    }
log-remove-forgotten = { $moderator } a supprimé le portefeuille d’un membre oublié
log-ban = { $moderator } a banni { $member } du jeu
log-ban-until = { $moderator } a banni { $member } du jeu jusqu’au { $date }
log-unban = { $moderator } a levé le bannissement de { $member }
log-import = { $moderator } a importé { $rows } { $rows ->
        [one] solde
       *[other] soldes
    }
log-import-by-host = L’hébergeur du bot a importé { $rows } { $rows ->
        [one] solde
       *[other] soldes
    }
log-undo-import = { $moderator } a annulé l’import (entrée { $entry })
log-season-end = { $moderator } a terminé la saison { $season }
log-season-ran-out = La saison { $season } a pris fin comme prévu
log-payment = { $payer } a versé { $chips } { $chips ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    } à { $payee }
log-payment-number = Paiement { $entry } · { $date }
log-tournament = { $moderator } a ouvert un tournoi dans { $channel }, avec une inscription à { $buyIn } et un prix de { $prize } offert par la maison
log-schedule = Le calendrier
log-game-night-lost-channel = La soirée jeu a été désactivée, car son salon a été supprimé ou verrouillé
log-lobby-lost-channel = Un lobby a été fermé, car son salon a été supprimé ou verrouillé
log-pot =
    Un tournoi dans { $channel } a versé ses gains. Participants : { $entrants } · Inscription : { $buyIn } · De la maison : { $prize } · Versé : { $shares }{ $more ->
        [0] { "" }
       *[other] , et { $more } de plus
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached =
    { $count ->
        [one] { $count } autre membre est revenu à sa situation d’avant son échange de { CHIPS("jetons") } avec eux.
       *[other] { $count } autres membres sont revenus à leur situation d’avant leurs échanges de { CHIPS("jetons") } avec eux.
    }
log-reset-all = { $moderator } a réinitialisé tous les soldes
log-undo-all = { $moderator } a annulé la réinitialisation générale (entrée { $entry })
log-close = { $moderator } a fermé la table dans { $channel }
log-cancel-tournament = { $moderator } a annulé le tournoi dans { $channel }
log-settings = { $moderator } a modifié les paramètres. { $changes }
log-rules = { $moderator } a modifié les règles. { $changes }
log-reason = Motif : { $reason }
log-entry-number = Entrée { $entry } · { $date }
log-done = C’est fait. { $entry }
log-not-copied = C’est fait, mais je n’ai pas pu le publier dans { $channel }. Vérifie que je peux voir ce salon et y envoyer des messages. L’entrée est dans `/casino log`.
log-host = L’hébergeur du bot
log-token = Le token **{ $name }**
log-write-token = { $moderator } a créé le token d’API **{ $name }**, qui peut modifier les soldes
log-read-token = { $moderator } a créé le token d’API **{ $name }**, en lecture seule
log-revoke-token = { $moderator } a révoqué le token d’API **{ $name }**
api-log-title = Changements par d’autres bots et scripts
api-log-empty = Aucun autre bot ni script n’a encore modifié de solde.
api-log-number = Entrée d’API { $entry } · { $date }
api-log-see-all = `/casino log api:True` montre les 1000 dernières.
api-log-earlier =
    { $count ->
        [one] D’autres bots et scripts ont fait { $count } autre changement avant ceux-ci. Vois `/casino log api:True`.
       *[other] D’autres bots et scripts ont fait { $count } autres changements avant ceux-ci. Vois `/casino log api:True`.
    }
tokens-title = Tokens d’API
tokens-none = Ce serveur n’a aucun token. Un token permet à un autre bot ou à un script d’utiliser les soldes des membres.
tokens-writer = **{ $name }** peut modifier les soldes · { $date }
tokens-reader = **{ $name }** est en lecture seule · { $date }
tokens-help = Crées-en un avec `/casino api create`, et révoque-le avec `/casino api revoke`.
tokens-api-off = L’API est désactivée ici. Demande à l’hébergeur du bot son adresse, ou de l’activer avec `API_PORT`.
token-made-writer = Le token **{ $name }** peut lire et modifier tous les soldes de ce serveur :
token-made-reader = Le token **{ $name }** peut lire tous les soldes de ce serveur :
token-keep = Copie-le maintenant, car il ne sera plus affiché. En cas de fuite, révoque-le avec `/casino api revoke`.
refusal-tokens-need-manager = Les tokens d’API exigent la permission Gérer le serveur. Rien n’a changé.
refusal-token-name = Le nom d’un token compte au plus { $most } lettres, chiffres, espaces et traits d’union, comme Bot boutique. Aucun token n’a été créé.
refusal-token-name-taken = Un token s’appelle déjà { $name }. Choisis un autre nom, ou révoque d’abord ce token.
refusal-too-many-tokens = Un serveur peut avoir { $most } tokens. Révoques-en d’abord un, avec `/casino api revoke`.
refusal-no-such-token = Aucun token ne porte ce nom : rien n’a été révoqué. `/casino api` en donne la liste.
refusal-create-or-revoke = Choisis soit `create`, soit `revoke`. Rien n’a changé.
refusal-read-only-needs-create = `read-only` concerne un nouveau token : donne aussi un nom à `create`. Rien n’a changé.

settings-title = Paramètres
settings-line = { $setting } : { $value }
settings-change = { $setting } : { $from } → { $to }
settings-changes-counted = Paramètres modifiés : { $count }
settings-changed = Modifié. { $changes }
settings-kept-by-round = Une manche qui a déjà une mise garde ses limites et ses délais.
settings-show-command = Discord cache encore `/casino` à ce rôle. Pour l’afficher : Paramètres du serveur → Intégrations → ce bot → `/casino` → ajouter le rôle.
panel-button-lobby = Lobby
panel-button-night = Soirée jeu
panel-button-seasons = Saisons
panel-button-chips = { CHIPS("Jetons") }
panel-button-clocks = Chronos
panel-button-rules = Règles
panel-button-tables = Tables
panel-button-access = Accès
panel-button-words = Textes
panel-lobby = Le lobby est dans { $channels }.
panel-lobby-off = Désactivé. Un message permanent d’où l’on joue.
panel-night = Prochaine le { $date } dans { $channel }.
panel-night-off = Désactivée. Un tournoi par semaine ou par jour.
panel-seasons =
    { $rankBy ->
        [points] Se joue aux points.
       *[chips] Se joue aux { CHIPS("jetons") }.
    } Fin le { $date }.
panel-seasons-off = Non programmées. Un podium par semaine ou par mois.
panel-chips = départ { $start } · par jour { $daily } · secours { $rescue } · mises { $minimum }–{ $maximum }
panel-clocks = mise { $bet } · décision { $decision } · manche { $round } · inactivité { $idle }
panel-form-kept = Appuie sur **{ $button }** pour corriger ta saisie.
panel-saved = ✅ Enregistré.
panel-channels-deleted = ⚠️ Tous les salons des tables ont été supprimés : aucune ne peut s’ouvrir. Choisis-en un autre, ou utilise `/casino settings clear:channels`.
panel-role-deleted = ⚠️ Le rôle des joueurs a été supprimé : personne ne peut jouer. Choisis-en un autre, ou utilise `/casino settings clear:player-role`.
panel-cannot-post = Je ne peux pas publier dans { $channel }. Autorise-moi à le voir et à y envoyer des messages.
panel-form-label-lobbies = Salons avec un lobby
panel-form-help-lobbies = N’en choisis aucun pour désactiver le lobby
panel-form-label-day = Jour
panel-form-help-day = Pour un prix ou un autre nombre de manches, utilise /casino game-night
panel-form-label-time = Heure du début, comme 20:00
panel-form-help-zone = Ou une grande ville du fuseau. Le serveur change de jour quand il y est minuit
panel-form-label-channel = Salon
panel-form-label-role = Rôle à inviter
panel-form-label-length = Fin de saison
panel-form-help-by-points = Gagnés au défi et à la soirée jeu. Tout le monde garde ses { CHIPS("jetons") }
panel-form-help-by-chips = Le plus gros solde gagne, et tous les soldes sont réinitialisés
panel-form-help-dailyChips = Ce que donne /daily ; 0 pour désactiver
panel-form-help-rescueChips = Ce que /daily donne à un joueur à sec, une fois par heure ; 0 pour désactiver
panel-form-help-seconds = De { $least } à { $most } secondes
panel-form-help-rules = Un autre choix efface les règles fixées une à une avec /casino rules
panel-form-label-pace = Rythme
panel-form-help-channels = S’il n’y en a aucun, les tables s’ouvrent partout
panel-form-help-moderatorRole = Peut utiliser /casino sans Gérer le serveur
panel-form-help-playerRole = S’il est défini, seuls les membres qui ont ce rôle peuvent jouer
panel-form-help-currency = Ton propre mot pour la monnaie fictive, au pluriel
panel-form-label-emoji = Son émoji
lobby-title = Blackjack
lobby-no-tables = Aucune table ouverte. **Jouer** en ouvre une.
lobby-table = { $channel } · places prises : { $players } sur { $seats }
lobby-more-tables = Autres tables ouvertes : { $count }
lobby-game-night = Soirée jeu : { $date } ({ $time })
lobby-best =
    Meilleur score d’hier : { $others ->
        [0] { $names }
        [one] { $names } et { $others } autre
       *[other] { $names } et { $others } autres
    }, { $right }/10
lobby-button-play = Jouer
lobby-button-challenge = Défi
lobby-button-daily = { CHIPS("Jetons") } du jour
lobby-button-leaderboard = Classement
lobby-closed = Ce lobby est fermé.
lobby-turned-on = Ce salon a maintenant un lobby. Il redescend quand la discussion le recouvre, et les tables fermées sont retirées au bout de deux minutes. `/casino lobby off:true` le ferme.
lobby-moved = Ce salon a déjà un lobby. Je le déplace tout en bas.
lobby-turned-off = Le lobby de ce salon est fermé.
lobby-none-here = Ce salon n’a pas de lobby.
refusal-lobby-forbidden = Rien n’a changé : je ne peux pas publier dans { $channel }. Autorise-moi à le voir et à y envoyer des messages.
refusal-lobby-wrong-channel = Rien n’a changé : les tables ne peuvent pas s’ouvrir dans { $channel }, seulement dans { $channels }.
refusal-too-many-lobbies = Rien n’a changé : un serveur peut avoir au plus { $most } lobbys.
refusal-setting-seconds = Rien n’a changé. { $setting } : saisis un nombre entier de secondes, de { $least } à { $most }.
refusal-panel-too-slow = J’ai mis trop de temps à ouvrir le formulaire. Appuie à nouveau sur le bouton.
command-casino_lobby = Garder dans ce salon un message d’où les membres jouent d’un seul appui
command-casino_lobby_off = Fermer le lobby de ce salon
setting-startingChips = { CHIPS("Jetons") } de départ
setting-dailyChips = { CHIPS("Jetons") } du jour
setting-minimum = Mise minimale
setting-maximum = Mise maximale
setting-bettingSeconds = Temps pour miser
setting-decisionSeconds = Temps par décision
setting-roundSeconds = Temps par joueur et par manche
setting-idleSeconds = Fermeture d’une table inactive
setting-channels = Salons des tables
setting-logChannel = Salon du journal
setting-moderatorRole = Rôle de modération
setting-playersChooseRules = Les joueurs choisissent les règles
setting-hints = Bouton { button-hint }
setting-display = Affichage
setting-rules = Règles
setting-rescueChips = { CHIPS("Jetons") } de secours
setting-playerRole = Rôle des joueurs
setting-payments = Paiements
setting-reveal = Cartes du croupier une à une
setting-currency = Monnaie
setting-language = Langue
setting-seasonLength = Saisons
setting-seasonChannel = Salon du podium
setting-championRole = Rôle du champion
setting-lobbies = Lobby
setting-rankBy = Saisons classées par
setting-zone = Fuseau horaire
setting-gameNight = Soirée jeu
value-game-night = { $day } à { $time } dans { $channel } · { $rounds } manches
value-game-night-prize = prix de { $prize }
refusal-time-unreadable = Je ne reconnais pas d’heure dans « { $typed } ». Écris par exemple `20:00`, `8pm` ou `7:30 pm`.
refusal-time-ambiguous = Cette heure peut être avant ou après midi. Écris `{ $morning }` ou `{ $evening }`.
refusal-zone-unknown = Je ne connais pas le fuseau horaire « { $typed } ». Utilise le nom anglais d’une grande ville à la même heure que toi, comme `Europe/Berlin` ou `America/New_York`.
refusal-game-night-incomplete = Pour commencer, la soirée jeu a besoin de `day`, `time` et `zone`. Rien n’a changé.
refusal-game-night-off-with-terms = `off` arrête la soirée jeu, alors que tes autres options la programmeraient. Choisis l’un ou l’autre. Rien n’a changé.
value-default = par défaut
value-seconds = { $seconds } s
value-on = oui
value-off = non
value-none = aucun
value-all-channels = tous
value-same-channels = ({ $count } sans changement)

refusal-in-play = Tu as une mise ou une main à une table, ou une place en tournoi : rien n’a été effacé. Retire-toi ou attends la fin, puis relance `/forget-me`.
refusal-nothing-to-undo = Il n’y a ni réinitialisation ni import à annuler dans les sept derniers jours de cette saison.
refusal-undo-outdated = Il y a eu depuis une autre réinitialisation ou un autre import : rien n’a été annulé. Relance `/casino undo`.
refusal-confirmation-expired = Cette confirmation a expiré ou a déjà reçu une réponse. Relance la commande si besoin.
refusal-not-your-confirmation = Seul le membre qui a lancé la commande peut répondre.
refusal-moderator-role-needs-manager = Il faut la permission Gérer le serveur pour changer le rôle de modération. Rien n’a changé.
refusal-no-daily = Ce serveur n’offre pas de { CHIPS("jetons") } du jour. Si tu es à sec, demande à la modération.
refusal-daily-at-cap = Les { CHIPS("jetons") } du jour s’arrêtent à un solde de { $cap }.
refusal-moderators-only = Réservé à la modération : il faut la permission Gérer le serveur. Rien n’a changé.
refusal-nothing-to-close = Il n’y a ni table ouverte ni tournoi dans ce salon.
refusal-moderator-banned = Tu ne peux pas modérer le jeu tant que dure ton bannissement. Un autre membre de la modération peut le lever. Rien n’a changé.
refusal-moderators-or-role-only = Réservé à la modération : il faut la permission Gérer le serveur ou le rôle { $role }. Rien n’a changé.
refusal-nothing-to-adjust =
    { $action ->
        [take] Rien à retirer : le montant est de 0.
       *[give] Rien à donner : le montant est de 0.
    }
refusal-take-past-balance = Rien n’a changé : ce membre a { $balance } { $balance ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    }, donc { $amount } { $staked ->
        [0] dépasse son solde.
       *[other] dépasse son solde. Ce qui est en jeu ({ $staked }) ne peut pas être retiré.
    }
refusal-give-past-cap = Rien n’a changé : ce membre a { $balance } { $balance ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    }, et dépasserait le plafond de { $cap }.
refusal-minimum-too-low = Rien n’a changé : la mise minimale doit être d’au moins 1 { CHIPS("jeton") }.
refusal-limits-not-whole = Rien n’a changé : les limites doivent être un nombre entier de { CHIPS("jetons") }.
refusal-minimum-above-maximum = Rien n’a changé : la mise minimale ({ $minimum }) dépasserait la maximale ({ $maximum }).
refusal-start-below-minimum = Rien n’a changé : les { CHIPS("jetons") } de départ ({ $start }) ne couvriraient pas la mise minimale ({ $minimum }).
refusal-decision-outlasts-round = Rien n’a changé : une décision ({ $decision } s) aurait plus de temps que toute la manche d’un joueur ({ $round } s).
refusal-too-many-channels = Rien n’a changé : la liste compte { $most } salons au plus.
refusal-contradiction-surrender = Rien n’a changé : l’abandon exige une carte cachée, car il n’est proposé qu’une fois que le croupier a vérifié s’il a blackjack. Tu peux modifier les deux en une commande.
refusal-contradiction-even-money = Rien n’a changé : le gain 1:1 exige un blackjack payé 3:2, car à 6:5 il vaudrait plus que le blackjack lui-même. Tu peux modifier les deux en une commande.
refusal-contradiction-one-deck = Rien n’a changé : un sabot joué jusqu’à la coupe exige au moins deux jeux, car un seul s’épuiserait en pleine manche. Tu peux modifier les deux en une commande.

refusal-remedy-daily = Utilise `/daily` pour recevoir des { CHIPS("jetons") }.
refusal-remedy-at-stake = Tu as encore { $staked } en jeu : attends d’abord le résultat.
refusal-remedy-later = `/daily` aura des { CHIPS("jetons") } pour toi { $time }. D’ici là, `/practice` est gratuit.
refusal-remedy-save-now = `/daily` a des { CHIPS("jetons") } pour toi, mais il faudra en réclamer plusieurs fois pour pouvoir miser. La modération peut t’en donner plus, et `/practice` est gratuit.
refusal-remedy-save-later = `/daily` aura des { CHIPS("jetons") } pour toi { $time }, mais il faudra en réclamer plusieurs fois pour pouvoir miser. La modération peut t’en donner plus, et `/practice` est gratuit.
refusal-remedy-moderator = Demande des { CHIPS("jetons") } à la modération. D’ici là, `/practice` est gratuit.

refusal-banned = La modération t’a interdit de jouer sur ce serveur.
refusal-banned-until = La modération t’a interdit de jouer sur ce serveur. Le bannissement prend fin { $time }.
refusal-on-break = Tu fais une pause. Elle prend fin { $time }, et personne ne peut l’écourter.
refusal-players-only =
    Seuls les membres ayant le rôle { $role } peuvent jouer sur ce serveur.
    -# Si ce rôle a été supprimé, la modération peut utiliser `/casino settings clear:player-role`.
refusal-not-banned = Aucun bannissement ne vise { $member }. Une pause choisie par un membre ne peut pas être levée.
refusal-no-wallet = { $member } n’a pas de portefeuille ici.
refusal-remove-in-play = Rien n’a changé : { $member } a une mise ou une main à une table, ou une place en tournoi. Réessaie quand ce sera fini. `/casino ban` l’empêche de rejouer.

refusal-payments-off = Les paiements sont désactivés sur ce serveur. La modération peut les autoriser avec `/casino settings payments:true`.
refusal-pay-yourself = Tu ne peux pas te payer toi-même.
refusal-payee-excluded = { $member } ne peut pas recevoir de paiement pour le moment.
refusal-pay-past-balance = Tu as { $balance } { $balance ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    } : tu ne peux pas en verser { $amount }.
refusal-pay-past-cap = { $member } dépasserait le plafond de { $cap } { CHIPS("jetons") }.

import-question =
    { $members ->
        [one] Fixer le solde de { $members } membre ?
       *[other] Fixer les soldes de { $members } membres ?
    }
import-read-columns =
    { $count ->
        [1] Colonne lue : { $columns }
       *[other] Colonnes additionnées : { $columns }
    }
import-read-numbers = Le solde lu est le nombre à côté de chaque identifiant.
import-read-mark =
    { $mark ->
        [decimal] Les montants comme { $amount } ont été lus comme des nombres décimaux.
       *[thousands] Les montants comme { $amount } ont été lus comme des milliers.
    }
import-divided = Chaque montant a été divisé par { $divisor }.
import-below-minimum = Sous la mise minimale de { $minimum } : { $count }. Un nouveau membre commence avec { $start }.
import-counts = Nouveaux : { $newcomers } · Modifiés : { $changed } · Inchangés : { $unchanged }
import-totals = Total de leurs { CHIPS("jetons") } : { $before } → { $after }
import-capped = Ramenés au plafond de { $cap } : { $count }
import-raised = Négatifs, remontés à 0 : { $count }
import-one-page = Ce fichier n’est qu’une page sur { $pages }. Importe aussi les autres.
import-largest = Les plus gros changements :
import-change = { $member } : { $before } → { $after }
import-change-new = { $member } : nouveau solde de { $after }
export-done =
    { $members ->
        [one] Voici le solde et les statistiques de { $members } membre.
       *[other] Voici les soldes et les statistiques de { $members } membres.
    } `/casino import` lit aussi ce fichier.
refusal-import-running = Un autre import est en cours : rien n’a changé. Réessaie dans une minute.
refusal-export-needs-permission = Il me faut la permission Joindre des fichiers dans ce salon pour t’envoyer le fichier.
refusal-export-too-large = Le fichier dépasse la taille que Discord m’autorise ici. Demande à l’hébergeur du bot de lancer `croupier export --server { $server }`.

podium-title = Saison { $season }
podium-ended = Classement final, { $date }
podium-empty = Personne n’a joué cette saison.
podium-shared-first = En tout, { $champions } personnes se partagent la première place.
podium-role =
    { $champions ->
        [one] Le rôle { $role } revient à la personne qui a remporté la saison.
       *[other] Le rôle { $role } revient aux vainqueurs.
    }
podium-next = La saison { $season } est finie. La saison { $next } commence, avec { $chips } { $chips ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    } pour tout le monde.
podium-title-points = Saison { $season } aux points
podium-next-points = La saison { $season } est finie. La saison { $next } commence : les points repartent de 0, et tout le monde garde ses { CHIPS("jetons") }.
season-end-effect-points = À la fin, le podium est publié, le top 10 est conservé, et les points repartent de 0. Tout le monde garde ses { CHIPS("jetons") }. On gagne des points avec `/challenge`, à la soirée jeu et aux tournois gratuits de la modération.
refusal-season-by-points = Cette saison s’est jouée aux points, et on n’en garde que le top 10 par points.
season-ends = Elle se termine le { $date } ({ $time }).
season-ends-manually = Elle dure jusqu’à ce que la modération y mette fin, avec `/casino seasons end:true`.
season-end-effect = À la fin, le podium est publié, le top 10 est conservé, et tout le monde repart avec { $chips } { $chips ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    }. Les statistiques globales restent.
season-question = Terminer la saison { $season } maintenant ?
season-warning = **C’est irréversible**, et les réinitialisations et imports antérieurs le deviennent aussi. `/casino export` permet de sauvegarder les soldes avant.
season-schedule-question =
    { $length ->
        [weekly] Réinitialiser tous les soldes chaque semaine ?
       *[monthly] Réinitialiser tous les soldes chaque mois ?
    }
season-schedule-first =
    { $length ->
        [weekly] La saison { $season } se terminerait le { $date }, puis une autre chaque semaine.
       *[monthly] La saison { $season } se terminerait le { $date }, puis une autre chaque mois.
    }
season-schedule-warning = **La fin d’une saison est irréversible**, et aucune autre confirmation ne sera demandée. `/casino seasons length:manual` arrête ce calendrier.
season-confirm-changes = Confirmer modifie ces paramètres. { $changes }
refusal-seasons-already-scheduled = Les saisons suivent déjà ce calendrier : rien n’a changé.
refusal-members-unknown = Discord ne m’a pas dit qui, en tête du classement, est encore sur ce serveur : la saison n’est donc pas terminée. Réessaie dans une minute.
season-post-refused = Je n’ai pas pu publier le dernier podium dans { $channel }. Vérifie que je peux voir ce salon et y envoyer des messages. `/leaderboard season:{ $season } public:true` le publie.
refusal-season-already-over = Cette saison est déjà terminée : rien n’a changé.
refusal-no-such-season =
    { $current ->
        [1] Aucune saison n’est encore terminée ici.
       *[other] Tu peux choisir une saison de { $first } à { $current }, celle en cours.
    }
refusal-season-by-balance = Cette saison s’est jouée aux { CHIPS("jetons") }, et on n’en garde que le top 10 par solde.
refusal-champion-role-needs-manager = Il faut la permission Gérer le serveur pour changer le rôle du champion. Rien n’a changé.
refusal-champion-role-moderates = Rien n’a changé : le rôle du champion ne peut pas être le rôle de modération.
refusal-role-gone = Je ne peux pas donner le rôle du champion : il a été supprimé. La modération peut en choisir un autre avec `/casino seasons`.
refusal-role-managed = Je ne peux pas donner { $role } au champion : ce rôle appartient à une intégration. La modération peut en choisir un autre avec `/casino seasons`.
refusal-role-powerful = Je ne donnerai pas { $role } au champion : ce rôle a des permissions de modération. La modération peut en choisir un autre avec `/casino seasons`.
refusal-role-needs-permission = Je ne peux pas donner { $role } au champion : il me faut la permission Gérer les rôles.
refusal-role-too-high = Je ne peux pas donner { $role } au champion : mon rôle doit être au-dessus, dans Paramètres du serveur → Rôles.
refusal-role-refused = Discord ne m’a pas laissé attribuer { $role }. Il me faut Gérer les rôles et un rôle au-dessus ; si ce serveur impose la double authentification à la modération, mon propriétaire doit l’avoir aussi.

command-tournament = Lancer un tournoi dans ce salon : tout le monde joue les mêmes cartes
command-tournament_rounds = Le nombre de manches (10 par défaut)
command-tournament_buy-in = Les jetons que chaque participant verse à la cagnotte (gratuit par défaut)
command-tournament_prize = Les jetons que la maison ajoute à la cagnotte (modération uniquement)
command-tournament_seconds = Secondes pour miser et pour chaque coup (15 par défaut)
command-tournament_starts-in = Minutes avant le début (2 par défaut ; plus de 10 pour la modération ; un jour fait 1440)
command-tournament_rules = Les règles du tournoi

tournament-button-enter = S’inscrire
tournament-button-withdraw = Quitter
tournament-button-start = Lancer
tournament-button-all-in = Tapis
tournament-button-place = Mon rang
tournament-button-hand = Ma main
tournament-button-here = Je suis là
tournament-button-quit = Quitter le tournoi…
tournament-button-quit-for-good = Quitter pour de bon
tournament-button-stay = Continuer
tournament-button-review = Mon bilan
tournament-form-title = Ta mise secrète
tournament-form-label = Mise (ton tapis : { $chips })
tournament-form-help = De { $minimum } à { $maximum }. Personne ne la voit avant la donne.

tournament-title = Tournoi de blackjack
game-night-title = Soirée jeu
tournament-points = Les trois premières places rapportent { $first }, { $second } et { $third } points.
tournament-walkover = { $name } était la seule personne inscrite, et reçoit les { $points } points de la première place.
game-night-none = Il n’y a pas de soirée jeu. `/casino game-night` avec `day`, `time` et `zone` en programme une dans le salon où tu l’utilises.
game-night-next = La prochaine commence le { $date } ({ $time }).
game-night-invitation = L’invitation est publiée une heure avant, ou tout de suite si le début est plus proche.
game-night-invited = Son invitation est déjà publiée : un nouveau prix, rôle ou nombre de manches ne vaudra qu’à partir de la suivante.
game-night-zone = Les heures sont celles du fuseau { $zone }, où ce serveur change de jour à minuit.
game-night-cannot-post = ⚠️ Je ne peux pas publier l’invitation ici. Accorde-moi Voir le salon et Envoyer des messages dans ce salon.
game-night-cannot-mention = ⚠️ { $role } ne recevra pas de notification. Active « Permettre à tout le monde de @mentionner ce rôle », ou accorde-moi Mentionner @everyone, @here et tous les rôles.
refusal-tournaments-too-many = Ce salon a déjà { $most } tournois prévus. Utilise un autre salon, ou annules-en un avec `/casino close`.
tournament-pitch = Tout le monde reçoit un tapis de { $stack } et **les mêmes cartes**, et mise en secret. Le plus gros tapis après { $rounds } manches gagne.
tournament-free = C’est gratuit : tes { CHIPS("jetons") } ne sont pas en jeu.
tournament-pot =
    { $buyIn ->
        [0] L’inscription est gratuite.
       *[other] L’inscription coûte **{ $buyIn }** { $buyIn ->
                [one] { CHIPS("jeton") }
               *[other] { CHIPS("jetons") }
            }.
    } { $places ->
        [1] La première place remporte la cagnotte, actuellement de **{ $pot }**.
        [2] La cagnotte est de **{ $pot }** : { $first } pour la 1re place, { $second } pour la 2e.
       *[other] La cagnotte est de **{ $pot }** : { $first } pour la 1re place, { $second } pour la 2e et { $third } pour la 3e.
    }
tournament-starts = Début { $time }.
tournament-entered =
    { $count ->
        [0] Aucune inscription pour l’instant.
        [one] { $names } participe.
       *[other] { $names } participent.
    }
tournament-entered-many = **{ $count }** inscriptions. Les dernières : { $names }.
tournament-terms = { $rules } · { $seconds } secondes pour décider
tournament-is-below = L’invitation est ci-dessous.
tournament-call = Le tournoi commence ! { $mentions }
tournament-called-off =
    { $why ->
        [too-few] Tournoi annulé : il faut au moins deux participants.
        [moderator] La modération a annulé le tournoi.
        [gone] Le tournoi a disparu avec son salon.
        [no-winner] Tournoi annulé : aucun membre encore sur le serveur n’a joué.
        [fresh-start] Tournoi annulé : les soldes ont été réinitialisés en cours de partie.
        [payments-off] Tournoi annulé : l’inscription est payante, et les paiements ont été désactivés.
        [damage] Tournoi annulé : impossible de lire les { CHIPS("jetons") } d’un participant.
       *[outage] Tournoi annulé : j’ai été absent trop longtemps.
    } { $buyIn ->
        [0] `/tournament` en ouvre un autre.
       *[other] Personne n’a perdu ses frais d’inscription.
    }
tournament-not-restored = Le tournoi a été annulé quand le casino a été restauré ou réparé. Personne n’a perdu son inscription. `/tournament` en ouvre un autre.

tournament-round = 🏆 **Manche { $round } sur { $rounds }** · { $left } en lice
tournament-last-round = Dernière manche · { $left } en lice
tournament-call-bets = **Faites vos jeux**, de { $minimum } à { $maximum }. Cartes { $time }.
tournament-call-last-bets = **Dernières mises, sans maximum !** Cartes { $time }.
tournament-call-moves = **À vous !** Le temps expire { $time }.
tournament-call-insurance = **Assurance contre un blackjack du croupier ?** Le temps expire { $time }.
tournament-call-even-money = **Blackjack ! Prendre le gain 1:1, au cas où le croupier en aurait un aussi ?** Le temps expire { $time }.
tournament-waiting-for = On attend { $names }.
tournament-not-waiting = On n’attend plus { $who } : appuie sur **un bouton**
tournament-short = Hors tournoi, faute de pouvoir payer l’inscription : { $who }
tournament-sealed = Mélange scellé, pour `/verify round:{ $number }` : `{ $commitment }`
tournament-entrants =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
tournament-group-stand = { $who } : on reste à { $total }
tournament-group-hit =
    { $state ->
        [bust] { $count ->
            [one] { $who } tire et saute à { $total }
           *[other] { $who } tirent et sautent à { $total }
        }
       *[standing] { $count ->
            [one] { $who } tire et a { $total }
           *[other] { $who } tirent et ont { $total }
        }
    }
tournament-group-double =
    { $state ->
        [bust] { $count ->
            [one] { $who } double et saute à { $total }
           *[other] { $who } doublent et sautent à { $total }
        }
       *[standing] { $count ->
            [one] { $who } double et a { $total }
           *[other] { $who } doublent et ont { $total }
        }
    }
tournament-group-split =
    { $count ->
        [one] { $who } sépare et a { $total }
       *[other] { $who } séparent et ont { $total }
    }
tournament-group-surrender = { $who } : main abandonnée
tournament-group-even-money = { $who } : gain 1:1
tournament-group-insured =
    { $count ->
        [one] { $who } prend l’assurance
       *[other] { $who } prennent l’assurance
    }
tournament-other-entrants =
    { $count ->
        [one] 1 joueur de plus a d’autres cartes
       *[other] { $count } joueurs de plus ont d’autres cartes
    }
tournament-round-over =
    { $dealer ->
        [blackjack] Manche { $round } : le croupier a blackjack
        [bust] Manche { $round } : le croupier saute à { $total }
       *[total] Manche { $round } : le croupier a { $total }
    }
tournament-bets-next = Prochaines mises dans un instant…
tournament-placed-lower =
    { $count ->
        [one] { $names } finit plus bas
       *[other] { $names } finissent plus bas
    } { $why ->
        [withdrew] pour avoir quitté le tournoi.
        [absent] pour avoir manqué trois manches.
        [no-move] pour n’avoir joué aucun coup.
        [left] pour avoir quitté le serveur.
        [replaced] à cause d’un solde remplacé par la modération.
       *[chips] à cause d’une élimination plus précoce.
    }
tournament-decided = Décisions : { $decided } sur { $awaited }.
tournament-did-nothing = Tout le monde a { $total }
tournament-place = #{ $place } { $name } { $chips }
tournament-named-amount = { $name } ({ $amount })
tournament-mover =
    { $way ->
        [up] { $name } monte de { $places }
       *[down] { $name } recule de { $places }
    }
tournament-movers = Ça bouge : { $movers }
tournament-biggest-bets = Plus grosses mises : { $bets }
tournament-leaders-bets = Mises des leaders : { $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } et { $rival } sont à égalité en tête.
       *[other] { $leader } devance { $rival } de { $gap }.
    }

tournament-same-cards = Les mêmes cartes pour tous
tournament-drawn-secret = Tes mises et tes coups font la différence
tournament-drawn-leaders = En tête
tournament-drawn-everyone = Tout le monde
tournament-drawn-out = hors jeu
tournament-podium-subtitle = { $entrants } participants · { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }

tournament-counting = **On compte les tapis…**
tournament-won =
    { $count ->
        [one] { $names } remporte le tournoi !
       *[other] { $names } se partagent la victoire !
    }
tournament-won-by-many = { $count } participants se partagent la victoire !
tournament-prizes =
    { $more ->
        [0] Prix versés, en { CHIPS("jetons") } : { $prizes }
       *[other] Prix versés, en { CHIPS("jetons") } : { $prizes }, et { $more } de plus
    }
tournament-verify = `/verify` vérifie ses manches, de { $first } à { $last }.
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **Tu participes.** Sois là au début.
       *[other] ✅ **Tu participes.** Sois là au début, avec { $buyIn } { $buyIn ->
                [one] { CHIPS("jeton") }
               *[other] { CHIPS("jetons") }
            } sur ton solde : l’inscription est prélevée à ce moment-là, et sans cette somme, tu ne joues pas.
    }
tournament-own-forfeit =
    { $why ->
        [no-move] Tu n’as joué aucun coup : tu finis à la dernière place, sans rien gagner.
        [left] Tu avais quitté le serveur : tu finis à la dernière place, sans rien gagner.
       *[replaced] La modération a remplacé ton solde pendant le tournoi : tu n’as donc pas eu part à la cagnotte.
    }

tournament-own-unentered =
    { $buyIn ->
        [0] Ton inscription est annulée.
       *[other] Ton inscription est annulée, et tu récupères { $buyIn } { $buyIn ->
                [one] { CHIPS("jeton") }
               *[other] { CHIPS("jetons") }
            }.
    }
tournament-own-bet = ✅ Tu mises **{ $bet }**. Tu peux changer jusqu’à la donne.
tournament-own-next-bet = Ta prochaine mise est de { $bet }, sauf si tu en choisis une autre.
tournament-own-round = **Manche { $round } : { $net }**, pour une mise de { $bet }
tournament-own-you = Toi { $hands }
tournament-own-round-brief = Manche { $round } : { $net } · toi { $totals }, croupier { $dealer }
tournament-own-insurance = Cela comprend { $amount } sur l’assurance.
tournament-own-was-stood = Temps écoulé : tu restes d’office.
tournament-own-away =
    ⏰ On ne t’attend plus, jusqu’à ce que tu **appuies sur n’importe quel bouton**.
    -# { $rounds ->
        [one] Encore une manche manquée, et tu es hors jeu.
       *[other] Encore { $rounds } manches manquées, et tu es hors jeu.
    }
tournament-quit-question = **Quitter tout le tournoi ?** Tu ne pourras pas revenir, et tu finiras derrière tous ceux qui continuent. { $buyIn ->
        [0] Pour ne terminer que cette main, appuie sur { move-stand }.
       *[other] Ton inscription de { $buyIn } reste dans la cagnotte. Pour ne terminer que cette main, appuie sur { move-stand }.
    }
tournament-own-move = ✅ Tu as choisi **{ $move }**.
tournament-own-turn = **À toi de jouer.**
tournament-own-done = Tu as fini pour cette manche.
tournament-own-stood-for = Tu n’as pas appuyé à temps : tu restes.
tournament-own-hand =
    { $count ->
        [one] Ta main : { $hands } · mise { $bet }
       *[other] Tes mains : { $hands } · mise { $bet }
    }
tournament-own-stack = Tapis { $chips }
tournament-own-standing = Tapis { $chips } · rang { $place } sur { $entrants }
tournament-own-out =
    { $why ->
        [chips] C’est fini pour toi : ton tapis est sous la mise minimale.
        [absent] C’est fini pour toi, après trois manches sans appuyer.
       *[withdrew] Tu as quitté le tournoi.
    }
tournament-own-finish = Tu termines au **rang { $place } sur { $entrants }**, avec un tapis de { $chips }.
tournament-own-prize = Ton prix de **{ $prize }** { $prize ->
        [one] { CHIPS("jeton", emoji: 1) }
       *[other] { CHIPS("jetons", emoji: 1) }
    } a été versé.
tournament-own-cancelled = Le tournoi a été annulé. Tu n’as rien perdu.

refusal-tournament-planned = Ce salon a déjà un tournoi, qui commence { $time }. Inscris-toi, ou utilise un autre salon.
refusal-tournament-running = Un tournoi se joue ici. Attends la fin, ou utilise un autre salon.
refusal-tournament-wrong-channel =
    Impossible de lancer un tournoi dans ce salon. Essaie { $channels }.
    -# Si aucun de ces salons n’existe plus, la modération peut utiliser `/casino settings clear:channels`.
refusal-tournament-rules-fixed = Sur ce serveur, la modération choisit les règles. Utilise `/tournament` sans `rules`.
refusal-tournament-prize-needs-moderator = Seule la modération peut ajouter un prix de la maison.
refusal-tournament-buy-in-needs-moderator = Les paiements sont désactivés sur ce serveur : seule la modération peut fixer un `buy-in`. Omets-le pour un tournoi gratuit.
refusal-tournament-later-needs-moderator = Seule la modération peut fixer un début dans plus de { $minutes } minutes.
refusal-tournament-table-busy = Quelqu’un a une mise à la table de ce salon. Attends qu’il n’y en ait plus, utilise un autre salon, ou demande à la modération.
refusal-tournament-entry-closed = Les inscriptions sont closes. Tu peux regarder, et t’inscrire au prochain.
refusal-tournament-full = Le tournoi est complet, avec { $most } participants.
refusal-tournament-started = Le tournoi a commencé.
refusal-tournament-not-entered = Tu ne participes pas à ce tournoi.
refusal-tournament-not-opener = Seule la personne qui l’a créé, ou la modération, peut le lancer plus tôt. Il commence tout seul { $time }.
refusal-tournament-too-few = Il faut au moins deux participants pour commencer.
refusal-tournament-over = Ce tournoi est terminé.
refusal-tournament-watching = Tu ne participes pas à ce tournoi. Tu peux regarder, et t’inscrire au prochain.
refusal-tournament-out = Tu ne peux plus que regarder.
refusal-tournament-late = Trop tard, ça n’a pas compté : le jeu avait avancé.
refusal-tournament-first-press-stands = C’est ton premier choix qui compte.
refusal-tournament-hand-finished = Tu n’as aucun coup à jouer.
refusal-tournament-short = Cela coûte { $cost }, et il reste { $left } dans ton tapis.

command-review = Voir la part de chance et d’erreurs dans tes dernières manches
command-review_round = Le numéro d’une manche ; par défaut, tes 50 dernières
review-title =
    { $rounds ->
        [one] Ta dernière manche
       *[other] Tes { $rounds } dernières manches
    }
review-title-round = Ta manche { $round }
review-title-tournament = Ton tournoi
review-situation-in-a-tournament = { $cards } { $total } contre { $dealer } · manche { $round }, en tournoi
review-share =
    { $made ->
        [0] Tu n’as pris aucune décision.
        [one] **{ $share } de bons coups** : { $best } sur { $made } décision.
       *[other] **{ $share } de bons coups** : { $best } sur { $made } décisions.
    }
review-result = **{ $net } { CHIPS("jetons", emoji: 1) }** : avantage maison { $edge }, erreurs { $mistakes }, chance { $luck }.
review-result-tournament = **{ $net } en tapis de tournoi** : avantage maison { $edge }, erreurs { $mistakes }, chance { $luck }.
review-clock =
    { $moves ->
        [one] Le chrono a joué un coup pour toi, qui compte pour { $cost } dans les erreurs.
       *[other] Le chrono a joué { $moves } coups pour toi, qui comptent pour { $cost } dans les erreurs.
    }
review-clock-free =
    { $moves ->
        [one] Le chrono a joué un coup pour toi, qui n’a rien coûté.
       *[other] Le chrono a joué { $moves } coups pour toi, qui n’ont rien coûté.
    }
review-mistakes = Erreurs les plus coûteuses
review-decisions = Coup par coup
review-no-mistakes = Aucune erreur. Bien joué !
review-situation = { $cards } { $total } contre { $dealer }
review-situation-in-round = { $cards } { $total } contre { $dealer } · manche { $round }
review-move-best = { $move } était le meilleur coup.
review-move-affordable = { $move } était le meilleur coup dans tes moyens.
review-move-mistake = Tu as choisi { $move }. **{ $best }** valait mieux (écart : { $cost }).
review-move-clock-best = Temps écoulé : { $move } a été joué d’office, et c’était le meilleur coup.
review-move-clock-mistake = Temps écoulé : { $move } a été joué d’office. **{ $best }** valait mieux (écart : { $cost }).
review-cost-tiny = moins de 0,1
review-method = Les coûts sont des moyennes, en { CHIPS("jetons") }. L’avantage de la maison est ce que perd même un jeu parfait ; le reste, c’est la chance.
review-shoe-is-why = C’est dû aux cartes qui étaient déjà sorties. Avec un sabot plein, { $move } serait le meilleur coup.
review-bet-sizing = Varier tes mises t’a valu { $worth } par rapport à des mises égales, ce qui est compté dans l’avantage de la maison.
review-estimated = L’avantage de la maison est une estimation, d’après l’état de chaque sabot au moment de ta mise.
button-practise-mistakes = Les réviser
button-practise-more = S’entraîner
review-picture-best = de bons coups
review-picture-no-moves = aucun choix
review-picture-edge = Marge maison
review-picture-mistakes = Erreurs
review-picture-luck = Chance
review-picture-net = Résultat
review-picture-count = { $best } sur { $made }
alt-review = La part de meilleurs coups, et une barre chacun pour l’avantage de la maison, les erreurs et la chance. Les chiffres sont dans le message.
refusal-review-no-rounds = Tu n’as terminé aucune manche ici ces sept derniers jours. Joues-en une avec `/blackjack`, ou essaie `/practice`, sans { CHIPS("jetons") }.
refusal-review-no-record = Aucun relevé de la manche { $round }. Le bilan d’une manche est disponible une fois celle-ci terminée, pendant sept jours.
refusal-review-not-yours = Tu n’avais pas de main dans la manche { $round }. `/verify` montre n’importe quelle manche.
refusal-review-not-your-tournament = Je n’ai aucune main à toi dans ce tournoi. Les relevés sont conservés sept jours.
refusal-review-tournament-running = La manche { $round } fait partie d’un tournoi. Tu auras son bilan à la fin du tournoi.
refusal-review-busy = Je travaille encore sur d’autres bilans. Redemande dans un instant.

command-practice = Apprendre les meilleurs coups, sans jetons ni chrono
command-practice_topic = Les meilleurs coups, ou le comptage des cartes
practice-title = Entraînement
practice-welcome = Ni { CHIPS("jetons") } ni chrono. Sois plus près de 21 que le croupier, sans dépasser. Les figures valent 10, l’as 1 ou 11.
practice-explain-hit = **{ move-hit }** : tu prends une carte.
practice-explain-stand = **{ move-stand }** : tu gardes ta main.
practice-explain-double = **{ move-double }** : mise doublée, une dernière carte.
practice-explain-split = **{ move-split }** : ta paire devient deux mains.
practice-explain-surrender = **{ move-surrender }** : tu récupères la moitié de ta mise.
practice-next = Main suivante
practice-right = ✅ { $cards } contre { $dealer } : **{ $move }** est le bon coup.
practice-close = ✅ **{ $move }** suit le tableau, mais avec précisément { $cards } contre { $dealer }, { $best } est un peu mieux.
practice-wrong = ❌ { $cards } contre { $dealer } : **{ $best }**, et non { $move }.
practice-question = Tu as { $cards } **{ $total }**, et le croupier montre { $dealer }. Que fais-tu ?
practice-question-insurance = Tu as { $cards } **{ $total }**, et le croupier montre { $dealer }. Acceptes-tu l’offre ?
practice-source-basics = Les bases
practice-source-chart = Tout le tableau
practice-source-missed-here = Une main déjà ratée
practice-source-missed-at-table = Une main ratée à la table
practice-status = { $source } · { $rules } · acquis : { $learnt } sur { $cells } · série { $streak }
button-practice-chart = Mon tableau
button-practice-back = Reprendre
counting-title-value = Compter les cartes : Hi-Lo
counting-lesson-value =
    Les 10 et les as t’avantagent : c’est donc bon signe quand les petites cartes sortent du sabot.
    2 à 6 comptent **+1**
    7, 8 et 9 comptent **0**
    10, J, Q, K et A comptent **−1**
counting-ask-value = Combien compte { $card } ?
counting-why-value = { $card } compte { $answer }.
counting-title-running = Le compte courant
counting-lesson-running = Pars de 0 avec un sabot neuf, et ajoute chaque carte que tu vois, celles du croupier aussi. Une grosse carte (−1) et une petite (+1) s’annulent.
counting-ask-running = Le compte était à { $before }. Où en est-il après cette manche ?
counting-why-running = À partir de { $before }, ajoute { $low } pour les petites cartes et retire { $high } pour les grosses : { $answer }.
counting-title-true = Le compte réel
counting-lesson-true = Le même compte pèse plus lourd quand il reste moins de cartes. Divise le compte courant par le nombre de jeux restants, affiché à la table, et arrondis vers le bas.
counting-ask-true = Le compte courant est de **{ $running }**, et il reste **{ $decks } jeux**. Quel est le compte réel ?
counting-why-true = { $running } ÷ { $decks } donne un compte réel de { $answer }.
counting-title-bet = Combien miser
counting-lesson-bet =
    Chaque point de compte réel te rapporte environ 0,5 % : dès +2, l’avantage est pour toi.
    +1 ou moins : ta plus petite mise
    +2 : 4 fois cette mise
    +3 : 8 fois
    +4 ou plus : 12 fois
counting-ask-bet = Le compte courant est de **{ $running }**, et il reste **{ $decks } jeux**. Ta plus petite mise est de { $smallest }. Combien mises-tu ?
counting-why-bet = { $running } ÷ { $decks } donne un compte réel de { $trueCount } : la mise est donc de { $answer }.
counting-right = ✅ **Exact.** { $why }
counting-wrong = ❌ **Non, pas { $chosen }.** { $why }
counting-status = Question { $step } sur { $steps }
counting-score = Bonnes réponses : { $right } sur { $asked }
counting-worth = Bien compter rapporte moins de 1 % de ce que tu mises, et la chance le masque pendant des milliers de manches. Dès un compte réel de +3, l’assurance devient rentable aussi.
counting-here-dealt-down = Ici, le sabot est joué jusqu’à la coupe : tu peux donc compter. Repars de 0 quand la table annonce qu’il a été mélangé.
counting-here-fresh = Ici, le sabot est mélangé à chaque manche : compter ne sert à rien. La modération peut changer cela avec `/casino rules shoe:dealt-down`.
button-count-again = Compter un autre sabot
alt-counting = Les cartes à compter
practice-chart-title = Ton tableau de stratégie : { $rules }
practice-chart-section = { $kind } : { $learnt } sur { $cells } acquis, { $missed } à revoir
practice-chart-legend = **{ $letters }** : { $move }
practice-chart-note = Une main est acquise quand tu la réussis du premier coup, ou deux fois de suite après une erreur.
practice-picture-you = Toi : { $total }
practice-picture-you-soft = Toi : { $total } souple
practice-picture-dealer = Croupier
practice-picture-missed = À revoir
practice-picture-unseen = Pas encore vu
practice-picture-learnt = Acquis : { $learnt } sur { $cells }
alt-practice = Tes cartes et celles du croupier, telles que le message les donne.
alt-practice-chart = Le tableau de stratégie, avec le meilleur coup pour chaque main que tu as acquise.
refusal-practice-over = Cet entraînement est terminé. Recommence avec `/practice`.

reason-cannot-bust = Aucune carte ne peut te faire sauter : en tirer une ne peut qu’aider.
reason-soft-cannot-bust = Ton as peut passer de 11 à 1, donc une carte ne peut pas te faire sauter, et ce total gagne trop rarement.
reason-few-cards-bust = Peu de cartes te font sauter, et le croupier ne saute pas assez souvent pour compter dessus.
reason-dealer-strong = Avec cette carte, le croupier atteint le plus souvent 17 ou plus : il te faut une meilleure main.
reason-too-weak-to-double = Il te faut une carte, mais doubler pour une seule n’est pas rentable ici.
reason-too-weak-to-split = Contre cette carte, une deuxième mise sur la moitié de cette paire n’est pas rentable.
reason-too-good-to-surrender = Jouée jusqu’au bout, cette main perd en moyenne moins de la moitié de ta mise.
reason-strong-hand = Cette main est déjà forte : ne la casse pas.
reason-soft-good-enough = Ce total suffit ici, et une autre carte risque plutôt de le gâcher.
reason-most-cards-bust = À partir de 17, la plupart des cartes te font sauter.
reason-dealer-weak = Le croupier saute souvent avec une carte de 2 à 6 : ne prends pas le risque de sauter avant lui.
reason-close-call = C’est serré, mais tu as en main des cartes qu’il te faudrait tirer.
reason-double-hard = Une carte de plus te mettra sans doute devant : double ta mise.
reason-double-soft = Une carte ne peut pas te faire sauter et celle du croupier est faible : double ta mise.
reason-save-half = Cette main perd si souvent que mieux vaut reprendre la moitié de ta mise.
reason-split-aces = Ensemble, deux as ne font que 12. Séparés, chacun commence une main à 11.
reason-split-eights = 16 est le pire total, et deux mains qui partent de 8 font mieux.
reason-split-pair = Contre cette carte, la paire vaut mieux en deux mains qu’en une.
reason-insurance-loses = L’assurance paie 2 pour 1, mais le croupier a blackjack moins d’une fois sur trois.
reason-keep-blackjack = En moyenne, un blackjack rapporte plus si tu refuses l’offre.
command-challenge = Dix mains par jour, les mêmes pour tout le serveur : trouve le meilleur coup
challenge-title = Défi du jour · { $date }
challenge-welcome = Dix mains, de la plus facile à la plus difficile, les mêmes pour tout le serveur. Tu as un essai par main, sans chrono.
challenge-hand = Main { $number } sur { $hands }
challenge-cost = En moyenne, { $move } gaspille { $percent } % de la mise.
challenge-score = Bons coups : { $right } sur { $hands }
challenge-given-away = Gaspillé : { $percent } % d’une mise
challenge-place = Rang provisoire : { $place } sur { $takers }
challenge-streak =
    Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
challenge-points = Points gagnés : { $points }
challenge-next = Nouvelles mains { $time }.
challenge-rules = Règles : { $rules }
challenge-shared-score = { $name } · { $right } sur { $hands }
button-share = Partager
button-practise-misses = Revoir les ratés
button-take-challenge = Relever le défi
refusal-challenge-over = Le défi de ce jour-là est terminé. `/challenge` ouvre celui d’aujourd’hui.
refusal-challenge-taken = Tu as déjà tenté le défi du jour. De nouvelles mains arrivent { $time }.
stats-challenge = Défi : **{ $percent } %** de bons coups ({ $right }/{ $answered })
stats-streaks =
    Meilleures séries : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }, { $moves ->
        [one] { $moves } bon coup
       *[other] { $moves } bons coups
    }
stats-badges = Badges ({ $count } sur { $all }) : { $badges }
button-badges = Badges
badges-title = Badges : { $count } sur { $all }
badges-entry = **{ $name }** : { $how }
badges-earned =
    { $count ->
        [one] Nouveau badge : { $badges }
       *[other] Nouveaux badges : { $badges }
    }
table-badge = { $badge } pour { $names }
badge-perfect-ten = Dix sur dix
badge-strong-finish = Fin en beauté
badge-unbroken = Sans faille
badge-champion = Première place
badge-podium = Sur le podium
badge-full-table = Table pleine
badge-clean-sweep = Carton plein
badge-twin-blackjacks = Blackjacks jumeaux
badge-three-sevens = Triple sept
badge-six-cards = Six cartes
badge-two-aces = Deux as, deux 21
badge-black-jack = Le valet noir
badge-how-perfect-ten = les dix meilleurs coups d’un défi
badge-how-strong-finish = le meilleur coup sur les quatre mains les plus difficiles d’un défi
badge-how-unbroken = 30 bons coups d’affilée dans les défis
badge-how-champion = gagner un tournoi, devant au moins quatre personnes
badge-how-podium = finir dans le top 3 d’un tournoi, devant au moins sept personnes
badge-how-full-table = une manche avec les sept places prises
badge-how-clean-sweep = une manche à trois ou plus où tout le monde gagne
badge-how-twin-blackjacks = un blackjack dans la même manche que quelqu’un d’autre
badge-how-three-sevens = 21 avec 7, 7 et 7
badge-how-six-cards = six cartes sans sauter
badge-how-two-aces = séparer des as et faire 21 avec les deux
badge-how-black-jack = un blackjack avec l’as de pique et un valet noir

command-help = Voir les commandes, la note de confidentialité et où signaler un problème
help-blackjack = S’asseoir et jouer
help-challenge = Les dix mains du jour
help-practice = Apprendre sans miser
help-review = Faire le bilan de ton jeu
help-daily = { CHIPS("Jetons") } du jour
help-break = Faire une pause
help-settings = Configurer le serveur
help-privacy = **Confidentialité.** Les { CHIPS("jetons") } sont une monnaie fictive : ni achat, ni revente. L’hébergeur du bot garde ton identifiant Discord, ton nom, tes { CHIPS("jetons") } et tes parties sur ce serveur, jamais tes messages. Les autres membres voient tes résultats. `/forget-me` efface tes données, que les sauvegardes gardent un temps.
help-support = **Un problème ?** Signale-le à l’hébergeur : { $link }
help-no-support = **Un problème ?** Dis-le à la modération, qui peut joindre l’hébergeur.

doctor-table = L’hébergeur du bot teste ce salon. Cette table va disparaître dans un instant.

needs-server = Le blackjack se joue sur un serveur : les { CHIPS("jetons") } et les tables lui appartiennent. Essaie dans l’un de ses salons.
file-refused = Discord a refusé le fichier qui accompagne ce message.
apology-overloaded = Je suis débordé : rien n’a changé. Réessaie dans un instant, les chronos sont en pause.
apology-store-away = Je n’ai plus accès à la réserve de { CHIPS("jetons") } : rien n’a changé. Réessaie dans un instant, les chronos sont en pause.
apology-commit-unknown = J’ai perdu le contact avec la réserve de { CHIPS("jetons") }, et j’ignore si c’est passé. Regarde la table ou `/balance` dans un instant avant de réessayer.
apology-newer-format = Rien n’a changé : les données sont au format { $found }, et cette version de Croupier ne lit que jusqu’au format { $supported } ; il faut la mettre à jour. Préviens l’hébergeur du bot.
apology-unreadable = Certaines données de ce serveur sont illisibles : rien n’a changé. Demande à l’hébergeur du bot de lancer `croupier audit`.
apology-odds-busy = J’ai trop de calculs en cours. Redemande dans un instant.
apology-unexpected = Un problème est survenu de mon côté. Regarde la table ou `/balance` avant de réessayer.
refusal-flood = Doucement : cette action n’a pas été faite. Tu pourras reprendre { $time }.
refusal-not-invited = Seules mes commandes ont été ajoutées à ce serveur. Demande à la modération de [m’inviter](<{ $link }>) aussi.
refusal-form-too-slow = J’ai mis trop de temps à ouvrir le formulaire. Appuie sur **{ button-bet }** à nouveau.
refusal-foreign-button = Ce bouton n’appartient pas à ce message.
refusal-unknown-button = Cette version du bot ne connaît pas ce bouton. Relance la commande pour en avoir un nouveau.
refusal-unknown-command = Cette version du bot n’a pas cette commande. Redémarre Discord pour actualiser la liste.
refusal-unknown-user = Discord n’a pas indiqué de qui il s’agit. Choisis un membre dans la liste.
refusal-bot-account = C’est un bot, et les bots n’ont pas de { CHIPS("jetons") }. Choisis un membre.
refusal-setting-amount = Rien n’a changé. `{ $option }` : { $why }
refusal-setting-added-and-removed = Rien n’a changé : { $channel } ne peut pas être à la fois ajouté et retiré.
refusal-setting-not-listed = Rien n’a changé : { $channel } n’est pas dans la liste. Avec une liste vide, les tables s’ouvrent partout.
refusal-setting-set-and-cleared = Rien n’a changé : `{ $option }` ne peut pas être à la fois défini et vidé.
refusal-setting-everyone-role = Rien n’a changé : avec ce rôle, tout le monde pourrait modérer.

refusal-server-busy = Il se passe trop de choses à la fois ici : rien n’a été fait. Réessaie.
refusal-cannot-afford = Cela coûte { $cost } { $cost ->
        [one] { CHIPS("jeton") }
       *[other] { CHIPS("jetons") }
    }, et tu en as { $balance }.

refusal-in-hand = Main { $hand } : { $cause }
amount-advice =
    { $kind ->
        [stake] Saisis un nombre de { $minimum } à { $maximum }, ou « min », « moitié » ou « tout ».
       *[chips] Saisis un nombre de { $minimum } à { $maximum }.
    }
refusal-amount-missing = Il manque le montant. { amount-advice }
refusal-amount-unreadable = Ce n’est pas un montant. { amount-advice }
refusal-amount-negative = Un montant ne peut pas être négatif. { amount-advice }
refusal-amount-several = On dirait plusieurs montants. Saisis un seul nombre sans espaces, comme 1500.
refusal-amount-ambiguous = Cela peut se lire de deux façons. Écris-le en chiffres seuls, comme 1500.
refusal-amount-above-maximum = C’est au-dessus du maximum. Saisis un nombre de 0 à { $maximum }.
refusal-amount-too-fine = On ne descend pas sous le dixième de { CHIPS("jeton") }. Mets une décimale au plus, comme 12,5.
refusal-stake-past-100-percent = C’est plus que ton solde. Mise 100 % au plus.
refusal-stake-not-whole = Ce n’est pas un nombre entier de { CHIPS("jetons") }. Mise un entier de { $minimum } à { $maximum }.
refusal-stake-below-minimum = C’est sous le minimum de { $minimum }. Mise au moins ce montant, ou saisis « min ».
refusal-stake-above-maximum = C’est au-dessus du maximum de { $maximum }. Ne dépasse pas ce montant, ou saisis « max ».
refusal-stakes-past-balance =
    { $hands ->
        [1] Une mise de { $total } dépasse ton solde de { $balance }.
       *[other] Des mises de { $total } au total dépassent ton solde de { $balance }.
    } { $affords ->
        [nothing] Il te faut { $minimum } pour jouer à cette table.
        [fewer] Joue moins de mains.
       *[these] Mise moins, ou saisis « tout ».
    }
refusal-share-below-minimum = Cela fait { $share }, sous le minimum de { $minimum }. { $affords ->
        [nothing] Tu as { $balance }, et il te faut plus de { CHIPS("jetons") } pour jouer à cette table.
       *[other] { $hands ->
                [1] Mise plus, ou saisis « min ».
               *[other] Répartis tes { CHIPS("jetons") } autrement, ou joue moins de mains.
            }
    }

typed-all = tout, tapis, max, maxi, maximum
typed-half = moitié, la moitié
typed-minimum = min, mini, minimum
typed-chips = jetons, jeton
typed-numbers = un 1, une 1, deux 2, trois 3, quatre 4, cinq 5, six 6, sept 7, huit 8, neuf 9, dix 10, onze 11, douze 12, treize 13, quatorze 14, quinze 15, seize 16, vingt 20, trente 30, quarante 40, cinquante 50, soixante 60, soixante-dix 70, quatre-vingt 80, quatre-vingts 80, quatre-vingt-dix 90, soixante-quinze 75, quatre-vingt-quinze 95, et 0
typed-multipliers = cent 100, cents 100, k 1000, mille 1000, million 1000000, millions 1000000, milliard 1000000000, milliards 1000000000, md 1000000000

refusal-download-failed = Je n’ai pas pu récupérer ce fichier sur Discord : rien n’a changé. Joins-le à nouveau.
refusal-download-foreign = Ce fichier n’est pas sur les serveurs de Discord, je ne l’ai donc pas récupéré. Joins-le à la commande.
refusal-file-too-large = Ce fichier dépasse { $megabytes } Mo : rien n’a changé. Découpe-le, et importe chaque partie.
refusal-file-too-many-rows = Ce fichier liste plus de { $rows } membres : rien n’a changé. Découpe-le, et importe chaque partie.
refusal-file-is-workbook = C’est un classeur de tableur ou une archive : rien n’a changé. Enregistre-le en CSV, puis importe ce CSV.
refusal-file-no-ids = Ce fichier n’a pas de colonne d’identifiants avec des soldes à côté : rien n’a changé. Chaque ligne doit avoir l’identifiant Discord d’un membre, de 17 à 20 chiffres, et un solde.
refusal-file-is-database = C’est une base de données : rien n’a changé. Exporte sa table des soldes en CSV, et importe ce fichier.
refusal-file-several-balances = Plusieurs colonnes pourraient être le solde : { $columns }. Indique laquelle avec `column`, ou relies-en plusieurs par + pour les additionner. Rien n’a changé.
refusal-file-no-balances = Je n’ai pas trouvé de colonne de soldes parmi celles-ci : { $columns }. Si c’est l’une d’elles, indique laquelle avec `column`. Rien n’a changé.
refusal-file-no-such-column = Ce fichier n’a pas de colonne de montants nommée « { $column } ». Il contient : { $columns }. Rien n’a changé.
refusal-file-several-ids = Plusieurs colonnes pourraient être l’identifiant du membre : { $columns }. Nomme la bonne `user_id`, et renomme les autres. Rien n’a changé.
refusal-file-several-servers = Ce fichier a des lignes de plusieurs serveurs : rien n’a changé. Ne garde que celles de ce serveur.
refusal-file-too-many-lines = Ce fichier a plus de { $lines } lignes : rien n’a changé. Supprime les lignes vides, ou découpe-le.
refusal-file-too-complex = Lire ce fichier demandait trop de temps ou de mémoire : rien n’a changé. Ne garde que les identifiants et les soldes, ou découpe-le.
refusal-file-json-limits = Ligne { $line } : le JSON a plus de { $depth } niveaux d’imbrication, ou une valeur de plus de { $characters } caractères. Rien n’a changé.
refusal-file-json-shape = Je n’ai trouvé aucun membre dans ce JSON : rien n’a changé. Il doit être une liste de membres avec leurs identifiants, ou avoir pour clés les identifiants des membres.
refusal-file-rounded-json-ids = Les identifiants de ce fichier ont été enregistrés comme des nombres, et ont perdu leurs derniers chiffres : rien n’a changé. Exporte-les à nouveau en texte, entre guillemets.
refusal-file-two-ways =
    { $unit ->
        [entry] Entrée { $position } :
       *[line] Ligne { $position } :
    } { $amount } peut se lire de deux façons, et les autres montants ne permettent pas de trancher. Écris { $thousands } pour des milliers, ou { $decimal } pour un nombre décimal, et de même pour les montants semblables. Rien n’a changé.
refusal-file-wrong-row =
    { $unit ->
        [entry] Entrée { $position } :
       *[line] Ligne { $position } :
    } { $cause ->
        [id-as-number] l’identifiant a été converti en nombre, et a perdu ses derniers chiffres. Repars du fichier d’origine, et ouvre sa colonne d’identifiants en tant que texte.
        [not-an-id] ce n’est pas un identifiant de membre, qui a de 17 à 20 chiffres.
        [missing] il manque le montant.
        [ambiguous] ce montant peut se lire de deux façons. Écris-le simplement, comme 1500 ou 1.5.
        [signed] un import fixe les soldes, il ne s’y ajoute pas. Écris le nouveau solde, sans +.
        [twice] le même champ y figure deux fois.
       *[unreadable] ce n’est pas un montant.
    } Rien n’a changé.
refusal-import-being-read = Je traite encore un autre fichier pour ce serveur : rien n’a changé. Attends son aperçu, puis réessaie.
refusal-import-busy = J’ai trop de fichiers à lire en ce moment : rien n’a changé. Réessaie dans quelques minutes.
refusal-file-open-quote = Ligne { $line } : un guillemet n’est jamais fermé, ou la ligne est bien trop longue. Rien n’a changé.
refusal-file-extra-cells = Ligne { $line } : il y a plus de cellules que de colonnes. Écris les montants sans virgule, ou mets-les entre guillemets. Rien n’a changé.
refusal-file-broken-json = Ligne { $line } : le JSON est invalide ou tronqué. Rien n’a changé.
refusal-file-other-server = Ce fichier de banque n’a aucun solde pour ce serveur : rien n’a changé.
refusal-file-rounded-ids = Un tableur a arrondi les identifiants à 15 chiffres : rien n’a changé. Repars du fichier d’origine, et ouvre sa colonne d’identifiants en tant que texte.
refusal-file-same-member =
    { $unit ->
        [entry] Les entrées
       *[line] Les lignes
    } { $first } et { $second } désignent le même membre. Rien n’a changé.

command-casino_currency = Donner aux jetons de ce serveur le nom de ton choix
command-casino_currency_name = Au pluriel, par exemple cookies. Le nom « chips » rétablit les jetons
command-casino_currency_emoji = Affiché à côté des soldes
currency-set = Les membres jouent maintenant pour des **{ CHIPS("jetons", emoji: 1) }**, et peuvent saisir ce nom après une mise.
refusal-currency-name = Rien n’a changé : le nom d’une monnaie se compose de lettres, avec des espaces ou des traits d’union entre les mots.
refusal-currency-emoji = Rien n’a changé : `emoji` attend un seul émoji. Choisis-le dans la liste de Discord.
refusal-currency-is-amount = Rien n’a changé : ce nom désigne déjà un montant dans une mise. Choisis-en un autre.
command-casino_language = Choisir la langue des tables et des autres messages partagés
command-casino_language_language = Les réponses privées suivent toujours la langue Discord de chaque membre
choice-automatic = Automatique
language-set = Langue des tables et des autres messages partagés : **{ $language }**. Les réponses privées suivent la langue Discord de chaque membre.
language-automatic = Les messages partagés suivent maintenant la langue du serveur dans Discord s’il en a choisi une, sinon celle de qui ouvre la table.
