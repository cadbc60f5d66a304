package animalcule.pps;

import animalcule.core.Parameter;

/** The structures that ship with the toolkit, grown under the article's motion law. */
public enum Stock {
    NONE(0),
    CELL(41),
    PREMATURE_SPORE(14),
    SPORE(20),
    RING(28),
    PREMATURE_CELL(37),
    TRIANGLE(40),
    SQUARE(50),
    PENTAGON(57);

    private final int size;

    Stock(int size) {
        this.size = size;
    }

    /** How many particles it has. */
    public int size() {
        return size;
    }

    public String fileName() {
        return Parameter.text(this) + ".csv";
    }
}
