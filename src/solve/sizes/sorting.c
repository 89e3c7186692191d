/* SPDX-License-Identifier: MIT */

#include "solve/sizes/sorting.h"

#include <string.h>

#include "solve/sizes/gauge.h"
#include "solve/tables/table.h"

enum {
  FIRST_SIZE = 5,
  /* A track of centres has a table for each phase; two of them also watch the parity of wings. */
  SORT_BYTES = MASKS_8_OF_24 + MASKS_8_OF_16,
  TRACK_BYTES = SORT_BYTES + MASKS_12_OF_24,
  PARITY_BYTES = MASKS_8_OF_16,
  ENDGAME_BYTES = N_SORTINGS * sizeof(Endgames),
};

typedef enum {
  WORD_WINGS,
  WORD_MIDDLE_EDGES,
  WORD_SIDE_CENTRES,
} OrientingWord;

/* A node has a mask for each gauge, and its score is the sum of their surprises. */
typedef struct {
  MoveSet moves;
  Group keeping;
  int n_gauges;
  Gauge *gauges[NODE_WORDS];
  gsize offsets[NODE_WORDS];
} Phase;

/* All of one size's phases. Its table has the Endgames first, and then each gauge's surprises. */
typedef struct {
  Phase phases[N_SORTINGS];
  guint n_endgames;
  gsize table_size;
} Plan;

typedef struct {
  const Phase *phase;
  const guint8 *table;
  const Scheme *scheme;
} Task;

static void
plan_clear(Plan *plan)
{
  for (Sorting sorting = 0; sorting < N_SORTINGS; sorting++)
    for (int i = 0; i < plan->phases[sorting].n_gauges; i++)
      g_free(plan->phases[sorting].gauges[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

static void
add_gauge(Plan *plan, Phase *phase, const GaugeSpec *spec)
{
  Gauge *gauge = gauge_new(spec, &phase->moves);

  phase->offsets[phase->n_gauges] = plan->table_size;
  phase->gauges[phase->n_gauges++] = gauge;
  plan->table_size += gauge->size;
}

static void
add_centre_gauges(Plan *plan, Sorting sorting, int size)
{
  static const guint marked_faces[N_SORTINGS] = {FACES_RL, FACES_UD, FACES_URF};

  for (int row = 1; row < size / 2; row++) {
    for (int column = 1; column < (size + 1) / 2; column++) {
      GaugeSpec spec = {{{row, column}}, 1, .marked_homes = homes_of_faces(marked_faces[sorting])};

      if (sorting == SORT_AXES) {
        spec.ignored_faces = FACES_RL;
        spec.parity_layer = row == column ? row + 1 : 0;
      }
      add_gauge(plan, &plan->phases[sorting], &spec);
    }
  }
}

static void
add_orienting_gauges(Plan *plan, Phase *phase)
{
  const guint32 high = edge_places_get()->high_places;
  const GaugeSpec specs[] = {
      [WORD_WINGS] = {{part_get_track(PART_WINGS)}, 1, .marked_homes = high},
      [WORD_MIDDLE_EDGES] = {{part_get_track(PART_MIDDLE_EDGES)}, 1, .marked_homes = high},
      [WORD_SIDE_CENTRES] = {{part_get_track(PART_X_CENTRES), part_get_track(PART_T_CENTRES)},
                             2,
                             FACES_UD | FACES_FB,
                             homes_of_faces(FACES_URF)},
  };

  phase->keeping = GROUP_ORIENTED;
  for (gsize i = 0; i < G_N_ELEMENTS(specs); i++)
    add_gauge(plan, phase, &specs[i]);
}

static Plan
plan_new(int size)
{
  static const Group groups[N_SORTINGS] = {GROUP_ALL, GROUP_SIDES, GROUP_AXES};
  Plan plan = {.n_endgames = size > FIRST_SIZE ? N_SORTINGS : 0};

  plan.table_size = plan.n_endgames * sizeof(Endgames);
  for (Sorting sorting = 0; sorting < N_SORTINGS; sorting++) {
    Phase *phase = &plan.phases[sorting];

    move_set_init(&phase->moves, size, groups[sorting]);
    phase->keeping = GROUP_NONE;
    if (size == FIRST_SIZE && sorting == SORT_LAST)
      add_orienting_gauges(&plan, phase);
    else
      add_centre_gauges(&plan, sorting, size);
  }
  return plan;
}

static Node
read_node(const Task *task, const Cube *cube)
{
  Node node = {0};

  for (int i = 0; i < task->phase->n_gauges; i++)
    node.words[i] = gauge_read(&task->phase->gauges[i]->spec, cube, task->scheme);
  return node;
}

/* Pairing does not care which way round an edge ends up, so any even number of edges may have
 * their marks on the other side. */
static void
list_orienting_starts(const Task *task, const Cube *cube, GArray *nodes)
{
  const EdgePlaces *places = edge_places_get();
  const Node plain = read_node(task, cube);
  guint32 wings[N_EDGES] = {0};
  guint32 middles[N_EDGES] = {0};
  Arrangement arrangement;

  arrangement_read(cube, task->scheme, &arrangement);
  for (int place = 0; place < TRACK_PLACES; place++) {
    wings[places->edges[arrangement.homes[PART_WINGS][place]]] |= 1U << place;
    middles[places->edges[arrangement.homes[PART_MIDDLE_EDGES][place]]] |= 1U << place;
  }
  for (guint flipped = 0; flipped < 1U << N_EDGES; flipped++) {
    Node node = plain;

    for (Edge edge = 0; edge < N_EDGES; edge++) {
      if (flipped >> edge & 1) {
        node.words[WORD_WINGS] ^= wings[edge];
        node.words[WORD_MIDDLE_EDGES] ^= middles[edge];
      }
    }
    if (!__builtin_parity(flipped))
      g_array_append_val(nodes, node);
  }
}

static void
list_starts(gconstpointer data, const Cube *cube, GArray *nodes)
{
  const Task *task = data;

  if (task->phase->keeping == GROUP_ORIENTED) {
    list_orienting_starts(task, cube, nodes);
  } else {
    const Node node = read_node(task, cube);

    g_array_append_val(nodes, node);
  }
}

static Node
turn(gconstpointer data, const Node *node, int move)
{
  const Phase *phase = ((const Task *)data)->phase;
  Node child = {0};

  for (int i = 0; i < phase->n_gauges; i++)
    child.words[i] = gauge_turn(phase->gauges[i], node->words[i], move);
  return child;
}

static int
score(gconstpointer data, const Node *node)
{
  const Task *task = data;
  const Phase *phase = task->phase;
  int sum = 0;

  for (int i = 0; i < phase->n_gauges; i++)
    sum += task->table[phase->offsets[i] + gauge_get_index(phase->gauges[i], node->words[i])];
  return sum;
}

static void
score_children(gconstpointer data, const Node *node, guint16 *scores)
{
  const Task *task = data;
  const Phase *phase = task->phase;
  const int n_moves = phase->moves.count;

  memset(scores, 0, n_moves * sizeof *scores);
  for (int i = 0; i < phase->n_gauges; i++) {
    const Gauge *gauge = phase->gauges[i];
    const guint8 *surprises = task->table + phase->offsets[i];
    const guint32 mask = node->words[i];

    for (int move = 0; move < n_moves; move++)
      scores[move] += surprises[gauge_get_index(gauge, gauge_turn(gauge, mask, move))];
  }
}

static Beam
get_beam(const Task *task, Sorting sorting)
{
  static const struct {
    int width, usual_depth;
  } searches[][N_SORTINGS] = {
      {{10000, 11}, {10000, 10}, {20000, 9}},
      {{20000, 20}, {20000, 18}, {20000, 26}},
      {{20000, 30}, {20000, 26}, {20000, 40}},
  };
  const int row = task->phase->moves.size - FIRST_SIZE;

  return (Beam){.moves = &task->phase->moves,
                .data = task,
                .list_starts = list_starts,
                .turn = turn,
                .score = score,
                .score_children = score_children,
                .width = searches[row][sorting].width,
                .usual_depth = searches[row][sorting].usual_depth};
}

static gboolean
fill_surprises(const Plan *plan, guint8 *table, const Control *control, GError **error)
{
  Space spaces[N_SORTINGS * NODE_WORDS];
  int count = 0;

  for (Sorting sorting = 0; sorting < N_SORTINGS; sorting++) {
    const Phase *phase = &plan->phases[sorting];

    for (int i = 0; i < phase->n_gauges; i++, count++) {
      spaces[count] = gauge_get_space(phase->gauges[i], &phase->moves, table + phase->offsets[i]);
      spaces[count].measure = MEASURE_SURPRISE;
      spaces[count].keeping = phase->keeping;
    }
  }
  return spaces_fill(spaces, count, control, error);
}

static const TableSpec *get_spec(int size);

static gboolean
build(int size, void *data, const Control *control, GError **error)
{
  g_auto(Plan) plan = plan_new(size);
  Endgames *endgames = data;

  g_assert_cmpuint(plan.table_size, ==, get_spec(size)->size);
  if (!fill_surprises(&plan, data, control, error))
    return FALSE;
  for (Sorting sorting = 0; sorting < plan.n_endgames; sorting++) {
    const Task task = {&plan.phases[sorting], data};
    const Beam beam = get_beam(&task, sorting);
    Node goal = {0};

    for (int i = 0; i < task.phase->n_gauges; i++)
      goal.words[i] = task.phase->gauges[i]->goal;
    if (!beam_fill_endgames(&beam, &goal, &endgames[sorting], control, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
build_5(void *data, const Control *control, GError **error)
{
  return build(5, data, control, error);
}

static gboolean
build_6(void *data, const Control *control, GError **error)
{
  return build(6, data, control, error);
}

static gboolean
build_7(void *data, const Control *control, GError **error)
{
  return build(7, data, control, error);
}

static const TableSpec *
get_spec(int size)
{
  static const TableSpec specs[] = {
      {"size-5-sorting", "fast", 1, 2 * TRACK_BYTES + PARITY_BYTES + MASKS_8_OF_16, build_5},
      {"size-6-sorting", "fast", 1, 4 * TRACK_BYTES + 2 * PARITY_BYTES + ENDGAME_BYTES, build_6},
      {"size-7-sorting", "fast", 1, 6 * TRACK_BYTES + 2 * PARITY_BYTES + ENDGAME_BYTES, build_7},
  };

  return &specs[size - FIRST_SIZE];
}

gboolean
sorting_prepare(int size, const Control *control, GError **error)
{
  return table_prepare(get_spec(size), control, error) != NULL;
}

gboolean
sorting_extend(const Scheme *scheme, GArray *routes, const Effort *effort, GError **error)
{
  const int size = g_array_index(routes, Route, 0).cube.size;
  const void *table = table_get(get_spec(size), effort->control, error);

  if (table == NULL)
    return FALSE;

  g_auto(Plan) plan = plan_new(size);

  for (Sorting sorting = 0; sorting < N_SORTINGS; sorting++) {
    const Effort part = effort_get_part(effort, sorting / 3.0, (sorting + 1) / 3.0);
    const Task task = {&plan.phases[sorting], table, scheme};
    Beam beam = get_beam(&task, sorting);

    if (sorting < plan.n_endgames)
      beam.endgames = (const Endgames *)table + sorting;
    if (!beam_extend(&beam, routes, &part, error))
      return FALSE;
  }
  return TRUE;
}
