// Trains the network of src/advice/network.ts on recorded games, by TD(lambda) with Adam. It is in C because vector
// instructions make it some twenty times quicker. hint-network.js compiles it, and defines the sizes and units.
//
// trainer WEIGHTS SEED PASSES RATE LAMBDA GAMES...
// WEIGHTS holds a signed byte for each weight, and is rewritten. If all are 0, training starts from random ones.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define POOLED (COLUMN_UNITS + RANK_UNITS + SUIT_UNITS)
#define JOINED (POOLED + TABLE_FEATURES)

// Where each group's features begin, and each layer's weights.
enum { RANKS_AT = COLUMNS * COLUMN_FEATURES, SUITS_AT = RANKS_AT + RANKS * RANK_FEATURES };
enum { TABLE_AT = SUITS_AT + SUITS * SUIT_FEATURES, FEATURES = TABLE_AT + TABLE_FEATURES };
enum {
  RANK_LAYER = (COLUMN_FEATURES + 1) * COLUMN_UNITS,
  SUIT_LAYER = RANK_LAYER + (RANK_FEATURES + 1) * RANK_UNITS,
  FIRST_LAYER = SUIT_LAYER + (SUIT_FEATURES + 1) * SUIT_UNITS,
  SECOND_LAYER = FIRST_LAYER + (JOINED + 1) * FIRST_UNITS,
  OUTPUT_LAYER = SECOND_LAYER + (FIRST_UNITS + 1) * SECOND_UNITS,
  WEIGHTS = OUTPUT_LAYER + SECOND_UNITS + 1,
};

// Samples are worked on a few at a time, which keeps the processor busy, and the weights move once a batch.
enum { TOGETHER = 4, BATCH = 512, LANES = 16 };
// The targets are set for this many games at a time, so that they keep up with the network.
enum { GAMES_AT_ONCE = 1000 };
// Adam's memory of the gradient and of its square.
static const float MOMENTUM = 0.9f, SQUARE_MOMENTUM = 0.998f;
// Draws each weight towards 0, which makes them compress well.
static const float DECAY = 0.02f;

// A line that was judged, as record-games.js writes it.
typedef struct {
  uint8_t features[FEATURES], played, endsGame, won;
} Sample;

typedef struct {
  const Sample *sample;
  float target;
} Lesson;

typedef float Vector __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
#define INLINE static inline __attribute__((always_inline))
#define EACH(index, count) for (int index = 0; index < (count); index++)
#define UNROLLED(index, count) _Pragma("GCC unroll 16") EACH(index, count)

static float weights[WEIGHTS] __attribute__((aligned(64))), gradient[WEIGHTS] __attribute__((aligned(64)));
static float meanGradient[WEIGHTS], meanSquare[WEIGHTS];
// The two middle layers with a row for each unit, for passing errors back.
static float firstByUnit[FIRST_UNITS][POOLED], secondByUnit[SECOND_UNITS][FIRST_UNITS];
// What each layer last read or gave.
static float features[TOGETHER][FEATURES], joined[TOGETHER][JOINED];
static float columns[TOGETHER][COLUMNS * COLUMN_UNITS], ranks[TOGETHER][RANKS * RANK_UNITS];
static float suits[TOGETHER][SUITS * SUIT_UNITS];
static float first[TOGETHER][FIRST_UNITS], second[TOGETHER][SECOND_UNITS], chances[TOGETHER];

static uint64_t randomState;
static double randomShare(void) {
  randomState = randomState * 6364136223846793005u + 1442695040888963407u;
  return (randomState >> 11) * 0x1p-53;
}

#define SHUFFLE(items, count)                        \
  EACH(last, count) {                                \
    const int other = randomShare() * (last + 1);    \
    const __typeof__(*items) moved = (items)[other]; \
    (items)[other] = (items)[last];                  \
    (items)[last] = moved;                           \
  }

// By squaring, as in src/advice/outlook.ts, so that the C library has no say in the result.
static float fromLogOdds(double logOdds) {
  double against = 1 - logOdds / 65536;
  EACH(count, 16) against *= against;
  return 1 / (1 + against);
}

// A layer's outputs for `count` lists of `size` inputs.
INLINE void forward(int layer, int count, int size, int units, const float *inputs, float *outputs) {
  const Vector *rows = (Vector *)(weights + layer);
  const int width = units / LANES;
  Vector sums[count][width];
  UNROLLED(list, count) UNROLLED(part, width) sums[list][part] = rows[part];
  EACH(input, size) UNROLLED(list, count) UNROLLED(part, width)
    sums[list][part] += inputs[list * size + input] * rows[(input + 1) * width + part];
  UNROLLED(list, count) UNROLLED(part, width) ((Vector *)outputs)[list * width + part] = sums[list][part];
  EACH(unit, count * units) outputs[unit] = outputs[unit] > 0 ? outputs[unit] : 0;
}

// Adds to a layer's gradient, given the error at each of its units.
INLINE void blame(int layer, int count, int size, int units, const float *inputs, const float *errors) {
  Vector *rows = (Vector *)(gradient + layer);
  const int width = units / LANES;
  Vector held[count][width];
  UNROLLED(list, count) UNROLLED(part, width) rows[part] += held[list][part] = ((Vector *)errors)[list * width + part];
  EACH(input, size) UNROLLED(part, width) {
    Vector sum = rows[(input + 1) * width + part];
    UNROLLED(list, count) sum += inputs[list * size + input] * held[list][part];
    rows[(input + 1) * width + part] = sum;
  }
}

// The errors at a layer's inputs, given those at its units.
INLINE void passBack(const float *byUnit, int size, int units, const float *errors, float *inputErrors) {
  const int width = size / LANES;
  Vector sums[TOGETHER][width];
  memset(sums, 0, sizeof sums);
  EACH(unit, units) UNROLLED(list, TOGETHER) UNROLLED(part, width)
    sums[list][part] += errors[list * units + unit] * ((Vector *)byUnit)[unit * width + part];
  memcpy(inputErrors, sums, sizeof sums);
}

INLINE void forwardGroup(int layer, int count, int size, int units, const float *inputs, float *outputs, float *pooled) {
  forward(layer, count, size, units, inputs, outputs);
  EACH(part, units / LANES) {
    Vector sum = {0};
    UNROLLED(list, count) sum += ((Vector *)(outputs + list * units))[part];
    ((Vector *)pooled)[part] = sum / POOLING;
  }
}

INLINE void blameGroup(int layer, int count, int size, int units, const float *inputs, const float *outputs,
                       const float *pooledErrors) {
  float errors[count * units];
  EACH(list, count) EACH(unit, units)
    errors[list * units + unit] = pooledErrors[unit] / POOLING * (outputs[list * units + unit] > 0);
  blame(layer, count, size, units, inputs, errors);
}

static void predict(const Sample *samples[TOGETHER]) {
  EACH(at, TOGETHER) {
    float *inputs = features[at], *pooled = joined[at];
    const uint8_t *restrict bytes = samples[at]->features;
    EACH(input, FEATURES) inputs[input] = bytes[input] / (float)FEATURE_UNIT;
    forwardGroup(0, COLUMNS, COLUMN_FEATURES, COLUMN_UNITS, inputs, columns[at], pooled);
    forwardGroup(RANK_LAYER, RANKS, RANK_FEATURES, RANK_UNITS, inputs + RANKS_AT, ranks[at], pooled + COLUMN_UNITS);
    forwardGroup(SUIT_LAYER, SUITS, SUIT_FEATURES, SUIT_UNITS, inputs + SUITS_AT, suits[at],
                 pooled + COLUMN_UNITS + RANK_UNITS);
    memcpy(pooled + POOLED, inputs + TABLE_AT, TABLE_FEATURES * sizeof(float));
  }
  forward(FIRST_LAYER, TOGETHER, JOINED, FIRST_UNITS, (float *)joined, (float *)first);
  forward(SECOND_LAYER, TOGETHER, FIRST_UNITS, SECOND_UNITS, (float *)first, (float *)second);
  EACH(at, TOGETHER) {
    float logOdds = weights[OUTPUT_LAYER];
    EACH(unit, SECOND_UNITS) logOdds += second[at][unit] * weights[OUTPUT_LAYER + 1 + unit];
    chances[at] = fromLogOdds(logOdds);
  }
}

// Adds the gradient of the cross-entropy between the last predictions and their targets.
static void learn(const float targets[TOGETHER]) {
  float secondErrors[TOGETHER][SECOND_UNITS], firstErrors[TOGETHER][FIRST_UNITS], pooledErrors[TOGETHER][POOLED];
  EACH(at, TOGETHER) {
    const float error = chances[at] - targets[at];
    gradient[OUTPUT_LAYER] += error;
    EACH(unit, SECOND_UNITS) {
      gradient[OUTPUT_LAYER + 1 + unit] += error * second[at][unit];
      secondErrors[at][unit] = error * weights[OUTPUT_LAYER + 1 + unit] * (second[at][unit] > 0);
    }
  }
  blame(SECOND_LAYER, TOGETHER, FIRST_UNITS, SECOND_UNITS, (float *)first, (float *)secondErrors);
  passBack((float *)secondByUnit, FIRST_UNITS, SECOND_UNITS, (float *)secondErrors, (float *)firstErrors);
  EACH(at, TOGETHER) EACH(unit, FIRST_UNITS) firstErrors[at][unit] *= first[at][unit] > 0;
  blame(FIRST_LAYER, TOGETHER, JOINED, FIRST_UNITS, (float *)joined, (float *)firstErrors);
  passBack((float *)firstByUnit, POOLED, FIRST_UNITS, (float *)firstErrors, (float *)pooledErrors);
  EACH(at, TOGETHER) {
    const float *inputs = features[at], *errors = pooledErrors[at];
    blameGroup(0, COLUMNS, COLUMN_FEATURES, COLUMN_UNITS, inputs, columns[at], errors);
    blameGroup(RANK_LAYER, RANKS, RANK_FEATURES, RANK_UNITS, inputs + RANKS_AT, ranks[at], errors + COLUMN_UNITS);
    blameGroup(SUIT_LAYER, SUITS, SUIT_FEATURES, SUIT_UNITS, inputs + SUITS_AT, suits[at],
               errors + COLUMN_UNITS + RANK_UNITS);
  }
}

// Moves the weights against the gradient. The first `rounded` of them, counted round from the second layer, stay at
// values that can be stored. Rounding them one by one lets the others make up for each error.
static void step(float rate, int rounded) {
  static double coldness = 1;
  const float warmth = 1 - (coldness *= SQUARE_MOMENTUM), largest = (float)LARGEST_WEIGHT / WEIGHT_UNIT;
  EACH(index, WEIGHTS) {
    meanGradient[index] += (1 - MOMENTUM) * (gradient[index] - meanGradient[index]);
    meanSquare[index] += (1 - SQUARE_MOMENTUM) * (gradient[index] * gradient[index] - meanSquare[index]);
    const float push = meanGradient[index] / (sqrtf(meanSquare[index] / warmth) + 1e-6f);
    const int turn = index < SECOND_LAYER ? index + WEIGHTS - SECOND_LAYER : index - SECOND_LAYER;
    const float moved = weights[index] - rate * (push + DECAY * weights[index]);
    const float kept = moved > largest ? largest : moved < -largest ? -largest : moved;
    const float whole = rintf(weights[index] * WEIGHT_UNIT) / WEIGHT_UNIT;
    weights[index] = turn < rounded ? whole : kept;
    // A trace of gradient keeps a silent unit's averages from sinking to numbers that processors are slow with.
    gradient[index] = 1e-12f;
  }
  EACH(unit, FIRST_UNITS) EACH(input, POOLED)
    firstByUnit[unit][input] = weights[FIRST_LAYER + (input + 1) * FIRST_UNITS + unit];
  EACH(unit, SECOND_UNITS) EACH(input, FIRST_UNITS)
    secondByUnit[unit][input] = weights[SECOND_LAYER + (input + 1) * SECOND_UNITS + unit];
}

// A line's target mixes what the network says of the next line with that line's own target. A line that was not
// played gets none, and starts the chain afresh for those before it, since the game went on from a worse one.
static int addLessons(const Sample *game, float lambda, Lesson *lessons) {
  int length = 1, count = 0;
  while (!game[length - 1].endsGame) length++;
  float said[length + TOGETHER], target = game[length - 1].won;
  for (int index = 0; index < length; index += TOGETHER) {
    const Sample *some[TOGETHER];
    EACH(at, TOGETHER) some[at] = game + (index + at) % length;
    predict(some);
    memcpy(said + index, chances, sizeof chances);
  }
  while (length--) {
    if (game[length].played) lessons[count++] = (Lesson){game + length, target};
    target = game[length].played ? lambda * target + (1 - lambda) * said[length] : said[length];
  }
  return count;
}

// Adds the gradient of a batch, and gives the sum of its squared errors.
static double study(const Lesson *lessons) {
  double squares = 0;
  for (const Lesson *next = lessons; next < lessons + BATCH; next += TOGETHER) {
    const Sample *some[TOGETHER];
    float targets[TOGETHER];
    EACH(at, TOGETHER) {
      some[at] = next[at].sample;
      targets[at] = next[at].target;
      EACH(line, (int)sizeof(Sample) / 64) __builtin_prefetch((char *)next[at + TOGETHER].sample + 64 * line);
    }
    predict(some);
    learn(targets);
    EACH(at, TOGETHER) squares += (chances[at] - targets[at]) * (chances[at] - targets[at]);
  }
  return squares;
}

static FILE *openOrExit(const char *path, const char *mode) {
  FILE *file = fopen(path, mode);
  if (file) return file;
  perror(path);
  exit(1);
}

static Sample *readGames(char **paths, int *count) {
  Sample *samples = NULL;
  for (*count = 0; *paths; paths++) {
    FILE *file = openOrExit(*paths, "rb");
    fseek(file, 0, SEEK_END);
    const size_t more = ftell(file) / sizeof(Sample);
    rewind(file);
    if (!(samples = realloc(samples, (*count + more) * sizeof(Sample)))) abort();
    *count += fread(samples + *count, sizeof(Sample), more, file);
    fclose(file);
  }
  return samples;
}

static void readWeights(const char *path) {
  FILE *file = openOrExit(path, "rb");
  int isBlank = 1;
  EACH(index, WEIGHTS) isBlank &= !(weights[index] = (int8_t)fgetc(file) / (float)WEIGHT_UNIT);
  if (isBlank) EACH(index, WEIGHTS) weights[index] = (randomShare() - 0.5) / 2;
  fclose(file);
}

static void writeWeights(const char *path) {
  FILE *file = openOrExit(path, "wb");
  EACH(index, WEIGHTS) fputc((int)rintf(weights[index] * WEIGHT_UNIT), file);
  fclose(file);
}

int main(int argc, char **argv) {
  if (argc < 7) return fputs("usage: trainer WEIGHTS SEED PASSES RATE LAMBDA GAMES...\n", stderr), 1;
  randomState = atoi(argv[2]);
  const int passes = atoi(argv[3]);
  const float rate = atof(argv[4]), lambda = atof(argv[5]);
  int sampleCount, gameCount = 0;
  const Sample *samples = readGames(argv + 6, &sampleCount);
  const Sample **games = malloc(sampleCount * sizeof *games);
  Lesson *lessons = calloc(sampleCount + TOGETHER, sizeof *lessons);
  EACH(index, sampleCount) if (!index || samples[index - 1].endsGame) games[gameCount++] = samples + index;
  readWeights(argv[1]);

  const int parts = gameCount / GAMES_AT_ONCE;
  EACH(pass, passes) {
    double squares = 0, studied = 0;
    SHUFFLE(games, gameCount);
    EACH(part, parts) {
      int count = 0;
      EACH(game, GAMES_AT_ONCE) count += addLessons(games[part * GAMES_AT_ONCE + game], lambda, lessons + count);
      SHUFFLE(lessons, count);
      const int batches = count / BATCH;
      EACH(batch, batches) {
        squares += study(lessons + batch * BATCH);
        studied += BATCH;
        // The rate falls to nothing, and the weights are rounded during the last quarter of the way.
        const double done = (pass + (part + (batch + 1.0) / batches) / parts) / passes;
        step(rate * (1 - done), (4 * done - 3) * WEIGHTS);
      }
    }
    printf("  pass %d over %.0f lines: error %.5f\n", pass + 1, studied, sqrt(squares / studied));
    fflush(stdout);
  }
  writeWeights(argv[1]);
}
