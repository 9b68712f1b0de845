### Brazilian Portuguese. Model-made; see glossaries/pt-BR.md. Notes for translators are in en.ftl.

option-pace = Jogar um de cada vez ou todos juntos
command-blackjack = Abra a mesa de blackjack deste canal ou traga-a para o fim do chat
command-blackjack_bet = Sua aposta por mão: 100, 1,5k, metade, tudo…
command-blackjack_hands = Quantas mãos você joga
command-blackjack_rules = As regras de uma mesa nova
command-blackjack_pace = { option-pace }
command-blackjack_table = Abra outra mesa, em um tópico
choice-new = Nova: qualquer pessoa pode entrar
choice-solo = Solo: só você joga
command-rules = Aprenda a jogar e veja as regras, os pagamentos, as chances e as melhores jogadas da mesa
command-verify = Confira se as cartas e os pagamentos de uma rodada encerrada foram justos
command-verify_round = O número da rodada (padrão: a sua última)
command-casino_rules = Veja ou altere as regras padrão das mesas
command-casino_rules_preset = Recomeçar a partir destas regras
command-casino_rules_decks = Quantos baralhos são usados
command-casino_rules_dealer-hits-soft-17 = Se o dealer pede com 17 soft
command-casino_rules_hole-card = Se o dealer tem carta fechada e confere se fez blackjack
command-casino_rules_double = Quais mãos de duas cartas podem dobrar
command-casino_rules_double-after-split = Se é possível dobrar depois de dividir
command-casino_rules_split-hands = Em quantas mãos uma aposta pode ser dividida
command-casino_rules_surrender = Se é possível desistir da mão por metade da aposta
command-casino_rules_even-money = Se um blackjack pode receber 1:1 contra um ás
command-casino_rules_blackjack-pays = Quanto paga um blackjack
command-casino_rules_shoe = Embaralhar a cada rodada, ou usar o sapato até o corte para que dê para contar cartas
command-casino_rules_pace = { option-pace }

move-hit = Pedir
move-stand = Parar
move-double = Dobrar
move-split = Dividir
move-surrender = Desistir
move-insure = Seguro
move-even-money = Receber 1:1
move-decline = Sem seguro
move-decline-even-money = Arriscar
button-join = Entrar
button-bet = Apostar…
button-same-bet = Repetir
button-half = Metade
button-twice = O dobro
button-deal = Dar cartas
button-leave = Sair
button-rules = Regras
button-hint = Dica
button-review = Análise
button-practise = Treinar
button-find-seat = Achar lugar
button-reopen = Reabrir
button-confirm = Confirmar
button-cancel = Cancelar
button-previous = Anterior
button-next = Próxima

menu-more = Próxima aposta, regras, sair…
menu-more-alone = Regras, sair…
menu-join = Sente-se para a próxima rodada, se houver lugar
menu-bet = Escolha suas apostas para a próxima rodada
menu-half = Aposte a metade na próxima rodada
menu-twice = Aposte o dobro na próxima rodada
menu-rules = Como jogar
menu-leave = Suas mãos ficam como estão e são pagas

table-title = Blackjack
table-title-solo = Blackjack · mesa solo
nameless-player = Alguém
list-separator = ,{ " " }
table-names-and-more = { $name } e mais { $more }
table-bets-open = Aperte **{ button-join }** para jogar.
table-bet-alone = Tudo pronto? Aperte **{ button-deal }**.
table-bets-placed = Aposte e aperte **{ button-deal }**.
table-waiting-for = Esperando { $names }.
table-next-round = Próxima rodada: { $bets }
table-new-terms = A seguir: { $terms }
table-player-left = { $name } (saiu)
table-turn = { $name }, sua vez: { $total }.
table-turns = Vez de { $names }.
table-turn-insurance = { $name }, seguro por { $cost }?
table-turns-insurance = { $names }: seguro?
table-turn-even-money = { $name }, receber 1:1?
table-both-offers = Seguro ou receber 1:1?
table-void = Rodada anulada: o bot ficou fora do ar. As apostas em aberto foram devolvidas.
table-result = Rodada { $round }: { $story }
table-next-commitment = Compromisso da rodada { $round } (/verify): `{ $commitment }`
table-decks-left =
    { $decks ->
        [one] Resta { $decks } baralho
       *[other] Restam { $decks } baralhos
    }
table-shoe-shuffled = **Embaralhado**
table-shoe-and-commitment = { $shoe } · próx. compromisso: `{ $commitment }`
table-last-round = Rodada anterior: { $results }
table-totals = Nesta mesa: { $totals }
table-balances = Saldos: { $balances }
table-earlier-round = Na rodada { $round }, { $results }
table-not-waiting = Sem esperar { $names }: aperte **{ $button }**
table-no-seat = Sem lugar agora: { $names }. Aperte **{ $button }**
table-press-deal = { $names }: só falta **{ button-deal }**.

purse-bet = { $name } aposta { $stakes } · saldo { $balance }
purse-ready = { $name } confirmou { $stakes } · saldo { $balance }
purse-won = { $name } ganhou { $chips }
purse-lost = { $name } perdeu { $chips }
purse-even = { $name } ficou no zero
purse-balance = { $who } · saldo { $balance }
purse-result-bet = { $result } · aposta { $stakes } · saldo { $balance }
purse-result-ready = { $result } · confirmou { $stakes } · saldo { $balance }
purse-result-ready-briefly = { $result } · põe { $stakes } ✓ · tem { $balance }
purse-left = { $result } e saiu · saldo { $balance }
purse-unknown = { $name } ainda não apostou
purse-alone = Saldo { $balance } · { $total } nesta mesa

table-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
table-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
clock-move = { $duration }, acaba { $time }
clock-own = { $name }: { $duration } · acaba { $time }
clock-unhurried = Sem pressa: você tem { $duration }.
clock-bets = Apostas: { $duration } · cartas { $time }
clock-all-ready = Tudo pronto: { $duration } · cartas { $time }
clock-idle = A mesa fecha após { $duration } sem jogo.

explain-game = Supere o dealer sem passar de 21. Figuras valem 10; ás, 11 ou 1. **{ move-hit }** dá uma carta; **{ move-stand }** encerra.
explain-moves = Vença o dealer sem passar de 21. **{ move-hit }**: mais uma carta. **{ move-stand }**: fica como está.
explain-soft = Soft: seu ás vale 11, ou 1 se precisar.
explain-insurance = O seguro custa meia aposta e paga 2:1 se o dealer tiver blackjack.
explain-no-insurance = No longo prazo dá prejuízo, então a maioria joga sem ele.
explain-even-money = O dealer também pode ter blackjack. Você pode receber 1:1 já, sem risco.
explain-no-even-money = Se arriscar, ganha { $odds }, ou só recupera a aposta se ele também tiver.
ask-insurance = **Quer seguro?** Custa meia aposta e paga 2:1 se o dealer tiver blackjack.
ask-even-money = **Receber 1:1?** Seu blackjack é pago já, seja qual for a mão do dealer.

story-peek = O dealer conferiu: sem blackjack.
story-peek-insured = O dealer conferiu: sem blackjack, seguro perdido.
story-hit = { $name } tirou { $card } e soma { $total }.
story-double = { $name } dobrou, tirou { $card } e soma { $total }.
story-bust = { $name } tirou { $card } e estourou: { $total } passa de 21.
story-stand = { $name } parou com { $total }.
story-split = { $name } dividiu o par em duas mãos.
story-surrender = { $name } desistiu e recuperou meia aposta.
story-peeking = O dealer confere a carta fechada…
story-second-card = O dealer vai tirar a segunda carta…
story-turns = O dealer vira { $card } e soma { $total }…
story-draws = O dealer tira { $card } e soma { $total }…

why-dealer-wins =
    { $drew ->
        [yes] O dealer chegou a { $total }, que ganha de { $hand }.
       *[no] O dealer tem { $total }, que ganha de { $hand }.
    }
why-dealer-loses =
    { $drew ->
        [yes] O dealer chegou a { $total }, e **{ $hand } ganha**.
       *[no] O dealer tem que parar com { $total }, e **{ $hand } ganha**.
    }
why-push =
    { $drew ->
        [yes] O dealer chegou a { $total }. No empate, a aposta é devolvida.
       *[no] O dealer tem { $total }. No empate, a aposta é devolvida.
    }
why-dealer-bust =
    { $hands ->
        [1] O dealer chegou a { $total } e **estourou**: passou de 21, perdeu.
       *[other] O dealer **estourou** com { $total }: toda mão em jogo ganha.
    }
why-bust = Com { $card }, deu { $total }. Passar de 21 é estourar: perde na hora.
why-blackjack = **Blackjack!** 21 nas duas primeiras cartas paga { $odds }.
why-even-money = A mão recebeu 1:1, fosse qual fosse a do dealer.
why-surrender = Quem desiste larga a mão e recupera meia aposta.
why-dealer-blackjack = O dealer fez blackjack, que ganha de qualquer outro 21.
why-dealer-blackjack-peeked = O dealer conferiu e tem blackjack: fim da rodada.
why-dealer-blackjack-insured = O dealer tem blackjack: o seguro paga 2:1.
why-both-blackjack = O dealer também tem blackjack. No empate, a aposta é devolvida.
why-tally = Mãos: { $tally }.
why-tally-total = Dealer: { $total }. Mãos: { $tally }.
why-tally-bust = O dealer estourou com { $total }. Mãos: { $tally }.
tally-won =
    { $hands ->
        [one] { $hands } ganhou
       *[other] { $hands } ganharam
    }
tally-tied =
    { $hands ->
        [one] { $hands } empatou
       *[other] { $hands } empataram
    }
tally-lost =
    { $hands ->
        [one] { $hands } perdeu
       *[other] { $hands } perderam
    }
why-insurance-lost = { $story } Seguro perdido.

notice-reset = A aposta de { $name } foi cancelada: os saldos foram resetados.
notice-too-few-chips = { $name } não tinha { CHIPS("fichas") } suficientes para a aposta em espera.
notice-outside-limits = A aposta de { $name } ficou fora dos novos limites.
notice-outage = A aposta de { $name } foi devolvida: o bot ficou fora do ar.
notice-out-of-time = { $name } ficou sem tempo e parou.
notice-not-insured = { $name } não tinha { CHIPS("fichas") } suficientes para o seguro.
notice-seat-lost = { $name } faltou a duas rodadas e perdeu o lugar. Para voltar, é só apertar **{ button-join }**.
notice-gave-way = { $name } não apostou e cedeu o lugar.
notice-reset-in-hand = O saldo de { $name } foi resetado no meio da mão: este resultado não entra nele.

closed-idle = Mesa fechada: ninguém estava jogando. Se havia apostas, foram devolvidas.
closed-moderator = Mesa fechada por um moderador. As mãos em jogo pararam e foram pagas; as outras apostas foram devolvidas.
closed-gone = Mesa fechada. Abra outra com `/blackjack`.
closed-restored = Mesa fechada: o cassino foi restaurado de um backup e todas as apostas foram devolvidas.
closed-tournament = Mesa fechada: um torneio começou aqui. As apostas foram devolvidas.
closed-unreadable = Mesa fechada: não foi possível ler os dados dela, então todas as apostas foram devolvidas.

dealer = Dealer
soft-total = { $total } soft
hand-bet = aposta { $stake }
hand-bet-doubled = aposta { $stake } (dobrou)
hand-insurance = seguro { $amount }
outcome-blackjack = Blackjack
outcome-win = Vitória
outcome-push = Empate
outcome-lose = Derrota
outcome-bust = Estourou
outcome-surrender = Desistiu
outcome-even-money = Recebeu 1:1
outcome-void = Anulada
brief-hands-legend = Cartas, total, aposta. Vitória, Derrota, Empate, Recebeu 1:1, Anulada pela inicial; X: estourou; De: desistiu.
brief-blackjack = BJ
brief-win = V
brief-push = E
brief-lose = D
brief-bust = X
brief-surrender = De
brief-even-money = R
brief-void = A

table-is-below = A mesa está logo abaixo.
other-rules = Este canal já tem uma mesa com outras regras ({ $rules }, { $pace ->
        [together] todos juntos
       *[in-turn] um de cada vez
    }), então a aposta não foi feita. As regras podem mudar depois que todos apertarem **{ button-leave }**; ou adicione `table:new` para abrir a sua em um tópico.
bet-waits = Sua aposta espera a próxima rodada. Até lá, não saem { CHIPS("fichas") } da sua carteira.
table-stays = A mesa acabou de mudar de lugar, então por enquanto fica onde está.
table-stays-linked = [A mesa]({ $link }) acabou de mudar de lugar, então por enquanto fica onde está.
thread-opened = Sua mesa está em { $thread }, e você já tem lugar.
seat-found = Você tem um lugar e uma aposta na mesa em { $thread }. Vá até lá para jogar.
seat-had = Você já tem um lugar na mesa em { $thread }.
bet-placed = Sua aposta de { $stake } está feita. Quando quiser, aperte **{ button-deal }** na mesa.
rules-your-turn = **É a sua vez** na mesa acima. Ela acaba { $time }.
rules-cards-coming = **As cartas saem { $time } na mesa acima**, e isto se fecha.
rules-bet-now = **As cartas saem { $time } na mesa acima**, e você ainda não apostou.
thread-name = Blackjack com { $name }
thread-name-solo = Blackjack solo de { $name }
thread-name-neutral = Blackjack
forum-post-opening = Há uma mesa de blackjack aberta nesta postagem.
no-threads-here = Este canal não tem tópicos, então use `/blackjack` em um canal de texto.
bet-came-late = As cartas saíram antes da sua aposta, que fica para a próxima rodada. Para retirá-la, envie **{ button-bet }** com todas as mãos vazias.
bet-table-moved = Aposta feita. A mesa foi para o fim do canal.

form-title = Sua aposta
form-title-next-round = Sua aposta para a próxima rodada
form-hand = Mão { $number }
form-help-stake = Saldo: { $balance }. Aposte { $minimum }–{ $maximum }; ex.: 100, 2k, metade ou tudo
form-help-last = Opcional. Sua última aposta: { $stakes }
form-help-blank = Mão em branco não é jogada
form-help-take-back = Esvazie as três para retirar sua aposta
form-lucky-word = Palavra da sorte
form-help-lucky-word = Opcional. Entra no embaralhamento e no registro público da rodada
form-help-lucky-word-early = Opcional e pública. Não prova nada até o próximo compromisso aparecer: troque-a nessa hora

hint-best = Melhor jogada: **{ $move }**
hint-shoe-is-why = É por causa das cartas que já saíram. Com o sapato cheio, como a tabela supõe, o melhor seria { $move }.
hint-situation = { $cards } { $total } contra { $dealer }. Na média, em { CHIPS("fichas") }:
hint-move = { $move }: { $worth }
hint-move-too-dear = { $move }: { $worth } (faltam { CHIPS("fichas") })
hint-method = O que uma aposta de { $stake } ganha (+) ou perde (−) por vez, em muitas mãos como esta. O maior valor é o melhor, mesmo que todos percam.

preset-classic = Clássico
preset-lux = Lux
preset-vegas = Vegas
preset-european = Europeu
house-rules = { $preset } com regras da casa
terms-decks =
    { $decks ->
        [one] { $decks } baralho
       *[other] { $decks } baralhos
    }
terms-dealt-down = sapato até o corte
terms-blackjack-pays = blackjack paga { $odds }
terms-hits-soft-17 = dealer pede no 17 soft
terms-stands-on-soft-17 = dealer para no 17 soft
terms-double-any = dobra com qualquer total
terms-double-9-11 = dobra com 9–11
terms-surrender = desistência
terms-no-hole-card = sem carta fechada
terms-in-turn = um de cada vez
terms-limits = apostas { $minimum }–{ $maximum }

rules-how-to-play = Como jogar
rules-aim = Chegue mais perto de 21 que o dealer. Passou de 21, estourou e perdeu. Figuras valem 10 e o ás, 11 ou 1. Blackjack é 21 nas duas primeiras cartas.
rules-moves =
    - **{ move-hit }**: mais uma carta. **{ move-stand }**: fica como está.
    - **{ move-double }**: o dobro da aposta, por uma última carta.
    - **{ move-split }** transforma um par em duas mãos.
    - O dealer joga por último e pede até chegar a 17.
    - Vitória paga 1:1 e blackjack, { $odds }. No empate, sua aposta é devolvida.
rules-page-basics = Como jogar
rules-page-details = Detalhes
rules-page-chart = Tabela
rules-chart = A melhor jogada para cada mão. Toque na tabela para ampliar.
rules-no-chart = Não dá para mostrar a tabela aqui agora. **{ button-hint }** indica a melhor jogada para a sua mão.
rules-of-this-table = Esta mesa: { $rules }
rules-of-new-tables = Mesas novas: { $rules }
rules-of-server = Regras do servidor: { $rules }
rules-changed = As regras agora são: { $rules }
rules-kept-by-round = Uma rodada que já tem aposta mantém suas regras.
rules-decks =
    { $decks ->
        [one] { $decks } baralho, embaralhado de novo a cada rodada.
       *[other] { $decks } baralhos, embaralhados de novo a cada rodada.
    }
rules-decks-dealt-down = { $decks } baralhos. As cartas dadas não voltam ao sapato (a caixa de cartas), que é embaralhado quando resta menos de um quarto.
rules-counters-can-win = ⚠️ Essa é a vantagem com o sapato cheio. Este vai até o corte, então **quem conta bem as cartas pode ganhar** no longo prazo. Nos torneios, as cartas continuam sendo embaralhadas a cada rodada.
rules-edge-of-full-shoe = Isso vale para o sapato cheio. A vantagem muda conforme as cartas saem: `/practice topic:counting` ensina como.
rules-pace-together = Todos jogam ao mesmo tempo.
rules-pace-in-turn = Joga um de cada vez.
rules-hits-soft-17 = O dealer pede até chegar a 17, e também no 17 soft: aquele com um ás valendo 11.
rules-stands-on-soft-17 = O dealer pede até chegar a 17 e para no 17 soft: aquele com um ás valendo 11.
rules-hole-card = O dealer tem uma carta fechada e, se mostrar um ás ou um dez, confere se fez blackjack.
rules-no-hole-card = Sem carta fechada: o blackjack do dealer sai no fim e leva também o que foi dobrado e dividido.
rules-double = **{ move-double }**: o dobro da aposta por uma última carta, com { $hands ->
        [any] duas cartas quaisquer
       *[other] 9, 10 ou 11 sem ás valendo 11
    }, { $afterSplit ->
        [yes] mesmo depois de dividir.
       *[no] mas não depois de dividir.
    }
rules-split = **{ move-split }**: um par vira duas mãos, com uma segunda aposta; no máximo { $hands } mãos. Ases divididos recebem uma carta cada.
rules-surrender = **{ move-surrender }**: como primeira decisão, largue a mão e recupere meia aposta.
rules-no-surrender = Sem desistência.
rules-insurance = **{ move-insure }**: contra um ás, você arrisca meia aposta, que ganha se o dealer tiver blackjack. Paga 2:1.
rules-even-money = **{ move-even-money }**: contra um ás, seu blackjack pode receber 1:1 na hora.
rules-no-even-money = Um blackjack não pode receber 1:1 adiantado.
rules-payouts = Vitória paga 1:1 e blackjack, { $odds }, sem arredondar. Totais iguais empatam: a aposta é devolvida.
rules-limits = As apostas são de { $minimum }–{ $maximum } por mão. Se houver gente esperando, você tem { $bettingSeconds } s para apostar, { $decisionSeconds } s por decisão e { $roundSeconds } s por rodada; depois, você para automaticamente.
rules-commitment = O código acima da mesa obriga o bot a seguir a ordem das cartas, definida antes de você apostar. `/verify` confere.
rules-play-money = O jogo usa { CHIPS("fichas") } de mentira, sem valor em dinheiro.
edge-house = **Vantagem da casa: { $percent }** de cada aposta inicial, com jogo perfeito.
edge-players = ⚠️ **A vantagem é dos jogadores**: com jogo perfeito, ganham { $percent } de cada aposta inicial (vantagem da casa: −{ $percent }).
edge-unknown = Não deu para calcular a vantagem da casa agora; tente `/rules` daqui a pouco.

verify-title = A rodada { $round } confere
verify-title-void = A rodada { $round } confere (anulada)
verify-verdict = A ordem das cartas foi fixada antes das apostas e não mudou. Refeita, a rodada dá as mesmas cartas e os mesmos pagamentos:
verify-how = A mesa mostrou o começo do compromisso antes das apostas. Ele é a impressão digital (SHA-256) da semente secreta, usada para embaralhar junto com o sal: os IDs e as palavras da sorte dos jogadores.
verify-shoe =
    { $earlier ->
        [one] As cartas que faltam no sapato são exatamente as da única rodada anterior dele.
       *[other] As cartas que faltam no sapato são exatamente as das { $earlier } rodadas anteriores dele.
    }
verify-shoe-partly = As cartas que faltam no sapato batem com as rodadas anteriores que ainda têm registro: { $checked } de { $earlier }.
verify-shoe-unchecked = Não deu para conferir as cartas que faltam no sapato: os registros das rodadas anteriores não estão mais guardados.
verify-record = O arquivo tem tudo o que é preciso para conferir sem o bot. O manual do Croupier explica como, em “Checking a deal”.
verify-proof =
    Compromisso (hash da semente) `{ $commitment }`
    Semente (segredo do dealer) `{ $seed }`
verify-salt = Sal (contribuição dos jogadores) `{ $salt }`
verify-salt-escaped = Sal (contribuição dos jogadores), como string JSON `{ $salt }`
verify-crowd = O sal e as mãos dos { $players } jogadores estão no registro.
verify-coming = A rodada { $round }, agora na mesa, está fixada pelo compromisso `{ $commitment }`. Quando ela acabar, `/verify` confere.
verify-too-many-hands = São mãos demais para listar aqui.
verify-no-file = Não dá para anexar o registro da rodada: o bot não tem a permissão Anexar arquivos neste canal.

refusal-table-closed = Essa mesa está fechada. Abra outra com `/blackjack`.
refusal-wrong-channel =
    Não é possível abrir mesas neste canal. Tente em { $channels }.
    -# Se nenhum desses canais existir mais, um moderador pode usar `/casino settings clear:channels`.
refusal-moderators-choose-rules = Neste servidor, os moderadores escolhem as regras. Use `/blackjack` sem `rules` nem `pace`.
refusal-stale-round = Essa rodada já acabou. Olhe a mesa de novo antes de apertar.
refusal-stale-hand = Você apertou tarde: sua mão já mudou. Olhe a mesa de novo antes de apertar.
refusal-stale-join = Você já está nesta rodada. Olhe a mesa de novo antes de apertar.
refusal-stale-deal = Essas cartas já foram dadas. Olhe a mesa de novo antes de apertar.
refusal-stale-leave = Você acabou de receber cartas; se sair agora, suas mãos ficam como estão. Olhe a mesa de novo antes de apertar.
refusal-no-hand = Você não tem mão nesta rodada. Aperte **{ button-join }** ou **{ button-bet }** para jogar a próxima.
refusal-no-hand-yet = Sua aposta vale para a próxima rodada. Suas cartas vêm quando esta acabar.
refusal-not-your-turn = Não é a sua vez. Quando for, a mesa marca sua mão com ▶.
refusal-nothing-to-decide = Não é a sua vez. Você não tem nada para decidir agora.
refusal-illegal-move =
    { $objection ->
        [even-money-instead] Não dá: com blackjack, a oferta é receber 1:1, e não o seguro.
        [insurance-first] Não dá: o seguro é decidido primeiro.
        [even-money-needs-blackjack] Não dá: receber 1:1 é só para quem tem blackjack.
        [no-even-money] Não dá: estas regras não permitem receber 1:1 adiantado.
        [double-needs-two-cards] Não dá: só uma mão de duas cartas pode dobrar.
        [no-double-after-split] Não dá: estas regras não permitem dobrar depois de dividir.
        [double-needs-9-to-11] Não dá: só é possível dobrar com 9, 10 ou 11 sem ás valendo 11.
        [not-a-pair] Não dá: só é possível dividir duas cartas de mesmo valor.
        [split-limit] Não dá: uma aposta se divide em no máximo { $hands } mãos.
        [no-surrender] Não dá: estas regras não permitem desistir.
        [surrender-too-late] Não dá: desistir só vale como primeira decisão de uma mão não dividida.
       *[insurance-not-offered] Não dá: não há oferta de seguro agora.
    } Escolha outra jogada.
refusal-cannot-afford-move = Faltam { CHIPS("fichas") }: isso custa mais { $cost }, e você tem { $balance } para esta rodada. Escolha outra jogada.
refusal-table-full = A mesa está cheia ({ $seats } lugares). Espere um lugar ou ache um em outra mesa.
refusal-table-solo = Esta é a mesa solo de outra pessoa. Você pode achar lugar em outra.
refusal-tournament-has-channel = Há um torneio em andamento neste canal. Você pode achar lugar na mesa de um tópico.
refusal-thread-forbidden = Não posso abrir um tópico aqui. Peça a um moderador que me dê as permissões Criar tópicos públicos e Enviar mensagens em tópicos, ou crie você um tópico e use `/blackjack` nele.
refusal-thread-impossible = Só posso abrir tópicos em um canal de texto. Use `/blackjack` em um.
refusal-forum-forbidden = Não consigo criar uma postagem aqui. Peça a um moderador que me dê as permissões Criar postagens e Enviar mensagens em postagens, ou crie uma você e use `/blackjack` nela.
refusal-thread-refused = O Discord não deixou abrir um tópico ({ $why }). Crie você um, ou escolha outro canal, e use `/blackjack` lá.
refusal-too-many-threads = Muitos tópicos foram abertos agora há pouco. Tente de novo em um minuto ou use `/blackjack` em um que já exista.
refusal-broke = Faltam { CHIPS("fichas") }: você tem { $balance } e a aposta mínima é { $minimum }. { $remedy }
refusal-bet-is-waiting = Você já apostou { $stake } para a próxima rodada. Para mudar, use **{ button-bet }**
refusal-bet-is-placed = Você já apostou { $stake }. Aperte **{ button-deal }** quando quiser, ou mude com **{ button-bet }**
refusal-cannot-afford-same-bet = Faltam { CHIPS("fichas") }: essa aposta custa { $cost }, e você tem { $balance }. Escolha outra com **{ button-bet }**
refusal-same-bet-outside-limits = Os limites agora vão de { $minimum } a { $maximum }. Escolha outra aposta com **{ button-bet }**
refusal-empty-bet = Essa aposta está sem valor. Digite um para pelo menos uma mão.
refusal-no-earlier-bet = Você não tem aposta anterior para repetir nesta mesa. Use **{ button-join }** ou **{ button-bet }**
refusal-bet-first = Aposte primeiro, com **{ button-join }** ou **{ button-bet }**
refusal-already-ready = Você já confirmou. As cartas saem quando os outros confirmarem ou o tempo acabar.
refusal-no-seat = Você não tem lugar nesta mesa. Aperte **{ button-join }** para se sentar.
refusal-already-left = Você já saiu. Suas mãos ficam como estão e são pagas no fim da rodada.
refusal-hints-off = Os moderadores deste servidor desativaram as dicas.
refusal-hint-needs-turn = As dicas são para a sua própria mão. Peça de novo na sua vez.
refusal-no-last-round = Você não terminou nenhuma rodada aqui nos últimos sete dias. Jogue uma ou informe o número de uma rodada.
refusal-no-record = Não há registro da rodada { $round }. Uma rodada pode ser conferida assim que acaba, por sete dias.
refusal-wrong-commitment = **A rodada { $round } não confere**: o compromisso não é o SHA-256 da semente. Avise quem hospeda o bot.
refusal-wrong-gone = **A rodada { $round } não confere**: as cartas que faltam no sapato não são as que saíram nas rodadas anteriores. Avise quem hospeda o bot.
refusal-bad-record = **A rodada { $round } não confere**: o registro está danificado. Avise quem hospeda o bot.

felt-place-bets = Façam suas apostas
felt-minimum = MÍN
felt-maximum = MÁX
felt-decks-left =
    { $decks ->
        [one] { $decks } baralho
       *[other] { $decks } baralhos
    }
felt-free-seat = LIVRE
felt-no-bet = Sem aposta
felt-dealer = DEALER
felt-last-round = ÚLTIMA RODADA
felt-hits-soft-17 = Dealer pede no 17 soft
felt-stands-on-17 = Dealer sempre para no 17
felt-blackjack-pays = BLACKJACK PAGA { $win } PARA { $stake }
felt-insurance-pays = SEGURO PAGA 2 PARA 1
felt-void = RODADA ANULADA
felt-dealers-turn = VEZ DO DEALER
felt-blackjack = BLACKJACK!
felt-big-win = QUE BOLADA!
ribbon-blackjack = BLACKJACK
ribbon-win = VITÓRIA
ribbon-big-win = BOLADA
ribbon-even-money = PAGOU 1:1
ribbon-push = EMPATE
ribbon-void = ANULADA
ribbon-surrender = DESISTIU
ribbon-lose = DERROTA
ribbon-bust = ESTOUROU
felt-small-push = empate
felt-small-void = nula
felt-even = zero

card-balance = { $balance } { CHIPS("fichas") }
card-rank = Posição
card-net = Resultado
card-biggest-win = Maior ganho
card-rounds = Rodadas
card-blackjacks = Blackjacks
card-staked = Total apostado
card-won = Vitórias: { $hands }
card-pushed = Empates: { $hands }
card-lost = Derrotas: { $hands }
card-recent =
    { $rounds ->
        [one] { $net } na última rodada
       *[other] { $net } nas últimas { $rounds } rodadas
    }

strategy-title = Estratégia: { $rules }
strategy-axes = Linhas: sua mão. Colunas: o dealer
strategy-hard = Hard
strategy-soft = Soft
strategy-pairs = Pares
cell-hit = C
cell-stand = P
cell-double = D
cell-double-or-stand = Dp
cell-split = V
cell-surrender = X
cell-surrender-or-stand = Xp
cell-surrender-or-split = Xv
legend-hit = Pedir carta
legend-stand = Parar
legend-double = Dobrar; senão, pedir
legend-double-or-stand = Dobrar; senão, parar
legend-split = Dividir
legend-surrender = Desistir; senão, pedir
legend-surrender-or-stand = Desistir; senão, parar
legend-surrender-or-split = Desistir; senão, dividir

alt-strategy = Tabela de estratégia: a melhor jogada para cada mão hard, mão soft e par contra cada carta do dealer.
alt-nameless-player = Alguém
alt-betting = Mesa de blackjack, aberta para apostas de { $minimum } a { $maximum }.
alt-no-players = Todos os lugares estão livres.
alt-no-bet = { $name } ainda não apostou.
alt-bet = { $name } aposta { $stakes }.
alt-bet-ready = { $name } aposta { $stakes } e já confirmou.
alt-stakes = { $earlier } e { $next }
alt-phase-insurance = Mesa de blackjack, com oferta de seguro.
alt-phase-play = Mesa de blackjack, em jogo.
alt-phase-settled = Mesa de blackjack, resultados.
alt-phase-void = Mesa de blackjack, rodada anulada.
alt-dealer = Dealer: { $cards } ({ $total }).
alt-dealer-face-down = Dealer: { $cards } ({ $total }) e uma carta fechada.
alt-seat = { $name }: { $hands }.
alt-seat-result = { $name }: { $hands }; resultado { $net }.
alt-hand-count =
    { $hands ->
        [one] { $hands } mão
       *[other] { $hands } mãos
    }
alt-blackjack = blackjack
alt-hand = { $cards } ({ $total }) valendo { $stake }
alt-insured = com seguro
alt-to-decide = a decidir
alt-outcome-blackjack = ganhou
alt-outcome-win = ganhou
alt-outcome-push = empate
alt-outcome-lose = perdeu
alt-outcome-bust = estourou
alt-outcome-surrender = desistiu
alt-outcome-even-money = recebeu 1 para 1
alt-outcome-void = anulada
alt-standings = { $title }.
alt-place = { $rank }º lugar: { $name }, { $score }.
alt-stats =
    { $rounds ->
        [0] { $name } tem { $balance } { CHIPS("fichas") }, com resultado de { $net } em { $rounds } rodadas.
        [one] { $name } tem { $balance } { CHIPS("fichas") }, com resultado de { $net } em { $rounds } rodada.
       *[other] { $name } tem { $balance } { CHIPS("fichas") }, com resultado de { $net } em { $rounds } rodadas.
    }

picture-dropped-no-permission = ⚠️ Uma imagem ficou de fora em { $channel } { $time }: o bot não tem a permissão Anexar arquivos lá. Conceda-a ou escolha `display:text`.
picture-dropped-refused = ⚠️ Uma imagem ficou de fora em { $channel } { $time }: o Discord recusou o envio. O motivo está no log de quem hospeda o bot.
picture-dropped-busy = ⚠️ Uma imagem ficou de fora em { $channel } { $time }: o bot estava ocupado demais para desenhá-la a tempo.
picture-dropped-failed = ⚠️ Uma imagem ficou de fora em { $channel } { $time }: o desenho falhou. Avise quem hospeda o bot.

option-member = O membro
option-amount = Fichas: 500, 2,5k…
option-reason = O motivo, para o registro
option-page = A página por onde começar
option-public = Publicar para todo o canal ver
command-balance = Veja quantas fichas você tem
command-balance_user = O saldo de outra pessoa
command-daily = Ganhe fichas grátis a cada 20 horas, ou antes se ficar sem nada
command-leaderboard = Veja os melhores jogadores do servidor e a sua posição
command-leaderboard_by = Ordenar por saldo, por lucro nas mesas ou por pontos da temporada
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = Os dez melhores de uma temporada encerrada
command-stats = Veja como foram as suas rodadas
command-stats_user = As estatísticas de outra pessoa
command-stats_public = { option-public }
command-pay = Dê parte das suas fichas a outro membro
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = Bloqueie o seu acesso ao jogo por um tempo
command-break_duration = Por quanto tempo. Ninguém pode encerrar antes
command-forget-me = Apague o que o jogo guarda sobre você neste servidor
command-casino = Ferramentas de moderação para fichas, mesas e configurações
command-casino_give = Dê fichas a um membro
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = Tire fichas de um membro
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = Defina o saldo de um membro
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = Faça um membro voltar às fichas iniciais
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = Faça todos voltarem às fichas iniciais
command-casino_reset-all_reason = { option-reason }
command-casino_undo = Desfaça o último reset ou importação, em até sete dias
command-casino_close = Feche esta mesa. Se não houver uma, escolha se quer cancelar o torneio
command-casino_log = Veja o que os moderadores fizeram
command-casino_log_page = { option-page }
command-casino_log_api = Mostrar as alterações de outros bots e scripts
command-casino_api = Liste, crie ou revogue tokens para outros bots
command-casino_api_create = O nome de um novo token
command-casino_api_read-only = O novo token não pode alterar saldos
command-casino_api_revoke = O nome do token a revogar
command-casino_import = Defina saldos a partir de um arquivo, após uma prévia
command-casino_import_file = Um CSV, ou o arquivo JSON de saldos de outro bot
command-casino_import_divide-by = Dividir cada valor por este número
command-casino_import_column = A coluna dos saldos, por nome ou número. Junte várias com + para somá-las
command-casino_export = Baixe o saldo e as estatísticas de cada membro em CSV
command-casino_seasons = Veja, agende ou encerre temporadas
command-casino_seasons_length = De quanto em quanto tempo uma temporada acaba, a partir de agora
command-casino_seasons_rank-by = Por pontos, os saldos ficam como estão; por fichas, são resetados a cada final
command-casino_seasons_channel = Onde o pódio é publicado
command-casino_seasons_role = Passa para quem vencer; @everyone para nenhum
command-casino_seasons_end = Encerrar esta temporada agora, após confirmação
command-casino_game-night = Veja ou agende um torneio semanal ou diário neste canal
command-casino_game-night_day = O dia da semana, ou todo dia
command-casino_game-night_time = A que horas começa, como 20:00 ou 19:30
command-casino_game-night_zone = Seu fuso horário, como America/Sao_Paulo; o dia do servidor também vira por ele
command-casino_game-night_prize = Quanto a casa paga a cada vez
command-casino_game-night_rounds = Quantas rodadas (padrão: 10)
command-casino_game-night_role = Mencionado no convite; @everyone para nenhum
command-casino_game-night_off = Desativar a noite de jogo
command-casino_ban = Bloqueie um membro em mesas, torneios, pagamentos e /daily
command-casino_ban_user = { option-member }
command-casino_ban_duration = Por quanto tempo; se omitido, até o banimento ser removido
command-casino_ban_reason = { option-reason }
command-casino_unban = Remova o banimento de um membro
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = Exclua para sempre fichas, pontos da temporada, estatísticas e posição de um membro
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = Veja ou altere as configurações deste servidor
command-casino_settings_display = Mostrar as mesas com imagem ou só com texto
command-casino_settings_starting-chips = Quanto tem um membro novo ou resetado
command-casino_settings_daily-chips = Quanto o /daily dá; 0 desativa
command-casino_settings_rescue-chips = Quanto o /daily dá a quem ficou sem nada, uma vez por hora; 0 desativa
command-casino_settings_min-bet = O mínimo que se pode apostar por mão
command-casino_settings_max-bet = O máximo que se pode apostar por mão
command-casino_settings_betting-seconds = Da primeira aposta até as cartas saírem
command-casino_settings_decision-seconds = Para uma decisão
command-casino_settings_round-seconds = Para todas as decisões de um jogador em uma rodada
command-casino_settings_idle-seconds = Até uma mesa sem apostas fechar
command-casino_settings_add-channel = Permitir mesas aqui, e só nos canais da lista
command-casino_settings_remove-channel = Tirar um canal dessa lista
command-casino_settings_log-channel = Recebe uma cópia de cada entrada do registro
command-casino_settings_moderator-role = Pode usar /casino sem a permissão Gerenciar servidor
command-casino_settings_players-choose-rules = Se o /blackjack pode escolher as regras e o ritmo de uma mesa
command-casino_settings_hints = Se as mesas têm o botão { button-hint }
command-casino_settings_player-role = Só membros com este cargo podem jogar
command-casino_settings_payments = Se os membros podem pagar uns aos outros com /pay
command-casino_settings_reveal = Se as cartas do dealer aparecem uma a uma
command-casino_settings_clear = Limpar uma configuração

choice-classic = clássico
choice-lux = lux
choice-vegas = vegas
choice-european = europeu
choice-in-turn = um de cada vez
choice-together = todos juntos
choice-fresh = embaralhado a cada rodada
choice-dealt-down = até o corte
choice-strategy = estratégia
choice-counting = contagem de cartas
choice-any = qualquer
choice-balance = saldo
choice-winnings = lucro
choice-picture = imagem
choice-text = texto
choice-channels = canais
choice-log-channel = canal de registro
choice-moderator-role = cargo de moderador
choice-player-role = cargo de jogador
choice-hour = uma hora
choice-day = um dia
choice-week = uma semana
choice-month = um mês
choice-year = um ano
choice-weekly = semanal
choice-monthly = mensal
choice-manual = manual
choice-chips = { CHIPS("fichas") }
choice-points = pontos
choice-monday = Segunda-feira
choice-tuesday = Terça-feira
choice-wednesday = Quarta-feira
choice-thursday = Quinta-feira
choice-friday = Sexta-feira
choice-saturday = Sábado
choice-sunday = Domingo
choice-daily = Todo dia

balance = **{ $balance }** { $balance ->
        [0] { CHIPS("fichas", emoji: 1) }
        [one] { CHIPS("ficha", emoji: 1) }
       *[other] { CHIPS("fichas", emoji: 1) }
    } · { $atStake } em jogo
balance-of-member = { balance } · { $name }
balance-low = Isso é menos que a aposta mínima de { $minimum }. { $remedy }
daily-granted = Você ganhou **{ $granted }** { $granted ->
        [one] { CHIPS("ficha", emoji: 1) }
       *[other] { CHIPS("fichas", emoji: 1) }
    } e agora tem { $balance }. Pode resgatar de novo { $time }.
daily-rescued = Você ficou sem { CHIPS("fichas") }, então aqui vão **{ $granted }** para continuar. Agora você tem { $balance }.
daily-rescue-only = Este servidor não dá { CHIPS("fichas") } todo dia, só { CHIPS("fichas") } de socorro: uma vez por hora, para quem não consegue pagar uma aposta e não tem nada em jogo.
daily-too-soon = Você já fez o resgate diário de { CHIPS("fichas") }. Pode resgatar de novo { $time }.
daily-had = Você já fez o resgate diário de { CHIPS("fichas") }.
daily-granted-broke = Você ganhou **{ $granted }** { $granted ->
        [one] { CHIPS("ficha", emoji: 1) }
       *[other] { CHIPS("fichas", emoji: 1) }
    } e agora tem { $balance }.
stats-none = { $name } não tem rodadas registradas aqui. `/blackjack` abre uma mesa.
stats =
    { $name } · { $rounds ->
        [0] { $rounds } rodadas
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
    Mãos ganhas: { $won }, perdidas: { $lost }, empatadas: { $pushed }
    Blackjacks: { $blackjacks }
    Total apostado em { CHIPS("fichas") }: { $staked }
    Resultado: { $net }
    Maior ganho: { $biggestWin }
    Saldo: { $balance }
stats-tournaments = Torneios jogados: { $played }, vencidos: { $won }
leaderboard-empty = Ainda não há ninguém no ranking. `/blackjack` abre uma mesa.
leaderboard-by-balance = Ranking por saldo
leaderboard-by-winnings = Ranking por lucro
leaderboard-by-points = Ranking por pontos
leaderboard-no-points = Ninguém tem pontos nesta temporada ainda. Eles vêm do `/challenge`, da noite de jogo e dos torneios grátis dos moderadores.
leaderboard-no-own-points = Você ainda não tem pontos nesta temporada. Eles vêm do `/challenge` e da noite de jogo.
leaderboard-own-rank = Você está em **{ $rank }º** lugar entre { $size }, com { $score }
leaderboard-no-rank = Você ainda não está no ranking: jogue uma rodada para entrar.
leaderboard-size =
    { $size ->
        [one] { $size } jogador
       *[other] { $size } jogadores
    }
standings-posted = Publicado neste canal.
standings-not-posted = Só você pode ver isto: não tenho permissão para enviar mensagens neste canal.
pay-done = Você pagou **{ $chips }** { $chips ->
        [one] { CHIPS("ficha", emoji: 1) }
       *[other] { CHIPS("fichas", emoji: 1) }
    } a { $name } e agora tem { $balance }.
page-number = Página { $page } de { $pages }

question-expires = Expira { $time }.
question-cancelled = Cancelado. Nada foi alterado.
cancel-tournament-question = Não há mesa aberta aqui. Cancelar o torneio deste canal?
cancel-tournament-entrants =
    { $entrants ->
        [0] Ninguém se inscreveu ainda.
        [one] { $entrants } membro se inscreveu.
       *[other] { $entrants } membros se inscreveram.
    }
cancel-tournament-warning = **{ button-confirm }** encerra o torneio de vez. Ninguém ganha e ninguém perde a inscrição.
reset-all-question = Resetar todo mundo para { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    }?
undo-question-everyone = Desfazer o reset geral, feito { $time }?
undo-question-member = Desfazer o reset de { $member }, feito { $time }?
undo-balance = O saldo passaria de { $before } para { $after }.
undo-warning = { CHIPS("Fichas") } e estatísticas voltam ao que eram antes. **O que foi jogado desde então é descartado**, assim como o que os moderadores deram e os resgates diários de { CHIPS("fichas") }, que podem ser feitos de novo.
undo-question-import = Desfazer a importação, feita { $time }?
undo-import-effect = Os membros do arquivo voltam ao saldo de { CHIPS("fichas") } que tinham antes. **Os ganhos e as perdas deles desde então são descartados**, assim como as apostas em jogo, o que os moderadores deram e os resgates diários de { CHIPS("fichas") }. As estatísticas ficam.
undo-transfers =
    Quem trocou { CHIPS("fichas") } com eles desde então, por pagamento ou inscrição, mesmo por meio de terceiros, volta ao que tinha logo antes disso: { $count ->
        [0] até agora, ninguém.
        [one] até agora, **mais { $count } membro**.
       *[other] até agora, **mais { $count } membros**.
    }
undo-for-a-week = `/casino undo` pode desfazer isso por sete dias.
undo-until-season-ends = `/casino undo` pode desfazer isso **só até a temporada acabar**, { $time }.
pots-called-off = Se houver um torneio em andamento valendo { CHIPS("fichas") }, ele é cancelado.
reset-all-effect = As estatísticas desta temporada e o ranking recomeçam, e as apostas ainda sem cartas são canceladas.
import-effect = Isso também substitui o que eles têm de { CHIPS("fichas") } em jogo. Os demais mantêm o saldo.
break-question = Bloquear seu acesso ao jogo até { $date }?
break-warning = Neste servidor, você não poderá jogar em mesas nem torneios, usar `/daily` ou `/challenge`, pagar nem receber. Seu saldo de { CHIPS("fichas") } fica, a menos que um reset ou o fim da temporada faça todos recomeçarem. **Ninguém pode encerrar uma pausa antes da hora**, nem um moderador, nem o `/forget-me`.
break-done = Sua pausa começou e vai até { $date }. Cuide-se.
forget-question = Apagar o que o jogo guarda sobre você neste servidor?
forget-warning =
    { CHIPS("Fichas") }, pontos da temporada, insígnias, sequências, estatísticas, posição e lugares somem para sempre, assim como seu nome nos pódios e no registro da moderação. Banimentos, pausas e o que você fez ao moderar ficam.
    Isso não recarrega nada: se você tem menos que o saldo inicial ou resgatou { CHIPS("fichas") } nas últimas 20 horas, um marcador com hash guarda esse saldo e esse horário por 30 dias.
    Um hash do seu ID fica guardado com o horário da exclusão, para que restaurar um backup não traga seus dados de volta.
    Os registros das rodadas são compartilhados com outros jogadores e expiram sozinhos em até sete dias. As mensagens já publicadas no Discord ficam.
forget-done = Pronto: o que o jogo guardava sobre você neste servidor foi apagado.

log-title = Registro da moderação
log-empty = O registro está vazio: nenhum moderador alterou nada ainda.
log-forgotten-moderator = um membro esquecido
log-named = { $mention } ({ $name })
log-balance-change = { $before } → **{ $after }**
log-give = { $moderator } deu { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    } a { $member }: { log-balance-change }
log-take = { $moderator } tirou { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    } de { $member }: { log-balance-change }
log-set = { $moderator } definiu o saldo de { $member }: { log-balance-change }
log-reset = { $moderator } resetou { $member }: { log-balance-change }
log-undo = { $moderator } desfez o reset de { $member } (entrada { $entry }): { log-balance-change }
log-give-forgotten = { $moderator } deu { CHIPS("fichas") } a um membro esquecido
log-take-forgotten = { $moderator } tirou { CHIPS("fichas") } de um membro esquecido
log-set-forgotten = { $moderator } definiu o saldo de um membro esquecido
log-reset-forgotten = { $moderator } resetou um membro esquecido
log-undo-forgotten = { $moderator } desfez o reset de um membro esquecido (entrada { $entry })
log-remove = { $moderator } removeu a carteira de { $member }, que tinha { $before } { $before ->
        [0] { CHIPS("fichas") }
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    }
log-remove-forgotten = { $moderator } removeu a carteira de um membro esquecido
log-ban = { $moderator } baniu { $member } do jogo
log-ban-until = { $moderator } baniu { $member } do jogo até { $date }
log-unban = { $moderator } removeu o banimento de { $member }
log-import =
    { $rows ->
        [one] { $moderator } importou { $rows } saldo
       *[other] { $moderator } importou { $rows } saldos
    }
log-import-by-host =
    { $rows ->
        [one] Quem hospeda o bot importou { $rows } saldo
       *[other] Quem hospeda o bot importou { $rows } saldos
    }
log-undo-import = { $moderator } desfez a importação (entrada { $entry })
log-season-end = { $moderator } encerrou a temporada { $season }
log-season-ran-out = A temporada { $season } acabou na data prevista
log-payment = { $payer } pagou { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    } a { $payee }
log-payment-number = Pagamento { $entry } · { $date }
log-tournament = { $moderator } abriu um torneio em { $channel }, com inscrição de { $buyIn } e prêmio da casa de { $prize }
log-schedule = O agendamento
log-game-night-lost-channel = A noite de jogo foi desativada, porque o canal dela foi excluído ou bloqueado
log-lobby-lost-channel = Um lobby foi fechado, porque o canal dele foi excluído ou bloqueado
log-pot =
    Um torneio em { $channel } pagou os prêmios. Participantes: { $entrants } · Inscrição: { $buyIn } · Da casa: { $prize } · Pagamentos: { $shares }{ $more ->
        [0] { "" }
       *[other] { " " }e mais { $more }
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached =
    { $count ->
        [one] Mais { $count } membro voltou ao que tinha antes de trocar { CHIPS("fichas") } com eles.
       *[other] Mais { $count } membros voltaram ao que tinham antes de trocar { CHIPS("fichas") } com eles.
    }
log-reset-all = { $moderator } resetou o saldo de todos
log-undo-all = { $moderator } desfez o reset geral (entrada { $entry })
log-close = { $moderator } fechou a mesa em { $channel }
log-cancel-tournament = { $moderator } cancelou o torneio em { $channel }
log-settings = { $moderator } alterou as configurações. { $changes }
log-rules = { $moderator } alterou as regras. { $changes }
log-reason = Motivo: { $reason }
log-entry-number = Entrada { $entry } · { $date }
log-done = Pronto. { $entry }
log-not-copied = Foi feito, mas não consegui publicar em { $channel }. Confira se posso ver o canal e enviar mensagens nele. A entrada está em `/casino log`.
log-host = Quem hospeda o bot
log-token = O token **{ $name }**
log-write-token = { $moderator } criou o token de API **{ $name }**, que pode alterar saldos
log-read-token = { $moderator } criou o token de API **{ $name }**, que só pode ler
log-revoke-token = { $moderator } revogou o token de API **{ $name }**
api-log-title = Alterações de outros bots e scripts
api-log-empty = Nenhum outro bot ou script alterou um saldo ainda.
api-log-number = Entrada da API { $entry } · { $date }
api-log-see-all = `/casino log api:True` mostra as últimas 1.000.
api-log-earlier =
    { $count ->
        [one] Outros bots e scripts fizeram mais { $count } alteração antes destas. Veja `/casino log api:True`.
       *[other] Outros bots e scripts fizeram mais { $count } alterações antes destas. Veja `/casino log api:True`.
    }
tokens-title = Tokens de API
tokens-none = Este servidor não tem tokens. Um token permite que outro bot ou um script use os saldos dos membros.
tokens-writer = **{ $name }** pode alterar saldos · { $date }
tokens-reader = **{ $name }** só pode ler · { $date }
tokens-help = Crie um com `/casino api create` e revogue com `/casino api revoke`.
tokens-api-off = A API está desativada aqui. Peça a quem hospeda o bot o endereço dela, ou que a ative com `API_PORT`.
token-made-writer = O token **{ $name }** pode ler e alterar todos os saldos deste servidor:
token-made-reader = O token **{ $name }** pode ler todos os saldos deste servidor:
token-keep = Copie agora, porque ele não aparece de novo. Se vazar, revogue com `/casino api revoke`.
refusal-tokens-need-manager = Tokens de API exigem a permissão Gerenciar servidor. Nada foi alterado.
refusal-token-name = O nome de um token tem até { $most } letras, dígitos, espaços e hifens, como Bot da loja. Nenhum token foi criado.
refusal-token-name-taken = Já existe um token chamado { $name }. Escolha outro nome ou revogue esse token antes.
refusal-too-many-tokens = Um servidor pode ter { $most } tokens. Revogue um antes, com `/casino api revoke`.
refusal-no-such-token = Nenhum token tem esse nome, então nenhum foi revogado. `/casino api` mostra a lista.
refusal-create-or-revoke = Escolha `create` ou `revoke`, não os dois. Nada foi alterado.
refusal-read-only-needs-create = `read-only` é para um token novo, então informe também um nome em `create`. Nada foi alterado.

settings-title = Configurações
settings-line = { $setting }: { $value }
settings-change = { $setting }: { $from } → { $to }
settings-changes-counted = Configurações alteradas: { $count }
settings-changed = Alterado. { $changes }
settings-kept-by-round = Uma rodada que já tem aposta mantém seus limites e tempos.
settings-show-command = O Discord ainda esconde `/casino` desse cargo. Para mostrar: Configurações do servidor → Integrações → este bot → `/casino` → adicione o cargo.
panel-button-lobby = Lobby
panel-button-night = Noite de jogo
panel-button-seasons = Temporadas
panel-button-chips = { CHIPS("Fichas") }
panel-button-clocks = Tempos
panel-button-rules = Regras
panel-button-tables = Mesas
panel-button-access = Acesso
panel-button-words = Textos
panel-lobby = O lobby está em { $channels }.
panel-lobby-off = Desativado. Uma mensagem permanente para começar a jogar.
panel-night = Próxima: { $date }, em { $channel }.
panel-night-off = Desativada. Um torneio semanal ou diário.
panel-seasons =
    { $rankBy ->
        [points] Disputa por pontos.
       *[chips] Disputa por { CHIPS("fichas") }.
    } Acaba em { $date }.
panel-seasons-off = Sem agendamento. Um pódio por semana ou por mês.
panel-chips = início { $start } · por dia { $daily } · socorro { $rescue } · apostas { $minimum }–{ $maximum }
panel-clocks = aposta { $bet } · decisão { $decision } · rodada { $round } · mesa parada { $idle }
panel-form-kept = Aperte **{ $button }** para corrigir o que você preencheu.
panel-saved = ✅ Salvo.
panel-channels-deleted = ⚠️ Todos os canais para mesas foram excluídos, então nenhuma pode ser aberta. Escolha outro ou use `/casino settings clear:channels`.
panel-role-deleted = ⚠️ O cargo de jogador foi excluído, então ninguém pode jogar. Escolha outro ou use `/casino settings clear:player-role`.
panel-cannot-post = Não posso publicar em { $channel }. Preciso de permissão para ver o canal e enviar mensagens nele.
panel-form-label-lobbies = Canais com lobby
panel-form-help-lobbies = Deixe vazio para desativar o lobby
panel-form-label-day = Dia
panel-form-help-day = Para um prêmio ou outro número de rodadas, use /casino game-night
panel-form-label-time = Horário de início, como 20:00
panel-form-help-zone = Ou uma cidade grande desse fuso. O dia do servidor vira à meia-noite de lá
panel-form-label-channel = Canal
panel-form-label-role = Cargo a convidar
panel-form-label-length = Fim da temporada
panel-form-help-by-points = Do desafio e da noite de jogo. Ninguém perde { CHIPS("fichas") }
panel-form-help-by-chips = Vence quem tiver mais, e todos os saldos recomeçam
panel-form-help-dailyChips = Quanto o /daily dá; 0 desativa
panel-form-help-rescueChips = Quanto o /daily dá a quem ficou sem nada, uma vez por hora; 0 desativa
panel-form-help-seconds = De { $least } a { $most } segundos
panel-form-help-rules = Outra escolha desfaz as regras avulsas definidas com /casino rules
panel-form-label-pace = Ritmo
panel-form-help-channels = Sem nenhum, as mesas abrem em qualquer canal
panel-form-help-moderatorRole = Pode usar /casino sem a permissão Gerenciar servidor
panel-form-help-playerRole = Se definido, só os membros com este cargo podem jogar
panel-form-help-currency = Seu próprio nome para o dinheiro de mentira, no plural
panel-form-label-emoji = Emoji da moeda
lobby-title = Blackjack
lobby-no-tables = Nenhuma mesa aberta. **Jogar** abre uma.
lobby-table = { $channel } · { $players } de { $seats } lugares ocupados
lobby-more-tables = Outras mesas abertas: { $count }
lobby-game-night = Noite de jogo: { $date } ({ $time })
lobby-best =
    Destaque de ontem: { $others ->
        [0] { $names }
       *[other] { $names } e mais { $others }
    }, { $right }/10
lobby-button-play = Jogar
lobby-button-challenge = Desafio
lobby-button-daily = { CHIPS("Fichas") } do dia
lobby-button-leaderboard = Ranking
lobby-closed = Este lobby está fechado.
lobby-turned-on = Este canal agora tem um lobby. Ele desce quando a conversa o deixa para trás, e as mesas fechadas são removidas após dois minutos. `/casino lobby off:true` fecha o lobby.
lobby-moved = Este canal já tem um lobby. Vou levá-lo para o fim da conversa.
lobby-turned-off = O lobby deste canal foi fechado.
lobby-none-here = Este canal não tem lobby.
refusal-lobby-forbidden = Nada foi alterado: não posso publicar em { $channel }. Preciso de permissão para ver o canal e enviar mensagens nele.
refusal-lobby-wrong-channel = Nada foi alterado: não dá para abrir mesas em { $channel }, só em { $channels }.
refusal-too-many-lobbies = Nada foi alterado: um servidor pode ter no máximo { $most } lobbies.
refusal-setting-seconds = Nada foi alterado. { $setting }: digite um número inteiro de segundos, de { $least } a { $most }.
refusal-panel-too-slow = Demorei demais para abrir o formulário. Aperte o botão de novo.
command-casino_lobby = Mantenha neste canal uma mensagem para os membros jogarem com um toque
command-casino_lobby_off = Fechar o lobby deste canal
setting-startingChips = { CHIPS("Fichas") } iniciais
setting-dailyChips = { CHIPS("Fichas") } por dia
setting-minimum = Aposta mínima
setting-maximum = Aposta máxima
setting-bettingSeconds = Tempo para apostar
setting-decisionSeconds = Tempo por decisão
setting-roundSeconds = Tempo por jogador na rodada
setting-idleSeconds = Tempo até fechar mesa parada
setting-channels = Canais para mesas
setting-logChannel = Canal de registro
setting-moderatorRole = Cargo de moderador
setting-playersChooseRules = Jogadores escolhem as regras
setting-hints = Dicas
setting-display = Exibição
setting-rules = Regras
setting-rescueChips = { CHIPS("Fichas") } de socorro
setting-playerRole = Cargo de jogador
setting-payments = Pagamentos
setting-reveal = Cartas do dealer uma a uma
setting-currency = Moeda
setting-language = Idioma
setting-seasonLength = Temporadas
setting-seasonChannel = Canal do pódio
setting-championRole = Cargo de campeão
setting-lobbies = Lobby
setting-rankBy = Temporadas disputadas por
setting-zone = Fuso horário
setting-gameNight = Noite de jogo
value-game-night = { $day }, { $time }, em { $channel } · { $rounds } rodadas
value-game-night-prize = prêmio de { $prize }
refusal-time-unreadable = Não entendi “{ $typed }” como um horário. Digite algo como `20:00`, `8pm` ou `7:30 pm`.
refusal-time-ambiguous = Esse horário pode ser antes ou depois do meio-dia. Digite `{ $morning }` ou `{ $evening }`.
refusal-zone-unknown = Não conheço o fuso horário “{ $typed }”. Use o nome em inglês de uma cidade grande com o mesmo horário que o seu, como `Europe/Berlin` ou `America/New_York`.
refusal-game-night-incomplete = Para começar, a noite de jogo precisa de `day`, `time` e `zone`. Nada foi alterado.
refusal-game-night-off-with-terms = `off` desativa a noite de jogo, e as outras opções a agendariam. Escolha uma coisa ou outra. Nada foi alterado.
value-default = padrão
value-seconds = { $seconds } s
value-on = sim
value-off = não
value-none = nenhum
value-all-channels = todos
value-same-channels = ({ $count } sem alteração)

refusal-in-play = Você tem uma aposta ou mão em uma mesa, ou uma vaga em um torneio, então nada foi apagado. Retire-a ou espere acabar, e use `/forget-me` de novo.
refusal-nothing-to-undo = Não há reset nem importação para desfazer nos últimos sete dias desta temporada.
refusal-undo-outdated = Esse já não é o último reset ou importação, então nada foi desfeito. Use `/casino undo` de novo.
refusal-confirmation-expired = Essa confirmação expirou ou já foi respondida. Use o comando de novo, se precisar.
refusal-not-your-confirmation = Só quem usou o comando pode responder.
refusal-moderator-role-needs-manager = Só um membro com a permissão Gerenciar servidor pode alterar o cargo de moderador. Nada foi alterado.
refusal-no-daily = Este servidor não dá { CHIPS("fichas") } todo dia. Fale com um moderador se você ficou sem nada.
refusal-daily-at-cap = O resgate diário de { CHIPS("fichas") } só vai até o saldo de { $cap }.
refusal-moderators-only = Só moderadores podem fazer isso: é preciso ter a permissão Gerenciar servidor. Nada foi alterado.
refusal-nothing-to-close = Não há mesa nem torneio aberto neste canal.
refusal-moderator-banned = Você não pode moderar o jogo enquanto durar seu banimento dele. Outro moderador pode retirá-lo. Nada foi alterado.
refusal-moderators-or-role-only = Só moderadores podem fazer isso: é preciso ter a permissão Gerenciar servidor ou o cargo { $role }. Nada foi alterado.
refusal-nothing-to-adjust =
    { $action ->
        [take] Não há nada para tirar: o valor é 0.
       *[give] Não há nada para dar: o valor é 0.
    }
refusal-take-past-balance =
    { $staked ->
        [0] Nada foi alterado: o membro tem { $balance } { $balance ->
                [0] { CHIPS("fichas") }
                [one] { CHIPS("ficha") }
               *[other] { CHIPS("fichas") }
            }, então { $amount } é mais que o saldo.
       *[other] Nada foi alterado: o membro tem { $balance } { $balance ->
                [0] { CHIPS("fichas") }
                [one] { CHIPS("ficha") }
               *[other] { CHIPS("fichas") }
            }, então { $amount } é mais que o saldo. O que está em jogo ({ $staked }) não pode ser tirado.
    }
refusal-give-past-cap = Nada foi alterado: o membro tem { $balance } { $balance ->
        [0] { CHIPS("fichas") }
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    } e passaria do teto de { $cap }.
refusal-minimum-too-low = Nada foi alterado: a aposta mínima deve ser de pelo menos 1 { CHIPS("ficha") }.
refusal-limits-not-whole = Nada foi alterado: os limites da mesa devem ser números inteiros de { CHIPS("fichas") }.
refusal-minimum-above-maximum = Nada foi alterado: a aposta mínima ({ $minimum }) ficaria acima da máxima ({ $maximum }).
refusal-start-below-minimum = Nada foi alterado: o saldo inicial de { CHIPS("fichas") } ({ $start }) ficaria abaixo da aposta mínima ({ $minimum }).
refusal-decision-outlasts-round = Nada foi alterado: uma decisão ({ $decision } s) teria mais tempo que a rodada inteira de um jogador ({ $round } s).
refusal-too-many-channels = Nada foi alterado: a lista aceita no máximo { $most } canais.
refusal-contradiction-surrender = Nada foi alterado: a desistência exige carta fechada, pois só é oferecida depois que o dealer confere se fez blackjack. Você pode alterar as duas em um só comando.
refusal-contradiction-even-money = Nada foi alterado: receber 1:1 exige que o blackjack pague 3:2; com 6:5, valeria mais que o próprio blackjack. Você pode alterar as duas regras em um só comando.
refusal-contradiction-one-deck = Nada foi alterado: um sapato até o corte exige pelo menos dois baralhos, pois um só acabaria no meio das rodadas. Você pode alterar as duas regras em um só comando.

refusal-remedy-daily = Use `/daily` para ganhar { CHIPS("fichas") } grátis.
refusal-remedy-at-stake = Você ainda tem { $staked } em jogo: veja primeiro como isso termina.
refusal-remedy-later = O `/daily` terá { CHIPS("fichas") } para você { $time }. Até lá, `/practice` é grátis.
refusal-remedy-save-now = O `/daily` tem { CHIPS("fichas") } para você, mas é preciso mais de um resgate para pagar uma aposta. Um moderador pode dar mais, e `/practice` é grátis.
refusal-remedy-save-later = O `/daily` terá { CHIPS("fichas") } para você { $time }, mas é preciso mais de um resgate para pagar uma aposta. Um moderador pode dar mais, e `/practice` é grátis.
refusal-remedy-moderator = Peça mais { CHIPS("fichas") } a um moderador. Até lá, `/practice` é grátis.

refusal-banned = Um moderador baniu você do jogo neste servidor.
refusal-banned-until = Um moderador baniu você do jogo neste servidor. O banimento acaba { $time }.
refusal-on-break = Você está em uma pausa do jogo. Ela acaba { $time }, e ninguém pode encerrá-la antes.
refusal-players-only =
    Neste servidor, só membros com o cargo { $role } podem jogar.
    -# Se esse cargo foi excluído, um moderador pode usar `/casino settings clear:player-role`.
refusal-not-banned = { $member } não tem banimento. Uma pausa escolhida pelo membro não pode ser removida.
refusal-no-wallet = { $member } não tem carteira aqui.
refusal-remove-in-play = Nada foi alterado: { $member } tem uma aposta ou mão em uma mesa, ou uma vaga em um torneio. Tente de novo quando isso acabar. `/casino ban` impede que volte a jogar.

refusal-payments-off = Os pagamentos estão desativados neste servidor. Um moderador pode liberá-los com `/casino settings payments:true`.
refusal-pay-yourself = Você só pode pagar outros membros.
refusal-payee-excluded = { $member } não pode receber pagamentos no momento.
refusal-pay-past-balance = Você tem { $balance } { $balance ->
        [0] { CHIPS("fichas") }
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    }, então não pode pagar { $amount }.
refusal-pay-past-cap = Com isso, { $member } passaria do teto de { $cap } { CHIPS("fichas") }.

import-question =
    { $members ->
        [one] Definir o saldo de { $members } membro?
       *[other] Definir os saldos de { $members } membros?
    }
import-read-columns =
    { $count ->
        [1] Coluna lida: { $columns }
       *[other] Colunas somadas: { $columns }
    }
import-read-numbers = Foi lido o número ao lado de cada ID.
import-read-mark =
    { $mark ->
        [decimal] Valores como { $amount } foram lidos como decimais.
       *[thousands] Valores como { $amount } foram lidos como milhares.
    }
import-divided = Todos os valores foram divididos por { $divisor }.
import-below-minimum = Abaixo da aposta mínima de { $minimum }: { $count }. Um membro novo começa com { $start }.
import-counts = Novos: { $newcomers } · Alterados: { $changed } · Sem alteração: { $unchanged }
import-totals = Total de { CHIPS("fichas") } deles: { $before } → { $after }
import-capped = Reduzidos ao teto de { $cap }: { $count }
import-raised = Negativos, elevados a 0: { $count }
import-one-page = Este arquivo é só uma página de { $pages }. Importe as outras também.
import-largest = As maiores mudanças:
import-change = { $member }: { $before } → { $after }
import-change-new = { $member }: começa com { $after }
export-done =
    { $members ->
        [0] Aqui estão os saldos e as estatísticas de { $members } membros. `/casino import` também lê este arquivo.
        [one] Aqui estão o saldo e as estatísticas de { $members } membro. `/casino import` também lê este arquivo.
       *[other] Aqui estão os saldos e as estatísticas de { $members } membros. `/casino import` também lê este arquivo.
    }
refusal-import-running = Há outra importação em andamento, então nada foi alterado. Tente de novo em um minuto.
refusal-export-needs-permission = Preciso da permissão Anexar arquivos neste canal para enviar o arquivo.
refusal-export-too-large = O arquivo é maior do que o Discord me deixa enviar aqui. Peça a quem hospeda o bot que execute `croupier export --server { $server }`.

podium-title = Temporada { $season }
podium-ended = Classificação final, { $date }
podium-empty = Ninguém jogou nesta temporada.
podium-shared-first = Ao todo, { $champions } jogadores dividem o primeiro lugar.
podium-role =
    { $champions ->
        [one] Quem venceu agora tem o cargo { $role }.
       *[other] Os campeões agora têm o cargo { $role }.
    }
podium-next = A temporada { $season } acabou. A temporada { $next } começa agora, com { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    } para cada jogador.
podium-title-points = Temporada { $season } por pontos
podium-next-points = A temporada { $season } acabou. A temporada { $next } começa agora: os pontos voltam a 0, e todos mantêm o saldo de { CHIPS("fichas") }.
season-end-effect-points = No fim, o pódio é publicado, os dez melhores ficam guardados e os pontos voltam a 0. Todos mantêm o saldo de { CHIPS("fichas") }. Os pontos vêm do `/challenge`, da noite de jogo e dos torneios grátis dos moderadores.
refusal-season-by-points = Essa temporada foi disputada por pontos, e só ficam guardados os dez melhores por pontos.
season-ends = Ela acaba em { $date } ({ $time }).
season-ends-manually = Ela dura até um moderador encerrá-la com `/casino seasons end:true`.
season-end-effect = No fim, o pódio é publicado, os dez melhores ficam guardados e todos recomeçam com { $chips } { $chips ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    }. As estatísticas gerais ficam.
season-question = Encerrar a temporada { $season } agora?
season-warning = **Isso não pode ser desfeito**, e depois os resets e as importações anteriores também não. Salve antes os saldos com `/casino export`.
season-schedule-question =
    { $length ->
        [weekly] Resetar todos os saldos toda semana?
       *[monthly] Resetar todos os saldos todo mês?
    }
season-schedule-first =
    { $length ->
        [weekly] A temporada { $season } acabaria em { $date }, e depois uma a cada semana.
       *[monthly] A temporada { $season } acabaria em { $date }, e depois uma a cada mês.
    }
season-schedule-warning = **O fim de uma temporada não pode ser desfeito**, e não haverá outra confirmação. `/casino seasons length:manual` interrompe o agendamento.
season-confirm-changes = Ao confirmar, estas configurações mudam. { $changes }
refusal-seasons-already-scheduled = As temporadas já têm esse agendamento, então nada foi alterado.
refusal-members-unknown = O Discord não me disse quais dos líderes ainda estão neste servidor, então a temporada não foi encerrada. Tente de novo em um minuto.
season-post-refused = Não consegui publicar o último pódio em { $channel }. Confira se posso ver o canal e enviar mensagens nele. `/leaderboard season:{ $season } public:true` publica o pódio.
refusal-season-already-over = Essa temporada já acabou, então nada foi alterado.
refusal-no-such-season =
    { $current ->
        [1] Nenhuma temporada acabou aqui ainda.
       *[other] Você pode escolher uma temporada de { $first } a { $current }, que é a atual.
    }
refusal-season-by-balance = Essa temporada foi disputada por { CHIPS("fichas") }, e só ficam guardados os dez melhores por saldo.
refusal-champion-role-needs-manager = Só um membro com a permissão Gerenciar servidor pode alterar o cargo de campeão. Nada foi alterado.
refusal-champion-role-moderates = Nada foi alterado: o cargo de campeão não pode ser o de moderador.
refusal-role-gone = Não posso dar o cargo de campeão: ele foi excluído. Um moderador pode escolher outro com `/casino seasons`.
refusal-role-managed = Não posso dar { $role } a quem vencer: o cargo pertence a uma integração. Um moderador pode escolher outro com `/casino seasons`.
refusal-role-powerful = Não vou dar { $role } a quem vencer: o cargo tem permissões de moderação. Um moderador pode escolher outro com `/casino seasons`.
refusal-role-needs-permission = Não posso dar { $role } a quem vencer: preciso da permissão Gerenciar cargos.
refusal-role-too-high = Não posso dar { $role } a quem vencer: meu cargo precisa estar acima dele, em Configurações do servidor → Cargos.
refusal-role-refused = O Discord não me deixou transferir { $role }. Preciso de Gerenciar cargos e de um cargo acima dele; se o servidor exige autenticação de dois fatores para moderar, meu dono também precisa dela.

command-tournament = Faça um torneio neste canal: todos jogam as mesmas cartas
command-tournament_rounds = Quantas rodadas (padrão: 10)
command-tournament_buy-in = As fichas que cada participante põe no pote (padrão: grátis)
command-tournament_prize = Fichas que a casa soma ao pote (só moderadores)
command-tournament_seconds = Segundos para as apostas e para cada jogada (padrão: 15)
command-tournament_starts-in = Minutos até o início (padrão: 2; mais de 10, só moderadores; um dia tem 1440)
command-tournament_rules = As regras do torneio

tournament-button-enter = Participar
tournament-button-withdraw = Sair
tournament-button-start = Começar
tournament-button-all-in = Tudo
tournament-button-place = Posição
tournament-button-hand = Minha mão
tournament-button-here = Estou aqui
tournament-button-quit = Sair do torneio…
tournament-button-quit-for-good = Sair de vez
tournament-button-stay = Continuar
tournament-button-review = Ver análise
tournament-form-title = Sua aposta secreta
tournament-form-label = Aposta (seus pontos: { $chips })
tournament-form-help = De { $minimum } a { $maximum }. Ninguém vê até as cartas saírem.

tournament-title = Torneio de blackjack
game-night-title = Noite de jogo
tournament-points = Os três primeiros ganham { $first }, { $second } e { $third } pontos da temporada.
tournament-walkover = Só { $name } se inscreveu, e leva os { $points } pontos da temporada que cabem ao primeiro lugar.
game-night-none = Não há noite de jogo. `/casino game-night` com `day`, `time` e `zone` agenda uma no canal em que você usar o comando.
game-night-next = A próxima começa em { $date } ({ $time }).
game-night-invitation = O convite sai uma hora antes, ou de imediato se faltar menos que isso.
game-night-invited = O convite dela já saiu, então um novo prêmio, cargo ou número de rodadas só vale a partir da seguinte.
game-night-zone = Os horários são de { $zone }, onde o dia deste servidor vira à meia-noite.
game-night-cannot-post = ⚠️ Não posso publicar o convite aqui. Preciso das permissões Ver canal e Enviar mensagens neste canal.
game-night-cannot-mention = ⚠️ { $role } não vai receber notificação. Ative “Permitir que qualquer um @mencione este cargo” ou me dê a permissão Mencionar @everyone, @here e todos os cargos.
refusal-tournaments-too-many = Este canal já tem { $most } torneios agendados. Use outro canal ou cancele um com `/casino close`.
tournament-pitch = Todos recebem { $stack } pontos e **as mesmas cartas**, e apostam em segredo. Vence quem tiver mais pontos após { $rounds } rodadas.
tournament-free = É grátis: seu saldo de { CHIPS("fichas") } fica de fora.
tournament-pot =
    { $buyIn ->
        [0] A inscrição é grátis.
       *[other] A inscrição custa **{ $buyIn }** { $buyIn ->
                [one] { CHIPS("ficha") }
               *[other] { CHIPS("fichas") }
            }.
    } { $places ->
        [1] Quem vencer leva o pote, agora de **{ $pot }**.
        [2] O pote está em **{ $pot }**: { $first } para o 1º lugar e { $second } para o 2º.
       *[other] O pote está em **{ $pot }**: { $first } para o 1º lugar, { $second } para o 2º e { $third } para o 3º.
    }
tournament-starts = Começa { $time }.
tournament-entered =
    { $count ->
        [0] Ninguém se inscreveu ainda.
        [one] { $names } se inscreveu.
       *[other] { $names } se inscreveram.
    }
tournament-entered-many = São **{ $count }** participantes. Acabaram de chegar: { $names }.
tournament-terms = { $rules } · { $seconds } segundos para decidir
tournament-is-below = O convite está logo abaixo.
tournament-call = O torneio vai começar! { $mentions }
tournament-called-off =
    { $why ->
        [too-few] O torneio foi cancelado: são necessários pelo menos dois participantes.
        [moderator] Um moderador cancelou o torneio.
        [gone] O torneio foi cancelado porque o canal sumiu.
        [no-winner] O torneio foi cancelado: ninguém que ainda está no servidor fez uma jogada.
        [fresh-start] O torneio foi cancelado porque os saldos foram resetados durante o jogo.
        [payments-off] O torneio foi cancelado: a inscrição é paga, e os pagamentos foram desativados.
        [damage] O torneio foi cancelado porque não foi possível ler o saldo de { CHIPS("fichas") } de um participante.
       *[outage] O torneio foi cancelado porque fiquei muito tempo fora do ar.
    } { $buyIn ->
        [0] `/tournament` abre outro.
       *[other] Ninguém perdeu o valor da inscrição.
    }
tournament-not-restored = O torneio foi cancelado quando o cassino foi restaurado ou reparado. Ninguém perdeu a inscrição. `/tournament` abre outro.

tournament-round = 🏆 **Rodada { $round } de { $rounds }** · { $left } na disputa
tournament-last-round = Última rodada · { $left } na disputa
tournament-call-bets = **Faça sua aposta**, de { $minimum } a { $maximum }. As cartas saem { $time }.
tournament-call-last-bets = **Últimas apostas, sem máximo!** As cartas saem { $time }.
tournament-call-moves = **Faça sua jogada.** O tempo acaba { $time }.
tournament-call-insurance = **Seguro contra um blackjack do dealer?** O tempo acaba { $time }.
tournament-call-even-money = **Blackjack! Receber 1:1 já, caso o dealer também tenha?** O tempo acaba { $time }.
tournament-waiting-for = Esperando { $names }.
tournament-not-waiting = Sem esperar { $who }: aperte **um botão**
tournament-short = De fora por falta de saldo para a inscrição: { $who }
tournament-sealed = Ordem lacrada, para `/verify round:{ $number }`: `{ $commitment }`
tournament-entrants =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
tournament-group-stand = { $who }: sem mais cartas, com { $total }
tournament-group-hit =
    { $state ->
        [bust] { $count ->
            [one] { $who } pediu e estourou com { $total }
           *[other] { $who } pediram e estouraram com { $total }
        }
       *[standing] { $count ->
            [one] { $who } pediu e tem { $total }
           *[other] { $who } pediram e têm { $total }
        }
    }
tournament-group-double =
    { $state ->
        [bust] { $count ->
            [one] { $who } dobrou e estourou com { $total }
           *[other] { $who } dobraram e estouraram com { $total }
        }
       *[standing] { $count ->
            [one] { $who } dobrou e tem { $total }
           *[other] { $who } dobraram e têm { $total }
        }
    }
tournament-group-split =
    { $count ->
        [one] { $who } dividiu e tem { $total }
       *[other] { $who } dividiram e têm { $total }
    }
tournament-group-surrender = { $who }: desistência da mão
tournament-group-even-money = { $who }: pagamento 1:1
tournament-group-insured =
    { $count ->
        [one] { $who } fez seguro
       *[other] { $who } fizeram seguro
    }
tournament-other-entrants =
    { $count ->
        [one] Mais 1 jogador tem outras cartas
       *[other] Mais { $count } jogadores têm outras cartas
    }
tournament-round-over =
    { $dealer ->
        [blackjack] Rodada { $round }: dealer tem blackjack
        [bust] Rodada { $round }: dealer estoura com { $total }
       *[total] Rodada { $round }: dealer tem { $total }
    }
tournament-bets-next = Novas apostas em instantes…
tournament-placed-lower =
    { $count ->
        [one] { $names } fica mais abaixo
       *[other] { $names } ficam mais abaixo
    } { $why ->
        [withdrew] por sair do torneio.
        [absent] por faltar a três rodadas.
        [no-move] por não fazer nenhuma jogada.
        [left] por sair do servidor.
        [replaced] porque um moderador substituiu seu saldo.
       *[chips] por cair antes.
    }
tournament-decided = Decisões: { $decided } de { $awaited }.
tournament-did-nothing = Todos têm { $total }
tournament-place = #{ $place } { $name } { $chips }
tournament-named-amount = { $name } ({ $amount })
tournament-mover =
    { $way ->
        [up] { $name } subiu { $places }
       *[down] { $name } caiu { $places }
    }
tournament-movers = Sobe e desce: { $movers }
tournament-biggest-bets = Maiores apostas: { $bets }
tournament-leaders-bets = Os líderes apostaram: { $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } e { $rival } dividem a liderança.
       *[other] { $leader } está { $gap } à frente de { $rival }.
    }

tournament-same-cards = As mesmas cartas para todos
tournament-drawn-secret = Suas apostas e jogadas decidem
tournament-drawn-leaders = Líderes
tournament-drawn-everyone = Todos
tournament-drawn-out = fora
tournament-podium-subtitle = { $entrants } participantes · { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }

tournament-counting = **Contando os pontos…**
tournament-won =
    { $count ->
        [one] { $names } vence o torneio!
       *[other] { $names } dividem a vitória!
    }
tournament-won-by-many = { $count } participantes dividem a vitória!
tournament-prizes =
    { $more ->
        [0] Prêmios pagos, em { CHIPS("fichas") }: { $prizes }
       *[other] Prêmios pagos, em { CHIPS("fichas") }: { $prizes } e mais { $more }
    }
tournament-verify = `/verify` confere as rodadas, de { $first } a { $last }.
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **Inscrição feita.** Esteja aqui quando começar.
       *[other] ✅ **Inscrição feita.** Esteja aqui quando começar, com { $buyIn } { $buyIn ->
                [one] { CHIPS("ficha") }
               *[other] { CHIPS("fichas") }
            } no saldo: a inscrição é cobrada nessa hora e, sem esse valor, você fica de fora.
    }
tournament-own-forfeit =
    { $why ->
        [no-move] Você não fez nenhuma jogada, então fica em último lugar e não ganha nada.
        [left] Você tinha saído do servidor, então fica em último lugar e não ganha nada.
       *[replaced] Um moderador substituiu seu saldo durante o torneio, então você ficou fora do pote.
    }

tournament-own-unentered =
    { $buyIn ->
        [0] Você saiu do torneio.
       *[other] Você saiu do torneio e recebeu { $buyIn } { $buyIn ->
                [one] { CHIPS("ficha") }
               *[other] { CHIPS("fichas") }
            } de volta.
    }
tournament-own-bet = ✅ Você apostou **{ $bet }**. Dá para mudar até as cartas saírem.
tournament-own-next-bet = Sua próxima aposta é de { $bet }, a menos que você escolha outra.
tournament-own-round = **Rodada { $round }: { $net }**, com uma aposta de { $bet }
tournament-own-you = Você { $hands }
tournament-own-round-brief = Rodada { $round }: { $net } · você { $totals }, dealer { $dealer }
tournament-own-insurance = Isso inclui { $amount } do seguro.
tournament-own-was-stood = O tempo acabou, então você parou.
tournament-own-away =
    ⏰ O jogo só volta a esperar você quando você **apertar qualquer botão**.
    -# { $rounds ->
        [one] Se faltar a mais uma rodada, você está fora.
       *[other] Se faltar a mais { $rounds } rodadas, você está fora.
    }
tournament-quit-question = **Sair do torneio inteiro?** Não dá para voltar, e você fica abaixo de todos que continuarem. { $buyIn ->
        [0] Para encerrar só esta mão, aperte { move-stand }.
       *[other] Sua inscrição de { $buyIn } fica no pote. Para encerrar só esta mão, aperte { move-stand }.
    }
tournament-own-move = ✅ Você escolheu **{ $move }**.
tournament-own-turn = **Sua vez.**
tournament-own-done = Você já terminou esta rodada.
tournament-own-stood-for = Você não apertou a tempo, então sua mão ficou como estava.
tournament-own-hand =
    { $count ->
        [one] Sua mão: { $hands } · aposta { $bet }
       *[other] Suas mãos: { $hands } · aposta { $bet }
    }
tournament-own-stack = Pontos: { $chips }
tournament-own-standing = Pontos: { $chips } · { $place }º lugar entre { $entrants }
tournament-own-out =
    { $why ->
        [chips] Você está fora: seus pontos não cobrem a aposta mínima.
        [absent] Você está fora, após três rodadas sem apertar nada.
       *[withdrew] Você saiu do torneio.
    }
tournament-own-finish = Você terminou em **{ $place }º lugar entre { $entrants }**. Seus pontos: { $chips }.
tournament-own-prize = Seu prêmio de **{ $prize }** { $prize ->
        [one] { CHIPS("ficha", emoji: 1) }
       *[other] { CHIPS("fichas", emoji: 1) }
    } foi pago.
tournament-own-cancelled = O torneio foi cancelado. Você não perdeu nada.

refusal-tournament-planned = Este canal já tem um torneio, que começa { $time }. Participe dele ou use outro canal.
refusal-tournament-running = Há um torneio em andamento aqui. Espere acabar ou use outro canal.
refusal-tournament-wrong-channel =
    Não é possível fazer torneios neste canal. Tente em { $channels }.
    -# Se nenhum desses canais existir mais, um moderador pode usar `/casino settings clear:channels`.
refusal-tournament-rules-fixed = Neste servidor, os moderadores escolhem as regras. Use `/tournament` sem `rules`.
refusal-tournament-prize-needs-moderator = Só um moderador pode somar um prêmio da casa.
refusal-tournament-buy-in-needs-moderator = Os pagamentos estão desativados neste servidor, então só um moderador pode definir um `buy-in`. Deixe-o de fora para abrir um torneio grátis.
refusal-tournament-later-needs-moderator = Só um moderador pode marcar o início para daqui a mais de { $minutes } minutos.
refusal-tournament-table-busy = Alguém tem uma aposta na mesa deste canal. Espere as apostas acabarem, use outro canal ou fale com um moderador.
refusal-tournament-entry-closed = As inscrições fecharam. Você pode assistir e participar do próximo.
refusal-tournament-full = O torneio está lotado, com { $most } participantes.
refusal-tournament-started = O torneio já começou.
refusal-tournament-not-entered = Você não se inscreveu.
refusal-tournament-not-opener = Só quem abriu o torneio ou um moderador pode adiantá-lo. Ele começa sozinho { $time }.
refusal-tournament-too-few = São necessários pelo menos dois participantes para começar.
refusal-tournament-over = Esse torneio já acabou.
refusal-tournament-watching = Você não está neste torneio. Pode assistir e participar do próximo.
refusal-tournament-out = Agora você só pode assistir.
refusal-tournament-late = Chegou tarde e não contou: o jogo já tinha avançado.
refusal-tournament-first-press-stands = Vale o que você apertou primeiro.
refusal-tournament-hand-finished = Você não tem jogada a fazer.
refusal-tournament-short = Isso custa { $cost }, e seus pontos só chegam a { $left }.

command-review = Veja o que foi sorte e o que foi erro nas suas últimas rodadas
command-review_round = O número de uma rodada; se omitido, as suas últimas 50
review-title =
    { $rounds ->
        [one] Sua última rodada
       *[other] Suas últimas { $rounds } rodadas
    }
review-title-round = Sua rodada { $round }
review-title-tournament = Seu torneio
review-situation-in-a-tournament = { $cards } { $total } contra { $dealer } · rodada { $round }, em um torneio
review-share =
    { $made ->
        [0] Você não tomou nenhuma decisão.
        [one] **{ $share } de acertos**: { $best } de { $made } decisão.
       *[other] **{ $share } de acertos**: { $best } de { $made } decisões.
    }
review-result = **{ $net } { CHIPS("fichas", emoji: 1) }**: vantagem da casa { $edge }, erros { $mistakes }, sorte { $luck }.
review-result-tournament = **{ $net } em pontos de torneio**: vantagem da casa { $edge }, erros { $mistakes }, sorte { $luck }.
review-clock =
    { $moves ->
        [one] Por tempo esgotado, uma jogada foi automática, e ela responde por { $cost } do custo dos erros.
       *[other] Por tempo esgotado, { $moves } jogadas foram automáticas, e elas respondem por { $cost } do custo dos erros.
    }
review-clock-free =
    { $moves ->
        [one] Por tempo esgotado, uma jogada foi automática, e não custou nada.
       *[other] Por tempo esgotado, { $moves } jogadas foram automáticas, e não custaram nada.
    }
review-mistakes = Os erros mais caros
review-decisions = Jogada a jogada
review-no-mistakes = Nenhum erro. Mandou bem!
review-situation = { $cards } { $total } contra { $dealer }
review-situation-in-round = { $cards } { $total } contra { $dealer } · rodada { $round }
review-move-best = { $move } era o melhor.
review-move-affordable = { $move } era o melhor que você podia pagar.
review-move-mistake = Você escolheu { $move }. **{ $best }** rende { $cost } a mais.
review-move-clock-best = O tempo acabou e a jogada automática foi { $move }, que era a melhor.
review-move-clock-mistake = O tempo acabou e a jogada automática foi { $move }. **{ $best }** rende { $cost } a mais.
review-cost-tiny = menos de 0,1
review-method = Os custos são médias, em { CHIPS("fichas") }. A vantagem da casa é o que se perde até com jogo perfeito; o resto é sorte.
review-shoe-is-why = É por causa das cartas que já tinham saído. Com o sapato cheio, o melhor seria { $move }.
review-bet-sizing = Variar as apostas rendeu { $worth } em relação a apostar sempre igual, e isso entra na vantagem da casa.
review-estimated = A vantagem da casa é uma estimativa, conforme estava cada sapato quando você apostou.
button-practise-mistakes = Treinar erros
button-practise-more = Treinar
review-picture-best = de acertos
review-picture-no-moves = sem decisões
review-picture-edge = Vant. da casa
review-picture-mistakes = Erros
review-picture-luck = Sorte
review-picture-net = Resultado
review-picture-count = { $best } de { $made }
alt-review = A porcentagem de acertos e barras para a vantagem da casa, os erros e a sorte. Os números estão na mensagem.
refusal-review-no-rounds = Você não terminou nenhuma rodada aqui nos últimos sete dias. Jogue uma com `/blackjack` ou experimente `/practice`, que não precisa de { CHIPS("fichas") }.
refusal-review-no-record = Não há registro da rodada { $round }. Uma rodada pode ser analisada assim que acaba, por sete dias.
refusal-review-not-yours = Você não jogou a rodada { $round }. `/verify` mostra a rodada de qualquer pessoa.
refusal-review-not-your-tournament = Não tenho nenhuma mão sua nesse torneio. Os registros ficam guardados por sete dias.
refusal-review-tournament-running = A rodada { $round } faz parte de um torneio. Você poderá analisá-la quando o torneio acabar.
refusal-review-busy = Ainda estou fazendo outras análises. Peça de novo daqui a pouco.

command-practice = Aprenda as melhores jogadas, sem fichas e sem relógio
command-practice_topic = As melhores jogadas ou a contagem de cartas
practice-title = Treino
practice-welcome = Sem { CHIPS("fichas") } e sem relógio. Chegue mais perto de 21 que o dealer, sem passar. Figuras valem 10 e o ás, 1 ou 11.
practice-explain-hit = **{ move-hit }** puxa uma carta.
practice-explain-stand = **{ move-stand }** mantém sua mão.
practice-explain-double = **{ move-double }** duplica a aposta e dá uma última carta.
practice-explain-split = **{ move-split }** transforma um par em duas mãos.
practice-explain-surrender = **{ move-surrender }** larga a mão e devolve meia aposta.
practice-next = Próxima mão
practice-right = ✅ { $cards } contra { $dealer }: **{ $move }** é o certo.
practice-close = ✅ **{ $move }** segue a tabela, mas exatamente com { $cards } contra { $dealer }, { $best } é um pouco melhor.
practice-wrong = ❌ { $cards } contra { $dealer }: **{ $best }**, e não { $move }.
practice-question = Você tem { $cards } **{ $total }**, e o dealer mostra { $dealer }. O que você faz?
practice-question-insurance = Você tem { $cards } **{ $total }**, e o dealer mostra { $dealer }. Aceita a oferta?
practice-source-basics = O básico
practice-source-chart = A tabela toda
practice-source-missed-here = Você já errou esta
practice-source-missed-at-table = Você errou esta na mesa
practice-status = { $source } · { $rules } · aprendeu { $learnt } de { $cells } · sequência { $streak }
button-practice-chart = Minha tabela
button-practice-back = Voltar ao treino
counting-title-value = Contagem de cartas: Hi-Lo
counting-lesson-value =
    Cartas de valor 10 e ases favorecem você, então é bom quando as cartas baixas saem do sapato (a caixa de cartas).
    De 2 a 6 contam **+1**
    7, 8 e 9 contam **0**
    10, J, Q, K e A contam **−1**
counting-ask-value = Quanto conta { $card }?
counting-why-value = { $card } conta { $answer }.
counting-title-running = A contagem corrente
counting-lesson-running = Comece do 0 com um sapato novo e some cada carta que vir, inclusive as do dealer. Uma alta (−1) e uma baixa (+1) se anulam.
counting-ask-running = A contagem estava em { $before }. Quanto fica depois desta rodada?
counting-why-running = Partindo de { $before }, some { $low } pelas cartas baixas e tire { $high } pelas altas: { $answer }.
counting-title-true = A contagem real
counting-lesson-true = A mesma contagem pesa mais quando restam menos cartas. Divida a contagem corrente pelos baralhos restantes, que a mesa mostra, e arredonde para baixo.
counting-ask-true = A contagem corrente é **{ $running }**, e restam **{ $decks } baralhos**. Qual é a contagem real?
counting-why-true = { $running } ÷ { $decks } dá uma contagem real de { $answer }.
counting-title-bet = Quanto apostar
counting-lesson-bet =
    Cada ponto de contagem real vale cerca de 0,5% para você, então a partir de +2 a vantagem é sua.
    +1 ou menos: sua menor aposta
    +2: 4 vezes esse valor
    +3: 8 vezes
    +4 ou mais: 12 vezes
counting-ask-bet = A contagem corrente é **{ $running }**, e restam **{ $decks } baralhos**. Sua menor aposta é { $smallest }. Quanto você aposta?
counting-why-bet = { $running } ÷ { $decks } dá uma contagem real de { $trueCount }, então a aposta é { $answer }.
counting-right = ✅ **Certo.** { $why }
counting-wrong = ❌ **Não é { $chosen }.** { $why }
counting-status = Pergunta { $step } de { $steps }
counting-score = Acertos: { $right } de { $asked }
counting-worth = Contar bem rende menos de 1% do que você aposta, e a sorte esconde isso por milhares de rodadas. A partir de uma contagem real de +3, o seguro também compensa.
counting-here-dealt-down = Aqui o sapato vai até o corte, então dá para contar. Recomece do 0 quando a mesa avisar que ele foi embaralhado.
counting-here-fresh = Aqui as cartas são embaralhadas a cada rodada, então contar não adianta. Um moderador pode mudar isso com `/casino rules shoe:dealt-down`.
button-count-again = Contar outro sapato
alt-counting = As cartas a contar
practice-chart-title = Sua tabela de estratégia: { $rules }
practice-chart-section = { $kind }: aprendeu { $learnt } de { $cells }, { $missed } para rever
practice-chart-legend = **{ $letters }**: { $move }
practice-chart-note = Você aprende uma mão ao acertá-la de primeira, ou duas vezes seguidas depois de um erro.
practice-picture-you = Você: { $total }
practice-picture-you-soft = Você: { $total } soft
practice-picture-dealer = Dealer
practice-picture-missed = Para rever
practice-picture-unseen = Ainda não vista
practice-picture-learnt = Aprendeu { $learnt } de { $cells }
alt-practice = Suas cartas e as do dealer, como na mensagem.
alt-practice-chart = A tabela de estratégia, com a melhor jogada em cada mão que você já aprendeu.
refusal-practice-over = Este treino acabou. Comece outro com `/practice`.

reason-cannot-bust = Nenhuma carta faz você estourar, então mais uma só pode ajudar.
reason-soft-cannot-bust = Seu ás pode cair de 11 para 1, então você não estoura com uma carta, e este total raramente ganha.
reason-few-cards-bust = Poucas cartas fazem você estourar, e o dealer não estoura o bastante para você contar com isso.
reason-dealer-strong = Com esta carta o dealer costuma chegar a 17 ou mais, então você precisa de uma mão melhor.
reason-too-weak-to-double = Vale pedir carta, mas aqui não compensa dobrar por uma só.
reason-too-weak-to-split = Contra esta carta, não compensa uma segunda aposta em metade deste par.
reason-too-good-to-surrender = Jogada até o fim, esta mão perde em média menos de meia aposta.
reason-strong-hand = Esta mão já é forte, então não a desmanche.
reason-soft-good-enough = Aqui este total basta, e é mais provável que outra carta o piore.
reason-most-cards-bust = De 17 para cima, a maioria das cartas faz você estourar.
reason-dealer-weak = Com uma carta de 2 a 6 o dealer estoura bastante: não arrisque estourar antes.
reason-close-call = É por pouco, mas algumas das cartas de que você precisa já estão na sua mão.
reason-double-hard = Mais uma carta deve pôr você na frente, então dobre a aposta.
reason-double-soft = Uma carta não faz você estourar e a do dealer é fraca, então dobre a aposta.
reason-save-half = Esta mão perde tanto que recuperar meia aposta é o melhor negócio.
reason-split-aces = Juntos, dois ases somam só 12. Separados, cada um começa uma mão com 11.
reason-split-eights = 16 é o pior total, e duas mãos que começam com 8 rendem mais.
reason-split-pair = Contra esta carta, o par rende mais como duas mãos do que como uma.
reason-insurance-loses = O seguro paga 2 para 1, mas o dealer tem blackjack menos de uma vez em três.
reason-keep-blackjack = Na média, um blackjack ganha mais se você recusar a oferta.
command-challenge = Dez mãos por dia, as mesmas para todo o servidor: ache a melhor jogada
challenge-title = Desafio diário · { $date }
challenge-welcome = Dez mãos, da mais fácil à mais difícil, e as mesmas para todo o servidor. Você tem uma tentativa em cada, sem relógio.
challenge-hand = Mão { $number } de { $hands }
challenge-cost = Na média, { $move } desperdiça { $percent }% da aposta.
challenge-score = { $right } de { $hands } acertos
challenge-given-away = Desperdício: { $percent }% de uma aposta
challenge-place = Posição até agora: { $place }º entre { $takers }
challenge-streak =
    Sequência: { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
challenge-points = Pontos ganhos: { $points }
challenge-next = Novas mãos { $time }.
challenge-rules = Regras: { $rules }
challenge-shared-score = { $name } · { $right } de { $hands }
button-share = Compartilhar
button-practise-misses = Treinar erros
button-take-challenge = Aceitar o desafio
refusal-challenge-over = O desafio daquele dia já acabou. O de hoje está em `/challenge`.
refusal-challenge-taken = Você já usou sua tentativa no desafio de hoje. Novas mãos chegam { $time }.
stats-challenge = Desafio: **{ $percent }%** de acertos ({ $right }/{ $answered })
stats-streaks =
    Melhores sequências: { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }, { $moves ->
        [0] { $moves } acertos
        [one] { $moves } acerto
       *[other] { $moves } acertos
    }
stats-badges = Insígnias ({ $count } de { $all }): { $badges }
button-badges = Insígnias
badges-title = Insígnias: { $count } de { $all }
badges-entry = **{ $name }**: { $how }
badges-earned =
    { $count ->
        [one] Nova insígnia: { $badges }
       *[other] Novas insígnias: { $badges }
    }
table-badge = { $badge } para { $names }
badge-perfect-ten = Nota dez
badge-strong-finish = Chave de ouro
badge-unbroken = Imparável
badge-champion = Primeiro lugar
badge-podium = No pódio
badge-full-table = Mesa cheia
badge-clean-sweep = Todos ganham
badge-twin-blackjacks = Blackjacks gêmeos
badge-three-sevens = Três setes
badge-six-cards = Seis cartas
badge-two-aces = Dois ases, dois 21
badge-black-jack = O valete preto
badge-how-perfect-ten = as dez melhores jogadas em um desafio
badge-how-strong-finish = a melhor jogada nas quatro mãos mais difíceis de um desafio
badge-how-unbroken = 30 acertos seguidos nos desafios
badge-how-champion = vencer um torneio, à frente de quatro ou mais
badge-how-podium = ficar entre os três primeiros de um torneio, à frente de sete ou mais
badge-how-full-table = uma rodada com os sete lugares ocupados
badge-how-clean-sweep = uma rodada de três ou mais jogadores em que todos ganham
badge-how-twin-blackjacks = um blackjack na mesma rodada que outro jogador
badge-how-three-sevens = 21 com 7, 7 e 7
badge-how-six-cards = seis cartas sem estourar
badge-how-two-aces = dividir ases e fazer 21 com os dois
badge-how-black-jack = um blackjack com o ás de espadas e um valete preto

command-help = Veja os comandos, o aviso de privacidade e onde relatar um problema
help-blackjack = Sente-se e jogue
help-challenge = As dez mãos de hoje
help-practice = Aprenda sem apostar
help-review = Veja se jogou bem
help-daily = { CHIPS("Fichas") } grátis
help-break = Dê um tempo do jogo
help-settings = Configure o servidor
help-privacy = **Privacidade.** O jogo usa { CHIPS("fichas") } de mentira: não dá para comprar nem trocar por nada. Quem hospeda o bot guarda seu ID do Discord, nome, { CHIPS("fichas") } e partidas neste servidor, e nada do seu chat. Outros membros podem ver seus resultados. `/forget-me` apaga seus dados, mas os backups os guardam por um tempo.
help-support = **Algum problema?** Avise quem hospeda o bot: { $link }
help-no-support = **Algum problema?** Fale com um moderador, que pode avisar quem hospeda o bot.

doctor-table = Quem hospeda o bot está testando este canal. Esta mesa some daqui a pouco.

needs-server = O blackjack precisa de um servidor: é nele que ficam { CHIPS("fichas") } e mesas. Tente em um canal de servidor.
file-refused = O Discord não aceitou o arquivo que acompanha esta mensagem.
apology-overloaded = Estou ocupado demais agora, então nada foi alterado. Tente de novo daqui a pouco: os relógios estão pausados.
apology-store-away = Não consigo acessar o lugar onde guardo os saldos de { CHIPS("fichas") }, então nada foi alterado. Tente de novo daqui a pouco: os relógios estão pausados.
apology-commit-unknown = Perdi a conexão com o lugar onde guardo os saldos de { CHIPS("fichas") } e não sei se isso foi concluído. Daqui a pouco, confira a mesa ou `/balance` antes de tentar de novo.
apology-newer-format = Nada foi alterado: os dados guardados têm o formato { $found }, e esta versão do Croupier lê até o { $supported }; é preciso atualizar o Croupier. Avise quem hospeda o bot.
apology-unreadable = Parte dos dados deste servidor não pode ser lida, então nada foi alterado. Peça a quem hospeda o bot que execute `croupier audit`.
apology-odds-busy = Tenho contas demais para fazer agora. Peça de novo daqui a pouco.
apology-unexpected = Algo deu errado do meu lado. Confira a mesa ou `/balance` antes de tentar de novo.
refusal-flood = Vá um pouco mais devagar: isso não foi feito. Você pode continuar { $time }.
refusal-not-invited = Só os meus comandos foram adicionados a este servidor. Peça a um moderador para [me convidar](<{ $link }>) também.
refusal-form-too-slow = Demorei demais para abrir o formulário. Aperte **{ button-bet }** de novo.
refusal-foreign-button = Esse botão não é desta mensagem.
refusal-unknown-button = Esta versão do bot não conhece esse botão. Use o comando de novo para receber outro.
refusal-unknown-command = Esta versão do bot não tem esse comando. Reinicie o Discord para atualizar a lista.
refusal-unknown-user = O Discord não informou quem é. Escolha um membro da lista.
refusal-bot-account = Essa conta é de um bot, e bots não têm { CHIPS("fichas") }. Escolha um membro.
refusal-setting-amount = Nada foi alterado. `{ $option }`: { $why }
refusal-setting-added-and-removed = Nada foi alterado: não dá para adicionar e remover { $channel } ao mesmo tempo.
refusal-setting-not-listed = Nada foi alterado: { $channel } não está na lista. Com a lista vazia, as mesas abrem em qualquer canal.
refusal-setting-set-and-cleared = Nada foi alterado: não dá para definir e limpar `{ $option }` ao mesmo tempo.
refusal-setting-everyone-role = Nada foi alterado: esse cargo tornaria todo mundo moderador.

refusal-server-busy = Há coisas demais acontecendo aqui ao mesmo tempo, então nada foi feito. Tente de novo.
refusal-cannot-afford = Isso custa { $cost } { $cost ->
        [one] { CHIPS("ficha") }
       *[other] { CHIPS("fichas") }
    }, e você tem { $balance }.

refusal-in-hand = Mão { $hand }: { $cause }
amount-advice =
    { $kind ->
        [stake] Digite um número de { $minimum } a { $maximum }, ou então “mín”, “metade” ou “tudo”.
       *[chips] Digite um número de { $minimum } a { $maximum }.
    }
refusal-amount-missing = Falta o valor. { amount-advice }
refusal-amount-unreadable = Isso não é um valor. { amount-advice }
refusal-amount-negative = Um valor não pode ser negativo. { amount-advice }
refusal-amount-several = Isso parece mais de um valor. Digite um só número, sem espaços, como 1500.
refusal-amount-ambiguous = Isso pode ser lido de duas formas. Digite só os algarismos, como 1500.
refusal-amount-above-maximum = Isso passa do máximo. Digite um número de 0 a { $maximum }.
refusal-amount-too-fine = Não há frações menores que um décimo de { CHIPS("ficha") }. Use no máximo uma casa decimal, como 12,5.
refusal-stake-past-100-percent = Isso é mais que o saldo. Aposte no máximo 100%.
refusal-stake-not-whole = Não dá para apostar frações de { CHIPS("fichas") }. Aposte um número inteiro de { $minimum } a { $maximum }.
refusal-stake-below-minimum = Isso fica abaixo do mínimo de { $minimum }. Aposte pelo menos isso ou digite “mín”.
refusal-stake-above-maximum = Isso passa do máximo de { $maximum }. Aposte até esse valor ou digite “máx”.
refusal-stakes-past-balance =
    { $hands ->
        [1] Uma aposta de { $total } é mais que o saldo de { $balance }.
       *[other] As apostas somam { $total }, mais que o saldo de { $balance }.
    } { $affords ->
        [nothing] Você precisa de { $minimum } para jogar nesta mesa.
        [fewer] Jogue menos mãos.
       *[these] Aposte menos ou digite “tudo”.
    }
refusal-share-below-minimum = Isso dá { $share }, abaixo do mínimo de { $minimum }. { $affords ->
        [nothing] Você tem { $balance } e precisa de mais { CHIPS("fichas") } para jogar nesta mesa.
       *[other] { $hands ->
                [1] Aposte mais ou digite “mín”.
               *[other] Distribua o saldo de { CHIPS("fichas") } de outro jeito ou jogue menos mãos.
            }
    }

typed-all = tudo, todas, máx, máximo, máxima
typed-half = metade, a metade
typed-minimum = mín, mínimo, mínima
typed-chips = fichas, ficha
typed-numbers = um 1, uma 1, dois 2, duas 2, três 3, quatro 4, cinco 5, seis 6, sete 7, oito 8, nove 9, dez 10, onze 11, doze 12, treze 13, catorze 14, quatorze 14, quinze 15, dezesseis 16, dezessete 17, dezoito 18, dezenove 19, vinte 20, trinta 30, quarenta 40, cinquenta 50, sessenta 60, setenta 70, oitenta 80, noventa 90, cem 100, cento 100, duzentos 200, duzentas 200, trezentos 300, trezentas 300, quatrocentos 400, quatrocentas 400, quinhentos 500, quinhentas 500, seiscentos 600, seiscentas 600, setecentos 700, setecentas 700, oitocentos 800, oitocentas 800, novecentos 900, novecentas 900, e 0
typed-multipliers = k 1000, mil 1000, mi 1000000, milhão 1000000, milhões 1000000, bi 1000000000, bilhão 1000000000, bilhões 1000000000

refusal-download-failed = Não consegui baixar esse arquivo do Discord, então nada foi alterado. Anexe-o de novo.
refusal-download-foreign = Esse arquivo não está nos servidores do próprio Discord, então não o baixei. Anexe-o ao comando.
refusal-file-too-large = Esse arquivo tem mais de { $megabytes } MB, então nada foi alterado. Divida-o e importe cada parte.
refusal-file-too-many-rows = Esse arquivo tem mais de { $rows } membros, então nada foi alterado. Divida-o e importe cada parte.
refusal-file-is-workbook = Isso é uma planilha em formato próprio ou um arquivo compactado, então nada foi alterado. Salve como CSV e importe esse.
refusal-file-no-ids = Esse arquivo não tem uma coluna de IDs com saldos ao lado, então nada foi alterado. Cada linha precisa do ID do Discord de um membro, de 17 a 20 dígitos, e de um saldo.
refusal-file-is-database = Isso é um banco de dados, então nada foi alterado. Exporte a tabela de saldos como CSV e importe esse arquivo.
refusal-file-several-balances = Mais de uma coluna pode ser o saldo: { $columns }. Indique qual com `column`, ou junte várias com + para somá-las. Nada foi alterado.
refusal-file-no-balances = Não encontrei uma coluna de saldos entre estas: { $columns }. Se for uma delas, indique qual com `column`. Nada foi alterado.
refusal-file-no-such-column = Esse arquivo não tem uma coluna de valores chamada “{ $column }”. Ele tem estas: { $columns }. Nada foi alterado.
refusal-file-several-ids = Mais de uma coluna pode ser o ID do membro: { $columns }. Chame a certa de `user_id` e renomeie as outras. Nada foi alterado.
refusal-file-several-servers = Esse arquivo tem linhas de mais de um servidor, então nada foi alterado. Deixe só as deste servidor.
refusal-file-too-many-lines = Esse arquivo tem mais de { $lines } linhas, então nada foi alterado. Apague as vazias ou divida-o.
refusal-file-too-complex = Ler esse arquivo exigiu tempo ou memória demais, então nada foi alterado. Deixe só os IDs e os saldos, ou divida-o.
refusal-file-json-limits = Linha { $line }: o JSON tem mais de { $depth } níveis de aninhamento, ou um valor com mais de { $characters } caracteres. Nada foi alterado.
refusal-file-json-shape = Não encontrei membros nesse JSON, então nada foi alterado. Ele deve ser uma lista de membros com seus IDs, ou ter o ID de cada membro como chave.
refusal-file-rounded-json-ids = Os IDs desse arquivo foram salvos como números e perderam os últimos dígitos, então nada foi alterado. Exporte-os de novo como texto, entre aspas.
refusal-file-two-ways =
    { $unit ->
        [entry] Entrada { $position }:
       *[line] Linha { $position }:
    } { $amount } pode ser lido de duas formas, e os outros valores não tiram a dúvida. Escreva valores assim como { $thousands }, se forem milhares, ou como { $decimal }, se forem decimais. Nada foi alterado.
refusal-file-wrong-row =
    { $unit ->
        [entry] Entrada { $position }:
       *[line] Linha { $position }:
    } { $cause ->
        [id-as-number] o ID virou número e perdeu os últimos dígitos. Volte ao arquivo original e abra a coluna de IDs como texto.
        [not-an-id] isso não é o ID de um membro, que tem de 17 a 20 dígitos.
        [missing] falta o valor.
        [ambiguous] esse valor pode ser lido de duas formas. Escreva só os algarismos, como 1500 ou 1.5.
        [signed] a importação define os saldos, não soma a eles. Escreva o novo saldo, sem o +.
        [twice] o mesmo campo aparece duas vezes.
       *[unreadable] isso não é um valor.
    } Nada foi alterado.
refusal-import-being-read = Ainda estou lendo outro arquivo deste servidor, então nada foi alterado. Espere a prévia dele e tente de novo.
refusal-import-busy = Tenho arquivos demais para ler agora, então nada foi alterado. Tente de novo em alguns minutos.
refusal-file-open-quote = Linha { $line }: há aspas sem fechar, ou a linha é longa demais. Nada foi alterado.
refusal-file-extra-cells = Linha { $line }: há mais células que colunas. Escreva os valores sem vírgulas ou entre aspas. Nada foi alterado.
refusal-file-broken-json = Linha { $line }: o JSON está danificado ou incompleto. Nada foi alterado.
refusal-file-other-server = Esse arquivo de banco não tem saldos deste servidor, então nada foi alterado.
refusal-file-rounded-ids = Uma planilha arredondou os IDs para 15 dígitos, então nada foi alterado. Volte ao arquivo original e abra a coluna de IDs como texto.
refusal-file-same-member =
    { $unit ->
        [entry] As entradas { $first } e { $second } são do mesmo membro. Nada foi alterado.
       *[line] As linhas { $first } e { $second } são do mesmo membro. Nada foi alterado.
    }

command-casino_currency = Dê o nome que quiser às fichas deste servidor
command-casino_currency_name = No plural, como biscoitos. O nome “chips” desfaz a mudança
command-casino_currency_emoji = Aparece ao lado dos saldos
currency-set = Agora o jogo vale **{ CHIPS("fichas", emoji: 1) }**, e dá para digitar esse nome depois de uma aposta.
refusal-currency-name = Nada foi alterado: o nome de uma moeda só leva letras, com espaços ou hifens entre as palavras.
refusal-currency-emoji = Nada foi alterado: `emoji` aceita um só emoji. Escolha-o na lista do Discord.
refusal-currency-is-amount = Nada foi alterado: esse nome já significa um valor em uma aposta. Escolha outro.
command-casino_language = Escolha o idioma das mesas e de outras mensagens compartilhadas
command-casino_language_language = As respostas privadas sempre seguem o idioma do Discord de cada membro
choice-automatic = Automático
language-set = As mesas e outras mensagens compartilhadas agora estão em **{ $language }**. As respostas privadas seguem o idioma do Discord de cada membro.
language-automatic = As mensagens compartilhadas agora seguem o idioma deste servidor no Discord, se ele escolheu um, ou o de quem abrir a mesa.
