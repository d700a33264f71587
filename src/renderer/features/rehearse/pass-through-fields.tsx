import { Braces, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  PASS_THROUGH_METHOD_LABELS,
  PASS_THROUGH_METHODS,
  type PassThroughConditions,
} from '../../../core/gate/settings.ts';
import { Button } from '../../ui/button.tsx';
import { choicesOf } from '../../ui/choices.tsx';
import { SelectField, TextField } from '../../ui/fields.tsx';
import { ClanField, PermissionsField } from './community-fields.tsx';
import { editConditionsJson, testConditions } from './conditions-dialogs.tsx';
import { LiveDifference } from './live-difference.tsx';
import {
  changeSettings,
  OptionalNumberField,
  RANK_CHOICES,
  SettingCheck,
  SliderField,
  useSettings,
  wholeNumber,
  wordsOf,
} from './setting-fields.tsx';
import { useCommunity } from './use-community.ts';

export function PassThroughFields(): ReactNode {
  const { passThroughDurationSeconds: delay, passThroughConditions: conditions } = useSettings();
  const community = useCommunity();
  /** A condition that is undefined or an empty list is left out. */
  const change = (changed: PassThroughConditions, gesture?: object): void => {
    const kept = Object.entries({ ...conditions, ...changed }).filter(([, value]) =>
      Array.isArray(value) ? value.length > 0 : value !== undefined,
    );
    changeSettings('Change a condition', { passThroughConditions: Object.fromEntries(kept) }, gesture);
  };
  const idsField = (label: string, name: 'allowedUserIds' | 'deniedUserIds'): ReactNode => (
    <TextField
      label={label}
      placeholder="User ids: 1, 2, 3"
      value={conditions[name]?.join(', ') ?? ''}
      onChange={(text) => change({ [name]: wordsOf(text).map((word) => wholeNumber(word, label)) })}
    />
  );
  return (
    <>
      <SettingCheck name="allowPassThrough" label="Open for authorized players" />
      <SliderField
        label="Closes after"
        value={delay}
        text={`${delay} s`}
        min={1}
        max={30}
        onChange={(value, gesture) =>
          changeSettings('Set the delay', { passThroughDurationSeconds: value }, gesture)
        }
      />
      <hr />
      <OptionalNumberField
        label="Min. XP"
        placeholder="Any"
        value={conditions.minExperience}
        onChange={(minExperience) => change({ minExperience })}
      />
      <ClanField
        label="Required clan"
        none="Any"
        community={community}
        value={conditions.requiredClanId}
        onChange={(requiredClanId) => change({ requiredClanId })}
      />
      <SliderField
        label="Min. ethics"
        value={conditions.minEthicsLevel ?? 0}
        text={String(conditions.minEthicsLevel || 'Any')}
        min={0}
        max={5}
        onChange={(level, gesture) => change({ minEthicsLevel: level || undefined }, gesture)}
      />
      <SelectField
        label="Min. rank"
        value={String(conditions.requiredDonatorRank ?? 0)}
        choices={RANK_CHOICES}
        onChange={(rank) => change({ requiredDonatorRank: Number(rank) || undefined })}
      />
      <PermissionsField
        label="Needs all of"
        community={community}
        value={conditions.requiredPermissions ?? []}
        onChange={(requiredPermissions) => change({ requiredPermissions })}
      />
      {idsField('Always allow', 'allowedUserIds')}
      {idsField('Always deny', 'deniedUserIds')}
      <div className="row">
        <Button icon={ListChecks} onPress={testConditions}>
          Test conditions
        </Button>
        <Button icon={Braces} onPress={() => editConditionsJson(conditions)}>
          JSON
        </Button>
      </div>
      <LiveDifference topic="passThrough" />
      <hr />
      <Ways />
    </>
  );
}

function Ways(): ReactNode {
  return (
    <>
      <SettingCheck name="allowAnimatedPassThrough" label="Animated: it opens as usual" />
      <SettingCheck name="allowSnapPassThrough" label="Snap open: it opens at once" />
      <SettingCheck name="allowWalkPathPassThrough" label="Walk path: blocks in the way vanish" />
      <SettingCheck name="allowTeleportPassThrough" label="Teleport: to the other side" />
      <SelectField
        label="Usual way"
        value={useSettings().defaultPassThroughMethod}
        choices={choicesOf(PASS_THROUGH_METHODS, PASS_THROUGH_METHOD_LABELS)}
        onChange={(method) =>
          changeSettings('Set the usual way through', { defaultPassThroughMethod: method })
        }
      />
      <p className="hint">
        On Knights and Kings, players choose among these ways. A rehearsal always animates.
      </p>
    </>
  );
}
