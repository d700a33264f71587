// The dialect of the live Knights and Kings API: a structure, and a door for each leaf. entity.ts has their
// types and flattens them into a design, and download.ts makes a gate of that. The API has no gates, so
// tags.ts marks ours in the structure's description, and grouping.ts tells which doors belong together.
import { isUndefined, omitBy, pick, pickBy } from 'es-toolkit';
import { foldName } from '../../base/text.ts';
import { add } from '../../blocks/position.ts';
import { originOf, type Gate } from '../../gate/gate.ts';
import { PASS_THROUGH_WAYS, settingsSchema, type GateSettings } from '../../gate/settings.ts';
import { ignoredNotes } from '../../gate/targets.ts';
import { knkDoors } from '../../motion/knk/doors.ts';
import { knkLosses } from '../../motion/knk/losses.ts';
import { isBlocksField, type Destination, type Dialect } from '../dialect.ts';
import { toPoint } from '../json-text.ts';
import { single, trimmed } from './as-stored.ts';
import { knkGateOf } from './download.ts';
import { doorsDesign, STRUCTURE_SETTINGS, type DoorDesign, type KnkDesign } from './entity.ts';
import { withoutTags } from './tags.ts';

const SHAPE_FIELD =
  /^door\d\.(exists|blocks|openBlocks|gateType|scanMaxBlocks|rotationMaxAngleDegrees|clipToGeometryBounds|anchorPoint|openAnchorPoint|(motion|geometry|referencePoint).+)$/;

/** What becomes of the settings that the plugin does not act on. Each is named once it leaves its default. */
const IGNORED: readonly (readonly [readonly (keyof GateSettings)[], string])[] = [
  [['guardCount', 'guardSpawnLocations'], 'The server stores guards, but spawns none.'],
  [['guardNpcTemplate'], 'The guard template is not sent: the server has no list of templates.'],
  [
    ['continuousDamageMultiplier', 'continuousDamageDurationSeconds'],
    'The server stores the fire multiplier and duration, but takes both from its own configuration.',
  ],
  [
    ['tileEntityPolicy'],
    'The server stores the tile entity policy, but never keeps what block entities hold.',
  ],
  [
    ['fallbackMaterial'],
    'The plugin always falls back to stone, so the fallback material is applied before sending.',
  ],
];
const DEFAULTS = settingsSchema.parse({});
const DEFAULT_DOOR = { body: waysOf(DEFAULTS) };

export const KNK: Dialect<KnkDesign> = {
  name: 'knk',
  label: 'Knights and Kings',
  placeKinds: ['district', 'street'],
  requires: ['district', 'street', 'worldName'],
  createsPlaces: false,
  hasNpcTemplates: false,
  hasCommunity: false,
  takesGameVersion: false,
  tagField: 'tag' satisfies keyof KnkDesign,
  structureField: 'structure' satisfies keyof KnkDesign,
  droppedNotes: {},
  laterDefaults: pickBy(doorsDesign([DEFAULT_DOOR, DEFAULT_DOOR]), (_, field) =>
    field.includes('PassThrough'),
  ),
  caution: 'The plugin pastes every uploaded door into the live world, even one that is inactive.',
  advice: 'Run /gate reload in game, unless the plugin listens for changes (realtime.enabled).',
  design,
  notes,
  isShape: (field) => SHAPE_FIELD.test(field),
  isAppended: isBlocksField,
  laneOf: (gate) => foldName(structureName(gate)),
  gateOf: knkGateOf,
};

function waysOf(settings: GateSettings): DoorDesign {
  const { defaultPassThroughMethod, ...allowed } = pick(settings, PASS_THROUGH_WAYS);
  return { ...allowed, usualPassThrough: defaultPassThroughMethod };
}

function structureName({ place, name }: Gate): string {
  return (trimmed(place.structure) || trimmed(name)).replace(/\s+/g, ' ');
}

function design(gate: Gate, { district, street, world = '' }: Destination): KnkDesign {
  const { settings } = gate;
  const { doors } = knkDoors(gate, world);
  const fields: KnkDesign = {
    structure: structureName(gate),
    description: trimmed(withoutTags(gate.description)),
    tag: { id: gate.id, doors: doors.map(({ body }) => body.name) },
    districtId: district,
    streetId: street,
    worldName: world,
    wgRegionId: settings.regionClosedId || undefined,
    guardSpawnLocations: settings.guardSpawnLocations.map(({ x, y, z, yaw, pitch }) => ({
      world,
      ...toPoint(add([x, y, z], originOf(gate))),
      yaw: single(yaw),
      pitch: single(pitch),
    })),
    ...pick(settings, STRUCTURE_SETTINGS),
    ...doorsDesign(doors.map((door) => ({ ...door, body: { ...door.body, ...waysOf(settings) } }))),
  };
  return omitBy(fields, isUndefined);
}

function notes(gate: Gate): string[] {
  const isSet = (key: keyof GateSettings): boolean =>
    JSON.stringify(gate.settings[key]) !== JSON.stringify(DEFAULTS[key]);
  return [
    ...(gate.leaves.length === 2 ? ['Its leaves become two doors of one structure.'] : []),
    ...new Set(knkLosses(gate).map(({ message }) => message)),
    ...ignoredNotes(gate, 'knk', ['ropes']),
    ...IGNORED.filter(([keys]) => keys.some(isSet)).map(([, note]) => note),
  ];
}
