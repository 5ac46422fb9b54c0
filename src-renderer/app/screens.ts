import {
  BookOpen,
  ChartColumn,
  Crosshair,
  FlaskConical,
  Hexagon,
  LandPlot,
  ScrollText,
  Swords,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { CALCULATOR_SCREEN } from '../calculator/open';
import { PlayScreen } from '../play/PlayScreen';
import { onDemand } from './on-demand';

export interface Screen {
  id: string;
  name: string;
  icon: LucideIcon;
  View: ComponentType;
}

const CalculatorScreen = onDemand(() => import('../calculator/CalculatorScreen'), 'CalculatorScreen');
const RostersScreen = onDemand(() => import('../editors/rosters/RostersScreen'), 'RostersScreen');
const TablesScreen = onDemand(() => import('../editors/tables/TablesScreen'), 'TablesScreen');
const UnitsScreen = onDemand(() => import('../editors/units/UnitsScreen'), 'UnitsScreen');
const WeaponsScreen = onDemand(() => import('../editors/weapons/WeaponsScreen'), 'WeaponsScreen');
const HexScreen = onDemand(() => import('../hex/HexScreen'), 'HexScreen');
const LabScreen = onDemand(() => import('../lab/LabScreen'), 'LabScreen');

/** In the order of the rail. The first is where the app opens. */
export const SCREENS: [Screen, ...Screen[]] = [
  { id: 'play', name: 'Play', icon: Swords, View: PlayScreen },
  { id: 'weapons', name: 'Weapons', icon: Crosshair, View: WeaponsScreen },
  { id: 'units', name: 'Units', icon: BookOpen, View: UnitsScreen },
  { id: 'rosters', name: 'Rosters', icon: ScrollText, View: RostersScreen },
  { id: 'tables', name: 'Tables', icon: LandPlot, View: TablesScreen },
  { id: CALCULATOR_SCREEN, name: 'Odds', icon: ChartColumn, View: CalculatorScreen },
  { id: 'hex', name: 'Hex', icon: Hexagon, View: HexScreen },
  { id: 'lab', name: 'Lab', icon: FlaskConical, View: LabScreen },
];
