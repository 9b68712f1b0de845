// The rules written a second time, from top to bottom and sharing no code with the engine, for it to agree with.

const value = (card) => ({ A: 11, T: 10, J: 10, Q: 10, K: 10 })[card[0]] ?? Number(card[0]);

function score(cards) {
  let total = cards.reduce((total, card) => total + value(card), 0);
  let elevens = cards.filter((card) => card[0] === 'A').length;
  for (; total > 21 && elevens > 0; elevens--) total -= 10;
  return { total, soft: elevens > 0 };
}

const natural = ({ cards, split }) => !split && cards.length === 2 && score(cards).total === 21;

function playMoves(rules, seat, { cards, split, origin }) {
  const { total, soft } = score(cards);
  const two = cards.length === 2;
  const doubles =
    (rules.double === 'any' || (!soft && [9, 10, 11].includes(total))) && (!split || rules.doubleAfterSplit);
  const room = seat.hands.filter((hand) => hand.origin === origin).length < rules.splitHands;
  return [
    'hit',
    'stand',
    two && doubles && 'double',
    two && room && value(cards[0]) === value(cards[1]) && 'split',
    two && !split && rules.surrender && 'surrender',
  ].filter(Boolean);
}

function netOf(rules, hand, dealer) {
  const [mine, theirs] = [score(hand.cards).total, score(dealer.cards).total];
  if (hand.last === 'even-money') return hand.stake;
  if (hand.last === 'surrender') return -hand.stake / 2;
  if (mine > 21) return -hand.stake;
  if (natural(dealer)) return natural(hand) ? 0 : -hand.stake;
  if (natural(hand)) return (hand.stake / 10) * (rules.blackjackPays === '3:2' ? 15 : 12);
  return theirs > 21 ? hand.stake : Math.sign(mine - theirs) * hand.stake;
}

/** Yields each seat's legal moves, is sent `[seat, move]`, and returns the final cards and nets. */
export function* referee(rules, bets, shoe) {
  let position = 0;
  const next = () => shoe(position++);
  const seats = bets.map(({ stakes }) => ({
    insurance: 0,
    hands: stakes.map((stake, origin) => ({ stake, origin, cards: [next()] })),
  }));
  const allHands = () => seats.flatMap(({ hands }) => hands);
  const dealer = { cards: [next()] };
  for (const hand of allHands()) hand.cards.push(next());
  if (rules.holeCard) dealer.cards.push(next());

  const unasked = (hand) => dealer.cards[0][0] === 'A' && !hand.last;
  while (allHands().some(unasked)) {
    const offer = (hand) => (hand ? [rules.evenMoney && natural(hand) ? 'even-money' : 'insure', 'decline'] : []);
    const [index, move] = yield seats.map(({ hands }) => offer(hands.find(unasked)));
    const hand = seats[index].hands.find(unasked);
    hand.last = move;
    if (move === 'insure') seats[index].insurance += hand.stake / 2;
  }

  const live = (hand) =>
    !['stand', 'double', 'surrender'].includes(hand.last) &&
    !(hand.split && hand.cards[0][0] === 'A') &&
    score(hand.cards).total < 21;
  while (!natural(dealer) && allHands().some(live)) {
    const first = seats.find(({ hands }) => hands.some(live));
    const [index, move] = yield seats.map((seat) => {
      const hand = seat.hands.find(live);
      return hand && (rules.pace === 'together' || seat === first) ? playMoves(rules, seat, hand) : [];
    });
    const { hands } = seats[index];
    const hand = hands.find(live);
    hand.last = move;
    if (move === 'double') hand.stake *= 2;
    if (move === 'hit' || move === 'double') hand.cards.push(next());
    if (move === 'split') {
      const halves = hand.cards.map((card) => ({ ...hand, split: true, cards: [card, next()] }));
      hands.splice(hands.indexOf(hand), 1, ...halves);
    }
  }

  if (!rules.holeCard) dealer.cards.push(next());
  const compared = allHands().some(
    (hand) => hand.last !== 'surrender' && !natural(hand) && score(hand.cards).total <= 21,
  );
  const draws = ({ total, soft }) => total < 17 || (total === 17 && soft && rules.dealerHitsSoft17);
  while (compared && draws(score(dealer.cards))) dealer.cards.push(next());

  return {
    dealer: dealer.cards,
    seats: seats.map(({ hands, insurance }) => ({
      net: hands.reduce((net, hand) => net + netOf(rules, hand, dealer), 0) + insurance * (natural(dealer) ? 2 : -1),
      hands: hands.map(({ cards }) => cards),
    })),
  };
}
