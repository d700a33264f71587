// Small resource packs, made up here, since the game's own files must never enter the project.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { PNG } from 'pngjs';

export const MAGENTA = [255, 0, 255, 255];
export const CYAN = [0, 255, 255, 255];

/** @param colour Red, green, blue and alpha, or a function of x and y that gives them. */
export function png(colour, width = 16, height = width) {
  const image = new PNG({ width, height });
  for (let index = 0; index < width * height; index++)
    image.data.set(
      Array.isArray(colour) ? colour : colour(index % width, Math.floor(index / width)),
      index * 4,
    );
  return PNG.sync.write(image);
}

export function element(from, to, face = {}) {
  const sides = ['east', 'west', 'south', 'north', 'up', 'down'];
  return { from, to, faces: Object.fromEntries(sides.map((side) => [side, { texture: '#all', ...face }])) };
}

/** What a client jar would hold for some whole blocks of one colour. Paths start inside assets/minecraft. */
export function cubes(colour, ...names) {
  return Object.assign(
    { 'models/block/cube_all.json': { elements: [element([0, 0, 0], [16, 16, 16])] } },
    ...names.map((name) => ({
      [`blockstates/${name}.json`]: { variants: { '': { model: `minecraft:block/${name}` } } },
      [`models/block/${name}.json`]: { parent: 'block/cube_all', textures: { all: `block/${name}` } },
      [`textures/block/${name}.png`]: png(colour),
    })),
  );
}

/** A zip where the path ends in .zip or .jar, and otherwise a folder. */
export function writePack(path, files, root = 'assets/minecraft') {
  const entries = Object.entries(files).map(([name, content]) => [
    `${root}/${name}`,
    Buffer.isBuffer(content)
      ? content
      : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
  ]);
  const written = /\.(zip|jar)$/.test(path)
    ? [[path, zipSync(Object.fromEntries(entries))]]
    : entries.map(([name, bytes]) => [join(path, name), bytes]);
  for (const [file, bytes] of written) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  return path;
}
