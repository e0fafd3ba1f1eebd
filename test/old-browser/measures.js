/** What a reader would see. Each function is sent to the page whole, so none can call another. */

/** The WCAG contrast of an element's text with the computed background colours behind it. */
export function contrastOf(_, element) {
  const backgrounds = [];
  for (let layer = element; layer; layer = layer.parentElement ?? layer.getRootNode().host)
    backgrounds.unshift(getComputedStyle(layer).backgroundColor);

  // A canvas reads every notation of colour, and blends those that are not opaque.
  const canvas = document.createElement('canvas').getContext('2d');
  const luminanceAfter = (colours) => {
    for (const colour of colours) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data]
      .map((byte) => byte / 255)
      .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const paper = luminanceAfter(['white', ...backgrounds]);
  const ink = luminanceAfter([getComputedStyle(element).color]);
  return (Math.max(paper, ink) + 0.05) / (Math.min(paper, ink) + 0.05);
}

/** The element that shows the rank, on each face-up card in the columns. */
export const ranksOf = (game) =>
  [...game.shadowRoot.querySelectorAll('[part~=column] [role=option]')].map((card) =>
    [...card.shadowRoot.querySelectorAll('*')].find(
      (element) => !element.children.length && element.textContent === card.rank,
    ),
  );

/** The pieces of a notice's text that lie under a button. */
export function textUnder(_, notice, button) {
  const cover = button.getBoundingClientRect();
  const isCovered = ({ left, right, top, bottom }) =>
    left < cover.right && right > cover.left && top < cover.bottom && bottom > cover.top;
  const covered = [];
  const texts = document.createTreeWalker(notice, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const range = new Range();
    range.selectNodeContents(texts.currentNode);
    if (!button.contains(texts.currentNode) && [...range.getClientRects()].some(isCovered))
      covered.push(texts.currentNode.data);
  }
  return covered;
}

export function windowBox() {
  const { clientWidth, clientHeight } = document.documentElement;
  return new DOMRect(0, 0, clientWidth, clientHeight).toJSON();
}

/** How many of the window's corners show the game. A box alone would not tell of clipping. */
export function cornersShowing(game) {
  const { clientWidth, clientHeight } = document.documentElement;
  const corners = [2, clientWidth - 2].flatMap((x) => [2, clientHeight - 2].map((y) => [x, y]));
  return corners.filter(([x, y]) => document.elementFromPoint(x, y) === game).length;
}
