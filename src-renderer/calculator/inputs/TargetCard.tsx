import { BookOpen, Plus } from 'lucide-react';
import { use, useState, type ReactElement } from 'react';
import { MAX_MODELS_IN_UNIT } from '#shared/tabletop/army/roster';
import { Check } from '../../ui/Choice';
import { newModels } from '../form/blanks';
import { useRule } from '../form/editions';
import type { ModelsForm, RuleForm, TargetForm } from '../form/form';
import { takeTarget } from '../form/from-library';
import { problemKey } from '../form/read-form';
import { bindPart, bindRows, ProblemsContext, setField, type Binding } from './binding';
import { Captions, Entry, Problem, RowButtons } from './Entry';
import { UnitPicker } from './Pickers';
import { ModifierChips, RuleChips, StateChecks, statesAskedAbout } from './RuleChips';

const MODEL_CAPTIONS = ['Models, in the order hit', 'No.', 'W', 'Save', 'Invuln', 'FNP', 'vs mortal'];

function ModelsRow({
  row,
  list,
  place,
}: {
  row: Binding<ModelsForm>;
  list: Binding<ModelsForm[]>;
  place: number;
}): ReactElement {
  const isMistyped = use(ProblemsContext).has(problemKey(row.id, 'toughness'));
  const hasOwnToughness = useRule(({ inPools }) => inPools) || isMistyped;
  return (
    <div className="entry-row" role="group" aria-label={`Models ${place + 1}`}>
      <div className="model-figures">
        <Entry of={row} field="name" label="Model name" className="name" />
        <Entry of={row} field="count" label="Number of models" />
        <Entry of={row} field="wounds" label="Wounds" />
        <Entry of={row} field="save" label="Save" placeholder="–" />
        <Entry of={row} field="invulnerable" label="Invulnerable save" placeholder="–" />
        <Entry of={row} field="feelNoPain" label="Feel No Pain" placeholder="–" />
        <Entry of={row} field="feelNoPainMortal" label="Feel No Pain against mortal wounds" placeholder="–" />
      </div>
      <div className="fields roomy">
        <Check checked={row.value.inCover} onChange={setField(row, 'inCover')}>
          In cover
        </Check>
        <Check checked={row.value.isLeader} onChange={setField(row, 'isLeader')}>
          Leader
        </Check>
        {hasOwnToughness && (
          <>
            <span>T</span>
            <Entry of={row} field="toughness" label="Own Toughness" className="short" placeholder="unit’s" />
          </>
        )}
        <span>{hasOwnToughness ? 'Lost' : 'Wounds one has lost'}</span>
        <Entry of={row} field="woundsLost" label="Wounds already lost" className="short" placeholder="0" />
        <RowButtons list={list} place={place} name={row.value.name} least={1} />
      </div>
    </div>
  );
}

export function TargetCard({
  target,
  foeRules,
}: {
  target: Binding<TargetForm>;
  foeRules: readonly RuleForm[];
}): ReactElement {
  const { value } = target;
  const [picking, setPicking] = useState<'unit' | 'leader' | null>(null);
  const models = bindPart(target, (unit) => unit.models);
  const hasCoverOption = useRule((rules) => rules.hasCoverOption);
  const isFull = value.models.length >= MAX_MODELS_IN_UNIT;
  // Most often the new row is more of the same models, differing in cover or in one figure.
  const addModels = (rows: ModelsForm[]): unknown =>
    rows.push({
      ...newModels(),
      ...rows.findLast(({ isLeader }) => !isLeader),
      id: crypto.randomUUID(),
      count: '1',
      woundsLost: '',
    });
  return (
    <section className="section stack side-1" aria-label="Target">
      <header className="fields">
        <h2 className="sided">Target</h2>
        <Entry of={target} field="name" label="Target name" className="spacer title" />
        <button className="button" onClick={() => setPicking('unit')}>
          <BookOpen size={14} /> From a roster
        </button>
      </header>
      <div className="fields">
        <span>Toughness</span>
        <Entry of={target} field="toughness" label="Toughness" className="short" />
        <span>Keywords</span>
        <Entry of={target} field="keywords" label="Keywords" className="spacer" placeholder="Infantry, Psyker" />
      </div>
      <RuleChips rules={bindPart(target, (unit) => unit.rules)} />
      <ModifierChips modifiers={bindPart(target, (unit) => unit.modifiers)} />
      <div>
        <Captions className="model-figures" names={MODEL_CAPTIONS} />
        {bindRows(models).map((row, place) => (
          <ModelsRow key={row.id} row={row} list={models} place={place} />
        ))}
      </div>
      <Problem of={problemKey(target.id, 'models')} />
      <div className="row tight adders">
        <button className="button quiet" disabled={isFull} onClick={() => models.edit(addModels)}>
          <Plus size={14} /> Models
        </button>
        <button className="button quiet" disabled={isFull} onClick={() => setPicking('leader')}>
          <Plus size={14} /> Leader from a roster
        </button>
      </div>
      <div className="fields roomy">
        <Check checked={value.stealth} onChange={setField(target, 'stealth')}>
          Stealth
        </Check>
        <Check checked={value.halveDamage} onChange={setField(target, 'halveDamage')}>
          Halves Damage
        </Check>
        <span>Reduces Damage by</span>
        <Entry of={target} field="damageReduction" label="Damage reduction" className="short" placeholder="0" />
        <StateChecks states={bindPart(target, (unit) => unit.states)} shown={statesAskedAbout(value.rules, foeRules)} />
        {hasCoverOption && (
          <Check checked={value.cover === 'hit'} onChange={(isOn) => setField(target, 'cover')(isOn ? 'hit' : 'save')}>
            House rule: cover is -1 to hit
          </Check>
        )}
      </div>
      {picking && (
        <UnitPicker
          label={picking === 'unit' ? 'Find a target' : 'Find a leader'}
          onPick={(fighter) => takeTarget(fighter, picking)}
          onClose={() => setPicking(null)}
        />
      )}
    </section>
  );
}
