// Just enough of the game to run a data pack. It throws on any command that it does not know.
import { nameOf } from '../src/core/blocks/block-state.ts';

const REPLACEABLE = ['minecraft:air', 'minecraft:water', 'minecraft:short_grass'];

export class Game {
  /** States by "x,y,z". */
  blocks = new Map();
  scores = new Map();
  objectives = new Set();
  isLoaded = () => true;
  /** The cells that the last tick set. */
  touched = [];

  constructor(files, blocks, dimension = 'minecraft:overworld') {
    this.files = files;
    this.dimension = dimension;
    const { pack } = JSON.parse(files.get('pack.mcmeta'));
    this.format = pack.pack_format ?? pack.min_format;
    this.folder = this.format >= 45 ? 'function' : 'functions';
    for (const { pos, state } of blocks) this.blocks.set(pos.join(), state);
    this.reload();
  }

  reload() {
    this.#runTag('load');
  }

  tick(times = 1) {
    for (let done = 0; done < times; done++) {
      this.touched = [];
      this.#runTag('tick');
    }
  }

  /** "x,y,z state" for each block, sorted. */
  lines() {
    return [...this.blocks].map(([cell, state]) => `${cell} ${state}`).sort();
  }

  call(id, dimension = 'minecraft:overworld') {
    const [, namespace, path] = /^([a-z0-9_.-]+):([a-z0-9_./-]+)$/.exec(id);
    const text = this.files.get(`data/${namespace}/${this.folder}/${path}.mcfunction`);
    if (text === undefined) throw new Error(`Unknown function ${id}`);
    for (const line of text.split('\n')) if (line !== '') this.#run(line.split(' '), dimension);
  }

  #runTag(tag) {
    const { values } = JSON.parse(this.files.get(`data/minecraft/tags/${this.folder}/${tag}.json`));
    for (const id of values) this.call(id);
  }

  #run(words, dimension) {
    const [command, ...rest] = words;
    if (command === 'function' && rest.length === 1) return this.call(rest[0], dimension);
    if (command === 'execute') return this.#execute(rest, dimension);
    if (command === 'setblock') {
      const cell = this.#cell(rest, dimension);
      const [state, mode] = rest;
      if (mode !== undefined && !(mode === 'strict' && this.format >= 71)) throw new Error(`No mode ${mode}`);
      this.touched.push(cell);
      return state === 'minecraft:air' ? this.blocks.delete(cell) : this.blocks.set(cell, state);
    }
    const line = words.join(' ');
    const objective = /^scoreboard objectives add ([\w.+-]+) dummy$/.exec(line);
    if (objective) return this.objectives.add(objective[1]);
    const change = /^scoreboard players (set|add|remove) (\S+) (\S+) (\d+)$/.exec(line);
    if (!change) throw new Error(`Unknown command: ${line}`);
    const score = this.#score(change.slice(2, 4));
    const [old, amount] = [this.scores.get(score) ?? 0, Number(change[4])];
    this.scores.set(score, { set: amount, add: old + amount, remove: old - amount }[change[1]]);
  }

  #execute(words, dimension) {
    let [store, passes] = [undefined, true];
    while (passes && words.length > 0) {
      const word = words.shift();
      if (word === 'run') return this.#run(words, dimension);
      if (word === 'in') dimension = words.shift();
      else if (word === 'if' || word === 'unless') passes = this.#test(words, dimension) === (word === 'if');
      else if (word === 'store' && words.splice(0, 2).join() === 'success,score') store = this.#score(words);
      else throw new Error(`Unknown subcommand ${word}`);
    }
    if (store) this.scores.set(store, Number(passes));
  }

  #test(words, dimension) {
    const kind = words.shift();
    if (kind === 'loaded') return this.isLoaded(...words.splice(0, 3).map(Number));
    if (kind === 'block') {
      const name = nameOf(this.blocks.get(this.#cell(words, dimension)) ?? 'minecraft:air');
      const wanted = words.shift();
      return wanted === '#minecraft:replaceable' ? REPLACEABLE.includes(name) : name === wanted;
    }
    const value = this.scores.get(this.#score(words));
    if (kind !== 'score' || words.shift() !== 'matches') throw new Error(`Unknown condition ${kind}`);
    const [min, max = min] = words.shift().split('..');
    return value >= Number(min || -Infinity) && value <= Number(max || Infinity);
  }

  #cell(words, dimension) {
    const cell = words.splice(0, 3);
    if (!cell.every((part) => /^-?\d+$/.test(part))) throw new Error(`Bad position ${cell}`);
    if (dimension !== this.dimension || !this.isLoaded(...cell.map(Number)))
      throw new Error(`${cell} is not loaded`);
    return cell.join();
  }

  #score(words) {
    const [holder, objective] = words.splice(0, 2);
    if (!this.objectives.has(objective)) throw new Error(`Unknown objective ${objective}`);
    return `${holder} ${objective}`;
  }
}
