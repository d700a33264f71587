// Each value of a plan's row that can be set: how it is named, read and written.
import { describeIssues, GatewrightError } from '../../../core/base/errors.ts';
import { compareNames, foldName } from '../../../core/base/text.ts';
import { parseState } from '../../../core/blocks/block-state.ts';
import {
  HEALTH_DISPLAY_MODES,
  PASS_THROUGH_METHOD_LABELS,
  PASS_THROUGH_METHODS,
  settingsSchema,
  TILE_ENTITY_POLICIES,
} from '../../../core/gate/settings.ts';
import type { PlaceKind } from '../../../core/servers/places.ts';
import { DIALECTS } from '../../../core/servers/sync/dialects.ts';
import type { RowValues, UploadPlan } from '../../../core/servers/sync/plan.ts';
import { rowEditSchema, type RowEdit } from '../../../core/servers/sync/request.ts';
import { choicesOf, type Choice } from '../../ui/choices.tsx';

export interface RowField {
  readonly label: string;
  /** Without them, the value is typed. */
  readonly choices?: readonly Choice<string>[] | undefined;
  /** The kind of place that can be named anew, beside the choices. */
  readonly creates?: PlaceKind | undefined;
  /** The edit comes first, so that a cell does not wait for the next plan. */
  readonly read: (values: RowValues, edit: RowEdit) => string;
  /** Throws for a text that is no such value. */
  readonly edit: (text: string) => RowEdit;
}

type SettingName = keyof typeof settingsSchema.shape;

const SETTING_LABELS: Record<SettingName, string> = {
  healthMax: 'Health',
  isInvincible: 'Invincible outside a siege',
  canRespawn: 'Respawns',
  respawnRateSeconds: 'Respawn time, in seconds',
  fallbackMaterial: 'Fallback block',
  tileEntityPolicy: 'Block entities',
  regionClosedId: 'Region id',
  regionOpenedId: 'Region id when open',
  allowPassThrough: 'Pass-through',
  passThroughDurationSeconds: 'Pass-through time, in seconds',
  passThroughConditions: 'Pass-through conditions, as JSON',
  allowAnimatedPassThrough: 'Pass-through: animated',
  allowSnapPassThrough: 'Pass-through: snap open',
  allowWalkPathPassThrough: 'Pass-through: walk path',
  allowTeleportPassThrough: 'Pass-through: teleport',
  defaultPassThroughMethod: 'Pass-through: usual way',
  guardCount: 'Guards',
  guardNpcTemplate: 'Guard template',
  guardSpawnLocations: 'Guard spawn points, as JSON',
  showHealthDisplay: 'Health display',
  healthDisplayMode: 'Health display mode',
  healthDisplayYOffset: 'Health display height',
  isOverridable: 'Admins can override',
  animateDuringSiege: 'Moves during a siege',
  isSiegeObjective: 'Siege objective',
  allowContinuousDamage: 'Burns',
  continuousDamageMultiplier: 'Fire multiplier',
  continuousDamageDurationSeconds: 'Fire time, in seconds',
};

const DEFAULTS = settingsSchema.parse({});
const YES_OR_NO = choicesOf(['true', 'false'], { true: 'Yes', false: 'No' });
const ENUMS: Partial<Record<SettingName, readonly Choice<string>[]>> = {
  tileEntityPolicy: choicesOf(TILE_ENTITY_POLICIES),
  defaultPassThroughMethod: choicesOf(PASS_THROUGH_METHODS, PASS_THROUGH_METHOD_LABELS),
  healthDisplayMode: choicesOf(HEALTH_DISPLAY_MODES),
};

function validEdit(label: string, draft: unknown): RowEdit {
  const { data, error } = rowEditSchema.safeParse(draft);
  if (error) throw new GatewrightError(`${label} cannot be that. ${describeIssues(error)}`);
  return data;
}

/** @param example A value of the wanted type. Null stands for an optional block. */
function parseLike(example: unknown, label: string, text: string): unknown {
  if (example === null) return text ? parseState(text) : null;
  if (typeof example === 'string') return text;
  if (typeof example === 'number') {
    const number = Number(text.replace(',', '.'));
    if (text === '' || !Number.isFinite(number)) throw new GatewrightError(`${label} must be a number.`);
    return number;
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new GatewrightError(`${label}: that is not JSON.`);
  }
}

function groupField(group: 'timing' | 'settings', name: string, label: string, example: unknown): RowField {
  return {
    label,
    choices: typeof example === 'boolean' ? YES_OR_NO : ENUMS[name as SettingName],
    read(values, edit) {
      const value = ({ ...values[group], ...edit[group] } as Record<string, unknown>)[name] ?? '';
      return typeof value === 'string' ? value : JSON.stringify(value);
    },
    edit: (text) => validEdit(label, { [group]: { [name]: parseLike(example, label, text) } }),
  };
}

export function settingField(name: SettingName): RowField {
  return groupField('settings', name, SETTING_LABELS[name], DEFAULTS[name]);
}

export const OTHER_FIELDS: readonly RowField[] = [
  groupField('timing', 'durationTicks', 'Duration, in ticks', 0),
  groupField('timing', 'tickRate', 'Tick rate', 0),
  ...(Object.keys(SETTING_LABELS) as SettingName[])
    .filter((name) => name !== 'regionClosedId')
    .map(settingField),
];

export const STRUCTURE_FIELD: RowField = {
  label: 'Structure',
  read: (values, edit) => edit.structure ?? values.structure,
  edit: (structure) => ({ structure }),
};

const PLACE_LABELS: Record<PlaceKind, string> = { domain: 'Domain', district: 'District', street: 'Street' };

/** Picked by name. A server that lists no places takes a typed id. */
export function placeField(kind: PlaceKind, { places, dialect }: UploadPlan): RowField {
  const label = PLACE_LABELS[kind];
  const namesakes = Map.groupBy(places[kind], ({ name }) => name);
  const choices = places[kind]
    .map(({ id, name, within, isNew }) => ({
      value: String(id),
      label: isNew
        ? `${name} (new)`
        : namesakes.get(name)!.length > 1
          ? `${name} (${within ? `${within}, ` : ''}id ${id})`
          : name,
    }))
    .sort((a, b) => compareNames(a.label, b.label));
  return {
    label,
    choices: choices.length > 0 ? choices : undefined,
    creates: DIALECTS[dialect].createsPlaces ? kind : undefined,
    read(values, edit) {
      const choice = edit[kind] ?? values[kind] ?? '';
      const named =
        typeof choice === 'string' && places[kind].find(({ name }) => foldName(name) === foldName(choice));
      return String(named ? named.id : choice);
    },
    edit(text) {
      // A new place's id lasts for one plan only.
      const fresh = places[kind].find(({ id, isNew }) => isNew && String(id) === text);
      return validEdit(label, { [kind]: fresh?.name ?? parseLike(0, `The ${kind}’s id`, text) });
    },
  };
}
