package animalcule.pps;

/** When particles see each other's moves. */
enum Order {
    /** All sense, then all move. */
    SYNCHRONOUS,
    /** One at a time, in a new random order each step, as in the article. */
    RANDOM
}
