package animalcule.analysis;

import animalcule.core.Torus;
import java.util.List;

/**
 * The clusters of a world at one step.
 *
 * @param ids the id of each particle, ascending, in the order of the scene's discs; a cluster's members index it
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of particles cannot be boxed.
public record Sighting(Torus torus, int[] ids, List<Cluster> clusters) {}
