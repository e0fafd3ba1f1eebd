import { type Card, KING, SUITS } from '../engine/cards.js';

/** A card as one number, such that the next card down in its suit is one less. */
export const packCard = ({ rank, suit }: Card): number => SUITS.indexOf(suit) * 16 + rank;
export const rankOf = (card: number): number => card & 15;

export const scramble = (value: number): number => {
  value = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  value = Math.imul(value ^ (value >>> 12), 0x297a2d39);
  return value ^ (value >>> 15);
};

/** What the columns of one search share. */
export interface Family {
  size: number;
  costOf(column: Column): number;
}

export class Column {
  declare readonly family: Family;
  declare readonly id: number;
  declare readonly card: number;
  declare readonly rank: number;
  declare readonly below: Column;
  declare readonly underRun: Column;
  declare readonly runLength: number;
  declare readonly height: number;
  declare readonly hash: number;
  declare readonly signature: number;
  declare readonly cost: number;
  declare firstChild: Column | undefined;
  declare sibling: Column | undefined;

  constructor(family: Family, below?: Column, card = 0, joined = false) {
    this.family = family;
    this.id = family.size++;
    this.card = card;
    this.rank = rankOf(card);
    this.below = below ?? this;
    this.underRun = joined ? below!.underRun : this.below;
    this.runLength = joined ? below!.runLength + 1 : below ? 1 : 0;
    this.height = below ? below.height + 1 : 0;
    this.hash = scramble(this.id);
    this.signature = !below
      ? 0
      : below.rank === this.rank + 1
        ? below.signature
        : scramble(below.signature + this.rank);
    this.cost = 0;
    this.firstChild = this.sibling = undefined;
    if (below) this.cost = family.costOf(this);
  }

  add(card: number): Column {
    let child = this.firstChild;
    while (child && child.card !== card) child = child.sibling;
    if (!child) {
      child = new Column(this.family, this, card, card + 1 === this.card);
      child.sibling = this.firstChild;
      this.firstChild = child;
    }
    return child.runLength === KING ? child.underRun : child;
  }
}

export function lift(column: Column, count: number): Column {
  if (count === column.runLength) return column.underRun;
  while (count--) column = column.below;
  return column;
}

export function put(target: Column, source: Column, count: number): Column {
  while (count--) target = target.add(source.card + count);
  return target;
}
