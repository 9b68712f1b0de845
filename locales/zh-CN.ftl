### Simplified Chinese. Model-made; see glossaries/zh-CN.md. Notes for translators are in en.ftl.

option-pace = 轮流行动，还是所有人同时行动
command-blackjack = 在本频道开一张21点牌桌，或把牌桌移到最下方
command-blackjack_bet = 每手的下注额：100、1.5万、一半、全部…
command-blackjack_hands = 同时玩几手牌
command-blackjack_rules = 新牌桌的规则
command-blackjack_pace = { option-pace }
command-blackjack_table = 在子区里另开一桌
choice-new = 新桌：人人可加入
choice-solo = 单人桌：只有你能入座
command-rules = 了解玩法，以及本桌的规则、赔率、概率和最佳打法
command-verify = 验证已结束的一局发牌和赔付是否公平
command-verify_round = 局号（默认为你的上一局）
command-casino_rules = 查看或修改牌桌的默认规则
command-casino_rules_preset = 以此预设为基础重新设置
command-casino_rules_decks = 牌靴里有几副牌
command-casino_rules_dealer-hits-soft-17 = 庄家软17是否要牌
command-casino_rules_hole-card = 庄家是否有暗牌，并先查看有没有黑杰克
command-casino_rules_double = 哪些起手两张牌可以加倍
command-casino_rules_double-after-split = 分牌后能否加倍
command-casino_rules_split-hands = 一注最多可分成几手
command-casino_rules_surrender = 能否投降，只输一半赌注
command-casino_rules_even-money = 庄家明牌为A时，黑杰克能否先拿1:1的赔付
command-casino_rules_blackjack-pays = 黑杰克的赔率
command-casino_rules_shoe = 每局重新洗牌，还是连续发牌以便算牌
command-casino_rules_pace = { option-pace }

move-hit = 要牌
move-stand = 停牌
move-double = 加倍
move-split = 分牌
move-surrender = 投降
move-insure = 买保险
move-even-money = 先收一倍
move-decline = 不买保险
move-decline-even-money = 等庄家开牌
button-join = 加入
button-bet = 下注…
button-same-bet = 续押
button-half = 押一半
button-twice = 押两倍
button-deal = 发牌
button-leave = 离桌
button-rules = 规则
button-hint = 提示
button-review = 复盘
button-practise = 练习
button-find-seat = 找个座位
button-reopen = 重新开桌
button-confirm = 确认
button-cancel = 取消
button-previous = 上一页
button-next = 下一页

menu-more = 下局下注、规则、离桌…
menu-more-alone = 规则、离桌…
menu-join = 有空位就入座，从下一局开始玩
menu-bet = 选择下一局的下注额
menu-half = 下一局的下注减半
menu-twice = 下一局的下注翻倍
menu-rules = 玩法介绍
menu-leave = 你的手牌自动停牌，照常结算

table-title = 21点
table-title-solo = 21点 · 单人桌
nameless-player = 玩家
list-separator = 、
table-names-and-more = { $name } 和另外{ $more }人
table-bets-open = 点**{ button-join }**即可开玩。
table-bet-alone = 准备好就点**{ button-deal }**。
table-bets-placed = 请下注，然后点**{ button-deal }**。
table-waiting-for = 等待 { $names }。
table-next-round = 下一局：{ $bets }
table-new-terms = 下一局：{ $terms }
table-player-left = { $name }（已离桌）
table-turn = { $name }，轮到你：{ $total }。
table-turns = 请行动：{ $names }。
table-turn-insurance = { $name }，花{ $cost }买保险？
table-turns-insurance = { $names }：买保险吗？
table-turn-even-money = { $name }，要先收一倍吗？
table-both-offers = 买保险或先收一倍？
table-void = 机器人曾离线，本局作废。未结算的赌注已退回。
table-result = 第{ $round }局：{ $story }
table-next-commitment = 第{ $round }局的承诺值，供 /verify 验证：`{ $commitment }`
table-decks-left = 还剩{ $decks }副牌
table-shoe-shuffled = **已重新洗牌**
table-shoe-and-commitment = { $shoe } · 下一局的承诺值：`{ $commitment }`
table-last-round = 上一局：{ $results }
table-totals = 本桌输赢：{ $totals }
table-balances = 余额：{ $balances }
table-earlier-round = 第{ $round }局：{ $results }
table-not-waiting = 不再等 { $names }：点**{ $button }**继续
table-no-seat = { $names } 已离座：点**{ $button }**继续
table-press-deal = { $names }：准备好就点**{ button-deal }**。

purse-bet = { $name } 下注 { $stakes } · 余额 { $balance }
purse-ready = { $name } 下注 { $stakes }，已准备 · 余额 { $balance }
purse-won = { $name } 赢{ $chips }
purse-lost = { $name } 输{ $chips }
purse-even = { $name } 不输不赢
purse-balance = { $who } · 余额 { $balance }
purse-result-bet = { $result } · 下注 { $stakes } · 余额 { $balance }
purse-result-ready = { $result } · 下注 { $stakes }，已准备 · 余额 { $balance }
purse-result-ready-briefly = { $result } · 下注 { $stakes } ✓ · 剩 { $balance }
purse-left = { $result }，已离桌 · 余额 { $balance }
purse-unknown = { $name } 尚未下注
purse-alone = 余额 { $balance } · 本桌输赢 { $total }

table-seconds = { $seconds }秒
table-minutes = { $minutes }分钟
clock-move = 限时{ $duration }，{ $time }截止
clock-own = { $name } 有{ $duration } · { $time }截止
clock-unhurried = 不着急，你有{ $duration }。
clock-bets = 下注限时{ $duration } · { $time }发牌
clock-all-ready = 全员就绪：{ $duration } · { $time }发牌
clock-idle = 闲置{ $duration }后牌桌关闭。

explain-game = 比庄家更接近21点且不超过就赢。J、Q、K算10，A算11或1。**{ move-hit }**再拿一张，**{ move-stand }**不再拿。
explain-moves = 点数大过庄家且不超过21就赢。**{ move-hit }**再拿一张，**{ move-stand }**不再拿。
explain-soft = 软牌：A算11，必要时算1。
explain-insurance = 保险需花赌注的一半，庄家是黑杰克时按2:1赔付。
explain-no-insurance = 长期来看买保险会亏，所以多数玩家不买。
explain-even-money = 庄家也可能是黑杰克。选先收一倍，立刻稳拿1:1。
explain-no-even-money = 等开牌可赢{ $odds }，但庄家也是黑杰克就只退回赌注。
ask-insurance = **买保险吗**？需花赌注的一半，庄家是黑杰克时按2:1赔付。
ask-even-money = **先收一倍吗**？不管庄家什么牌，你的黑杰克立刻按1:1赔付。

story-peek = 庄家看了暗牌：不是黑杰克。
story-peek-insured = 庄家看了暗牌：不是黑杰克，保险金不退。
story-hit = { $name } 拿到 { $card }，共{ $total }点。
story-double = { $name } 加倍，拿到 { $card }，共{ $total }点。
story-bust = { $name } 拿到 { $card }，{ $total }点超过21，爆牌。
story-stand = { $name } 在{ $total }点停牌。
story-split = { $name } 把对子分成了两手。
story-surrender = { $name } 投降，拿回一半赌注。
story-peeking = 庄家正在查看暗牌…
story-second-card = 庄家正要拿第二张牌…
story-turns = 庄家翻开 { $card }，共{ $total }点…
story-draws = 庄家拿到 { $card }，共{ $total }点…

why-dealer-wins =
    { $drew ->
        [yes] 庄家补到{ $total }点，大过{ $hand }点。
       *[no] 庄家{ $total }点，大过{ $hand }点。
    }
why-dealer-loses =
    { $drew ->
        [yes] 庄家补到{ $total }点，**{ $hand }点获胜**。
       *[no] 庄家{ $total }点必须停牌，**{ $hand }点获胜**。
    }
why-push =
    { $drew ->
        [yes] 庄家补到{ $total }点。同点为平局，赌注退回。
       *[no] 庄家{ $total }点。同点为平局，赌注退回。
    }
why-dealer-bust =
    { $hands ->
        [1] 庄家补到{ $total }点，**爆牌**：超过21就输。
       *[other] 庄家{ $total }点**爆牌**：仍在场的手牌全赢。
    }
why-bust = 拿到 { $card } 后共{ $total }点。超过21即爆牌，直接输。
why-blackjack = **黑杰克**！前两张牌就是21点，按{ $odds }赔付。
why-even-money = 已先收一倍（1:1），与庄家的牌无关。
why-surrender = 投降即放弃这手牌，拿回一半赌注。
why-dealer-blackjack = 庄家拿到黑杰克，大过其他任何21点。
why-dealer-blackjack-peeked = 庄家看了暗牌，是黑杰克，本局结束。
why-dealer-blackjack-insured = 庄家是黑杰克，保险按2:1赔付。
why-both-blackjack = 庄家也是黑杰克。平局，赌注退回。
why-tally = 结果：{ $tally }。
why-tally-total = 庄家{ $total }点。{ $tally }。
why-tally-bust = 庄家{ $total }点爆牌。{ $tally }。
tally-won = { $hands }手赢
tally-tied = { $hands }手平
tally-lost = { $hands }手输
why-insurance-lost = { $story }保险输掉了。

notice-reset = 余额已重置，{ $name } 的下注被取消。
notice-too-few-chips = { $name } 的{ CHIPS("筹码") }不够支付预约的下注。
notice-outside-limits = { $name } 预约的下注不在新限额内。
notice-outage = 机器人曾离线，{ $name } 的下注已退回。
notice-out-of-time = { $name } 超时，自动停牌。
notice-not-insured = { $name } 的{ CHIPS("筹码") }不够买保险。
notice-seat-lost = { $name } 两局未参与，已离座。点**{ button-join }**可重新入座。
notice-gave-way = { $name } 没有下注，让出了座位。
notice-reset-in-hand = { $name } 的余额在牌局中被重置，本局结果不计入余额。

closed-idle = 牌桌已关闭：没有人在玩。下注均已退回。
closed-moderator = 牌桌已被管理员关闭。进行中的手牌已停牌并结算，其他下注已退回。
closed-gone = 牌桌已关闭。用 `/blackjack` 再开一桌吧。
closed-restored = 牌桌已关闭：数据已从备份恢复，桌上的赌注均已退回。
closed-tournament = 牌桌已关闭：这里的锦标赛开始了。下注已退回。
closed-unreadable = 牌桌已关闭：无法读取其数据，桌上的赌注均已退回。

dealer = 庄家
soft-total = 软{ $total }
hand-bet = 下注 { $stake }
hand-bet-doubled = 下注 { $stake }（已加倍）
hand-insurance = 保险 { $amount }
outcome-blackjack = 黑杰克
outcome-win = 赢
outcome-push = 平局
outcome-lose = 输
outcome-bust = 爆牌
outcome-surrender = 投降
outcome-even-money = 先收一倍
outcome-void = 已退回
brief-hands-legend = 依次为牌、点数、下注。BJ＝黑杰克，平＝平局，爆＝爆牌，降＝投降，先＝先收一倍，退＝已退回。
brief-blackjack = BJ
brief-win = 赢
brief-push = 平
brief-lose = 输
brief-bust = 爆
brief-surrender = 降
brief-even-money = 先
brief-void = 退

table-is-below = 牌桌在下方。
other-rules = 本频道已有一张规则不同的牌桌（{ $rules }，{ $pace ->
        [together] 同时行动
       *[in-turn] 轮流行动
    }），因此没有下注。所有人都点**{ button-leave }**后才能改规则；也可以加上 `table:new`，在子区里自己开一桌。
bet-waits = 你的下注已预约到下一局，在那之前不会扣除{ CHIPS("筹码") }。
table-stays = 牌桌刚移动过，暂时留在原处。
table-stays-linked = [牌桌]({ $link })刚移动过，暂时留在原处。
thread-opened = 你的牌桌在 { $thread }，已为你留好座位。
seat-found = 你已在 { $thread } 的牌桌入座并下注，去那里玩吧。
seat-had = 你在 { $thread } 的牌桌已经有座位了。
bet-placed = 已下注{ $stake }。准备好就点牌桌上的**{ button-deal }**。
rules-your-turn = 上方的牌桌**轮到你了**，{ $time }截止。
rules-cards-coming = **上方的牌桌{ $time }发牌**，届时本页会关闭。
rules-bet-now = **上方的牌桌{ $time }发牌**，你还没有下注。
thread-name = { $name }的21点牌桌
thread-name-solo = { $name }的21点单人桌
thread-name-neutral = 21点
forum-post-opening = 本帖里开了一张21点牌桌。
no-threads-here = 本频道没有子区，请在文字频道使用 `/blackjack`。
bet-came-late = 你下注前牌已发出，这注将留到下一局。想撤回，请点 **{ button-bet }** 并把每一手都留空提交。
bet-table-moved = 下注成功。牌桌已移到频道最下方。

form-title = 你的下注
form-title-next-round = 下一局的下注
form-hand = 第{ $number }手
form-help-stake = 余额 { $balance }。可下注{ $minimum }～{ $maximum }，如 100、1.5万、一半或全部
form-help-last = 选填。上一局你下注 { $stakes }
form-help-blank = 留空则不玩这一手
form-help-take-back = 三手都留空即可撤回下注
form-lucky-word = 幸运词
form-help-lucky-word = 选填。会用于洗牌，并写入本局的公开记录
form-help-lucky-word-early = 选填且公开。下一局的承诺值显示之前它起不到证明作用，请到时再改

hint-best = 最佳打法：**{ $move }**
hint-shoe-is-why = 这是受已发出的牌影响。策略表按完整的牌靴计算，那时最佳打法是“{ $move }”。
hint-situation = { $cards } { $total } 对 { $dealer }。平均输赢（{ CHIPS("筹码") }）：
hint-move = { $move }：{ $worth }
hint-move-too-dear = { $move }：{ $worth }（{ CHIPS("筹码") }不足）
hint-method = 这是同样的牌打很多次后，每下注{ $stake }平均赢（+）或输（−）多少。即使全是负数，也是最高的那个最好。

preset-classic = 经典
preset-lux = 豪华
preset-vegas = 拉斯维加斯
preset-european = 欧式
house-rules = { $preset }（自定义规则）
terms-decks = { $decks }副牌
terms-dealt-down = 连续发牌
terms-blackjack-pays = 黑杰克赔{ $odds }
terms-hits-soft-17 = 庄家软17要牌
terms-stands-on-soft-17 = 庄家软17停牌
terms-double-any = 任意两张可加倍
terms-double-9-11 = 9～11点可加倍
terms-surrender = 可投降
terms-no-hole-card = 无暗牌
terms-in-turn = 轮流行动
terms-limits = 限额 { $minimum }～{ $maximum }

rules-how-to-play = 玩法
rules-aim = 比庄家更接近21点就赢。超过21点即爆牌，算输。J、Q、K算10点，A算11点或1点。前两张牌就凑成21点，叫作黑杰克。
rules-moves =
    - **{ move-hit }**再拿一张，**{ move-stand }**不再拿。
    - **{ move-double }**：赌注翻倍，只再拿一张。
    - **{ move-split }**：把对子分成两手。
    - 庄家最后行动，不到17点必须要牌。
    - 赢了赔1:1，黑杰克赔{ $odds }。同点为平局，赌注退回。
rules-page-basics = 玩法
rules-page-details = 细则
rules-page-chart = 策略表
rules-chart = 每种手牌的最佳打法。点击图片可放大。
rules-no-chart = 这里暂时无法显示策略表。点**{ button-hint }**可查看你这手牌的最佳打法。
rules-of-this-table = 本桌：{ $rules }
rules-of-new-tables = 这里的新牌桌：{ $rules }
rules-of-server = 这里的规则：{ $rules }
rules-changed = 规则已改为：{ $rules }
rules-kept-by-round = 已有人下注的牌局沿用原规则。
rules-decks = { $decks }副牌，每局重新洗牌。
rules-decks-dealt-down = { $decks }副牌。发出的牌不放回牌靴，剩余不足四分之一时才重新洗牌。
rules-counters-can-win = ⚠️ 这是牌靴完整时的优势。这里连续发牌，所以长期来看，**算牌高手可以赢**。锦标赛仍然每局洗牌。
rules-edge-of-full-shoe = 这是牌靴完整时的数值。优势会随着牌的发出而变化，`/practice topic:counting` 会教你其中的道理。
rules-pace-together = 所有人同时行动。
rules-pace-in-turn = 玩家轮流行动。
rules-hits-soft-17 = 庄家不到17点必须要牌，软17（A算11的17点）也必须要牌。
rules-stands-on-soft-17 = 庄家不到17点必须要牌，软17（A算11的17点）则停牌。
rules-hole-card = 庄家有一张暗牌；明牌是A或10点牌时，会先查看是不是黑杰克。
rules-no-hole-card = 无暗牌：庄家的黑杰克最后才揭晓，加倍和分牌的赌注也会一并输掉。
rules-double = **{ move-double }**：赌注翻倍，只再拿一张。{ $hands ->
        [any] 任意两张牌都可以
       *[other] 仅限硬9、10或11点
    }，{ $afterSplit ->
        [yes] 分牌后也能加倍。
       *[no] 分牌后不能加倍。
    }
rules-split = **{ move-split }**：再下一份赌注，把对子分成两手，最多{ $hands }手。分开的A各只补一张牌。
rules-surrender = **{ move-surrender }**：仅限第一次行动，放弃这手牌，拿回一半赌注。
rules-no-surrender = 不可投降。
rules-insurance = **{ move-insure }**：庄家明牌是A时，另花赌注的一半押庄家是黑杰克，赔2:1。
rules-even-money = **{ move-even-money }**：庄家明牌是A时，你的黑杰克可以立刻按1:1结算。
rules-no-even-money = 不可先收一倍。
rules-payouts = 赢了赔1:1，黑杰克赔{ $odds }，不抹零。同点为平局，赌注退回。
rules-limits = 每手可下注{ $minimum }～{ $maximum }。有人在等时，下注限时{ $bettingSeconds }秒，每次行动{ $decisionSeconds }秒，每局共{ $roundSeconds }秒；超时自动停牌。
rules-commitment = 牌桌上方的那串字符证明，机器人在你下注前就已定好洗牌结果。可用 `/verify` 验证。
rules-play-money = { CHIPS("筹码") }仅供娱乐，没有现金价值。
edge-house = 按最佳打法，以每笔初始赌注计，**庄家优势为{ $percent }**。
edge-players = ⚠️ **玩家占优**：按最佳打法，平均可赚每笔初始赌注的{ $percent }（庄家优势 −{ $percent }）。
edge-unknown = 暂时算不出庄家优势，请稍后再试 `/rules`。

verify-title = 第{ $round }局验证通过
verify-title-void = 第{ $round }局验证通过（已作废）
verify-verdict = 洗牌结果在下注前就已锁定，之后没有改动。重新发一遍，牌和赔付都相同：
verify-how = 下注前，牌桌已显示承诺值的开头。承诺值是秘密种子的指纹（SHA-256），洗牌用的就是该种子和盐值，即玩家的 ID 和幸运词。
verify-shoe = 牌靴里少掉的牌，正是它之前{ $earlier }局发出的牌。
verify-shoe-partly = 牌靴里少掉的牌，与之前仍有记录的牌局相符（{ $earlier }局中的{ $checked }局）。
verify-shoe-unchecked = 无法核对牌靴里少掉的牌：之前各局的记录已不再保留。
verify-record = 有了这个文件，不经机器人也能自行验证。方法见 Croupier 手册的“Checking a deal”一节。
verify-proof =
    承诺值 `{ $commitment }`
    种子 `{ $seed }`
verify-salt = 盐值 `{ $salt }`
verify-salt-escaped = 盐值（JSON 字符串） `{ $salt }`
verify-crowd = 盐值和全部{ $players }位玩家的手牌都在记录里。
verify-coming = 牌桌上当前的第{ $round }局已由承诺值 `{ $commitment }` 锁定。该局结束后可用 `/verify` 验证。
verify-too-many-hands = 手牌太多，这里列不下。
verify-no-file = 无法附上本局记录：机器人在本频道没有“添加附件”权限。

refusal-table-closed = 那张牌桌已关闭。用 `/blackjack` 再开一桌吧。
refusal-wrong-channel =
    本频道不能开桌。请到 { $channels }。
    -# 如果所列频道都已不存在，管理员可使用 `/casino settings clear:channels`。
refusal-moderators-choose-rules = 本服务器的规则由管理员决定。使用 `/blackjack` 时请不要带 `rules` 和 `pace`。
refusal-stale-round = 那一局已结束。请看一下牌桌再点。
refusal-stale-hand = 这次点击已失效：你的手牌变了。请看一下牌桌再点。
refusal-stale-join = 你已经在这一局里了。请看一下牌桌再点。
refusal-stale-deal = 牌已经发了。请看一下牌桌再点。
refusal-stale-leave = 你的牌刚发出，现在离桌会自动停牌。请看一下牌桌再点。
refusal-no-hand = 你没有参加这一局。点 **{ button-join }** 或 **{ button-bet }** 玩下一局。
refusal-no-hand-yet = 你已为下一局下注，这一局结束后就给你发牌。
refusal-not-your-turn = 还没轮到你。轮到时，你的手牌旁会出现 ▶。
refusal-nothing-to-decide = 还没轮到你，现在不需要你做决定。
refusal-illegal-move =
    { $objection ->
        [even-money-instead] 黑杰克不能买保险，只能选择是否先收一倍。
        [insurance-first] 要先决定是否买保险。
        [even-money-needs-blackjack] 只有黑杰克才能先收一倍。
        [no-even-money] 本桌规则不能先收一倍。
        [double-needs-two-cards] 只有两张牌时才能加倍。
        [no-double-after-split] 本桌规则分牌后不能加倍。
        [double-needs-9-to-11] 只有硬9、10或11点才能加倍。
        [not-a-pair] 只有点数相同的两张牌才能分牌。
        [split-limit] 一注最多分成{ $hands }手。
        [no-surrender] 本桌规则不能投降。
        [surrender-too-late] 只有未分牌的手牌在第一次行动时才能投降。
       *[insurance-not-offered] 现在不能买保险。
    }请选择其他操作。
refusal-cannot-afford-move = { CHIPS("筹码") }不足：还需要{ $cost }，而你本局可用的是{ $balance }。请选择其他操作。
refusal-table-full = 本桌已满（{ $seats }个座位）。请等空位，或到别的牌桌找个座位。
refusal-table-solo = 这是别人的单人桌。你可以到别的牌桌找个座位。
refusal-tournament-has-channel = 本频道正在进行锦标赛。你可以到子区里的牌桌找个座位。
refusal-thread-forbidden = 我无法在这里创建子区。请让管理员给我“创建公共子区”和“在子区内发送消息”权限，或自己建个子区，在里面使用 `/blackjack`。
refusal-thread-impossible = 我只能在文字频道里创建子区。请到文字频道使用 `/blackjack`。
refusal-forum-forbidden = 我无法在这里发帖。请让管理员给我“创建帖子”和“在帖子中发送消息”权限，或自己发帖后在帖子里使用 `/blackjack`。
refusal-thread-refused = Discord 拒绝创建子区（{ $why }）。请自己建一个或换个频道，再使用 `/blackjack`。
refusal-too-many-threads = 刚才创建的子区太多了。请一分钟后再试，或在现有子区里使用 `/blackjack`。
refusal-broke = { CHIPS("筹码") }不足：你有{ $balance }，而最低下注是{ $minimum }。{ $remedy }
refusal-bet-is-waiting = 你已下注{ $stake }，下一局生效。可点 **{ button-bet }** 修改。
refusal-bet-is-placed = 你已下注{ $stake }。准备好就点**{ button-deal }**，或点 **{ button-bet }** 修改。
refusal-cannot-afford-same-bet = { CHIPS("筹码") }不足：这注需要{ $cost }，而你有{ $balance }。请点 **{ button-bet }** 换个数额。
refusal-same-bet-outside-limits = 现在的限额是{ $minimum }～{ $maximum }。请点 **{ button-bet }** 换个数额。
refusal-empty-bet = 你没有填数额。请至少为一手牌填写下注额。
refusal-no-earlier-bet = 你还没在本桌下过注，无法续押。请点 **{ button-join }** 或 **{ button-bet }**。
refusal-bet-first = 请先点 **{ button-join }** 或 **{ button-bet }** 来下注。
refusal-already-ready = 你已准备。其他人准备好或倒计时结束就发牌。
refusal-no-seat = 你还没在本桌入座。点**{ button-join }**即可入座。
refusal-already-left = 你已离桌。你的手牌自动停牌，本局结束时结算。
refusal-hints-off = 本服务器的管理员已关闭提示。
refusal-hint-needs-turn = 提示只针对你自己的手牌，轮到你时再问吧。
refusal-no-last-round = 你最近七天没在这里打完过一局。先玩一局，或填写局号。
refusal-no-record = 没有第{ $round }局的记录。牌局结束后七天内可以验证。
refusal-wrong-commitment = **第{ $round }局验证未通过**：承诺值与种子的 SHA-256 不符。请告知机器人的运营者。
refusal-wrong-gone = **第{ $round }局验证未通过**：牌靴里少掉的牌与之前各局发出的牌不符。请告知机器人的运营者。
refusal-bad-record = **第{ $round }局验证未通过**：记录已损坏。请告知机器人的运营者。

felt-place-bets = 请下注
felt-minimum = 最低
felt-maximum = 最高
felt-decks-left = { $decks }副牌
felt-free-seat = 空位
felt-no-bet = 未下注
felt-dealer = 庄家
felt-last-round = 上一局
felt-hits-soft-17 = 庄家软17要牌
felt-stands-on-17 = 庄家17点一律停牌
felt-blackjack-pays = 黑杰克赔率 { $win }:{ $stake }
felt-insurance-pays = 保险赔率 2:1
felt-void = 本局作废
felt-dealers-turn = 轮到庄家
felt-blackjack = 黑杰克！
felt-big-win = 大赢家！
ribbon-blackjack = 黑杰克
ribbon-win = 赢
ribbon-big-win = 大胜
ribbon-even-money = 先收一倍
ribbon-push = 平局
ribbon-void = 作废
ribbon-surrender = 投降
ribbon-lose = 输
ribbon-bust = 爆牌
felt-small-push = 平局
felt-small-void = 作废
felt-even = 持平

card-balance = { $balance } { CHIPS("筹码") }
card-rank = 排名
card-net = 净输赢
card-biggest-win = 最高盈利
card-rounds = 局数
card-blackjacks = 黑杰克次数
card-staked = 累计下注
card-won = 赢：{ $hands }
card-pushed = 平：{ $hands }
card-lost = 输：{ $hands }
card-recent = 最近{ $rounds }局 { $net }

strategy-title = 最佳打法：{ $rules }
strategy-axes = 每行是你的手牌，每列是庄家的明牌
strategy-hard = 硬牌
strategy-soft = 软牌
strategy-pairs = 对子
cell-hit = H
cell-stand = S
cell-double = D
cell-double-or-stand = Ds
cell-split = P
cell-surrender = R
cell-surrender-or-stand = Rs
cell-surrender-or-split = Rp
legend-hit = 要牌
legend-stand = 停牌
legend-double = 加倍，否则要牌
legend-double-or-stand = 加倍，否则停牌
legend-split = 分牌
legend-surrender = 投降，否则要牌
legend-surrender-or-stand = 投降，否则停牌
legend-surrender-or-split = 投降，否则分牌

alt-strategy = 策略表：各种硬牌、软牌和对子面对庄家每种明牌时的最佳打法。
alt-nameless-player = 一位玩家
alt-betting = 21点牌桌，可下注{ $minimum }到{ $maximum }。
alt-no-players = 所有座位都空着。
alt-no-bet = { $name }尚未下注。
alt-bet = { $name }下注{ $stakes }。
alt-bet-ready = { $name }下注{ $stakes }，已准备。
alt-stakes = { $earlier }和{ $next }
alt-phase-insurance = 21点牌桌，可以买保险。
alt-phase-play = 21点牌桌，牌局进行中。
alt-phase-settled = 21点牌桌，结算结果。
alt-phase-void = 21点牌桌，本局作废。
alt-dealer = 庄家：{ $cards }（{ $total }）。
alt-dealer-face-down = 庄家：{ $cards }（{ $total }）和一张暗牌。
alt-seat = { $name }：{ $hands }。
alt-seat-result = { $name }：{ $hands }；净输赢{ $net }。
alt-hand-count = { $hands }手牌
alt-blackjack = 黑杰克
alt-hand = { $cards }（{ $total }），下注{ $stake }
alt-insured = 已买保险
alt-to-decide = 待行动
alt-outcome-blackjack = 赢
alt-outcome-win = 赢
alt-outcome-push = 平局
alt-outcome-lose = 输
alt-outcome-bust = 爆牌
alt-outcome-surrender = 已投降
alt-outcome-even-money = 先收一倍
alt-outcome-void = 作废
alt-standings = { $title }。
alt-place = 第{ $rank }名：{ $name }，{ $score }。
alt-stats = { $name }有{ $balance }{ CHIPS("筹码") }，{ $rounds }局的净输赢为{ $net }。

picture-dropped-no-permission = ⚠️ { $time }，{ $channel } 有一张图片未发出：机器人在那里没有“添加附件”权限。请授予权限，或选择 `display:text`。
picture-dropped-refused = ⚠️ { $time }，{ $channel } 有一张图片未发出：Discord 拒绝了上传，原因见运营者的日志。
picture-dropped-busy = ⚠️ { $time }，{ $channel } 有一张图片未发出：机器人太忙，没来得及绘制。
picture-dropped-failed = ⚠️ { $time }，{ $channel } 有一张图片未发出：绘制失败。请告知机器人的运营者。

option-member = 选择成员
option-amount = 筹码数：500、2.5万…
option-reason = 原因，会记入日志
option-page = 从第几页开始
option-public = 发到频道里，让所有人看到
command-balance = 查看你有多少筹码
command-balance_user = 查看别人的余额
command-daily = 领取免费筹码，每20小时一次，输光了可提前领
command-leaderboard = 查看本服务器的排行榜和你的排名
command-leaderboard_by = 按余额、牌桌净输赢还是赛季分排名
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = 已结束赛季的前十名
command-stats = 查看你的战绩
command-stats_user = 查看别人的战绩
command-stats_public = { option-public }
command-pay = 把你的筹码转给其他成员
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = 休息一段时间，期间禁止自己参与游戏
command-break_duration = 休息多久。任何人都不能提前结束
command-forget-me = 清除你在本服务器的游戏数据
command-casino = 管理筹码、牌桌和设置的管理员工具
command-casino_give = 给成员发放筹码
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = 扣除成员的筹码
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = 设定成员的余额
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = 把成员重置为初始筹码
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = 把所有人重置为初始筹码
command-casino_reset-all_reason = { option-reason }
command-casino_undo = 撤销最近一次重置或导入（限七天内）
command-casino_close = 关闭这里的牌桌；如果没有牌桌，则询问是否取消锦标赛
command-casino_log = 查看管理员的操作记录
command-casino_log_page = { option-page }
command-casino_log_api = 查看其他机器人和脚本所做的更改
command-casino_api = 查看、创建或吊销供其他机器人使用的令牌
command-casino_api_create = 新令牌的名称
command-casino_api_read-only = 新令牌不能更改余额
command-casino_api_revoke = 要吊销的令牌的名称
command-casino_import = 预览后，按文件设定余额
command-casino_import_file = CSV，或其他机器人的 JSON 余额文件
command-casino_import_divide-by = 把每个数额都除以这个数
command-casino_import_column = 余额所在列的名称或序号。用 + 连接多列可求和
command-casino_export = 把所有成员的余额和战绩导出为 CSV
command-casino_seasons = 查看、安排或结束赛季
command-casino_seasons_length = 赛季多久结束一次，从现在算起
command-casino_seasons_rank-by = 按赛季分排名不影响余额；按筹码排名则每个赛季结束时重置余额
command-casino_seasons_channel = 公布最终排名的频道
command-casino_seasons_role = 授予冠军的身份组；选 @everyone 表示不设
command-casino_seasons_end = 确认后立即结束本赛季
command-casino_game-night = 查看或安排本频道每周或每天举办的定期赛
command-casino_game-night_day = 星期几，或每天
command-casino_game-night_time = 开始时间，如 20:00、20点30分
command-casino_game-night_zone = 你的时区，如 Asia/Shanghai；服务器的日期也按它切换
command-casino_game-night_prize = 赌场每次出的奖金
command-casino_game-night_rounds = 打几局（默认10）
command-casino_game-night_role = 报名通知中提及的身份组；选 @everyone 表示不设
command-casino_game-night_off = 停办定期赛
command-casino_ban = 禁止成员使用牌桌、锦标赛、转账和 /daily
command-casino_ban_user = { option-member }
command-casino_ban_duration = 禁玩多久；不填则直到解除
command-casino_ban_reason = { option-reason }
command-casino_unban = 解除成员的禁玩
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = 永久删除成员的筹码、赛季分、战绩和排名
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = 查看或修改本服务器的设置
command-casino_settings_display = 牌桌带图片显示，还是只用文字
command-casino_settings_starting-chips = 新成员或被重置的成员拥有的筹码
command-casino_settings_daily-chips = /daily 发放的数额；0 为关闭
command-casino_settings_rescue-chips = /daily 每小时发给输光玩家的数额；0 为关闭
command-casino_settings_min-bet = 每手的最低下注
command-casino_settings_max-bet = 每手的最高下注
command-casino_settings_betting-seconds = 从第一笔下注到发牌的秒数
command-casino_settings_decision-seconds = 每次行动的秒数
command-casino_settings_round-seconds = 每位玩家一局内所有行动的总秒数
command-casino_settings_idle-seconds = 无人下注多少秒后关闭牌桌
command-casino_settings_add-channel = 允许在此频道开桌，列表之外的频道则不能开
command-casino_settings_remove-channel = 把频道移出该列表
command-casino_settings_log-channel = 接收每条日志副本的频道
command-casino_settings_moderator-role = 无需“管理服务器”权限即可使用 /casino 的身份组
command-casino_settings_players-choose-rules = /blackjack 能否选择牌桌的规则和行动方式
command-casino_settings_hints = 牌桌是否显示提示按钮
command-casino_settings_player-role = 只有此身份组的成员可以玩
command-casino_settings_payments = 成员之间能否用 /pay 转账
command-casino_settings_reveal = 是否逐张亮出庄家的牌
command-casino_settings_clear = 清空一项设置

choice-classic = 经典
choice-lux = 豪华
choice-vegas = 拉斯维加斯
choice-european = 欧式
choice-in-turn = 轮流行动
choice-together = 同时行动
choice-fresh = 每局洗牌
choice-dealt-down = 连续发牌
choice-strategy = 基本策略
choice-counting = 算牌
choice-any = 任意两张
choice-balance = 余额
choice-winnings = 净输赢
choice-picture = 图片
choice-text = 文字
choice-channels = 牌桌频道
choice-log-channel = 日志频道
choice-moderator-role = 管理员身份组
choice-player-role = 玩家身份组
choice-hour = 一小时
choice-day = 一天
choice-week = 一周
choice-month = 一个月
choice-year = 一年
choice-weekly = 每周
choice-monthly = 每月
choice-manual = 手动
choice-chips = { CHIPS("筹码") }
choice-points = 赛季分
choice-monday = 周一
choice-tuesday = 周二
choice-wednesday = 周三
choice-thursday = 周四
choice-friday = 周五
choice-saturday = 周六
choice-sunday = 周日
choice-daily = 每天

balance = **{ $balance }** { CHIPS("筹码", emoji: 1) } · 已下注 { $atStake }
balance-of-member = { balance } · { $name }
balance-low = 余额不够最低下注{ $minimum }。{ $remedy }
daily-granted = 你领到了 **{ $granted }** { CHIPS("筹码", emoji: 1) }，现有{ $balance }。下次可领：{ $time }。
daily-rescued = 你的{ CHIPS("筹码") }用完了，送你 **{ $granted }** 接着玩。现有{ $balance }。
daily-rescue-only = 本服务器没有每日{ CHIPS("筹码") }，只有救济{ CHIPS("筹码") }：余额不够下注、也没有未结算赌注的玩家，每小时可领一次。
daily-too-soon = 你已领过每日{ CHIPS("筹码") }。下次可领：{ $time }。
daily-had = 你已领过每日{ CHIPS("筹码") }。
daily-granted-broke = 你领到了 **{ $granted }** { CHIPS("筹码", emoji: 1) }，现有{ $balance }。
stats-none = { $name } 在这里还没有牌局记录。用 `/blackjack` 开一桌吧。
stats =
    { $name } · { $rounds }局
    手牌：{ $won }赢 { $lost }输 { $pushed }平
    黑杰克：{ $blackjacks }
    累计下注{ CHIPS("筹码") }：{ $staked }
    净输赢：{ $net }
    最高盈利：{ $biggestWin }
    余额：{ $balance }
stats-tournaments = 锦标赛：参赛{ $played }次，夺冠{ $won }次
leaderboard-empty = 排行榜上还没有人。用 `/blackjack` 开一桌吧。
leaderboard-by-balance = 余额排行榜
leaderboard-by-winnings = 净输赢排行榜
leaderboard-by-points = 赛季分排行榜
leaderboard-no-points = 本赛季还没有人得分。赛季分来自 `/challenge`、定期赛，以及管理员举办的免报名费锦标赛。
leaderboard-no-own-points = 你本赛季还没有得分。参加 `/challenge` 和定期赛可获得赛季分。
leaderboard-own-rank = 你在{ $size }人中排**第{ $rank }名**（{ $score }）
leaderboard-no-rank = 你还没有排名，玩一局即可上榜。
leaderboard-size = { $size }位玩家
standings-posted = 已发到本频道。
standings-not-posted = 仅你可见：我无权在本频道发送消息。
pay-done = 已转给 { $name } **{ $chips }** { CHIPS("筹码", emoji: 1) }，现有{ $balance }。
page-number = 第{ $page }页，共{ $pages }页

question-expires = 此确认将于{ $time }过期。
question-cancelled = 已取消，未做任何更改。
cancel-tournament-question = 这里没有开着的牌桌。取消本频道的锦标赛？
cancel-tournament-entrants =
    { $entrants ->
        [0] 还没有人报名。
       *[other] 已有{ $entrants }人报名。
    }
cancel-tournament-warning = 点**{ button-confirm }**后比赛即告结束，无法恢复。没有人获胜，也没有人损失报名费。
reset-all-question = 把所有人重置为{ $chips }{ CHIPS("筹码") }？
undo-question-everyone = 撤销{ $time }对所有人的重置？
undo-question-member = 撤销{ $time }对 { $member } 的重置？
undo-balance = 其余额将从{ $before }变为{ $after }。
undo-warning = { CHIPS("筹码") }和战绩将恢复到重置之前。**此后的牌局将作废**，发放的{ CHIPS("筹码") }和每日{ CHIPS("筹码") }也一样，每日{ CHIPS("筹码") }可重新领取。
undo-question-import = 撤销{ $time }的导入？
undo-import-effect = 文件中成员的{ CHIPS("筹码") }将恢复到导入之前。**他们此后的输赢将作废**，进行中的下注、获发的{ CHIPS("筹码") }和每日{ CHIPS("筹码") }也一样。战绩保留。
undo-transfers = 此后通过转账或报名费与他们有过{ CHIPS("筹码") }往来的人，即使是经他人转手，也会恢复到往来之前：{ $count ->
        [0] 目前没有这样的成员。
       *[other] 目前**另有{ $count }位成员**。
    }
undo-for-a-week = 七天内可用 `/casino undo` 撤销。
undo-until-season-ends = **只有在赛季结束前**才能用 `/casino undo` 撤销，赛季将于{ $time }结束。
pots-called-off = 正在进行且有{ CHIPS("筹码") }奖池的锦标赛会被取消。
reset-all-effect = 本赛季的战绩和排行榜将清零，尚未发牌的下注会被取消。
import-effect = 他们已下注的{ CHIPS("筹码") }也会一并被替换。其他人的余额不变。
break-question = 暂停游戏，休息到 { $date }？
break-warning = 你将不能在本服务器上桌或参加锦标赛，不能使用 `/daily` 和 `/challenge`，也不能转账或收款。你的{ CHIPS("筹码") }会保留，除非重置或赛季结束让所有人重新开始。**任何人都不能提前结束休息**，管理员不行，`/forget-me` 也不行。
break-done = 休息已开始，持续到 { $date }。保重。
forget-question = 清除你在本服务器的游戏数据？
forget-warning =
    你的{ CHIPS("筹码") }、赛季分、徽章、连续记录、战绩、排名和座位将被永久删除，赛季排名和管理日志中你的名字也一样。禁玩、休息以及你作为管理员的操作会保留。
    这不会补充余额：如果你的余额低于初始{ CHIPS("筹码") }，或在20小时内领过每日{ CHIPS("筹码") }，该余额和领取时间会以哈希标记保留30天。
    你的 ID 的哈希值和清除时间会保留，以免恢复备份时把你的数据带回来。
    牌局记录与其他玩家共有，七天内自动过期。已发在 Discord 里的消息会保留。
forget-done = 已清除你在本服务器的游戏数据。

log-title = 管理日志
log-empty = 日志是空的：管理员还没有做过任何更改。
log-forgotten-moderator = 已清除数据的成员
log-named = { $mention }（{ $name }）
log-balance-change = { $before } → **{ $after }**
log-give = { $moderator } 给 { $member } 发放了{ $chips }{ CHIPS("筹码") }：{ log-balance-change }
log-take = { $moderator } 扣除了 { $member } 的{ $chips }{ CHIPS("筹码") }：{ log-balance-change }
log-set = { $moderator } 设定了 { $member } 的余额：{ log-balance-change }
log-reset = { $moderator } 重置了 { $member }：{ log-balance-change }
log-undo = { $moderator } 撤销了对 { $member } 的重置（记录{ $entry }）：{ log-balance-change }
log-give-forgotten = { $moderator } 给一位已清除数据的成员发放了{ CHIPS("筹码") }
log-take-forgotten = { $moderator } 扣除了一位已清除数据的成员的{ CHIPS("筹码") }
log-set-forgotten = { $moderator } 设定了一位已清除数据的成员的余额
log-reset-forgotten = { $moderator } 重置了一位已清除数据的成员
log-undo-forgotten = { $moderator } 撤销了对一位已清除数据的成员的重置（记录{ $entry }）
log-remove = { $moderator } 删除了 { $member } 的钱包，内有{ $before }{ CHIPS("筹码") }
log-remove-forgotten = { $moderator } 删除了一位已清除数据的成员的钱包
log-ban = { $moderator } 禁止 { $member } 参与游戏
log-ban-until = { $moderator } 禁止 { $member } 参与游戏，直到 { $date }
log-unban = { $moderator } 解除了 { $member } 的禁玩
log-import = { $moderator } 导入了{ $rows }条余额
log-import-by-host = 机器人的运营者导入了{ $rows }条余额
log-undo-import = { $moderator } 撤销了导入（记录{ $entry }）
log-season-end = { $moderator } 结束了第{ $season }赛季
log-season-ran-out = 第{ $season }赛季如期结束
log-payment = { $payer } 转给 { $payee } { $chips }{ CHIPS("筹码") }
log-payment-number = 转账{ $entry } · { $date }
log-tournament = { $moderator } 在 { $channel } 发起了锦标赛，报名费{ $buyIn }，赌场出奖金{ $prize }
log-schedule = 定时任务
log-game-night-lost-channel = 定期赛的频道已被删除或锁定，定期赛已停办
log-lobby-lost-channel = 一个大厅的频道已被删除或锁定，该大厅已关闭
log-pot = { $channel } 的锦标赛已发奖。选手：{ $entrants }人 · 报名费：{ $buyIn } · 赌场出资：{ $prize } · 发放：{ $shares }{ $more ->
        [0] { "" }
       *[other] ，另有{ $more }人
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached = 另有{ $count }位成员恢复到了与他们有{ CHIPS("筹码") }往来之前。
log-reset-all = { $moderator } 重置了所有人的余额
log-undo-all = { $moderator } 撤销了对所有人的重置（记录{ $entry }）
log-close = { $moderator } 关闭了 { $channel } 的牌桌
log-cancel-tournament = { $moderator } 取消了 { $channel } 的锦标赛
log-settings = { $moderator } 修改了设置。{ $changes }
log-rules = { $moderator } 修改了规则。{ $changes }
log-reason = 原因：{ $reason }
log-entry-number = 记录{ $entry } · { $date }
log-done = 已完成。{ $entry }
log-not-copied = 操作已完成，但我没能发到 { $channel }。请确认我有权查看该频道并发送消息。记录可在 `/casino log` 中查看。
log-host = 机器人的运营者
log-token = 令牌 **{ $name }**
log-write-token = { $moderator } 创建了可更改余额的 API 令牌 **{ $name }**
log-read-token = { $moderator } 创建了只读的 API 令牌 **{ $name }**
log-revoke-token = { $moderator } 吊销了 API 令牌 **{ $name }**
api-log-title = 其他机器人和脚本所做的更改
api-log-empty = 还没有其他机器人或脚本更改过余额。
api-log-number = API 记录{ $entry } · { $date }
api-log-see-all = 用 `/casino log api:True` 可查看最近1,000条。
api-log-earlier = 在此之前，其他机器人和脚本还做过{ $count }次更改。详见 `/casino log api:True`。
tokens-title = API 令牌
tokens-none = 本服务器没有令牌。有了令牌，其他机器人或脚本就能使用成员的余额。
tokens-writer = **{ $name }** 可更改余额 · { $date }
tokens-reader = **{ $name }** 只读 · { $date }
tokens-help = 用 `/casino api create` 创建，用 `/casino api revoke` 吊销。
tokens-api-off = 这里的 API 未开启。请向机器人的运营者询问地址，或请其用 `API_PORT` 开启。
token-made-writer = 令牌 **{ $name }** 可以读取和更改本服务器的所有余额：
token-made-reader = 令牌 **{ $name }** 可以读取本服务器的所有余额：
token-keep = 请立即复制，之后不会再显示。如果泄露，请用 `/casino api revoke` 吊销。
refusal-tokens-need-manager = 管理 API 令牌需要“管理服务器”权限。未做任何更改。
refusal-token-name = 令牌名称最多{ $most }个字符，可用文字、数字、空格和连字符，如 Shop bot。未创建令牌。
refusal-token-name-taken = 已有名为 { $name } 的令牌。请换个名称，或先吊销那个令牌。
refusal-too-many-tokens = 每个服务器最多{ $most }个令牌。请先用 `/casino api revoke` 吊销一个。
refusal-no-such-token = 没有这个名称的令牌，因此未吊销任何令牌。用 `/casino api` 可查看列表。
refusal-create-or-revoke = `create` 和 `revoke` 只能选一个。未做任何更改。
refusal-read-only-needs-create = `read-only` 用于新令牌，请同时在 `create` 中填写名称。未做任何更改。

settings-title = 设置
settings-line = { $setting }：{ $value }
settings-change = { $setting }：{ $from } → { $to }
settings-changes-counted = 修改了{ $count }项设置
settings-changed = 已修改。{ $changes }
settings-kept-by-round = 已有人下注的牌局沿用原来的限额和时限。
settings-show-command = Discord 仍对该身份组隐藏 `/casino`。要显示它：服务器设置 → 整合 → 本机器人 → `/casino` → 添加该身份组。
panel-button-lobby = 大厅
panel-button-night = 定期赛
panel-button-seasons = 赛季
panel-button-chips = { CHIPS("筹码") }
panel-button-clocks = 时限
panel-button-rules = 规则
panel-button-tables = 牌桌
panel-button-access = 权限
panel-button-words = 用语
panel-lobby = 大厅位于 { $channels }。
panel-lobby-off = 未开启。一条常驻消息，点一下就能玩。
panel-night = 下一场：{ $date }，在 { $channel }。
panel-night-off = 未开启。每周或每天办一场锦标赛。
panel-seasons =
    { $rankBy ->
        [points] 按赛季分排名。
       *[chips] 按{ CHIPS("筹码") }排名。
    }将于 { $date } 结束。
panel-seasons-off = 未安排。每周或每月公布一次最终排名。
panel-chips = 初始 { $start } · 每日 { $daily } · 救济 { $rescue } · 限额 { $minimum }～{ $maximum }
panel-clocks = 下注 { $bet } · 行动 { $decision } · 每局 { $round } · 闲置 { $idle }
panel-form-kept = 点**{ $button }**可修改你填写的内容。
panel-saved = ✅ 已保存。
panel-channels-deleted = ⚠️ 牌桌频道已全部被删除，无法开桌。请另选频道，或使用 `/casino settings clear:channels`。
panel-role-deleted = ⚠️ 玩家身份组已被删除，没有人能玩。请另选身份组，或使用 `/casino settings clear:player-role`。
panel-cannot-post = 我无法在 { $channel } 发消息。请允许我查看该频道并发送消息。
panel-form-label-lobbies = 设有大厅的频道
panel-form-help-lobbies = 一个都不选即关闭大厅
panel-form-label-day = 比赛日
panel-form-help-day = 要设置奖金或局数，请用 /casino game-night
panel-form-label-time = 开始时间，如 20:00 或 20点
panel-form-help-zone = 也可填该时区大城市的英文名，如 Shanghai。服务器的日期在当地零点切换
panel-form-label-channel = 频道
panel-form-label-role = 要邀请的身份组
panel-form-label-length = 赛季结束周期
panel-form-help-by-points = 来自每日挑战和定期赛。所有人的{ CHIPS("筹码") }保留
panel-form-help-by-chips = 余额最高者夺冠，所有人的余额重置
panel-form-help-dailyChips = /daily 发放的数额；0表示关闭
panel-form-help-rescueChips = 输光的玩家每小时可用 /daily 领取一次的数额；0表示关闭
panel-form-help-seconds = { $least }～{ $most }秒
panel-form-help-rules = 改选其他规则，会重置用 /casino rules 单独设置的各项规则
panel-form-label-pace = 行动方式
panel-form-help-channels = 不选则任何频道都能开桌
panel-form-help-moderatorRole = 没有“管理服务器”权限也能使用 /casino
panel-form-help-playerRole = 设置后，只有该身份组的成员才能玩
panel-form-help-currency = 给游戏币起一个自己的名字
panel-form-label-emoji = 货币的表情符号
lobby-title = 21点
lobby-no-tables = 目前没有牌桌。点**开玩**即可开一桌。
lobby-table = { $channel } · 已入座 { $players }/{ $seats }
lobby-more-tables = 另有{ $count }张牌桌
lobby-game-night = 定期赛：{ $date }（{ $time }）
lobby-best =
    昨日最佳：{ $others ->
        [0] { $names }
       *[other] { $names } 和另外{ $others }人
    }，{ $right }/10
lobby-button-play = 开玩
lobby-button-challenge = 每日挑战
lobby-button-daily = 每日{ CHIPS("筹码") }
lobby-button-leaderboard = 排行榜
lobby-closed = 这个大厅已关闭。
lobby-turned-on = 本频道现在有大厅了。它被聊天刷上去后会移到下方，已关闭的牌桌会在两分钟后删除。用 `/casino lobby off:true` 可关闭大厅。
lobby-moved = 本频道已经有大厅了，我这就把它移到最下方。
lobby-turned-off = 本频道的大厅已关闭。
lobby-none-here = 本频道没有大厅。
refusal-lobby-forbidden = 未做任何更改：我无法在 { $channel } 发消息。请允许我查看该频道并发送消息。
refusal-lobby-wrong-channel = 未做任何更改：{ $channel } 不能开桌，只有 { $channels } 可以。
refusal-too-many-lobbies = 未做任何更改：每个服务器最多{ $most }个大厅。
refusal-setting-seconds = 未做任何更改。{ $setting }：请输入{ $least }～{ $most }之间的整数秒数。
refusal-panel-too-slow = 我没来得及打开表单，请再点一次按钮。
command-casino_lobby = 在本频道常驻一条消息，成员点一下就能玩
command-casino_lobby_off = 关闭本频道的大厅
setting-startingChips = 初始{ CHIPS("筹码") }
setting-dailyChips = 每日{ CHIPS("筹码") }
setting-minimum = 最低下注
setting-maximum = 最高下注
setting-bettingSeconds = 下注时限
setting-decisionSeconds = 每次行动时限
setting-roundSeconds = 每人每局时限
setting-idleSeconds = 闲置多久后关桌
setting-channels = 牌桌频道
setting-logChannel = 日志频道
setting-moderatorRole = 管理员身份组
setting-playersChooseRules = 玩家自选规则
setting-hints = 提示
setting-display = 显示方式
setting-rules = 规则
setting-rescueChips = 救济{ CHIPS("筹码") }
setting-playerRole = 玩家身份组
setting-payments = 转账
setting-reveal = 庄家逐张亮牌
setting-currency = 货币
setting-language = 语言
setting-seasonLength = 赛季
setting-seasonChannel = 最终排名频道
setting-championRole = 冠军身份组
setting-lobbies = 大厅
setting-rankBy = 赛季排名依据
setting-zone = 时区
setting-gameNight = 定期赛
value-game-night = { $day } { $time }，在 { $channel } · { $rounds }局
value-game-night-prize = 奖金 { $prize }
refusal-time-unreadable = 无法把“{ $typed }”识别为时间。请按 `20:00`、`8pm` 或 `7:30 pm` 的格式输入。
refusal-time-ambiguous = 分不清这是上午还是下午。请输入 `{ $morning }` 或 `{ $evening }`。
refusal-zone-unknown = 无法识别时区“{ $typed }”。请填写与你同一时区的大城市名，如 `Europe/Berlin` 或 `America/New_York`。北京时间是 Asia/Shanghai。
refusal-game-night-incomplete = 首次设置定期赛需要填写 `day`、`time` 和 `zone`。未做任何更改。
refusal-game-night-off-with-terms = `off` 会停办定期赛，其他选项却是在设置它，两者只能选其一。未做任何更改。
value-default = 默认
value-seconds = { $seconds }秒
value-on = 开
value-off = 关
value-none = 无
value-all-channels = 全部
value-same-channels = （{ $count }个未变）

refusal-in-play = 你在牌桌上还有下注或手牌，或已报名锦标赛，因此没有清除任何数据。请先撤回或等其结束，再使用 `/forget-me`。
refusal-nothing-to-undo = 本赛季最近七天没有可撤销的重置或导入。
refusal-undo-outdated = 那已不是最近一次重置或导入，因此没有撤销。请重新运行 `/casino undo`。
refusal-confirmation-expired = 该确认已过期或已答复。如有需要，请重新运行命令。
refusal-not-your-confirmation = 只有发起的成员才能答复。
refusal-moderator-role-needs-manager = 只有拥有“管理服务器”权限的成员才能修改管理员身份组。未做任何更改。
refusal-no-daily = 本服务器没有每日{ CHIPS("筹码") }。用完了请找管理员。
refusal-daily-at-cap = 余额达到{ $cap }后不再发放每日{ CHIPS("筹码") }。
refusal-moderators-only = 仅限管理员操作：需要“管理服务器”权限。未做任何更改。
refusal-nothing-to-close = 本频道没有开着的牌桌或锦标赛。
refusal-moderator-banned = 禁玩期间不能管理游戏。其他管理员可以为你解除禁玩。未做任何更改。
refusal-moderators-or-role-only = 仅限管理员操作：需要“管理服务器”权限或 { $role } 身份组。未做任何更改。
refusal-nothing-to-adjust =
    { $action ->
        [take] 数额为0，没有可扣除的。
       *[give] 数额为0，没有可发放的。
    }
refusal-take-past-balance =
    { $staked ->
        [0] 未做任何更改：对方只有{ $balance }{ CHIPS("筹码") }，不够扣除{ $amount }。
       *[other] 未做任何更改：对方只有{ $balance }{ CHIPS("筹码") }，不够扣除{ $amount }。已下注的{ $staked }不能扣。
    }
refusal-give-past-cap = 未做任何更改：对方已有{ $balance }{ CHIPS("筹码") }，再发放会超过上限{ $cap }。
refusal-minimum-too-low = 未做任何更改：最低下注至少为1{ CHIPS("筹码") }。
refusal-limits-not-whole = 未做任何更改：牌桌限额的{ CHIPS("筹码") }数必须是整数。
refusal-minimum-above-maximum = 未做任何更改：最低下注（{ $minimum }）会高于最高下注（{ $maximum }）。
refusal-start-below-minimum = 未做任何更改：初始{ CHIPS("筹码") }（{ $start }）会低于最低下注（{ $minimum }）。
refusal-decision-outlasts-round = 未做任何更改：每次行动的时限（{ $decision }秒）会超过每人每局的时限（{ $round }秒）。
refusal-too-many-channels = 未做任何更改：最多只能列出{ $most }个频道。
refusal-contradiction-surrender = 未做任何更改：投降需要有暗牌，因为庄家查看过是否黑杰克之后才能投降。可以在一条命令里同时修改这两项。
refusal-contradiction-even-money = 未做任何更改：先收一倍需要黑杰克赔3:2；赔6:5时，它会比黑杰克本身更划算。可以在一条命令里同时修改这两项。
refusal-contradiction-one-deck = 未做任何更改：连续发牌至少需要两副牌，因为一副牌会在牌局中途发完。可以在一条命令里同时修改这两项。

refusal-remedy-daily = 用 `/daily` 领取免费{ CHIPS("筹码") }。
refusal-remedy-at-stake = 你还有{ $staked }未结算，先看看结果吧。
refusal-remedy-later = { $time }可用 `/daily` 领取{ CHIPS("筹码") }。在那之前，可以免费玩 `/practice`。
refusal-remedy-save-now = 现在可用 `/daily` 领取{ CHIPS("筹码") }，但领一次还不够下注。可以请管理员发放，或免费玩 `/practice`。
refusal-remedy-save-later = { $time }可用 `/daily` 领取{ CHIPS("筹码") }，但领一次还不够下注。可以请管理员发放，或免费玩 `/practice`。
refusal-remedy-moderator = 请找管理员要些{ CHIPS("筹码") }。在那之前，可以免费玩 `/practice`。

refusal-banned = 管理员已禁止你在本服务器参与游戏。
refusal-banned-until = 管理员已禁止你在本服务器参与游戏，将于{ $time }解除。
refusal-on-break = 你正在休息，将于{ $time }结束，任何人都不能提前结束。
refusal-players-only =
    本服务器只有 { $role } 身份组的成员可以玩。
    -# 如果该身份组已被删除，管理员可使用 `/casino settings clear:player-role`。
refusal-not-banned = { $member } 没有被禁玩。成员自己选择的休息无法解除。
refusal-no-wallet = { $member } 在这里没有钱包。
refusal-remove-in-play = 未做任何更改：{ $member } 在牌桌上还有下注或手牌，或已报名锦标赛。请等结束后再试。`/casino ban` 可阻止其再次参与。

refusal-payments-off = 本服务器已关闭转账。管理员可用 `/casino settings payments:true` 开启。
refusal-pay-yourself = 不能转给自己。
refusal-payee-excluded = { $member } 目前无法收款。
refusal-pay-past-balance = 你只有{ $balance }{ CHIPS("筹码") }，不够转{ $amount }。
refusal-pay-past-cap = 这会让 { $member } 超过{ $cap }{ CHIPS("筹码") }的上限。

import-question = 设定{ $members }位成员的余额？
import-read-columns =
    { $count ->
        [1] 读取的列：{ $columns }
       *[other] 相加的列：{ $columns }
    }
import-read-numbers = 读取的是每个 ID 旁边的数字。
import-read-mark =
    { $mark ->
        [decimal] { $amount } 这类数额已按小数读取。
       *[thousands] { $amount } 这类数额已按千位分隔读取。
    }
import-divided = 每个数额都已除以{ $divisor }。
import-below-minimum = 低于最低下注额{ $minimum }：{ $count }条。新成员的初始余额为{ $start }。
import-counts = 新增：{ $newcomers } · 变更：{ $changed } · 未变：{ $unchanged }
import-totals = 他们的{ CHIPS("筹码") }总数：{ $before } → { $after }
import-capped = 已降至上限{ $cap }：{ $count }条
import-raised = 负数已调为0：{ $count }条
import-one-page = 此文件只是{ $pages }页中的一页，请把其余的也导入。
import-largest = 变动最大的：
import-change = { $member }：{ $before } → { $after }
import-change-new = { $member }：新增，{ $after }
export-done = 这是{ $members }位成员的余额和战绩。`/casino import` 也能读取此文件。
refusal-import-running = 另一项导入正在进行，未做任何更改。请一分钟后再试。
refusal-export-needs-permission = 我需要本频道的“添加附件”权限才能把文件发给你。
refusal-export-too-large = 文件超过了 Discord 在这里允许的大小。请让机器人的运营者运行 `croupier export --server { $server }`。

podium-title = 第{ $season }赛季
podium-ended = 最终排名，{ $date }
podium-empty = 本赛季无人参与。
podium-shared-first = 共有{ $champions }位玩家并列第一。
podium-role = 冠军已获得 { $role } 身份组。
podium-next = 第{ $season }赛季结束。第{ $next }赛季现在开始，每人{ $chips }{ CHIPS("筹码") }。
podium-title-points = 第{ $season }赛季 · 赛季分排名
podium-next-points = 第{ $season }赛季结束。第{ $next }赛季现在开始：赛季分清零，所有人的{ CHIPS("筹码") }保留。
season-end-effect-points = 结束时会公布最终排名、保留前十名，赛季分清零。所有人的{ CHIPS("筹码") }保留。赛季分来自 `/challenge`、定期赛，以及管理员举办的免报名费锦标赛。
refusal-season-by-points = 该赛季按赛季分排名，只保留了赛季分前十名。
season-ends = 将于 { $date }（{ $time }）结束。
season-ends-manually = 将持续到管理员用 `/casino seasons end:true` 结束为止。
season-end-effect = 结束时会公布最终排名、保留前十名，所有人以{ $chips }{ CHIPS("筹码") }重新开始。生涯战绩保留。
season-question = 现在结束第{ $season }赛季？
season-warning = **此操作无法撤销**，之前的重置和导入也将无法再撤销。可先用 `/casino export` 保存余额。
season-schedule-question =
    { $length ->
        [weekly] 每周重置一次所有人的余额？
       *[monthly] 每月重置一次所有人的余额？
    }
season-schedule-first =
    { $length ->
        [weekly] 第{ $season }赛季将于 { $date } 结束，此后每周结束一个赛季。
       *[monthly] 第{ $season }赛季将于 { $date } 结束，此后每月结束一个赛季。
    }
season-schedule-warning = **赛季结束后无法撤销**，届时也不会再询问。可用 `/casino seasons length:manual` 停止自动结束。
season-confirm-changes = 确认后将更改以下设置。{ $changes }
refusal-seasons-already-scheduled = 赛季已经是这个周期，未做任何更改。
refusal-members-unknown = Discord 没有告诉我排名靠前的成员中谁还在本服务器，因此赛季尚未结束。请一分钟后再试。
season-post-refused = 我没能把上赛季的最终排名发到 { $channel }。请确认我有权查看该频道并发送消息。可用 `/leaderboard season:{ $season } public:true` 发布。
refusal-season-already-over = 该赛季已经结束，未做任何更改。
refusal-no-such-season =
    { $current ->
        [1] 这里还没有已结束的赛季。
       *[other] 可选范围是第{ $first }赛季到正在进行的第{ $current }赛季。
    }
refusal-season-by-balance = 该赛季按{ CHIPS("筹码") }排名，只保留了余额前十名。
refusal-champion-role-needs-manager = 只有拥有“管理服务器”权限的成员才能修改冠军身份组。未做任何更改。
refusal-champion-role-moderates = 未做任何更改：冠军身份组不能是管理员身份组。
refusal-role-gone = 我无法授予冠军身份组：它已被删除。管理员可用 `/casino seasons` 另选一个。
refusal-role-managed = 我无法把 { $role } 授予冠军：它由某个整合管理。管理员可用 `/casino seasons` 另选一个。
refusal-role-powerful = 我不会把 { $role } 授予冠军：它带有管理权限。管理员可用 `/casino seasons` 另选一个。
refusal-role-needs-permission = 我无法把 { $role } 授予冠军：我需要“管理身份组”权限。
refusal-role-too-high = 我无法把 { $role } 授予冠军：在 服务器设置 → 身份组 中，我的身份组必须排在它上面。
refusal-role-refused = Discord 不允许我转移 { $role }。我需要“管理身份组”权限和比它更高的身份组；如果本服务器要求管理员启用双重认证，机器人的所有者也需要启用。

command-tournament = 在本频道举办锦标赛：所有人打同样的牌
command-tournament_rounds = 打几局（默认10）
command-tournament_buy-in = 每位选手投入奖池的报名费（默认免费）
command-tournament_prize = 由赌场注入奖池的筹码（仅限管理员）
command-tournament_seconds = 下注和每次行动的秒数（默认15）
command-tournament_starts-in = 几分钟后开始（默认2；超过10仅限管理员；一天是1440）
command-tournament_rules = 使用的规则

tournament-button-enter = 报名
tournament-button-withdraw = 退赛
tournament-button-start = 开始
tournament-button-all-in = 全押
tournament-button-place = 我的名次
tournament-button-hand = 我的手牌
tournament-button-here = 我在
tournament-button-quit = 退出锦标赛…
tournament-button-quit-for-good = 确定退赛
tournament-button-stay = 继续比赛
tournament-button-review = 我的复盘
tournament-form-title = 你的秘密下注
tournament-form-label = 下注（你有{ $chips }积分）
tournament-form-help = { $minimum }～{ $maximum }。发牌前谁也看不到。

tournament-title = 21点锦标赛
game-night-title = 定期赛
tournament-points = 前三名分别获得{ $first }、{ $second }、{ $third }赛季分。
tournament-walkover = { $name } 是唯一的选手，获得第一名的{ $points }赛季分。
game-night-none = 目前没有定期赛。使用 `/casino game-night` 并填写 `day`、`time` 和 `zone`，即可在所在频道安排。
game-night-next = 下一场将于 { $date }（{ $time }）开始。
game-night-invitation = 报名通知会提前一小时发出；距开赛不足一小时则立即发出。
game-night-invited = 这一场的报名通知已经发出，新的奖金、身份组或局数从再下一场起生效。
game-night-zone = 时间以 { $zone } 为准，本服务器的日期也在当地零点切换。
game-night-cannot-post = ⚠️ 我无法在这里发报名通知。请给我本频道的“查看频道”和“发送消息”权限。
game-night-cannot-mention = ⚠️ { $role } 不会收到通知。请开启“允许任何人@提及此身份组”，或给我“提及 @everyone、@here 和所有身份组”权限。
refusal-tournaments-too-many = 本频道已安排了{ $most }场锦标赛。请换个频道，或用 `/casino close` 取消一场。
tournament-pitch = 每人{ $stack }积分，拿**同样的牌**，秘密下注。{ $rounds }局后积分最高者夺冠。
tournament-free = 免费参加，不动用你自己的{ CHIPS("筹码") }。
tournament-pot =
    { $buyIn ->
        [0] 免费报名。
       *[other] 报名费 **{ $buyIn }** { CHIPS("筹码") }。
    }{ $places ->
        [1] 冠军独得奖池，现为 **{ $pot }**。
        [2] 奖池现为 **{ $pot }**：冠军{ $first }，亚军{ $second }。
       *[other] 奖池现为 **{ $pot }**：冠军{ $first }，亚军{ $second }，季军{ $third }。
    }
tournament-starts = { $time }开赛。
tournament-entered =
    { $count ->
        [0] 还没有人报名。
       *[other] { $names } 已报名。
    }
tournament-entered-many = 已有 **{ $count }** 人报名，最新加入的是 { $names }。
tournament-terms = { $rules } · 每步限时{ $seconds }秒
tournament-is-below = 报名入口在下方。
tournament-call = 锦标赛开始了！{ $mentions }
tournament-called-off =
    { $why ->
        [too-few] 锦标赛已取消：至少需要两位选手。
        [moderator] 管理员取消了锦标赛。
        [gone] 频道已不存在，锦标赛随之取消。
        [no-winner] 锦标赛已取消：仍在服务器的选手都没有行动过。
        [fresh-start] 比赛期间余额被重置，锦标赛已取消。
        [payments-off] 锦标赛已取消：它需要报名费，而转账已被关闭。
        [damage] 有位选手的{ CHIPS("筹码") }数据无法读取，锦标赛已取消。
       *[outage] 我离线太久，锦标赛已取消。
    }{ $buyIn ->
        [0] 可用 `/tournament` 再办一场。
       *[other] 没有人损失报名费。
    }
tournament-not-restored = 因数据恢复或修复，锦标赛已取消。没有人损失报名费。可用 `/tournament` 再办一场。

tournament-round = 🏆 **第{ $round }/{ $rounds }局** · 还剩{ $left }人
tournament-last-round = 最后一局 · 还剩{ $left }人
tournament-call-bets = **请下注**，{ $minimum }～{ $maximum }。{ $time }发牌。
tournament-call-last-bets = **最后一注，不设上限**！{ $time }发牌。
tournament-call-moves = **请行动**。{ $time }截止。
tournament-call-insurance = **买保险防庄家黑杰克吗**？{ $time }截止。
tournament-call-even-money = **黑杰克！要先收一倍，以防庄家也是黑杰克吗**？{ $time }截止。
tournament-waiting-for = 等待 { $names }。
tournament-not-waiting = 不再等 { $who }：点**任意按钮**继续
tournament-short = 因报名费不足未能参赛：{ $who }
tournament-sealed = 洗牌结果已锁定，供 `/verify round:{ $number }` 验证：`{ $commitment }`
tournament-entrants = { $count }位选手
tournament-group-stand = { $who } 停牌，{ $total }点
tournament-group-hit =
    { $state ->
        [bust] { $who } 要牌，{ $total }点爆牌
       *[standing] { $who } 要牌，现为{ $total }点
    }
tournament-group-double =
    { $state ->
        [bust] { $who } 加倍，{ $total }点爆牌
       *[standing] { $who } 加倍，现为{ $total }点
    }
tournament-group-split = { $who } 分牌，现为{ $total }点
tournament-group-surrender = { $who } 投降
tournament-group-even-money = { $who } 先收一倍
tournament-group-insured =
    { $count ->
       *[other] { $who } 买了保险
    }
tournament-other-entrants = 另有{ $count }位选手的牌不同
tournament-round-over =
    { $dealer ->
        [blackjack] 第{ $round }局：庄家黑杰克
        [bust] 第{ $round }局：庄家{ $total }点爆牌
       *[total] 第{ $round }局：庄家{ $total }点
    }
tournament-bets-next = 即将开始下一局下注…
tournament-placed-lower =
    { $names } 因{ $why ->
        [withdrew] 退赛
        [absent] 三局没有操作
        [no-move] 从未行动
        [left] 离开服务器
        [replaced] 余额被管理员替换
       *[chips] 更早出局
    }而名次靠后。
tournament-decided = { $decided }/{ $awaited }人已决定。
tournament-did-nothing = 所有人都是{ $total }
tournament-place = 第{ $place }名 { $name } { $chips }
tournament-named-amount = { $name }（{ $amount }）
tournament-mover =
    { $way ->
        [up] { $name } 上升{ $places }名
       *[down] { $name } 下降{ $places }名
    }
tournament-movers = 名次变动：{ $movers }
tournament-biggest-bets = 最大下注：{ $bets }
tournament-leaders-bets = 领先者下注：{ $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } 和 { $rival } 并列第一。
       *[other] { $leader } 领先 { $rival } { $gap }分。
    }

tournament-same-cards = 所有人拿同样的牌
tournament-drawn-secret = 胜负全看你的下注和打法
tournament-drawn-leaders = 领先者
tournament-drawn-everyone = 所有人
tournament-drawn-out = 出局
tournament-podium-subtitle = { $entrants }位选手 · { $rounds }局

tournament-counting = **正在统计积分…**
tournament-won = { $names } 夺冠！
tournament-won-by-many = { $count }位选手并列冠军！
tournament-prizes =
    { $more ->
        [0] 已发奖金（{ CHIPS("筹码") }）：{ $prizes }
       *[other] 已发奖金（{ CHIPS("筹码") }）：{ $prizes }，另有{ $more }人
    }
tournament-verify = 可用 `/verify` 验证本场的第{ $first }至{ $last }局。
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **报名成功**。开赛时记得到场。
       *[other] ✅ **报名成功**。开赛时记得到场，并在余额里留够{ $buyIn }{ CHIPS("筹码") }：报名费届时扣除，不够就无法参赛。
    }
tournament-own-forfeit =
    { $why ->
        [no-move] 你从未行动，因此排在最后，没有奖金。
        [left] 你当时已离开服务器，因此排在最后，没有奖金。
       *[replaced] 管理员在比赛期间替换了你的余额，因此你没有参与奖池。
    }

tournament-own-unentered =
    { $buyIn ->
        [0] 你已退赛。
       *[other] 你已退赛，{ $buyIn }{ CHIPS("筹码") }已退还。
    }
tournament-own-bet = ✅ 你下注 **{ $bet }**。发牌前可以修改。
tournament-own-next-bet = 如不更改，你下一局将下注{ $bet }。
tournament-own-round = **第{ $round }局：{ $net }**（下注 { $bet }）
tournament-own-you = 你 { $hands }
tournament-own-round-brief = 第{ $round }局：{ $net } · 你 { $totals }，庄家 { $dealer }
tournament-own-insurance = 其中保险的输赢为{ $amount }。
tournament-own-was-stood = 已超时，自动停牌。
tournament-own-away =
    ⏰ 在你**点任意按钮**之前，比赛不会再等你。
    -# 再错过{ $rounds }局，你就会出局。
tournament-quit-question = **退出整场锦标赛吗**？退出后无法返回，名次会排在所有留下的选手之后。{ $buyIn ->
        [0] 如果只想结束这手牌，请点“停牌”。
       *[other] 你的报名费{ $buyIn }会留在奖池里。如果只想结束这手牌，请点“停牌”。
    }
tournament-own-move = ✅ 你选择了**{ $move }**。
tournament-own-turn = **轮到你了**。
tournament-own-done = 你本局的行动已结束。
tournament-own-stood-for = 你没有及时操作，已自动停牌。
tournament-own-hand = 你的手牌：{ $hands } · 下注 { $bet }
tournament-own-stack = 积分 { $chips }
tournament-own-standing = 积分 { $chips } · { $entrants }人中第{ $place }名
tournament-own-out =
    { $why ->
        [chips] 你已出局：积分不够最低下注。
        [absent] 你已出局：三局没有操作。
       *[withdrew] 你已退赛。
    }
tournament-own-finish = 你在{ $entrants }人中获得**第{ $place }名**，积分{ $chips }。
tournament-own-prize = 你的奖金 **{ $prize }** { CHIPS("筹码", emoji: 1) }已到账。
tournament-own-cancelled = 锦标赛已取消，你没有任何损失。

refusal-tournament-planned = 本频道已有一场锦标赛，{ $time }开赛。请报名那一场，或换个频道。
refusal-tournament-running = 这里正在进行锦标赛。请等它结束，或换个频道。
refusal-tournament-wrong-channel =
    本频道不能举办锦标赛。请到 { $channels }。
    -# 如果所列频道都已不存在，管理员可使用 `/casino settings clear:channels`。
refusal-tournament-rules-fixed = 本服务器的规则由管理员决定。使用 `/tournament` 时请不要带 `rules`。
refusal-tournament-prize-needs-moderator = 只有管理员才能添加赌场出的奖金。
refusal-tournament-buy-in-needs-moderator = 本服务器已关闭转账，因此只有管理员才能设置 `buy-in`。不填此项即可举办免费锦标赛。
refusal-tournament-later-needs-moderator = 只有管理员才能把开赛时间推迟超过{ $minutes }分钟。
refusal-tournament-table-busy = 本频道的牌桌上有人下了注。请等到没人下注，或换个频道，或找管理员。
refusal-tournament-entry-closed = 报名已截止。你可以观战，下一场再参加。
refusal-tournament-full = 锦标赛已满{ $most }人。
refusal-tournament-started = 锦标赛已经开始。
refusal-tournament-not-entered = 你还没有报名。
refusal-tournament-not-opener = 只有发起人或管理员能提前开赛。比赛将于{ $time }自动开始。
refusal-tournament-too-few = 至少要有两位选手才能开赛。
refusal-tournament-over = 那场锦标赛已结束。
refusal-tournament-watching = 你没有参加这场锦标赛。你可以观战，下一场再参加。
refusal-tournament-out = 你现在只能观战。
refusal-tournament-late = 晚了一步，这次操作无效：牌局已经往下进行了。
refusal-tournament-first-press-stands = 以你第一次的选择为准。
refusal-tournament-hand-finished = 现在不需要你行动。
refusal-tournament-short = 这需要{ $cost }，而你只剩{ $left }积分。

command-review = 复盘最近的牌局，看看哪些是运气，哪些是失误
command-review_round = 某一局的局号；不填则为最近50局
review-title = 最近{ $rounds }局复盘
review-title-round = 第{ $round }局复盘
review-title-tournament = 你的锦标赛复盘
review-situation-in-a-tournament = { $cards } { $total } 对 { $dealer } · 第{ $round }局（锦标赛）
review-share =
    { $made ->
        [0] 你没有做过决定。
       *[other] **正确率 { $share }**：{ $made }次决定中有{ $best }次是最佳打法。
    }
review-result = **净输赢 { $net } { CHIPS("筹码", emoji: 1) }**：庄家优势 { $edge }，失误 { $mistakes }，运气 { $luck }。
review-result-tournament = **锦标赛净输赢 { $net }**：庄家优势 { $edge }，失误 { $mistakes }，运气 { $luck }。
review-clock = 超时自动操作了{ $moves }次，在失误中占{ $cost }。
review-clock-free = 超时自动操作了{ $moves }次，没有造成损失。
review-mistakes = 代价最大的失误
review-decisions = 逐步回顾
review-no-mistakes = 零失误，打得漂亮！
review-situation = { $cards } { $total } 对 { $dealer }
review-situation-in-round = { $cards } { $total } 对 { $dealer } · 第{ $round }局
review-move-best = “{ $move }”是最佳打法。
review-move-affordable = “{ $move }”是余额允许的最佳打法。
review-move-mistake = 你选了“{ $move }”。**{ $best }**更好，相差{ $cost }。
review-move-clock-best = 超时自动选了“{ $move }”，正是最佳打法。
review-move-clock-mistake = 超时自动选了“{ $move }”。**{ $best }**更好，相差{ $cost }。
review-cost-tiny = 不到0.1
review-method = 代价是以{ CHIPS("筹码") }计的平均值。庄家优势是打得再完美也会输掉的部分，其余是运气。
review-shoe-is-why = 这是受当时已发出的牌影响。牌靴完整时，最佳打法是“{ $move }”。
review-bet-sizing = 与每局等额下注相比，你调整下注额的效果为{ $worth }，已计入庄家优势。
review-estimated = 庄家优势是估算值，依据你每次下注时牌靴的状况。
button-practise-mistakes = 练习错题
button-practise-more = 练习
review-picture-best = 正确率
review-picture-no-moves = 无需决定
review-picture-edge = 庄家优势
review-picture-mistakes = 失误
review-picture-luck = 运气
review-picture-net = 结果
review-picture-count = { $best }/{ $made }
alt-review = 最佳打法的比例，以及庄家优势、失误和运气的条形图。数字见消息正文。
refusal-review-no-rounds = 你最近七天没在这里打完过一局。用 `/blackjack` 玩一局，或试试不需要{ CHIPS("筹码") }的 `/practice`。
refusal-review-no-record = 没有第{ $round }局的记录。牌局结束后七天内可以复盘。
refusal-review-not-yours = 你没有参加第{ $round }局。`/verify` 可以查看任何人的牌局。
refusal-review-not-your-tournament = 那场锦标赛里没有你的手牌记录。记录保留七天。
refusal-review-tournament-running = 第{ $round }局属于一场锦标赛，比赛结束后才能复盘。
refusal-review-busy = 我还在处理其他复盘，请稍后再试。

command-practice = 练习最佳打法，不用筹码，不限时间
command-practice_topic = 最佳打法，或算牌
practice-title = 练习
practice-welcome = 不用{ CHIPS("筹码") }，不限时间。比庄家更接近21点且不超过就赢。J、Q、K算10，A算1或11。
practice-explain-hit = **{ move-hit }**：再拿一张。
practice-explain-stand = **{ move-stand }**：不再拿牌。
practice-explain-double = **{ move-double }**：赌注翻倍，只再拿一张。
practice-explain-split = **{ move-split }**：把对子分成两手。
practice-explain-surrender = **{ move-surrender }**：放弃，只输一半赌注。
practice-next = 下一手
practice-right = ✅ { $cards } 对 { $dealer }：**{ $move }**，正确。
practice-close = ✅ **{ $move }**符合策略表，不过恰好是 { $cards } 对 { $dealer } 时，{ $best }略好一些。
practice-wrong = ❌ { $cards } 对 { $dealer }：应该**{ $best }**，而不是{ $move }。
practice-question = 你的牌是 { $cards } **{ $total }**，庄家明牌是 { $dealer }。怎么打？
practice-question-insurance = 你的牌是 { $cards } **{ $total }**，庄家明牌是 { $dealer }。要接受吗？
practice-source-basics = 基础
practice-source-chart = 完整策略表
practice-source-missed-here = 之前答错过
practice-source-missed-at-table = 在牌桌上打错过
practice-status = { $source } · { $rules } · 已掌握 { $learnt }/{ $cells } · 连对 { $streak }
button-practice-chart = 我的策略表
button-practice-back = 返回练习
counting-title-value = 算牌：高低法
counting-lesson-value =
    10点牌和A对你有利，所以小牌从牌靴里发出去是好事。
    2～6记 **+1**
    7、8、9记 **0**
    10、J、Q、K、A记 **−1**
counting-ask-value = { $card } 记多少？
counting-why-value = { $card } 记{ $answer }。
counting-title-running = 流水数
counting-lesson-running = 新牌靴从0开始，把看到的每张牌都累加起来，庄家的也算。一张大牌（−1）和一张小牌（+1）正好抵消。
counting-ask-running = 之前的流水数是{ $before }。这局之后是多少？
counting-why-running = 从{ $before }起，小牌加{ $low }，大牌减{ $high }，得{ $answer }。
counting-title-true = 真数
counting-lesson-true = 同样的流水数，剩的牌越少，影响越大。用流水数除以牌桌上显示的剩余副数，再向下取整。
counting-ask-true = 流水数是 **{ $running }**，还剩**{ $decks }副牌**。真数是多少？
counting-why-true = { $running } ÷ { $decks }，真数为{ $answer }。
counting-title-bet = 该下多少注
counting-lesson-bet =
    真数每高1，你就多约0.5%的优势，所以从+2起你占上风。
    +1及以下：你的最小注
    +2：最小注的4倍
    +3：8倍
    +4及以上：12倍
counting-ask-bet = 流水数是 **{ $running }**，还剩**{ $decks }副牌**。你的最小注是{ $smallest }。该下多少？
counting-why-bet = { $running } ÷ { $decks }，真数为{ $trueCount }，所以下注{ $answer }。
counting-right = ✅ **正确**。{ $why }
counting-wrong = ❌ **不是{ $chosen }**。{ $why }
counting-status = 第{ $step }/{ $steps }题
counting-score = { $asked }题答对{ $right }题
counting-worth = 算得再好，赢到的也不足下注额的1%，而且在几千局内都会被运气掩盖。真数达到+3时，买保险也划算。
counting-here-dealt-down = 这里连续发牌，可以算牌。牌桌显示已重新洗牌时，就从0重新算起。
counting-here-fresh = 这里每局都重新洗牌，算牌没有用。管理员可用 `/casino rules shoe:dealt-down` 更改。
button-count-again = 再算一靴牌
alt-counting = 要算的牌
practice-chart-title = 你的策略表：{ $rules }
practice-chart-section = { $kind }：已掌握 { $learnt }/{ $cells }，待重练 { $missed }
practice-chart-legend = **{ $letters }**：{ $move }
practice-chart-note = 第一次就答对，或答错后连对两次，就算掌握了这手牌。
practice-picture-you = 你：{ $total }
practice-picture-you-soft = 你：软{ $total }
practice-picture-dealer = 庄家
practice-picture-missed = 待重练
practice-picture-unseen = 还没练到
practice-picture-learnt = 已掌握 { $learnt }/{ $cells }
alt-practice = 你和庄家的牌，与消息正文一致。
alt-practice-chart = 策略表，你已掌握的手牌都填上了最佳打法。
refusal-practice-over = 这次练习已结束。用 `/practice` 重新开始。

reason-cannot-bust = 拿什么牌都不会爆，再要一张只有好处。
reason-soft-cannot-bust = A可以从11变成1，再要一张不会爆，而现在的点数很难赢。
reason-few-cards-bust = 会让你爆的牌不多，而庄家没那么容易爆，不值得等。
reason-dealer-strong = 这张明牌通常能让庄家拿到17点以上，你需要更大的牌。
reason-too-weak-to-double = 该要牌，但加倍只能拿一张，在这里不划算。
reason-too-weak-to-split = 面对这张明牌，多下一注拆开这个对子不划算。
reason-too-good-to-surrender = 这手牌打到底，平均输的还不到赌注的一半。
reason-strong-hand = 这手牌已经很强，别破坏它。
reason-soft-good-enough = 这个点数在这里够用了，再要一张更可能变差。
reason-most-cards-bust = 到了17点，大多数牌都会让你爆。
reason-dealer-weak = 明牌是2到6时庄家常会爆，别冒险自己先爆。
reason-close-call = 差别很小，但你想要的牌有些已经在你手里了。
reason-double-hard = 再来一张很可能领先，所以加倍。
reason-double-soft = 再要一张不会爆，庄家的明牌又弱，所以加倍。
reason-save-half = 这手牌太容易输，拿回一半赌注最划算。
reason-split-aces = 两张A合起来只有12点，分开则每手都从11点起步。
reason-split-eights = 16是最差的点数，分成两手从8点起步更好。
reason-split-pair = 面对这张明牌，这个对子分成两手更有利。
reason-insurance-loses = 保险赔2:1，但庄家是黑杰克的概率不到三分之一。
reason-keep-blackjack = 平均来看，黑杰克等庄家开牌赢得更多。
command-challenge = 每天十手牌，人人相同：找出最佳打法
challenge-title = 每日挑战 · { $date }
challenge-welcome = 十手牌，由易到难，本服务器人人相同。每手只有一次机会，不限时间。
challenge-hand = 第{ $number }/{ $hands }手
challenge-cost = “{ $move }”平均会损失赌注的{ $percent }%。
challenge-score = { $hands }手中{ $right }手打出最佳打法
challenge-given-away = 损失：一注的{ $percent }%
challenge-place = 目前名次：{ $takers }人中第{ $place }名
challenge-streak = 已连续{ $days }天
challenge-points = 获得赛季分：{ $points }
challenge-next = { $time }更新题目。
challenge-rules = 规则：{ $rules }
challenge-shared-score = { $name } · { $hands }手答对{ $right }手
button-share = 分享
button-practise-misses = 练习错题
button-take-challenge = 我也来挑战
refusal-challenge-over = 那天的挑战已结束。用 `/challenge` 参加今天的吧。
refusal-challenge-taken = 你已参加过今天的挑战。{ $time }更新题目。
stats-challenge = 每日挑战：正确率 **{ $percent }%**（{ $right }/{ $answered }）
stats-streaks = 最长纪录：连续{ $days }天，连对{ $moves }手
stats-badges = 徽章（{ $count }/{ $all }）：{ $badges }
button-badges = 徽章
badges-title = 徽章：{ $count }/{ $all }
badges-entry = **{ $name }**：{ $how }
badges-earned = 新徽章：{ $badges }
table-badge = { $badge }（{ $names }）
badge-perfect-ten = 十全十美
badge-strong-finish = 完美收官
badge-unbroken = 势如破竹
badge-champion = 冠军
badge-podium = 名列三甲
badge-full-table = 座无虚席
badge-clean-sweep = 大获全胜
badge-twin-blackjacks = 双喜临门
badge-three-sevens = 三条七
badge-six-cards = 六六大顺
badge-two-aces = 双A齐飞
badge-black-jack = 正宗黑杰克
badge-how-perfect-ten = 一次挑战中十手全部答对
badge-how-strong-finish = 一次挑战中最难的四手全部答对
badge-how-unbroken = 在挑战中连续答对30手
badge-how-champion = 在锦标赛中胜过至少四人夺冠
badge-how-podium = 在锦标赛中胜过至少七人进入前三
badge-how-full-table = 在七个座位全满时玩一局
badge-how-clean-sweep = 至少三位玩家在同一局全部获胜
badge-how-twin-blackjacks = 与另一位玩家在同一局拿到黑杰克
badge-how-three-sevens = 用7、7、7凑成21点
badge-how-six-cards = 拿到六张牌而不爆牌
badge-how-two-aces = 一对A分牌后两手都是21点
badge-how-black-jack = 用黑桃A和一张黑色的J组成黑杰克

command-help = 查看命令、隐私说明和问题反馈方式
help-blackjack = 入座开玩
help-challenge = 今天的十手牌
help-practice = 新手？免费练习
help-review = 看看打得怎么样
help-daily = 免费{ CHIPS("筹码") }
help-break = 休息一段时间
help-settings = 设置本服务器
help-privacy = **隐私**：{ CHIPS("筹码") }仅供娱乐，不能购买或兑换。运营者会保存你的 Discord ID、名字，以及你在本服务器的{ CHIPS("筹码") }和牌局，不保存聊天内容。其他成员能看到你的成绩。`/forget-me` 可清除你的数据，但备份中还会保留一段时间。
help-support = **遇到问题**？请反馈给运营者：{ $link }
help-no-support = **遇到问题**？请告诉管理员，由其联系机器人的运营者。

doctor-table = 机器人的运营者正在测试本频道，这张牌桌很快就会消失。

needs-server = 21点要在服务器里玩：{ CHIPS("筹码") }和牌桌都属于服务器。请到服务器的频道里再试。
file-refused = Discord 没有接受随附的文件。
apology-overloaded = 我现在太忙了，未做任何更改。请稍后再试，这段时间不计入时限。
apology-store-away = 我连不上存放{ CHIPS("筹码") }的地方，未做任何更改。请稍后再试，这段时间不计入时限。
apology-commit-unknown = 我与存放{ CHIPS("筹码") }的地方断开了连接，不确定刚才的操作是否成功。重试前，请稍等片刻，查看牌桌或 `/balance`。
apology-newer-format = 未做任何更改：已存数据的格式版本是{ $found }，而此版本的 Croupier 最高只能读取{ $supported }。请告知机器人的运营者升级 Croupier。
apology-unreadable = 本服务器的部分数据无法读取，未做任何更改。请让机器人的运营者运行 `croupier audit`。
apology-odds-busy = 我现在计算任务太多，请稍后再试。
apology-unexpected = 我这边出了点问题。重试前，请先查看牌桌或 `/balance`。
refusal-flood = 慢一点，刚才的操作没有执行。{ $time }可以继续。
refusal-not-invited = 本服务器只添加了我的命令。请让管理员也[邀请我](<{ $link }>)加入。
refusal-form-too-slow = 我没来得及打开表单。请再点一次 **{ button-bet }**。
refusal-foreign-button = 那个按钮不属于这条消息。
refusal-unknown-button = 此版本的机器人不认识那个按钮。请重新运行命令，获取新按钮。
refusal-unknown-command = 此版本的机器人没有那条命令。请重启 Discord 刷新列表。
refusal-unknown-user = Discord 没有说明那是谁。请从列表中选择成员。
refusal-bot-account = 那是机器人账号，机器人没有{ CHIPS("筹码") }。请选择一位成员。
refusal-setting-amount = 未做任何更改。`{ $option }`：{ $why }
refusal-setting-added-and-removed = 未做任何更改：不能同时添加和移除 { $channel }。
refusal-setting-not-listed = 未做任何更改：{ $channel } 不在列表中。列表为空时，任何频道都能开桌。
refusal-setting-set-and-cleared = 未做任何更改：不能同时设置和清空 `{ $option }`。
refusal-setting-everyone-role = 未做任何更改：那个身份组会让所有人都成为管理员。

refusal-server-busy = 这里同时进行的操作太多，这次没有执行。请重试。
refusal-cannot-afford = 这需要{ $cost }{ CHIPS("筹码") }，而你有{ $balance }。

refusal-in-hand = 第{ $hand }手：{ $cause }
amount-advice =
    { $kind ->
        [stake] 请输入{ $minimum }到{ $maximum }之间的数，或“最低”“一半”“全部”。
       *[chips] 请输入{ $minimum }到{ $maximum }之间的数。
    }
refusal-amount-missing = 没有填数额。{ amount-advice }
refusal-amount-unreadable = 这不是有效的数额。{ amount-advice }
refusal-amount-negative = 数额不能是负数。{ amount-advice }
refusal-amount-several = 这看起来不止一个数额。请只输入一个数，不带空格，如 1500。
refusal-amount-ambiguous = 这种写法有两种理解。请只用数字，如 1500。
refusal-amount-above-maximum = 超过上限了。请输入0到{ $maximum }之间的数。
refusal-amount-too-fine = 最小单位是0.1{ CHIPS("筹码") }。最多保留一位小数，如 12.5。
refusal-stake-past-100-percent = 超过余额了。最多下注100%。
refusal-stake-not-whole = 下注的{ CHIPS("筹码") }必须是整数。请输入{ $minimum }到{ $maximum }之间的整数。
refusal-stake-below-minimum = 低于最低下注{ $minimum }。请至少下这么多，或输入“最低”。
refusal-stake-above-maximum = 高于最高下注{ $maximum }。请不要超过它，或输入“最高”。
refusal-stakes-past-balance =
    { $hands ->
        [1] 下注{ $total }超过了余额{ $balance }。
       *[other] 合计下注{ $total }超过了余额{ $balance }。
    }{ $affords ->
        [nothing] 在本桌玩至少需要{ $minimum }。
        [fewer] 请少玩几手。
       *[these] 请少下一些，或输入“全部”。
    }
refusal-share-below-minimum =
    算下来是{ $share }，低于最低下注{ $minimum }。{ $affords ->
        [nothing] 你有{ $balance }，需要更多{ CHIPS("筹码") }才能在本桌玩。
       *[other] { $hands ->
            [1] 请多下一些，或输入“最低”。
           *[other] 请重新分配{ CHIPS("筹码") }，或少玩几手。
        }
    }

typed-all = 全部, 全押, 全压, 全下, 梭哈, 所有, 最大, 最高
typed-half = 一半, 半, 半数
typed-minimum = 最低, 最小, 最少
typed-chips = 筹码, 个筹码, 个, 积分
typed-numbers = 一 1, 二 2, 两 2, 三 3, 四 4, 五 5, 六 6, 七 7, 八 8, 九 9, 零 0
typed-multipliers = 十 10, 百 100, 千 1000, 万 10000, w 10000, 十万 100000, 百万 1000000, 千万 10000000, 亿 100000000

refusal-download-failed = 我没能从 Discord 获取该文件，未做任何更改。请重新附上。
refusal-download-foreign = 该文件不在 Discord 自己的服务器上，所以我没有获取。请把它附在命令里。
refusal-file-too-large = 该文件超过{ $megabytes } MB，未做任何更改。请拆分后逐个导入。
refusal-file-too-many-rows = 该文件的成员超过{ $rows }位，未做任何更改。请拆分后逐个导入。
refusal-file-is-workbook = 这是电子表格的专用文件或压缩包，未做任何更改。请另存为 CSV 再导入。
refusal-file-no-ids = 该文件没有 ID 列和对应的余额，未做任何更改。每行都需要成员的 Discord ID（17到20位数字）和余额。
refusal-file-is-database = 这是数据库文件，未做任何更改。请把其中的余额表导出为 CSV 再导入。
refusal-file-several-balances = 有多列可能是余额：{ $columns }。请用 `column` 指定，或用 + 连接多列求和。未做任何更改。
refusal-file-no-balances = 在这些列中没有找到余额：{ $columns }。如果其中有余额列，请用 `column` 指定。未做任何更改。
refusal-file-no-such-column = 该文件没有名为“{ $column }”的数额列。现有的列：{ $columns }。未做任何更改。
refusal-file-several-ids = 有多列可能是成员的 ID：{ $columns }。请把正确的一列命名为 `user_id`，并给其余的改名。未做任何更改。
refusal-file-several-servers = 该文件包含多个服务器的数据，未做任何更改。请只保留本服务器的行。
refusal-file-too-many-lines = 该文件超过{ $lines }行，未做任何更改。请删除空行或拆分文件。
refusal-file-too-complex = 读取该文件耗时过长或占用内存过多，未做任何更改。请只保留 ID 和余额，或拆分文件。
refusal-file-json-limits = 第{ $line }行：JSON 嵌套超过{ $depth }层，或有值超过{ $characters }个字符。未做任何更改。
refusal-file-json-shape = 该 JSON 中没有找到成员，未做任何更改。它应是带 ID 的成员列表，或以每位成员的 ID 为键。
refusal-file-rounded-json-ids = 该文件中的 ID 被存成了数值，末尾几位已丢失，未做任何更改。请以带引号的文本形式重新导出。
refusal-file-two-ways =
    { $unit ->
        [entry] 第{ $position }条：
       *[line] 第{ $position }行：
    }{ $amount } 有两种理解，从其他数额也无法判断。如果是千位分隔，请写成 { $thousands }；如果是小数，请写成 { $decimal }。未做任何更改。
refusal-file-wrong-row =
    { $unit ->
        [entry] 第{ $position }条：
       *[line] 第{ $position }行：
    }{ $cause ->
        [id-as-number] ID 被转成了数值，末尾几位已丢失。请用原始文件重来，并以文本格式打开 ID 列。
        [not-an-id] 这不是成员的 ID，ID 应为17到20位数字。
        [missing] 没有数额。
        [ambiguous] 该数额有两种理解。请只用数字，如 1500 或 1.5。
        [signed] 导入是设定余额，而不是增加余额。请写新的余额，不要带 +。
        [twice] 同一字段出现了两次。
       *[unreadable] 这不是有效的数额。
    }未做任何更改。
refusal-import-being-read = 我还在处理本服务器的另一个文件，未做任何更改。请等它的预览出来后再试。
refusal-import-busy = 现在要读取的文件太多，未做任何更改。请几分钟后再试。
refusal-file-open-quote = 第{ $line }行：引号没有闭合，或该行过长。未做任何更改。
refusal-file-extra-cells = 第{ $line }行：单元格比列数多。数额请不要带逗号，或用引号括起来。未做任何更改。
refusal-file-broken-json = 第{ $line }行：JSON 已损坏或不完整。未做任何更改。
refusal-file-other-server = 该 bank 文件里没有本服务器的余额，未做任何更改。
refusal-file-rounded-ids = 电子表格把 ID 舍入成了15位，未做任何更改。请用原始文件重来，并以文本格式打开 ID 列。
refusal-file-same-member =
    { $unit ->
        [entry] 第{ $first }条和第{ $second }条是同一位成员。未做任何更改。
       *[line] 第{ $first }行和第{ $second }行是同一位成员。未做任何更改。
    }

command-casino_currency = 给本服务器的筹码起个名字
command-casino_currency_name = 例如“饼干”。填 chips 可恢复默认
command-casino_currency_emoji = 显示在余额旁边的表情符号
currency-set = 成员现在使用的货币是 **{ CHIPS("筹码", emoji: 1) }**，下注时也可以在数额后加上这个名字。
refusal-currency-name = 未做任何更改：货币名称只能由文字组成，词与词之间可用空格或连字符。
refusal-currency-emoji = 未做任何更改：`emoji` 只能填一个表情符号，请从 Discord 的列表中选择。
refusal-currency-is-amount = 未做任何更改：这个名字在下注时已用来表示数额，请换一个。
command-casino_language = 选择牌桌和其他公开消息的语言
command-casino_language_language = 私密回复始终使用各成员自己的 Discord 语言
choice-automatic = 自动
language-set = 牌桌和其他公开消息现在使用 **{ $language }**。私密回复使用各成员自己的 Discord 语言。
language-automatic = 公开消息现在跟随本服务器在 Discord 中设定的语言；没有设定时，使用开桌者的语言。
