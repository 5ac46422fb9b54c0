import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { Vec } from '#shared/geometry/vector';
import { fitted, panned, toWorld, zoomed, type Camera, type Extent } from './camera';

interface LensState {
  camera: Camera;
  world: Extent;
  view: Extent;
  /** Until the player pans or zooms, the camera follows the size of the window. */
  isFitted: boolean;
}

/** One board's camera. It outlives the screen, so coming back finds the view as it was left. */
export interface Lens {
  useLens: UseBoundStore<StoreApi<LensState>>;
  /** Ties the lens to the element that shows it, until the returned function is called. */
  attach(element: HTMLElement, world: Extent): () => void;
  fit(): void;
  pan(by: Vec): void;
  /** About a point of the window, or else the middle of the view. */
  zoom(factor: number, client?: Vec): void;
  /** The world point under a point of the window, and whether that is over the board at all. */
  locate(client: Vec): { at: Vec; isInside: boolean };
}

export function createLens(): Lens {
  const nothing = { width: 0, height: 0 };
  const useLens = create<LensState>(() => ({
    camera: { x: 0, y: 0, scale: 1 },
    world: nothing,
    view: nothing,
    isFitted: true,
  }));
  let origin: Vec = { x: 0, y: 0 };
  const inView = (client: Vec): Vec => ({ x: client.x - origin.x, y: client.y - origin.y });
  return {
    useLens,
    attach(element, world) {
      const observer = new ResizeObserver(() => {
        const { x, y, width, height } = element.getBoundingClientRect();
        origin = { x, y };
        const view = { width, height };
        useLens.setState((before) => {
          const isFitted =
            before.isFitted || before.world.width !== world.width || before.world.height !== world.height;
          return { world, view, isFitted, camera: isFitted ? fitted(world, view) : before.camera };
        });
      });
      observer.observe(element);
      return () => observer.disconnect();
    },
    fit: () => useLens.setState(({ world, view }) => ({ camera: fitted(world, view), isFitted: true })),
    pan: (by) =>
      useLens.setState(({ camera, world, view }) => ({ camera: panned(camera, by, world, view), isFitted: false })),
    zoom: (factor, client) =>
      useLens.setState(({ camera, world, view }) => {
        const pixel = client ? inView(client) : { x: view.width / 2, y: view.height / 2 };
        return { camera: zoomed(camera, factor, pixel, world, view), isFitted: false };
      }),
    locate(client) {
      const { camera, view } = useLens.getState();
      const pixel = inView(client);
      return {
        at: toWorld(camera, pixel),
        isInside: pixel.x >= 0 && pixel.y >= 0 && pixel.x <= view.width && pixel.y <= view.height,
      };
    },
  };
}
