import 'spider-solitaire/vue';
import { createApp } from 'vue/dist/vue.esm-browser.js';

const app = createApp({
  data: () => ({ suits: 2, moves: undefined }),
  template: `
    <spider-game
      ref="game"
      :suits="suits"
      deal="617"
      storage-key="app"
      :theme="suits === 2 ? 'dark' : undefined"
      @spider-change="moves = $event.detail.state.moveCount"
    />
    <output>{{ moves }} moves</output>
    <button @click="$refs.game.undo()">Take it back</button>
    <button @click="suits = 4">Harder</button>`,
});
app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('spider-');
app.mount('main');
