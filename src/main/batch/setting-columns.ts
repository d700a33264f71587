// A column for each of a gate's settings. They follow from the schema, so a new setting needs no code here.
import { z } from 'zod';
import { describeIssues, GatewrightError, messageOf } from '../../core/base/errors.ts';
import { settingsSchema, type GateSettings } from '../../core/gate/settings.ts';
import { numberIn, type DecimalMark } from '../storage/numbers.ts';
import { oneOf, yesOrNo } from './values.ts';

export interface SettingColumn {
  readonly path: readonly string[];
  readonly schema: z.ZodType;
  readonly isNumber: boolean;
}

export interface SettingChange {
  readonly path: readonly string[];
  readonly value: unknown;
}

/** Besides those that `shortName` gives. */
const ALIASES: Record<string, readonly string[]> = {
  healthMax: ['health', 'hp', 'maxhealth'],
  respawnRateSeconds: ['respawntime', 'respawnseconds'],
  guardCount: ['guards'],
  passThroughConditions: ['conditions'],
  minExperience: ['xp', 'minxp'],
  requiredClanId: ['clan'],
  minEthicsLevel: ['ethics'],
  requiredDonatorRank: ['rank'],
  allowedUserIds: ['allowedusers'],
  deniedUserIds: ['deniedusers'],
};

/** By heading, in lower case and with no spaces. */
export const SETTING_COLUMNS = byHeading(columnsIn(settingsSchema, []));

function columnsIn(group: z.ZodObject, within: readonly string[]): SettingColumn[] {
  return Object.entries<z.ZodType>(group.shape).flatMap(([key, schema]) => {
    const [path, inner] = [[...within, key], unwrapped(schema)];
    const fields = inner instanceof z.ZodObject ? columnsIn(inner, path) : [];
    return [{ path, schema, isNumber: inner instanceof z.ZodNumber }, ...fields];
  });
}

/** Where two settings could have one heading, the fuller name and then the earlier setting has it. */
function byHeading(columns: readonly SettingColumn[]): ReadonlyMap<string, SettingColumn> {
  const namings: ((key: string, path: readonly string[]) => readonly string[])[] = [
    (_, path) => [path.join('')],
    (key) => [key],
    (key) => ALIASES[key] ?? [],
    (key) => [shortName(key)],
  ];
  const entries = namings.flatMap((namesOf) =>
    columns.flatMap((column) =>
      namesOf(column.path.at(-1)!, column.path).map((name) => [name.toLowerCase(), column] as const),
    ),
  );
  return new Map(entries.reverse());
}

/** "isInvincible" is also "Invincible", and "respawnRateSeconds" is "respawnRate". */
function shortName(key: string): string {
  return key.replace(/^(is|can|allow|show|required|min)(?=[A-Z])|Seconds$/g, '');
}

/** Without its default, and whether it may be left out. */
function unwrapped(schema: z.ZodType): z.ZodType {
  return 'innerType' in schema.def ? unwrapped(schema.def.innerType as z.ZodType) : schema;
}

export function readSetting(
  { path, schema, isNumber }: SettingColumn,
  heading: string,
  text: string,
  mark: DecimalMark | undefined,
): SettingChange {
  // Its own message names the column.
  const number = isNumber ? numberIn(text, heading, mark) : undefined;
  try {
    const isNone = /^none$/i.test(text) && schema.safeParse(null).success;
    const result = schema.safeParse(isNone ? null : (number ?? valueOf(unwrapped(schema), text)));
    if (!result.success) throw new GatewrightError(`${describeIssues(result.error)}.`);
    return { path, value: result.data };
  } catch (error) {
    throw new GatewrightError(`${heading} "${text}" is not valid. ${messageOf(error)}`);
  }
}

function valueOf(schema: z.ZodType, text: string): unknown {
  if (schema instanceof z.ZodBoolean) return yesOrNo(text);
  if (schema instanceof z.ZodEnum) return oneOf(schema.options.map(String))(text);
  if (schema instanceof z.ZodNumber) {
    if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
    throw new GatewrightError('Write a number.');
  }
  if (schema instanceof z.ZodObject) {
    const value = jsonOf(text);
    // A misspelt condition would let everybody in.
    const { error } = z.strictObject(schema.shape).safeParse(value);
    if (error) throw new GatewrightError(`${describeIssues(error)}.`);
    return value;
  }
  if (schema instanceof z.ZodArray) {
    const item = unwrapped(schema.element as z.ZodType);
    if (text.startsWith('[') || item instanceof z.ZodObject) return [jsonOf(text)].flat();
    return (text.match(/[^\s,;|]+/g) ?? []).map((part) => valueOf(item, part));
  }
  return /^[[{]/.test(text) && !schema.safeParse(text).success ? jsonOf(text) : text;
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new GatewrightError(`Write it as JSON, as a gate file has it (${messageOf(error)}).`);
  }
}

export function withSettings(settings: GateSettings, changes: readonly SettingChange[]): GateSettings {
  const changed = (old: unknown, [key, ...rest]: readonly string[], value: unknown): unknown => {
    const group = (old ?? {}) as Record<string, unknown>;
    return key === undefined ? value : { ...group, [key]: changed(group[key], rest, value) };
  };
  const result = settingsSchema.safeParse(
    changes.reduce<unknown>((all, { path, value }) => changed(all, path, value), settings),
  );
  if (!result.success)
    throw new GatewrightError(`Its settings are not valid. ${describeIssues(result.error)}.`);
  return result.data;
}
