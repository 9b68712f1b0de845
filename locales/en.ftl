### Every word that a member reads, in Fluent: https://projectfluent.org/fluent/guide/
###
### **Bold**, `code` and [links](…) are Discord's Markdown. Commands and their options keep their English names.
### A $time reads "in 20 seconds" or "2 days ago". Amounts and counts are numbers, so they can choose a plural form.
### { CHIPS("chips") } is that word unless the server has named its own currency, whose emoji `emoji: 1` adds.

## Commands: `command-<command>_<subcommand>_<option>` describes each, in at most 100 characters.

option-pace = Take turns, or let everyone play at once
command-blackjack = Open this channel's blackjack table, or bring it to the bottom
command-blackjack_bet = Your stake for each hand: 100, 1.5k, half, all…
command-blackjack_hands = How many hands you play
command-blackjack_rules = The rules of a new table
command-blackjack_pace = { option-pace }
command-blackjack_table = Open another table, in a thread
choice-new = New: anyone may join
choice-solo = Solo: only you may sit
command-rules = Learn how to play, and this table's rules, payouts, odds and best moves
command-verify = Check that a finished round was dealt and paid fairly
command-verify_round = The round's number (default: your last)
command-casino_rules = See or change the rules that tables get by default
command-casino_rules_preset = Start again from this preset
command-casino_rules_decks = Decks in the shoe
command-casino_rules_dealer-hits-soft-17 = Whether the dealer hits a soft 17
command-casino_rules_hole-card = Whether the dealer has a hole card and peeks for blackjack
command-casino_rules_double = Which two-card hands may double
command-casino_rules_double-after-split = Whether a split hand may double
command-casino_rules_split-hands = How many hands one stake may split into
command-casino_rules_surrender = Whether a hand may be given up for half its stake
command-casino_rules_even-money = Whether a blackjack may take 1:1 against an ace
command-casino_rules_blackjack-pays = What a blackjack wins
command-casino_rules_shoe = Shuffle for every round, or deal the shoe down so that cards can be counted
command-casino_rules_pace = { option-pace }

## Buttons. Three share a row on a phone, so the shorter the better.

move-hit = Hit
move-stand = Stand
move-double = Double
move-split = Split
move-surrender = Surrender
move-insure = Insurance
move-even-money = Even money
move-decline = No insurance
move-decline-even-money = No even money
# Takes a seat, with the minimum bet.
button-join = Join
# Opens the bet form.
button-bet = Bet…
button-same-bet = Same bet
# Half, or twice, the last round's bet.
button-half = Half
button-twice = Twice
# "I am ready for the cards."
button-deal = Deal
button-leave = Leave
button-rules = Rules
button-hint = Hint
button-review = Review
button-practise = Practise
# Takes the presser to another table of the channel that has room, or opens one.
button-find-seat = Find a seat
button-reopen = Open again
button-confirm = Confirm
button-cancel = Cancel
button-previous = Previous
button-next = Next

## The menu under the moves: its prompt, and a description of each choice in at most 100 characters

menu-more = Next bet, rules, leave…
# Under the results of a player alone.
menu-more-alone = Rules, leave…
menu-join = Take a seat for the next round, if one is free
menu-bet = Choose your stakes for the next round
menu-half = Bet half as much next round
menu-twice = Bet twice as much next round
menu-rules = How to play
menu-leave = Your hands stand, and are paid

## The table's message. A phone shows about 30 characters in a line, or 40 of small print, and has none to spare.

table-title = Blackjack
table-title-solo = Blackjack · solo table
# Stands in for a name that can't be shown.
nameless-player = Player
# Between the names or the bets of a list.
list-separator = ,{ " " }
table-names-and-more = { $name } and { $more } more
table-bets-open = **{ button-join }** to play.
table-bet-alone = Press **{ button-deal }** when you're ready.
table-bets-placed = Place your bets, then **{ button-deal }**.
table-waiting-for = Waiting for { $names }.
table-next-round = Next round: { $bets }
table-new-terms = Next: { $terms }
table-player-left = { $name } (left)
table-turn = { $name }, your turn: { $total }.
table-turns = Your turn: { $names }.
table-turn-insurance = { $name }, insurance for { $cost }?
table-turns-insurance = { $names }: insurance?
table-turn-even-money = { $name }, even money?
# When some hands are offered the one and some the other. It must keep to one line.
table-both-offers = Insurance, or even money?
table-void = This round is void, because the bot was away. Undecided stakes went back.
# $story is one of the why- messages.
table-result = Round { $round }: { $story }
# The start of the hash of the next shuffle's seed. The words fill one line of small print, and the hash the next.
table-next-commitment = Round { $round }'s commitment, for /verify: `{ $commitment }`
# $decks may have one decimal, such as 4.5.
table-decks-left =
    { $decks ->
        [one] { $decks } deck left
       *[other] { $decks } decks left
    }
table-shoe-shuffled = **Shoe shuffled**
# $shoe is table-decks-left or table-shoe-shuffled. The words fill one line of small print, and the hash the next.
table-shoe-and-commitment = { $shoe } · next commitment: `{ $commitment }`
# $results is a list of purse-won, purse-lost and purse-even.
table-last-round = Last round: { $results }
# $totals is what was won or lost over all rounds: "+300" for a player alone, or a list such as "Ann +35, Bo −20".
table-totals = At this table: { $totals }
# $balances is a list such as "Ann 1,035 · Bo 980".
table-balances = Balances: { $balances }
table-earlier-round = In round { $round }, { $results }
# $button is Same bet or Join. With a short name it must keep to one line.
table-not-waiting = Not waiting for { $names }: tap **{ $button }**
# For those who lost their seats while they were away. $button is Same bet or Join.
table-no-seat = { $names } lost the seat: tap **{ $button }**
table-press-deal = { $names }: press **{ button-deal }** when ready.

## How a player stands. $net is the last round's, and $total that of all their rounds at this table.

purse-bet = { $name } bets { $stakes } · balance { $balance }
purse-ready = { $name } bets { $stakes }, ready · balance { $balance }
purse-won = { $name } won { $chips }
purse-lost = { $name } lost { $chips }
purse-even = { $name } broke even
# $result is one of those three, and $who is one of them or only a name.
purse-balance = { $who } · balance { $balance }
purse-result-bet = { $result } · bets { $stakes } · balance { $balance }
purse-result-ready = { $result } · bets { $stakes }, ready · balance { $balance }
# The same in at most 40 characters. The tick stands for "ready".
purse-result-ready-briefly = { $result } · bets { $stakes } ✓ · { $balance } left
purse-left = { $result } and left · balance { $balance }
purse-unknown = { $name } has no bet yet
purse-alone = Balance { $balance } · { $total } at this table

## Clocks. $duration is one of the first two, and $time is a countdown, which a phone may not keep up.

table-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
table-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
# At most 34 characters with its values: a second line would move the buttons under a finger.
clock-move = { $duration }, ending { $time }
clock-own = { $name } has { $duration } · ends { $time }
clock-unhurried = No rush: you have { $duration }.
clock-bets = { $duration } to bet · cards { $time }
clock-all-ready = All ready: { $duration } · cards { $time }
clock-idle = The table closes after { $duration } idle.

## The game explains itself. The explanations of insurance and of even money take two lines each, and no fewer.

explain-game = Get nearer 21 than the dealer, but not over. Faces count 10, an ace 11 or 1. **{ move-hit }** takes a card; **{ move-stand }** stops.
explain-moves = Beat the dealer without going over 21. **{ move-hit }** takes a card, and **{ move-stand }** stops.
explain-soft = Soft: your ace counts 11, or 1 if need be.
explain-insurance = Insurance costs half your stake, and pays 2:1 if the dealer has blackjack.
explain-no-insurance = It loses in the long run, so most players go without it.
explain-even-money = The dealer may have blackjack too. Even money pays you 1:1 now, for sure.
explain-no-even-money = Without it you win { $odds }, or only get your stake back if the dealer has one.
# These two stand together, when some hands are offered the one and some the other.
ask-insurance = **Insurance?** It costs half your stake, and pays 2:1 on a dealer's blackjack.
ask-even-money = **Even money?** It pays your blackjack 1:1 now, whatever the dealer has.

## What just happened

story-peek = The dealer peeked: no blackjack.
story-peek-insured = The dealer peeked: no blackjack, so insurance is lost.
story-hit = { $name } drew { $card }, making { $total }.
story-double = { $name } doubled and drew { $card }, making { $total }.
story-bust = { $name } drew { $card }: { $total } is over 21, a bust.
story-stand = { $name } stands on { $total }.
story-split = { $name } split the pair into two hands.
story-surrender = { $name } gave up, for half the stake back.
story-peeking = The dealer peeks at the face-down card…
story-second-card = The dealer reaches for a second card…
story-turns = The dealer turns over { $card }, and has { $total }…
story-draws = The dealer draws { $card }, and has { $total }…

## Why a round ended as it did. $total is the dealer's, and $drew says whether that took more than two cards.

why-dealer-wins =
    { $drew ->
        [yes] The dealer drew to { $total }, which beats { $hand }.
       *[no] The dealer has { $total }, which beats { $hand }.
    }
why-dealer-loses =
    { $drew ->
        [yes] The dealer drew to { $total }, and **{ $hand } wins**.
       *[no] The dealer must stand on { $total }, and **{ $hand } wins**.
    }
why-push =
    { $drew ->
        [yes] The dealer drew to { $total }. A tie is a push: the stake comes back.
       *[no] The dealer has { $total }. A tie is a push: the stake comes back.
    }
why-dealer-bust =
    { $hands ->
        [1] The dealer drew to { $total } and **went bust**: over 21 loses.
       *[other] The dealer **went bust** with { $total }: every hand wins.
    }
why-bust = { $card } made { $total }. Over 21 is a bust, which loses at once.
why-blackjack = **Blackjack!** 21 in the first two cards pays { $odds }.
why-even-money = Even money paid 1:1, whatever the dealer had.
why-surrender = A surrender gives up the hand for half the stake back.
why-dealer-blackjack = The dealer drew a blackjack, which beats any other 21.
why-dealer-blackjack-peeked = The dealer peeked and has blackjack, ending the round.
why-dealer-blackjack-insured = The dealer has blackjack, so insurance pays 2:1.
why-both-blackjack = The dealer has blackjack too. A tie is a push: the stake comes back.
# For hands that ended differently. $tally is a list of the tally- messages, which count hands.
why-tally = Hands: { $tally }.
why-tally-total = Dealer { $total }. Hands: { $tally }.
why-tally-bust = Dealer bust with { $total }. Hands: { $tally }.
tally-won = { $hands } won
tally-tied = { $hands } tied
tally-lost = { $hands } lost
# $story is another of the why- messages.
why-insurance-lost = { $story } Insurance lost.

## What happened to a player without their asking

notice-reset = { $name } had a bet cancelled, as balances started again.
notice-too-few-chips = { $name } had too few { CHIPS("chips") } left for the waiting bet.
notice-outside-limits = { $name } had a waiting bet outside the new limits.
notice-outage = { $name } had a bet returned, because the bot was away.
notice-out-of-time = { $name } ran out of time, and stands.
notice-not-insured = { $name } had too few { CHIPS("chips") } for insurance.
notice-seat-lost = { $name } missed two rounds and lost the seat. **{ button-join }** takes one again.
notice-gave-way = { $name } had no bet, and gave up the seat.
notice-reset-in-hand = { $name }'s balance started again in mid-hand, so this result doesn't count towards it.

## Closed tables

closed-idle = This table is closed: nobody was playing. Any bet was returned.
closed-moderator = This table is closed: a moderator ended it. Hands in play stood and were paid, and other bets were returned.
closed-gone = This table is closed. Open a new one with `/blackjack`.
closed-restored = This table is closed: the casino was restored from a backup, and every stake on it was returned.
closed-tournament = This table is closed: a tournament has started here. Bets were returned.
closed-unreadable = This table is closed: it couldn't be read back, so every stake on it was returned.

## Hands. A hand's line is a list of short facts.

dealer = Dealer
soft-total = soft { $total }
hand-bet = bet { $stake }
hand-bet-doubled = bet { $stake } (doubled)
# What it cost, or later what it won or lost.
hand-insurance = insurance { $amount }
outcome-blackjack = Blackjack
outcome-win = Win
outcome-push = Push
outcome-lose = Lose
outcome-bust = Bust
outcome-surrender = Surrender
outcome-even-money = Even money
outcome-void = Returned

# A table too full to spell out gives each result in one or two characters, which this explains.
brief-hands-legend = Cards, total, bet. Win, Lose, Push, Bust, Surrender, Even money, Returned by first letter.
brief-blackjack = BJ
brief-win = W
brief-push = P
brief-lose = L
brief-bust = B
brief-surrender = S
brief-even-money = E
brief-void = R

## Private remarks on /blackjack and on a bet

table-is-below = The table is below.
other-rules = This channel already has a table with other rules ({ $rules }, { $pace ->
        [together] together
       *[in-turn] in turn
    }), so no bet was placed. Its rules can change once everyone has pressed **{ button-leave }**; or add `table:new` to open yours in a thread.
bet-waits = Your bet waits for the next round. No { CHIPS("chips") } leave your wallet until then.
table-stays = The table has just moved, so it stays where it is for now.
table-stays-linked = [The table]({ $link }) has just moved, so it stays where it is for now.
thread-opened = Your table is in { $thread }, and you have a seat.
# $thread is a link to a thread or a channel.
seat-found = You have a seat and a bet at the table in { $thread }. Go there to play.
seat-had = You already have a seat at the table in { $thread }.
bet-placed = Your bet of { $stake } is placed. Press **{ button-deal }** at the table when you're ready.
# At the foot of the Rules page, which hides the table on a phone.
rules-your-turn = **It's your turn** at the table above. It ends { $time }.
rules-cards-coming = **The table above deals { $time }**, and this closes.
rules-bet-now = **The table above deals { $time }**, and you have no bet yet.
# The names of threads: at most 60 characters beside the name.
thread-name = Blackjack with { $name }
thread-name-solo = { $name }'s solo blackjack
# In place of those, where the server's AutoMod refuses the member's name.
thread-name-neutral = Blackjack
# The first message of a forum post that the bot opens for a table.
forum-post-opening = A blackjack table is open in this post.
# Follows a refusal that suggests a thread, in the chat of a voice channel.
no-threads-here = This channel has no threads, so use `/blackjack` in a text channel.
bet-came-late = The cards came before your bet, so it waits for the next round. To take it back, send **{ button-bet }** with every hand empty.
bet-table-moved = Your bet is in. The table has moved to the bottom of the channel.

## The bet form. Titles and labels take at most 45 characters, and help 100.

form-title = Your bet
form-title-next-round = Your bet for the next round
form-hand = Hand { $number }
form-help-stake = Balance { $balance }. Bet { $minimum }–{ $maximum }, such as 100, 1.5k, half or all
form-help-last = Optional. Last round you bet { $stakes }
form-help-blank = A blank hand isn't played
form-help-take-back = Empty all three to take your bet back
form-lucky-word = Lucky word
form-help-lucky-word = Optional. It goes into the shuffle and this round's public record
form-help-lucky-word-early = Optional and public. It proves nothing until the next commitment is shown: change it then

## Hints

hint-best = Best move: **{ $move }**
hint-shoe-is-why = The cards that have left the shoe are why. From a full shoe, which the chart assumes, { $move } would be best.
hint-situation = { $cards } { $total } against { $dealer }. On average, in { CHIPS("chips") }:
hint-move = { $move }: { $worth }
hint-move-too-dear = { $move }: { $worth } (you have too few { CHIPS("chips") })
hint-method = What a bet of { $stake } wins (+) or loses (−) each time, over many hands like this. The highest is best, even when all lose.

## The rules in one line: a list of short facts under the table's title

preset-classic = Classic
preset-lux = Lux
preset-vegas = Vegas
preset-european = European
house-rules = { $preset } with house rules
terms-decks =
    { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    }
terms-dealt-down = dealt-down shoe
terms-blackjack-pays = blackjack pays { $odds }
terms-hits-soft-17 = dealer hits soft 17
terms-stands-on-soft-17 = dealer stands on soft 17
terms-double-any = double on any two
terms-double-9-11 = double on 9–11
terms-surrender = surrender
terms-no-hole-card = no hole card
terms-in-turn = players take turns
terms-limits = bets { $minimum }–{ $maximum }

## The rules in full

rules-how-to-play = How to play
rules-aim = Get closer to 21 than the dealer. Over 21 is a bust, and loses. Picture cards count 10, and an ace 11 or 1. Blackjack is 21 in your first two cards.
rules-moves =
    - **{ move-hit }** takes a card, and **{ move-stand }** stops.
    - **{ move-double }**: twice the stake, for one last card.
    - **{ move-split }** makes two hands of a pair.
    - The dealer plays last, and must draw to 17.
    - A win pays 1:1 and a blackjack { $odds }. A tie is a push: your stake comes back.
# Buttons
rules-page-basics = How to play
rules-page-details = Details
rules-page-chart = Chart
rules-chart = The best move for each hand. Tap the chart to enlarge it.
rules-no-chart = The chart can't be shown here just now. **{ button-hint }** gives the best move for your own hand.
rules-of-this-table = This table: { $rules }
rules-of-new-tables = New tables here: { $rules }
rules-of-server = The rules here: { $rules }
rules-changed = The rules are now: { $rules }
rules-kept-by-round = A round that already has a bet keeps its rules.
rules-decks =
    { $decks ->
        [one] { $decks } deck, shuffled anew for each round.
       *[other] { $decks } decks, shuffled anew for each round.
    }
rules-decks-dealt-down = { $decks } decks. Dealt cards stay out of the shoe, which is shuffled when less than a quarter is left.
rules-counters-can-win = ⚠️ That is the edge of a full shoe. This one is dealt down, so **a good card counter can win** over time. Tournaments still shuffle for every round.
rules-edge-of-full-shoe = That is with a full shoe. The edge shifts as cards leave it: `/practice topic:counting` teaches how.
rules-pace-together = Everyone plays at once.
rules-pace-in-turn = Players take turns.
rules-hits-soft-17 = The dealer draws to 17 and hits a soft 17: one with an ace that counts 11.
rules-stands-on-soft-17 = The dealer draws to 17 and stands on a soft 17: one with an ace that counts 11.
rules-hole-card = The dealer has a face-down hole card, and peeks for blackjack under an ace or a ten.
rules-no-hole-card = No hole card: a dealer blackjack comes last, and takes doubles and splits too.
rules-double = **{ move-double }**: twice the stake for one last card, on { $hands ->
        [any] any two cards
       *[other] a hard 9, 10 or 11
    }, { $afterSplit ->
        [yes] also after a split.
       *[no] but not after a split.
    }
rules-split = **{ move-split }**: a pair becomes two hands, for a second stake; { $hands } hands at most. Split aces get one card each.
rules-surrender = **{ move-surrender }**: as your first decision, give up the hand and get half the stake back.
rules-no-surrender = No surrender.
rules-insurance = **{ move-insure }**: against an ace, half your stake says that the dealer has blackjack. It pays 2:1.
rules-even-money = **{ move-even-money }**: against an ace, your blackjack may take 1:1 at once.
rules-no-even-money = No even money.
rules-payouts = A win pays 1:1 and a blackjack { $odds }, never rounded. Equal totals push: the stake comes back.
rules-limits = Bets are { $minimum }–{ $maximum } a hand. While others wait, you have { $bettingSeconds } s to bet, { $decisionSeconds } s for a decision and { $roundSeconds } s for a round; then your hands stand.
rules-commitment = The code above the table commits the bot to its shuffle before you bet. `/verify` checks it.
rules-play-money = { CHIPS("Chips") } are play money, and have no cash value.
edge-house = **House edge { $percent }** of each opening stake, with best play.
edge-players = ⚠️ **The players have the advantage**: with best play they gain { $percent } of each opening stake (house edge −{ $percent }).
edge-unknown = The house edge could not be worked out just now; try `/rules` in a moment.

## /verify

verify-title = Round { $round } checks out
verify-title-void = Round { $round } checks out (void)
verify-verdict = The shuffle was locked in before the bets, and wasn't changed. Dealt again, it gives the same cards and payouts:
verify-how = The table showed the start of the commitment before the bets. That is the fingerprint (SHA-256) of the secret seed, which was shuffled with the salt: the players' ids and lucky words.
verify-shoe =
    { $earlier ->
        [one] The cards missing from the shoe are exactly those of its { $earlier } earlier round.
       *[other] The cards missing from the shoe are exactly those of its { $earlier } earlier rounds.
    }
verify-shoe-partly = The cards missing from the shoe agree with its earlier rounds that still have a record: { $checked } of { $earlier }.
verify-shoe-unchecked = The cards missing from the shoe could not be checked: the records of its earlier rounds are no longer kept.
verify-record = The file has all that it takes to check this without the bot. Croupier's manual says how, under "Checking a deal".
verify-proof =
    Commitment `{ $commitment }`
    Seed `{ $seed }`
verify-salt = Salt `{ $salt }`
verify-salt-escaped = Salt, as a JSON string `{ $salt }`
verify-crowd = The salt and the hands of all { $players } players are in the record.
verify-coming = Round { $round }, at the table now, is locked in by the commitment `{ $commitment }`. Once it is over, `/verify` checks it.
verify-too-many-hands = The hands are too many to list here.
# Attach Files is a permission: use Discord's own name for it.
verify-no-file = The round's record can't be attached: the bot lacks Attach Files in this channel.

## Refusals: private answers to a request that changed nothing

refusal-table-closed = That table is closed. Open a new one with `/blackjack`.
refusal-wrong-channel =
    Tables can't open in this channel. Try { $channels }.
    -# If no listed channel exists any more, a moderator can use `/casino settings clear:channels`.
refusal-moderators-choose-rules = This server's moderators choose the rules. Use `/blackjack` without `rules` and `pace`.
refusal-stale-round = That round is over. Look at the table again before you press.
refusal-stale-hand = That press is stale: your hand has moved on since. Look at the table again before you press.
refusal-stale-join = You are already in this round. Look at the table again before you press.
refusal-stale-deal = Those cards have been dealt. Look at the table again before you press.
refusal-stale-leave = Your cards have just been dealt; if you leave now, your hands stand. Look at the table again before you press.
refusal-no-hand = You have no hand in this round. Press **Join** or **Bet…** to play the next one.
refusal-no-hand-yet = Your bet is in for the next round. Your cards come when this one is over.
refusal-not-your-turn = It's not your turn. The table marks your hand with ▶ when it is.
refusal-nothing-to-decide = It's not your turn. You have nothing to decide right now.
refusal-illegal-move =
    { $objection ->
        [even-money-instead] You can't do that: a blackjack is offered even money instead of insurance.
        [insurance-first] You can't do that: insurance is decided first.
        [even-money-needs-blackjack] You can't do that: even money is only for a blackjack.
        [no-even-money] You can't do that: these rules have no even money.
        [double-needs-two-cards] You can't do that: only a hand of two cards can double.
        [no-double-after-split] You can't do that: these rules have no double after a split.
        [double-needs-9-to-11] You can't do that: only a hard 9, 10 or 11 can double.
        [not-a-pair] You can't do that: only two cards of equal value can split.
        [split-limit] You can't do that: a stake splits into at most { $hands } hands.
        [no-surrender] You can't do that: these rules have no surrender.
        [surrender-too-late] You can't do that: surrender is only the first decision on an unsplit hand.
       *[insurance-not-offered] You can't do that: insurance is not on offer now.
    } Choose another move.
refusal-cannot-afford-move = Too few { CHIPS("chips") }: that takes { $cost } more, and you have { $balance } for this round. Choose another move.
refusal-table-full = This table is full ({ $seats } seats). Wait for a seat, or find one at another table.
refusal-table-solo = This is somebody's solo table. You can find a seat at another.
refusal-tournament-has-channel = A tournament is being played in this channel. You can find a seat at a table in a thread.
# Create Public Threads and Send Messages in Threads are permissions: use Discord's own names for them.
refusal-thread-forbidden = I can't open a thread here. Ask a moderator to give me Create Public Threads and Send Messages in Threads, or make a thread yourself and use `/blackjack` in it.
refusal-thread-impossible = I can open threads only in a text channel. Use `/blackjack` in one.
# Create Posts and Send Messages in Posts are a forum's permissions: use Discord's own names for them.
refusal-forum-forbidden = I can't open a post here. Ask a moderator to give me Create Posts and Send Messages in Posts, or make a post yourself and use `/blackjack` in it.
refusal-thread-refused = Discord wouldn't open a thread ({ $why }). Make one yourself, or pick another channel, and use `/blackjack` in it.
refusal-too-many-threads = Too many threads have just been opened. Try again in a minute, or use `/blackjack` in one that is there.
refusal-broke = Too few { CHIPS("chips") }: you have { $balance } and the minimum bet is { $minimum }. { $remedy }
refusal-bet-is-waiting = You have already bet { $stake }. It plays next round, or change it with **Bet…**.
refusal-bet-is-placed = You have already bet { $stake }. Press **Deal** when you are ready, or change it with **Bet…**.
refusal-cannot-afford-same-bet = Too few { CHIPS("chips") }: that bet takes { $cost }, and you have { $balance }. Choose another stake with **Bet…**.
refusal-same-bet-outside-limits = The limits are now { $minimum } to { $maximum }. Choose another stake with **Bet…**.
refusal-empty-bet = There is no amount in that bet. Type a stake for at least one hand.
refusal-no-earlier-bet = You have no earlier bet at this table to repeat. Use **Join** or **Bet…**.
refusal-bet-first = Place a bet first, with **Join** or **Bet…**.
refusal-already-ready = You are ready. The cards come when the others are, or when the clock runs out.
refusal-no-seat = You have no seat at this table. Press **Join** to take one.
refusal-already-left = You have already left. Your hands stand, and are paid when the round ends.
refusal-hints-off = This server's moderators have turned hints off.
refusal-hint-needs-turn = Hints are for your own hand. Ask again when it is your turn.
refusal-no-last-round = You have finished no round here in the last seven days. Play one, or give a round number.
refusal-no-record = There is no record of round { $round }. A round can be verified once it is over, and for seven days after that.
refusal-wrong-commitment = **Round { $round } does not check out**: wrong commitment, which is not the seed's SHA-256. Tell whoever hosts this bot.
refusal-wrong-gone = **Round { $round } does not check out**: the cards missing from its shoe are not those that the shoe's earlier rounds dealt. Tell whoever hosts this bot.
refusal-bad-record = **Round { $round } does not check out**: its record is damaged. Tell whoever hosts this bot.

## Printed on the table's picture. There is little more room than the English takes.

## `npm test -- test/picture/lettering.test.ts -t 'in de$'` names each text that doesn't fit, here for German.

felt-place-bets = Place your bets
# On the sign with the limits: three or four letters.
felt-minimum = MIN
felt-maximum = MAX
# On the shoe in the picture: how much it still holds, such as 4.5. About 10 letters fit.
felt-decks-left =
    { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    }
# In a free seat's betting circle.
felt-free-seat = OPEN
felt-no-bet = No bet
# Beside the dealer's cards: at most 11 characters.
felt-dealer = DEALER
felt-last-round = LAST ROUND
felt-hits-soft-17 = Dealer hits soft 17
felt-stands-on-17 = Dealer stands on all 17s
# These six run across the table: at most 28 characters.
felt-blackjack-pays = BLACKJACK PAYS { $win } TO { $stake }
felt-insurance-pays = INSURANCE PAYS 2 TO 1
felt-void = THIS ROUND IS VOID
felt-dealers-turn = THE DEALER’S TURN
felt-blackjack = BLACKJACK!
felt-big-win = BIG WIN!

# Across a hand's cards: about 10 characters.
ribbon-blackjack = BLACKJACK
ribbon-win = WIN
ribbon-big-win = BIG WIN
ribbon-even-money = EVEN MONEY
ribbon-push = PUSH
ribbon-void = VOID
ribbon-surrender = SURRENDER
ribbon-lose = LOSE
ribbon-bust = BUST
# Under small cards, for a hand that neither won nor lost: about 5 characters.
felt-small-push = push
felt-small-void = void
# After a player's name, when their hands together neither won nor lost: about 5 characters.
felt-even = even

## A member's statistics, as a card

card-balance = { $balance } { CHIPS("chips") }
# Under a figure: at most 20 characters.
card-rank = Rank
card-net = Net
card-biggest-win = Biggest win
card-rounds = Rounds
card-blackjacks = Blackjacks
card-staked = Total staked
# Counts of hands: at most 14 characters beside the number.
card-won = Won: { $hands }
card-pushed = Pushed: { $hands }
card-lost = Lost: { $hands }
card-recent =
    { $rounds ->
        [one] { $net } in the last round
       *[other] { $net } in the last { $rounds } rounds
    }

## The strategy chart

strategy-title = Best play: { $rules }
strategy-axes = Your hand down, the dealer’s card across
# Kinds of hand: about 5 characters.
strategy-hard = Hard
strategy-soft = Soft
strategy-pairs = Pairs

# Each move has one or two letters in the chart's cells, and a meaning in its legend.
cell-hit = H
cell-stand = S
cell-double = D
cell-double-or-stand = Ds
cell-split = P
cell-surrender = R
cell-surrender-or-stand = Rs
cell-surrender-or-split = Rp
legend-hit = Hit
legend-stand = Stand
legend-double = Double, or else hit
legend-double-or-stand = Double, or else stand
legend-split = Split
legend-surrender = Surrender, or else hit
legend-surrender-or-stand = Surrender, or else stand
legend-surrender-or-split = Surrender, or else split

## Alt text: what a screen reader says for a picture. Plain text, without Markdown.

alt-strategy = Strategy chart: the best move for each hard hand, soft hand and pair against each of the dealer's cards.
alt-nameless-player = A player
alt-betting = Blackjack table, open for bets of { $minimum } to { $maximum }.
alt-no-players = Every seat is free.
alt-no-bet = { $name } has no bet yet.
alt-bet = { $name } bets { $stakes }.
alt-bet-ready = { $name } bets { $stakes }, ready.
# Joins a player's stakes.
alt-stakes = { $earlier } and { $next }
alt-phase-insurance = Blackjack table, insurance is offered.
alt-phase-play = Blackjack table, in play.
alt-phase-settled = Blackjack table, results.
alt-phase-void = Blackjack table, the round is void.
alt-dealer = Dealer: { $cards } ({ $total }).
alt-dealer-face-down = Dealer: { $cards } ({ $total }) and a card face down.
alt-seat = { $name }: { $hands }.
alt-seat-result = { $name }: { $hands }; net { $net }.
alt-hand-count =
    { $hands ->
        [one] { $hands } hand
       *[other] { $hands } hands
    }
# Stands in for $total.
alt-blackjack = blackjack
# A hand is a list of short facts: this one, and then any of those below.
alt-hand = { $cards } ({ $total }) for { $stake }
alt-insured = insured
alt-to-decide = to decide
alt-outcome-blackjack = wins
alt-outcome-win = wins
alt-outcome-push = push
alt-outcome-lose = loses
alt-outcome-bust = bust
alt-outcome-surrender = surrendered
alt-outcome-even-money = even money
alt-outcome-void = void
alt-standings = { $title }.
alt-place = Place { $rank }: { $name }, { $score }.
alt-stats =
    { $rounds ->
        [one] { $name } has { $balance } { CHIPS("chips") }, with a net of { $net } in { $rounds } round.
       *[other] { $name } has { $balance } { CHIPS("chips") }, with a net of { $net } in { $rounds } rounds.
    }

## In `/casino settings`: why a picture was last left out. $time reads like "5 minutes ago".

# Attach Files is a permission: use Discord's own name for it.
picture-dropped-no-permission = ⚠️ A picture was left out in { $channel } { $time }: the bot lacks Attach Files there. Grant it, or choose `display:text`.
picture-dropped-refused = ⚠️ A picture was left out in { $channel } { $time }: Discord refused the upload. The host's log has its reason.
picture-dropped-busy = ⚠️ A picture was left out in { $channel } { $time }: the bot was too busy to draw it in time.
picture-dropped-failed = ⚠️ A picture was left out in { $channel } { $time }: drawing it failed. Tell whoever hosts this bot.

## Commands: `command-<command>_<subcommand>_<option>` describes each, in at most 100 characters.

option-member = The member
option-amount = Chips: 500, 2.5k…
option-reason = Why, for the log
option-page = The page to start on
option-public = Post it for the whole channel to see
command-balance = See how many chips you have
command-balance_user = Someone else's balance
command-daily = Get free chips, once in 20 hours, or sooner if you are broke
command-leaderboard = See this server's best players, and your own rank
command-leaderboard_by = Rank by balance, by net winnings at the tables, or by points
command-leaderboard_page = { option-page }
command-leaderboard_public = { option-public }
command-leaderboard_season = The top ten of a season that is over
command-stats = See how your rounds have gone
command-stats_user = Someone else's statistics
command-stats_public = { option-public }
command-pay = Give some of your chips to another member
command-pay_user = { option-member }
command-pay_amount = { option-amount }
command-break = Shut yourself out of the game for a while
command-break_duration = For how long. Nobody can end it sooner
command-forget-me = Erase what this server's game holds on you
command-casino = Moderators' tools for chips, tables and settings
command-casino_give = Give a member chips
command-casino_give_user = { option-member }
command-casino_give_amount = { option-amount }
command-casino_give_reason = { option-reason }
command-casino_take = Take chips from a member
command-casino_take_user = { option-member }
command-casino_take_amount = { option-amount }
command-casino_take_reason = { option-reason }
command-casino_set = Set a member's balance
command-casino_set_user = { option-member }
command-casino_set_amount = { option-amount }
command-casino_set_reason = { option-reason }
command-casino_reset = Put a member back to the starting chips
command-casino_reset_user = { option-member }
command-casino_reset_reason = { option-reason }
command-casino_reset-all = Put everyone back to the starting chips
command-casino_reset-all_reason = { option-reason }
command-casino_undo = Take back the latest reset or import, within seven days
command-casino_close = Close the table here. If there is none, ask whether to cancel the tournament
command-casino_log = See what moderators have done
command-casino_log_page = { option-page }
command-casino_log_api = Show changes by other bots and scripts
command-casino_api = List, make or revoke tokens for other bots
command-casino_api_create = The name of a new token
command-casino_api_read-only = The new token can't change balances
command-casino_api_revoke = The name of a token to end
command-casino_import = Set balances from a file, after a preview
command-casino_import_file = A CSV, or another bot's JSON file of balances
command-casino_import_divide-by = Divide every amount by this
command-casino_import_column = The column that has the balances, by name or number. Join several with + to add them
command-casino_export = Get every member's balance and statistics as a CSV
command-casino_seasons = See, schedule or end seasons
command-casino_seasons_length = How often a season ends, counted from now
command-casino_seasons_rank-by = Points leave balances alone; chips wipe them at each end
command-casino_seasons_channel = Where the podium is posted
command-casino_seasons_role = Passes to the champion; @everyone for none
command-casino_seasons_end = End this season now, after a confirmation
command-casino_game-night = See or schedule a tournament in this channel, every week or every day
command-casino_game-night_day = The day of the week, or daily
command-casino_game-night_time = When it starts, like 20:00, 8pm or 7:30 pm
command-casino_game-night_zone = Your time zone, like Europe/Berlin; the server's day turns in it too
command-casino_game-night_prize = What the house pays out each time
command-casino_game-night_rounds = How many rounds; 10 unless you say
command-casino_game-night_role = Mentioned in the invitation; @everyone for none
command-casino_game-night_off = Stop game night
command-casino_ban = Keep a member from tables, tournaments, payments and /daily
command-casino_ban_user = { option-member }
command-casino_ban_duration = For how long; left out, until unbanned
command-casino_ban_reason = { option-reason }
command-casino_unban = Lift a member's ban
command-casino_unban_user = { option-member }
command-casino_unban_reason = { option-reason }
command-casino_remove = Delete a member's chips, points, statistics and rank for good
command-casino_remove_user = { option-member }
command-casino_remove_reason = { option-reason }
command-casino_settings = See or change this server's settings
command-casino_settings_display = Show tables with a picture, or as text alone
command-casino_settings_starting-chips = What a new or reset member has
command-casino_settings_daily-chips = What /daily gives; 0 turns it off
command-casino_settings_rescue-chips = What /daily gives a broke player, once an hour; 0 turns it off
command-casino_settings_min-bet = The least that a hand may stake
command-casino_settings_max-bet = The most that a hand may stake
command-casino_settings_betting-seconds = From the first bet to the deal
command-casino_settings_decision-seconds = For one decision
command-casino_settings_round-seconds = For all of a player's decisions in a round
command-casino_settings_idle-seconds = Until a table without bets closes
command-casino_settings_add-channel = Let tables open here, and only in listed channels
command-casino_settings_remove-channel = Take a channel off that list
command-casino_settings_log-channel = Gets a copy of each entry in the log
command-casino_settings_moderator-role = May use /casino without Manage Server
command-casino_settings_players-choose-rules = Whether /blackjack may choose a table's rules and pace
command-casino_settings_hints = Whether tables have a Hint button
command-casino_settings_player-role = Only members with this role may play
command-casino_settings_payments = Whether members may /pay each other
command-casino_settings_reveal = Whether the dealer's cards are shown one by one
command-casino_settings_clear = Empty one setting

## Options' choices: `choice-<value>`. Those that are figures, such as 3:2, need none.

choice-classic = classic
choice-lux = lux
choice-vegas = vegas
choice-european = european
choice-in-turn = in-turn
choice-together = together
# A shoe (the box of cards) that is shuffled for every round.
choice-fresh = fresh
# A shoe whose cards stay out once they are dealt, until it is shuffled.
choice-dealt-down = dealt-down
# What to practise: the best move on each hand.
choice-strategy = strategy
# What to practise: counting cards.
choice-counting = counting
# Doubling on any two cards.
choice-any = any
choice-balance = balance
# Net winnings.
choice-winnings = winnings
choice-picture = picture
choice-text = text
choice-channels = channels
choice-log-channel = log-channel
choice-moderator-role = moderator-role
choice-player-role = player-role
choice-hour = hour
choice-day = day
choice-week = week
choice-month = month
choice-year = year
choice-weekly = weekly
choice-monthly = monthly
# A season that ends only when a moderator says so.
choice-manual = manual
choice-chips = { CHIPS("chips") }
choice-points = points
choice-monday = Monday
choice-tuesday = Tuesday
choice-wednesday = Wednesday
choice-thursday = Thursday
choice-friday = Friday
choice-saturday = Saturday
choice-sunday = Sunday
choice-daily = Daily

## /balance, /daily, /stats and /leaderboard

balance = **{ $balance }** { $balance ->
        [one] { CHIPS("chip", emoji: 1) }
       *[other] { CHIPS("chips", emoji: 1) }
    } · { $atStake } at stake
balance-of-member = { balance } · { $name }
# $remedy is one of the refusal-remedy messages.
balance-low = That is below the minimum bet of { $minimum }. { $remedy }
daily-granted = You got **{ $granted }** { $granted ->
        [one] { CHIPS("chip", emoji: 1) }
       *[other] { CHIPS("chips", emoji: 1) }
    }, and now have { $balance }. You can claim again { $time }.
daily-rescued = You were out of { CHIPS("chips") }, so here are **{ $granted }** to go on with. You now have { $balance }.
daily-rescue-only = This server has no daily { CHIPS("chips") }, only rescue { CHIPS("chips") }: once an hour, for a player who can't afford a bet and has nothing at stake.
daily-too-soon = You have already had your daily { CHIPS("chips") }. You can claim again { $time }.
# A sentence that says when the member can play again follows each of these two.
daily-had = You have already had your daily { CHIPS("chips") }.
daily-granted-broke = You got **{ $granted }** { $granted ->
        [one] { CHIPS("chip", emoji: 1) }
       *[other] { CHIPS("chips", emoji: 1) }
    }, and now have { $balance }.
stats-none = { $name } has no rounds on record here. `/blackjack` opens a table.
stats =
    { $name } · { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
    Hands: { $won } won, { $lost } lost, { $pushed } pushed
    Blackjacks: { $blackjacks }
    { CHIPS("Chips") } staked: { $staked }
    Net: { $net }
    Biggest win: { $biggestWin }
    Balance: { $balance }
stats-tournaments = Tournaments: { $played } played, { $won } won
leaderboard-empty = Nobody is on the leaderboard yet. `/blackjack` opens a table.
# These two also head a picture: about 28 characters.
leaderboard-by-balance = Leaderboard by balance
leaderboard-by-winnings = Leaderboard by net winnings
leaderboard-by-points = Leaderboard by points
leaderboard-no-points = Nobody has points yet this season. They come from `/challenge`, game night, and moderators' tournaments without a buy-in.
leaderboard-no-own-points = You have no points yet this season. They come from `/challenge` and from game night.
leaderboard-own-rank = Your rank: **{ $rank }** of { $size }, with { $score }
leaderboard-no-rank = You have no rank yet: play a round to get one.
leaderboard-size =
    { $size ->
        [one] { $size } player
       *[other] { $size } players
    }
standings-posted = Posted in this channel.
standings-not-posted = Only you can see this: I may not send messages in this channel.
pay-done = You paid { $name } **{ $chips }** { $chips ->
        [one] { CHIPS("chip", emoji: 1) }
       *[other] { CHIPS("chips", emoji: 1) }
    }, and now have { $balance }.
page-number = Page { $page } of { $pages }

## Questions that need a Confirm

question-expires = This expires { $time }.
question-cancelled = Cancelled. Nothing was changed.
cancel-tournament-question = No table is open here. Cancel this channel's tournament?
cancel-tournament-entrants =
    { $entrants ->
        [0] Nobody has entered it yet.
        [one] { $entrants } member has entered it.
       *[other] { $entrants } members have entered it.
    }
# Confirm is the label of the button below.
cancel-tournament-warning = **{ button-confirm }** ends it for good. Nobody wins, and nobody loses a buy-in.
reset-all-question = Reset everyone to { $chips } { $chips ->
        [one] { CHIPS("chip") }
       *[other] { CHIPS("chips") }
    }?
undo-question-everyone = Undo the reset of everyone, made { $time }?
undo-question-member = Undo the reset of { $member }, made { $time }?
undo-balance = Their balance would go from { $before } to { $after }.
undo-warning = { CHIPS("Chips") } and statistics go back to what they were before it. **Play since then is discarded**, and so are grants and daily { CHIPS("chips") }, which can be claimed again.
undo-question-import = Undo the import, made { $time }?
undo-import-effect = The members in its file go back to the { CHIPS("chips") } that they had before it. **Their wins and losses since then are discarded**, and so are their bets in play, grants and daily { CHIPS("chips") }. Statistics stay.
# "Them" are the members whom the reset or import concerns. $count is how many others that is so far.
undo-transfers = Anyone who has since exchanged { CHIPS("chips") } with them, by a payment or a buy-in and even through others, goes back to just before that: { $count ->
        [0] nobody so far.
        [one] **{ $count } other member** so far.
       *[other] **{ $count } other members** so far.
    }
undo-for-a-week = `/casino undo` can take it back for seven days.
# $time is like "in 5 minutes".
undo-until-season-ends = `/casino undo` can take it back **only until the season ends**, { $time }.
pots-called-off = A tournament that is being played for { CHIPS("chips") } is cancelled.
reset-all-effect = This season's statistics and the leaderboard start again, and bets not yet dealt are cancelled.
import-effect = This replaces their { CHIPS("chips") } at stake too. Everyone else keeps their balance.
break-question = Shut yourself out until { $date }?
break-warning = You won't be able to play at tables or in tournaments on this server, use `/daily` or `/challenge`, or pay or be paid. Your { CHIPS("chips") } stay, unless a reset or a season's end starts everyone again. **Nobody can end a break early**, not even a moderator, and `/forget-me` doesn't either.
break-done = Your break has begun, and lasts until { $date }. Take care.
forget-question = Erase what this server's game holds on you?
forget-warning =
    Your { CHIPS("chips") }, points, badges, streaks, statistics, rank and seats go for good, and so does your name on podiums and in the moderators' log. A ban, a break and what you did as a moderator stay.
    This refills nothing: if you have less than the starting { CHIPS("chips") }, or took daily { CHIPS("chips") } in the last 20 hours, a hashed marker keeps that balance and that time for 30 days.
    A hash of your id stays with the time of erasure, so that restoring a backup doesn't bring your data back.
    Round records are shared with other players, and expire by themselves within seven days. Messages already posted in Discord stay.
forget-done = Done: what this server's game held on you is erased.

## The moderators' log. A forgotten member is one who has used /forget-me.

log-title = Moderators' log
log-empty = The log is empty: no moderator has changed anything yet.
# Stands in for a name, in the log and on a podium.
log-forgotten-moderator = a forgotten member
log-named = { $mention } ({ $name })
log-balance-change = { $before } → **{ $after }**
log-give = { $moderator } gave { $chips } { $chips ->
        [one] { CHIPS("chip") }
       *[other] { CHIPS("chips") }
    } to { $member }: { log-balance-change }
log-take = { $moderator } took { $chips } { $chips ->
        [one] { CHIPS("chip") }
       *[other] { CHIPS("chips") }
    } from { $member }: { log-balance-change }
log-set = { $moderator } set the balance of { $member }: { log-balance-change }
log-reset = { $moderator } reset { $member }: { log-balance-change }
log-undo = { $moderator } undid the reset of { $member } (entry { $entry }): { log-balance-change }
log-give-forgotten = { $moderator } gave { CHIPS("chips") } to a forgotten member
log-take-forgotten = { $moderator } took { CHIPS("chips") } from a forgotten member
log-set-forgotten = { $moderator } set the balance of a forgotten member
log-reset-forgotten = { $moderator } reset a forgotten member
log-undo-forgotten = { $moderator } undid the reset of a forgotten member (entry { $entry })
log-remove = { $moderator } removed the wallet of { $member }, which held { $before } { $before ->
        [one] { CHIPS("chip") }
       *[other] { CHIPS("chips") }
    }
log-remove-forgotten = { $moderator } removed the wallet of a forgotten member
log-ban = { $moderator } banned { $member } from the game
log-ban-until = { $moderator } banned { $member } from the game until { $date }
log-unban = { $moderator } lifted the ban on { $member }
log-import =
    { $rows ->
        [one] { $moderator } imported { $rows } balance
       *[other] { $moderator } imported { $rows } balances
    }
log-import-by-host =
    { $rows ->
        [one] The bot's host imported { $rows } balance
       *[other] The bot's host imported { $rows } balances
    }
log-undo-import = { $moderator } undid the import (entry { $entry })
log-season-end = { $moderator } ended season { $season }
log-season-ran-out = Season { $season } ended on schedule
log-payment = { $payer } paid { $chips } { $chips ->
        [one] { CHIPS("chip") }
       *[other] { CHIPS("chips") }
    } to { $payee }
log-payment-number = Payment { $entry } · { $date }
log-tournament = { $moderator } opened a tournament in { $channel }, with a buy-in of { $buyIn } and a prize of { $prize } from the house
# In place of a moderator's name, at the start of log-tournament.
log-schedule = The schedule
log-game-night-lost-channel = Game night was turned off, because its channel was deleted or locked
log-lobby-lost-channel = A lobby was closed, because its channel was deleted or locked
# $shares is a list of log-pot-share, best placed first. $more entrants are not in it.
log-pot = A tournament in { $channel } paid out. Entrants: { $entrants } · Buy-in: { $buyIn } · From the house: { $prize } · Paid: { $shares }{ $more ->
        [0] { "" }
       *[other] , and { $more } more
    }
log-pot-share = { $member } **{ $chips }**
log-undo-reached =
    { $count ->
        [one] { $count } other member went back to before exchanging { CHIPS("chips") } with them.
       *[other] { $count } other members went back to before exchanging { CHIPS("chips") } with them.
    }
log-reset-all = { $moderator } reset everyone's balance
log-undo-all = { $moderator } undid the reset of everyone (entry { $entry })
log-close = { $moderator } closed the table in { $channel }
log-cancel-tournament = { $moderator } cancelled the tournament in { $channel }
log-settings = { $moderator } changed the settings. { $changes }
log-rules = { $moderator } changed the rules. { $changes }
log-reason = Reason: { $reason }
log-entry-number = Entry { $entry } · { $date }
# $entry is the new entry in the log.
log-done = Done. { $entry }
log-not-copied = That was done, but I couldn't post it in { $channel }. Check that I may view it and send messages there. The entry is in `/casino log`.
# Stands where a moderator's name would, at the start of an entry.
log-host = The bot's host
# Stands where a moderator's name would, at the start of an entry. A token is the secret that lets another bot in.
log-token = The token **{ $name }**
log-write-token = { $moderator } made the API token **{ $name }**, which may change balances
log-read-token = { $moderator } made the API token **{ $name }**, which may only read
log-revoke-token = { $moderator } revoked the API token **{ $name }**
api-log-title = Changes by other bots and scripts
api-log-empty = No other bot or script has changed a balance yet.
api-log-number = API entry { $entry } · { $date }
api-log-see-all = `/casino log api:True` has the latest 1,000 of these.
api-log-earlier =
    { $count ->
        [one] Other bots and scripts made { $count } more change before these. See `/casino log api:True`.
       *[other] Other bots and scripts made { $count } more changes before these. See `/casino log api:True`.
    }
# A token is the secret that lets another bot or a script use this server's balances.
tokens-title = API tokens
tokens-none = This server has no tokens. A token lets another bot or a script use members' balances.
tokens-writer = **{ $name }** may change balances · { $date }
tokens-reader = **{ $name }** may only read · { $date }
tokens-help = Make one with `/casino api create`, and end one with `/casino api revoke`.
tokens-api-off = The API is off here. Ask the bot's host for its address, or to turn it on with `API_PORT`.
token-made-writer = The token **{ $name }** may read and change every balance in this server:
token-made-reader = The token **{ $name }** may read every balance in this server:
token-keep = Copy it now, because it is not shown again. If it gets out, end it with `/casino api revoke`.
refusal-tokens-need-manager = API tokens take the Manage Server permission. Nothing was changed.
refusal-token-name = A token's name has up to { $most } letters, digits, spaces and hyphens, such as Shop bot. No token was made.
refusal-token-name-taken = There is a token named { $name } already. Choose another name, or revoke that token first.
refusal-too-many-tokens = A server may have { $most } tokens. Revoke one first, with `/casino api revoke`.
refusal-no-such-token = No token has that name, so none was revoked. `/casino api` lists them.
refusal-create-or-revoke = Choose either `create` or `revoke`. Nothing was changed.
refusal-read-only-needs-create = `read-only` is for a new token, so give `create` a name too. Nothing was changed.

## /casino settings

settings-title = Settings
settings-line = { $setting }: { $value }
settings-change = { $setting }: { $from } → { $to }
# In place of the changes, on a page of the log that is too full for them.
settings-changes-counted = Settings changed: { $count }
settings-changed = Changed. { $changes }
settings-kept-by-round = A round that already has a bet keeps its limits and clocks.
# Use Discord's own names for its menus.
settings-show-command = Discord still hides `/casino` from that role. To show it: Server Settings → Integrations → this bot → `/casino` → add the role.
panel-button-lobby = Lobby
panel-button-night = Game night
panel-button-seasons = Seasons
# The panel-button- messages are also the titles of forms. Three buttons share a row on a phone, so keep each to one short word.
panel-button-chips = { CHIPS("Chips") }
panel-button-clocks = Clocks
panel-button-rules = Rules
panel-button-tables = Tables
panel-button-access = Access
# The server's language, and its name for chips.
panel-button-words = Words
panel-lobby = The lobby is in { $channels }.
panel-lobby-off = Off. One lasting message to play from.
panel-night = Next on { $date } in { $channel }.
panel-night-off = Off. A tournament every week or day.
panel-seasons =
    { $rankBy ->
        [points] Won on points.
       *[chips] Won on { CHIPS("chips") }.
    } Ends on { $date }.
panel-seasons-off = Not scheduled. A podium every week or month.
panel-chips = start { $start } · daily { $daily } · rescue { $rescue } · bets { $minimum }–{ $maximum }
# Each value is a time, such as "20 s".
panel-clocks = bet { $bet } · decision { $decision } · round { $round } · idle { $idle }
panel-form-kept = Press **{ $button }** to correct what you entered.
panel-saved = ✅ Saved.
panel-channels-deleted = ⚠️ Every channel for tables has been deleted, so none can open. Choose another, or use `/casino settings clear:channels`.
panel-role-deleted = ⚠️ The player role has been deleted, so nobody can play. Choose another, or use `/casino settings clear:player-role`.
panel-cannot-post = I can't post in { $channel }. Let me view it and send messages there.
panel-form-label-lobbies = Channels with a lobby
panel-form-help-lobbies = Choose none to turn the lobby off
panel-form-label-day = Day
panel-form-help-day = For a prize or other rounds, use /casino game-night
panel-form-label-time = Start, such as 20:00 or 8pm
panel-form-help-zone = Or a big city in it. The server's day turns at midnight there
panel-form-label-channel = Channel
panel-form-label-role = Role to invite
panel-form-label-length = A season ends
panel-form-help-by-points = From the challenge and game night. Everyone keeps their { CHIPS("chips") }
panel-form-help-by-chips = The richest wins, and every balance starts again
panel-form-help-dailyChips = What /daily gives; 0 turns it off
panel-form-help-rescueChips = What /daily gives a broke player, once an hour; 0 turns it off
panel-form-help-seconds = { $least } to { $most } seconds
panel-form-help-rules = Another choice resets single rules that were set with /casino rules
panel-form-label-pace = Pace
panel-form-help-channels = With none, tables open anywhere
panel-form-help-moderatorRole = May use /casino without Manage Server
panel-form-help-playerRole = If set, only members with this role may play
panel-form-help-currency = Your own word for the play money, in the plural
panel-form-label-emoji = Its emoji
lobby-title = Blackjack
lobby-no-tables = No table is open. **Play** opens one.
lobby-table = { $channel } · { $players } of { $seats } seats taken
lobby-more-tables = Other open tables: { $count }
lobby-game-night = Game night: { $date } ({ $time })
# $names has up to three names. $others more members had the same score, which is $right best moves in ten hands.
lobby-best =
    Yesterday's best: { $others ->
        [0] { $names }
       *[other] { $names } and { $others } more
    }, { $right }/10
lobby-button-play = Play
lobby-button-challenge = Challenge
lobby-button-daily = Daily { CHIPS("chips") }
lobby-button-leaderboard = Leaderboard
lobby-closed = This lobby is closed.
lobby-turned-on = This channel now has a lobby. It moves down when chat buries it, and closed tables are removed after two minutes. `/casino lobby off:true` closes it.
lobby-moved = This channel has a lobby already. I'm moving it to the bottom.
lobby-turned-off = This channel's lobby is closed.
lobby-none-here = This channel has no lobby.
refusal-lobby-forbidden = Nothing was changed: I can't post in { $channel }. Let me view it and send messages there.
refusal-lobby-wrong-channel = Nothing was changed: tables can't open in { $channel }, only in { $channels }.
refusal-too-many-lobbies = Nothing was changed: a server can have at most { $most } lobbies.
refusal-setting-seconds = Nothing was changed. { $setting }: enter a whole number of seconds from { $least } to { $most }.
refusal-panel-too-slow = I was too slow to open the form. Press the button again.
command-casino_lobby = Keep a message in this channel from which members can play with one press
command-casino_lobby_off = Close this channel's lobby
setting-startingChips = Starting { CHIPS("chips") }
setting-dailyChips = Daily { CHIPS("chips") }
setting-minimum = Minimum bet
setting-maximum = Maximum bet
setting-bettingSeconds = Time to bet
setting-decisionSeconds = Time for a decision
setting-roundSeconds = Time for a player's round
setting-idleSeconds = Time until an idle table closes
setting-channels = Channels for tables
setting-logChannel = Log channel
setting-moderatorRole = Moderator role
setting-playersChooseRules = Players choose a table's rules
setting-hints = Hints
setting-display = Display
setting-rules = Rules
setting-rescueChips = Rescue { CHIPS("chips") }
setting-playerRole = Player role
setting-payments = Payments
setting-reveal = Dealer's cards one by one
setting-currency = Currency
setting-language = Language
setting-seasonLength = Seasons
setting-seasonChannel = Channel for the podium
setting-championRole = Champion's role
setting-lobbies = Lobby
setting-rankBy = Seasons are won on
setting-zone = Time zone
setting-gameNight = Game night
# $day is a day of the week or "daily", and $time is like 20:00.
value-game-night = { $day } at { $time } in { $channel } · { $rounds } rounds
value-game-night-prize = prize { $prize }
refusal-time-unreadable = I can't read “{ $typed }” as a time of day. Type it like `20:00`, `8pm` or `7:30 pm`.
refusal-time-ambiguous = That time could be in the morning or in the evening. Type `{ $morning }` or `{ $evening }`.
refusal-zone-unknown = I don't know the time zone “{ $typed }”. Use the name of a large city that keeps your time, like `Europe/Berlin` or `America/New_York`.
refusal-game-night-incomplete = Game night needs a `day`, a `time` and a `zone` to begin with. Nothing was changed.
refusal-game-night-off-with-terms = `off` stops game night, and your other options would set it up. Give one or the other. Nothing was changed.
# No currency or language has been chosen.
value-default = default
value-seconds = { $seconds } s
value-on = on
value-off = off
# No log channel, or no moderator role.
value-none = none
value-all-channels = all
# The channels that are on the list both before and after a change.
value-same-channels = ({ $count } unchanged)

## Refusals: private answers to a request that changed nothing

refusal-in-play = You have a bet or a hand on a table, or a place in a tournament, so nothing was erased. Take it back, or wait until it is over, then use `/forget-me` again.
refusal-nothing-to-undo = There is no reset or import from the last seven days of this season to undo.
refusal-undo-outdated = That is no longer the latest reset or import, so nothing was undone. Run `/casino undo` again.
refusal-confirmation-expired = That confirmation has expired or was already answered. Run the command again if you need it.
refusal-not-your-confirmation = Only the member who asked can answer that.
refusal-moderator-role-needs-manager = Only a member with Manage Server can change the moderator role. Nothing was changed.
refusal-no-daily = This server has no daily { CHIPS("chips") }. Ask a moderator if you have run out.
refusal-daily-at-cap = Daily { CHIPS("chips") } stop at a balance of { $cap }.
refusal-moderators-only = Only moderators can do that: it takes the Manage Server permission. Nothing was changed.
refusal-nothing-to-close = There is no open table or tournament in this channel.
refusal-moderator-banned = You can't moderate the game while you are banned from it. Another moderator can lift the ban. Nothing was changed.
refusal-moderators-or-role-only = Only moderators can do that: it takes Manage Server or the { $role } role. Nothing was changed.
refusal-nothing-to-adjust =
    { $action ->
        [take] There is nothing to take: the amount is 0.
       *[give] There is nothing to give: the amount is 0.
    }
refusal-take-past-balance =
    { $staked ->
        [0] Nothing was changed: they have { $balance } { $balance ->
                [one] { CHIPS("chip") }
               *[other] { CHIPS("chips") }
            }, so { $amount } is more than the balance.
       *[other] Nothing was changed: they have { $balance } { $balance ->
                [one] { CHIPS("chip") }
               *[other] { CHIPS("chips") }
            }, so { $amount } is more than the balance. The { $staked } at stake can't be taken.
    }
refusal-give-past-cap = Nothing was changed: they have { $balance } { $balance ->
        [one] { CHIPS("chip") }
       *[other] { CHIPS("chips") }
    }, so that would take them past the cap of { $cap }.
refusal-minimum-too-low = Nothing was changed: the minimum bet must be at least 1 { CHIPS("chip") }.
refusal-limits-not-whole = Nothing was changed: table limits must be whole { CHIPS("chips") }.
refusal-minimum-above-maximum = Nothing was changed: the minimum bet ({ $minimum }) would be above the maximum ({ $maximum }).
refusal-start-below-minimum = Nothing was changed: the starting { CHIPS("chips") } ({ $start }) would be below the minimum bet ({ $minimum }).
refusal-decision-outlasts-round = Nothing was changed: one decision ({ $decision } s) would get more time than a player's whole round ({ $round } s).
refusal-too-many-channels = Nothing was changed: at most { $most } channels can be listed.
refusal-contradiction-surrender = Nothing was changed: surrender needs a hole card: it is only offered once the dealer has peeked for blackjack. You can change both in one command.
refusal-contradiction-even-money = Nothing was changed: even money needs blackjack to pay 3:2: at 6:5 it would be worth more than the blackjack itself. You can change both in one command.
refusal-contradiction-one-deck = Nothing was changed: a dealt-down shoe needs at least two decks, since a single deck would run out in the middle of rounds. You can change both in one command.

## What a player who can't afford a bet is told. Each follows another sentence. $time reads "in 5 minutes".

refusal-remedy-daily = Use `/daily` for free { CHIPS("chips") }.
refusal-remedy-at-stake = You still have { $staked } at stake: see how that ends first.
refusal-remedy-later = `/daily` will have { CHIPS("chips") } for you { $time }. Until then, `/practice` is free.
refusal-remedy-save-now = `/daily` has { CHIPS("chips") } for you, but it takes more than one claim to afford a bet. A moderator can give you more, and `/practice` is free.
refusal-remedy-save-later = `/daily` will have { CHIPS("chips") } for you { $time }, but it takes more than one claim to afford a bet. A moderator can give you more, and `/practice` is free.
refusal-remedy-moderator = Ask a moderator for more { CHIPS("chips") }. Until then, `/practice` is free.

## Bans and breaks

refusal-banned = A moderator has banned you from the game on this server.
refusal-banned-until = A moderator has banned you from the game on this server. The ban ends { $time }.
refusal-on-break = You are on a break from the game. It ends { $time }, and nobody can end it sooner.
refusal-players-only =
    Only members with the { $role } role can play on this server.
    -# If that role was deleted, a moderator can use `/casino settings clear:player-role`.
refusal-not-banned = { $member } isn't banned. A break that a member has chosen can't be lifted.
refusal-no-wallet = { $member } has no wallet here.
refusal-remove-in-play = Nothing was changed: { $member } has a bet or a hand on a table, or a place in a tournament. Try again when that is over. `/casino ban` keeps them from starting another.

## /pay

refusal-payments-off = Payments are off on this server. A moderator can allow them with `/casino settings payments:true`.
refusal-pay-yourself = You can't pay yourself.
refusal-payee-excluded = { $member } can't be paid at the moment.
refusal-pay-past-balance = You have { $balance } { $balance ->
        [one] { CHIPS("chip") }
       *[other] { CHIPS("chips") }
    }, so you can't pay { $amount }.
refusal-pay-past-cap = That would take { $member } past the cap of { $cap } { CHIPS("chips") }.

## /casino import and /casino export

import-question =
    { $members ->
        [one] Set the balance of { $members } member?
       *[other] Set the balances of { $members } members?
    }
# $columns is a name from the file or a column's number. Several are joined by +.
import-read-columns =
    { $count ->
        [1] Read from the column: { $columns }
       *[other] Added up from the columns: { $columns }
    }
import-read-numbers = Read from the number beside each id.
# $amount is as the file has it, like 1.500 or 1,500.
import-read-mark =
    { $mark ->
        [decimal] Amounts like { $amount } were read as decimals.
       *[thousands] Amounts like { $amount } were read as thousands.
    }
import-divided = Every amount was divided by { $divisor }.
import-below-minimum = Left below the minimum bet of { $minimum }: { $count }. A new member starts with { $start }.
import-counts = New here: { $newcomers } · Changed: { $changed } · Unchanged: { $unchanged }
import-totals = Their { CHIPS("chips") } in all: { $before } → { $after }
import-capped = Cut to the cap of { $cap }: { $count }
import-raised = Negative, and raised to 0: { $count }
import-one-page = This file is only one page of { $pages }. Import the others too.
import-largest = The largest changes:
import-change = { $member }: { $before } → { $after }
import-change-new = { $member }: new, with { $after }
export-done =
    { $members ->
        [one] Here is { $members } member's balance, with their statistics. `/casino import` reads this file too.
       *[other] Here are { $members } members' balances and statistics. `/casino import` reads this file too.
    }
refusal-import-running = Another import is under way, so nothing was changed. Try again in a minute.
refusal-export-needs-permission = I need the Attach Files permission in this channel to send you the file.
refusal-export-too-large = The file is larger than Discord lets me send here. Ask the bot's host to run `croupier export --server { $server }`.

## Seasons

# Also heads a picture: about 28 characters.
podium-title = Season { $season }
# Under it: about 55 characters.
podium-ended = Final standings, { $date }
podium-empty = Nobody played in this season.
# Under a top ten that can't hold them all. $champions is 11 or more.
podium-shared-first = In all, { $champions } players share first place.
podium-role =
    { $champions ->
        [one] The champion now has the { $role } role.
       *[other] The champions now have the { $role } role.
    }
podium-next = Season { $season } is over. Season { $next } starts now, with { $chips } { $chips ->
        [one] { CHIPS("chip") }
       *[other] { CHIPS("chips") }
    } for everyone.
# It also heads a picture: about 28 characters.
podium-title-points = Season { $season } by points
podium-next-points = Season { $season } is over. Season { $next } starts now: points begin again at 0, and everyone keeps their { CHIPS("chips") }.
season-end-effect-points = At its end the podium is posted, the top ten are kept, and points begin again at 0. Everyone keeps their { CHIPS("chips") }. Points come from `/challenge`, game night, and moderators' tournaments without a buy-in.
refusal-season-by-points = That season was won on points, and only its top ten by points are kept.
season-ends = It ends on { $date } ({ $time }).
season-ends-manually = It lasts until a moderator ends it, with `/casino seasons end:true`.
season-end-effect = At its end the podium is posted, the top ten are kept, and everyone starts again with { $chips } { $chips ->
        [one] { CHIPS("chip") }
       *[other] { CHIPS("chips") }
    }. Lifetime statistics stay.
season-question = End season { $season } now?
season-warning = **This can't be undone**, and neither can earlier resets and imports afterwards. `/casino export` saves the balances first.
season-schedule-question =
    { $length ->
        [weekly] Wipe every balance once a week?
       *[monthly] Wipe every balance once a month?
    }
season-schedule-first =
    { $length ->
        [weekly] Season { $season } would end on { $date }, and another each week after that.
       *[monthly] Season { $season } would end on { $date }, and another each month after that.
    }
season-schedule-warning = **A season's end can't be undone**, and nobody is asked again. `/casino seasons length:manual` stops the schedule.
# $changes is one change of a setting, or a list of them.
season-confirm-changes = Confirming changes these settings. { $changes }
refusal-seasons-already-scheduled = Seasons already have that schedule, so nothing was changed.
refusal-members-unknown = Discord didn't tell me which of the leaders are still in this server, so the season hasn't ended. Try again in a minute.
season-post-refused = I couldn't post the last podium in { $channel }. Check that I may view it and send messages there. `/leaderboard season:{ $season } public:true` posts it.
refusal-season-already-over = That season has already ended, so nothing was changed.
refusal-no-such-season =
    { $current ->
        [1] No season has ended here yet.
       *[other] You can choose a season from { $first } to { $current }, which is being played now.
    }
refusal-season-by-balance = That season was won on { CHIPS("chips") }, and only its top ten by balance are kept.
refusal-champion-role-needs-manager = Only a member with Manage Server can change the champion's role. Nothing was changed.
refusal-champion-role-moderates = Nothing was changed: the champion's role can't be the moderator role.
# Use Discord's own names for its permissions and menus.
refusal-role-gone = I can't give the champion's role: it has been deleted. A moderator can choose another with `/casino seasons`.
refusal-role-managed = I can't give { $role } to the champion: it belongs to an integration. A moderator can choose another with `/casino seasons`.
refusal-role-powerful = I won't give { $role } to the champion: it has moderators' permissions. A moderator can choose another with `/casino seasons`.
refusal-role-needs-permission = I can't give { $role } to the champion: I need the Manage Roles permission.
refusal-role-too-high = I can't give { $role } to the champion: my own role must be above it, in Server Settings → Roles.
refusal-role-refused = Discord didn't let me move { $role }. I need Manage Roles and a role above it, and if this server requires two-factor authentication of moderators, my owner needs that too.

## Tournaments: the command. Descriptions have at most 100 characters.

command-tournament = Hold a tournament in this channel: everyone plays the same cards
command-tournament_rounds = How many rounds (10 if left out)
command-tournament_buy-in = The chips that each entrant pays into the pot (free if left out)
command-tournament_prize = Chips that the house adds to the pot (moderators only)
command-tournament_seconds = Seconds for the bets and for each move (15 if left out)
command-tournament_starts-in = Minutes until it starts (2 if left out; over 10 is for moderators; a day is 1440)
command-tournament_rules = The rules to play by

## Tournaments: buttons, of at most 12 characters, and the bet form

tournament-button-enter = Enter
tournament-button-withdraw = Withdraw
tournament-button-start = Start
tournament-button-all-in = All in
tournament-button-place = My place
tournament-button-hand = My hand
tournament-button-here = I'm here
# Leaves a tournament that has started, after a question. It must not read as giving up one hand.
tournament-button-quit = Quit the tournament…
tournament-button-quit-for-good = Quit for good
tournament-button-stay = Keep playing
tournament-button-review = Review my play
# At most 45 characters.
tournament-form-title = Your secret bet
# At most 45 characters.
tournament-form-label = Bet (your stack is { $chips })
# At most 100 characters.
tournament-form-help = From { $minimum } to { $maximum }. Nobody sees it until the deal.

## Tournaments: the invitation. A stack is an entrant's points in one tournament, and is no part of their balance.

# Also drawn: at most 28 characters.
tournament-title = Blackjack tournament
game-night-title = Game night
tournament-points = The first three earn { $first }, { $second } and { $third } points.
tournament-walkover = { $name } was the only entrant, and gets the { $points } points of first place.
game-night-none = There is no game night. `/casino game-night` with a `day`, a `time` and a `zone` sets one up in the channel where you use it.
# $date is like "Friday, 25 December 2026 20:00", and $time like "in 3 days".
game-night-next = The next one starts on { $date } ({ $time }).
game-night-invitation = The invitation goes up an hour ahead, or at once if the start is nearer than that.
game-night-invited = Its invitation is up already, so a new prize, role or number of rounds counts from the one after it.
game-night-zone = Times are in { $zone }, where this server's day turns at midnight.
# Use Discord's own names for its permissions and menus.
game-night-cannot-post = ⚠️ I can't post the invitation here. Give me View Channel and Send Messages in this channel.
game-night-cannot-mention = ⚠️ { $role } won't be notified. Turn on “Allow anyone to @mention this role”, or give me Mention @everyone, @here and All Roles.
refusal-tournaments-too-many = This channel already has { $most } planned tournaments. Use another channel, or cancel one with `/casino close`.
tournament-pitch = Everyone gets a stack of { $stack } and **the same cards**, and bets in secret. The biggest stack after { $rounds } rounds wins.
tournament-free = It's free: your own { CHIPS("chips") } stay out of it.
tournament-pot =
    { $buyIn ->
        [0] It's free to enter.
       *[other] It costs **{ $buyIn }** { $buyIn ->
                [one] { CHIPS("chip") }
               *[other] { CHIPS("chips") }
            } to enter.
    } { $places ->
        [1] The winner takes the pot, now **{ $pot }**.
        [2] The pot is now **{ $pot }**: { $first } to the winner, and { $second } to the second.
       *[other] The pot is now **{ $pot }**: { $first } to the winner, { $second } to the second and { $third } to the third.
    }
tournament-starts = It starts { $time }.
tournament-entered =
    { $count ->
        [0] Nobody has entered yet.
        [one] { $names } has entered.
       *[other] { $names } have entered.
    }
tournament-entered-many = **{ $count }** have entered, most recently { $names }.
tournament-terms = { $rules } · { $seconds } seconds to decide
tournament-is-below = The invitation is below.
tournament-call = The tournament is starting! { $mentions }
tournament-called-off =
    { $why ->
        [too-few] The tournament was cancelled: it takes at least two entrants.
        [moderator] A moderator cancelled the tournament.
        [gone] The tournament was cancelled with its channel.
        [no-winner] The tournament was cancelled: nobody who is still in the server made a move.
        [fresh-start] The tournament was cancelled, because balances started again while it was played.
        [payments-off] The tournament was cancelled: it has a buy-in, and payments have been turned off.
        [damage] The tournament was cancelled, because an entrant's stored { CHIPS("chips") } could not be read.
       *[outage] The tournament was cancelled, because I was away too long.
    } { $buyIn ->
        [0] `/tournament` opens another.
       *[other] No buy-in was kept.
    }
# Replaces a tournament's message. "The casino" is the bot's stored data.
tournament-not-restored = The tournament was cancelled when the casino was restored or repaired. No buy-in was kept. `/tournament` opens another.

## Tournaments: the rounds

tournament-round = 🏆 **Round { $round } of { $rounds }** · { $left } still in
tournament-last-round = Last round · { $left } still in
tournament-call-bets = **Place your bet**, { $minimum } to { $maximum }. Cards come { $time }.
tournament-call-last-bets = **Last bets, with no maximum!** Cards come { $time }.
tournament-call-moves = **Make your move.** Time is up { $time }.
tournament-call-insurance = **Insurance against a dealer blackjack?** Time is up { $time }.
tournament-call-even-money = **Blackjack! Take even money now, in case the dealer has one too?** Time is up { $time }.
tournament-waiting-for = Waiting for { $names }.
# In the words of table-not-waiting.
tournament-not-waiting = Not waiting for { $who }: tap **a button**
# $who is a few names, or a number of players. They had entered, but couldn't pay the buy-in when play began.
tournament-short = Left out for lack of the buy-in: { $who }
# $commitment is a hash that proves later that the shuffle was not changed.
tournament-sealed = Sealed shuffle, for `/verify round:{ $number }`: `{ $commitment }`
# Also drawn in the picture: at most 14 characters.
tournament-entrants =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# In these, $who is a few names or tournament-entrants, and $count how many people that is. $total is a hand's total, or a list of them.
tournament-group-stand = { $who } stood on { $total }
tournament-group-hit =
    { $state ->
        [bust] { $who } hit, and bust with { $total }
       *[standing] { $count ->
            [one] { $who } hit, and has { $total }
           *[other] { $who } hit, and have { $total }
        }
    }
tournament-group-double =
    { $state ->
        [bust] { $who } doubled, and bust with { $total }
       *[standing] { $count ->
            [one] { $who } doubled, and has { $total }
           *[other] { $who } doubled, and have { $total }
        }
    }
tournament-group-split =
    { $count ->
        [one] { $who } split, and has { $total }
       *[other] { $who } split, and have { $total }
    }
tournament-group-surrender = { $who } surrendered
tournament-group-even-money = { $who } took even money
tournament-group-insured =
    { $count ->
       *[other] { $who } took insurance
    }
tournament-other-entrants =
    { $count ->
        [one] 1 more player has other cards
       *[other] { $count } more players have other cards
    }
# Heads a round's result, which is shown for a few seconds.
tournament-round-over =
    { $dealer ->
        [blackjack] Round { $round }: dealer has blackjack
        [bust] Round { $round }: dealer busts with { $total }
       *[total] Round { $round }: dealer has { $total }
    }
tournament-bets-next = Next bets in a moment…
# Under the podium: why a larger stack is below a smaller one. $count is how many $names there are.
tournament-placed-lower =
    { $count ->
        [one] { $names } is placed lower,
       *[other] { $names } are placed lower,
    } { $why ->
        [withdrew] for quitting.
        [absent] for missing three rounds.
        [no-move] for never making a move.
        [left] for leaving the server.
        [replaced] because a moderator replaced their balance.
       *[chips] for going out sooner.
    }
tournament-decided = { $decided } of { $awaited } decided.
# How the crowd divided. $total is a hand's total, or a list of them; $state is bust or standing.
tournament-did-nothing = Everyone has { $total }
tournament-place = #{ $place } { $name } { $chips }
tournament-named-amount = { $name } ({ $amount })
tournament-mover =
    { $way ->
        [up] { $name } up { $places }
       *[down] { $name } down { $places }
    }
tournament-movers = Movers: { $movers }
tournament-biggest-bets = Biggest bets: { $bets }
tournament-leaders-bets = The leaders bet: { $bets }
tournament-gap =
    { $gap ->
        [0] { $leader } and { $rival } are level at the top.
       *[other] { $leader } leads { $rival } by { $gap }.
    }

## Tournaments: drawn in the picture

# At most 32 characters.
tournament-same-cards = Everyone gets the same cards
# At most 42 characters.
tournament-drawn-secret = Your bets and your moves decide it
# At most 20 characters.
tournament-drawn-leaders = Leaders
# At most 14 characters.
tournament-drawn-everyone = Everyone
# No longer in the tournament. At most 9 characters.
tournament-drawn-out = out
# At most 55 characters.
tournament-podium-subtitle =
    { $entrants } entrants · { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }

## Tournaments: the end

tournament-counting = **Counting the stacks…**
tournament-won =
    { $count ->
        [one] { $names } wins the tournament!
       *[other] { $names } share the win!
    }
tournament-won-by-many = { $count } entrants share the win!
tournament-prizes =
    { $more ->
        [0] Prizes paid, in { CHIPS("chips") }: { $prizes }
       *[other] Prizes paid, in { CHIPS("chips") }: { $prizes }, and { $more } more
    }
tournament-verify = `/verify` checks its rounds, { $first } to { $last }.
tournament-own-entry =
    { $buyIn ->
        [0] ✅ **You're in.** Be here when it starts.
       *[other] ✅ **You're in.** Be here when it starts, with { $buyIn } { $buyIn ->
                [one] { CHIPS("chip") }
               *[other] { CHIPS("chips") }
            } in your balance: the buy-in is taken then, and without it you are left out.
    }
tournament-own-forfeit =
    { $why ->
        [no-move] You never made a move, so you are placed last and win nothing.
        [left] You had left the server, so you are placed last and win nothing.
       *[replaced] A moderator replaced your balance during the tournament, so you had no part in the pot.
    }

## Tournaments: an entrant's private answer

tournament-own-unentered =
    { $buyIn ->
        [0] You have withdrawn.
       *[other] You have withdrawn, and have your { $buyIn } { $buyIn ->
                [one] { CHIPS("chip") }
               *[other] { CHIPS("chips") }
            } back.
    }
tournament-own-bet = ✅ You bet **{ $bet }**. You can change that until the deal.
tournament-own-next-bet = Your next bet is { $bet }, unless you choose another.
# $net is what the round won or lost, with its sign.
tournament-own-round = **Round { $round }: { $net }**, on a bet of { $bet }
# $hands is cards, their total and the result, such as Win. The dealer's follow on the next line.
tournament-own-you = You { $hands }
tournament-own-round-brief = Round { $round }: { $net } · you { $totals }, dealer { $dealer }
tournament-own-insurance = That includes { $amount } on insurance.
tournament-own-was-stood = Time ran out, so you stood.
tournament-own-away =
    ⏰ Play isn't waiting for you until you **press any button**.
    -# { $rounds ->
        [one] Miss one more round, and you're out.
       *[other] Miss { $rounds } more rounds, and you're out.
    }
tournament-quit-question = **Quit the whole tournament?** You can't come back, and you are placed below everyone who stays. { $buyIn ->
        [0] To end only this hand, press Stand.
       *[other] Your buy-in of { $buyIn } stays in the pot. To end only this hand, press Stand.
    }
tournament-own-move = ✅ You chose **{ $move }**.
tournament-own-turn = **Your move.**
tournament-own-done = You're done for this round.
tournament-own-stood-for = You didn't press in time, so you stand.
tournament-own-hand =
    { $count ->
        [one] Your hand: { $hands } · bet { $bet }
       *[other] Your hands: { $hands } · bet { $bet }
    }
tournament-own-stack = Stack { $chips }
tournament-own-standing = Stack { $chips } · place { $place } of { $entrants }
tournament-own-out =
    { $why ->
        [chips] You're out: your stack is below the least bet.
        [absent] You're out, after three rounds without a press.
       *[withdrew] You have withdrawn.
    }
tournament-own-finish = You finished in **place { $place } of { $entrants }**, with a stack of { $chips }.
tournament-own-prize = Your prize of **{ $prize }** { $prize ->
        [one] { CHIPS("chip", emoji: 1) }
       *[other] { CHIPS("chips", emoji: 1) }
    } has been paid.
tournament-own-cancelled = The tournament was cancelled. You have lost nothing.

## Tournaments: refusals

refusal-tournament-planned = This channel already has a tournament, which starts { $time }. Enter that one, or use another channel.
refusal-tournament-running = A tournament is being played here. Wait for its end, or use another channel.
refusal-tournament-wrong-channel =
    Tournaments can't be held in this channel. Try { $channels }.
    -# If no listed channel exists any more, a moderator can use `/casino settings clear:channels`.
refusal-tournament-rules-fixed = This server's moderators choose the rules. Use `/tournament` without `rules`.
refusal-tournament-prize-needs-moderator = Only a moderator can add a prize from the house.
refusal-tournament-buy-in-needs-moderator = Payments are off in this server, so only a moderator can set a `buy-in`. Leave it out for a free tournament.
refusal-tournament-later-needs-moderator = Only a moderator can set a start more than { $minutes } minutes off.
refusal-tournament-table-busy = Someone has a bet at this channel's table. Wait until nobody has, use another channel, or ask a moderator.
refusal-tournament-entry-closed = Entry has closed. You can watch, and enter the next one.
refusal-tournament-full = The tournament is full, with { $most } entrants.
refusal-tournament-started = The tournament has started.
refusal-tournament-not-entered = You haven't entered.
refusal-tournament-not-opener = Only its opener or a moderator can start it early. It starts by itself { $time }.
refusal-tournament-too-few = It takes at least two entrants to start.
refusal-tournament-over = That tournament is over.
refusal-tournament-watching = You aren't in this tournament. You can watch, and enter the next one.
refusal-tournament-out = You can only watch now.
refusal-tournament-late = That came too late, and did not count: play had moved on.
refusal-tournament-first-press-stands = Your first press stands.
refusal-tournament-hand-finished = You have no move to make.
refusal-tournament-short = That takes { $cost }, and you have { $left } left in your stack.

## /review

command-review = See what was luck and what was a mistake in your last rounds
command-review_round = One round's number; your last 50 rounds if left out
review-title =
    { $rounds ->
        [one] Your last { $rounds } round
       *[other] Your last { $rounds } rounds
    }
review-title-round = Your round { $round }
review-title-tournament = Your tournament
# $round is the round's number in the server, which /verify and /review take.
review-situation-in-a-tournament = { $cards } { $total } against { $dealer } · round { $round }, in a tournament
# $share is a percentage with its sign.
review-share =
    { $made ->
        [0] You made no decisions.
        [one] **{ $share } best moves**: { $best } of { $made } decision.
       *[other] **{ $share } best moves**: { $best } of { $made } decisions.
    }
review-result = **{ $net } { CHIPS("chips", emoji: 1) }**: house edge { $edge }, mistakes { $mistakes }, luck { $luck }.
review-result-tournament = **{ $net } in tournament stacks**: house edge { $edge }, mistakes { $mistakes }, luck { $luck }.
review-clock =
    { $moves ->
        [one] The clock made one move for you, which counts for { $cost } of the mistakes.
       *[other] The clock made { $moves } moves for you, which count for { $cost } of the mistakes.
    }
review-clock-free =
    { $moves ->
        [one] The clock made one move for you, which cost nothing.
       *[other] The clock made { $moves } moves for you, which cost nothing.
    }
review-mistakes = Costliest mistakes
review-decisions = Move by move
review-no-mistakes = No mistakes. Well played!
review-situation = { $cards } { $total } against { $dealer }
review-situation-in-round = { $cards } { $total } against { $dealer } · round { $round }
# $move and $best are buttons' labels. $cost is in chips.
review-move-best = { $move } was best.
review-move-affordable = { $move } was the best that you could afford.
review-move-mistake = You chose { $move }. **{ $best }** is better by { $cost }.
review-move-clock-best = The clock chose { $move }, which was best.
review-move-clock-mistake = The clock chose { $move }. **{ $best }** is better by { $cost }.
review-cost-tiny = less than 0.1
review-method = Costs are averages, in { CHIPS("chips") }. The house edge is what even perfect play loses, and luck is the rest.
review-shoe-is-why = The cards that had left the shoe are why. From a full shoe, { $move } would be best.
# $worth is signed, such as +12.5.
review-bet-sizing = Your bet sizing was worth { $worth } against equal bets, and is part of the house edge.
review-estimated = The house edge is an estimate, for each shoe as it stood when you bet.
button-practise-mistakes = Practise these
button-practise-more = Practise
# In the picture: up to 14 characters each.
review-picture-best = best moves
review-picture-no-moves = no decisions
review-picture-edge = House edge
review-picture-mistakes = Mistakes
review-picture-luck = Luck
review-picture-net = Result
# Up to 16 characters.
review-picture-count = { $best } of { $made }
alt-review = The share of best moves, and a bar each for the house edge, mistakes and luck. The figures are in the message.
refusal-review-no-rounds = You have finished no round here in the last seven days. Play one with `/blackjack`, or try `/practice`, which needs no { CHIPS("chips") }.
refusal-review-no-record = There is no record of round { $round }. A round can be reviewed once it is over, and for seven days after that.
refusal-review-not-yours = You had no hand in round { $round }. `/verify` shows anyone's round.
refusal-review-not-your-tournament = I have no hand of yours in that tournament. Records are kept for seven days.
refusal-review-tournament-running = Round { $round } is part of a tournament. You can review it once the tournament is over.
refusal-review-busy = I'm still working on other reviews. Ask again in a moment.

## /practice

command-practice = Learn the best moves, with no chips and no clock
command-practice_topic = The best moves, or counting cards
practice-title = Practice
practice-welcome = No { CHIPS("chips") } and no clock. Get closer to 21 than the dealer without going over. Pictures count 10, and an ace 1 or 11.
# What each button does, shown during the basics.
practice-explain-hit = **Hit** takes a card.
practice-explain-stand = **Stand** keeps your hand.
practice-explain-double = **Double** doubles your bet for one last card.
practice-explain-split = **Split** plays a pair as two hands.
practice-explain-surrender = **Surrender** gives up for half your bet.
practice-next = Next hand
# The verdict on the hand before. $move and $best are buttons' labels.
practice-right = ✅ { $cards } against { $dealer }: **{ $move }** is right.
practice-close = ✅ **{ $move }** follows the chart, though with exactly { $cards } against { $dealer }, { $best } is a little better.
practice-wrong = ❌ { $cards } against { $dealer }: **{ $best }**, not { $move }.
practice-question = You have { $cards } **{ $total }**, and the dealer shows { $dealer }. Your move?
practice-question-insurance = You have { $cards } **{ $total }**, and the dealer shows { $dealer }. Do you take the offer?
practice-source-basics = The basics
practice-source-chart = The whole chart
practice-source-missed-here = You missed this one before
practice-source-missed-at-table = You missed this one at the table
practice-status = { $source } · { $rules } · { $learnt } of { $cells } learnt · streak { $streak }
button-practice-chart = My chart
button-practice-back = Back to practice
# A lesson in counting cards. Hi-Lo is the name of the method. The running count is the sum of the values of the cards seen, and the true count is that sum for each deck left.
counting-title-value = Counting cards: Hi-Lo
counting-lesson-value =
    Tens and aces are good for you, so it is good news when low cards leave the shoe.
    2 to 6 count **+1**
    7, 8 and 9 count **0**
    10, J, Q, K and A count **−1**
counting-ask-value = What does { $card } count?
counting-why-value = { $card } counts { $answer }.
counting-title-running = The running count
counting-lesson-running = Start at 0 with a new shoe, and add every card that you see, the dealer's too. A high card (−1) and a low card (+1) cancel out.
counting-ask-running = The count was { $before }. What is it after this round?
counting-why-running = From { $before }, add { $low } for the low cards and take away { $high } for the high ones: { $answer }.
counting-title-true = The true count
counting-lesson-true = The same count means more in a smaller shoe. Divide the running count by the decks left, which the table shows, and round down.
# $decks is 2, 3 or 4, here and below.
counting-ask-true = The running count is **{ $running }**, with **{ $decks } decks** left. What is the true count?
counting-why-true = { $running } ÷ { $decks } gives a true count of { $answer }.
counting-title-bet = What to bet
counting-lesson-bet =
    Each point of true count is worth about 0.5% to you, so from +2 you have the edge.
    +1 or less: your smallest bet
    +2: 4 times that
    +3: 8 times
    +4 or more: 12 times
counting-ask-bet = The running count is **{ $running }**, with **{ $decks } decks** left. Your smallest bet is { $smallest }. What do you bet?
counting-why-bet = { $running } ÷ { $decks } gives a true count of { $trueCount }, so the bet is { $answer }.
# $why is one of the counting-why messages.
counting-right = ✅ **Right.** { $why }
counting-wrong = ❌ **Not { $chosen }.** { $why }
counting-status = Question { $step } of { $steps }
counting-score = { $right } of { $asked } right
counting-worth = Good counting wins less than 1% of what you bet, and luck hides that for thousands of rounds. From a true count of +3, insurance pays too.
counting-here-dealt-down = The shoe is dealt down here, so you can count it. Start again at 0 when the table says that it was shuffled.
counting-here-fresh = The shoe is shuffled for every round here, so counting gains nothing. A moderator can change that with `/casino rules shoe:dealt-down`.
button-count-again = Count another shoe
alt-counting = The cards to count
practice-chart-title = Your strategy chart: { $rules }
practice-chart-section = { $kind }: { $learnt } of { $cells } learnt, { $missed } to try again
# $letters is a cell's, and $move what they stand for.
practice-chart-legend = **{ $letters }**: { $move }
practice-chart-note = A hand is learnt when you get it right at first sight, or twice running after a miss.
# In the pictures: up to 16 characters each.
practice-picture-you = You: { $total }
practice-picture-you-soft = You: soft { $total }
practice-picture-dealer = Dealer
practice-picture-missed = To try again
practice-picture-unseen = Not seen yet
# Up to 24 characters.
practice-picture-learnt = { $learnt } of { $cells } learnt
alt-practice = Your cards and the dealer's, as the message gives them.
alt-practice-chart = The strategy chart, with the best move filled in for each hand that you have learnt.
refusal-practice-over = This practice is over. Start again with `/practice`.

## Why a move is best: one line each

reason-cannot-bust = No card can bust you, so another one can only help.
reason-soft-cannot-bust = Your ace can drop from 11 to 1, so one card can't bust you, and this total wins too rarely.
reason-few-cards-bust = Few cards bust you, and the dealer won't bust often enough to wait for it.
reason-dealer-strong = From this card the dealer usually reaches 17 or more, so you need a better hand.
reason-too-weak-to-double = You want a card, but doubling for just one doesn't pay here.
reason-too-weak-to-split = Against this card, a second bet on half of this pair doesn't pay.
reason-too-good-to-surrender = Played out, this hand loses less than half your bet on average.
reason-strong-hand = This is already a strong hand, so don't break it up.
reason-soft-good-enough = This total is good enough here, and another card is more likely to spoil it.
reason-most-cards-bust = From 17 up, most cards bust you.
reason-dealer-weak = The dealer often busts from a 2 to 6, so don't risk busting first.
reason-close-call = It's close, but you hold cards that you would need to draw.
reason-double-hard = One more card will probably put you ahead, so double your bet on it.
reason-double-soft = One card can't bust you and the dealer's card is weak, so double your bet.
reason-save-half = This hand loses so often that getting half your bet back is the best deal.
reason-split-aces = Together two aces make only 12. Apart, each starts a hand on 11.
reason-split-eights = 16 is the worst total, and two hands that start on 8 do better.
reason-split-pair = Against this card, the pair does better as two hands than as one.
reason-insurance-loses = Insurance pays 2 to 1, but the dealer has blackjack less than one time in three.
reason-keep-blackjack = On average a blackjack wins more if you turn the offer down.
command-challenge = Ten hands a day, the same for everyone here: find the best move
# $date is a day and a month.
challenge-title = Daily challenge · { $date }
challenge-welcome = Ten hands, from easy to hard, and the same for everyone here. You have one try at each, and no clock.
challenge-hand = Hand { $number } of { $hands }
# $move is a button's label.
challenge-cost = On average, { $move } gives away { $percent }% of the bet.
challenge-score = { $right } of { $hands } best moves
challenge-given-away = Given away: { $percent }% of one bet
# Among the members who have finished this day's challenge.
challenge-place = Place so far: { $place } of { $takers }
challenge-streak =
    Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
challenge-points = Points earned: { $points }
# $time reads like "in 5 hours".
challenge-next = New hands { $time }.
challenge-rules = Rules: { $rules }
challenge-shared-score = { $name } · { $right } of { $hands }
button-share = Share
button-practise-misses = Practise misses
button-take-challenge = Take the challenge
refusal-challenge-over = That day's challenge is over. `/challenge` has today's.
# $time reads like "in 5 hours".
refusal-challenge-taken = You have had your attempt at today's challenge. There are new hands { $time }.
stats-challenge = Challenge: **{ $percent }%** right ({ $right }/{ $answered })
stats-streaks =
    Best streaks: { $days ->
        [one] { $days } day
       *[other] { $days } days
    }, { $moves ->
        [one] { $moves } best move
       *[other] { $moves } best moves
    }
stats-badges = Badges ({ $count } of { $all }): { $badges }
button-badges = Badges
badges-title = Badges: { $count } of { $all }
# $how says what earns the badge.
badges-entry = **{ $name }**: { $how }
badges-earned =
    { $count ->
        [one] New badge: { $badges }
       *[other] New badges: { $badges }
    }
# One entry of badges-earned at a table. $names are those who earned it.
table-badge = { $badge } for { $names }
# The names of badges: up to 18 characters each.
badge-perfect-ten = Perfect ten
badge-strong-finish = Strong finish
badge-unbroken = Unbroken
badge-champion = Champion
badge-podium = On the podium
badge-full-table = Full table
badge-clean-sweep = Clean sweep
badge-twin-blackjacks = Twin blackjacks
badge-three-sevens = Three sevens
badge-six-cards = Six cards
badge-two-aces = Two aces high
# The hand that the game is said to be named after.
badge-black-jack = The black jack
# What earns each badge.
badge-how-perfect-ten = all ten best moves in a challenge
badge-how-strong-finish = the best move on a challenge's four hardest hands
badge-how-unbroken = 30 best moves in a row in challenges
badge-how-champion = first in a tournament, ahead of four or more
badge-how-podium = top three in a tournament, ahead of seven or more
badge-how-full-table = a round with all seven seats taken
badge-how-clean-sweep = three or more players all win a round
badge-how-twin-blackjacks = a blackjack in the same round as another player
badge-how-three-sevens = 21 with 7, 7 and 7
badge-how-six-cards = six cards without going bust
badge-how-two-aces = split aces that both make 21
badge-how-black-jack = a blackjack of the ace of spades and a black jack

## /help

command-help = See the commands, the privacy notice and where to report a problem
# Each of these follows the name of its command.
help-blackjack = Sit down and play
help-challenge = Today's ten hands
help-practice = New? Learn with no stakes
help-review = See how well you played
help-daily = Free { CHIPS("chips") }
help-break = Take time off from playing
help-settings = Set up this server
help-privacy = **Privacy.** { CHIPS("Chips") } are play money: nothing buys or redeems them. The bot's host stores your Discord id, name, { CHIPS("chips") } and play in this server, and none of your chat. Other members can see your results. `/forget-me` erases your data, though backups keep it a while.
# $link is a web address.
help-support = **A problem?** Report it to the host: { $link }
help-no-support = **A problem?** Tell a moderator, who can reach the bot's host.

## The table that `croupier doctor` posts

doctor-table = The bot's host is testing this channel. This table will be gone in a moment.

## When something fails

needs-server = Blackjack needs a server: { CHIPS("chips") } and tables belong to one. Try it in a channel there.
file-refused = Discord didn't take the file that goes with this.
apology-overloaded = I'm too busy just now, so nothing was changed. Try again in a moment: the clocks wait for you.
apology-store-away = I can't reach the place where the { CHIPS("chips") } are kept, so nothing was changed. Try again in a moment: the clocks wait for you.
apology-commit-unknown = I lost touch with the place where the { CHIPS("chips") } are kept, and can't tell whether that went through. Check the table or `/balance` in a moment before you try again.
apology-newer-format = Nothing was changed: the stored data has format { $found }, and this version of Croupier reads up to format { $supported }; upgrade Croupier. Tell whoever hosts this bot.
apology-unreadable = Some of this server's data can't be read, so nothing was changed. Ask whoever hosts this bot to run `croupier audit`.
apology-odds-busy = I have too many sums to do just now. Ask again in a moment.
apology-unexpected = Something went wrong on my side. Check the table or `/balance` before you try again.

refusal-flood = Slow down a little: that was not done. You can go on { $time }.
refusal-not-invited = Only my commands were added to this server. Ask a moderator to [invite me](<{ $link }>) too.
refusal-form-too-slow = I was too slow to open the form. Press **{ button-bet }** again.
refusal-foreign-button = That button doesn't belong to this message.
refusal-unknown-button = This version of the bot doesn't know that button. Run the command again for a new one.
refusal-unknown-command = This version of the bot doesn't have that command. Restart Discord to refresh the list.
refusal-unknown-user = Discord did not say who that is. Pick a member from the list.
refusal-bot-account = That is a bot account, and bots don't have { CHIPS("chips") }. Pick a member.
# $why is a whole refusal.
refusal-setting-amount = Nothing was changed. `{ $option }`: { $why }
refusal-setting-added-and-removed = Nothing was changed: { $channel } can't be both added and removed.
refusal-setting-not-listed = Nothing was changed: { $channel } is not on the list. With an empty list, tables open anywhere.
refusal-setting-set-and-cleared = Nothing was changed: `{ $option }` can't be both set and cleared.
refusal-setting-everyone-role = Nothing was changed: that role would make everyone a moderator.

## Refusals: private answers to a request that changed nothing

refusal-server-busy = Too much is happening here at once, so nothing was done. Try again.
refusal-cannot-afford = That takes { $cost } { $cost ->
        [one] { CHIPS("chip") }
       *[other] { CHIPS("chips") }
    }, and you have { $balance }.

## Refusals of an amount that was typed

# $cause is one of the refusals below.
refusal-in-hand = Hand { $hand }: { $cause }
amount-advice =
    { $kind ->
        [stake] Type a number from { $minimum } to { $maximum }, or min, half or all.
       *[chips] Type a number from { $minimum } to { $maximum }.
    }
refusal-amount-missing = There is no amount. { amount-advice }
refusal-amount-unreadable = That is not an amount. { amount-advice }
refusal-amount-negative = An amount can't be negative. { amount-advice }
refusal-amount-several = That looks like more than one amount. Type a single number without spaces, such as 1500.
refusal-amount-ambiguous = That could be read two ways. Type it in plain digits, such as 1500.
refusal-amount-above-maximum = That is above the maximum. Type a number from 0 to { $maximum }.
refusal-amount-too-fine = That is finer than a tenth of a { CHIPS("chip") }. Use one decimal at most, such as 12.5.
refusal-stake-past-100-percent = That is more than the balance. Bet 100% at most.
refusal-stake-not-whole = That is not whole { CHIPS("chips") }. Bet a whole number from { $minimum } to { $maximum }.
refusal-stake-below-minimum = That is below the minimum of { $minimum }. Bet at least that, or type min.
refusal-stake-above-maximum = That is above the maximum of { $maximum }. Bet at most that, or type max.
refusal-stakes-past-balance =
    { $hands ->
        [1] A stake of { $total } is more than the balance of { $balance }.
       *[other] Stakes of { $total } in all are more than the balance of { $balance }.
    } { $affords ->
        [nothing] You need { $minimum } to play at this table.
        [fewer] Play fewer hands.
       *[these] Bet less, or type all.
    }
refusal-share-below-minimum =
    That comes to { $share }, below the minimum of { $minimum }. { $affords ->
        [nothing] You have { $balance }, and need more { CHIPS("chips") } to play at this table.
       *[other] { $hands ->
            [1] Bet more, or type min.
           *[other] Share your { CHIPS("chips") } out differently, or play fewer hands.
        }
    }

## Words that members may type in an amount, separated by commas. Case and accents don't matter, and English always works.

typed-all = all, all in, max, maximum
typed-half = half
typed-minimum = min, minimum
# May follow a number: 100 chips.
typed-chips = chips, chip
# Each word for a number, then its value. A word that only joins others has 0.
typed-numbers = one 1, two 2, three 3, four 4, five 5, six 6, seven 7, eight 8, nine 9, ten 10, eleven 11, twelve 12, thirteen 13, fourteen 14, fifteen 15, sixteen 16, seventeen 17, eighteen 18, nineteen 19, twenty 20, thirty 30, forty 40, fifty 50, sixty 60, seventy 70, eighty 80, ninety 90, a 0, and 0
# Each word, then what it multiplies by, in plain digits. A word that means another number in English is refused.
typed-multipliers = hundred 100, k 1000, thousand 1000, m 1000000, million 1000000, b 1000000000

## Refusals of a file of balances. Column names such as `id` and `balance` stay English.

refusal-download-failed = I couldn't fetch that file from Discord, so nothing was changed. Attach it again.
refusal-download-foreign = That file isn't on Discord's own servers, so I didn't fetch it. Attach it to the command.
refusal-file-too-large = That file is larger than { $megabytes } MB, so nothing was changed. Split it, and import each part.
refusal-file-too-many-rows = That file lists more than { $rows } members, so nothing was changed. Split it, and import each part.
refusal-file-is-workbook = That is a spreadsheet's own file or an archive, so nothing was changed. Save it as CSV, and import that.
refusal-file-no-ids = That file has no column of ids with balances beside it, so nothing was changed. Each row needs a member's Discord id, of 17 to 20 digits, and a balance.
refusal-file-is-database = That is a database, so nothing was changed. Export its table of balances as CSV, and import that.
# $columns lists names from the file, or numbers where columns have no name. `column` is the option's name.
refusal-file-several-balances = More than one column could be the balance: { $columns }. Say which with `column`, or join several with + to add them. Nothing was changed.
refusal-file-no-balances = I found no column of balances among these: { $columns }. If one of them is, say which with `column`. Nothing was changed.
refusal-file-no-such-column = That file has no column of amounts called “{ $column }”. It has: { $columns }. Nothing was changed.
refusal-file-several-ids = More than one column could be the member's id: { $columns }. Call the right one `user_id`, and rename the others. Nothing was changed.
refusal-file-several-servers = That file has rows of more than one server, so nothing was changed. Keep only this server's rows.
refusal-file-too-many-lines = That file has more than { $lines } lines, so nothing was changed. Delete the empty ones, or split it.
refusal-file-too-complex = That file took too much time or memory to read, so nothing was changed. Keep only the ids and balances, or split it.
refusal-file-json-limits = Line { $line }: the JSON is nested more than { $depth } deep, or has a value of more than { $characters } characters. Nothing was changed.
refusal-file-json-shape = I found no members in that JSON, so nothing was changed. It should be a list of members with their ids, or have each member's id as a key.
refusal-file-rounded-json-ids = The ids in that file were saved as numbers and have lost their last digits, so nothing was changed. Export them again as text, in quotes.
# $amount is like 1.500. $thousands and $decimal are the two ways to write it unmistakably, like 1500 and 1.5000.
refusal-file-two-ways =
    { $unit ->
        [entry] Entry { $position }:
       *[line] Line { $position }:
    } { $amount } could be read two ways, and the other amounts don't settle it. Write such amounts as { $thousands } for thousands, or as { $decimal } for decimals. Nothing was changed.
refusal-file-wrong-row =
    { $unit ->
        [entry] Entry { $position }:
       *[line] Line { $position }:
    } { $cause ->
        [id-as-number] the id was turned into a number, which loses its last digits. Start again from the original file, and open its column of ids as text.
        [not-an-id] that is not a member's id, which has 17 to 20 digits.
        [missing] there is no amount.
        [ambiguous] that amount could be read two ways. Write it in plain digits, such as 1500 or 1.5.
        [signed] an import sets balances, and doesn't add to them. Write the new balance, without a +.
        [twice] it has the same field twice.
       *[unreadable] that is not an amount.
    } Nothing was changed.
refusal-import-being-read = I'm still working on another file for this server, so nothing was changed. Wait for its preview, and then try again.
refusal-import-busy = I have too many files to read just now, so nothing was changed. Try again in a few minutes.
refusal-file-open-quote = Line { $line }: a quotation mark is never closed, or the line is far too long. Nothing was changed.
refusal-file-extra-cells = Line { $line }: there are more cells than columns. Write amounts without commas, or put them in quotes. Nothing was changed.
refusal-file-broken-json = Line { $line }: the JSON is broken or cut short. Nothing was changed.
refusal-file-other-server = That bank file has no balances for this server, so nothing was changed.
refusal-file-rounded-ids = A spreadsheet has rounded the ids to 15 digits, so nothing was changed. Start again from the original file, and open its column of ids as text.
refusal-file-same-member =
    { $unit ->
        [entry] Entries { $first } and { $second } name the same member. Nothing was changed.
       *[line] Lines { $first } and { $second } name the same member. Nothing was changed.
    }

## /casino currency and /casino language

command-casino_currency = Give this server's chips a name of your own
command-casino_currency_name = In the plural, such as cookies. The name chips undoes it
command-casino_currency_emoji = Shown beside balances
currency-set = Members now play for **{ CHIPS("chips", emoji: 1) }**, and may type that name after a stake.
refusal-currency-name = Nothing was changed: a currency's name is made of letters, with spaces or hyphens between its words.
refusal-currency-emoji = Nothing was changed: `emoji` takes one emoji. Pick it from Discord's list.
refusal-currency-is-amount = Nothing was changed: that name already means an amount in a stake. Choose another.
command-casino_language = Choose the language of tables and other shared messages
command-casino_language_language = Private answers always follow each member's own Discord language
choice-automatic = Automatic
language-set = Tables and other shared messages are now in **{ $language }**. Private answers follow each member's own Discord language.
language-automatic = Shared messages now follow this server's language in Discord if it has chosen one, or else that of whoever opens the table.
