import { useEffect, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';

/**
 * A component whose code is fetched when it is first drawn, inside a `Fallback`.
 * Not React's `lazy`, which holds back what has loaded for 300 ms and never tries a failed load again.
 */
export function onDemand<Name extends string, Module extends Record<Name, (props: never) => ReactNode>>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  let loaded: ComponentType | undefined;
  function OnDemand(props: object): ReactElement | null {
    const [View, setView] = useState(() => loaded);
    const { showBoundary } = useErrorBoundary();
    useEffect(() => {
      if (!View)
        load().then((module) => setView(() => (loaded = module[name] as unknown as ComponentType)), showBoundary);
    }, [View, showBoundary]);
    return View ? <View {...props} /> : null;
  }
  return OnDemand as unknown as Module[Name];
}
