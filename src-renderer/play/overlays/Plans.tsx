import './overlays.css';
import { BookmarkPlus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameSchema, validate } from '#shared/fields';
import { ok } from '#shared/result';
import { SIDE_NAMES } from '#shared/session/sides';
import type { Board } from '#shared/tabletop/phases/board';
import type { Side } from '#shared/tabletop/phases/pieces';
import { followPlan, planOf, plansFor, type DeploymentPlan } from '#shared/tabletop/tactics/deployment-plan';
import { useActions } from '../../app/actions';
import { byName, editLibrary, newId, useLibrary } from '../../app/library';
import { notify, reported } from '../../app/notices';
import { deleteItem, editItem, freeName, putting } from '../../editors/item-edits';
import { IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { isOurs } from '../seating';
import { send } from '../table-game';
import { useTableUi } from '../table-ui';

async function keepPlan(board: Board, side: Side): Promise<void> {
  const id = newId();
  const kept = await editLibrary('new deployment plan', ({ deploymentPlans }) => {
    const plan = planOf(board, side, id, freeName('Plan 1', plansFor(board, side, deploymentPlans)));
    return plan.ok ? ok(putting('deploymentPlans', plan.value)) : plan;
  });
  reported(kept);
}

async function follow(board: Board, side: Side, plan: DeploymentPlan): Promise<void> {
  const use = reported(followPlan(board, side, plan, useTableUi.getState().unitId));
  if (!use.ok || !(await send(use.value.command))) return;
  const { leftOut } = use.value;
  if (leftOut.length > 0) notify({ tone: 'problem', text: `Not all of the plan fits. ${leftOut.join('. ')}.` });
}

function rename({ id }: DeploymentPlan, text: string): ReturnType<typeof editItem> {
  return editItem(
    'deploymentPlans',
    id,
    (plan) => {
      const name = validate(nameSchema, text);
      return name.ok ? ok({ ...plan, name: name.value }) : name;
    },
    'name',
  );
}

/** One army's deployments on this table, for as long as the game is in set-up. */
export function Plans({ board, side }: { board: Board; side: Side }): ReactElement | null {
  const { phase, mission, question } = board.game;
  const plans = byName(
    plansFor(
      board,
      side,
      useLibrary(({ library }) => library.deploymentPlans),
    ),
  );
  const isOffered = phase === 'setup' && isOurs(side);
  const mayKeep = isOffered && board.units.some((unit) => unit.side === side && unit.models.length > 0);
  const mayFollow = isOffered && (!mission || (question?.kind === 'deploy' && question.side === side));
  const keep = {
    id: `keep-plan-${side}`,
    name: `Keep ${SIDE_NAMES[side]}’s deployment as a plan`,
    disabled: !mayKeep,
    run: () => keepPlan(board, side),
  };
  useActions([
    keep,
    ...plans.map((plan) => ({
      id: `follow-plan-${side}-${plan.id}`,
      name: `Deploy ${SIDE_NAMES[side]} by “${plan.name}”`,
      disabled: !mayFollow,
      run: () => follow(board, side, plan),
    })),
  ]);
  if (!isOffered || (!mayKeep && plans.length === 0)) return null;
  return (
    <div className="plans" role="group" aria-label={`${SIDE_NAMES[side]}’s deployment plans`}>
      {plans.map((plan) => (
        <div key={plan.id} className="row tight">
          <Field label="Name of the plan" value={plan.name} onEdit={(text) => rename(plan, text)} />
          <button className="button" disabled={!mayFollow} onClick={() => follow(board, side, plan)}>
            {mission ? 'Deploy next' : 'Deploy'}
          </button>
          <IconButton icon={Trash2} label={`Delete ${plan.name}`} onClick={() => deleteItem('deploymentPlans', plan)} />
        </div>
      ))}
      {mayKeep && (
        <button className="button quiet" onClick={keep.run}>
          <BookmarkPlus size={15} /> Keep this deployment as a plan
        </button>
      )}
    </div>
  );
}
