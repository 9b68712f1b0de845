### Japanese. Model-made; see glossaries/ja.md. Notes for translators are in en.ftl.

option-pace = 順番にプレイするか、全員同時にプレイするか
command-blackjack = このチャンネルのブラックジャックのテーブルを開く、または一番下に移動する
command-blackjack_bet = 1ハンドのベット額：100、5千、半分、全部など
command-blackjack_hands = プレイするハンドの数
command-blackjack_rules = 新しいテーブルのルール
command-blackjack_pace = { option-pace }
command-blackjack_table = スレッドに別のテーブルを開く
choice-new = 新規：誰でも参加できる
choice-solo = ソロ：自分専用
command-rules = 遊び方と、このテーブルのルール・配当・確率・最善手を見る
command-verify = 終了したラウンドの配札と配当が公正だったか検証する
command-verify_round = ラウンド番号（省略時は自分の直前のラウンド）
command-casino_rules = テーブルの標準ルールを確認・変更する
command-casino_rules_preset = このプリセットから設定し直す
command-casino_rules_decks = シューに入れるデッキの数
command-casino_rules_dealer-hits-soft-17 = ディーラーがソフト17でヒットするか
command-casino_rules_hole-card = ディーラーがホールカードを持ち、ブラックジャックを先に確認するか
command-casino_rules_double = ダブルできる最初の2枚の条件
command-casino_rules_double-after-split = スプリット後にダブルできるか
command-casino_rules_split-hands = スプリットで最大何ハンドまで分けられるか
command-casino_rules_surrender = ベットの半額を手放して降りられるか
command-casino_rules_even-money = ディーラーがAのとき、ブラックジャックで1:1の配当を選べるか
command-casino_rules_blackjack-pays = ブラックジャックの配当
command-casino_rules_shoe = 毎ラウンドシャッフルするか、カウンティングできるようシューを続けて使うか
command-casino_rules_pace = { option-pace }

move-hit = ヒット
move-stand = スタンド
move-double = ダブル
move-split = スプリット
move-surrender = サレンダー
move-insure = 保険をかける
move-even-money = イーブンマネー
move-decline = 保険なし
move-decline-even-money = 勝負する
button-join = 参加
button-bet = ベット…
button-same-bet = 同じ額
button-half = 半額
button-twice = 倍額
button-deal = ディール
button-leave = 退席
button-rules = ルール
button-hint = おすすめ
button-review = 振り返り
button-practise = 練習
button-find-seat = 空席を探す
button-reopen = もう一度開く
button-confirm = 確定
button-cancel = キャンセル
button-previous = 前へ
button-next = 次へ

menu-more = 次のベット、ルール、退席…
menu-more-alone = ルール、退席…
menu-join = 空席があれば、次のラウンドから参加します
menu-bet = 次のラウンドのベット額を決めます
menu-half = 次のラウンドは半額をベットします
menu-twice = 次のラウンドは倍額をベットします
menu-rules = 遊び方
menu-leave = 手札はスタンド扱いで精算されます

table-title = ブラックジャック
table-title-solo = ブラックジャック · ソロ
nameless-player = プレイヤー
list-separator = 、
table-names-and-more = { $name } ほか{ $more }人
table-bets-open = **{ button-join }**を押してプレイ。
table-bet-alone = 準備ができたら**{ button-deal }**。
table-bets-placed = ベットしたら**{ button-deal }**。
table-waiting-for = { $names } を待っています。
table-next-round = 次のラウンド：{ $bets }
table-new-terms = 次回：{ $terms }
table-player-left = { $name }（退席）
table-turn = { $name } の番：{ $total }
table-turns = { $names } の番です。
table-turn-insurance = { $name }、保険（{ $cost }）は？
table-turns-insurance = { $names }、保険は？
table-turn-even-money = { $name }、イーブンマネー？
table-both-offers = 保険かイーブンマネーは？
table-void = Botが停止していたため、このラウンドは無効です。未決着のベットは返却しました。
table-result = ラウンド{ $round }：{ $story }
table-next-commitment = ラウンド{ $round }のコミットメント（/verify 用） `{ $commitment }`
table-decks-left = 残り{ $decks }デッキ
table-shoe-shuffled = **シャッフル済み**
table-shoe-and-commitment = { $shoe } · 次のコミットメント `{ $commitment }`
table-last-round = 前回：{ $results }
table-totals = この卓の収支：{ $totals }
table-balances = 残高：{ $balances }
table-earlier-round = ラウンド{ $round }：{ $results }
table-not-waiting = { $names } は待ちません：**{ $button }**で復帰
table-no-seat = { $names } は退席：**{ $button }**で復帰
table-press-deal = { $names }：準備ができたら**{ button-deal }**。

purse-bet = { $name } ベット { $stakes } · 残高 { $balance }
purse-ready = { $name } { $stakes }で準備OK · 残高 { $balance }
purse-won = { $name } { $chips }の勝ち
purse-lost = { $name } { $chips }の負け
purse-even = { $name } 増減なし
purse-balance = { $who } · 残高 { $balance }
purse-result-bet = { $result } · ベット { $stakes } · 残高 { $balance }
purse-result-ready = { $result } · { $stakes }で準備OK · 残高 { $balance }
purse-result-ready-briefly = { $result } · 次 { $stakes } ✓ · 残 { $balance }
purse-left = { $result }で退席 · 残高 { $balance }
purse-unknown = { $name } は未ベット
purse-alone = 残高 { $balance } · この卓の収支 { $total }

table-seconds = { $seconds }秒
table-minutes = { $minutes }分
clock-move = { $duration }（{ $time }に締切）
clock-own = { $name } は{ $duration } · { $time }に締切
clock-unhurried = ごゆっくり。持ち時間は{ $duration }です。
clock-bets = 受付{ $duration } · { $time }に開始
clock-all-ready = 全員OK：{ $duration } · { $time }に開始
clock-idle = { $duration }操作がないと終了します。

explain-game = 21を超えずにディーラーを上回れば勝ち。絵札は10、Aは11か1。**{ move-hit }**で引き、**{ move-stand }**で止めます。
explain-moves = 21を超えずにディーラーを上回れば勝ち。**{ move-hit }**で引き、**{ move-stand }**で止めます。
explain-soft = ソフト：Aを11にも1にもできる手。
explain-insurance = 保険はベットの半額。ディーラーがブラックジャックなら配当2:1。
explain-no-insurance = 長い目で見ると損なので、かけない人が大半です。
explain-even-money = ディーラーもブラックジャックかも。イーブンマネーなら今すぐ1:1で確定。
explain-no-even-money = 勝負すれば配当{ $odds }。相手もブラックジャックなら引き分けです。
ask-insurance = **保険は**？ベットの半額で、ディーラーがブラックジャックなら配当2:1。
ask-even-money = **イーブンマネーは**？相手の手に関係なく、ブラックジャックを今すぐ1:1で確定。

story-peek = 伏せ札を確認。ブラックジャックなし。
story-peek-insured = 伏せ札を確認。ブラックジャックなしで、保険は没収。
story-hit = { $name } は { $card } を引いて{ $total }。
story-double = { $name } はダブル。{ $card } で{ $total }。
story-bust = { $name } は { $card } で{ $total }。21を超えてバースト。
story-stand = { $name } は{ $total }でスタンド。
story-split = { $name } はペアを2つに分けました。
story-surrender = { $name } は降りて、半額が戻ります。
story-peeking = ディーラーが伏せ札を確認中…
story-second-card = ディーラーが2枚目を引きます…
story-turns = ディーラーが { $card } をめくって{ $total }…
story-draws = ディーラーが { $card } を引いて{ $total }…

why-dealer-wins =
    { $drew ->
        [yes] ディーラーは引いて{ $total }。{ $hand }の負け。
       *[no] ディーラーは{ $total }。{ $hand }の負け。
    }
why-dealer-loses =
    { $drew ->
        [yes] ディーラーは引いて{ $total }。**{ $hand }の勝ち**。
       *[no] ディーラーは規定で{ $total }止まり。**{ $hand }の勝ち**。
    }
why-push =
    { $drew ->
        [yes] ディーラーは引いて{ $total }。同点は引き分けで、ベットは戻ります。
       *[no] ディーラーは{ $total }。同点は引き分けで、ベットは戻ります。
    }
why-dealer-bust =
    { $hands ->
        [1] ディーラーは{ $total }で**バースト**。21を超えたら負けです。
       *[other] ディーラーは{ $total }で**バースト**。残った手はすべて勝ちです。
    }
why-bust = { $card } で{ $total }。21を超えるとバーストで、即負けです。
why-blackjack = **ブラックジャック**！最初の2枚で21なら配当{ $odds }。
why-even-money = イーブンマネーで、相手の手に関係なく配当1:1。
why-surrender = サレンダーで降りたので、半額が戻ります。
why-dealer-blackjack = ディーラーがブラックジャック。普通の21より強い手です。
why-dealer-blackjack-peeked = ディーラーがブラックジャックで、ラウンド終了です。
why-dealer-blackjack-insured = ディーラーがブラックジャック。保険の配当は2:1です。
why-both-blackjack = ディーラーもブラックジャック。引き分けで、ベットは戻ります。
why-tally = 結果は{ $tally }。
why-tally-total = ディーラーは{ $total }。{ $tally }。
why-tally-bust = ディーラーは{ $total }でバースト。{ $tally }。
tally-won = { $hands }勝
tally-tied = { $hands }引き分け
tally-lost = { $hands }敗
why-insurance-lost = { $story }保険は没収。

notice-reset = 残高のリセットで、{ $name } のベットは取り消されました。
notice-too-few-chips = { $name } は予約したベットに{ CHIPS("チップ") }が足りませんでした。
notice-outside-limits = { $name } の予約ベットは新しいリミットの範囲外でした。
notice-outage = Botの停止で、{ $name } のベットは返却されました。
notice-out-of-time = { $name } は時間切れでスタンド。
notice-not-insured = { $name } は{ CHIPS("チップ") }不足で保険なし。
notice-seat-lost = { $name } は2ラウンド不参加で退席。**{ button-join }**で戻れます。
notice-gave-way = { $name } は未ベットのため席を譲りました。
notice-reset-in-hand = { $name } の残高はプレイ中にリセットされたため、この結果は反映されません。

closed-idle = 誰もプレイしていないため、テーブルを閉じました。ベットは返却済みです。
closed-moderator = モデレーターがテーブルを閉じました。プレイ中の手はスタンド扱いで精算し、ほかのベットは返却しました。
closed-gone = このテーブルは終了しました。`/blackjack` で新しく開けます。
closed-restored = バックアップから復元したため、テーブルを閉じました。ベットはすべて返却済みです。
closed-tournament = トーナメントが始まったため、テーブルを閉じました。ベットは返却済みです。
closed-unreadable = データを読み込めないため、テーブルを閉じました。ベットはすべて返却済みです。

dealer = ディーラー
soft-total = ソフト{ $total }
hand-bet = ベット { $stake }
hand-bet-doubled = ダブル { $stake }
hand-insurance = 保険 { $amount }
outcome-blackjack = ブラックジャック
outcome-win = 勝ち
outcome-push = 引き分け
outcome-lose = 負け
outcome-bust = バースト
outcome-surrender = サレンダー
outcome-even-money = イーブンマネー
outcome-void = 返却
brief-hands-legend = カード、合計、ベットの順。分＝引き分け、超＝バースト、降＝サレンダー、等＝イーブンマネー、返＝返却。
brief-blackjack = BJ
brief-win = 勝
brief-push = 分
brief-lose = 負
brief-bust = 超
brief-surrender = 降
brief-even-money = 等
brief-void = 返

table-is-below = テーブルは下にあります。
other-rules = このチャンネルには別のルール（{ $rules }、{ $pace ->
        [together] 同時プレイ
       *[in-turn] 順番制
    }）のテーブルがあるため、ベットしていません。全員が**{ button-leave }**を押すとルールを変えられます。`table:new` を付ければ、スレッドに自分のテーブルを開けます。
bet-waits = 次のラウンドのベットを予約しました。それまで{ CHIPS("チップ") }は引かれません。
table-stays = テーブルは移動したばかりなので、今はそのままにします。
table-stays-linked = [テーブル]({ $link })は移動したばかりなので、今はそのままにします。
thread-opened = { $thread } にテーブルと席を用意しました。
seat-found = { $thread } のテーブルに着席し、ベットしました。移動してプレイしてください。
seat-had = すでに { $thread } のテーブルに着席しています。
bet-placed = { $stake }をベットしました。準備ができたら、テーブルの**{ button-deal }**を押してください。
rules-your-turn = 上のテーブルで**あなたの番です**。{ $time }に締切。
rules-cards-coming = **上のテーブルは{ $time }に配ります**。そのとき、この画面は閉じます。
rules-bet-now = **上のテーブルは{ $time }に配ります**。まだベットしていません。
thread-name = { $name }のブラックジャック
thread-name-solo = { $name }のソロブラックジャック
thread-name-neutral = ブラックジャック
forum-post-opening = この投稿でブラックジャックのテーブルを開いています。
no-threads-here = このチャンネルにはスレッドがないため、テキストチャンネルで `/blackjack` を使ってください。
bet-came-late = カードが先に配られたため、ベットは次のラウンドに回ります。取り消すには、**{ button-bet }**ですべてのハンドを空欄にして送信してください。
bet-table-moved = ベットを受け付けました。テーブルはチャンネルの一番下に移動しました。

form-title = ベット
form-title-next-round = 次のラウンドのベット
form-hand = ハンド{ $number }
form-help-stake = 残高 { $balance }。{ $minimum }～{ $maximum }で入力（例：100、5千、半分、全部）
form-help-last = 任意。前回のベットは { $stakes }
form-help-blank = 空欄のハンドはプレイしません
form-help-take-back = 3つとも空欄にするとベットを取り消せます
form-lucky-word = ラッキーワード
form-help-lucky-word = 任意。シャッフルに使われ、このラウンドの公開記録に残ります
form-help-lucky-word-early = 任意・公開。次のコミットメントが表示されるまでは証明になりません。表示後に変更してください

hint-best = 最善手：**{ $move }**
hint-shoe-is-why = シューから出たカードの影響です。戦略表が前提とする未使用のシューなら、「{ $move }」が最善です。
hint-situation = { $cards } { $total } 対 { $dealer }。{ CHIPS("チップ") }の期待値：
hint-move = { $move }：{ $worth }
hint-move-too-dear = { $move }：{ $worth }（{ CHIPS("チップ") }不足）
hint-method = 同じ場面で{ $stake }を何度もベットしたときの、1回あたりの勝ち（+）負け（−）です。すべてマイナスでも、最も高いものが最善です。

preset-classic = クラシック
preset-lux = ラックス
preset-vegas = ベガス
preset-european = ヨーロピアン
house-rules = { $preset }（独自ルール）
terms-decks = { $decks }デッキ
terms-dealt-down = シュー継続
terms-blackjack-pays = BJ配当{ $odds }
terms-hits-soft-17 = ディーラーはソフト17でヒット
terms-stands-on-soft-17 = ディーラーはソフト17でスタンド
terms-double-any = ダブル制限なし
terms-double-9-11 = ダブルは9～11
terms-surrender = サレンダーあり
terms-no-hole-card = ホールカードなし
terms-in-turn = 順番制
terms-limits = ベット { $minimum }～{ $maximum }

rules-how-to-play = 遊び方
rules-aim = ディーラーより21に近ければ勝ち。21を超えるとバーストで負けです。絵札は10、Aは11か1と数えます。最初の2枚で21ならブラックジャック（BJ）です。
rules-moves =
    - **{ move-hit }**で1枚引き、**{ move-stand }**で止めます。
    - **{ move-double }**：ベットを倍にして、あと1枚だけ引きます。
    - **{ move-split }**：ペアを2つの手に分けます。
    - ディーラーは最後に、17以上になるまで引きます。
    - 配当は勝ちが1:1、ブラックジャックが{ $odds }。同点は引き分け（プッシュ）で、ベットは戻ります。
rules-page-basics = 遊び方
rules-page-details = 詳細
rules-page-chart = 戦略表
rules-chart = 手札ごとの最善手です。タップすると拡大できます。
rules-no-chart = 今はここに戦略表を表示できません。自分の手の最善手は**{ button-hint }**で確認できます。
rules-of-this-table = このテーブル：{ $rules }
rules-of-new-tables = 新しいテーブル：{ $rules }
rules-of-server = このサーバーのルール：{ $rules }
rules-changed = 新しいルール：{ $rules }
rules-kept-by-round = すでにベットがあるラウンドは、元のルールのままです。
rules-decks = { $decks }デッキを使い、毎ラウンドシャッフルします。
rules-decks-dealt-down = { $decks }デッキを使います。配ったカードはシューに戻さず、残りが4分の1を切るとシャッフルします。
rules-counters-can-win = ⚠️ これは未使用のシューでの値です。ここではシューを続けて使うため、長い目で見ると**カウンティングが上手な人は勝ち越せます**。トーナメントでは毎ラウンドシャッフルします。
rules-edge-of-full-shoe = これは未使用のシューでの値で、カードが出るにつれて変わります。詳しくは `/practice topic:counting` で学べます。
rules-pace-together = 全員が同時にプレイします。
rules-pace-in-turn = 順番にプレイします。
rules-hits-soft-17 = ディーラーは17以上になるまで引き、ソフト17（Aを11と数えた17）でもヒットします。
rules-stands-on-soft-17 = ディーラーは17以上になるまで引き、ソフト17（Aを11と数えた17）ではスタンドします。
rules-hole-card = ディーラーは1枚を伏せて持ち（ホールカード）、表がAか10点札ならブラックジャックかどうか先に確認します。
rules-no-hole-card = ホールカードなし：ディーラーのブラックジャックは最後に判明し、ダブルやスプリットの分も没収されます。
rules-double = **{ move-double }**：ベットを倍にして、あと1枚だけ引きます。{ $hands ->
        [any] 最初の2枚ならどの手でも可能。
       *[other] ハード9・10・11でのみ可能。
    }{ $afterSplit ->
        [yes] スプリット後もできます。
       *[no] スプリット後はできません。
    }
rules-split = **{ move-split }**：同額を追加して、ペアを2つの手に分けます（最大{ $hands }ハンド）。Aを分けたときは1枚ずつしか配られません。
rules-surrender = **{ move-surrender }**：最初の選択でのみ、勝負を降りてベットの半額を取り戻せます。
rules-no-surrender = サレンダーはありません。
rules-insurance = **{ move-insure }**（インシュランス）：ディーラーがAのとき、ベットの半額を追加で、相手のブラックジャックに賭けます。配当は2:1。
rules-even-money = **{ move-even-money }**：ディーラーがAのとき、自分のブラックジャックを1:1の配当ですぐ確定できます。
rules-no-even-money = イーブンマネーはありません。
rules-payouts = 配当は勝ちが1:1、ブラックジャックが{ $odds }で、端数も支払われます。同点は引き分けで、ベットは戻ります。
rules-limits = ベットは1ハンド{ $minimum }～{ $maximum }。ほかの人が待っているときの持ち時間は、ベットに{ $bettingSeconds }秒、1回の選択に{ $decisionSeconds }秒、1ラウンドに{ $roundSeconds }秒で、過ぎるとスタンドになります。
rules-commitment = テーブル上部のコードは、シャッフルがベット前に確定している証拠です。`/verify` で検証できます。
rules-play-money = { CHIPS("チップ") }はゲーム内だけのもので、金銭的な価値はありません。
edge-house = **ハウスエッジ { $percent }**（最善手でプレイした場合の、最初のベットに対する割合）
edge-players = ⚠️ **プレイヤー有利**：最善手でプレイすると、最初のベットの{ $percent }が平均の利益になります（ハウスエッジ −{ $percent }）。
edge-unknown = 今はハウスエッジを計算できません。少し待って `/rules` をお試しください。

verify-title = ラウンド{ $round }：検証OK
verify-title-void = ラウンド{ $round }：検証OK（無効ラウンド）
verify-verdict = シャッフルはベット前に確定しており、変更されていません。配り直しても、同じカードと配当になります：
verify-how = コミットメントの先頭は、ベット前にテーブルに表示されていました。これは秘密のシードの指紋（SHA-256）です。シャッフルには、そのシードとソルト（プレイヤーのIDとラッキーワード）が使われました。
verify-shoe = シューから抜けているカードは、それまでの{ $earlier }ラウンドで配られたものと完全に一致します。
verify-shoe-partly = シューから抜けているカードは、記録が残っている過去のラウンド（{ $earlier }件中{ $checked }件）と矛盾しません。
verify-shoe-unchecked = 過去のラウンドの記録が残っていないため、シューから抜けているカードは検証できませんでした。
verify-record = このファイルがあれば、Botを使わずに検証できます。手順はCroupierのマニュアルの「Checking a deal」にあります。
verify-proof =
    コミットメント `{ $commitment }`
    シード `{ $seed }`
verify-salt = ソルト `{ $salt }`
verify-salt-escaped = ソルト（JSON文字列） `{ $salt }`
verify-crowd = ソルトと全{ $players }人の手札は記録に含まれています。
verify-coming = 現在のラウンド{ $round }は、コミットメント `{ $commitment }` で確定済みです。終了後に `/verify` で検証できます。
verify-too-many-hands = ハンドが多すぎるため、ここには表示できません。
verify-no-file = このチャンネルでBotに「ファイルを添付」権限がないため、記録を添付できません。

refusal-table-closed = そのテーブルは終了しました。`/blackjack` で新しく開けます。
refusal-wrong-channel =
    このチャンネルではテーブルを開けません。{ $channels } でどうぞ。
    -# どのチャンネルも残っていない場合は、モデレーターが `/casino settings clear:channels` で解除できます。
refusal-moderators-choose-rules = このサーバーではモデレーターがルールを決めます。`rules` と `pace` を付けずに `/blackjack` を使ってください。
refusal-stale-round = そのラウンドは終了しました。テーブルを確認してから押してください。
refusal-stale-hand = 手札がすでに変わっているため、その操作は無効です。テーブルを確認してから押してください。
refusal-stale-join = このラウンドには参加済みです。テーブルを確認してから押してください。
refusal-stale-deal = カードはもう配られました。テーブルを確認してから押してください。
refusal-stale-leave = カードが配られたところです。今退席するとスタンド扱いになります。テーブルを確認してから押してください。
refusal-no-hand = このラウンドには参加していません。**{ button-join }** か **{ button-bet }** で次から参加できます。
refusal-no-hand-yet = 次のラウンドのベットは受付済みです。このラウンドが終わるとカードが配られます。
refusal-not-your-turn = あなたの番ではありません。番が来ると手札に ▶ が付きます。
refusal-nothing-to-decide = あなたの番ではありません。今は選ぶことがありません。
refusal-illegal-move =
    { $objection ->
        [even-money-instead] ブラックジャックのときは、保険ではなくイーブンマネーになります。
        [insurance-first] 先に保険をかけるかどうか決めます。
        [even-money-needs-blackjack] イーブンマネーはブラックジャックのときだけです。
        [no-even-money] このルールにイーブンマネーはありません。
        [double-needs-two-cards] ダブルできるのは手札が2枚のときだけです。
        [no-double-after-split] このルールではスプリット後にダブルできません。
        [double-needs-9-to-11] ダブルできるのはハード9・10・11だけです。
        [not-a-pair] スプリットできるのは同じ点数の2枚だけです。
        [split-limit] スプリットは最大{ $hands }ハンドまでです。
        [no-surrender] このルールにサレンダーはありません。
        [surrender-too-late] サレンダーできるのは、スプリットしていない手の最初の選択だけです。
       *[insurance-not-offered] 今は保険をかけられません。
    }別のアクションを選んでください。
refusal-cannot-afford-move = { CHIPS("チップ") }が足りません。追加で{ $cost }必要ですが、このラウンドで使えるのは{ $balance }です。別のアクションを選んでください。
refusal-table-full = このテーブルは満席です（{ $seats }席）。空くのを待つか、別のテーブルで空席を探してください。
refusal-table-solo = ここはほかの人のソロテーブルです。別のテーブルで空席を探せます。
refusal-tournament-has-channel = このチャンネルはトーナメント中です。スレッドのテーブルで空席を探せます。
refusal-thread-forbidden = ここではスレッドを作れません。Botに「公開スレッドの作成」と「スレッドでメッセージを送信」の権限を付けるようモデレーターに頼むか、自分でスレッドを作って `/blackjack` を使ってください。
refusal-thread-impossible = スレッドを作れるのはテキストチャンネルだけです。そちらで `/blackjack` を使ってください。
refusal-forum-forbidden = ここでは投稿を作れません。Botに「投稿を作成」と「投稿でメッセージを送信」の権限を付けるようモデレーターに頼むか、自分で投稿を作って `/blackjack` を使ってください。
refusal-thread-refused = Discordがスレッドの作成を拒否しました（{ $why }）。自分で作るか別のチャンネルを選び、そこで `/blackjack` を使ってください。
refusal-too-many-threads = 短時間にスレッドが作られすぎました。1分後に試すか、既存のスレッドで `/blackjack` を使ってください。
refusal-broke = { CHIPS("チップ") }が足りません。残高は{ $balance }、最低ベットは{ $minimum }です。{ $remedy }
refusal-bet-is-waiting = すでに{ $stake }をベット済みで、次のラウンドに使われます。変更は **{ button-bet }** からどうぞ。
refusal-bet-is-placed = すでに{ $stake }をベット済みです。準備ができたら**{ button-deal }**、変更は **{ button-bet }** からどうぞ。
refusal-cannot-afford-same-bet = { CHIPS("チップ") }が足りません。{ $cost }必要ですが、残高は{ $balance }です。**{ button-bet }** で別の額を選んでください。
refusal-same-bet-outside-limits = 現在のリミットは{ $minimum }～{ $maximum }です。**{ button-bet }** で別の額を選んでください。
refusal-empty-bet = 額が入力されていません。少なくとも1つのハンドにベット額を入力してください。
refusal-no-earlier-bet = このテーブルではまだベットしていません。**{ button-join }** か **{ button-bet }** を押してください。
refusal-bet-first = 先に **{ button-join }** か **{ button-bet }** でベットしてください。
refusal-already-ready = 準備OKです。全員がそろうか時間になると、カードが配られます。
refusal-no-seat = このテーブルに着席していません。**{ button-join }**を押してください。
refusal-already-left = 退席済みです。手札はスタンド扱いで、ラウンド終了時に精算されます。
refusal-hints-off = このサーバーではモデレーターが「おすすめ」をオフにしています。
refusal-hint-needs-turn = 「おすすめ」は自分の手札にだけ使えます。自分の番にもう一度どうぞ。
refusal-no-last-round = 過去7日間にここで終えたラウンドがありません。プレイするか、ラウンド番号を指定してください。
refusal-no-record = ラウンド{ $round }の記録はありません。検証できるのは終了後7日間です。
refusal-wrong-commitment = **ラウンド{ $round }は検証に失敗しました**。コミットメントがシードのSHA-256と一致しません。Botの運営者に知らせてください。
refusal-wrong-gone = **ラウンド{ $round }は検証に失敗しました**。シューから抜けているカードが、それまでのラウンドで配られたものと一致しません。Botの運営者に知らせてください。
refusal-bad-record = **ラウンド{ $round }は検証に失敗しました**。記録が破損しています。Botの運営者に知らせてください。

felt-place-bets = ベットをどうぞ
felt-minimum = 最低
felt-maximum = 最高
felt-decks-left = { $decks }デッキ
felt-free-seat = 空席
felt-no-bet = 未ベット
felt-dealer = ディーラー
felt-last-round = 前回の結果
felt-hits-soft-17 = ディーラーはソフト17でヒット
felt-stands-on-17 = ディーラーは17でスタンド
felt-blackjack-pays = ブラックジャック配当 { $win }:{ $stake }
felt-insurance-pays = 保険の配当 2:1
felt-void = このラウンドは無効
felt-dealers-turn = ディーラーの番
felt-blackjack = ブラックジャック！
felt-big-win = 大勝利！
ribbon-blackjack = BJ！
ribbon-win = 勝ち
ribbon-big-win = 大勝利
ribbon-even-money = イーブンマネー
ribbon-push = 引き分け
ribbon-void = 無効
ribbon-surrender = サレンダー
ribbon-lose = 負け
ribbon-bust = バースト
felt-small-push = 引分
felt-small-void = 無効
felt-even = ±0

card-balance = { $balance } { CHIPS("チップ") }
card-rank = 順位
card-net = 収支
card-biggest-win = 最高勝利額
card-rounds = ラウンド数
card-blackjacks = ブラックジャック
card-staked = ベット総額
card-won = 勝ち { $hands }
card-pushed = 引き分け { $hands }
card-lost = 負け { $hands }
card-recent = 直近{ $rounds }ラウンドで { $net }

strategy-title = 基本戦略：{ $rules }
strategy-axes = 縦：自分の手札　横：ディーラーのカード
strategy-hard = ハード
strategy-soft = ソフト
strategy-pairs = ペア
cell-hit = H
cell-stand = S
cell-double = D
cell-double-or-stand = Ds
cell-split = P
cell-surrender = R
cell-surrender-or-stand = Rs
cell-surrender-or-split = Rp
legend-hit = ヒット
legend-stand = スタンド
legend-double = ダブル、不可ならヒット
legend-double-or-stand = ダブル、不可ならスタンド
legend-split = スプリット
legend-surrender = サレンダー、不可ならヒット
legend-surrender-or-stand = サレンダー、不可ならスタンド
legend-surrender-or-split = サレンダー、不可ならスプリット

alt-strategy = 戦略表。ハード、ソフト、ペアの各手札について、ディーラーのカードごとの最善手を示します。
alt-nameless-player = プレイヤー
alt-betting = ブラックジャックのテーブル。{ $minimum }から{ $maximum }でベット受付中。
alt-no-players = 全席空いています。
alt-no-bet = { $name }は未ベット。
alt-bet = { $name }は{ $stakes }をベット。
alt-bet-ready = { $name }は{ $stakes }をベットし、準備完了。
alt-stakes = { $earlier }と{ $next }
alt-phase-insurance = ブラックジャックのテーブル。保険の受付中。
alt-phase-play = ブラックジャックのテーブル。プレイ中。
alt-phase-settled = ブラックジャックのテーブル。結果。
alt-phase-void = ブラックジャックのテーブル。ラウンドは無効。
alt-dealer = ディーラー：{ $cards }（{ $total }）。
alt-dealer-face-down = ディーラー：{ $cards }（{ $total }）と伏せ札1枚。
alt-seat = { $name }：{ $hands }。
alt-seat-result = { $name }：{ $hands }。収支{ $net }。
alt-hand-count = { $hands }ハンド
alt-blackjack = ブラックジャック
alt-hand = { $cards }（{ $total }）、ベット{ $stake }
alt-insured = 保険あり
alt-to-decide = 選択待ち
alt-outcome-blackjack = 勝ち
alt-outcome-win = 勝ち
alt-outcome-push = 引き分け
alt-outcome-lose = 負け
alt-outcome-bust = バースト
alt-outcome-surrender = サレンダー
alt-outcome-even-money = イーブンマネー
alt-outcome-void = 無効
alt-standings = { $title }。
alt-place = { $rank }位：{ $name }、{ $score }。
alt-stats = { $name }の残高は{ $balance }{ CHIPS("チップ") }、{ $rounds }ラウンドの収支は{ $net }。

picture-dropped-no-permission = ⚠️ { $time }、{ $channel } で画像を省略しました。Botに「ファイルを添付」権限がありません。権限を付けるか、`display:text` を選んでください。
picture-dropped-refused = ⚠️ { $time }、{ $channel } で画像を省略しました。Discordがアップロードを拒否しました。理由は運営者のログにあります。
picture-dropped-busy = ⚠️ { $time }、{ $channel } で画像を省略しました。混雑で描画が間に合いませんでした。
picture-dropped-failed = ⚠️ { $time }、{ $channel } で画像を省略しました。描画に失敗しました。Botの運営者に知らせてください。

option-member = 対象のメンバー
option-amount = チップの額：500、2.5万など
option-reason = ログに残す理由
option-page = 最初に表示するページ
option-public = チャンネルの全員に見えるように投稿する
command-balance = チップの残高を見る
command-balance_user = ほかのメンバーの残高
command-daily = 無料チップを受け取る（20時間に1回。チップ切れならもっと早く）
command-leaderboard = このサーバーのランキングと自分の順位を見る
command-leaderboard_by = 残高順か、テーブルでの収支順か、ポイント順か
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = 終了したシーズンのトップ10
command-stats = 自分の戦績を見る
command-stats_user = ほかのメンバーの戦績
command-stats_public = { option-public }
command-pay = ほかのメンバーにチップを送る
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = しばらくゲームを休止し、プレイできないようにする
command-break_duration = 休止する期間。誰も途中で解除できません
command-forget-me = このサーバーのゲームにある自分のデータを消去する
command-casino = チップ・テーブル・設定を管理するモデレーター用ツール
command-casino_give = メンバーにチップを付与する
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = メンバーからチップを回収する
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = メンバーの残高を設定する
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = メンバーを初期チップに戻す
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = 全員を初期チップに戻す
command-casino_reset-all_reason = { option-reason }
command-casino_undo = 直近のリセットかインポートを取り消す（7日以内）
command-casino_close = ここのテーブルを閉じる。テーブルがなければ、確認のうえトーナメントを中止する
command-casino_log = モデレーターの操作履歴を見る
command-casino_log_page = { option-page }
command-casino_log_api = ほかのBotやスクリプトによる変更を見る
command-casino_api = ほかのBot用のトークンを確認・作成・無効化する
command-casino_api_create = 新しいトークンの名前
command-casino_api_read-only = 新しいトークンで残高を変更できないようにする
command-casino_api_revoke = 無効にするトークンの名前
command-casino_import = プレビューを確認して、ファイルから残高を設定する
command-casino_import_file = CSV、またはほかのBotの残高のJSONファイル
command-casino_import_divide-by = すべての額をこの数で割る
command-casino_import_column = 残高の列の名前か番号。複数を + でつなぐと合計します
command-casino_export = 全メンバーの残高と戦績をCSVで出力する
command-casino_seasons = シーズンの確認・期間設定・終了
command-casino_seasons_length = シーズンの長さ（今から数えます）
command-casino_seasons_rank-by = ポイント制なら残高はそのまま、チップ制なら終了のたびにリセット
command-casino_seasons_channel = 最終順位を投稿するチャンネル
command-casino_seasons_role = チャンピオンに引き継がれるロール。なしにするには @everyone
command-casino_seasons_end = 確認のうえ、今シーズンをすぐに終了する
command-casino_game-night = このチャンネルで毎週または毎日開く定期大会を確認・設定する
command-casino_game-night_day = 曜日、または毎日
command-casino_game-night_time = 開始時刻：20:00、20時30分など
command-casino_game-night_zone = タイムゾーン（Asia/Tokyo など）。サーバーの日付もこれに従って変わります
command-casino_game-night_prize = ハウスが毎回出す賞金
command-casino_game-night_rounds = ラウンド数（省略時は10）
command-casino_game-night_role = 募集でメンションするロール。なしにするには @everyone
command-casino_game-night_off = 定期大会をやめる
command-casino_ban = メンバーのテーブル・トーナメント・送金・/daily の利用を禁止する
command-casino_ban_user = { option-member }
command-casino_ban_duration = 期間（省略時は解除するまで）
command-casino_ban_reason = { option-reason }
command-casino_unban = メンバーの参加禁止を解除する
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = メンバーのチップ・ポイント・戦績・順位を完全に削除する
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = このサーバーの設定を確認・変更する
command-casino_settings_display = テーブルを画像付きで表示するか、テキストのみにするか
command-casino_settings_starting-chips = 新規またはリセット後のメンバーの残高
command-casino_settings_daily-chips = /daily でもらえる額。0でオフ
command-casino_settings_rescue-chips = チップ切れの人が /daily で1時間に1回もらえる額。0でオフ
command-casino_settings_min-bet = 1ハンドの最低ベット
command-casino_settings_max-bet = 1ハンドの最高ベット
command-casino_settings_betting-seconds = 最初のベットからカードを配るまでの秒数
command-casino_settings_decision-seconds = 1回の選択の秒数
command-casino_settings_round-seconds = 1人が1ラウンドの選択に使える合計秒数
command-casino_settings_idle-seconds = ベットのないテーブルを閉じるまでの秒数
command-casino_settings_add-channel = テーブルを開けるチャンネルに追加する（リスト外では開けなくなります）
command-casino_settings_remove-channel = そのリストからチャンネルを外す
command-casino_settings_log-channel = ログのコピーを投稿するチャンネル
command-casino_settings_moderator-role = 「サーバー管理」権限なしで /casino を使えるロール
command-casino_settings_players-choose-rules = /blackjack でルールと進行方式を選べるか
command-casino_settings_hints = テーブルにおすすめボタンを表示するか
command-casino_settings_player-role = このロールのメンバーだけがプレイできる
command-casino_settings_payments = メンバー同士で /pay を使えるか
command-casino_settings_reveal = ディーラーのカードを1枚ずつ見せるか
command-casino_settings_clear = 設定を1つ空にする

choice-classic = クラシック
choice-lux = ラックス
choice-vegas = ベガス
choice-european = ヨーロピアン
choice-in-turn = 順番制
choice-together = 同時プレイ
choice-fresh = 毎回シャッフル
choice-dealt-down = シュー継続
choice-strategy = 基本戦略
choice-counting = カウンティング
choice-any = 制限なし
choice-balance = 残高
choice-winnings = 収支
choice-picture = 画像
choice-text = テキスト
choice-channels = テーブル用チャンネル
choice-log-channel = ログチャンネル
choice-moderator-role = モデレーターロール
choice-player-role = プレイヤーロール
choice-hour = 1時間
choice-day = 1日
choice-week = 1週間
choice-month = 1か月
choice-year = 1年
choice-weekly = 毎週
choice-monthly = 毎月
choice-manual = 手動
choice-chips = { CHIPS("チップ") }
choice-points = ポイント
choice-monday = 月曜日
choice-tuesday = 火曜日
choice-wednesday = 水曜日
choice-thursday = 木曜日
choice-friday = 金曜日
choice-saturday = 土曜日
choice-sunday = 日曜日
choice-daily = 毎日

balance = **{ $balance }** { CHIPS("チップ", emoji: 1) } · ベット中 { $atStake }
balance-of-member = { balance } · { $name }
balance-low = 最低ベットの{ $minimum }に足りません。{ $remedy }
daily-granted = **{ $granted }** { CHIPS("チップ", emoji: 1) }を受け取り、残高は{ $balance }になりました。次は{ $time }に受け取れます。
daily-rescued = { CHIPS("チップ") }が尽きたので、**{ $granted }** を補充しました。残高は{ $balance }です。
daily-rescue-only = このサーバーにデイリー{ CHIPS("チップ") }はなく、救済{ CHIPS("チップ") }のみです。残高がベットに足りず、ベット中の分もない人が1時間に1回受け取れます。
daily-too-soon = デイリー{ CHIPS("チップ") }は受け取り済みです。次は{ $time }に受け取れます。
daily-had = デイリー{ CHIPS("チップ") }は受け取り済みです。
daily-granted-broke = **{ $granted }** { CHIPS("チップ", emoji: 1) }を受け取り、残高は{ $balance }になりました。
stats-none = { $name } のプレイ記録はまだありません。`/blackjack` でテーブルを開けます。
stats =
    { $name } · { $rounds }ラウンド
    ハンド：{ $won }勝 { $lost }敗 { $pushed }分
    ブラックジャック：{ $blackjacks }
    ベットした{ CHIPS("チップ") }：{ $staked }
    収支：{ $net }
    最高勝利額：{ $biggestWin }
    残高：{ $balance }
stats-tournaments = トーナメント：出場{ $played }回、優勝{ $won }回
leaderboard-empty = ランキングにはまだ誰もいません。`/blackjack` でテーブルを開けます。
leaderboard-by-balance = 残高ランキング
leaderboard-by-winnings = 収支ランキング
leaderboard-by-points = ポイントランキング
leaderboard-no-points = 今シーズンはまだ誰もポイントを獲得していません。`/challenge`、定期大会、モデレーターが開く参加費なしのトーナメントで獲得できます。
leaderboard-no-own-points = 今シーズンのポイントはまだありません。`/challenge` と定期大会で獲得できます。
leaderboard-own-rank = あなたは{ $size }人中 **{ $rank }位**（{ $score }）
leaderboard-no-rank = まだ順位がありません。1ラウンド遊ぶと載ります。
leaderboard-size = プレイヤー{ $size }人
standings-posted = このチャンネルに投稿しました。
standings-not-posted = Botがこのチャンネルに送信できないため、あなたにだけ表示しています。
pay-done = { $name } に **{ $chips }** { CHIPS("チップ", emoji: 1) }を送りました。残高は{ $balance }です。
page-number = { $page } / { $pages }ページ

question-expires = この確認は{ $time }に期限切れになります。
question-cancelled = キャンセルしました。何も変更していません。
cancel-tournament-question = ここに開いているテーブルはありません。このチャンネルのトーナメントを中止しますか？
cancel-tournament-entrants =
    { $entrants ->
        [0] まだエントリーはありません。
       *[other] { $entrants }人がエントリーしています。
    }
cancel-tournament-warning = **{ button-confirm }**を押すと中止になり、再開はできません。優勝者は出ず、誰も参加費を失いません。
reset-all-question = 全員を{ $chips }{ CHIPS("チップ") }にリセットしますか？
undo-question-everyone = { $time }に行った全員のリセットを取り消しますか？
undo-question-member = { $time }に行った { $member } のリセットを取り消しますか？
undo-balance = 残高は{ $before }から{ $after }になります。
undo-warning = { CHIPS("チップ") }と戦績はリセット前に戻ります。**その後のプレイは破棄されます**。付与した分とデイリー{ CHIPS("チップ") }も破棄されますが、デイリーは再度受け取れます。
undo-question-import = { $time }に行ったインポートを取り消しますか？
undo-import-effect = ファイル内のメンバーの{ CHIPS("チップ") }はインポート前に戻ります。**その後の勝ち負けは破棄されます**。ベット中の分、付与した分、デイリー{ CHIPS("チップ") }も同様です。戦績は残ります。
undo-transfers = その後、送金や参加費で対象者と{ CHIPS("チップ") }をやり取りした人も、間接的な場合を含め、その直前の状態に戻ります。{ $count ->
        [0] 今のところ該当者はいません。
       *[other] 今のところ**ほかに{ $count }人**が該当します。
    }
undo-for-a-week = 7日間は `/casino undo` で元に戻せます。
undo-until-season-ends = `/casino undo` で元に戻せるのは**シーズン終了まで**です（{ $time }に終了）。
pots-called-off = { CHIPS("チップ") }を賭けて進行中のトーナメントは中止になります。
reset-all-effect = 今シーズンの戦績とランキングは初期化され、まだカードが配られていないベットは取り消されます。
import-effect = 対象者のベット中の{ CHIPS("チップ") }も置き換えられます。ほかのメンバーの残高は変わりません。
break-question = { $date } までゲームを休止しますか？
break-warning = このサーバーでのテーブルやトーナメントへの参加、`/daily`、`/challenge`、送金と受け取りができなくなります。リセットやシーズン終了で全員が初期化されない限り、{ CHIPS("チップ") }は残ります。**休止は誰も途中で解除できません**。モデレーターでも、`/forget-me` でも解除できません。
break-done = { $date } まで休止します。ゆっくり休んでください。
forget-question = このサーバーのゲームにある自分のデータを消去しますか？
forget-warning =
    { CHIPS("チップ") }、ポイント、バッジ、連続記録、戦績、順位、席、そしてシーズンの最終順位とモデレーターログにある名前が完全に消えます。参加禁止、休止、モデレーターとして行った操作は残ります。
    残高は回復しません。初期{ CHIPS("チップ") }より少ない場合や、20時間以内にデイリー{ CHIPS("チップ") }を受け取った場合は、その残高と時刻がハッシュ化した識別子とともに30日間保持されます。
    バックアップの復元でデータが戻らないよう、IDのハッシュ値と消去した時刻は残ります。
    ラウンドの記録はほかのプレイヤーと共有のもので、7日以内に自動で消えます。Discordに投稿済みのメッセージは残ります。
forget-done = このサーバーのゲームにあったあなたのデータを消去しました。

log-title = モデレーターログ
log-empty = ログは空です。モデレーターによる変更はまだありません。
log-forgotten-moderator = 消去済みメンバー
log-named = { $mention }（{ $name }）
log-balance-change = { $before } → **{ $after }**
log-give = { $moderator } が { $member } に{ $chips }{ CHIPS("チップ") }を付与：{ log-balance-change }
log-take = { $moderator } が { $member } から{ $chips }{ CHIPS("チップ") }を回収：{ log-balance-change }
log-set = { $moderator } が { $member } の残高を設定：{ log-balance-change }
log-reset = { $moderator } が { $member } をリセット：{ log-balance-change }
log-undo = { $moderator } が { $member } のリセット（記録{ $entry }）を取り消し：{ log-balance-change }
log-give-forgotten = { $moderator } が消去済みメンバーに{ CHIPS("チップ") }を付与
log-take-forgotten = { $moderator } が消去済みメンバーから{ CHIPS("チップ") }を回収
log-set-forgotten = { $moderator } が消去済みメンバーの残高を設定
log-reset-forgotten = { $moderator } が消去済みメンバーをリセット
log-undo-forgotten = { $moderator } が消去済みメンバーのリセット（記録{ $entry }）を取り消し
log-remove = { $moderator } が { $member } のウォレット（{ $before }{ CHIPS("チップ") }）を削除
log-remove-forgotten = { $moderator } が消去済みメンバーのウォレットを削除
log-ban = { $moderator } が { $member } のゲーム参加を禁止
log-ban-until = { $moderator } が { $member } のゲーム参加を { $date } まで禁止
log-unban = { $moderator } が { $member } の参加禁止を解除
log-import = { $moderator } が残高{ $rows }件をインポート
log-import-by-host = Botの運営者が残高{ $rows }件をインポート
log-undo-import = { $moderator } がインポート（記録{ $entry }）を取り消し
log-season-end = { $moderator } がシーズン{ $season }を終了
log-season-ran-out = シーズン{ $season }が予定どおり終了
log-payment = { $payer } が { $payee } に{ $chips }{ CHIPS("チップ") }を送金
log-payment-number = 送金{ $entry } · { $date }
log-tournament = { $moderator } が { $channel } でトーナメントを開催（参加費 { $buyIn }、ハウスからの賞金 { $prize }）
log-schedule = 自動スケジュール
log-game-night-lost-channel = チャンネルが削除またはロックされたため、定期大会を停止
log-lobby-lost-channel = チャンネルが削除またはロックされたため、ロビーを閉鎖
log-pot = { $channel } のトーナメントの賞金を支払い。参加者：{ $entrants }人 · 参加費：{ $buyIn } · ハウスから：{ $prize } · 支払い：{ $shares }{ $more ->
        [0] { "" }
       *[other] 、ほか{ $more }人
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached = ほか{ $count }人も、対象者と{ CHIPS("チップ") }をやり取りする前の状態に戻りました。
log-reset-all = { $moderator } が全員の残高をリセット
log-undo-all = { $moderator } が全員のリセット（記録{ $entry }）を取り消し
log-close = { $moderator } が { $channel } のテーブルを終了
log-cancel-tournament = { $moderator } が { $channel } のトーナメントを中止
log-settings = { $moderator } が設定を変更。{ $changes }
log-rules = { $moderator } がルールを変更。{ $changes }
log-reason = 理由：{ $reason }
log-entry-number = 記録{ $entry } · { $date }
log-done = 完了しました。{ $entry }
log-not-copied = 操作は完了しましたが、{ $channel } に投稿できませんでした。Botに閲覧と送信の権限があるか確認してください。記録は `/casino log` にあります。
log-host = Botの運営者
log-token = トークン **{ $name }**
log-write-token = { $moderator } がAPIトークン **{ $name }** を作成（残高を変更可能）
log-read-token = { $moderator } がAPIトークン **{ $name }** を作成（読み取り専用）
log-revoke-token = { $moderator } がAPIトークン **{ $name }** を無効化
api-log-title = ほかのBotやスクリプトによる変更
api-log-empty = ほかのBotやスクリプトによる残高の変更はまだありません。
api-log-number = API記録{ $entry } · { $date }
api-log-see-all = 直近1,000件は `/casino log api:True` で見られます。
api-log-earlier = これより前にも、ほかのBotやスクリプトによる変更が{ $count }件あります。`/casino log api:True` で見られます。
tokens-title = APIトークン
tokens-none = このサーバーにトークンはありません。トークンがあると、ほかのBotやスクリプトがメンバーの残高を使えます。
tokens-writer = **{ $name }** 残高を変更可能 · { $date }
tokens-reader = **{ $name }** 読み取り専用 · { $date }
tokens-help = `/casino api create` で作成し、`/casino api revoke` で無効にできます。
tokens-api-off = ここではAPIがオフです。Botの運営者にアドレスを聞くか、`API_PORT` でオンにするよう頼んでください。
token-made-writer = トークン **{ $name }** は、このサーバーのすべての残高を読み取り、変更できます：
token-made-reader = トークン **{ $name }** は、このサーバーのすべての残高を読み取れます：
token-keep = 二度と表示されないので、今すぐコピーしてください。漏れた場合は `/casino api revoke` で無効にしてください。
refusal-tokens-need-manager = APIトークンの操作には「サーバー管理」権限が必要です。何も変更していません。
refusal-token-name = トークン名は{ $most }文字までで、文字、数字、空白、ハイフンが使えます（例：Shop bot）。トークンは作成していません。
refusal-token-name-taken = { $name } というトークンはすでにあります。別の名前にするか、先にそのトークンを無効にしてください。
refusal-too-many-tokens = トークンは1サーバーにつき{ $most }個までです。先に `/casino api revoke` で1つ無効にしてください。
refusal-no-such-token = その名前のトークンはないため、何も無効にしていません。一覧は `/casino api` で見られます。
refusal-create-or-revoke = `create` と `revoke` はどちらか一方だけ指定してください。何も変更していません。
refusal-read-only-needs-create = `read-only` は新しいトークン用です。`create` で名前も指定してください。何も変更していません。

settings-title = 設定
settings-line = { $setting }：{ $value }
settings-change = { $setting }：{ $from } → { $to }
settings-changes-counted = 設定の変更：{ $count }件
settings-changed = 変更しました。{ $changes }
settings-kept-by-round = すでにベットがあるラウンドは、元のリミットと持ち時間のままです。
settings-show-command = このロールにはまだ `/casino` が表示されません。サーバー設定 → 連携サービス → このBot → `/casino` でロールを追加してください。
panel-button-lobby = ロビー
panel-button-night = 定期大会
panel-button-seasons = シーズン
panel-button-chips = { CHIPS("チップ") }
panel-button-clocks = 時間
panel-button-rules = ルール
panel-button-tables = テーブル
panel-button-access = 権限
panel-button-words = 表記
panel-lobby = ロビーは { $channels } にあります。
panel-lobby-off = オフ。すぐ遊べるメッセージを常設します。
panel-night = 次回は { $date }、{ $channel } で開催。
panel-night-off = オフ。毎週または毎日トーナメントを開きます。
panel-seasons =
    { $rankBy ->
        [points] ポイントで競います。
       *[chips] { CHIPS("チップ") }で競います。
    }{ $date } に終了。
panel-seasons-off = 予定なし。毎週または毎月、順位を発表します。
panel-chips = 初期 { $start } · デイリー { $daily } · 救済 { $rescue } · ベット { $minimum }～{ $maximum }
panel-clocks = ベット { $bet } · 選択 { $decision } · ラウンド { $round } · 放置 { $idle }
panel-form-kept = **{ $button }**を押すと、入力内容を修正できます。
panel-saved = ✅ 保存しました。
panel-channels-deleted = ⚠️ テーブル用チャンネルがすべて削除されているため、テーブルを開けません。別のチャンネルを選ぶか、`/casino settings clear:channels` を使ってください。
panel-role-deleted = ⚠️ プレイヤーロールが削除されているため、誰もプレイできません。別のロールを選ぶか、`/casino settings clear:player-role` を使ってください。
panel-cannot-post = { $channel } に投稿できません。Botに閲覧と送信の権限を付けてください。
panel-form-label-lobbies = ロビーを置くチャンネル
panel-form-help-lobbies = 何も選ばないとロビーはオフになります
panel-form-label-day = 開催日
panel-form-help-day = 賞金やラウンド数は /casino game-night で設定できます
panel-form-label-time = 開始時刻（20:00、20時など）
panel-form-help-zone = 大都市の英語名（Tokyo など）でも可。その地域の0時にサーバーの日付が変わります
panel-form-label-channel = チャンネル
panel-form-label-role = 募集を知らせるロール
panel-form-label-length = シーズンの区切り
panel-form-help-by-points = チャレンジと定期大会で獲得。全員の{ CHIPS("チップ") }はそのまま残ります
panel-form-help-by-chips = 残高が最も多い人が優勝し、全員の残高がリセットされます
panel-form-help-dailyChips = /daily でもらえる額。0でオフ
panel-form-help-rescueChips = 残高が尽きた人が /daily で1時間に1回もらえる額。0でオフ
panel-form-help-seconds = { $least }～{ $most }秒
panel-form-help-rules = 選び直すと、/casino rules で個別に設定したルールはリセットされます
panel-form-label-pace = 進行方式
panel-form-help-channels = 何も選ばないと、どこでもテーブルを開けます
panel-form-help-moderatorRole = 「サーバー管理」権限なしで /casino を使えます
panel-form-help-playerRole = 設定すると、このロールのメンバーだけがプレイできます
panel-form-help-currency = ゲーム内通貨に付ける独自の名前
panel-form-label-emoji = 通貨の絵文字
lobby-title = ブラックジャック
lobby-no-tables = 開いているテーブルはありません。**プレイ**で開けます。
lobby-table = { $channel } · { $seats }席中{ $players }人が着席
lobby-more-tables = ほかのテーブル：{ $count }卓
lobby-game-night = 定期大会：{ $date }（{ $time }）
lobby-best =
    昨日のトップ：{ $others ->
        [0] { $names }
       *[other] { $names } ほか{ $others }人
    }（{ $right }/10）
lobby-button-play = プレイ
lobby-button-challenge = チャレンジ
lobby-button-daily = デイリー{ CHIPS("チップ") }
lobby-button-leaderboard = ランキング
lobby-closed = このロビーは閉鎖されました。
lobby-turned-on = このチャンネルにロビーを置きました。チャットで流れると下に移動し、終了したテーブルは2分後に削除されます。`/casino lobby off:true` で閉じられます。
lobby-moved = このチャンネルにはすでにロビーがあります。一番下に移動します。
lobby-turned-off = このチャンネルのロビーを閉じました。
lobby-none-here = このチャンネルにロビーはありません。
refusal-lobby-forbidden = 何も変更していません。{ $channel } に投稿できません。Botに閲覧と送信の権限を付けてください。
refusal-lobby-wrong-channel = 何も変更していません。{ $channel } ではテーブルを開けません。開けるのは { $channels } だけです。
refusal-too-many-lobbies = 何も変更していません。ロビーは1サーバーにつき{ $most }個までです。
refusal-setting-seconds = 何も変更していません。{ $setting }：{ $least }～{ $most }の整数で秒数を入力してください。
refusal-panel-too-slow = フォームを開くのが間に合いませんでした。もう一度ボタンを押してください。
command-casino_lobby = ワンタップで遊べるメッセージをこのチャンネルに常設する
command-casino_lobby_off = このチャンネルのロビーを閉じる
setting-startingChips = 初期{ CHIPS("チップ") }
setting-dailyChips = デイリー{ CHIPS("チップ") }
setting-minimum = 最低ベット
setting-maximum = 最高ベット
setting-bettingSeconds = ベット受付時間
setting-decisionSeconds = 1回の選択の持ち時間
setting-roundSeconds = 1ラウンドの持ち時間
setting-idleSeconds = 放置で閉じるまでの時間
setting-channels = テーブル用チャンネル
setting-logChannel = ログチャンネル
setting-moderatorRole = モデレーターロール
setting-playersChooseRules = プレイヤーのルール選択
setting-hints = おすすめボタン
setting-display = 表示
setting-rules = ルール
setting-rescueChips = 救済{ CHIPS("チップ") }
setting-playerRole = プレイヤーロール
setting-payments = 送金
setting-reveal = ディーラーの札を1枚ずつ表示
setting-currency = 通貨
setting-language = 言語
setting-seasonLength = シーズン
setting-seasonChannel = 最終順位の投稿先
setting-championRole = チャンピオンロール
setting-lobbies = ロビー
setting-rankBy = シーズンの順位基準
setting-zone = タイムゾーン
setting-gameNight = 定期大会
value-game-night = { $day } { $time }、{ $channel } で開催 · { $rounds }ラウンド
value-game-night-prize = 賞金 { $prize }
refusal-time-unreadable = 「{ $typed }」は時刻として読み取れません。`20:00`、`8pm`、`7:30 pm` のように入力してください。
refusal-time-ambiguous = 午前か午後かわかりません。`{ $morning }` か `{ $evening }` と入力してください。
refusal-zone-unknown = 「{ $typed }」というタイムゾーンは見つかりません。`Europe/Berlin` や `America/New_York` のように、同じ時刻を使う大都市の名前で指定してください。日本は Asia/Tokyo です。
refusal-game-night-incomplete = 定期大会を始めるには `day`、`time`、`zone` が必要です。何も変更していません。
refusal-game-night-off-with-terms = `off` は定期大会をやめる指定で、ほかのオプションは開催する指定です。どちらか一方にしてください。何も変更していません。
value-default = デフォルト
value-seconds = { $seconds }秒
value-on = オン
value-off = オフ
value-none = なし
value-all-channels = すべて
value-same-channels = （{ $count }件は変更なし）

refusal-in-play = ベットやプレイ中の手、またはトーナメントへの参加があるため、消去していません。取り消すか終了を待ってから、もう一度 `/forget-me` を使ってください。
refusal-nothing-to-undo = 今シーズンの過去7日間に、取り消せるリセットやインポートはありません。
refusal-undo-outdated = それは最新のリセットやインポートではなくなったため、取り消していません。もう一度 `/casino undo` を実行してください。
refusal-confirmation-expired = この確認は期限切れか、回答済みです。必要ならもう一度コマンドを実行してください。
refusal-not-your-confirmation = 回答できるのは、コマンドを実行した本人だけです。
refusal-moderator-role-needs-manager = モデレーターロールの変更には「サーバー管理」権限が必要です。何も変更していません。
refusal-no-daily = このサーバーにデイリー{ CHIPS("チップ") }はありません。なくなったらモデレーターに相談してください。
refusal-daily-at-cap = デイリー{ CHIPS("チップ") }を受け取れるのは残高{ $cap }までです。
refusal-moderators-only = モデレーター専用の操作で、「サーバー管理」権限が必要です。何も変更していません。
refusal-nothing-to-close = このチャンネルには、開いているテーブルもトーナメントもありません。
refusal-moderator-banned = 参加禁止の間は、モデレーターの操作もできません。禁止はほかのモデレーターが解除できます。何も変更していません。
refusal-moderators-or-role-only = モデレーター専用の操作で、「サーバー管理」権限か { $role } ロールが必要です。何も変更していません。
refusal-nothing-to-adjust =
    { $action ->
        [take] 額が0なので、回収するものがありません。
       *[give] 額が0なので、付与するものがありません。
    }
refusal-take-past-balance =
    { $staked ->
        [0] 残高は{ $balance }{ CHIPS("チップ") }なので、{ $amount }は回収できません。何も変更していません。
       *[other] 残高は{ $balance }{ CHIPS("チップ") }なので、{ $amount }は回収できません。ベット中の{ $staked }は対象外です。何も変更していません。
    }
refusal-give-past-cap = 残高は{ $balance }{ CHIPS("チップ") }で、付与すると上限の{ $cap }を超えます。何も変更していません。
refusal-minimum-too-low = 最低ベットは1{ CHIPS("チップ") }以上にしてください。何も変更していません。
refusal-limits-not-whole = リミットは1{ CHIPS("チップ") }単位にしてください。何も変更していません。
refusal-minimum-above-maximum = 最低ベット（{ $minimum }）が最高ベット（{ $maximum }）を上回ってしまいます。何も変更していません。
refusal-start-below-minimum = 初期{ CHIPS("チップ") }（{ $start }）が最低ベット（{ $minimum }）を下回ってしまいます。何も変更していません。
refusal-decision-outlasts-round = 1回の選択の持ち時間（{ $decision }秒）が1ラウンドの持ち時間（{ $round }秒）を超えてしまいます。何も変更していません。
refusal-too-many-channels = 登録できるチャンネルは{ $most }件までです。何も変更していません。
refusal-contradiction-surrender = 何も変更していません。サレンダーはディーラーがブラックジャックを確認した後に選ぶため、ホールカードが必要です。1回のコマンドで両方を変更できます。
refusal-contradiction-even-money = 何も変更していません。イーブンマネーにはブラックジャックの配当3:2が必要です。6:5ではイーブンマネーのほうが得になってしまいます。1回のコマンドで両方を変更できます。
refusal-contradiction-one-deck = 何も変更していません。1デッキではラウンドの途中でカードが尽きるため、シュー継続には2デッキ以上が必要です。1回のコマンドで両方を変更できます。

refusal-remedy-daily = `/daily` で無料の{ CHIPS("チップ") }を受け取れます。
refusal-remedy-at-stake = まだ{ $staked }をベット中です。まずはその結果を待ちましょう。
refusal-remedy-later = { $time }に `/daily` で{ CHIPS("チップ") }を受け取れます。それまでは無料の `/practice` をどうぞ。
refusal-remedy-save-now = `/daily` で{ CHIPS("チップ") }を受け取れますが、1回分ではベットに足りません。モデレーターに付与を頼むか、無料の `/practice` をどうぞ。
refusal-remedy-save-later = { $time }に `/daily` で{ CHIPS("チップ") }を受け取れますが、1回分ではベットに足りません。モデレーターに付与を頼むか、無料の `/practice` をどうぞ。
refusal-remedy-moderator = モデレーターに{ CHIPS("チップ") }の付与を頼んでください。それまでは無料の `/practice` をどうぞ。

refusal-banned = モデレーターにより、このサーバーでのゲーム参加が禁止されています。
refusal-banned-until = モデレーターにより、このサーバーでのゲーム参加が禁止されています。{ $time }に解除されます。
refusal-on-break = ゲームを休止中です。終了は{ $time }で、誰も途中で解除できません。
refusal-players-only =
    このサーバーでプレイできるのは { $role } ロールのメンバーだけです。
    -# そのロールが削除されている場合は、モデレーターが `/casino settings clear:player-role` で解除できます。
refusal-not-banned = { $member } は参加禁止になっていません。本人が選んだ休止は解除できません。
refusal-no-wallet = { $member } のウォレットはありません。
refusal-remove-in-play = 何も変更していません。{ $member } にはベットやプレイ中の手、またはトーナメントへの参加があります。終了後にもう一度お試しください。`/casino ban` で新たな参加を止められます。

refusal-payments-off = このサーバーでは送金がオフです。モデレーターが `/casino settings payments:true` で許可できます。
refusal-pay-yourself = 自分には送金できません。
refusal-payee-excluded = 現在 { $member } には送金できません。
refusal-pay-past-balance = 残高は{ $balance }{ CHIPS("チップ") }なので、{ $amount }は送れません。
refusal-pay-past-cap = { $member } の残高が上限の{ $cap }{ CHIPS("チップ") }を超えてしまいます。

import-question = { $members }人の残高を設定しますか？
import-read-columns =
    { $count ->
        [1] 読み取った列：{ $columns }
       *[other] 合計した列：{ $columns }
    }
import-read-numbers = 各IDの横の数値を読み取りました。
import-read-mark =
    { $mark ->
        [decimal] { $amount }のような額は、小数として読み取りました。
       *[thousands] { $amount }のような額は、3桁区切りとして読み取りました。
    }
import-divided = すべての額を{ $divisor }で割りました。
import-below-minimum = 最低ベットの{ $minimum }に満たない残高：{ $count }件。新規メンバーは{ $start }から始まります。
import-counts = 新規：{ $newcomers } · 変更：{ $changed } · 変更なし：{ $unchanged }
import-totals = 対象者の{ CHIPS("チップ") }合計：{ $before } → { $after }
import-capped = 上限の{ $cap }に引き下げ：{ $count }件
import-raised = マイナスのため0に引き上げ：{ $count }件
import-one-page = このファイルは全{ $pages }ページのうちの1ページです。残りもインポートしてください。
import-largest = 変動の大きいもの：
import-change = { $member }：{ $before } → { $after }
import-change-new = { $member }：新規、{ $after }
export-done = { $members }人の残高と戦績です。このファイルは `/casino import` でも読み込めます。
refusal-import-running = 別のインポートを実行中です。何も変更していません。1分後にもう一度お試しください。
refusal-export-needs-permission = ファイルを送るには、このチャンネルでBotに「ファイルを添付」権限が必要です。
refusal-export-too-large = ファイルがDiscordの送信上限を超えています。Botの運営者に `croupier export --server { $server }` の実行を頼んでください。

podium-title = シーズン{ $season }
podium-ended = 最終順位（{ $date }）
podium-empty = このシーズンは誰もプレイしませんでした。
podium-shared-first = 全部で{ $champions }人が同率1位です。
podium-role = チャンピオンに { $role } ロールを付与しました。
podium-next = シーズン{ $season }が終了しました。全員{ $chips }{ CHIPS("チップ") }で、シーズン{ $next }の開幕です。
podium-title-points = シーズン{ $season } ポイント順位
podium-next-points = シーズン{ $season }が終了し、シーズン{ $next }の開幕です。ポイントは0に戻り、全員の{ CHIPS("チップ") }はそのまま残ります。
season-end-effect-points = 終了時に最終順位を投稿してトップ10を保存し、ポイントは0に戻ります。全員の{ CHIPS("チップ") }はそのまま残ります。ポイントは `/challenge`、定期大会、モデレーターが開く参加費なしのトーナメントで獲得できます。
refusal-season-by-points = そのシーズンはポイントで競ったため、ポイントのトップ10だけが保存されています。
season-ends = { $date }（{ $time }）に終了します。
season-ends-manually = モデレーターが `/casino seasons end:true` で終了するまで続きます。
season-end-effect = 終了時に最終順位を投稿してトップ10を保存し、全員が{ $chips }{ CHIPS("チップ") }から再スタートします。通算の戦績は残ります。
season-question = シーズン{ $season }を今すぐ終了しますか？
season-warning = **この操作は取り消せません**。それ以前のリセットやインポートも取り消せなくなります。先に `/casino export` で残高を保存できます。
season-schedule-question =
    { $length ->
        [weekly] 毎週、全員の残高をリセットしますか？
       *[monthly] 毎月、全員の残高をリセットしますか？
    }
season-schedule-first =
    { $length ->
        [weekly] シーズン{ $season }は { $date } に終了し、以降は1週間ごとにシーズンが替わります。
       *[monthly] シーズン{ $season }は { $date } に終了し、以降は1か月ごとにシーズンが替わります。
    }
season-schedule-warning = **シーズンの終了は取り消せません**。今後は確認なしで終了します。自動終了は `/casino seasons length:manual` で止められます。
season-confirm-changes = 確定すると、次の設定が変わります。{ $changes }
refusal-seasons-already-scheduled = シーズンはすでにその周期になっています。何も変更していません。
refusal-members-unknown = 上位のメンバーがまだサーバーにいるかDiscordで確認できなかったため、シーズンは終了していません。1分後にもう一度お試しください。
season-post-refused = 前回の最終順位を { $channel } に投稿できませんでした。Botに閲覧と送信の権限があるか確認してください。`/leaderboard season:{ $season } public:true` で投稿できます。
refusal-season-already-over = そのシーズンはすでに終了しています。何も変更していません。
refusal-no-such-season =
    { $current ->
        [1] 終了したシーズンはまだありません。
       *[other] 選べるのは、シーズン{ $first }から開催中のシーズン{ $current }までです。
    }
refusal-season-by-balance = そのシーズンは{ CHIPS("チップ") }で競ったため、残高のトップ10だけが保存されています。
refusal-champion-role-needs-manager = チャンピオンロールの変更には「サーバー管理」権限が必要です。何も変更していません。
refusal-champion-role-moderates = モデレーターロールはチャンピオンロールにできません。何も変更していません。
refusal-role-gone = チャンピオンロールが削除されているため、付与できません。モデレーターが `/casino seasons` で別のロールを選べます。
refusal-role-managed = { $role } は連携サービスのロールなので、チャンピオンに付与できません。モデレーターが `/casino seasons` で別のロールを選べます。
refusal-role-powerful = { $role } にはモデレーター向けの権限があるため、チャンピオンには付与しません。モデレーターが `/casino seasons` で別のロールを選べます。
refusal-role-needs-permission = { $role } をチャンピオンに付与するには、Botに「ロールの管理」権限が必要です。
refusal-role-too-high = { $role } をチャンピオンに付与するには、サーバー設定 → ロール でBotのロールをそれより上にしてください。
refusal-role-refused = Discordが { $role } の付け替えを拒否しました。Botには「ロールの管理」権限と、それより上位のロールが必要です。モデレーターに二要素認証を求めるサーバーでは、Botの所有者にも二要素認証が必要です。

command-tournament = このチャンネルでトーナメントを開く。全員が同じカードで勝負
command-tournament_rounds = ラウンド数（省略時は10）
command-tournament_buy-in = 各参加者が賞金に積む参加費（省略時は無料）
command-tournament_prize = ハウスが賞金に上乗せするチップ（モデレーター専用）
command-tournament_seconds = ベットと各アクションの秒数（省略時は15）
command-tournament_starts-in = 何分後に始めるか（省略時は2。10を超える指定はモデレーター専用。1日は1440）
command-tournament_rules = 使用するルール

tournament-button-enter = エントリー
tournament-button-withdraw = 辞退
tournament-button-start = 開始
tournament-button-all-in = オールイン
tournament-button-place = 自分の順位
tournament-button-hand = 自分の手札
tournament-button-here = 復帰する
tournament-button-quit = トーナメントを棄権…
tournament-button-quit-for-good = 棄権する
tournament-button-stay = 続ける
tournament-button-review = 振り返り
tournament-form-title = シークレットベット
tournament-form-label = ベット（持ち点 { $chips }）
tournament-form-help = { $minimum }～{ $maximum }。カードが配られるまで誰にも見えません。

tournament-title = ブラックジャックトーナメント
game-night-title = 定期大会
tournament-points = 上位3人は順に{ $first }、{ $second }、{ $third }ポイントを獲得します。
tournament-walkover = 参加者は { $name } だけだったため、1位の{ $points }ポイントを獲得しました。
game-night-none = 定期大会は設定されていません。`/casino game-night` に `day`、`time`、`zone` を指定すると、実行したチャンネルで開催されます。
game-night-next = 次回は { $date }（{ $time }）に始まります。
game-night-invitation = 募集は開始の1時間前に投稿されます。1時間を切っている場合はすぐに投稿されます。
game-night-invited = 次回の募集は投稿済みのため、賞金、ロール、ラウンド数の変更はその次の回から反映されます。
game-night-zone = 時刻は { $zone } のもので、このサーバーの日付もその0時に変わります。
game-night-cannot-post = ⚠️ ここに募集を投稿できません。このチャンネルでBotに「チャンネルを見る」と「メッセージを送信」の権限を付けてください。
game-night-cannot-mention = ⚠️ { $role } には通知が届きません。「このロールに対して@mentionを許可する」をオンにするか、Botに「@everyone、@here、全てのロールにメンション」権限を付けてください。
refusal-tournaments-too-many = このチャンネルにはすでに{ $most }件のトーナメントが予定されています。別のチャンネルを使うか、`/casino close` で1つ中止してください。
tournament-pitch = 全員が持ち点{ $stack }と**同じカード**で勝負し、ベット額は秘密。{ $rounds }ラウンド後に持ち点が最も多い人の優勝です。
tournament-free = 参加無料。自分の{ CHIPS("チップ") }は不要です。
tournament-pot =
    { $buyIn ->
        [0] 参加は無料です。
       *[other] 参加費は **{ $buyIn }** { CHIPS("チップ") }です。
    }{ $places ->
        [1] 賞金は現在 **{ $pot }** で、優勝者の総取りです。
        [2] 賞金は現在 **{ $pot }**（1位 { $first }、2位 { $second }）。
       *[other] 賞金は現在 **{ $pot }**（1位 { $first }、2位 { $second }、3位 { $third }）。
    }
tournament-starts = { $time }に開始します。
tournament-entered =
    { $count ->
        [0] まだエントリーはありません。
       *[other] { $names } がエントリー済み。
    }
tournament-entered-many = **{ $count }人**がエントリー済み。最新は { $names }。
tournament-terms = { $rules } · 持ち時間{ $seconds }秒
tournament-is-below = 募集は下にあります。
tournament-call = トーナメントが始まります！ { $mentions }
tournament-called-off =
    { $why ->
        [too-few] 参加者が2人に満たないため、トーナメントは中止になりました。
        [moderator] モデレーターがトーナメントを中止しました。
        [gone] チャンネルがなくなったため、トーナメントは中止になりました。
        [no-winner] サーバーに残っている参加者が誰もアクションを選ばなかったため、トーナメントは中止になりました。
        [fresh-start] 開催中に残高がリセットされたため、トーナメントは中止になりました。
        [payments-off] 送金がオフになったため、参加費のあるこのトーナメントは中止になりました。
        [damage] 参加者の{ CHIPS("チップ") }のデータを読み込めないため、トーナメントは中止になりました。
       *[outage] Botが長く停止していたため、トーナメントは中止になりました。
    }{ $buyIn ->
        [0] `/tournament` でまた開催できます。
       *[other] 参加費はかかっていません。
    }
tournament-not-restored = データの復元または修復のため、トーナメントは中止になりました。参加費はかかっていません。`/tournament` でまた開催できます。

tournament-round = 🏆 **ラウンド { $round }/{ $rounds }** · 残り{ $left }人
tournament-last-round = 最終ラウンド · 残り{ $left }人
tournament-call-bets = **ベットをどうぞ**（{ $minimum }～{ $maximum }）。{ $time }に配ります。
tournament-call-last-bets = **最後のベットは上限なし**！{ $time }に配ります。
tournament-call-moves = **選んでください**。{ $time }に締切。
tournament-call-insurance = **ディーラーのブラックジャックに保険は**？{ $time }に締切。
tournament-call-even-money = **ブラックジャック！ディーラーも同じ場合に備えて、イーブンマネーにしますか**？{ $time }に締切。
tournament-waiting-for = { $names } を待っています。
tournament-not-waiting = { $who } は待ちません：**どれかボタン**で復帰
tournament-short = 参加費が足りず不参加：{ $who }
tournament-sealed = シャッフルは確定済み（`/verify round:{ $number }` 用） `{ $commitment }`
tournament-entrants = { $count }人
tournament-group-stand = { $who } は{ $total }でスタンド
tournament-group-hit =
    { $state ->
        [bust] { $who } はヒットして{ $total }でバースト
       *[standing] { $who } はヒットして{ $total }
    }
tournament-group-double =
    { $state ->
        [bust] { $who } はダブルして{ $total }でバースト
       *[standing] { $who } はダブルして{ $total }
    }
tournament-group-split = { $who } はスプリットして{ $total }
tournament-group-surrender = { $who } はサレンダー
tournament-group-even-money = { $who } はイーブンマネー
tournament-group-insured =
    { $count ->
       *[other] { $who } は保険あり
    }
tournament-other-entrants = ほか{ $count }人は別の手札
tournament-round-over =
    { $dealer ->
        [blackjack] ラウンド{ $round }：ディーラーはBJ
        [bust] ラウンド{ $round }：ディーラーは{ $total }でバースト
       *[total] ラウンド{ $round }：ディーラーは{ $total }
    }
tournament-bets-next = まもなく次のベットです…
tournament-placed-lower =
    { $names } は、{ $why ->
        [withdrew] 棄権したため
        [absent] 3ラウンド操作がなかったため
        [no-move] 一度もアクションを選ばなかったため
        [left] サーバーを退出したため
        [replaced] モデレーターが残高を置き換えたため
       *[chips] 先に敗退したため
    }下位になります。
tournament-decided = { $awaited }人中{ $decided }人が決定。
tournament-did-nothing = 全員が{ $total }
tournament-place = { $place }位 { $name } { $chips }
tournament-named-amount = { $name }（{ $amount }）
tournament-mover =
    { $way ->
        [up] { $name } { $places }ランクアップ
       *[down] { $name } { $places }ランクダウン
    }
tournament-movers = 順位変動：{ $movers }
tournament-biggest-bets = 高額ベット：{ $bets }
tournament-leaders-bets = 上位のベット：{ $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } と { $rival } が同点で首位。
       *[other] { $leader } が { $rival } を{ $gap }点リード。
    }

tournament-same-cards = カードは全員同じ
tournament-drawn-secret = 勝負を決めるのはベットと判断
tournament-drawn-leaders = 上位
tournament-drawn-everyone = 全員
tournament-drawn-out = 敗退
tournament-podium-subtitle = 参加{ $entrants }人 · { $rounds }ラウンド

tournament-counting = **持ち点を集計中…**
tournament-won = { $names } が優勝！
tournament-won-by-many = { $count }人が同点優勝！
tournament-prizes =
    { $more ->
        [0] 賞金（{ CHIPS("チップ") }）：{ $prizes }
       *[other] 賞金（{ CHIPS("チップ") }）：{ $prizes }、ほか{ $more }人
    }
tournament-verify = ラウンド{ $first }～{ $last }は `/verify` で検証できます。
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **エントリー完了**。開始時刻にここへお越しください。
       *[other] ✅ **エントリー完了**。残高を{ $buyIn }{ CHIPS("チップ") }以上残して、開始時刻にここへお越しください。参加費は開始時に引かれ、足りないと参加できません。
    }
tournament-own-forfeit =
    { $why ->
        [no-move] 一度もアクションを選ばなかったため、最下位となり賞金はありません。
        [left] サーバーを退出していたため、最下位となり賞金はありません。
       *[replaced] トーナメント中にモデレーターが残高を置き換えたため、賞金の対象外になりました。
    }

tournament-own-unentered =
    { $buyIn ->
        [0] 辞退しました。
       *[other] 辞退しました。{ $buyIn }{ CHIPS("チップ") }は返却済みです。
    }
tournament-own-bet = ✅ **{ $bet }** をベットしました。カードが配られるまで変更できます。
tournament-own-next-bet = 変更しなければ、次のベットは{ $bet }です。
tournament-own-round = **ラウンド{ $round }：{ $net }**（ベット { $bet }）
tournament-own-you = あなた { $hands }
tournament-own-round-brief = ラウンド{ $round }：{ $net } · あなた { $totals }、ディーラー { $dealer }
tournament-own-insurance = 保険の{ $amount }を含みます。
tournament-own-was-stood = 時間切れのため、スタンドになりました。
tournament-own-away =
    ⏰ **どれかボタンを押す**まで、あなたを待たずに進めます。
    -# あと{ $rounds }ラウンド操作がないと敗退です。
tournament-quit-question = **トーナメント自体を棄権しますか**？復帰はできず、順位は残った全員より下になります。{ $buyIn ->
        [0] この手だけ終えるには「スタンド」を押してください。
       *[other] 参加費の{ $buyIn }は賞金に残り、戻りません。この手だけ終えるには「スタンド」を押してください。
    }
tournament-own-move = ✅ **{ $move }**を選びました。
tournament-own-turn = **あなたの番です**。
tournament-own-done = このラウンドの操作は終わりです。
tournament-own-stood-for = 時間切れのため、スタンドになりました。
tournament-own-hand = 手札：{ $hands } · ベット { $bet }
tournament-own-stack = 持ち点 { $chips }
tournament-own-standing = 持ち点 { $chips } · { $entrants }人中{ $place }位
tournament-own-out =
    { $why ->
        [chips] 持ち点が最低ベットを下回ったため、敗退です。
        [absent] 3ラウンド操作がなかったため、敗退です。
       *[withdrew] 辞退しました。
    }
tournament-own-finish = 最終結果は **{ $entrants }人中{ $place }位**、持ち点{ $chips }。
tournament-own-prize = 賞金 **{ $prize }** { CHIPS("チップ", emoji: 1) }を受け取りました。
tournament-own-cancelled = トーナメントは中止になりました。失ったものはありません。

refusal-tournament-planned = このチャンネルには{ $time }に始まるトーナメントがあります。そちらにエントリーするか、別のチャンネルを使ってください。
refusal-tournament-running = ここではトーナメントを開催中です。終了を待つか、別のチャンネルを使ってください。
refusal-tournament-wrong-channel =
    このチャンネルではトーナメントを開けません。{ $channels } でどうぞ。
    -# どのチャンネルも残っていない場合は、モデレーターが `/casino settings clear:channels` で解除できます。
refusal-tournament-rules-fixed = このサーバーではモデレーターがルールを決めます。`rules` を付けずに `/tournament` を使ってください。
refusal-tournament-prize-needs-moderator = ハウスから賞金を出せるのはモデレーターだけです。
refusal-tournament-buy-in-needs-moderator = このサーバーでは送金がオフのため、`buy-in` を設定できるのはモデレーターだけです。省略すれば無料のトーナメントを開けます。
refusal-tournament-later-needs-moderator = { $minutes }分より先の開始を設定できるのはモデレーターだけです。
refusal-tournament-table-busy = このチャンネルのテーブルにベット中の人がいます。終わるのを待つか、別のチャンネルを使うか、モデレーターに相談してください。
refusal-tournament-entry-closed = エントリーは締め切りました。観戦はできます。次回ぜひどうぞ。
refusal-tournament-full = トーナメントは定員の{ $most }人に達しました。
refusal-tournament-started = トーナメントはすでに始まっています。
refusal-tournament-not-entered = エントリーしていません。
refusal-tournament-not-opener = 早めに開始できるのは主催者かモデレーターだけです。{ $time }に自動で始まります。
refusal-tournament-too-few = 開始には2人以上の参加者が必要です。
refusal-tournament-over = そのトーナメントは終了しました。
refusal-tournament-watching = このトーナメントには参加していません。観戦はできます。次回ぜひどうぞ。
refusal-tournament-out = ここからは観戦のみです。
refusal-tournament-late = ゲームが先に進んでいたため、その操作は無効です。
refusal-tournament-first-press-stands = 最初に押したものが有効です。
refusal-tournament-hand-finished = 今は選ぶアクションがありません。
refusal-tournament-short = { $cost }必要ですが、残りの持ち点は{ $left }です。

command-review = 最近のラウンドを振り返り、運とミスを見分ける
command-review_round = ラウンド番号（省略時は直近50ラウンド）
review-title = 直近{ $rounds }ラウンドの振り返り
review-title-round = ラウンド{ $round }の振り返り
review-title-tournament = トーナメントの振り返り
review-situation-in-a-tournament = { $cards } { $total } 対 { $dealer } · ラウンド{ $round }（トーナメント）
review-share =
    { $made ->
        [0] 選択の場面はありませんでした。
       *[other] **最善手率 { $share }**（{ $made }回中{ $best }回）
    }
review-result = **収支 { $net } { CHIPS("チップ", emoji: 1) }**：ハウスエッジ { $edge }、ミス { $mistakes }、運 { $luck }。
review-result-tournament = **トーナメントの収支 { $net }**：ハウスエッジ { $edge }、ミス { $mistakes }、運 { $luck }。
review-clock = 時間切れの自動選択が{ $moves }回あり、ミスのうち{ $cost }を占めます。
review-clock-free = 時間切れの自動選択が{ $moves }回ありましたが、損失はありません。
review-mistakes = 損失の大きかったミス
review-decisions = 1手ずつ確認
review-no-mistakes = ノーミス。お見事！
review-situation = { $cards } { $total } 対 { $dealer }
review-situation-in-round = { $cards } { $total } 対 { $dealer } · ラウンド{ $round }
review-move-best = 「{ $move }」が最善でした。
review-move-affordable = 残高の範囲では「{ $move }」が最善でした。
review-move-mistake = 選んだのは「{ $move }」。「**{ $best }**」のほうが有利です（差は{ $cost }）。
review-move-clock-best = 時間切れで「{ $move }」になり、それが最善でした。
review-move-clock-mistake = 時間切れで「{ $move }」に。「**{ $best }**」のほうが有利です（差は{ $cost }）。
review-cost-tiny = 0.1未満
review-method = 損失は{ CHIPS("チップ") }の期待値です。ハウスエッジは完璧にプレイしても失う分で、残りが運です。
review-shoe-is-why = シューから出ていたカードの影響です。未使用のシューなら「{ $move }」が最善です。
review-bet-sizing = ベット額の調整による効果は、毎回同額の場合と比べて{ $worth }で、ハウスエッジに含まれます。
review-estimated = ハウスエッジは、ベットした時点のシューの状態に基づく推定値です。
button-practise-mistakes = ミスを練習
button-practise-more = 練習
review-picture-best = 最善手率
review-picture-no-moves = 選択なし
review-picture-edge = ハウスエッジ
review-picture-mistakes = ミス
review-picture-luck = 運
review-picture-net = 収支
review-picture-count = { $made }回中{ $best }回
alt-review = 最善手の割合と、ハウスエッジ・ミス・運の棒グラフ。数値はメッセージにあります。
refusal-review-no-rounds = 過去7日間にここで終えたラウンドがありません。`/blackjack` でプレイするか、{ CHIPS("チップ") }不要の `/practice` をどうぞ。
refusal-review-no-record = ラウンド{ $round }の記録はありません。振り返りができるのは終了後7日間です。
refusal-review-not-yours = ラウンド{ $round }には参加していません。`/verify` なら誰のラウンドでも見られます。
refusal-review-not-your-tournament = そのトーナメントに、あなたの手札の記録はありません。記録の保存期間は7日間です。
refusal-review-tournament-running = ラウンド{ $round }はトーナメントの一部です。トーナメントの終了後に振り返れます。
refusal-review-busy = ほかの振り返りを処理中です。少し待ってからお試しください。

command-practice = チップも時間制限もなしで、最善手を練習する
command-practice_topic = 最善手か、カウンティングか
practice-title = 練習
practice-welcome = { CHIPS("チップ") }も時間制限もありません。21を超えずに、ディーラーより21に近づけましょう。絵札は10、Aは1か11です。
practice-explain-hit = **{ move-hit }**：1枚引きます。
practice-explain-stand = **{ move-stand }**：今の手で勝負します。
practice-explain-double = **{ move-double }**：ベットを倍にして1枚だけ引きます。
practice-explain-split = **{ move-split }**：ペアを2つの手に分けます。
practice-explain-surrender = **{ move-surrender }**：ベットの半額を手放して降ります。
practice-next = 次の問題
practice-right = ✅ { $cards } 対 { $dealer }：「**{ $move }**」で正解。
practice-close = ✅ 「**{ $move }**」は戦略表どおり。ただし { $cards } 対 { $dealer } に限っては「{ $best }」がわずかに有利です。
practice-wrong = ❌ { $cards } 対 { $dealer }：正解は「{ $move }」ではなく「**{ $best }**」。
practice-question = 手札は { $cards } **{ $total }**、ディーラーは { $dealer }。どうしますか？
practice-question-insurance = 手札は { $cards } **{ $total }**、ディーラーは { $dealer }。どちらにしますか？
practice-source-basics = 基本
practice-source-chart = 戦略表全体
practice-source-missed-here = 前に間違えた手
practice-source-missed-at-table = テーブルで間違えた手
practice-status = { $source } · { $rules } · 習得 { $learnt }/{ $cells } · 連続正解 { $streak }
button-practice-chart = 自分の戦略表
button-practice-back = 練習に戻る
counting-title-value = カウンティング：ハイロー
counting-lesson-value =
    10点札とAはプレイヤーに有利なので、小さいカードがシューから出るほど好都合です。
    2～6は **+1**
    7、8、9は **0**
    10、J、Q、K、Aは **−1**
counting-ask-value = { $card } はいくつと数えますか？
counting-why-value = { $card } は{ $answer }と数えます。
counting-title-running = ランニングカウント
counting-lesson-running = 新しいシューでは0から始め、ディーラーの分も含めて、見えたカードをすべて足します。大きいカード（−1）と小さいカード（+1）は相殺できます。
counting-ask-running = カウントは{ $before }でした。このラウンドの後はいくつですか？
counting-why-running = { $before }に小さいカードの分の{ $low }を足し、大きいカードの分の{ $high }を引いて{ $answer }。
counting-title-true = トゥルーカウント
counting-lesson-true = 同じカウントでも、シューの残りが少ないほど影響は大きくなります。ランニングカウントをテーブルに表示される残りデッキ数で割り、小さいほうの整数に丸めます。
counting-ask-true = ランニングカウントは **{ $running }**、残りは**{ $decks }デッキ**です。トゥルーカウントは？
counting-why-true = { $running } ÷ { $decks }で、トゥルーカウントは{ $answer }。
counting-title-bet = ベット額の決め方
counting-lesson-bet =
    トゥルーカウントが1上がるごとに約0.5%有利になり、+2からはプレイヤーが優勢です。
    +1以下：自分の最小ベット
    +2：その4倍
    +3：8倍
    +4以上：12倍
counting-ask-bet = ランニングカウントは **{ $running }**、残りは**{ $decks }デッキ**、最小ベットは{ $smallest }です。いくらベットしますか？
counting-why-bet = { $running } ÷ { $decks }でトゥルーカウントは{ $trueCount }なので、ベットは{ $answer }。
counting-right = ✅ **正解**。{ $why }
counting-wrong = ❌ **{ $chosen }ではありません**。{ $why }
counting-status = 第{ $step }問（全{ $steps }問）
counting-score = { $asked }問中{ $right }問正解
counting-worth = 上手に数えても利益はベット額の1%未満で、数千ラウンドの間は運に埋もれます。トゥルーカウントが+3以上なら、保険も得になります。
counting-here-dealt-down = ここではシューを続けて使うので、カウンティングができます。テーブルにシャッフル済みと出たら、0から数え直してください。
counting-here-fresh = ここでは毎ラウンドシャッフルするので、カウンティングの効果はありません。モデレーターが `/casino rules shoe:dealt-down` で変更できます。
button-count-again = 別のシューで練習
alt-counting = 数えるカード
practice-chart-title = あなたの戦略表：{ $rules }
practice-chart-section = { $kind }：習得 { $learnt }/{ $cells }、要復習 { $missed }
practice-chart-legend = **{ $letters }**：{ $move }
practice-chart-note = 初見で正解するか、間違えた後に2回続けて正解すると習得になります。
practice-picture-you = あなた：{ $total }
practice-picture-you-soft = あなた：ソフト{ $total }
practice-picture-dealer = ディーラー
practice-picture-missed = 要復習
practice-picture-unseen = 未出題
practice-picture-learnt = 習得 { $learnt }/{ $cells }
alt-practice = あなたとディーラーのカード。内容はメッセージのとおりです。
alt-practice-chart = 戦略表。習得した手に最善手が記入されています。
refusal-practice-over = この練習は終了しました。`/practice` でまた始められます。

reason-cannot-bust = 何を引いてもバーストしないので、引いて損はありません。
reason-soft-cannot-bust = 今の合計ではなかなか勝てません。Aは1にもできるので、1枚引いてもバーストしません。
reason-few-cards-bust = バーストするカードは少なく、ディーラーのバーストを待つのは分が悪い場面です。
reason-dealer-strong = このカードからだとディーラーはたいてい17以上になるので、もっと強い手が必要です。
reason-too-weak-to-double = 引くべき場面ですが、1枚きりのダブルでは割に合いません。
reason-too-weak-to-split = このカードが相手では、ベットを追加してペアを分けても割に合いません。
reason-too-good-to-surrender = 最後まで勝負したほうが、平均の損失はベットの半額より小さく済みます。
reason-strong-hand = すでに強い手なので、崩さないようにしましょう。
reason-soft-good-enough = ここでは十分な合計で、引くとかえって悪くなりがちです。
reason-most-cards-bust = 17以上では、たいていのカードでバーストします。
reason-dealer-weak = ディーラーは2～6からだとバーストしやすいので、先にバーストする危険は避けましょう。
reason-close-call = 僅差ですが、引きたいカードをすでに自分が持っています。
reason-double-hard = あと1枚で優勢になりやすいので、ベットを倍にしましょう。
reason-double-soft = 1枚ではバーストせず、ディーラーのカードも弱いので、ベットを倍にしましょう。
reason-save-half = 負ける確率がとても高いので、半額を取り戻すのが一番です。
reason-split-aces = Aのペアはそのままだと12。分ければどちらも11から始められます。
reason-split-eights = 16は最悪の合計です。8から始まる2つの手にしたほうが有利です。
reason-split-pair = このカードが相手なら、ペアは2つの手に分けたほうが有利です。
reason-insurance-loses = 保険の配当は2:1ですが、ディーラーがブラックジャックになるのは3回に1回未満です。
reason-keep-blackjack = ブラックジャックは、そのまま勝負したほうが平均の配当は高くなります。
command-challenge = 1日10問、サーバー全員が同じ手札で最善手を当てる
challenge-title = デイリーチャレンジ · { $date }
challenge-welcome = やさしい手から難しい手まで全10問で、サーバー全員が同じ問題です。回答は各1回で、時間制限はありません。
challenge-hand = 第{ $number }問（全{ $hands }問）
challenge-cost = 「{ $move }」は平均でベットの{ $percent }%を損します。
challenge-score = { $hands }問中{ $right }問で最善手
challenge-given-away = 損失：ベット1回分の{ $percent }%
challenge-place = 現在の順位：{ $takers }人中{ $place }位
challenge-streak = 連続記録：{ $days }日
challenge-points = 獲得ポイント：{ $points }
challenge-next = { $time }に新しい問題が出ます。
challenge-rules = ルール：{ $rules }
challenge-shared-score = { $name } · { $hands }問中{ $right }問正解
button-share = シェア
button-practise-misses = ミスを練習
button-take-challenge = 挑戦する
refusal-challenge-over = その日のチャレンジは終了しました。今日の分は `/challenge` でどうぞ。
refusal-challenge-taken = 今日のチャレンジには挑戦済みです。{ $time }に新しい問題が出ます。
stats-challenge = チャレンジ：正解率 **{ $percent }%**（{ $right }/{ $answered }）
stats-streaks = 最長記録：連続{ $days }日、最善手{ $moves }回連続
stats-badges = バッジ（{ $count }/{ $all }）：{ $badges }
button-badges = バッジ
badges-title = バッジ：{ $count }/{ $all }
badges-entry = **{ $name }**：{ $how }
badges-earned = バッジ獲得：{ $badges }
table-badge = { $badge }（{ $names }）
badge-perfect-ten = 10問満点
badge-strong-finish = ラストスパート
badge-unbroken = ノーミス街道
badge-champion = チャンピオン
badge-podium = 表彰台
badge-full-table = 満員御礼
badge-clean-sweep = 全員勝利
badge-twin-blackjacks = ツインBJ
badge-three-sevens = スリーセブン
badge-six-cards = シックスカード
badge-two-aces = ツインエース
badge-black-jack = 黒のジャック
badge-how-perfect-ten = チャレンジで10問すべて最善手
badge-how-strong-finish = チャレンジの最難関4問すべてで最善手
badge-how-unbroken = チャレンジで最善手を30回連続
badge-how-champion = トーナメントで4人以上を上回って優勝
badge-how-podium = トーナメントで7人以上を上回って3位以内
badge-how-full-table = 7席すべてが埋まったラウンドでプレイ
badge-how-clean-sweep = 3人以上のラウンドで全員が勝利
badge-how-twin-blackjacks = ほかのプレイヤーと同じラウンドでブラックジャック
badge-how-three-sevens = 7・7・7で21
badge-how-six-cards = バーストせずに手札6枚
badge-how-two-aces = Aをスプリットして両方21
badge-how-black-jack = スペードのAと黒のJでブラックジャック

command-help = コマンド一覧、プライバシー、問題の報告先を見る
help-blackjack = 席についてプレイ
help-challenge = 今日の10問
help-practice = 初めてなら賭けずに練習
help-review = プレイを振り返る
help-daily = 無料{ CHIPS("チップ") }
help-break = しばらく休止する
help-settings = このサーバーを設定する
help-privacy = **プライバシー**：{ CHIPS("チップ") }はゲーム内だけのもので、購入も換金もできません。運営者はDiscord ID、名前、このサーバーでの{ CHIPS("チップ") }とプレイ記録を保存します。チャットは保存しません。成績はほかのメンバーにも見えます。`/forget-me` で消去できますが、バックアップにはしばらく残ります。
help-support = **問題があれば**運営者へ：{ $link }
help-no-support = **問題があれば**モデレーターへ。Botの運営者に連絡してもらえます。

doctor-table = Botの運営者がこのチャンネルをテスト中です。このテーブルはまもなく消えます。

needs-server = { CHIPS("チップ") }とテーブルはサーバーごとのものです。サーバーのチャンネルで使ってください。
file-refused = 添付ファイルをDiscordが受け付けませんでした。
apology-overloaded = ただいま混み合っています。何も変更していません。持ち時間は止まっているので、少し待ってからお試しください。
apology-store-away = { CHIPS("チップ") }の保存先に接続できません。何も変更していません。持ち時間は止まっているので、少し待ってからお試しください。
apology-commit-unknown = { CHIPS("チップ") }の保存先との接続が切れ、処理が完了したかわかりません。やり直す前に、少し待ってテーブルか `/balance` を確認してください。
apology-newer-format = 何も変更していません。保存データは形式{ $found }ですが、このバージョンのCroupierは形式{ $supported }までしか読めません。Croupierの更新が必要だとBotの運営者に知らせてください。
apology-unreadable = このサーバーのデータの一部を読み込めません。何も変更していません。Botの運営者に `croupier audit` の実行を頼んでください。
apology-odds-busy = ただいま計算が立て込んでいます。少し待ってからお試しください。
apology-unexpected = Bot側で問題が起きました。やり直す前に、テーブルか `/balance` を確認してください。
refusal-flood = 操作が速すぎるため、実行していません。{ $time }に再開できます。
refusal-not-invited = このサーバーにはコマンドだけが追加されています。モデレーターに[Botの招待](<{ $link }>)も頼んでください。
refusal-form-too-slow = フォームを開くのが間に合いませんでした。もう一度 **{ button-bet }** を押してください。
refusal-foreign-button = そのボタンはこのメッセージのものではありません。
refusal-unknown-button = このバージョンのBotはそのボタンに対応していません。もう一度コマンドを実行してください。
refusal-unknown-command = このバージョンのBotにそのコマンドはありません。Discordを再起動して一覧を更新してください。
refusal-unknown-user = Discordからそのユーザーの情報が届きませんでした。一覧からメンバーを選んでください。
refusal-bot-account = Botのアカウントは{ CHIPS("チップ") }を持てません。メンバーを選んでください。
refusal-setting-amount = 何も変更していません。`{ $option }`：{ $why }
refusal-setting-added-and-removed = { $channel } の追加と削除は同時にできません。何も変更していません。
refusal-setting-not-listed = { $channel } はリストにありません。何も変更していません。リストが空なら、どこでもテーブルを開けます。
refusal-setting-set-and-cleared = `{ $option }` の設定とクリアは同時にできません。何も変更していません。
refusal-setting-everyone-role = そのロールでは全員がモデレーターになってしまいます。何も変更していません。

refusal-server-busy = 操作が集中しているため、実行できませんでした。もう一度お試しください。
refusal-cannot-afford = { $cost }{ CHIPS("チップ") }必要ですが、残高は{ $balance }です。

refusal-in-hand = ハンド{ $hand }：{ $cause }
amount-advice =
    { $kind ->
        [stake] { $minimum }～{ $maximum }の数字か、「最低」「半分」「全部」と入力してください。
       *[chips] { $minimum }～{ $maximum }の数字を入力してください。
    }
refusal-amount-missing = 額が入力されていません。{ amount-advice }
refusal-amount-unreadable = 額として読み取れません。{ amount-advice }
refusal-amount-negative = マイナスの額は使えません。{ amount-advice }
refusal-amount-several = 額が複数あるようです。1500のように、空白なしで1つだけ入力してください。
refusal-amount-ambiguous = 2通りに読める書き方です。1500のように数字だけで入力してください。
refusal-amount-above-maximum = 上限を超えています。0～{ $maximum }の数字を入力してください。
refusal-amount-too-fine = 0.1{ CHIPS("チップ") }より細かい額は使えません。12.5のように、小数第1位までにしてください。
refusal-stake-past-100-percent = 残高を超えています。ベットは100%までです。
refusal-stake-not-whole = ベットは1{ CHIPS("チップ") }単位です。{ $minimum }～{ $maximum }の整数を入力してください。
refusal-stake-below-minimum = 最低ベットの{ $minimum }を下回っています。それ以上の額か、「最低」と入力してください。
refusal-stake-above-maximum = 最高ベットの{ $maximum }を超えています。それ以下の額か、「最高」と入力してください。
refusal-stakes-past-balance =
    { $hands ->
        [1] ベット額{ $total }は残高{ $balance }を超えています。
       *[other] ベットの合計{ $total }は残高{ $balance }を超えています。
    }{ $affords ->
        [nothing] このテーブルでプレイするには{ $minimum }必要です。
        [fewer] ハンドの数を減らしてください。
       *[these] 額を減らすか、「全部」と入力してください。
    }
refusal-share-below-minimum =
    その額は{ $share }になり、最低ベットの{ $minimum }を下回ります。{ $affords ->
        [nothing] 残高は{ $balance }で、このテーブルでプレイするには{ CHIPS("チップ") }が足りません。
       *[other] { $hands ->
            [1] 額を増やすか、「最低」と入力してください。
           *[other] { CHIPS("チップ") }の配分を変えるか、ハンドの数を減らしてください。
        }
    }

typed-all = 全部, ぜんぶ, 全額, 全て, すべて, 全賭け, オールイン, 最大, 最高, マックス
typed-half = 半分, はんぶん, 半額, ハーフ
typed-minimum = 最小, 最低, 最少, ミニマム
typed-chips = チップ, 枚, 点
typed-numbers = 一 1, 二 2, 三 3, 四 4, 五 5, 六 6, 七 7, 八 8, 九 9
typed-multipliers = 十 10, 百 100, 千 1000, 万 10000, 十万 100000, 百万 1000000, 千万 10000000, 億 100000000

refusal-download-failed = Discordからファイルを取得できませんでした。何も変更していません。もう一度添付してください。
refusal-download-foreign = Discord上のファイルではないため、取得していません。コマンドに添付してください。
refusal-file-too-large = ファイルが{ $megabytes } MBを超えています。何も変更していません。分割して1つずつインポートしてください。
refusal-file-too-many-rows = ファイルのメンバーが{ $rows }人を超えています。何も変更していません。分割して1つずつインポートしてください。
refusal-file-is-workbook = 表計算ソフト独自の形式か、圧縮ファイルです。何も変更していません。CSVで保存してからインポートしてください。
refusal-file-no-ids = IDと残高の列が見つかりません。何も変更していません。各行にメンバーのDiscord ID（17～20桁）と残高が必要です。
refusal-file-is-database = これはデータベースのファイルです。何も変更していません。残高の表をCSVに書き出してからインポートしてください。
refusal-file-several-balances = 残高らしい列が複数あります：{ $columns }。`column` で指定するか、複数を + でつないで合計してください。何も変更していません。
refusal-file-no-balances = 次の中に残高の列が見つかりません：{ $columns }。どれかが残高なら `column` で指定してください。何も変更していません。
refusal-file-no-such-column = 「{ $column }」という額の列はありません。ファイルにある列：{ $columns }。何も変更していません。
refusal-file-several-ids = メンバーのIDらしい列が複数あります：{ $columns }。正しい列の見出しを `user_id` にして、ほかは別の名前にしてください。何も変更していません。
refusal-file-several-servers = 複数のサーバーの行が含まれています。何も変更していません。このサーバーの行だけを残してください。
refusal-file-too-many-lines = ファイルが{ $lines }行を超えています。何も変更していません。空の行を削除するか、分割してください。
refusal-file-too-complex = 読み込みに必要な時間かメモリが上限を超えました。何も変更していません。IDと残高だけを残すか、分割してください。
refusal-file-json-limits = { $line }行目：JSONの入れ子が{ $depth }階層を超えているか、{ $characters }文字を超える値があります。何も変更していません。
refusal-file-json-shape = このJSONにメンバーが見つかりません。何も変更していません。ID付きのメンバーのリストか、各メンバーのIDをキーにした形式にしてください。
refusal-file-rounded-json-ids = IDが数値として保存され、末尾の桁が失われています。何も変更していません。IDを引用符で囲んだテキストとして書き出し直してください。
refusal-file-two-ways =
    { $unit ->
        [entry] { $position }件目：
       *[line] { $position }行目：
    }{ $amount }は2通りに読め、ほかの額からも判断できません。3桁区切りなら{ $thousands }、小数なら{ $decimal }のように書いてください。何も変更していません。
refusal-file-wrong-row =
    { $unit ->
        [entry] { $position }件目：
       *[line] { $position }行目：
    }{ $cause ->
        [id-as-number] IDが数値に変換され、末尾の桁が失われています。元のファイルから、IDの列をテキストとして開き直してください。
        [not-an-id] メンバーのID（17～20桁）ではありません。
        [missing] 額がありません。
        [ambiguous] 額が2通りに読めます。1500や1.5のように数字だけで書いてください。
        [signed] インポートは残高を設定するもので、加算はしません。+ を付けずに新しい残高を書いてください。
        [twice] 同じ項目が2回あります。
       *[unreadable] 額として読み取れません。
    }何も変更していません。
refusal-import-being-read = このサーバーの別のファイルを処理中です。何も変更していません。そのプレビューが出てから、もう一度お試しください。
refusal-import-busy = ただいまファイルの読み込みが混み合っています。何も変更していません。数分後にもう一度お試しください。
refusal-file-open-quote = { $line }行目：引用符が閉じられていないか、行が長すぎます。何も変更していません。
refusal-file-extra-cells = { $line }行目：セルの数が列より多くなっています。額はカンマなしで書くか、引用符で囲んでください。何も変更していません。
refusal-file-broken-json = { $line }行目：JSONが壊れているか、途中で切れています。何も変更していません。
refusal-file-other-server = このbankファイルには、このサーバーの残高がありません。何も変更していません。
refusal-file-rounded-ids = 表計算ソフトによってIDが15桁に丸められています。何も変更していません。元のファイルから、IDの列をテキストとして開き直してください。
refusal-file-same-member =
    { $unit ->
        [entry] { $first }件目と{ $second }件目が同じメンバーです。何も変更していません。
       *[line] { $first }行目と{ $second }行目が同じメンバーです。何も変更していません。
    }

command-casino_currency = このサーバーのチップに独自の名前を付ける
command-casino_currency_name = 「クッキー」など。chips と入力すると元に戻ります
command-casino_currency_emoji = 残高の横に表示する絵文字
currency-set = 通貨は **{ CHIPS("チップ", emoji: 1) }** になりました。ベット額の後にこの名前を付けて入力することもできます。
refusal-currency-name = 通貨名に使えるのは文字と、単語の間の空白やハイフンだけです。何も変更していません。
refusal-currency-emoji = `emoji` には、Discordの一覧から絵文字を1つ選んでください。何も変更していません。
refusal-currency-is-amount = その名前はベット額を表す言葉として使われています。別の名前にしてください。何も変更していません。
command-casino_language = テーブルなどの共有メッセージの言語を選ぶ
command-casino_language_language = 本人だけに見える返信は、常に各自のDiscordの言語になります
choice-automatic = 自動
language-set = テーブルなどの共有メッセージは **{ $language }** になりました。本人だけに見える返信は、各自のDiscordの言語になります。
language-automatic = 共有メッセージは、Discordでサーバーの言語が設定されていればその言語に、なければテーブルを開いた人の言語になります。
