### Korean. Model-made; see glossaries/ko.md. Notes for translators are in en.ftl.

option-pace = 차례대로 할지, 모두 동시에 할지 선택
command-blackjack = 이 채널의 블랙잭 테이블을 열거나 맨 아래로 가져와요
command-blackjack_bet = 핸드당 베팅액: 100, 5천, 절반, 올인…
command-blackjack_hands = 플레이할 핸드 수
command-blackjack_rules = 새 테이블의 규칙
command-blackjack_pace = { option-pace }
command-blackjack_table = 스레드에 테이블을 하나 더 열어요
choice-new = 새 테이블: 누구나 참가
choice-solo = 1인 테이블: 나만 참가
command-rules = 게임 방법과 이 테이블의 규칙, 배당, 확률, 최선의 선택을 알아봐요
command-verify = 끝난 라운드의 카드와 정산이 공정했는지 검증해요
command-verify_round = 라운드 번호 (기본: 내 마지막 라운드)
command-casino_rules = 테이블의 기본 규칙을 보거나 바꿔요
command-casino_rules_preset = 이 프리셋으로 다시 설정
command-casino_rules_decks = 슈에 넣을 덱 수
command-casino_rules_dealer-hits-soft-17 = 딜러가 소프트 17에서 히트할지 여부
command-casino_rules_hole-card = 딜러가 홀 카드를 받고 블랙잭인지 미리 확인할지 여부
command-casino_rules_double = 더블할 수 있는 두 장짜리 핸드
command-casino_rules_double-after-split = 스플릿 후 더블 허용 여부
command-casino_rules_split-hands = 베팅 하나를 스플릿해 만들 수 있는 최대 핸드 수
command-casino_rules_surrender = 베팅액 절반을 내고 핸드를 포기할 수 있는지 여부
command-casino_rules_even-money = 딜러가 A일 때 블랙잭이 1:1로 먼저 받을 수 있는지 여부
command-casino_rules_blackjack-pays = 블랙잭 배당
command-casino_rules_shoe = 라운드마다 섞을지, 카드 카운팅이 되도록 슈를 이어서 쓸지 여부
command-casino_rules_pace = { option-pace }

move-hit = 히트
move-stand = 스탠드
move-double = 더블
move-split = 스플릿
move-surrender = 서렌더
move-insure = 인슈어런스
move-even-money = 이븐 머니
move-decline = 인슈어런스 거절
move-decline-even-money = 이븐 머니 거절
button-join = 참가
button-bet = 베팅…
button-same-bet = 같은 베팅
button-half = 절반
button-twice = 2배
button-deal = 카드 받기
button-leave = 나가기
button-rules = 규칙
button-hint = 조언
button-review = 복기
button-practise = 연습
button-find-seat = 빈자리 찾기
button-reopen = 다시 열기
button-confirm = 확인
button-cancel = 취소
button-previous = 이전
button-next = 다음

menu-more = 다음 베팅, 규칙, 나가기…
menu-more-alone = 규칙, 나가기…
menu-join = 빈자리가 있으면 다음 라운드에 참가해요
menu-bet = 다음 라운드의 베팅액을 정해요
menu-half = 다음 라운드에 절반만 걸어요
menu-twice = 다음 라운드에 2배로 걸어요
menu-rules = 게임 방법
menu-leave = 내 핸드는 스탠드한 뒤 정산돼요

table-title = 블랙잭
table-title-solo = 블랙잭 · 1인 테이블
nameless-player = 플레이어
list-separator = ,{ " " }
table-names-and-more = { $name } 외 { $more }명
table-bets-open = **{ button-join }**를 눌러 시작하세요.
table-bet-alone = 준비되면 **{ button-deal }**를 누르세요.
table-bets-placed = 베팅 후 **{ button-deal }**를 누르세요.
table-waiting-for = 기다리는 중: { $names }
table-next-round = 다음 라운드: { $bets }
table-new-terms = 다음: { $terms }
table-player-left = { $name } (나감)
table-turn = { $name } 님 차례: { $total }
table-turns = 선택할 차례: { $names }
table-turn-insurance = { $name } 님, 인슈어런스({ $cost })?
table-turns-insurance = { $names }: 인슈어런스?
table-turn-even-money = { $name } 님, 이븐 머니?
table-both-offers = 인슈어런스 또는 이븐 머니?
table-void = 봇이 중단되어 이번 라운드는 무효예요. 승부가 나지 않은 베팅은 돌려드렸어요.
table-result = 라운드 { $round }: { $story }
table-next-commitment = 라운드 { $round }의 검증 해시(/verify 용): `{ $commitment }`
table-decks-left = { $decks }덱 남음
table-shoe-shuffled = **슈 새로 섞음**
table-shoe-and-commitment = { $shoe } · 다음 검증 해시: `{ $commitment }`
table-last-round = 지난 라운드: { $results }
table-totals = 이 테이블 누적: { $totals }
table-balances = 잔액: { $balances }
table-earlier-round = 라운드 { $round }: { $results }
table-not-waiting = { $names } 님 없이 진행: **{ $button }** 누르면 복귀
table-no-seat = { $names } 님 자리 빠짐: **{ $button }** 누르면 복귀
table-press-deal = { $names }: 준비되면 **{ button-deal }**를 누르세요.

purse-bet = { $name } 베팅 { $stakes } · 잔액 { $balance }
purse-ready = { $name } 베팅 { $stakes }, 준비됨 · 잔액 { $balance }
purse-won = { $name } { $chips } 획득
purse-lost = { $name } { $chips } 손실
purse-even = { $name } 본전
purse-balance = { $who } · 잔액 { $balance }
purse-result-bet = { $result } · 베팅 { $stakes } · 잔액 { $balance }
purse-result-ready = { $result } · 베팅 { $stakes }, 준비됨 · 잔액 { $balance }
purse-result-ready-briefly = { $result } · 베팅 { $stakes } ✓ · 잔액 { $balance }
purse-left = { $result } 후 나감 · 잔액 { $balance }
purse-unknown = { $name } 아직 베팅 전
purse-alone = 잔액 { $balance } · 이 테이블 누적 { $total }

table-seconds = { $seconds }초
table-minutes = { $minutes }분
clock-move = 제한 { $duration } · { $time } 마감
clock-own = { $name } { $duration } · { $time } 마감
clock-unhurried = 천천히 하세요. 제한 시간 { $duration }.
clock-bets = 베팅 { $duration } · { $time } 시작
clock-all-ready = 모두 준비: { $duration } · { $time } 시작
clock-idle = { $duration }간 베팅이 없으면 닫혀요.

explain-game = 21을 넘지 않고 딜러보다 높으면 승리. J·Q·K는 10, A는 11 또는 1. **{ move-hit }**는 한 장 더, **{ move-stand }**는 멈추기.
explain-moves = 21을 넘지 않고 딜러를 이기세요. **{ move-hit }**는 한 장 더, **{ move-stand }**는 멈추기.
explain-soft = 소프트: A는 11, 넘치면 1로 계산해요.
explain-insurance = 인슈어런스는 베팅액 절반을 내는 보험. 딜러가 블랙잭이면 2:1로 받아요.
explain-no-insurance = 길게 보면 손해라서 대부분의 플레이어는 걸지 않고 넘어가요.
explain-even-money = 딜러도 블랙잭일 수 있어요. 이븐 머니는 지금 확실하게 1:1로 받아요.
explain-no-even-money = 거절하면 { $odds } 배당을 받지만, 딜러도 블랙잭이면 베팅액만 돌려받아요.
ask-insurance = **인슈어런스?** 베팅액 절반을 내고, 딜러가 블랙잭이면 2:1로 받아요.
ask-even-money = **이븐 머니?** 딜러 카드와 상관없이 블랙잭을 지금 1:1로 받아요.

story-peek = 딜러 확인 결과, 블랙잭은 아니에요.
story-peek-insured = 딜러 블랙잭 없음. 인슈어런스는 잃었어요.
story-hit = { $name } 님 히트: { $card }, 합계 { $total }.
story-double = { $name } 님 더블: { $card }, 합계 { $total }.
story-bust = { $name } 님 { $card }, 합계 { $total }, 버스트(21 초과).
story-stand = { $name } 님 { $total }에서 스탠드.
story-split = { $name } 님이 페어를 둘로 나눴어요.
story-surrender = { $name } 님이 포기하고 절반을 돌려받았어요.
story-peeking = 딜러가 덮인 카드를 살짝 봐요…
story-second-card = 딜러가 두 번째 카드를 뽑아요…
story-turns = 딜러 카드 공개: { $card }, 합계 { $total }…
story-draws = 딜러가 한 장 더: { $card }, 합계 { $total }…

why-dealer-wins =
    { $drew ->
        [yes] 딜러가 더 뽑아 { $total }, 플레이어의 { $hand }보다 높아요.
       *[no] 딜러는 { $total }, 플레이어의 { $hand }보다 높아요.
    }
why-dealer-loses =
    { $drew ->
        [yes] 딜러가 더 뽑아 { $total }, **합계 { $hand }의 승리**!
       *[no] 딜러는 { $total }에서 멈춰야 해요. **합계 { $hand }의 승리**!
    }
why-push =
    { $drew ->
        [yes] 딜러가 더 뽑아 { $total }. 동점은 무승부라 베팅액을 돌려받아요.
       *[no] 딜러는 { $total }. 동점은 무승부라 베팅액을 돌려받아요.
    }
why-dealer-bust =
    { $hands ->
        [1] 딜러 { $total }, **버스트**! 21을 넘으면 져요.
       *[other] 딜러 { $total }, **버스트**! 남은 핸드는 모두 승리예요.
    }
why-bust = { $card } 카드로 합계 { $total }, 버스트! 21을 넘으면 바로 져요.
why-blackjack = **블랙잭!** 첫 두 장이 21이면 { $odds } 배당이에요.
why-even-money = 이븐 머니로 딜러 카드와 상관없이 1:1을 받았어요.
why-surrender = 서렌더로 핸드를 포기하고 베팅액 절반을 돌려받았어요.
why-dealer-blackjack = 딜러 블랙잭! 블랙잭은 다른 21보다 강해요.
why-dealer-blackjack-peeked = 확인해 보니 딜러가 블랙잭이라 라운드가 끝났어요.
why-dealer-blackjack-insured = 딜러 블랙잭! 인슈어런스는 2:1로 지급돼요.
why-both-blackjack = 딜러도 블랙잭이에요. 무승부라 베팅액을 돌려받아요.
why-tally = 핸드: { $tally }.
why-tally-total = 딜러는 { $total }. 핸드: { $tally }.
why-tally-bust = 딜러 { $total }, 버스트. 핸드: { $tally }.
tally-won = { $hands }승
tally-tied = { $hands }무
tally-lost = { $hands }패
why-insurance-lost = { $story } 인슈어런스는 잃었어요.

notice-reset = 잔액 초기화로 { $name } 님의 베팅이 취소됐어요.
notice-too-few-chips = { $name } 님의 예약 베팅이 { CHIPS("칩") } 부족으로 취소됐어요.
notice-outside-limits = { $name } 님의 예약 베팅이 새 한도를 벗어났어요.
notice-outage = 봇이 중단되어 { $name } 님의 베팅을 돌려드렸어요.
notice-out-of-time = { $name } 님은 시간 초과로 스탠드했어요.
notice-not-insured = { $name } 님은 { CHIPS("칩") } 부족으로 인슈어런스를 못 걸었어요.
notice-seat-lost = { $name } 님은 두 라운드를 쉬어 자리에서 빠졌어요. **{ button-join }**를 누르면 다시 앉아요.
notice-gave-way = { $name } 님은 베팅이 없어 자리를 양보했어요.
notice-reset-in-hand = { $name } 님의 잔액이 도중에 초기화되어 이번 결과는 반영되지 않아요.

closed-idle = 플레이하는 사람이 없어 테이블을 닫았어요. 베팅은 모두 돌려드렸어요.
closed-moderator = 관리자가 테이블을 닫았어요. 진행 중인 핸드는 스탠드 후 정산했고, 나머지 베팅은 돌려드렸어요.
closed-gone = 닫힌 테이블이에요. `/blackjack`으로 새로 여세요.
closed-restored = 카지노가 백업에서 복원되어 테이블을 닫았어요. 베팅은 모두 돌려드렸어요.
closed-tournament = 여기서 토너먼트가 시작되어 테이블을 닫았어요. 베팅은 돌려드렸어요.
closed-unreadable = 데이터를 읽을 수 없어 테이블을 닫았어요. 베팅은 모두 돌려드렸어요.

dealer = 딜러
soft-total = 소프트 { $total }
hand-bet = 베팅 { $stake }
hand-bet-doubled = 베팅 { $stake } (더블)
hand-insurance = 인슈어런스 { $amount }
outcome-blackjack = 블랙잭
outcome-win = 승리
outcome-push = 무승부
outcome-lose = 패배
outcome-bust = 버스트
outcome-surrender = 서렌더
outcome-even-money = 이븐 머니
outcome-void = 반환
brief-hands-legend = 카드, 합계, 베팅 순. 승리, 패배, 무승부, 버스트, 서렌더, 이븐 머니, 반환은 첫 글자로 표시.
brief-blackjack = BJ
brief-win = 승
brief-push = 무
brief-lose = 패
brief-bust = 버
brief-surrender = 서
brief-even-money = 이
brief-void = 반

table-is-below = 테이블은 아래에 있어요.
other-rules = 이 채널에 규칙이 다른 테이블({ $rules }, { $pace ->
        [together] 동시에
       *[in-turn] 차례대로
    })이 있어 베팅하지 않았어요. 모두 **{ button-leave }**를 누르면 규칙을 바꿀 수 있어요. `table:new` 옵션을 붙여 스레드에 따로 열어도 돼요.
bet-waits = 다음 라운드 베팅을 예약했어요. 그때까지 { CHIPS("칩") } 잔액은 그대로예요.
table-stays = 테이블을 방금 옮겨서 지금은 그대로 둘게요.
table-stays-linked = [테이블]({ $link })을 방금 옮겨서 지금은 그대로 둘게요.
thread-opened = { $thread }에 테이블을 열고 자리를 잡아 뒀어요.
seat-found = { $thread }의 테이블에 자리를 잡고 베팅했어요. 그쪽으로 가서 플레이하세요.
seat-had = 이미 { $thread }의 테이블에 자리가 있어요.
bet-placed = { $stake } 베팅 완료. 준비되면 테이블에서 **{ button-deal }**를 누르세요.
rules-your-turn = 위 테이블에서 **내 차례예요.** { $time } 마감.
rules-cards-coming = **위 테이블은 { $time }에 카드를 돌려요.** 그때 이 화면은 닫혀요.
rules-bet-now = **위 테이블은 { $time }에 카드를 돌려요.** 아직 베팅하지 않았어요.
thread-name = { $name } 님과 블랙잭
thread-name-solo = { $name } 님의 1인 블랙잭
thread-name-neutral = 블랙잭
forum-post-opening = 이 포스트에 블랙잭 테이블이 열렸어요.
no-threads-here = 이 채널에는 스레드가 없으니 텍스트 채널에서 `/blackjack`을 사용하세요.
bet-came-late = 카드가 먼저 나와서 다음 라운드 베팅으로 예약했어요. 취소하려면 **{ button-bet }**에서 모든 핸드를 비우고 보내세요.
bet-table-moved = 베팅했어요. 테이블은 채널 맨 아래로 옮겼어요.

form-title = 베팅하기
form-title-next-round = 다음 라운드 베팅
form-hand = 핸드 { $number }
form-help-stake = 잔액 { $balance }. 베팅 한도 { $minimum }~{ $maximum }. 예: 100, 5천, 절반, 올인
form-help-last = 선택 사항. 지난 베팅: { $stakes }
form-help-blank = 비워 둔 핸드는 플레이하지 않아요
form-help-take-back = 세 칸을 모두 비우면 베팅이 취소돼요
form-lucky-word = 행운의 단어
form-help-lucky-word = 선택 사항. 셔플에 반영되고 이번 라운드의 공개 기록에 남아요
form-help-lucky-word-early = 선택 사항이며 공개돼요. 다음 검증 해시가 나오기 전에는 증명 효과가 없으니 그때 바꾸세요

hint-best = 최선의 선택: **{ $move }**
hint-shoe-is-why = 슈에서 빠진 카드 때문이에요. 전략표가 기준으로 삼는 새 슈라면 { $move } 선택이 최선이에요.
hint-situation = { $cards } { $total } 대 딜러 { $dealer }. 평균 손익({ CHIPS("칩") }):
hint-move = { $move }: { $worth }
hint-move-too-dear = { $move }: { $worth } ({ CHIPS("칩") } 부족)
hint-method = 이런 핸드를 여러 번 했을 때, { $stake } 베팅으로 한 번에 따거나(+) 잃는(−) 평균이에요. 모두 손해여도 가장 높은 쪽이 최선이에요.

preset-classic = 클래식
preset-lux = 럭스
preset-vegas = 베이거스
preset-european = 유러피언
house-rules = { $preset } + 하우스 룰
terms-decks = { $decks }덱
terms-dealt-down = 슈 이어 쓰기
terms-blackjack-pays = 블랙잭 { $odds }
terms-hits-soft-17 = 딜러 소프트 17 히트
terms-stands-on-soft-17 = 딜러 소프트 17 스탠드
terms-double-any = 더블 제한 없음
terms-double-9-11 = 더블은 9~11만
terms-surrender = 서렌더 가능
terms-no-hole-card = 홀 카드 없음
terms-in-turn = 차례대로 진행
terms-limits = 베팅 { $minimum }~{ $maximum }

rules-how-to-play = 게임 방법
rules-aim = 딜러보다 21에 가깝게 만드세요. 21을 넘으면 버스트로 져요. J·Q·K는 10, A는 11 또는 1이에요. 첫 두 장이 21이면 블랙잭이에요.
rules-moves =
    - **{ move-hit }**는 한 장 더, **{ move-stand }**는 멈추기.
    - **{ move-double }**: 베팅 2배에 딱 한 장 더.
    - **{ move-split }**: 페어를 두 핸드로 나누기.
    - 딜러는 마지막에 17 이상이 될 때까지 뽑아요.
    - 승리는 1:1, 블랙잭은 { $odds } 배당. 동점은 무승부(푸시)라 베팅액을 돌려받아요.
rules-page-basics = 게임 방법
rules-page-details = 상세 규칙
rules-page-chart = 전략표
rules-chart = 핸드별 최선의 선택이에요. 표를 누르면 커져요.
rules-no-chart = 지금은 여기에 전략표를 띄울 수 없어요. **{ button-hint }**를 누르면 내 핸드의 최선의 선택을 알려 드려요.
rules-of-this-table = 이 테이블: { $rules }
rules-of-new-tables = 새 테이블의 규칙: { $rules }
rules-of-server = 이 서버의 규칙: { $rules }
rules-changed = 바뀐 규칙: { $rules }
rules-kept-by-round = 이미 베팅이 있는 라운드는 기존 규칙대로 진행해요.
rules-decks = { $decks }덱을 쓰고, 라운드마다 새로 섞어요.
rules-decks-dealt-down = { $decks }덱을 써요. 나온 카드는 슈에 다시 넣지 않고, 4분의 1 미만이 남으면 새로 섞어요.
rules-counters-can-win = ⚠️ 새 슈 기준의 엣지예요. 여기서는 슈를 이어 쓰기 때문에 길게 보면 **카드 카운팅을 잘하는 사람이 이길 수 있어요.** 토너먼트는 여전히 라운드마다 섞어요.
rules-edge-of-full-shoe = 새 슈 기준이에요. 카드가 빠지면 엣지도 달라지는데, 그 원리는 `/practice topic:counting`에서 배울 수 있어요.
rules-pace-together = 모두 동시에 플레이해요.
rules-pace-in-turn = 차례대로 플레이해요.
rules-hits-soft-17 = 딜러는 17 이상이 될 때까지 뽑고, 소프트 17(A를 11로 센 17)에서는 히트해요.
rules-stands-on-soft-17 = 딜러는 17 이상이 될 때까지 뽑고, 소프트 17(A를 11로 센 17)에서도 스탠드해요.
rules-hole-card = 딜러는 홀 카드 한 장을 덮어 두고, 공개 카드가 A나 10이면 블랙잭인지 미리 확인해요.
rules-no-hole-card = 홀 카드 없음: 딜러의 블랙잭은 마지막에 드러나고, 더블과 스플릿에 건 금액도 가져가요.
rules-double = **{ move-double }**: 베팅을 2배로 올리고 딱 한 장 더 받아요. { $hands ->
        [any] 첫 두 장이면 언제나 가능하고,
       *[other] 하드 9, 10, 11에서만 가능하고,
    } { $afterSplit ->
        [yes] 스플릿 후에도 돼요.
       *[no] 스플릿 후에는 안 돼요.
    }
rules-split = **{ move-split }**: 같은 금액을 더 걸고 페어를 두 핸드로 나눠요(최대 { $hands }핸드). A를 나누면 한 장씩만 받아요.
rules-surrender = **{ move-surrender }**: 첫 선택으로 핸드를 포기하고 베팅액 절반을 돌려받아요.
rules-no-surrender = 서렌더는 없어요.
rules-insurance = **{ move-insure }**: 딜러가 A일 때, 딜러의 블랙잭에 베팅액 절반을 거는 보험이에요. 배당은 2:1이에요.
rules-even-money = **{ move-even-money }**: 딜러가 A일 때, 내 블랙잭을 바로 1:1로 받을 수 있어요.
rules-no-even-money = 이븐 머니는 없어요.
rules-payouts = 승리는 1:1, 블랙잭은 { $odds } 배당이고 반올림하지 않아요. 동점은 무승부라 베팅액을 돌려받아요.
rules-limits = 베팅 한도는 핸드당 { $minimum }~{ $maximum }. 기다리는 사람이 있으면 베팅에 { $bettingSeconds }초, 선택 한 번에 { $decisionSeconds }초, 라운드 전체에 { $roundSeconds }초가 주어지고, 넘기면 스탠드해요.
rules-commitment = 테이블 위의 코드는 봇이 베팅 전에 셔플을 확정했다는 증거예요. `/verify`로 검증할 수 있어요.
rules-play-money = 게임 머니({ CHIPS("칩") })에는 현금 가치가 없어요.
edge-house = **하우스 엣지 { $percent }** (최선의 플레이 시, 첫 베팅액 기준)
edge-players = ⚠️ **플레이어가 유리해요**: 최선의 플레이 시 첫 베팅액의 { $percent }만큼 이득이에요(하우스 엣지 −{ $percent }).
edge-unknown = 지금은 하우스 엣지를 계산하지 못했어요. 잠시 후 `/rules`로 확인하세요.

verify-title = 라운드 { $round } 검증 통과
verify-title-void = 라운드 { $round } 검증 통과 (무효 라운드)
verify-verdict = 셔플은 베팅 전에 확정됐고 바뀌지 않았어요. 다시 돌려도 카드와 정산 결과가 같아요:
verify-how = 검증 해시의 앞부분은 베팅 전에 테이블에 표시됐어요. 검증 해시는 비밀 시드의 지문(SHA-256)이고, 카드는 그 시드와 솔트(플레이어들의 ID와 행운의 단어)로 섞었어요.
verify-shoe = 슈에서 빠진 카드는 앞선 { $earlier }개 라운드에 나온 카드와 정확히 일치해요.
verify-shoe-partly = 슈에서 빠진 카드는 기록이 남아 있는 앞선 라운드({ $earlier }개 중 { $checked }개)와 맞아요.
verify-shoe-unchecked = 앞선 라운드의 기록이 남아 있지 않아 슈에서 빠진 카드는 검증하지 못했어요.
verify-record = 이 파일만 있으면 봇 없이도 검증할 수 있어요. 방법은 Croupier 설명서의 “Checking a deal”에 있어요.
verify-proof =
    검증 해시 `{ $commitment }`
    시드 `{ $seed }`
verify-salt = 솔트 `{ $salt }`
verify-salt-escaped = 솔트(JSON 문자열) `{ $salt }`
verify-crowd = 솔트와 플레이어 { $players }명 전원의 핸드는 기록에 있어요.
verify-coming = 지금 테이블에 있는 라운드 { $round }의 셔플은 검증 해시 `{ $commitment }` 값으로 확정돼 있어요. 끝나면 `/verify`로 검증할 수 있어요.
verify-too-many-hands = 핸드가 너무 많아 여기에 다 표시할 수 없어요.
verify-no-file = 이 채널에서 봇에 파일 첨부 권한이 없어 라운드 기록을 첨부할 수 없어요.

refusal-table-closed = 닫힌 테이블이에요. `/blackjack`으로 새로 여세요.
refusal-wrong-channel =
    이 채널에서는 테이블을 열 수 없어요. { $channels }에서 열어 보세요.
    -# 목록의 채널이 모두 사라졌다면 관리자가 `/casino settings clear:channels` 명령어로 풀 수 있어요.
refusal-moderators-choose-rules = 이 서버에서는 관리자가 규칙을 정해요. `rules`, `pace` 옵션 없이 `/blackjack`을 쓰세요.
refusal-stale-round = 이미 끝난 라운드예요. 테이블을 다시 확인하고 눌러 주세요.
refusal-stale-hand = 그사이 핸드가 바뀌었어요. 테이블을 다시 확인하고 눌러 주세요.
refusal-stale-join = 이미 이번 라운드에 참가 중이에요. 테이블을 다시 확인하고 눌러 주세요.
refusal-stale-deal = 이미 카드를 돌렸어요. 테이블을 다시 확인하고 눌러 주세요.
refusal-stale-leave = 방금 카드를 받았어요. 지금 나가면 스탠드로 처리돼요. 테이블을 다시 확인하고 눌러 주세요.
refusal-no-hand = 이번 라운드에는 참가하지 않았어요. **{ button-join }** 또는 **{ button-bet }** 버튼으로 다음 라운드에 참가하세요.
refusal-no-hand-yet = 다음 라운드에 베팅했어요. 이번 라운드가 끝나면 카드를 받아요.
refusal-not-your-turn = 아직 차례가 아니에요. 차례가 되면 핸드에 ▶ 표시가 붙어요.
refusal-nothing-to-decide = 차례가 아니에요. 지금은 선택할 게 없어요.
refusal-illegal-move =
    { $objection ->
        [even-money-instead] 블랙잭은 인슈어런스 대신 이븐 머니를 고를 수 있어요.
        [insurance-first] 인슈어런스부터 정해야 해요.
        [even-money-needs-blackjack] 이븐 머니는 블랙잭일 때만 가능해요.
        [no-even-money] 이 규칙에는 이븐 머니가 없어요.
        [double-needs-two-cards] 더블은 카드가 두 장일 때만 가능해요.
        [no-double-after-split] 이 규칙에서는 스플릿 후 더블을 할 수 없어요.
        [double-needs-9-to-11] 더블은 하드 9, 10, 11에서만 가능해요.
        [not-a-pair] 스플릿은 두 장의 값이 같을 때만 가능해요.
        [split-limit] 스플릿은 베팅 하나당 { $hands }핸드까지만 가능해요.
        [no-surrender] 이 규칙에는 서렌더가 없어요.
        [surrender-too-late] 서렌더는 스플릿하지 않은 핸드의 첫 선택으로만 가능해요.
       *[insurance-not-offered] 지금은 인슈어런스를 걸 수 없어요.
    } 다른 선택을 해 주세요.
refusal-cannot-afford-move = { CHIPS("칩") } 부족: { $cost }개가 더 필요한데 이번 라운드에는 { $balance }개만 쓸 수 있어요. 다른 선택을 해 주세요.
refusal-table-full = 테이블이 꽉 찼어요({ $seats }석). 자리가 나길 기다리거나 다른 테이블에서 빈자리를 찾으세요.
refusal-table-solo = 다른 사람의 1인 테이블이에요. 다른 테이블에서 빈자리를 찾을 수 있어요.
refusal-tournament-has-channel = 이 채널에서 토너먼트가 진행 중이에요. 스레드의 테이블에서 빈자리를 찾을 수 있어요.
refusal-thread-forbidden = 여기서는 스레드를 만들 수 없어요. 관리자에게 봇의 ‘공개 스레드 만들기’와 ‘스레드에서 메시지 보내기’ 권한을 요청하거나, 직접 스레드를 만들고 `/blackjack`을 쓰세요.
refusal-thread-impossible = 스레드는 채팅 채널에서만 만들 수 있어요. 채팅 채널에서 `/blackjack`을 쓰세요.
refusal-forum-forbidden = 여기서는 포스트를 만들 수 없어요. 관리자에게 봇의 ‘포스트 만들기’와 ‘포스트에서 메시지 보내기’ 권한을 요청하거나, 직접 포스트를 만들고 그 안에서 `/blackjack`을 사용하세요.
refusal-thread-refused = Discord가 스레드 생성을 거부했어요({ $why }). 직접 만든 스레드나 다른 채널에서 `/blackjack`을 쓰세요.
refusal-too-many-threads = 방금 스레드가 너무 많이 열렸어요. 1분 뒤 다시 시도하거나 기존 스레드에서 `/blackjack`을 쓰세요.
refusal-broke = { CHIPS("칩") } 부족: 최소 베팅은 { $minimum }인데 { $balance }개만 있어요. { $remedy }
refusal-bet-is-waiting = 이미 베팅했어요({ $stake }). 다음 라운드에 적용되고, **{ button-bet }**에서 바꿀 수 있어요.
refusal-bet-is-placed = 이미 베팅했어요({ $stake }). 준비되면 **{ button-deal }**를 누르거나 **{ button-bet }**에서 바꾸세요.
refusal-cannot-afford-same-bet = { CHIPS("칩") } 부족: { $cost }개가 필요한데 { $balance }개만 있어요. **{ button-bet }**에서 다른 금액을 정하세요.
refusal-same-bet-outside-limits = 베팅 한도가 바뀌었어요({ $minimum }~{ $maximum }). **{ button-bet }**에서 다른 금액을 정하세요.
refusal-empty-bet = 베팅액이 비어 있어요. 적어도 한 핸드에 금액을 입력하세요.
refusal-no-earlier-bet = 이 테이블에서 베팅한 적이 없어요. **{ button-join }** 또는 **{ button-bet }** 버튼을 누르세요.
refusal-bet-first = 먼저 **{ button-join }** 또는 **{ button-bet }** 버튼으로 베팅하세요.
refusal-already-ready = 이미 준비됐어요. 모두 준비되거나 시간이 다 되면 카드를 돌려요.
refusal-no-seat = 아직 이 테이블에 앉지 않았어요. **{ button-join }**를 눌러 앉으세요.
refusal-already-left = 이미 나갔어요. 내 핸드는 스탠드하고 라운드가 끝나면 정산돼요.
refusal-hints-off = 이 서버의 관리자가 조언을 껐어요.
refusal-hint-needs-turn = 조언은 내 핸드에만 쓸 수 있어요. 내 차례에 다시 눌러 주세요.
refusal-no-last-round = 최근 7일간 여기서 끝낸 라운드가 없어요. 한 판 하거나 라운드 번호를 입력하세요.
refusal-no-record = 라운드 { $round }의 기록이 없어요. 라운드는 끝난 뒤 7일 동안 검증할 수 있어요.
refusal-wrong-commitment = **라운드 { $round } 검증 실패**: 검증 해시가 시드의 SHA-256과 달라요. 봇 운영자에게 알려 주세요.
refusal-wrong-gone = **라운드 { $round } 검증 실패**: 슈에서 빠진 카드가 앞선 라운드에 나온 카드와 달라요. 봇 운영자에게 알려 주세요.
refusal-bad-record = **라운드 { $round } 검증 실패**: 기록이 손상됐어요. 봇 운영자에게 알려 주세요.

felt-place-bets = 베팅해 주세요
felt-minimum = 최소
felt-maximum = 최대
felt-decks-left = { $decks }덱
felt-free-seat = 빈자리
felt-no-bet = 베팅 전
felt-dealer = 딜러
felt-last-round = 지난 라운드
felt-hits-soft-17 = 딜러는 소프트 17에 히트
felt-stands-on-17 = 딜러는 모든 17에 스탠드
felt-blackjack-pays = 블랙잭 배당 { $win }:{ $stake }
felt-insurance-pays = 인슈어런스 배당 2:1
felt-void = 이번 라운드는 무효
felt-dealers-turn = 딜러 차례
felt-blackjack = 블랙잭!
felt-big-win = 대박!
ribbon-blackjack = 블랙잭
ribbon-win = 승리
ribbon-big-win = 대박
ribbon-even-money = 이븐 머니
ribbon-push = 무승부
ribbon-void = 무효
ribbon-surrender = 서렌더
ribbon-lose = 패배
ribbon-bust = 버스트
felt-small-push = 무승부
felt-small-void = 무효
felt-even = 본전

card-balance = { $balance } { CHIPS("칩") }
card-rank = 순위
card-net = 순손익
card-biggest-win = 최고 수익
card-rounds = 라운드
card-blackjacks = 블랙잭
card-staked = 총 베팅액
card-won = 승: { $hands }
card-pushed = 무: { $hands }
card-lost = 패: { $hands }
card-recent = 최근 { $rounds }라운드 { $net }

strategy-title = 기본 전략: { $rules }
strategy-axes = 세로는 내 핸드, 가로는 딜러 카드
strategy-hard = 하드
strategy-soft = 소프트
strategy-pairs = 페어
cell-hit = H
cell-stand = S
cell-double = D
cell-double-or-stand = Ds
cell-split = P
cell-surrender = R
cell-surrender-or-stand = Rs
cell-surrender-or-split = Rp
legend-hit = 히트
legend-stand = 스탠드
legend-double = 더블, 안 되면 히트
legend-double-or-stand = 더블, 안 되면 스탠드
legend-split = 스플릿
legend-surrender = 서렌더, 안 되면 히트
legend-surrender-or-stand = 서렌더, 안 되면 스탠드
legend-surrender-or-split = 서렌더, 안 되면 스플릿

alt-strategy = 전략표: 딜러 카드에 따른 하드 핸드, 소프트 핸드, 페어별 최선의 선택.
alt-nameless-player = 플레이어
alt-betting = 블랙잭 테이블, { $minimum }부터 { $maximum }까지 베팅 가능.
alt-no-players = 모든 자리가 비어 있음.
alt-no-bet = { $name } 님 아직 베팅 전.
alt-bet = { $name } 님 { $stakes } 베팅.
alt-bet-ready = { $name } 님 { $stakes } 베팅, 준비됨.
alt-stakes = { $earlier } 및 { $next }
alt-phase-insurance = 블랙잭 테이블, 인슈어런스 선택 중.
alt-phase-play = 블랙잭 테이블, 진행 중.
alt-phase-settled = 블랙잭 테이블, 결과.
alt-phase-void = 블랙잭 테이블, 라운드 무효.
alt-dealer = 딜러: { $cards } ({ $total }).
alt-dealer-face-down = 딜러: { $cards } ({ $total }), 덮인 카드 한 장.
alt-seat = { $name }: { $hands }.
alt-seat-result = { $name }: { $hands }. 손익 { $net }.
alt-hand-count = 핸드 { $hands }개
alt-blackjack = 블랙잭
alt-hand = { $cards } ({ $total }) 베팅 { $stake }
alt-insured = 인슈어런스 있음
alt-to-decide = 선택할 차례
alt-outcome-blackjack = 승리
alt-outcome-win = 승리
alt-outcome-push = 무승부
alt-outcome-lose = 패배
alt-outcome-bust = 버스트
alt-outcome-surrender = 서렌더
alt-outcome-even-money = 이븐 머니
alt-outcome-void = 무효
alt-standings = { $title }.
alt-place = { $rank }위: { $name }, { $score }.
alt-stats = { $name } 님: { CHIPS("칩") } { $balance }개 보유, { $rounds }라운드 순손익 { $net }.

picture-dropped-no-permission = ⚠️ { $time } { $channel }에서 이미지가 빠졌어요. 그 채널에서 봇에 파일 첨부 권한이 없어요. 권한을 주거나 `display:text` 옵션을 고르세요.
picture-dropped-refused = ⚠️ { $time } { $channel }에서 이미지가 빠졌어요. Discord가 업로드를 거부했어요. 이유는 봇 운영자의 로그에 있어요.
picture-dropped-busy = ⚠️ { $time } { $channel }에서 이미지가 빠졌어요. 봇이 바빠 제때 그리지 못했어요.
picture-dropped-failed = ⚠️ { $time } { $channel }에서 이미지가 빠졌어요. 그리는 데 실패했으니 봇 운영자에게 알려 주세요.

option-member = 대상 멤버
option-amount = 칩 수: 500, 3천…
option-reason = 로그에 남길 사유
option-page = 처음 볼 페이지
option-public = 채널의 모두가 볼 수 있게 올려요
command-balance = 내 칩이 얼마나 있는지 확인해요
command-balance_user = 잔액을 볼 다른 멤버
command-daily = 20시간마다 무료 칩을 받아요. 파산했다면 더 일찍 받을 수 있어요
command-leaderboard = 이 서버의 상위 플레이어와 내 순위를 봐요
command-leaderboard_by = 순위 기준: 잔액, 테이블 순손익 또는 포인트
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = 지난 시즌의 상위 10명
command-stats = 내 전적을 봐요
command-stats_user = 전적을 볼 다른 멤버
command-stats_public = { option-public }
command-pay = 다른 멤버에게 내 칩을 보내요
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = 한동안 스스로 게임 이용을 막고 쉬어요
command-break_duration = 쉴 기간. 누구도 일찍 끝낼 수 없어요
command-forget-me = 이 서버의 게임에 저장된 내 데이터를 삭제해요
command-casino = 칩, 테이블, 설정을 다루는 관리자 도구
command-casino_give = 멤버에게 칩을 지급해요
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = 멤버의 칩을 회수해요
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = 멤버의 잔액을 설정해요
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = 멤버를 시작 칩으로 초기화해요
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = 모두를 시작 칩으로 초기화해요
command-casino_reset-all_reason = { option-reason }
command-casino_undo = 7일 이내의 마지막 초기화나 가져오기를 되돌려요
command-casino_close = 이곳의 테이블을 닫아요. 테이블이 없으면 토너먼트를 취소할지 물어봐요
command-casino_log = 관리자 활동 내역을 봐요
command-casino_log_page = { option-page }
command-casino_log_api = 다른 봇과 스크립트가 바꾼 내역을 봐요
command-casino_api = 다른 봇용 토큰을 확인하거나 만들거나 폐기해요
command-casino_api_create = 새 토큰의 이름
command-casino_api_read-only = 새 토큰이 잔액을 바꿀 수 없게 해요
command-casino_api_revoke = 폐기할 토큰의 이름
command-casino_import = 미리 보기를 거쳐 파일에서 잔액을 가져와요
command-casino_import_file = CSV 또는 다른 봇의 잔액 JSON 파일
command-casino_import_divide-by = 모든 금액을 이 수로 나눠요
command-casino_import_column = 잔액이 있는 열의 이름이나 번호. 여러 열을 +로 이으면 합산해요
command-casino_export = 모든 멤버의 잔액과 전적을 CSV로 받아요
command-casino_seasons = 시즌을 확인하거나 일정을 정하거나 끝내요
command-casino_seasons_length = 시즌 주기 (지금부터 계산)
command-casino_seasons_rank-by = 포인트 기준은 잔액을 그대로 두고, 칩 기준은 끝날 때마다 초기화해요
command-casino_seasons_channel = 최종 순위를 올릴 채널
command-casino_seasons_role = 챔피언에게 줄 역할. 없애려면 @everyone
command-casino_seasons_end = 확인을 거쳐 이번 시즌을 지금 끝내요
command-casino_game-night = 이 채널에서 매주 또는 매일 열리는 정기 대회를 확인하거나 예약해요
command-casino_game-night_day = 요일 또는 매일
command-casino_game-night_time = 시작 시각 (예: 20:00, 20시 30분)
command-casino_game-night_zone = 시간대 (예: Asia/Seoul). 서버의 날짜도 이 시간대에 맞춰 바뀌어요
command-casino_game-night_prize = 하우스가 매번 내는 상금
command-casino_game-night_rounds = 라운드 수 (기본 10)
command-casino_game-night_role = 참가 안내에서 멘션할 역할. 없애려면 @everyone
command-casino_game-night_off = 정기 대회를 중단해요
command-casino_ban = 멤버의 테이블, 토너먼트, 송금, /daily 이용을 정지해요
command-casino_ban_user = { option-member }
command-casino_ban_duration = 정지 기간. 비우면 해제할 때까지
command-casino_ban_reason = { option-reason }
command-casino_unban = 멤버의 이용 정지를 해제해요
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = 멤버의 칩, 포인트, 전적, 순위를 영구 삭제해요
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = 이 서버의 설정을 보거나 바꿔요
command-casino_settings_display = 테이블을 이미지와 함께 표시할지, 텍스트로만 표시할지 선택
command-casino_settings_starting-chips = 새 멤버나 초기화된 멤버가 받는 칩
command-casino_settings_daily-chips = /daily로 받는 칩. 0이면 꺼져요
command-casino_settings_rescue-chips = 파산한 플레이어가 한 시간에 한 번 /daily로 받는 칩. 0이면 꺼져요
command-casino_settings_min-bet = 핸드당 최소 베팅액
command-casino_settings_max-bet = 핸드당 최대 베팅액
command-casino_settings_betting-seconds = 첫 베팅부터 카드를 돌릴 때까지의 시간
command-casino_settings_decision-seconds = 선택 한 번에 주는 시간
command-casino_settings_round-seconds = 한 라운드에서 플레이어의 모든 선택에 주는 시간
command-casino_settings_idle-seconds = 베팅 없는 테이블이 닫힐 때까지의 시간
command-casino_settings_add-channel = 테이블을 열 수 있는 채널 추가. 목록에 있는 채널에서만 열려요
command-casino_settings_remove-channel = 그 목록에서 채널 제거
command-casino_settings_log-channel = 로그 항목의 사본을 받을 채널
command-casino_settings_moderator-role = ‘서버 관리하기’ 권한 없이 /casino를 쓸 수 있는 역할
command-casino_settings_players-choose-rules = /blackjack에서 규칙과 진행 방식을 고를 수 있는지 여부
command-casino_settings_hints = 테이블에 조언 버튼을 둘지 여부
command-casino_settings_player-role = 이 역할이 있는 멤버만 플레이할 수 있어요
command-casino_settings_payments = 멤버끼리 /pay로 송금할 수 있는지 여부
command-casino_settings_reveal = 딜러 카드를 한 장씩 공개할지 여부
command-casino_settings_clear = 설정 하나를 비워요

choice-classic = 클래식
choice-lux = 럭스
choice-vegas = 베이거스
choice-european = 유러피언
choice-in-turn = 차례대로
choice-together = 동시에
choice-fresh = 매번 섞기
choice-dealt-down = 이어 쓰기
choice-strategy = 기본 전략
choice-counting = 카드 카운팅
choice-any = 제한 없음
choice-balance = 잔액
choice-winnings = 순손익
choice-picture = 이미지
choice-text = 텍스트
choice-channels = 테이블 채널
choice-log-channel = 로그 채널
choice-moderator-role = 관리자 역할
choice-player-role = 플레이어 역할
choice-hour = 1시간
choice-day = 1일
choice-week = 1주
choice-month = 1개월
choice-year = 1년
choice-weekly = 매주
choice-monthly = 매월
choice-manual = 수동
choice-chips = { CHIPS("칩") }
choice-points = 포인트
choice-monday = 월요일
choice-tuesday = 화요일
choice-wednesday = 수요일
choice-thursday = 목요일
choice-friday = 금요일
choice-saturday = 토요일
choice-sunday = 일요일
choice-daily = 매일

balance = **{ $balance }** { CHIPS("칩", emoji: 1) } · 베팅 중 { $atStake }
balance-of-member = { balance } · { $name }
balance-low = 최소 베팅({ $minimum })보다 적어요. { $remedy }
daily-granted = { CHIPS("칩", emoji: 1) } **{ $granted }**개를 받아 잔액이 { $balance }개가 됐어요. { $time }에 또 받을 수 있어요.
daily-rescued = 잔액이 바닥나서 { CHIPS("칩") } **{ $granted }**개를 지원해 드렸어요. 이제 { $balance }개예요.
daily-rescue-only = 이 서버에는 일일 { CHIPS("칩") } 지급이 없고 파산 지원 { CHIPS("칩") }만 있어요. 베팅할 잔액도 걸어 둔 베팅도 없을 때 한 시간에 한 번 받을 수 있어요.
daily-too-soon = 일일 { CHIPS("칩") } 보상은 이미 받았어요. { $time }에 또 받을 수 있어요.
daily-had = 일일 { CHIPS("칩") } 보상은 이미 받았어요.
daily-granted-broke = { CHIPS("칩", emoji: 1) } **{ $granted }**개를 받아 잔액이 { $balance }개가 됐어요.
stats-none = { $name } 님은 아직 전적이 없어요. `/blackjack`으로 테이블을 열어 보세요.
stats =
    { $name } · { $rounds }라운드
    핸드: { $won }승 { $pushed }무 { $lost }패
    블랙잭: { $blackjacks }회
    베팅한 { CHIPS("칩") }: { $staked }
    순손익: { $net }
    최고 수익: { $biggestWin }
    잔액: { $balance }
stats-tournaments = 토너먼트: { $played }회 참가, { $won }회 우승
leaderboard-empty = 아직 순위표에 아무도 없어요. `/blackjack`으로 테이블을 열어 보세요.
leaderboard-by-balance = 잔액 순위
leaderboard-by-winnings = 순손익 순위
leaderboard-by-points = 포인트 순위
leaderboard-no-points = 이번 시즌에는 아직 포인트를 얻은 사람이 없어요. `/challenge`, 정기 대회, 관리자가 연 참가비 없는 토너먼트에서 얻을 수 있어요.
leaderboard-no-own-points = 이번 시즌에 얻은 포인트가 아직 없어요. `/challenge`와 정기 대회에서 얻을 수 있어요.
leaderboard-own-rank = 내 순위: { $size }명 중 **{ $rank }위** ({ $score })
leaderboard-no-rank = 아직 순위가 없어요. 한 판 하면 순위에 올라요.
leaderboard-size = 플레이어 { $size }명
standings-posted = 이 채널에 올렸어요.
standings-not-posted = 봇이 이 채널에 메시지를 보낼 수 없어 나에게만 보여요.
pay-done = { $name } 님에게 { CHIPS("칩", emoji: 1) } **{ $chips }**개를 보냈어요. 남은 잔액은 { $balance }개예요.
page-number = { $page }/{ $pages }페이지

question-expires = { $time }에 만료돼요.
question-cancelled = 취소했어요. 변경된 내용은 없어요.
cancel-tournament-question = 여기에는 열린 테이블이 없어요. 이 채널의 토너먼트를 취소할까요?
cancel-tournament-entrants =
    { $entrants ->
        [0] 아직 참가자가 없어요.
       *[other] { $entrants }명이 참가했어요.
    }
cancel-tournament-warning = **{ button-confirm }** 버튼을 누르면 완전히 끝나요. 우승자는 없고, 아무도 참가비를 잃지 않아요.
reset-all-question = 모두를 { CHIPS("칩") } { $chips }개로 초기화할까요?
undo-question-everyone = { $time }에 한 전체 초기화를 되돌릴까요?
undo-question-member = { $time }에 한 { $member } 님의 초기화를 되돌릴까요?
undo-balance = 잔액이 바뀌어요: { $before } → { $after }
undo-warning = { CHIPS("칩") } 잔액과 전적이 그 전으로 돌아가요. **그 뒤의 플레이는 사라져요.** 관리자 지급분과 일일 { CHIPS("칩") }도 사라지지만, 일일 보상은 다시 받을 수 있어요.
undo-question-import = { $time }에 한 가져오기를 되돌릴까요?
undo-import-effect = 파일에 있던 멤버의 { CHIPS("칩") } 잔액이 그 전으로 돌아가요. **그 뒤에 따거나 잃은 금액은 사라져요.** 진행 중인 베팅, 관리자 지급분, 일일 { CHIPS("칩") }도 마찬가지예요. 전적은 유지돼요.
undo-transfers = 그 뒤에 송금이나 참가비로 대상자와 { CHIPS("칩") } 거래를 한 멤버도 거래 직전으로 돌아가요. 다른 사람을 거친 경우도 포함돼요. { $count ->
        [0] 아직은 해당하는 멤버가 없어요.
       *[other] 지금까지 **다른 멤버 { $count }명**이 해당돼요.
    }
undo-for-a-week = 7일 동안 `/casino undo`로 되돌릴 수 있어요.
undo-until-season-ends = **시즌이 끝나기 전까지만** `/casino undo`로 되돌릴 수 있어요. 시즌은 { $time }에 끝나요.
pots-called-off = { CHIPS("칩") } 상금을 걸고 진행 중인 토너먼트는 취소돼요.
reset-all-effect = 이번 시즌의 전적과 순위표가 초기화되고, 아직 카드를 받지 않은 베팅은 취소돼요.
import-effect = 대상자가 베팅 중인 { CHIPS("칩") }도 새 잔액으로 대체돼요. 다른 멤버의 잔액은 그대로예요.
break-question = { $date }까지 게임을 쉴까요?
break-warning = 이 서버에서 테이블, 토너먼트, `/daily`, `/challenge`를 이용할 수 없고 송금을 주고받을 수도 없어요. 초기화나 시즌 종료로 모두 새로 시작하지 않는 한 { CHIPS("칩") } 잔액은 유지돼요. **휴식은 누구도 일찍 끝낼 수 없어요.** 관리자도, `/forget-me`도 마찬가지예요.
break-done = { $date }까지 휴식이에요. 푹 쉬세요.
forget-question = 이 서버의 게임에 저장된 내 데이터를 삭제할까요?
forget-warning =
    { CHIPS("칩") }, 포인트, 배지, 연속 기록, 전적, 순위, 자리가 영구 삭제되고 최종 순위와 관리자 로그에서도 이름이 지워져요. 이용 정지, 휴식, 관리자로서 한 일은 남아요.
    삭제해도 잔액이 채워지지는 않아요. 잔액이 시작 { CHIPS("칩") }보다 적거나 최근 20시간 안에 일일 { CHIPS("칩") } 보상을 받았다면, 그 잔액과 시각이 해시 처리된 표식으로 30일간 보관돼요.
    백업을 복원해도 데이터가 되살아나지 않도록 ID의 해시와 삭제 시각은 남겨 둬요.
    라운드 기록은 다른 플레이어와 공유되며 7일 안에 자동으로 사라져요. Discord에 이미 올라간 메시지는 남아요.
forget-done = 이 서버의 게임에 저장된 회원님의 데이터를 삭제했어요.

log-title = 관리자 로그
log-empty = 로그가 비어 있어요. 아직 관리자가 바꾼 것이 없어요.
log-forgotten-moderator = 삭제된 멤버
log-named = { $mention } ({ $name })
log-balance-change = { $before } → **{ $after }**
log-give = { $moderator } · { $member } 님에게 { CHIPS("칩") } { $chips }개 지급: { log-balance-change }
log-take = { $moderator } · { $member } 님의 { CHIPS("칩") } { $chips }개 회수: { log-balance-change }
log-set = { $moderator } · { $member } 님의 잔액 설정: { log-balance-change }
log-reset = { $moderator } · { $member } 님을 초기화: { log-balance-change }
log-undo = { $moderator } · { $member } 님의 초기화({ $entry }번 항목)를 되돌림: { log-balance-change }
log-give-forgotten = { $moderator } · 삭제된 멤버에게 { CHIPS("칩") } 지급
log-take-forgotten = { $moderator } · 삭제된 멤버의 { CHIPS("칩") } 회수
log-set-forgotten = { $moderator } · 삭제된 멤버의 잔액 설정
log-reset-forgotten = { $moderator } · 삭제된 멤버를 초기화
log-undo-forgotten = { $moderator } · 삭제된 멤버의 초기화({ $entry }번 항목)를 되돌림
log-remove = { $moderator } · { $member } 님의 지갑({ CHIPS("칩") } { $before }개) 삭제
log-remove-forgotten = { $moderator } · 삭제된 멤버의 지갑 삭제
log-ban = { $moderator } · { $member } 님의 게임 이용 정지
log-ban-until = { $moderator } · { $member } 님의 게임 이용을 { $date }까지 정지
log-unban = { $moderator } · { $member } 님의 이용 정지 해제
log-import = { $moderator } · 잔액 { $rows }건을 가져옴
log-import-by-host = 봇 운영자가 잔액 { $rows }건을 가져옴
log-undo-import = { $moderator } · 가져오기({ $entry }번 항목)를 되돌림
log-season-end = { $moderator } · 시즌 { $season } 종료
log-season-ran-out = 시즌 { $season } 예정대로 종료
log-payment = { $payer } 님이 { $payee } 님에게 { CHIPS("칩") } { $chips }개 송금
log-payment-number = { $entry }번 송금 · { $date }
log-tournament = { $moderator } · { $channel }에서 토너먼트 개최(참가비 { $buyIn }, 하우스 상금 { $prize })
log-schedule = 자동 일정
log-game-night-lost-channel = 채널이 삭제되거나 잠겨서 정기 대회 중단
log-lobby-lost-channel = 채널이 삭제되거나 잠겨서 로비 닫힘
log-pot = { $channel }의 토너먼트 상금 지급. 참가자: { $entrants }명 · 참가비: { $buyIn } · 하우스 상금: { $prize } · 지급: { $shares }{ $more ->
        [0] { "" }
       *[other] { " " }외 { $more }명
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached = 다른 멤버 { $count }명도 대상자와 { CHIPS("칩") } 거래를 하기 전으로 돌아갔어요.
log-reset-all = { $moderator } · 전체 잔액 초기화
log-undo-all = { $moderator } · 전체 초기화({ $entry }번 항목)를 되돌림
log-close = { $moderator } · { $channel }의 테이블을 닫음
log-cancel-tournament = { $moderator } · { $channel }의 토너먼트를 취소
log-settings = { $moderator } · 설정 변경. { $changes }
log-rules = { $moderator } · 규칙 변경. { $changes }
log-reason = 사유: { $reason }
log-entry-number = { $entry }번 항목 · { $date }
log-done = 완료했어요. { $entry }
log-not-copied = 처리했지만 { $channel }에 올리지 못했어요. 봇이 그 채널을 보고 메시지를 보낼 수 있는지 확인하세요. 항목은 `/casino log`에 있어요.
log-host = 봇 운영자
log-token = 토큰 **{ $name }**
log-write-token = { $moderator } · API 토큰 **{ $name }** 생성(잔액 변경 가능)
log-read-token = { $moderator } · API 토큰 **{ $name }** 생성(읽기 전용)
log-revoke-token = { $moderator } · API 토큰 **{ $name }** 폐기
api-log-title = 다른 봇과 스크립트의 변경 내역
api-log-empty = 아직 다른 봇이나 스크립트가 잔액을 바꾼 적이 없어요.
api-log-number = API { $entry }번 항목 · { $date }
api-log-see-all = 최근 1,000건은 `/casino log api:True`에서 볼 수 있어요.
api-log-earlier = 이보다 앞서 다른 봇과 스크립트가 바꾼 내역이 { $count }건 더 있어요. `/casino log api:True`에서 확인하세요.
tokens-title = API 토큰
tokens-none = 이 서버에는 토큰이 없어요. 토큰이 있으면 다른 봇이나 스크립트가 멤버의 잔액을 쓸 수 있어요.
tokens-writer = **{ $name }** 잔액 변경 가능 · { $date }
tokens-reader = **{ $name }** 읽기 전용 · { $date }
tokens-help = `/casino api create`로 만들고 `/casino api revoke`로 폐기해요.
tokens-api-off = 여기서는 API가 꺼져 있어요. 봇 운영자에게 주소를 묻거나 `API_PORT`로 켜 달라고 하세요.
token-made-writer = **{ $name }** 토큰은 이 서버의 모든 잔액을 읽고 바꿀 수 있어요:
token-made-reader = **{ $name }** 토큰은 이 서버의 모든 잔액을 읽을 수 있어요:
token-keep = 다시 표시되지 않으니 지금 복사하세요. 유출되면 `/casino api revoke`로 폐기하세요.
refusal-tokens-need-manager = API 토큰을 다루려면 ‘서버 관리하기’ 권한이 필요해요. 변경된 내용은 없어요.
refusal-token-name = 토큰 이름은 문자, 숫자, 공백, 하이픈으로 { $most }자까지 쓸 수 있어요(예: Shop bot). 토큰은 만들지 않았어요.
refusal-token-name-taken = { $name } 토큰이 이미 있어요. 다른 이름을 쓰거나 그 토큰을 먼저 폐기하세요.
refusal-too-many-tokens = 토큰은 서버당 { $most }개까지예요. 먼저 `/casino api revoke`로 하나를 폐기하세요.
refusal-no-such-token = 그런 이름의 토큰이 없어 아무것도 폐기하지 않았어요. 목록은 `/casino api`에서 볼 수 있어요.
refusal-create-or-revoke = `create`와 `revoke` 중 하나만 고르세요. 변경된 내용은 없어요.
refusal-read-only-needs-create = `read-only`는 새 토큰에 쓰는 옵션이니 `create`에 이름도 입력하세요. 변경된 내용은 없어요.

settings-title = 설정
settings-line = { $setting }: { $value }
settings-change = { $setting }: { $from } → { $to }
settings-changes-counted = 바뀐 설정: { $count }개
settings-changed = 변경했어요. { $changes }
settings-kept-by-round = 이미 베팅이 있는 라운드는 기존 한도와 제한 시간대로 진행해요.
settings-show-command = Discord는 아직 그 역할에 `/casino`를 숨기고 있어요. 표시하려면: 서버 설정 → 연동 → 이 봇 → `/casino` → 역할 추가.
panel-button-lobby = 로비
panel-button-night = 정기 대회
panel-button-seasons = 시즌
panel-button-chips = { CHIPS("칩") }
panel-button-clocks = 시간
panel-button-rules = 규칙
panel-button-tables = 테이블
panel-button-access = 권한
panel-button-words = 표기
panel-lobby = 로비는 { $channels }에 있어요.
panel-lobby-off = 꺼짐. 바로 플레이할 수 있는 상설 메시지예요.
panel-night = 다음 대회는 { $date }, { $channel }에서 열려요.
panel-night-off = 꺼짐. 매주 또는 매일 여는 토너먼트예요.
panel-seasons =
    { $rankBy ->
        [points] 포인트 기준.
       *[chips] { CHIPS("칩") } 기준.
    } { $date }에 끝나요.
panel-seasons-off = 일정 없음. 매주 또는 매월 순위를 발표해요.
panel-chips = 시작 { $start } · 일일 { $daily } · 파산 지원 { $rescue } · 베팅 { $minimum }~{ $maximum }
panel-clocks = 베팅 { $bet } · 선택 { $decision } · 라운드 { $round } · 자동 종료 { $idle }
panel-form-kept = **{ $button }** 버튼을 눌러 입력한 내용을 고치세요.
panel-saved = ✅ 저장했어요.
panel-channels-deleted = ⚠️ 테이블 채널이 모두 삭제되어 테이블을 열 수 없어요. 다른 채널을 고르거나 `/casino settings clear:channels` 명령어를 쓰세요.
panel-role-deleted = ⚠️ 플레이어 역할이 삭제되어 아무도 플레이할 수 없어요. 다른 역할을 고르거나 `/casino settings clear:player-role` 명령어를 쓰세요.
panel-cannot-post = { $channel }에 메시지를 올릴 수 없어요. 봇이 그 채널을 보고 메시지를 보낼 수 있게 해 주세요.
panel-form-label-lobbies = 로비를 둘 채널
panel-form-help-lobbies = 아무것도 고르지 않으면 로비가 꺼져요
panel-form-label-day = 요일
panel-form-help-day = 상금이나 라운드 수는 /casino game-night 명령어로 정해요
panel-form-label-time = 시작 시각 (예: 20:00, 20시)
panel-form-help-zone = 대도시의 영어 이름(예: Seoul)도 돼요. 그곳의 자정에 서버의 날짜가 바뀌어요
panel-form-label-channel = 채널
panel-form-label-role = 초대할 역할
panel-form-label-length = 시즌 종료 주기
panel-form-help-by-points = 챌린지와 정기 대회에서 얻어요. 모두의 { CHIPS("칩") } 잔액은 유지돼요
panel-form-help-by-chips = 잔액이 가장 많은 사람이 우승하고, 모든 잔액이 초기화돼요
panel-form-help-dailyChips = /daily 지급액. 0이면 꺼져요
panel-form-help-rescueChips = 파산한 플레이어가 한 시간에 한 번 받는 /daily 지급액. 0이면 꺼져요
panel-form-help-seconds = { $least }~{ $most }초
panel-form-help-rules = 다른 것을 고르면 /casino rules 명령어로 따로 정한 규칙이 초기화돼요
panel-form-label-pace = 진행 방식
panel-form-help-channels = 비워 두면 어디서나 테이블을 열 수 있어요
panel-form-help-moderatorRole = ‘서버 관리하기’ 권한 없이 /casino 명령어를 쓸 수 있어요
panel-form-help-playerRole = 설정하면 이 역할이 있는 멤버만 플레이할 수 있어요
panel-form-help-currency = 게임 머니에 붙일 이 서버만의 이름
panel-form-label-emoji = 화폐 이모지
lobby-title = 블랙잭
lobby-no-tables = 열린 테이블이 없어요. **플레이**를 누르면 열려요.
lobby-table = { $channel } · { $seats }석 중 { $players }명 착석
lobby-more-tables = 그 밖에 열린 테이블: { $count }개
lobby-game-night = 정기 대회: { $date } ({ $time })
lobby-best =
    어제의 1위: { $others ->
        [0] { $names }
       *[other] { $names } 외 { $others }명
    }, { $right }/10
lobby-button-play = 플레이
lobby-button-challenge = 챌린지
lobby-button-daily = 일일 { CHIPS("칩") }
lobby-button-leaderboard = 순위표
lobby-closed = 닫힌 로비예요.
lobby-turned-on = 이 채널에 로비를 만들었어요. 채팅에 묻히면 아래로 옮기고, 닫힌 테이블은 2분 뒤에 지워요. `/casino lobby off:true`로 닫을 수 있어요.
lobby-moved = 이 채널에는 이미 로비가 있어요. 맨 아래로 옮길게요.
lobby-turned-off = 이 채널의 로비를 닫았어요.
lobby-none-here = 이 채널에는 로비가 없어요.
refusal-lobby-forbidden = { $channel }에 메시지를 올릴 수 없어요. 봇이 그 채널을 보고 메시지를 보낼 수 있게 해 주세요. 변경된 내용은 없어요.
refusal-lobby-wrong-channel = { $channel }에서는 테이블을 열 수 없고 { $channels }에서만 열 수 있어요. 변경된 내용은 없어요.
refusal-too-many-lobbies = 로비는 서버당 { $most }개까지예요. 변경된 내용은 없어요.
refusal-setting-seconds = { $setting }: { $least }초부터 { $most }초까지의 정수로 입력하세요. 변경된 내용은 없어요.
refusal-panel-too-slow = 입력 창을 제때 열지 못했어요. 버튼을 다시 누르세요.
command-casino_lobby = 한 번만 눌러 플레이할 수 있는 메시지를 이 채널에 계속 띄워 둬요
command-casino_lobby_off = 이 채널의 로비를 닫아요
setting-startingChips = 시작 { CHIPS("칩") }
setting-dailyChips = 일일 { CHIPS("칩") }
setting-minimum = 최소 베팅
setting-maximum = 최대 베팅
setting-bettingSeconds = 베팅 시간
setting-decisionSeconds = 선택 시간
setting-roundSeconds = 플레이어당 라운드 시간
setting-idleSeconds = 테이블 자동 종료 시간
setting-channels = 테이블 채널
setting-logChannel = 로그 채널
setting-moderatorRole = 관리자 역할
setting-playersChooseRules = 플레이어가 규칙 선택
setting-hints = 조언
setting-display = 표시 방식
setting-rules = 규칙
setting-rescueChips = 파산 지원 { CHIPS("칩") }
setting-playerRole = 플레이어 역할
setting-payments = 송금
setting-reveal = 딜러 카드 한 장씩 공개
setting-currency = 화폐
setting-language = 언어
setting-seasonLength = 시즌
setting-seasonChannel = 최종 순위 채널
setting-championRole = 챔피언 역할
setting-lobbies = 로비
setting-rankBy = 시즌 순위 기준
setting-zone = 시간대
setting-gameNight = 정기 대회
value-game-night = { $day } { $time }, { $channel } · { $rounds }라운드
value-game-night-prize = 상금 { $prize }
refusal-time-unreadable = 시각으로 읽을 수 없어요: “{ $typed }”. `20:00`, `8pm`, `7:30 pm`처럼 입력하세요.
refusal-time-ambiguous = 오전인지 오후인지 알 수 없어요. `{ $morning }` 또는 `{ $evening }` 중 하나로 입력하세요.
refusal-zone-unknown = 알 수 없는 시간대예요: “{ $typed }”. `Europe/Berlin`, `America/New_York`처럼 같은 시간을 쓰는 대도시 이름을 입력하세요. 한국은 Asia/Seoul이에요.
refusal-game-night-incomplete = 정기 대회를 시작하려면 `day`, `time`, `zone` 옵션이 필요해요. 변경된 내용은 없어요.
refusal-game-night-off-with-terms = `off`는 정기 대회를 중단하고, 나머지 옵션은 대회를 설정해요. 한쪽만 입력하세요. 변경된 내용은 없어요.
value-default = 기본값
value-seconds = { $seconds }초
value-on = 켜짐
value-off = 꺼짐
value-none = 없음
value-all-channels = 전체
value-same-channels = ({ $count }개 그대로)

refusal-in-play = 테이블에 베팅이나 핸드가 있거나 토너먼트에 참가 중이라 삭제하지 않았어요. 취소하거나 끝난 뒤에 `/forget-me`를 다시 쓰세요.
refusal-nothing-to-undo = 이번 시즌의 최근 7일 안에는 되돌릴 초기화나 가져오기가 없어요.
refusal-undo-outdated = 가장 최근의 초기화나 가져오기가 아니라서 되돌리지 않았어요. `/casino undo`를 다시 실행하세요.
refusal-confirmation-expired = 만료됐거나 이미 답한 확인 요청이에요. 필요하면 명령어를 다시 실행하세요.
refusal-not-your-confirmation = 요청한 멤버만 답할 수 있어요.
refusal-moderator-role-needs-manager = 관리자 역할은 ‘서버 관리하기’ 권한이 있어야 바꿀 수 있어요. 변경된 내용은 없어요.
refusal-no-daily = 이 서버에는 일일 { CHIPS("칩") } 지급이 없어요. 다 떨어졌다면 관리자에게 문의하세요.
refusal-daily-at-cap = 잔액이 { $cap }에 이르면 일일 { CHIPS("칩") } 지급이 멈춰요.
refusal-moderators-only = 관리자 전용이라 ‘서버 관리하기’ 권한이 필요해요. 변경된 내용은 없어요.
refusal-nothing-to-close = 이 채널에는 열린 테이블이나 토너먼트가 없어요.
refusal-moderator-banned = 이용 정지 중에는 게임을 관리할 수 없어요. 다른 관리자가 정지를 풀 수 있어요. 변경된 내용은 없어요.
refusal-moderators-or-role-only = 관리자 전용이라 ‘서버 관리하기’ 권한이나 { $role } 역할이 필요해요. 변경된 내용은 없어요.
refusal-nothing-to-adjust =
    { $action ->
        [take] 금액이 0이라 회수할 게 없어요.
       *[give] 금액이 0이라 지급할 게 없어요.
    }
refusal-take-past-balance =
    { $staked ->
        [0] 이 멤버에게는 { CHIPS("칩") } { $balance }개만 있어 { $amount }개를 회수할 수 없어요. 변경된 내용은 없어요.
       *[other] 이 멤버에게는 { CHIPS("칩") } { $balance }개만 있어 { $amount }개를 회수할 수 없어요. 베팅 중인 { $staked }개는 회수 대상이 아니에요. 변경된 내용은 없어요.
    }
refusal-give-past-cap = 이 멤버에게 이미 { CHIPS("칩") } { $balance }개가 있어 상한({ $cap })을 넘게 돼요. 변경된 내용은 없어요.
refusal-minimum-too-low = 최소 베팅은 { CHIPS("칩") } 1개 이상이어야 해요. 변경된 내용은 없어요.
refusal-limits-not-whole = 베팅 한도는 { CHIPS("칩") } 1개 단위여야 해요. 변경된 내용은 없어요.
refusal-minimum-above-maximum = 최소 베팅({ $minimum })은 최대 베팅({ $maximum })보다 클 수 없어요. 변경된 내용은 없어요.
refusal-start-below-minimum = 시작 { CHIPS("칩") } 수({ $start })는 최소 베팅({ $minimum })보다 적을 수 없어요. 변경된 내용은 없어요.
refusal-decision-outlasts-round = 선택 시간({ $decision }초)은 플레이어당 라운드 시간({ $round }초)보다 길 수 없어요. 변경된 내용은 없어요.
refusal-too-many-channels = 채널은 { $most }개까지만 등록할 수 있어요. 변경된 내용은 없어요.
refusal-contradiction-surrender = 서렌더는 딜러가 블랙잭을 확인한 뒤에만 가능해서 홀 카드가 필요해요. 변경된 내용은 없어요. 명령어 한 번으로 둘 다 바꿀 수 있어요.
refusal-contradiction-even-money = 이븐 머니는 블랙잭 배당이 3:2여야 해요. 6:5에서는 블랙잭 자체보다 유리해지기 때문이에요. 변경된 내용은 없어요. 명령어 한 번으로 둘 다 바꿀 수 있어요.
refusal-contradiction-one-deck = 슈를 이어 쓰려면 2덱 이상이 필요해요. 1덱은 라운드 도중에 카드가 떨어지기 때문이에요. 변경된 내용은 없어요. 명령어 한 번으로 둘 다 바꿀 수 있어요.

refusal-remedy-daily = `/daily`로 무료 { CHIPS("칩") } 받아 가세요.
refusal-remedy-at-stake = 아직 { $staked }개가 걸려 있어요. 그 결과부터 확인하세요.
refusal-remedy-later = { $time }에 `/daily`로 { CHIPS("칩") } 보상을 받을 수 있어요. 그동안 `/practice`는 무료예요.
refusal-remedy-save-now = `/daily`로 { CHIPS("칩") } 보상을 받을 수 있지만, 베팅하려면 여러 번 모아야 해요. 관리자가 더 줄 수도 있고, `/practice`는 무료예요.
refusal-remedy-save-later = { $time }에 `/daily`로 { CHIPS("칩") } 보상을 받을 수 있지만, 베팅하려면 여러 번 모아야 해요. 관리자가 더 줄 수도 있고, `/practice`는 무료예요.
refusal-remedy-moderator = 관리자에게 { CHIPS("칩") } 지급을 요청하세요. 그동안 `/practice`는 무료예요.

refusal-banned = 관리자가 이 서버에서의 게임 이용을 정지했어요.
refusal-banned-until = 관리자가 이 서버에서의 게임 이용을 정지했어요. { $time }에 풀려요.
refusal-on-break = 게임을 쉬는 중이에요. { $time }에 끝나고, 누구도 일찍 끝낼 수 없어요.
refusal-players-only =
    이 서버에서는 { $role } 역할이 있는 멤버만 플레이할 수 있어요.
    -# 그 역할이 삭제됐다면 관리자가 `/casino settings clear:player-role` 명령어로 풀 수 있어요.
refusal-not-banned = { $member } 님은 이용 정지 상태가 아니에요. 멤버가 스스로 정한 휴식은 해제할 수 없어요.
refusal-no-wallet = { $member } 님은 이 서버에 지갑이 없어요.
refusal-remove-in-play = { $member } 님은 테이블에 베팅이나 핸드가 있거나 토너먼트에 참가 중이에요. 변경된 내용은 없어요. 끝난 뒤 다시 시도하세요. 새로 시작하지 못하게 하려면 `/casino ban`을 쓰세요.

refusal-payments-off = 이 서버는 송금이 꺼져 있어요. 관리자가 `/casino settings payments:true`로 켤 수 있어요.
refusal-pay-yourself = 자신에게는 송금할 수 없어요.
refusal-payee-excluded = { $member } 님은 지금 송금을 받을 수 없어요.
refusal-pay-past-balance = { CHIPS("칩") } { $balance }개만 있어서 { $amount }개는 보낼 수 없어요.
refusal-pay-past-cap = 보내면 { $member } 님의 잔액이 상한인 { CHIPS("칩") } { $cap }개를 넘어요.

import-question = 멤버 { $members }명의 잔액을 설정할까요?
import-read-columns =
    { $count ->
        [1] 읽은 열: { $columns }
       *[other] 합산한 열: { $columns }
    }
import-read-numbers = 각 ID 옆의 숫자를 읽었어요.
import-read-mark =
    { $mark ->
        [decimal] { $amount } 같은 금액은 소수로 읽었어요.
       *[thousands] { $amount } 같은 금액은 천 단위 구분으로 읽었어요.
    }
import-divided = 모든 금액을 나눴어요(÷{ $divisor }).
import-below-minimum = 최소 베팅({ $minimum })에 못 미치는 멤버: { $count }명. 새 멤버의 시작 잔액: { $start }.
import-counts = 신규: { $newcomers } · 변경: { $changed } · 그대로: { $unchanged }
import-totals = { CHIPS("칩") } 합계: { $before } → { $after }
import-capped = 상한({ $cap })으로 낮춤: { $count }명
import-raised = 음수라서 0으로 올림: { $count }명
import-one-page = 이 파일은 전체 { $pages }페이지 중 하나예요. 나머지도 가져오세요.
import-largest = 가장 큰 변동:
import-change = { $member }: { $before } → { $after }
import-change-new = { $member }: 신규, { $after }
export-done = 멤버 { $members }명의 잔액과 전적이에요. 이 파일은 `/casino import`로도 읽을 수 있어요.
refusal-import-running = 다른 가져오기가 진행 중이에요. 변경된 내용은 없어요. 1분 뒤 다시 시도하세요.
refusal-export-needs-permission = 파일을 보내려면 이 채널에서 봇에 파일 첨부 권한이 필요해요.
refusal-export-too-large = 파일이 Discord의 업로드 한도보다 커요. 봇 운영자에게 `croupier export --server { $server }` 실행을 요청하세요.

podium-title = 시즌 { $season }
podium-ended = 최종 순위, { $date }
podium-empty = 이 시즌에는 플레이한 사람이 없어요.
podium-shared-first = 모두 { $champions }명이 공동 1위예요.
podium-role = 챔피언에게 { $role } 역할을 드렸어요.
podium-next = 시즌 { $season } 종료! 이제 모두 { CHIPS("칩") } { $chips }개로 시즌 { $next }에 들어가요.
podium-title-points = 시즌 { $season } 포인트 순위
podium-next-points = 시즌 { $season } 종료! 이제 시즌 { $next }에 들어가요. 포인트는 0부터 다시 시작하고, 모두의 { CHIPS("칩") } 잔액은 유지돼요.
season-end-effect-points = 시즌이 끝나면 최종 순위를 올리고 상위 10명을 기록한 뒤, 포인트는 0부터 다시 시작해요. 모두의 { CHIPS("칩") } 잔액은 유지돼요. 포인트는 `/challenge`, 정기 대회, 관리자가 연 참가비 없는 토너먼트에서 얻어요.
refusal-season-by-points = 그 시즌은 포인트 기준이어서 포인트 상위 10명만 보관해요.
season-ends = { $date }({ $time })에 끝나요.
season-ends-manually = 관리자가 `/casino seasons end:true`로 끝낼 때까지 계속돼요.
season-end-effect = 시즌이 끝나면 최종 순위를 올리고 상위 10명을 기록한 뒤, 모두 { CHIPS("칩") } { $chips }개로 다시 시작해요. 통산 전적은 유지돼요.
season-question = 시즌 { $season }, 지금 끝낼까요?
season-warning = **되돌릴 수 없어요.** 이전의 초기화와 가져오기도 되돌릴 수 없게 돼요. 먼저 `/casino export`로 잔액을 저장할 수 있어요.
season-schedule-question =
    { $length ->
        [weekly] 매주 모두의 잔액을 초기화할까요?
       *[monthly] 매달 모두의 잔액을 초기화할까요?
    }
season-schedule-first =
    { $length ->
        [weekly] 시즌 { $season } 종료일은 { $date }이고, 그 뒤로는 매주 시즌이 바뀌어요.
       *[monthly] 시즌 { $season } 종료일은 { $date }이고, 그 뒤로는 매달 시즌이 바뀌어요.
    }
season-schedule-warning = **시즌 종료는 되돌릴 수 없고**, 다시 묻지 않아요. 자동 종료는 `/casino seasons length:manual`로 멈출 수 있어요.
season-confirm-changes = 확인하면 다음 설정이 바뀌어요. { $changes }
refusal-seasons-already-scheduled = 시즌이 이미 그 주기로 설정돼 있어요. 변경된 내용은 없어요.
refusal-members-unknown = 상위 멤버 중 누가 아직 서버에 있는지 Discord에서 확인하지 못해 시즌을 끝내지 않았어요. 1분 뒤에 다시 시도하세요.
season-post-refused = 지난 시즌의 최종 순위를 { $channel }에 올리지 못했어요. 봇이 그 채널을 보고 메시지를 보낼 수 있는지 확인하세요. `/leaderboard season:{ $season } public:true` 명령어로 올릴 수 있어요.
refusal-season-already-over = 이미 끝난 시즌이에요. 변경된 내용은 없어요.
refusal-no-such-season =
    { $current ->
        [1] 아직 끝난 시즌이 없어요.
       *[other] 시즌 { $first }부터 진행 중인 시즌 { $current }까지 고를 수 있어요.
    }
refusal-season-by-balance = 그 시즌은 { CHIPS("칩") } 기준이어서 잔액 상위 10명만 보관해요.
refusal-champion-role-needs-manager = 챔피언 역할은 ‘서버 관리하기’ 권한이 있어야 바꿀 수 있어요. 변경된 내용은 없어요.
refusal-champion-role-moderates = 챔피언 역할은 관리자 역할과 같을 수 없어요. 변경된 내용은 없어요.
refusal-role-gone = 챔피언 역할이 삭제되어 줄 수 없어요. 관리자가 `/casino seasons`에서 다른 역할을 고를 수 있어요.
refusal-role-managed = { $role } 역할은 연동 전용이라 챔피언에게 줄 수 없어요. 관리자가 `/casino seasons`에서 다른 역할을 고를 수 있어요.
refusal-role-powerful = { $role } 역할에는 관리 권한이 있어 챔피언에게 주지 않아요. 관리자가 `/casino seasons`에서 다른 역할을 고를 수 있어요.
refusal-role-needs-permission = 챔피언에게 { $role } 역할을 주려면 봇에 ‘역할 관리하기’ 권한이 필요해요.
refusal-role-too-high = 챔피언에게 { $role } 역할을 주려면 서버 설정 → 역할에서 봇의 역할이 더 위에 있어야 해요.
refusal-role-refused = Discord가 { $role } 역할 이전을 거부했어요. 봇에 ‘역할 관리하기’ 권한과 더 높은 역할이 필요하고, 서버가 관리자에게 2단계 인증을 요구한다면 봇 소유자도 인증을 켜야 해요.

command-tournament = 이 채널에서 토너먼트를 열어요. 모두 같은 카드로 겨뤄요
command-tournament_rounds = 라운드 수 (기본 10)
command-tournament_buy-in = 참가자마다 상금에 보태는 참가비 (기본 무료)
command-tournament_prize = 하우스가 상금에 보태는 칩 (관리자 전용)
command-tournament_seconds = 베팅과 각 선택에 주는 시간(초) (기본 15)
command-tournament_starts-in = 시작까지의 시간(분) (기본 2, 10 초과는 관리자 전용, 하루는 1440)
command-tournament_rules = 적용할 규칙

tournament-button-enter = 참가
tournament-button-withdraw = 기권
tournament-button-start = 시작
tournament-button-all-in = 올인
tournament-button-place = 내 순위
tournament-button-hand = 내 핸드
tournament-button-here = 복귀
tournament-button-quit = 토너먼트 기권…
tournament-button-quit-for-good = 기권 확정
tournament-button-stay = 계속하기
tournament-button-review = 내 플레이 복기
tournament-form-title = 비공개 베팅
tournament-form-label = 베팅액 (내 스택: { $chips })
tournament-form-help = { $minimum }부터 { $maximum }까지. 카드를 돌리기 전에는 아무도 볼 수 없어요.

tournament-title = 블랙잭 토너먼트
game-night-title = 정기 대회
tournament-points = 1~3위는 각각 { $first }, { $second }, { $third }포인트를 받아요.
tournament-walkover = { $name } 님이 유일한 참가자라서 1위의 { $points }포인트를 받아요.
game-night-none = 정기 대회가 없어요. `/casino game-night`에 `day`, `time`, `zone` 옵션을 넣으면 명령어를 쓴 채널에 만들어져요.
game-night-next = 다음 대회는 { $date }({ $time })에 시작해요.
game-night-invitation = 참가 안내는 한 시간 전에 올라가고, 남은 시간이 그보다 짧으면 바로 올라가요.
game-night-invited = 참가 안내가 이미 올라가서, 바뀐 상금, 역할, 라운드 수는 그다음 대회부터 적용돼요.
game-night-zone = 시각은 { $zone } 기준이고, 이 서버의 날짜도 그곳의 자정에 바뀌어요.
game-night-cannot-post = ⚠️ 여기에 참가 안내를 올릴 수 없어요. 이 채널에서 봇에 ‘채널 보기’와 ‘메시지 보내기’ 권한을 주세요.
game-night-cannot-mention = ⚠️ { $role } 역할에는 알림이 가지 않아요. ‘아무나 @mention을 허용’을 켜거나, 봇에 ‘@everyone, @here, 모든 역할 멘션하기’ 권한을 주세요.
refusal-tournaments-too-many = 이 채널에는 예정된 토너먼트가 이미 { $most }개 있어요. 다른 채널을 쓰거나 `/casino close`로 하나를 취소하세요.
tournament-pitch = 모두 { $stack } 스택과 **같은 카드**를 받고 비공개로 베팅해요. { $rounds }라운드 후 스택이 가장 많으면 우승이에요.
tournament-free = 무료예요. 내 { CHIPS("칩") } 잔액은 쓰지 않아요.
tournament-pot =
    { $buyIn ->
        [0] 참가비는 무료예요.
       *[other] 참가비는 { CHIPS("칩") } **{ $buyIn }**개예요.
    } { $places ->
        [1] 현재 총상금 **{ $pot }**, 우승자가 모두 가져가요.
        [2] 현재 총상금 **{ $pot }**: 1위 { $first }, 2위 { $second }.
       *[other] 현재 총상금 **{ $pot }**: 1위 { $first }, 2위 { $second }, 3위 { $third }.
    }
tournament-starts = { $time }에 시작해요.
tournament-entered =
    { $count ->
        [0] 아직 참가자가 없어요.
       *[other] 참가자: { $names }
    }
tournament-entered-many = **{ $count }명** 참가 중. 최근 참가: { $names }
tournament-terms = { $rules } · 선택 시간 { $seconds }초
tournament-is-below = 참가 안내는 아래에 있어요.
tournament-call = 토너먼트가 시작돼요! { $mentions }
tournament-called-off =
    { $why ->
        [too-few] 참가자가 2명이 안 되어 토너먼트가 취소됐어요.
        [moderator] 관리자가 토너먼트를 취소했어요.
        [gone] 채널이 사라져 토너먼트가 취소됐어요.
        [no-winner] 서버에 남은 참가자 중 아무도 선택을 하지 않아 토너먼트가 취소됐어요.
        [fresh-start] 진행 중에 잔액이 초기화되어 토너먼트가 취소됐어요.
        [payments-off] 송금이 꺼져서 참가비가 있는 이 토너먼트는 취소됐어요.
        [damage] 한 참가자의 { CHIPS("칩") } 데이터를 읽을 수 없어 토너먼트가 취소됐어요.
       *[outage] 봇이 너무 오래 중단되어 토너먼트가 취소됐어요.
    } { $buyIn ->
        [0] `/tournament`로 새로 열 수 있어요.
       *[other] 아무도 참가비를 잃지 않았어요.
    }
tournament-not-restored = 데이터 복원 또는 복구로 토너먼트가 취소됐어요. 아무도 참가비를 잃지 않았어요. `/tournament`로 새로 열 수 있어요.

tournament-round = 🏆 **라운드 { $round }/{ $rounds }** · { $left }명 생존
tournament-last-round = 마지막 라운드 · { $left }명 생존
tournament-call-bets = **베팅하세요**: { $minimum }~{ $maximum }. { $time } 마감.
tournament-call-last-bets = **마지막 베팅, 상한은 없어요!** { $time } 마감.
tournament-call-moves = **선택하세요.** { $time } 마감.
tournament-call-insurance = **딜러 블랙잭에 대비해 인슈어런스를 걸까요?** { $time } 마감.
tournament-call-even-money = **블랙잭! 딜러도 블랙잭일 경우에 대비해 지금 이븐 머니를 받을까요?** { $time } 마감.
tournament-waiting-for = 기다리는 중: { $names }
tournament-not-waiting = { $who } 없이 진행: **아무 버튼** 누르면 복귀
tournament-short = 참가비 부족으로 제외: { $who }
tournament-sealed = 셔플 확정, 검증은 `/verify round:{ $number }`: `{ $commitment }`
tournament-entrants = { $count }명
tournament-group-stand = { $who }: { $total }에서 스탠드
tournament-group-hit =
    { $state ->
        [bust] { $who }: 히트해서 { $total }, 버스트
       *[standing] { $who }: 히트해서 { $total }
    }
tournament-group-double =
    { $state ->
        [bust] { $who }: 더블해서 { $total }, 버스트
       *[standing] { $who }: 더블해서 { $total }
    }
tournament-group-split = { $who }: 스플릿해서 { $total }
tournament-group-surrender = { $who }: 서렌더
tournament-group-even-money = { $who }: 이븐 머니 선택
tournament-group-insured =
    { $count ->
       *[other] { $who }: 인슈어런스 선택
    }
tournament-other-entrants = 그 밖의 { $count }명은 다른 카드
tournament-round-over =
    { $dealer ->
        [blackjack] 라운드 { $round }: 딜러 블랙잭
        [bust] 라운드 { $round }: 딜러 { $total }, 버스트
       *[total] 라운드 { $round }: 딜러 { $total }
    }
tournament-bets-next = 곧 다음 베팅이 시작돼요…
tournament-placed-lower =
    { $names }: { $why ->
        [withdrew] 기권해서
        [absent] 세 라운드 동안 아무것도 누르지 않아서
        [no-move] 한 번도 선택하지 않아서
        [left] 서버를 나가서
        [replaced] 관리자가 잔액을 바꿔서
       *[chips] 먼저 탈락해서
    } 순위가 더 낮아요.
tournament-decided = { $awaited }명 중 { $decided }명 완료.
tournament-did-nothing = 모두 { $total }
tournament-place = { $place }위 { $name } { $chips }
tournament-named-amount = { $name } ({ $amount })
tournament-mover =
    { $way ->
        [up] { $name } { $places }계단 상승
       *[down] { $name } { $places }계단 하락
    }
tournament-movers = 순위 변동: { $movers }
tournament-biggest-bets = 최고 베팅: { $bets }
tournament-leaders-bets = 선두권 베팅: { $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } 님과 { $rival } 님이 공동 선두예요.
       *[other] { $leader } 님이 { $rival } 님을 { $gap } 차로 앞서요.
    }

tournament-same-cards = 모두 같은 카드를 받아요
tournament-drawn-secret = 베팅과 선택이 승부를 갈라요
tournament-drawn-leaders = 선두권
tournament-drawn-everyone = 전원
tournament-drawn-out = 탈락
tournament-podium-subtitle = { $entrants }명 참가 · { $rounds }라운드

tournament-counting = **스택을 세는 중…**
tournament-won =
    { $count ->
        [1] { $names } 님 토너먼트 우승!
       *[other] { $names } 님 공동 우승!
    }
tournament-won-by-many = { $count }명 공동 우승!
tournament-prizes =
    { $more ->
        [0] 상금 지급({ CHIPS("칩") }): { $prizes }
       *[other] 상금 지급({ CHIPS("칩") }): { $prizes } 외 { $more }명
    }
tournament-verify = `/verify`로 라운드 { $first }부터 { $last }까지 검증할 수 있어요.
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **참가 완료.** 시작할 때 여기 있어 주세요.
       *[other] ✅ **참가 완료.** 잔액에 { CHIPS("칩") } { $buyIn }개를 남겨 두고, 시작할 때 여기 있어 주세요. 참가비는 그때 빠져나가고, 모자라면 참가할 수 없어요.
    }
tournament-own-forfeit =
    { $why ->
        [no-move] 한 번도 선택하지 않아 최하위가 되고 상금은 없어요.
        [left] 서버를 나갔기 때문에 최하위가 되고 상금은 없어요.
       *[replaced] 토너먼트 도중 관리자가 잔액을 바꿔서 상금 대상에서 빠졌어요.
    }

tournament-own-unentered =
    { $buyIn ->
        [0] 참가를 취소했어요.
       *[other] 참가를 취소하고 { CHIPS("칩") } { $buyIn }개를 돌려받았어요.
    }
tournament-own-bet = ✅ **{ $bet }** 베팅 완료. 카드를 돌리기 전까지 바꿀 수 있어요.
tournament-own-next-bet = 따로 정하지 않으면 다음에는 { $bet }만큼 베팅해요.
tournament-own-round = **라운드 { $round }: { $net }** (베팅 { $bet })
tournament-own-you = 나 { $hands }
tournament-own-round-brief = 라운드 { $round }: { $net } · 나 { $totals }, 딜러 { $dealer }
tournament-own-insurance = 인슈어런스 손익({ $amount })이 포함돼 있어요.
tournament-own-was-stood = 시간 초과로 스탠드했어요.
tournament-own-away =
    ⏰ **아무 버튼이나 누를 때까지** 기다리지 않고 진행해요.
    -# { $rounds }라운드 더 놓치면 탈락이에요.
tournament-quit-question = **토너먼트 전체를 기권할까요?** 다시 돌아올 수 없고, 남은 모든 사람보다 순위가 낮아져요. { $buyIn ->
        [0] 이 핸드만 끝내려면 스탠드를 누르세요.
       *[other] 참가비({ $buyIn })는 총상금에 그대로 남아요. 이 핸드만 끝내려면 스탠드를 누르세요.
    }
tournament-own-move = ✅ 내 선택: **{ $move }**
tournament-own-turn = **내 차례예요.**
tournament-own-done = 이번 라운드의 선택을 마쳤어요.
tournament-own-stood-for = 제때 누르지 않아 스탠드했어요.
tournament-own-hand = 내 핸드: { $hands } · 베팅 { $bet }
tournament-own-stack = 스택 { $chips }
tournament-own-standing = 스택 { $chips } · { $entrants }명 중 { $place }위
tournament-own-out =
    { $why ->
        [chips] 스택이 최소 베팅보다 적어 탈락했어요.
        [absent] 세 라운드 동안 아무것도 누르지 않아 탈락했어요.
       *[withdrew] 기권했어요.
    }
tournament-own-finish = 최종 스택 { $chips }, **{ $entrants }명 중 { $place }위**로 마쳤어요.
tournament-own-prize = 상금으로 { CHIPS("칩", emoji: 1) } **{ $prize }**개를 받았어요.
tournament-own-cancelled = 토너먼트가 취소됐어요. 잃은 것은 없어요.

refusal-tournament-planned = 이 채널에는 { $time }에 시작하는 토너먼트가 있어요. 거기에 참가하거나 다른 채널을 쓰세요.
refusal-tournament-running = 여기서 토너먼트가 진행 중이에요. 끝나길 기다리거나 다른 채널을 쓰세요.
refusal-tournament-wrong-channel =
    이 채널에서는 토너먼트를 열 수 없어요. { $channels }에서 열어 보세요.
    -# 목록의 채널이 모두 사라졌다면 관리자가 `/casino settings clear:channels` 명령어로 풀 수 있어요.
refusal-tournament-rules-fixed = 이 서버에서는 관리자가 규칙을 정해요. `rules` 옵션 없이 `/tournament`를 쓰세요.
refusal-tournament-prize-needs-moderator = 하우스 상금은 관리자만 걸 수 있어요.
refusal-tournament-buy-in-needs-moderator = 이 서버는 송금이 꺼져 있어서 `buy-in` 옵션은 관리자만 쓸 수 있어요. 이 옵션을 빼면 무료 토너먼트를 열 수 있어요.
refusal-tournament-later-needs-moderator = 시작을 { $minutes }분 넘게 미루는 건 관리자만 할 수 있어요.
refusal-tournament-table-busy = 이 채널의 테이블에 베팅한 사람이 있어요. 베팅이 없을 때까지 기다리거나, 다른 채널을 쓰거나, 관리자에게 문의하세요.
refusal-tournament-entry-closed = 참가 신청이 마감됐어요. 관전하고 다음에 참가하세요.
refusal-tournament-full = 토너먼트 정원({ $most }명)이 찼어요.
refusal-tournament-started = 토너먼트가 이미 시작됐어요.
refusal-tournament-not-entered = 참가 신청을 하지 않았어요.
refusal-tournament-not-opener = 주최자나 관리자만 일찍 시작할 수 있어요. { $time }에 자동으로 시작해요.
refusal-tournament-too-few = 참가자가 2명 이상이어야 시작할 수 있어요.
refusal-tournament-over = 이미 끝난 토너먼트예요.
refusal-tournament-watching = 이 토너먼트의 참가자가 아니에요. 관전하고 다음에 참가하세요.
refusal-tournament-out = 이제 관전만 할 수 있어요.
refusal-tournament-late = 이미 다음으로 넘어가서 반영되지 않았어요.
refusal-tournament-first-press-stands = 처음 누른 선택이 적용돼요.
refusal-tournament-hand-finished = 지금은 선택할 게 없어요.
refusal-tournament-short = { $cost }만큼 필요한데 남은 스택은 { $left }뿐이에요.

command-review = 최근 라운드에서 무엇이 운이고 무엇이 실수였는지 복기해요
command-review_round = 라운드 번호. 비우면 최근 50라운드
review-title = 최근 { $rounds }라운드 복기
review-title-round = 라운드 { $round } 복기
review-title-tournament = 내 토너먼트 복기
review-situation-in-a-tournament = { $cards } { $total } 대 딜러 { $dealer } · 라운드 { $round }(토너먼트)
review-share =
    { $made ->
        [0] 직접 한 선택이 없어요.
       *[other] **최선의 선택 { $share }**: { $made }번 중 { $best }번.
    }
review-result = **손익 { $net } { CHIPS("칩", emoji: 1) }**: 하우스 엣지 { $edge }, 실수 { $mistakes }, 운 { $luck }.
review-result-tournament = **토너먼트 손익 { $net }**: 하우스 엣지 { $edge }, 실수 { $mistakes }, 운 { $luck }.
review-clock = 시간 초과로 { $moves }번 자동 선택됐고, 실수 중 { $cost }만큼이 그 몫이에요.
review-clock-free = 시간 초과로 { $moves }번 자동 선택됐지만 손해는 없었어요.
review-mistakes = 손해가 컸던 실수
review-decisions = 선택별 분석
review-no-mistakes = 실수가 없어요. 잘했어요!
review-situation = { $cards } { $total } 대 딜러 { $dealer }
review-situation-in-round = { $cards } { $total } 대 딜러 { $dealer } · 라운드 { $round }
review-move-best = { $move } 선택이 최선이었어요.
review-move-affordable = 가진 잔액으로는 { $move } 선택이 최선이었어요.
review-move-mistake = 내 선택은 { $move }. **{ $best }** 쪽이 { $cost } 더 유리해요.
review-move-clock-best = 시간 초과로 { $move }. 최선의 선택이었어요.
review-move-clock-mistake = 시간 초과로 { $move }. **{ $best }** 쪽이 { $cost } 더 유리해요.
review-cost-tiny = 0.1 미만의 차이로
review-method = 손해는 { CHIPS("칩") } 기준 평균값이에요. 하우스 엣지는 완벽하게 해도 잃는 몫이고, 나머지가 운이에요.
review-shoe-is-why = 슈에서 빠진 카드 때문이에요. 새 슈라면 { $move } 선택이 최선이에요.
review-bet-sizing = 베팅액 조절의 효과는 매번 같은 금액을 걸 때와 비교해 { $worth }만큼이고, 하우스 엣지에 포함돼요.
review-estimated = 하우스 엣지는 베팅할 당시의 슈 상태로 계산한 추정치예요.
button-practise-mistakes = 실수 연습하기
button-practise-more = 연습
review-picture-best = 최선의 선택
review-picture-no-moves = 선택 없음
review-picture-edge = 하우스 엣지
review-picture-mistakes = 실수
review-picture-luck = 운
review-picture-net = 결과
review-picture-count = { $made }번 중 { $best }번
alt-review = 최선의 선택 비율과 하우스 엣지, 실수, 운의 막대그래프. 수치는 메시지에 있어요.
refusal-review-no-rounds = 최근 7일간 여기서 끝낸 라운드가 없어요. `/blackjack`으로 한 판 하거나 { CHIPS("칩") } 없이 `/practice`를 해 보세요.
refusal-review-no-record = 라운드 { $round }의 기록이 없어요. 라운드는 끝난 뒤 7일 동안 복기할 수 있어요.
refusal-review-not-yours = 라운드 { $round }에는 참가하지 않았어요. `/verify`로는 누구의 라운드든 볼 수 있어요.
refusal-review-not-your-tournament = 그 토너먼트에는 내 핸드 기록이 없어요. 기록은 7일 동안 보관해요.
refusal-review-tournament-running = 라운드 { $round }의 토너먼트가 아직 진행 중이에요. 끝나면 복기할 수 있어요.
refusal-review-busy = 다른 복기를 처리하는 중이에요. 잠시 후 다시 요청하세요.

command-practice = 칩도 제한 시간도 없이 최선의 선택을 익혀요
command-practice_topic = 최선의 선택 또는 카드 카운팅
practice-title = 연습
practice-welcome = { CHIPS("칩") }도 제한 시간도 없어요. 21을 넘지 않고 딜러보다 21에 가깝게 만드세요. J·Q·K는 10, A는 1 또는 11이에요.
practice-explain-hit = **{ move-hit }**: 한 장 더 받아요.
practice-explain-stand = **{ move-stand }**: 그대로 멈춰요.
practice-explain-double = **{ move-double }**: 베팅 2배에 딱 한 장 더 받아요.
practice-explain-split = **{ move-split }**: 페어를 두 핸드로 나눠요.
practice-explain-surrender = **{ move-surrender }**: 베팅 절반을 내고 포기해요.
practice-next = 다음 핸드
practice-right = ✅ { $cards } 대 딜러 { $dealer }: **{ $move }** 정답!
practice-close = ✅ 전략표로는 **{ $move }** 정답! 다만 정확히 { $cards } 대 딜러 { $dealer }일 때는 { $best } 쪽이 조금 더 나아요.
practice-wrong = ❌ { $cards } 대 딜러 { $dealer }: { $move } 오답, 정답은 **{ $best }**.
practice-question = 내 핸드는 { $cards } **{ $total }**, 딜러는 { $dealer }. 어떻게 할까요?
practice-question-insurance = 내 핸드는 { $cards } **{ $total }**, 딜러는 { $dealer }. 어느 쪽을 고를까요?
practice-source-basics = 기초
practice-source-chart = 전략표 전체
practice-source-missed-here = 전에 틀린 핸드
practice-source-missed-at-table = 테이블에서 틀린 핸드
practice-status = { $source } · { $rules } · { $learnt }/{ $cells } 익힘 · 연속 정답 { $streak }
button-practice-chart = 내 전략표
button-practice-back = 연습 계속
counting-title-value = 카드 카운팅: 하이로우
counting-lesson-value =
    10점 카드와 A는 플레이어에게 유리해서, 낮은 카드가 슈에서 빠질수록 좋아요.
    2~6: **+1**
    7, 8, 9: **0**
    10, J, Q, K, A: **−1**
counting-ask-value = { $card } 카드의 값은 얼마일까요?
counting-why-value = { $card } 카드의 값은 { $answer }.
counting-title-running = 러닝 카운트
counting-lesson-running = 새 슈에서 0으로 시작해, 딜러 카드까지 보이는 카드의 값을 모두 더하세요. 높은 카드(−1)와 낮은 카드(+1)는 서로 상쇄돼요.
counting-ask-running = 지금까지의 카운트는 { $before }. 이번 라운드가 끝나면 얼마일까요?
counting-why-running = { $before }에서 낮은 카드 몫으로 { $low }만큼 더하고 높은 카드 몫으로 { $high }만큼 빼면 { $answer }.
counting-title-true = 트루 카운트
counting-lesson-true = 같은 카운트라도 남은 카드가 적을수록 의미가 커요. 러닝 카운트를 테이블에 표시되는 남은 덱 수로 나누고, 더 작은 쪽 정수로 내림하세요.
counting-ask-true = 러닝 카운트는 **{ $running }**, 남은 카드는 **{ $decks }덱**이에요. 트루 카운트는 얼마일까요?
counting-why-true = { $running } ÷ { $decks }, 트루 카운트는 { $answer }.
counting-title-bet = 베팅액 정하기
counting-lesson-bet =
    트루 카운트가 1 오를 때마다 약 0.5%씩 유리해져서, +2부터는 플레이어가 우세해요.
    +1 이하: 내 최소 베팅
    +2: 그 4배
    +3: 8배
    +4 이상: 12배
counting-ask-bet = 러닝 카운트는 **{ $running }**, 남은 카드는 **{ $decks }덱**, 내 최소 베팅은 { $smallest }. 얼마를 걸까요?
counting-why-bet = { $running } ÷ { $decks }, 트루 카운트는 { $trueCount }. 그래서 베팅액은 { $answer }.
counting-right = ✅ **정답!** { $why }
counting-wrong = ❌ **{ $chosen } 오답.** { $why }
counting-status = 문제 { $step }/{ $steps }
counting-score = { $asked }문제 중 { $right }개 정답
counting-worth = 카운팅을 잘해도 수익은 베팅액의 1% 미만이고, 수천 라운드 동안은 운에 가려져요. 트루 카운트가 +3 이상이면 인슈어런스도 이득이에요.
counting-here-dealt-down = 여기서는 슈를 이어 써서 카운팅을 할 수 있어요. 테이블에 새로 섞었다고 나오면 0부터 다시 세세요.
counting-here-fresh = 여기서는 라운드마다 섞어서 카운팅해도 소용없어요. 관리자가 `/casino rules shoe:dealt-down` 명령어로 바꿀 수 있어요.
button-count-again = 새 슈로 다시
alt-counting = 카운팅할 카드
practice-chart-title = 내 전략표: { $rules }
practice-chart-section = { $kind }: { $learnt }/{ $cells } 익힘, 복습 { $missed }개
practice-chart-legend = **{ $letters }**: { $move }
practice-chart-note = 처음에 바로 맞히거나, 틀린 뒤 두 번 연속 맞히면 익힌 핸드가 돼요.
practice-picture-you = 나: { $total }
practice-picture-you-soft = 나: 소프트 { $total }
practice-picture-dealer = 딜러
practice-picture-missed = 복습 필요
practice-picture-unseen = 아직 안 봄
practice-picture-learnt = { $learnt }/{ $cells } 익힘
alt-practice = 메시지에 적힌 내 카드와 딜러 카드.
alt-practice-chart = 익힌 핸드마다 최선의 선택이 채워진 전략표.
refusal-practice-over = 끝난 연습이에요. `/practice`로 다시 시작하세요.

reason-cannot-bust = 어떤 카드를 받아도 버스트되지 않으니 한 장 더 받아 손해 볼 게 없어요.
reason-soft-cannot-bust = A가 11에서 1로 바뀌니 한 장으로는 버스트되지 않고, 지금 합계로는 이기기 어려워요.
reason-few-cards-bust = 버스트될 카드는 적고, 딜러의 버스트를 기다리기엔 확률이 낮아요.
reason-dealer-strong = 이 카드면 딜러가 대개 17 이상을 만드니 더 좋은 핸드가 필요해요.
reason-too-weak-to-double = 카드는 필요하지만 한 장만 받는 더블은 여기서 불리해요.
reason-too-weak-to-split = 이 카드를 상대로는 페어를 나눠 베팅을 늘릴 가치가 없어요.
reason-too-good-to-surrender = 끝까지 하면 평균 손실이 베팅의 절반보다 적어요.
reason-strong-hand = 이미 강한 핸드이니 깨지 마세요.
reason-soft-good-enough = 이 합계면 충분하고, 더 받으면 나빠질 가능성이 더 커요.
reason-most-cards-bust = 17부터는 한 장 더 받으면 대부분 버스트돼요.
reason-dealer-weak = 딜러는 2~6에서 자주 버스트되니 먼저 버스트될 위험을 피하세요.
reason-close-call = 아슬아슬하지만, 뽑아야 할 카드가 이미 내 손에 있어요.
reason-double-hard = 한 장 더 받으면 앞설 가능성이 크니 베팅을 2배로 올리세요.
reason-double-soft = 한 장으로는 버스트되지 않고 딜러 카드도 약하니 베팅을 2배로 올리세요.
reason-save-half = 너무 자주 지는 핸드라 절반이라도 돌려받는 게 최선이에요.
reason-split-aces = A 두 장은 합쳐 봐야 12지만, 나누면 각각 11에서 시작해요.
reason-split-eights = 16은 최악의 합계라 8로 시작하는 두 핸드가 더 나아요.
reason-split-pair = 이 카드를 상대로는 페어를 두 핸드로 나누는 쪽이 나아요.
reason-insurance-loses = 인슈어런스 배당은 2:1이지만 딜러가 블랙잭일 확률은 3분의 1이 안 돼요.
reason-keep-blackjack = 블랙잭은 그대로 승부하는 쪽이 평균적으로 더 많이 따요.
command-challenge = 하루 10핸드, 모두 같은 문제로 최선의 선택을 찾아요
challenge-title = 일일 챌린지 · { $date }
challenge-welcome = 쉬운 것부터 어려운 것까지 10핸드이고, 이 서버의 모두가 같은 문제를 풀어요. 기회는 핸드마다 한 번이고 제한 시간은 없어요.
challenge-hand = 핸드 { $number }/{ $hands }
challenge-cost = { $move } 선택은 평균적으로 베팅액의 { $percent }%만큼 손해예요.
challenge-score = { $hands }핸드 중 최선의 선택 { $right }번
challenge-given-away = 손해: 베팅 한 번의 { $percent }%
challenge-place = 현재 순위: { $takers }명 중 { $place }위
challenge-streak = 연속 기록: { $days }일
challenge-points = 얻은 포인트: { $points }
challenge-next = { $time }에 새 문제가 나와요.
challenge-rules = 규칙: { $rules }
challenge-shared-score = { $name } · { $hands }문제 중 { $right }개 정답
button-share = 공유
button-practise-misses = 오답 연습
button-take-challenge = 도전하기
refusal-challenge-over = 그날의 챌린지는 끝났어요. 오늘 문제는 `/challenge`에 있어요.
refusal-challenge-taken = 오늘의 챌린지에는 이미 도전했어요. { $time }에 새 문제가 나와요.
stats-challenge = 챌린지: 정답률 **{ $percent }%** ({ $right }/{ $answered })
stats-streaks = 최고 연속 기록: { $days }일, 최선의 선택 { $moves }번
stats-badges = 배지({ $count }/{ $all }): { $badges }
button-badges = 배지
badges-title = 배지: { $count }/{ $all }
badges-entry = **{ $name }**: { $how }
badges-earned = 새 배지: { $badges }
table-badge = { $badge }({ $names })
badge-perfect-ten = 10점 만점
badge-strong-finish = 뒷심
badge-unbroken = 무결점 행진
badge-champion = 챔피언
badge-podium = 시상대
badge-full-table = 만석
badge-clean-sweep = 싹쓸이
badge-twin-blackjacks = 쌍둥이 블랙잭
badge-three-sevens = 트리플 세븐
badge-six-cards = 식스 카드
badge-two-aces = 쌍두 에이스
badge-black-jack = 원조 블랙잭
badge-how-perfect-ten = 챌린지에서 10핸드 모두 최선의 선택
badge-how-strong-finish = 챌린지의 가장 어려운 4핸드에서 모두 최선의 선택
badge-how-unbroken = 챌린지에서 최선의 선택 30번 연속
badge-how-champion = 토너먼트에서 4명 이상을 제치고 우승
badge-how-podium = 토너먼트에서 7명 이상을 제치고 3위 이내
badge-how-full-table = 일곱 자리가 모두 찬 라운드에 참가
badge-how-clean-sweep = 3명 이상이 한 라운드에서 모두 승리
badge-how-twin-blackjacks = 다른 플레이어와 같은 라운드에 블랙잭
badge-how-three-sevens = 7, 7, 7로 21
badge-how-six-cards = 버스트 없이 카드 6장
badge-how-two-aces = A를 스플릿해서 둘 다 21
badge-how-black-jack = 스페이드 A와 검은색 J로 블랙잭

command-help = 명령어, 개인정보 안내, 문제 신고 방법을 봐요
help-blackjack = 자리에 앉아 플레이
help-challenge = 오늘의 10핸드
help-practice = 처음이라면 베팅 없이 연습
help-review = 내 플레이 복기
help-daily = 무료 { CHIPS("칩") }
help-break = 한동안 게임 쉬기
help-settings = 이 서버 설정
help-privacy = **개인정보.** 게임 머니({ CHIPS("칩") })는 사거나 환전할 수 없어요. 봇 운영자는 Discord ID, 이름, 이 서버의 { CHIPS("칩") } 잔액과 플레이 기록을 저장하고 채팅은 저장하지 않아요. 결과는 다른 멤버도 볼 수 있어요. `/forget-me`로 삭제할 수 있지만 백업에는 한동안 남아요.
help-support = **문제가 있나요?** 봇 운영자에게 알려 주세요: { $link }
help-no-support = **문제가 있나요?** 관리자에게 말하면 봇 운영자에게 전할 수 있어요.

doctor-table = 봇 운영자가 이 채널을 테스트하고 있어요. 이 테이블은 곧 사라져요.

needs-server = { CHIPS("칩") }도 테이블도 서버에 속해 있어서 블랙잭은 서버에서만 할 수 있어요. 서버 채널에서 해 보세요.
file-refused = Discord가 첨부 파일을 받지 않았어요.
apology-overloaded = 지금 요청이 너무 많아 처리하지 못했어요. 그동안 제한 시간은 흐르지 않으니 잠시 후 다시 시도하세요.
apology-store-away = { CHIPS("칩") } 저장소에 연결할 수 없어 처리하지 못했어요. 그동안 제한 시간은 흐르지 않으니 잠시 후 다시 시도하세요.
apology-commit-unknown = { CHIPS("칩") } 저장소와 연결이 끊겨 처리됐는지 알 수 없어요. 다시 시도하기 전에 잠시 후 테이블이나 `/balance`를 확인하세요.
apology-newer-format = 저장된 데이터는 형식 { $found }인데 이 Croupier 버전은 형식 { $supported }까지만 읽어요. 변경된 내용은 없어요. 업그레이드가 필요하다고 봇 운영자에게 알려 주세요.
apology-unreadable = 이 서버의 데이터 일부를 읽을 수 없어요. 변경된 내용은 없어요. 봇 운영자에게 `croupier audit` 실행을 요청하세요.
apology-odds-busy = 지금은 계산이 밀려 있어요. 잠시 후 다시 요청하세요.
apology-unexpected = 봇에 문제가 생겼어요. 다시 시도하기 전에 테이블이나 `/balance`를 확인하세요.
refusal-flood = 너무 빨라서 처리하지 않았어요. { $time }에 다시 할 수 있어요.
refusal-not-invited = 이 서버에는 명령어만 추가돼 있어요. 관리자에게 [봇 초대](<{ $link }>)도 요청하세요.
refusal-form-too-slow = 입력 창을 제때 열지 못했어요. **{ button-bet }** 버튼을 다시 누르세요.
refusal-foreign-button = 이 메시지의 버튼이 아니에요.
refusal-unknown-button = 이 버전의 봇이 모르는 버튼이에요. 명령어를 다시 실행해 새 버튼을 받으세요.
refusal-unknown-command = 이 버전의 봇에는 없는 명령어예요. Discord를 다시 시작해 목록을 새로 고치세요.
refusal-unknown-user = Discord가 누구인지 알려 주지 않았어요. 목록에서 멤버를 고르세요.
refusal-bot-account = 봇 계정에는 { CHIPS("칩") } 잔액이 없어요. 멤버를 고르세요.
refusal-setting-amount = 변경된 내용은 없어요. `{ $option }`: { $why }
refusal-setting-added-and-removed = { $channel } 채널을 추가하면서 제거할 수는 없어요. 변경된 내용은 없어요.
refusal-setting-not-listed = { $channel } 채널은 목록에 없어요. 변경된 내용은 없어요. 목록이 비어 있으면 어디서나 테이블을 열 수 있어요.
refusal-setting-set-and-cleared = `{ $option }` 옵션을 설정하면서 비울 수는 없어요. 변경된 내용은 없어요.
refusal-setting-everyone-role = 그 역할로 정하면 모두가 관리자가 돼요. 변경된 내용은 없어요.

refusal-server-busy = 요청이 한꺼번에 몰려 처리하지 못했어요. 다시 시도하세요.
refusal-cannot-afford = { CHIPS("칩") } { $cost }개가 필요한데 { $balance }개만 있어요.

refusal-in-hand = 핸드 { $hand }: { $cause }
amount-advice =
    { $kind ->
        [stake] { $minimum }~{ $maximum } 사이의 숫자나 최소, 절반, 올인을 입력하세요.
       *[chips] { $minimum }~{ $maximum } 사이의 숫자를 입력하세요.
    }
refusal-amount-missing = 금액이 비어 있어요. { amount-advice }
refusal-amount-unreadable = 금액으로 읽을 수 없어요. { amount-advice }
refusal-amount-negative = 금액은 음수일 수 없어요. { amount-advice }
refusal-amount-several = 금액이 여러 개로 보여요. 1500처럼 숫자 하나를 띄어쓰기 없이 입력하세요.
refusal-amount-ambiguous = 두 가지로 읽힐 수 있어요. 1500처럼 숫자로만 입력하세요.
refusal-amount-above-maximum = 최대 금액을 넘어요. 0~{ $maximum } 사이의 숫자를 입력하세요.
refusal-amount-too-fine = 최소 단위는 { CHIPS("칩") } 0.1개예요. 12.5처럼 소수 첫째 자리까지만 쓰세요.
refusal-stake-past-100-percent = 잔액보다 많아요. 100%까지만 걸 수 있어요.
refusal-stake-not-whole = 베팅은 { CHIPS("칩") } 1개 단위예요. { $minimum }~{ $maximum } 사이의 정수를 입력하세요.
refusal-stake-below-minimum = 최소 베팅({ $minimum })보다 적어요. 금액을 올리거나 ‘최소’라고 입력하세요.
refusal-stake-above-maximum = 최대 베팅({ $maximum })보다 많아요. 금액을 낮추거나 ‘최대’라고 입력하세요.
refusal-stakes-past-balance =
    { $hands ->
        [1] 베팅액({ $total })이 잔액({ $balance })보다 많아요.
       *[other] 총 베팅액({ $total })이 잔액({ $balance })보다 많아요.
    } { $affords ->
        [nothing] 이 테이블에서는 { $minimum } 이상이 필요해요.
        [fewer] 핸드 수를 줄이세요.
       *[these] 금액을 낮추거나 ‘올인’이라고 입력하세요.
    }
refusal-share-below-minimum =
    계산한 금액({ $share })이 최소 베팅({ $minimum })보다 적어요. { $affords ->
        [nothing] { CHIPS("칩") } { $balance }개로는 이 테이블에서 플레이할 수 없어요.
       *[other] { $hands ->
            [1] 금액을 올리거나 ‘최소’라고 입력하세요.
           *[other] { CHIPS("칩") } 배분을 바꾸거나 핸드 수를 줄이세요.
        }
    }

typed-all = 올인, 전부, 모두, 전액, 최대, 맥스, 몰빵
typed-half = 절반, 반, 하프
typed-minimum = 최소, 미니멈
typed-chips = 칩, 개
typed-numbers = 일 1, 이 2, 삼 3, 사 4, 오 5, 육 6, 칠 7, 팔 8, 구 9
typed-multipliers = 십 10, 백 100, 천 1000, 만 10000, 십만 100000, 백만 1000000, 천만 10000000, 억 100000000, 십억 1000000000

refusal-download-failed = Discord에서 파일을 받아 오지 못했어요. 변경된 내용은 없어요. 다시 첨부하세요.
refusal-download-foreign = Discord 자체 서버에 있는 파일이 아니라 받아 오지 않았어요. 명령어에 직접 첨부하세요.
refusal-file-too-large = 파일이 { $megabytes }MB보다 커요. 변경된 내용은 없어요. 나눠서 하나씩 가져오세요.
refusal-file-too-many-rows = 파일의 멤버가 { $rows }명을 넘어요. 변경된 내용은 없어요. 나눠서 하나씩 가져오세요.
refusal-file-is-workbook = 스프레드시트 전용 파일이거나 압축 파일이에요. 변경된 내용은 없어요. CSV로 저장해서 가져오세요.
refusal-file-no-ids = 파일에 ID 열과 그 옆의 잔액 열이 없어요. 변경된 내용은 없어요. 행마다 멤버의 Discord ID(17~20자리)와 잔액이 필요해요.
refusal-file-is-database = 데이터베이스 파일이에요. 변경된 내용은 없어요. 잔액 표를 CSV로 내보낸 뒤 그 파일을 가져오세요.
refusal-file-several-balances = 잔액으로 보이는 열이 여러 개예요: { $columns }. `column` 옵션으로 지정하거나, 여러 열을 +로 이어 합산하세요. 변경된 내용은 없어요.
refusal-file-no-balances = 다음 중에서 잔액 열을 찾지 못했어요: { $columns }. 이 중에 있다면 `column` 옵션으로 지정하세요. 변경된 내용은 없어요.
refusal-file-no-such-column = 파일에 ‘{ $column }’ 금액 열이 없어요. 있는 열: { $columns }. 변경된 내용은 없어요.
refusal-file-several-ids = 멤버 ID로 보이는 열이 여러 개예요: { $columns }. 맞는 열의 이름을 `user_id`로 하고 나머지는 다른 이름으로 바꾸세요. 변경된 내용은 없어요.
refusal-file-several-servers = 파일에 여러 서버의 행이 섞여 있어요. 변경된 내용은 없어요. 이 서버의 행만 남기세요.
refusal-file-too-many-lines = 파일이 { $lines }줄을 넘어요. 변경된 내용은 없어요. 빈 줄을 지우거나 파일을 나누세요.
refusal-file-too-complex = 파일을 읽는 데 시간이나 메모리가 너무 많이 들었어요. 변경된 내용은 없어요. ID와 잔액만 남기거나 파일을 나누세요.
refusal-file-json-limits = { $line }번째 줄: JSON 중첩이 { $depth }단계를 넘거나 { $characters }자를 넘는 값이 있어요. 변경된 내용은 없어요.
refusal-file-json-shape = 이 JSON에서 멤버를 찾지 못했어요. 변경된 내용은 없어요. ID가 포함된 멤버 목록이거나, 각 멤버의 ID가 키여야 해요.
refusal-file-rounded-json-ids = ID가 숫자로 저장되어 끝자리가 사라졌어요. 변경된 내용은 없어요. ID를 따옴표로 감싼 텍스트로 다시 내보내세요.
refusal-file-two-ways =
    { $unit ->
        [entry] { $position }번째 항목:
       *[line] { $position }번째 줄:
    } { $amount } 같은 금액은 두 가지로 읽힐 수 있고, 다른 금액을 봐도 알 수 없어요. 천 단위라면 { $thousands }, 소수라면 { $decimal }처럼 쓰세요. 변경된 내용은 없어요.
refusal-file-wrong-row =
    { $unit ->
        [entry] { $position }번째 항목:
       *[line] { $position }번째 줄:
    } { $cause ->
        [id-as-number] ID가 숫자로 변환되어 끝자리가 사라졌어요. 원본 파일에서 ID 열을 텍스트로 열어 다시 작업하세요.
        [not-an-id] 멤버 ID(17~20자리)가 아니에요.
        [missing] 금액이 비어 있어요.
        [ambiguous] 금액이 두 가지로 읽힐 수 있어요. 1500이나 1.5처럼 숫자로만 쓰세요.
        [signed] 가져오기는 잔액을 더하지 않고 새로 설정해요. + 없이 새 잔액을 쓰세요.
        [twice] 같은 필드가 두 번 있어요.
       *[unreadable] 금액으로 읽을 수 없어요.
    } 변경된 내용은 없어요.
refusal-import-being-read = 이 서버의 다른 파일을 아직 처리 중이에요. 변경된 내용은 없어요. 그 미리 보기가 나온 뒤 다시 시도하세요.
refusal-import-busy = 지금은 읽을 파일이 너무 많아요. 변경된 내용은 없어요. 몇 분 뒤에 다시 시도하세요.
refusal-file-open-quote = { $line }번째 줄: 따옴표가 닫히지 않았거나 줄이 너무 길어요. 변경된 내용은 없어요.
refusal-file-extra-cells = { $line }번째 줄: 열보다 셀이 많아요. 금액을 쉼표 없이 쓰거나 따옴표로 감싸세요. 변경된 내용은 없어요.
refusal-file-broken-json = { $line }번째 줄: JSON이 깨졌거나 중간에 잘렸어요. 변경된 내용은 없어요.
refusal-file-other-server = 이 은행 파일에는 이 서버의 잔액이 없어요. 변경된 내용은 없어요.
refusal-file-rounded-ids = 스프레드시트가 ID를 15자리로 반올림했어요. 변경된 내용은 없어요. 원본 파일에서 ID 열을 텍스트로 열어 다시 작업하세요.
refusal-file-same-member =
    { $unit ->
        [entry] { $first }번째와 { $second }번째 항목이 같은 멤버예요. 변경된 내용은 없어요.
       *[line] { $first }번째와 { $second }번째 줄이 같은 멤버예요. 변경된 내용은 없어요.
    }

command-casino_currency = 이 서버의 칩에 원하는 이름을 붙여요
command-casino_currency_name = 예: 쿠키. chips라고 입력하면 원래대로 돌아가요
command-casino_currency_emoji = 잔액 옆에 표시돼요
currency-set = 이제 이 서버의 화폐는 **{ CHIPS("칩", emoji: 1) }**! 베팅액 뒤에 이 이름을 붙여 써도 돼요.
refusal-currency-name = 화폐 이름에는 글자만 쓸 수 있고, 단어 사이에는 공백이나 하이픈을 넣을 수 있어요. 변경된 내용은 없어요.
refusal-currency-emoji = `emoji`에는 이모지 하나만 넣을 수 있어요. Discord 목록에서 고르세요. 변경된 내용은 없어요.
refusal-currency-is-amount = 베팅에서 이미 금액을 뜻하는 이름이에요. 다른 이름을 고르세요. 변경된 내용은 없어요.
command-casino_language = 테이블 등 함께 보는 메시지의 언어를 골라요
command-casino_language_language = 개인 응답은 항상 각 멤버의 Discord 언어를 따라요
choice-automatic = 자동
language-set = 테이블 등 함께 보는 메시지의 언어: **{ $language }**. 개인 응답은 각 멤버의 Discord 언어를 따라요.
language-automatic = 이제 함께 보는 메시지는 Discord에 설정된 서버 언어를 따르고, 없으면 테이블을 연 사람의 언어를 따라요.
