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
import { lazy, type ComponentType } from 'react';
import { CalculatorScreen } from '../calculator/CalculatorScreen';
import { CALCULATOR_SCREEN } from '../calculator/open';
import { RostersScreen } from '../editors/rosters/RostersScreen';
import { TablesScreen } from '../editors/tables/TablesScreen';
import { UnitsScreen } from '../editors/units/UnitsScreen';
import { WeaponsScreen } from '../editors/weapons/WeaponsScreen';
import { HexScreen } from '../hex/HexScreen';
import { PlayScreen } from '../play/PlayScreen';

export interface Screen {
  id: string;
  name: string;
  icon: LucideIcon;
  View: ComponentType;
}

const LabScreen = lazy(async () => ({ default: (await import('../lab/LabScreen')).LabScreen }));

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
