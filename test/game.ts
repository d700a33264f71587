// Just enough of the game to run a data pack. Like the game, it reads every function when the pack loads, and it
// throws on any command that it does not know. It also throws where the game would fail quietly.
import { nameOf } from '../src/core/blocks/block-state.ts';

const OVERWORLD = 'minecraft:overworld';
const BLOCK_TAGS = {
  '#minecraft:replaceable': /^minecraft:(air|water|short_grass)$/,
  '#minecraft:buttons': /_button$/,
  '#minecraft:pressure_plates': /_pressure_plate$/,
};
const OPERATIONS = {
  '=': (a, b) => b,
  '+=': (a, b) => a + b,
  '-=': (a, b) => a - b,
  '*=': (a, b) => a * b,
  '<': Math.min,
  '>': Math.max,
};

/** What each `<name>` in a command's shape stands for. */
const ARGUMENTS = {
  id: '[a-z0-9_.-]+:[a-z0-9_./-]+',
  score: '#[\\w.-]+ [\\w.]+',
  cell: '-?\\d+ -?\\d+ -?\\d+',
  point: '-?\\d+\\.\\d+ -?\\d+\\.\\d+ -?\\d+\\.\\d+',
  number: '\\d+(?:\\.\\d+)?',
  block: '#?[a-z0-9_.-]+:[a-z0-9_./-]+(?:\\[[\\w=,.-]+\\])?',
  selector: '@[aes]\\[[^\\] ]+\\]',
};

function shapes(table, end) {
  return Object.entries(table).map(([shape, make]) => [
    new RegExp(`^${shape.replace(/<(\w+)>/g, (_, name) => `(${ARGUMENTS[name]})`)}${end}`),
    make,
  ]);
}

const numbers = (text) => text.split(' ').map(Number);

/** Each gives a function of the context, which is a dimension and an entity. */
const COMMANDS = shapes(
  {
    'function <id>': (game, id) => {
      game.textOf(id);
      return (context) => game.run(id, context);
    },
    'execute (.+)': execute,
    'setblock <cell> <block>(\\{.*\\})?( strict)?': (game, at, state, contents = '', strict) => {
      if (strict && game.format < 71) throw new Error('No mode strict');
      return (context) => {
        const cell = game.cell(at, context);
        game.touched.push(cell);
        if (state === 'minecraft:air') game.blocks.delete(cell);
        else game.blocks.set(cell, state + contents);
      };
    },
    'scoreboard objectives add ([\\w.]+) dummy': (game, name) => () => game.objectives.add(name),
    'scoreboard players set <score> (-?\\d+)': (game, score, value) => () => game.set(score, Number(value)),
    'scoreboard players (add|remove) <score> (\\d+)': (game, verb, score, amount) => () =>
      game.set(score, (game.get(score) ?? 0) + (verb === 'add' ? 1 : -1) * amount),
    'scoreboard players reset <score>': (game, score) => () => game.scores.delete(score),
    'scoreboard players operation <score> ([-+*]?=|[<>]) <score>': (game, score, operator, other) => () => {
      if (game.get(other) === undefined) throw new Error(`${other} is not set`);
      game.set(score, OPERATIONS[operator](game.get(score) ?? 0, game.get(other)));
    },
    'data get entity @s Pos\\[([012])\\] <number>': (game, axis, scale) => (context) =>
      Math.floor(context.entity.pos[axis] * scale),
    'kill <selector>': (game, text) => {
      const select = selector(game, text);
      return (context) => {
        const killed = select(context);
        game.entities = game.entities.filter((entity) => !killed.includes(entity));
      };
    },
    'summon minecraft:interaction <point> \\{Tags:(\\[[\\w.,"-]+\\]),width:<number>f,height:<number>f,response:1b\\}':
      (game, at, tags, width, height) => (context) => {
        const pos = numbers(at);
        game.cell(pos.map(Math.floor).join(' '), context);
        game.entities.push({ pos, tags: JSON.parse(tags), width: Number(width), height: Number(height) });
      },
    'playsound <id> block @a\\[distance=0\\.\\.\\] <point> <number> <number>': (
      game,
      id,
      at,
      volume,
      pitch,
    ) => {
      if (pitch > 2) throw new Error(`No pitch ${pitch}`);
      return (context) =>
        game.cue(context, { id, pos: numbers(at), volume: Number(volume), pitch: Number(pitch) });
    },
    'particle <id> <point>(?: [\\d.]+){4} ([1-9]\\d*)': (game, id, at, count) => (context) =>
      game.cue(context, { id, pos: numbers(at), count: Number(count) }),
  },
  '$',
);

/** What follows `if` or `unless`. */
const CONDITIONS = shapes(
  {
    'loaded <cell>': (game, at) => (context) =>
      context.dimension === game.dimension && game.isLoaded(...numbers(at)),
    'block <cell> <block>': (game, at, wanted) => {
      const [name, ...properties] = wanted.split(/[[,\]]/).filter(Boolean);
      if (name.startsWith('#') && !BLOCK_TAGS[name]) throw new Error(`Unknown tag ${name}`);
      return (context) => {
        const state = game.blocks.get(game.cell(at, context))?.split('{')[0] ?? 'minecraft:air';
        const isNamed = BLOCK_TAGS[name]?.test(nameOf(state)) ?? nameOf(state) === name;
        return isNamed && properties.every((property) => state.split(/[[,\]]/).includes(property));
      };
    },
    'score <score> matches (-?\\d+(?:\\.\\.(?:-?\\d+)?)?|\\.\\.-?\\d+)': (game, score, range) => {
      const [min, max = min] = range.split('..');
      return () => game.get(score) >= Number(min || -Infinity) && game.get(score) <= Number(max || Infinity);
    },
    'score <score> = <score>': (game, a, b) => () => game.get(a) !== undefined && game.get(a) === game.get(b),
    'entity <selector>': (game, text) => {
      const select = selector(game, text);
      return (context) => select(context).length;
    },
  },
  '(?: |$)',
);

/** The parts of `execute` that give the contexts for the rest of it. */
const FORKS = shapes(
  {
    'in <id>': (game, dimension) => (context) => [{ ...context, dimension }],
    'as <selector>': (game, text) => {
      const select = selector(game, text);
      return (context) => select(context).map((entity) => ({ ...context, entity }));
    },
    'on target': () => (context) =>
      context.entity.target ? [{ ...context, entity: context.entity.target }] : [],
  },
  ' ',
);

/** Gives what the start of the text does, and the rest of the text. */
function read(table, game, text) {
  for (const [pattern, make] of table) {
    const match = pattern.exec(text);
    if (match) return [make(game, ...match.slice(1)), text.slice(match[0].length)];
  }
  throw new Error(`Unknown command: ${text}`);
}

function execute(game, text) {
  if (text.startsWith('run ')) return read(COMMANDS, game, text.slice(4))[0];
  const store = /^store (success|result) score (\S+ \S+) (.+)$/.exec(text);
  if (store) {
    const rest = execute(game, store[3]);
    return (context) => {
      const result = rest(context);
      if (typeof result !== 'number') throw new Error(`Nothing certain to store: ${text}`);
      game.set(store[2], store[1] === 'success' ? Math.sign(result) : result);
    };
  }
  const condition = /^(if|unless) (.+)$/.exec(text);
  const [part, more] = condition ? read(CONDITIONS, game, condition[2]) : read(FORKS, game, text);
  const test = (context) => Number(condition[1] === 'if' ? part(context) : !part(context));
  if (condition && more === '') return test;
  const rest = execute(game, more);
  return condition
    ? (context) => void (test(context) && rest(context))
    : (context) => part(context).forEach(rest);
}

function selector(game, text) {
  const { type, tag, gamemode, x, y, z, dx, dy, dz, ...unknown } = Object.fromEntries(
    text
      .slice(3, -1)
      .split(',')
      .map((pair) => pair.split('=')),
  );
  const isKnown =
    text[1] === 'e' ? type === 'minecraft:interaction' : (gamemode ?? '!spectator') === '!spectator';
  if (!isKnown || Object.keys(unknown).length > 0) throw new Error(`Unknown selector ${text}`);
  const [min, size] = [[x, y, z].map(Number), [dx, dy, dz].map((length) => Number(length) + 1)];
  return (context) =>
    ({ a: game.players, e: game.entities, s: [context.entity] })[text[1]].filter(
      (entity) =>
        (text[1] !== 'e' || game.isLoaded(...entity.pos.map(Math.floor))) &&
        (!tag || entity.tags.includes(tag)) &&
        !(gamemode && entity.isSpectator) &&
        (x === undefined || (context.dimension === game.dimension && touches(entity, min, size))),
    );
}

/** An entity is a player's size unless it has its own. */
function touches({ pos, width = 0.6, height = 1.8 }, min, size) {
  const low = [pos[0] - width / 2, pos[1], pos[2] - width / 2];
  return [width, height, width].every(
    (length, axis) => low[axis] < min[axis] + size[axis] && low[axis] + length > min[axis],
  );
}

export class Game {
  /** States by "x,y,z". */
  blocks = new Map();
  scores = new Map();
  objectives = new Set();
  /** Each has its feet at `pos`. */
  players = [];
  entities = [];
  isLoaded = () => true;
  /** Of the last tick: the cells that it set, its sounds and particles, and how many commands it ran. */
  touched = [];
  cues = [];
  commands = 0;
  #functions;

  constructor(files, blocks, dimension = OVERWORLD) {
    this.dimension = dimension;
    for (const { pos, state } of blocks) this.blocks.set(pos.join(), state);
    this.install(files);
  }

  /** Puts a pack in place of the last. */
  install(files) {
    this.files = files;
    const { pack } = JSON.parse(files.get('pack.mcmeta'));
    this.format = pack.pack_format ?? pack.min_format;
    this.folder = this.format >= 45 ? 'function' : 'functions';
    this.#functions = new Map();
    for (const [path, text] of files) {
      if (!path.endsWith('.mcfunction')) continue;
      const lines = text.split('\n').filter(Boolean);
      this.#functions.set(
        this.#idOf(path),
        lines.map((line) => read(COMMANDS, this, line)[0]),
      );
    }
    this.reload();
  }

  reload() {
    this.#runTag('load');
  }

  tick(times = 1) {
    for (let done = 0; done < times; done++) {
      [this.touched, this.cues, this.commands] = [[], [], 0];
      this.#runTag('tick');
    }
  }

  /** "x,y,z state" for each block, sorted. */
  lines() {
    return [...this.blocks].map(([cell, state]) => `${cell} ${state}`).sort();
  }

  call(id, dimension = OVERWORLD) {
    this.textOf(id);
    this.run(id, { dimension });
  }

  /** The entities that wrap a whole cell. */
  entitiesAround(cell) {
    const corners = [-0.005, 1.005].map((shift) => cell.map((part) => part + shift));
    return this.entities.filter((entity) => corners.every((corner) => touches(entity, corner, [0, 0, 0])));
  }

  /** A right click, which only an entity notices. */
  click(cell) {
    const [entity] = this.entitiesAround(cell);
    if (entity) entity.target = { pos: cell };
  }

  // The rest is for the commands above.

  textOf(id) {
    const text = this.files.get(`data/${id.replace(':', `/${this.folder}/`)}.mcfunction`);
    if (text === undefined) throw new Error(`Unknown function ${id}`);
    return text;
  }

  run(id, context) {
    for (const command of this.#functions.get(id)) {
      this.commands++;
      command(context);
    }
  }

  cell(text, { dimension }) {
    if (dimension !== this.dimension || !this.isLoaded(...numbers(text)))
      throw new Error(`${text} is not loaded`);
    return text.replaceAll(' ', ',');
  }

  cue({ dimension }, cue) {
    if (dimension !== this.dimension) throw new Error(`${cue.id} plays in ${dimension}`);
    this.cues.push(cue);
  }

  get(score) {
    const objective = score.slice(score.indexOf(' ') + 1);
    if (!this.objectives.has(objective)) throw new Error(`Unknown objective ${objective}`);
    return this.scores.get(score);
  }

  set(score, value) {
    this.get(score);
    if ((value | 0) !== value) throw new Error(`${score} cannot hold ${value}`);
    this.scores.set(score, value | 0);
  }

  #idOf(path) {
    const match = new RegExp(`^data/([a-z0-9_.-]+)/${this.folder}/([a-z0-9_./-]+)\\.mcfunction$`).exec(path);
    if (!match) throw new Error(`${path} is not where a function belongs`);
    return `${match[1]}:${match[2]}`;
  }

  #runTag(tag) {
    const { values } = JSON.parse(this.files.get(`data/minecraft/tags/${this.folder}/${tag}.json`));
    for (const id of values) this.call(id);
  }
}
