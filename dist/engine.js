/*! Spider Solitaire, MIT licence */

// src/engine/cards.ts
var LEVELS = [1, 2, 4];
var SUITS = ["S", "H", "D", "C"];
var RANK_LETTERS = "A23456789TJQK";
var KING = 13;
var isLevel = (value) => LEVELS.includes(value);
var fitsOn = (card, under) => card.rank + 1 === under.rank;
var continuesRun = (card, under) => fitsOn(card, under) && card.suit === under.suit;
function topRunLength(cards) {
  let head = cards.length - 1;
  while (head > 0 && continuesRun(cards[head], cards[head - 1])) head--;
  return cards.length && cards.length - head;
}
var cardCode = (card) => RANK_LETTERS.charAt(card.rank - 1) + card.suit;

// src/engine/table.ts
var COLUMN_COUNT = 10;
var RUNS_TO_WIN = 8;
var sightOf = (table) => ({
  suits: table.suits,
  columns: table.columns.map(({ hidden, cards }) => ({ hidden: hidden.length, cards })),
  dealsLeft: table.stock.length,
  runs: table.runs
});
var viewOf = (table) => ({
  columns: table.columns.map(({ hidden, cards }) => ({ hidden: hidden.length, cards: cards.map(cardCode) })),
  dealsLeft: table.stock.length,
  runs: table.runs.length
});
var isWon = (table) => table.runs.length === RUNS_TO_WIN;
function mustFillToDeal({ columns }) {
  const onTable = columns.reduce((sum, { hidden, cards }) => sum + hidden + cards.length, 0);
  return onTable >= COLUMN_COUNT && columns.some(({ cards }) => !cards.length);
}

// src/engine/moves.ts
var DEAL = Object.freeze({ type: "deal" });
var cardMove = (from, to, count) => ({
  type: "move",
  from,
  to,
  count
});
var sameMove = (a, b) => a.type === "move" && b.type === "move" ? a.from === b.from && a.to === b.to && a.count === b.count : a.type === b.type;
function checkWhole(name, value, least, most) {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number, not ${typeof value}`);
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
  }
}
function checkMove(move) {
  if (move?.type === "deal") return;
  if (move?.type !== "move") throw new TypeError('a move must have the type "move" or "deal"');
  checkWhole("from", move.from, 0, COLUMN_COUNT - 1);
  checkWhole("to", move.to, 0, COLUMN_COUNT - 1);
  checkWhole("count", move.count, 1, 104);
}
var movableCount = ({ cards }) => topRunLength(cards);
function orderedCount({ cards }) {
  let count = Math.min(cards.length, 1);
  while (count < cards.length && fitsOn(cards.at(-count), cards.at(-count - 1))) count++;
  return count;
}
function liftRefusal(column, count) {
  const { hidden, cards } = column;
  if (count <= movableCount(column)) return void 0;
  if (count > cards.length) return count > cards.length + hidden.length ? "no-cards" : "face-down";
  return count <= orderedCount(column) ? "mixed-suits" : "not-in-order";
}
function moveRefusal({ columns }, { from, to, count }) {
  if (from === to) return "same-column";
  const source = columns[from];
  const under = columns[to].cards.at(-1);
  if (!under && columns[to].hidden.length) return "face-down";
  return liftRefusal(source, count) ?? (!under || fitsOn(source.cards.at(-count), under) ? void 0 : "wrong-rank");
}
function dealRefusal(table) {
  if (!table.stock.length) return "no-stock";
  return mustFillToDeal(sightOf(table)) ? "empty-column" : void 0;
}
var refusalOf = (table, move) => move.type === "deal" ? dealRefusal(table) : moveRefusal(table, move);
var targetsOf = (table, from, count) => [...table.columns.keys()].filter((to) => !moveRefusal(table, cardMove(from, to, count)));
function legalMoves(table) {
  const moves = [];
  table.columns.forEach((column, from) => {
    for (let count = movableCount(column); count > 0; count--) {
      for (const to of targetsOf(table, from, count)) moves.push(cardMove(from, to, count));
    }
  });
  return dealRefusal(table) ? moves : [...moves, DEAL];
}
function play(table, move) {
  checkMove(move);
  const reason = refusalOf(table, move);
  if (reason) return { ok: false, reason };
  const columns = [...table.columns];
  const turned = [];
  const finished = [];
  let { stock, runs } = table;
  const settle = (column, cards) => {
    let { hidden } = columns[column];
    if (topRunLength(cards) === KING) {
      finished.push({ column, cards: cards.slice(-KING) });
      runs = [...runs, cards.at(-1).suit];
      cards = cards.slice(0, -KING);
    }
    if (!cards.length && hidden.length) {
      cards = hidden.slice(-1);
      hidden = hidden.slice(0, -1);
      turned.push({ column, card: cards[0] });
    }
    columns[column] = { hidden, cards };
  };
  let moved;
  if (move.type === "deal") {
    moved = stock[0];
    stock = stock.slice(1);
    moved.forEach((card, column) => settle(column, [...columns[column].cards, card]));
  } else {
    const { cards } = columns[move.from];
    moved = cards.slice(-move.count);
    settle(move.from, cards.slice(0, -move.count));
    settle(move.to, columns[move.to].cards.concat(moved));
  }
  return { ok: true, table: { suits: table.suits, columns, stock, runs }, move, moved, turned, finished };
}

// src/engine/search.ts
function runToEnd(search) {
  for (; ; ) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

// src/advice/unseen.ts
var RANKS = KING + 2;
var zeros = (length) => Array(length).fill(0);
function unseenIn({ suits, columns, runs }) {
  const copies = zeros(SUITS.length * RANKS);
  const counts = zeros(RANKS).fill(RUNS_TO_WIN - runs.length, 1, -1);
  for (let suit = 0; suit < suits; suit++) {
    const finished = runs.filter((run) => run === SUITS[suit]).length;
    copies.fill(RUNS_TO_WIN / suits - finished, suit * RANKS + 1, (suit + 1) * RANKS - 1);
  }
  for (const { cards } of columns) {
    for (const { suit, rank } of cards) {
      copies[SUITS.indexOf(suit) * RANKS + rank]--;
      counts[rank]--;
    }
  }
  const total = counts.reduce((sum, count) => sum + count);
  return { copies, shares: counts.map((count) => total && count * KING / total), total };
}

// src/advice/cost.ts
var HALF = 15;
function runCost({ high, low, hidden }, under, weights2) {
  const length = high - low + 1;
  let cost = length * (weights2.card + length * weights2.longRun / 10);
  if (under.low === high + 1) return cost + weights2.offSuit;
  if (high === KING)
    cost += hidden ? weights2.kingOverHidden : under.low ? weights2.kingOnCard : weights2.kingOnFloor;
  if (!under.low) return cost + (hidden ? weights2.onHidden : weights2.onFloor);
  return cost + weights2.wrongRank + (high >= under.low ? weights2.onLower : 0) + (under.low === 1 ? weights2.onAce : 0);
}
function columnCost(top, weights2) {
  let cost = 0;
  let hope = weights2.clearable * (top.hidden ? weights2.pastHidden / 100 : 1);
  for (let pile = top; pile.under; pile = pile.under) {
    const { under, high } = pile;
    cost += runCost(pile, under, weights2);
    hope *= (under.low === high + 1 ? weights2.pastOffSuit : under.low ? weights2.pastWrongRank : weights2.pastFirstRun) / 100;
    if (high === KING) hope *= weights2.pastKing / 100;
    else if (pile === top && !under.low && !top.hidden) cost += weights2.loneRun;
  }
  return Math.round(cost + hope);
}
function appraise(top, weights2) {
  top.cost = columnCost(top, weights2);
  for (let pile = top, depth = 0; pile.under && depth < 3; pile = pile.under, depth++) {
    const { suit, high, low } = pile;
    if (pile.under.low !== high + 1) top.neededRanks |= (depth ? 2 : 2 + (2 << HALF)) << high;
    if (depth > 1) break;
    const shift = suit % 2 * HALF;
    if (suit < 2) {
      top.endsA |= 1 << shift + low;
      top.needsA |= 2 << shift + high;
    } else {
      top.endsB |= 1 << shift + low;
      top.needsB |= 2 << shift + high;
    }
  }
}
function countBits(bits) {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}
function costFunction(sight, weights2) {
  const { shares } = unseenIn(sight);
  return (piles) => {
    let cost = 0, empty = 0, landings = 0, topRanks = 0, neededRanks = 0, endsA = 0, endsB = 0, needsA = 0, needsB = 0;
    let landing = weights2.landing;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const pile = piles[column];
      if (!pile.cost) appraise(pile, weights2);
      cost += pile.cost;
      if (pile.under) {
        landings += shares[pile.low - 1] * (~(topRanks >> pile.low) & 1);
        topRanks |= 1 << pile.low;
        neededRanks |= pile.neededRanks;
        endsA |= pile.endsA;
        endsB |= pile.endsB;
        needsA |= pile.needsA;
        needsB |= pile.needsB;
      } else if (pile.hidden) landing = weights2.landingForTurned;
      else empty++;
    }
    return cost + (empty && weights2.firstEmpty + empty * weights2.eachEmpty) + Math.round(landings * landing) + weights2.openMove * countBits(topRanks & neededRanks >> HALF) + weights2.nearMove * countBits(topRanks & neededRanks) + weights2.nearJoin * (countBits(endsA & needsA) + countBits(endsB & needsB));
  };
}

// src/advice/effort.ts
var LONGEST_HINT = 30;
var BRISK = {
  width: 16,
  fillWidth: 4,
  patience: 14,
  positions: 6e3,
  choices: 12,
  thorough: false
};
var HASTY = {
  width: 10,
  fillWidth: 2,
  patience: 10,
  positions: 2500,
  choices: 4,
  thorough: false
};
var RUNOFFS = {
  early: { lines: 6, decided: 4, effort: { ...HASTY, width: 8, patience: 8, positions: 1e3, choices: 12 } },
  // With no deal to come, one wrong turn can leave no move at all.
  late: { lines: 12, decided: 6, effort: { ...BRISK, patience: 10, positions: 2500 } }
};
var FULL = {
  width: 400,
  fillWidth: 16,
  patience: 22,
  positions: 15e4,
  choices: 300,
  splits: "in-suit",
  runoffs: RUNOFFS,
  thorough: true,
  whenSafe: { ...BRISK, width: 48, positions: 12e3, choices: 24, runoffs: RUNOFFS, thorough: true }
};

// src/advice/piles.ts
var newPile = (under, hidden, suit, high, low, hash, outline) => ({
  under,
  hidden,
  suit,
  high,
  low,
  hash,
  outline,
  firstChild: void 0,
  nextSibling: under?.firstChild,
  cost: 0,
  neededRanks: 0,
  endsA: 0,
  endsB: 0,
  needsA: 0,
  needsB: 0
});
function mix(hash, value) {
  const mixed = Math.imul(hash + value, 2654435761);
  return (mixed ^ mixed >>> 15) >> 1;
}
function lay(under, suit, high, low) {
  const fits = under.low === high + 1;
  if (fits && under.suit === suit) {
    high = under.high;
    under = under.under;
  }
  if (high - low + 1 === KING) return under;
  for (let pile = under.firstChild; pile; pile = pile.nextSibling)
    if (pile.low === low && pile.high === high && pile.suit === suit) return pile;
  const hash = mix(under.hash, (suit << 8) + (high << 4) + low);
  const outline = under.low === high + 1 ? under.outline : mix(under.outline, high);
  return under.firstChild = newPile(under, under.hidden, suit, high, low, hash, outline);
}
var pilesOf = (sight) => sight.columns.map(({ hidden, cards }, column) => {
  const hash = mix(hidden && column + 1, 1 << 20);
  const bottom = newPile(void 0, hidden, 0, 0, 0, hash, hash);
  return cards.reduce((pile, { suit, rank }) => lay(pile, SUITS.indexOf(suit), rank, rank), bottom);
});
var wrap = (sum) => sum << 1 >> 1;
var hashOf = (piles) => piles.reduce((sum, pile) => wrap(sum + pile.hash), 0);
var outlineOf = (piles) => piles.reduce((sum, pile) => wrap(sum + pile.outline), 0);
var isEmpty = (pile) => !pile.under && !pile.hidden;
var countEmpty = (piles) => piles.reduce((count, pile) => count + Number(isEmpty(pile)), 0);
var isBlank = (pile) => !pile.under && pile.hidden > 0;
var hasTurned = (piles) => piles.some(isBlank);
function finishesRun(piles, { from, to }) {
  const source = piles[from];
  const target = piles[to];
  return source.low === 1 && target.high === KING && source.suit === target.suit;
}
var withoutTop = ({ under, suit, high, low }, count) => low + count > high ? under : lay(under, suit, high, low + count);
var withTopOf = (target, { suit, low }, count) => lay(target, suit, low + count - 1, low);
function pilesAfter(piles, { from, to, count }) {
  const next = piles.slice();
  next[from] = withoutTop(piles[from], count);
  next[to] = withTopOf(piles[to], piles[from], count);
  return next;
}
var COLUMNS_BY_RANK = Array(KING + 2).fill(0);
function movesFrom(piles, splits) {
  const moves = [];
  const allSplits = splits === "all";
  const empty = piles.findIndex(isEmpty);
  COLUMNS_BY_RANK.fill(0);
  for (let column = 0; column < COLUMN_COUNT; column++) COLUMNS_BY_RANK[piles[column].low] |= 1 << column;
  for (let from = 0; from < COLUMN_COUNT; from++) {
    const { under, suit, high, low } = piles[from];
    if (!under) continue;
    const length = high - low + 1;
    let targets = 0;
    for (let rank = low; rank <= high; rank++) targets |= COLUMNS_BY_RANK[rank + 1];
    for (; targets; targets &= targets - 1) {
      const to = 31 - Math.clz32(targets & -targets);
      const target = piles[to];
      const count = target.low - low;
      if (count === length || allSplits || target.suit === suit && (splits === "in-suit" || target.high > high)) {
        moves.push(cardMove(from, to, count));
      }
    }
    if (empty < 0) continue;
    if (!isEmpty(under)) moves.push(cardMove(from, empty, length));
    if (allSplits) for (let count = 1; count < length; count++) moves.push(cardMove(from, empty, count));
  }
  return moves;
}

// src/advice/look-ahead.ts
var POSITIONS_PER_PAUSE = 1e3;
var MOST_LINES = 300;
var TURNED_SHARE = 0.25;
var TURN_BONUS = 1e5;
var movesOf = ({ before, move }) => before ? [...movesOf(before), move] : [];
var atTurn = (line) => line.before?.turned ? atTurn(line.before) : line;
function standStill(sight, weights2) {
  const piles = pilesOf(sight);
  const cost = costFunction(sight, weights2)(piles);
  return {
    piles,
    hash: hashOf(piles),
    outline: outlineOf(piles),
    before: void 0,
    move: void 0,
    turned: hasTurned(piles),
    shown: 0,
    cost,
    loss: 0,
    rating: 0
  };
}
var ratingOf = ({ rating }) => rating;
function lowestBy(lines, numberOf, count) {
  const lowest = [];
  const numbers = [];
  for (const line of lines) {
    const number = numberOf(line);
    let place = numbers.length;
    if (place === count && number >= numbers[--place]) continue;
    for (; place && number < numbers[place - 1]; place--) {
      numbers[place] = numbers[place - 1];
      lowest[place] = lowest[place - 1];
    }
    numbers[place] = number;
    lowest[place] = line;
  }
  return lowest;
}
function* lookAhead(sight, { weights: weights2, effort, barred, filling = false, most = MOST_LINES }) {
  const costOf2 = costFunction(sight, weights2);
  const splits = filling ? "all" : effort.splits ?? "longer";
  const width = filling ? effort.fillWidth : effort.width;
  const seen = new Set(barred);
  const gains = /* @__PURE__ */ new Map();
  const next = /* @__PURE__ */ new Map();
  const lossOf = ({ loss, turned }) => turned && !filling ? loss - TURN_BONUS : loss;
  let tried = 0;
  function extend(before) {
    const piles = before.piles.slice();
    const emptyBefore = countEmpty(piles);
    for (const move of movesFrom(piles, splits)) {
      tried++;
      const { from, to, count } = move;
      const source = piles[from];
      const target = piles[to];
      const left = withoutTop(source, count);
      const made = withTopOf(target, source, count);
      const hash = wrap(before.hash - source.hash - target.hash + left.hash + made.hash);
      const outline = wrap(before.outline - source.outline - target.outline + left.outline + made.outline);
      const rival = next.get(outline);
      const isSame = rival?.hash === hash;
      if (!isSame && seen.has(hash)) continue;
      piles[from] = left;
      piles[to] = made;
      const cost = isSame ? rival.cost : costOf2(piles);
      const empty = emptyBefore - Number(isEmpty(target)) + Number(isEmpty(left)) + Number(isEmpty(made));
      const turned = before.turned || isBlank(left) || isBlank(made);
      let loss = before.loss + weights2.move;
      if (before.turned) loss += Math.round((cost - before.cost) * weights2.afterTurn / 100);
      else loss += cost - before.cost + (turned && empty ? weights2.emptyAtTurn : 0);
      const rating = loss + empty * weights2.beamEmpty;
      if (!rival || rating < rival.rating) {
        const shown = before.shown + Number(!before.turned);
        const line = { piles: piles.slice(), hash, outline, before, move, turned, shown, cost, loss, rating };
        next.set(outline, line);
      }
      piles[from] = source;
      piles[to] = target;
    }
  }
  let beam2 = [standStill(sight, weights2)];
  let lowest = 0;
  let lastLength = effort.patience;
  let nextPause = POSITIONS_PER_PAUSE;
  for (let length = 1; beam2.length && length <= lastLength && tried < effort.positions; length++) {
    for (const { hash } of beam2) seen.add(hash);
    for (const line of beam2) {
      if (line.turned || length <= LONGEST_HINT) extend(line);
      if (tried < nextPause) continue;
      nextPause += POSITIONS_PER_PAUSE;
      yield;
    }
    const open = [];
    const turned = [];
    next.forEach((line, outline) => {
      (line.turned ? turned : open).push(line);
      const loss = lossOf(line);
      if (loss < 0 && line.loss < (gains.get(outline)?.loss ?? Infinity)) gains.set(outline, line);
      if (loss < lowest) [lowest, lastLength] = [loss, length + effort.patience];
    });
    beam2 = [
      ...lowestBy(open, ratingOf, width),
      ...lowestBy(turned, ratingOf, Math.ceil(width * TURNED_SHARE))
    ];
    next.clear();
  }
  return lowestBy([...gains.values()], lossOf, most);
}

// src/advice/features.ts
var GROUPS = [
  [COLUMN_COUNT, 31],
  [KING, 20],
  [SUITS.length, 12]
];
var TABLE_FEATURES = 19;
var FEATURE_UNIT = 32;
var PAST_OFF_SUIT = 0.85;
var PAST_WRONG_RANK = 0.55;
var { min, max, sign } = Math;
var features = new Uint8ClampedArray(
  GROUPS.reduce((sum, [count, each]) => sum + count * each, TABLE_FEATURES)
);
function surveyOf(piles) {
  const places = zeros(RANKS);
  const needs = zeros(RANKS);
  const placeCounts = zeros(RANKS);
  const needCounts = zeros(RANKS);
  const cards = zeros(4 * RANKS);
  const links = zeros(4 * RANKS);
  const ends = zeros(4 * RANKS);
  const heads = zeros(4 * RANKS);
  const suits = SUITS.map(() => ({ faceUp: 0, longest: 0, fromKing: 0, handiest: 0 }));
  for (let pile of piles) {
    let ease = 1;
    places[pile.low] += ease;
    placeCounts[pile.low]++;
    for (; pile.under; pile = pile.under) {
      const { under, high, low } = pile;
      const first = pile.suit * RANKS;
      const length = high - low + 1;
      const suit = suits[pile.suit];
      suit.faceUp += length;
      suit.longest = max(suit.longest, length);
      suit.handiest = max(suit.handiest, length * ease);
      if (high === KING) suit.fromKing = max(suit.fromKing, length);
      for (let card = first + low; card <= first + high; card++) {
        cards[card] = max(cards[card], ease);
        if (card > first + low) links[card] = max(links[card], ease);
      }
      ends[first + low] = max(ends[first + low], ease);
      heads[first + high + 1] = max(heads[first + high + 1], ease);
      if (under.low === high + 1) {
        ease *= PAST_OFF_SUIT;
      } else {
        needs[high + 1] += ease;
        needCounts[high + 1]++;
        ease *= PAST_WRONG_RANK;
        places[under.low] += ease;
        placeCounts[under.low]++;
      }
    }
  }
  return { places, needs, placeCounts, needCounts, cards, links, ends, heads, suits };
}
var countTops = (piles, rank) => piles.reduce((count, { low }) => count + Number(low === rank), 0);
function featuresOf(sight, { copies, shares, total }, line) {
  const { suits: level, dealsLeft } = sight;
  const { piles } = line;
  const turned = +line.turned;
  const turn = atTurn(line);
  const empty = countEmpty(piles);
  const emptyAtTurn = turned * countEmpty(turn.piles);
  const { places, needs, placeCounts, needCounts, cards, links, ends, heads, suits } = surveyOf(piles);
  const perCopy = total && KING / total;
  let written = 0;
  let hiddenCards = 0;
  let faceUpCards = 0;
  function write(values2) {
    for (const value of values2) features[written++] = value * FEATURE_UNIT;
  }
  function describeColumn(top) {
    let runs = 0, faceUp = 0, squares = 0, stacks = 0, onLower = 0, kings = 0, unplaced = 0, joins = 0, clearable = 1, topRuns = 0, topHead = 0, base = 0;
    for (let pile = top; pile.under; pile = pile.under) {
      const { under, suit: suit2, high: high2, low: low2 } = pile;
      runs++;
      faceUp += high2 - low2 + 1;
      squares += (high2 - low2) * (high2 - low2);
      joins += ends[suit2 * RANKS + high2 + 1] / runs;
      if (under.low === high2 + 1) continue;
      if (!stacks++) {
        topRuns = runs;
        topHead = high2;
      }
      if (under.low && high2 >= under.low) onLower++;
      if (high2 < KING) unplaced += max(0, 1 - places[high2 + 1]);
      else if (!isEmpty(under)) kings++;
      clearable *= min(1, places[high2 + 1] + shares[high2 + 1] / 4);
      base = high2;
    }
    const { hidden, suit, high, low } = top;
    hiddenCards += hidden;
    faceUpCards += faceUp;
    write([
      hidden / 3,
      +!hidden,
      +(hidden === 1),
      +isBlank(top),
      +isEmpty(top),
      (runs - stacks) / 2,
      stacks / 2,
      +(stacks > 1),
      onLower / 2,
      kings,
      unplaced,
      joins,
      clearable,
      faceUp / 8,
      squares / 40,
      base / KING,
      +(base === KING),
      runs && min(1, places[base + 1]),
      topRuns / 3,
      +(topHead === KING),
      runs && min(1, places[topHead + 1]),
      runs && shares[topHead + 1],
      (high - low) / 4,
      low / KING,
      +(low === 1),
      runs && shares[low - 1],
      runs && copies[suit * RANKS + low - 1] * perCopy,
      min(1, needs[low]),
      heads[suit * RANKS + low],
      min(2, empty) / 2,
      dealsLeft / 4
    ]);
  }
  function describeRank(rank) {
    let landsInSuit = 0;
    let takesInSuit = 0;
    for (let card = rank; card < ends.length; card += RANKS) {
      landsInSuit += ends[card] * copies[card - 1];
      takesInSuit += heads[card] * copies[card];
    }
    write([
      places[rank - 1],
      places[rank],
      places[rank + 1],
      needs[rank - 1],
      needs[rank],
      needs[rank + 1],
      shares[rank - 1],
      shares[rank],
      shares[rank + 1],
      placeCounts[rank] / 2,
      needCounts[rank] / 2,
      countTops(piles, rank),
      turned * sign(countTops(turn.piles, rank)) * shares[rank - 1],
      landsInSuit * perCopy,
      takesInSuit * perCopy,
      shares[rank] * total / 52,
      +(rank === 1),
      +(rank === KING),
      rank / KING,
      dealsLeft / 4
    ]);
  }
  function describeSuit(suit) {
    let shown = 0, ease = 0, leastEase = 1, linked = 0, linkEase = 0, joins = 0;
    for (let card = suit * RANKS + 1; card <= suit * RANKS + KING; card++) {
      shown += sign(cards[card]);
      ease += cards[card];
      leastEase = min(leastEase, cards[card]);
      linked += sign(links[card]);
      linkEase += links[card];
      joins += ends[card] * heads[card];
    }
    const { faceUp, longest, fromKing, handiest } = suits[suit];
    write([
      max(0, shown - 7) / 4,
      ease / 6,
      leastEase * 2,
      sign(leastEase),
      linked / 6,
      linkEase / 6,
      joins,
      faceUp / 12,
      longest / 6,
      fromKing / 6,
      handiest / 6,
      dealsLeft / 4
    ]);
  }
  piles.forEach(describeColumn);
  for (let rank = 1; rank <= KING; rank++) describeRank(rank);
  for (let suit = 0; suit < SUITS.length; suit++) describeSuit(suit);
  write([
    +(level === 1),
    +(level === 2),
    +(level === 4),
    dealsLeft / 2,
    +(dealsLeft === 0),
    +(dealsLeft === 1),
    +(dealsLeft === 2),
    +(dealsLeft === 5),
    // Half the number of finished runs.
    4 - (hiddenCards + faceUpCards + dealsLeft * COLUMN_COUNT) / 26,
    hiddenCards / 12,
    max(0, line.cost) / 2e3,
    max(0, -line.cost) / 2e3,
    turned,
    piles.filter(isBlank).length,
    sign(empty),
    min(3, empty),
    sign(emptyAtTurn),
    min(3, emptyAtTurn),
    (turn.cost - line.cost) / 500
  ]);
  return features;
}

// src/advice/network-weights.ts
var NETWORK = "MMONPTLPQMSPOPPRMKKTHPVVMGPNPPOXNYYPPGJBOX8OINONH\\Q^PPCBD[IOGOR=NRHNPNOSLOVPHOPVL@U9QPJ[KTOQJPRGMIRNPUYXREPPVOOTG-OKUPIUI.RPMQKdOOPNPRNNSHNODPPNPJOIPPWWPNINPPNYOPPOOLPOPPJPJPPNPPPPPPKMPPGOPPQFLPJQPLKT4TBPROPLWVMIYPP7QWPHSP;NNRQOPOQMLROPLOPORURISPNQRSPTPOMGNSVOPOZTNNTNOPPYOPNIIPOJNLMORP4NOTOPPJ[N>XFOCPOVQTYDUPOLWQMNMP8NMOXKPG^KQMEOQNP?[OYKQPP2QVRWXOSONNQNPNJK)OQOBPPSRPOMOPNOPOKTSO(JTUSQPTKOMHNN]OOSOOTVOPOONI]KOP\\LN>9QOVN?UKLNWOPDPE<R6PVV<BTMDOTXMKNPPWOSNLMPQOOPTNQMSPNTSQRKUPLFNHONPYWVSKOOQPORIKLVOPPRQQSGMPRLNVNNPRHQITSPTOPNHUHUZPNOQQSK6PGGOOSLPO\\[KOQPLPP:[MHK:PO>\\GNTGPQPLROPPPKN^RHOZOPJJNVUUPORGOTLSO]INFHPPRSQFSOPOOPPNOESKPNRLEUMNOGGNXGMPIMSNREPSPPHNPEWOPPF?QMTRPQPRQBNPQHJ^OXPVOPOQU;MKPNNQBTKSP]JLKROPTMLRPENJOPPNLQQIPNSSNLSOOLKNQNNPRNNPQRNQPOOQOMQNPOPOPOJOPPKNSAOPRKMRBUONOPKQNEXPPNRPLRNQOHHNRQOPKJPPVRPPPPUPPRYKPOPMKMXUPPHNOSMPQPOQLOPOPOOMPNSNPOQPOJPSOQMRMRNPSSSTIVPRPPQSMPNIPOSQSOJKPOMSMNOPPLGTOBNMPNQORJUOPPQMP^HQOMLMKTOPSQTPVCOYOOOPMMQPPOPTOGZQPNMPQSOOSNO_NPOVPOQNPQWNPKPROYRPP[SEMEMPSNTIJHOENO4TI5=QPNVNKKKQPENISSMSKVNMJINRUOGQQNVPPOSMPOOSONQILGKDQBDLN[PT;OWQSDTPQNQZSOTWNOOPKNNN>O>OQQPPRPO]NCQIMTVZR@FSKPIQRQOPQPQCJQKMQPWONQJ6QTXQDLNPVONN8ZLWDOPNGNPCRLNNHLOVQPOTSORERMIZOFCUM]XLPQOKOQONRQQINNHJOY\\PNPQNM9PNSNCJOVST5ONNSRUPWJGLNPRN<PQMJIKNUPWMMNLIYOON7FRJRNOUPHKIPMNO6UBT>NNSBMRDTLQJG;H[QC58XOR>EPKN[ZMQPMI/^PMNJQYLVPDTQKPPINXPPONOJBRM6JDK^MKXHPKPWRNHOOVGPPRPPPPP;PONMPANPPZPPPPOH-RRSUIRPPLPPPPPLP`cS]ObPPSPPOPPLPNS<LPKPPZPPPPPRPQQSUQQPPHPPOPPPPTXVWNYPP7PPNPPPMWOMSFOPPTPPOPPJ+MOSULOPPUPPPPPW,NPSRWOPPMPPPPPICOMTOEVPPRPPOPOW.NQNNWOPPHPPOPOF_PSOPGQPPWPOOPNINPNPRPUVNPVPNSPPLMMVPPPPPPPVPOMPOINNORTOPNQPOLOPVNHMPOOMPNUPMWRTPPJRLPPQUPPPMOPPMNORPLPQPPPRPLORQPJOOMPQRQMPPSOPPHOMPPOONNMPSOSMNPRTLPQIOPIPSZPPVSXMPQPLPPPMPOVNSTTVN9GHXPNPPPNPMUHTPU\\[YTRPRJO`SPPM\\PZPJPJPWQPPZHQOPKPGPPPRPKQHLLMPO2ITSUDPPTPPIVQQP]VWS[TPRQNPQPPQNPOPQPPPOPPPMRSPPRPRPPPPPSQRQQOPPMPORQQPORQPPOQNPNQQQOOPROPPPPPPPPPPPPPPPPPPPQPPPPPPPPPPPPPPQPQOPPPOPPPPPPPPPPPPPPPPPPPPPPIKRPPPUPSVMPQPHNPPJFPUPPPPPPPUPIMORPJOOQPUNIVPOLOPULLKPQRPTDSPJV?PVPPDTP]SNPTPJRPPQRHQPNPTPPPQOXOIRMO[P4MHHERPOPQPPQODPOVN\\ZUP@UNGOPKXQPXTQPSPTSPPOPCVPPPKPPPTPMOGLROQOVGRZOMPPSQPWNPNPSTUSCVPVZNRGPmC9PPTSPRPP4PPNUTUPAPQPPPUOENRLdNQO[WUQ<2POQPPLLJNPVHSHPRPSRTPVPMKRPIKPPSPVOPPWZGNPHPCPPPMPTUPOZVLO[OP\\PLPOMPPDSIUPSRRQZJPOLPWWPVTOPHNRPIPPHPPSWUMPLPOPPPMPPNGPPMMPIEJRLQPPOQP?>[HPXHQZPGPJKPPPPPOOPRPQPPPQQPPQRQPPPPPPPPPPOPPNQPQPMOOPPPPPQQPPQQOPPPQQOQPOQNQMPQROPNOVPRPGGPPDFXNP[POPPPSOPKSUaMFO_UNPHZPPNPPTOUJPJBKPGTPNNOPQPPPPPPPPPPPPPPPOPQPPPPPPPPPOPPOPPOQPOOPQPPPPPPPPOPOPPPOPOPPPPPPPPPPPPPPPPPPPPPPPQPPPPPPPPPPPQPPPPPPPPPOPPOPPPPPPPPPPPPQPPOPPPR]TPIMQPIMKPMPXLPPSWVKPQPYPPPMOOSSLI^JO@RYQYUPPKNPM`QQPRVYU[XPYPGNDPJDHPVUTPSPPPPPZIJUPPPVPPPVPKGHIUIFO]NXEJDPPHQPVKPTPSENNOZPQUSISPTJOP@MWPMPTJPPWOFPPCPEPPPQPJUTURNROPXXSTIPPBPPFRJTPXUUOUMPYHQYXPHLZP[JJPGPUZPPWbQJPFP?PPPLP\\GFPP[UO;IVTWRPQgPPHPOIPXRgWKOPOKQHNPSNJPNPVPPPONPPEVORPUPTPPPRPYUKRRXVQ8R0OOVPOMPPQSGQP->MIMQPIOXQHPSQKPNQPPUPVNPP[VBNPAP[PPPMPOJMRPWBNUTTRVEPPKOPNSZ[PRPUGZPPZTPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPGSSPGLXPRWCPPPNJPPRMPVPRPLPPPWO>IJ`SGQOLXYRNOPPOOPVMQGPhBU_LPPJSBOLPM:UPTVRPRPOOPPYGQUPGPRPPPUP<IUOOCNOUPWPGGPOOOPWGKRP[URUNSPUX[KGPMJOPPXOPTPRRPPMLPSPLPRPPPSPSERSIRNOPQYWTNPPGQP[OTSPMPLLRTPUYKSNPNBRPHIHPSPPRPPWTHKPNPNPPPKPLPCE[OKOXLfXUGPNJPPKSUPP]SUTRLPZENLMPWUMPPQZPPPKDPPKIPOPXPGPPPQOZNXTQOOOWVQKMXPOQOP[RHLPKKPNPMPRSHjIPRMOPUQXPPPQMPPNIXRP<PLPPPRPKPSOMPMP@OL`TJPPZPPTO^GPSPYNOXP_NIPIPTFNPUYNP\\PJXPPQJRVPAPSPPPVPFBEBLHLOKPTYDKPPKPPMEUFPQKMNMVPLXPPPPQPPPPPPPPPPPPPOPPPPQQPPPPPPQPQOPPPPPOQQPPPPPPPPQPPPPPPPPPPPPOSCP_N+PSR\\PWPN*PPMYTSPAPUPPPSOCT[KcQLO][QU>+PPPOPTMIOPS?K@LOPHSUUUPF@RPNQRPOPPKPPOKORP>PIPPPTO+NSaVAOOOW\\LV@PPQNPSHPPP`CRUTMPWPNSWPPFYPSJ@PGPPSPPJWBIP=PEPPPNOKSJd[STOPEQVPGPPMOPHROTPOQQ[JQPLI[TNPOUHPNUVPMPEMPP@EJTPZPRPPPVPTANUZKGPQMK;\\NPPIPPQ?V>PKN?KKPPSPJLRPOKWPRH^PHPDJPPLIIIPYPEPPPIPCNTTXLbNSJVUWSPOJPPODHLPT?I]KIPTL`[PPGVUPPR?PWPS^PPPfWOPUPRPPPNPbKKGK]IOODURZRPQ_PPUS`KPFVHP[YPMWHRSPXRPPMZJPMPJDPPTCWVPWPVPPPWPNHLIDD?PW^\\ZVRPQSPPKGYIPQOHJIEPNU\\YMPORJPNORPNP_OPPYU\\OPJP]PPPNPMHRSR]DOXVUR_PPPWPPUYRRPWOQPNTPTQNU]PKR]PKFTPGPWLPP\\[HCP[PNPPPGPXS\\SJ\\UOOOIPP\\PPCPPH[FVPNM[\\SHPKHNSYPXQVPLKXPKPLWPPRPAHP\\P<PPPLPSOOSKQUOTFOTGWPPMOPKRKOPFJLYRJPHKRKRPMOSPONAPPPJVPPHIGPPMPJPPPPPKV6HQLVOKAVNSLPPIOPDOMPPOXOSORPRNXlBP4OGPia\\P`PRiPPF]i^PDPiPPP]PVPgTFQCOA[@\\Q=PQtQPlSmLPJLD7IePVcSQUPHM]PRKAPRPR[PPM]JLPQPEPPPKPRTEEUUUPO@SQPNPOONPPVIQPPXRWRXPONO\\SPU\\SPEJTPIP]NPP^[GNPUPKPPPNPRQNPVVJPROS[RSPOJPPDTLRPTTYXWPPTLcUQPDNSPLRXPPPIUPP=XROPQPQPPPRPS?LTWTHOVRKVXOPPZQPJMPPP?KHKONPJRSSVPFLWPQLTPSPQZPPU\\QMPTPMPPPKPTUT;LURPRGMGQNPN\\OPUTLRPNLOUQUPLQOPOPOOOPQQPPRPQQPPPQQQPOPRPPPQPNPPPPNPONRRQOOPQQRPOPQPPQOPOPQPQQWOQPRSJPWKJPUPSUPPWZMMPIPPPPPLPRXDN[SNOPCHOULPPVQPJVL\\PPLTRWUPPOPPPOPPPPPPPPPPOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPQPPPPPPPO]UP[HRPCFLPEP7APPJMOEPYPLPPPGPM\\RVYIVP0IRN2SPPKPP?QU*PSQFRSGP/BQQJPERWP]TNPRPCXPPFLFYPTPAPPPZPSPEVM]5P)LTfLPPO\\PP`QLUPOOPPN\\PNZQRRPTWPPKSYPNPNMPPMMSQPVPLPPPROSS]VHPNPCWCPNWPPSOPWSSIPOUHNLMPMNISOPPTQPGSTPLPMNPPWQEUPUPPPPPUORM\\XCODPHZJTJPPPKPPSQNMPQYLOLJPDQOMQPKKLPRTPPUPPXPPMDRVPEPRPPPVPMOEMPNTOAJEOJPPPWOPWOOKPLPSQUTPLWLIQPQRSPQWSPUPOOPPMNMWPQPPPPPWPPMTRENMOMWKRNUPONOPWOKHPOSNSOTPKWP\\UP[HSPCGKPEP:CPPLNNEPZPIPPPGPO\\SX\\NWP2ISO7RPPLPP@RR)PSS>RTGP5CLaMPPFOPPUZPOPEWPPLHLVPJPNPPPWOVM\\]OLPO5WCSHPPQUOP[OV?PL[HJSIP5UPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPXNNPUS?PZSFPNPIUPPMEJSPQPSPPPRPNVHZTX<OJRX\\SQPOOPPUVDWPNPQ>NQPISPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOPPPPQPPPPPPPPPPPPONPPPOPQPPPPOPQQQPQPPPPOPPPPPPOPOPRQPPROOOPPQPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPD]PPLCQPQYPPVPBMPPANQ[PFPMPPP]PLGH[H2PPDP+dIFPOXQP[CR(PGS+ULTP9[M^MPOJRPXVPPTPARPPJPRWPYPMPPPWORORTGIMOHTS)?RPPRPPRIP)PPQ5ST[PBXPTNPPQPPUTOPVPPTPPNOYTPNPYPPPSPPMSMMPOORTM)QQPOWOPWQXQPPRRNNPPNSNPHPJR5PPTDPUPIRPPNENVPRPCPPPUPMJKKKK@OFSLZJPPOTOPQLORPK:S<EVPNTSQYP0JTPIKRPHPO<PPPSTJPRPSPPPJPSWRSQSWPLSRLWSPPGPPNSKNPSWUVR?PUIPWNPYR6PMQIPRPRSPPRPVQPQPJPPPQPPUSOLPLPLMOPQRPOZOPLRYQPQ=MSWNPKNO/PPPS;PSPNPPPRNPPPQ^QPQP<PPPRPOTTONRNODPQQMRPO\\PPLSSPPQ?PFRSPMQN?TPVOPP6QPPQPCQPPSL@QPPPKPPPQPLOCKSOLPNQSQROPOEPPQPGQPMPPPPKPGPLPQPPPRP]WKPXPIWPPIMXUPVPVPPPTPTQSPKJUPVTNIRUPPWNPXGP2PPRBRQOPNXZHYPVPMPFGRPHPYIPPRRDIPJPIPPPHPU\\KNTXZP7LFPXSPPDOPEZCZPMNXQYGPXFQLTPRXQPKLRPKPXQPPWTPMPTPTPPPNPTUPSPSPPGPOSUOPPKPPMWQXPTNZTUMPUJGSOPPJPPWUHPNPORPPDTRWPMPSPPPVPHPPLOJQP:RONNKPPVOPSMVLPLNKQKTPLWPNUP>TSPPSKPPPQLPPVQPSPVPMPPPSOQOSRMOOOJVSQOVPPROPPPQPPU=TSNPPRPNNHP=PFPRRMPSPOKPPLORRPRPVPPPROPPSTUSNPKSKPLMPPQOPPPOQPH=ODKQPMQOMPP:QKPQQTPRPOJPPPNSQPBPQPPPOPQQTOOOOPOROMPOPPTPPQONPPRLQRQOPQQOQMP;OJPPQRPRPNKPPOMNRPBPOPPPQPRNSQSMNPRSTONMPPNPPQNQOPSOPLOPPPQQRRPWOHPQQJPPPORPPPRPPPFPPPPPPPJQOQQOQPKOSROGPPROPPOTOPROQRMRPPORROPWOHPOQOPPPOSPPOPPQPFPRPPPQPJPQSONOPLPMSMGPPPOPONVQPOOQMOPPQPPROPCNKPPQIPNPOOPPPOQQPOPNPPPQPOPPOOOPPOOOQQOPPPPPQPTPPPIQNPPPPPWWPPMMWINPSPPWQUJFPPXZRSZPRPPKSISRPPSIR>NPNPPRVRMHOPVYRUXPLPPL@GPPPPPPPQPPQPPPPPHDPPY\\NVYPPPPLICGEPPTXF\\XPGPPAZLMDOPW]H]XPEPPBF@PPPPPPPPPPPPPPPPWUPPVYVVOPRPPUWRXUPPEPVTLPPPPUSSW[PPFBPCEP_OPZZTPPPPPPPPPPPPPPPPUSPPHMUNLPTPPTSRPPPPPPPPPPPPPPPPMLPPXXYSXPRPPOUOTZPPEGYFHPYPPSUQPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPKCOPWWNQWPOPPLREHIPP\\\\W`\\PWPPL[VWWPPNGWGGPYPPW\\WXVPPDKVQIPTPPVRTPPPPPPPPPPPPPPPPCJPPMZ?][PPPPJLHPPPPPPPPPPPPPPPPWWPPDMXFIPXPPVWVPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPWUPPFMUPJPQPPUQSPPPPPPPPPPPPPPPPOJPPX\\K^\\PWPPQ]WIFPPWXOJXPNPOK;GXXPPCNYQHPSOQY\\XWSPPIISEIP?POUVRJHOPWWIPVPVPQIEEIGPPXYQRXPSPOIPGHGPPWZNRZPBPPE>@POPPPPPPPPPPPPPP<>PPRT<XMPFPR>A>WWPPFJYKJP@OQWRV@DPP[XA^ZPLPRBEGd^PP;DdD;P\\PO`V\\JRPPXYSYYPWPPOTSKFOPPTMYUPWPQJ>FPPPPPPPPPPPPPPPPPPPPOOPPOPPPPPPPTUPP^NUPRPWPOU\\XPOPPOPPNPPQOPPOOPPPPPPPPPPPPPPPPVWPPKZUTYPSPQUWTKGPPVXNOXPNPPLLFNLPPOJNPOPTPYNQPICOPWXEKWPKOOD;DPPPPPPPPPPPPPPPPFCPP`YNd\\PPPOIHEFHPPniCmiPNPOHSOMJPPTSKMUPKPOK6EKKOPW\\MZYPKPPIIGMIPPWXVNYPHPOMRIWWOPDFXBFPZPOWSTPPPPPPPPPPPPPPPPHHPPVXNYXPSPONXD\\YPPMR[TLPUPPXUVUZ]PPDFXBFPVPPYc\\";

// src/advice/network.ts
var UNITS = [32, 16, 16, 64, 16, 1];
var WEIGHT_CODE = { zero: 80, unit: 32 };
var POOLING = 4;
var MOST_INPUTS = 128;
var weights = Float64Array.from(
  NETWORK,
  (code) => (code.charCodeAt(0) - WEIGHT_CODE.zero) / WEIGHT_CODE.unit
);
var outputs = new Float64Array(2 * MOST_INPUTS);
var values = new Float64Array(MOST_INPUTS);
var rows = new Int32Array(MOST_INPUTS);
var inputs = new Float64Array(MOST_INPUTS);
function addLayer(start, size, units, to) {
  let count = 0;
  for (let input = 0; input <= size; input++) {
    values[count] = input ? inputs[input - 1] : 1;
    rows[count] = start + input * units;
    if (values[count]) count++;
  }
  for (let unit = 0; unit < units; unit += 8) {
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let index = 0; index < count; index++) {
      const value = values[index];
      const row = rows[index] + unit;
      a += value * weights[row];
      b += value * weights[row + 1];
      c += value * weights[row + 2];
      d += value * weights[row + 3];
      e += value * weights[row + 4];
      f += value * weights[row + 5];
      g += value * weights[row + 6];
      h += value * weights[row + 7];
    }
    const sums = [a, b, c, d, e, f, g, h];
    for (let index = 0; index < 8; index++) outputs[to + unit + index] += Math.max(0, sums[index]);
  }
}
function logOddsOf(features2) {
  let read = 0;
  let start = 0;
  let size = 0;
  outputs.fill(0);
  GROUPS.forEach(([count, each], group) => {
    const units = UNITS[group];
    for (let member = 0; member < count; member++) {
      for (let input = 0; input < each; input++) inputs[input] = features2[read++] / FEATURE_UNIT;
      addLayer(start, each, units, size);
    }
    start += (each + 1) * units;
    size += units;
  });
  for (let input = 0; input < size; input++) inputs[input] = outputs[input] / POOLING;
  for (let input = 0; input < TABLE_FEATURES; input++) inputs[size++] = features2[read++] / FEATURE_UNIT;
  for (const units of UNITS.slice(GROUPS.length, -1)) {
    outputs.fill(0);
    addLayer(start, size, units, 0);
    inputs.set(outputs.subarray(0, units));
    start += (size + 1) * units;
    size = units;
  }
  let logOdds = weights[start];
  for (let input = 0; input < size; input++) logOdds += inputs[input] * weights[++start];
  return logOdds;
}

// src/advice/weights.ts
var WEIGHTS = {
  // What a run costs, by what it lies on.
  /** The right rank of another suit. */
  offSuit: [112, 112, 117],
  /** The wrong rank. */
  wrongRank: [88, 88, 86],
  /** Added when that rank is no higher than the run's head, which makes the two hard to sort out. */
  onLower: [57, 57, 60],
  /** Added when it is an Ace, which could take no card anyway. */
  onAce: [-45, -45, -74],
  /** A hidden card. */
  onHidden: [121, 121, 174],
  /** The floor. */
  onFloor: [220, 220, 148],
  // Added for a run headed by a King, by where it is.
  /** Anywhere over hidden cards. */
  kingOverHidden: [5, 5, -20],
  /** On a card, in a column with none hidden. */
  kingOnCard: [-212, -212, -187],
  /** On the floor. */
  kingOnFloor: [-96, -96, -59],
  /** For each face-up card, so that finishing a run is a gain. */
  card: [35, 35, 40],
  /** Times the square of a run's length, in tenths: one long run beats two short ones. */
  longRun: [-45, -45, -37],
  // The hope of emptying a column. It starts at `clearable`, and each obstacle keeps a percentage of it.
  clearable: [-1005, -1005, -674],
  /** Hidden cards, however many. */
  pastHidden: [89, 89, 90],
  /** The lowest face-up run. */
  pastFirstRun: [74, 74, 60],
  /** Each run on the right rank of another suit. */
  pastOffSuit: [83, 83, 85],
  /** Each run on the wrong rank. */
  pastWrongRank: [83, 83, 83],
  /** Each King, besides. */
  pastKing: [35, 35, 29],
  /** A column that one move onto a card would empty. */
  loneRun: [-64, -64, -46],
  /** The first empty column, beyond `clearable`. */
  firstEmpty: [-165, -165, -165],
  /** Every empty column, the first too. */
  eachEmpty: [-86, -86, 55],
  // Moves that are open, or nearly.
  /** For each top rank that a misplaced top run could go on. */
  openMove: [-71, -71, -82],
  /** The same, counting the top three runs of each column. */
  nearMove: [-49, -49, -33],
  /** For each join in suit with both ends among the top two runs of their columns. */
  nearJoin: [-53, -53, -42],
  /** For each top rank, times how common the rank below is among the unseen cards (1 on average). */
  landing: [-13, -13, -14],
  /** The same once a card has turned, since that card needs somewhere to go. */
  landingForTurned: [-92, -92, -117],
  // What a line costs, beyond the position that it ends in.
  /** Each move, so that of two equal lines the shorter wins. */
  move: [4, 4, 4],
  /** The percentage at which gains count after a card has turned. Over 100, it turns first and commits later. */
  afterTurn: [116, 116, 107],
  /** Still having an empty column when the card turns. */
  emptyAtTurn: [-132, -132, -78],
  /** What one unit of the network's log-odds is worth, in choosing among the best few lines. */
  odds: [6e3, 6e3, 6e3],
  /** Each move that the player would have to follow, in that choice. */
  shownMove: [45, 54, 45],
  /**
   * For each empty column, in the contest for a place in the beam, so that lines which borrow one survive until
   * they give it back. It does not count in choosing the best line.
   */
  beamEmpty: [-48, -48, 98]
};
var BY_LEVEL = LEVELS.map(
  (_, level) => Object.fromEntries(Object.entries(WEIGHTS).map(([name, row]) => [name, row[level]]))
);
var weightsFor = (suits) => BY_LEVEL[LEVELS.indexOf(suits)];

// src/advice/choice.ts
var SURE = 6;
var LINES_PER_PAUSE = 32;
function logOddsAfter(sight, lines) {
  const unseen = unseenIn(sight);
  return lines.map((line) => logOddsOf(featuresOf(sight, unseen, line)));
}
function meritOf({ suits }, { loss, shown }, logOdds) {
  const { odds, shownMove } = weightsFor(suits);
  return Math.min(SURE, logOdds) - (loss + shownMove * shown) / odds;
}
function* searchBestFirst(sight, lines) {
  const choices = [];
  for (let done = 0; done < lines.length; done += LINES_PER_PAUSE) {
    if (done) yield;
    logOddsAfter(sight, lines.slice(done, done + LINES_PER_PAUSE)).forEach((logOdds, index) => {
      const line = lines[done + index];
      choices.push({ line, logOdds, merit: meritOf(sight, line, logOdds) });
    });
  }
  return choices.sort((a, b) => b.merit - a.merit);
}
var shortlist = (lines, count) => lines.slice(0, count).filter(({ turned }) => turned === lines[0].turned);

// src/advice/filling.ts
function anyFilling(piles, barred) {
  const empty = countEmpty(piles);
  if (!empty) return [];
  for (const move of movesFrom(piles, "all")) {
    const next = pilesAfter(piles, move);
    if (countEmpty(next) >= empty || barred.has(hashOf(next))) continue;
    const rest = anyFilling(next, barred);
    if (rest) return [move, ...rest];
  }
  return void 0;
}

// src/advice/reasons.ts
var isBreakthrough = (reason) => reason === "turns-card" || reason === "finishes-run";
var runsIn = (pile) => pile.under ? 1 + runsIn(pile.under) : 0;
var countRuns = (piles) => piles.reduce((sum, pile) => sum + runsIn(pile), 0);
function explain(start, line) {
  let piles = start;
  const moves = [];
  for (const move of line) {
    moves.push(move);
    if (finishesRun(piles, move)) return { moves, reason: "finishes-run" };
    piles = pilesAfter(piles, move);
    if (hasTurned(piles)) return { moves, reason: "turns-card" };
  }
  if (countEmpty(piles) > countEmpty(start)) return { moves, reason: "empties-column" };
  if (countRuns(piles) < countRuns(start)) return { moves, reason: "builds-run" };
  return { moves, reason: outlineOf(piles) === outlineOf(start) ? "shuttles" : "tidies" };
}

// src/solver/hashing.ts
function scramble(value) {
  value = Math.imul(value ^ value >>> 15, 739982445);
  value = Math.imul(value ^ value >>> 12, 695872825);
  return value ^ value >>> 15;
}
var LIST_FACTOR = 739982445;

// src/solver/column.ts
var SUIT_STEP = 16;
var packCard = ({ rank, suit }) => SUITS.indexOf(suit) * SUIT_STEP + rank;
var rankOf = (card) => card & 15;
var BLANK = 15;
function makeColumn(catalogue, below, card = 0, joined) {
  const id = catalogue.columns.length;
  const rank = rankOf(card);
  const underRun = joined ? below.underRun : below;
  const runLength = below ? joined ? below.runLength + 1 : 1 : 0;
  const inPlace = below?.rank === rank + 1;
  const needs = below && underRun.rank !== rank + runLength ? 1 << rank + runLength : 0;
  const column = {
    catalogue,
    id,
    height: below ? below.height + 1 : 0,
    card,
    rank,
    runLength,
    below,
    underRun,
    breaks: below ? below.breaks + (inPlace ? 0 : 1) : 0,
    hash: scramble(id + 1) >> 1,
    signature: inPlace ? below.signature : scramble((below?.signature ?? 0) + rank) >> 1,
    ranks: 1 << rank | needs << 15,
    cost: 0,
    firstChild: void 0,
    sibling: below?.firstChild
  };
  if (below) column.cost = catalogue.costOf?.(column) ?? 0;
  else column.below = column.underRun = column;
  catalogue.columns.push(column);
  return column;
}
function addCard(column, card) {
  let child = column.firstChild;
  while (child && child.card !== card) child = child.sibling;
  child ??= column.firstChild = makeColumn(column.catalogue, column, card, card + 1 === column.card);
  return child.runLength === KING ? child.underRun : child;
}
function lift(column, count) {
  if (count === column.runLength) return column.underRun;
  while (count--) column = column.below;
  return column;
}
function put(target, source, count) {
  while (count--) target = addCard(target, source.card + count);
  return target;
}

// src/solver/position-list.ts
var MOST_COLUMNS = 2 ** 16;
var ROW = COLUMN_COUNT + 1;
var PositionList = class {
  /** The capacity is a power of two, and the caller must keep within it. */
  constructor(capacity) {
    this.size = 0;
    this.#rows = new Uint16Array(capacity * ROW);
    this.#slots = new Int32Array(capacity * 2);
  }
  #rows;
  /** A hash table of position numbers, each plus one so that 0 means unused. */
  #slots;
  /** The number of a position, which is added to the list if it is new. */
  numberOf(position, dealsLeft) {
    const rows2 = this.#rows;
    const slots = this.#slots;
    const spareRow = this.size * ROW;
    let hash = rows2[spareRow + COLUMN_COUNT] = dealsLeft;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      rows2[spareRow + index] = position[index].id;
      hash = Math.imul(hash, LIST_FACTOR) + position[index].hash | 0;
    }
    for (; ; hash++) {
      const number = (slots[hash & slots.length - 1] ||= ++this.size) - 1;
      let same = 0;
      while (same < ROW && rows2[number * ROW + same] === rows2[spareRow + same]) same++;
      if (same === ROW) return number;
    }
  }
  at(number, { columns }) {
    const position = [];
    for (let index = 0; index < COLUMN_COUNT; index++)
      position.push(columns[this.#rows[number * ROW + index]]);
    return [position, this.#rows[number * ROW + COLUMN_COUNT]];
  }
};

// src/solver/loose-game.ts
var POSITIONS_PER_PAUSE2 = 400;
var PLENTY_OF_ROOM = 2;
var UNDECIDED = 0;
var LOST = 1;
var ALIVE = 2;
var LooseGame = class {
  #capacity;
  #tally;
  #goal;
  #known;
  #verdicts;
  #untilPause = POSITIONS_PER_PAUSE2;
  #anchors = [];
  /** How many of each packed card are loose. */
  #loose = new Int8Array(SUITS.length * SUIT_STEP);
  /**
   * For each rank, how many of its cards have nothing on them; for rank 0, how many columns have no anchor.
   * Below zero it counts cards of the next rank down, Kings included, that have to lie in those columns.
   */
  #free = new Int8Array(SUIT_STEP);
  constructor(capacity, tally, goal = "win") {
    this.#capacity = capacity;
    this.#tally = tally;
    this.#goal = goal;
    this.#forget();
  }
  /** True only if the goal is out of reach. After `mostPauses` pauses the answer is false. */
  *isLost(position, mostPauses) {
    this.#loose.fill(0);
    this.#free.fill(0);
    this.#anchors = position.map((column) => this.#uncover(column, 1));
    let verdict;
    while ((verdict = this.#verdict()) === UNDECIDED) {
      yield;
      this.#untilPause = POSITIONS_PER_PAUSE2;
      if (this.#known.size + POSITIONS_PER_PAUSE2 >= this.#capacity) this.#forget();
      if (!mostPauses--) break;
    }
    return verdict === LOST;
  }
  #forget() {
    this.#known = new PositionList(this.#capacity);
    this.#verdicts = new Uint8Array(this.#capacity);
  }
  /** Frees the top of a column and loosens its top run up to the head, the new anchor. -1 undoes that. */
  #uncover(column, change) {
    this.#free[column.rank] += change;
    for (; column.runLength > 1; column = column.below) this.#loose[column.card] += change;
    return column;
  }
  /** Loosens an anchor, which takes a place on the next rank, and returns the next anchor. -1 undoes that. */
  #loosen(anchor, change) {
    this.#free[anchor.rank + 1] -= change;
    this.#loose[anchor.card] += change;
    return this.#uncover(anchor.below, change);
  }
  #verdict() {
    const number = this.#known.numberOf(this.#anchors, 0);
    return this.#verdicts[number] ||= --this.#untilPause > 0 ? this.#search() : UNDECIDED;
  }
  #search() {
    this.#tally.positions++;
    const anchors = this.#anchors;
    const free = this.#free;
    if (this.#goal === "way-out" && (free[BLANK] || this.#finishableRuns())) return ALIVE;
    let room = free[0];
    if (room) for (let rank = 2; rank <= KING; rank++) room += Math.min(0, free[rank]);
    if (free[KING + 1]) room += free[KING + 1] + this.#finishableRuns();
    if (room >= PLENTY_OF_ROOM) return ALIVE;
    let choices = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      const anchor = anchors[index];
      if (!anchor.height || !this.#canMove(anchor, room)) continue;
      choices |= 1 << index;
      if (anchor.below.rank === anchor.rank + 1) {
        choices = 1 << index;
        break;
      }
    }
    for (; choices; choices &= choices - 1) {
      const index = 31 - Math.clz32(choices & -choices);
      const anchor = anchors[index];
      anchors[index] = this.#loosen(anchor, 1);
      const verdict = this.#verdict();
      this.#loosen(anchor, -1);
      anchors[index] = anchor;
      if (verdict !== LOST) return verdict;
    }
    return LOST;
  }
  /** An anchor needs a place to go, and must carry nothing but its own suit. `room` is in empty columns. */
  #canMove({ card, rank }, room) {
    const free = this.#free;
    if (rank === KING) room += this.#finishableRuns(card) - this.#finishableRuns();
    if (free[rank + 1] <= 0) room--;
    if (room) return room > 0;
    while (rankOf(card) > 1 && free[rankOf(card)] <= 0) if (!this.#loose[--card]) return false;
    return true;
  }
  /** How many whole runs the loose cards hold, with one more King if given. Their Kings need no column. */
  #finishableRuns(extraKing) {
    let runs = 0;
    for (let king = KING; king < this.#loose.length; king += SUIT_STEP) {
      let fewest = this.#loose[king] + (king === extraKing ? 1 : 0);
      for (let card = king - 1; fewest && rankOf(card); card--) fewest = Math.min(fewest, this.#loose[card]);
      runs += fewest;
    }
    return runs;
  }
};

// src/solver/moves.ts
var packMove = (from, to, count) => from | to << 4 | count << 8;
var fromOf = (move) => move & 15;
var toOf = (move) => move >> 4 & 15;
var countOf = (move) => move >> 8;
var PACKED_DEAL = 0;
var unpackMove = (move) => move === PACKED_DEAL ? DEAL : cardMove(fromOf(move), toOf(move), countOf(move));
var SPLIT_TO_LENGTHEN = 0;
var SPLIT_ONTO_SUIT = 1;
var SPLIT_ONTO_CARD = 2;
var SPLIT_ANYWHERE = 3;
var MoveLister = class {
  constructor(splits) {
    /** The last list. It is reused, since a search makes one for every position. */
    this.moves = [];
    /** For each rank, one bit for each column that has it on top. Empty columns are under rank 0. */
    this.#columnsByRank = new Int32Array(16);
    this.#splits = splits;
  }
  #columnsByRank;
  #splits;
  /** Fills `moves`, and returns how many there are. */
  list(columns, dealsLeft) {
    const byRank = this.#columnsByRank;
    const splits = this.#splits;
    for (let to = 0; to < COLUMN_COUNT; to++) byRank[columns[to].rank] |= 1 << to;
    const empties = dealsLeft ? byRank[0] : byRank[0] & -byRank[0];
    let length = 0;
    for (let from = 0; from < COLUMN_COUNT; from++) {
      const { card, rank, runLength, height } = columns[from];
      for (let count = runLength; count; count--) {
        const whole = count === runLength;
        let targets = byRank[rank + count];
        if ((whole || splits === SPLIT_ANYWHERE) && (dealsLeft || count < height)) targets |= empties;
        for (; targets; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          const target = columns[to];
          if (whole || splits >= SPLIT_ONTO_CARD || target.card === card + count && (splits === SPLIT_ONTO_SUIT || target.runLength + count > runLength)) {
            this.moves[length++] = packMove(from, to, count);
          }
        }
      }
    }
    for (const { rank } of columns) byRank[rank] = 0;
    return length;
  }
};

// src/solver/position.ts
function positionOf(table, catalogue) {
  const empty = makeColumn(catalogue);
  return table.columns.map(
    ({ hidden, cards }) => [...hidden, ...cards].map(packCard).reduce(
      (below, card, index) => index && index <= hidden.length ? makeColumn(catalogue, below, card) : addCard(below, card),
      empty
    )
  );
}
function blindReader(catalogue) {
  const empty = makeColumn(catalogue);
  const blank = addCard(empty, BLANK);
  return ({ columns }) => columns.map(({ hidden, cards }) => cards.map(packCard).reduce(addCard, hidden ? blank : empty));
}
var stockOf = (table) => table.stock.map((deal) => deal.map(packCard)).reverse();
function afterMove(position, move) {
  const next = position.slice();
  const source = position[fromOf(move)];
  next[fromOf(move)] = lift(source, countOf(move));
  next[toOf(move)] = put(position[toOf(move)], source, countOf(move));
  return next;
}
var afterDeal = (position, deal) => position.map((column, index) => addCard(column, deal[index]));
var canDeal = (position) => position.every(({ height }) => height) || position.reduce((cards, { height }) => cards + height, 0) < COLUMN_COUNT;
var isCleared = (position) => position.every(({ height }) => !height);

// src/solver/queue.ts
var Queue = class {
  #items = [];
  push(item) {
    const items = this.#items;
    let index = items.length;
    while (index && items[index - 1 >> 1].priority > item.priority) {
      items[index] = items[index - 1 >> 1];
      index = index - 1 >> 1;
    }
    items[index] = item;
  }
  pop() {
    const items = this.#items;
    const first = items[0];
    const last = items.pop();
    if (!items.length) return first;
    let index = 0;
    for (let child = 1; child < items.length; child = 2 * index + 1) {
      if (child + 1 < items.length && items[child + 1].priority < items[child].priority) child++;
      if (items[child].priority >= last.priority) break;
      items[index] = items[child];
      index = child;
    }
    items[index] = last;
    return first;
  }
};

// src/solver/evaluation.ts
var QUICK_WIN = {
  offSuit: 85,
  wrongRank: 100,
  buriesLower: 40,
  shallow: 66,
  floor: 95,
  kingOnFloor: 72,
  longRun: 2,
  openRank: 34,
  openLater: 23,
  topRank: 25,
  awaitsDeal: 56,
  move: 3
};
var SHORT_WIN = {
  offSuit: 106,
  wrongRank: 100,
  buriesLower: 12,
  shallow: 12,
  floor: 72,
  kingOnFloor: 22,
  longRun: 1,
  openRank: 21,
  openLater: 20,
  topRank: 6,
  awaitsDeal: 64,
  move: 44
};
function columnCost2({ card, rank, runLength, underRun, breaks }, weights2) {
  const head = rank + runLength - 1;
  let cost = underRun.cost + weights2.longRun * runLength * (KING - runLength);
  if (!underRun.height) cost += head === KING ? weights2.kingOnFloor : weights2.floor;
  else if (underRun.rank !== head + 1) {
    cost += weights2.wrongRank - weights2.shallow / (breaks - 1);
    if (head >= underRun.rank) cost += weights2.buriesLower;
  } else if (underRun.card !== card + runLength) cost += weights2.offSuit;
  return cost | 0;
}
function bitCount(bits) {
  bits -= bits >> 1 & 21845;
  bits = (bits & 13107) + (bits >> 2 & 13107);
  bits = bits + (bits >> 4) & 3855;
  return bits + (bits >> 8) & 31;
}
var USEFUL_RANKS = 16380;
var openRanks = (ranks) => bitCount(ranks & USEFUL_RANKS & ranks >> 15);
function positionCost(position, nextDeal, weights2) {
  let cost = 0;
  let ranks = 0;
  for (let index = 0; index < COLUMN_COUNT; index++) {
    const column = position[index];
    cost += column.cost;
    ranks |= column.ranks;
    if (nextDeal && column.card === nextDeal[index] + 1) cost -= weights2.awaitsDeal;
  }
  const offered = ranks & USEFUL_RANKS;
  let uncovered = ranks;
  for (let index = 0; index < COLUMN_COUNT; index++) {
    const { rank, runLength, underRun } = position[index];
    const canMove = -(offered >> rank + runLength & 1);
    uncovered |= underRun.ranks & canMove;
  }
  return cost - weights2.topRank * bitCount(offered) - weights2.openRank * openRanks(ranks) - weights2.openLater * openRanks(uncovered);
}

// src/advice/way-out-order.ts
var OBSTACLE = 100;
var REPEAT = 20;
var MOST_OBSTACLES = 208;
function obstaclesIn(column) {
  let obstacles = 0;
  for (; column.height; column = column.underRun) {
    if (column.card === BLANK) return obstacles;
    obstacles += column.underRun.rank === column.rank + column.runLength ? 1 : 2;
  }
  return MOST_OBSTACLES;
}
var WayOutOrder = class {
  constructor() {
    /** Positions must be made of these columns, which carry their costs. */
    this.catalogue = { columns: [], costOf: (column) => columnCost2(column, QUICK_WIN) };
    this.#metBySignature = /* @__PURE__ */ new Map();
  }
  #metBySignature;
  /** Ranks a position that is met for the first time. The lowest goes first. */
  rank(position) {
    let signature = 0;
    let obstacles = MOST_OBSTACLES;
    for (const column of position) {
      signature = signature + column.signature | 0;
      obstacles = Math.min(obstacles, obstaclesIn(column));
    }
    const met = this.#metBySignature.get(signature >> 1) ?? 0;
    this.#metBySignature.set(signature >> 1, met + 1);
    const doublings = 32 - Math.clz32(met);
    return positionCost(position, void 0, QUICK_WIN) + OBSTACLE * obstacles + REPEAT * doublings;
  }
};

// src/advice/way-out-plans.ts
var GLANCE = {
  positions: 3e3,
  ranked: 400,
  moveCost: 20,
  loosePositions: 400,
  loosePauses: 1,
  looseCapacity: 2 ** 11
};
var THOROUGH = {
  positions: 12e4,
  ranked: Infinity,
  moveCost: 20,
  loosePositions: 12e4,
  loosePauses: 250,
  looseCapacity: 2 ** 17
};
var SHORTENING = {
  positions: 3e4,
  ranked: Infinity,
  moveCost: 40,
  loosePositions: 3e4,
  loosePauses: 1,
  looseCapacity: 2 ** 15
};

// src/advice/way-out.ts
var POSITIONS_PER_PAUSE3 = 200;
var UNRANKED = 1e6;
var TOO_LONG = 2e6;
var follow = ({ from, move }) => ({
  position: afterMove(from.position, move),
  line: [...from.line, move]
});
var toCardMove = (move) => cardMove(fromOf(move), toOf(move), countOf(move));
var powerOfTwoAbove = (count) => 2 ** (32 - Math.clz32(count));
function turnsOrFinishes(before, move, after) {
  const to = toOf(move);
  return after[fromOf(move)].card === BLANK || after[to].height < before[to].height;
}
function noteTaker(mostPositions) {
  const list = new PositionList(powerOfTwoAbove(mostPositions));
  const sorted = [];
  return (position) => {
    for (let index = 0; index < position.length; index++) {
      const column = position[index];
      let place = index;
      for (; place && sorted[place - 1].id > column.id; place--) sorted[place] = sorted[place - 1];
      sorted[place] = column;
    }
    const newNumber = list.size;
    return list.numberOf(sorted, 0) === newNumber;
  };
}
function* searchBy(plan, outset) {
  const { sight, trail = [], after = [], longest = LONGEST_HINT } = outset;
  const order = new WayOutOrder();
  const positionOf2 = blindReader(order.catalogue);
  const noteIfNew = noteTaker(trail.length + 1 + after.length + plan.positions);
  for (const earlier of trail) noteIfNew(positionOf2(earlier));
  let start = positionOf2(sight);
  noteIfNew(start);
  for (const { from, to, count } of after) {
    start = afterMove(start, packMove(from, to, count));
    noteIfNew(start);
  }
  const loose = { positions: 0 };
  const looseGame = new LooseGame(plan.looseCapacity, loose, "way-out");
  const lister = new MoveLister(SPLIT_ANYWHERE);
  const waiting = new Queue();
  let tried = 0;
  function priorityOf(position, length) {
    if (length >= longest) return TOO_LONG;
    return (tried <= plan.ranked ? order.rank(position) : UNRANKED) + length * plan.moveCost;
  }
  for (let fork = { position: start, line: [] }; ; ) {
    const { position, line } = fork;
    const isHopeless = loose.positions < plan.loosePositions && (yield* looseGame.isLost(position, plan.loosePauses));
    const moveCount = isHopeless ? 0 : lister.list(position, 0);
    for (let index = 0; index < moveCount; index++) {
      const move = lister.moves[index];
      const next = afterMove(position, move);
      if (turnsOrFinishes(position, move, next)) {
        if (line.length >= longest) return { outcome: "undecided" };
        return { outcome: "found", moves: [...line, move].map(toCardMove) };
      }
      if (++tried > plan.positions) return { outcome: "undecided" };
      if (order.catalogue.columns.length > MOST_COLUMNS) return { outcome: "undecided" };
      if (noteIfNew(next)) waiting.push({ from: fork, move, priority: priorityOf(next, line.length + 1) });
      if (tried % POSITIONS_PER_PAUSE3 === 0) yield;
    }
    const branch = waiting.pop();
    if (!branch) return { outcome: "none" };
    fork = follow(branch);
  }
}
var glanceForWayOut = (outset) => searchBy(GLANCE, outset);
function* searchWayOut(outset) {
  const glanced = yield* glanceForWayOut(outset);
  return glanced.outcome === "undecided" ? yield* searchBy(THOROUGH, outset) : glanced;
}
function* searchShortWayOut(outset) {
  let best = yield* searchWayOut(outset);
  while (best.outcome === "found" && best.moves.length > 1) {
    const shorter = yield* searchBy(SHORTENING, { ...outset, longest: best.moves.length - 1 });
    if (shorter.outcome !== "found") break;
    best = shorter;
  }
  return best;
}

// src/advice/outlook.ts
var HOPE = { found: 1, undecided: 0.2, none: 0 };
var SQUARINGS = 16;
var TINY = 1e-6;
function fromLogOdds(logOdds) {
  let against = 1 - logOdds / 2 ** SQUARINGS;
  for (let count = 0; count < SQUARINGS; count++) against *= against;
  return 1 / (1 + against);
}
function toLogOdds(chance) {
  let root = (1 + TINY - chance) / (TINY + chance);
  for (let count = 0; count < SQUARINGS; count++) root = Math.sqrt(root);
  return (1 - root) * 2 ** SQUARINGS;
}
function* searchOutlook(sight, effort, toChance = fromLogOdds) {
  if (sight.runs.length === RUNS_TO_WIN) return 1;
  const weights2 = weightsFor(sight.suits);
  const still = standStill(sight, weights2);
  const lines = yield* lookAhead(sight, { weights: weights2, effort, most: effort.choices });
  const choices = shortlist(lines, effort.choices);
  if (still.turned || !choices.length) choices.push(still);
  const { line, logOdds } = (yield* searchBestFirst(sight, choices))[0];
  const chance = toChance(logOdds);
  yield;
  if (sight.dealsLeft || line.turned || isBreakthrough(explain(still.piles, movesOf(line)).reason))
    return chance;
  const { outcome } = yield* (effort.thorough ? searchWayOut : glanceForWayOut)({ sight });
  return chance * HOPE[outcome];
}

// src/advice/question.ts
function questionOf(sight, trail, effort) {
  const start = pilesOf(sight);
  return { sight, trail, effort, start, barred: new Set([start, ...trail.map(pilesOf)].map(hashOf)) };
}
function canDealAfter({ sight, start, barred }, moves) {
  if (countEmpty(start) && !mustFillToDeal(sight)) return true;
  const passed = new Set(barred);
  let piles = start;
  for (const move of moves) {
    piles = pilesAfter(piles, move);
    passed.add(hashOf(piles));
  }
  return !!anyFilling(piles, passed);
}
function* leadsOn(question, { moves, reason }) {
  const { sight, trail } = question;
  if (isBreakthrough(reason)) return true;
  if (sight.dealsLeft) return canDealAfter(question, moves);
  return (yield* glanceForWayOut({ sight, trail, after: moves })).outcome === "found";
}

// src/advice/worth.ts
var GOLDEN_RATIO = 0.618034;
var FACE_DOWN = { id: 0, rank: 0, suit: "S" };
function unseenByRank(sight) {
  const { copies } = unseenIn(sight);
  return Array.from(
    { length: KING },
    (_, below) => SUITS.flatMap(
      (suit, index) => Array(Math.max(0, copies[index * RANKS + below + 1])).fill({ id: 0, rank: below + 1, suit })
    )
  );
}
function shuffled(cards, count, seed) {
  const rest = [...cards];
  return Array.from(
    { length: count },
    (_, index) => rest.splice((scramble(scramble(seed) + index) >>> 0) % rest.length, 1)[0]
  );
}
function turnedSamples(sight, { perRank, seed }) {
  const byRank = unseenByRank(sight);
  const unseen = byRank.flat();
  return byRank.flatMap((cards, rank) => {
    const taken = Math.min(perRank, cards.length);
    const offset = ((seed >>> 0) + rank * rank) * GOLDEN_RATIO % 1;
    const counts = /* @__PURE__ */ new Map();
    for (let index = 0; index < taken; index++) {
      const card = cards[Math.floor((index + offset) * cards.length / taken)];
      counts.set(card, (counts.get(card) ?? 0) + cards.length / taken);
    }
    return [...counts].map(([card, count]) => {
      const others = [...unseen];
      others.splice(unseen.indexOf(card), 1);
      return { cards: [card, ...shuffled(others, 1, seed * KING + rank)], count };
    });
  });
}
function dealSamples(sight, { deals, seed }) {
  const unseen = unseenByRank(sight).flat();
  return Array.from({ length: deals }, (_, index) => ({
    cards: shuffled(unseen, 2 * COLUMN_COUNT, seed * deals + index),
    count: 1
  }));
}
var tableLike = ({ suits, columns, dealsLeft, runs }) => ({
  suits,
  runs,
  columns: columns.map(({ hidden, cards }) => ({ hidden: Array(hidden).fill(FACE_DOWN), cards })),
  stock: Array(dealsLeft).fill([])
});
function playLegal(table, move) {
  const played = play(table, move);
  if (!played.ok) throw new RangeError(`a move is against the rules: ${played.reason}`);
  return played;
}
function* searchWorth(sight, moves, weighing) {
  let table = tableLike(sight);
  for (const move of moves) {
    const played = playLegal(table, move);
    const dealt = move.type === "deal" ? COLUMN_COUNT : 0;
    if (!dealt && !played.turned.length) {
      table = played.table;
      continue;
    }
    const draws = [];
    let sum = 0;
    let total = 0;
    for (const { cards, count } of (dealt ? dealSamples : turnedSamples)(sight, weighing)) {
      const stock = table.stock.map(() => cards.slice(0, dealt));
      const { table: next, turned } = dealt ? playLegal({ ...table, stock }, move) : played;
      const columns = [...next.columns];
      turned.forEach(({ column }, index) => {
        columns[column] = { ...columns[column], cards: [cards[dealt + index]] };
      });
      const chance = yield* weighing.judge(sightOf({ ...next, columns }));
      draws.push({ cards: cards.slice(0, dealt + turned.length), count, chance });
      sum += count * chance;
      total += count;
    }
    return { chance: sum / total, draws };
  }
  return { chance: yield* weighing.judge(sightOf(table)), draws: [] };
}

// src/advice/runoff.ts
var TRUST = 0.85;
function* searchRunoff(sight, choices, runoff) {
  if (!choices[0]?.line.turned || Math.abs(choices[0].logOdds) > runoff.decided) return choices;
  const turns = /* @__PURE__ */ new Map();
  for (const choice of choices) {
    const { hash } = atTurn(choice.line);
    if (turns.size < runoff.lines && !turns.has(hash)) turns.set(hash, choice);
  }
  if (turns.size < 2) return choices;
  const judge2 = (next) => searchOutlook(next, runoff.effort);
  const weighed = [];
  for (const { line, logOdds: first } of turns.values()) {
    const { chance } = yield* searchWorth(sight, movesOf(line), { judge: judge2, perRank: 1, deals: 0, seed: 1 });
    const logOdds = first + TRUST * (toLogOdds(chance) - first);
    weighed.push({ line, logOdds, merit: meritOf(sight, line, logOdds) });
  }
  return [...weighed.sort((a, b) => b.merit - a.merit), ...choices];
}

// src/advice/advice.ts
var BLOCKS_DEAL = 1e4;
var MOST_DEAD_ENDS = 3;
var SAFE_CHANCE = 0.99;
function* dealAdvice({ sight, effort, start, barred }, still) {
  if (!mustFillToDeal(sight)) return [{ hint: { moves: [DEAL], reason: "deal" }, line: still }];
  const weights2 = { ...weightsFor(sight.suits), firstEmpty: 0, eachEmpty: BLOCKS_DEAL };
  const lines = yield* lookAhead(sight, { weights: weights2, effort, barred, filling: true });
  const filled = lines.filter((line2) => !countEmpty(line2.piles) && line2.shown < LONGEST_HINT);
  const line = (yield* searchBestFirst(sight, filled.slice(0, effort.choices)))[0]?.line ?? still;
  const filling = line === still ? anyFilling(start, barred) : movesOf(line);
  if (!filling) return [];
  const { moves, reason } = explain(start, filling);
  if (isBreakthrough(reason)) return [{ hint: { moves, reason }, line: still }];
  return [{ hint: { moves: [...moves, DEAL], reason: "fills-column" }, line }];
}
function* wayOutAdvice({ sight, trail, effort, start }, still) {
  const wayOut = yield* (effort.thorough ? searchShortWayOut : glanceForWayOut)({ sight, trail });
  return wayOut.outcome === "found" ? [{ hint: explain(start, wayOut.moves), line: still }] : [];
}
var gainOf = ({ moves, reason }) => reason === "turns-card" ? moves.at(-1).from : reason;
var areAlike = (a, b) => sameMove(a.moves[0], b.moves[0]) || gainOf(a) === gainOf(b);
function* searchAdvice(question, most) {
  const { sight, effort, start, barred } = question;
  if (effort.whenSafe && (yield* searchOutlook(sight, HASTY)) > SAFE_CHANCE)
    return yield* searchAdvice({ ...question, effort: effort.whenSafe }, most);
  const weights2 = weightsFor(sight.suits);
  const lines = yield* lookAhead(sight, { weights: weights2, effort, barred });
  const choices = shortlist(lines, effort.choices);
  const others = lines.slice(choices.length);
  let ranked = yield* searchBestFirst(sight, choices);
  const runoff = effort.runoffs?.[sight.dealsLeft ? "early" : "late"];
  if (runoff) ranked = yield* searchRunoff(sight, ranked, runoff);
  const found = [];
  let deadEnds = 0;
  for (const line of [...ranked.map(({ line: line2 }) => line2), ...others]) {
    if (found.length === most) break;
    const hint = explain(start, movesOf(line));
    if (hint.reason === "shuttles" || found.some((other) => areAlike(other.hint, hint))) continue;
    if (deadEnds >= MOST_DEAD_ENDS && !isBreakthrough(hint.reason)) continue;
    if (yield* leadsOn(question, hint)) found.push({ hint, line });
    else deadEnds++;
  }
  if (found.length) return found;
  return yield* (sight.dealsLeft ? dealAdvice : wayOutAdvice)(question, standStill(sight, weights2));
}

// src/advice/plain-gains.ts
var FEW_MOVES = 3;
var GAINS = ["finishes-run", "turns-card", "empties-column", "builds-run"];
var MOST_DEAD_ENDS2 = 8;
var FINISHING = { width: 32, patience: 8 };
var POSITIONS_PER_PAUSE4 = 300;
function* searchOnward(paths, { seen, rate, splits }) {
  const onward = [];
  let tried = 0;
  for (const path of paths.filter(({ piles }) => !hasTurned(piles))) {
    for (const move of movesFrom(path.piles, splits)) {
      if (++tried % POSITIONS_PER_PAUSE4 === 0) yield;
      const piles = pilesAfter(path.piles, move);
      if (seen.has(hashOf(piles))) continue;
      seen.add(hashOf(piles));
      onward.push({ piles, moves: [...path.moves, move], rating: rate(piles) });
    }
  }
  return onward.sort((a, b) => a.rating - b.rating);
}
function* searchQuickGain(question, offers) {
  const { sight, start, barred } = question;
  const isOffered = (gain) => offers.some(({ moves, reason }) => reason === gain && moves.length <= FEW_MOVES);
  if (isOffered("finishes-run") || isOffered("turns-card")) return void 0;
  const walk = { seen: new Set(barred), rate: costFunction(sight, weightsFor(sight.suits)) };
  const cost = walk.rate(start);
  const ideas = [];
  let paths = [{ piles: start, moves: [], rating: cost }];
  for (let length = 1; length <= FEW_MOVES; length++) {
    paths = yield* searchOnward(paths, { ...walk, splits: length < FEW_MOVES ? "all" : "longer" });
    for (const [index, { moves, rating }] of paths.entries()) {
      const idea = explain(start, moves);
      if (idea.reason !== "shuttles" && (isBreakthrough(idea.reason) || rating < cost)) ideas.push(idea);
      if (index % POSITIONS_PER_PAUSE4 === 0) yield;
    }
  }
  const startsAlike = ({ moves }) => +offers.some((offer) => sameMove(offer.moves[0], moves[0]));
  for (const gain of GAINS) {
    if (isOffered(gain)) break;
    const gainful = ideas.filter(({ reason }) => reason === gain);
    gainful.sort((a, b) => a.moves.length - b.moves.length || startsAlike(a) - startsAlike(b));
    for (const idea of gainful.slice(0, MOST_DEAD_ENDS2)) if (yield* leadsOn(question, idea)) return idea;
  }
  return void 0;
}
function distanceToRun(piles) {
  const shares = Array(4 * KING).fill(Infinity);
  for (let pile of piles) {
    for (let depth = 1; pile.under; pile = pile.under, depth++) {
      const { suit, high, low } = pile;
      for (let card = suit * KING + low - 1; card < suit * KING + high; card++) {
        shares[card] = Math.min(shares[card], depth / (high - low + 1));
      }
    }
  }
  const sums = [0, 0, 0, 0];
  shares.forEach((share, card) => sums[Math.floor(card / KING)] += share);
  return Math.min(...sums);
}
function* searchFinish({ start, barred }, offers) {
  let nearest = distanceToRun(start);
  if (nearest === Infinity || offers.some(({ reason }) => reason === "finishes-run")) return void 0;
  const walk = { seen: new Set(barred), rate: distanceToRun, splits: "all" };
  let beam2 = [{ piles: start, moves: [], rating: nearest }];
  for (let length = 1, lastLength = FINISHING.patience; length <= Math.min(lastLength, LONGEST_HINT); length++) {
    for (const { piles, moves, rating } of beam2) {
      const last = movesFrom(piles, "longer").find((move) => finishesRun(piles, move));
      if (last) return { moves: [...moves, last], reason: "finishes-run" };
      if (rating < nearest) [nearest, lastLength] = [rating, length + FINISHING.patience];
    }
    const onward = yield* searchOnward(beam2, walk);
    beam2 = onward.filter(({ piles }) => !hasTurned(piles)).slice(0, FINISHING.width);
  }
  return void 0;
}

// src/advice/hints.ts
var MOST_HINTS = 4;
function* searchHints(sight, trail = []) {
  const question = questionOf(sight, trail, FULL);
  const [best, ...others] = (yield* searchAdvice(question, MOST_HINTS)).map(({ hint }) => hint);
  if (!best) return [];
  const offers = [best];
  for (const search of [searchFinish, searchQuickGain]) {
    const plain2 = yield* search(question, offers);
    if (plain2) offers.push(plain2);
  }
  const isNew = ({ moves }) => !offers.some((offer) => sameMove(offer.moves[0], moves[0]));
  return [...offers, ...others.filter(isNew)].slice(0, MOST_HINTS);
}
var hints = (table) => runToEnd(searchHints(sightOf(table)));

// src/coach/calibration.ts
var CALIBRATION = {
  // `test/generators/calibration.js` writes the numbers.
  slope: [97, 94, 99],
  offset: [14, 21, 51],
  eachDealLeft: [8, 0, -2]
};

// src/coach/chance.ts
function calibrated({ suits, dealsLeft }, logOdds) {
  const level = LEVELS.indexOf(suits);
  const { slope, offset, eachDealLeft } = CALIBRATION;
  return fromLogOdds((slope[level] * logOdds + offset[level] + eachDealLeft[level] * dealsLeft) / 100);
}
var searchChance = (sight, { thorough = true } = {}) => searchOutlook(sight, { ...BRISK, thorough }, (logOdds) => calibrated(sight, logOdds));
function checkTable(table) {
  if (!table?.stock) throw new TypeError("table must come from dealTable, parseTable or play");
}
function chanceOf(table) {
  checkTable(table);
  return runToEnd(searchChance(sightOf(table)));
}

// src/advice/facts.ts
var FACT_NAMES = ["runs", "turned", "empty", "joins"];
function factsOfPiles(piles, runs) {
  let turned = 0;
  let joins = runs * (KING - 1);
  for (const top of piles) {
    turned -= top.under ? top.hidden : Math.max(top.hidden - 1, 0);
    for (let pile = top; pile.under; pile = pile.under) joins += pile.high - pile.low;
  }
  return { runs, turned, empty: countEmpty(piles), joins };
}
var factsOf = (sight) => factsOfPiles(pilesOf(sight), sight.runs.length);
var leadsOf = (ours, theirs) => FACT_NAMES.filter(
  (name) => ours[name] > theirs[name] && (name !== "joins" || ours.runs === theirs.runs)
).map((name) => [name, ours[name] - theirs[name]]);

// src/coach/goal-search.ts
var MOST_POSITIONS = 3e4;
var POSITIONS_PER_PAUSE5 = 200;
function namer() {
  const numbers = /* @__PURE__ */ new Map();
  const numberOf = ({ under, hidden, suit, high, low }) => {
    const key = under ? ((numberOf(under) * 4 + suit) * 16 + high) * 16 + low : -1 - hidden;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key);
  };
  return (piles) => String.fromCharCode(...new Uint16Array(piles.map(numberOf)).sort());
}
function fewestMoves({ piles, runs }, target, canFinish) {
  const facts = factsOfPiles(piles, runs);
  const lack = (name) => Math.max(0, (target[name] ?? facts[name]) - facts[name]);
  const toClear = (hasHidden) => canFinish ? 1 : Math.min(...piles.filter(({ under, hidden }) => under && !!hidden === hasHidden).map(runsIn));
  return Math.max(
    lack("joins"),
    lack("runs") && (canFinish ? 1 : Infinity),
    lack("turned") && toClear(true),
    lack("empty") && toClear(false)
  );
}
function* searchTarget(sight, target) {
  const nameOf = namer();
  const canFinish = distanceToRun(pilesOf(sight)) < Infinity;
  const met = /* @__PURE__ */ new Set();
  const queues = [];
  let added = 0;
  const add = (position) => {
    const length = position.line.length + fewestMoves(position, target, canFinish);
    if (length < Infinity) (queues[length] ??= []).push(position);
  };
  add({ piles: pilesOf(sight), runs: sight.runs.length, line: [] });
  for (let position; position = queues.find((queue) => queue?.[0])?.pop(); ) {
    const { piles, runs, line } = position;
    if (!fewestMoves(position, target, canFinish)) return line;
    if (met.size === met.add(nameOf(piles)).size) continue;
    if (added > MOST_POSITIONS) return "unknown";
    for (const move of movesFrom(piles, "all")) {
      if (++added % POSITIONS_PER_PAUSE5 === 0) yield;
      const finished = Number(finishesRun(piles, move));
      add({ piles: pilesAfter(piles, move), runs: runs + finished, line: [...line, move] });
    }
  }
  return "none";
}

// src/coach/turns.ts
var REPLAYED_PER_PAUSE = 100;
function* searchReplay(table, moves) {
  const replay = [];
  for (const [index, move] of moves.entries()) {
    const played = play(table, move);
    if (!played.ok) throw new RangeError(`moves[${index}] is against the rules: ${played.reason}`);
    if (replay.push({ ...played, before: table }) % REPLAYED_PER_PAUSE === 0) yield;
    table = played.table;
  }
  return replay;
}
var endsTurn = ({ move, turned }) => move.type === "deal" || turned.length > 0;
function turnsIn(replay) {
  const ends = replay.flatMap(
    (played, index) => endsTurn(played) || index === replay.length - 1 ? [index + 1] : []
  );
  return ends.map((to, index) => [ends[index - 1] ?? 0, to]);
}

// src/coach/puzzles.ts
var GAINS2 = { "turns-card": "turned", "empties-column": "empty", "finishes-run": "runs" };
var MOVES = { fewest: 3, most: 12 };
function puzzlesOn(table, at) {
  const sight = sightOf(table);
  return Object.keys(GAINS2).flatMap((goal) => {
    const line = runToEnd(searchTarget(sight, { [GAINS2[goal]]: factsOf(sight)[GAINS2[goal]] + 1 }));
    const isFair = typeof line !== "string" && line.length >= MOVES.fewest && line.length <= MOVES.most;
    return isFair ? { at, goal, line } : [];
  });
}
function puzzlesIn(table, moves) {
  checkTable(table);
  if (!Array.isArray(moves)) throw new TypeError("moves must be an array");
  const later = runToEnd(searchReplay(table, moves)).flatMap(
    (played, index) => endsTurn(played) ? puzzlesOn(played.table, index + 1) : []
  );
  return [...puzzlesOn(table, 0), ...later];
}

// src/coach/faults.ts
var FAULTS = ["missed-run", "dealt-early", "spent-space", "missed-join"];
var tableAfter = (table, moves) => moves.reduce((table2, move) => play(table2, move).table, table);
var withoutDeal = (moves) => moves.filter(({ type }) => type !== "deal");
var turnFactsOf = (table, moves) => ({
  ...factsOf(sightOf(tableAfter(table, withoutDeal(moves)))),
  hasDealt: moves.at(-1)?.type === "deal"
});
function faultOf(played, better) {
  const lead = leadsOf(better, played).find(([name]) => name !== "turned" || played.hasDealt);
  return lead ? FAULTS[FACT_NAMES.indexOf(lead[0])] : null;
}

// src/coach/playout.ts
function* searchPlayout(table, { effort, opening = [], dealsKept = 0, isOneTurn }) {
  let trail = [];
  const moves = [];
  for (let line = opening; ; ) {
    for (const played of yield* searchReplay(table, line)) {
      trail = endsTurn(played) || played.finished.length ? [] : [...trail, sightOf(table)];
      table = played.table;
      moves.push(played.move);
      if (isOneTurn && endsTurn(played)) return { table, moves };
    }
    const [advice] = yield* searchAdvice(questionOf(sightOf(table), trail, effort), 1);
    if (!advice) return { table, moves };
    line = advice.hint.moves;
    if (line.at(-1).type === "deal" && table.stock.length <= dealsKept) return { table, moves };
    yield;
  }
}
function* searchTurn(table, effort, opening) {
  return (yield* searchPlayout(table, { effort, opening, isOneTurn: true })).moves;
}

// src/coach/verdict.ts
var LEAST_COST = 0.04;
var PLAINER_SHARE = 0.75;
var QUICK = { ...BRISK, width: 48, positions: 12e3, choices: 48 };
var judge = (sight) => searchChance(sight, { thorough: false });
var ROUGH = { judge, perRank: 1, deals: 10, seed: 1 };
var CAREFUL = { judge, perRank: 8, deals: 32, seed: 2 };
function* searchWorthOf(table, moves, weighing = CAREFUL) {
  return yield* searchWorth(sightOf(table), yield* searchTurn(table, QUICK, moves), weighing);
}
var sharedCount = (moves, line) => [...moves, void 0].findIndex((move, index) => !move || !line[index] || !sameMove(move, line[index]));
function* searchRoughVerdict({ table, moves }) {
  const line = yield* searchTurn(table, QUICK);
  const worth = (yield* searchWorthOf(table, moves, ROUGH)).chance;
  if (sharedCount(moves, line) === moves.length) return { chance: worth, worth };
  return { chance: (yield* searchWorthOf(table, line, ROUGH)).chance, worth };
}
var logOddsCostOf = ({ chance, worth }) => toLogOdds(chance) - toLogOdds(worth);
function* searchLatestCure({ table, moves }, line) {
  const [best, worst] = [yield* searchWorthOf(table, line, ROUGH), yield* searchWorthOf(table, moves, ROUGH)];
  const enough = worst.chance + PLAINER_SHARE * (best.chance - worst.chance);
  for (let [curable, lost] = [sharedCount(moves, line), moves.length]; lost - curable > 1; ) {
    const middle = curable + lost >> 1;
    const kept = moves.slice(0, middle);
    const cure = [...kept, ...yield* searchTurn(tableAfter(table, kept), QUICK)];
    if ((yield* searchWorthOf(table, cure, ROUGH)).chance < enough) lost = middle;
    else [curable, line] = [middle, cure];
  }
  return line;
}
function* searchMistake({ table, moves, from }, line, cost) {
  const shared = Math.min(sharedCount(moves, line), moves.length - 1);
  const { move, finished, turned } = (yield* searchReplay(table, line)).at(-1);
  const ending = finished[0] ? "finishes-run" : turned[0] ? "turns-card" : "tidies";
  const better = line.slice(shared);
  return {
    from: from + shared,
    to: from + moves.length,
    better: { moves: better, reason: move.type === "move" ? ending : better[1] ? "fills-column" : "deal" },
    fault: faultOf(turnFactsOf(table, moves), turnFactsOf(table, line)),
    cost
  };
}
function* searchCarefulVerdict(turn) {
  const { table, moves } = turn;
  let line = yield* searchTurn(table, FULL);
  let chance = (yield* searchWorthOf(table, line)).chance;
  if (!line[0] || sharedCount(moves, line) === moves.length) return { chance, worth: chance };
  const worth = (yield* searchWorthOf(table, moves)).chance;
  if (chance - worth < LEAST_COST) return { chance, worth };
  const cure = yield* searchLatestCure(turn, line);
  const cured = cure === line ? chance : (yield* searchWorthOf(table, cure)).chance;
  if (cured - worth >= Math.max(LEAST_COST, PLAINER_SHARE * (chance - worth))) [line, chance] = [cure, cured];
  return { chance, worth, mistake: yield* searchMistake(turn, line, chance - worth) };
}

// src/coach/accuracy.ts
var DECIDED = 0.01;
var MOST_COST = 0.8;
var SCALE = { perfect: -0.02, fall: 4 };
function accuracyOf(verdicts) {
  const costs = verdicts.filter(({ chance, worth }) => Math.max(chance, worth) > DECIDED && Math.min(chance, worth) < 1 - DECIDED).map((verdict) => Math.max(-MOST_COST, Math.min(logOddsCostOf(verdict), MOST_COST)));
  const mean = costs.reduce((sum, cost) => sum + cost - SCALE.perfect, 0) / (costs.length || 1);
  return Math.round(100 / (1 + SCALE.fall * Math.max(0, mean)));
}

// src/coach/review.ts
var MOST_MISTAKES = 3;
var SUSPECTS = { most: 5, leastCost: LEAST_COST / 2 };
var LUCK = { most: 2, least: 0.1 };
var costOf = ({ chance, worth }) => chance - worth;
var mistakesIn = ({ turns }) => turns.flatMap(({ mistake, ...turn }) => mistake ? { ...turn, mistake } : []).sort((a, b) => costOf(b) - costOf(a));
var chancesIn = ({ turns }) => turns.flatMap(
  ({ chance, worth, from, moves, mistake }) => Array.from(
    { length: moves.length || 1 },
    (_, count) => from + count > (mistake?.from ?? from) ? worth : chance
  )
);
function* searchOdds({ table, moves }, isCounted) {
  const { draws } = yield* searchWorthOf(table, moves);
  const sum = (some) => some.reduce((sum2, { count }) => sum2 + count, 0);
  return { count: sum(draws.filter(isCounted)), total: sum(draws) };
}
function* searchLuck(turns) {
  const swingAt = (index) => Math.abs(turns[index + 1].chance - turns[index].worth);
  const sound = [...turns.keys()].slice(0, -1).filter((index) => costOf(turns[index]) < LEAST_COST);
  for (const index of sound.sort((a, b) => swingAt(b) - swingAt(a)).slice(0, LUCK.most)) {
    if (swingAt(index) < LUCK.least) return;
    const [turn, afterLuck] = [turns[index], turns[index + 1].chance];
    const odds = yield* searchOdds(turn, ({ chance }) => chance > (turn.worth + afterLuck) / 2);
    if (odds.count % odds.total) turns[index] = { ...turn, afterLuck, odds };
  }
}
function* searchReview(opening, moves, report) {
  const replay = yield* searchReplay(opening, moves);
  const turns = [];
  for (const [from, to] of [...turnsIn(replay), [moves.length]]) {
    const table = replay[from - 1]?.table ?? opening;
    const chance = yield* searchChance(sightOf(table), { thorough: from === moves.length });
    turns.push({ table, from, moves: moves.slice(from, to), chance, worth: chance });
  }
  report?.({ turns: [...turns] });
  const rough = [];
  for (const turn of turns.slice(0, -1)) rough.push(yield* searchRoughVerdict(turn));
  const suspects = rough.filter((verdict) => costOf(verdict) >= SUSPECTS.leastCost).sort((a, b) => costOf(b) - costOf(a)).slice(0, SUSPECTS.most);
  for (const [index, first] of rough.entries()) {
    const turn = turns[index];
    const { chance, worth, mistake } = suspects.includes(first) ? yield* searchCarefulVerdict(turn) : first;
    const isGamble = mistake && turn.moves.at(-1).type === "move";
    const odds = isGamble ? yield* searchOdds(turn, ({ chance: chance2 }) => !chance2) : void 0;
    turns[index] = { ...turn, chance: Math.max(chance, worth), worth, mistake, odds };
  }
  yield* searchLuck(turns);
  return { turns, accuracy: accuracyOf(rough) };
}
function review(table, moves) {
  checkTable(table);
  if (!Array.isArray(moves)) throw new TypeError("moves must be an array");
  const findings = runToEnd(searchReview(table, moves));
  const all = mistakesIn(findings).map(({ mistake }) => mistake);
  const slips = all.slice(MOST_MISTAKES).filter(({ fault }) => fault);
  return {
    chances: chancesIn(findings),
    mistakes: all.slice(0, MOST_MISTAKES),
    slips: slips.sort((a, b) => a.from - b.from),
    accuracy: findings.accuracy
  };
}

// src/engine/typed.ts
var OPENING = /[\s\p{Cf}"'`“”„‘’«»「<([]/u;
var CLOSING = /[\s\p{Cf}"'`“”‘’«»」>)\].,;:!?。]/u;
function unwrap(typed) {
  const text = typed.normalize("NFKC").toLowerCase();
  let start = 0;
  let end = text.length;
  while (start < end && OPENING.test(text.charAt(start))) start++;
  while (start < end && CLOSING.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

// src/engine/deals.ts
var LAST_DEAL = 2 ** 31 - 1;
var SUIT_BLOCKS = { 1: "SSSS", 2: "SSHH", 4: "CSHD" };
var CARD_COUNT = 104;
var PILE_OF_COLUMN = [0, 3, 6, 9, 1, 2, 4, 5, 7, 8];
var LONG_COLUMNS = 4;
var DAILY_DEALS = 32e3;
var NEVER_DAILY = [1748, 14934];
var isDealNumber = (value) => Number.isInteger(value) && value >= 1 && value <= LAST_DEAL;
function quoted(value) {
  if (typeof value === "string") return `the string ${JSON.stringify(value)}`;
  return typeof value === "number" ? String(value) : `a value of type ${typeof value}`;
}
function checkDeal(suits, number) {
  if (!isLevel(suits)) throw new RangeError(`suits must be the number 1, 2 or 4, not ${quoted(suits)}`);
  if (!isDealNumber(number)) {
    throw new RangeError(`deal must be a whole number from 1 to ${LAST_DEAL}, not ${quoted(number)}`);
  }
}
function shuffledCards(suits, number) {
  const order = Array.from({ length: CARD_COUNT }, (_, index) => index);
  let seed = number;
  for (let last = CARD_COUNT - 1; last > 0; last--) {
    seed = Math.imul(214013, seed) + 2531011 & LAST_DEAL;
    const drawn = (seed >> 16) % (last + 1);
    [order[last], order[drawn]] = [order[drawn], order[last]];
  }
  return order.reverse().map((index, id) => ({
    id,
    rank: index % KING + 1,
    suit: SUIT_BLOCKS[suits].charAt(Math.floor(index / KING) % 4)
  }));
}
function dealTable(suits, number) {
  checkDeal(suits, number);
  const cards = shuffledCards(suits, number);
  const takeRow = () => {
    const row = cards.splice(0, COLUMN_COUNT);
    return PILE_OF_COLUMN.map((pile) => row[pile]);
  };
  const hiddenRows = [takeRow(), takeRow(), takeRow(), takeRow(), cards.splice(0, LONG_COLUMNS)];
  const columns = takeRow().map((card, column) => ({
    hidden: hiddenRows.flatMap((row) => row[column] ?? []),
    cards: [card]
  }));
  return { suits, columns, stock: Array.from({ length: 5 }, takeRow), runs: [] };
}
function dailyDeal(suits, day) {
  const number = (7919 * day + 10007 * suits) % DAILY_DEALS + 1;
  return NEVER_DAILY.includes(number) ? number + 1 : number;
}

// src/engine/pack.ts
function checkPack({ columns, stock, runs }) {
  const codesOf = (suit) => [...RANK_LETTERS].map((rank) => rank + suit);
  const cards = [...columns.flatMap(({ hidden, cards: cards2 }) => [...hidden, ...cards2]), ...stock.flat()];
  const counts = /* @__PURE__ */ new Map();
  for (const code of [...cards.map(cardCode), ...runs.flatMap(codesOf)])
    counts.set(code, (counts.get(code) ?? 0) + 1);
  const total = (suit) => codesOf(suit).reduce((sum, code) => sum + (counts.get(code) ?? 0), 0);
  const commonestFirst = [...SUITS].sort((a, b) => total(b) - total(a));
  const checks = LEVELS.map((suits) => {
    const check = { suits, missing: [], extra: [] };
    for (const suit of SUITS) {
      const wanted = commonestFirst.indexOf(suit) < suits ? RUNS_TO_WIN / suits : 0;
      for (const code of codesOf(suit)) {
        const surplus = (counts.get(code) ?? 0) - wanted;
        check[surplus > 0 ? "extra" : "missing"].push(...Array(Math.abs(surplus)).fill(code));
      }
    }
    return check;
  });
  const faults = ({ missing, extra }) => missing.length + extra.length;
  return checks.sort((a, b) => faults(a) - faults(b))[0];
}

// src/engine/table-text.ts
var MOST_CHARACTERS = 1e4;
var MOST_DEALS = 5;
var QUOTED = { characters: 30, cards: 16 };
var SUIT_LETTERS = {
  "\u2660": "S",
  "\u2664": "S",
  "\u2665": "H",
  "\u2661": "H",
  "\u2764": "H",
  "\u2666": "D",
  "\u2662": "D",
  "\u2663": "C",
  "\u2667": "C"
};
var codes = (cards) => cards.map(cardCode);
function formatTable(table) {
  const { columns, stock, runs } = table;
  const lines = [
    ...columns.map(({ hidden, cards }, index) => [
      `${index}:`,
      ...hidden.length ? [...codes(hidden), "|"] : [],
      ...codes(cards)
    ]),
    ...stock.map((deal) => ["stock:", ...codes(deal)]),
    ["runs:", ...runs]
  ];
  return lines.map((words) => words.join(" ")).join("\n");
}
var plain = (text) => text.normalize("NFKC").toUpperCase().replace(/[\p{Cf}\p{Mn}"“”`]/gu, "").replace(/[♠-♧❤]/g, (symbol) => SUIT_LETTERS[symbol]);
var WORDS = /<?(?:10|[2-9TJQKA]) ?[SHDC]>?(?![EFGILMNOPRUVWXYZ])|\||[^\s,;.|]+/g;
var CARD = /^(<?)(10|[2-9TJQKA]) ?([SHDC])>?$/;
var LABEL = /^(?:(?:COL(?:UMN)?\.?\s*)?(\d{1,2})\s*[:.)]|([A-Z]+)\s*\d?\s*:)/;
var wordsOf = (text) => text.match(WORDS) ?? [];
var quote = (word) => word.slice(0, QUOTED.characters);
function readColumn(text, nextId) {
  const words = wordsOf(text);
  const bar = words.indexOf("|");
  const names = words.filter((_, index) => index !== bar);
  const cards = [];
  for (const word of names) {
    const [, , rank, suit] = CARD.exec(word) ?? [];
    if (/^<?(X+|[?#*_-]+)>?$/.test(word)) return { problem: "tableUnknown", word: quote(word) };
    if (!rank) return { problem: "tableCard", word: quote(word) };
    cards.push({ id: nextId(), rank: RANK_LETTERS.indexOf(rank.replace("10", "T")) + 1, suit });
  }
  const hidden = Math.max(bar, names.map((word) => word.startsWith("<")).lastIndexOf(true) + 1);
  return { hidden: cards.slice(0, hidden), cards: cards.slice(hidden) };
}
var rankFirst = (text) => /\b(10|[2-9TJQKA])[SHDC]\b/.test(text) ? text : text.replace(/\b([SHDC])(10|[2-9TJQKA])\b/g, "$2$1");
function linesOf(text) {
  const lines = rankFirst(plain(text)).split(/[\r\n]/).map((line) => line.trim()).filter(Boolean);
  const isTitle = (line) => !/^(\d|COL|STOCK|TALON|RUNS)/.test(line) && !wordsOf(line).some((word) => CARD.test(word));
  while (lines[1] && isTitle(lines[0])) lines.shift();
  const bare = lines.filter((line) => !LABEL.test(line));
  const isStockFirst = /^(STOCK|TALON|DEAL)/.test(lines[0] ?? "") && !lines.some((line) => LABEL.exec(line)?.[1]);
  let column = isStockFirst && bare.length >= COLUMN_COUNT ? COLUMN_COUNT - bare.length : -Infinity;
  return lines.map((line) => !LABEL.test(line) && ++column > 0 ? `${column}: ${line}` : line);
}
function readLayout(text) {
  if (text.length > MOST_CHARACTERS) return { problem: "tableTooLong" };
  const columns = [];
  const stock = [];
  const runs = [];
  let firstColumn = 1;
  let id = 0;
  let isInStock = false;
  for (const line of linesOf(text)) {
    const [label = "", number, name] = LABEL.exec(line) ?? [];
    const rest = line.slice(label.length);
    if (name === "RUNS") {
      const word = wordsOf(rest).find((word2) => /[^SHDC]/.test(word2));
      if (word) return { problem: "tableSuit", word: quote(word) };
      runs.push(...rest.match(/[SHDC]/g) ?? []);
      continue;
    }
    if (name && !["STOCK", "TALON", "DEAL"].includes(name))
      return { problem: "tableLabel", word: quote(label) };
    if (label) isInStock = !!name;
    const column = readColumn(rest, () => id++);
    if ("problem" in column) return column;
    if (isInStock) {
      const cards = [...column.hidden, ...column.cards];
      while (cards.length) stock.push(cards.splice(0, COLUMN_COUNT));
      continue;
    }
    if (number === "0" && !columns.length) firstColumn = 0;
    if (number && Number(number) !== firstColumn + columns.length)
      return { problem: "tableOrder", column: Number(number) };
    columns.push(column);
  }
  return { columns, stock, runs, firstColumn };
}
function listOf(all) {
  const names = [...new Set(all)].map((code) => {
    const copies = all.filter((other) => other === code).length;
    return code.replace("T", "10") + (copies > 1 ? ` \xD7${copies}` : "");
  });
  return names.slice(0, QUOTED.cards).join(", ") + (names.length > QUOTED.cards ? ", \u2026" : "");
}
function columnProblem({ hidden, cards }, column) {
  if (hidden.length && !cards.length) return { problem: "tableHiddenTop", column };
  const holdsRun = cards.some(
    (_, end) => topRunLength(cards.slice(Math.max(end + 1 - KING, 0), end + 1)) === KING
  );
  return holdsRun ? { problem: "tableRun", column } : void 0;
}
function readTable(text) {
  const layout = readLayout(text);
  if ("problem" in layout) return layout;
  const { columns, stock, runs, firstColumn } = layout;
  if (columns.length !== COLUMN_COUNT) return { problem: "tableColumns", count: columns.length };
  const { suits, missing, extra } = checkPack(layout);
  if (missing.length || extra.length) {
    const problem = !extra.length ? "tableMissing" : missing.length ? "tableMixedUp" : "tableExtra";
    return { problem, missing: listOf(missing), extra: listOf(extra) };
  }
  if (stock.length > MOST_DEALS || stock.some((deal) => deal.length < COLUMN_COUNT))
    return { problem: "tableStock" };
  const problems = columns.map((column, index) => columnProblem(column, firstColumn + index));
  return problems.find(Boolean) ?? { suits, columns, stock, runs };
}

// src/engine/dates.ts
var MONTH_NAMES = "january february march april may june july august september october november december".split(" ");
var daysBefore = (monthsSinceMarch) => Math.floor((153 * monthsSinceMarch + 2) / 5);
var DAYS_TO_1970 = 719469;
var LONGEST_DATE = 100;
function dayOn(...[year, month, date]) {
  const months = 12 * year + month - 3;
  const years = Math.floor(months / 12);
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + daysBefore(months % 12) + date - DAYS_TO_1970;
}
function partsOf(day) {
  let year = 1970 + Math.floor(day / 366);
  while (dayOn(year + 1, 1, 1) <= day) year++;
  let month = 1;
  while (dayOn(year, month + 1, 1) <= day) month++;
  return [year, month, day - dayOn(year, month, 0)];
}
var formatDate = (day) => partsOf(day).map((part) => String(part).padStart(2, "0")).join("-");
var dayOf = (date) => dayOn(...date.split("-").map(Number));
function readingsOf(text) {
  const numbers = (pattern) => pattern.exec(text)?.slice(1).map(Number) ?? [];
  const [year, month, date] = numbers(
    /^(\d{4})[-/.\s年]+(\d\d?)[-/.\s月]+(\d\d?)(?:日|[t\s]\d\d:[\d:.+z-]+)?$/
  );
  if (year) return [[year, month, date]];
  const [, first, second, last] = /^(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/.,\s]+(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/.,\s]+(\d{4})$/.exec(
    text
  ) ?? [];
  if (!first || !second) return [];
  const monthOf = (word) => Number(word) || MONTH_NAMES.findIndex((name) => name.startsWith(word)) + 1;
  return [
    [Number(last), monthOf(first), Number(second)],
    [Number(last), monthOf(second), Number(first)]
  ];
}
var exists = (parts) => dayOn(...parts) > 0 && String(partsOf(dayOn(...parts))) === String(parts);
function parseDate(typed) {
  if (typed.length > LONGEST_DATE) return void 0;
  const text = unwrap(typed).replace(new RegExp("\\p{Pd}", "gu"), "-");
  const dates = new Set(
    readingsOf(text).filter(exists).map((parts) => formatDate(dayOn(...parts)))
  );
  return dates.size > 1 ? "ambiguous" : [...dates][0];
}

// src/engine/game.ts
var OPENING_SCORE = 500;
var RUN_BONUS = 100;
var startGame = (suits, deal, table = dealTable(suits, deal)) => ({
  suits,
  deal,
  opening: table,
  moves: [],
  stackMoves: [],
  now: { table, score: OPENING_SCORE, moveCount: 0 }
});
var gameFrom = (table) => startGame(table.suits, 0, table);
function stepAfter(before, move) {
  const played = play(before.table, move);
  if (!played.ok) return played.reason;
  const score = Math.max(0, before.score - 1) + RUN_BONUS * played.finished.length;
  return { table: played.table, score, moveCount: before.moveCount + 1, outcome: played, before };
}

// src/engine/game-text.ts
var FORMAT = { numbered: 1, ownTable: 2 };
var COUNT_LETTERS = "abcdefghijklm";
var MOST_MOVES = 1e5;
var MOST_CHARACTERS2 = 1e6;
function parseMove(word) {
  if (word === "x") return DEAL;
  if (word.length < 3) return void 0;
  return cardMove(Number(word[0]), Number(word[1]), COUNT_LETTERS.indexOf(word.charAt(2)) + 1);
}
function unpackTable(packed) {
  const piles = packed.split(".");
  const [stock = "", runs = ""] = piles.splice(COLUMN_COUNT);
  const columns = piles.map((pile, index) => `${index}: ${pile.replace("-", "|")}`);
  return readTable([...columns, `stock: ${stock}`, `runs: ${runs}`].join("\n"));
}
var wordsOf2 = (moves) => moves.match(/\d\d[a-m]|./g) ?? [];
var numberIn = (digits) => /^\d+$/.test(digits) ? Number(digits) : NaN;
function startOf(format, suits, start) {
  if (!isLevel(suits)) return { problem: "badSuits" };
  if (format === FORMAT.numbered) {
    return isDealNumber(numberIn(start)) ? startGame(suits, Number(start)) : { problem: "badDeal" };
  }
  const table = unpackTable(start);
  return "problem" in table ? table : gameFrom(table);
}
function parseGame(text) {
  if (text.length > MOST_CHARACTERS2) return { problem: "textTooLong" };
  const line = unwrap(text).replace(/[\s\p{Cf}]+/gu, "");
  const header = /^spider(\d+)\/(?:([^/]*)\/([^/]*)\/(\d+)\/(.*))?/.exec(line);
  const format = Number(header?.[1] ?? 0);
  if (!header || !format) return { problem: "notAGame" };
  if (format > FORMAT.ownTable) return { problem: "newerGame" };
  if (header[5] === void 0) return { problem: "cutShort" };
  const game = startOf(format, numberIn(header[2]), header[3]);
  if ("problem" in game) return game;
  const moveCount = Number(header[4]);
  const words = wordsOf2(header[5]);
  if (words.length > MOST_MOVES) return { problem: "tooLong" };
  const moves = [];
  let step = game.now;
  let now = step;
  for (const word of words) {
    const move = parseMove(word);
    if (!move) return { problem: "badMove", move: moves.length + 1 };
    const next = stepAfter(step, move);
    if (typeof next === "string") return { problem: "illegalMove", move: moves.length + 1 };
    step = next;
    if (moves.push(move) === moveCount) now = step;
  }
  return moveCount > moves.length ? { problem: "cutShort" } : { ...game, moves, now };
}

// src/messages/game-problems.ts
var GAME_PROBLEMS = {
  notAGame: "That is not a game. A game starts with \u201Cspider1/\u201D, and a table has a line of cards for each column.",
  newerGame: "That game is from a newer release.",
  tooLong: "A game can have at most 100,000 moves.",
  textTooLong: "That text is longer than 1,000,000 characters.",
  badSuits: "The number of suits must be 1, 2 or 4.",
  badDeal: "A game\u2019s number is a whole number from 1 to 2,147,483,647.",
  cutShort: "That game is cut short.",
  badMove: "Move {move} of that game cannot be read.",
  illegalMove: "Move {move} of that game breaks the rules."
};

// src/messages/placeholders.ts
var fillIn = (text, values2, numeral = String) => text.replace(/\{(\w+)\}/g, (placeholder, name) => {
  const value = Object.hasOwn(values2, name) ? values2[name] : void 0;
  return typeof value === "number" ? numeral(value) : value ?? placeholder;
});

// src/messages/table-problems.ts
var TABLE_PROBLEMS = {
  tableTooLong: "That table is longer than 10,000 characters.",
  tableCard: '"{word}" is not a card. Write a rank and then a suit, such as 10H or Q\u2660.',
  tableUnknown: '"{word}" stands for a card that is not known. Every card is needed, the hidden ones and the stock too.',
  tableSuit: '"{word}" is not a suit. Write S, H, D or C for each finished run.',
  tableLabel: 'A line starts with "{word}", and not with a column\u2019s number, "stock:" or "runs:".',
  tableColumns: "Each line is one column, and a table has ten. That one has {count}.",
  tableOrder: "In that table, column {column} is out of order.",
  tableStock: "The stock must be whole deals of ten cards, and at most five of them.",
  tableHiddenTop: "In that table, column {column} ends in a hidden card.",
  tableRun: 'In that table, column {column} holds a finished run. List its suit after "runs:" instead.',
  tableMissing: "Those cards do not make a pack. Missing: {missing}.",
  tableExtra: "Those cards do not make a pack. Extra: {extra}.",
  tableMixedUp: "Those cards do not make a pack. Missing: {missing}. Extra: {extra}."
};

// src/engine-parsers.ts
function checkText(name, text) {
  if (typeof text !== "string") throw new TypeError(`${name} must be a string, not ${typeof text}`);
}
function parseTable(text) {
  checkText("text", text);
  const table = readTable(text);
  if ("problem" in table) throw new SyntaxError(fillIn(TABLE_PROBLEMS[table.problem], table));
  return table;
}
function replayGame(text) {
  checkText("text", text);
  const game = parseGame(text);
  if ("problem" in game)
    throw new SyntaxError(fillIn({ ...GAME_PROBLEMS, ...TABLE_PROBLEMS }[game.problem], game));
  const { moveCount, score, table } = game.now;
  return { suits: game.suits, deal: game.deal, moveCount, score, won: isWon(table) };
}
function dailyDeal2(suits, date) {
  checkDeal(suits, 1);
  checkText("date", date);
  const read = parseDate(date);
  if (!read || read === "ambiguous")
    throw new RangeError(
      `date must have the year first, as in "2027-01-14", not ${JSON.stringify(date.slice(0, 30))}`
    );
  return dailyDeal(suits, dayOf(read));
}

// src/solver/loss-proof.ts
var MOVES_PER_PAUSE = 150;
var MOST_MOVES2 = 1100;
function* searchExhaustively(table, { capacity, survivors, loosePauses }, tally) {
  const catalogue = { columns: [] };
  const start = positionOf(table, catalogue);
  const stock = stockOf(table);
  const lister = new MoveLister(SPLIT_ANYWHERE);
  const looseGame = new LooseGame(Math.min(capacity, 2 ** 18), tally);
  const reached = new PositionList(capacity);
  const parents = new Int32Array(capacity);
  const numberOf = (position, dealsLeft) => reached.numberOf(dealsLeft ? position : [...position].sort((a, b) => a.id - b.id), dealsLeft);
  function successors(position, dealsLeft) {
    const length = lister.list(position, dealsLeft);
    const moves = lister.moves.slice(0, length);
    if (dealsLeft && canDeal(position)) moves.push(PACKED_DEAL);
    return moves.map(
      (move) => move === PACKED_DEAL ? [move, afterDeal(position, stock[dealsLeft - 1]), dealsLeft - 1] : [move, afterMove(position, move), dealsLeft]
    );
  }
  function* lineTo2(last) {
    const path = [];
    for (let number = last; number; number = parents[number]) path.unshift(number);
    const line = [];
    let [move, position, dealsLeft] = [0, start, stock.length];
    for (const number of path) {
      [move, position, dealsLeft] = successors(position, dealsLeft).find(
        ([, next, left]) => numberOf(next, left) === number
      );
      line.push(unpackMove(move));
      yield;
    }
    return line;
  }
  numberOf(start, stock.length);
  for (let number = 0, tried = 0; number < reached.size; number++) {
    if (reached.size + MOST_MOVES2 > capacity || catalogue.columns.length > MOST_COLUMNS) return void 0;
    if (++tried > MOVES_PER_PAUSE) {
      tried = 0;
      yield;
    }
    tally.positions++;
    const [position, dealsLeft] = reached.at(number, catalogue);
    if (!dealsLeft) {
      if (isCleared(position)) return yield* lineTo2(number);
      if (loosePauses && (yield* looseGame.isLost(position, loosePauses))) continue;
      if (!survivors--) return void 0;
    }
    for (const [, next, left] of successors(position, dealsLeft)) {
      const newNumber = reached.size;
      if (numberOf(next, left) === newNumber) parents[newNumber] = number;
      tried++;
    }
  }
  return catalogue.columns.length > MOST_COLUMNS ? void 0 : "lost";
}

// src/solver/plans.ts
var ROUNDS = 100;
var WIDEST = 1200;
var MOBILE = { ...QUICK_WIN, openRank: 45, openLater: 35, topRank: 35, awaitsDeal: 35, move: 15 };
var PLAIN = { ...SHORT_WIN, move: 8 };
var BARE = {
  ...PLAIN,
  buriesLower: 0,
  shallow: 0,
  kingOnFloor: 0,
  longRun: 0,
  openRank: 50,
  openLater: 0,
  topRank: 0,
  awaitsDeal: 0,
  move: 15
};
var beam = (width, splits, weights2 = QUICK_WIN) => ({
  width,
  weights: weights2,
  splits,
  patience: width < 16 ? 8 : width < 200 ? 10 : 16,
  loosePauses: 0
});
var waryBeam = (width, splits, weights2) => ({
  ...beam(width, splits, weights2),
  loosePauses: 3,
  effort: width * 6e3
});
var proof = (capacity, survivors, effort) => ({
  capacity,
  survivors,
  effort,
  loosePauses: 500
});
function jittered(weights2, seed) {
  const result = { ...weights2 };
  for (const name of Object.keys(result)) {
    seed = scramble(seed);
    result[name] += Math.round(result[name] * seed / 2 ** 32);
  }
  return result;
}
function* plansForVerdict(suits) {
  yield beam(3 * suits, SPLIT_TO_LENGTHEN);
  yield beam(6 * suits, SPLIT_TO_LENGTHEN);
  yield beam(40, SPLIT_TO_LENGTHEN, PLAIN);
  yield proof(2 ** 12, 100, 15e3);
  for (let round = 1; round <= ROUNDS; round++) {
    const width = Math.min(40 * 1.25 ** round, WIDEST);
    const weights2 = jittered(round % 2 ? MOBILE : PLAIN, round);
    yield beam(width, round % 4 < 2 ? SPLIT_TO_LENGTHEN : SPLIT_ONTO_SUIT, weights2);
    if (round > 3 && round % 3 === 2) {
      yield waryBeam(width / 3, round % 2 ? SPLIT_ONTO_SUIT : SPLIT_ONTO_CARD, weights2);
    }
    if (round > 11) yield beam(width, round % 2 ? SPLIT_ONTO_SUIT : SPLIT_TO_LENGTHEN, jittered(BARE, round));
    if (round === 9) yield proof(2 ** 17, 30, 8e5);
    if (round === 16) yield* [beam(WIDEST, SPLIT_ONTO_SUIT), proof(2 ** 19, 1e5, 1e7)];
  }
}
var plansForShortening = (length) => [length / 4, length * 1.5].map((width) => beam(Math.min(width, 220), SPLIT_TO_LENGTHEN, SHORT_WIN));

// src/solver/beam.ts
var Beam = class {
  constructor(start, stock, weights2, splits, seen) {
    this.moved = new Queue();
    this.dealt = new Queue();
    this.#seen = seen;
    this.#stock = stock;
    this.#weights = weights2;
    this.#lister = new MoveLister(splits);
    const first = this.#judge(start, stock.length, void 0, PACKED_DEAL);
    first.position = start;
    this.dealt.push(first);
  }
  #seen;
  #stock;
  #weights;
  #lister;
  positionAt(candidate, dealsLeft) {
    return candidate.position ??= candidate.move === PACKED_DEAL ? afterDeal(candidate.before.position, this.#stock[dealsLeft]) : afterMove(candidate.before.position, candidate.move);
  }
  /** Queues each move from a candidate that has been taken. */
  addMoves(candidate, dealsLeft) {
    const position = candidate.position;
    for (let index = this.#lister.list(position, dealsLeft); index--; ) {
      const move = this.#lister.moves[index];
      const source = position[fromOf(move)];
      const target = position[toOf(move)];
      position[fromOf(move)] = lift(source, countOf(move));
      position[toOf(move)] = put(target, source, countOf(move));
      const next = this.#judge(position, dealsLeft, candidate, move);
      if (next) this.moved.push(next);
      position[fromOf(move)] = source;
      position[toOf(move)] = target;
    }
  }
  /** Queues the deal from a candidate that has been taken, first filling any empty columns. */
  addDeal(candidate, dealsLeft) {
    const deal = this.#stock[dealsLeft - 1];
    let position = candidate.position;
    while (!canDeal(position)) {
      const move = cheapestFill(position, deal);
      position = afterMove(position, move);
      candidate = {
        ...candidate,
        before: candidate,
        move,
        priority: candidate.priority + this.#weights.move,
        position
      };
    }
    const next = this.#judge(afterDeal(position, deal), dealsLeft - 1, candidate, PACKED_DEAL);
    if (next) this.dealt.push(next);
  }
  /** The candidate for a position, unless that has been seen before. */
  #judge(position, dealsLeft, before, move) {
    const factor = dealsLeft ? LIST_FACTOR : 1;
    let hash = dealsLeft;
    let signature = 0;
    for (let index = 0; index < COLUMN_COUNT; index++) {
      const column = position[index];
      hash = Math.imul(hash, factor) + column.hash | 0;
      signature = Math.imul(signature, factor) + column.signature | 0;
    }
    hash >>= 1;
    signature >>= 1;
    if (this.#seen.has(hash)) return void 0;
    const cost = positionCost(position, dealsLeft ? this.#stock[dealsLeft - 1] : void 0, this.#weights);
    const priority = cost + (before ? before.priority - before.cost + this.#weights.move : 0);
    return { before, move, cost, priority, hash, signature, position: void 0 };
  }
};
function cheapestFill(position, deal) {
  const to = position.findIndex(({ height }) => !height);
  let cheapest = 0;
  let lowest = Infinity;
  position.forEach((source, from) => {
    const count = Math.min(source.runLength, source.height - 1);
    if (count < 1) return;
    const cost = addCard(lift(source, count), deal[from]).cost - addCard(source, deal[from]).cost + addCard(put(position[to], source, count), deal[to]).cost;
    if (cost < lowest) {
      lowest = cost;
      cheapest = packMove(from, to, count);
    }
  });
  return cheapest;
}

// src/solver/seen-set.ts
var SeenSet = class {
  #slots;
  constructor(size) {
    this.#slots = new Int32Array(1 << 32 - Math.clz32(size));
  }
  // The lowest bit is set in what is stored, so that an unused slot matches nothing.
  has(hash) {
    return this.#slots[hash & this.#slots.length - 1] === (hash | 1);
  }
  add(hash) {
    this.#slots[hash & this.#slots.length - 1] = hash | 1;
  }
};

// src/solver/win-search.ts
var CANDIDATES_PER_PAUSE = 64;
var LAST_PATIENCE = 24;
var SEEN_PER_WIDTH = 255;
var LOOSE_CAPACITY = 2 ** 18;
function lineTo(candidate) {
  const line = [];
  for (; candidate.before; candidate = candidate.before) line.push(unpackMove(candidate.move));
  return line.reverse();
}
function* searchForWin(table, { width, weights: weights2, splits, patience, loosePauses }, tally) {
  const start = positionOf(table, { columns: [], costOf: (column) => columnCost2(column, weights2) });
  const seen = new SeenSet(width * SEEN_PER_WIDTH);
  const beam2 = new Beam(start, stockOf(table), weights2, splits, seen);
  const looseGame = loosePauses ? new LooseGame(LOOSE_CAPACITY, tally) : void 0;
  let layers = 0;
  let candidates = 0;
  for (let dealsLeft = table.stock.length; dealsLeft >= 0; dealsLeft--) {
    beam2.moved = beam2.dealt;
    beam2.dealt = new Queue();
    let lowest = Infinity;
    for (let idle = 0; idle < (dealsLeft ? patience : LAST_PATIENCE); idle++) {
      const layer = beam2.moved;
      beam2.moved = new Queue();
      const layerHash = scramble(++layers);
      for (let kept = 0, candidate; kept < width && (candidate = layer.pop()); ) {
        if (++candidates % CANDIDATES_PER_PAUSE === 0) yield;
        const idea = candidate.signature ^ layerHash;
        if (seen.has(candidate.hash) || seen.has(idea)) continue;
        seen.add(candidate.hash);
        tally.positions++;
        const position = beam2.positionAt(candidate, dealsLeft);
        if (dealsLeft) beam2.addDeal(candidate, dealsLeft);
        else if (isCleared(position)) return lineTo(candidate);
        else if (looseGame && mayHaveLost(candidate) && (yield* looseGame.isLost(position, loosePauses)))
          continue;
        seen.add(idea);
        kept++;
        beam2.addMoves(candidate, dealsLeft);
        if (candidate.cost < lowest) {
          lowest = candidate.cost;
          idle = 0;
        }
      }
    }
  }
  return void 0;
}
var mayHaveLost = ({ move, signature, before }) => move === PACKED_DEAL || signature !== before.signature;

// src/solver/solve.ts
var DEFAULT_TIME_MS = 5e3;
var REPLAYED_PER_PAUSE2 = 50;
function* winsOnEngine(table, moves) {
  for (const [index, move] of moves.entries()) {
    const played = play(table, move);
    if (!played.ok) return false;
    table = played.table;
    if (index % REPLAYED_PER_PAUSE2 === 0) yield;
  }
  return isWon(table);
}
function* searchVerdict(table, { outOfTime, shortLine, tally = { positions: 0 }, plans = plansForVerdict(table.suits) }) {
  function* attempt(plan) {
    const mostPositions = tally.positions + (plan.effort ?? Infinity);
    const search = "width" in plan ? searchForWin(table, plan, tally) : searchExhaustively(table, plan, tally);
    let step;
    while (!(step = search.next()).done) {
      yield;
      if (outOfTime() || tally.positions > mostPositions) return void 0;
    }
    yield;
    return !Array.isArray(step.value) || (yield* winsOnEngine(table, step.value)) ? step.value : void 0;
  }
  if (isWon(table)) return { outcome: "winnable", moves: [] };
  let moves;
  for (const plan of plans) if ((moves = yield* attempt(plan)) || outOfTime()) break;
  if (!moves) return { outcome: "unknown" };
  if (moves === "lost") return { outcome: "unwinnable" };
  for (const plan of shortLine ? plansForShortening(moves.length) : []) {
    if (outOfTime()) break;
    const other = yield* attempt(plan);
    if (Array.isArray(other) && other.length < moves.length) moves = other;
  }
  return { outcome: "winnable", moves };
}
function solve(table, { timeMs = DEFAULT_TIME_MS } = {}) {
  if (typeof timeMs !== "number") throw new TypeError(`timeMs must be a number, not ${typeof timeMs}`);
  if (!(timeMs >= 0)) throw new RangeError(`timeMs must be 0 or more, not ${timeMs}`);
  const deadline = performance.now() + timeMs;
  return runToEnd(searchVerdict(table, { outOfTime: () => performance.now() >= deadline }));
}
export {
  chanceOf,
  dailyDeal2 as dailyDeal,
  dealTable,
  formatTable,
  hints,
  legalMoves,
  parseTable,
  play,
  puzzlesIn,
  replayGame,
  review,
  solve,
  viewOf
};
