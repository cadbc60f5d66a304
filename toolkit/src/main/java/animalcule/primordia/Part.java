package animalcule.primordia;

import animalcule.core.Numbers;
import animalcule.core.Parameter;

/**
 * One part of a body.
 *
 * @param value its {@link Organ#field}, or 0
 * @param chemical what it reads if it is a sensor, and otherwise sugar
 */
record Part(Organ organ, float value, Chemical chemical) {
    Part {
        value += 0f; // −0 and 0 are one body.
    }

    static Part of(Organ organ, double value) {
        return new Part(organ, (float) value, Chemical.SUGAR);
    }

    boolean isSensor() {
        return organ == Organ.CHEMO_SENSOR;
    }

    /** The words without its number. */
    String name() {
        return isSensor() ? Parameter.text(chemical) + " sensor" : organ == Organ.MEMBRANE ? "radius" : organ.key();
    }

    String amount() {
        return isSensor() ? "at " + Math.round(value) + "°" : Numbers.rounded(value, 2);
    }

    @Override
    public String toString() {
        return organ.field().isEmpty() ? name() : name() + " " + amount();
    }
}
