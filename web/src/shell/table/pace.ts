import type { TableInfo } from "../protocol.gen";
import { useStored } from "../stored";

const PACES = { slow: 1.5, normal: 1, fast: 0.4, instant: 0 };

/** What animation times are multiplied by: 0 at instant speed or with motion off. */
export function usePace(speed: TableInfo["speed"]): number {
  const [motion] = useStored("motion");
  return motion ? PACES[speed] : 0;
}
