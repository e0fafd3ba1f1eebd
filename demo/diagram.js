const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };
const SIGNS = { to: 'M3 12h17m-6-7 7 7-7 7', not: 'M5 5l14 14M19 5 5 19' };

function drawCard(text) {
  if (text === '##') return '<spider-card face-down></spider-card>';
  const [, rank, suit, isMarked] = /^(\w+)([SHDC])(\*?)$/.exec(text);
  return `<spider-card rank="${rank}" suit="${SUITS[suit]}"${isMarked ? ' class="marked"' : ''}></spider-card>`;
}

function drawItem(text) {
  if (text in SIGNS) return `<svg class="sign ${text}" viewBox="0 0 24 24"><path d="${SIGNS[text]}"/></svg>`;
  if (!text.startsWith('[')) return drawCard(text);
  return `<spider-column>${(text.match(/[\w#*]+/g) ?? []).map(drawCard).join('')}</spider-column>`;
}

/**
 * Markup for a picture such as `[## 6H*] to [7S]`: brackets make a column, `##` is a hidden card, a star
 * marks a card, and `to` and `not` are signs. It is a template, so that it costs nothing until it is shown.
 */
export const drawDiagram = (text) =>
  `<template>${text
    .match(/\[.*?\]|\S+/gs)
    .map(drawItem)
    .join('')}</template>`;
