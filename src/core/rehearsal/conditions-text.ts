// Pass-through conditions as JSON, and verdicts in words.
import { z } from 'zod';
import { describeIssues, GatewrightError, messageOf } from '../base/errors.ts';
import { passThroughConditionsSchema, type PassThroughConditions } from '../gate/settings.ts';
import type { Evaluation, PassThroughVerdict } from './pass-through-conditions.ts';

export const DONATOR_RANKS = ['None', 'Bronze', 'Silver', 'Gold', 'Platinum'] as const;

/** Refuses an unknown name, since a misspelt condition would let everybody in. Null means not set. */
export function parseConditions(text: string): PassThroughConditions {
  let value: unknown;
  try {
    value = JSON.parse(text.trim() || '{}', (key, item: unknown) =>
      item === null && key in passThroughConditionsSchema.shape ? undefined : item,
    );
  } catch (error) {
    throw new GatewrightError(`The conditions are not valid JSON (${messageOf(error)}).`);
  }
  const result = z.strictObject(passThroughConditionsSchema.shape).safeParse(value);
  if (!result.success)
    throw new GatewrightError(`The conditions are not valid. ${describeIssues(result.error)}`);
  return result.data;
}

/** The names that a gate file holds among its conditions, but that no rule reads. */
export function unknownConditions(conditions: PassThroughConditions): string[] {
  return Object.keys(conditions).filter((name) => !Object.hasOwn(passThroughConditionsSchema.shape, name));
}

function against(label: string): (evaluation: Evaluation) => string {
  return ({ actual, required }) =>
    `${label}: ${typeof actual === 'number' ? actual : 'none'}/${String(required)}`;
}

const REASONS: Record<string, (evaluation: Evaluation) => string> = {
  allowPassThrough: () => 'Pass-through is off',
  isActive: () => 'The gate is not active',
  isDestroyed: () => 'The gate is destroyed',
  isInSiege: () => 'A siege is on',
  deniedUserIds: () => 'On the denied list',
  minExperience: against('XP'),
  requiredClanId: against('Clan'),
  minEthicsLevel: against('Ethics'),
  requiredDonatorRank: against('Rank'),
  requiredPermissions: ({ required, actual }) =>
    `Lacks ${(required as string[]).filter((each) => !(actual as string[]).includes(each)).join(' and ')}`,
};

/** "XP: 500/1000, Clan: 3/5": what the player has, then what the gate asks. */
export function explain({ authorized, failedConditions, evaluationDetails }: PassThroughVerdict): string {
  if (authorized) return evaluationDetails.allowedUserIds ? 'On the allowed list' : 'All conditions passed';
  return failedConditions.map((name) => REASONS[name]?.(evaluationDetails[name]!) ?? name).join(', ');
}
