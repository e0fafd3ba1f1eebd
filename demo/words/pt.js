// The words of the pages that `play-pages.js` makes. A machine translation.
export default {
  questions: 'Perguntas',
  otherWays: 'Mais formas de jogar',
  toTable: 'Voltar à mesa',
  toRules: 'Regras e dicas',
  strategy: 'Estratégia (em inglês)',
  note: 'Esta página é uma tradução automática.',
  pages: {
    'one-suit': {
      name: 'Um naipe',
      title: 'Paciência Spider de um naipe: fácil e grátis',
      description:
        'Jogue Paciência Spider com um naipe, o nível fácil. Grátis, com dicas e uma lição curta. Sem anúncios e sem conta.',
      lead: 'Só espadas, então toda sequência pode se mover. Para aprender ou relaxar.',
      rule: 'As 104 cartas são de espadas. As que descem de uma em uma se movem juntas.',
      tips: [
        'Revele primeiro as cartas ocultas. Quase toda derrota deixa cartas viradas.',
        'Mova antes a carta mais alta, para que a mais baixa possa segui-la.',
        'Esvazie cedo a coluna mais curta e use-a para mover sequências longas.',
      ],
      questions: [
        [
          'Um naipe é bom para começar?',
          'Sim. Tem todas as regras, menos a mais difícil: manter os naipes separados. A ajuda do menu traz uma lição curta.',
        ],
        [
          'Toda partida pode ser vencida?',
          'Quase toda. No início você recebe jogos suaves, escolhidos porque podem ser vencidos. Também dá para pedir um ao acaso.',
        ],
        ['Quando passar para dois naipes?', 'Quando você vencer quase sempre sem desfazer.'],
      ],
    },
    'two-suits': {
      name: 'Dois naipes',
      title: 'Paciência Spider de dois naipes: médio e grátis',
      description:
        'Jogue Paciência Spider com dois naipes, o nível médio. Grátis, com dicas que não espiam e análise de cada partida. Sem anúncios e sem conta.',
      lead: 'Espadas e copas. Misturá-las ganha tempo, e o preço vem depois.',
      rule: 'São 52 cartas de espadas e 52 de copas. Um naipe pode ir sobre o outro, mas uma pilha misturada se move por partes.',
      tips: [
        'Entre dois lugares para uma carta, escolha o do seu naipe.',
        'Se precisar misturar, faça isso sobre cartas altas, que deixam mais jogadas.',
        'Use cada coluna vazia para separar os naipes antes de preenchê-la.',
      ],
      questions: [
        [
          'Dois naipes é difícil?',
          'Com cuidado se vence a maioria, mesmo sem desfazer. Sem cuidado, as jogadas logo acabam.',
        ],
        [
          'Posso pôr copas sobre espadas?',
          'Sim, se for um valor abaixo. As duas não poderão se mover juntas.',
        ],
        ['Por que perdi?', 'Abra a análise no fim. Ela separa seus erros do azar e deixa você refazê-los.'],
      ],
    },
    'four-suits': {
      name: 'Quatro naipes',
      title: 'Paciência Spider de quatro naipes: difícil e grátis',
      description:
        'Jogue a Paciência Spider clássica de quatro naipes. Grátis, com análise, desafios e estatísticas. Sem anúncios e sem conta.',
      lead: 'Dois baralhos inteiros. Cada coluna vazia conta, e cada vitória é merecida.',
      rule: 'Há duas de cada carta. Só as do mesmo naipe se movem juntas.',
      tips: [
        'Busque antes de tudo uma coluna vazia. Sem ela, pouco se organiza.',
        'Junte por naipe tudo o que puder antes de revelar uma carta ou distribuir.',
        'Conte os naipes. Quando as 13 cartas de um aparecerem, procure reuni-las.',
      ],
      questions: [
        [
          'Com que frequência se vence com quatro naipes?',
          'Conhecendo todas as cartas, quase sempre. Nossas dicas só veem o que você vê, e vencem pouco mais da metade.',
        ],
        [
          'As dicas trapaceiam?',
          'Não. Nunca veem as cartas ocultas nem o monte. Só o solucionador faz isso.',
        ],
        ['Como melhorar?', 'Analise suas derrotas e escolha Praticar no menu. Seus erros viram desafios.'],
      ],
    },
    daily: {
      name: 'Jogo do dia',
      title: 'Paciência Spider diária: um jogo novo a cada dia',
      description:
        'Jogue a Paciência Spider de hoje com um, dois ou quatro naipes. Todos recebem as mesmas cartas, e dá para vencer. Mantenha sua sequência.',
      lead: 'As mesmas cartas para todos, e sempre dá para vencer.',
      rule: 'Cada nível tem seu jogo, que muda à meia-noite. Você pode recomeçá-lo quantas vezes quiser.',
      tips: [
        'Vá com calma. A pontuação conta jogadas, não minutos.',
        'Se travar, recomece e use o que aprendeu sobre as cartas ocultas.',
        'Sua própria partida não se perde: ela espera na sua lista.',
      ],
      questions: [
        ['Todo jogo diário pode ser vencido?', 'Sim. Um solucionador venceu todos.'],
        ['Perdi um dia. Minha sequência acabou?', 'Não. Abra Jogos diários no menu e vença o daquele dia.'],
        ['Compartilhar revela as cartas?', 'Não. Mostra jogadas, tempo e progresso, mas nenhuma carta.'],
      ],
    },
  },
};
