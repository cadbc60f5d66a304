package animalcule.particlelife;

/** The pull between two particles: positive draws one to the other. */
public interface ForceCurve {
    /** The share of the radius within which every pair pushes apart. */
    float CORE = 0.3f;

    /** A push that is hardest at contact, and beyond the core a tent whose peak is the matrix's entry. */
    ForceCurve USUAL = (u, entry) -> u < CORE ? u / CORE - 1 : entry * (1 - Math.abs(2 * u - 1 - CORE) / (1 - CORE));

    /**
     * The pull, where 1 is as strong as the usual curve gets.
     *
     * @param u the distance as a share of the radius, between 0 and 1
     * @param entry the matrix's entry for the pair, from -1 to 1
     */
    double at(double u, double entry);
}
