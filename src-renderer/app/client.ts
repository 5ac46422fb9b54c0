import type { ErrandsPush } from '#shared/api/desktop';
import type { LanAnswer, LanParams, LanPush, LanRequestName } from '#shared/api/lan';
import type { Answers, ChangePush, ParamsOf, RequestName } from '#shared/api/requests';
import type { ConnectionPush } from '#shared/api/transport';
import type { Result } from '#shared/result';
import { connect } from './transport';

export type Push = ChangePush | ConnectionPush | ErrandsPush | LanPush;

const transport = connect();
const pageId = crypto.randomUUID();
const listeners = new Set<(push: Push) => void>();

transport.onPush((message) => {
  const push = message as Push;
  if ('from' in push && push.from === pageId) return;
  for (const listener of listeners) listener(push);
});

export function request<Name extends RequestName>(name: Name, params: ParamsOf<Name>): Promise<Result<Answers[Name]>> {
  return transport.request({ name, params, from: pageId }) as Promise<Result<Answers[Name]>>;
}

export function askLan<Name extends LanRequestName>(
  name: Name,
  params: LanParams<Name>,
): Promise<Result<LanAnswer<Name>>> {
  return transport.request({ name, params }) as Promise<Result<LanAnswer<Name>>>;
}

/** Changes that this page made itself are not passed on. */
export function onPush(listener: (push: Push) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Runs tasks one at a time, so that each starts from what the one before left. */
export function createQueue(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = last.then(task, task);
    last = done;
    return done;
  };
}
