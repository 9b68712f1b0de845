### Russian. Model-made; see glossaries/ru.md. Notes for translators are in en.ftl.

option-pace = Ходить по очереди или всем сразу
command-blackjack = Открыть стол для блэкджека в этом канале или перенести его вниз
command-blackjack_bet = Ставка на каждую руку: 100, 2к, половина, всё…
command-blackjack_hands = На сколько рук играть
command-blackjack_rules = Правила нового стола
command-blackjack_pace = { option-pace }
command-blackjack_table = Открыть ещё один стол в ветке
choice-new = Новый: для всех желающих
choice-solo = Личный: только для вас
command-rules = Как играть: правила стола, выплаты, шансы и лучшие ходы
command-verify = Проверить честность раздачи и выплат в сыгранном раунде
command-verify_round = Номер раунда (по умолчанию ваш последний)
command-casino_rules = Посмотреть или изменить правила столов по умолчанию
command-casino_rules_preset = Взять за основу этот набор правил
command-casino_rules_decks = Число колод в шузе
command-casino_rules_dealer-hits-soft-17 = Берёт ли дилер на мягких 17
command-casino_rules_hole-card = Есть ли у дилера закрытая карта и проверка на блэкджек
command-casino_rules_double = На каких двух картах можно удвоить
command-casino_rules_double-after-split = Можно ли удвоить после сплита
command-casino_rules_split-hands = На сколько рук можно разделить одну ставку
command-casino_rules_surrender = Можно ли сдаться за половину ставки
command-casino_rules_even-money = Можно ли взять 1:1 за блэкджек против туза
command-casino_rules_blackjack-pays = Выплата за блэкджек
command-casino_rules_shoe = Тасовать перед каждым раундом или разыгрывать шуз, чтобы можно было считать карты
command-casino_rules_pace = { option-pace }

move-hit = Ещё
move-stand = Хватит
move-double = Удвоить
move-split = Сплит
move-surrender = Сдаться
move-insure = Страховка
move-even-money = Взять 1:1
move-decline = Без страховки
move-decline-even-money = Не брать 1:1
button-join = Играть
button-bet = Ставка…
button-same-bet = Повторить
button-half = ½
button-twice = ×2
button-deal = Раздать
button-leave = Выйти
button-rules = Правила
button-hint = Совет
button-review = Разбор
button-practise = Тренировка
button-find-seat = Найти место
button-reopen = Открыть снова
button-confirm = Подтвердить
button-cancel = Отмена
button-previous = Назад
button-next = Далее

menu-more = Ставка, правила, выход…
menu-more-alone = Правила, выход…
menu-join = Сесть за стол со следующего раунда, если есть место
menu-bet = Выбрать ставки на следующий раунд
menu-half = В следующем раунде поставить вдвое меньше
menu-twice = В следующем раунде поставить вдвое больше
menu-rules = Как играть
menu-leave = Ваши руки доиграют без добора, выигрыш будет выплачен

table-title = Блэкджек
table-title-solo = Блэкджек · личный стол
nameless-player = Игрок
list-separator = ,{ " " }
table-names-and-more = { $name } и ещё { $more }
table-bets-open = Нажмите **{ button-join }**.
table-bet-alone = Готовы? Нажмите **{ button-deal }**.
table-bets-placed = Ставьте и жмите **{ button-deal }**.
table-waiting-for = Ждём: { $names }.
table-next-round = След. раунд: { $bets }
table-new-terms = Далее: { $terms }
table-player-left = { $name } (вне стола)
table-turn = { $name }, ваш ход: { $total }.
table-turns = Ваш ход: { $names }.
table-turn-insurance = { $name }, страховка за { $cost }?
table-turns-insurance = { $names }: страховка?
table-turn-even-money = { $name }, берёте 1:1?
table-both-offers = Страховка или 1:1?
table-void = Раунд отменён: бот был недоступен. Несыгранные ставки возвращены.
table-result = Раунд { $round }: { $story }
table-next-commitment = Хеш раунда { $round }, для /verify: `{ $commitment }`
table-decks-left =
    { $decks ->
        [one] Осталась { $decks } колода
        [few] Осталось { $decks } колоды
        [many] Осталось { $decks } колод
       *[other] Осталось { $decks } колоды
    }
table-shoe-shuffled = **Шуз перетасован**
table-shoe-and-commitment = { $shoe } · след. хеш: `{ $commitment }`
table-last-round = Прошлый раунд: { $results }
table-totals = Итог за столом: { $totals }
table-balances = Балансы: { $balances }
table-earlier-round = В раунде { $round }: { $results }
table-not-waiting = { $names }, вас не ждём: жмите **{ $button }**
table-no-seat = { $names }, вы без места: жмите **{ $button }**
table-press-deal = { $names }: готовы? Жмите **{ button-deal }**.

purse-bet = { $name } ставит { $stakes } · баланс { $balance }
purse-ready = { $name } ставит { $stakes }, ждёт · баланс { $balance }
purse-won = { $name } выигрывает { $chips }
purse-lost = { $name } теряет { $chips }
purse-even = { $name } при своих
purse-balance = { $who } · баланс { $balance }
purse-result-bet = { $result } · ставит { $stakes } · баланс { $balance }
purse-result-ready = { $result } · ставит { $stakes }, ждёт · баланс { $balance }
purse-result-ready-briefly = { $result } · { $stakes } ✓ · ост. { $balance }
purse-left = { $result } и уходит · баланс { $balance }
purse-unknown = { $name } пока без ставки
purse-alone = Баланс { $balance } · итог за столом { $total }

table-seconds = { $seconds } { $seconds ->
        [one] секунда
        [few] секунды
        [many] секунд
       *[other] секунды
    }
table-minutes = { $minutes } { $minutes ->
        [one] минута
        [few] минуты
        [many] минут
       *[other] минуты
    }
clock-move = { $duration }, конец { $time }
clock-own = { $name }: { $duration }, конец { $time }
clock-unhurried = Не спешите: у вас { $duration }.
clock-bets = Ставки: { $duration } · карты { $time }
clock-all-ready = Готовы: { $duration } · карты { $time }
clock-idle = { $duration } без игры — и стол закроется.

explain-game = Наберите больше дилера, но не выше 21. Картинки — 10, туз — 11 или 1. **{ move-hit }** — взять карту, **{ move-stand }** — стоп.
explain-moves = Наберите больше дилера, но не выше 21. **{ move-hit }** — взять карту, **{ move-stand }** — стоп.
explain-soft = Мягкая рука: туз — 11, а если надо — 1.
explain-insurance = Страховка стоит полставки и платит 2:1, если у дилера блэкджек.
explain-no-insurance = В долгой игре она убыточна, поэтому обычно её не берут.
explain-even-money = У дилера тоже может быть блэкджек. Можно сразу взять 1:1, без риска.
explain-no-even-money = Иначе выиграете { $odds }, а при блэкджеке у дилера лишь вернёте ставку.
ask-insurance = **Страховка?** Полставки, платит 2:1 при блэкджеке дилера.
ask-even-money = **Берёте 1:1?** За блэкджек заплатят сразу, что бы ни было у дилера.

story-peek = Дилер проверил: блэкджека нет.
story-peek-insured = Дилер проверил: блэкджека нет, страховка сгорает.
story-hit = { $name } берёт { $card }, итого { $total }.
story-double = { $name } удваивает и берёт { $card }, итого { $total }.
story-bust = { $name } берёт { $card }: { $total } — больше 21, перебор.
story-stand = { $name } больше не берёт: { $total }.
story-split = { $name } делит пару на две руки.
story-surrender = { $name } сдаётся и забирает полставки.
story-peeking = Дилер проверяет закрытую карту…
story-second-card = Дилер тянется за второй картой…
story-turns = Дилер открывает { $card }, у него { $total }…
story-draws = Дилер берёт { $card }, у него { $total }…

why-dealer-wins =
    { $drew ->
        [yes] Дилер добрал до { $total }, а это больше, чем { $hand }.
       *[no] У дилера { $total }, а это больше, чем { $hand }.
    }
why-dealer-loses =
    { $drew ->
        [yes] Дилер добрал до { $total }, и **{ $hand } побеждает**.
       *[no] На { $total } дилер не берёт, и **{ $hand } побеждает**.
    }
why-push =
    { $drew ->
        [yes] Дилер добрал до { $total }. Ничья: ставка возвращается.
       *[no] У дилера { $total }. Ничья: ставка возвращается.
    }
why-dealer-bust =
    { $hands ->
        [1] Дилер добрал до { $total }: **перебор**, он проиграл.
       *[other] У дилера { $total }, **перебор**: все оставшиеся руки побеждают.
    }
why-bust = С { $card } вышло { $total }. Больше 21 — перебор, сразу проигрыш.
why-blackjack = **Блэкджек!** 21 с первых двух карт платит { $odds }.
why-even-money = Выплачено 1:1, что бы ни было у дилера.
why-surrender = Кто сдаётся, сбрасывает руку и забирает полставки.
why-dealer-blackjack = Дилер собрал блэкджек: он старше любых других 21.
why-dealer-blackjack-peeked = Дилер проверил: у него блэкджек, раунд окончен.
why-dealer-blackjack-insured = У дилера блэкджек, страховка платит 2:1.
why-both-blackjack = У дилера тоже блэкджек. Ничья: ставка возвращается.
why-tally = Руки: { $tally }.
why-tally-total = У дилера { $total }. Руки: { $tally }.
why-tally-bust = У дилера { $total }, перебор. Руки: { $tally }.
tally-won =
    { $hands } { $hands ->
        [one] победа
        [few] победы
        [many] побед
       *[other] победы
    }
tally-tied =
    { $hands } { $hands ->
        [one] ничья
        [few] ничьи
        [many] ничьих
       *[other] ничьи
    }
tally-lost =
    { $hands } { $hands ->
        [one] проигрыш
        [few] проигрыша
        [many] проигрышей
       *[other] проигрыша
    }
why-insurance-lost = { $story } Страховка проиграна.

notice-reset = { $name }: ставка отменена из-за сброса балансов.
notice-too-few-chips = { $name }: на отложенную ставку не хватило { CHIPS("фишек") }.
notice-outside-limits = { $name }: отложенная ставка вне новых лимитов.
notice-outage = { $name }: ставка возвращена, бот был недоступен.
notice-out-of-time = { $name }: время вышло, карт больше не берёт.
notice-not-insured = { $name }: на страховку не хватило { CHIPS("фишек") }.
notice-seat-lost = { $name } пропускает два раунда и теряет место. Сесть снова: **{ button-join }**.
notice-gave-way = { $name } без ставки и уступает место.
notice-reset-in-hand = { $name }: баланс сброшен посреди раздачи, этот результат в него не войдёт.

closed-idle = Стол закрыт: никто не играл. Все ставки возвращены.
closed-moderator = Стол закрыт модератором. Начатые руки рассчитаны без добора, остальные ставки возвращены.
closed-gone = Стол закрыт. Откройте новый: `/blackjack`.
closed-restored = Стол закрыт: казино восстановлено из резервной копии, все ставки возвращены.
closed-tournament = Стол закрыт: здесь начался турнир. Ставки возвращены.
closed-unreadable = Стол закрыт: его данные не удалось прочитать, все ставки возвращены.

dealer = Дилер
soft-total = мягкие { $total }
hand-bet = ставка { $stake }
hand-bet-doubled = ставка { $stake } (удвоена)
hand-insurance = страховка { $amount }
outcome-blackjack = Блэкджек
outcome-win = Победа
outcome-push = Ничья
outcome-lose = Проигрыш
outcome-bust = Перебор
outcome-surrender = Отказ
outcome-even-money = Выплата 1:1
outcome-void = Возврат
brief-hands-legend = Карты, очки, ставка. Выигрыш, Проигрыш, Ничья, Отказ, Равные деньги; Пб — перебор, Вз — возврат.
brief-blackjack = БД
brief-win = В
brief-push = Н
brief-lose = П
brief-bust = Пб
brief-surrender = О
brief-even-money = Р
brief-void = Вз

table-is-below = Стол ниже.
other-rules = В этом канале уже есть стол с другими правилами ({ $rules }, { $pace ->
        [together] все сразу
       *[in-turn] по очереди
    }), поэтому ставка не сделана. Правила можно сменить, когда все нажмут **{ button-leave }**. Или добавьте `table:new`, чтобы открыть свой стол в ветке.
bet-waits = Ваша ставка ждёт следующего раунда. До тех пор { CHIPS("фишки") } остаются в кошельке.
table-stays = Стол только что перенесли, поэтому пока он останется на месте.
table-stays-linked = [Стол]({ $link }) только что перенесли, поэтому пока он останется на месте.
thread-opened = Ваш стол в ветке { $thread }, место уже за вами.
seat-found = У вас есть место и ставка за столом в { $thread }. Переходите туда, чтобы играть.
seat-had = У вас уже есть место за столом в { $thread }.
bet-placed = Ставка { $stake } принята. Когда будете готовы, нажмите за столом **{ button-deal }**.
rules-your-turn = **Ваш ход** за столом выше. Время истекает { $time }.
rules-cards-coming = **Раздача за столом выше — { $time }**, и эта страница закроется.
rules-bet-now = **Раздача за столом выше — { $time }**, а у вас ещё нет ставки.
thread-name = Блэкджек: { $name }
thread-name-solo = Личный стол: { $name }
thread-name-neutral = Блэкджек
forum-post-opening = В этой публикации открыт стол для блэкджека.
no-threads-here = В этом канале нет веток, поэтому введите `/blackjack` в текстовом канале.
bet-came-late = Карты раздали раньше вашей ставки, и она ждёт следующего раунда. Чтобы её забрать, отправьте форму **{ button-bet }** с пустыми полями рук.
bet-table-moved = Ставка принята. Стол перенесён в конец канала.

form-title = Ваша ставка
form-title-next-round = Ваша ставка на следующий раунд
form-hand = Рука { $number }
form-help-stake = Баланс { $balance }. Ставка { $minimum }–{ $maximum }, например 100, 2к, половина или всё
form-help-last = Необязательно. Прошлая ставка: { $stakes }
form-help-blank = Оставьте пустым, чтобы не играть эту руку
form-help-take-back = Очистите все три поля, чтобы забрать ставку
form-lucky-word = Слово на удачу
form-help-lucky-word = Необязательно. Влияет на тасовку и попадает в открытую запись раунда
form-help-lucky-word-early = Необязательно, видно всем. Ничего не доказывает, пока не показан новый хеш: тогда и смените

hint-best = Лучший ход: **{ $move }**
hint-shoe-is-why = Дело в картах, которые уже вышли из шуза. При полном шузе, на который рассчитана таблица, лучшим ходом было бы «{ $move }».
hint-situation = { $cards } { $total } против { $dealer }. В среднем { CHIPS("фишек") }:
hint-move = { $move }: { $worth }
hint-move-too-dear = { $move }: { $worth } (не хватает { CHIPS("фишек") })
hint-method = Сколько ставка { $stake } в среднем выигрывает (+) или теряет (−) на таких руках. Чем больше число, тем лучше, даже если все в минусе.

preset-classic = Классика
preset-lux = Люкс
preset-vegas = Вегас
preset-european = Европа
house-rules = { $preset } со своими правилами
terms-decks = { $decks } { $decks ->
        [one] колода
        [few] колоды
        [many] колод
       *[other] колоды
    }
terms-dealt-down = шуз разыгрывается
terms-blackjack-pays = блэкджек { $odds }
terms-hits-soft-17 = дилер берёт на мягких 17
terms-stands-on-soft-17 = дилер стоит на мягких 17
terms-double-any = удвоение на любых
terms-double-9-11 = удвоение на 9–11
terms-surrender = можно сдаться
terms-no-hole-card = без закрытой карты
terms-in-turn = ходы по очереди
terms-limits = ставки { $minimum }–{ $maximum }

rules-how-to-play = Как играть
rules-aim = Подойдите к 21 ближе, чем дилер. Больше 21 — перебор и проигрыш. Картинки стоят 10, туз — 11 или 1. Блэкджек — это 21 с первых двух карт.
rules-moves =
    - **{ move-hit }** — взять карту, **{ move-stand }** — стоп.
    - **{ move-double }**: двойная ставка и одна последняя карта.
    - **{ move-split }** делит пару на две руки.
    - Дилер ходит последним и добирает до 17.
    - Победа платит 1:1, блэкджек — { $odds }. При ничьей ставка возвращается.
rules-page-basics = Основы
rules-page-details = Подробно
rules-page-chart = Таблица
rules-chart = Лучший ход для каждой руки. Нажмите на таблицу, чтобы увеличить.
rules-no-chart = Сейчас таблицу здесь не показать. Лучший ход для вашей руки подскажет кнопка **{ button-hint }**.
rules-of-this-table = Этот стол: { $rules }
rules-of-new-tables = Новые столы: { $rules }
rules-of-server = Правила сервера: { $rules }
rules-changed = Новые правила: { $rules }
rules-kept-by-round = Раунд, где уже есть ставка, идёт по прежним правилам.
rules-decks = { $decks } { $decks ->
        [one] колода
        [few] колоды
        [many] колод
       *[other] колоды
    }, тасовка перед каждым раундом.
rules-decks-dealt-down =
    { $decks } { $decks ->
        [one] колода
        [few] колоды
        [many] колод
       *[other] колоды
    }. Сыгранные карты не возвращаются в шуз. Его тасуют, когда остаётся меньше четверти.
rules-counters-can-win = ⚠️ Это преимущество при полном шузе. Здесь шуз разыгрывается, поэтому **тот, кто хорошо считает карты, со временем может выигрывать**. В турнирах по-прежнему тасуют перед каждым раундом.
rules-edge-of-full-shoe = Это при полном шузе. По мере выхода карт преимущество меняется: как именно, покажет `/practice topic:counting`.
rules-pace-together = Все ходят одновременно.
rules-pace-in-turn = Игроки ходят по очереди.
rules-hits-soft-17 = Дилер добирает до 17 и берёт ещё на мягких 17, то есть с тузом за 11.
rules-stands-on-soft-17 = Дилер добирает до 17 и останавливается даже на мягких 17, то есть с тузом за 11.
rules-hole-card = У дилера есть закрытая карта. Под тузом или десяткой он проверяет её на блэкджек.
rules-no-hole-card = Закрытой карты нет: блэкджек дилера выясняется в конце и забирает также удвоения и сплиты.
rules-double = **{ move-double }**: двойная ставка и одна последняя карта, на { $hands ->
        [any] любых двух картах
       *[other] жёстких 9, 10 или 11
    }, { $afterSplit ->
        [yes] в том числе после сплита.
       *[no] но не после сплита.
    }
rules-split = **{ move-split }**: за вторую ставку пара делится на две руки; всего рук не больше { $hands }. К разделённым тузам дают по одной карте.
rules-surrender = **{ move-surrender }**: первым ходом сбросить руку и вернуть полставки.
rules-no-surrender = Сдаться нельзя.
rules-insurance = **{ move-insure }**: против туза можно поставить ещё полставки на блэкджек у дилера. Платит 2:1.
rules-even-money = **{ move-even-money }** («равные деньги»): против туза за ваш блэкджек сразу платят 1:1.
rules-no-even-money = Взять 1:1 за блэкджек нельзя.
rules-payouts = Победа платит 1:1, блэкджек — { $odds }, без округления. При равных очках ничья: ставка возвращается.
rules-limits = Ставка на руку: { $minimum }–{ $maximum }. Если вас ждут, даётся { $bettingSeconds } с на ставку, { $decisionSeconds } с на ход и { $roundSeconds } с на раунд; потом добор заканчивается.
rules-commitment = Код над столом закрепляет тасовку ещё до вашей ставки. Проверить его можно через `/verify`.
rules-play-money = { CHIPS("Фишки") } — игровая валюта, реальных денег они не стоят.
edge-house = **Преимущество казино — { $percent }** от начальной ставки при лучшей игре.
edge-players = ⚠️ **Преимущество у игроков**: при лучшей игре они получают { $percent } от начальной ставки (преимущество казино −{ $percent }).
edge-unknown = Преимущество казино пока не удалось посчитать. Попробуйте `/rules` чуть позже.

verify-title = Раунд { $round } прошёл проверку
verify-title-void = Раунд { $round } прошёл проверку (отменён)
verify-verdict = Порядок карт был закреплён до ставок и не менялся. Повторная раздача даёт те же карты и выплаты:
verify-how = Начало хеша было на столе ещё до ставок. Хеш — это отпечаток (SHA-256) секретного сида. Карты тасовались по этому сиду и соли: ID игроков и их словам на удачу.
verify-shoe =
    В шузе нет ровно тех карт, что вышли в { $earlier } { $earlier ->
        [one] предыдущем раунде
        [few] предыдущих раундах
        [many] предыдущих раундах
       *[other] предыдущего раунда
    }.
verify-shoe-partly = Вышедшие из шуза карты сходятся с теми его прошлыми раундами, записи которых сохранились: { $checked } из { $earlier }.
verify-shoe-unchecked = Вышедшие из шуза карты проверить не удалось: записи его прошлых раундов уже не хранятся.
verify-record = В файле есть всё, чтобы проверить это без бота. Как это сделать, сказано в руководстве Croupier, в разделе «Checking a deal».
verify-proof =
    Хеш `{ $commitment }`
    Сид `{ $seed }`
verify-salt = Соль `{ $salt }`
verify-salt-escaped = Соль в виде строки JSON `{ $salt }`
verify-crowd = Соль и руки всех игроков ({ $players }) есть в записи.
verify-coming = Раунд { $round }, который сейчас за столом, закреплён хешем `{ $commitment }`. Когда он закончится, его можно проверить через `/verify`.
verify-too-many-hands = Рук слишком много, чтобы перечислить их здесь.
verify-no-file = Запись раунда не приложить: в этом канале у бота нет права «Прикреплять файлы».

refusal-table-closed = Этот стол закрыт. Откройте новый: `/blackjack`.
refusal-wrong-channel =
    В этом канале нельзя открыть стол. Попробуйте здесь: { $channels }.
    -# Если ни одного из этих каналов больше нет, модератор может ввести `/casino settings clear:channels`.
refusal-moderators-choose-rules = На этом сервере правила выбирают модераторы. Введите `/blackjack` без `rules` и `pace`.
refusal-stale-round = Тот раунд уже окончен. Сначала взгляните на стол ещё раз.
refusal-stale-hand = Нажатие опоздало: ваша рука уже изменилась. Сначала взгляните на стол ещё раз.
refusal-stale-join = Вы уже в этом раунде. Сначала взгляните на стол ещё раз.
refusal-stale-deal = Эти карты уже розданы. Сначала взгляните на стол ещё раз.
refusal-stale-leave = Вам только что раздали карты: если выйти сейчас, руки останутся без добора. Сначала взгляните на стол ещё раз.
refusal-no-hand = В этом раунде у вас нет руки. Чтобы сыграть в следующем, нажмите **{ button-join }** или **{ button-bet }**
refusal-no-hand-yet = Ваша ставка принята на следующий раунд. Карты раздадут, когда закончится этот.
refusal-not-your-turn = Сейчас не ваш ход. Когда он настанет, у вашей руки появится ▶.
refusal-nothing-to-decide = Сейчас не ваш ход. Решать пока нечего.
refusal-illegal-move =
    { $objection ->
        [even-money-instead] Так нельзя: при блэкджеке вместо страховки предлагают 1:1.
        [insurance-first] Так нельзя: сначала нужно решить насчёт страховки.
        [even-money-needs-blackjack] Так нельзя: взять 1:1 можно только при блэкджеке.
        [no-even-money] Так нельзя: в этих правилах нет выплаты 1:1 за блэкджек.
        [double-needs-two-cards] Так нельзя: удвоить можно только на двух картах.
        [no-double-after-split] Так нельзя: в этих правилах нет удвоения после сплита.
        [double-needs-9-to-11] Так нельзя: удвоить можно только на жёстких 9, 10 или 11.
        [not-a-pair] Так нельзя: для сплита нужны две карты одного достоинства.
        [split-limit] Так нельзя: рук с одной ставки может быть не больше { $hands }.
        [no-surrender] Так нельзя: в этих правилах не сдаются.
        [surrender-too-late] Так нельзя: сдаться можно только первым ходом и без сплита.
       *[insurance-not-offered] Так нельзя: страховка сейчас не предлагается.
    } Выберите другой ход.
refusal-cannot-afford-move = Не хватает { CHIPS("фишек") }: нужно ещё { $cost }, а на этот раунд у вас { $balance }. Выберите другой ход.
refusal-table-full = Все места за столом заняты (их { $seats }). Дождитесь свободного или найдите место за другим столом.
refusal-table-solo = Это чужой личный стол. Можно найти место за другим.
refusal-tournament-has-channel = В этом канале идёт турнир. Можно найти место за столом в ветке.
refusal-thread-forbidden = Я не могу создать здесь ветку. Попросите модератора дать мне права «Создавать публичные ветки» и «Отправлять сообщения в ветках» или создайте ветку сами и введите в ней `/blackjack`.
refusal-thread-impossible = Я создаю ветки только в текстовых каналах. Введите `/blackjack` в одном из них.
refusal-forum-forbidden = Я не могу создать здесь публикацию. Попросите модератора дать мне права «Создавать публикации» и «Отправлять сообщения в публикациях» или создайте публикацию сами и введите в ней `/blackjack`.
refusal-thread-refused = Discord не дал создать ветку ({ $why }). Создайте её сами или выберите другой канал и введите там `/blackjack`.
refusal-too-many-threads = Только что создано слишком много веток. Повторите через минуту или введите `/blackjack` в уже открытой.
refusal-broke = Не хватает { CHIPS("фишек") }: у вас { $balance }, а минимальная ставка — { $minimum }. { $remedy }
refusal-bet-is-waiting = Вы уже поставили { $stake }. Ставка сыграет в следующем раунде, а изменить её можно кнопкой **{ button-bet }**
refusal-bet-is-placed = Вы уже поставили { $stake }. Нажмите **{ button-deal }**, когда будете готовы, или измените сумму кнопкой **{ button-bet }**
refusal-cannot-afford-same-bet = Не хватает { CHIPS("фишек") }: на эту ставку нужно { $cost }, а у вас { $balance }. Выберите другую сумму кнопкой **{ button-bet }**
refusal-same-bet-outside-limits = Теперь лимиты — от { $minimum } до { $maximum }. Выберите другую сумму кнопкой **{ button-bet }**
refusal-empty-bet = В ставке нет суммы. Введите её хотя бы для одной руки.
refusal-no-earlier-bet = Повторять нечего: за этим столом вы ещё не ставили. Нажмите **{ button-join }** или **{ button-bet }**
refusal-bet-first = Сначала сделайте ставку: нажмите **{ button-join }** или **{ button-bet }**
refusal-already-ready = Вы готовы. Карты раздадут, когда будут готовы остальные или выйдет время.
refusal-no-seat = Вы не сидите за этим столом. Чтобы сесть, нажмите **{ button-join }**.
refusal-already-left = Вы уже вышли. Ваши руки остаются без добора и будут рассчитаны в конце раунда.
refusal-hints-off = Модераторы сервера отключили советы.
refusal-hint-needs-turn = Совет даётся только для вашей руки. Спросите в свой ход.
refusal-no-last-round = За последние семь дней вы не сыграли здесь ни раунда. Сыграйте или укажите номер раунда.
refusal-no-record = Записи раунда { $round } нет. Раунд можно проверить в течение семи дней после его окончания.
refusal-wrong-commitment = **Раунд { $round } не прошёл проверку**: хеш не совпадает с SHA-256 сида. Сообщите владельцу бота.
refusal-wrong-gone = **Раунд { $round } не прошёл проверку**: в шузе не хватает не тех карт, что были розданы в его прошлых раундах. Сообщите владельцу бота.
refusal-bad-record = **Раунд { $round } не прошёл проверку**: запись повреждена. Сообщите владельцу бота.

felt-place-bets = Делайте ставки
felt-minimum = МИН
felt-maximum = МАКС
felt-decks-left =
    { $decks } { $decks ->
        [one] колода
        [few] колоды
        [many] колод
       *[other] колоды
    }
felt-free-seat = МЕСТО
felt-no-bet = Без ставки
felt-dealer = ДИЛЕР
felt-last-round = ПРОШЛЫЙ РАЗ
felt-hits-soft-17 = Дилер берёт на мягких 17
felt-stands-on-17 = Дилер стоит на любых 17
felt-blackjack-pays = БЛЭКДЖЕК ПЛАТИТ { $win } К { $stake }
felt-insurance-pays = СТРАХОВКА ПЛАТИТ 2 К 1
felt-void = РАУНД ОТМЕНЁН
felt-dealers-turn = ХОД ДИЛЕРА
felt-blackjack = БЛЭКДЖЕК!
felt-big-win = КРУПНЫЙ ВЫИГРЫШ!
ribbon-blackjack = БЛЭКДЖЕК
ribbon-win = ПОБЕДА
ribbon-big-win = КУШ
ribbon-even-money = ВЗЯТО 1:1
ribbon-push = НИЧЬЯ
ribbon-void = ВОЗВРАТ
ribbon-surrender = ОТКАЗ
ribbon-lose = ПРОИГРЫШ
ribbon-bust = ПЕРЕБОР
felt-small-push = ничья
felt-small-void = возвр.
felt-even = ±0

card-balance = { $balance } { $balance ->
        [one] { CHIPS("фишка") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    }
card-rank = Место
card-net = Итог
card-biggest-win = Лучший выигрыш
card-rounds = Раунды
card-blackjacks = Блэкджеки
card-staked = Сумма ставок
card-won = Побед: { $hands }
card-pushed = Ничьих: { $hands }
card-lost = Поражений: { $hands }
card-recent =
    { $rounds ->
        [1] { $net } за последний раунд
        [one] { $net } за последний { $rounds } раунд
        [few] { $net } за последние { $rounds } раунда
        [many] { $net } за последние { $rounds } раундов
       *[other] { $net } за последние { $rounds } раунда
    }

strategy-title = Стратегия: { $rules }
strategy-axes = Слева ваша рука, сверху карта дилера
strategy-hard = Жёстк.
strategy-soft = Мягк.
strategy-pairs = Пары
cell-hit = Е
cell-stand = Х
cell-double = У
cell-double-or-stand = Ух
cell-split = С
cell-surrender = ½
cell-surrender-or-stand = ½х
cell-surrender-or-split = ½с
legend-hit = Ещё
legend-stand = Хватит
legend-double = Удвоить, иначе ещё
legend-double-or-stand = Удвоить, иначе хватит
legend-split = Сплит
legend-surrender = Сдаться, иначе ещё
legend-surrender-or-stand = Сдаться, иначе хватит
legend-surrender-or-split = Сдаться, иначе сплит

alt-strategy = Таблица стратегии: лучший ход для каждой жёсткой руки, мягкой руки и пары против каждой карты дилера.
alt-nameless-player = Игрок
alt-betting = Стол для блэкджека, принимаются ставки от { $minimum } до { $maximum }.
alt-no-players = Все места свободны.
alt-no-bet = { $name } пока без ставки.
alt-bet = { $name } ставит { $stakes }.
alt-bet-ready = { $name } ставит { $stakes } и ждёт карт.
alt-stakes = { $earlier } и { $next }
alt-phase-insurance = Стол для блэкджека, предлагается страховка.
alt-phase-play = Стол для блэкджека, идёт игра.
alt-phase-settled = Стол для блэкджека, итоги.
alt-phase-void = Стол для блэкджека, раунд отменён.
alt-dealer = Дилер: { $cards } ({ $total }).
alt-dealer-face-down = Дилер: { $cards } ({ $total }) и закрытая карта.
alt-seat = { $name }: { $hands }.
alt-seat-result = { $name }: { $hands }; итог { $net }.
alt-hand-count = { $hands } { $hands ->
        [one] рука
        [few] руки
        [many] рук
       *[other] руки
    }
alt-blackjack = блэкджек
alt-hand = { $cards } ({ $total }), ставка { $stake }
alt-insured = со страховкой
alt-to-decide = ждёт хода
alt-outcome-blackjack = победа
alt-outcome-win = победа
alt-outcome-push = ничья
alt-outcome-lose = проигрыш
alt-outcome-bust = перебор
alt-outcome-surrender = отказ
alt-outcome-even-money = выплата 1:1
alt-outcome-void = возврат
alt-standings = { $title }.
alt-place = Место { $rank }: { $name }, { $score }.
alt-stats = { $name }: { $balance } { $balance ->
        [one] { CHIPS("фишка") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    }, итог { $net } за { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
        [many] раундов
       *[other] раунда
    }.

picture-dropped-no-permission = ⚠️ В { $channel } { $time } пропущена картинка: у бота там нет права «Прикреплять файлы». Выдайте его или выберите `display:text`.
picture-dropped-refused = ⚠️ В { $channel } { $time } пропущена картинка: Discord отклонил загрузку. Причина есть в логе у владельца бота.
picture-dropped-busy = ⚠️ В { $channel } { $time } пропущена картинка: бот был занят и не успел её нарисовать.
picture-dropped-failed = ⚠️ В { $channel } { $time } пропущена картинка: её не удалось нарисовать. Сообщите владельцу бота.

option-member = Участник
option-amount = Фишки: 500, 2к…
option-reason = Причина для журнала
option-page = С какой страницы начать
option-public = Показать всему каналу
command-balance = Узнать, сколько у вас фишек
command-balance_user = Баланс другого участника
command-daily = Получить бесплатные фишки: раз в 20 часов или раньше, если они кончились
command-leaderboard = Лучшие игроки сервера и ваше место
command-leaderboard_by = По балансу, по чистому выигрышу за столами или по очкам
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = Десятка лучших завершённого сезона
command-stats = Посмотреть свою статистику
command-stats_user = Статистика другого участника
command-stats_public = { option-public }
command-pay = Перевести фишки другому участнику
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = Закрыть себе доступ к игре на время
command-break_duration = На какой срок. Сократить его никто не сможет
command-forget-me = Стереть ваши игровые данные на этом сервере
command-casino = Для модераторов: фишки, столы и настройки
command-casino_give = Выдать участнику фишки
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = Забрать у участника фишки
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = Задать баланс участника
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = Сбросить баланс участника до начального
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = Сбросить все балансы до начального
command-casino_reset-all_reason = { option-reason }
command-casino_undo = Отменить последний сброс или импорт в течение семи дней
command-casino_close = Закрыть стол в этом канале, а если его нет — отменить турнир после подтверждения
command-casino_log = Посмотреть действия модераторов
command-casino_log_page = { option-page }
command-casino_log_api = Показать изменения от других ботов и скриптов
command-casino_api = Посмотреть, создать или отозвать токены для других ботов
command-casino_api_create = Название нового токена
command-casino_api_read-only = Новый токен не сможет менять балансы
command-casino_api_revoke = Название токена, который нужно отозвать
command-casino_import = Задать балансы из файла после предпросмотра
command-casino_import_file = CSV или JSON-файл с балансами из другого бота
command-casino_import_divide-by = Разделить все суммы на это число
command-casino_import_column = Столбец с балансами: название или номер. Чтобы сложить несколько, соедините их знаком +
command-casino_export = Скачать балансы и статистику всех участников в CSV
command-casino_seasons = Посмотреть, запланировать или завершить сезон
command-casino_seasons_length = Как часто заканчивается сезон, считая с этого момента
command-casino_seasons_rank-by = Очки не трогают балансы; при фишках они сбрасываются в конце сезона
command-casino_seasons_channel = Где публиковать итоги
command-casino_seasons_role = Переходит к чемпиону; @everyone — без роли
command-casino_seasons_end = Завершить сезон сейчас, после подтверждения
command-casino_game-night = Посмотреть или запланировать еженедельный или ежедневный турнир в этом канале
command-casino_game-night_day = День недели или каждый день
command-casino_game-night_time = Время начала, например 20:00 или 19:30
command-casino_game-night_zone = Ваш часовой пояс, например Europe/Moscow; по нему же сменяются сутки сервера
command-casino_game-night_prize = Сколько казино выплачивает каждый раз
command-casino_game-night_rounds = Число раундов (по умолчанию 10)
command-casino_game-night_role = Упоминается в приглашении; @everyone — без роли
command-casino_game-night_off = Отключить игровой вечер
command-casino_ban = Закрыть участнику столы, турниры, переводы и /daily
command-casino_ban_user = { option-member }
command-casino_ban_duration = На какой срок; если не указан — до снятия бана
command-casino_ban_reason = { option-reason }
command-casino_unban = Снять бан с участника
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = Навсегда удалить фишки, очки, статистику и место участника
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = Посмотреть или изменить настройки сервера
command-casino_settings_display = Показывать столы с картинкой или только текстом
command-casino_settings_starting-chips = Баланс новичка и баланс после сброса
command-casino_settings_daily-chips = Сколько даёт /daily; 0 — отключить
command-casino_settings_rescue-chips = Сколько /daily даёт раз в час проигравшемуся; 0 — отключить
command-casino_settings_min-bet = Наименьшая ставка на руку
command-casino_settings_max-bet = Наибольшая ставка на руку
command-casino_settings_betting-seconds = От первой ставки до раздачи
command-casino_settings_decision-seconds = На один ход
command-casino_settings_round-seconds = На все ходы игрока за раунд
command-casino_settings_idle-seconds = До закрытия стола без ставок
command-casino_settings_add-channel = Разрешить столы здесь; вне списка каналов они запрещены
command-casino_settings_remove-channel = Убрать канал из этого списка
command-casino_settings_log-channel = Получает копию каждой записи журнала
command-casino_settings_moderator-role = Даёт доступ к /casino без права «Управлять сервером»
command-casino_settings_players-choose-rules = Можно ли выбирать правила и темп в /blackjack
command-casino_settings_hints = Есть ли у столов кнопка «{ button-hint }»
command-casino_settings_player-role = Играть могут только участники с этой ролью
command-casino_settings_payments = Разрешены ли переводы через /pay
command-casino_settings_reveal = Открывать ли карты дилера по одной
command-casino_settings_clear = Очистить одну настройку

choice-classic = классика
choice-lux = люкс
choice-vegas = вегас
choice-european = европа
choice-in-turn = по очереди
choice-together = все сразу
choice-fresh = тасуется каждый раунд
choice-dealt-down = разыгрывается
choice-strategy = стратегия
choice-counting = счёт карт
choice-any = на любых
choice-balance = баланс
choice-winnings = выигрыш
choice-picture = картинка
choice-text = текст
choice-channels = каналы
choice-log-channel = канал журнала
choice-moderator-role = роль модератора
choice-player-role = роль игрока
choice-hour = час
choice-day = день
choice-week = неделя
choice-month = месяц
choice-year = год
choice-weekly = раз в неделю
choice-monthly = раз в месяц
choice-manual = вручную
choice-chips = { CHIPS("фишки") }
choice-points = очки
choice-monday = Понедельник
choice-tuesday = Вторник
choice-wednesday = Среда
choice-thursday = Четверг
choice-friday = Пятница
choice-saturday = Суббота
choice-sunday = Воскресенье
choice-daily = Каждый день

balance = **{ $balance }** { $balance ->
        [one] { CHIPS("фишка", emoji: 1) }
        [few] { CHIPS("фишки", emoji: 1) }
        [many] { CHIPS("фишек", emoji: 1) }
       *[other] { CHIPS("фишки", emoji: 1) }
    } · в игре { $atStake }
balance-of-member = { balance } · { $name }
balance-low = Это меньше минимальной ставки ({ $minimum }). { $remedy }
daily-granted = Вы получили **{ $granted }** { $granted ->
        [one] { CHIPS("фишку", emoji: 1) }
        [few] { CHIPS("фишки", emoji: 1) }
        [many] { CHIPS("фишек", emoji: 1) }
       *[other] { CHIPS("фишки", emoji: 1) }
    }, теперь у вас { $balance }. Следующий бонус — { $time }.
daily-rescued = У вас кончились { CHIPS("фишки") }, вот ещё **{ $granted }** на игру. Теперь у вас { $balance }.
daily-rescue-only = На этом сервере нет ежедневных { CHIPS("фишек") }, есть только помощь: раз в час, если не хватает на ставку и в игре ничего нет.
daily-too-soon = Вы уже получили ежедневные { CHIPS("фишки") }. Следующий бонус — { $time }.
daily-had = Вы уже получили ежедневные { CHIPS("фишки") }.
daily-granted-broke =
    Вы получили **{ $granted }** { $granted ->
        [one] { CHIPS("фишку", emoji: 1) }
        [few] { CHIPS("фишки", emoji: 1) }
        [many] { CHIPS("фишек", emoji: 1) }
       *[other] { CHIPS("фишки", emoji: 1) }
    }, теперь у вас { $balance }.
stats-none = { $name }: сыгранных раундов здесь пока нет. Открыть стол: `/blackjack`.
stats =
    { $name } · { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
        [many] раундов
       *[other] раунда
    }
    Руки: побед { $won }, поражений { $lost }, ничьих { $pushed }
    Блэкджеки: { $blackjacks }
    Поставлено { CHIPS("фишек") }: { $staked }
    Итог: { $net }
    Лучший выигрыш: { $biggestWin }
    Баланс: { $balance }
stats-tournaments = Турниры: сыграно { $played }, выиграно { $won }
leaderboard-empty = В рейтинге пока никого нет. Открыть стол: `/blackjack`.
leaderboard-by-balance = Рейтинг по балансу
leaderboard-by-winnings = Рейтинг по чистому выигрышу
leaderboard-by-points = Рейтинг по очкам
leaderboard-no-points = В этом сезоне очков пока ни у кого нет. Их дают за `/challenge`, игровой вечер и турниры модераторов без взноса.
leaderboard-no-own-points = В этом сезоне у вас пока нет очков. Их дают за `/challenge` и игровой вечер.
leaderboard-own-rank = Ваше место: **{ $rank }** из { $size }, у вас { $score }
leaderboard-no-rank = Вас пока нет в рейтинге: сыграйте раунд.
leaderboard-size = { $size } { $size ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }
standings-posted = Опубликовано в этом канале.
standings-not-posted = Это видите только вы: мне нельзя писать в этот канал.
pay-done = { $name } получает от вас **{ $chips }** { $chips ->
        [one] { CHIPS("фишку", emoji: 1) }
        [few] { CHIPS("фишки", emoji: 1) }
        [many] { CHIPS("фишек", emoji: 1) }
       *[other] { CHIPS("фишки", emoji: 1) }
    }. У вас осталось { $balance }.
page-number = Страница { $page } из { $pages }

question-expires = Срок ответа истекает { $time }.
question-cancelled = Отменено. Ничего не изменилось.
cancel-tournament-question = Открытого стола здесь нет. Отменить турнир в этом канале?
cancel-tournament-entrants =
    { $entrants ->
        [0] На него пока никто не записался.
        [one] На него записался { $entrants } участник.
        [few] На него записались { $entrants } участника.
        [many] На него записались { $entrants } участников.
       *[other] На него записались { $entrants } участника.
    }
cancel-tournament-warning = Кнопка **{ button-confirm }** отменит его окончательно. Никто не победит и никто не потеряет взнос.
reset-all-question = Сбросить все балансы? У каждого будет { $chips } { $chips ->
        [one] { CHIPS("фишка") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    }.
undo-question-everyone = Отменить общий сброс, сделанный { $time }?
undo-question-member = Отменить сброс для { $member }, сделанный { $time }?
undo-balance = Баланс изменится с { $before } на { $after }.
undo-warning = { CHIPS("Фишки") } и статистика станут такими, как до сброса. **Вся игра после него аннулируется**, как и начисления и ежедневные { CHIPS("фишки") }, которые можно будет получить снова.
undo-question-import = Отменить импорт, сделанный { $time }?
undo-import-effect = У участников из файла снова будет столько { CHIPS("фишек") }, сколько было до импорта. **Их выигрыши и проигрыши после него аннулируются**, как и ставки в игре, начисления и ежедневные { CHIPS("фишки") }. Статистика сохранится.
undo-transfers = Все, кто с тех пор обменивался с ними { CHIPS("фишками") } через переводы или взносы, даже через других людей, вернутся к состоянию прямо перед обменом. Пока это { $count ->
        [0] никого не касается.
        [one] касается **ещё { $count } участника**.
        [few] касается **ещё { $count } участников**.
        [many] касается **ещё { $count } участников**.
       *[other] касается **ещё { $count } участника**.
    }
undo-for-a-week = Всё можно вернуть в течение семи дней через `/casino undo`.
undo-until-season-ends = Вернуть всё через `/casino undo` можно **только до конца сезона**, а он закончится { $time }.
pots-called-off = Если идёт турнир на { CHIPS("фишки") }, он будет отменён.
reset-all-effect = Статистика сезона и рейтинг начнутся заново, а ставки, на которые ещё не раздали карты, отменятся.
import-effect = Новый баланс заменит и их { CHIPS("фишки") } в игре. У остальных баланс не изменится.
break-question = Закрыть себе доступ к игре до { $date }?
break-warning = На этом сервере вы не сможете играть за столами и в турнирах, использовать `/daily` и `/challenge`, отправлять и получать переводы. Ваши { CHIPS("фишки") } сохранятся, если не будет общего сброса или конца сезона. **Закончить перерыв досрочно не сможет никто**, даже модератор; `/forget-me` тоже не поможет.
break-done = Перерыв начался и продлится до { $date }. Берегите себя.
forget-question = Стереть ваши игровые данные на этом сервере?
forget-warning =
    Ваши { CHIPS("фишки") }, очки, значки, серии, статистика, место в рейтинге и места за столами исчезнут навсегда, как и ваше имя в итогах сезонов и журнале модераторов. Бан, перерыв и ваши действия в роли модератора сохранятся.
    Баланс так не пополнить: если он ниже начального или вы брали ежедневные { CHIPS("фишки") } в последние 20 часов, хешированная метка сохранит этот баланс и это время на 30 дней.
    Хеш вашего ID и время удаления сохранятся, чтобы данные не вернулись при восстановлении из резервной копии.
    Записи раундов — общие с другими игроками и удаляются сами в течение семи дней. Уже отправленные в Discord сообщения останутся.
forget-done = Готово: ваши игровые данные на этом сервере стёрты.

log-title = Журнал модераторов
log-empty = Журнал пуст: модераторы ещё ничего не меняли.
log-forgotten-moderator = забытый участник
log-named = { $mention } ({ $name })
log-balance-change = { $before } → **{ $after }**
log-give = { $moderator } выдаёт { $chips } { $chips ->
        [one] { CHIPS("фишку") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    } участнику { $member }: { log-balance-change }
log-take = { $moderator } забирает { $chips } { $chips ->
        [one] { CHIPS("фишку") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    } у { $member }: { log-balance-change }
log-set = { $moderator } задаёт баланс для { $member }: { log-balance-change }
log-reset = { $moderator } сбрасывает баланс { $member }: { log-balance-change }
log-undo = { $moderator } отменяет сброс для { $member } (запись { $entry }): { log-balance-change }
log-give-forgotten = { $moderator } выдаёт { CHIPS("фишки") } забытому участнику
log-take-forgotten = { $moderator } забирает { CHIPS("фишки") } у забытого участника
log-set-forgotten = { $moderator } задаёт баланс забытого участника
log-reset-forgotten = { $moderator } сбрасывает баланс забытого участника
log-undo-forgotten = { $moderator } отменяет сброс для забытого участника (запись { $entry })
log-remove = { $moderator } удаляет кошелёк { $member }, в котором { $before } { $before ->
        [one] { CHIPS("фишка") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    }
log-remove-forgotten = { $moderator } удаляет кошелёк забытого участника
log-ban = { $moderator } банит в игре { $member }
log-ban-until = { $moderator } банит в игре { $member } до { $date }
log-unban = { $moderator } снимает бан с { $member }
log-import = { $moderator } импортирует { $rows } { $rows ->
        [one] баланс
        [few] баланса
        [many] балансов
       *[other] баланса
    }
log-import-by-host = Владелец бота импортирует { $rows } { $rows ->
        [one] баланс
        [few] баланса
        [many] балансов
       *[other] баланса
    }
log-undo-import = { $moderator } отменяет импорт (запись { $entry })
log-season-end = { $moderator } завершает сезон { $season }
log-season-ran-out = Сезон { $season } завершён по расписанию
log-payment = { $payer } переводит { $chips } { $chips ->
        [one] { CHIPS("фишку") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    } участнику { $payee }
log-payment-number = Перевод { $entry } · { $date }
log-tournament = { $moderator } объявляет турнир в { $channel }: взнос { $buyIn }, приз от казино { $prize }
log-schedule = Планировщик
log-game-night-lost-channel = Игровой вечер отключён: его канал удалён или закрыт
log-lobby-lost-channel = Лобби закрыто: его канал удалён или закрыт
log-pot = Выплачены призы турнира в { $channel }. Участников: { $entrants } · Взнос: { $buyIn } · От казино: { $prize } · Выплаты: { $shares }{ $more ->
        [0] { "" }
       *[other] { " " }и ещё { $more }
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached = Ещё { $count } { $count ->
             [one] участник возвращается
             [few] участника возвращаются
             [many] участников возвращаются
            *[other] участника возвращаются
        } к состоянию до обмена { CHIPS("фишками") } с ними.
log-reset-all = { $moderator } сбрасывает все балансы
log-undo-all = { $moderator } отменяет общий сброс (запись { $entry })
log-close = { $moderator } закрывает стол в { $channel }
log-cancel-tournament = { $moderator } отменяет турнир в { $channel }
log-settings = { $moderator } меняет настройки. { $changes }
log-rules = { $moderator } меняет правила. { $changes }
log-reason = Причина: { $reason }
log-entry-number = Запись { $entry } · { $date }
log-done = Готово. { $entry }
log-not-copied = Сделано, но написать об этом в { $channel } не удалось. Проверьте, могу ли я видеть этот канал и писать в него. Запись есть в `/casino log`.
log-host = Владелец бота
log-token = Токен **{ $name }**
log-write-token = { $moderator } создаёт API-токен **{ $name }** с правом менять балансы
log-read-token = { $moderator } создаёт API-токен **{ $name }** только для чтения
log-revoke-token = { $moderator } отзывает API-токен **{ $name }**
api-log-title = Изменения от других ботов и скриптов
api-log-empty = Другие боты и скрипты пока не меняли балансы.
api-log-number = Запись API { $entry } · { $date }
api-log-see-all = Последние 1000 таких записей есть в `/casino log api:True`.
api-log-earlier =
    До этого другие боты и скрипты внесли ещё { $count } { $count ->
        [one] изменение
        [few] изменения
        [many] изменений
       *[other] изменения
    }. См. `/casino log api:True`.
tokens-title = API-токены
tokens-none = На этом сервере нет токенов. Токен даёт другому боту или скрипту доступ к балансам участников.
tokens-writer = **{ $name }** может менять балансы · { $date }
tokens-reader = **{ $name }** только для чтения · { $date }
tokens-help = Создать токен: `/casino api create`. Отозвать: `/casino api revoke`.
tokens-api-off = Здесь API отключён. Попросите владельца бота дать его адрес или включить его через `API_PORT`.
token-made-writer = Токен **{ $name }** может читать и менять любой баланс на этом сервере:
token-made-reader = Токен **{ $name }** может читать любой баланс на этом сервере:
token-keep = Скопируйте его сейчас: больше он показан не будет. Если он попадёт в чужие руки, отзовите его через `/casino api revoke`.
refusal-tokens-need-manager = Для API-токенов нужно право «Управлять сервером». Ничего не изменилось.
refusal-token-name = В названии токена может быть до { $most } букв, цифр, пробелов и дефисов, например «Бот магазина». Токен не создан.
refusal-token-name-taken = Токен с названием { $name } уже есть. Выберите другое название или сначала отзовите тот токен.
refusal-too-many-tokens = Токенов на сервере может быть не больше { $most }. Сначала отзовите один через `/casino api revoke`.
refusal-no-such-token = Токена с таким названием нет, поэтому ничего не отозвано. Список — в `/casino api`.
refusal-create-or-revoke = Выберите что-то одно: `create` или `revoke`. Ничего не изменилось.
refusal-read-only-needs-create = `read-only` относится к новому токену, поэтому укажите и название в `create`. Ничего не изменилось.

settings-title = Настройки
settings-line = { $setting }: { $value }
settings-change = { $setting }: { $from } → { $to }
settings-changes-counted = Изменено настроек: { $count }
settings-changed = Изменено. { $changes }
settings-kept-by-round = В раунде, где уже есть ставка, лимиты и таймеры остаются прежними.
settings-show-command = Discord пока скрывает `/casino` от этой роли. Чтобы показать: Настройки сервера → Интеграция → этот бот → `/casino` → добавьте роль.
panel-button-lobby = Лобби
panel-button-night = Игровой вечер
panel-button-seasons = Сезоны
panel-button-chips = { CHIPS("Фишки") }
panel-button-clocks = Время
panel-button-rules = Правила
panel-button-tables = Столы
panel-button-access = Доступ
panel-button-words = Язык
panel-lobby = Лобби находится в { $channels }.
panel-lobby-off = Выключено. Постоянное сообщение для входа в игру.
panel-night = Следующий: { $date }, в { $channel }.
panel-night-off = Выключен. Турнир каждую неделю или каждый день.
panel-seasons =
    { $rankBy ->
        [points] Победу решают очки.
       *[chips] Победу решают { CHIPS("фишки") }.
    } Конец: { $date }.
panel-seasons-off = Не запланированы. Итоги раз в неделю или в месяц.
panel-chips = старт { $start } · в день { $daily } · помощь { $rescue } · ставки { $minimum }–{ $maximum }
panel-clocks = ставка { $bet } · ход { $decision } · раунд { $round } · простой { $idle }
panel-form-kept = Нажмите **{ $button }**, чтобы исправить введённое.
panel-saved = ✅ Сохранено.
panel-channels-deleted = ⚠️ Все каналы для столов удалены, поэтому стол открыть негде. Выберите другой канал или введите `/casino settings clear:channels`.
panel-role-deleted = ⚠️ Роль игрока удалена, поэтому никто не может играть. Выберите другую или введите `/casino settings clear:player-role`.
panel-cannot-post = Я не могу писать в { $channel }. Разрешите мне видеть этот канал и отправлять в него сообщения.
panel-form-label-lobbies = Каналы с лобби
panel-form-help-lobbies = Чтобы отключить лобби, не выбирайте ни одного
panel-form-label-day = День
panel-form-help-day = Приз и число раундов задаются через /casino game-night
panel-form-label-time = Начало, например 20:00
panel-form-help-zone = Или крупный город в нём, по-английски. Сутки сервера сменяются в полночь по этому времени
panel-form-label-channel = Канал
panel-form-label-role = Какую роль приглашать
panel-form-label-length = Сезон заканчивается
panel-form-help-by-points = За испытание дня и игровой вечер. { CHIPS("Фишки") } у всех остаются
panel-form-help-by-chips = Побеждает самый богатый, и все балансы сбрасываются
panel-form-help-dailyChips = Сколько даёт /daily; 0 — отключить
panel-form-help-rescueChips = Сколько /daily даёт раз в час проигравшемуся; 0 — отключить
panel-form-help-seconds = От { $least } до { $most } секунд
panel-form-help-rules = Другой выбор сбросит отдельные правила, заданные через /casino rules
panel-form-label-pace = Порядок ходов
panel-form-help-channels = Если не выбрать ни одного, столы можно открывать везде
panel-form-help-moderatorRole = Даёт доступ к /casino без права «Управлять сервером»
panel-form-help-playerRole = Если задана, играть могут только участники с этой ролью
panel-form-help-currency = Ваше название игровых денег, во множественном числе
panel-form-label-emoji = Эмодзи валюты
lobby-title = Блэкджек
lobby-no-tables = Открытых столов нет. Чтобы открыть, нажмите **Играть**.
lobby-table = { $channel } · занято мест: { $players } из { $seats }
lobby-more-tables = Других открытых столов: { $count }
lobby-game-night = Игровой вечер: { $date } ({ $time })
lobby-best =
    Вчера лучше всех: { $others ->
        [0] { $names }
       *[other] { $names } и ещё { $others }
    }, { $right }/10
lobby-button-play = Играть
lobby-button-challenge = Испытание
lobby-button-daily = { CHIPS("Фишки") } дня
lobby-button-leaderboard = Рейтинг
lobby-closed = Это лобби закрыто.
lobby-turned-on = Теперь в этом канале есть лобби. Оно переносится вниз, когда теряется в переписке, а закрытые столы убираются через две минуты. Закрыть его: `/casino lobby off:true`.
lobby-moved = В этом канале уже есть лобби. Переношу его вниз.
lobby-turned-off = Лобби этого канала закрыто.
lobby-none-here = В этом канале нет лобби.
refusal-lobby-forbidden = Ничего не изменилось: я не могу писать в { $channel }. Разрешите мне видеть этот канал и отправлять в него сообщения.
refusal-lobby-wrong-channel = Ничего не изменилось: столы нельзя открывать в { $channel }, только в { $channels }.
refusal-too-many-lobbies = Ничего не изменилось: на сервере может быть не больше { $most } лобби.
refusal-setting-seconds = Ничего не изменилось. { $setting }: введите целое число секунд от { $least } до { $most }.
refusal-panel-too-slow = Я не успел открыть форму. Нажмите кнопку ещё раз.
command-casino_lobby = Держать в этом канале сообщение, из которого можно начать игру одним нажатием
command-casino_lobby_off = Закрыть лобби этого канала
setting-startingChips = Начальные { CHIPS("фишки") }
setting-dailyChips = Ежедневные { CHIPS("фишки") }
setting-minimum = Минимальная ставка
setting-maximum = Максимальная ставка
setting-bettingSeconds = Время на ставку
setting-decisionSeconds = Время на ход
setting-roundSeconds = Время игрока на раунд
setting-idleSeconds = Простой до закрытия стола
setting-channels = Каналы для столов
setting-logChannel = Канал журнала
setting-moderatorRole = Роль модератора
setting-playersChooseRules = Игроки выбирают правила
setting-hints = Советы
setting-display = Вид стола
setting-rules = Правила
setting-rescueChips = { CHIPS("Фишки") } проигравшимся
setting-playerRole = Роль игрока
setting-payments = Переводы
setting-reveal = Карты дилера по одной
setting-currency = Валюта
setting-language = Язык
setting-seasonLength = Сезоны
setting-seasonChannel = Канал для итогов
setting-championRole = Роль чемпиона
setting-lobbies = Лобби
setting-rankBy = Победу в сезоне решают
setting-zone = Часовой пояс
setting-gameNight = Игровой вечер
value-game-night =
    { $day }, { $time }, в { $channel } · { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
        [many] раундов
       *[other] раунда
    }
value-game-night-prize = приз { $prize }
refusal-time-unreadable = Не могу прочитать «{ $typed }» как время. Напишите, например, `20:00`, `8pm` или `7:30 pm`.
refusal-time-ambiguous = Это может быть и утро, и вечер. Напишите `{ $morning }` или `{ $evening }`.
refusal-zone-unknown = Я не знаю часового пояса «{ $typed }». Укажите по-английски крупный город с вашим временем, например `Europe/Berlin` или `America/New_York`.
refusal-game-night-incomplete = Чтобы назначить игровой вечер, нужны `day`, `time` и `zone`. Ничего не изменилось.
refusal-game-night-off-with-terms = `off` отключает игровой вечер, а остальные параметры его настраивают. Укажите что-то одно. Ничего не изменилось.
value-default = по умолчанию
value-seconds = { $seconds } с
value-on = вкл.
value-off = выкл.
value-none = нет
value-all-channels = все
value-same-channels = (без изменений: { $count })

refusal-in-play = У вас есть ставка или рука за столом либо место в турнире, поэтому ничего не стёрто. Выйдите из игры или дождитесь её конца и повторите `/forget-me`.
refusal-nothing-to-undo = Отменять нечего: за последние семь дней этого сезона не было ни сброса, ни импорта.
refusal-undo-outdated = Это уже не последний сброс или импорт, поэтому ничего не отменено. Повторите `/casino undo`.
refusal-confirmation-expired = Срок подтверждения истёк, или на него уже ответили. Если нужно, повторите команду.
refusal-not-your-confirmation = Ответить может только тот, кто ввёл команду.
refusal-moderator-role-needs-manager = Чтобы сменить роль модератора, нужно право «Управлять сервером». Ничего не изменилось.
refusal-no-daily = На этом сервере нет ежедневных { CHIPS("фишек") }. Если ваши кончились, обратитесь к модератору.
refusal-daily-at-cap = Ежедневные { CHIPS("фишки") } не выдаются при балансе от { $cap }.
refusal-moderators-only = Это только для модераторов: нужно право «Управлять сервером». Ничего не изменилось.
refusal-nothing-to-close = В этом канале нет ни открытого стола, ни турнира.
refusal-moderator-banned = Пока у вас бан в игре, модерировать её нельзя. Снять бан может другой модератор. Ничего не изменилось.
refusal-moderators-or-role-only = Это только для модераторов: нужно право «Управлять сервером» или роль { $role }. Ничего не изменилось.
refusal-nothing-to-adjust =
    { $action ->
        [take] Забирать нечего: сумма равна 0.
       *[give] Выдавать нечего: сумма равна 0.
    }
refusal-take-past-balance =
    { $staked ->
        [0] Ничего не изменилось: у участника { $balance } { $balance ->
                [one] { CHIPS("фишка") }
                [few] { CHIPS("фишки") }
                [many] { CHIPS("фишек") }
               *[other] { CHIPS("фишки") }
            }, а { $amount } — это больше.
       *[other] Ничего не изменилось: у участника { $balance } { $balance ->
                [one] { CHIPS("фишка") }
                [few] { CHIPS("фишки") }
                [many] { CHIPS("фишек") }
               *[other] { CHIPS("фишки") }
            }, а { $amount } — это больше. То, что в игре ({ $staked }), забрать нельзя.
    }
refusal-give-past-cap = Ничего не изменилось: у участника { $balance } { $balance ->
        [one] { CHIPS("фишка") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    }, и баланс превысил бы предел { $cap }.
refusal-minimum-too-low = Ничего не изменилось: минимальная ставка — хотя бы 1 { CHIPS("фишка") }.
refusal-limits-not-whole = Ничего не изменилось: лимиты стола задаются целым числом { CHIPS("фишек") }.
refusal-minimum-above-maximum = Ничего не изменилось: минимальная ставка ({ $minimum }) оказалась бы выше максимальной ({ $maximum }).
refusal-start-below-minimum = Ничего не изменилось: начальных { CHIPS("фишек") } ({ $start }) не хватило бы на минимальную ставку ({ $minimum }).
refusal-decision-outlasts-round = Ничего не изменилось: на один ход ({ $decision } с) давалось бы больше времени, чем на весь раунд ({ $round } с).
refusal-too-many-channels = Ничего не изменилось: каналов в списке может быть не больше { $most }.
refusal-contradiction-surrender = Ничего не изменилось: сдаться можно только после проверки на блэкджек, а для неё дилеру нужна закрытая карта. Оба правила можно изменить одной командой.
refusal-contradiction-even-money = Ничего не изменилось: «равные деньги» возможны, только если блэкджек платит 3:2. При 6:5 они были бы выгоднее самого блэкджека. Оба правила можно изменить одной командой.
refusal-contradiction-one-deck = Ничего не изменилось: чтобы разыгрывать шуз, нужны хотя бы две колоды, ведь одна кончалась бы посреди раунда. Оба правила можно изменить одной командой.

refusal-remedy-daily = Бесплатные { CHIPS("фишки") } даёт `/daily`.
refusal-remedy-at-stake = У вас ещё { $staked } в игре: сначала дождитесь результата.
refusal-remedy-later = `/daily` выдаст вам { CHIPS("фишки") } { $time }. А пока есть бесплатная тренировка: `/practice`.
refusal-remedy-save-now = В `/daily` вас ждут { CHIPS("фишки") }, но одного бонуса на ставку не хватит. Добавить может модератор, а тренировка `/practice` бесплатна.
refusal-remedy-save-later = `/daily` выдаст вам { CHIPS("фишки") } { $time }, но одного бонуса на ставку не хватит. Добавить может модератор, а тренировка `/practice` бесплатна.
refusal-remedy-moderator = Попросите { CHIPS("фишки") } у модератора. А пока есть бесплатная тренировка: `/practice`.

refusal-banned = Модератор запретил вам играть на этом сервере.
refusal-banned-until = Модератор запретил вам играть на этом сервере. Бан закончится { $time }.
refusal-on-break = У вас перерыв в игре. Он закончится { $time }, и сократить его никто не может.
refusal-players-only =
    На этом сервере играют только участники с ролью { $role }.
    -# Если эта роль удалена, модератор может ввести `/casino settings clear:player-role`.
refusal-not-banned = У { $member } нет бана. Перерыв, который участник взял сам, снять нельзя.
refusal-no-wallet = У { $member } здесь нет кошелька.
refusal-remove-in-play = Ничего не изменилось: у { $member } есть ставка или рука за столом либо место в турнире. Повторите, когда игра закончится. Запретить новые игры можно через `/casino ban`.

refusal-payments-off = На этом сервере переводы отключены. Модератор может включить их: `/casino settings payments:true`.
refusal-pay-yourself = Себе перевести нельзя.
refusal-payee-excluded = { $member } сейчас не может получать переводы.
refusal-pay-past-balance = У вас { $balance } { $balance ->
        [one] { CHIPS("фишка") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    }, поэтому перевести { $amount } не получится.
refusal-pay-past-cap = Тогда у { $member } стало бы больше { CHIPS("фишек") }, чем разрешено ({ $cap }).

import-question = Задать баланс для { $members } { $members ->
        [one] участника
        [few] участников
        [many] участников
       *[other] участника
    }?
import-read-columns =
    { $count ->
        [1] Взято из столбца: { $columns }
       *[other] Сложено из столбцов: { $columns }
    }
import-read-numbers = Взято число рядом с каждым ID.
import-read-mark =
    { $mark ->
        [decimal] Суммы вида { $amount } прочитаны как дробные.
       *[thousands] Суммы вида { $amount } прочитаны как тысячи.
    }
import-divided = Все суммы разделены на { $divisor }.
import-below-minimum = Балансов ниже минимальной ставки ({ $minimum }): { $count }. Новичок получает { $start }.
import-counts = Новых: { $newcomers } · Изменится: { $changed } · Без изменений: { $unchanged }
import-totals = Всего { CHIPS("фишек") } у них: { $before } → { $after }
import-capped = Урезано до предела { $cap }: { $count }
import-raised = Отрицательных, поднятых до 0: { $count }
import-one-page = В этом файле только одна страница из { $pages }. Импортируйте и остальные.
import-largest = Самые крупные изменения:
import-change = { $member }: { $before } → { $after }
import-change-new = { $member }: новый кошелёк, { $after }
export-done = Вот баланс и статистика { $members } { $members ->
        [one] участника
        [few] участников
        [many] участников
       *[other] участника
    }. Этот файл подходит и для `/casino import`.
refusal-import-running = Уже идёт другой импорт, поэтому ничего не изменилось. Повторите через минуту.
refusal-export-needs-permission = Чтобы отправить файл, мне нужно право «Прикреплять файлы» в этом канале.
refusal-export-too-large = Discord не даёт отправить сюда такой большой файл. Попросите владельца бота выполнить `croupier export --server { $server }`.

podium-title = Сезон { $season }
podium-ended = Итоги на { $date }
podium-empty = В этом сезоне никто не играл.
podium-shared-first = Всего первое место { $champions ->
             [one] делит { $champions } игрок
             [few] делят { $champions } игрока
             [many] делят { $champions } игроков
            *[other] делят { $champions } игрока
        }.
podium-role =
    { $champions ->
        [1] Чемпион получает роль { $role }.
       *[other] Чемпионы получают роль { $role }.
    }
podium-next = Сезон { $season } окончен. Начинается сезон { $next }: у каждого { $chips } { $chips ->
        [one] { CHIPS("фишка") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    }.
podium-title-points = Сезон { $season } по очкам
podium-next-points = Сезон { $season } окончен. Начинается сезон { $next }: очки обнуляются, а { CHIPS("фишки") } у всех остаются.
season-end-effect-points = В конце публикуются итоги, десятка лучших сохраняется, а очки обнуляются. { CHIPS("Фишки") } у всех остаются. Очки дают за `/challenge`, игровой вечер и турниры модераторов без взноса.
refusal-season-by-points = В том сезоне победу решали очки, и от него осталась только десятка лучших по очкам.
season-ends = Он закончится { $date } ({ $time }).
season-ends-manually = Он идёт, пока модератор не завершит его через `/casino seasons end:true`.
season-end-effect = В конце публикуются итоги, десятка лучших сохраняется, и все начинают заново: у каждого { $chips } { $chips ->
        [one] { CHIPS("фишка") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    }. Статистика за всё время остаётся.
season-question = Завершить сезон { $season } сейчас?
season-warning = **Это нельзя отменить**, и прежние сбросы и импорты после этого тоже. Балансы можно заранее сохранить через `/casino export`.
season-schedule-question =
    { $length ->
        [weekly] Сбрасывать все балансы раз в неделю?
       *[monthly] Сбрасывать все балансы раз в месяц?
    }
season-schedule-first =
    { $length ->
        [weekly] Тогда сезон { $season } закончится { $date }, а каждый следующий продлится неделю.
       *[monthly] Тогда сезон { $season } закончится { $date }, а каждый следующий продлится месяц.
    }
season-schedule-warning = **Конец сезона нельзя отменить**, и спрашивать снова я не буду. Отключить расписание: `/casino seasons length:manual`.
season-confirm-changes = После подтверждения изменятся эти настройки. { $changes }
refusal-seasons-already-scheduled = У сезонов уже такое расписание, поэтому ничего не изменилось.
refusal-members-unknown = Discord не сообщил, кто из лидеров ещё на сервере, поэтому сезон не завершён. Повторите через минуту.
season-post-refused = Не удалось опубликовать последние итоги в { $channel }. Проверьте, могу ли я видеть этот канал и писать в него. Опубликовать их можно так: `/leaderboard season:{ $season } public:true`.
refusal-season-already-over = Этот сезон уже завершён, поэтому ничего не изменилось.
refusal-no-such-season =
    { $current ->
        [1] Здесь ещё не завершился ни один сезон.
       *[other] Можно выбрать сезон от { $first } до { $current } (он идёт сейчас).
    }
refusal-season-by-balance = В том сезоне победу решали { CHIPS("фишки") }, и от него осталась только десятка лучших по балансу.
refusal-champion-role-needs-manager = Чтобы сменить роль чемпиона, нужно право «Управлять сервером». Ничего не изменилось.
refusal-champion-role-moderates = Ничего не изменилось: роль чемпиона не может быть ролью модератора.
refusal-role-gone = Не могу выдать роль чемпиона: она удалена. Модератор может выбрать другую через `/casino seasons`.
refusal-role-managed = Не могу выдать чемпиону роль { $role }: она принадлежит интеграции. Модератор может выбрать другую через `/casino seasons`.
refusal-role-powerful = Я не выдам чемпиону роль { $role }: у неё есть права модератора. Модератор может выбрать другую через `/casino seasons`.
refusal-role-needs-permission = Не могу выдать чемпиону роль { $role }: мне нужно право «Управлять ролями».
refusal-role-too-high = Не могу выдать чемпиону роль { $role }: моя роль должна быть выше неё (Настройки сервера → Роли).
refusal-role-refused = Discord не дал мне передать роль { $role }. Мне нужны право «Управлять ролями» и роль выше этой, а если сервер требует от модераторов двухфакторную аутентификацию, она нужна и моему владельцу.

command-tournament = Провести турнир в этом канале: у всех одни и те же карты
command-tournament_rounds = Число раундов (по умолчанию 10)
command-tournament_buy-in = Взнос каждого участника в призовой фонд (по умолчанию бесплатно)
command-tournament_prize = Фишки, которые казино добавит в фонд (только для модераторов)
command-tournament_seconds = Секунды на ставку и на каждый ход (по умолчанию 15)
command-tournament_starts-in = Минуты до начала (по умолчанию 2; больше 10 — для модераторов; сутки — 1440)
command-tournament_rules = По каким правилам играть

tournament-button-enter = Участвовать
tournament-button-withdraw = Выйти
tournament-button-start = Начать
tournament-button-all-in = Ва-банк
tournament-button-place = Моё место
tournament-button-hand = Моя рука
tournament-button-here = Я здесь
tournament-button-quit = Выйти из турнира…
tournament-button-quit-for-good = Выйти насовсем
tournament-button-stay = Играть дальше
tournament-button-review = Разбор игры
tournament-form-title = Ваша тайная ставка
tournament-form-label = Ставка (ваш стек: { $chips })
tournament-form-help = От { $minimum } до { $maximum }. До раздачи её никто не увидит.

tournament-title = Турнир по блэкджеку
game-night-title = Игровой вечер
tournament-points = Очки за первые три места: { $first }, { $second } и { $third }.
tournament-walkover = { $name } — единственный участник и получает очки за первое место: { $points }.
game-night-none = Игровой вечер не назначен. `/casino game-night` с параметрами `day`, `time` и `zone` назначит его в канале, где вы введёте команду.
game-night-next = Начало следующего: { $date } ({ $time }).
game-night-invitation = Приглашение появляется за час до начала или сразу, если осталось меньше часа.
game-night-invited = Приглашение на него уже опубликовано, поэтому новый приз, роль или число раундов вступят в силу только после него.
game-night-zone = Время указано по поясу { $zone }: в полночь по нему сменяются сутки этого сервера.
game-night-cannot-post = ⚠️ Я не могу опубликовать здесь приглашение. Дайте мне в этом канале права «Просмотр канала» и «Отправлять сообщения».
game-night-cannot-mention = ⚠️ Роль { $role } не получит уведомления. В её настройках разрешите всем @упоминать эту роль или дайте мне право «Упоминание @everyone, @here и всех ролей».
refusal-tournaments-too-many =
    В этом канале уже { $most } { $most ->
        [one] запланированный турнир
        [few] запланированных турнира
        [many] запланированных турниров
       *[other] запланированных турнира
    }. Выберите другой канал или отмените один через `/casino close`.
tournament-pitch = У всех стек { $stack } и **одни и те же карты**, а ставки тайные. Побеждает самый большой стек после { $rounds } { $rounds ->
        [one] раунда
        [few] раундов
        [many] раундов
       *[other] раунда
    }.
tournament-free = Это бесплатно: ваши { CHIPS("фишки") } в игре не участвуют.
tournament-pot =
    { $buyIn ->
        [0] Участие бесплатное.
       *[other] Взнос — **{ $buyIn }** { $buyIn ->
                [one] { CHIPS("фишка") }
                [few] { CHIPS("фишки") }
                [many] { CHIPS("фишек") }
               *[other] { CHIPS("фишки") }
            }.
    } { $places ->
        [1] Победитель забирает весь фонд, сейчас это **{ $pot }**.
        [2] Сейчас в фонде **{ $pot }**: { $first } за первое место и { $second } за второе.
       *[other] Сейчас в фонде **{ $pot }**: { $first } за первое место, { $second } за второе и { $third } за третье.
    }
tournament-starts = Начало { $time }.
tournament-entered =
    { $count ->
        [0] Пока никто не записался.
        [1] Участвует { $names }.
       *[other] Участвуют { $names }.
    }
tournament-entered-many = Участников: **{ $count }**. Последние в списке: { $names }.
tournament-terms = { $rules } · { $seconds } с на ход
tournament-is-below = Приглашение ниже.
tournament-call = Турнир начинается! { $mentions }
tournament-called-off =
    { $why ->
        [too-few] Турнир отменён: нужно хотя бы два участника.
        [moderator] Турнир отменён модератором.
        [gone] Турнир отменён: его канала больше нет.
        [no-winner] Турнир отменён: никто из оставшихся на сервере не сделал ни хода.
        [fresh-start] Турнир отменён: пока он шёл, балансы были сброшены.
        [payments-off] Турнир отменён: в нём есть взнос, а переводы отключили.
        [damage] Турнир отменён: не удалось прочитать данные о { CHIPS("фишках") } одного из участников.
       *[outage] Турнир отменён: я слишком долго был недоступен.
    } { $buyIn ->
        [0] Объявить новый: `/tournament`.
       *[other] Взносы остаются у участников.
    }
tournament-not-restored = Турнир отменён при восстановлении или исправлении данных казино. Взносы остаются у участников. Объявить новый: `/tournament`.

tournament-round = 🏆 **Раунд { $round } из { $rounds }** · в игре { $left }
tournament-last-round = Финал · в игре { $left }
tournament-call-bets = **Делайте ставку**, от { $minimum } до { $maximum }. Раздача { $time }.
tournament-call-last-bets = **Последние ставки, без максимума!** Раздача { $time }.
tournament-call-moves = **Ваш ход.** Время истекает { $time }.
tournament-call-insurance = **Страховка от блэкджека у дилера?** Время истекает { $time }.
tournament-call-even-money = **Блэкджек! Берёте 1:1 на случай, если у дилера он тоже есть?** Время истекает { $time }.
tournament-waiting-for = Ждём: { $names }.
tournament-not-waiting = { $who }, вас не ждём: жмите **любую кнопку**
tournament-short = Не хватило на взнос, вне турнира: { $who }
tournament-sealed = Хеш тасовки, для `/verify round:{ $number }`: `{ $commitment }`
tournament-entrants =
    { $count } { $count ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }
tournament-group-stand = { $who }: хватит, { $total }
tournament-group-hit =
    { $state ->
        [bust] { $who }: ещё карта, { $total }, перебор
       *[standing] { $who } { $count ->
            [one] берёт
            [few] берут
            [many] берут
           *[other] берут
        } карту, итого { $total }
    }
tournament-group-double =
    { $state ->
        [bust] { $who }: удвоение, { $total }, перебор
       *[standing] { $who } { $count ->
            [one] удваивает
            [few] удваивают
            [many] удваивают
           *[other] удваивают
        }, итого { $total }
    }
tournament-group-split =
    { $who } { $count ->
        [one] делит
        [few] делят
        [many] делят
       *[other] делят
    } пару, итого { $total }
tournament-group-surrender = { $who }: отказ
tournament-group-even-money = { $who }: выплата 1:1
tournament-group-insured =
    { $who } { $count ->
        [one] берёт
        [few] берут
        [many] берут
       *[other] берут
    } страховку
tournament-other-entrants =
    Ещё у { $count } { $count ->
        [one] игрока
        [few] игроков
        [many] игроков
       *[other] игрока
    } другие карты
tournament-round-over =
    { $dealer ->
        [blackjack] Раунд { $round }: у дилера блэкджек
        [bust] Раунд { $round }: у дилера { $total }, перебор
       *[total] Раунд { $round }: у дилера { $total }
    }
tournament-bets-next = Скоро новые ставки…
tournament-placed-lower =
    { $names } { $count ->
        [one] стоит
        [few] стоят
        [many] стоят
       *[other] стоят
    } ниже { $why ->
        [withdrew] из-за выхода из турнира.
        [absent] из-за пропуска трёх раундов.
        [no-move] из-за игры без единого хода.
        [left] из-за ухода с сервера.
        [replaced] из-за замены баланса модератором.
       *[chips] из-за более раннего вылета.
    }
tournament-decided = Решили: { $decided } из { $awaited }.
tournament-did-nothing = У всех { $total }
tournament-place = #{ $place } { $name } { $chips }
tournament-named-amount = { $name } ({ $amount })
tournament-mover =
    { $way ->
        [up] { $name } выше на { $places }
       *[down] { $name } ниже на { $places }
    } { $places ->
             [one] место
             [few] места
             [many] мест
            *[other] места
        }
tournament-movers = В таблице: { $movers }
tournament-biggest-bets = Топ ставок: { $bets }
tournament-leaders-bets = Ставки лидеров: { $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } и { $rival } делят первое место.
       *[other] Лидирует { $leader }, { $rival } отстаёт на { $gap }.
    }

tournament-same-cards = У всех одни и те же карты
tournament-drawn-secret = Всё решают ваши ставки и ходы
tournament-drawn-leaders = Лидеры
tournament-drawn-everyone = Все
tournament-drawn-out = вне игры
tournament-podium-subtitle = { $entrants } { $entrants ->
        [one] участник
        [few] участника
        [many] участников
       *[other] участника
    } · { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
        [many] раундов
       *[other] раунда
    }

tournament-counting = **Считаем стеки…**
tournament-won =
    { $count ->
        [1] { $names } выигрывает турнир!
       *[other] { $names } делят победу!
    }
tournament-won-by-many = Победу { $count ->
        [one] делит { $count } участник
        [few] делят { $count } участника
        [many] делят { $count } участников
       *[other] делят { $count } участника
    }!
tournament-prizes =
    { $more ->
        [0] Призовые { CHIPS("фишки") } выплачены: { $prizes }
       *[other] Призовые { CHIPS("фишки") } выплачены: { $prizes } и ещё { $more }
    }
tournament-verify = Раунды с { $first } по { $last } можно проверить через `/verify`.
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **Вы участвуете.** Не пропустите начало.
       *[other] ✅ **Вы участвуете.** Не пропустите начало и оставьте на балансе { $buyIn } { $buyIn ->
             [one] { CHIPS("фишку") }
             [few] { CHIPS("фишки") }
             [many] { CHIPS("фишек") }
            *[other] { CHIPS("фишки") }
        }: взнос спишется на старте, а без него в турнир не попасть.
    }
tournament-own-forfeit =
    { $why ->
        [no-move] Вы не сделали ни одного хода, поэтому занимаете последнее место и остаётесь без приза.
        [left] Вы покинули сервер, поэтому занимаете последнее место и остаётесь без приза.
       *[replaced] Во время турнира модератор заменил ваш баланс, поэтому в розыгрыше фонда вы не участвовали.
    }

tournament-own-unentered =
    { $buyIn ->
        [0] Вы вышли из турнира.
       *[other] Вы вышли из турнира и получили назад { $buyIn } { $buyIn ->
                [one] { CHIPS("фишку") }
                [few] { CHIPS("фишки") }
                [many] { CHIPS("фишек") }
               *[other] { CHIPS("фишки") }
            }.
    }
tournament-own-bet = ✅ Ваша ставка: **{ $bet }**. До раздачи её можно изменить.
tournament-own-next-bet = Ваша следующая ставка — { $bet }, если не выберете другую.
tournament-own-round = **Раунд { $round }: { $net }** при ставке { $bet }
tournament-own-you = Вы { $hands }
tournament-own-round-brief = Раунд { $round }: { $net } · у вас { $totals }, у дилера { $dealer }
tournament-own-insurance = В том числе { $amount } по страховке.
tournament-own-was-stood = Время вышло, и вы больше не брали карт.
tournament-own-away =
    ⏰ Игра не ждёт вас, пока вы не **нажмёте любую кнопку**.
    -# Если пропустите ещё { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
        [many] раундов
       *[other] раунда
    }, вы выбываете.
tournament-quit-question =
    { "**" }Выйти из всего турнира?** Вернуться будет нельзя, и вы окажетесь ниже всех, кто останется. { $buyIn ->
        [0] Чтобы закончить только эту руку, нажмите «{ move-stand }».
       *[other] Ваш взнос ({ $buyIn }) останется в фонде. Чтобы закончить только эту руку, нажмите «{ move-stand }».
    }
tournament-own-move = ✅ Ваш выбор: **{ $move }**.
tournament-own-turn = **Ваш ход.**
tournament-own-done = В этом раунде ходов у вас больше нет.
tournament-own-stood-for = Вы не успели нажать и больше карт не берёте.
tournament-own-hand =
    { $count ->
        [1] Ваша рука: { $hands } · ставка { $bet }
       *[other] Ваши руки: { $hands } · ставка { $bet }
    }
tournament-own-stack = Стек { $chips }
tournament-own-standing = Стек { $chips } · место { $place } из { $entrants }
tournament-own-out =
    { $why ->
        [chips] Вы выбыли: стек меньше минимальной ставки.
        [absent] Вы выбыли: три раунда без единого нажатия.
       *[withdrew] Вы вышли из турнира.
    }
tournament-own-finish = Вы заняли **{ $place }-е место из { $entrants }** со стеком { $chips }.
tournament-own-prize = Ваш приз выплачен: **{ $prize }** { $prize ->
        [one] { CHIPS("фишка", emoji: 1) }
        [few] { CHIPS("фишки", emoji: 1) }
        [many] { CHIPS("фишек", emoji: 1) }
       *[other] { CHIPS("фишки", emoji: 1) }
    }.
tournament-own-cancelled = Турнир отменён. Вы ничего не потеряли.

refusal-tournament-planned = В этом канале уже объявлен турнир, он начнётся { $time }. Запишитесь на него или выберите другой канал.
refusal-tournament-running = Здесь идёт турнир. Дождитесь конца или выберите другой канал.
refusal-tournament-wrong-channel =
    В этом канале нельзя проводить турниры. Попробуйте здесь: { $channels }.
    -# Если ни одного из этих каналов больше нет, модератор может ввести `/casino settings clear:channels`.
refusal-tournament-rules-fixed = На этом сервере правила выбирают модераторы. Введите `/tournament` без `rules`.
refusal-tournament-prize-needs-moderator = Приз от казино может добавить только модератор.
refusal-tournament-buy-in-needs-moderator = На этом сервере переводы отключены, поэтому задать `buy-in` может только модератор. Не указывайте его, и турнир будет бесплатным.
refusal-tournament-later-needs-moderator = Отложить начало больше чем на { $minutes } мин может только модератор.
refusal-tournament-table-busy = За столом в этом канале есть ставка. Подождите, пока ставок не будет, выберите другой канал или обратитесь к модератору.
refusal-tournament-entry-closed = Запись закрыта. Можно посмотреть игру и записаться на следующий турнир.
refusal-tournament-full = Мест нет: участников уже { $most }.
refusal-tournament-started = Турнир уже начался.
refusal-tournament-not-entered = Вы не записаны.
refusal-tournament-not-opener = Начать раньше может только организатор или модератор. Турнир начнётся сам { $time }.
refusal-tournament-too-few = Чтобы начать, нужно хотя бы два участника.
refusal-tournament-over = Этот турнир окончен.
refusal-tournament-watching = Вы не участвуете в этом турнире. Можно посмотреть игру и записаться на следующий.
refusal-tournament-out = Теперь вы можете только смотреть.
refusal-tournament-late = Слишком поздно, не засчитано: игра ушла вперёд.
refusal-tournament-first-press-stands = В силе ваше первое нажатие.
refusal-tournament-hand-finished = Ходов у вас нет.
refusal-tournament-short = На это нужно { $cost }, а в вашем стеке осталось { $left }.

command-review = Узнать, где в последних раундах была удача, а где ошибка
command-review_round = Номер раунда; по умолчанию ваши последние 50 раундов
review-title =
    { $rounds ->
        [1] Ваш последний раунд
        [one] Ваш последний { $rounds } раунд
        [few] Ваши последние { $rounds } раунда
        [many] Ваши последние { $rounds } раундов
       *[other] Ваши последние { $rounds } раунда
    }
review-title-round = Ваш раунд { $round }
review-title-tournament = Ваш турнир
review-situation-in-a-tournament = { $cards } { $total } против { $dealer } · раунд { $round }, в турнире
review-share =
    { $made ->
        [0] Вы не сделали ни одного хода.
       *[other] **{ $share } лучших ходов**: { $best } из { $made }.
    }
review-result = **Итог ({ CHIPS("фишки", emoji: 1) }): { $net }**. Доля казино { $edge }, ошибки { $mistakes }, удача { $luck }.
review-result-tournament = **Итог в турнирах: { $net }**. Доля казино { $edge }, ошибки { $mistakes }, удача { $luck }.
review-clock = По истечении времени за вас { $moves ->
             [one] сделан { $moves } ход
             [few] сделано { $moves } хода
             [many] сделано { $moves } ходов
            *[other] сделано { $moves } хода
        }. Из суммы ошибок на это приходится { $cost }.
review-clock-free = По истечении времени за вас { $moves ->
             [one] сделан { $moves } ход
             [few] сделано { $moves } хода
             [many] сделано { $moves } ходов
            *[other] сделано { $moves } хода
        }, без потерь.
review-mistakes = Самые дорогие ошибки
review-decisions = Ход за ходом
review-no-mistakes = Ни одной ошибки. Отличная игра!
review-situation = { $cards } { $total } против { $dealer }
review-situation-in-round = { $cards } { $total } против { $dealer } · раунд { $round }
review-move-best = «{ $move }» — лучший ход.
review-move-affordable = «{ $move }» — лучшее, что было по карману.
review-move-mistake = Вы выбрали «{ $move }». Лучше — **{ $best }**, разница: { $cost }.
review-move-clock-best = Время вышло, и за вас выбрано «{ $move }». Это лучший ход.
review-move-clock-mistake = Время вышло, и за вас выбрано «{ $move }». Лучше — **{ $best }**, разница: { $cost }.
review-cost-tiny = меньше 0,1
review-method = Цена ошибки — средняя потеря { CHIPS("фишек") }. Доля казино теряется даже при идеальной игре, остальное — удача.
review-shoe-is-why = Дело в картах, которые уже вышли из шуза. При полном шузе лучшим ходом было бы «{ $move }».
review-bet-sizing = Ваш выбор размера ставок дал { $worth } по сравнению с равными ставками. Это учтено в доле казино.
review-estimated = Доля казино оценена приблизительно, по составу шуза на момент каждой вашей ставки.
button-practise-mistakes = Отработать
button-practise-more = Тренировка
review-picture-best = лучших ходов
review-picture-no-moves = нет ходов
review-picture-edge = Доля казино
review-picture-mistakes = Ошибки
review-picture-luck = Удача
review-picture-net = Итог
review-picture-count = { $best } из { $made }
alt-review = Процент лучших ходов и три полосы: доля казино, ошибки и удача. Числа есть в сообщении.
refusal-review-no-rounds = За последние семь дней вы не сыграли здесь ни раунда. Сыграйте через `/blackjack` или попробуйте `/practice`: там { CHIPS("фишки") } не нужны.
refusal-review-no-record = Записи раунда { $round } нет. Раунд можно разобрать в течение семи дней после его окончания.
refusal-review-not-yours = В раунде { $round } у вас не было руки. Любой раунд можно посмотреть через `/verify`.
refusal-review-not-your-tournament = У меня нет ни одной вашей руки из этого турнира. Записи хранятся семь дней.
refusal-review-tournament-running = Раунд { $round } — часть турнира. Разобрать его можно, когда турнир закончится.
refusal-review-busy = Я ещё занят другими разборами. Повторите чуть позже.

command-practice = Выучить лучшие ходы, без фишек и таймера
command-practice_topic = Лучшие ходы или счёт карт
practice-title = Тренировка
practice-welcome = Без { CHIPS("фишек") } и таймера. Наберите больше дилера, но не выше 21. Картинки — 10, туз — 1 или 11.
practice-explain-hit = **{ move-hit }** — взять карту.
practice-explain-stand = **{ move-stand }** — больше не брать.
practice-explain-double = **{ move-double }** — двойная ставка и одна последняя карта.
practice-explain-split = **{ move-split }** — играть пару как две руки.
practice-explain-surrender = **{ move-surrender }** — отдать полставки и не играть.
practice-next = Следующая рука
practice-right = ✅ { $cards } против { $dealer }: **{ $move }** — верно.
practice-close = ✅ **{ $move }** — по таблице, хотя именно с { $cards } против { $dealer } чуть лучше «{ $best }».
practice-wrong = ❌ { $cards } против { $dealer }: **{ $best }**, а не «{ $move }».
practice-question = У вас { $cards } **{ $total }**, у дилера { $dealer }. Ваш ход?
practice-question-insurance = У вас { $cards } **{ $total }**, у дилера { $dealer }. Примете предложение?
practice-source-basics = Основы
practice-source-chart = Вся таблица
practice-source-missed-here = Здесь вы уже ошибались
practice-source-missed-at-table = Здесь вы ошиблись за столом
practice-status = { $source } · { $rules } · выучено { $learnt } из { $cells } · серия { $streak }
button-practice-chart = Моя таблица
button-practice-back = К тренировке
counting-title-value = Счёт карт: Hi-Lo
counting-lesson-value =
    Десятки и тузы вам выгодны, поэтому хорошо, когда из шуза выходят мелкие карты.
    От 2 до 6 — это **+1**
    7, 8 и 9 — это **0**
    10, J, Q, K и A — это **−1**
counting-ask-value = Как считается { $card }?
counting-why-value = { $card } считается как { $answer }.
counting-title-running = Текущий счёт
counting-lesson-running = С новым шузом начните с 0 и прибавляйте каждую карту, которую видите, включая карты дилера. Крупная карта (−1) и мелкая (+1) гасят друг друга.
counting-ask-running = Счёт был { $before }. Какой он после этого раунда?
counting-why-running = К { $before } прибавьте { $low } за мелкие карты и вычтите { $high } за крупные: { $answer }.
counting-title-true = Истинный счёт
counting-lesson-true = Чем меньше карт в шузе, тем больше значит тот же счёт. Разделите текущий счёт на число оставшихся колод, которое показано на столе, и округлите вниз.
counting-ask-true = Текущий счёт **{ $running }**, осталось **{ $decks } колоды**. Каков истинный счёт?
counting-why-true = { $running } ÷ { $decks } даёт истинный счёт { $answer }.
counting-title-bet = Сколько ставить
counting-lesson-bet =
    Каждая единица истинного счёта даёт вам около 0,5%, так что с +2 преимущество у вас.
    +1 и меньше: ваша наименьшая ставка
    +2: в 4 раза больше
    +3: в 8 раз
    +4 и больше: в 12 раз
counting-ask-bet = Текущий счёт **{ $running }**, осталось **{ $decks } колоды**. Ваша наименьшая ставка — { $smallest }. Сколько ставите?
counting-why-bet = { $running } ÷ { $decks } даёт истинный счёт { $trueCount }, значит, ставка — { $answer }.
counting-right = ✅ **Верно.** { $why }
counting-wrong = ❌ **Не { $chosen }.** { $why }
counting-status = Вопрос { $step } из { $steps }
counting-score = Верно: { $right } из { $asked }
counting-worth = Хороший счёт приносит меньше 1% от суммы ставок, и случайность скрывает это тысячи раундов. При истинном счёте от +3 выгодна и страховка.
counting-here-dealt-down = Здесь шуз разыгрывается, так что карты можно считать. Когда стол сообщит, что шуз перетасован, начните снова с 0.
counting-here-fresh = Здесь шуз тасуют перед каждым раундом, поэтому счёт ничего не даёт. Модератор может изменить это через `/casino rules shoe:dealt-down`.
button-count-again = Ещё один шуз
alt-counting = Карты для подсчёта
practice-chart-title = Ваша таблица: { $rules }
practice-chart-section = { $kind }: выучено { $learnt } из { $cells }, повторить { $missed }
practice-chart-legend = **{ $letters }**: { $move }
practice-chart-note = Рука выучена, если вы ответили верно с первого раза или дважды подряд после ошибки.
practice-picture-you = Вы: { $total }
practice-picture-you-soft = Вы: мягкие { $total }
practice-picture-dealer = Дилер
practice-picture-missed = Повторить
practice-picture-unseen = Ещё не было
practice-picture-learnt = Выучено { $learnt } из { $cells }
alt-practice = Ваши карты и карта дилера, те же, что в сообщении.
alt-practice-chart = Таблица стратегии, где для каждой выученной руки вписан лучший ход.
refusal-practice-over = Эта тренировка окончена. Начните новую: `/practice`.

reason-cannot-bust = Перебор невозможен, так что ещё одна карта не повредит.
reason-soft-cannot-bust = Туз может стать единицей, так что одна карта не даст перебора, а с такой суммой побеждают редко.
reason-few-cards-bust = Перебор дают немногие карты, а дилер перебирает слишком редко, чтобы этого ждать.
reason-dealer-strong = С такой картой дилер обычно набирает 17 и больше, так что нужна рука посильнее.
reason-too-weak-to-double = Карта нужна, но удваивать ради одной-единственной здесь невыгодно.
reason-too-weak-to-split = Против этой карты вторая ставка на половину такой пары не окупается.
reason-too-good-to-surrender = Если доиграть, эта рука в среднем теряет меньше половины ставки.
reason-strong-hand = Рука уже сильная, не разбивайте её.
reason-soft-good-enough = Здесь этой суммы достаточно, а новая карта скорее всё испортит.
reason-most-cards-bust = Начиная с 17 большинство карт даёт перебор.
reason-dealer-weak = С картой от 2 до 6 дилер часто перебирает, так что не рискуйте перебрать раньше него.
reason-close-call = Разница мала, но нужные для добора карты уже у вас на руках.
reason-double-hard = Ещё одна карта, скорее всего, выведет вас вперёд, так что удваивайте.
reason-double-soft = Одна карта не даст перебора, а у дилера слабая карта, так что удваивайте.
reason-save-half = Эта рука проигрывает так часто, что выгоднее вернуть полставки.
reason-split-aces = Вместе два туза — всего 12. Порознь каждый начинает руку с 11.
reason-split-eights = 16 — худшая сумма, а две руки с восьмёрки играют лучше.
reason-split-pair = Против этой карты пару выгоднее играть как две руки.
reason-insurance-loses = Страховка платит 2 к 1, но блэкджек у дилера бывает реже чем в одном случае из трёх.
reason-keep-blackjack = В среднем блэкджек приносит больше, если отказаться от предложения.
command-challenge = Десять рук в день, одинаковых для всех на сервере: найдите лучший ход
challenge-title = Испытание дня · { $date }
challenge-welcome = Десять рук, от простых к сложным, одинаковых для всех на сервере. На каждую одна попытка, таймера нет.
challenge-hand = Рука { $number } из { $hands }
challenge-cost = Ход «{ $move }» в среднем теряет { $percent }% ставки.
challenge-score = Лучших ходов: { $right } из { $hands }
challenge-given-away = Потеряно: { $percent }% одной ставки
challenge-place = Место на данный момент: { $place } из { $takers }
challenge-streak =
    Серия: { $days } { $days ->
        [one] день
        [few] дня
        [many] дней
       *[other] дня
    }
challenge-points = Получено очков: { $points }
challenge-next = Новые руки — { $time }.
challenge-rules = Правила: { $rules }
challenge-shared-score = { $name } · { $right } из { $hands }
button-share = Поделиться
button-practise-misses = Отработать
button-take-challenge = Пройти испытание
refusal-challenge-over = Испытание того дня закончилось. Сегодняшнее — в `/challenge`.
refusal-challenge-taken = Вы уже использовали попытку в сегодняшнем испытании. Новые руки — { $time }.
stats-challenge = Испытания: **{ $percent }%** верно ({ $right }/{ $answered })
stats-streaks =
    Рекордные серии: { $days } { $days ->
        [one] день
        [few] дня
        [many] дней
       *[other] дня
    }, { $moves } { $moves ->
        [one] лучший ход
        [few] лучших хода
        [many] лучших ходов
       *[other] лучших хода
    }
stats-badges = Значки ({ $count } из { $all }): { $badges }
button-badges = Значки
badges-title = Значки: { $count } из { $all }
badges-entry = **{ $name }**: { $how }
badges-earned =
    { $count ->
        [one] Новый значок
        [few] Новые значки
        [many] Новые значки
       *[other] Новые значки
    }: { $badges }
table-badge = { $badge } ({ $names })
badge-perfect-ten = Десять из десяти
badge-strong-finish = Сильный финиш
badge-unbroken = Без осечек
badge-champion = Чемпион
badge-podium = На пьедестале
badge-full-table = Полный стол
badge-clean-sweep = Всухую
badge-twin-blackjacks = Два блэкджека
badge-three-sevens = Три семёрки
badge-six-cards = Шесть карт
badge-two-aces = Два туза в ударе
badge-black-jack = Чёрный валет
badge-how-perfect-ten = все десять лучших ходов в испытании
badge-how-strong-finish = лучший ход на четырёх самых сложных руках испытания
badge-how-unbroken = 30 лучших ходов подряд в испытаниях
badge-how-champion = первое место в турнире, где позади не меньше четырёх соперников
badge-how-podium = место в тройке турнира, где позади не меньше семи соперников
badge-how-full-table = раунд, в котором заняты все семь мест
badge-how-clean-sweep = раунд от трёх игроков, в котором выиграли все
badge-how-twin-blackjacks = блэкджек в одном раунде с другим игроком
badge-how-three-sevens = 21 из 7, 7 и 7
badge-how-six-cards = шесть карт без перебора
badge-how-two-aces = сплит тузов, где обе руки набрали 21
badge-how-black-jack = блэкджек из туза пик и чёрного валета

command-help = Список команд, конфиденциальность и куда сообщить о проблеме
help-blackjack = Сесть и сыграть
help-challenge = Десять рук на сегодня
help-practice = Научиться без ставок
help-review = Разобрать свою игру
help-daily = { CHIPS("Фишки") } даром
help-break = Отдохнуть от игры
help-settings = Настроить сервер
help-privacy = **Ваши данные.** { CHIPS("Фишки") } игровые: их не купить и не вывести. Владелец бота хранит ваш ID в Discord, имя, { CHIPS("фишки") } и игры на этом сервере, но не переписку. Ваши результаты видны другим. `/forget-me` стирает данные, но они ещё какое-то время есть в резервных копиях.
help-support = **Проблема?** Сообщите владельцу бота: { $link }
help-no-support = **Проблема?** Скажите модератору, он свяжется с владельцем бота.

doctor-table = Владелец бота проверяет этот канал. Этот стол сейчас исчезнет.

needs-server = Для блэкджека нужен сервер: { CHIPS("фишки") } и столы привязаны к нему. Попробуйте в канале сервера.
file-refused = Discord не принял файл к этому сообщению.
apology-overloaded = Я сейчас перегружен, поэтому ничего не изменилось. Повторите чуть позже: таймеры вас подождут.
apology-store-away = Нет связи с хранилищем { CHIPS("фишек") }, поэтому ничего не изменилось. Повторите чуть позже: таймеры вас подождут.
apology-commit-unknown = Связь с хранилищем { CHIPS("фишек") } оборвалась, и я не знаю, выполнено ли действие. Прежде чем повторять, немного подождите и проверьте стол или `/balance`.
apology-newer-format = Ничего не изменилось: данные сохранены в формате { $found }, а эта версия Croupier читает форматы до { $supported }. Нужно обновить Croupier. Сообщите владельцу бота.
apology-unreadable = Часть данных сервера не читается, поэтому ничего не изменилось. Попросите владельца бота выполнить `croupier audit`.
apology-odds-busy = У меня сейчас слишком много расчётов. Повторите чуть позже.
apology-unexpected = У меня что-то пошло не так. Прежде чем повторять, проверьте стол или `/balance`.
refusal-flood = Не так быстро: действие не выполнено. Продолжить можно { $time }.
refusal-not-invited = На этот сервер добавлены только мои команды. Попросите модератора [пригласить и меня](<{ $link }>).
refusal-form-too-slow = Я не успел открыть форму. Нажмите **{ button-bet }** ещё раз.
refusal-foreign-button = Эта кнопка не от этого сообщения.
refusal-unknown-button = Эта версия бота не знает такой кнопки. Повторите команду, чтобы получить новую.
refusal-unknown-command = В этой версии бота нет такой команды. Перезапустите Discord, чтобы обновить список.
refusal-unknown-user = Discord не сообщил, кто это. Выберите участника из списка.
refusal-bot-account = Это бот, а у ботов нет { CHIPS("фишек") }. Выберите участника.
refusal-setting-amount = Ничего не изменилось. `{ $option }`: { $why }
refusal-setting-added-and-removed = Ничего не изменилось: { $channel } нельзя одновременно добавить и убрать.
refusal-setting-not-listed = Ничего не изменилось: { $channel } нет в списке. Если список пуст, столы открываются везде.
refusal-setting-set-and-cleared = Ничего не изменилось: `{ $option }` нельзя одновременно задать и очистить.
refusal-setting-everyone-role = Ничего не изменилось: с этой ролью модераторами стали бы все.

refusal-server-busy = Здесь слишком много всего происходит сразу, поэтому ничего не сделано. Повторите.
refusal-cannot-afford = Это стоит { $cost } { $cost ->
        [one] { CHIPS("фишку") }
        [few] { CHIPS("фишки") }
        [many] { CHIPS("фишек") }
       *[other] { CHIPS("фишки") }
    }, а у вас { $balance }.

refusal-in-hand = Рука { $hand }: { $cause }
amount-advice =
    { $kind ->
        [stake] Введите число от { $minimum } до { $maximum } либо «мин», «половина» или «всё».
       *[chips] Введите число от { $minimum } до { $maximum }.
    }
refusal-amount-missing = Сумма не указана. { amount-advice }
refusal-amount-unreadable = Это не сумма. { amount-advice }
refusal-amount-negative = Сумма не может быть отрицательной. { amount-advice }
refusal-amount-several = Похоже, здесь несколько сумм. Введите одно число без пробелов, например 1500.
refusal-amount-ambiguous = Это можно понять двояко. Введите просто цифры, например 1500.
refusal-amount-above-maximum = Это больше максимума. Введите число от 0 до { $maximum }.
refusal-amount-too-fine = { CHIPS("Фишки") } считаются с точностью до десятых. Оставьте один знак после запятой, например 12,5.
refusal-stake-past-100-percent = Это больше баланса. Ставьте не больше 100%.
refusal-stake-not-whole = Нужно целое число { CHIPS("фишек") }: от { $minimum } до { $maximum }.
refusal-stake-below-minimum = Это меньше минимума ({ $minimum }). Поставьте хотя бы столько или введите «мин».
refusal-stake-above-maximum = Это больше максимума ({ $maximum }). Уменьшите ставку или введите «макс».
refusal-stakes-past-balance =
    { $hands ->
        [1] Ставка { $total } больше баланса ({ $balance }).
       *[other] Сумма ставок { $total } больше баланса ({ $balance }).
    } { $affords ->
        [nothing] Для игры за этим столом нужно хотя бы { $minimum }.
        [fewer] Уменьшите число рук.
       *[these] Поставьте меньше или введите «всё».
    }
refusal-share-below-minimum = Выходит { $share }, а это меньше минимума ({ $minimum }). { $affords ->
        [nothing] У вас { $balance }, для этого стола нужно больше { CHIPS("фишек") }.
       *[other] { $hands ->
                [1] Поставьте больше или введите «мин».
               *[other] Распределите { CHIPS("фишки") } иначе или уменьшите число рук.
            }
    }

typed-all = всё, все, на всё, ва-банк, ва банк, вабанк, олл-ин, олл ин, оллин, макс, максимум
typed-half = половина, половину, пол
typed-minimum = мин, минимум, минималка
typed-chips = фишек, фишки, фишка, фишку
typed-numbers = один 1, одна 1, одну 1, два 2, две 2, три 3, четыре 4, пять 5, шесть 6, семь 7, восемь 8, девять 9, десять 10, одиннадцать 11, двенадцать 12, тринадцать 13, четырнадцать 14, пятнадцать 15, шестнадцать 16, семнадцать 17, восемнадцать 18, девятнадцать 19, двадцать 20, тридцать 30, сорок 40, пятьдесят 50, шестьдесят 60, семьдесят 70, восемьдесят 80, девяносто 90, сто 100, двести 200, триста 300, четыреста 400, пятьсот 500, шестьсот 600, семьсот 700, восемьсот 800, девятьсот 900
typed-multipliers = к 1000, тыс 1000, тысяча 1000, тысячу 1000, тысячи 1000, тысяч 1000, кк 1000000, м 1000000, млн 1000000, миллион 1000000, миллиона 1000000, миллионов 1000000, млрд 1000000000

refusal-download-failed = Не удалось скачать файл из Discord, поэтому ничего не изменилось. Прикрепите его снова.
refusal-download-foreign = Этот файл лежит не на серверах Discord, и я не стал его скачивать. Прикрепите его к команде.
refusal-file-too-large = Файл больше { $megabytes } МБ, поэтому ничего не изменилось. Разбейте его и импортируйте по частям.
refusal-file-too-many-rows = Участников в файле больше { $rows }, поэтому ничего не изменилось. Разбейте его и импортируйте по частям.
refusal-file-is-workbook = Это файл табличного редактора или архив, поэтому ничего не изменилось. Сохраните его как CSV и импортируйте снова.
refusal-file-no-ids = В файле нет столбца с ID и балансами рядом, поэтому ничего не изменилось. В каждой строке нужны ID участника в Discord (от 17 до 20 цифр) и баланс.
refusal-file-is-database = Это база данных, поэтому ничего не изменилось. Выгрузите из неё таблицу балансов в CSV и импортируйте этот файл.
refusal-file-several-balances = На баланс похожи несколько столбцов: { $columns }. Укажите нужный в `column` или соедините несколько знаком +, чтобы сложить их. Ничего не изменилось.
refusal-file-no-balances = Я не нашёл балансов в этих столбцах: { $columns }. Если они в одном из них, укажите его в `column`. Ничего не изменилось.
refusal-file-no-such-column = В файле нет столбца с суммами под названием «{ $column }». Есть такие: { $columns }. Ничего не изменилось.
refusal-file-several-ids = На ID участника похожи несколько столбцов: { $columns }. Назовите нужный `user_id`, а остальные переименуйте. Ничего не изменилось.
refusal-file-several-servers = В файле есть строки с разных серверов, поэтому ничего не изменилось. Оставьте только строки этого сервера.
refusal-file-too-many-lines = Строк в файле больше { $lines }, поэтому ничего не изменилось. Удалите пустые или разбейте файл на части.
refusal-file-too-complex = На чтение файла ушло слишком много времени или памяти, поэтому ничего не изменилось. Оставьте только ID и балансы или разбейте файл на части.
refusal-file-json-limits = Строка { $line }: в JSON превышена глубина вложенности ({ $depth }) или число символов в одном значении ({ $characters }). Ничего не изменилось.
refusal-file-json-shape = Я не нашёл участников в этом JSON, поэтому ничего не изменилось. Нужен список участников с их ID либо объект, где ключи — ID участников.
refusal-file-rounded-json-ids = ID в этом файле сохранены как числа и потеряли последние цифры, поэтому ничего не изменилось. Выгрузите их заново как текст, в кавычках.
refusal-file-two-ways =
    { $unit ->
        [entry] Запись { $position }:
       *[line] Строка { $position }:
    } сумму { $amount } можно понять двояко, и по другим суммам этого не определить. Пишите { $thousands }, если это тысячи, или { $decimal }, если это дробь. Ничего не изменилось.
refusal-file-wrong-row =
    { $unit ->
        [entry] Запись { $position }:
       *[line] Строка { $position }:
    } { $cause ->
        [id-as-number] ID превратился в число и потерял последние цифры. Возьмите исходный файл и откройте столбец с ID как текст.
        [not-an-id] это не ID участника, в нём должно быть от 17 до 20 цифр.
        [missing] сумма не указана.
        [ambiguous] сумму можно понять двояко. Запишите её просто цифрами, например 1500 или 1.5.
        [signed] импорт задаёт баланс, а не прибавляет к нему. Укажите новый баланс без знака +.
        [twice] одно и то же поле указано дважды.
       *[unreadable] это не сумма.
    } Ничего не изменилось.
refusal-import-being-read = Я ещё обрабатываю другой файл для этого сервера, поэтому ничего не изменилось. Дождитесь его предпросмотра и повторите.
refusal-import-busy = У меня сейчас слишком много файлов в очереди, поэтому ничего не изменилось. Повторите через несколько минут.
refusal-file-open-quote = Строка { $line }: не закрыта кавычка или строка слишком длинная. Ничего не изменилось.
refusal-file-extra-cells = Строка { $line }: ячеек больше, чем столбцов. Пишите суммы без запятых или в кавычках. Ничего не изменилось.
refusal-file-broken-json = Строка { $line }: JSON повреждён или оборван. Ничего не изменилось.
refusal-file-other-server = В этом файле банка нет балансов для этого сервера, поэтому ничего не изменилось.
refusal-file-rounded-ids = Табличный редактор округлил ID до 15 цифр, поэтому ничего не изменилось. Возьмите исходный файл и откройте столбец с ID как текст.
refusal-file-same-member =
    { $unit ->
        [entry] В записях { $first } и { $second } один и тот же участник. Ничего не изменилось.
       *[line] В строках { $first } и { $second } один и тот же участник. Ничего не изменилось.
    }

command-casino_currency = Дать фишкам этого сервера своё название
command-casino_currency_name = Во множественном числе, например печеньки. Название chips вернёт фишки
command-casino_currency_emoji = Показывается рядом с балансом
currency-set = Теперь валюта сервера — **{ CHIPS("фишки", emoji: 1) }**. Это название можно писать после суммы ставки.
refusal-currency-name = Ничего не изменилось: название валюты состоит из букв, а между словами — пробелы или дефисы.
refusal-currency-emoji = Ничего не изменилось: в `emoji` нужен один эмодзи. Выберите его из списка Discord.
refusal-currency-is-amount = Ничего не изменилось: в ставке это слово уже означает сумму. Выберите другое.
command-casino_language = Выбрать язык столов и других общих сообщений
command-casino_language_language = Личные ответы всегда приходят на языке Discord самого участника
choice-automatic = Автоматически
language-set = Теперь язык столов и других общих сообщений — **{ $language }**. Личные ответы приходят на языке Discord самого участника.
language-automatic = Теперь общие сообщения пишутся на языке сервера в Discord, если он выбран, а иначе — на языке того, кто открыл стол.
