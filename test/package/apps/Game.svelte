<script>
  import 'spider-solitaire';

  let game;
  let suits = $state(2);
  let moves = $state();
</script>

<spider-game
  bind:this={game}
  {suits}
  deal={617}
  storage-key="app"
  theme={suits === 2 ? 'dark' : undefined}
  onspider-change={(event) => (moves = event.detail.state.moveCount)}
></spider-game>
<output>{moves} moves</output>
<button onclick={() => game.undo()}>Take it back</button>
<button onclick={() => (suits = 4)}>Harder</button>
