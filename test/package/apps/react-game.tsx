import { useRef, useState } from 'react';
import 'spider-solitaire/react';
import type { SpiderGame } from 'spider-solitaire';

export function Game() {
  const game = useRef<SpiderGame>(null);
  const [suits, setSuits] = useState<2 | 4>(2);
  const [moves, setMoves] = useState<number>();
  return (
    <>
      <spider-game
        ref={game}
        suits={suits}
        deal={617}
        without="solver"
        paused={false}
        onspider-before-start={(event) => event.detail.waitFor(Promise.resolve())}
        storage-key="app"
        theme={suits === 2 ? 'dark' : undefined}
        onspider-change={(event) => setMoves(event.detail.state.moveCount)}
      />
      <output>{moves} moves</output>
      <button onClick={() => game.current?.undo()}>Take it back</button>
      <button onClick={() => setSuits(4)}>Harder</button>
    </>
  );
}

// @ts-expect-error There is no three-suit game.
export const refused = () => <spider-game suits={3} />;
