// A clan and permissions: picked from what the server has, or typed.
import type { ReactNode } from 'react';
import { compareNames } from '../../../core/base/text.ts';
import { PERMISSIONS } from '../../../core/rehearsal/scenario.ts';
import type { Community } from '../../../core/servers/community.ts';
import { Check } from '../../ui/choices.tsx';
import { Field, SelectField } from '../../ui/fields.tsx';
import { TextInput } from '../../ui/inputs.tsx';
import { OptionalNumberField, wordsOf } from './setting-fields.tsx';

interface PickProps<T> {
  readonly label: string;
  readonly community: Community;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function ClanField({
  community: { clans },
  none,
  ...field
}: PickProps<number | undefined> & { readonly none: string }): ReactNode {
  if (clans.length === 0) return <OptionalNumberField {...field} placeholder={`${none}, or a clan’s id`} />;
  const { label, value, onChange } = field;
  const isUnknown = value !== undefined && !clans.some(({ id }) => id === value);
  const choices = [
    { value: '', label: none },
    ...clans
      .toSorted((a, b) => compareNames(a.name, b.name))
      .map(({ id, name }) => ({ value: String(id), label: `${name} (id ${id})` })),
    ...(isUnknown ? [{ value: String(value), label: `Id ${value}, not on the server` }] : []),
  ];
  return (
    <SelectField
      label={label}
      value={String(value ?? '')}
      choices={choices}
      onChange={(id) => onChange(id ? Number(id) : undefined)}
    />
  );
}

/** A server has no list of permissions, so these are the ones that its users hold. */
export function PermissionsField({ label, community, value, onChange }: PickProps<string[]>): ReactNode {
  const held = community.users.flatMap(({ permissions }) => permissions);
  const known = [...new Set([...Object.values(PERMISSIONS), ...held, ...value])].sort();
  return (
    <Field label={label}>
      <div className="permissions" role="group" aria-label={label}>
        <div>
          {known.map((name) => (
            <Check
              key={name}
              label={name}
              hint={name}
              checked={value.includes(name)}
              onChange={(isOn) => onChange(isOn ? [...value, name] : value.filter((each) => each !== name))}
            />
          ))}
        </div>
        <TextInput
          aria-label="Add a permission"
          placeholder="Add a permission"
          spellCheck={false}
          value=""
          onCommit={(text) => onChange([...new Set([...value, ...wordsOf(text)])])}
        />
      </div>
    </Field>
  );
}
