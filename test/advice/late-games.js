import { parseGame } from '../../src/engine/game-text.ts';
import { GAMES } from '../support/games.js';

const tableAt = (text) => parseGame(text).now.table;

/** Four-suit games with the stock gone. */
export const LATE = {
  /** Deal 288: stuck, but with far too many ways of shuttling runs to try them all. */
  shuttling: tableAt(
    'spider1/4/288/34/49axx23a93a87a51ax17a45a14b13a16a15a54a15axx09a40a79a21a21a32c65a92b72a72b57b49a37a39a57a36b',
  ),
  /** Deal 2160: stuck, by a proof too long for the quick check. */
  longProof: tableAt(GAMES.longProof),
  /** Deal 2048: neither a way out nor a proof is within reach. */
  undecided: tableAt(GAMES.undecided),
};

/** By deal number: a run can be finished in six moves, which the beam does not find. */
export const SIX_MOVES_OUT = {
  196: tableAt(
    'spider1/4/196/176/43a16a53a29a73a49a09a41a49a59a24a24a25a20ax84ax19a64a41a64a69a26a20b64b82a86a86a54ax86a27a23a03a84a41b02b01a21b03a41c07b32b38b28b08a78b73b75a76a06a94a94a09a34c37a32a34a83b74a27a32c83a28c89e12c16b26c41i32a34a04a70a74a04a73a83c18j90f69b06f70a71a37c31a01a60f61a63b13a03f10a16a06a30f36a31b61a01f30a37a39a29a37a39a42a97b27a42a49a43c04a29a60a62a02a60b46b04b20a24a62d69a04a60a96b09a10f31c79a71b67c63ax07a05f40a64a16a01a60bx41a71a78a08a24a12a02b80c85a81k78a74e72c10a18b17c31a72b73a07a02b72a47g46a16b71g28a17j21i72j81a47a54a75a',
  ),
  291: tableAt(
    'spider1/4/291/158/30a90a61a26ax04a06a96a09a04a54a50a36a56a57a78b76a26a36a73a89b87ax76a74b95a90b93a09c20a90d26a93a23a21a21a92a02d62c65a85a86a40b56a04b09a83a80ax72a76a86a30a03b40a24a74a86a84a37d30b23a28h29a02c80g89a01i29c02a48b43a73d47b94c79b47d45a87b04a48b42b82b78b74d37d35a85b74d67a68b65a85b68a65a76a86a57a58b67a65c75a86b76a47d18i41e71d41a07a08a61a01a30b38bx08a07b70c72a64a67b64a74b68a67a60a62a06d15a15a31a76a30a03a30b13g32h43b46b41a46a81a84a57a56b56a58f05b98a49b20k82hx31a38b03a01k',
  ),
};
