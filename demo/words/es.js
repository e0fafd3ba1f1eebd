// The words of the pages that `play-pages.js` makes. A machine translation.
export default {
  questions: 'Preguntas',
  otherWays: 'Más formas de jugar',
  toTable: 'Volver a la mesa',
  toRules: 'Reglas y consejos',
  strategy: 'Estrategia (en inglés)',
  note: 'Esta página es una traducción automática.',
  pages: {
    'one-suit': {
      name: 'Un palo',
      title: 'Solitario Spider de un palo: fácil y gratis',
      description:
        'Juega al Solitario Spider de un palo, el nivel fácil. Gratis, con pistas y una breve lección. Sin anuncios y sin cuenta.',
      lead: 'Solo picas, así que toda escalera se puede mover. Para aprender o relajarse.',
      rule: 'Las 104 cartas son picas. Las que bajan de una en una se mueven juntas.',
      tips: [
        'Descubre primero las cartas ocultas. Casi todas las derrotas llegan con cartas boca abajo.',
        'Mueve antes la carta más alta, para que la más baja pueda seguirla.',
        'Vacía pronto la columna más corta y úsala para mover escaleras largas.',
      ],
      questions: [
        [
          '¿Un palo es bueno para empezar?',
          'Sí. Tiene todas las reglas menos la más difícil: mantener separados los palos. La ayuda del menú incluye una breve lección.',
        ],
        [
          '¿Se pueden ganar todas las partidas?',
          'Casi todas. Al principio recibes repartos suaves, elegidos porque se pueden ganar. Al empezar una partida puedes pedir uno al azar.',
        ],
        ['¿Cuándo paso a dos palos?', 'Cuando ganes casi siempre sin deshacer.'],
      ],
    },
    'two-suits': {
      name: 'Dos palos',
      title: 'Solitario Spider de dos palos: medio y gratis',
      description:
        'Juega al Solitario Spider de dos palos, el nivel medio. Gratis, con pistas que no espían y un análisis de cada partida. Sin anuncios y sin cuenta.',
      lead: 'Picas y corazones. Mezclarlos da tiempo, y se paga después.',
      rule: 'Hay 52 picas y 52 corazones. Un palo puede ir sobre el otro, pero un montón mezclado se mueve por partes.',
      tips: [
        'Entre dos sitios para una carta, elige el de su palo.',
        'Si tienes que mezclar, hazlo sobre cartas altas, que dejan más jugadas.',
        'Usa cada columna vacía para ordenar por palos antes de llenarla.',
      ],
      questions: [
        [
          '¿Es difícil con dos palos?',
          'Con cuidado se ganan casi todas, incluso sin deshacer. Sin cuidado, pronto no quedan jugadas.',
        ],
        [
          '¿Puedo poner un corazón sobre una pica?',
          'Sí, si es un número menor. Luego no podrán moverse juntas.',
        ],
        [
          '¿Por qué perdí?',
          'Abre el análisis al terminar. Separa tus errores de tu mala suerte y te deja repetirlos.',
        ],
      ],
    },
    'four-suits': {
      name: 'Cuatro palos',
      title: 'Solitario Spider de cuatro palos: difícil y gratis',
      description:
        'Juega al Solitario Spider clásico de cuatro palos. Gratis, con análisis, problemas y estadísticas. Sin anuncios y sin cuenta.',
      lead: 'Dos barajas enteras. Cada columna vacía cuenta y cada victoria se gana.',
      rule: 'Hay dos de cada carta. Solo se mueven juntas las de un mismo palo.',
      tips: [
        'Busca ante todo una columna vacía. Sin ella se puede ordenar muy poco.',
        'Une por palo todo lo posible antes de descubrir una carta o repartir.',
        'Cuenta los palos. Cuando se vean las 13 cartas de uno, busca cómo reunirlas.',
      ],
      questions: [
        [
          '¿Cuántas veces se gana con cuatro palos?',
          'Conociendo todas las cartas, casi siempre. Nuestras pistas solo ven lo que tú ves, y ganan algo más de la mitad.',
        ],
        [
          '¿Hacen trampa las pistas?',
          'No. Nunca ven las cartas ocultas ni el mazo. Solo lo hace el solucionador.',
        ],
        [
          '¿Cómo puedo mejorar?',
          'Analiza tus derrotas y elige Practicar en el menú. Convierte tus errores en problemas.',
        ],
      ],
    },
    daily: {
      name: 'Reparto del día',
      title: 'Solitario Spider diario: un reparto nuevo cada día',
      description:
        'Juega el Solitario Spider de hoy con uno, dos o cuatro palos. Todos reciben las mismas cartas y se pueden ganar. Mantén tu racha.',
      lead: 'Las mismas cartas para todos, y siempre se pueden ganar.',
      rule: 'Cada nivel tiene su reparto, que cambia a medianoche. Puedes reiniciarlo cuantas veces quieras.',
      tips: [
        'Tómate tu tiempo. La puntuación cuenta jugadas, no minutos.',
        'Si te atascas, reinicia y usa lo que sabes de las cartas ocultas.',
        'Tu propia partida no se pierde: te espera en tu lista.',
      ],
      questions: [
        ['¿Se pueden ganar todos los repartos diarios?', 'Sí. Un solucionador los ha ganado todos.'],
        ['Me salté un día. ¿Perdí la racha?', 'No. Abre Repartos diarios en el menú y gana el de ese día.'],
        ['¿Compartir revela las cartas?', 'No. Muestra jugadas, tiempo y progreso, pero ninguna carta.'],
      ],
    },
  },
};
