import { useMemo, useState } from 'react';
import { readListText, type ArmySource } from '#shared/formats/any-import';
import { completedFrom, draftOf, lacksStats, lacksWeapons } from '#shared/formats/any-import-draft';
import { questionKey, type Meaning, type Question } from '#shared/formats/list-text/answers';
import type { Draft, DraftUnit } from '#shared/formats/list-text/draft';
import { recallFrom, shelve, type Shelf } from '#shared/formats/list-text/shelf';
import { keyOf } from '#shared/formats/list-text/names';
import { blankSheet, libraryOfTyped, type TypedLibrary, type TypedSheet } from '#shared/formats/list-text/typed-sheets';
import { ok, type Result } from '#shared/result';
import type { Datasheet } from '#shared/tabletop/army/datasheet';
import type { Unit } from '#shared/tabletop/army/roster';
import type { WeaponProfile } from '#shared/tabletop/army/weapon';
import { newId, useLibrary } from '../app/library';
import type { NewAnswer } from './store-import';

export interface ReviewedUnit extends DraftUnit {
  isEdited: boolean;
  isLeftOut: boolean;
}

/** An army as read, with the player's corrections on top. Nothing in it is stored. */
export interface Review {
  source: ArmySource;
  shelf: Shelf;
  /** Without the units that are left out. */
  draft: Draft;
  units: ReviewedUnit[];
  /** The profiles that a roster file brings. Unlike the library's, they can be corrected here. */
  brought: readonly WeaponProfile[];
  answers: readonly NewAnswer[];
  /** The datasheets that have been typed here, with their weapons. */
  typed: TypedLibrary;
  formOf(unit: DraftUnit): TypedSheet | undefined;
  /** Without a form, it starts an empty one. */
  typeSheet(unit: DraftUnit, form?: TypedSheet): void;
  weapon(id: string): WeaponProfile | undefined;
  rename(name: string): void;
  retype(text: string): Result<unknown>;
  answer(unit: Unit, question: Question, meaning: Meaning): void;
  chooseSheet(unit: DraftUnit, sheet: Datasheet): void;
  editUnit(unit: Unit): void;
  editWeapon(weapon: WeaponProfile): void;
  leaveOut(unit: Unit, isLeftOut: boolean): void;
}

export function needsALook({ unit, notes, doubts, isEdited, isLeftOut }: ReviewedUnit): boolean {
  const hasGuesses = !isEdited && (notes.length > 0 || doubts.some(({ answer }) => answer === null));
  return !isLeftOut && (lacksStats(unit) || lacksWeapons(unit) || hasGuesses);
}

export function useArmyReview(given: ArmySource, givenName: string | null): Review {
  const { datasheets, weapons, detachments, nameAnswers } = useLibrary((state) => state.library);
  const [source, setSource] = useState(given);
  const [name, rename] = useState(givenName);
  const [brought, setBrought] = useState(given.is === 'roster' ? given.army.weapons : []);
  const [answers, setAnswers] = useState<NewAnswer[]>([]);
  const [edits, setEdits] = useState<Unit[]>([]);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [forms, setForms] = useState<TypedSheet[]>([]);

  const typed = useMemo(() => libraryOfTyped(forms), [forms]);
  const shelf = useMemo(
    () =>
      shelve({
        datasheets: [...datasheets, ...typed.datasheets],
        weapons: [...weapons, ...typed.weapons],
        detachments,
      }),
    [datasheets, weapons, detachments, typed],
  );
  const read = useMemo(
    () => draftOf(source, shelf, recallFrom([...nameAnswers, ...answers])),
    [source, shelf, nameAnswers, answers],
  );
  const units = read.units.map((draft): ReviewedUnit => {
    const edited = edits.find(({ id }) => id === draft.unit.id);
    return {
      ...draft,
      unit: edited ?? draft.unit,
      isEdited: Boolean(edited),
      isLeftOut: leftOut.includes(draft.unit.id),
    };
  });

  const editUnit = (unit: Unit): void => setEdits((all) => [...all.filter(({ id }) => id !== unit.id), unit]);
  const answer = (unit: Unit, question: Question, meaning: Meaning): void => {
    setAnswers((all) => [...all.filter((old) => questionKey(old) !== questionKey(question)), { ...question, meaning }]);
    setEdits((all) => all.filter(({ id }) => id !== unit.id));
  };
  const formOf = ({ question }: DraftUnit): TypedSheet | undefined =>
    forms.find(({ sheet }) => keyOf(sheet.name) === keyOf(question.name));
  return {
    source,
    shelf,
    draft: {
      ...read,
      roster: { ...read.roster, name: name ?? read.roster.name },
      units: units.filter(({ isLeftOut }) => !isLeftOut),
    },
    units,
    brought,
    answers,
    typed,
    formOf,
    typeSheet(draft, form = formOf(draft) ?? blankSheet(draft.question.name, newId(), read, forms)) {
      setForms((all) => [...all.filter(({ sheet }) => sheet.id !== form.sheet.id), form]);
      setEdits((all) => all.filter(({ name: edited }) => keyOf(edited) !== keyOf(form.sheet.name)));
    },
    rename,
    answer,
    editUnit,
    weapon: (id) => brought.find((weapon) => weapon.id === id) ?? shelf.weapons.get(id),
    retype(text) {
      const retyped = readListText(text, read.roster.name);
      if (!retyped.ok) return retyped;
      // Corrections are held by a unit's place in the list, so they last only while the same units stand there.
      const namesIn = (list: ArmySource): string =>
        list.is === 'list' ? list.list.units.map((unit) => unit.name).join() : '';
      if (namesIn(retyped.value) !== namesIn(source)) {
        setEdits([]);
        setLeftOut([]);
      }
      setSource(retyped.value);
      return ok(null);
    },
    chooseSheet({ unit, question }, sheet) {
      if (source.is === 'list') answer(unit, question, { is: 'datasheet', id: sheet.id });
      else editUnit(completedFrom(unit, sheet, shelf));
    },
    editWeapon: (weapon) => setBrought((all) => all.map((old) => (old.id === weapon.id ? weapon : old))),
    leaveOut: ({ id }, isLeftOut) =>
      setLeftOut((all) => (isLeftOut ? [...all, id] : all.filter((other) => other !== id))),
  };
}
