package animalcule.pps;

/** Where particles begin. */
public enum Layout {
    UNIFORM,
    DISK,
    EMPTY
}
