package animalcule.primordia;

import animalcule.core.Parameter;

/** The kinds of part. The first five may grow on any body, and the next six only where there is combat. */
public enum Organ {
    FLAGELLUM("power", 0, 1, "Drives the body forward"),
    CILIA("power", 0, 1, "Turn the body faster"),
    MOUTH("", 0, 0, "Eats up to 0.2 sugar and 0.2 mineral a tick, from the cell under the body's center"),
    CHEMO_SENSOR("angle", -180, 180, "Gives the brain a reading of one chemical, just outside the body at that angle"),
    VACUOLE("capacity", 0, 100, "Stores more energy, and starts empty"),
    JAW("power", 0, 1, "Bites 0.8 × power of energy a tick from a smaller enemy, and keeps 35%"),
    STINGER("power", 0, 1, "Drains 0.4 × power of energy a tick from any enemy, through its shell, and keeps 20%"),
    SHELL("thickness", 0, 1, "Stops up to 75% of a bite, and costs up to 40% of the speed"),
    SPIKES("power", 0, 1, "Cost an attacker that much energy a tick"),
    CAMOUFLAGE("", 0, 0, "Hides the body from organism sensors"),
    TOXIN("power", 0, 1, "Spoils what an attacker gains: at 0.5 it gains nothing, and above that it loses"),
    MEMBRANE("radius", 2, 20, "The body itself. A larger one stores more, costs more and swims more slowly");

    private final String field;
    private final float least;
    private final float most;
    private final String help;

    Organ(String field, float least, float most, String help) {
        this.field = field;
        this.least = least;
        this.most = most;
        this.help = help;
    }

    /** As a genome names it. */
    public String key() {
        return Parameter.text(this);
    }

    /** The name of its number, or empty if it has none. */
    public String field() {
        return field;
    }

    public float least() {
        return least;
    }

    public float most() {
        return most;
    }

    public String help() {
        return help;
    }

    public boolean isForCombat() {
        return compareTo(JAW) >= 0 && this != MEMBRANE;
    }
}
