import { ToggleGroup } from 'radix-ui';
import { useMemo, useState, type ReactNode } from 'react';
import { GatewrightError } from '../../../core/base/errors.ts';
import {
  blockState,
  displayName,
  nameOf,
  parseState,
  propertiesOf,
  type BlockName,
  type BlockState,
} from '../../../core/blocks/block-state.ts';
import { definitionOf, isVanillaState } from '../../../core/blocks/registry.ts';
import { searchBlocks } from '../../../core/edit/brush.ts';
import { useAppState } from '../../state/registry.ts';
import { choicesOf } from '../../ui/choices.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Callout, Names } from '../../ui/layout.tsx';
import { attempt } from '../../ui/notices.ts';
import { BlockPicture } from './block-picture.tsx';
import { editedVersion } from './edit-session.ts';
import { useEdit } from './edit-state.ts';

export const BLOCK_SEARCH_ID = 'block-search';

/** What gates and their walls are mostly made of comes first. */
const FAVOURITES =
  `stone_bricks cobblestone stone mossy_stone_bricks deepslate_bricks bricks sandstone oak_planks
  spruce_planks dark_oak_planks oak_log spruce_log iron_bars iron_block chain iron_chain oak_fence cobblestone_wall
  stone_brick_stairs stone_brick_slab oak_trapdoor lantern glass grass_block dirt water`
    .split(/\s+/)
    .map((path) => blockState(path));
/** More are painted as the list is scrolled. */
const BATCH = 48;
const AUTO = 'auto';

export function BlockPalette(): ReactNode {
  const brush = useEdit((state) => state.brush);
  const version = useAppState(editedVersion) ?? undefined;
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(BATCH);
  const names = useMemo(() => {
    const first = query.trim() ? [] : FAVOURITES.filter((name) => definitionOf(name, version));
    return [...new Set([...first, ...searchBlocks(query, version)])];
  }, [query, version]);
  return (
    <>
      <input
        id={BLOCK_SEARCH_ID}
        className="input"
        aria-label="Search blocks"
        placeholder="Search, or type oak_log[axis=x]"
        spellCheck={false}
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
          setShown(BATCH);
        }}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== 'Enter') return;
          void attempt(() => {
            useEdit.setState({ brush: typedBlock(query, names[0], version) });
            currentTarget.blur();
          });
        }}
      />
      <ToggleGroup.Root
        key={query}
        type="single"
        className="block-palette"
        aria-label="Blocks"
        value={nameOf(brush)}
        onValueChange={(name) => name && useEdit.setState({ brush: name as BlockName })}
        onScroll={({ currentTarget: list }) =>
          list.scrollTop + 2 * list.clientHeight > list.scrollHeight && setShown(shown + BATCH)
        }
      >
        {names.slice(0, shown).map((name) => (
          <ToggleGroup.Item key={name} value={name} aria-label={displayName(name)} title={displayName(name)}>
            <BlockPicture state={name} size={32} />
          </ToggleGroup.Item>
        ))}
      </ToggleGroup.Root>
      {names.length === 0 && (
        <p className="hint">No block matches. For a mod’s, type mod:name and press Enter.</p>
      )}
      <StateEditor brush={brush} version={version} />
    </>
  );
}

/** A whole state where one is spelled out, and otherwise the best match. */
function typedBlock(text: string, best: BlockName | undefined, version: number | undefined): BlockState {
  if (best && !/[[:]/.test(text)) return best;
  const state = parseState(text);
  if (state.startsWith('minecraft:') && !isVanillaState(state, version))
    throw new GatewrightError(`This version of the game has no ${state}.`);
  return state;
}

function StateEditor({
  brush,
  version,
}: {
  readonly brush: BlockState;
  readonly version: number | undefined;
}): ReactNode {
  const [name, chosen] = [nameOf(brush), propertiesOf(brush)];
  const definition = definitionOf(name, version);
  const set = (key: string, value: string): void => {
    const properties = Object.entries({ ...chosen, [key]: value }).filter(([, each]) => each !== AUTO);
    useEdit.setState({ brush: blockState(name, Object.fromEntries(properties)) });
  };
  return (
    <div className="stack" role="group" aria-label="Block in hand">
      <div className="row" title={brush}>
        <BlockPicture state={brush} size={36} />
        <Names name={displayName(brush)} detail={[brush]} />
      </div>
      {!definition && definitionOf(name) && (
        <Callout tone="warning">This version of the game lacks it.</Callout>
      )}
      {Object.entries(definition ?? {}).map(([key, values]) => (
        <SelectField
          key={key}
          label={choicesOf([key])[0]!.label}
          value={chosen[key] ?? AUTO}
          choices={choicesOf([AUTO, ...values])}
          onChange={(value) => set(key, value)}
        />
      ))}
    </div>
  );
}
